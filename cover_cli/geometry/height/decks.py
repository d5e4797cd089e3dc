"""A quick proof that a floor, or the ground itself, parts two bodies on different levels.

Every straight line from the lower body to the upper one crosses each height between them, and it
does so within a patch that is easy to bound. If that patch is solid at some such height, then no
line gets through:

                            +--+
                            |  |  upper
    ==================######+--+=======   a deck, with the patch marked
                  . ' . '
          +--+. ' . '
    lower |  |. '
          +--+

It assumes a square grid, and counts only the ground and floors that fill whole squares. Where it
proves nothing, the search for a sightline goes ahead.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from cover_cli.geometry.height.prisms import Prism
from cover_cli.geometry.terrain.cell_arrays import blocks_in
from cover_cli.geometry.terrain.index import BoxIndex
from cover_cli.model.grid import Grid
from cover_cli.model.squares import Cell
from cover_cli.model.units import UNIT, Point, box_corners

_SIDES_OF_A_RECTANGLE = 4


class Box(NamedTuple):
    """An upright box that holds a body. It is given in grid units."""

    left: int
    back: int
    right: int
    front: int
    lowest: int
    highest: int

    @classmethod
    def around(cls, points: Sequence[Point], lowest: int, highest: int) -> "Box":
        """Return the smallest box over some points that has a range of heights."""
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys), lowest, highest)


class Decks:
    """The heights just under each surface of a map's ground and floors, and the gaps in each."""

    def __init__(self, grid: Grid, prisms: Sequence[Prism]) -> None:
        self._grid = grid
        is_usable = not grid.is_hex
        self._slabs = [one for one in prisms if is_usable and _is_a_slab_on_whole_squares(one)]
        self._heights = sorted({int(slab.rise.top) - 1 for slab in self._slabs}, reverse=True)
        self._gaps_at = cache(self._find_gaps)

    def part(self, one: Box, other: Box) -> bool:
        """Return whether a deck is proved to stop every line between two boxes."""
        lower, upper = (one, other) if one.lowest <= other.lowest else (other, one)
        for height in self._heights:
            if lower.highest <= height < upper.lowest:
                patch = _patch_crossed(lower, upper, height)
                if not self._gaps_at(height).meeting(patch):
                    return True
        return False

    def _find_gaps(self, height: int) -> BoxIndex:
        """Return the blocks of squares that no slab fills at a height."""
        is_open = np.ones((self._grid.height, self._grid.width), dtype=np.bool_)
        for slab in self._slabs:
            if slab.rise.holds(height):
                box = Box.around(slab.span, height, height)
                rows = slice(max(box.back, 0) // UNIT, max(box.front, 0) // UNIT)
                columns = slice(max(box.left, 0) // UNIT, max(box.right, 0) // UNIT)
                is_open[rows, columns] = False
        gaps = []
        for (left, back), (right, front) in blocks_in(is_open, Cell((0, 0))):
            gaps.append(
                box_corners(left * UNIT, back * UNIT, (right + 1) * UNIT, (front + 1) * UNIT)
            )
        return BoxIndex(gaps)


def _is_a_slab_on_whole_squares(prism: Prism) -> bool:
    """Return whether a prism is ground or floor, and is a rectangle along the grid's lines."""
    if not prism.kind.is_footing or len(prism.outline) != _SIDES_OF_A_RECTANGLE:
        return False
    for side in prism.outline:
        (x, y, weight), (end_x, end_y, _) = side.a, side.b
        if weight != 1 or x % UNIT or y % UNIT or (x != end_x and y != end_y):
            return False
    return True


def _patch_crossed(lower: Box, upper: Box, height: int) -> list[Point]:
    """Return points whose convex hull holds all that lines between two boxes cross at a height.

    A line has gone the least share of its way there if it joins the boxes' tops, and the most if
    it joins their bottoms. At any one share, it is within that same blend of the two boxes.
    """
    points: list[Point] = []
    for start, end in ((lower.highest, upper.highest), (lower.lowest, upper.lowest)):
        climbed, whole_climb = height - start, end - start
        left, back, right, front, _, _ = (
            first + (last - first) * climbed // whole_climb
            for first, last in zip(lower, upper, strict=True)
        )
        # Each side was rounded down, so the far ones go out by one.
        points += box_corners(left, back, right + 1, front + 1)
    return points
