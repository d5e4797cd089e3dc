"""What a rule set's way of reading lines must provide, and the means to write those lines down as evidence."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cover_cli.geometry.plane.exact import Exact
from cover_cli.geometry.plane.lines import Lines, Met, Trace
from cover_cli.geometry.plane.spaces import Space
from cover_cli.model.grid import box_corners
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import Grade
from cover_cli.model.squares import square_name
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.ruling import Blocker, Corner, Line


class Evidence(NamedTuple):
    method: str
    lines: Lines
    corners: Sequence[Corner]
    ranking: Sequence[int]
    """Places in `corners`, from the one that decides."""
    underfoot: Obstacle | None
    ends: Sequence[int]
    """The target's corners that the deciding lines go to."""


class CoverMethod(NamedTuple):
    tiers: Sequence[Tier]
    """For each grade."""
    grade: Callable[[Shot, Lines], Grade]
    """What the lines give."""
    shown: Callable[[Shot, Lines], Evidence]
    """The same lines, written down."""
    from_corner_lines: Callable[[Sequence[Sequence[Grade]], Grade, RuleOptions], Grade | None]
    """For a one-square target, from the grades of each corner's lines and the grade that leaves no sightline: the
    grade of its cover, if those prove it."""
    narrowed: Callable[[Shot], Shot] = lambda shot: shot
    """The shot without any obstacles that this method ignores."""


def written(board: Board, trace: Trace, tiers: Sequence[Tier]) -> Line:
    stop = board.position(trace.met[0][1]) if trace.met else None
    return Line(board.position(trace.end), tiers[trace.grade], named(board, trace.met), stop)


def named(board: Board, met: Iterable[Met]) -> tuple[Blocker, ...]:
    """Each obstacle once, at the first place where it is met."""
    first: dict[Obstacle, Exact] = {}
    for obstacle, point in met:
        first.setdefault(obstacle, point)
    return tuple(dict.fromkeys(board.blocker(obstacle, point) for obstacle, point in first.items()))


def corner_names(space: Space) -> list[str]:
    """`NW` for the corner of a one-square space or the far corner of a big one; otherwise as in `D4.ne`."""
    if space.is_point:
        return ["origin"]
    grid, names = space.grid, {}
    for cell in reversed(space.cells):
        for point, name in zip(grid.corners(cell), grid.tiling.corner_names, strict=True):
            names[point] = name.upper() if len(space.cells) == 1 else f"{square_name(cell)}.{name}"
    if not grid.is_hex:
        far_corners = box_corners(*space.grid_points[0], *space.grid_points[-1])
        names.update(zip(far_corners, map(str.upper, grid.tiling.corner_names), strict=True))
    return [names[point] for point in space.grid_points]
