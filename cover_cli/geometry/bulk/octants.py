r"""The eight mirrorings of the board, so that a sweep need only know one range of directions.

A mirrored board has the axes `u` and `v`. The lines of its octant run rightwards, and go down by
no more than they go across. Every direction on the true board is in one of the eight octants:

        \   |   /
         \  |  /
          \ | /
      ------+------> u
          / | \#####        # the directions that a sweep follows
         /  |  \####
        /   v   \###
"""

from collections.abc import Iterable
from itertools import product, starmap
from typing import NamedTuple

from cover_cli.geometry.plane.exact import Edge, ExactPoint
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask

Run = tuple[int, int, int]
"""A run of squares on a mirrored board is a column, its first row, and the row after its last."""


class Octant(NamedTuple):
    """One mirroring. It may swap x and y, and then it multiplies each axis by 1 or -1."""

    swaps_axes: bool
    u_sign: int
    v_sign: int

    @property
    def inverse(self) -> "Octant":
        """The mirroring that undoes this one."""
        if self.swaps_axes:
            return self._replace(u_sign=self.v_sign, v_sign=self.u_sign)
        return self

    def point(self, point: ExactPoint) -> ExactPoint:
        """Return where a point of the true board lies on the mirrored one."""
        x, y, w = point
        if self.swaps_axes:
            x, y = y, x
        return ExactPoint((self.u_sign * x, self.v_sign * y, w))

    def points(self, points: Ints) -> Ints:
        """Return the same as `point`, for an array of whole points."""
        if self.swaps_axes:
            points = points[..., ::-1]
        mirrored: Ints = points * (self.u_sign, self.v_sign)
        return mirrored

    def edge(self, edge: Edge) -> Edge:
        """Return an edge on the mirrored board, turned round if need be to keep the same left."""
        a, b = map(self.point, edge)
        # Swapping the axes is one reflection, and so is reversing either. Two of them cancel.
        reflections = self.swaps_axes + (self.u_sign < 0) + (self.v_sign < 0)
        return (a, b) if reflections % 2 == 0 else (b, a)

    def mark(self, mask: Mask, runs: Iterable[Run]) -> None:
        """Set the squares of some runs in a mask of the true board, as far as they lie on it."""
        by_column = mask if self.swaps_axes else mask.T
        column_count = len(by_column)
        for column, first_row, end_row in runs:
            # A reversed axis takes the square from n to n + 1 to the one from -n - 1 to -n.
            if self.u_sign < 0:
                column = -column - 1
            if self.v_sign < 0:
                first_row, end_row = -end_row, -first_row
            if 0 <= column < column_count and end_row > 0:
                by_column[column, max(first_row, 0) : end_row] = True


OCTANTS = tuple(starmap(Octant, product((False, True), (1, -1), (1, -1))))
