"""Drawing one picture of a map in characters, layer by layer, with rulers round it."""

import math
from collections.abc import Mapping

from rich.text import Text

from cover_cli.model.squares import Cell, column_name
from cover_cli.model.units import UNIT
from cover_cli.render.picture.palette import LAMP_MARK
from cover_cli.render.picture.picture import Picture
from cover_cli.render.picture.screen import Screen
from cover_cli.render.picture.signs import paints_to_mark, signs_of
from cover_cli.render.picture.terrain import pieces_of
from cover_cli.render.picture.text import safe_text
from cover_cli.render.picture.view import Scale
from cover_cli.render.terminal.canvas import Canvas, text_row
from cover_cli.render.terminal.plotter import Plotter
from cover_cli.render.terminal.terrain import (
    draw_cell_of_terrain,
    draw_grid,
    draw_ledges,
    draw_outline,
    draw_relief,
    draw_signs,
    is_drawn_solid,
)
from cover_cli.render.terminal.tints import tints_by_character
from cover_cli.render.terminal.tokens import draw_bodies, draw_elevations, draw_labels


def rasterised(picture: Picture, screen: Screen) -> list[Text]:
    """Return a picture as lines of text, with its ruler and row numbers but not its caption."""
    plotter = Plotter(picture, screen.ascii)
    marked_paints = paints_to_mark(picture, screen.colour)
    _draw_layers(plotter, marked_paints)
    if screen.colour:
        plotter.canvas.tints = tints_by_character(picture)
    return _column_ruler(plotter) + _numbered_rows(plotter)


def _draw_layers(plotter: Plotter, marked_paints: Mapping[Cell, str]) -> None:
    """Draw everything in a picture, from the bottom layer to the top."""
    picture = plotter.picture
    tokens = picture.tokens_as_drawn
    pieces = pieces_of(picture, _grain_of(plotter.scale))
    signed_pieces = [piece for piece in pieces if not is_drawn_solid(plotter, piece)]
    signs = signs_of(signed_pieces, marked_paints)

    draw_grid(plotter)
    draw_signs(plotter, signs)
    draw_relief(plotter, pieces)
    draw_ledges(plotter)
    for piece in pieces:
        if piece.cell is not None:
            draw_cell_of_terrain(plotter, piece, piece.cell)
    draw_bodies(plotter, tokens)
    # A thin wall goes over a creature's box, since the two often lie along the same border.
    for piece in pieces:
        if piece.cell is None:
            draw_outline(plotter, piece)
    _draw_strokes(plotter)
    for lamp in picture.map.lamps:
        plotter.canvas.write(plotter.view.spot_of(lamp.point), LAMP_MARK, "lamp")
    draw_labels(plotter, tokens, signs)
    for mark in picture.marks:
        if not mark.is_label:
            plotter.canvas.mark(plotter.spot_at(mark.at), mark.glyph, mark.style)
    draw_elevations(plotter, tokens)


def _grain_of(scale: Scale) -> int:
    """Return the smallest distance worth drawing, in grid units.

    Where cells share a character it is half of one, the width of a quadrant. At any larger scale
    nothing is left out.
    """
    return int(UNIT / scale.columns / 2) if scale.columns < 1 else 1


def _draw_strokes(plotter: Plotter) -> None:
    for stroke in plotter.picture.strokes:
        spots = [plotter.spot_at(position) for position in stroke.points]
        if stroke.is_wedge:
            plotter.canvas.shade(spots, stroke.style, is_dense=stroke.style == "blocked")
        else:
            start, end = spots
            plotter.canvas.line(start, end, stroke.style)


def _column_ruler(plotter: Plotter) -> list[Text]:
    """Return the lines that name the columns. A name that is too wide runs downwards."""
    view = plotter.view
    width, _ = view.size
    depth = view.ruler_depth
    ruler = Canvas(width, depth, ascii_only=False)
    # Where cells share a character, only enough are named to leave a blank between the names.
    step = 1 if view.scale.columns >= 1 else math.ceil(2 / view.scale.columns)
    top_row = view.window.rows[0]
    for column in view.window.columns[::step]:
        x, _ = plotter.centre_of(Cell((column, top_row)))
        name = column_name(column)
        parts = [name] if depth == 1 else list(name.rjust(depth))
        for row, part in enumerate(parts):
            ruler.write((x, row + 0.5), part, "quiet")
    return [safe_text(" " * view.gutter, line) for line in ruler.lines()]


def _numbered_rows(plotter: Plotter) -> list[Text]:
    """Return the canvas's lines, each after the number of the first row that is centred on it."""
    view = plotter.view
    left_column = view.window.columns[0]
    row_numbers: dict[int, str] = {}
    for row in view.window.rows:
        _, y = plotter.centre_of(Cell((left_column, row)))
        row_numbers.setdefault(text_row(y), str(row + 1))

    gutter = view.gutter
    lines = []
    for line_number, line in enumerate(plotter.canvas.lines()):
        row_number = row_numbers.get(line_number, "")
        lines.append(safe_text((f"{row_number} ".rjust(gutter), "quiet"), line))
    return lines
