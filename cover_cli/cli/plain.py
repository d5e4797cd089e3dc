"""A shortcut past Typer, whose import is two fifths of a quick command.

It assumes a plain line: whole flags that take text or nothing, and just the arguments that the command has. Any other
line, and so every mistake, is left to Typer.
"""

from collections.abc import Callable, Sequence
from typing import Any, get_args

from cover_cli.cli.parameters import parameters_of


def plainly(function: Callable[..., object], words: Sequence[str]) -> dict[str, Any] | None:
    """The keywords that Typer would call a command's function with."""
    described = {it.name: get_args(it.annotation) for it in parameters_of(function)}
    names = {flag: name for name, (_, option) in described.items() for flag in option.flags}
    wanted = [name for name, (_, option) in described.items() if not option.flags]
    found = {it.name: it.default for it in parameters_of(function)}
    arguments, rest = [], iter(words)
    for word in rest:
        if not _is_a_flag(word):
            arguments.append(word)
            continue
        name = names.get(word, "")
        kind = described[name][0] if name else None
        if kind is bool:
            found[name] = True
        elif kind not in (str, str | None, list[str] | None) or _is_a_flag(
            value := next(rest, "--")
        ):
            return None
        else:
            found[name] = value if kind in (str, str | None) else [*(found[name] or ()), value]
    if arguments and [described[name][0] for name in wanted] == [list[str]]:
        return found | {wanted[0]: arguments}
    if len(arguments) != len(wanted) or any(
        described[name][0] not in (str, str | None) for name in wanted
    ):
        return None
    return found | dict(zip(wanted, arguments, strict=True))


def _is_a_flag(word: str) -> bool:
    return word.startswith("-") and word != "-"
