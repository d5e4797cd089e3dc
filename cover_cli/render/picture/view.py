"""Which part of a map a picture shows, and at what scale."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cover_cli.model.grid import UNIT, Grid
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, column_name


class Screen(NamedTuple):
    columns: int = 80
    lines: int | None = None
    """`None` when the output is not a terminal, and may be any length."""
    colour: bool = False
    ascii: bool = False
    encoding: str = "utf-8"


class Scale(NamedTuple):
    """Characters to a cell."""

    columns: float
    rows: float

    @property
    def is_ruled(self) -> bool:
        """Whether the lines between cells get characters of their own."""
        return self.columns >= 3


CLOSE, USUAL, NARROW, COMPACT, SMALLEST = (
    Scale(8, 4),
    Scale(4, 2),
    Scale(3, 2),
    Scale(2, 1),
    Scale(1, 1),
)


class View(NamedTuple):
    grid: Grid
    window: Block
    scale: Scale
    margin: tuple[int, int] = (0, 0)
    """Characters of the surroundings to show on each side."""

    @property
    def size(self) -> tuple[int, int]:
        """Characters across and down, without the rulers."""
        counts = len(self.window.columns), len(self.window.rows)
        staggers = [0.5 * bool(shift) for shift in self.grid.tiling.stagger]
        columns, rows = (
            math.ceil((counts[axis] + staggers[axis]) * self.scale[axis])
            + self.scale.is_ruled
            + 2 * self.margin[axis]
            for axis in (0, 1)
        )
        return columns, rows

    @property
    def gutter(self) -> int:
        """The width of the row numbers."""
        return len(str(self.window.last[1] + 1)) + 1

    @property
    def width(self) -> int:
        return self.gutter + self.size[0]

    @property
    def ruler_depth(self) -> int:
        """Where the columns' names do not fit side by side, they are written downwards."""
        longest = len(column_name(self.window.last[0]))
        return 1 if self.scale.columns > longest else longest

    @property
    def height(self) -> int:
        return self.ruler_depth + self.size[1]

    def inside(self, cell: Cell) -> list[tuple[int, int]]:
        """The characters within a cell, row by row."""
        u, v = self.grid.centre(cell)
        (x, y), ruled = self.place(u / UNIT, v / UNIT), self.scale.is_ruled
        across, down = max(1, int(self.scale.columns) - ruled), max(1, int(self.scale.rows) - ruled)
        left, top = math.floor(x - across / 2 + 0.25), math.floor(y - down / 2 + 0.25)
        return [
            (column, row) for row in range(top, top + down) for column in range(left, left + across)
        ]

    def cell_at(self, column: int, row: int) -> Cell | None:
        """The cell of the window that a character is in or beside."""
        x, y = self.place(0, 0)
        cell = self.grid.cell_at(
            (column + 0.5 - x) / self.scale.columns * UNIT, (row + 0.5 - y) / self.scale.rows * UNIT
        )
        return cell if self.window.holds(cell) else None

    def place(self, u: float, v: float) -> tuple[float, float]:
        """Where a point, counted in cells along each axis, falls among the characters."""
        # A hex's slanted sides are drawn at their middles, a sixth of a cell in from its tips.
        shape, (left, top), (columns, rows) = self.grid.shape, self.window.first, self.scale
        x = (u - left - (shape == "hex-columns") / 6) * columns + self.margin[0]
        y = (v - top - (shape == "hex-rows") / 6) * rows + self.margin[1]
        if self.scale.is_ruled:
            x, y = x + 0.5, y + (1 if shape == "hex-columns" else 0.5)
        return round(x, 6), round(y, 6)


def scales_for(grid: Grid) -> Sequence[Scale]:
    """Largest first, down to one character for each cell."""
    if grid.is_hex:
        return USUAL, (Scale(2, 2) if grid.shape == "hex-columns" else COMPACT), SMALLEST
    return USUAL, NARROW, COMPACT, SMALLEST


def fitted(grid: Grid, window: Block, columns: int, lines: int | None) -> View:
    """The whole window at the largest scale that fits, shrunk below a character for each cell if need be."""
    for scale in scales_for(grid):
        view = View(grid, window, scale)
        if view.width <= columns and (lines is None or view.size[1] <= lines):
            return view
    across = min(1, (columns - view.gutter - 1) / (len(window.columns) + 0.5))
    down = min(1, across, (lines or math.inf) / (len(window.rows) + 0.5))
    return View(
        grid,
        window,
        Scale(min(across, 2 * down), min(down, max(across / 2, down / 2)) if across < 1 else down),
    )


def cropped(grid: Grid, action: Sequence[Cell], columns: int, lines: int | None) -> View:
    """The whole map if it fits at a character for each cell; otherwise as much as fits round the action.

    The first of the `action` cells is always in view.
    """
    view = fitted(grid, Block.all_of(grid), columns, lines)
    if min(view.scale) >= 1:
        return view
    focus = Block.around(grid, action) if action else Block.all_of(grid)
    for scale in scales_for(grid)[-2:]:
        room = (columns - view.gutter) / scale.columns, (lines or math.inf) / scale.rows
        counts = [max(1, int(min(room[axis] - grid.is_hex / 2, grid[:2][axis]))) for axis in (0, 1)]
        if counts[0] >= len(focus.columns) + 2 and counts[1] >= min(
            len(focus.rows) + 2, grid.height
        ):
            break
    first = []
    for axis, count in enumerate(counts):
        start = (focus.first[axis] + focus.last[axis] + 1 - count) // 2
        if action:
            start = min(
                max(start, action[0][axis] + 1 - count + count // 8), action[0][axis] - count // 8
            )
        first.append(min(max(start, 0), grid[:2][axis] - count))
    return View(
        grid,
        Block.of(first[0], first[1], first[0] + counts[0] - 1, first[1] + counts[1] - 1),
        scale,
    )


def filling(grid: Grid, first: Cell, scale: Scale, columns: int, lines: int) -> View:
    """As much as there is room for, rulers included, starting as near to a cell as the map's edges allow."""
    whole = View(grid, Block.all_of(grid), scale)
    room = columns - whole.gutter - scale.is_ruled, lines - whole.ruler_depth - scale.is_ruled
    spare = [0.5 * bool(shift) for shift in grid.tiling.stagger]
    across, down = (
        max(1, min(int(room[axis] / scale[axis] - spare[axis]), grid[:2][axis])) for axis in (0, 1)
    )
    left, top = (
        max(0, min(first[0], grid.width - across)),
        max(0, min(first[1], grid.height - down)),
    )
    return View(grid, Block.of(left, top, left + across - 1, top + down - 1), scale)
