"""Laying out a whole sheet for a terminal or a pipe. No line is wider than the screen."""

from collections.abc import Callable, Sequence

from rich.segment import Segment, SegmentLines
from rich.table import Table
from rich.text import Text

from cover_cli.render.picture.layout import GAP, Line, laid_out, packed, table_lines
from cover_cli.render.picture.picture import Picture
from cover_cli.render.picture.screen import Screen
from cover_cli.render.picture.sheet import Listing, Sheet
from cover_cli.render.picture.side_view import SideView
from cover_cli.render.terminal.output import (
    console_for,
    showable,
    to_characters,
    unwrapped,
    wrapped,
)
from cover_cli.render.terminal.raster import rasterised
from cover_cli.render.terminal.side_view import side_view_lines

FEWEST_COLUMNS_BESIDE = 32
"""The fewest columns in which notes or a side view can stand beside a picture."""

# Panels are padded to this width if there is room, so that one row lines up with the next.
_USUAL_PANEL_WIDTH = 40

DrawPicture = Callable[[Picture, Screen], list[Line]]


def to_text(sheet: Sheet, screen: Screen) -> str:
    """Return a sheet as the characters to write to a screen."""
    return to_characters(lines_of(sheet, screen), screen)


def height_of(sheet: Sheet, screen: Screen) -> int:
    """Return how many lines a sheet takes, without the cost of drawing its pictures."""
    return len(lines_of(sheet, screen, _blank_picture))


def _drawn_picture(picture: Picture, screen: Screen) -> list[Line]:
    return [unwrapped(line, screen) for line in rasterised(picture, screen)]


def _blank_picture(picture: Picture, screen: Screen) -> list[Line]:
    return [[]] * picture.view.height


def lines_of(sheet: Sheet, screen: Screen, draw: DrawPicture = _drawn_picture) -> list[Line]:
    """Return a sheet's pictures, key, tables and verdict, with a blank line between each two."""
    side_view = sheet.side_view
    side_view_beside = side_view if side_view and side_view.is_beside else None
    paragraphs = [_picture_row(row, side_view_beside, screen, draw) for row in sheet.picture_rows]
    if side_view and not side_view.is_beside:
        paragraphs.append(_side_view(side_view, screen))

    key = _key(sheet.key, screen)
    tables = [_table(listing, screen) for listing in sheet.tables]
    # The key follows what it explains: the pictures if there are any, or else the tables.
    paragraphs += [key, *tables] if sheet.picture_rows else [*tables, key]
    paragraphs.append(wrapped(sheet.lines, screen))

    lines: list[Line] = []
    for paragraph in paragraphs:
        if lines and paragraph:
            lines.append([])
        lines += paragraph
    return lines


def _picture_row(
    pictures: Sequence[Picture], side_view: SideView | None, screen: Screen, draw: DrawPicture
) -> list[Line]:
    """Return pictures side by side, with the last one's notes beside it, or else below it."""
    share = (screen.columns - GAP * (len(pictures) - 1)) // len(pictures)
    captions = [_caption(picture, screen._replace(columns=share)) for picture in pictures]
    tallest_caption = max(map(len, captions))
    panels = []
    width = 0
    for picture, caption in zip(pictures, captions, strict=True):
        padding: list[Line] = [[]] * (tallest_caption - len(caption))
        panels.append([*caption, *padding, *draw(picture, screen)])
        width = max(width, picture.view.width, *map(Segment.get_line_length, caption))
    if len(panels) > 1:
        width = max(width, min(share, _USUAL_PANEL_WIDTH))

    notes = pictures[-1].notes
    beside = screen._replace(columns=screen.columns - width - GAP)
    if not notes:
        return _side_by_side(panels, [width] * len(panels), screen)
    if beside.columns < FEWEST_COLUMNS_BESIDE:
        return _side_by_side(panels, [width] * len(panels), screen) + _key(notes, screen)

    # The blank line at the top keeps the notes clear of the ruler.
    notes_column = [[], *wrapped(notes, beside)]
    if side_view:
        notes_column += [[], *_side_view(side_view, beside)]
    return _side_by_side([*panels, notes_column], [width] * len(panels) + [beside.columns], screen)


def _caption(picture: Picture, screen: Screen) -> list[Line]:
    return wrapped([picture.caption], screen) if picture.caption else []


def _side_by_side(columns: list[list[Line]], widths: list[int], screen: Screen) -> list[Line]:
    if len(columns) == 1:
        return columns[0]
    grid = Table.grid()
    for width in widths[:-1]:
        grid.add_column(width=width + GAP)
    grid.add_column(width=widths[-1])
    grid.add_row(*[SegmentLines(lines, new_lines=True) for lines in columns])
    return laid_out([grid], console_for(screen))


def _side_view(side_view: SideView, screen: Screen) -> list[Line]:
    drawing = side_view_lines(side_view, screen.columns, screen.ascii)
    return wrapped([side_view.caption], screen) + [unwrapped(line, screen) for line in drawing]


def _key(items: Sequence[Text], screen: Screen) -> list[Line]:
    shown = [showable(item, screen) for item in items]
    return wrapped(packed(shown, screen.columns), screen)


def _table(listing: Listing, screen: Screen) -> list[Line]:
    def shown(cells: Sequence[Text]) -> list[Text]:
        return [showable(cell, screen) for cell in cells]

    rows = [shown(row) for row in listing.rows]
    listing = listing._replace(headings=shown(listing.headings), rows=rows)
    return table_lines(listing, console_for(screen))
