"""A side view as characters, with a ruler of heights."""

import math

from rich.text import Text

from cover_cli.model.kinds import WALL
from cover_cli.render.picture.palette import glyph_of, style_of
from cover_cli.render.picture.sheet import SideView, Token
from cover_cli.render.picture.text import safe_text
from cover_cli.render.terminal.canvas import At, Canvas
from cover_cli.rules.ruling import Bar

_FEET_TO_A_ROW = (2.5, 5, 10, 20, 25, 50, 100, 200, 500, 1000, 2500)
_MOST_COLUMNS_TO_A_FOOT = 1.2


def side_lines(side: SideView, columns: int, ascii_only: bool) -> list[Text]:
    profile = side.profile
    step = next(
        (
            it
            for it in _FEET_TO_A_ROW
            if math.ceil(side.high / it) - math.floor(side.low / it) <= side.most_rows
        ),
        _FEET_TO_A_ROW[-1],
    )
    low, high = math.floor(side.low / step) * step, math.ceil(side.high / step) * step
    rows = round((high - low) / step)
    # Each row is numbered by the height of its bottom edge.
    heights = [high - step * (row + 1) for row in range(rows)]
    ruler = [f"{it:g}" if it % max(5, step) == 0 else "" for it in heights]
    gutter = max(map(len, ruler)) + 1
    across = min((columns - gutter) / (profile.end - profile.start), _MOST_COLUMNS_TO_A_FOOT)
    canvas = Canvas(max(1, math.floor((profile.end - profile.start) * across)), rows, ascii_only)

    def at(along: float, height: float) -> At:
        return (along - profile.start) * across, (high - min(max(height, low), high)) / step

    for bar in sorted(profile.bars, key=lambda bar: bar.blocks):
        if bar.box.top > low and bar.box.bottom < high:
            _bar(canvas, at(bar.box.start, bar.box.top), at(bar.box.end, bar.box.bottom), bar, side)
    for (a, b), style in side.strokes():
        canvas.line(at(*a), at(*b), style)
    for box, figure in zip((profile.attacker, profile.target), side.ends, strict=True):
        _figure(canvas, at(box.start, box.top), at(box.end, box.bottom), figure)
    for route in filter(None, (profile.waist, profile.head)):
        if route.stop:
            canvas.mark(at(*route.stop), "×", "blocked")
    return [
        safe_text((f"{label:>{gutter - 1}} ", "quiet"), line)
        for label, line in zip(ruler, canvas.lines(), strict=True)
    ]


def _bar(canvas: Canvas, top_left: At, bottom_right: At, bar: Bar, side: SideView) -> None:
    (left, top), (right, bottom) = top_left, bottom_right
    style = "blocker" if bar.blocks else style_of(bar.kind)
    if bar.blocker.is_creature:
        _figure(
            canvas,
            top_left,
            bottom_right,
            side.figures[bar.blocker.name]._replace(blocks=bar.blocks),
        )
    elif bar.kind is WALL or bar.kind.is_footing:  # however thin, it gets half a character
        canvas.box(
            (left, top), (max(right, left + 0.5), max(bottom, round(top * 2) / 2 + 0.5)), style
        )
    else:
        for row in _covered(top, bottom):
            for column in _covered(left, right):
                canvas.put(column, row, glyph_of(bar.kind) or "#", style)


def _figure(canvas: Canvas, top_left: At, bottom_right: At, figure: Token) -> None:
    """Its label for a head, and a body below that."""
    middle, rows = (top_left[0] + bottom_right[0]) / 2, _covered(top_left[1], bottom_right[1])
    for row in rows:
        text, style = (figure.label, figure.style) if row == rows[0] else ("┃", figure.outline)
        canvas.write((math.floor(middle) + 0.5, row + 1), text, style)


def _covered(start: float, end: float) -> range:
    """The characters that are mostly between two edges, and at least one."""
    return range(round(start), round(end)) or range(
        math.floor((start + end) / 2), math.floor((start + end) / 2) + 1
    )
