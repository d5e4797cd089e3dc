"""Finding a view of a map that fits a given number of characters, by shrinking or by cropping."""

import math
from collections.abc import Sequence

from cover_cli.model.grid import Grid
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.render.picture.view import Scale, View, overhang_of, scales_for, small_scales_for

# The cell that matters most is kept one part in this many of the window away from its edges.
_EDGE_PARTS = 8


def fitted_view(grid: Grid, window: Block, columns: int, lines: int | None) -> View:
    """Return a view of a whole window at the largest scale that fits, however small that is.

    The `columns` include the gutter, but the `lines` leave out the ruler. With None for `lines`,
    any height fits.
    """
    for scale in scales_for(grid):
        view = View(grid, window, scale)
        if view.width <= columns and (lines is None or view.size[1] <= lines):
            return view
    return View(grid, window, _shrunken_scale(window, columns - view.gutter - 1, lines))


def _shrunken_scale(window: Block, columns: int, lines: int | None) -> Scale:
    """Return a scale of at most a character to a cell, at which a window fits."""
    # The extra half of a cell allows for the overhang of a hex grid.
    across = min(1, columns / (len(window.columns) + 0.5))
    down = min(1, (lines or math.inf) / (len(window.rows) + 0.5))
    # A character is twice as tall as it is wide, so the map keeps its shape if `across` is twice
    # `down`. It is left stretched only while each column of cells has a character to itself.
    if across < 1:
        return Scale(min(across, 2 * down), min(down, across / 2))
    return Scale(min(across, 2 * down), down)


def cropped_view(grid: Grid, action: Sequence[Cell], columns: int, lines: int | None) -> View:
    """Return a view of the whole map if each cell can have a character, or else of a part of it.

    The `action` is the cells that the answer is about. The part is as much as fits round them, and
    always holds the first. With no such cells, it is the middle of the map. The room is measured as
    for `fitted_view`.
    """
    whole_map = fitted_view(grid, Block.all_of(grid), columns, lines)
    if whole_map.scale.shows_each_cell:
        return whole_map

    focus = Block.around(grid, action) if action else Block.all_of(grid)
    overhang = 0.5 if grid.is_hex else 0
    for scale in small_scales_for(grid):
        width = _cells_that_fit(columns - whole_map.gutter, scale.columns, overhang, grid.width)
        height = _cells_that_fit(lines or math.inf, scale.rows, overhang, grid.height)
        # The larger scale will do if it shows the action with a cell to spare at each end.
        if width >= len(focus.columns) + 2 and height >= min(len(focus.rows) + 2, grid.height):
            break

    left = _centred_on(focus.columns, width)
    top = _centred_on(focus.rows, height)
    if action:
        column, row = action[0]
        left = _moved_to_show(column, left, width)
        top = _moved_to_show(row, top, height)
    return View(grid, _window_on_map(grid, Cell((left, top)), width, height), scale)


def _centred_on(focus: range, length: int) -> int:
    """Return the first of so many columns, or rows, that have the same middle as some others."""
    return (focus.start + focus.stop - length) // 2


def _moved_to_show(wanted: int, first: int, length: int) -> int:
    """Return the first of so many columns or rows, moved just enough to keep one well inside."""
    margin = length // _EDGE_PARTS
    earliest = wanted + margin + 1 - length
    latest = wanted - margin
    return min(max(first, earliest), latest)


def filling_view(grid: Grid, top_left: Cell, scale: Scale, columns: int, lines: int) -> View:
    """Return a view of as many cells as fit at a scale, in a room that includes the rulers.

    It starts as near to `top_left` as the edges of the map allow.
    """
    whole_map = View(grid, Block.all_of(grid), scale)
    last_border = 1 if scale.has_borders else 0
    room_across = columns - whole_map.gutter - last_border
    room_down = lines - whole_map.ruler_depth - last_border
    overhang_across, overhang_down = overhang_of(grid)
    width = _cells_that_fit(room_across, scale.columns, overhang_across, grid.width)
    height = _cells_that_fit(room_down, scale.rows, overhang_down, grid.height)
    return View(grid, _window_on_map(grid, top_left, width, height), scale)


def _cells_that_fit(characters: float, to_a_cell: float, overhang: float, most: int) -> int:
    """Return how many cells fit along one axis, which is at least 1 and no more than `most`."""
    return max(1, int(min(characters / to_a_cell - overhang, most)))


def _window_on_map(grid: Grid, top_left: Cell, width: int, height: int) -> Block:
    """Return a window of so many cells, moved as little as puts all of it on the map."""
    left = max(0, min(top_left[0], grid.width - width))
    top = max(0, min(top_left[1], grid.height - height))
    return Block.of(left, top, left + width - 1, top + height - 1)
