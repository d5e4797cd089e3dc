"""House rules. Each is a function or two and a row in `HOUSE_RULES`, and all are off by default.

None may block a line that was clear or change total cover: whole-map rulings rely on that.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cover_cli.geometry.plane.exact import Obstacle
from cover_cli.model.kinds import CLEAR, CREATURE, HALF, THREE_QUARTERS, TOTAL

if TYPE_CHECKING:
    from cover_cli.rules.cover.shot import Shot


class Count(NamedTuple):
    """The lines from one corner to one square."""

    grades: Sequence[int]
    loose_blockers: Callable[[], int]

    @property
    def blocked(self) -> int:
        return sum(grade > CLEAR for grade in self.grades)

    @property
    def most(self) -> int:
        """Three lines of four, or four of six."""
        return len(self.grades) // 2 + 1


class HouseRule(NamedTuple):
    name: str
    summary: str
    regrade: Callable[["Shot", Obstacle, int], int] | None = None
    """An obstacle's grade for one shot, given what it would otherwise be."""
    recount: Callable[[Count], bool] | None = None
    """Whether lines that give half cover give three-quarters instead."""
    passive: Callable[[Sequence[str]], int] | None = None
    """A modifier to passive Perception, given the senses that reach the hider."""
    hinted: bool = False
    """Whether to mention it when it is off and would change the answer."""


def _proximity(shot: "Shot", obstacle: Obstacle, grade: int) -> int:
    gaps = shot.gaps_to(obstacle)
    return CLEAR if gaps and gaps[0] < gaps[1] else grade


def _own_cover(shot: "Shot", obstacle: Obstacle, grade: int) -> int:
    is_terrain = obstacle.kind is not CREATURE and obstacle.kind.grade < TOTAL
    return CLEAR if is_terrain and shot.is_attackers_own(obstacle) else grade


def _prone(shot: "Shot", obstacle: Obstacle, grade: int) -> int:
    if obstacle.kind is CREATURE:
        creature = shot.board.map.creatures[obstacle.number]
        too_low = "prone" in creature.conditions and creature.size_rank - 2 < shot.smallest_cover
        return CLEAR if too_low else grade
    hugs_it = "prone" in shot.defender.conditions and obstacle.kind.name in ("low-wall", "furniture")
    return THREE_QUARTERS if hugs_it and grade == HALF else grade


def _cluster(count: Count) -> bool:
    return count.blocked >= 3 and count.loose_blockers() >= 2


def _line_count(count: Count) -> bool:
    return count.blocked >= count.most


def _missing_sense(senses: Sequence[str]) -> int:
    return 0 if "sight" in senses and "hearing" in senses else -5


_TABLE = (
    HouseRule("proximity", "obstacles nearer to the attacker than to the target are ignored", regrade=_proximity),
    HouseRule("own-cover", "terrain that only the attacker touches is ignored", regrade=_own_cover, hinted=True),
    HouseRule("cluster", "two or more loose obstacles can give three-quarters cover", recount=_cluster),
    HouseRule("line-count", "blocked lines count whatever their grade", recount=_line_count),
    HouseRule("prone", "the prone get more from low cover, and give less", regrade=_prone),
    HouseRule("missing-sense", "passive Perception takes -5 without both sight and hearing", passive=_missing_sense),
)
HOUSE_RULES = {rule.name: rule for rule in _TABLE}
