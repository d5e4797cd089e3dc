"""The table of commands."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from cover_cli.cli.questions import Job, as_command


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
    "diff": Command("diff"),
    "convert": Command("files"),
    "demo": Command("files"),
    "new": Command("files"),
    "schema": Command("files"),
}


def function_for(name: str, takes_map: bool = True) -> Callable[..., Job]:
    """Its signature has the command's arguments and options."""
    module, is_question, draws = COMMANDS[name]
    function: Any = getattr(import_module(f"cover_cli.cli.commands.{module}"), name)
    command: Callable[..., Any] = (
        as_command(function, draws, takes_map) if is_question else function
    )
    return command
