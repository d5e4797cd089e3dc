r"""Whether a string gets past some walls.

The rule: a string is clear if the least nudge would free it of every wall. So it may graze a
corner or run along a wall's face, but it cannot follow a seam, pass a joint, or slip between two
corners that meet.

This module looks for such a nudged string. Its *stations* are the points where the string bends or
meets the end of a wall. The walls and the string divide the surroundings of a station into wedges,
and a *spot* is put in each wedge, a nudge away from the station:

                \  o  /                 \ /  two walls that end at the station
              o  \   /  o
    string ------- * ------->            *   the station
                o     o                  o   its spots

The string is clear if it is possible to hop from spot to spot, from the first station to the last,
without touching a wall. Here the hops pass below the station.
"""

from fractions import Fraction
from functools import cmp_to_key
from itertools import groupby, pairwise

from tests.oracle.plane import (
    NUDGE,
    ends_of,
    is_on_segment,
    segments_cross,
    sides_of,
    touches_any,
    turn,
)

AXES = {(1, 0), (0, 1), (-1, 0), (0, -1)}


def string_is_clear(path, walls):
    """Return whether the least nudge would free a path, given as its points, of all the walls.

    A string may graze the end of a wall, but it may not pass through the joint of two:

    >>> from tests.oracle.plane import SQUARE
    >>> string = [(-SQUARE, 0), (SQUARE, 0)]
    >>> north, south = ((0, 0), (0, -SQUARE)), ((0, 0), (0, SQUARE))
    >>> string_is_clear(string, [north]), string_is_clear(string, [north, south])
    (True, False)
    """
    path = [point for point, _repeats in groupby(path)]
    legs = list(pairwise(path))
    walls = [wall for wall in walls if touches_any(wall, legs)]
    if not walls:
        return True
    if any(segments_cross(leg, wall) for leg in legs for wall in walls):
        return False
    return _can_hop_along(_stations(legs, walls), walls)


def _stations(legs, walls):
    """Return the ends of the legs, and the ends of walls that lie on them, in the path's order."""
    stations = [legs[0][0]]
    for leg in legs:
        start, end = leg
        points = {point for point in ends_of(walls) if is_on_segment(point, leg)}
        points = (points | {end}) - {start}
        stations += _nearest_first(points, start)
    return stations


def _nearest_first(points, origin):
    """Sort points that lie on one ray from an origin."""
    return sorted(points, key=lambda point: abs(point[0] - origin[0]) + abs(point[1] - origin[1]))


def _can_hop_along(stations, walls):
    """Return whether free hops lead from some spot of the first station to some of the last."""
    reached = set()
    for index, station in enumerate(stations):
        neighbours = stations[max(0, index - 1) : index + 2]
        spots = _spots_round(station, neighbours, walls)
        if index == 0:
            arrivals = set(spots)
        else:
            arrivals = {spot for spot in spots if _can_hop_to(spot, reached, walls)}
        reached = _spread_round_station(arrivals, spots, walls)
    return bool(reached)


def _can_hop_to(spot, starts, walls):
    """Return whether a straight hop that touches no wall leads to a spot from any of the starts."""
    return any(not touches_any((start, spot), walls) for start in starts)


def _spots_round(station, neighbours, walls):
    """Return a point in each wedge round a station, in order round it.

    The wedges are bounded by the walls that touch the station, by the ways to the neighbouring
    stations, and by the axes. With the axes no wedge is wider than a right angle, so the sum of
    the directions of its two edges points into it.
    """
    x, y = station
    walls_here = [wall for wall in walls if is_on_segment(station, wall)]
    directions = set(AXES)
    for far_x, far_y in ends_of(walls_here) + neighbours:
        dx, dy = far_x - x, far_y - y
        length = max(abs(dx), abs(dy))
        if length:
            directions.add((Fraction(dx) / length, Fraction(dy) / length))
    in_order = sorted(directions, key=cmp_to_key(_compare_angles))
    return [
        (int(x + NUDGE * (u[0] + v[0])), int(y + NUDGE * (u[1] + v[1])))
        for u, v in sides_of(in_order)
    ]


def _compare_angles(u, v):
    """Return a negative number if `u` comes before `v` in a full turn from the x axis."""
    if _half_turn_of(u) != _half_turn_of(v):
        return _half_turn_of(u) - _half_turn_of(v)
    return -turn((0, 0), u, v)


def _half_turn_of(direction):
    """Return 0 for a direction that is less than 180 degrees round from the x axis, or else 1."""
    dx, dy = direction
    return 1 if dy < 0 or (dy == 0 and dx < 0) else 0


def _spread_round_station(arrivals, spots, walls):
    """Return the arrivals, and the spots that they lead to by hops between neighbouring wedges."""
    reached = set(arrivals)
    for hops in (sides_of(spots), sides_of(spots[::-1])):
        # It takes two laps for a spot that is late in the list to lead on to the early ones.
        for start, end in hops + hops:
            if start in reached and end not in reached and not touches_any((start, end), walls):
                reached.add(end)
    return reached
