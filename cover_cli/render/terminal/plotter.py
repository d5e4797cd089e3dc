"""A canvas for one picture, with the drawing steps that its terrain and its tokens share.

A spot is a position on the canvas, counted in characters from its top-left corner.
"""

import math
from collections.abc import Iterable

from cover_cli.model.squares import Cell
from cover_cli.model.units import Segment
from cover_cli.render.picture.picture import Picture
from cover_cli.render.picture.view import Spot
from cover_cli.render.terminal.canvas import Canvas, text_row
from cover_cli.rules.ruling import Position


class Plotter:
    """A picture and the canvas that it is being drawn on, which starts blank."""

    def __init__(self, picture: Picture, ascii_only: bool) -> None:
        self.picture = picture
        self.view = picture.view
        self.scale = picture.view.scale
        self.grid = picture.map.grid
        columns, rows = picture.view.size
        self.canvas = Canvas(columns, rows, ascii_only)
        # In ASCII, lines of sight are drawn with the same slashes as the sides of hexes.
        self._has_dotted_hex_grid = ascii_only and bool(picture.strokes)

    def spot_at(self, position: Position) -> Spot:
        """Return where a position, in squares from the map's top left, falls on the canvas."""
        return self.view.spot_of(self.grid.point(*position))

    def centre_of(self, cell: Cell) -> Spot:
        """Return where the centre of a cell falls on the canvas."""
        return self.view.spot_of(self.grid.centre(cell))

    def middle_row_of(self, cell: Cell) -> tuple[range, int]:
        """Return the columns of the characters inside a cell, and the row through its middle."""
        characters = self.view.characters_in(cell)
        left, _ = characters[0]
        right, _ = characters[-1]
        _, row = characters[len(characters) // 2]
        return range(left, right + 1), row

    def draw_borders(self, sides: Iterable[Segment], style: str) -> None:
        """Draw thin lines along some sides of cells."""
        for start, end in sides:
            a = self.view.spot_of(start)
            b = self.view.spot_of(end)
            if not self.grid.is_hex:
                self.canvas.box_line(a, b, "light", style)
            elif style == "grid" and self._has_dotted_hex_grid:
                self._put_on_hex_side(a, b, "·", style)
            else:
                glyph = _hex_side_glyph(a, b)
                self._put_on_hex_side(a, b, glyph, style, is_wide=glyph == "_")

    def erase_hex_borders(self, sides: Iterable[Segment]) -> None:
        """Rub out the lines along some sides of hexes."""
        for start, end in sides:
            a = self.view.spot_of(start)
            b = self.view.spot_of(end)
            self._put_on_hex_side(a, b, " ", "", is_wide=_hex_side_glyph(a, b) == "_")

    def _put_on_hex_side(
        self, a: Spot, b: Spot, glyph: str, style: str, is_wide: bool = False
    ) -> None:
        """Set the character at the middle of a side, and if it is wide, the two beside that."""
        x, y = midpoint(a, b)
        column = math.floor(x)
        row = text_row(y)
        self.canvas.put(column, row, glyph, style)
        if is_wide:
            self.canvas.put(column - 1, row, glyph, style)
            self.canvas.put(column + 1, row, glyph, style)


def midpoint(a: Spot, b: Spot) -> Spot:
    """Return the spot that is halfway between two others."""
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def _hex_side_glyph(a: Spot, b: Spot) -> str:
    dx = b[0] - a[0]
    dy = b[1] - a[1]
    if dx == 0:
        return "│"
    if dy == 0:
        return "_"
    return "╲" if dx * dy > 0 else "╱"
