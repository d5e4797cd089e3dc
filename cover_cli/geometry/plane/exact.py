"""Points, lines and walls in homogeneous coordinates, so that no ruling ever rounds.

A point is three whole numbers `(x, y, w)`, and lies at (x/w, y/w). The place where two lines meet
is seldom a whole position, but it is always such a point. The denominator `w` is positive and the
three numbers have no common factor, so two points are in one place exactly if they are equal.

A line is three whole numbers `(a, b, c)`, and holds the points where ax + by + cw = 0. It has a
direction, and the sign of that sum tells its two sides apart. As on the map, y runs downwards:

              left: ax + by + cw < 0
    ------p--------------q------>           line_through(p, q)
              right: ax + by + cw > 0

A line goes on for ever both ways. An edge, a segment or a wall stops at its ends and includes them.
"""

from collections.abc import Iterable
from math import gcd
from typing import NamedTuple, NewType, TypeVar

from cover_cli.model.obstacles import Obstacle
from cover_cli.model.units import Point, Segment

ExactPoint = NewType("ExactPoint", tuple[int, int, int])
"""The point `(x, y, w)` lies at (x/w, y/w), in grid units."""

ExactLine = NewType("ExactLine", tuple[int, int, int])
"""The directed line `(a, b, c)` holds the points where ax + by + cw = 0."""

Edge = tuple[ExactPoint, ExactPoint]
"""An edge is the segment from its first point to its second."""

_PointOrLine = TypeVar("_PointOrLine", ExactPoint, ExactLine)


class Wall(NamedTuple):
    """One straight piece of any obstacle's outline, from `a` to `b`. Its length is never zero."""

    a: ExactPoint
    b: ExactPoint
    line: ExactLine
    """This is the line through `a` towards `b`, kept because nearly every test needs it."""
    owner: Obstacle
    """This is the obstacle that the wall is a piece of."""


def make_wall(a: Point, b: Point, owner: Obstacle) -> Wall:
    """Return the wall from one whole position to another, which must differ from it."""
    ax, ay = a
    bx, by = b
    # This is `line_through` with both denominators 1, spelt out because a map has many walls.
    line = ExactLine((ay - by, bx - ax, ax * by - ay * bx))
    return Wall(ExactPoint((ax, ay, 1)), ExactPoint((bx, by, 1)), line, owner)


def exact_point(point: Point) -> ExactPoint:
    """Return a whole position as an exact point."""
    return ExactPoint((point[0], point[1], 1))


def whole_point(point: ExactPoint) -> Point:
    """Return the position of a point that is known to be whole, such as a corner of the grid.

    Any other point raises `ValueError`, since that is a fault in the caller and not in the map.

    >>> whole_point((3, 4, 1))
    (3, 4)
    >>> whole_point((3, 4, 2))
    Traceback (most recent call last):
    ValueError: (3, 4, 2) is no whole point
    """
    x, y, w = point
    if w != 1:
        raise ValueError(f"{point} is no whole point")
    return Point((x, y))


def wall_segments(walls: Iterable[Wall]) -> list[Segment]:
    """Return the two ends of each wall, which must be whole positions."""
    return [(whole_point(wall.a), whole_point(wall.b)) for wall in walls]


def approximate_point(point: ExactPoint) -> tuple[float, float]:
    """Return a point as floats, for drawing and measuring but never to decide what is blocked."""
    x, y, w = point
    return x / w, y / w


def line_through(p: ExactPoint, q: ExactPoint) -> ExactLine:
    """Return the line that runs through `p` towards `q`.

    If they are one point, the result is all zeros, and every point counts as lying on it.

    >>> line_through((0, 0, 1), (2, 0, 1)), line_through((2, 0, 1), (2, 0, 1))
    ((0, 2, 0), (0, 0, 0))
    """
    px, py, pw = p
    qx, qy, qw = q
    return ExactLine((py * qw - pw * qy, pw * qx - px * qw, px * qy - py * qx))


def reversed_line(line: ExactLine) -> ExactLine:
    """Return the same line running the other way, which swaps its left and its right."""
    a, b, c = line
    return ExactLine((-a, -b, -c))


