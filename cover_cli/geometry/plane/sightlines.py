"""Sightlines.

A sightline is a straight line from a point of one space to a point of another that does not even touch a wall.
Where the walls enter a space, it starts from the part of the outline that the occupant reaches past them, so a
sealed room stays sealed. It exists through the narrowest real gap and never through a gap of no width, and it is
found by exhausting all lines, not by trying some.
"""

from collections.abc import Iterator, Sequence
from math import isqrt

from cover_cli.geometry.plane.beams import Beam, passing
from cover_cli.geometry.plane.bodies import encloses
from cover_cli.geometry.plane.exact import (
    Edge,
    Exact,
    Straight,
    Wall,
    ahead,
    blend,
    in_order,
    join,
    midpoint,
    reverse,
    side,
    trim,
)
from cover_cli.geometry.plane.shadows import reached
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.plane.strings import is_blocked, touches


def sightline(
    source: Space, target: Space, walls: Sequence[Wall], screens: Sequence[Wall] = ()
) -> Edge | None:
    """One sightline, or `None` if there is none. It is symmetrical.

    `screens` stop sightlines as walls do, but do not limit what an occupant reaches. Longer walls should come
    first, since they end a hopeless search soonest.

    >>> from cover_cli.geometry.plane.exact import exact, wall
    >>> from cover_cli.geometry.plane.spaces import place
    >>> from cover_cli.model.grid import UNIT, Grid
    >>> grid, x = Grid(3, 1), UNIT * 3 // 2
    >>> a, b = (place(grid, (cell,), [exact(grid.centre(cell))], []) for cell in ((0, 0), (2, 0)))
    >>> [bool(sightline(a, b, [wall((x, 0), (x, end), None)])) for end in (UNIT, UNIT - 1)]  # flush, and a hair short
    [False, True]
    """
    if source.is_point:
        return _from_point(source, target, walls)
    blockers = [*walls, *screens] if screens else walls
    if source.is_whole and target.is_whole and not touches(source.stand, target.stand, blockers):
        return source.stand, target.stand
    overlap = not set(source.cells).isdisjoint(target.cells)
    if overlap and (
        source.stand == target.stand or not (source.cut_by(walls) or target.cut_by(walls))
    ):
        return source.stand, target.stand
    ends = target.windows(walls)
    found = (_between(start, end, blockers) for start in source.windows(walls) for end in ends)
    return next(filter(None, found), None)


def _from_point(source: Space, target: Space, walls: Sequence[Wall]) -> Edge | None:
    """A line may leave a point that is on a wall, on the side where its square is."""
    origin = source.corners[0]
    eye = [source.stand, origin]
    if encloses(target.outline, origin, boundary=True) and not is_blocked(
        [*eye, target.stand], walls
    ):
        return origin, target.stand
    parts = reached(eye, target.windows(walls), walls)
    return next(((origin, sample) for a, b in parts for sample in _free_points(a, b, walls)), None)


def _between(start: Edge, end: Edge, walls: Sequence[Wall]) -> Edge | None:
    """A sightline that leaves `start` and arrives at `end`, each by its left: the outer side of an outline."""
    out_of, into = reverse(join(*start)), reverse(join(*end))
    if side(out_of, end[0]) == 0 and side(out_of, end[1]) == 0:
        return _shared(start, end, walls)
    near, far = trim(*start, into), trim(*end, out_of)
    if not (near and far):
        return None
    (a, b), (c, d) = near, far
    beam = [line for line in (join(a, d), join(b, d), join(b, c), join(a, c)) if any(line)]
    survivor = _survivor(beam, walls, out_of, into)
    if survivor is None:
        return None
    line = _middle(survivor)
    return blend(a, b, side(line, a), side(line, b)), blend(c, d, side(line, c), side(line, d))


def _survivor(beam: Beam, walls: Sequence[Wall], out_of: Straight, into: Straight) -> Beam | None:
    """Some part of the beam that no wall touches between the two lines. Depth first, to stop at the first."""
    parts: list[Edge | None] = []
    pending = [(beam, 0)]
    while pending:
        beam, number = pending.pop()
        if number == len(walls):
            return beam
        if number == len(parts):
            part = trim(walls[number].a, walls[number].b, out_of)
            parts.append(part and trim(*part, into))
        part = parts[number]
        pending += [(rest, number + 1) for rest in (passing(beam, *part) if part else [beam])]
    return None


def _middle(beam: Beam) -> Straight:
    """A line well inside a beam: the sum of its vertices, each scaled to much the same length."""
    lengths = [isqrt(a * a + b * b) + 1 for a, b, _ in beam]
    weights = [16 * max(lengths) // length for length in lengths]
    a, b, c = (
        sum(weight * line[axis] for weight, line in zip(weights, beam, strict=True))
        for axis in range(3)
    )
    return Straight((a, b, c))


def _shared(start: Edge, end: Edge, walls: Sequence[Wall]) -> Edge | None:
    """Two edges on one line: a stretch that they share is open unless walls cover it."""
    common = {p for p in start if ahead(p, *end) <= 0} | {p for p in end if ahead(p, *start) <= 0}
    if len(common) < 2:
        return None
    a, b = common
    return next(((point, point) for point in _free_points(a, b, walls)), None)


def _free_points(a: Exact, b: Exact, walls: Sequence[Wall]) -> Iterator[Exact]:
    """One point from each stretch of a segment that no wall touches."""
    line = join(a, b)
    cuts = {a, b}
    for piece in walls:
        at_a, at_b = side(piece.line, a), side(piece.line, b)
        if at_a * at_b < 0:
            cuts.add(blend(a, b, at_a, at_b))
        elif at_a == at_b == 0:
            cuts.update(point for point in (piece.a, piece.b) if ahead(point, a, b) < 0)
    ordered = in_order(line, cuts)
    for sample in map(midpoint, ordered, ordered[1:]):
        if not touches(sample, sample, walls):
            yield sample
