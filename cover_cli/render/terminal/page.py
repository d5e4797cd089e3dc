"""A sheet as text for a terminal or a pipe. No line is wider than the screen."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import zip_longest

from cover_cli.render.picture.palette import ASCII, STYLES
from cover_cli.render.picture.sheet import Picture, Sheet, SideView
from cover_cli.render.picture.tables import table_lines
from cover_cli.render.picture.text import Text, cleaned, merged, text_width, trimmed, wrapped
from cover_cli.render.picture.view import Screen
from cover_cli.render.terminal.raster import rasterised
from cover_cli.render.terminal.side import side_lines

GAP = 3
Draw = Callable[[Picture, bool], list[Text]]
LEAST_BESIDE = 32
_USUAL_PANEL = 40  # so that one row of panels lines up with the next


def to_text(sheet: Sheet, screen: Screen) -> str:
    return "".join(styled(line, screen) + "\n" for line in lines_of(sheet, screen))


def height_of(sheet: Sheet, screen: Screen) -> int:
    """How many lines it takes. Its pictures are not drawn."""
    return len(
        lines_of(
            sheet,
            screen,
            lambda picture, _: [[(" " * picture.view.width, "")]] * picture.view.height,
        )
    )


def _rasterised(picture: Picture, ascii_only: bool) -> list[Text]:

    return rasterised(picture, ascii_only)


def lines_of(sheet: Sheet, screen: Screen, draw: Draw = _rasterised) -> list[Text]:
    beside = sheet.side if sheet.side and sheet.side.is_beside else None
    paragraphs = [_row(pictures, screen, draw, beside) for pictures in sheet.rows]
    if sheet.side and not beside:
        paragraphs.append(_side(sheet.side, screen.columns, screen))
    key = list(_key(sheet.key, screen))
    paragraphs += [key] if sheet.rows else []
    for table in sheet.tables:
        paragraphs.append(table_lines(table, screen.columns, lambda text: safe(text, screen)))
    paragraphs += (
        [] if sheet.rows else [key]
    )  # it belongs to the pictures if there are any, and else to the tables
    paragraphs.append(
        [part for line in sheet.lines for part in wrapped(safe(line, screen), screen.columns)]
    )
    return [line for lines in paragraphs if lines for line in ([], *lines)][1:]


def _side(side: SideView, columns: int, screen: Screen) -> list[Text]:

    drawn = (safe(line, screen) for line in side_lines(side, columns, screen.ascii))
    return [*wrapped(safe(side.caption, screen), columns), *drawn]


def safe(text: Text, screen: Screen) -> Text:
    plainer = (
        [(part.replace("→", "->").translate(ASCII), style) for part, style in text]
        if screen.ascii
        else text
    )
    return cleaned(plainer, screen.encoding)


def styled(line: Text, screen: Screen) -> str:
    if not screen.colour:
        return "".join(part for part, _ in line).rstrip()
    return "".join(
        _escapes(style).replace("{}", part) if style else part
        for part, style in merged(trimmed(line))
    )


@cache
def _escapes(name: str) -> str:
    style = STYLES[name]
    codes = [
        f"{layer};5;{it}"
        for layer, it in ((38, style.colour), (48, style.background))
        if it is not None
    ]
    return "".join(f"\x1b[{code}m" for code in codes + ["1"] * style.bold) + "{}\x1b[0m"


def _row(
    pictures: Sequence[Picture], screen: Screen, draw: Draw, side: SideView | None
) -> list[Text]:
    share = (screen.columns - GAP * (len(pictures) - 1)) // len(pictures)
    captions = [wrapped(safe(it.caption, screen), share) if it.caption else [] for it in pictures]
    tallest = max(map(len, captions))
    blocks = [
        [
            *caption,
            *[[]] * (tallest - len(caption)),
            *(safe(line, screen) for line in draw(it, screen.ascii)),
        ]
        for it, caption in zip(pictures, captions, strict=True)
    ]
    widest = max(text_width(line) for block in blocks for line in block)
    widths = [max(widest, min(share, _USUAL_PANEL)) if len(blocks) > 1 else widest] * len(blocks)
    room = screen.columns - widths[0] - GAP
    notes = [safe(line, screen) for line in pictures[-1].beside]
    if notes and room < LEAST_BESIDE:
        blocks[-1] += _key(notes, screen)
    elif notes:
        blocks.append([[], *(part for line in notes for part in wrapped(line, room))])
        blocks[-1] += [[], *_side(side, room, screen)] if side else []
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
