"""Places as people type them: a square, with any of a height, a level, a size and a corner after it.

`E5+20`, `E5-10`, `E5/upstairs`, `E5+20/large`, `D4.ne+10`.
"""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from cover_cli.model import limits
from cover_cli.model.battlemap import Layout
from cover_cli.model.creatures import SIZES
from cover_cli.model.english import quoted
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.grid import feet_to_units, units_to_feet
from cover_cli.model.heights import GROUND_LEVEL
from cover_cli.model.keywords import choose, name_key, unknown_word_error
from cover_cli.model.squares import Cell, parse_square

_HEIGHT = r"[+-][0-9]{1,9}(?:\.[0-9]{1,9})?(?:ft)?"
_PLACE = re.compile(rf"(?is)@?([a-z]{{1,3}}[0-9]{{1,7}})((?:[./]|{_HEIGHT}).*)?")
_PART = re.compile(rf"(?is)({_HEIGHT})(?=[./]|$)|\.([a-z _-]*?)(?=[./]|{_HEIGHT}|$)|/([^/]*)")
_WORD_AND_MORE = re.compile(rf"(?is)(.*?)((?:\.[a-z]|{_HEIGHT}).*)")


class Level(NamedTuple):
    """A height to draw or rule at."""

    name: str | None
    elevation: float | None
    """`None` follows the ground."""


ON_THE_GROUND = Level(GROUND_LEVEL, None)


class ParsedPlace(NamedTuple):
    cell: Cell
    level: Level | None = None
    size: str | None = None
    corner: str | None = None

    @property
    def elevation(self) -> float | None:
        return self.level.elevation if self.level else None


def levels_of(layout: Layout) -> dict[str, Level]:
    """Those that have a name, by its `squashed` spelling."""
    named = [Level(it.name, it.elevation) for it in layout.floors if it.name]
    named += [Level(storey.name, storey.elevation) for storey in layout.storeys]
    return {name_key(level.name or ""): level for level in (ON_THE_GROUND, *named)}


def level_named(levels: Mapping[str, Level], text: str, where: Where | None = None) -> Level:
    """By its name, or as a number of feet."""
    if name_key(text) in levels and not text.startswith(("-", "+")):
        return levels[name_key(text)]
    if found := re.fullmatch(
        r"(?i)\s*([+-]?[0-9]{1,9}(?:\.[0-9]{1,9})?)\s*(?:ft\.?|feet)?\s*", text
    ):
        limits.HEIGHT.check(abs(float(found[1])), where)
        return Level(None, units_to_feet(feet_to_units(float(found[1]))))
    names = [level.name or "" for level in levels.values()]
    raise unknown_word_error(text, names, "level", where).with_advice("Or give a height in feet.")


def square_of(text: str) -> Cell | None:
    """The square, on the map or off it, if the text has the form of a place.

    >>> [square_of(it) for it in ("B3", "@b3+20/large", "B3-5", "B3-ish", "Goblin-2")]
    [(1, 2), (1, 2), (1, 2), None, None]
    """
    found = _PLACE.fullmatch(text.strip())
    return parse_square(found[1]) if found else None


def read_place(text: str, levels: Mapping[str, Level], where: Where | None = None) -> ParsedPlace:
    """The square is not checked against any map."""
    found, cell = _PLACE.fullmatch(text.strip()), square_of(text)
    if not found or cell is None:
        raise CoverError(
            f"{quoted(text)} is not a square. Give a column and a row, such as B3.", where
        )
    parts: dict[str, Any] = {}
    rest = found[2] or ""
    while rest:
        part = _PART.match(rest)
        if not part:
            raise CoverError(
                f"{quoted(text)} is not a place. Write it as B3, B3+20 or B3/upstairs.", where
            )
        height, corner, word = part.groups()
        rest = rest[part.end() :]
        if (
            word is not None
            and name_key(word) not in levels
            and (more := _WORD_AND_MORE.fullmatch(word))
        ):
            word, rest = more[1], more[2] + rest
        if word is not None:
            key, value = _level_or_size(word, levels, where)
        else:
            key, value = ("level", level_named({}, height, where)) if height else ("corner", corner)
        if key in parts:
            raise CoverError(f"{quoted(text)} gives more than one {key}. Keep one of them.", where)
        parts[key] = value
    return ParsedPlace(cell, **parts)


def _level_or_size(
    word: str, levels: Mapping[str, Level], where: Where | None
) -> tuple[str, object]:
    if name_key(word) in levels:
        return "level", levels[name_key(word)]
    names = [level.name or "" for level in levels.values() if level != ON_THE_GROUND]
    return "size", choose(word, [*SIZES, *names], "size or level" if names else "size", where)
