"""The keyword arguments that the Python API's questions share, and how they are read."""

from collections.abc import Iterable
from typing import TypedDict

from cover_cli.model.battlemap import BattleMap
from cover_cli.queries.context import RulingContext
from cover_cli.queries.request import Request, context_for

Names = str | Iterable[str]
"""An argument of this type takes one name, or several."""


class SharedOptions(TypedDict, total=False):
    """The keyword arguments that every question takes. `check` says what each one means."""

    rules: str | None
    house: Names | None
    attack: str
    ignore: str | None
    over: Names


class AttackOptions(SharedOptions, total=False):
    """The keyword arguments of the questions that are about an attack."""

    using: str | None


def context_under(
    battlemap: BattleMap,
    rules: str | None = None,
    house: Names | None = None,
    attack: str | None = None,
    ignore: str | None = None,
    over: Names = (),
    using: str | None = None,
) -> RulingContext:
    """Return a map made ready for questions under the shared options."""
    request = Request(
        rules=rules,
        house=None if house is None else as_tuple(house),
        attack=attack,
        ignore=ignore,
        over=as_tuple(over),
        using=using,
    )
    return context_for(battlemap, request)


def as_tuple(names: Names) -> tuple[str, ...]:
    """Return one name or several as a tuple."""
    if isinstance(names, str):
        return (names,)
    return tuple(names)


def as_text(value: str | float | None) -> str | None:
    """Return a value as it would be typed, so that it is checked just as a command's would be."""
    return None if value is None else str(value)
