"""The outlines of a layout's terrain as one table of segments, built in bulk.

Each row of the table is ten whole numbers:

    x0, y0, x1, y1            `ENDS`: where the segment starts and ends, in grid units.
    kind                      `KIND`: its owner's kind, as a code from `Layout.kinds_in_use`.
    number                    `NUMBER`: its owner's index among the features, or -1 for tiles.
    left, top, right, bottom  The block of tiles that owns it, or zeros for a feature.

A mass of tiles that always act together, such as solid wall, gives only its outer sides. On a
square grid those are merged into long runs. Any other tile is an obstacle of its own and gives all
its sides, since someone may stand on it or shoot along the seam between two.
"""

from collections.abc import Iterable, Iterator

import numpy as np

from cover_cli.geometry.terrain.cell_arrays import (
    Ints,
    Mask,
    centres,
    neighbour_values,
    runs_across,
    runs_down,
    single_cells,
    tile_mask,
)
from cover_cli.model.grid import Grid
from cover_cli.model.kinds import Kind
from cover_cli.model.layout import Layout
from cover_cli.model.units import UNIT, Segment

ENDS = slice(0, 4)
KIND = 4
NUMBER = 5
_COLUMN_COUNT = 10

_NO_FEATURE = -1
_NO_TILES = (0, 0, 0, 0)

# These number the sides of a square, as `Grid.across` does.
_NORTH, _EAST, _SOUTH, _WEST = range(4)

FeatureOutline = tuple[int, list[Segment]]
"""This pairs a feature's index in its layout with the segments that it is to own."""


def obstacle_table(layout: Layout) -> Ints:
    """Return the table of all a layout's obstacles. Zones and whatever is open are left out."""
    tile_kinds = [kind for kind in layout.tile_kinds() if kind.body != "zone"]
    return segment_table(layout, tile_kinds, _obstacle_outlines(layout))


def _obstacle_outlines(layout: Layout) -> Iterator[FeatureOutline]:
    for number, feature in enumerate(layout.features):
        if feature.kind.body != "zone" and not feature.open:
            yield number, feature.shape.segments(layout.grid)


def segment_table(
    layout: Layout, tile_kinds: Iterable[Kind], feature_outlines: Iterable[FeatureOutline]
) -> Ints:
    """Return a table with the sides of some kinds of tile, and then the outlines of features."""
    tile_tables = [_tile_sides(layout, kind) for kind in tile_kinds]
    kind_codes = layout.kinds_in_use.codes
    feature_rows = []
    for number, segments in feature_outlines:
        kind_code = kind_codes[layout.features[number].kind]
        for (x0, y0), (x1, y1) in segments:
            feature_rows.append((x0, y0, x1, y1, kind_code, number, *_NO_TILES))
    feature_table = np.array(feature_rows, dtype=np.int64).reshape(-1, _COLUMN_COUNT)
    return np.concatenate([*tile_tables, feature_table])


def spine_table(layout: Layout, kind: Kind) -> Ints:
    """Return a table with a segment down the middle of each run of one kind of tile.

    A spine goes from one end of its run to the other. So the spines join the outline of a hole in
    a mass, such as a room in solid rock, to the mass's outer outline, which it does not touch:

        +-----------------------+
        |      +--------+       |
        |======|  room  |=======|       = two spines
        |      +--------+       |
        +-----------------------+
    """
    if not kind.symbol:
        return np.zeros((0, _COLUMN_COUNT), dtype=np.int64)
    mask = tile_mask(layout, kind.symbol)
    # Hexes in columns line up only downwards. All other cells line up across.
    if layout.grid.shape == "hex-columns":
        blocks = runs_down(mask)
        half_cell = np.array([0, UNIT // 2])
    else:
        blocks = runs_across(mask)
        half_cell = np.array([UNIT // 2, 0])
    first_centres, last_centres = _end_centres(layout.grid, blocks)
    return _tile_table(
        starts=first_centres - half_cell,
        ends=last_centres + half_cell,
        kind_code=layout.kinds.codes[kind],
        blocks=blocks,
    )


def _tile_sides(layout: Layout, kind: Kind) -> Ints:
    """Return a table of the sides of one kind of tile. Each runs clockwise round its tiles."""
    grid = layout.grid
    mask = tile_mask(layout, kind.symbol)
    corner_offsets = np.array(grid.tiling.corner_offsets)
    tables = []
    for side, start_offset in enumerate(corner_offsets):
        end_offset = corner_offsets[(side + 1) % len(corner_offsets)]
        if kind.is_mass:
            blocks = _exposed_blocks(grid, mask, side)
        else:
            blocks = single_cells(mask)
        start_centres, end_centres = _end_centres(grid, blocks)
        if side in (_SOUTH, _WEST):
            # Going clockwise, these sides of a run of squares lead from its last cell to its first.
            # A block of hexes is only ever one cell, which this leaves as it is.
            start_centres, end_centres = end_centres, start_centres
        table = _tile_table(
            starts=start_centres + start_offset,
            ends=end_centres + end_offset,
            kind_code=layout.kinds.codes[kind],
            blocks=blocks,
        )
        tables.append(table)
    return np.concatenate(tables)


def _exposed_blocks(grid: Grid, mass: Mask, side: int) -> Ints:
    """Return the cells of a mass that have none of it beyond one side, as straight blocks."""
    has_neighbour = neighbour_values(np.pad(mass, 1), lambda cell: grid.across(cell)[side])
    is_exposed = mass & ~has_neighbour
    if grid.is_hex:
        return single_cells(is_exposed)
    if side in (_EAST, _WEST):
        return runs_down(is_exposed)
    return runs_across(is_exposed)


def _end_centres(grid: Grid, blocks: Ints) -> tuple[Ints, Ints]:
    """Return the centre of the first cell of each block, and the centre of the last."""
    left, top, right, bottom = blocks.T
    return centres(grid, left, top), centres(grid, right, bottom)


def _tile_table(starts: Ints, ends: Ints, kind_code: int, blocks: Ints) -> Ints:
    """Return a table of segments that are each owned by a block of tiles of one kind."""
    kinds_and_numbers = np.broadcast_to([kind_code, _NO_FEATURE], (len(blocks), 2))
    return np.concatenate([starts, ends, kinds_and_numbers, blocks], axis=1, dtype=np.int64)
