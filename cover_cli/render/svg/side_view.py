"""Drawing a side view as SVG, with a ruler of heights at its left. Sizes are in pixels."""

import math
from collections.abc import Iterator

from cover_cli.render.picture.palette import glyph_of, is_solid, style_of
from cover_cli.render.picture.side_view import SideView
from cover_cli.render.svg.elements import (
    BLACK,
    PagePoint,
    colour_of,
    cross,
    label,
    line_of_sight,
    path_through,
    ruler_label,
)
from cover_cli.rules.ruling import Position, SideBox, SideObstacle

_RULER = 40
_MOST_PIXELS_TO_A_FOOT = 9
_TALLEST = 300

# The ruler takes the first of these steps, in feet, that leaves its labels far enough apart.
_RULER_STEPS = (5, 10, 20, 50, 100, 500, 2_000, 10_000)
_CLOSEST_LABELS = 16

# However thin a wall or a floor is, it is drawn at least this large.
_NARROWEST_BOX = 4
_SHORTEST_BOX = 2
_LABEL_SIZE = 14


class SidePanel:
    """A side view at the scales that fit a page. Its top-left corner is at (0, 0).

    Attributes:
        height: The number of pixels from its top to its bottom.
    """

    def __init__(self, side_view: SideView, page_width: float) -> None:
        self._side_view = side_view
        length_ft = side_view.profile.end - side_view.profile.start
        height_ft = side_view.high - side_view.low
        self._scale_across = min((page_width - _RULER) / length_ft, _MOST_PIXELS_TO_A_FOOT)
        self._scale_down = min(_TALLEST / height_ft, _MOST_PIXELS_TO_A_FOOT)
        self._width = _RULER + length_ft * self._scale_across
        self.height = height_ft * self._scale_down

    def elements(self) -> Iterator[str]:
        """Yield all of its elements, from the bottom layer to the top, without its caption."""
        side_view = self._side_view
        yield from self._ruler()
        for obstacle in side_view.obstacles_between(side_view.low, side_view.high):
            yield from self._obstacle(obstacle)
        for token, box in side_view.ends:
            yield from self._box(box, token.style, token.label, token.style)
        for stroke in side_view.strokes:
            yield line_of_sight(path_through(map(self._at, stroke.points)), stroke.style)
        for stop in side_view.stops:
            yield cross(self._at(stop), "blocked")

    def _at(self, point: Position) -> PagePoint:
        """Return where a point in feet is drawn. One that is out of view goes on the edge."""
        side_view = self._side_view
        profile = side_view.profile
        along, height = point
        along = min(max(along, profile.start), profile.end)
        height = min(max(height, side_view.low), side_view.high)
        x = _RULER + (along - profile.start) * self._scale_across
        y = (side_view.high - height) * self._scale_down
        return round(x, 2), round(y, 2)

    def _ruler(self) -> Iterator[str]:
        """Yield a number, and a faint line across the view, at each of some round heights."""
        step = next(feet for feet in _RULER_STEPS if feet * self._scale_down >= _CLOSEST_LABELS)
        lowest = math.ceil(self._side_view.low / step) * step
        for height in range(lowest, math.floor(self._side_view.high) + 1, step):
            _, y = self._at((0, height))
            path = f"M{_RULER} {y:g}H{self._width:g}"
            yield f'<path d="{path}" stroke="{BLACK}" stroke-opacity="0.08"/>'
            yield ruler_label((_RULER / 2, y), str(height))

    def _obstacle(self, obstacle: SideObstacle) -> Iterator[str]:
        if obstacle.blocker.is_creature:
            token = self._side_view.token_of(obstacle)
            return self._box(obstacle.box, token.outline_style, token.label, token.style)
        style = "blocker" if obstacle.blocks else style_of(obstacle.kind)
        glyph = None if is_solid(obstacle.kind) else glyph_of(obstacle.kind)
        return self._box(obstacle.box, style, glyph, style)

    def _box(self, box: SideBox, style: str, text: str | None, text_style: str) -> Iterator[str]:
        """Yield a tinted rectangle with a text in it, or a solid one if there is no text."""
        left, top = self._at((box.start, box.top))
        right, bottom = self._at((box.end, box.bottom))
        widening = max(0, _NARROWEST_BOX - (right - left))
        width = right - left + widening
        height = max(bottom - top, _SHORTEST_BOX)
        place = f'x="{left - widening / 2:g}" y="{top:g}" width="{width:g}" height="{height:g}"'
        colour = colour_of(style)
        opacity = 0.14 if text else 1
        yield f'<rect {place} fill="{colour}" fill-opacity="{opacity}" stroke="{colour}"/>'
        if text:
            yield label(((left + right) / 2, (top + bottom) / 2), text, text_style, _LABEL_SIZE)
