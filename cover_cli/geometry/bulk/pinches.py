"""The grades of many strings that touch barriers but cross none, in whole numbers.

On a grid, a good part of all lines start or end on a wall or graze a corner. `plane.strings` rules
on one of those by walking along it, and this module takes the same steps for many at once.

Wherever a string touches a wall, the wall leaves that point as one or two spokes. Each spoke shuts
the string's left or its right, or else runs along it:

         |                 |                       |
    -----+----->      -----+-----+---->       -----+=====+---->
         |                       |                       |
    pinched: both     clear: each point       undecided: a wall along
    sides are shut    has an open side        the string may join the two

A string that has both sides shut at one point is blocked. Shut sides at different points add up
only if a wall runs along the string between them. So each string gets a least and a most grade,
which can differ only in the third case, and the caller hands that case to the single ruling.
"""

from typing import NamedTuple

import numpy as np

from cover_cli.geometry.bulk.arrays import cross, dot, rows_at
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask


class Strings(NamedTuple):
    """Many strings of three legs, each leg a vector. Their lines all start at the point (0, 0).

    No wall may meet a first leg before its end, or a last leg after its start. Either of those may
    have no length, and then that end of the line is free.
    """

    first_leg: Ints
    """This one vector leads to the start of all the lines."""
    lines: Ints
    last_legs: Ints


class Touches(NamedTuple):
    """Pairs of a string and a wall that its line may touch but does not cross.

    The arrays have one length. The string's line must have some length too.
    """

    strings: Ints
    """These are indexes among the `Strings`."""
    starts: Ints
    ends: Ints
    """Each wall runs from its start to its end."""
    grades: Ints


class _Spokes(NamedTuple):
    """Parts of walls that leave points of strings, as arrays of one length."""

    touches: Ints
    """Each spoke comes from the pair with this index among the `Touches`."""
    positions: Ints
    """These numbers are equal for two spokes of a string exactly if they leave the same point."""
    sides: Ints
    """This is 1 for a spoke on the right, -1 for one on the left, and 0 if it shuts neither."""


def pinch_grades(strings: Strings, touches: Touches) -> tuple[Ints, Ints]:
    """Return the least and the most grade that the walls it touches can give each string.

    Barriers of different grades pinch a string at the lower of the two (see `plane.graded`).

    Of these three strings, the first passes a joint and the second a free end. The third runs along
    a wall, which has a spoke to the left at one end and to the right at the other.

    >>> lines = np.array([[4, 0], [0, 4], [-4, 0]])
    >>> strings = Strings(np.array([0, 0]), lines, np.zeros_like(lines))
    >>> starts = np.array([[2, 0], [2, 0], [0, 2], [-1, 0], [-1, 0], [-2, 0]])
    >>> ends = np.array([[2, 1], [2, -1], [1, 2], [-1, 1], [-2, 0], [-2, -1]])
    >>> touches = Touches(np.array([0, 0, 1, 2, 2, 2]), starts, ends, np.array([3, 1, 3, 3, 3, 3]))
    >>> [grades.tolist() for grades in pinch_grades(strings, touches)]
    [[1, 0, 0], [1, 0, 3]]
    """
    string_count = len(strings.lines)
    lines = rows_at(strings.lines, touches.strings)
    spokes = _find_spokes(strings, touches, lines)
    spoke_strings = touches.strings[spokes.touches]
    spoke_grades = touches.grades[spokes.touches]

    points, string_of_point = _number_points(spoke_strings, spokes.positions)
    point_count = len(string_of_point)
    left = _highest(points, spoke_grades * (spokes.sides < 0), point_count)
    right = _highest(points, spoke_grades * (spokes.sides > 0), point_count)
    least = _highest(string_of_point, np.minimum(left, right), string_count)

    # To join two points, a wall along the string must be of the grade in question too.
    is_in_line = (cross(lines, touches.starts) == 0) & (cross(lines, touches.ends) == 0)
    along = _highest(touches.strings, touches.grades * is_in_line, string_count)
    anywhere_left = _highest(string_of_point, left, string_count)
    anywhere_right = _highest(string_of_point, right, string_count)
    if_joined = np.minimum(along, np.minimum(anywhere_left, anywhere_right))
    return least, np.maximum(least, if_joined)


