"""The table of terrain: what each kind of obstacle and zone is."""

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


@dataclass(frozen=True, eq=False, repr=False)
class Kind:
    """A kind of obstacle or zone. Rules ask it for a property, and never match its name.

    Kinds are compared by identity, which keeps obstacles quick to hash. A copy of one is the same object.
    """

    name: str
    symbol: str
    """Stands for it in a grid. A letter needs a legend line, since letters are creatures. A map's own kind has none."""
    body: Literal["barrier", "loose", "zone"] = "zone"
    grade: Grade = CLEAR
    walking: Literal["blocked", "double", "free"] = "free"
    """A zone that blocks it is a gap, which a creature may be over."""
    opaque: bool = False
    opens: bool = False
    is_gateway: bool = False
    """People are meant to walk through it when it is open."""
    is_loophole: bool = False
    """Whoever stands at it shoots through it freely."""
    is_low: bool = False
    """Someone lying down is nearly hidden by it."""
    is_illusion: bool = False
    """It passes for a wall, except to those who have seen through it."""
    is_secret: bool = False
    """To the players it is a wall, until it is open."""
    is_hollow: bool = False
    """It is nothing to a shot that starts or ends inside it."""
    one_way: Literal["left", "right"] | None = None
    """It blocks only those on this side, going from its first point to its last."""
    like: str | None = None
    """The standard kind that a map's own was made from."""
    is_footing: bool = False
    """It is the ground or a floor, which no house rule takes away."""
    tall: float | None = None
    """In feet, where the map gives no height. `None` has no top."""
    glyph: str = ""
    """What it is drawn with, if not its symbol."""
    obscures: Obscured = UNOBSCURED
    """How far a zone hides what is in it and behind it."""
    light: LightLevel | None = None
    magical: bool = False
    """Darkness that beats other zones' light, and that only magical lamps lift."""
    pierced_by: tuple[str, ...] = ()
    """The kinds of eyesight that see through a zone. A sense that needs no eyes ignores them all."""
    smothers: str | None = None
    """The sense that neither works in a zone nor finds those in it."""

    def __post_init__(self) -> None:
        """The engine and its shortcuts rely on none of these combinations existing."""
        is_zone, is_barrier = self.body == "zone", self.body == "barrier"
        impossible = {
            "only a barrier can give more than half cover": self.grade > HALF and not is_barrier,
            "a loose obstacle gives half cover, and a zone none": not is_barrier
            and is_zone != (self.grade == CLEAR),
            "only a barrier can be opaque, hollow or one-way": not is_barrier
            and any((self.opaque, self.is_hollow, self.one_way)),
            "only a barrier can open": self.opens and not is_barrier,
            "what gives more than half cover cannot be walked through": self.grade > HALF
            and self.walking != "blocked",
            "nobody shoots through total cover": self.is_loophole and self.grade == TOTAL,
        }
        for reason in filter(impossible.__getitem__, impossible):
            raise CoverError(f"there can be no such kind as {self.label}: {reason}.")
        _MADE.setdefault(self._values, self)

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def __reduce__(self) -> tuple[object, ...]:
        return _same_kind, self._values

    @property
    def _values(self) -> tuple[Any, ...]:
        return tuple(vars(self).values())

    @property
    def label(self) -> str:
        return self.name.replace("-", " ").replace("one way ", "one-way ")

    @property
    def has_room(self) -> bool:
        """Whether a creature can be in it."""
        return self.walking != "blocked" or self.is_hollow or self.body == "zone"

    @property
    def is_mass(self) -> bool:
        """Whether its tiles always act together. Otherwise someone may stand on one, or shoot along a seam."""
        return self.body == "zone" or (self.grade == TOTAL and not self.has_room)

    @property
    def is_conditional(self) -> bool:
        """Whether it blocks depends on where the two ends of a shot are."""
        return self.is_hollow or self.one_way is not None

    @property
    def has_air(self) -> bool:
        """Whether it acts on the squares that it holds, as every zone does, and a bush that gives cover too."""
        return self.body == "zone" or any((self.obscures, self.light, self.smothers))

    def but(self, **changes: Any) -> "Kind":
        return _same_kind(*replace(self, **changes)._values)

    def facing(self, side: Literal["left", "right"]) -> "Kind":
        """The same, but one-way."""
        glyph = "»" if self.opaque else self.glyph or self.symbol
        return self.but(name=_ONE_WAY + self.name, symbol="", glyph=glyph, one_way=side)

    @property
    def two_way_name(self) -> str:
        return self.name.removeprefix(_ONE_WAY) if self.one_way else self.name


