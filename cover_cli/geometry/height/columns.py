"""What lies above and below each cell, and so how far up and down the things on it go."""

from collections.abc import Sequence
from math import inf
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cover_cli.geometry.height.prisms import Rise
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask, neighbour_values, tile_mask
from cover_cli.geometry.terrain.held_cells import blocks_held
from cover_cli.model.grid import Grid
from cover_cli.model.heights import Extent
from cover_cli.model.kinds import AIR_TILE, Kind
from cover_cli.model.layout import Layout, Storey
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.model.units import feet_to_units


class Column(NamedTuple):
    ground: int
    roof: int
    """The ground over a cellar here. Beside lower ground it is that, so that a slope lays no cellar
    open.
    """
    floors: tuple[int, ...]
    """The elevations of the storeys that have a floor here, lowest first."""
    floors_beside: tuple[int, ...]
    """And of those that have one here or on a neighbouring cell."""

    @property
    def has_cellar(self) -> bool:
        return bool(self.floors) and self.floors[0] < self.ground


class Columns:
    def __init__(self, layout: Layout) -> None:
        grid = self._grid = layout.grid
        ground = np.zeros((grid.height, grid.width), dtype=np.int64)
        for block, elevation, _ in layout.ground:
            ground[window_of(block)] = feet_to_units(elevation)
        storeys = sorted(layout.storeys, key=lambda storey: storey.elevation)
        heights = [feet_to_units(storey.elevation) for storey in storeys]
        roof, floors, beside = ground.copy(), np.zeros_like(ground), np.zeros_like(ground)
        for number, (storey, height) in enumerate(zip(storeys, heights, strict=True)):
            mask = _floored(layout, storey)
            is_lowest_cellar = mask & (floors == 0) & (ground > height)
            if is_lowest_cellar.any():
                over_it = np.where(ground > height, ground, ground.max())
                roof[is_lowest_cellar] = np.minimum.reduce(_neighbourhood(grid, over_it))[
                    is_lowest_cellar
                ]
            floors[mask] |= 1 << number
            beside[np.logical_or.reduce(_neighbourhood(grid, mask))] |= 1 << number

        def among(bits: int) -> tuple[int, ...]:
            return tuple(height for number, height in enumerate(heights) if bits >> number & 1)

        self.codes, firsts = _labelled([ground, roof, floors, beside])
        """For each cell, its place in `distinct`."""
        samples = zip(
            *(it.ravel()[firsts].tolist() for it in (ground, roof, floors, beside)), strict=True
        )
        self.distinct = [
            Column(ground, roof, among(over), among(near)) for ground, roof, over, near in samples
        ]
        self._has_cellars = any(it.has_cellar for it in self.distinct)

    def at(self, cell: Cell) -> Column:
        """Off the map, that of the nearest cell."""
        column, row = self._grid.kept_on(cell)
        return self.distinct[int(self.codes[row, column])]

    def within(self, block: Block) -> list[Column]:
        if len(self.distinct) == 1:
            return self.distinct
        return [self.distinct[code] for code in np.unique(self.codes[window_of(block)]).tolist()]

    def rise(
        self,
        kind: Kind,
        extent: Extent,
        floor: int | None,
        columns: Sequence[Column],
        is_between: bool,
    ) -> Rise:
        """How far something goes that stands in these columns, or `is_between` two. `floor` is its
        storey's.
        """
        grounds = [column.ground for column in columns]
        stands_on = max(grounds) if floor is None else floor
        base = stands_on if extent.bottom is None else feet_to_units(extent.bottom)
        bottom: float = base
        if floor is None and extent.bottom is None:
            # Rock is under it anyway, and something with no bottom is never cut.
            bottom = min(grounds) if self._has_cellars or (extent.tall or kind.tall) else -inf
        if extent.top is not None:
            return Rise(bottom, feet_to_units(extent.top))
        if extent.tall is not None:
            return Rise(bottom, base + feet_to_units(extent.tall))

        ends_beside = kind.tall is None and not is_between
        ends: list[float] = [
            it
            for column in columns
            for it in (column.floors_beside if ends_beside else column.floors)
        ]
        if floor is not None:
            ends.append(max(column.roof for column in columns))
        ends.append(inf if kind.tall is None else base + feet_to_units(kind.tall))
        return Rise(
            bottom,
            min(end for end in ends if end > base),
            stands_on if extent.bottom is None else None,
        )


def window_of(block: Block) -> tuple[slice, slice]:
    return slice(block.first[1], block.last[1] + 1), slice(block.first[0], block.last[0] + 1)


def _floored(layout: Layout, storey: Storey) -> Mask:
    """Where a storey has floor: in its grid, or listed at its elevation."""
    mask = ~tile_mask(storey.layout, AIR_TILE)
    for floor in layout.floors:
        for block in (
            blocks_held(layout.grid, floor.shape) if floor.elevation == storey.elevation else ()
        ):
            mask[window_of(block)] = True
    return mask


def _neighbourhood(grid: Grid, values: NDArray[Any]) -> list[NDArray[Any]]:
    """The values of each cell, and of each of its neighbours in turn. Off the map, those at its
    edge.
    """
    padded = np.pad(values, 1, mode="edge")

    def neighbour(number: int) -> NDArray[Any]:
        return neighbour_values(padded, lambda cell: grid.neighbours(cell)[number])

    return [values, *map(neighbour, range(len(grid.neighbours(Cell((0, 0))))))]


def _labelled(layers: Sequence[Ints]) -> tuple[Ints, Ints]:
    """A number for each cell that is the same where all the layers are, and the first cell with
    each number.
    """
    codes, firsts = np.zeros(layers[0].size, dtype=np.int64), np.zeros(1, dtype=np.int64)
    for layer in layers:
        if layer.any():
            own = np.unique(layer.ravel(), return_inverse=True)[1]
            _, firsts, codes = np.unique(
                codes * (own.max() + 1) + own, return_index=True, return_inverse=True
            )
    return codes.reshape(layers[0].shape), firsts
