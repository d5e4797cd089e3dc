"""The table of commands, and parsing a command line against it."""

import io
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout, suppress
from importlib import import_module
from typing import Annotated, Any, NamedTuple

import typer

from cover_cli.cli import streams
from cover_cli.cli.questions import Job, as_command
from cover_cli.cli.streams import Exit
from cover_cli.model.errors import CoverError
from cover_cli.model.words import unknown
from cover_cli.version import __version__


class Command(NamedTuple):
    module: str
    is_question: bool = False
    draws: bool = False


COMMANDS = {
    "check": Command("rulings", is_question=True, draws=True),
    "show": Command("boards", is_question=True, draws=True),
    "see": Command("rulings", is_question=True, draws=True),
    "hide": Command("rulings", is_question=True),
    "matrix": Command("boards", is_question=True),
    "heat": Command("boards", is_question=True, draws=True),
    "spots": Command("boards", is_question=True, draws=True),
    "area": Command("boards", is_question=True, draws=True),
    "play": Command("play"),
    "board": Command("play"),
    "lint": Command("lint"),
    "convert": Command("files"),
    "demo": Command("files"),
    "new": Command("files"),
    "schema": Command("files"),
}

# Typer uses Click or a copy of it, by version, and exports only this one of its errors in all of them.
_UsageError: Any = next(base for base in typer.BadParameter.__mro__ if base.__name__ == "UsageError")


def _version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"cover {__version__}")
        raise typer.Exit


def _cover(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Exact cover, sight and hiding rulings for D&D battle maps. Unofficial.

    \b
    Example:
      cover demo
      cover check maps/crypt.txt William Goblin
    """


def build(names: Iterable[str], takes_map: bool = True, completes: bool = False) -> Any:
    """Typer takes a while to build each command, so callers ask only for those that they need."""
    settings = {"help_option_names": ["--help", "-h"], "max_content_width": 100}
    app = typer.Typer(rich_markup_mode=None, add_completion=completes, context_settings=settings)
    app.callback()(_cover)
    for name in names:
        module, is_question, draws = COMMANDS[name]
        function: Callable[..., Any] = getattr(import_module(f"cover_cli.cli.commands.{module}"), name)
        summary = (function.__doc__ or "").split("\n")[0]
        app.command(name, short_help=summary)(as_command(function, draws, takes_map) if is_question else function)
    return typer.main.get_command(app)


def parse(group: Any, arguments: Sequence[str], program: str = "cover") -> tuple[Job | None, str]:
    """The job that a command line asks for; or else none, and the help or version to print instead."""
    printed = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline="", write_through=True)
    try:
        with redirect_stdout(printed):
            result = group.main(list(arguments), prog_name=program, standalone_mode=False)
    except _UsageError as error:
        command = f"{program} {arguments[0]}" if arguments and arguments[0] in COMMANDS else program
        message = error.format_message().rstrip()
        raise CoverError(f"{message}{'' if message[-1] in '.?)' else '.'} See `{command.strip()} --help`.") from None
    except SystemExit:  # shell completion ends this way
        result = None
    if result == Exit.INTERRUPTED:
        raise KeyboardInterrupt
    printed.seek(0)
    return result if callable(result) else None, printed.read()


def run(arguments: Sequence[str]) -> Exit:
    try:
        first = arguments[0] if arguments else ""
        if first and first not in COMMANDS and not first.startswith("-"):
            raise unknown(first, COMMANDS, "command")
        is_one = first in COMMANDS and "_COVER_COMPLETE" not in os.environ
        job, printed = parse(build([first] if is_one else COMMANDS, completes=not is_one), arguments or ["--help"])
        streams.write(printed)
        return job() if job else Exit.ANSWERED
    except CoverError as error:
        return _refuse(error, arguments)


def _refuse(error: CoverError, arguments: Sequence[str]) -> Exit:
    """The arguments may not have parsed, so the flags that bear on an error are looked for directly."""
    from cover_cli.render.documents import failure

    line = " " + " ".join(arguments).replace("=", " ") + " "
    streams.complain(error, next((it for it in streams.COLOURS if f" --color {it} " in line), "auto"))
    if "--json" in arguments or " --format json " in line:
        with suppress(CoverError):
            streams.write_json(failure(error))
    return Exit.REFUSED
