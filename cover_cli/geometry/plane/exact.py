"""Exact points and lines.

A point `(x, y, w)` is at (x/w, y/w), with w > 0 and no common factor, so equal points compare equal. Where two
lines meet is then a point of the same type, and no ruling ever rounds. A line `(a, b, c)` holds the points
where ax + by + cw = 0. As drawn, with y downwards, that sum is positive on the line's right.
"""

from collections.abc import Iterable
from math import gcd
from typing import NamedTuple, NewType, TypeVar

from cover_cli.model.grid import Point, Segment
from cover_cli.model.obstacles import Obstacle

Exact = NewType("Exact", tuple[int, int, int])
Straight = NewType("Straight", tuple[int, int, int])
Edge = tuple[Exact, Exact]
_Either = TypeVar("_Either", Exact, Straight)


class Wall(NamedTuple):
    """One straight piece of an obstacle's outline. It has length, and includes its ends."""

    a: Exact
    b: Exact
    line: Straight
    owner: Obstacle


def wall(a: Point, b: Point, owner: Obstacle) -> Wall:
    (ax, ay), (bx, by) = a, b
    return Wall(
        Exact((ax, ay, 1)),
        Exact((bx, by, 1)),
        Straight((ay - by, bx - ax, ax * by - ay * bx)),
        owner,
    )


def exact(point: Point) -> Exact:
    return Exact((point[0], point[1], 1))


def whole(point: Exact) -> Point:
    """A point that is known to have no denominator, such as a corner of the grid. Any other is a fault of ours.

    >>> whole((3, 4, 1))
    (3, 4)
    >>> whole((3, 4, 2))
    Traceback (most recent call last):
    ValueError: (3, 4, 2) is no whole point
    """
    x, y, w = point
    if w != 1:
        raise ValueError(f"{point} is no whole point")
    return Point((x, y))


def whole_ends(walls: Iterable[Wall]) -> list[Segment]:
    return [(whole(piece.a), whole(piece.b)) for piece in walls]


def rough(point: Exact) -> tuple[float, float]:
    """For drawing and measuring, never for deciding what is blocked."""
    return point[0] / point[2], point[1] / point[2]


def join(p: Exact, q: Exact) -> Straight:
    """The line from `p` towards `q`; all zeros if they are one point."""
    return Straight(
        (p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2], p[0] * q[1] - p[1] * q[0])
    )


def side(line: Straight, point: Exact) -> int:
    """Positive on the line's right, negative on its left, zero on it.

    >>> [side(join((0, 0, 1), (2, 0, 1)), it) for it in ((1, 1, 1), (1, -1, 9), (7, 0, 1))]
    [2, -2, 0]
    """
    return line[0] * point[0] + line[1] * point[1] + line[2] * point[2]


def reverse(line: Straight) -> Straight:
    return Straight((-line[0], -line[1], -line[2]))


def blend(p: _Either, q: _Either, at_p: int, at_q: int) -> _Either:
    """Where a linear measure falls to zero between `p` and `q`, given its values there, of opposite signs.

    It serves for two lines as well as for two points.

    >>> blend((0, 0, 1), (1, 0, 1), -1, 2)
    (1, 0, 3)
    """
    at_p, at_q = abs(at_p), abs(at_q)
    x, y, w = p[0] * at_q + q[0] * at_p, p[1] * at_q + q[1] * at_p, p[2] * at_q + q[2] * at_p
    factor = gcd(x, y, w)
    return x // factor, y // factor, w // factor  # type: ignore[return-value]


def midpoint(p: Exact, q: Exact) -> Exact:
    return blend(p, q, p[2], q[2])


def ahead(origin: Exact, p: Exact, q: Exact) -> int:
    """Positive if `p` and `q` lie in much the same direction from `origin`: the sign of the dot product.

    >>> [ahead((0, 0, 1), (1, 0, 1), it) for it in ((2, 5, 1), (0, 5, 1), (0, 0, 1), (-1, 0, 2))]
    [2, 0, 0, -1]
    """
    x, y, w = origin
    return (p[0] * w - x * p[2]) * (q[0] * w - x * q[2]) + (p[1] * w - y * p[2]) * (
        q[1] * w - y * q[2]
    )


def lies_on(point: Exact, piece: Wall) -> bool:
    """Ends included, and nothing beyond them.

    >>> [lies_on(it, wall((0, 0), (2, 0), None)) for it in ((0, 0, 1), (1, 0, 3), (3, 0, 1), (1, 1, 1000))]
    [True, True, False, False]
    """
    return side(piece.line, point) == 0 and ahead(point, piece.a, piece.b) <= 0


def trim(a: Exact, b: Exact, line: Straight) -> Edge | None:
    """The part of a segment that is on a line or to its right, if that part has length.

    >>> east = join((0, 0, 1), (1, 0, 1))
    >>> trim((0, -1, 1), (0, 2, 1), east), trim((0, 0, 1), (5, 0, 1), east), trim((0, -1, 1), (0, 0, 1), east)
    (((0, 0, 1), (0, 2, 1)), ((0, 0, 1), (5, 0, 1)), None)
    """
    at_a, at_b = side(line, a), side(line, b)
    if at_a >= 0 and at_b >= 0:
        return a, b
    if at_a <= 0 and at_b <= 0:
        return None
    cut = blend(a, b, at_a, at_b)
    return (a, cut) if at_a > 0 else (cut, b)


def trim_all(edge: Edge, lines: Iterable[Straight]) -> Edge | None:
    """The part of a segment that is on or right of every line, if that part has length."""
    for line in lines:
        part = trim(*edge, line)
        if part is None:
            return None
        edge = part
    return edge


class Along:
    """Orders the points of one segment, exactly, from its start to its end. Use as a sort key."""

    __slots__ = ("denominator", "numerator")

    def __init__(self, line: Straight, point: Exact) -> None:
        self.numerator = line[1] * point[0] - line[0] * point[1]
        self.denominator = point[2]

    def __lt__(self, other: "Along") -> bool:
        return self.numerator * other.denominator < other.numerator * self.denominator


def in_order(line: Straight, points: set[Exact]) -> list[Exact]:
    """Points of a line, in the direction that it runs."""
    return sorted(points, key=lambda point: Along(line, point))


def blocks_from(piece: Wall, point: Exact) -> bool:
    """False for a one-way wall, seen from its open side."""
    way = piece.owner.kind.one_way
    return way is None or side(piece.line, point) * (1 if way == "right" else -1) >= 0
