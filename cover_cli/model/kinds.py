"""The kinds of terrain: what a wall, a tree or a bank of fog does to cover, sight and walking.

Every kind has one of three bodies:

    barrier   It joins with other barriers to seal a way, so no line slips through a seam or a
              joint. Walls, doors and curtains are barriers.
    loose     It blocks only a line that passes through its inside, and gives half cover. Furniture,
              trees and creatures are loose.
    zone      It is an area that gives no cover, such as fog, darkness or difficult terrain.

A map can also make kinds of its own from the standard ones: see `custom_kinds`.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from cover_cli.model.errors import CoverError
from cover_cli.model.scales import (
    CLEAR,
    HALF,
    HEAVILY,
    LIGHTLY,
    THREE_QUARTERS,
    TOTAL,
    UNOBSCURED,
    Grade,
    LightLevel,
    Obscured,
)

# A tile is one character of a layout's grid. These three are the symbol of no kind.
FLOOR_TILE = "."
"""This tile has nothing on it."""
OPEN_DOOR_TILE = "/"
"""This tile is a door that stands open."""
AIR_TILE = " "
"""This tile is a part of a storey that has no floor."""

Walking = Literal["free", "double", "quadruple", "blocked"]
"""These are the costs that walking through terrain can have."""

_ONE_WAY_PREFIX = "one-way-"
_ONE_WAY_GLYPH = "»"


@dataclass(frozen=True, eq=False, repr=False)
class Kind:
    """A kind of obstacle or zone. The rules ask it for a property, and never go by its name.

    Kinds are compared by identity, which keeps obstacles quick to hash. To make that safe, `but`,
    `copy` and `pickle` all give back the existing kind if there is one with the same fields.

    Making a kind whose properties contradict each other raises a `CoverError`.
    """

    name: str
    """A map calls it by this name, such as `low-wall`."""
    symbol: str
    """This character stands for it in a grid. It is empty for a map's own kind.

    If it is a letter, a map needs a legend line to draw the kind, since letters are creatures.
    """
    body: Literal["barrier", "loose", "zone"] = "zone"
    """A barrier seals a way, a loose obstacle blocks only through its inside, a zone not at all."""
    grade: Grade = CLEAR
    """It gives at most this much cover."""
    walking: Walking = "free"
    """This is the cost of walking through it.

    A zone that blocks walking is a gap, such as a chasm, which a creature may be over.
    """
    opaque: bool = False
    """Nobody sees through it, and it casts a shadow."""
    opens: bool = False
    """It can be opened and shut."""
    is_gateway: bool = False
    """People are meant to walk through it when it is open, as they are not through a window."""
    is_loophole: bool = False
    """Whoever stands at it shoots through it freely."""
    is_low: bool = False
    """Someone lying down is nearly hidden by it."""
    is_illusion: bool = False
    """It passes for a wall, except to those who have seen through it."""
    is_secret: bool = False
    """To the players it is a wall, until it is open."""
    is_hollow: bool = False
    """It does nothing to a shot that starts or ends inside it."""
    one_way: Literal["left", "right"] | None = None
    """It blocks only those who are on this side, as seen going from its first point to its last."""
    like: str | None = None
    """A map's own kind was made from the standard kind with this name."""
    is_footing: bool = False
    """It is the ground or a floor, which no house rule takes away."""
    tall: float | None = None
    """It is this many feet tall wherever the map gives no height. With None, it has no top."""
    glyph: str = ""
    """Pictures draw it with this character. If this is empty, they use its symbol."""
    obscures: Obscured = UNOBSCURED
    """It hides what is in it, and what is behind it, by this much."""
    light: LightLevel | None = None
    """It sets the light on its squares to this. With None, it leaves the light alone."""
    magical: bool = False
    """It is darkness that beats the light of other zones, and that only magical lamps lift."""
    pierced_by: tuple[str, ...] = ()
    """These kinds of eyesight see through it. A sense that needs no eyes does so anyway."""
    smothers: str | None = None
    """The sense with this name neither works inside it nor finds those who are inside."""
    is_water: bool = False
    """It is drawn as water. No ruling turns on that."""

    def __post_init__(self) -> None:
        contradiction = self._contradiction()
        if contradiction is not None:
            raise CoverError(f"there can be no such kind as {self.label}: {contradiction}.")
        _KINDS_BY_FIELDS.setdefault(self._field_values, self)

    def _contradiction(self) -> str | None:
        """Return why these properties cannot go together, or None if they can.

        The geometry and its shortcuts rely on none of these combinations existing.
        """
        if self.body != "barrier":
            if self.grade > HALF:
                return "only a barrier can give more than half cover"
            required_grade = CLEAR if self.body == "zone" else HALF
            if self.grade != required_grade:
                return "a loose obstacle gives half cover, and a zone none"
            if self.opaque or self.is_hollow or self.one_way:
                return "only a barrier can be opaque, hollow or one-way"
            if self.opens:
                return "only a barrier can open"
        if self.grade == TOTAL and self.walking != "blocked":
            return "what gives total cover cannot be walked through"
        if self.is_loophole and self.grade == TOTAL:
            return "nobody shoots through total cover"
        return None

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def __reduce__(self) -> tuple[object, ...]:
        """Tell `copy` and `pickle` to look for the existing kind before they make another."""
        return _same_kind, self._field_values

    @property
    def _field_values(self) -> tuple[Any, ...]:
        """The values of the fields, in the order in which the constructor takes them."""
        return tuple(vars(self).values())

    @property
    def label(self) -> str:
        """Its name as it is written in a sentence, such as "low wall" or "one-way wall"."""
        return self.name.replace("-", " ").replace("one way ", "one-way ")

    @property
    def two_way_name(self) -> str:
        """The name of the kind that a one-way kind was made from. Any other gives its own."""
        if self.one_way:
            return self.name.removeprefix(_ONE_WAY_PREFIX)
        return self.name

    @property
    def has_room(self) -> bool:
        """Whether a creature can be in it."""
        return self.walking != "blocked" or self.is_hollow or self.body == "zone"

    @property
    def is_mass(self) -> bool:
        """Whether neighbouring tiles of it can be merged into one shape, as a wall's or fog's can.

        Other tiles are kept apart, because someone may stand on one or shoot along a seam.
        """
        return self.body == "zone" or (self.grade == TOTAL and not self.has_room)

    @property
    def is_conditional(self) -> bool:
        """Whether it blocks a shot or not depending on where the shot starts and ends."""
        return self.is_hollow or self.one_way is not None

    @property
    def has_air(self) -> bool:
        """Whether it has an effect on the squares that it holds, other than giving cover.

        Every zone has, and so has an obstacle that also obscures, such as a bush.
        """
        return self.body == "zone" or bool(self.obscures or self.light or self.smothers)

    def but(self, **changes: Any) -> "Kind":
        """Return the kind that is like this one but for some fields, which are given by name.

        >>> WALL.but(tall=10).tall, WALL.but(tall=10).but(tall=None) is WALL
        (10, True)
        """
        changed = replace(self, **changes)
        return _KINDS_BY_FIELDS[changed._field_values]

    def facing(self, side: Literal["left", "right"]) -> "Kind":
        """Return the one-way form of this barrier, which blocks only those on the given side."""
        if self.opaque:
            glyph = _ONE_WAY_GLYPH
        else:
            glyph = self.glyph or self.symbol
        return self.but(name=_ONE_WAY_PREFIX + self.name, symbol="", glyph=glyph, one_way=side)


