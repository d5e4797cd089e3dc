"""Whether one space can see another at all.

A sightline is a straight line from a point of one space to a point of another that does not even
touch a wall. So it may not graze a corner or run along a face, as a string may. Where walls go
inside a space, it starts from the part of the outline that the occupant can see past them, so a
sealed room stays sealed.

A sightline exists through the narrowest real gap, and never through a gap of no width. It is found
by exhausting all lines, not by trying some. For each edge of the one space and each edge of the
other, the lines that cross both make a beam (see `beams`). Each wall in turn takes out the lines
that touch it, and any line that is left at the end is a sightline.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import isqrt

from cover_cli.geometry.plane.beams import Beam, split_beam
from cover_cli.geometry.plane.bodies import encloses
from cover_cli.geometry.plane.exact import (
    Edge,
    ExactLine,
    ExactPoint,
    Wall,
    clip_segment,
    clip_to_region,
    crossing_point,
    crossing_points,
    is_between,
    is_strictly_between,
    lies_along,
    line_through,
    midpoint,
    sorted_along,
)
from cover_cli.geometry.plane.shadows import visible_parts
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.plane.strings import is_blocked, touches

_LEAST_WEIGHT = 16
"""No vertex of a beam is given less weight than this when a line is picked from its middle.

Rounding a weight down then changes it by under a sixteenth. Any positive weights would give a line
inside the beam, so this decides only which sightline is shown.
"""


def sightline(
    source: Space, target: Space, walls: Sequence[Wall], screens: Sequence[Wall] = ()
) -> Edge | None:
    """Return one sightline from `source` to `target`, or None if there is none.

    Whether there is one does not depend on which space is which, except that only the source may
    be a single point. Where the spaces touch or overlap, the sightline may have no length.

    `screens` stop sightlines as walls do, but do not limit what an occupant can see of its own
    space. They are ignored if the source is a point. Longer walls should come first, since they
    end a hopeless search soonest.

    >>> from cover_cli.geometry.plane.exact import exact_point, make_wall
    >>> from cover_cli.geometry.plane.spaces import space_on
    >>> from cover_cli.model.grid import Grid
    >>> from cover_cli.model.units import UNIT
    >>> grid = Grid(3, 1)
    >>> west = space_on(grid, ((0, 0),), [exact_point(grid.centre((0, 0)))], [])
    >>> east = space_on(grid, ((2, 0),), [exact_point(grid.centre((2, 0)))], [])
    >>> x = UNIT * 3 // 2
    >>> bool(sightline(west, east, [make_wall((x, 0), (x, UNIT), None)]))  # flush with both spaces
    False
    >>> bool(sightline(west, east, [make_wall((x, 0), (x, UNIT - 1), None)]))  # a hair short
    True
    """
    if source.is_point:
        return _sightline_from_point(source, target, walls)

    blockers = [*walls, *screens] if screens else walls
    have_all_cells = source.has_all_cells and target.has_all_cells
    if have_all_cells and not touches(source.standpoint, target.standpoint, blockers):
        return source.standpoint, target.standpoint
    if _overlap_freely(source, target, walls):
        return source.standpoint, target.standpoint

    return sightline_between(source.sightline_edges(walls), target.sightline_edges(walls), blockers)


def sightline_between(
    source_edges: Sequence[Edge], target_edges: Sequence[Edge], walls: Sequence[Wall]
) -> Edge | None:
    """Return a sightline from the left of any of some edges to the left of any others, or None."""
    for source_edge in source_edges:
        for target_edge in target_edges:
            if line := _sightline_between_edges(source_edge, target_edge, walls):
                return line
    return None


def _overlap_freely(source: Space, target: Space, walls: Sequence[Wall]) -> bool:
    """Return whether two spaces share a cell, and none of these walls can part their occupants."""
    if set(source.cells).isdisjoint(target.cells):
        return False
    if source.standpoint == target.standpoint:
        return True
    return not (source.cutting_walls_among(walls) or target.cutting_walls_among(walls))


def _sightline_from_point(source: Space, target: Space, walls: Sequence[Wall]) -> Edge | None:
    """Return a sightline from a source that is one point, or None if there is none.

    The point may be on a wall. A line may then leave it on the side where the occupant stands.
    """
    origin = source.corners[0]
    eye = [source.standpoint, origin]
    is_in_target = encloses(target.outline, origin, boundary=True)
    if is_in_target and not is_blocked([*eye, target.standpoint], walls):
        return origin, target.standpoint
    return sightline_from(eye, target.sightline_edges(walls), walls)


def sightline_from(
    eye: Sequence[ExactPoint], edges: Sequence[Edge], walls: Sequence[Wall]
) -> Edge | None:
    """Return a sightline from an eye to any of some edges, or None.

    The eye is a point, after any place from which a string leads to that point.
    """
    for a, b in visible_parts(eye, edges, walls):
        if end := _untouched_point(a, b, walls):
            return eye[-1], end
    return None


def _sightline_between_edges(
    source_edge: Edge, target_edge: Edge, walls: Sequence[Wall]
) -> Edge | None:
    """Return a sightline that joins the left of one edge to the left of another, or None.

    The left of an outline's edge is its outer side. Only the part of each edge that is in front of
    the other can be used. Those parts are `ab` and `cd`:

                 a                d
        source   |  ----------->  ^   target
                 v                |
                 b                c
    """
    a, b = source_edge
    c, d = target_edge
    # Each of these lines runs against its edge, and so has the ground between the two on its right.
    source_front = line_through(b, a)
    target_front = line_through(d, c)
    if lies_along(target_edge, source_front):
        return _sightline_where_edges_meet(source_edge, target_edge, walls)

    source_part = clip_segment(a, b, target_front)
    target_part = clip_segment(c, d, source_front)
    if source_part is None or target_part is None:
        return None
    a, b = source_part
    c, d = target_part

    extremes = (line_through(a, d), line_through(b, d), line_through(b, c), line_through(a, c))
    # Where the edges share an end, one of the four is all zeros, and the beam is a triangle.
    whole_beam = [line for line in extremes if any(line)]
    beam = _unobstructed_part(whole_beam, walls, (source_front, target_front))
    if beam is None:
        return None
    line = _middle_line(beam)
    return crossing_point(a, b, line), crossing_point(c, d, line)


def _unobstructed_part(
    whole_beam: Beam, walls: Sequence[Wall], fronts: Sequence[ExactLine]
) -> Beam | None:
    """Return some part of a beam that no wall touches, or None if there is no such part.

    Only what is on or to the right of all the `fronts` counts, since a wall behind either space
    stops nothing. The search is depth first, so that it ends at the first part to pass every wall.
    """
    # Each wall is clipped when a beam first gets to it, since most searches end after a few walls.
    clipped_walls: list[Edge | None] = []
    pending = [(whole_beam, 0)]
    while pending:
        beam, walls_passed = pending.pop()
        if walls_passed == len(walls):
            return beam
        if walls_passed == len(clipped_walls):
            wall = walls[walls_passed]
            clipped_walls.append(clip_to_region((wall.a, wall.b), fronts))

        clipped_wall = clipped_walls[walls_passed]
        if clipped_wall is None:
            pending.append((beam, walls_passed + 1))
            continue
        p, q = clipped_wall
        for part in split_beam(beam, p, q):
            pending.append((part, walls_passed + 1))
    return None


def _middle_line(beam: Beam) -> ExactLine:
    """Return a line well inside a beam: the sum of its vertices, each scaled to much the same size.

    Without the scaling, the vertex with the largest numbers would outweigh the rest.
    """
    sizes = [isqrt(a * a + b * b) + 1 for a, b, _ in beam]
    common_size = _LEAST_WEIGHT * max(sizes)
    sum_a = sum_b = sum_c = 0
    for (a, b, c), size in zip(beam, sizes, strict=True):
        weight = common_size // size
        sum_a += weight * a
        sum_b += weight * b
        sum_c += weight * c
    return ExactLine((sum_a, sum_b, sum_c))


def _sightline_where_edges_meet(one: Edge, other: Edge, walls: Sequence[Wall]) -> Edge | None:
    """Return a sightline of no length between two edges that lie on one line, or None.

    There is one if they share a stretch that walls do not cover. Sharing one point is not enough.
    """
    a, b = one
    c, d = other
    ends_on_other = {end for end in one if is_between(end, c, d)}
    ends_on_one = {end for end in other if is_between(end, a, b)}
    shared_ends = ends_on_other | ends_on_one
    if len(shared_ends) < 2:
        return None
    start, end = shared_ends
    point = _untouched_point(start, end, walls)
    if point is None:
        return None
    return point, point


def _untouched_point(a: ExactPoint, b: ExactPoint, walls: Sequence[Wall]) -> ExactPoint | None:
    """Return a point of the segment `ab` that no wall touches, or None if walls cover all of it."""
    line = line_through(a, b)
    cuts = crossing_points(a, b, walls) | {a, b}
    for wall in walls:
        if lies_along((wall.a, wall.b), line):
            cuts.update(end for end in (wall.a, wall.b) if is_strictly_between(end, a, b))

    # From one cut to the next, walls cover either all of the segment or none of it.
    for start, end in pairwise(sorted_along(line, cuts)):
        sample = midpoint(start, end)
        if not touches(sample, sample, walls):
            return sample
    return None
