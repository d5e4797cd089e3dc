"""The table of terrain: what each kind of obstacle and zone is, and what people call it."""

from dataclasses import astuple, dataclass
from functools import cached_property
from typing import Any, Literal

from cover_cli.model.degrees import (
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
from cover_cli.model.errors import CoverError


@dataclass(frozen=True, eq=False, repr=False)
class Kind:
    """A kind of obstacle or zone. Rules ask it for a property, and never match its name.

    Kinds are compared by identity, which keeps obstacles quick to hash. A copy of one is the same object.
    """

    name: str
    symbol: str
    """Stands for it in a grid. A letter needs a legend line, since letters are creatures."""
    body: Literal["barrier", "loose", "zone"] = "zone"
    grade: Grade = CLEAR
    walking: Literal["blocked", "double", "free"] = "free"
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
    is_footing: bool = False
    """It is the ground or a floor, which no house rule takes away."""
    tall: float | None = None
    """In feet, where the map gives no height. `None` has no top."""
    words: str = ""
    """Everyday words that a legend may use for it."""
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
            "an obstacle gives some cover, and a zone none": is_zone != (self.grade == CLEAR),
            "only a barrier of total cover can be opaque": self.opaque and self.grade != TOTAL,
            "only a barrier can open": self.opens and not is_barrier,
            "what gives more than half cover cannot be walked through": self.grade > HALF and self.walking != "blocked",
            "nobody shoots through total cover": self.is_loophole and self.grade == TOTAL,
            "a zone does not hinder walking": is_zone and self.walking != "free",
            "only a zone can obscure, set the light or smother a sense": not is_zone
            and any((self.obscures, self.light, self.smothers)),
        }
        for reason in filter(impossible.__getitem__, impossible):
            raise CoverError(f"there can be no such kind as {self.label}: {reason}.")
        _MADE.setdefault(astuple(self), self)

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def __reduce__(self) -> tuple[object, ...]:
        return _same_kind, astuple(self)

    @property
    def label(self) -> str:
        return self.name.replace("-", " ")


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
        return {kind.symbol: kind for kind in self}

    @cached_property
    def codes(self) -> dict[Kind, int]:
        """A number for each, for tables of numbers."""
        return {kind: code for code, kind in enumerate(self)}


_DARK, _DIM, _BRIGHT, _SUNLIGHT = LightLevel
_DARK_SEEING = ("truesight", "devils-sight")

# fmt: off
STANDARD_KINDS = Kinds((
    Kind("wall", "#", "barrier", TOTAL, "blocked", opaque=True, glyph="█",
         words="pillar column rock stone brick cliff building stalagmite palisade"),
    Kind("door", "+", "barrier", TOTAL, "blocked", opaque=True, opens=True, is_gateway=True, words="secret-door"),
    Kind("window", '"', "barrier", TOTAL, "blocked", opens=True, words="glass wall-of-force force-field"),
    Kind("portcullis", ":", "barrier", THREE_QUARTERS, "blocked", opens=True, is_gateway=True,
         words="gate bars grate grille"),
    Kind("arrow-slit", "!", "barrier", THREE_QUARTERS, "blocked", is_loophole=True, words="slit loophole arrow-loop"),
    Kind("thick-tree", "*", "barrier", THREE_QUARTERS, "blocked", tall=30,
         words="trunk tree-trunk big-tree large-tree"),
    Kind("low-wall", "=", "barrier", HALF, "double", is_low=True, tall=5,
         words="fence parapet railing barricade battlement hedge half-wall balustrade"),
    Kind("statue", "&", "loose", HALF, "blocked", tall=10, words="idol boulder fountain monument obelisk"),
    Kind("furniture", "%", "loose", HALF, "double", is_low=True, tall=5,
         words="table chair bench workbench desk bed crate barrel chest altar bookshelf bookcase shelf shelves"
               " counter cart wagon coffin sarcophagus throne pew box anvil well"),
    Kind("tree", "^", "loose", HALF, "double", tall=30, words="sapling forest woods"),
    Kind("mist", "m", obscures=LIGHTLY, words="haze", glyph="~"),
    Kind("swarm", "w", obscures=LIGHTLY, glyph=","),
    Kind("foliage", ";", obscures=LIGHTLY, words="bush shrub undergrowth reeds tall-grass"),
    Kind("fog", "?", obscures=HEAVILY, words="smoke fog-cloud"),
    Kind("thicket", "t", obscures=HEAVILY, words="bramble dense-foliage", glyph="$"),
    Kind("illusion", "i", obscures=HEAVILY, pierced_by=("truesight",), is_illusion=True,
         words="illusory-wall", glyph="≈"),
    Kind("dim", "d", light=_DIM, words="dim-light"),
    Kind("dark", "k", light=_DARK, words="darkness"),
    Kind("bright", "b", light=_BRIGHT, words="bright-light"),
    Kind("sunlight", "s", light=_SUNLIGHT, words="daylight"),
    Kind("magical-darkness", "x", obscures=HEAVILY, light=_DARK, magical=True, pierced_by=_DARK_SEEING, glyph="▓"),
    Kind("hallowed-darkness", "h", light=_DARK, magical=True, pierced_by=(*_DARK_SEEING, "darkvision"), glyph="▓"),
    Kind("noise", "n", smothers="hearing", glyph=")"),
    Kind("silence", "q", smothers="hearing", glyph="("),
    Kind("stench", "u", smothers="smell", glyph="}"),
))
# fmt: on

KINDS = STANDARD_KINDS.by_name
WALL, DOOR = KINDS["wall"], KINDS["door"]
CREATURE = Kind("creature", "", "loose", HALF)

ROCK = Kind("ground", "", "barrier", TOTAL, "blocked", opaque=True, is_footing=True)
SLAB = Kind("floor", "", "barrier", TOTAL, "blocked", opaque=True, is_footing=True)

FLOOR, OPEN_DOOR, AIR = ".", "/", " "

FLOOR_WORDS = (
    "floor ground grass dirt path road trail cobblestone cobble flagstone tile sand mud snow ice water river stream"
    " pool lake lava pit chasm void stair staircase step ladder bridge carpet rug rubble trap trapdoor empty space"
    " open nothing corridor passage room entrance exit doorway archway outside difficult-terrain"
)
