"""Which part of a map a picture shows, at what scale, and so where each cell is drawn.

Sizes are in characters. This is a window of two cells at the `USUAL` scale. Each cell takes four
characters across and two down, and the last border takes one more each way:

        A   B       <- the ruler, which takes `ruler_depth` lines
      ┌───┬───┐
    1 │ W │   │
      └───┴───┘
    ^^ the gutter

Positions count from the top-left corner of the map's part, leaving out the ruler and the gutter.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cover_cli.model.grid import Grid
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, column_name
from cover_cli.model.units import UNIT, Point

Spot = tuple[float, float]
"""A position in characters, as (x, y). The middle of the first character is (0.5, 0.5)."""
Character = tuple[int, int]
"""The column and row of one character."""

# A hex's slanted sides are drawn at their middles, which are a sixth of a cell in from its tips.
_HEX_TIP = 1 / 6
# Positions are rounded to this many decimals, so that one on a character's edge is exactly on it.
_DECIMALS = 6
# However narrow a window is drawn, there is room across it for two of the longest labels.
_FEWEST_COLUMNS = 6


class Scale(NamedTuple):
    """The number of characters to a cell, across and down. Below 1, cells share a character."""

    columns: float
    rows: float

    @property
    def has_borders(self) -> bool:
        """Whether the borders between cells get characters of their own."""
        return self.columns >= 3

    @property
    def shows_each_cell(self) -> bool:
        """Whether every cell gets at least one character to itself."""
        return self.columns >= 1 and self.rows >= 1


CLOSE = Scale(8, 4)
USUAL = Scale(4, 2)
NARROW = Scale(3, 2)
COMPACT = Scale(2, 1)
SMALLEST = Scale(1, 1)
# Every second column of hexes is half a cell lower, which takes two lines to a cell to show.
_COMPACT_HEX_COLUMNS = Scale(2, 2)


def scales_for(grid: Grid) -> Sequence[Scale]:
    """Return the scales that suit a grid, from the usual one down to a character for each cell."""
    if grid.shape == "hex-columns":
        return USUAL, _COMPACT_HEX_COLUMNS, SMALLEST
    if grid.shape == "hex-rows":
        return USUAL, COMPACT, SMALLEST
    return USUAL, NARROW, COMPACT, SMALLEST


def small_scales_for(grid: Grid) -> Sequence[Scale]:
    """Return the two scales for a grid that have no borders between cells, the larger first."""
    return [scale for scale in scales_for(grid) if not scale.has_borders]


def overhang_of(grid: Grid) -> tuple[float, float]:
    """Return how far a grid's staggered rows or columns stick out, in cells across and down."""
    shift_across, shift_down = grid.tiling.stagger
    return shift_across / UNIT, shift_down / UNIT


def centred_start(middle: float, length: int) -> int:
    """Return the first of a run of characters that is centred on a position.

    A run that cannot be centred exactly, being half a character out, takes the earlier place.

    >>> centred_start(2.5, 3), centred_start(2.5, 2)
    (1, 1)
    """
    return math.floor(middle - length / 2 + 0.25)


class View(NamedTuple):
    """A window on a map's grid, and the scale at which it is drawn."""

    grid: Grid
    window: Block
    scale: Scale
    margin: tuple[int, int] = (0, 0)
    """How many characters of the surroundings show at each side, and above and below."""

    @property
    def size(self) -> tuple[int, int]:
        """The number of characters across and down, without the ruler and the gutter."""
        overhang_across, overhang_down = overhang_of(self.grid)
        columns = math.ceil((len(self.window.columns) + overhang_across) * self.scale.columns)
        rows = math.ceil((len(self.window.rows) + overhang_down) * self.scale.rows)
        last_border = 1 if self.scale.has_borders else 0
        margin_across, margin_down = self.margin
        across = max(columns + last_border + 2 * margin_across, _FEWEST_COLUMNS)
        return across, rows + last_border + 2 * margin_down

    @property
    def gutter(self) -> int:
        """The width of the row numbers, with the blank that follows them."""
        last_number = self.window.last[1] + 1
        return len(str(last_number)) + 1

    @property
    def ruler_depth(self) -> int:
        """The number of lines for the columns' names, which run downwards if they are too wide."""
        longest_name = len(column_name(self.window.last[0]))
        return 1 if self.scale.columns > longest_name else longest_name

    @property
    def width(self) -> int:
        """The number of characters across, with the gutter."""
        return self.gutter + self.size[0]

    @property
    def height(self) -> int:
        """The number of lines, with the ruler."""
        return self.ruler_depth + self.size[1]

    def spot_of(self, point: Point) -> Spot:
        """Return where a point of the map, in grid units, falls among the characters."""
        shape = self.grid.shape
        left, top = self.window.first
        cells_across = point[0] / UNIT - left
        cells_down = point[1] / UNIT - top
        if shape == "hex-columns":
            cells_across -= _HEX_TIP
        elif shape == "hex-rows":
            cells_down -= _HEX_TIP

        x = cells_across * self.scale.columns + self.margin[0]
        y = cells_down * self.scale.rows + self.margin[1]
        if self.scale.has_borders:
            # A border runs through the middle of its character, except for the flat top of a hex.
            # That is drawn as `_`, which lies along the bottom.
            x += 0.5
            y += 1 if shape == "hex-columns" else 0.5
        return round(x, _DECIMALS), round(y, _DECIMALS)

    def characters_in(self, cell: Cell) -> list[Character]:
        """Return the (column, row) of each character inside a cell's borders, in reading order.

        There is always at least one, though at a small scale other cells may share it.
        """
        x, y = self.spot_of(self.grid.centre(cell))
        border = 1 if self.scale.has_borders else 0
        width = max(1, int(self.scale.columns) - border)
        height = max(1, int(self.scale.rows) - border)
        left = centred_start(x, width)
        top = centred_start(y, height)
        columns = range(left, left + width)
        return [(column, row) for row in range(top, top + height) for column in columns]

    def cell_at(self, column: int, row: int) -> Cell | None:
        """Return the cell that the middle of a character is in, or None if not in the window."""
        origin_x, origin_y = self.spot_of(Point((0, 0)))
        x = (column + 0.5 - origin_x) / self.scale.columns * UNIT
        y = (row + 0.5 - origin_y) / self.scale.rows * UNIT
        cell = self.grid.cell_at(x, y)
        return cell if self.window.holds(cell) else None
