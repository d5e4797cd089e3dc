"""Drawing one picture of a map as SVG, layer by layer, with rulers round it.

A size or an offset that is a fraction is a share of a cell's size. Any other is in pixels.
"""

import math
from collections.abc import Iterator
from itertools import product

from cover_cli.formats.art import Pixels
from cover_cli.model.creatures import Condition
from cover_cli.model.heights import signed_elevation
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, column_name, square_name
from cover_cli.model.units import Point
from cover_cli.render.picture.palette import (
    BLOCKED_MARK,
    CLEAR_MARK,
    GRAZING_MARK,
    LAMP_MARK,
    ORIGIN_MARK,
    STOP_MARK,
)
from cover_cli.render.picture.picture import Mark, Picture, Stroke, Token
from cover_cli.render.picture.terrain import pieces_of
from cover_cli.render.svg import terrain
from cover_cli.render.svg.art import art_element
from cover_cli.render.svg.elements import (
    WHITE,
    Rectangle,
    border,
    colour_of,
    cross,
    diamond,
    dot,
    filled,
    label,
    line_of_sight,
    ruler_label,
)
from cover_cli.render.svg.panel import RULER, Panel

_UNSEEN_GREY = "#c4c4c4"

# Where cells are narrower than these, only every second or third of them is named.
_RULER_LABEL_WIDTH = 22
_SQUARE_NAME_WIDTH = 24
_COLUMN_NAMES_Y = RULER - 9

_SQUARE_NAME_SIZE = 0.22
_SMALLEST_SQUARE_NAME = 7.5
# The middle of a square's name is this share of its font's size below the top of the square.
_SQUARE_NAME_DROP = 0.7

_LAMP_SIZE = 0.6
_MARK_SIZE = 0.55
# A creature's label grows with each square that the creature is across.
_LABEL_SIZE = 0.4
_LABEL_GROWTH = 0.08
_ELEVATION_SIZE = 0.27
_ELEVATION_ABOVE_EDGE = 0.15


def panel_elements(panel: Panel, clip_id: str) -> Iterator[str]:
    """Yield all of a panel's elements. No other panel on the page may have the same `clip_id`."""
    yield from _rulers(panel)
    clip_path = f'<clipPath id="{clip_id}"><rect {panel.frame.attributes}/></clipPath>'
    yield f'{clip_path}<g clip-path="url(#{clip_id})">'
    yield from _layers(panel)
    yield "</g>"


def _layers(panel: Panel) -> Iterator[str]:
    """Yield everything inside a panel's frame, from the bottom layer to the top."""
    picture = panel.picture
    pieces = pieces_of(picture)
    if picture.known_cells is not None:
        all_grey = f'<rect {panel.frame.attributes} fill="{_UNSEEN_GREY}"/>'
        known = panel.path_of_cells(sorted(picture.known_cells))
        yield f'{all_grey}<path d="{known}" fill="{WHITE}"/>'
    if panel.art:
        yield _art(panel, panel.art)
    yield from terrain.paints(panel)
    yield from terrain.grid_lines(panel)
    yield from terrain.heights(panel)
    yield from terrain.obstacles_and_zones(panel, pieces)
    for lamp in picture.map.lamps:
        yield panel.symbol(panel.at(lamp.point), LAMP_MARK, "lamp", _LAMP_SIZE)
    for token in _visible_tokens(picture):
        yield from _token(panel, token)
    yield from terrain.signs(panel, pieces)
    if panel.art:
        yield from _square_names(panel)
    for stroke in picture.strokes:
        yield from _stroke(panel, stroke)
    for mark in picture.marks:
        yield _mark(panel, mark)


def _rulers(panel: Panel) -> Iterator[str]:
    left_column, top_row = panel.window.first
    step = math.ceil(_RULER_LABEL_WIDTH / panel.cell_size)
    for column in panel.window.columns[::step]:
        x, _ = panel.centre_of(Cell((column, top_row)))
        yield ruler_label((x, _COLUMN_NAMES_Y), column_name(column))
    for row in panel.window.rows[::step]:
        _, y = panel.centre_of(Cell((left_column, row)))
        yield ruler_label((RULER / 2, y), str(row + 1))


