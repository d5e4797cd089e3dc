"""A sheet as a vector drawing that stands alone: no scripts, fonts or links, and its own white ground."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from cover_cli.formats.art import Pixels
from cover_cli.render.picture.layout import Line, console_of, laid_out, packed, table_lines
from cover_cli.render.picture.palette import SVG_THEME
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.picture.text import safe_text, with_characters_replaced
from cover_cli.render.svg.marks import escaped, ink
from cover_cli.render.svg.panel import Panel
from cover_cli.render.svg.side import SidePanel

_MARGIN, _LINE, _LETTER = 16, 20, 8.45
_LEAST_WIDTH = 680
_NO_BRAILLE = str.maketrans("⠒⠡⣿", "─░▓")  # the packaged font has none


def to_svg(sheet: Sheet, art: Pixels | None = None) -> str:
    rows = [
        [Panel(picture, f"clip-{n}-{m}", art) for m, picture in enumerate(row)]
        for n, row in enumerate(sheet.rows)
    ]
    width = max(
        [_LEAST_WIDTH, *(sum(panel.width + _MARGIN for panel in row) - _MARGIN for row in rows)]
    )
    parts, y = [], float(_MARGIN)
    for row in rows:
        share = (width + _MARGIN) / len(row)
        captions = [
            _wrapped([it.picture.caption], share - _MARGIN) if it.picture.caption else []
            for it in row
        ]
        top = y + _LINE * max(map(len, captions))
        for number, (panel, caption) in enumerate(zip(row, captions, strict=True)):
            x = _MARGIN + number * share
            parts += [
                *_lines(caption, x, y),
                f'<g transform="translate({x:g} {top:g})">',
                *panel.draw(),
                "</g>",
            ]
        notes = _wrapped(row[-1].picture.beside, width)
        y = top + max(panel.height for panel in row) + _MARGIN
        parts += _lines(notes, _MARGIN, y)
        y += _LINE * len(notes)
    if sheet.side:
        side, caption = SidePanel(sheet.side, width), _wrapped([sheet.side.caption], width)
        top = y + _LINE * len(caption) + _MARGIN / 2
        parts += [
            *_lines(caption, _MARGIN, y),
            f'<g transform="translate({_MARGIN} {top:g})">',
            *side.draw(),
            "</g>",
        ]
        y = top + side.height + _MARGIN
    for paragraph in (_key(sheet.key, width), *_tables(sheet, width), _wrapped(sheet.lines, width)):
        parts += _lines(paragraph, _MARGIN, y)
        y += _LINE * len(paragraph) + _MARGIN / 2 * bool(paragraph)
    size = f"{width + 2 * _MARGIN:.0f}", f"{y + _MARGIN / 2:.0f}"
    title = sheet.lines[0].plain if sheet.lines else ""
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}"'
            f' viewBox="0 0 {size[0]} {size[1]}"'
            ' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="14" role="img">',
            f"<title>{escaped(title)}</title>",
            '<rect width="100%" height="100%" fill="#ffffff"/>',
            *parts,
            "</svg>\n",
        ]
    )


def _console(width: float) -> Console:
    return console_of(int(width / _LETTER), SVG_THEME)


def _wrapped(texts: Iterable[Text], width: float) -> list[Line]:
    return laid_out(texts, _console(width))


def _key(items: Sequence[Text], width: float) -> list[Line]:
    return _wrapped(packed(map(_key_item, items), _console(width).width), width)


def _key_item(item: Text) -> Text:
    """Return an item of the key as the page can show it."""
    item = with_characters_replaced(item, lambda plain: plain.translate(_NO_BRAILLE))
    sample = item.spans[0]
    if not str(sample.style).startswith("fill"):
        return item
    # Text on the page has no background of its own, so a swatch stands before the mark.
    mark = item.plain[: sample.end].strip(" ·•")
    return safe_text(("█", str(sample.style)), mark, item[sample.end :])


def _tables(sheet: Sheet, width: float) -> list[list[Line]]:
    return [table_lines(listing, _console(width)) for listing in sheet.tables]


def _lines(lines: Iterable[Line], x: float, y: float) -> Iterator[str]:
    for number, line in enumerate(lines):
        spans = "".join(map(_span, line))
        yield f'<text x="{x:g}" y="{y + number * _LINE + 14:g}" xml:space="preserve">{spans}</text>'


def _span(segment: Segment) -> str:
    return f"<tspan {ink(segment.style or Style.null())}>{escaped(segment.text)}</tspan>"
