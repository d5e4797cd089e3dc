"""When walls, taken together, block a string.

A string is a path of straight legs. It is clear if it can be nudged, by as little as you like, so
that it touches no wall. Otherwise it is blocked. So it may graze a corner, run along a face or bend
round a free end. It cannot cross a wall, follow the seam between two blocks, or slip through a
joint or between two corners that meet.

       |             |     |           |             |             |
    ---+--->      ---+=====+--->    ---|--->      ---+--->      ---+=====+--->
                                       |             |                   |
    clear:        clear:            blocked:      blocked:      blocked:
    a free end    along a face      a crossing    a joint       both sides of one face

    ---> the string     | a wall     = a wall along the string     + the end of a wall

A proper crossing, in which each passes through the middle of the other, always blocks. The rest is
settled by walking the string. At each bend, and at each wall's end that lies on the string, every
wall that leaves the point shuts the left or the right side, where the string might have been nudged
to. A side stays shut for as long as some wall runs along the string, since the string cannot change
sides through that wall. Where both sides are shut, the string is pinched, and so blocked.

A string's own two ends are free: it may start or finish on a wall.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cover_cli.geometry.plane.exact import (
    ExactLine,
    ExactPoint,
    Wall,
    crossing_point,
    dot_product,
    is_between,
    is_strictly_between,
    lies_on,
    line_through,
    sorted_along,
    which_side,
)
from cover_cli.model.obstacles import Obstacle

_Leg = tuple[ExactPoint, ExactPoint, list[Wall]]
"""A leg is its start, its end, and the walls that it touches without crossing them."""


class Blockage(NamedTuple):
    """A point at which a string is blocked, and the obstacles that block it there."""

    point: ExactPoint
    owners: tuple[Obstacle, ...]


def contacts(p: ExactPoint, q: ExactPoint, walls: Iterable[Wall]) -> tuple[list[Wall], list[Wall]]:
    """Return the walls that the segment `pq` crosses properly, and those that it only touches.

    It only touches a wall if an end of either lies on the other, as happens when it runs along
    one. A segment of no length crosses nothing, and touches the walls that it lies on.

    >>> from cover_cli.geometry.plane.exact import make_wall
    >>> p, q = (0, 0, 1), (2, 0, 1)
    >>> across, up_to = make_wall((1, -1), (1, 1), None), make_wall((1, 0), (1, 1), None)
    >>> end_to_end, beyond = make_wall((2, 0), (3, 0), None), make_wall((3, 0), (4, 0), None)
    >>> contacts(p, q, [across, up_to, end_to_end, beyond]) == ([across], [up_to, end_to_end])
    True
    """
    if p == q:
        return [], [wall for wall in walls if lies_on(p, wall)]
    crossed = []
    touched = []
    px, py, pw = p
    qx, qy, qw = q
    line_a, line_b, line_c = line_through(p, q)
    # This is the innermost loop of every ruling, so `which_side` is spelt out in it four times.
    for wall in walls:
        a, b, wall_line, _ = wall
        at_a = line_a * a[0] + line_b * a[1] + line_c * a[2]
        at_b = line_a * b[0] + line_b * b[1] + line_c * b[2]
        wall_sides = at_a * at_b
        if wall_sides > 0:
            continue  # The wall is wholly to one side of the segment's line.
        wall_a, wall_b, wall_c = wall_line
        at_p = wall_a * px + wall_b * py + wall_c * pw
        at_q = wall_a * qx + wall_b * qy + wall_c * qw
        segment_sides = at_p * at_q
        if segment_sides > 0:
            continue  # The segment is wholly to one side of the wall's line.
        if wall_sides < 0 and segment_sides < 0:
            crossed.append(wall)
        elif at_a != 0 or at_b != 0 or _overlap_in_line(p, q, a, b):
            touched.append(wall)
    return crossed, touched


def _overlap_in_line(p: ExactPoint, q: ExactPoint, a: ExactPoint, b: ExactPoint) -> bool:
    """Return whether the segments `pq` and `ab`, which lie on one line, have a point in common."""
    return is_between(a, p, q) or is_between(b, p, q) or is_between(p, a, b)


def touches(p: ExactPoint, q: ExactPoint, walls: Iterable[Wall]) -> bool:
    """Return whether the segment `pq` has any point in common with a wall.

    Grazing a wall's end counts, and so does running along one. The segment may have no length.

    >>> from cover_cli.geometry.plane.exact import make_wall
    >>> post = [make_wall((2, 0), (2, 1), None)]
    >>> touches((0, 0, 1), (2, 0, 1), post), touches((2, 1, 1), (2, 1, 1), post)
    (True, True)
    >>> touches((0, 0, 1), (1, 0, 1), post)
    False
    """
    return any(contacts(p, q, walls))


def is_blocked(path: Sequence[ExactPoint], walls: Sequence[Wall]) -> bool:
    """Return whether these walls, taken together, block the string through some points.

    >>> from cover_cli.geometry.plane.exact import make_wall
    >>> east = [(0, 0, 1), (4, 0, 1)]
    >>> up, down = make_wall((2, 0), (2, -1), None), make_wall((2, 0), (2, 1), None)
    >>> is_blocked(east, [up]), is_blocked(east, [up, down])  # past a free end, and at a joint
    (False, True)
    >>> is_blocked(east, [make_wall((1, 0), (3, 0), None)])  # along a face
    False

    A string of no length is clear, even at a joint:

    >>> is_blocked([(2, 0, 1), (2, 0, 1)], [up, down])
    False
    """
    legs = []
    is_touched = False
    for p, q in pairwise(path):
        if p == q:
            continue
        crossed, touched = contacts(p, q, walls)
        if crossed:
            return True
        if touched:
            is_touched = True
        legs.append((p, q, touched))
    return is_touched and next(_pinches(legs), None) is not None


def blockages(path: Sequence[ExactPoint], walls: Sequence[Wall]) -> list[Blockage]:
    """Return every place at which the string through some points is blocked, from its start.

    The list is empty exactly when `is_blocked` is false.

    >>> from cover_cli.geometry.plane.exact import make_wall
    >>> walls = [make_wall((3, -1), (3, 1), "door"), make_wall((1, 0), (1, 1), "post")]
    >>> blockages([(0, 0, 1), (4, 0, 1)], walls)
    [Blockage(point=(3, 0, 1), owners=('door',))]
    """
    legs = []
    crossed_by_leg = []
    for p, q in pairwise(path):
        if p != q:
            crossed, touched = contacts(p, q, walls)
            legs.append((p, q, touched))
            crossed_by_leg.append(crossed)

    owners_by_leg: list[dict[ExactPoint, tuple[Obstacle, ...]]] = [{} for _ in legs]
    for leg_number, pinch in _pinches(legs):
        owners_by_leg[leg_number][pinch.point] = pinch.owners

    in_order = []
    for (p, q, _), crossed, owners_at in zip(legs, crossed_by_leg, owners_by_leg, strict=True):
        for wall in crossed:
            point = crossing_point(p, q, wall.line)
            owners_at[point] = (*owners_at.get(point, ()), wall.owner)
        for point in sorted_along(line_through(p, q), owners_at):
            in_order.append(Blockage(point, owners_at[point]))
    return in_order


def _pinches(legs: Sequence[_Leg]) -> Iterator[tuple[int, Blockage]]:
    """Walk a string, and yield each place where both its sides are shut, with its leg's number."""
    shut_left: list[Obstacle] = []
    shut_right: list[Obstacle] = []
    for leg_number, (start, end, touched) in enumerate(legs):
        if not touched:
            continue
        line = line_through(start, end)
        # Each visit is a point of the string, and a later point that the string goes on towards.
        visits = [(point, end) for point in _wall_ends_within(start, end, line, touched)]
        if leg_number + 1 < len(legs):
            _, next_end, _ = legs[leg_number + 1]
            visits.append((end, next_end))

        for point, after in visits:
            left, right, wall_runs_on = _walls_leaving(start, point, after, line, touched)
            if dot_product(point, start, after) > 0 and which_side(line, after) == 0:
                # A U-turn shuts nothing, but what was on the left is then on the right. Unless it
                # is at a wall's free end, the string goes back along the face that it came by.
                shut_left, shut_right = shut_right, shut_left
                sides_stay_shut = wall_runs_on and bool(left or right)
            else:
                shut_left += left
                shut_right += right
                sides_stay_shut = wall_runs_on

            if shut_left and shut_right:
                yield leg_number, Blockage(point, (*shut_left, *shut_right))
                sides_stay_shut = False
            if not sides_stay_shut:
                shut_left = []
                shut_right = []


