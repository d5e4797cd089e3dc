"""Running one command line."""

import os
from collections.abc import Sequence
from contextlib import suppress

from cover_cli.cli import streams
from cover_cli.cli.plain import plainly
from cover_cli.cli.questions import Job
from cover_cli.cli.streams import Exit
from cover_cli.cli.table import COMMANDS, function_for
from cover_cli.model.errors import CoverError
from cover_cli.model.keywords import unknown_word_error


def job_for(arguments: Sequence[str], at_the_prompt: bool = False) -> tuple[Job | None, str]:
    """The job that a command line asks for; or else none, and the help or version to print instead."""
    is_one = arguments[0] in COMMANDS and "_COVER_COMPLETE" not in os.environ
    if is_one:
        function = function_for(arguments[0], takes_map=not at_the_prompt)
        if (keywords := plainly(function, arguments[1:])) is not None:
            return function(**keywords), ""

    from cover_cli.cli.parsing import build, parse

    group = build(
        tuple(arguments[:1] if is_one else COMMANDS), not at_the_prompt, completes=not is_one
    )
    return parse(group, arguments, "" if at_the_prompt else "cover")


def run(arguments: Sequence[str]) -> Exit:
    try:
        first = arguments[0] if arguments else ""
        if first and first not in COMMANDS and not first.startswith("-"):
            raise unknown_word_error(first, COMMANDS, "command")
        job, printed = job_for(arguments or ["--help"])
        streams.write(printed)
        return job() if job else Exit.ANSWERED
    except CoverError as error:
        return _refuse(error, arguments)


def _refuse(error: CoverError, arguments: Sequence[str]) -> Exit:
    """The arguments may not have parsed, so the flags that bear on an error are looked for directly."""
    from cover_cli.render.documents import failure

    line = " " + " ".join(arguments).replace("=", " ") + " "
    streams.complain(
        error, next((it for it in streams.COLOURS if f" --color {it} " in line), "auto")
    )
    if "--json" in arguments or " --format json " in line:
        with suppress(CoverError):
            streams.write_json(failure(error))
    return Exit.REFUSED
