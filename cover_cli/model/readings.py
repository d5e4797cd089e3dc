"""A record of how a typed map was understood, which its author can be shown."""

from enum import StrEnum
from typing import NamedTuple

from cover_cli.model.kinds import Kind
from cover_cli.model.scales import CLEAR, HALF, HEAVILY, LIGHTLY, THREE_QUARTERS, TOTAL
from cover_cli.model.squares import Cell

_COVER = {HALF: "half cover", THREE_QUARTERS: "three-quarters cover", TOTAL: "total cover"}
_OBSCURING = {LIGHTLY: "lightly obscured", HEAVILY: "heavily obscured"}
_WALKING = {"double": "difficult", "quadruple": "very difficult", "blocked": "impassable"}


class Role(StrEnum):
    """What some characters of a typed map are. Each character is exactly one of these."""

    GRID = "grid"
    RULER = "ruler"
    LEGEND = "legend"
    SETTING = "setting"
    TITLE = "title"
    COMMENT = "comment"


class Stretch(NamedTuple):
    """Some characters of one line, which all have the same role."""

    role: Role
    text: str


class EntryRead(NamedTuple):
    """What one legend entry became."""

    symbol: str
    text: str
    """This is the entry as it was written."""
    is_terrain: bool
    became: str
    """This says in words how it is ruled."""


class NamedTerrain(NamedTuple):
    """Terrain that an author has drawn with a symbol and a word of their own."""

    symbol: str
    name: str
    kind: Kind
    cells: frozenset[Cell]


class Reading(NamedTuple):
    """How one file was understood."""

    lines: tuple[tuple[Stretch, ...], ...] = ()
    """These are the lines of a text map, each cut where its role changes."""
    entries: tuple[EntryRead, ...] = ()
    named_terrain: tuple[NamedTerrain, ...] = ()


def how_ruled(kind: Kind | None) -> str:
    """Return in a few words what a kind of terrain does. None is plain floor.

    >>> from cover_cli.model.kinds import STANDARD_KINDS_BY_NAME as kinds
    >>> [how_ruled(kinds[name]) for name in ("statue", "window", "chasm")]
    ['half cover', 'total cover, see-through', 'impassable']
    """
    if kind is None:
        return "no cover"
    effects = [_COVER.get(kind.grade), _OBSCURING.get(kind.obscures)]
    if kind.opaque != (kind.grade == TOTAL):
        effects.append("blocks sight" if kind.opaque else "see-through")
    if kind.grade == CLEAR:
        effects.append(_WALKING.get(kind.walking))
    if kind.light:
        effects.append(f"light: {kind.light}")
    return ", ".join(filter(None, effects)) or "no cover"
