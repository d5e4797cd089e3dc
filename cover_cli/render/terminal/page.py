"""A sheet as text for a terminal or a pipe. No line is wider than the screen."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import zip_longest

import typer

from cover_cli.render.picture.palette import ASCII, STYLES
from cover_cli.render.picture.sheet import Picture, Sheet
from cover_cli.render.picture.text import Text, cleaned, merged, text_width, trimmed, wrapped
from cover_cli.render.picture.view import Screen

GAP = 3
_LEAST_BESIDE = 30
_USUAL_PANEL = 40  # so that one row of panels lines up with the next


def to_text(sheet: Sheet, screen: Screen) -> str:
    paragraphs = [_row(pictures, screen) for pictures in sheet.rows]
    if sheet.side:
        from cover_cli.render.terminal.side import side_lines

        drawn = (safe(line, screen) for line in side_lines(sheet.side, screen.columns, screen.ascii))
        paragraphs.append([*wrapped(safe(sheet.side.caption, screen), screen.columns), *drawn])
    key = list(_key(sheet.key, screen))
    paragraphs += [key] if sheet.rows else []
    for table in sheet.tables:
        from cover_cli.render.picture.tables import table_lines

        paragraphs.append(table_lines(table, screen.columns, lambda text: safe(text, screen)))
    paragraphs += [] if sheet.rows else [key]  # it belongs to the pictures if there are any, and else to the tables
    paragraphs.append([part for line in sheet.lines for part in wrapped(safe(line, screen), screen.columns)])
    return "\n".join("".join(styled(line, screen) + "\n" for line in lines) for lines in paragraphs if lines)


def safe(text: Text, screen: Screen) -> Text:
    plainer = [(part.replace("→", "->").translate(ASCII), style) for part, style in text] if screen.ascii else text
    return cleaned(plainer, screen.encoding)


def styled(line: Text, screen: Screen) -> str:
    if not screen.colour:
        return "".join(part for part, _ in line).rstrip()
    return "".join(_escapes(style).replace("{}", part) if style else part for part, style in merged(trimmed(line)))


@cache
def _escapes(name: str) -> str:
    style = STYLES[name]
    return typer.style("{}", fg=style.colour, bg=style.background, bold=style.bold or None)


def _row(pictures: Sequence[Picture], screen: Screen) -> list[Text]:
    from cover_cli.render.terminal.raster import rasterised

    share = (screen.columns - GAP * (len(pictures) - 1)) // len(pictures)
    captions = [wrapped(safe(it.caption, screen), share) if it.caption else [] for it in pictures]
    tallest = max(map(len, captions))
    blocks = [
        [*caption, *[[]] * (tallest - len(caption)), *(safe(line, screen) for line in rasterised(it, screen.ascii))]
        for it, caption in zip(pictures, captions, strict=True)
    ]
    widest = max(text_width(line) for block in blocks for line in block)
    widths = [max(widest, min(share, _USUAL_PANEL)) if len(blocks) > 1 else widest] * len(blocks)
    room = screen.columns - widths[0] - GAP
    notes = [safe(line, screen) for line in pictures[-1].beside]
    if notes and room < _LEAST_BESIDE:
        blocks[-1] += [part for line in notes for part in wrapped(line, screen.columns)]
    elif notes:
        blocks.append([[], *(part for line in notes for part in wrapped(line, room))])
        widths.append(room)
    return [
        [
            span
            for line, width in zip(lines, widths, strict=True)
            for span in (*line, (" " * (width + GAP - text_width(line)), ""))
        ]
        for lines in zip_longest(*blocks, fillvalue=[])
    ]


def _key(items: Sequence[Text], screen: Screen) -> Iterator[Text]:
    line: Text = []
    for item in (safe(it, screen) for it in items):
        if line and text_width(line) + GAP + text_width(item) > screen.columns:
            yield from wrapped(line, screen.columns)
            line = []
        line += [(" " * GAP, ""), *item] if line else item
    if line:
        yield from wrapped(line, screen.columns)
