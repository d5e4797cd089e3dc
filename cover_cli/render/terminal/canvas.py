"""A grid of characters to draw on, with finer pixels inside each character.

Some families of characters have one member for each combination of a few parts. The canvas keeps
one bit for each part, so that shapes which meet in a character are merged by OR-ing their bits.

    Braille dots, for        Quadrants, for        Box lines, for borders
    lines of sight           solid walls           and thin walls

    ┌──────┬──────┐          ┌─────┬─────┐               4
    │ 0x01 │ 0x08 │          │  1  │  2  │               │
    │ 0x02 │ 0x10 │          ├─────┼─────┤           1 ──┼── 2
    │ 0x04 │ 0x20 │          │  4  │  8  │               │
    │ 0x40 │ 0x80 │          └─────┴─────┘               8
    └──────┴──────┘

    0x01 | 0x20 is ⠡         1 | 2 | 4 is ▛        2 | 8 is ┌

Braille's bits are Unicode's own, and are added to U+2800. The bottom row is out of order because
Braille first had only six dots. The other families' bits are an index into a string.

A `Spot` counts characters from the top-left corner. Whatever falls outside the canvas is left off.
A character is called firm if lines of sight go behind it, and do not replace it.
A label is firmer still: nothing replaces it, and a mark that falls on it moves aside.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise, product
from operator import itemgetter
from typing import Literal, NamedTuple

from rich.style import StyleType
from rich.text import Text

from cover_cli.render.picture.view import Character, Spot, centred_start
from cover_cli.render.terminal.tints import label_on_tint, on_tint

Resolution = tuple[int, int]
"""The number of pixels in one character, across and down."""

WHOLE_CHARACTERS: Resolution = (1, 1)
QUADRANTS: Resolution = (2, 2)
_DOTS: Resolution = (2, 4)

CHARACTER_ASPECT = 2
"""A character is about this many times as tall as it is wide."""

_BLANK_BRAILLE = 0x2800
# These two tables give the bit of a pixel by its row in the character, and then by its column.
_DOT_BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
_QUADRANT_BITS = ((1, 2), (4, 8))

_LEFT_HALF = 1 | 4
_RIGHT_HALF = 2 | 8
_TOP_HALF = 1 | 2
_BOTTOM_HALF = 4 | 8

_LEFT_ARM = 1
_RIGHT_ARM = 2
_UP_ARM = 4
_DOWN_ARM = 8
_STRAIGHT_THROUGH = (_LEFT_ARM | _RIGHT_ARM, _UP_ARM | _DOWN_ARM)

_GLYPHS_BY_BITS = {
    "quadrants": " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█",
    "light": " ╴╶─╵┘└┴╷┐┌┬│┤├┼",
    "heavy": " ╸╺━╹┛┗┻╻┓┏┳┃┫┣╋",
}

# In ASCII, a line's true slope picks its character. A shallow one is drawn with a character for
# the top, middle or bottom third of the row, whichever it is passing through.
_STEEPEST_SHALLOW_SLOPE = 0.9
_STEEPEST_DIAGONAL_SLOPE = 3
_SHALLOW_GLYPHS = "'-_"


class _Ink(NamedTuple):
    """What has been drawn in one character."""

    glyph: str
    """The character itself, or if there are `bits`, the name of the family that they pick from."""
    style: str
    bits: int
    is_firm: bool
    """Whether lines of sight are drawn behind it, and not over it."""


_BLANK = _Ink(" ", style="", bits=0, is_firm=False)


class Canvas:
    """A drawing in characters. What is drawn later replaces what is there, unless it can merge."""

    def __init__(self, columns: int, rows: int, ascii_only: bool) -> None:
        """Start a blank canvas. `ascii_only` draws fine lines and shading without Braille.

        Any other character has a plain stand-in, which is put in when the text is written out.
        """
        self.columns = columns
        self._rows = rows
        self._ascii_only = ascii_only
        self._ink: dict[Character, _Ink] = {}
        self._labels: dict[Character, _Ink] = {}
        self.tints: Mapping[Character, str] = {}
        """The tint behind each character that has one."""

    def lines(self) -> list[Text]:
        """Return what has been drawn, as one text for each row."""
        lines = []
        for row in range(self._rows):
            shown = [self._shown_at((column, row)) for column in range(self.columns)]
            line = Text()
            for style, run in groupby(shown, key=itemgetter(1)):
                line.append("".join(glyph for glyph, _ in run), style)
            lines.append(line)
        return lines

    def _shown_at(self, character: Character) -> tuple[str, StyleType]:
        """Return the glyph and the style that a character ends up with."""
        tint = self.tints.get(character)
        label = self._labels.get(character)
        if label:
            return label.glyph, label_on_tint(label.style, tint) if tint else label.style
        ink = self._ink.get(character, _BLANK)
        return _character_of(ink), on_tint(ink.style, tint) if tint else ink.style

    # Whole characters

    def put(self, column: int, row: int, glyph: str, style: str, is_firm: bool = False) -> None:
        """Set one character. Lines of sight are drawn over it later, unless it is firm."""
        self._ink[column, row] = _Ink(glyph, style, 0, is_firm)

    def mark(self, spot: Spot, glyph: str, style: str) -> None:
        """Set the character that holds a spot, firmly. The canvas's far edges count as inside.

        If a label is there, the mark goes in the nearest character that touches that one. If labels
        take all of those too, it is left out.
        """
        x, y = spot
        if not (0 <= x <= self.columns and 0 <= y <= self._rows):
            return
        column = min(int(x), self.columns - 1)
        row = min(int(y), self._rows - 1)
        around = product(range(column - 1, column + 2), range(row - 1, row + 2))
        nearest_first = sorted(around, key=lambda character: _distance(spot, character))
        for character in [(column, row), *nearest_first]:
            if self.has_room_at(character):
                self.put(*character, glyph, style, is_firm=True)
                return

    def write(self, spot: Spot, text: str, style: str) -> None:
        """Centre a text on a spot, firmly, moving it sideways if it would run off the canvas.

        Each of its characters must be one column wide.
        """
        x, y = spot
        if not 0 <= x <= self.columns:
            return
        first = max(0, min(centred_start(x, len(text)), self.columns - len(text)))
        for column, glyph in enumerate(text, first):
            self.put(column, text_row(y), glyph, style, is_firm=True)

    # Labels

    def put_label(self, column: int, row: int, text: str, style: str) -> None:
        """Write a text from a column onwards, in front of all that is drawn before or after it."""
        for offset, glyph in enumerate(text):
            self._labels[column + offset, row] = _Ink(glyph, style, 0, is_firm=True)

    def has_room_at(self, character: Character) -> bool:
        """Return whether a character is on the canvas and is no part of a label."""
        column, row = character
        is_on_canvas = 0 <= column < self.columns and 0 <= row < self._rows
        return is_on_canvas and character not in self._labels

    # Quadrants and box lines

    def fill_quadrant(self, spot: Spot, style: str) -> None:
        """Fill the quarter of a character that holds a spot. The far edges count as inside."""
        x, y = spot
        pixel_x = math.floor(x * 2)
        pixel_y = math.floor(y * 2)
        if x == self.columns:
            pixel_x -= 1
        if y == self._rows:
            pixel_y -= 1
        bit = _QUADRANT_BITS[pixel_y % 2][pixel_x % 2]
        self._merge((pixel_x // 2, pixel_y // 2), "quadrants", bit, style)

    def fill_box(self, top_left: Spot, bottom_right: Spot, style: str) -> None:
        """Fill a rectangle, with its edges rounded to the nearest half of a character."""
        # These four are counted in halves of a character.
        left = max(0, round(top_left[0] * 2))
        top = max(0, round(top_left[1] * 2))
        right = min(self.columns * 2, round(bottom_right[0] * 2))
        bottom = min(self._rows * 2, round(bottom_right[1] * 2))

        for column in range(left // 2, (right + 1) // 2):
            within_sides = _LEFT_HALF if 2 * column >= left else 0
            if 2 * column + 1 < right:
                within_sides |= _RIGHT_HALF
            for row in range(top // 2, (bottom + 1) // 2):
                within_ends = _TOP_HALF if 2 * row >= top else 0
                if 2 * row + 1 < bottom:
                    within_ends |= _BOTTOM_HALF
                bits = within_sides & within_ends
                if bits:
                    self._merge((column, row), "quadrants", bits, style)

    def box_line(self, a: Spot, b: Spot, weight: Literal["light", "heavy"], style: str) -> bool:
        """Join two spots with box-drawing characters, and return whether that could be done.

        They must be in different characters of one row, or of one column.
        """
        left, right = sorted((math.floor(a[0]), math.floor(b[0])))
        top, bottom = sorted((math.floor(a[1]), math.floor(b[1])))
        if (left == right) == (top == bottom):
            return False
        for column in range(max(left, 0), min(right + 1, self.columns)):
            for row in range(max(top, 0), min(bottom + 1, self._rows)):
                arms = 0
                if column > left:
                    arms |= _LEFT_ARM
                if column < right:
                    arms |= _RIGHT_ARM
                if row > top:
                    arms |= _UP_ARM
                if row < bottom:
                    arms |= _DOWN_ARM
                self._merge((column, row), weight, arms, style)
        return True

    def _merge(self, place: Character, family: str, bits: int, style: str) -> None:
        """Add parts to a character if it is of the same family, and otherwise replace it."""
        old = self._ink.get(place)
        if old and old.glyph == family:
            bits |= old.bits
            # A highlighted wall keeps its colour where it meets another.
            if old.style == "blocker" and family != "light":
                style = old.style
        # A line of sight may cross a light border, but its corners stay so that it reads as a box.
        is_firm = bits not in _STRAIGHT_THROUGH if family == "light" else family != "dots"
        self._ink[place] = _Ink(family, style, bits, is_firm)

    # Lines of sight

    def line(self, a: Spot, b: Spot, style: str) -> None:
        """Draw a fine line behind whatever is firm, in dots or in ASCII that follows its slope.

        A line in the style `beyond` skips every second character, so that it can be told from the
        others without colour.
        """
        dx = b[0] - a[0]
        dy = CHARACTER_ASPECT * (b[1] - a[1])
        is_dashed = style == "beyond"
        long_axis = 0 if abs(dx) > abs(dy) else 1
        for spot in self.spots_along(a, b, WHOLE_CHARACTERS if self._ascii_only else _DOTS):
            if is_dashed and int(spot[long_axis]) % 2 == 1:
                continue
            plain_glyph = _glyph_for_slope(dx, dy, spot[1]) if self._ascii_only else ""
            self._dot(spot, style, plain_glyph)

    def shade(self, polygon: Sequence[Spot], style: str, is_dense: bool) -> None:
        """Fill a polygon behind whatever is firm, with every dot (⣿) or with one in four (⠡)."""
        plain_glyph = "x" if is_dense else "`"
        for spot in self.spots_inside(polygon, _DOTS):
            if is_dense or _is_in_sparse_pattern(spot):
                self._dot(spot, style, plain_glyph)

    def _dot(self, spot: Spot, style: str, plain_glyph: str) -> None:
        """Add the dot at a spot, or in ASCII set its whole character, unless that one is firm."""
        pixel_x = min(int(spot[0] * 2), self.columns * 2 - 1)
        pixel_y = min(int(spot[1] * 4), self._rows * 4 - 1)
        place = pixel_x // 2, pixel_y // 4
        if self._ink.get(place, _BLANK).is_firm:
            return
        if self._ascii_only:
            self._ink[place] = _Ink(plain_glyph, style, 0, is_firm=False)
        else:
            self._merge(place, "dots", _DOT_BITS[pixel_y % 4][pixel_x % 2], style)

    # Finding the pixels of a shape

    def spots_along(self, a: Spot, b: Spot, resolution: Resolution) -> Iterator[Spot]:
        """Yield evenly spaced spots along the part of a segment that is on the canvas.

        They include both ends of that part, and are at most one pixel apart on each axis.
        """
        start, end = self._part_on_canvas(a, b)
        if start > end:
            return
        x, y = a
        dx = b[0] - x
        dy = b[1] - y
        across, down = resolution
        length_in_pixels = max(abs(dx) * across, abs(dy) * down)
        steps = max(1, math.ceil((end - start) * length_in_pixels))
        for step in range(steps + 1):
            share = start + (end - start) * step / steps
            yield x + dx * share, y + dy * share

    def _part_on_canvas(self, a: Spot, b: Spot) -> tuple[float, float]:
        """Return where a segment enters and leaves the canvas, from 0 at `a` to 1 at `b`.

        If it misses the canvas, the first of these is the greater.
        """
        start = 0.0
        end = 1.0
        for axis, size in enumerate((self.columns, self._rows)):
            change = b[axis] - a[axis]
            if change != 0:
                at_near_edge = -a[axis] / change
                at_far_edge = (size - a[axis]) / change
                start = max(start, min(at_near_edge, at_far_edge))
                end = min(end, max(at_near_edge, at_far_edge))
            elif not 0 <= a[axis] <= size:
                return 1.0, 0.0
        return start, end

    def spots_inside(self, polygon: Sequence[Spot], resolution: Resolution) -> Iterator[Spot]:
        """Yield the centre of each pixel on the canvas that is inside a polygon, row by row."""
        across, down = resolution
        ys = [y for _, y in polygon]
        first_row = max(0, math.floor(min(ys) * down))
        end_row = min(self._rows * down, math.ceil(max(ys) * down))
        for row in range(first_row, end_row):
            y = (row + 0.5) / down
            # The row enters the polygon at one crossing, and leaves it at the next.
            crossings = _crossings(polygon, y)
            for left, right in zip(crossings[::2], crossings[1::2], strict=True):
                first_column = max(0, round(left * across))
                end_column = min(self.columns * across, round(right * across))
                for column in range(first_column, end_column):
                    yield (column + 0.5) / across, y


def text_row(y: float) -> int:
    """Return the row for text at a height. On the edge between two rows, it is the upper one."""
    return math.ceil(y) - 1


def _distance(spot: Spot, character: Character) -> float:
    """Return how far a spot is from the middle of a character, in characters."""
    column, row = character
    return math.dist(spot, (column + 0.5, row + 0.5))


def _crossings(polygon: Sequence[Spot], y: float) -> list[float]:
    """Return the x of each point where a polygon's outline crosses a level line, from the left."""
    crossings = []
    for (ax, ay), (bx, by) in pairwise([*polygon, polygon[0]]):
        if (ay > y) != (by > y):
            crossings.append(ax + (y - ay) * (bx - ax) / (by - ay))
    return sorted(crossings)


def _is_in_sparse_pattern(spot: Spot) -> bool:
    """Return whether a spot is on one of the two dots of ⠡ in its character."""
    column = int(spot[0] * 2) % 2
    row = int(spot[1] * 4) % 4
    return (column, row) in ((0, 0), (1, 2))


def _glyph_for_slope(dx: float, dy: float, y: float) -> str:
    """Return the ASCII for a line with a true direction of (dx, dy), where its height is `y`."""
    if abs(dy) <= _STEEPEST_SHALLOW_SLOPE * abs(dx):
        # For a `y` just below 0, the remainder rounds up to 1.
        part_of_row = min(int(y % 1 * len(_SHALLOW_GLYPHS)), len(_SHALLOW_GLYPHS) - 1)
        return _SHALLOW_GLYPHS[part_of_row]
    if abs(dy) > _STEEPEST_DIAGONAL_SLOPE * abs(dx):
        return "|"
    return "\\" if dx * dy > 0 else "/"


def _character_of(ink: _Ink) -> str:
    if not ink.bits:
        return ink.glyph
    if ink.glyph == "dots":
        return chr(_BLANK_BRAILLE + ink.bits)
    return _GLYPHS_BY_BITS[ink.glyph][ink.bits]
