r"""Beams: convex sets of straight lines, by which infinitely many lines are tried at once.

Take all the lines that cross two edges, `ab` and `dc`. Each is fixed by two numbers: where it
crosses the one, and where it crosses the other. So each line is a point in a "space of lines", and
together they fill a convex polygon there, whose vertices are the four extreme lines:

        on the map                      in the space of lines

        a ---------- d                  ad +----------+ ac
        |  \      /  |                     |          |
        |     ><     |                     |          |
        |  /      \  |                     |          |
        b ---------- c                  bd +----------+ bc

A beam is the list of such a polygon's vertices, in order, and stands for the lines strictly inside
it. The lines that have a given point on their right make up a half-plane in the space of lines. So
a wall splits a beam into two smaller ones: the lines that pass wholly to its left, and those that
pass wholly to its right.

A beam that is not empty always has area. Where the last polygon thins to nothing, so has the gap
that its lines went through, which is why a gap of no width lets no line by.
"""

from cover_cli.geometry.plane.exact import ExactLine, ExactPoint, zero_between

Beam = list[ExactLine]
"""A beam is the vertices, in order, of a convex polygon of lines. With none, it is empty."""

LEFT = -1
"""This is the sign of `which_side` for a point on a line's left."""
RIGHT = 1
"""This is the sign of `which_side` for a point on a line's right."""


def clip_beam(beam: Beam, point: ExactPoint, side: int) -> Beam:
    """Return the lines of a beam that have a point strictly on one side, `LEFT` or `RIGHT`.

    This beam runs east from x = 0 to x = 2, between y = 0 and y = 1:

    >>> beam = [(0, 1, 0), (1, 2, -2), (0, 1, -1), (-1, 2, 0)]
    >>> clip_beam(beam, (1, 2, 1), RIGHT) == beam == clip_beam(beam, (1, 1, 1), RIGHT)
    True
    >>> len(clip_beam(beam, (2, 1, 2), RIGHT))  # a point in its middle leaves a triangle
    3
    >>> clip_beam(beam, (1, 0, 1), RIGHT)  # a point on its left boundary leaves nothing
    []
    """
    x, y, w = point
    # Sweeping a map spends most of its time in this module, so `which_side` is spelt out.
    return _positive_part(beam, [side * (a * x + b * y + c * w) for a, b, c in beam])


def split_beam(beam: Beam, p: ExactPoint, q: ExactPoint) -> list[Beam]:
    """Return what is left of a beam without the lines that touch the segment `pq`.

    That is at most two beams: the lines that have the segment on their right, and then those that
    have it on their left.

    >>> beam = [(0, 1, 0), (1, 2, -2), (0, 1, -1), (-1, 2, 0)]
    >>> len(split_beam(beam, (1, 0, 1), (1, 1, 1)))  # a wall from side to side
    0
    >>> len(split_beam(beam, (1, 0, 1), (1000, 999, 1000)))  # one that is a hair short of that
    1
    >>> len(split_beam(beam, (3, 1, 3), (3, 2, 3)))  # a post in the middle
    2
    """
    x, y, w = p
    sides_of_p = [a * x + b * y + c * w for a, b, c in beam]
    p_on_right = _positive_part(beam, sides_of_p)
    p_on_left = _positive_part(beam, [-side for side in sides_of_p])
    parts = []
    if p_on_right and (both_on_right := clip_beam(p_on_right, q, RIGHT)):
        parts.append(both_on_right)
    if p_on_left and (both_on_left := clip_beam(p_on_left, q, LEFT)):
        parts.append(both_on_left)
    return parts


def _positive_part(beam: Beam, values: list[int]) -> Beam:
    """Return the part of a beam where a linear function is positive, given each vertex's value.

    This is Sutherland-Hodgman clipping: go round the polygon, keep the vertices that are not
    negative, and add a vertex wherever the sign changes.
    """
    if not beam or max(values) <= 0:
        return []
    if min(values) >= 0:
        return beam
    kept = []
    previous_line = beam[-1]
    previous_value = values[-1]
    for line, value in zip(beam, values, strict=True):
        if value * previous_value < 0:
            kept.append(zero_between(previous_line, line, previous_value, value))
        if value >= 0:
            kept.append(line)
        previous_line = line
        previous_value = value
    return kept
