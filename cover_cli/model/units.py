"""How positions and lengths are measured.

A position is a pair of whole numbers, so that the geometry can tell exactly whether a line touches
a corner or misses it. The origin is the map's top-left corner, x runs rightwards and y downwards::

        x = 0      6000    12000
    y = 0   +--------+--------+
            |        |        |        1 square = 5 ft = 6,000 units
            |   A1   |   B1   |
            |        |        |        The centre of B1 is the point (9000, 3000),
     6000   +--------+--------+        which a map file writes as [1.5, 0.5].

Four measures are in use, and it matters which one a number is in:

    Cells        The column and row of a square or hex, counted from 0. See `Cell`.
    Units        What the geometry works in. See `Point`.
    Coordinates  Squares from the top-left corner, to a thousandth, as in map files and results.
                 `Grid.point` and `Grid.coordinates` convert between these and units.
    Feet         What the rules speak in. A name that ends in `_ft` is in feet.

A square is 6,000 units because three things must be whole numbers: a thousandth of a square, which
is the finest that a map can state; a half, where a centre lies; and a third, where the corners of a
hex lie. On a hex grid one axis is stretched, as `tilings` explains.
"""

from collections.abc import Sequence
from typing import NewType

from cover_cli.model.english import int_if_whole

Point = NewType("Point", tuple[int, int])
"""A point is a position (x, y), in units."""
Vector = tuple[int, int]
"""A vector is the offset (x, y) from one point to another, in units."""
Segment = tuple[Point, Point]
"""A segment is the straight line from its first point to its second."""

Coordinates = tuple[float, float]
"""Coordinates are a position (x, y) in true squares from the top-left corner, as a file has it."""

THOUSANDTH = 6
"""A thousandth of a square is this many units."""
UNIT = 1000 * THOUSANDTH
"""A square is this many units across. Rows, and columns, are this far apart on every grid."""
FEET_PER_CELL = 5
"""The centres of two cells that share a side are this many feet apart."""
FEET_PER_METRE = FEET_PER_CELL / 1.5
"""The game's metric editions make a square 1.5 m, so that 3 m is just 10 ft."""


def feet_to_units(feet: float) -> int:
    """Return a length in units, rounded to a thousandth of a square.

    >>> feet_to_units(5), feet_to_units(1)
    (6000, 1200)
    """
    return round(feet * 1000 / FEET_PER_CELL) * THOUSANDTH


def units_to_feet(length: float) -> float:
    """Return a length in feet, rounded to three places, and as an `int` if it is whole.

    >>> units_to_feet(6000), units_to_feet(3000)
    (5, 2.5)
    """
    return int_if_whole(round(length * FEET_PER_CELL / UNIT, 3))


def box_corners(left: int, top: int, right: int, bottom: int) -> list[Point]:
    """Return the corners of an upright rectangle, clockwise from the top-left one."""
    return [Point((left, top)), Point((right, top)), Point((right, bottom)), Point((left, bottom))]


def nearest_point_on_segment(
    segment: Sequence[Sequence[float]], point: Sequence[float]
) -> tuple[float, float]:
    """Return the point of a segment that is nearest to another point.

    The segment must have some length. The answer is in floating point, so use it to measure a
    distance and never to decide whether two things touch.

    >>> segment = (0, 0), (4, 0)
    >>> nearest_point_on_segment(segment, (1, 3)), nearest_point_on_segment(segment, (9, 3))
    ((1.0, 0.0), (4, 0))
    """
    (start_x, start_y), (end_x, end_y) = segment
    dx = end_x - start_x
    dy = end_y - start_y
    projection = (point[0] - start_x) * dx + (point[1] - start_y) * dy
    fraction_along = projection / (dx**2 + dy**2)
    fraction_along = min(max(fraction_along, 0), 1)
    return start_x + fraction_along * dx, start_y + fraction_along * dy