def which_side(line: ExactLine, point: ExactPoint) -> int:
    """Return a number that is positive on a line's right, negative on its left, and zero on it.

    >>> east = line_through((0, 0, 1), (2, 0, 1))
    >>> which_side(east, (1, 1, 1)), which_side(east, (1, -1, 9)), which_side(east, (7, 0, 1))
    (2, -2, 0)
    """
    a, b, c = line
    x, y, w = point
    return a * x + b * y + c * w


def zero_between(p: _PointOrLine, q: _PointOrLine, at_p: int, at_q: int) -> _PointOrLine:
    """Return the point between `p` and `q` where a linear function, like `which_side`, is zero.

    `at_p` and `at_q` are the function's values at the two points. They must not have the same
    sign, and at most one may be zero.

    Points and lines play the same part in `which_side`. So given two lines and their values at some
    point, this returns the line between them that goes through that point.

    >>> zero_between((0, 0, 1), (1, 0, 1), -1, 2)  # a third of the way along
    (1, 0, 3)
    """
    # Weighting each end by the size of the other's value makes the two values cancel.
    p_weight = abs(at_q)
    q_weight = abs(at_p)
    x = p[0] * p_weight + q[0] * q_weight
    y = p[1] * p_weight + q[1] * q_weight
    w = p[2] * p_weight + q[2] * q_weight
    factor = gcd(x, y, w)
    return x // factor, y // factor, w // factor  # type: ignore[return-value]


def crossing_point(p: ExactPoint, q: ExactPoint, line: ExactLine) -> ExactPoint:
    """Return the point at which the segment `pq` meets a line.

    The segment must cross the line, or have exactly one end on it.

    >>> crossing_point((0, -1, 1), (1, 1, 1), line_through((0, 0, 1), (2, 0, 1)))
    (1, 0, 2)
    """
    return zero_between(p, q, which_side(line, p), which_side(line, q))


def midpoint(p: ExactPoint, q: ExactPoint) -> ExactPoint:
    """Return the point that is halfway between two others.

    >>> midpoint((0, 0, 1), (1, 3, 2))
    (1, 3, 4)
    """
    # Take a function that is -1 at `p` and 1 at `q`. Like x and y, it is scaled by the denominator.
    return zero_between(p, q, -p[2], q[2])


def dot_product(origin: ExactPoint, p: ExactPoint, q: ExactPoint) -> int:
    """Return a positive multiple of the dot product of the vectors from `origin` to `p` and `q`.

    Only its sign has a meaning. It is positive if the angle at `origin` is acute, negative if that
    is obtuse, and zero if it is a right angle or if either point is `origin` itself.

    >>> [dot_product((0, 0, 1), (1, 0, 1), q) for q in ((2, 5, 1), (0, 5, 1), (-1, 0, 2))]
    [2, 0, -1]
    >>> dot_product((0, 0, 1), (1, 0, 1), (0, 0, 1))
    0
    """
    x, y, w = origin
    px, py, pw = p
    qx, qy, qw = q
    return (px * w - x * pw) * (qx * w - x * qw) + (py * w - y * pw) * (qy * w - y * qw)


def is_between(point: ExactPoint, a: ExactPoint, b: ExactPoint) -> bool:
    """Return whether a point that is in line with `a` and `b` is between them, or is one of them.

    >>> [is_between((x, 0, 1), (0, 0, 1), (2, 0, 1)) for x in (0, 1, 3)]
    [True, True, False]
    """
    return dot_product(point, a, b) <= 0


def is_strictly_between(point: ExactPoint, a: ExactPoint, b: ExactPoint) -> bool:
    """Return whether a point that is in line with `a` and `b` is between them, and is neither.

    >>> [is_strictly_between((x, 0, 1), (0, 0, 1), (2, 0, 1)) for x in (0, 1, 3)]
    [False, True, False]
    """
    return dot_product(point, a, b) < 0


