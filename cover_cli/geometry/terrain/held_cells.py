"""Shapes as sets of cells. A shape holds the cells whose centres it holds, its boundary included.

A circle is a true circle here, and not the polygon that a round obstacle is given.
"""

import numpy as np
import shapely

from cover_cli.geometry.terrain.cell_arrays import Ints, Mask, blocks_in
from cover_cli.model.grid import Grid
from cover_cli.model.shapes import Block, Circle, Path, Shape
from cover_cli.model.units import UNIT, Point, feet_to_units


def blocks_held(grid: Grid, shape: Shape, window: Block | None = None) -> list[Block]:
    """Return the cells of the map, or of a window on it, that a shape holds, as a few blocks."""
    window = window or Block.all_of(grid)
    if isinstance(shape, Block):
        return [shape.within(window)] if shape.overlaps(window) else []
    bounds, is_held = _cells_held(grid, shape, window)
    if is_held.size == 0:
        return []
    return blocks_in(is_held, bounds.first)


def blocks_held_by_any(grid: Grid, shapes: list[Shape], window: Block) -> list[Block]:
    """Return the cells of a window that any of some shapes holds, as blocks that do not overlap."""
    is_held_by_any = np.zeros((len(window.rows), len(window.columns)), dtype=np.bool_)
    window_left, window_top = window.first
    for shape in shapes:
        bounds, is_held = _cells_held(grid, shape, window)
        if is_held.size == 0:
            continue
        left, top = bounds.first
        height, width = is_held.shape
        rows = slice(top - window_top, top - window_top + height)
        columns = slice(left - window_left, left - window_left + width)
        is_held_by_any[rows, columns] |= is_held
    return blocks_in(is_held_by_any, window.first)


def _cells_held(grid: Grid, shape: Shape, window: Block) -> tuple[Block, Mask]:
    """Return the part of a window that a shape may reach, and which cells of that part it holds.

    The mask has no cells if the shape is nowhere near the window.
    """
    if isinstance(shape, Block):
        bounds = shape.within(window)
        return bounds, np.ones((len(bounds.rows), len(bounds.columns)), dtype=np.bool_)

    # A shape that is too small to have any sides is given one corner, so that it has bounds.
    corners = np.array([start for start, _ in shape.segments(grid)] or [Point((0, 0))])
    bounds = _cells_round(corners).within(window)
    xs, ys = _centre_axes(grid, bounds)
    if isinstance(shape, Circle):
        return bounds, _in_circle(grid, shape, xs, ys)
    if isinstance(shape, Path):
        # A thin wall has no inside, even if its kind would obscure the squares that it held.
        return bounds, np.zeros((len(bounds.rows), len(bounds.columns)), dtype=np.bool_)
    return bounds, shapely.intersects_xy(shapely.Polygon(corners), xs, ys)


def _cells_round(points: Ints) -> Block:
    """Return a block that has every cell whose centre is in the box of some points, and a margin.

    The margin allows for hexes, whose centres lie right of or below those of squares, and for a
    circle, which bulges beyond the corners of its polygon.
    """
    left, top = (points.min(axis=0) // UNIT - 2).tolist()
    right, bottom = (points.max(axis=0) // UNIT + 1).tolist()
    return Block.of(left, top, right, bottom)


def _centre_axes(grid: Grid, block: Block) -> tuple[Ints, Ints]:
    """Return the x and the y of the centres of a block's cells, as arrays that broadcast together.

    Unless hexes are staggered along it, an axis is a single row or column of numbers. For a shape
    that covers much of a large map, that is far quicker than `centres`.
    """
    columns = np.array(block.columns, dtype=np.int64)
    rows = np.array(block.rows, dtype=np.int64)[:, np.newaxis]
    first_x, first_y = grid.tiling.first_centre
    stagger_x, stagger_y = grid.tiling.stagger
    xs = first_x + columns * UNIT
    ys = first_y + rows * UNIT
    if stagger_x:
        xs = xs + rows % 2 * stagger_x
    if stagger_y:
        ys = ys + columns % 2 * stagger_y
    return xs, ys


def _in_circle(grid: Grid, circle: Circle, xs: Ints, ys: Ints) -> Mask:
    """Return exactly which of some points are inside a circle or on it."""
    centre_x, centre_y = circle.centre
    # With these weights, as in `Grid.dot`, each term is four times the square of a true length.
    x_weight, y_weight = grid.tiling.axis_weights
    across_term = x_weight * (xs - centre_x) ** 2
    down_term = y_weight * (ys - centre_y) ** 2
    radius_term = 4 * feet_to_units(circle.radius_ft) ** 2
    # The two axes are kept on opposite sides, so that only the comparison is made for every cell.
    return across_term <= radius_term - down_term
