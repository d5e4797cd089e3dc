"""Which part of the map the board shows, at what scale, and where its cursor is."""

from collections.abc import Sequence

from cover_cli.model.grid import Grid
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.render.picture.fitting import filling_view
from cover_cli.render.picture.view import CLOSE, View, scales_for

_PANS_TO_A_WINDOW = 3


class Viewport:
    """A window on the map that can be panned and zoomed, and that always holds the cursor."""

    def __init__(self, grid: Grid, columns: int, lines: int, action: Sequence[Cell]) -> None:
        """Open on some cells, with the cursor on the first, in a room of so many characters.

        It takes the largest scale that shows all of those cells, or the whole map if there are
        none. It does not open at the very smallest scale, which is hard to read.
        """
        self._grid = grid
        self._columns = columns
        self._lines = lines
        self._top_left = Cell((0, 0))
        self.cursor = action[0] if action else Cell((0, 0))

        usual_scales = list(scales_for(grid))
        self._scales = usual_scales if grid.is_hex else [CLOSE, *usual_scales]
        whole_map = Block.all_of(grid)
        must_show = action or [whole_map.first, whole_map.last]
        for scale in usual_scales[:-1]:
            self._scale = scale
            self._centre_on(self.cursor)
            self.bring_in(action[::-1])
            if all(map(self.view.window.holds, must_show)):
                break

    @property
    def view(self) -> View:
        """The part of the map that is shown, and its scale."""
        return filling_view(self._grid, self._top_left, self._scale, self._columns, self._lines)

    def resize(self, columns: int, lines: int) -> None:
        """Change how many characters there is room for."""
        if (columns, lines) != (self._columns, self._lines):
            self._columns = columns
            self._lines = lines
            self._pan_to(self.cursor)

    def step(self, across: int, down: int) -> None:
        """Move the cursor by so many cells, as far as the map goes."""
        column, row = self.cursor
        self.go_to(self._grid.kept_on(Cell((column + across, row + down))))

    def go_to(self, cell: Cell) -> None:
        """Put the cursor on a cell, and pan as little as brings that into view."""
        self.cursor = cell
        self._pan_to(cell)

    def pan(self, across: int, down: int) -> None:
        """Move the window by so many thirds of its size, taking the cursor along if need be."""
        window = self.view.window
        columns = across * max(1, len(window.columns) // _PANS_TO_A_WINDOW)
        rows = down * max(1, len(window.rows) // _PANS_TO_A_WINDOW)
        self._shift(columns, rows)
        self.cursor = self.view.window.nearest(self.cursor)

    def zoom(self, steps: int) -> None:
        """Zoom in on the cursor by so many scales, or out if `steps` is negative."""
        number = self._scales.index(self._scale) - steps
        self._scale = self._scales[min(max(number, 0), len(self._scales) - 1)]
        self._centre_on(self.cursor)

    def bring_in(self, cells: Sequence[Cell]) -> None:
        """Pan as little as shows all of some cells, or the last of them if they do not all fit."""
        for cell in cells:
            self._pan_to(cell)
        self.cursor = self.view.window.nearest(self.cursor)

    def _pan_to(self, cell: Cell) -> None:
        column, row = cell
        nearest_column, nearest_row = self.view.window.nearest(cell)
        self._shift(column - nearest_column, row - nearest_row)

    def _shift(self, columns: int, rows: int) -> None:
        left, top = self.view.window.first
        self._top_left = Cell((left + columns, top + rows))

    def _centre_on(self, cell: Cell) -> None:
        window = self.view.window
        column, row = cell
        self._top_left = Cell((column - len(window.columns) // 2, row - len(window.rows) // 2))
