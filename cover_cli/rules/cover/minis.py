"""Cover in D&D Miniatures, on square grids. A target has no cover, cover, or total cover.

Against a ranged attack, and any melee attack by a creature with Melee Reach, the target has no
cover only if, from one of the attacker's corners, every line to every point of its whole space is
clear. Every creature is an obstacle, whatever its size.

Any other melee attack is called plain melee here. Against it, the target has cover if a barrier
crosses any line between the attacker's square and its own. The attacker picks among the nearest
pairs of squares, and loose obstacles do not count.

A target also has cover if it stands on terrain that counts as an obstacle. Total cover is left to
`decision`. A corner is given here by its index among the corners of its space.
"""

from itertools import product
from math import dist
from typing import NamedTuple

from cover_cli.geometry.plane.exact import approximate_point
from cover_cli.geometry.plane.lines import CornerLines, TracedLine
from cover_cli.model.grid import Grid
from cover_cli.model.scales import CLEAR, HALF, Grade
from cover_cli.model.squares import reading_order, square_name
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.cover.evidence import Evidence, blockers_of_hits, corner_names, line_from_trace
from cover_cli.rules.cover.method import CornerGrades, CoverMethod
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.options import Attack, RuleOptions
from cover_cli.rules.ruling import Corner, Wedge

# Half and three-quarters grade are both just cover. Below, `HALF` stands for either.
_TIER_OF_GRADE = (Tier.NONE, Tier.COVER, Tier.COVER, Tier.TOTAL)
# A creature with any more reach than this has Melee Reach.
_ORDINARY_REACH_FT = 5


class _JudgedLines(NamedTuple):
    """The lines that an attack is judged by, and whether they leave its way clear."""

    lines: CornerLines
    is_clear: bool


def _is_plain_melee(shot: Shot) -> bool:
    """Return whether a shot is a melee attack by a creature without Melee Reach."""
    reach_ft = None if shot.attacker is None else shot.options.reach_of(shot.attacker)
    return reach_ft is not None and reach_ft <= _ORDINARY_REACH_FT


def _drop_ignored_obstacles(shot: Shot) -> Shot:
    """Return a shot without its loose obstacles if it is plain melee, and otherwise as it is."""
    if _is_plain_melee(shot):
        return shot.leaving_out(lambda kind: kind.body == "loose")
    return shot


def _grade_lines(shot: Shot, lines: CornerLines) -> Grade:
    """Return `HALF` if the target has cover, and `CLEAR` if it has none."""
    if not _judge_lines(shot, lines).is_clear:
        return HALF
    underfoot = shot.cover_underfoot(lines, lines.target.cells)
    return CLEAR if underfoot is None else HALF


def _judge_lines(shot: Shot, lines: CornerLines) -> _JudgedLines:
    """Judge the lines between two whole spaces.

    In plain melee only one pair of squares is kept: the first of the nearest pairs that is clear,
    or the first of them if none is.
    """
    if not _is_plain_melee(shot):
        is_clear = any(lines.all_clear(corner) for corner in _source_corners(lines))
        return _JudgedLines(lines, is_clear)

    nearest_pairs = _lines_between_nearest_squares(shot.board.grid, lines)
    for pair in nearest_pairs:
        if all(pair.all_clear(corner) for corner in _source_corners(pair)):
            return _JudgedLines(pair, is_clear=True)
    return _JudgedLines(nearest_pairs[0], is_clear=False)


def _source_corners(lines: CornerLines) -> range:
    return range(len(lines.source.corners))


def _lines_between_nearest_squares(grid: Grid, lines: CornerLines) -> list[CornerLines]:
    """Return the lines between each nearest pair of a source's square and a target's square."""
    steps_apart = {}
    for source_cell, target_cell in product(lines.source.cells, lines.target.cells):
        steps, _ = grid.steps(source_cell, target_cell)
        steps_apart[source_cell, target_cell] = steps
    # Where the two spaces overlap, adjacent squares are as good as a shared one.
    most_steps = max(1, min(steps_apart.values()))
    return [
        lines.between(source_cell, target_cell)
        for (source_cell, target_cell), steps in steps_apart.items()
        if steps <= most_steps
    ]


