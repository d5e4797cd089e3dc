"""Exact geometry in the plane, written for plainness rather than speed.

A point is a pair of whole numbers or fractions, and a segment is a pair of points. A ring is a
polygon's corners in order. An outline is a list of the segments that enclose something, in any
order.
"""

from fractions import Fraction
from itertools import pairwise

SQUARE = 6000 * 10**60
"""The width of a square. The 6000 makes halves, thirds and thousandths of it whole numbers."""

NUDGE = 10**20
"""The distance that stands for "as little as you like" in the rules.

It is some 10**-44 of a square, so it is far less than any real gap in a scene. It is also far more
than 1, so a nudged point can be rounded to whole numbers and stay on the same side of everything.
"""


def turn(a, b, c):
    """Return 1 if `c` is on one side of the line from `a` to `b`, -1 on the other, and 0 on it.

    The positive side is the one to which the y axis lies from the x axis.

    >>> turn((0, 0), (1, 0), (0, 1)), turn((0, 0), (1, 0), (0, -1)), turn((0, 0), (1, 0), (5, 0))
    (1, -1, 0)
    """
    cross_product = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    if cross_product > 0:
        return 1
    if cross_product < 0:
        return -1
    return 0


def is_on_segment(point, segment):
    """Return whether a point is on a segment, its ends included."""
    a, b = segment
    for axis in (0, 1):
        if not min(a[axis], b[axis]) <= point[axis] <= max(a[axis], b[axis]):
            return False
    return turn(a, b, point) == 0


def is_on_any(point, segments):
    """Return whether a point is on any of some segments."""
    return any(is_on_segment(point, segment) for segment in segments)


def straddles(segment, line):
    """Return whether a segment's ends are strictly on opposite sides of an endless line."""
    a, b = line
    return turn(a, b, segment[0]) * turn(a, b, segment[1]) < 0


def segments_cross(one, other):
    """Return whether two segments pass through each other at a point that is an end of neither."""
    return straddles(other, one) and straddles(one, other)


def segments_touch(one, other):
    """Return whether two segments have any point in common."""
    a, b = one
    c, d = other
    for axis in (0, 1):
        if max(a[axis], b[axis]) < min(c[axis], d[axis]):
            return False
        if max(c[axis], d[axis]) < min(a[axis], b[axis]):
            return False
    return (
        segments_cross(one, other)
        or is_on_segment(a, other)
        or is_on_segment(b, other)
        or is_on_segment(c, one)
        or is_on_segment(d, one)
    )


def touches_any(segment, others):
    """Return whether a segment has a point in common with any of some others."""
    return any(segments_touch(segment, other) for other in others)


def meeting_fraction(segment, line):
    """Return how far along a segment its own line meets another, or None if they are parallel.

    The answer is 0 at the segment's start and 1 at its end, and may be outside that range.

    >>> meeting_fraction(((0, 0), (4, 0)), ((1, 5), (1, 6)))
    Fraction(1, 4)
    """
    a, b = segment
    c, d = line
    denominator = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0])
    if denominator == 0:
        return None
    numerator = (c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])
    return Fraction(numerator, denominator)


def point_along(segment, fraction):
    """Return the point that is some fraction of the way from a segment's start to its end."""
    a, b = segment
    x = a[0] + fraction * (b[0] - a[0])
    y = a[1] + fraction * (b[1] - a[1])
    return _int_if_whole(x), _int_if_whole(y)


def _int_if_whole(number):
    """Return an equal `int` if there is one, since arithmetic on a `Fraction` is much slower."""
    return int(number) if number == int(number) else number


def midpoint(segment):
    """Return the point that is halfway along a segment."""
    return point_along(segment, Fraction(1, 2))


def ends_of(segments):
    """Return a list of both ends of each segment, with any repeats."""
    return [end for segment in segments for end in segment]


def sides_of(ring):
    """Return the segments that join each point of a ring to the next, and its last to its first."""
    return list(pairwise([*ring, ring[0]]))


def is_inside(point, outline):
    """Return whether a point is strictly inside an outline. One that is on the outline is not."""
    if is_on_any(point, outline):
        return False
    # A level ray from a point inside crosses the outline an odd number of times.
    crossings = 0
    for a, b in outline:
        spans_the_ray = (a[1] > point[1]) != (b[1] > point[1])
        if spans_the_ray and (turn(a, b, point) > 0) == (b[1] > a[1]):
            crossings += 1
    return crossings % 2 == 1


def is_inside_or_on(point, outline):
    """Return whether a point is inside an outline or on it."""
    return is_inside(point, outline) or is_on_any(point, outline)


def split_at_fractions(segment, fractions):
    """Return a segment's pieces in order, cut at those fractions that are between 0 and 1."""
    cuts = {fraction for fraction in fractions if 0 < fraction < 1}
    points = [point_along(segment, fraction) for fraction in [0, *sorted(cuts), 1]]
    return list(pairwise(points))


def split_by_lines(segment, lines):
    """Return the pieces, in order, into which some endless lines cut a segment."""
    fractions = [meeting_fraction(segment, line) for line in lines]
    return split_at_fractions(segment, [cut for cut in fractions if cut is not None])


def passes_through(segment, outline):
    """Return whether any point of a segment is strictly inside an outline."""
    a, b = segment
    if a != b:
        turns = {turn(a, b, corner) for corner, _ in outline}
        if not {-1, 1} <= turns:
            return False  # The whole outline keeps to one side of the segment's line.
    # Between two meetings with the outline, the segment is either all inside or not at all.
    return any(is_inside(midpoint(piece), outline) for piece in split_by_lines(segment, outline))