_ONE_WAY = "one-way-"
_MADE: dict[tuple[Any, ...], Kind] = {}


def _same_kind(*fields: Any) -> Kind:
    return _MADE.get(fields) or Kind(*fields)


class Kinds(tuple[Kind, ...]):
    """The kinds that one map knows."""

    @cached_property
    def by_name(self) -> dict[str, Kind]:
        return {kind.name: kind for kind in self}

    @cached_property
    def by_tile(self) -> dict[str, Kind]:
        """What stands on a tile. Floor and an open door are no obstacle, and are not here."""
        return {kind.symbol: kind for kind in self if kind.symbol}

    @cached_property
    def codes(self) -> dict[Kind, int]:
        """A number for each, for tables of numbers."""
        return {kind: code for code, kind in enumerate(self)}


_DARK, _DIM, _BRIGHT, _SUNLIGHT = LightLevel
_DARK_SEEING = ("truesight", "devils-sight")

# fmt: off
STANDARD_KINDS = Kinds((
    Kind("wall", "#", "barrier", TOTAL, "blocked", opaque=True, glyph="█"),
    Kind("door", "+", "barrier", TOTAL, "blocked", opaque=True, opens=True, is_gateway=True),
    Kind("secret-door", "e", "barrier", TOTAL, "blocked", opaque=True, opens=True, is_gateway=True, is_secret=True,
         glyph="§"),
    Kind("outline", "o", "barrier", TOTAL, "blocked", opaque=True, is_hollow=True, glyph="¤"),
    Kind("curtain", "v", "barrier", opaque=True, glyph="¦"),
    Kind("window", '"', "barrier", TOTAL, "blocked", opens=True),
    Kind("portcullis", ":", "barrier", THREE_QUARTERS, "blocked", opens=True, is_gateway=True),
    Kind("arrow-slit", "!", "barrier", THREE_QUARTERS, "blocked", is_loophole=True),
    Kind("thick-tree", "*", "barrier", THREE_QUARTERS, "blocked", tall=30),
    Kind("low-wall", "=", "barrier", HALF, "double", is_low=True, tall=5),
    Kind("statue", "&", "loose", HALF, "blocked", tall=10),
    Kind("furniture", "%", "loose", HALF, "double", is_low=True, tall=5),
    Kind("tree", "^", "loose", HALF, "double", tall=30),
    Kind("difficult", "r", walking="double", tall=5, glyph="∴"),
    Kind("chasm", "c", walking="blocked", tall=5, glyph="▽"),
    Kind("mist", "m", obscures=LIGHTLY, glyph="~"),
    Kind("swarm", "w", obscures=LIGHTLY, glyph=","),
    Kind("foliage", ";", obscures=LIGHTLY),
    Kind("fog", "?", obscures=HEAVILY),
    Kind("thicket", "t", obscures=HEAVILY, glyph="$"),
    Kind("illusion", "i", obscures=HEAVILY, pierced_by=("truesight",), is_illusion=True, glyph="≈"),
    Kind("dim", "d", light=_DIM),
    Kind("dark", "k", light=_DARK),
    Kind("bright", "b", light=_BRIGHT),
    Kind("sunlight", "s", light=_SUNLIGHT),
    Kind("magical-darkness", "x", obscures=HEAVILY, light=_DARK, magical=True, pierced_by=_DARK_SEEING, glyph="▓"),
    Kind("hallowed-darkness", "h", light=_DARK, magical=True, pierced_by=(*_DARK_SEEING, "darkvision"), glyph="▓"),
    Kind("noise", "n", smothers="hearing", glyph=")"),
    Kind("silence", "q", smothers="hearing", glyph="("),
    Kind("stench", "u", smothers="smell", glyph="}"),
))
# fmt: on

NO_KINDS = Kinds()
KINDS = STANDARD_KINDS.by_name
WALL, DOOR = KINDS["wall"], KINDS["door"]
CREATURE = Kind("creature", "", "loose", HALF)

ROCK = Kind("ground", "", "barrier", TOTAL, "blocked", opaque=True, is_footing=True)
SLAB = Kind("floor", "", "barrier", TOTAL, "blocked", opaque=True, is_footing=True)

FLOOR, OPEN_DOOR, AIR = ".", "/", " "
