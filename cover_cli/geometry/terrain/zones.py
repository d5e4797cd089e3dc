"""Zones as sets of cells. A zone holds the cells whose centres it holds, its boundary included."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely

from cover_cli.geometry.plane.exact import Wall
from cover_cli.geometry.terrain.index import SegmentIndex
from cover_cli.geometry.terrain.outlines import Mask, blocks_in, segment_table
from cover_cli.model.battlemap import Feature, Layout
from cover_cli.model.grid import UNIT, Grid, Point, Segment, feet_to_units
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.shapes import Block, Circle, Shape
from cover_cli.model.squares import Cell

_CHUNK = 32  # cells along the side of what is worked out at once


@lru_cache(maxsize=4)
def zones_of(layout: Layout) -> "Zones":
    return Zones(layout)


def blocks_held(grid: Grid, shape: Shape, window: Block | None = None) -> list[Block]:
    """The cells of the map, or of a window on it, whose centres a shape holds."""
    window = window or Block.all_of(grid)
    if isinstance(shape, Block):
        return [shape.within(window)] if shape.overlaps(window) else []
    around, held = _held(grid, shape, window)
    return blocks_in(held, around.first) if held.size else []


def _held(grid: Grid, shape: Shape, window: Block) -> tuple[Block, Mask]:
    """The part of a window that a shape may reach, and which of its cells it holds."""
    if isinstance(shape, Block):
        around = shape.within(window)
        return around, np.ones((len(around.rows), len(around.columns)), dtype=np.bool_)
    ring = np.array([list(a) for a, _ in shape.segments(grid)] or [[0, 0]])
    around = Block.of(
        *(ring.min(axis=0) // UNIT - 2).tolist(), *(ring.max(axis=0) // UNIT + 1).tolist()
    ).within(window)
    columns, rows = (
        np.array(around.columns, dtype=np.int64),
        np.array(around.rows, dtype=np.int64)[:, None],
    )
    (x, y), (shift_x, shift_y) = grid.tiling.first_centre, grid.tiling.stagger
    xs = x + columns * UNIT + (rows % 2 * shift_x if shift_x else 0)
    ys = y + rows * UNIT + (columns % 2 * shift_y if shift_y else 0)
    if isinstance(shape, Circle):
        (cx, cy), (wx, wy) = shape.centre, grid.tiling.weights
        return around, wx * (xs - cx) ** 2 <= 4 * feet_to_units(shape.radius_ft) ** 2 - wy * (
            ys - cy
        ) ** 2
    return around, shapely.intersects_xy(shapely.Polygon(ring), xs, ys)


def blocks_held_by_any(grid: Grid, shapes: list[Shape], window: Block) -> list[Block]:
    mask, (left, top) = (
        np.zeros((len(window.rows), len(window.columns)), dtype=np.bool_),
        window.first,
    )
    for around, held in (_held(grid, shape, window) for shape in shapes):
        if held.size:
            (x, y), (down, across) = around.first, held.shape
            mask[y - top : y - top + down, x - left : x - left + across] |= held
    return blocks_in(mask, window.first)


class Zones:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._listed = [
            Obstacle(f.kind, number) for number, f in enumerate(layout.features) if f.kind.has_air
        ]
        self._held: dict[Block, list[tuple[Block, Obstacle]]] = {}
        self._rows: dict[tuple[int, int], list[tuple[range, Obstacle]]] = {}
        self._indexes: dict[Block, SegmentIndex] = {}
        self.exist = bool(self._listed) or any(kind.body == "zone" for kind in layout.tile_kinds())

    def _held_in(self, window: Block) -> list[tuple[Block, Obstacle]]:
        """The listed zones, as blocks. Only the part of the map that is asked about is ever worked out."""
        if window not in self._held:
            grid, features = self._layout.grid, self._layout.features
            own = (
                (zone, blocks_held(grid, features[zone.number].shape, window))
                for zone in self._listed
            )
            self._held[window] = [(block, zone) for zone, blocks in own for block in blocks]
        return self._held[window]

    def _window_round(self, first: Cell, last: Cell) -> Block:
        left, top, right, bottom = (it - it % _CHUNK for it in (*first, *last))
        return Block.of(left, top, right + _CHUNK - 1, bottom + _CHUNK - 1).within(
            Block.all_of(self._layout.grid)
        )

    def at(self, cell: Cell) -> list[Obstacle]:
        """The zones that hold a cell: the grid's first, then the others as listed."""
        kind, key = self._layout.kind_on(cell), (cell[0] // _CHUNK, cell[1])
        drawn = [Obstacle(kind)] if kind and kind.body == "zone" else []
        if key not in self._rows:
            held = self._held_in(self._window_round(cell, cell)) if self._listed else []
            self._rows[key] = [
                (block.columns, zone) for block, zone in held if cell[1] in block.rows
            ]
        return drawn + [zone for columns, zone in self._rows[key] if cell[0] in columns]

    def _index_of(self, window: Block) -> SegmentIndex:
        if window not in self._indexes:
            # Zones that hide alike from everyone have one outline, which the first of them owns.
            grid, alike = self._layout.grid, defaultdict(list)
            for feature in (it for it in self._layout.features if it.kind.obscures and not it.open):
                alike[feature.kind, feature.seen_through_by].append(feature.shape)

            def outline(feature: Feature) -> list[Segment]:
                shapes = alike.pop((feature.kind, feature.seen_through_by), None)
                return (
                    [
                        it
                        for block in blocks_held_by_any(grid, shapes, window)
                        for it in block.segments(grid)
                    ]
                    if shapes
                    else []
                )

            table = segment_table(self._layout, lambda kind: kind.obscures > 0, outline)
            self._indexes[window] = SegmentIndex(table, self._layout.kinds_in_use)
        return self._indexes[window]

    def screens(self, points: Sequence[Point]) -> list[Wall]:
        """The outlines of obscuring zones that meet the convex hull of these points."""
        if not self.exist:
            return []
        near = Block.around(
            self._layout.grid, (self._layout.grid.nearest_cell(*it) for it in points), 2
        )
        return self._index_of(self._window_round(*near)).meeting(points)
