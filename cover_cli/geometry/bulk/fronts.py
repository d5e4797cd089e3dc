"""Beams carried across a mirrored board, a column at a time. Each wall takes out the lines that
touch it.
"""

import numpy as np

from cover_cli.geometry.bulk.eighths import Run
from cover_cli.geometry.plane.beams import Beam, clip_beam, split_beam
from cover_cli.geometry.plane.exact import (
    Edge,
    ExactLine,
    ExactPoint,
    clip_to_region,
    line_through,
    reversed_line,
)
from cover_cli.geometry.terrain.cell_arrays import Ints
from cover_cli.model.units import UNIT

COLUMNS_AT_ONCE = 32
"""The walls ahead are picked out for this many columns, so that each column searches only a few."""

_Placed = tuple[Beam, int]
"""A beam, and the first row that it is in as it comes to a column."""


class Front:
    def __init__(self, walls: Ints, columns: int, rows: int) -> None:
        """It goes as far as the column and row before those given."""
        self._walls, self._columns, self._rows = walls, columns, rows
        self._low, self._high = (
            np.minimum(walls[:, :2], walls[:, 2:]),
            np.maximum(walls[:, :2], walls[:, 2:]),
        )
        self.entered: list[Run] = []
        """Squares that a line gets into, if no wall enters them."""
        self.approached: list[Run] = []
        """Squares that lines were heading for when they met a wall in that column."""
        self.alive: dict[int, list[Beam]] = {}
        """The beams that come to each column."""

    def carry(self, start: Edge) -> None:
        """Carry outwards the lines that leave an edge by its left."""
        first = min(u // (w * UNIT) for u, _, w in start)
        clear_of_start = max(-(-u // (w * UNIT)) for u, _, w in start)
        beam = _leaving(start)
        beams = [(beam, _rows_at(beam, first)[0])] if beam else []
        batch = np.arange(0)
        for column in range(first, self._columns):
            if not beams:
                return
            onward = [_rows_at(beam, column + 1) for beam, _ in beams]
            rows = range(min(row for _, row in beams), max(end for _, end in onward))
            if (column - first) % COLUMNS_AT_ONCE == 0:
                # A line drops by at most a row in each column.
                batch = self._near(
                    slice(None), column, COLUMNS_AT_ONCE, rows.start, rows.stop + COLUMNS_AT_ONCE
                )
            numbers = batch[self._near(batch, column, 1, rows.start, rows.stop)]
            # Until they are clear of the start, the beams hold what lies behind it too, which must
            # not count.
            is_clear = column >= clear_of_start
            pieces = self._pieces(
                numbers, column, rows, [] if is_clear else [reversed_line(line_through(*start))]
            )
            beams, entered, approached = _across(column, beams, onward, pieces)
            if beams and column + 1 >= clear_of_start:
                self.alive.setdefault(column + 1, []).extend(beam for beam, _ in beams)
            beams = [(beam, row) for beam, row in beams if row < self._rows]
            if is_clear:
                self.entered += entered
                self.approached += approached

    def _near(self, among: Ints | slice, column: int, columns: int, top: int, bottom: int) -> Ints:
        """The places, among some walls, of those whose boxes meet these columns and rows."""
        low, high = self._low[among], self._high[among]
        in_columns = (low[:, 0] < (column + columns) * UNIT) & (high[:, 0] >= column * UNIT)
        return np.flatnonzero(
            in_columns & (high[:, 1] >= top * UNIT) & (low[:, 1] <= bottom * UNIT)
        )

    def _pieces(
        self, numbers: Ints, column: int, rows: range, fences: list[ExactLine]
    ) -> dict[int, list[Edge]]:
        """The parts of some walls that lie in a column and right of any fences, by the rows that
        they touch.
        """
        fences = [
            ExactLine((1, 0, -column * UNIT)),
            ExactLine((-1, 0, (column + 1) * UNIT)),
            *fences,
        ]
        by_row: dict[int, list[Edge]] = {}
        for au, av, bu, bv in self._walls[numbers].tolist():
            if piece := clip_to_region((ExactPoint((au, av, 1)), ExactPoint((bu, bv, 1))), fences):
                low, high = sorted(v // (w * UNIT) for _, v, w in piece)
                for row in range(max(low, rows.start), min(high, rows.stop) + 1):
                    by_row.setdefault(row, []).append(piece)
        return by_row


def _across(
    column: int, beams: list[_Placed], onward: list[tuple[int, int]], pieces: dict[int, list[Edge]]
) -> tuple[list[_Placed], list[Run], list[Run]]:
    """The beams that get across a column, the squares that they enter, and those that they
    approach.

    A line gets into a whole square by its near side, or else from above, and then leaves by the far
    side.
    """
    survivors: list[_Placed] = []
    entered: list[Run] = []
    approached: list[Run] = []
    for (beam, row), (next_row, end) in zip(beams, onward, strict=True):
        met = (
            sorted({piece for it in range(row, end) if it in pieces for piece in pieces[it]})
            if pieces
            else ()
        )
        if not met:
            entered.append((column, row, end))
            survivors.append((beam, next_row))
            continue
        approached.append((column, row, end))
        on_near_side = [piece for piece in met if all(u == column * UNIT * w for u, _, w in piece)]
        inside = _past([beam], on_near_side)
        entered += [(column, *_rows_at(part, column)) for part in inside]
        for part in _past(inside, [piece for piece in met if piece not in on_near_side]):
            first_row, end_row = _rows_at(part, column + 1)
            entered.append((column, first_row, end_row))
            survivors.append((part, first_row))
    return survivors, entered, approached


def _past(beams: list[Beam], pieces: list[Edge]) -> list[Beam]:
    for piece in pieces:
        beams = [part for beam in beams for part in split_beam(beam, *piece)]
    return beams


def _leaving(start: Edge) -> Beam:
    """All the lines of this eighth that cross an edge."""
    us, vs = ([point[axis] // point[2] for point in start] for axis in (0, 1))
    behind = min(us) - UNIT
    above = ExactPoint((behind, min(vs) - (max(us) - behind) - UNIT, 1))
    below = ExactPoint((behind, max(vs) + UNIT, 1))
    level, steep = (
        ExactPoint((1, 0, 0)),
        ExactPoint((1, 1, 0)),
    )  # directions, as points infinitely far away
    everything = [
        line_through(above, level),
        line_through(above, steep),
        line_through(below, steep),
        line_through(below, level),
    ]
    return clip_beam(clip_beam(everything, start[0], -1), start[1], 1)


def _rows_at(beam: Beam, column: int) -> tuple[int, int]:
    """The rows that a beam passes through at the left side of a column: the first, and the one
    after the last.
    """
    u = column * UNIT
    depths = [(a * u + c, b * UNIT) for a, b, c in beam]
    return min([-n // d for n, d in depths]), -min([n // d for n, d in depths])
