"""Zones as sets of cells. A zone holds the cells whose centres it holds, its boundary included."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
import shapely

from cover_cli.geometry.plane.exact import Wall
from cover_cli.geometry.terrain.index import SegmentIndex
from cover_cli.geometry.terrain.outlines import centres, segment_table
from cover_cli.model.battlemap import Feature, Layout
from cover_cli.model.grid import UNIT, Grid, Point, Segment, units
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.shapes import Block, Circle, Shape
from cover_cli.model.squares import Cell


@lru_cache(maxsize=4)
def zones_of(layout: Layout) -> "Zones":
    return Zones(layout)


def blocks_held(grid: Grid, shape: Shape) -> list[Block]:
    """The cells of the map whose centres a shape holds, as runs along rows."""
    if isinstance(shape, Block):
        return [shape]
    ring = np.array([list(a) for a, _ in shape.segments(grid)] or [[0, 0]])
    (left, top), (right, bottom) = np.maximum(ring.min(axis=0) // UNIT - 2, 0), ring.max(axis=0) // UNIT + 2
    columns, rows = np.meshgrid(np.arange(left, min(right, grid.width)), np.arange(top, min(bottom, grid.height)))
    points = centres(grid, columns, rows)
    if isinstance(shape, Circle):
        held = ((points - shape.centre) ** 2 * grid.tiling.weights).sum(axis=-1) <= 4 * units(shape.radius_ft) ** 2
    else:
        held = shapely.intersects_xy(shapely.Polygon(ring), points[..., 0], points[..., 1])
    changes = np.diff(np.pad(held, ((0, 0), (1, 1))).astype(np.int8), axis=1)
    firsts, ends = (np.argwhere(changes == change)[:, ::-1] + (left, top) for change in (1, -1))
    return [Block.of(x, y, end - 1, y) for (x, y), (end, _) in zip(firsts.tolist(), ends.tolist(), strict=True)]


class Zones:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._listed = [Obstacle(f.kind, number) for number, f in enumerate(layout.features) if f.kind.has_air]
        self.exist = bool(self._listed) or any(kind.body == "zone" for kind in layout.tile_kinds())

    @cached_property
    def _by_row(self) -> dict[int, list[tuple[range, Obstacle]]]:
        rows: dict[int, list[tuple[range, Obstacle]]] = {}
        for zone in self._listed:
            for block in blocks_held(self._layout.grid, self._layout.features[zone.number].shape):
                for row in block.rows:
                    rows.setdefault(row, []).append((block.columns, zone))
        return rows

    def at(self, cell: Cell) -> list[Obstacle]:
        """The zones that hold a cell: the grid's first, then the others as listed."""
        kind = self._layout.kind_on(cell)
        drawn = [Obstacle(kind)] if kind and kind.body == "zone" else []
        return drawn + [zone for columns, zone in self._by_row.get(cell[1], ()) if cell[0] in columns]

    @cached_property
    def _index(self) -> SegmentIndex:
        grid = self._layout.grid

        def outline(feature: Feature) -> list[Segment]:
            return [segment for block in blocks_held(grid, feature.shape) for segment in block.segments(grid)]

        table = segment_table(self._layout, lambda kind: kind.obscures > 0, outline)
        return SegmentIndex(table, self._layout.kinds_in_use)

    def screens(self, points: Sequence[Point]) -> list[Wall]:
        """The outlines of obscuring zones that meet the convex hull of these points."""
        return self._index.meeting(points) if self.exist else []
