"""Whether any straight line joins two spaces.

The rule: a sightline is any straight line from one space to the other that does not even touch a
wall. It exists through the narrowest real gap, and never through a gap of no width.

If there is a sightline, it can be slid and swung until it rests against two *marks*: ends of
walls, corners of the spaces, or points where those cross. So it is enough to take the line through
each pair of marks, and nudge it off them in each of the four possible ways.
"""

from itertools import combinations, permutations, product

from tests.oracle.plane import (
    NUDGE,
    ends_of,
    meeting_fraction,
    midpoint,
    passes_through,
    point_along,
    segments_cross,
    split_by_lines,
    straddles,
    touches_any,
    turn,
)
from tests.oracle.strings import string_is_clear

SHIFTS = list(product((10007, -10007), (16183, -16183)))
"""How many nudges a line is moved sideways at its first mark and at its second.

A line that is moved opposite ways pivots about a point between the marks. The two amounts are in
no simple ratio, so that this point is not a third mark.
"""


def reachable_outline(standpoint, outline, walls):
    """Return the parts of a space's outline that a clear string from its standpoint reaches.

    That is all of the outline, unless a wall passes through the space.
    """
    if not any(passes_through(wall, outline) for wall in walls):
        return outline
    walls = [wall for wall in walls if passes_through(wall, outline) or touches_any(wall, outline)]
    # Whether a point is reached can change only at a wall, or at the edge of a wall's shadow.
    boundaries = walls + [(standpoint, end) for end in ends_of(walls)]
    parts = []
    for side in outline:
        if turn(side[0], side[1], standpoint) == 0:
            continue
        pieces = split_by_lines(side, boundaries)
        parts += _joined(
            piece for piece in pieces if string_is_clear([standpoint, midpoint(piece)], walls)
        )
    return parts


def _joined(pieces):
    """Return some pieces of one segment, with each run of adjoining ones made into one."""
    joined = []
    for start, end in pieces:
        if joined and joined[-1][1] == start:
            joined[-1] = (joined[-1][0], end)
        else:
            joined.append((start, end))
    return joined


def sightline_exists(near_sides, far_sides, walls):
    """Return whether a straight line joins a near side to a far one without touching a wall."""
    if not near_sides or not far_sides:
        return False
    walls = _without_distant_walls(walls, ends_of(near_sides + far_sides))
    marks = _marks(near_sides, far_sides, walls)
    near_sides = [(_rounded(a), _rounded(b)) for a, b in near_sides]
    far_sides = [(_rounded(a), _rounded(b)) for a, b in far_sides]
    return any(_is_sightline(line, near_sides, far_sides, walls) for line in _nudged_lines(marks))


def _without_distant_walls(walls, corners):
    """Leave out each wall that is wholly beyond one side of the convex hull of some corners."""
    corners = set(corners)
    for a, b in permutations(corners, 2):
        is_side_of_hull = all(turn(a, b, corner) >= 0 for corner in corners)
        if is_side_of_hull:
            walls = [wall for wall in walls if turn(a, b, wall[0]) >= 0 or turn(a, b, wall[1]) >= 0]
    return walls


def _marks(near_sides, far_sides, walls):
    """Return every point that a sightline could come to rest against."""
    marks = ends_of(near_sides + far_sides + walls)
    for side, other in product(near_sides + far_sides, walls + far_sides):
        if segments_cross(side, other):
            marks.append(point_along(side, meeting_fraction(side, other)))
    return {_rounded(mark) for mark in marks}


def _rounded(point):
    """Return a point in whole numbers, which are quicker. It moves by far less than a nudge."""
    return int(point[0]), int(point[1])


def _nudged_lines(marks):
    """Yield the four lines that just miss each pair of marks."""
    for p, q in combinations(marks, 2):
        length = max(abs(q[0] - p[0]), abs(q[1] - p[1]))
        # This is one nudge, at right angles to the line from p to q.
        dx = (p[1] - q[1]) * NUDGE // length
        dy = (q[0] - p[0]) * NUDGE // length
        for at_p, at_q in SHIFTS:
            yield (p[0] + at_p * dx, p[1] + at_p * dy), (q[0] + at_q * dx, q[1] + at_q * dy)


def _is_sightline(line, near_sides, far_sides, walls):
    """Return whether an endless line crosses a near side and a far one with no wall between."""
    near_crossings = _crossings(line, near_sides)
    if not near_crossings:
        return False
    far_crossings = _crossings(line, far_sides)
    if not far_crossings:
        return False
    wall_crossings = _crossings(line, walls)
    for near, far in product(near_crossings, far_crossings):
        if not any(min(near, far) <= crossing <= max(near, far) for crossing in wall_crossings):
            return True
    return False


def _crossings(line, segments):
    """Return how far along an endless line it is to each of the segments that it crosses."""
    return [meeting_fraction(line, segment) for segment in segments if straddles(segment, line)]
