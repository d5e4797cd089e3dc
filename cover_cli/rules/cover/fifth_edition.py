"""Cover in fifth edition, on squares or hexes.

From each of the attacker's corners, trace a line to each corner of each square of the target. None blocked is no
cover. Most of them (three of four, four of six) blocked at three-quarters grade or more is three-quarters cover.
Anything else is half. The attacker takes the corner and square with the lowest tier, then the fewest blocked lines,
then the shortest lines, then the first in reading order.
"""

import sys
from collections.abc import Sequence
from itertools import product
from math import fsum
from typing import NamedTuple

from cover_cli.geometry.plane.lines import Lines
from cover_cli.model.scales import CLEAR, HALF, THREE_QUARTERS, Grade
from cover_cli.model.squares import Cell, square_name
from cover_cli.model.tiers import TIER_OF_GRADE
from cover_cli.rules.cover.method import CoverMethod, Evidence, corner_names, written
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.house import Count, HouseRule
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.ruling import Corner


class _Choice(NamedTuple):
    """One corner and one square of the target."""

    grade: Grade
    blocked: int
    corner: int
    cell: Cell


def _grade_of(count: Count, house: Sequence[HouseRule]) -> Grade:
    if not count.blocked:
        return CLEAR
    if sum(grade >= THREE_QUARTERS for grade in count.grades) >= count.most:
        return THREE_QUARTERS
    return THREE_QUARTERS if any(rule.recount and rule.recount(count) for rule in house) else HALF


def _choice(shot: Shot, lines: Lines, corner: int, cell: Cell) -> _Choice:
    ends = lines.target.numbers_of(cell)
    count = Count(
        [lines.grade(corner, end) for end in ends],
        lambda: len({it for end in ends for it in lines.loose_blockers(corner, end)}),
    )
    underfoot = shot.cover_underfoot(lines, [cell])
    grade = max(
        _grade_of(count, shot.options.house), shot.grade_of(underfoot) if underfoot else CLEAR
    )
    return _Choice(grade, count.blocked, corner, cell)


def _grade(shot: Shot, lines: Lines) -> Grade:
    least = THREE_QUARTERS
    for corner, cell in product(range(len(lines.source.corners)), lines.target.cells):
        least = min(least, _choice(shot, lines, corner, cell).grade)
        if least == CLEAR:
            break
    return least


def _shown(shot: Shot, lines: Lines) -> Evidence:
    board = shot.board

    def preference(choice: _Choice) -> tuple[Grade, int, float]:
        return (
            choice.grade,
            choice.blocked,
            fsum(lines.length(choice.corner, end) for end in lines.target.numbers_of(choice.cell)),
        )

    aims, corners = [], []
    for corner, name in enumerate(corner_names(lines.source)):
        choice = min(
            (_choice(shot, lines, corner, cell) for cell in lines.target.cells), key=preference
        )
        traces = (lines.trace(corner, end) for end in lines.target.numbers_of(choice.cell))
        traced = tuple(written(board, trace, TIER_OF_GRADE) for trace in traces)
        point = board.position(lines.source.corners[corner])
        aims.append(choice)
        corners.append(
            Corner(point, name, TIER_OF_GRADE[choice.grade], square_name(choice.cell), traced)
        )
    aims.sort(key=preference)
    return Evidence(
        "corner-lines",
        lines,
        corners,
        [choice.corner for choice in aims],
        shot.cover_underfoot(lines, [aims[0].cell]),
        lines.target.numbers_of(aims[0].cell),
    )


def _from_corner_lines(
    corners: Sequence[Sequence[Grade]], sealed: Grade, options: RuleOptions
) -> Grade | None:
    def grade_with(loose_blockers: int) -> Grade:
        return max(
            sealed,
            min(
                _grade_of(Count(grades, lambda: loose_blockers), options.house)
                for grades in corners
            ),
        )

    # The lines say nothing of which obstacles block them, so the grade is proved only if that cannot matter.
    least = grade_with(0)
    return least if not options.house or least == grade_with(sys.maxsize) else None


METHOD = CoverMethod(TIER_OF_GRADE, _grade, _shown, _from_corner_lines)