_KINDS_BY_FIELDS: dict[tuple[Any, ...], Kind] = {}
"""This holds the first kind that was made with each set of field values."""


def _same_kind(*field_values: Any) -> Kind:
    """Return the existing kind that has these field values, or else a new one."""
    if field_values in _KINDS_BY_FIELDS:
        return _KINDS_BY_FIELDS[field_values]
    return Kind(*field_values)


class Kinds(tuple[Kind, ...]):
    """The kinds that one map knows, as a tuple with ways to look them up."""

    @cached_property
    def by_name(self) -> dict[str, Kind]:
        """The kind with each name. If two share a name, the later one wins."""
        return {kind.name: kind for kind in self}

    @cached_property
    def by_tile(self) -> dict[str, Kind]:
        """The kind that each tile stands for. Floor, air and an open door stand for none."""
        return {kind.symbol: kind for kind in self if kind.symbol}

    @cached_property
    def codes(self) -> dict[Kind, int]:
        """The index of each kind in this tuple, which stands for it in arrays of numbers."""
        return {kind: code for code, kind in enumerate(self)}


def _barrier(name: str, symbol: str, grade: Grade, **properties: Any) -> Kind:
    """Return a kind of barrier that cannot be walked through."""
    return Kind(name, symbol, body="barrier", grade=grade, walking="blocked", **properties)


