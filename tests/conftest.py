import gc
import io
import json
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from cover_cli.cli.app import run

ROOT = Path(__file__).parent.parent
SHARED_MAPS = ROOT.parent / "shared" / "maps"
COVER = [sys.executable, "-m", "cover_cli"]

# As the program does at start-up. At the default rate, collection takes a good part of a run.
gc.set_threshold(200_000)


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def plain_surroundings(tmp_path, monkeypatch):
    """Each test has a folder of its own, an 80-column screen, and no say from the machine's settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    for name in ("NO_COLOR", "GITHUB_WORKSPACE", "LINES", "COVER_WITH"):
        monkeypatch.delenv(name, raising=False)


def run_cover(*arguments, stdin="", encoding="utf-8"):
    """Run the command line in this process."""
    streams = [
        io.TextIOWrapper(io.BytesIO(data), encoding, newline="\n")
        for data in (stdin.encode(), b"", b"")
    ]
    saved = sys.stdin, sys.stdout, sys.stderr
    sys.stdin, sys.stdout, sys.stderr = streams
    try:
        code = run([str(argument) for argument in arguments])
    finally:
        sys.stdin, sys.stdout, sys.stderr = saved
    for stream in streams[1:]:
        stream.seek(0)
    return Result(code, streams[1].read(), streams[2].read())


def ask(command, *arguments, **keys):
    """The JSON answer on a map given by its keys. The rows of `grid` are parted by blanks."""
    if "grid" in keys:
        keys["grid"] = keys["grid"].split()
    result = run_cover(command, "-", *arguments, "--json", stdin=json.dumps(keys))
    assert result.code == 0, result.err
    return result.json


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return str(path)


def refusal(*arguments, **more):
    """The message of a request that must be refused."""
    result = run_cover(*arguments, **more)
    assert (result.code, result.out) == (2, ""), result
    return result.err