def lies_on(point: ExactPoint, wall: Wall) -> bool:
    """Return whether a point is on a wall. The wall's ends count, and nothing beyond them does.

    >>> wall = make_wall((0, 0), (2, 0), None)
    >>> lies_on((0, 0, 1), wall), lies_on((1, 0, 3), wall)  # at an end, and part of the way along
    (True, True)
    >>> lies_on((3, 0, 1), wall), lies_on((1, 1, 1000), wall)  # past an end, and a hair beside it
    (False, False)
    """
    return which_side(wall.line, point) == 0 and is_between(point, wall.a, wall.b)


def lies_along(edge: Edge, line: ExactLine) -> bool:
    """Return whether both ends of an edge, and so all of it, are on a line."""
    a, b = edge
    return which_side(line, a) == 0 and which_side(line, b) == 0


def blocks_from(wall: Wall, point: ExactPoint) -> bool:
    """Return whether a wall stands in the way of someone who is at a point.

    Every wall does, except a one-way wall that is seen from its open side. A point that is exactly
    in line with such a wall is not on its open side.
    """
    blocking_side = wall.owner.kind.one_way
    if blocking_side is None:
        return True
    if blocking_side == "right":
        return which_side(wall.line, point) >= 0
    return which_side(wall.line, point) <= 0


def clip_segment(a: ExactPoint, b: ExactPoint, line: ExactLine) -> Edge | None:
    """Return the part of the segment `ab` that is on a line or to its right, or None if none is.

    The part runs the same way as the segment. A segment along the line is kept whole. One that
    only touches the line from the left gives None, since what is left of it has no length.

    >>> east = line_through((0, 0, 1), (1, 0, 1))
    >>> clip_segment((0, -1, 1), (0, 2, 1), east)  # across the line
    ((0, 0, 1), (0, 2, 1))
    >>> clip_segment((0, 0, 1), (5, 0, 1), east)  # along it
    ((0, 0, 1), (5, 0, 1))
    >>> print(clip_segment((0, -1, 1), (0, 0, 1), east))  # up to it from the left
    None
    """
    at_a = which_side(line, a)
    at_b = which_side(line, b)
    if at_a >= 0 and at_b >= 0:
        return a, b
    if at_a <= 0 and at_b <= 0:
        return None
    crossing = zero_between(a, b, at_a, at_b)
    if at_a > 0:
        return a, crossing
    return crossing, b


def clip_to_region(edge: Edge, boundary: Iterable[ExactLine]) -> Edge | None:
    """Return the part of an edge that is in a convex region, or None if no length of it is.

    The region is all that is on or to the right of every line of `boundary`.
    """
    a, b = edge
    for line in boundary:
        part = clip_segment(a, b, line)
        if part is None:
            return None
        a, b = part
    return a, b


def crossing_points(p: ExactPoint, q: ExactPoint, walls: Iterable[Wall]) -> set[ExactPoint]:
    """Return the points strictly inside the segment `pq` at which it crosses a wall's line.

    Each wall counts as if it went on for ever. One that is in line with the segment gives no point.
    """
    points = set()
    for wall in walls:
        at_p = which_side(wall.line, p)
        at_q = which_side(wall.line, q)
        if at_p * at_q < 0:
            points.add(zero_between(p, q, at_p, at_q))
    return points


class PositionAlong:
    """A sort key that puts the points of a line in the order in which the line runs through them.

    It is the point's dot product with the line's direction, which for `(a, b, c)` is (b, -a). That
    is a fraction, but a `Fraction` would spend time on reducing it to its lowest terms.
    """

    __slots__ = ("denominator", "numerator")

    def __init__(self, line: ExactLine, point: ExactPoint) -> None:
        a, b, _ = line
        x, y, w = point
        self.numerator = b * x - a * y
        self.denominator = w

    def __lt__(self, other: "PositionAlong") -> bool:
        return self.numerator * other.denominator < other.numerator * self.denominator


def sorted_along(line: ExactLine, points: Iterable[ExactPoint]) -> list[ExactPoint]:
    """Return some points of a line, in the order in which the line runs through them.

    >>> west = line_through((1, 0, 1), (0, 0, 1))
    >>> sorted_along(west, [(1, 0, 2), (2, 0, 3), (0, 0, 1)])
    [(2, 0, 3), (1, 0, 2), (0, 0, 1)]
    """
    return sorted(points, key=lambda point: PositionAlong(line, point))
