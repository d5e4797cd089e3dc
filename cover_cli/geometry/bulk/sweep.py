"""Sightlines from one space to every cell at once.

In each octant, all the lines that leave the space are carried outwards as beams, and each wall
takes out the lines that touch it (see `beam_front`). These are the same beams as in
`plane.sightlines`, so for a cell that no wall enters the answer is the same: it has a sightline
exactly if a surviving beam gets into it.
"""

from typing import NamedTuple

import numpy as np

from cover_cli.geometry.bulk.beam_front import BeamFront
from cover_cli.geometry.bulk.hexes import hexes_reached
from cover_cli.geometry.bulk.masks import cells_over, no_squares
from cover_cli.geometry.bulk.octants import Octant
from cover_cli.geometry.bulk.wall_pieces import pieces_by_octant
from cover_cli.geometry.plane.exact import Edge, ExactPoint, Wall
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask, centres
from cover_cli.model.grid import Grid
from cover_cli.model.units import UNIT

_HEX_OVERHANG = 2
"""A hex that starts within some columns or rows of squares ends under this many squares beyond."""


class Reach(NamedTuple):
    """Where the sightlines from a space get to, as masks of the map's cells by row and column."""

    entered: Mask
    """A sightline gets into each of these cells, provided that no wall enters it."""
    approached: Mask
    """No sightline gets to any other cell, whatever walls enter it, unless it is `close`."""
    close: Mask
    """These cells are so near to the space that the sweep says nothing about them."""


def sweep(
    source: Space, walls: list[Wall], wall_ends: Ints, box: tuple[int, int, int, int]
) -> Reach:
    """Return where the sightlines from a space get to, past some walls.

    `wall_ends` holds the same walls as an array, indexed by wall, end and axis.

    The answer holds only within `box`, which is counted in squares of side `UNIT`. It gives the
    first column and row, and then the column and row after the last.
    """
    grid = source.grid
    edges = source.sightline_edges(walls)
    is_empty_rectangle = not grid.is_hex and not source.cutting_walls_among(walls)
    left, top, right, bottom = box
    box_diagonal = (ExactPoint((left, top, 1)), ExactPoint((right, bottom, 1)))

    entered = np.zeros((grid.height, grid.width), dtype=np.bool_)
    approached = np.zeros_like(entered)
    for octant, pieces in pieces_by_octant(wall_ends).items():
        one_corner, other_corner = map(octant.point, box_diagonal)
        end_column, end_row, _ = map(max, one_corner, other_corner)
        front = BeamFront(pieces, end_column, end_row)
        if is_empty_rectangle:
            front.carry(_diagonal(source, octant))
        else:
            for edge in edges:
                front.carry(octant.edge(edge))

        if grid.is_hex:
            _mark_hexes(grid, octant, front, entered, approached)
        else:
            octant.mark(entered, front.entered)
            octant.mark(approached, front.approached)
    close = _close_cells(source)
    return Reach(entered & ~close, approached | entered, close)


def _diagonal(rectangle: Space, octant: Octant) -> Edge:
    """Return the diagonal of a rectangular space that all the lines of an octant through it cross.

    With no wall inside the space, one beam from this edge does the work of one from each side:

        +-------+
      --|-..__ /|
        |    /`-|-->
        |  /    |
        +-------+
    """
    top_left = octant.point(rectangle.outline[0].a)
    bottom_right = octant.point(rectangle.outline[2].a)
    least_u, least_v, _ = map(min, top_left, bottom_right)
    most_u, most_v, _ = map(max, top_left, bottom_right)
    return ExactPoint((most_u, least_v, 1)), ExactPoint((least_u, most_v, 1))


def _mark_hexes(
    grid: Grid, octant: Octant, front: BeamFront, entered: Mask, approached: Mask
) -> None:
    """Set the hexes that a front has entered, and those that it may have, in two masks."""
    squares = no_squares(grid)
    octant.mark(squares, front.entered + front.approached)
    rows, columns = np.nonzero(cells_over(grid, squares))
    candidates = centres(grid, columns, rows)
    is_entered, may_be_entered = hexes_reached(grid, candidates, octant, front.beams_by_column)
    entered[rows, columns] |= is_entered
    approached[rows, columns] |= may_be_entered


def _close_cells(source: Space) -> Mask:
    """Return the cells that a line may meet before it is past the columns of the space.

    A front records nothing until then. In those columns a line of the octant drops by no more than
    the width of the space, so it stays within that distance of the space.
    """
    grid = source.grid
    points: Ints = np.array(source.grid_points)
    first_squares = points.min(axis=0) // UNIT
    end_squares = -(-points.max(axis=0) // UNIT)
    distance = max(end_squares - first_squares)
    if grid.is_hex:
        distance += _HEX_OVERHANG
    left, top = np.maximum(first_squares - distance, 0)
    right, bottom = end_squares + distance
    squares = no_squares(grid)
    squares[top:bottom, left:right] = True
    return cells_over(grid, squares)
