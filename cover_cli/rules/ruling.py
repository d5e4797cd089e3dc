"""A ruling on cover, with its evidence. Positions are `(x, y)` in squares from the map's top-left corner."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from cover_cli.model.creatures import Creature
from cover_cli.model.kinds import CREATURE, ROCK, SLAB, Kind
from cover_cli.model.tiers import Tier

Position = tuple[float, float]


class Roll(StrEnum):
    NORMAL = "normal"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"


@dataclass(frozen=True)
class Blocker:
    name: str
    kind: str
    at: str
    feature: int | None = field(default=None, repr=False, compare=False)
    """Its place among the map's listed walls and terrain, if it is one of them."""
    storey: int = field(default=0, repr=False, compare=False)

    @property
    def is_creature(self) -> bool:
        return self.kind == CREATURE.name

    @property
    def is_footing(self) -> bool:
        """Whether it is the ground or a floor."""
        return self.kind in (ROCK.name, SLAB.name)

    def __str__(self) -> str:
        return f"{self.name} ({self.at})"


@dataclass(frozen=True)
class Line:
    to: Position
    grade: Tier
    blockers: tuple[Blocker, ...]
    """In order from the attacker."""
    stop: Position | None
    """Where it is first blocked."""


class Wedge(NamedTuple):
    """The lines from a corner to one stretch of the target's edge, which are all clear or all blocked."""

    a: Position
    b: Position
    blockers: tuple[Blocker, ...]


@dataclass(frozen=True)
class Corner:
    point: Position
    name: str
    cover: Tier
    """What its lines give. The lack of a sightline can make the ruling higher."""
    square: str
    """The square of the target that its lines go to."""
    lines: tuple[Line, ...]
    wedges: tuple[Wedge, ...] = ()

    @property
    def blocked(self) -> int:
        return sum(line.grade != Tier.NONE for line in self.lines)

    @property
    def blockers(self) -> tuple[Blocker, ...]:
        """What each blocked line or wedge meets first."""
        parts: list[Line | Wedge] = [*self.lines, *self.wedges]
        return tuple(dict.fromkeys(part.blockers[0] for part in parts if part.blockers))


class Working(NamedTuple):
    """How a rule set reached its tier."""

    cover: Tier
    corners: tuple[Corner, ...]
    """In reading order."""
    ranking: tuple[int, ...]
    """Places in `corners`, from the one that decides."""
    method: str
    """`corner-lines`, `whole-space` or `square-to-square`."""
    sightline: tuple[Position, Position] | None
    sealed_by: tuple[Blocker, ...] = ()
    """What leaves no sightline, when that is what decides."""
    stands_on: Blocker | None = None

    @property
    def best(self) -> Corner:
        return self.corners[self.ranking[0]]

    @property
    def creatures_in_the_way(self) -> set[str]:
        """The names of those who block a line from the best corner."""
        return {
            blocker.name
            for line in self.best.lines
            for blocker in line.blockers
            if blocker.is_creature
        }


@dataclass(frozen=True)
class Heights:
    """What the attacker picked, in feet above the map's zero."""

    from_ft: float
    waist_ft: float
    head_ft: float | None
    """Of the target's layer. `None` if something solid cuts the head off."""
    leans: bool


class Box(NamedTuple):
    """Seen from the side: in feet along the way from the attacker's centre, and above the map's zero."""

    start: float
    end: float
    bottom: float
    top: float


class Bar(NamedTuple):
    """Part of an obstacle, from the side."""

    blocker: Blocker
    kind: Kind
    box: Box
    tall: float
    blocks: bool
    is_cleared: bool
    """Whether it lies between the two, and the line to the head passes over it."""


class Route(NamedTuple):
    """The lines to one of the target's heights, from the side."""

    points: tuple[tuple[float, float], ...]
    blocked: int
    stop: tuple[float, float] | None


class Profile(NamedTuple):
    """A shot from the side."""

    start: float
    end: float
    bars: tuple[Bar, ...]
    attacker: Box
    target: Box
    waist: Route
    head: Route | None


class Change(NamedTuple):
    """What the tier would be if some house rules were switched the other way."""

    house: tuple[str, ...]
    cover: Tier


@dataclass(frozen=True)
class Ruling:
    rules: str
    house: tuple[str, ...]
    attack: str
    attacker: Creature
    target: Creature
    cover: Tier
    """The tier that the map gives, house rules included."""
    effective_cover: Tier
    """The tier once traits and `ignore` have been applied."""
    ac_bonus: int | None
    dex_bonus: int | None
    range_ft: float
    in_reach: bool | None
    """`None` unless the attack is melee."""
    provokes: bool | None
    """Whether the target would provoke an attack of opportunity by moving; `None` unless the rules are `minis`."""
    advantages: tuple[str, ...]
    disadvantages: tuple[str, ...]
    ignored_by: str | None
    """The trait or option that lowered the tier."""
    changes: tuple[Change, ...]
    """House rules in force that changed the tier, and what it would have been."""
    hints: tuple[Change, ...]
    """House rules not in force that would change it."""
    notes: tuple[str, ...]
    working: Working = field(repr=False)
    heights: Heights | None = None
    """`None` on a flat map."""
    profile: Profile | None = field(default=None, repr=False)
    """`None` unless height matters to this shot."""
    in_range: bool | None = None
    """`None` unless the attack has a range."""

    @property
    def targetable(self) -> bool:
        return self.cover != Tier.TOTAL

    @property
    def roll(self) -> str:
        if bool(self.advantages) == bool(self.disadvantages):
            return Roll.NORMAL.value
        return Roll.ADVANTAGE.value if self.advantages else Roll.DISADVANTAGE.value

    @property
    def corners(self) -> tuple[Corner, ...]:
        return self.working.corners

    @property
    def best(self) -> Corner:
        return self.working.best

    @property
    def best_corner(self) -> Position:
        return self.best.point
