"""The commands. Each is a typed function with the command's name, in a module of that name.

A command's docstring is its `--help`.
"""

from collections.abc import Callable
from importlib import import_module

COMMANDS = (
    "check",
    "show",
    "see",
    "hide",
    "matrix",
    "heat",
    "path",
    "spots",
    "area",
    "play",
    "board",
    "lint",
    "diff",
    "convert",
    "demo",
    "new",
    "schema",
)
"""The name of every command, in the order in which the help lists them."""


def command_named(name: str) -> Callable[..., object]:
    """Return a command's function. Only its own module is loaded, which keeps start-up short."""
    command: Callable[..., object] = getattr(import_module(f"{__name__}.{name}"), name)
    return command
