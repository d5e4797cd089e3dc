"""Zones as sets of cells. A zone holds the cells whose centres it holds, its boundary included."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely

from cover_cli.geometry.plane.exact import Wall
from cover_cli.geometry.terrain.index import SegmentIndex
from cover_cli.geometry.terrain.outlines import centres, segment_table
from cover_cli.model.battlemap import Feature, Layout
from cover_cli.model.grid import UNIT, Grid, Point, Segment, units
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.shapes import Block, Circle, Shape, stacked
from cover_cli.model.squares import Cell

_CHUNK = 32  # cells along the side of what is worked out at once


@lru_cache(maxsize=4)
def zones_of(layout: Layout) -> "Zones":
    return Zones(layout)


def blocks_held(grid: Grid, shape: Shape, window: Block | None = None) -> list[Block]:
    """The cells of the map, or of a window on it, whose centres a shape holds, as runs along rows."""
    window = window or Block.all_of(grid)
    if isinstance(shape, Block):
        return [shape.within(window)] if shape.overlaps(window) else []
    ring = np.array([list(a) for a, _ in shape.segments(grid)] or [[0, 0]])
    around = Block.of(*(ring.min(axis=0) // UNIT - 2).tolist(), *(ring.max(axis=0) // UNIT + 1).tolist())
    if not around.overlaps(window):
        return []
    left, top = (around := around.within(window)).first
    columns, rows = np.meshgrid(np.array(around.columns), np.array(around.rows))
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
        self._held: dict[Block, list[tuple[Block, Obstacle]]] = {}
        self._rows: dict[tuple[int, int], list[tuple[range, Obstacle]]] = {}
        self._indexes: dict[Block, SegmentIndex] = {}
        self.exist = bool(self._listed) or any(kind.body == "zone" for kind in layout.tile_kinds())

    def _held_in(self, window: Block) -> list[tuple[Block, Obstacle]]:
        """The listed zones, as blocks. Only the part of the map that is asked about is ever worked out."""
        if window not in self._held:
            grid, features = self._layout.grid, self._layout.features
            own = ((zone, blocks_held(grid, features[zone.number].shape, window)) for zone in self._listed)
            self._held[window] = [(block, zone) for zone, runs in own for block in _stacked(runs)]
        return self._held[window]

    def _window_round(self, first: Cell, last: Cell) -> Block:
        left, top, right, bottom = (it - it % _CHUNK for it in (*first, *last))
        return Block.of(left, top, right + _CHUNK - 1, bottom + _CHUNK - 1).within(Block.all_of(self._layout.grid))

    def at(self, cell: Cell) -> list[Obstacle]:
        """The zones that hold a cell: the grid's first, then the others as listed."""
        kind, key = self._layout.kind_on(cell), (cell[0] // _CHUNK, cell[1])
        drawn = [Obstacle(kind)] if kind and kind.body == "zone" else []
        if key not in self._rows:
            held = self._held_in(self._window_round(cell, cell)) if self._listed else []
            self._rows[key] = [(block.columns, zone) for block, zone in held if cell[1] in block.rows]
        return drawn + [zone for columns, zone in self._rows[key] if cell[0] in columns]

    def _index_of(self, window: Block) -> SegmentIndex:
        if window not in self._indexes:
            grid = self._layout.grid

            def outline(feature: Feature) -> list[Segment]:
                return [
                    it for block in _stacked(blocks_held(grid, feature.shape, window)) for it in block.segments(grid)
                ]

            table = segment_table(self._layout, lambda kind: kind.obscures > 0, outline)
            self._indexes[window] = SegmentIndex(table, self._layout.kinds_in_use)
        return self._indexes[window]

    def screens(self, points: Sequence[Point]) -> list[Wall]:
        """The outlines of obscuring zones that meet the convex hull of these points."""
        if not self.exist:
            return []
        near = Block.around(self._layout.grid, (self._layout.grid.nearest_cell(*it) for it in points), 2)
        return self._index_of(self._window_round(*near)).meeting(points)


def _stacked(runs: list[Block]) -> list[Block]:
    return runs if len(runs) < 2 else stacked((top, left, right) for (left, top), (right, _) in runs)