def _art(panel: Panel, art: Pixels) -> str:
    """Return the map's own picture, stretched over the whole grid unless it has its own size."""
    if art.size:
        far_corner = panel.grid.point(*art.size)
    else:
        _, far_corner = panel.extent_of(Block.all_of(panel.grid))
    left, top = panel.at(Point((0, 0)))
    right, bottom = panel.at(far_corner)
    return art_element(art, Rectangle(left, top, right, bottom), panel.frame)


def _square_names(panel: Panel) -> Iterator[str]:
    """Yield a name at the top of each square, or of as many as there is room for."""
    step = math.ceil(_SQUARE_NAME_WIDTH / panel.cell_size)
    size = max(_SMALLEST_SQUARE_NAME, panel.cell_size * _SQUARE_NAME_SIZE)
    for row, column in product(panel.window.rows[::step], panel.window.columns[::step]):
        cell = Cell((column, row))
        x, y = panel.centre_of(cell)
        top = y - panel.cell_size / 2
        yield label((x, top + size * _SQUARE_NAME_DROP), square_name(cell), "", size, has_halo=True)


def _visible_tokens(picture: Picture) -> list[Token]:
    """Return the tokens that are in view. Of any on exactly the same cells, only the last shows."""
    topmost = {picture.cells_of(token): token for token in picture.tokens_as_drawn}
    return [token for token in topmost.values() if picture.is_in_view(token)]


def _token(panel: Panel, token: Token) -> Iterator[str]:
    """Yield a creature's box unless it is dead, its label, and any elevation below the label."""
    creature = token.creature
    cells = panel.picture.cells_of(token)
    if not creature.has(Condition.DEAD):
        colour = colour_of(token.outline_style)
        if panel.is_busy:
            yield filled(panel.path_of_cells(cells), WHITE, opacity=0.75)
        else:
            yield filled(panel.path_of_cells(cells), colour, opacity=0.14)
        yield border(panel.path_of_segments(panel.grid.outline(cells)), colour, width=1.6)

    x, y = panel.at(panel.grid.middle(cells))
    label_size = panel.cell_size * (_LABEL_SIZE + _LABEL_GROWTH * creature.span)
    yield label((x, y), token.label, token.style, label_size)
    if panel.picture.is_off_the_level(token):
        drop = panel.cell_size * (creature.span / 2 - _ELEVATION_ABOVE_EDGE)
        elevation_size = panel.cell_size * _ELEVATION_SIZE
        elevation_text = signed_elevation(creature.elevation)
        yield label((x, y + drop), elevation_text, token.style, elevation_size)


def _stroke(panel: Panel, stroke: Stroke) -> Iterator[str]:
    points = [panel.grid.point(x, y) for x, y in stroke.points]
    if stroke.is_wedge:
        opacity = 0.4 if stroke.style == "blocked" else 0.18
        yield filled(panel.path_around(points), colour_of(stroke.style), opacity)
        return
    path = panel.path_through(points)
    # A white edge makes a line stand out from the art. One past its blocker is meant to be faint.
    if panel.art and stroke.style != "beyond":
        yield f'<path d="{path}" stroke="{WHITE}" stroke-width="3.6" stroke-opacity="0.8"/>'
    yield line_of_sight(path, stroke.style)


def _mark(panel: Panel, mark: Mark) -> str:
    """Return a mark as an exact shape if there is one for it, and otherwise as its character."""
    centre = panel.at(panel.grid.point(*mark.at))
    if mark.glyph in (CLEAR_MARK, GRAZING_MARK, BLOCKED_MARK):
        return dot(centre, mark.style, is_hollow=mark.glyph == BLOCKED_MARK)
    if mark.glyph == STOP_MARK:
        return cross(centre, mark.style)
    if mark.glyph == ORIGIN_MARK:
        return diamond(centre, mark.style)
    return panel.symbol(centre, mark.glyph, mark.style, _MARK_SIZE)
