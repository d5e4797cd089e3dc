"""A grid of characters to draw on, with finer pixels inside each: Braille dots, quadrants and box lines.

Positions are floats that count characters from the top-left corner. Anything outside is left off.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from rich.text import Text

At = tuple[float, float]

_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
_SETS = {
    "quadrants": " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█",
    # by the bits for left, right, up and down
    "light": " ╴╶─╵┘└┴╷┐┌┬│┤├┼",
    "heavy": " ╸╺━╹┛┗┻╻┓┏┳┃┫┣╋",
}


class _Ink(NamedTuple):
    glyph: str
    """Or the name of the set that `bits` picks from."""
    style: str
    bits: int = 0
    firm: bool = False
    """Lines of sight pass behind it."""


class Canvas:
    def __init__(self, columns: int, rows: int, ascii_only: bool) -> None:
        self.columns, self.rows, self._ascii = columns, rows, ascii_only
        self._ink: dict[tuple[int, int], _Ink] = {}

    def put(self, column: int, row: int, glyph: str, style: str, firm: bool = False) -> None:
        self._ink[column, row] = _Ink(glyph, style, 0, firm)

    def write(self, at: At, text: str, style: str) -> None:
        """Centre narrow text on a spot, over whatever is there."""
        first = max(0, min(math.floor(at[0] - len(text) / 2 + 0.25), self.columns - len(text)))
        for offset, glyph in enumerate(text if 0 <= at[0] <= self.columns else ""):
            self.put(first + offset, math.ceil(at[1]) - 1, glyph, style, firm=True)

    def mark(self, at: At, glyph: str, style: str) -> None:
        if 0 <= at[0] <= self.columns and 0 <= at[1] <= self.rows:
            self.put(
                min(int(at[0]), self.columns - 1),
                min(int(at[1]), self.rows - 1),
                glyph,
                style,
                firm=True,
            )

    def _add(
        self, place: tuple[int, int], set_name: str, bits: int, style: str, firm: bool
    ) -> None:
        old = self._ink.get(place)
        if old and old.glyph == set_name:
            bits, style = (
                bits | old.bits,
                old.style if old.style == "blocker" and set_name != "light" else style,
            )
        self._ink[place] = _Ink(
            set_name, style, bits, firm or (set_name == "light" and bits not in (3, 12))
        )

    def quadrant(self, x: float, y: float, style: str) -> None:
        px, py = (
            min(math.floor(x * 2), self.columns * 2 - (x <= self.columns)),
            min(math.floor(y * 2), self.rows * 2 - (y <= self.rows)),
        )
        self._add((px // 2, py // 2), "quadrants", 1 << (px % 2 + py % 2 * 2), style, True)

    def box(self, low: At, high: At, style: str) -> None:
        """Fill a rectangle with quadrants."""
        left, top = max(0, round(low[0] * 2)), max(0, round(low[1] * 2))
        right, bottom = (
            min(self.columns * 2, round(high[0] * 2)),
            min(self.rows * 2, round(high[1] * 2)),
        )
        for x in range(left // 2, (right + 1) // 2):
            across = (2 * x >= left) + 2 * (2 * x + 1 < right)
            for y in range(top // 2, (bottom + 1) // 2):
                if bits := across * ((2 * y >= top) + 4 * (2 * y + 1 < bottom)):
                    self._add((x, y), "quadrants", bits, style, True)

    def rule(self, a: At, b: At, weight: str, style: str) -> bool:
        """A `light` or `heavy` box line, if the two spots are in one row or column of characters."""
        (x0, x1), (y0, y1) = (sorted(math.floor(spot[axis]) for spot in (a, b)) for axis in (0, 1))
        if (x0 == x1) == (y0 == y1):
            return False
        for x in range(max(x0, 0), min(x1 + 1, self.columns)):
            for y in range(max(y0, 0), min(y1 + 1, self.rows)):
                self._add(
                    (x, y),
                    weight,
                    (x > x0) + 2 * (x < x1) + 4 * (y > y0) + 8 * (y < y1),
                    style,
                    weight == "heavy",
                )
        return True

    def along(self, a: At, b: At, across: int = 1, down: int = 1) -> Iterator[At]:
        """Spots along the part of a segment that is on the canvas, one for each pixel of this fineness."""
        start, end = 0.0, 1.0
        for axis, size in enumerate((self.columns, self.rows)):
            if a[axis] != b[axis]:
                enter, leave = sorted((edge - a[axis]) / (b[axis] - a[axis]) for edge in (0, size))
                start, end = max(start, enter), min(end, leave)
            elif not 0 <= a[axis] <= size:
                return
        steps = max(
            1, math.ceil((end - start) * max(abs(b[0] - a[0]) * across, abs(b[1] - a[1]) * down))
        )
        for step in range(steps + 1 if start <= end else 0):
            share = start + (end - start) * step / steps
            yield a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share

    def inside(self, ring: Sequence[At], across: int = 1, down: int = 1) -> Iterator[At]:
        """The centres of the pixels, of this fineness, that a polygon holds."""
        top, bottom = min(y for _, y in ring), max(y for _, y in ring)
        for row in range(
            max(0, math.floor(top * down)), min(self.rows * down, math.ceil(bottom * down))
        ):
            y = (row + 0.5) / down
            edges = pairwise([*ring, ring[0]])
            cuts = sorted(
                ax + (y - ay) * (bx - ax) / (by - ay)
                for (ax, ay), (bx, by) in edges
                if (ay > y) != (by > y)
            )
            for left, right in zip(cuts[::2], cuts[1::2], strict=True):
                for column in range(
                    max(0, round(left * across)), min(self.columns * across, round(right * across))
                ):
                    yield (column + 0.5) / across, y

    def dot(self, x: float, y: float, style: str, plain_glyph: str) -> None:
        px, py = min(int(x * 2), self.columns * 2 - 1), min(int(y * 4), self.rows * 4 - 1)
        place = px // 2, py // 4
        if place in self._ink and self._ink[place].firm:
            return
        if self._ascii:
            self.put(*place, plain_glyph, style)
        else:
            self._add(place, "dots", _DOTS[px % 2][py % 4], style, False)

    def line(self, a: At, b: At, style: str) -> None:
        """A fine line: Braille dots, or plain characters chosen by its slope."""
        dx, dy = b[0] - a[0], 2 * (b[1] - a[1])
        steep = "|" if abs(dy) > 3 * abs(dx) else "\\" if dx * dy > 0 else "/"
        for x, y in self.along(a, b, *((1, 1) if self._ascii else (2, 4))):
            if (
                style == "beyond" and int(x if abs(dx) > abs(dy) else y) % 2
            ):  # broken, to tell it apart with no colour
                continue
            self.dot(x, y, style, steep if abs(dy) > abs(dx) * 0.9 else "'-_"[int(y % 1 * 3)])

    def shade(self, ring: Sequence[At], style: str, dense: bool) -> None:
        for x, y in self.inside(ring, 2, 4):
            if dense or (int(x * 2) + int(y * 4) * 2 + int(y * 2)) % 2 == int(y * 4) % 2 == 0:
                self.dot(x, y, style, "x" if dense else "`")

    def lines(self) -> list[Text]:
        """Return what has been drawn, as one text for each row."""
        blank = _Ink(" ", "")
        lines = []
        for row in range(self.rows):
            inks = [self._ink.get((column, row), blank) for column in range(self.columns)]
            line = Text()
            for style, run in groupby(inks, lambda ink: ink.style):
                line.append("".join(map(_glyph, run)), style)
            lines.append(line)
        return lines


def _glyph(ink: _Ink) -> str:
    if ink.glyph == "dots":
        return chr(0x2800 + ink.bits)
    return _SETS[ink.glyph][ink.bits] if ink.bits else ink.glyph
