"""The table of terrain: what each kind of obstacle and zone is, and what people call it."""

from dataclasses import dataclass
from typing import Literal

# Grades of obstacle, and of the lines that they block.
CLEAR, HALF, THREE_QUARTERS, TOTAL = range(4)

# How much a zone obscures.
LIGHTLY, HEAVILY = 1, 2

LIGHT_LEVELS = ("dark", "dim", "bright", "sunlight")


@dataclass(frozen=True, eq=False, repr=False)
class Kind:
    """A kind of obstacle or zone. Each is one object, compared by identity."""

    name: str
    symbol: str
    """Stands for it in a grid. A letter needs a legend line, since letters are creatures."""
    body: Literal["barrier", "loose", "zone"] = "zone"
    grade: int = CLEAR
    walking: Literal["blocked", "double", "free"] = "free"
    opaque: bool = False
    """Only a barrier of total grade can be."""
    opens: bool = False
    words: str = ""
    """Everyday words that a legend may use for it."""
    obscures: int = 0
    """How far a zone hides what is in it and behind it."""
    light: str | None = None
    magical: bool = False
    """Darkness that beats other zones' light, and that only magical lamps lift."""
    pierced_by: tuple[str, ...] = ()
    """The kinds of eyesight that see through a zone. A sense that needs no eyes ignores them all."""
    smothers: str | None = None
    """The sense that neither works in a zone nor finds those in it."""

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def __reduce__(self) -> tuple[object, ...]:
        return kind_named, (self.name,)

    @property
    def label(self) -> str:
        return self.name.replace("-", " ")


_DARK_SEEING = ("truesight", "devils-sight")

# fmt: off
_TABLE = (
    Kind("wall", "#", "barrier", TOTAL, "blocked", opaque=True,
         words="pillar column rock stone brick cliff building stalagmite palisade"),
    Kind("door", "+", "barrier", TOTAL, "blocked", opaque=True, opens=True, words="secret-door"),
    Kind("window", '"', "barrier", TOTAL, "blocked", opens=True, words="glass wall-of-force force-field"),
    Kind("portcullis", ":", "barrier", THREE_QUARTERS, "blocked", opens=True, words="gate bars grate grille"),
    Kind("arrow-slit", "!", "barrier", THREE_QUARTERS, "blocked", words="slit loophole arrow-loop"),
    Kind("thick-tree", "*", "barrier", THREE_QUARTERS, "blocked", words="trunk tree-trunk big-tree large-tree"),
    Kind("low-wall", "=", "barrier", HALF, "double",
         words="fence parapet railing barricade battlement hedge half-wall balustrade"),
    Kind("statue", "&", "loose", HALF, "blocked", words="idol boulder fountain monument obelisk"),
    Kind("furniture", "%", "loose", HALF, "double",
         words="table chair bench workbench desk bed crate barrel chest altar bookshelf bookcase shelf shelves"
               " counter cart wagon coffin sarcophagus throne pew box anvil well"),
    Kind("tree", "^", "loose", HALF, "double", words="sapling forest woods"),
    Kind("mist", "m", obscures=LIGHTLY, words="haze"),
    Kind("swarm", "w", obscures=LIGHTLY),
    Kind("foliage", ";", obscures=LIGHTLY, words="bush shrub undergrowth reeds tall-grass"),
    Kind("fog", "?", obscures=HEAVILY, words="smoke fog-cloud"),
    Kind("thicket", "t", obscures=HEAVILY, words="bramble dense-foliage"),
    Kind("illusion", "i", obscures=HEAVILY, pierced_by=("truesight",), words="illusory-wall"),
    Kind("dim", "d", light="dim", words="dim-light"),
    Kind("dark", "k", light="dark", words="darkness"),
    Kind("bright", "b", light="bright", words="bright-light"),
    Kind("sunlight", "s", light="sunlight", words="daylight"),
    Kind("magical-darkness", "x", obscures=HEAVILY, light="dark", magical=True, pierced_by=_DARK_SEEING),
    Kind("hallowed-darkness", "h", light="dark", magical=True, pierced_by=(*_DARK_SEEING, "darkvision")),
    Kind("noise", "n", smothers="hearing"),
    Kind("silence", "q", smothers="hearing"),
    Kind("stench", "u", smothers="smell"),
)
# fmt: on

KINDS = {kind.name: kind for kind in _TABLE}
WALL, DOOR = KINDS["wall"], KINDS["door"]
CREATURE = Kind("creature", "", "loose", HALF)

FLOOR, OPEN_DOOR = ".", "/"
KIND_OF_TILE = {kind.symbol: kind for kind in _TABLE}
"""What stands on a tile. Floor and an open door are no obstacle, and are not here."""

FLOOR_WORDS = (
    "floor ground grass dirt path road trail cobblestone cobble flagstone tile sand mud snow ice water river stream"
    " pool lake lava pit chasm void stair staircase step ladder bridge carpet rug rubble trap trapdoor empty space"
    " open nothing corridor passage room entrance exit doorway archway outside difficult-terrain"
)


def kind_named(name: str) -> Kind:
    return CREATURE if name == CREATURE.name else KINDS[name]
