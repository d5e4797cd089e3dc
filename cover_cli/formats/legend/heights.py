"""Heights in a legend: `ledge 10 ft`, `pit, 10 ft deep`, `wall, 3 ft high`, and a creature's
`on ledge`.
"""

import re
from typing import NamedTuple

from cover_cli.formats.legend.terrain import Surface
from cover_cli.formats.legend.vocabulary import singulars
from cover_cli.model import limits
from cover_cli.model.errors import Where
from cover_cli.model.units import FEET_PER_METRE, feet_to_units, units_to_feet

_HEIGHT = re.compile(
    r"(?i)(?:\b(height|depth|elevation)[ :=]*)?(?<![\w./])([-+]?)([0-9]{1,9}(?:\.[0-9]{1,9})?)[ -]*"
    r"(ft\b\.?|feet\b|foot\b|'|m\b|met(?:er|re)s?\b)"
    r"(?![ -]*(?:long|wide|across|square|radius|thick|by\b|x))"
    r"[ -]*(high|tall|up|above|deep|down|drop|below|lower|higher)?"
)
_RAISED = (
    "ledge platform dais cliff hill hillock plateau embankment terrace rise mound stage bank bluff"
    " ridge outcrop"
)
_SUNKEN = "pit trench ditch hole ravine gully chasm hollow moat crater gorge canyon shaft"
_OVERHEAD = "bridge balcony roof gallery walkway catwalk loft"
_ALSO_OVERHEAD = (
    "rooftop ceiling footbridge drawbridge gangway gangplank mezzanine scaffold scaffolding"
    " overpass viaduct aqueduct"
)
_TYPICAL_HEIGHT_FT = 10
_DOWNWARD = ("deep", "down", "drop", "below", "lower", "depth")


class Height(NamedTuple):
    feet: float
    word: str
    """Such as `high` or `deep`, if there is one."""
    rest: str
    """The description without it."""


def height_in(text: str, where: Where | None) -> Height | None:
    """
    >>> [height_in(it, None) for it in ("wall, 3 ft high", "a 10-foot pit", "table, 10 ft long")]
    [Height(feet=3, word='high', rest='wall'), Height(feet=10, word='', rest='a pit'), None]
    """
    text = re.sub(
        r"(?i)^(\w+) ([-+]?[0-9]{1,5})$", lambda it: it[0] + " ft" * bool(level_noun(it[1])), text
    )
    found = _HEIGHT.search(text)
    if not found:
        return None
    feet = float(found[3]) * (FEET_PER_METRE if found[4].lower().startswith("m") else 1)
    limits.HEIGHT.check(feet, where)
    rest = re.sub(r"\(\s*\)", "", text[: found.start()] + " " + text[found.end() :])
    word = (found[5] or found[1] or {"-": "down", "+": "up"}.get(found[2], "")).lower()
    return Height(units_to_feet(feet_to_units(feet)), word, " ".join(rest.split()).strip(" ,;:-"))


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+", re.split("[(,;]| (?:over|across|above) ", text.lower())[0])


def level_noun(text: str) -> str | None:
    """Its main noun, if that is a word for raised or sunken ground, or a floor above it."""
    known = f"{_RAISED} {_SUNKEN} {_OVERHEAD}".split()
    return next(
        (form for word in _words(text)[-1:] for form in singulars(word) if form in known), None
    )


def typical_surface(text: str) -> Surface | None:
    """Return an example of the floor or the uneven ground that text names, if it names either.

    >>> typical_surface("rope bridge").is_overhead, typical_surface("trench").elevation
    (True, -10)
    """
    for word in _words(text)[-1:]:
        if any(form in _ALSO_OVERHEAD.split() for form in singulars(word)):
            return Surface(word, _TYPICAL_HEIGHT_FT, is_overhead=True)
    return surface_of(Height(_TYPICAL_HEIGHT_FT, word="", rest=text), is_floor=False)


def surface_of(height: Height, is_floor: bool) -> Surface | None:
    """What a description makes of the ground, if anything.

    `is_floor` says that its noun is a word for plain floor.
    """
    words = _words(height.rest)
    noun = level_noun(height.rest) or "".join(words[-1:]).removesuffix("s")
    is_down = height.word in _DOWNWARD or "sunken" in words
    if noun in _OVERHEAD.split():
        return Surface(noun, height.feet, is_overhead=True)
    if noun in _SUNKEN.split() or (noun in _RAISED.split() and is_down and noun != "cliff"):
        return Surface(noun, -height.feet)
    if noun in _RAISED.split():
        return Surface(noun, height.feet)
    # Water that is 5 ft deep is not a hole.
    if (
        is_floor
        and height.word != "deep"
        and (height.word or {"raised", "sunken", "high", "higher", "upper"} & set(words))
    ):
        return Surface(noun, -height.feet if is_down else height.feet)
    return None
