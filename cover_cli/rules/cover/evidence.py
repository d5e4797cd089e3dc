"""A shot's lines, corners and sightline, written down as the evidence that a ruling carries."""

from collections.abc import Iterable, Sequence

from cover_cli.geometry.plane.exact import Exact, Obstacle
from cover_cli.geometry.plane.spaces import Space
from cover_cli.model.grid import UNIT
from cover_cli.model.kinds import TOTAL
from cover_cli.model.squares import square_name
from cover_cli.model.tiers import TIER_OF_GRADE, Tier
from cover_cli.rules.cover.ruling import Blocker, Corner, Line, Working
from cover_cli.rules.cover.shot import Shot


def traced(shot: Shot, corner: Exact, point: Exact, tiers: Sequence[Tier] = TIER_OF_GRADE) -> Line:
    string = shot.string(corner, point)
    grade = shot.graded.grade(string)
    stops = shot.graded.stops(string) if grade else []
    blockers = named(shot, ((owner, stop.point) for stop in stops for owner in stop.owners))
    position = shot.board.position
    return Line(position(point), tiers[grade], blockers, position(stops[0].point) if stops else None)


def named(shot: Shot, met: Iterable[tuple[Obstacle, Exact]]) -> tuple[Blocker, ...]:
    """Each obstacle once, at the first place where it is met."""
    first: dict[Obstacle, Exact] = {}
    for obstacle, point in met:
        first.setdefault(obstacle, point)
    return tuple(dict.fromkeys(shot.board.blocker(obstacle, point) for obstacle, point in first.items()))


def corner_names(space: Space) -> list[str]:
    """`NW` for the corner of a one-square space or the far corner of a big one; otherwise as in `D4.ne`."""
    if space.is_point:
        return ["origin"]
    grid, names = space.grid, {}
    for cell in reversed(space.cells):
        for point, name in zip(grid.corners(cell), grid.tiling.corner_names, strict=True):
            names[point] = name.upper() if len(space.cells) == 1 else f"{square_name(cell)}.{name}"
    if not grid.is_hex:
        (left, top), span = space.grid_points[0], round(len(space.cells) ** 0.5) * UNIT
        names |= {
            (left, top): "NW",
            (left + span, top): "NE",
            (left, top + span): "SW",
            (left + span, top + span): "SE",
        }
    return [names[point] for point in space.grid_points]


def working(
    shot: Shot,
    method: str,
    corners: Sequence[Corner],
    ranking: Sequence[int],
    tiers: Sequence[Tier],
    underfoot: Obstacle | None,
) -> Working:
    """Put the corners together with the rule that no sightline past a grade means at least that grade."""
    by_lines = corners[ranking[0]].cover
    sealed = shot.sealed(above=by_lines.grade)
    cover = tiers[max(sealed, by_lines.grade)]
    # The sightline worth drawing is the one that passes the most.
    levels = sorted({*shot.graded.layers, TOTAL}) if sealed < TOTAL else []
    seen = next(filter(None, map(shot.sightline, levels)), None)
    return Working(
        cover,
        tuple(corners),
        tuple(ranking),
        method,
        sightline=seen and (shot.board.position(seen[0]), shot.board.position(seen[1])),
        sealed_by=named(shot, shot.seals(sealed)) if cover != by_lines else (),
        stands_on=underfoot and shot.board.blocker(underfoot, shot.target.stand),
    )
