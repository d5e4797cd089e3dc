"""Which of many strings are blocked by walls that they touch but do not cross, in whole numbers.

On a grid, a good part of all lines start or end on a wall or graze a corner. `plane.strings` rules
on one of those by walking along it, and this module takes the same steps for many at once.

Wherever a string touches a wall, the wall leaves that point as one or two spokes. Each spoke shuts
the string's left or its right, or else runs along it:

         |                 |                       |
    -----+----->      -----+-----+---->       -----+=====+---->
         |                       |                       |
    pinched: both     clear: each point       pinched: a wall along
    sides are shut    has an open side        the string joins the two

Call a point with spokes a contact, or several such points one contact if walls along the string
join them. The string cannot change sides within a contact. So it is pinched, and blocked, exactly
if some contact has both its sides shut.
"""

from typing import NamedTuple

import numpy as np

from cover_cli.geometry.bulk.arrays import cross, dot, rows_at
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask


class Touches(NamedTuple):
    """Pairs of a string and a wall that its line may touch but does not cross.

    The arrays have one length. A string has three legs, each given as a vector, and the middle one
    is its line, which must have some length. No wall may meet a first leg before its end, or a last
    leg after its start. If either of those has no length, that end of the line is free.
    """

    strings: Ints
    """These numbers tell the strings apart."""
    first_legs: Ints
    lines: Ints
    last_legs: Ints
    starts: Ints
    ends: Ints
    """Each wall runs from its start to its end, which are measured from the start of the line."""


class _Spokes(NamedTuple):
    """Parts of walls that leave points of strings, as arrays of one length."""

    strings: Ints
    positions: Ints
    """The point that a spoke leaves has this dot product with the line, which orders the points."""
    sides: Ints
    """This is 1 for a spoke on the right, -1 for one on the left, and 0 if it shuts neither."""
    directions: Ints
    """This is 1 for a spoke that runs forwards along the line, -1 backwards, and otherwise 0."""


def pinched_strings(touches: Touches) -> Ints:
    """Return the numbers of the strings that are pinched by the walls they touch. Some may repeat.

    Of these three strings, the first passes a joint and the second a free end. The third runs along
    a wall, which has a spoke to the left at one end and to the right at the other.

    >>> strings = np.array([0, 0, 1, 2, 2, 2])
    >>> lines = np.array([[4, 0], [0, 4], [-4, 0]])[strings]
    >>> free = np.zeros_like(lines)
    >>> starts = np.array([[2, 0], [2, 0], [0, 2], [-1, 0], [-1, 0], [-2, 0]])
    >>> ends = np.array([[2, 1], [2, -1], [1, 2], [-1, 1], [-2, 0], [-2, -1]])
    >>> pinched_strings(Touches(strings, free, lines, free, starts, ends)).tolist()
    [0, 2]
    """
    groups = [*_spokes_at_starts(touches), *_spokes_between(touches), *_spokes_at_ends(touches)]
    spokes = _Spokes(*(np.concatenate(arrays) for arrays in zip(*groups, strict=True)))
    order = np.lexsort((spokes.positions, spokes.strings))
    spokes = _Spokes(*(array[order] for array in spokes))

    contact_starts = _contact_starts(spokes)
    is_shut_on_left = np.minimum.reduceat(spokes.sides, contact_starts) < 0
    is_shut_on_right = np.maximum.reduceat(spokes.sides, contact_starts) > 0
    pinched: Ints = spokes.strings[contact_starts[is_shut_on_left & is_shut_on_right]]
    return pinched


def _contact_starts(spokes: _Spokes) -> Ints:
    """Return the index at which each contact begins, among spokes in order along their strings."""
    is_on_new_string = spokes.strings[1:] != spokes.strings[:-1]
    is_at_new_point = spokes.positions[1:] != spokes.positions[:-1]
    # A wall along a line has a forward spoke where it joins, and a backward one where it leaves.
    walls_along = np.cumsum(spokes.directions)
    is_start = np.ones(len(spokes.strings), dtype=np.bool_)
    is_start[1:] = is_on_new_string | (is_at_new_point & (walls_along[:-1] == 0))
    return np.flatnonzero(is_start)


def _spokes_at_starts(touches: Touches) -> list[_Spokes]:
    """Return the spokes at the start of each line."""
    chosen = np.flatnonzero(_holds_zero(touches.starts, touches.ends))
    numbers = touches.strings[chosen]
    line = rows_at(touches.lines, chosen)
    tips = np.stack([rows_at(touches.starts, chosen), rows_at(touches.ends, chosen)])
    sides = _sides_at_bend(rows_at(touches.first_legs, chosen), line, tips)
    directions = np.maximum(_directions_along(line, tips), 0)
    positions = np.zeros_like(chosen)
    return [_Spokes(numbers, positions, sides[tip], directions[tip]) for tip in (0, 1)]


def _spokes_between(touches: Touches) -> list[_Spokes]:
    """Return the spokes between the two ends of each line.

    A wall that does not cross the line can leave it there only from one of its own ends.
    """
    lines = touches.lines
    end_positions = dot(lines, lines)
    found = []
    for feet, tips in ((touches.starts, touches.ends), (touches.ends, touches.starts)):
        positions = dot(lines, feet)
        is_between = (cross(lines, feet) == 0) & (positions > 0) & (positions < end_positions)
        chosen = np.flatnonzero(is_between)
        line = rows_at(lines, chosen)
        spoke = rows_at(tips, chosen) - rows_at(feet, chosen)
        sides = np.sign(cross(line, spoke))
        directions = _directions_along(line, spoke)
        found.append(_Spokes(touches.strings[chosen], positions[chosen], sides, directions))
    return found


def _spokes_at_ends(touches: Touches) -> list[_Spokes]:
    """Return the spokes at the end of each line."""
    lines = touches.lines
    starts = touches.starts - lines
    ends = touches.ends - lines
    chosen = np.flatnonzero(_holds_zero(starts, ends))
    numbers = touches.strings[chosen]
    line = rows_at(lines, chosen)
    tips = np.stack([rows_at(starts, chosen), rows_at(ends, chosen)])
    sides = _sides_at_bend(line, rows_at(touches.last_legs, chosen), tips)
    directions = np.minimum(_directions_along(line, tips), 0)
    positions = dot(line, line)
    return [_Spokes(numbers, positions, sides[tip], directions[tip]) for tip in (0, 1)]


def _directions_along(lines: Ints, spokes: Ints) -> Ints:
    """Return 1 for each spoke that points the way of its line, -1 the opposite way, or else 0."""
    directions: Ints = np.sign(dot(lines, spokes)) * (cross(lines, spokes) == 0)
    return directions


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
