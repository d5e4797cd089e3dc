"""Sightlines from one space to every square at once.

In each eighth of the compass, all the lines that leave the space are carried outwards as beams, one column of
squares at a time, and each wall takes out the lines that touch it. These are the beams of `sightlines.py`, so for a
square that no wall enters the answer is the same: it has a sightline exactly if a surviving beam gets into it.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from cover_cli.geometry.plane.beams import Beam, clip, passing
from cover_cli.geometry.plane.exact import Edge, Exact, Line, Wall, join, reverse, trim
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.outlines import Ints, Mask
from cover_cli.model.grid import UNIT

_COLUMNS_AT_ONCE = 32

_Span = tuple[int, int, int]
"""A column, its first row, and the row after its last."""


class Reach(NamedTuple):
    """Masks by row and column, over squares of side `UNIT`."""

    entered: Mask
    """A sightline gets in, provided that no wall enters the square."""
    approached: Mask
    """All the squares that a sightline could get to, whatever walls enter them."""
    close: Mask
    """So near to the space that the sweep says nothing about them."""


class _Eighth(NamedTuple):
    """A mirroring of the board that makes lines run rightwards, and downwards by at most a square in a square."""

    swap: bool
    su: int
    sv: int

    def point(self, point: Exact) -> Exact:
        return self.su * point[self.swap], self.sv * point[not self.swap], point[2]

    def edge(self, edge: Edge) -> Edge:
        """The same edge, to be left by the same side."""
        a, b = map(self.point, edge)
        return (a, b) if (self.su * self.sv > 0) != self.swap else (b, a)


def sweep(source: Space, walls: Sequence[Wall], box: tuple[int, int, int, int], shape: tuple[int, int]) -> Reach:
    """Sweep as far as the squares in `box`: left, top, and the column and row after the last."""
    ends = np.array([(*piece.a[:2], *piece.b[:2]) for piece in walls], dtype=np.int64).reshape(-1, 2, 2)
    reach = Reach(*(np.zeros(shape, dtype=np.bool_) for _ in Reach._fields))
    is_box = not source.grid.is_hex and not source.cut_by(walls)
    windows = source.windows(walls)
    for eighth in map(_Eighth._make, product((False, True), (1, -1), (1, -1))):
        turned = (ends[:, :, ::-1] if eighth.swap else ends) * (eighth.su, eighth.sv)
        far = [eighth.point((box[0], box[1], 1)), eighth.point((box[2], box[3], 1))]
        front = _Front(turned.reshape(-1, 4), max(u for u, _, _ in far), max(v for _, v, _ in far))
        starts = list(map(eighth.edge, windows))
        if is_box:  # every line through an empty box crosses this diagonal, and one beam is cheaper than three
            us, vs = ([edge[0][axis] for edge in starts] for axis in (0, 1))
            starts = [((max(us), min(vs), 1), (min(us), max(vs), 1))]
        for start in starts:
            front.carry(start)
        _mark(reach.entered, front.entered, eighth)
        _mark(reach.approached, front.entered + front.approached, eighth)
    # While it is still beside the space, a line strays from it by no more than the space's own width.
    points = np.array(source.grid_points)
    low, high = points.min(axis=0) // UNIT, -(-points.max(axis=0) // UNIT)
    (left, top), (right, bottom) = np.maximum(low - max(high - low), 0), high + max(high - low)
    reach.close[top:bottom, left:right] = True
    reach.entered[:] &= ~reach.close
    return reach


class _Front:
    def __init__(self, walls: Ints, columns: int, rows: int) -> None:
        self._walls, self._columns, self._rows = walls, columns, rows
        self._low, self._high = np.minimum(walls[:, :2], walls[:, 2:]), np.maximum(walls[:, :2], walls[:, 2:])
        self.entered: list[_Span] = []
        self.approached: list[_Span] = []

    def carry(self, start: Edge) -> None:
        """Carry outwards the lines that leave an edge by its left."""
        first = min(u // (w * UNIT) for u, _, w in start)
        clear_of_start = max(-(-u // (w * UNIT)) for u, _, w in start)
        beam = _leaving(start)
        beams = [(beam, _rows_at(beam, first)[0])] if beam else []
        batch, settled, unsettled = np.arange(0), len(self.entered), len(self.approached)
        for column in range(first, self._columns):
            if not beams:
                return
            ahead = [_rows_at(beam, column + 1) for beam, _ in beams]
            top, bottom = min(row for _, row in beams), max(end for _, end in ahead)
            if (column - first) % _COLUMNS_AT_ONCE == 0:
                batch = self._within(slice(None), column, _COLUMNS_AT_ONCE, top, bottom + _COLUMNS_AT_ONCE)
            fence = reverse(join(*start)) if column < clear_of_start else None
            by_row = self._pieces(batch[self._within(batch, column, 1, top, bottom)], column, top, bottom, fence)
            survivors: list[tuple[Beam, int]] = []
            for (beam, row), (next_row, end) in zip(beams, ahead, strict=True):
                met = {piece for it in range(row, end) if it in by_row for piece in by_row[it]} if by_row else ()
                if met:
                    self.approached.append((column, row, end))
                    survivors += self._through(beam, column, sorted(met))
                else:
                    self.entered.append((column, row, end))
                    survivors.append((beam, next_row))
            if fence:  # so far the beams hold what lies behind the start too
                del self.entered[settled:], self.approached[unsettled:]
            beams = [(beam, row) for beam, row in survivors if row < self._rows]

    def _within(self, among: Ints | slice, column: int, columns: int, top: int, bottom: int) -> Ints:
        low, high = self._low[among], self._high[among]
        across = (low[:, 0] < (column + columns) * UNIT) & (high[:, 0] >= column * UNIT)
        return np.flatnonzero(across & (high[:, 1] >= top * UNIT) & (low[:, 1] <= bottom * UNIT))

    def _pieces(self, numbers: Ints, column: int, top: int, bottom: int, fence: Line | None) -> dict[int, list[Edge]]:
        """The parts of some walls that lie in a column, by the rows that they touch."""
        fences = [(1, 0, -column * UNIT), (-1, 0, (column + 1) * UNIT), *([fence] if fence else [])]
        by_row: dict[int, list[Edge]] = {}
        for au, av, bu, bv in self._walls[numbers].tolist():
            piece: Edge | None = (au, av, 1), (bu, bv, 1)
            for line in fences:
                piece = piece and trim(*piece, line)
            if piece:
                low, high = sorted(v // (w * UNIT) for _, v, w in piece)
                for row in range(max(low, top), min(high, bottom) + 1):
                    by_row.setdefault(row, []).append(piece)
        return by_row

    def _through(self, beam: Beam, column: int, pieces: list[Edge]) -> Iterator[tuple[Beam, int]]:
        """A line gets into a whole square by its near side, or else from above, and then leaves by the far side."""
        at_door = [all(u == column * UNIT * w for u, _, w in piece) for piece in pieces]
        beams = [beam]
        for side, wanted in ((column, True), (column + 1, False)):
            for piece, is_at_door in zip(pieces, at_door, strict=True):
                if is_at_door == wanted:
                    beams = [part for beam in beams for part in passing(beam, *piece)]
            spans = [(column, *_rows_at(beam, side)) for beam in beams]
            self.entered += spans
        return ((beam, row) for beam, (_, row, _) in zip(beams, spans, strict=True))


def _leaving(start: Edge) -> Beam:
    us, vs = ([point[axis] // point[2] for point in start] for axis in (0, 1))
    behind = min(us) - UNIT
    above, below = (behind, min(vs) - (max(us) - behind) - UNIT, 1), (behind, max(vs) + UNIT, 1)
    level, steep = (1, 0, 0), (1, 1, 0)
    everything = [join(above, level), join(above, steep), join(below, steep), join(below, level)]
    return clip(clip(everything, start[0], -1), start[1], 1)


def _rows_at(beam: Beam, column: int) -> tuple[int, int]:
    """The rows that a beam passes through at the left side of a column: the first, and the one after the last."""
    u = column * UNIT
    depths = [(a * u + c, b * UNIT) for a, b, c in beam]
    return min([-n // d for n, d in depths]), -min([n // d for n, d in depths])


def _mark(mask: Mask, spans: list[_Span], eighth: _Eighth) -> None:
    view = mask if eighth.swap else mask.T  # by column, then row
    columns, firsts, ends = np.array(spans, dtype=np.int64).reshape(-1, 3).T
    columns = columns if eighth.su > 0 else -columns - 1
    firsts, ends = np.clip((firsts, ends) if eighth.sv > 0 else (-ends, -firsts), 0, view.shape[1])
    on_map = (columns >= 0) & (columns < view.shape[0])
    changes = np.zeros((view.shape[0], view.shape[1] + 1), dtype=np.int32)
    np.add.at(changes, (columns[on_map], firsts[on_map]), 1)
    np.add.at(changes, (columns[on_map], ends[on_map]), -1)
    view |= np.cumsum(changes, axis=1)[:, :-1] > 0
