"""Which part of the map the board shows, at what scale, and where its cursor is."""

from collections.abc import Sequence

from cover_cli.model.grid import Grid
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.render.picture.view import CLOSE, Scale, View, filling, scales_for


class Viewport:
    def __init__(self, grid: Grid, columns: int, lines: int, action: Sequence[Cell]) -> None:
        """It opens at the largest scale that shows all the action, or else at two characters a square."""
        self._grid, self._room, self._first = grid, (columns, lines), Cell((0, 0))
        self._scales: list[Scale] = [*[CLOSE] * (not grid.is_hex), *scales_for(grid)]
        self.cursor = action[0] if action else Cell((0, 0))
        for scale in scales_for(grid)[:-1]:
            self._scale = scale
            self._centre_on(self.cursor)
            self.bring_in(action[::-1])
            if all(map(self.view.window.holds, action or Block.all_of(grid))):
                break

    @property
    def view(self) -> View:
        return filling(self._grid, self._first, self._scale, *self._room)

    def resize(self, columns: int, lines: int) -> None:
        if (columns, lines) != self._room:
            self._room = columns, lines
            self._follow(self.cursor)

    def step(self, across: int, down: int) -> None:
        self.go_to(self._grid.kept_on(Cell((self.cursor[0] + across, self.cursor[1] + down))))

    def go_to(self, cell: Cell) -> None:
        self.cursor = cell
        self._follow(cell)

    def pan(self, across: int, down: int) -> None:
        """By thirds of the window. The cursor stays in it."""
        window = self.view.window
        steps = across * max(1, len(window.columns) // 3), down * max(1, len(window.rows) // 3)
        self._first = Cell((window.first[0] + steps[0], window.first[1] + steps[1]))
        self.cursor = self.view.window.nearest(self.cursor)

    def zoom(self, steps: int) -> None:
        number = self._scales.index(self._scale) - steps
        self._scale = self._scales[min(max(number, 0), len(self._scales) - 1)]
        self._centre_on(self.cursor)

    def bring_in(self, cells: Sequence[Cell]) -> None:
        """Pan as little as shows them all; or if that cannot be, the last."""
        for cell in cells:
            self._follow(cell)
        self.cursor = self.view.window.nearest(self.cursor)

    def _follow(self, cell: Cell) -> None:
        window = self.view.window
        edge = window.nearest(cell)
        self._first = Cell(
            (window.first[0] + cell[0] - edge[0], window.first[1] + cell[1] - edge[1])
        )

    def _centre_on(self, cell: Cell) -> None:
        window = self.view.window
        self._first = Cell((cell[0] - len(window.columns) // 2, cell[1] - len(window.rows) // 2))
