"""Drawing a side view in characters, with a ruler of heights at its left."""

import math

from rich.text import Text

from cover_cli.model.heights import LAYER_FT
from cover_cli.render.picture.palette import STOP_MARK, glyph_of, is_solid, style_of
from cover_cli.render.picture.picture import Token
from cover_cli.render.picture.side_view import SideView
from cover_cli.render.picture.text import safe_text
from cover_cli.render.picture.view import Spot
from cover_cli.render.terminal.canvas import Canvas
from cover_cli.render.terminal.labels import Label, write_labels
from cover_cli.rules.ruling import Position, SideBox, SideObstacle

_FEET_TO_A_ROW = (2.5, 5, 10, 20, 25, 50, 100, 200, 500, 1000, 2500)
_MOST_COLUMNS_TO_A_FOOT = 1.2


def side_view_lines(side_view: SideView, columns: int, ascii_only: bool) -> list[Text]:
    """Return a side view, without its caption, as lines of at most so many columns."""
    return _SideDrawing(side_view, columns, ascii_only).lines()


def _feet_to_a_row(side_view: SideView) -> float:
    """Return the finest vertical scale at which a side view fits its rows, or else the coarsest."""
    for feet in _FEET_TO_A_ROW:
        rows = math.ceil(side_view.high / feet) - math.floor(side_view.low / feet)
        if rows <= side_view.most_rows:
            return feet
    return _FEET_TO_A_ROW[-1]


class _SideDrawing:
    """A side view with its scales, its ruler and the canvas that it is drawn on."""

    def __init__(self, side_view: SideView, columns: int, ascii_only: bool) -> None:
        self._side_view = side_view
        self._feet_to_a_row = _feet_to_a_row(side_view)
        # The heights that are drawn are widened to whole rows.
        self._low = math.floor(side_view.low / self._feet_to_a_row) * self._feet_to_a_row
        self._high = math.ceil(side_view.high / self._feet_to_a_row) * self._feet_to_a_row
        rows = round((self._high - self._low) / self._feet_to_a_row)

        self._row_labels = [self._label_of(row) for row in range(rows)]
        self._gutter = max(map(len, self._row_labels)) + 1
        length = side_view.profile.end - side_view.profile.start
        self._columns_to_a_foot = min((columns - self._gutter) / length, _MOST_COLUMNS_TO_A_FOOT)
        width = max(1, math.floor(length * self._columns_to_a_foot))
        self._canvas = Canvas(width, rows, ascii_only)
        self._labels: list[Label] = []

    def _label_of(self, row: int) -> str:
        """Return the height of a row's bottom edge, or nothing if that is not a multiple of 5."""
        height = self._high - self._feet_to_a_row * (row + 1)
        return f"{height:g}" if height % LAYER_FT == 0 else ""

    def lines(self) -> list[Text]:
        """Draw everything, and return the lines with their ruler."""
        side_view = self._side_view
        for obstacle in side_view.obstacles_between(self._low, self._high):
            self._draw_obstacle(obstacle)
        for stroke in side_view.strokes:
            start, end = stroke.points
            self._canvas.line(self._spot_at(start), self._spot_at(end), stroke.style)
        for token, box in side_view.ends:
            self._draw_token(token, box)
        write_labels(self._canvas, self._labels)
        for stop in side_view.stops:
            self._canvas.mark(self._spot_at(stop), STOP_MARK, "blocked")

        lines = []
        for label, line in zip(self._row_labels, self._canvas.lines(), strict=True):
            lines.append(safe_text((f"{label} ".rjust(self._gutter), "quiet"), line))
        return lines

    def _spot_at(self, point: Position) -> Spot:
        """Return where a point in feet is drawn. One that is too high or low goes on the edge."""
        along, height = point
        height = min(max(height, self._low), self._high)
        x = (along - self._side_view.profile.start) * self._columns_to_a_foot
        y = (self._high - height) / self._feet_to_a_row
        return x, y

    def _corners_of(self, box: SideBox) -> tuple[Spot, Spot]:
        """Return where the top-left and bottom-right corners of a box are drawn."""
        return self._spot_at((box.start, box.top)), self._spot_at((box.end, box.bottom))

    def _draw_obstacle(self, obstacle: SideObstacle) -> None:
        if obstacle.blocker.is_creature:
            self._draw_token(self._side_view.token_of(obstacle), obstacle.box)
            return
        (left, top), (right, bottom) = self._corners_of(obstacle.box)
        style = "blocker" if obstacle.blocks else style_of(obstacle.kind)
        if is_solid(obstacle.kind):
            # However thin a wall or a floor is, it gets half a character.
            rounded_top = round(top * 2) / 2
            bottom_right = max(right, left + 0.5), max(bottom, rounded_top + 0.5)
            self._canvas.fill_box((left, top), bottom_right, style)
            return
        glyph = glyph_of(obstacle.kind) or "#"
        for row in _characters_between(top, bottom):
            for column in _characters_between(left, right):
                self._canvas.put(column, row, glyph, style)

    def _draw_token(self, token: Token, box: SideBox) -> None:
        """Draw a creature as a stick figure, and note where its label goes as its head."""
        (left, top), (right, bottom) = self._corners_of(box)
        x = math.floor((left + right) / 2) + 0.5
        head_row, *body_rows = _characters_between(top, bottom)
        self._labels.append(Label((x, head_row + 0.5), token.label, token.style, token.is_focus))
        for row in body_rows:
            self._canvas.write((x, row + 0.5), "┃", token.outline_style)


def _characters_between(start: float, end: float) -> range:
    """Return the columns or rows that lie mostly between two edges, or else the one midway."""
    if round(start) < round(end):
        return range(round(start), round(end))
    middle = math.floor((start + end) / 2)
    return range(middle, middle + 1)
