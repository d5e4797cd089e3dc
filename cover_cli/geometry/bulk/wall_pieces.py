"""Walls, cut at the sides of the columns of each mirrored board (see `octants`).

Every viewpoint on a map needs the same pieces, so they are kept. A sweep seldom gets to most of a
large map, so they are cut only on demand, for one block of squares at a time.

A square holds its near side and its top. So a wall on the grid line between two columns belongs to
the later one, and likewise with rows.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cover_cli.geometry.bulk.octants import OCTANTS, Octant
from cover_cli.geometry.plane.exact import Edge, ExactLine, clip_to_region, exact_point
from cover_cli.geometry.terrain.cell_arrays import Ints
from cover_cli.model.units import UNIT

BLOCK_SIDE = 16
"""A block is this many squares across. Any number gives the same answers."""

_SETS_KEPT = 3
"""A survey sweeps past one set of walls for each of the three grades that block."""


class Piece(NamedTuple):
    """The part of a wall that lies in one column of a mirrored board."""

    edge: Edge
    is_on_near_side: bool
    """Whether it lies along the side by which lines come into the column."""


PiecesByRow = dict[int, list[Piece]]
"""The pieces in one column are listed under each row that they touch."""


class WallPieces:
    """The pieces of some walls on one mirrored board."""

    def __init__(self, octant: Octant, walls: Ints, lows: Ints, highs: Ints) -> None:
        """Take the walls' ends on the true board, and the two corners of the box round each."""
        self._octant = octant
        self._walls = walls
        self._lows = lows
        self._highs = highs
        self._blocks_cut: set[tuple[int, int]] = set()
        self._by_column: dict[int, PiecesByRow] = defaultdict(dict)

    def in_column(self, column: int, first_row: int, last_row: int) -> PiecesByRow:
        """Return the pieces in a column. Those in rows outside the two given may be missing."""
        across = column // BLOCK_SIDE
        for down in range(first_row // BLOCK_SIDE, last_row // BLOCK_SIDE + 1):
            if (across, down) not in self._blocks_cut:
                self._cut_block(across * BLOCK_SIDE, down * BLOCK_SIDE)
                self._blocks_cut.add((across, down))
        return self._by_column[column]

    def _cut_block(self, left: int, top: int) -> None:
        """Cut and file the pieces in the block that starts at a column and a row."""
        right = left + BLOCK_SIDE - 1
        bottom = top + BLOCK_SIDE - 1
        for start, end in self._walls_near_block(left, top).tolist():
            wall = (exact_point(start), exact_point(end))
            first_column, last_column = sorted((start[0] // UNIT, end[0] // UNIT))
            for column in range(max(first_column, left), min(last_column, right) + 1):
                piece = _piece_in_column(wall, column)
                if piece is None:
                    continue
                first_row, last_row = sorted(v // (w * UNIT) for _, v, w in piece.edge)
                for row in range(max(first_row, top), min(last_row, bottom) + 1):
                    self._by_column[column].setdefault(row, []).append(piece)

    def _walls_near_block(self, left: int, top: int) -> Ints:
        """Return the mirrored ends of the walls whose boxes meet a block."""
        corners = np.array([(left, top), (left + BLOCK_SIDE, top + BLOCK_SIDE)]) * UNIT
        true_corners = self._octant.inverse.points(corners)
        starts_before_end = self._lows <= true_corners.max(axis=0)
        ends_after_start = self._highs >= true_corners.min(axis=0)
        is_near = starts_before_end & ends_after_start
        return self._octant.points(self._walls[is_near[:, 0] & is_near[:, 1]])


def _piece_in_column(wall: Edge, column: int) -> Piece | None:
    """Return the part of a wall that lies between the two sides of a column, if it has one."""
    near_u = column * UNIT
    sides = (ExactLine((1, 0, -near_u)), ExactLine((-1, 0, near_u + UNIT)))
    edge = clip_to_region(wall, sides)
    if edge is None:
        return None
    return Piece(edge, is_on_near_side=all(u == near_u * w for u, _, w in edge))


def pieces_by_octant(walls: Ints) -> dict[Octant, WallPieces]:
    """Return the pieces of some walls, which are indexed by wall, end and axis, in each octant."""
    return _pieces_by_octant(walls.tobytes())


@lru_cache(maxsize=_SETS_KEPT)
def _pieces_by_octant(wall_bytes: bytes) -> dict[Octant, WallPieces]:
    walls = np.frombuffer(wall_bytes, dtype=np.int64).reshape(-1, 2, 2)
    lows = np.minimum(walls[:, 0], walls[:, 1])
    highs = np.maximum(walls[:, 0], walls[:, 1])
    return {octant: WallPieces(octant, walls, lows, highs) for octant in OCTANTS}
