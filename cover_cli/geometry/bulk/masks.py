"""Masks of the cells that some segments may touch.

The work is done on squares of side `UNIT`, whatever the grid. A mask of squares has one more row
and column than the map has cells, because the last hexes reach into those.
"""

from itertools import product

import numpy as np

from cover_cli.geometry.bulk.arrays import batches, count_up_to_each
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask
from cover_cli.model.grid import Grid
from cover_cli.model.units import UNIT

_PARTS_AT_ONCE = 200_000
"""A batch holds about this many parts of segments, which keeps its arrays to tens of megabytes."""


def no_squares(grid: Grid) -> Mask:
    """Return an empty mask of the squares that a grid's cells overlap, by row and column."""
    return np.zeros((grid.height + 1, grid.width + 1), dtype=np.bool_)


def cells_met(grid: Grid, ends: Ints) -> Mask:
    """Return a mask of every cell that some segments touch, and a few more, by row and column.

    Each row of `ends` is x0, y0, x1 and y1. A segment is cut into parts that are under half a
    square long. The box round such a part meets at most two rows and two columns, so its four
    corners are in all the squares that it meets.

    >>> cells_met(Grid(4, 1), np.array([[UNIT, 10, UNIT, 20]])).tolist()
    [[True, True, False, False]]
    """
    squares = no_squares(grid)
    row_count, column_count = squares.shape
    extents = np.abs(ends[:, 2:] - ends[:, :2]).max(axis=1, initial=0)
    part_counts = 2 * extents // UNIT + 1
    for segments in batches(part_counts, _PARTS_AT_ONCE):
        starts, stops = _cut_into_parts(ends[segments], part_counts[segments])
        # One more unit each way makes up for rounding the cuts, and takes in what is only touched.
        first = (np.minimum(starts, stops) - 1) // UNIT
        last = (np.maximum(starts, stops) + 1) // UNIT
        for columns, rows in product((first[:, 0], last[:, 0]), (first[:, 1], last[:, 1])):
            is_on_map = (columns >= 0) & (columns < column_count) & (rows >= 0) & (rows < row_count)
            squares[rows[is_on_map], columns[is_on_map]] = True
    return cells_over(grid, squares)


def _cut_into_parts(ends: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """Cut each segment into its count of equal parts, and return their ends, rounded down."""
    segments = np.repeat(ends, counts, axis=0)
    origins: Ints = segments[:, :2]
    vectors = segments[:, 2:] - origins
    part_numbers = count_up_to_each(counts)[:, None]
    divisors = np.repeat(counts, counts)[:, None]
    starts = origins + np.floor_divide(vectors * part_numbers, divisors)
    stops = origins + np.floor_divide(vectors * (part_numbers + 1), divisors)
    return starts, stops


def cells_over(grid: Grid, squares: Mask) -> Mask:
    """Return a mask of the cells that may overlap any square of a mask.

    A hex lies within the square of its own column and row, and the three right of and below that.
    """
    if grid.is_hex:
        return squares[:-1, :-1] | squares[1:, :-1] | squares[:-1, 1:] | squares[1:, 1:]
    return squares[:-1, :-1]
