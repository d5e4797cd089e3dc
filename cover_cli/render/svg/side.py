"""A side view as SVG shapes."""

import math
from collections.abc import Iterator

from cover_cli.model.kinds import WALL
from cover_cli.render.picture.palette import glyph_of, style_of
from cover_cli.render.picture.sheet import SideView
from cover_cli.render.svg.marks import colour_of, cross, label, line
from cover_cli.rules.ruling import Bar, Box

_RULER = 40
_MOST_PIXELS_TO_A_FOOT = 9
_TALLEST = 300


class SidePanel:
    def __init__(self, side: SideView, width: float) -> None:
        self._side, self._start = side, side.profile.start
        length = side.profile.end - self._start
        self._across = min((width - _RULER) / length, _MOST_PIXELS_TO_A_FOOT)
        self._down = min(_TALLEST / (side.high - side.low), _MOST_PIXELS_TO_A_FOOT)
        self._width, self.height = (
            _RULER + length * self._across,
            (side.high - side.low) * self._down,
        )

    def _at(self, along: float, height: float) -> tuple[float, float]:
        side = self._side
        along, height = (
            min(max(along, self._start), side.profile.end),
            min(max(height, side.low), side.high),
        )
        return round(_RULER + (along - self._start) * self._across, 2), round(
            (side.high - height) * self._down, 2
        )

    def draw(self) -> Iterator[str]:
        side = self._side
        step = next(it for it in (5, 10, 20, 50, 100, 500, 2_000, 10_000) if it * self._down >= 16)
        for height in range(math.ceil(side.low / step) * step, math.floor(side.high) + 1, step):
            y = self._at(0, height)[1]
            yield f'<path d="M{_RULER} {y:g}H{self._width:g}" stroke="#000000" stroke-opacity="0.08"/>'
            yield label((_RULER / 2, y), str(height), "quiet", 11)
        for bar in sorted(side.profile.bars, key=lambda bar: bar.blocks):
            if bar.box.top > side.low and bar.box.bottom < side.high:
                yield from self._bar(bar)
        for box, figure in zip(
            (side.profile.attacker, side.profile.target), side.ends, strict=True
        ):
            yield from self._box(box, figure.style, figure.label, figure.style)
        for points, style in side.strokes():
            yield line(
                "M" + "L".join("{:g} {:g}".format(*self._at(*point)) for point in points), style
            )
        for route in filter(None, (side.profile.waist, side.profile.head)):
            if route.stop:
                yield cross(self._at(*route.stop), "blocked")

    def _bar(self, bar: Bar) -> Iterator[str]:
        if bar.blocker.is_creature:
            figure = self._side.figures[bar.blocker.name]._replace(blocks=bar.blocks)
            return self._box(bar.box, figure.outline, figure.label, figure.style)
        style, is_solid = (
            "blocker" if bar.blocks else style_of(bar.kind),
            bar.kind is WALL or bar.kind.is_footing,
        )
        return self._box(bar.box, style, "" if is_solid else glyph_of(bar.kind) or "", style)

    def _box(self, box: Box, style: str, text: str, text_style: str) -> Iterator[str]:
        """Solid, unless it has a label."""
        (left, top), (right, bottom) = self._at(box.start, box.top), self._at(box.end, box.bottom)
        spare, colour = max(0, 4 - (right - left)), colour_of(style)
        size = f'width="{right - left + spare:g}" height="{max(bottom - top, 2):g}"'
        paint = f'fill="{colour}" fill-opacity="{0.14 if text else 1}" stroke="{colour}"'
        yield f'<rect x="{left - spare / 2:g}" y="{top:g}" {size} {paint}/>'
        if text:
            yield label(((left + right) / 2, (top + bottom) / 2), text, text_style, 14)
