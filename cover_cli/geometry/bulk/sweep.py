"""Sightlines from one space to every square at once.

In each eighth of the compass, all the lines that leave the space are carried outwards as beams, one
column of squares at a time, and each wall takes out the lines that touch it. These are the beams of
`sightlines.py`, so for a square that no wall enters the answer is the same: it has a sightline
exactly if a surviving beam gets into it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cover_cli.geometry.bulk.eighths import EIGHTHS
from cover_cli.geometry.bulk.fronts import Front
from cover_cli.geometry.bulk.hexes import hexes_reached
from cover_cli.geometry.bulk.masks import cells_over
from cover_cli.geometry.plane.exact import (
    Edge,
    ExactPoint,
    Wall,
    exact_point,
    wall_segments,
    whole_point,
)
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask, centres
from cover_cli.model.units import UNIT, box_corners


class Reach(NamedTuple):
    """Masks over the cells of the map, by row and column."""

    entered: Mask
    """A sightline gets in, provided that no wall enters the cell."""
    approached: Mask
    """All the cells that a sightline could get to, whatever walls enter them."""
    close: Mask
    """So near to the space that the sweep says nothing about them."""


def sweep(source: Space, walls: Sequence[Wall], box: tuple[int, int, int, int]) -> Reach:
    """Sweep as far as the squares in `box`: left, top, and the column and row after the last."""
    grid, ends = source.grid, np.array(wall_segments(walls), dtype=np.int64).reshape(-1, 2, 2)
    entered, approached = (np.zeros((grid.height, grid.width), dtype=np.bool_) for _ in range(2))
    is_empty_box, windows = (
        not grid.is_hex and not source.cutting_walls_among(walls),
        source.sightline_edges(walls),
    )
    for eighth in EIGHTHS:
        corners = [eighth.point(exact_point(corner)) for corner in box_corners(*box)]
        front = Front(
            eighth.segments(ends), max(u for u, _, _ in corners), max(v for _, v, _ in corners)
        )
        starts = list(map(eighth.edge, windows))
        for start in [_diagonal(starts)] if is_empty_box else starts:
            front.carry(start)
        squares = np.zeros((grid.height + 1, grid.width + 1), dtype=np.bool_)
        eighth.mark(squares, front.entered + front.approached)
        near = cells_over(grid, squares)
        if grid.is_hex:
            rows, columns = np.nonzero(near)
            sure, near[rows, columns] = hexes_reached(
                grid, centres(grid, columns, rows), eighth, front.alive
            )
            entered[rows, columns] |= sure
        else:
            eighth.mark(entered, front.entered)
        approached |= near
    close = _beside(source)
    return Reach(entered & ~close, approached, close)


def _diagonal(sides: list[Edge]) -> Edge:
    """Every line through an empty box crosses this diagonal, and one beam is cheaper than three."""
    us, vs = zip(*(whole_point(a) for a, _ in sides), strict=True)
    return ExactPoint((max(us), min(vs), 1)), ExactPoint((min(us), max(vs), 1))


def _beside(source: Space) -> Mask:
    """While it is still beside the space, a line strays from it by no more than the space's own
    width.

    A hex that starts beside it ends less than two squares further on.
    """
    grid = source.grid
    points: Ints = np.array(source.grid_points)
    low, high = points.min(axis=0) // UNIT, -(-points.max(axis=0) // UNIT)
    width = max(high - low) + 2 * grid.is_hex
    (left, top), (right, bottom) = np.maximum(low - width, 0), high + width
    squares = np.zeros((grid.height + 1, grid.width + 1), dtype=np.bool_)
    squares[top:bottom, left:right] = True
    return cells_over(grid, squares)
