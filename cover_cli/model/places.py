"""Reading places as people type them.

A place is a square, followed by any of these suffixes in any order:

    A height or a level   E5+20   E5-10   E5/upstairs
    A size                E5/large
    A corner or a side    D4.ne

So `E5+20/large` and `D4.ne+10` are places too. An `@` in front says that a place is meant, even if
a creature has that name.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from cover_cli.model import limits
from cover_cli.model.creatures import SIZES
from cover_cli.model.english import quoted
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.heights import GROUND_LEVEL
from cover_cli.model.keywords import choose, name_key, unknown_word_error
from cover_cli.model.layout import Layout
from cover_cli.model.squares import Cell, not_a_square_error, parse_square
from cover_cli.model.units import feet_to_units, units_to_feet

# The patterns are left as text for `re` to compile on first use, since few commands need them all.
_NUMBER = r"[0-9]{1,9}(?:\.[0-9]{1,9})?"
# "+20", "-2.5ft"
_HEIGHT = rf"[+-]{_NUMBER}(?:ft)?"
# "20", " -10 ft.", "+7.5 feet"
_FEET = rf"(?i)\s*(?P<number>[+-]?{_NUMBER})\s*(?:ft\.?|feet)?\s*"
# "@E5+20/large"
_PLACE = rf"""(?isx)
    @?
    (?P<square> [a-z]{{1,3}} [0-9]{{1,7}} )
    (?P<suffixes> (?: [./] | {_HEIGHT} ) .* )?
"""
# "+20", ".north-east" or "/upstairs", as far as the start of the next suffix
_SUFFIX = rf"""(?isx)
      (?P<height> {_HEIGHT} )        (?= [./] | $ )
    | \. (?P<corner> [a-z _-]*? )    (?= [./] | {_HEIGHT} | $ )
    | /  (?P<word> [^/]* )
"""
# "large+20" or "upstairs.ne"
_WORD_AND_SUFFIXES = rf"""(?isx)
    (?P<word> .*? )
    (?P<suffixes> (?: \.[a-z] | {_HEIGHT} ) .* )
"""


class Level(NamedTuple):
    """A height to draw or rule at: the ground, a storey, a named floor, or so many feet."""

    name: str | None
    """It has this name, or None if it was given as a number of feet."""
    elevation: float | None
    """It is this many feet above the map's zero. With None, it rises and falls with the ground."""


ON_THE_GROUND = Level(GROUND_LEVEL, None)


class ParsedPlace(NamedTuple):
    """The parts of a typed place. A part that was not typed is None."""

    cell: Cell
    """This is the square, which may be off the map."""
    level: Level | None = None
    """This is the height or the named level."""
    size: str | None = None
    """This is the size of creature to imagine there."""
    corner: str | None = None
    """This is the text after the dot, which has not been checked to be a direction."""

    @property
    def elevation(self) -> float | None:
        """The elevation that was typed, or None if none was or the level is the ground."""
        return self.level.elevation if self.level else None


def levels_by_name(layout: Layout) -> dict[str, Level]:
    """Return the ground, the named floors and the storeys, each by the `name_key` of its name.

    If two have the same name, the later in that order wins.
    """
    levels = {name_key(GROUND_LEVEL): ON_THE_GROUND}
    for floor in layout.floors:
        if floor.name:
            levels[name_key(floor.name)] = Level(floor.name, floor.elevation)
    for storey in layout.storeys:
        levels[name_key(storey.name)] = Level(storey.name, storey.elevation)
    return levels


