"""Choosing which part of the map an answer's picture shows.

The `action` is the cells that an answer is about, such as its creatures', the most important first.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cover_cli.model.grid import Grid
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.render.picture.fitting import cropped_view, fitted_view
from cover_cli.render.picture.screen import Screen
from cover_cli.render.picture.view import View

_FEWEST_LINES = 7


class Framing(NamedTuple):
    """The screen that a picture must fit, and any part of the map that the user asked to see."""

    screen: Screen
    window: Block | None = None
    """The cells to show, if `--window` named a range or the whole map."""
    centre: Cell | None = None
    """The cell to show the surroundings of, if `--window` named one place."""
    fixed_view: View | None = None
    """The view that the live board is showing, which an answer must be drawn in."""
    reserved_lines: int = 6
    """The number of a terminal's lines that are kept for the ruler, the key and the verdict."""

    def view(self, grid: Grid, action: Sequence[Cell], close_up: Block | None = None) -> View:
        """Return the view to draw an answer in.

        What the user asked for comes first. Failing that it shows the `close_up`, if there is one,
        and otherwise the whole map, cropped round the `action` cells if it is too large.
        """
        if self.fixed_view:
            return self.fixed_view
        columns = self.screen.columns
        if self.window:
            return fitted_view(grid, self.window, columns, lines=None)

        lines = self.screen.lines
        if lines:
            lines = max(_FEWEST_LINES, lines - self.reserved_lines)
        if self.centre:
            return cropped_view(grid, [self.centre], columns, lines)
        if close_up:
            return fitted_view(grid, close_up, columns, lines)
        return cropped_view(grid, action, columns, lines)
