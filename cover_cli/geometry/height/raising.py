"""A layout as prisms. Whatever stands on uneven ground, or partly under a storey, is parted where
its rise changes.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from math import inf

import numpy as np

from cover_cli.geometry.height.columns import Column, Columns, window_of
from cover_cli.geometry.height.prisms import FOOT, Fence, Prism, Rise, cut_all
from cover_cli.geometry.plane.exact import (
    Edge,
    ExactLine,
    PositionAlong,
    Wall,
    clip_to_region,
    exact_point,
    line_through,
    make_wall,
    wall_segments,
    whole_point,
)
from cover_cli.geometry.terrain.cell_arrays import Mask, blocks_in, tile_mask
from cover_cli.geometry.terrain.held_cells import blocks_held
from cover_cli.model.grid import Grid
from cover_cli.model.heights import UNSTATED_EXTENT
from cover_cli.model.kinds import AIR_TILE, ROCK, SLAB
from cover_cli.model.layout import Layout
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.shapes import Block, Path, Shape
from cover_cli.model.squares import Cell
from cover_cli.model.units import UNIT, feet_to_units

RiseIn = Callable[[Sequence[Column], bool], Rise]


def prisms_of(layout: Layout) -> list[Prism]:
    """Zones come in the order that decides between them."""
    columns, grid = Columns(layout), layout.grid
    whole_map = Block.all_of(grid)
    prisms = [*_rock(grid, columns), *_floors(layout)]
    for storey, plan in enumerate(layout.plans):
        floor = feet_to_units(layout.storeys[storey - 1].elevation) if storey else None
        for kind in plan.tile_kinds():
            rise_in = partial(columns.rise, kind, UNSTATED_EXTENT, floor)
            for rise, block in _parted(columns, whole_map, rise_in, tile_mask(plan, kind.symbol)):
                # As on a flat map, a tile is an obstacle of its own unless it always acts with its
                # neighbours.
                blocks = [block] if kind.is_mass else [Block(it, it) for it in block.cells()]
                prisms += [
                    _solid(grid, Obstacle(kind, tiles=it, storey=storey), it, rise) for it in blocks
                ]
        for number, feature in enumerate(plan.features):
            if not feature.open:
                rise_in = partial(columns.rise, feature.kind, feature.extent, floor)
                prisms += _feature(
                    grid,
                    columns,
                    Obstacle(feature.kind, number, storey=storey),
                    feature.shape,
                    rise_in,
                )
    return [prism for prism in prisms if prism.outline and prism.rise.bottom < prism.rise.top]


def _solid(grid: Grid, owner: Obstacle, shape: Shape, rise: Rise) -> Prism:
    return Prism(owner, [make_wall(a, b, owner) for a, b in shape.segments(grid)], True, rise)


def _rock(grid: Grid, columns: Columns) -> Iterator[Prism]:
    def below(found: Sequence[Column], _: bool) -> Rise:
        return Rise(-inf, min([found[0].ground, *found[0].floors]))

    def over_a_cellar(found: Sequence[Column], _: bool) -> Rise:
        column = found[0]
        return Rise(column.roof - FOOT, column.ground) if column.has_cellar else Rise(0, 0)

    for rise_in in (below, over_a_cellar):
        for rise, block in _parted(columns, Block.all_of(grid), rise_in):
            yield _solid(grid, Obstacle(ROCK, tiles=block), block, rise)


def _floors(layout: Layout) -> Iterator[Prism]:
    def slab(elevation: float) -> Rise:
        return Rise(feet_to_units(elevation) - FOOT, feet_to_units(elevation))

    for number, floor in enumerate(layout.floors):
        yield _solid(layout.grid, Obstacle(SLAB, number), floor.shape, slab(floor.elevation))
    for number, storey in enumerate(layout.storeys, 1):
        for block in blocks_in(~tile_mask(storey.layout, AIR_TILE), Cell((0, 0))):
            yield _solid(
                layout.grid,
                Obstacle(SLAB, tiles=block, storey=number),
                block,
                slab(storey.elevation),
            )


def _parted(
    columns: Columns, block: Block, rise_in: RiseIn, mask: Mask | None = None
) -> Iterator[tuple[Rise, Block]]:
    """The cells of a block, or those of them in a mask, as blocks that each have one rise."""
    codes = columns.codes[window_of(block)]
    by_rise = defaultdict(list)
    for code in np.flatnonzero(np.bincount(codes.ravel())).tolist():
        by_rise[rise_in([columns.distinct[code]], False)].append(code)
    for rise, own in by_rise.items():
        if rise.bottom >= rise.top:
            continue
        if len(by_rise) == 1 and mask is None:
            yield rise, block
        else:
            chosen = np.isin(codes, own) if mask is None else np.isin(codes, own) & mask
            yield from ((rise, part) for part in blocks_in(chosen, block.first))


def _feature(
    grid: Grid, columns: Columns, owner: Obstacle, shape: Shape, rise_in: RiseIn
) -> list[Prism]:
    if isinstance(shape, Path):
        return [
            part
            for a, b in shape.segments(grid)
            for part in _thin(grid, columns, make_wall(a, b, owner), rise_in)
        ]
    if isinstance(shape, Block) or owner.kind.body == "zone":
        parts = (
            part for block in blocks_held(grid, shape) for part in _parted(columns, block, rise_in)
        )
        return [_solid(grid, owner, block, rise) for rise, block in parts]
    outline = [make_wall(a, b, owner) for a, b in shape.segments(grid)]
    if not outline:
        return []
    box = _cells_round(grid, outline)
    if (
        owner.kind.body == "loose"
    ):  # it stays in one piece, since a line could follow a seam through it
        under = [
            it for block in blocks_held(grid, shape) for it in columns.within(block)
        ] or columns.within(box)
        return [Prism(owner, outline, True, rise_in(under, False))]
    rises = {rise_in([column], False) for column in columns.within(box)}
    if len(rises) == 1:
        return [Prism(owner, outline, True, rises.pop())]
    cells = Block.of(box.first[0] - 1, box.first[1] - 1, box.last[0] + 1, box.last[1] + 1).cells()
    fences = ([Fence(line, is_closed=False) for line in _sides(grid, cell)] for cell in cells)
    return [
        Prism(owner, cut_all(outline, own, True), True, rise_in([columns.at(cell)], False))
        for cell, own in zip(cells, fences, strict=True)
    ]


def _thin(grid: Grid, columns: Columns, piece: Wall, rise_in: RiseIn) -> list[Prism]:
    nearby = columns.within(_cells_round(grid, [piece]))
    if len(nearby) == 1:
        return [Prism(piece.owner, [piece], False, rise_in(nearby, False))]
    # A stretch along the side of two cells is found in both.
    stretches: dict[Edge, list[Column]] = defaultdict(list)
    for cell in _cells_along(grid, piece):
        if edge := clip_to_region((piece.a, piece.b), _sides(grid, cell)):
            stretches[edge].append(columns.at(cell))
    in_turn = sorted(stretches, key=lambda edge: PositionAlong(piece.line, edge[0]))
    prisms = []
    for rise, group in groupby(
        in_turn, key=lambda edge: rise_in(stretches[edge], len(stretches[edge]) > 1)
    ):
        edges = list(group)
        prisms.append(
            Prism(piece.owner, [piece._replace(a=edges[0][0], b=edges[-1][1])], False, rise)
        )
    return prisms


def _sides(grid: Grid, cell: Cell) -> list[ExactLine]:
    """Each has the cell on its right."""
    return [line_through(exact_point(a), exact_point(b)) for a, b in grid.sides(cell)]


def _cells_round(grid: Grid, outline: Sequence[Wall]) -> Block:
    """Holds every cell of the map that an outline touches."""
    return Block.around(
        grid, (grid.nearest_cell(*end) for ends in wall_segments(outline) for end in ends), 1
    )


def _cells_along(grid: Grid, piece: Wall) -> set[Cell]:
    """Every cell, on the map or off it, that a segment touches, and a few more."""
    (ax, ay), (bx, by) = whole_point(piece.a), whole_point(piece.b)
    count = 2 * max(abs(bx - ax), abs(by - ay)) // UNIT + 1
    passed = {
        grid.cell_at(ax + (bx - ax) * step / count, ay + (by - ay) * step / count)
        for step in range(count + 1)
    }
    return passed.union(*map(grid.neighbours, passed))
