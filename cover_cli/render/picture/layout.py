"""Laying out text, keys and tables in lines of a given width, for a terminal or for SVG."""

import io
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.console import Console, JustifyMethod, RenderableType
from rich.segment import Segment
from rich.table import Table
from rich.text import Text
from rich.theme import Theme

from cover_cli.render.picture.sheet import Listing

Line = list[Segment]
"""One line that has been laid out, as runs of characters with their styles."""

GAP = 3
"""The number of blanks between pictures that stand side by side, and between items of a key."""


@lru_cache(maxsize=16)
def console_of(columns: int, theme: Theme, has_colour: bool = False) -> Console:
    """Return a console that only lays text out. It takes no notice of the real terminal."""
    return Console(
        file=io.StringIO(),
        width=columns,
        height=25,
        theme=theme,
        color_system="256" if has_colour else None,
        no_color=False,
        force_jupyter=False,
        legacy_windows=False,
        markup=False,
        emoji=False,
        highlight=False,
    )


def laid_out(renderables: Iterable[RenderableType], console: Console) -> list[Line]:
    """Return texts or tables one below another, wrapped to the console's width."""
    lines = []
    for renderable in renderables:
        for line in console.render_lines(renderable, pad=False):
            lines.append(trimmed(line))
    return lines


def trimmed(line: Line) -> Line:
    """Return a line without its trailing blanks, apart from any that are filled with colour."""
    # Rich gives plain text either no style or an empty one, and merges only runs that are alike.
    line = list(Segment.simplify(Segment(run.text, run.style or None) for run in line))
    while line and not _is_filled(line[-1]):
        last = line.pop()
        if not last.text.isspace() and last.text:
            return [*line, Segment(last.text.rstrip(), last.style)]
    return line


def _is_filled(segment: Segment) -> bool:
    return segment.style is not None and bool(segment.style.bgcolor or segment.style.reverse)


def packed(items: Iterable[Text], columns: int) -> list[Text]:
    """Return the items of a key as lines, with as many whole items on each as fit."""
    lines: list[Text] = []
    for item in items:
        if lines and lines[-1].cell_len + GAP + item.cell_len <= columns:
            lines[-1].append(" " * GAP).append_text(item)
        else:
            lines.append(item.copy())
    return lines


def table_lines(listing: Listing, console: Console) -> list[Line]:
    """Return a listing laid out as a table, or as several if it is centred and too wide for one."""
    lines: list[Line] = []
    for column_numbers in _columns_of_each_table(listing, console.width):
        if lines:
            lines.append([])
        lines += laid_out([_table(listing, column_numbers)], console)
    return lines


def _columns_of_each_table(listing: Listing, room: int) -> list[list[int]]:
    """Return the numbers of the columns that each table shows. Each repeats the first column."""
    if not listing.centred:
        return [list(range(len(listing.headings)))]
    widths = []
    for column in zip(listing.headings, *listing.rows, strict=True):
        widths.append(max(cell.cell_len for cell in column))

    tables = [[0]]
    for number in range(1, len(widths)):
        used = sum(widths[taken] + listing.gap for taken in tables[-1])
        if len(tables[-1]) > 1 and used + widths[number] > room:
            tables.append([0])
        tables[-1].append(number)
    return tables


def _table(listing: Listing, column_numbers: Sequence[int]) -> Table:
    table = Table(box=None, pad_edge=False, padding=(0, listing.gap, 0, 0), header_style="")
    for number in column_numbers:
        is_centred = listing.centred and number > 0
        justify: JustifyMethod = "center" if is_centred else "left"
        table.add_column(listing.headings[number], justify=justify, overflow="fold")
    for row in listing.rows:
        table.add_row(*[row[number] for number in column_numbers])
    return table
