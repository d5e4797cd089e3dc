"""Tables, laid out by rich. It is slow to import, so this module is loaded only when there is one."""

import io
from collections.abc import Callable, Sequence

from rich.console import Console
from rich.style import Style
from rich.table import Table as RichTable
from rich.text import Text as RichText

from cover_cli.render.picture.sheet import Listing
from cover_cli.render.picture.text import Text, text_width, trimmed, width


def table_lines(table: Listing, columns: int, cleaned: Callable[[Text], Text]) -> list[Text]:
    """`cleaned` makes people's text safe to show, which has to come before measuring it."""
    headings = [cleaned([(heading, "")])[0][0] for heading in table.headings]
    table = table._replace(headings=headings, rows=[list(map(cleaned, row)) for row in table.rows])
    lines: list[Text] = []
    for chosen in _parts(table, columns):
        lines += [[], *_laid_out(table, chosen, columns)]
    return lines[1:]


def _parts(table: Listing, columns: int) -> list[list[int]]:
    """The columns of each table that it takes to show a wide one, each led by the first column."""
    if not table.centred:
        return [list(range(len(table.headings)))]
    widths = [
        max(width(it), *(text_width(row[n]) for row in table.rows))
        for n, it in enumerate(table.headings)
    ]
    parts = [[0]]
    for number in range(1, len(widths)):
        if (
            len(parts[-1]) > 1
            and sum(widths[n] + table.gap for n in parts[-1]) + widths[number] > columns
        ):
            parts.append([0])
        parts[-1].append(number)
    return parts


def _laid_out(table: Listing, chosen: Sequence[int], columns: int) -> list[Text]:
    layout = RichTable(box=None, pad_edge=False, padding=(0, table.gap, 0, 0), header_style="")
    for number in chosen:
        heading = _rich([(table.headings[number], "quiet")])
        layout.add_column(
            heading, justify="center" if table.centred and number else "left", overflow="fold"
        )
    for row in table.rows:
        layout.add_row(*(_rich(row[number]) for number in chosen))
    console = Console(file=io.StringIO(), width=columns, height=25, legacy_windows=False)
    rendered = console.render_lines(layout, pad=False)
    return [
        trimmed([(it.text, it.style.meta.get("name", "") if it.style else "") for it in line])
        for line in rendered
    ]


def _rich(text: Text) -> RichText:
    """A `Text` object is never searched for markup or emoji. Our style's name rides along, to be read back."""
    return RichText.assemble(*((part, Style.from_meta({"name": style})) for part, style in text))