def _loose(name: str, symbol: str, **properties: Any) -> Kind:
    """Return a kind of loose obstacle, which always gives half cover."""
    return Kind(name, symbol, body="loose", grade=HALF, **properties)


_BARRIERS = (
    _barrier("wall", "#", TOTAL, opaque=True, glyph="█"),
    _barrier("door", "+", TOTAL, opaque=True, opens=True, is_gateway=True),
    _barrier(
        "secret-door",
        "e",
        TOTAL,
        opaque=True,
        opens=True,
        is_gateway=True,
        is_secret=True,
        glyph="§",
    ),
    _barrier("outline", "o", TOTAL, opaque=True, is_hollow=True, glyph="¤"),
    Kind("curtain", "v", body="barrier", opaque=True, glyph="¦"),
    _barrier("window", '"', TOTAL, opens=True),
    _barrier("portcullis", ":", THREE_QUARTERS, opens=True, is_gateway=True),
    _barrier("arrow-slit", "!", THREE_QUARTERS, is_loophole=True),
    _barrier("thick-tree", "*", THREE_QUARTERS, tall=30),
    Kind("low-wall", "=", body="barrier", grade=HALF, walking="double", is_low=True, tall=5),
)
_LOOSE_OBSTACLES = (
    _loose("statue", "&", walking="blocked", tall=10),
    _loose("furniture", "%", walking="double", is_low=True, tall=5),
    _loose("tree", "^", walking="double", tall=30),
)
_ZONES = (
    # Zones that hinder walking
    Kind("difficult", "r", walking="double", tall=5, glyph="∴"),
    Kind("chasm", "c", walking="blocked", tall=5, glyph="▽"),
    # A zone that only shows in pictures
    Kind("water", "~", tall=5, glyph="≋", is_water=True),
    # Zones that obscure
    Kind("mist", "m", obscures=LIGHTLY, glyph="~"),
    Kind("swarm", "w", obscures=LIGHTLY, glyph=","),
    Kind("foliage", ";", obscures=LIGHTLY),
    Kind("fog", "?", obscures=HEAVILY),
    Kind("thicket", "t", obscures=HEAVILY, glyph="$"),
    Kind("illusion", "i", obscures=HEAVILY, pierced_by=("truesight",), is_illusion=True, glyph="≈"),
    # Zones that set the light
    Kind("dim", "d", light=LightLevel.DIM),
    Kind("dark", "k", light=LightLevel.DARK),
    Kind("bright", "b", light=LightLevel.BRIGHT),
    Kind("sunlight", "s", light=LightLevel.SUNLIGHT),
    Kind(
        "magical-darkness",
        "x",
        obscures=HEAVILY,
        light=LightLevel.DARK,
        magical=True,
        pierced_by=("truesight", "devils-sight"),
        glyph="▓",
    ),
    Kind(
        "hallowed-darkness",
        "h",
        light=LightLevel.DARK,
        magical=True,
        pierced_by=("truesight", "devils-sight", "darkvision"),
        glyph="▓",
    ),
    # Zones that smother a sense
    Kind("noise", "n", smothers="hearing", glyph=")"),
    Kind("silence", "q", smothers="hearing", glyph="("),
    Kind("stench", "u", smothers="smell", glyph="}"),
)

STANDARD_KINDS = Kinds(_BARRIERS + _LOOSE_OBSTACLES + _ZONES)
"""Every map knows these kinds."""
STANDARD_KINDS_BY_NAME = STANDARD_KINDS.by_name
"""This gives the standard kind with each name."""
NO_KINDS = Kinds()

WALL = STANDARD_KINDS_BY_NAME["wall"]
DOOR = STANDARD_KINDS_BY_NAME["door"]

# No map can name these three. They let other things be obstacles in the same way as terrain.
CREATURE = _loose("creature", "")
"""A creature that is in the way is of this kind."""
ROCK = _barrier("ground", "", TOTAL, opaque=True, is_footing=True)
"""The solid rock below the ground is of this kind."""
SLAB = _barrier("floor", "", TOTAL, opaque=True, is_footing=True)
"""A bridge, a roof or the floor of a storey is of this kind."""