def parse_level(levels: Mapping[str, Level], text: str, where: Where | None = None) -> Level:
    """Return the one of `levels` that some text names, or the level at that number of feet.

    Raises a `CoverError` at `where` if the text is neither, or is past the limit on heights.

    >>> parse_level({}, "20 ft")
    Level(name=None, elevation=20)
    """
    # A name's key drops dashes, so without this test "-1" would name a storey called "1".
    has_sign = text.startswith(("-", "+"))
    if not has_sign and name_key(text) in levels:
        return levels[name_key(text)]

    match = re.fullmatch(_FEET, text)
    if not match:
        names = [level.name or "" for level in levels.values()]
        error = unknown_word_error(text, names, "level", where)
        raise error.with_advice("Or give a height in feet.")
    feet = float(match["number"])
    limits.HEIGHT.check(abs(feet), where)
    rounded_feet = units_to_feet(feet_to_units(feet))
    return Level(name=None, elevation=rounded_feet)


def square_of_place(text: str) -> Cell | None:
    """Return the square of a typed place, or None if the text does not have the form of a place.

    The square is not checked against any map, and the suffixes are not read.

    >>> [square_of_place(text) for text in ("B3", "@b3+20/large", "B3-5", "B3-ish", "Goblin-2")]
    [(1, 2), (1, 2), (1, 2), None, None]
    """
    match = re.fullmatch(_PLACE, text.strip())
    return parse_square(match["square"]) if match else None


def read_place(text: str, levels: Mapping[str, Level], where: Where | None = None) -> ParsedPlace:
    """Return the parts of a typed place, which may name one of `levels`.

    The square is not checked against any map. Raises a `CoverError` at `where` if the text is not a
    place, or gives the same part twice.

    >>> read_place("D4.ne+10/large", {})
    ParsedPlace(cell=(3, 3), level=Level(name=None, elevation=10), size='large', corner='ne')
    """
    match = re.fullmatch(_PLACE, text.strip())
    cell = parse_square(match["square"]) if match else None
    if match is None or cell is None:
        raise not_a_square_error(text, where)

    parts: dict[str, Any] = {}
    for part, value in _read_suffixes(match["suffixes"] or "", text, levels, where):
        if part in parts:
            raise CoverError(f"{quoted(text)} gives more than one {part}. Keep one of them.", where)
        parts[part] = value
    return ParsedPlace(cell, **parts)


def _read_suffixes(
    suffixes: str, whole_text: str, levels: Mapping[str, Level], where: Where | None
) -> Iterator[tuple[str, Level | str]]:
    """Yield the name of the field of `ParsedPlace` that each suffix sets, and its value."""
    unread = suffixes
    while unread:
        suffix = re.match(_SUFFIX, unread)
        if not suffix:
            message = f"{quoted(whole_text)} is not a place. Write it as B3, B3+20 or B3/upstairs."
            raise CoverError(message, where)
        unread = unread[suffix.end() :]

        if suffix["height"] is not None:
            yield "level", parse_level({}, suffix["height"], where)
        elif suffix["corner"] is not None:
            yield "corner", suffix["corner"]
        else:
            word, later_suffixes = _split_after_word(suffix["word"], levels)
            unread = later_suffixes + unread
            if name_key(word) in levels:
                yield "level", levels[name_key(word)]
            else:
                yield "size", _size_named(word, levels, where)


def _split_after_word(text: str, levels: Mapping[str, Level]) -> tuple[str, str]:
    """Split the text after a slash into its word and any suffixes that follow the word.

    A level's name may itself look as if it had a suffix, as `cellar-2` does. It is kept whole.

    >>> _split_after_word("large+20", {})
    ('large', '+20')
    """
    if name_key(text) in levels:
        return text, ""
    match = re.fullmatch(_WORD_AND_SUFFIXES, text)
    if not match:
        return text, ""
    return match["word"], match["suffixes"]


def _size_named(word: str, levels: Mapping[str, Level], where: Where | None) -> str:
    """Return the size that a word spells, or raise an error that offers sizes and levels alike."""
    level_names = [level.name or "" for level in levels.values() if level != ON_THE_GROUND]
    what = "size or level" if level_names else "size"
    return choose(word, [*SIZES, *level_names], what, where)
