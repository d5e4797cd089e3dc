"""The eight mirrorings of the board, so that a sweep need only know one direction.

In a mirrored board the axes are `u` and `v`, and lines run rightwards, and downwards by at most a
square in a square.
"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from cover_cli.geometry.plane.exact import Edge, ExactPoint
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask

Run = tuple[int, int, int]
"""Squares of a mirrored board: a column, its first row, and the row after its last."""


class Eighth(NamedTuple):
    swap: bool
    su: int
    sv: int
    """The signs of the axes, after any swap."""

    def point(self, point: ExactPoint) -> ExactPoint:
        return ExactPoint((self.su * point[self.swap], self.sv * point[not self.swap], point[2]))

    def edge(self, edge: Edge) -> Edge:
        """The same edge, to be left by the same side."""
        a, b = map(self.point, edge)
        keeps_sides = (self.su * self.sv > 0) != self.swap
        return (a, b) if keeps_sides else (b, a)

    def points(self, points: Ints) -> Ints:
        mirrored: Ints = (points[..., ::-1] if self.swap else points) * (self.su, self.sv)
        return mirrored

    def segments(self, ends: Ints) -> Ints:
        """From pairs of points to rows of `u0, v0, u1, v1`."""
        return self.points(ends).reshape(-1, 4)

    def mark(self, mask: Mask, runs: Sequence[Run]) -> None:
        """Set, in a mask of the true board, the squares of these runs."""
        by_column = mask if self.swap else mask.T
        width, height = by_column.shape
        columns, firsts, ends = np.array(runs, dtype=np.int64).reshape(-1, 3).T
        if self.su < 0:
            columns = -columns - 1
        if self.sv < 0:
            firsts, ends = -ends, -firsts
        on_map = (columns >= 0) & (columns < width)
        changes = np.zeros((width, height + 1), dtype=np.int32)
        np.add.at(changes, (columns[on_map], np.clip(firsts[on_map], 0, height)), 1)
        np.add.at(changes, (columns[on_map], np.clip(ends[on_map], 0, height)), -1)
        by_column |= np.cumsum(changes, axis=1)[:, :-1] > 0


EIGHTHS = tuple(map(Eighth._make, product((False, True), (1, -1), (1, -1))))