def _find_spokes(strings: Strings, touches: Touches, lines: Ints) -> _Spokes:
    """Return the spokes at the start of each line, at its end, and in between.

    `lines` holds the line of each touch. A point's position is its dot product with that line.
    """
    a, b = touches.starts, touches.ends
    end_positions = dot(lines, lines)
    found = []

    at_start = np.flatnonzero(_holds_zero(a, b))
    if len(at_start):
        tips = np.stack([rows_at(a, at_start), rows_at(b, at_start)])
        sides = _sides_at_bend(strings.first_leg, rows_at(lines, at_start), tips)
        found += [(at_start, np.zeros_like(at_start), tip_sides) for tip_sides in sides]

    a_from_end = a - lines
    b_from_end = b - lines
    at_end = np.flatnonzero(_holds_zero(a_from_end, b_from_end))
    tips = np.stack([rows_at(a_from_end, at_end), rows_at(b_from_end, at_end)])
    last_legs = rows_at(strings.last_legs, touches.strings[at_end])
    sides = _sides_at_bend(rows_at(lines, at_end), last_legs, tips)
    found += [(at_end, end_positions[at_end], tip_sides) for tip_sides in sides]

    # In between, a wall that does not cross the line can leave it only from one of its own ends.
    a_sides = np.sign(cross(lines, a))
    b_sides = np.sign(cross(lines, b))
    for foot, foot_sides, tip_sides in ((a, a_sides, b_sides), (b, b_sides, a_sides)):
        positions = dot(lines, foot)
        between = np.flatnonzero((foot_sides == 0) & (positions > 0) & (positions < end_positions))
        found.append((between, positions[between], tip_sides[between]))
    return _Spokes(*(np.concatenate(arrays) for arrays in zip(*found, strict=True)))


def _holds_zero(a: Ints, b: Ints) -> Mask:
    """Return which of the segments from `a` to `b` have the point (0, 0) on them."""
    holds: Mask = (cross(a, b) == 0) & (dot(a, b) <= 0)
    return holds


def _sides_at_bend(incoming: Ints, outgoing: Ints, spokes: Ints) -> Ints:
    """Return the side that each spoke shuts, where a string bends from one direction to another.

    The inner side is the wedge that is on that side of both legs, and the outer side is the rest:

                      left
        incoming -----------+
                           /       left
                  right   /
                      outgoing

    A spoke shuts nothing if it runs along either leg or has no length. Nor does any at a U-turn, or
    at a free end, where one of the legs has no length.
    """
    turns = cross(incoming, outgoing)
    side_of_incoming = cross(incoming, spokes)
    side_of_outgoing = cross(outgoing, spokes)
    is_right_of_both = (side_of_incoming > 0) & (side_of_outgoing > 0)
    is_right_of_either = (side_of_incoming > 0) | (side_of_outgoing > 0)
    is_right = np.where(turns > 0, is_right_of_both, is_right_of_either)

    runs_back = (side_of_incoming == 0) & (dot(incoming, spokes) <= 0)
    runs_on = (side_of_outgoing == 0) & (dot(outgoing, spokes) >= 0)
    is_u_turn_or_free = (turns == 0) & (dot(incoming, outgoing) <= 0)
    shuts_nothing = runs_back | runs_on | is_u_turn_or_free
    return np.where(shuts_nothing, 0, np.where(is_right, 1, -1))


def _number_points(strings: Ints, positions: Ints) -> tuple[Ints, Ints]:
    """Number the distinct points that spokes leave, given each spoke's string and position.

    Return the number of each spoke's point, and the string that each point is on.
    """
    order = np.lexsort((positions, strings))
    sorted_strings = strings[order]
    sorted_positions = positions[order]
    is_new = np.ones(len(order), dtype=np.bool_)
    is_new[1:] = sorted_strings[1:] != sorted_strings[:-1]
    is_new[1:] |= sorted_positions[1:] != sorted_positions[:-1]
    points = np.empty_like(order)
    points[order] = np.cumsum(is_new) - 1
    return points, sorted_strings[is_new]


def _highest(groups: Ints, grades: Ints, group_count: int) -> Ints:
    """Return the highest grade in each group, which is 0 for a group that has no members."""
    highest = np.zeros(group_count, dtype=np.int64)
    np.maximum.at(highest, groups, grades)
    return highest
