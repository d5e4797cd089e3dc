"""How Typer is set up and called, which is the same on the command line and at the prompt."""

from collections.abc import Sequence
from typing import Any

import typer

from cover_cli.cli.commands import COMMANDS
from cover_cli.model.errors import CoverError, ErrorCode

# Some versions of Typer use Click, and others a copy of it. All export `BadParameter`, so the
# class of all usage errors is found through that.
_UsageError: Any = next(
    base for base in typer.BadParameter.__mro__ if base.__name__ == "UsageError"
)

BuiltApp = Any
"""What `typer.main.get_command` makes of an application. Its class differs between versions too."""


def new_app(offers_completion: bool) -> typer.Typer:
    """Return an application with no commands yet, whose help is plain text."""
    return typer.Typer(
        add_completion=offers_completion,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
    )


def invoke(built_app: BuiltApp, arguments: Sequence[str], program: str) -> object:
    """Run an application, and return what its command returned or the code that it exited with.

    A mistake in the arguments is raised as a `CoverError`. Help and errors call the application
    `program`, which is empty at the prompt.
    """
    try:
        return built_app.main(list(arguments), prog_name=program, standalone_mode=False)
    except _UsageError as error:
        message = error.format_message().rstrip()
        if not message.endswith((".", "?", ")")):
            message += "."
        if not program:
            advice = f"`help {arguments[0]}` lists its options."
        elif arguments[0] in COMMANDS:
            advice = f"See `{program} {arguments[0]} --help`."
        else:
            advice = f"See `{program} --help`."
        raise CoverError(f"{message} {advice}", code=ErrorCode.USAGE) from None
