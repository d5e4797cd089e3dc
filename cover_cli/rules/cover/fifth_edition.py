"""Cover in fifth edition, on squares or hexes.

The attacker picks one corner of its space and one square of the target, and traces a line from that
corner to each corner of the square.

- If no line is blocked, the target has no cover.
- If most of them (three of four, or four of six) are blocked at three-quarters grade or more, it
  has three-quarters cover.
- Otherwise it has half cover.

Terrain under the square gives at least its own grade. The attacker picks the corner and square with
the lowest tier, then the fewest blocked lines, then the shortest lines, and then the first in
reading order. Total cover is not a count of lines, and is left to `decision`.

A corner is given here by its index among the corners of its space.
"""

import sys
from collections.abc import Sequence
from functools import partial
from math import fsum
from typing import NamedTuple

from cover_cli.geometry.plane.lines import CornerLines
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import CLEAR, HALF, THREE_QUARTERS, Grade
from cover_cli.model.squares import Cell, square_name
from cover_cli.model.tiers import TIER_OF_GRADE
from cover_cli.rules.board import Board
from cover_cli.rules.cover.evidence import Evidence, corner_names, line_from_trace
from cover_cli.rules.cover.method import CornerGrades, CoverMethod
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.house import HouseRule, LineCount
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.ruling import Corner


class _Choice(NamedTuple):
    """A corner of the attacker and a square of the target, with the cover that they leave."""

    corner: int
    cell: Cell
    grade: Grade
    blocked: int
    """This many of the lines between them are blocked."""


def _grade_of_count(count: LineCount, house: Sequence[HouseRule]) -> Grade:
    """Return the grade of cover that the lines from one corner to one square give."""
    if count.blocked == 0:
        return CLEAR
    firmly_blocked = sum(grade >= THREE_QUARTERS for grade in count.grades)
    if firmly_blocked >= count.majority:
        return THREE_QUARTERS
    for rule in house:
        if rule.recount and rule.recount(count):
            return THREE_QUARTERS
    return HALF


def _judge_choice(shot: Shot, lines: CornerLines, corner: int, cell: Cell) -> _Choice:
    """Return the cover that one square of the target has from one corner of the attacker."""
    target_corners = lines.target.corner_indexes(cell)

    def count_loose_blockers() -> int:
        blockers: set[Obstacle] = set()
        for end in target_corners:
            blockers.update(lines.loose_blockers(corner, end))
        return len(blockers)

    line_grades = [lines.grade(corner, end) for end in target_corners]
    count = LineCount(line_grades, count_loose_blockers)
    grade = _grade_of_count(count, shot.options.house)

    underfoot = shot.cover_underfoot(lines, [cell])
    if underfoot is not None:
        grade = max(grade, shot.grade_of(underfoot))
    return _Choice(corner, cell, grade, count.blocked)


def _grade_lines(shot: Shot, lines: CornerLines) -> Grade:
    """Return the lowest grade that any corner and square give, which is at most three-quarters."""
    lowest = THREE_QUARTERS
    for corner in range(len(lines.source.corners)):
        for cell in lines.target.cells:
            grade = _judge_choice(shot, lines, corner, cell).grade
            if grade == CLEAR:
                return CLEAR
            lowest = min(lowest, grade)
    return lowest


def _gather_evidence(shot: Shot, lines: CornerLines) -> Evidence:
    """Return each corner's lines to the square that suits it best, with the corners ranked."""
    preference = partial(_preference, lines)
    best_choices = []
    corners = []
    for corner, name in enumerate(corner_names(lines.source)):
        choices = [_judge_choice(shot, lines, corner, cell) for cell in lines.target.cells]
        best_choice = min(choices, key=preference)
        best_choices.append(best_choice)
        corners.append(_trace_corner(shot.board, lines, best_choice, name))

    ranked = sorted(best_choices, key=preference)
    deciding_cell = ranked[0].cell
    return Evidence(
        method="corner-lines",
        lines=lines,
        corners=corners,
        ranking=[choice.corner for choice in ranked],
        underfoot=shot.cover_underfoot(lines, [deciding_cell]),
        target_corners=lines.target.corner_indexes(deciding_cell),
    )


def _preference(lines: CornerLines, choice: _Choice) -> tuple[Grade, int, float]:
    """Return a sort key that puts the choice that suits the attacker best first."""
    target_corners = lines.target.corner_indexes(choice.cell)
    # `fsum` gives the same total in any order, so choices that mirror each other tie exactly.
    total_length = fsum(lines.length(choice.corner, end) for end in target_corners)
    return choice.grade, choice.blocked, total_length


def _trace_corner(board: Board, lines: CornerLines, choice: _Choice, name: str) -> Corner:
    """Return a choice as a ruling gives it, with what blocks each of its lines."""
    traces = [lines.trace(choice.corner, end) for end in lines.target.corner_indexes(choice.cell)]
    return Corner(
        point=board.position(lines.source.corners[choice.corner]),
        name=name,
        cover=TIER_OF_GRADE[choice.grade],
        square=square_name(choice.cell),
        lines=tuple(line_from_trace(board, trace, TIER_OF_GRADE) for trace in traces),
    )


def _prove_from_corner_lines(
    corners: CornerGrades, sealed: Grade, options: RuleOptions
) -> Grade | None:
    """Return the grade of cover that the grades of lines prove, or None if they prove none.

    `sealed` is the highest grade whose barriers leave no sightline.

    Grades do not say which obstacles block the lines, and a house rule may ask how many do. So the
    cover is proved only if it is the same with no loose obstacles as with any number of them.
    """

    def grade_with(loose_blockers: int) -> Grade:
        counts = (LineCount(line_grades, lambda: loose_blockers) for line_grades in corners)
        lowest = min(_grade_of_count(count, options.house) for count in counts)
        return max(sealed, lowest)

    grade = grade_with(loose_blockers=0)
    if options.house and grade != grade_with(loose_blockers=sys.maxsize):
        return None
    return grade


METHOD = CoverMethod(
    tiers=TIER_OF_GRADE,
    grade_lines=_grade_lines,
    gather_evidence=_gather_evidence,
    prove_from_corner_lines=_prove_from_corner_lines,
)
