"""House rules. Each is a function or two and a row in `HOUSE_RULES`, and all are off by default.

A rule is asked only about obstacles that already count, and cannot regrade a total one. So none can block a line that
was clear, or open a sealed room, and the shortcuts hold for any `regrade` or `recount` that is added here.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.errors import Where
from cover_cli.model.keywords import choose
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import CLEAR, HALF, THREE_QUARTERS, TOTAL, Grade


class Circumstances(Protocol):
    """What a house rule may ask about one shot."""

    @property
    def defender(self) -> Creature: ...

    def creature_of(self, obstacle: Obstacle) -> Creature: ...

    def is_big_enough(self, size_rank: int) -> bool: ...

    def is_attackers_own(self, obstacle: Obstacle) -> bool: ...

    def is_attackers_ally(self, obstacle: Obstacle) -> bool: ...

    def gaps_to(self, obstacle: Obstacle) -> tuple[int, int] | None: ...


class Count(NamedTuple):
    """The lines from one corner to one square."""

    grades: Sequence[Grade]
    loose_blockers: Callable[[], int]

    @property
    def blocked(self) -> int:
        return sum(grade > CLEAR for grade in self.grades)

    @property
    def most(self) -> int:
        """Three lines of four, or four of six."""
        return len(self.grades) // 2 + 1


class Varies(Enum):
    """How the grade that a rule gives an obstacle changes as one end of a shot moves. The shortcuts go by this."""

    NEVER = auto()
    BY_TOUCH = auto()
    """Only for terrain below total grade that the attacker touches."""
    IF_NEARER = auto()
    """It is ignored exactly when it is nearer to the attacker."""
    ANYHOW = auto()


class HouseRule(NamedTuple):
    name: str
    summary: str
    regrade: Callable[[Circumstances, Obstacle, Grade], Grade] | None = None
    """An obstacle's grade for one shot, given what it would otherwise be."""
    varies: Varies = Varies.ANYHOW
    recount: Callable[[Count], bool] | None = None
    """Whether lines that give half cover give three-quarters instead."""
    passive: Callable[[Sequence[str]], int] | None = None
    """A modifier to passive Perception, given the senses that reach the hider."""
    grazes: bool = False
    """Whether a clear line from corner to corner counts as a sightline."""
    hinted: bool = False
    """Whether to mention it when it is off and would change the answer."""

    @property
    def is_steady(self) -> bool:
        return self.regrade is None or self.varies in (Varies.NEVER, Varies.BY_TOUCH)


def _proximity(shot: Circumstances, obstacle: Obstacle, grade: Grade) -> Grade:
    gaps = shot.gaps_to(obstacle)
    return CLEAR if gaps and gaps[0] < gaps[1] else grade


def _own_cover(shot: Circumstances, obstacle: Obstacle, grade: Grade) -> Grade:
    is_terrain = not obstacle.is_creature and obstacle.kind.grade < TOTAL
    return CLEAR if is_terrain and shot.is_attackers_own(obstacle) else grade


def _allies(shot: Circumstances, obstacle: Obstacle, grade: Grade) -> Grade:
    return CLEAR if shot.is_attackers_ally(obstacle) else grade


def _prone(shot: Circumstances, obstacle: Obstacle, grade: Grade) -> Grade:
    if obstacle.is_creature:
        creature = shot.creature_of(obstacle)
        too_low = creature.has(Condition.PRONE) and not shot.is_big_enough(creature.size_rank - 2)
        return CLEAR if too_low else grade
    hugs_it = shot.defender.has(Condition.PRONE) and obstacle.kind.is_low
    return THREE_QUARTERS if hugs_it and grade == HALF else grade


def _cluster(count: Count) -> bool:
    return count.blocked >= 3 and count.loose_blockers() >= 2


def _line_count(count: Count) -> bool:
    return count.blocked >= count.most


def _missing_sense(senses: Sequence[str]) -> int:
    return 0 if "sight" in senses and "hearing" in senses else -5


_TABLE = (
    HouseRule(
        "proximity",
        "obstacles nearer to the attacker than to the target are ignored",
        regrade=_proximity,
        varies=Varies.IF_NEARER,
    ),
    HouseRule(
        "own-cover",
        "terrain that only the attacker touches is ignored",
        regrade=_own_cover,
        varies=Varies.BY_TOUCH,
        hinted=True,
    ),
    HouseRule(
        "cluster", "two or more loose obstacles can give three-quarters cover", recount=_cluster
    ),
    HouseRule("line-count", "blocked lines count whatever their grade", recount=_line_count),
    HouseRule(
        "prone",
        "the prone get more from low cover, and give less",
        regrade=_prone,
        varies=Varies.NEVER,
    ),
    HouseRule("grazing", "a line that grazes a wall is a sightline", grazes=True, hinted=True),
    HouseRule(
        "allies", "the attacker's own side gives no cover", regrade=_allies, varies=Varies.NEVER
    ),
    HouseRule(
        "missing-sense",
        "passive Perception takes -5 without both sight and hearing",
        passive=_missing_sense,
    ),
)
HOUSE_RULES = {rule.name: rule for rule in _TABLE}
HOUSE_NAMES = (*HOUSE_RULES, "none")


def house_names(names: Iterable[str], where: Where | None = None) -> tuple[str, ...]:
    """The house rules named, each once. `none` names no rule, to switch off a map's own."""
    chosen = (choose(name, HOUSE_NAMES, "house rule", where) for name in names)
    return tuple(name for name in dict.fromkeys(chosen) if name != "none")
