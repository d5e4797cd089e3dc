"""Drawing creatures in characters: a box, a label inside it, and an elevation on its lower edge."""

from collections.abc import Mapping, Sequence

from cover_cli.model.creatures import Condition
from cover_cli.model.heights import signed_elevation
from cover_cli.model.squares import Cell
from cover_cli.render.picture.palette import is_fill
from cover_cli.render.picture.picture import Picture, Token
from cover_cli.render.picture.signs import Sign
from cover_cli.render.picture.view import Spot
from cover_cli.render.terminal.labels import Label, write_labels
from cover_cli.render.terminal.plotter import Plotter

# In a cell that is no wider than this, a label in the middle could hide the sign at the right.
_WIDEST_CROWDED_CELL = 3
# The flat bottom of a hex lies between two rows, and this puts its elevation in the lower one.
_ELEVATION_DROP = 0.25


def draw_bodies(plotter: Plotter, tokens: Sequence[Token]) -> None:
    """Draw a box round each living creature, or with no borders, fill each large one's cells."""
    surroundings = plotter.picture.surroundings
    for token in tokens:
        cells = plotter.picture.cells_of(token)
        if not any(map(surroundings.holds, cells)):
            continue
        if plotter.scale.has_borders:
            if not token.creature.has(Condition.DEAD):
                _draw_box(plotter, cells, token.outline_style)
        elif len(cells) > 1:
            _fill_cells(plotter, cells, token.label[0], token.style)


def _draw_box(plotter: Plotter, cells: Sequence[Cell], style: str) -> None:
    if plotter.grid.is_hex:
        # Without this, the grid would run through the inside of a large creature.
        for cell in cells:
            plotter.erase_hex_borders(plotter.grid.sides(cell))
    plotter.draw_borders(plotter.grid.outline(cells), style)


def _fill_cells(plotter: Plotter, cells: Sequence[Cell], glyph: str, style: str) -> None:
    for cell in cells:
        for column, row in plotter.view.characters_in(cell):
            plotter.canvas.put(column, row, glyph, style, is_firm=True)


def draw_labels(
    plotter: Plotter, tokens: Sequence[Token], signs_by_cell: Mapping[Cell, Sequence[Sign]]
) -> None:
    """Write the creatures' labels and the numbered marks, given the signs that are drawn."""
    picture = plotter.picture
    # The numbers come first, so that they give way to the creatures.
    labels = []
    for mark in picture.marks:
        if mark.is_label:
            spot = _make_room_in_cell(plotter, mark.glyph, picture.cell_of(mark), signs_by_cell)
            labels.append(Label(spot, mark.glyph, mark.style))
    for token in tokens:
        cells = picture.cells_of(token)
        if len(cells) > 1 and not plotter.grid.is_hex:
            spots = [plotter.view.spot_of(plotter.grid.middle(cells))]
        else:
            # The middle of several hexes may be a corner, which marks need. So each is labelled.
            spots = [
                _make_room_in_cell(plotter, token.label, cell, signs_by_cell) for cell in cells
            ]
        labels += [Label(spot, token.label, token.style, token.is_focus) for spot in spots]
    write_labels(plotter.canvas, labels)


def _make_room_in_cell(
    plotter: Plotter, label: str, cell: Cell, signs_by_cell: Mapping[Cell, Sequence[Sign]]
) -> Spot:
    """Return where a label goes in a cell, which is at the left if a sign needs the right.

    If the label fills the cell, a mark of cover or of an area is moved up on to the border above.
    """
    x, y = plotter.centre_of(cell)
    columns, row = plotter.middle_row_of(cell)
    signs = signs_by_cell.get(cell)
    if signs and len(columns) <= _WIDEST_CROWDED_CELL and plotter.view.window.holds(cell):
        sign = signs[0]
        if len(label) < len(columns):
            x = columns.start + len(label) / 2
        elif plotter.scale.has_borders and is_fill(sign.style):
            plotter.canvas.put(columns[-1], row - 1, sign.glyph, sign.style, is_firm=True)
    return x, y


def draw_elevations(plotter: Plotter, tokens: Sequence[Token]) -> None:
    """Write its elevation on the box of each creature that is above or below the level drawn."""
    if not plotter.scale.has_borders:
        return
    picture = plotter.picture
    for token in _wholly_visible(picture, tokens):
        if not picture.is_off_the_level(token) or not picture.is_in_view(token):
            continue
        cells = picture.cells_of(token)
        x, _ = plotter.view.spot_of(plotter.grid.middle(cells))
        lowest_centre = max(plotter.centre_of(cell)[1] for cell in cells)
        lower_border = lowest_centre + plotter.scale.rows / 2
        spot = x, lower_border + _ELEVATION_DROP
        plotter.canvas.write(spot, signed_elevation(token.creature.elevation), token.style)


def _wholly_visible(picture: Picture, tokens: Sequence[Token]) -> list[Token]:
    """Return the tokens that share none of their cells with a later one."""
    topmost = {}
    for token in tokens:
        for cell in picture.cells_of(token):
            topmost[cell] = token
    visible = []
    for token in tokens:
        if all(topmost[cell] is token for cell in picture.cells_of(token)):
            visible.append(token)
    return visible
