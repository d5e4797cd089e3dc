"""What a height in a legend makes of the ground, as in `ledge 10 ft` or `pit, 10 ft deep`."""

from collections.abc import Sequence
from typing import NamedTuple

from cover_cli.formats.legend.meaning import Surface
from cover_cli.formats.legend.names import words_of
from cover_cli.formats.legend.vocabulary import (
    OPENINGS,
    OVERHEAD,
    RAISED_GROUND,
    SUNKEN_GROUND,
    is_among,
)
from cover_cli.formats.phrases.table import Facts
from cover_cli.model import limits
from cover_cli.model.errors import Where
from cover_cli.model.units import FEET_PER_METRE, feet_to_units, units_to_feet

# A map's own keys are better for these than a legend is, so they are only ever given as advice.
_ALSO_OVERHEAD = (
    "rooftop ceiling footbridge drawbridge gangway gangplank mezzanine scaffold scaffolding"
    " overpass viaduct aqueduct"
)
_TYPICAL_HEIGHT_FT = 10
_DOWNWARD = ("deep", "down", "drop", "below", "lower", "depth", "sunken")
_DIRECTIONS_BY_SIGN = {"-": "down", "+": "up", "": ""}


class Height(NamedTuple):
    """A length that is said to go up or down."""

    feet: float
    direction: str
    """This is a word such as `high` or `deep`. It is empty if there was none."""


def height_from(facts: Facts, where: Where | None) -> Height | None:
    """Return the height that some facts give, if they give one."""
    if "measure" not in facts:
        return None
    is_metric = facts["unit"].lower().startswith("m")
    feet = float(facts["measure"]) * (FEET_PER_METRE if is_metric else 1)
    limits.HEIGHT.check(feet, where)
    direction = facts["direction"].lower() or _DIRECTIONS_BY_SIGN[facts["sign"]]
    return Height(units_to_feet(feet_to_units(feet)), direction)


def is_a_level(noun: str) -> bool:
    """Return whether a noun is for raised or sunken ground, or for a floor above the ground."""
    return any(is_among(noun, nouns) for nouns in (RAISED_GROUND, SUNKEN_GROUND, OVERHEAD))


def surface_of(
    noun: str, modifiers: Sequence[str], height: Height, is_floor: bool
) -> Surface | None:
    """Return what a height makes of the ground, if it makes anything of it.

    `is_floor` says that the noun is one for plain floor.
    """
    words = {word.lower() for word in modifiers}
    is_down = height.direction in _DOWNWARD or "sunken" in words
    if is_among(noun, OVERHEAD):
        return Surface(noun, height.feet, is_overhead=True)
    if is_among(noun, SUNKEN_GROUND) or (is_among(noun, OPENINGS) and is_down):
        return Surface(noun, -height.feet)
    if is_among(noun, RAISED_GROUND):
        # A cliff that drops 20 ft is still 20 ft above its foot.
        return Surface(noun, -height.feet if is_down and noun != "cliff" else height.feet)

    has_a_direction = height.direction or words & {"raised", "sunken", "high", "higher", "upper"}
    # Mud that is 2 ft deep is not a hole.
    if is_floor and has_a_direction and height.direction != "deep":
        return Surface(noun, -height.feet if is_down else height.feet)
    return None


def typical_surface(text: str) -> Surface | None:
    """Return an example of the floor or the uneven ground that text names, if it names either.

    >>> typical_surface("rope bridge").is_overhead, typical_surface("trench").elevation
    (True, -10)
    """
    *_, noun = words_of(text.lower().partition(" over ")[0]) or [""]
    if is_among(noun, _ALSO_OVERHEAD):
        return Surface(noun, _TYPICAL_HEIGHT_FT, is_overhead=True)
    return surface_of(noun, [], Height(_TYPICAL_HEIGHT_FT, direction=""), is_floor=False)
