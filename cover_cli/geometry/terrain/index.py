"""Shapely's spatial index over a table of segments, which finds the few that a question concerns.

Coordinates are whole numbers, where Shapely's `intersects` is exact. It is only ever asked what touches; what
blocks is settled elsewhere.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np
import shapely

from cover_cli.geometry.plane.exact import Wall, wall
from cover_cli.geometry.terrain.outlines import ENDS, KIND, Ints, Mask
from cover_cli.model.grid import Point
from cover_cli.model.kinds import Kind, Kinds
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.shapes import Block

_HULLS_AT_ONCE = 1_000


class SegmentIndex:
    def __init__(self, table: Ints, kinds: Kinds, storey: int = 0) -> None:
        self.kinds, self.storey = kinds, storey
        # Longest first: every fetch comes out in table order, and a long wall settles most questions alone.
        spans = np.abs(table[:, 2:4] - table[:, 0:2]).sum(axis=1)
        self.table = table[np.argsort(-spans, kind="stable")]
        self._walls: dict[int, Wall] = {}
        self._last: tuple[set[Point], list[int]] = (
            set(),
            [],
        )  # one ruling asks the same several times

    @cached_property
    def tree(self) -> shapely.STRtree:
        return shapely.STRtree(
            np.asarray(shapely.linestrings(self.table[:, ENDS].reshape(-1, 2, 2)))
        )

    def rows_of(self, wanted: Callable[[Kind], bool]) -> Mask:
        """Which rows of the table belong to these kinds."""
        return np.isin(
            self.table[:, KIND], [code for code, kind in enumerate(self.kinds) if wanted(kind)]
        )

    def wall(self, row: int) -> Wall:
        if row not in self._walls:
            x0, y0, x1, y1, kind, number, left, top, right, bottom = self.table[row].tolist()
            tiles = Block.of(left, top, right, bottom) if number < 0 else None
            self._walls[row] = wall(
                Point((x0, y0)),
                Point((x1, y1)),
                Obstacle(self.kinds[kind], number, tiles, self.storey),
            )
        return self._walls[row]

    def walls(self, rows: Iterable[int]) -> list[Wall]:
        return list(map(self.wall, rows))

    def every_wall(self) -> list[Wall]:
        return self.walls(range(len(self.table)))

    def meeting(self, points: Sequence[Point]) -> list[Wall]:
        """The segments that touch or enter the convex hull of these points."""
        if not len(self.table):
            return []
        last = self._last
        if set(points) != last[0]:
            last = self._last = (
                set(points),
                sorted(self.tree.query(hull(points), predicate="intersects").tolist()),
            )
        return self.walls(last[1])


class BoxIndex:
    """Finds things by their bounding boxes."""

    def __init__(self, outlines: Sequence[Sequence[tuple[float, float]]]) -> None:
        boxes = self.boxes = np.array([_box(points) for points in outlines]).reshape(-1, 4)
        self._tree = shapely.STRtree(
            shapely.box(boxes[:, 0], boxes[:, 1], boxes[:, 2], boxes[:, 3])
        )

    def meeting(self, points: Sequence[Point]) -> list[int]:
        """The places, in the list it was given, of the boxes that meet the convex hull of these points."""
        if not len(self._tree):
            return []
        return sorted(self._tree.query(hull(points), predicate="intersects").tolist())

    def meeting_each(self, points: Ints) -> Iterator[tuple[Ints, Ints]]:
        """Batches of the rows of points, and the boxes, such that the box meets the row's convex hull."""
        for start in range(0, len(points), _HULLS_AT_ONCE):
            hulls = np.asarray(
                shapely.convex_hull(shapely.linestrings(points[start : start + _HULLS_AT_ONCE]))
            )
            rows, boxes = self._tree.query(hulls, predicate="intersects")
            yield start + rows, boxes


def hull(points: Sequence[Point]) -> shapely.Geometry:
    return shapely.convex_hull(shapely.linestrings([*points, points[0]]))


def _box(points: Sequence[tuple[float, float]]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
