"""Loose obstacles, such as creatures and furniture, which each block on their own.

A body blocks a line that passes through its inside. Its outline is not inside, so a line may graze
its corner, run along its side, or slip between two bodies that touch.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cover_cli.geometry.plane.exact import (
    ExactPoint,
    Wall,
    crossing_points,
    lies_on,
    line_through,
    midpoint,
    sorted_along,
    which_side,
)
from cover_cli.geometry.plane.strings import contacts
from cover_cli.model.obstacles import Obstacle


class Body(NamedTuple):
    """An obstacle, and the walls that go round it."""

    owner: Obstacle
    outline: tuple[Wall, ...]


def encloses(outline: Sequence[Wall], point: ExactPoint, *, boundary: bool = False) -> bool:
    """Return whether a point is inside a closed outline. For a point on it, return `boundary`.

    The point is inside if a ray from it, going east, crosses the outline an odd number of times.

    >>> from cover_cli.geometry.plane.exact import make_wall
    >>> corners = [(1, 0), (2, 1), (1, 2), (0, 1), (1, 0)]
    >>> diamond = [make_wall(a, b, None) for a, b in pairwise(corners)]
    >>> encloses(diamond, (1, 1, 1))
    True
    >>> encloses(diamond, (-1, 1, 1)), encloses(diamond, (0, 0, 1))  # outside, level with a corner
    (False, False)
    >>> encloses(diamond, (2, 1, 1)), encloses(diamond, (1, 1, 2))  # on a corner, and on a side
    (False, False)
    >>> encloses(diamond, (1, 1, 2), boundary=True)
    True
    """
    is_inside = False
    _, y, w = point
    for wall in outline:
        if lies_on(point, wall):
            return boundary
        # An end that is level with the ray counts as above it. So a corner on the ray is crossed
        # once if the outline passes through the ray there, and twice or not at all if it turns.
        _, ay, aw = wall.a
        _, by, bw = wall.b
        starts_below = ay * w > y * aw
        ends_below = by * w > y * bw
        if starts_below == ends_below:
            continue
        # A wall to the east has the point on its right if it runs down, and on its left if up.
        is_on_right = which_side(wall.line, point) > 0
        if is_on_right == ends_below:
            is_inside = not is_inside
    return is_inside


def entry_point(p: ExactPoint, q: ExactPoint, outline: Sequence[Wall]) -> ExactPoint | None:
    """Return where the segment `pq` first goes inside an outline, or None if it never does.

    A segment that starts inside goes in at `p`, even if it has no length.

    >>> from cover_cli.geometry.plane.exact import make_wall
    >>> box = [make_wall(a, b, None) for a, b in pairwise([(1, 0), (2, 0), (2, 1), (1, 1), (1, 0)])]
    >>> print(entry_point((0, 0, 1), (3, 0, 1), box))  # along a side
    None
    >>> print(entry_point((0, 0, 1), (2, 2, 1), box))  # grazing a corner
    None
    >>> entry_point((0, -1, 1), (3, 2, 1), box)  # in at one corner and out at another
    (1, 0, 1)
    >>> entry_point((3, 1, 2), (3, 1, 2), box)
    (3, 1, 2)
    """
    if p == q:
        return p if encloses(outline, p) else None

    # Most lines miss: one can only go inside if the outline has corners on both its sides.
    line = line_through(p, q)
    corner_sides = [which_side(line, wall.a) for wall in outline]
    if not corner_sides or min(corner_sides) >= 0 or max(corner_sides) <= 0:
        return None

    # From one meeting with the outline to the next, the segment is all inside or not inside at all.
    crossed, touched = contacts(p, q, outline)
    cuts = crossing_points(p, q, crossed + touched) | {p, q}
    for start, end in pairwise(sorted_along(line, cuts)):
        if encloses(outline, midpoint(start, end)):
            return start
    return None


def goes_inside(wall: Wall, outline: Sequence[Wall]) -> bool:
    """Return whether any part of a wall is inside an outline, and not merely on it.

    >>> from cover_cli.geometry.plane.exact import make_wall
    >>> box = [make_wall(a, b, None) for a, b in pairwise([(0, 0), (2, 0), (2, 2), (0, 2), (0, 0)])]
    >>> goes_inside(make_wall((0, 0), (2, 0), None), box)  # along a side
    False
    >>> goes_inside(make_wall((1, -1), (1, 0), None), box)  # ending on a side
    False
    >>> goes_inside(make_wall((1, -1), (1, 1), None), box)
    True
    """
    return entry_point(wall.a, wall.b, outline) is not None
