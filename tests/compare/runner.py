"""Run every command in commands.json in one process, and print what each of them did as JSON.

This script runs under both commits, so it uses nothing of the project but its command line.
"""

import io
import json
import sys
from pathlib import Path

from cover_cli.cli.app import run


def stream_of(text):
    return io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", write_through=True)


def outcome_of(arguments, typed):
    """Return a command's exit code, its standard output and its standard error."""
    sys.stdin, sys.stdout, sys.stderr = stream_of(typed), stream_of(""), stream_of("")
    code = int(run(arguments))
    return code, sys.stdout.buffer.getvalue().decode(), sys.stderr.buffer.getvalue().decode()


if __name__ == "__main__":
    commands = json.loads(Path("commands.json").read_text(encoding="utf-8"))
    json.dump([outcome_of(arguments, typed) for arguments, typed in commands], sys.__stdout__)