def _gather_evidence(shot: Shot, all_lines: CornerLines) -> Evidence:
    """Return each corner's lines and wedges, with the corners ranked."""
    lines = _judge_lines(shot, all_lines).lines
    underfoot = shot.cover_underfoot(all_lines, all_lines.target.cells)
    is_plain_melee = _is_plain_melee(shot)
    corners = [
        _trace_corner(shot.board, lines, corner, name, stands_on_cover=underfoot is not None)
        for corner, name in enumerate(corner_names(lines.source))
    ]

    def deciding_first(index: int) -> tuple[int, int, float]:
        corner = corners[index]
        corner_point = approximate_point(lines.source.corners[index])
        distance = dist(corner_point, approximate_point(lines.target.standpoint))
        # In plain melee any blocked corner decides, and otherwise any clear one does.
        if is_plain_melee:
            return -corner.cover.grade, -corner.blocked, distance
        return corner.cover.grade, corner.blocked, distance

    return Evidence(
        method="square-to-square" if is_plain_melee else "whole-space",
        lines=lines,
        corners=corners,
        ranking=sorted(range(len(corners)), key=deciding_first),
        underfoot=underfoot,
        target_corners=range(len(lines.target.corners)),
    )


def _trace_corner(
    board: Board, lines: CornerLines, corner: int, name: str, *, stands_on_cover: bool
) -> Corner:
    """Return one corner as a ruling gives it, with some lines and with wedges for all the rest."""
    traces = _traces_to_show(lines, corner)
    wedges = [
        Wedge(board.position(a), board.position(b), blockers_of_hits(board, hits))
        for a, b, hits in lines.shaded_stretches(corner)
    ]
    has_cover = stands_on_cover or not lines.all_clear(corner)
    return Corner(
        point=board.position(lines.source.corners[corner]),
        name=name,
        cover=Tier.COVER if has_cover else Tier.NONE,
        square=square_name(lines.target.cells[0]),
        lines=tuple(line_from_trace(board, trace, _TIER_OF_GRADE) for trace in traces),
        wedges=tuple(wedges),
    )


def _traces_to_show(lines: CornerLines, corner: int) -> list[TracedLine]:
    """Return the lines from a corner to the outer corners of the target.

    A small obstacle may stand between those lines and block none of them. Then one more line is
    added, which it does block.
    """
    target = lines.target
    outer_corners = sorted(target.hull, key=reading_order)
    traces = [lines.trace(corner, target.grid_points.index(point)) for point in outer_corners]
    if all(trace.grade == CLEAR for trace in traces):
        blocked_trace = lines.find_blocked_line(corner)
        if blocked_trace is not None:
            traces.append(blocked_trace)
    return traces


def _prove_from_corner_lines(
    corners: CornerGrades, sealed: Grade, options: RuleOptions
) -> Grade | None:
    """Return `HALF` if the grades of lines prove that there is cover, and otherwise None.

    `sealed` is the highest grade whose barriers leave no sightline.

    Clear lines between corners never prove that the whole space is clear. Nothing is proved of a
    melee attack either, since it may be plain melee, in which loose obstacles do not count.
    """
    if options.attack == Attack.MELEE or (options.action and options.action.reach is not None):
        return None
    if sealed != CLEAR:
        return HALF
    for line_grades in corners:
        if max(line_grades) == CLEAR:
            return None
    return HALF


METHOD = CoverMethod(
    tiers=_TIER_OF_GRADE,
    grade_lines=_grade_lines,
    gather_evidence=_gather_evidence,
    prove_from_corner_lines=_prove_from_corner_lines,
    drop_ignored_obstacles=_drop_ignored_obstacles,
)