def _wall_ends_within(
    p: ExactPoint, q: ExactPoint, line: ExactLine, walls: list[Wall]
) -> list[ExactPoint]:
    """Return the walls' ends that lie strictly inside the segment `pq` of a line, from `p`."""
    ends = set()
    for wall in walls:
        for end in (wall.a, wall.b):
            if which_side(line, end) == 0 and is_strictly_between(end, p, q):
                ends.add(end)
    return sorted_along(line, ends)


def _walls_leaving(
    before: ExactPoint, point: ExactPoint, after: ExactPoint, incoming: ExactLine, walls: list[Wall]
) -> tuple[list[Obstacle], list[Obstacle], bool]:
    """Sort the walls through one point of a string by the way in which they leave that point.

    The string comes from `before` along the line `incoming`, and goes on to `after`. Return the
    owners of the walls that leave on its left, those of the walls that leave on its right, and
    whether a wall runs on along it. A wall that has the point in its middle leaves it twice. One
    that runs back along the string is on neither side.

    At a bend, the inner side is the narrow wedge that is on that side of both legs, and the outer
    side is all the rest. Here the string turns right:

                    left
        before -----------point
                          /       left
                 right   /
                      after
    """
    outgoing = line_through(point, after)
    turns_right = which_side(incoming, after) > 0
    left = []
    right = []
    wall_runs_on = False
    for wall in walls:
        if not lies_on(point, wall):
            continue
        for end in (wall.a, wall.b):
            if end == point:
                continue
            side_of_outgoing = which_side(outgoing, end)
            if side_of_outgoing == 0 and dot_product(point, after, end) > 0:
                wall_runs_on = True
                continue
            side_of_incoming = which_side(incoming, end)
            if side_of_incoming == 0 and dot_product(point, before, end) > 0:
                continue  # The wall runs back the way that the string came.

            if turns_right:
                is_on_right = side_of_incoming > 0 and side_of_outgoing > 0
            else:
                is_on_right = side_of_incoming > 0 or side_of_outgoing > 0
            if is_on_right:
                right.append(wall.owner)
            else:
                left.append(wall.owner)
    return left, right, wall_runs_on
