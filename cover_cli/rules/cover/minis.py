"""Cover in D&D Miniatures: none, cover or total, on square grids.

Ranged attacks, and all melee attacks by a creature with Melee Reach: the target has no cover only if, from one of
the attacker's corners, every line to every point of its whole space is clear.

Other melee attacks: it has cover if a barrier crosses any line between the attacker's square and its own. The
attacker picks among the nearest pairs of squares, and loose obstacles do not count.

Every creature is an obstacle whatever its size.
"""

from collections.abc import Iterator, Sequence
from math import dist

from cover_cli.geometry.plane.exact import rough
from cover_cli.geometry.plane.lines import Lines
from cover_cli.model.scales import CLEAR, HALF, Grade
from cover_cli.model.squares import reading_order, square_name
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.cover.method import CoverMethod, Evidence, corner_names, named, written
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.options import Attack, RuleOptions
from cover_cli.rules.ruling import Corner, Wedge

_TIERS = (Tier.NONE, Tier.COVER, Tier.COVER, Tier.TOTAL)


def _is_plain_melee(shot: Shot) -> bool:
    return (
        shot.options.attack == Attack.MELEE
        and shot.attacker is not None
        and shot.attacker.reach <= 5
    )


def _narrowed(shot: Shot) -> Shot:
    return shot.leaving_out(lambda kind: kind.body == "loose") if _is_plain_melee(shot) else shot


def _clear_corners(lines: Lines) -> Iterator[bool]:
    return map(lines.all_clear, range(len(lines.source.corners)))


def _chosen(shot: Shot, lines: Lines) -> tuple[Lines, bool]:
    """The lines that the attack is judged by, and whether they leave the way clear."""
    if not _is_plain_melee(shot):
        return lines, any(_clear_corners(lines))
    steps = {
        (a, b): shot.board.grid.steps(a, b)[0]
        for a in lines.source.cells
        for b in lines.target.cells
    }
    least = max(1, min(steps.values()))
    nearest = [lines.between(*squares) for squares, count in steps.items() if count <= least]
    clear = next((it for it in nearest if all(_clear_corners(it))), None)
    return clear or nearest[0], clear is not None


def _grade(shot: Shot, lines: Lines) -> Grade:
    return (
        CLEAR
        if _chosen(shot, lines)[1] and not shot.cover_underfoot(lines, lines.target.cells)
        else HALF
    )


def _shown(shot: Shot, offered: Lines) -> Evidence:
    lines, underfoot = (
        _chosen(shot, offered)[0],
        shot.cover_underfoot(offered, offered.target.cells),
    )
    corners = [
        _corner(shot.board, lines, corner, name, bool(underfoot))
        for corner, name in enumerate(corner_names(lines.source))
    ]
    # In plain melee any blocked corner decides; otherwise any clear one.
    method, sign = ("square-to-square", -1) if _is_plain_melee(shot) else ("whole-space", 1)

    def preference(number: int) -> tuple[int, int, float]:
        distance = dist(rough(lines.source.corners[number]), rough(lines.target.stand))
        return sign * corners[number].cover.grade, sign * corners[number].blocked, distance

    return Evidence(
        method,
        lines,
        corners,
        sorted(range(len(corners)), key=preference),
        underfoot,
        range(len(lines.target.corners)),
    )


def _corner(board: Board, lines: Lines, corner: int, name: str, is_on_cover: bool) -> Corner:
    target = lines.target
    traces = [
        lines.trace(corner, target.grid_points.index(point))
        for point in sorted(target.hull, key=reading_order)
    ]
    if not any(
        trace.grade for trace in traces
    ):  # the corner lines may miss it, so show one line that does not
        traces += filter(None, [lines.any_blocked(corner)])
    wedges = (
        Wedge(board.position(a), board.position(b), named(board, met))
        for a, b, met in lines.shades(corner)
    )
    return Corner(
        board.position(lines.source.corners[corner]),
        name,
        Tier.NONE if lines.all_clear(corner) and not is_on_cover else Tier.COVER,
        square_name(target.cells[0]),
        tuple(written(board, trace, _TIERS) for trace in traces),
        tuple(wedges),
    )


def _from_corner_lines(
    corners: Sequence[Sequence[Grade]], sealed: Grade, options: RuleOptions
) -> Grade | None:
    """Blocked corner lines prove cover, but clear ones do not prove the whole space clear."""
    return HALF if options.attack != Attack.MELEE and (sealed or all(map(any, corners))) else None


METHOD = CoverMethod(_TIERS, _grade, _shown, _from_corner_lines, _narrowed)
