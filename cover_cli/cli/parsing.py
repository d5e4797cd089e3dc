"""Parsing a command line with Typer, which also gives the help, the usage errors and shell completion."""

import inspect
import io
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from functools import cache
from typing import Annotated, Any, get_args

import typer

from cover_cli.cli.parameters import lend, parameters_of
from cover_cli.cli.questions import Job
from cover_cli.cli.streams import Exit
from cover_cli.cli.table import COMMANDS, function_for
from cover_cli.model.errors import CoverError
from cover_cli.version import __version__

# Typer uses Click or a copy of it, by version, and exports only this one of its errors in all of them.
_UsageError: Any = next(
    base for base in typer.BadParameter.__mro__ if base.__name__ == "UsageError"
)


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


@cache
def build(names: tuple[str, ...], takes_map: bool = True, completes: bool = False) -> Any:
    """Typer takes a while to build each command, so callers ask only for those that they need."""
    settings = {"help_option_names": ["--help", "-h"], "max_content_width": 100}
    app = typer.Typer(rich_markup_mode=None, add_completion=completes, context_settings=settings)
    app.callback()(_cover)
    for name in names:
        function = function_for(name, takes_map)
        app.command(name, short_help=(function.__doc__ or "").split("\n")[0])(_for_typer(function))
    return typer.main.get_command(app)


def _for_typer(function: Callable[..., Job]) -> Callable[..., Job]:
    def command(**arguments: Any) -> Job:
        return function(**arguments)

    command.__doc__ = function.__doc__
    lend(command, list(map(_described, parameters_of(function))))
    return command


def _described(parameter: inspect.Parameter) -> inspect.Parameter:
    kind, it = get_args(parameter.annotation)
    make = typer.Option if it.flags else typer.Argument
    keys = {"metavar": it.metavar, "help": it.help, "autocompletion": it.complete, "min": it.least}
    return parameter.replace(
        annotation=Annotated[kind, make(*it.flags, **keys, show_default=False)]
    )


def parse(group: Any, arguments: Sequence[str], program: str) -> tuple[Job | None, str]:
    printed = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline="", write_through=True)
    try:
        with redirect_stdout(printed):
            result = group.main(list(arguments), prog_name=program, standalone_mode=False)
    except _UsageError as error:
        command = f"{program} {arguments[0]}" if arguments and arguments[0] in COMMANDS else program
        message = error.format_message().rstrip()
        raise CoverError(
            f"{message}{'' if message[-1] in '.?)' else '.'} See `{command.strip()} --help`."
        ) from None
    except SystemExit:  # shell completion ends this way
        result = None
    if result == Exit.INTERRUPTED:
        raise KeyboardInterrupt
    printed.seek(0)
    return result if callable(result) else None, printed.read()
