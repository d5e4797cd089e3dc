"""Cover in fifth edition, on squares or hexes.

From each of the attacker's corners, trace a line to each corner of each square of the target. None blocked is no
cover. Most of them (three of four, four of six) blocked at three-quarters grade or more is three-quarters cover.
Anything else is half. The attacker takes the corner and square with the lowest tier, then the fewest blocked lines,
then the shortest lines, then the first in reading order.

With no sightline past the barriers of some grade, the cover is at least that grade. That is the only way to total.
"""

import sys
from collections.abc import Sequence
from functools import cache
from math import dist, fsum
from typing import NamedTuple

from cover_cli.geometry.plane.exact import Exact
from cover_cli.model.kinds import CLEAR, HALF, THREE_QUARTERS
from cover_cli.model.squares import Cell, square_name
from cover_cli.model.tiers import TIER_OF_GRADE, Tier
from cover_cli.rules.cover import evidence
from cover_cli.rules.cover.ruling import Corner, Working
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.house import Count, HouseRule
from cover_cli.rules.options import Options, RuleSet


class _Aim(NamedTuple):
    """One corner and one square of the target, ordered as the attacker prefers them."""

    grade: int
    blocked: int
    length: float
    number: int
    cell: Cell


def _grade_of(count: Count, house: Sequence[HouseRule]) -> int:
    if not count.blocked:
        return CLEAR
    if sum(grade >= THREE_QUARTERS for grade in count.grades) >= count.most:
        return THREE_QUARTERS
    return THREE_QUARTERS if any(rule.recount and rule.recount(count) for rule in house) else HALF


def _best_aim(shot: Shot, number: int) -> _Aim:
    corner, grid = shot.source.corners[number], shot.board.grid
    grade_to = cache(lambda point: shot.graded.grade(shot.string(corner, point)))

    def length_to(point: Exact) -> float:
        # From the exact difference, so that mirror-image lines tie and reading order decides.
        w = corner[2] * point[2]
        apart = [(point[axis] * corner[2] - corner[axis] * point[2]) / w * grid.stretch[axis] for axis in (0, 1)]
        return dist(apart, (0, 0))

    def aim_at(cell: Cell) -> _Aim:
        points = shot.target.corners_of(cell)
        count = Count(
            [grade_to(point) for point in points],
            lambda: len({it for point in points for it in shot.graded.loose_blockers(shot.string(corner, point))}),
        )
        underfoot = shot.cover_underfoot([cell])
        grade = max(_grade_of(count, shot.options.house), shot.grade_of(underfoot) if underfoot else CLEAR)
        return _Aim(grade, count.blocked, fsum(map(length_to, points)), number, cell)

    return min(map(aim_at, shot.target.cells), key=lambda aim: aim[:3])


def tier(shot: Shot) -> Tier:
    if shot.sightline() is None:
        return Tier.TOTAL
    grade = THREE_QUARTERS
    for number in range(len(shot.source.corners)):
        if grade:
            grade = min(grade, _best_aim(shot, number).grade)
    return TIER_OF_GRADE[max(grade, shot.sealed(above=grade))]


def working(shot: Shot) -> Working:
    aims = [_best_aim(shot, number) for number in range(len(shot.source.corners))]
    corners = [
        Corner(
            shot.board.position(corner),
            name,
            TIER_OF_GRADE[aim.grade],
            square_name(aim.cell),
            tuple(evidence.traced(shot, corner, point) for point in shot.target.corners_of(aim.cell)),
        )
        for corner, name, aim in zip(shot.source.corners, evidence.corner_names(shot.source), aims, strict=True)
    ]
    ranking = [aim.number for aim in sorted(aims)]
    underfoot = shot.cover_underfoot([min(aims).cell])
    return evidence.working(shot, "corner-lines", corners, ranking, TIER_OF_GRADE, underfoot)


def tier_from_lines(corners: Sequence[Sequence[int]], sealed: int, options: Options) -> Tier | None:
    def grade_with(loose_blockers: int) -> int:
        return max(sealed, min(_grade_of(Count(grades, lambda: loose_blockers), options.house) for grades in corners))

    # The lines say nothing of which obstacles block them, so the tier is proved only if that cannot matter.
    grade = grade_with(0)
    is_proved = grade == grade_with(sys.maxsize) and not any(rule.regrade for rule in options.house)
    return TIER_OF_GRADE[grade] if grade == CLEAR or is_proved else None


RULES = RuleSet(
    "5e",
    tier,
    working,
    tier_from_lines,
    bonuses={Tier.NONE: (0, 0), Tier.HALF: (2, 2), Tier.THREE_QUARTERS: (5, 5)},
    smallest_cover=lambda size_rank: size_rank - 1,
)
