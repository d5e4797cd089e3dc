"""One level of a layout as a flat layout, for drawing: what a waist there would meet, over floor or
open air.
"""

from cover_cli.geometry.height.prisms import WAIST
from cover_cli.geometry.height.volume import Volume
from cover_cli.geometry.plane.exact import ExactPoint, approximate_point
from cover_cli.geometry.terrain.held_cells import blocks_held
from cover_cli.model.heights import UNSTATED_EXTENT
from cover_cli.model.kinds import AIR_TILE, FLOOR_TILE, OPEN_DOOR_TILE, SLAB, WALL
from cover_cli.model.layout import Feature, Layout
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.shapes import Path, Shape
from cover_cli.model.units import Point, feet_to_units


def layout_at(volume: Volume, elevation: float) -> tuple[Layout, list[tuple[int, int]]]:
    """With each of its features' storey and number in the whole layout. Rock is drawn as wall."""
    layout, grid, feet = volume.layout, volume.grid, feet_to_units(elevation)
    rows = [[AIR_TILE] * grid.width for _ in range(grid.height)]

    def paint(owner: Obstacle, tile: str) -> None:
        listed = layout.floors if owner.kind is SLAB else layout.plans[owner.storey].features
        for block in blocks_held(grid, owner.tiles or listed[owner.number].shape):
            for row in block.rows:
                rows[row][block.first[0] : block.last[0] + 1] = tile * len(block.columns)

    for prism in volume.obstacles.all:
        if prism.is_solid and prism.rise.top == feet and prism.kind.walking == "blocked":
            paint(prism.owner, FLOOR_TILE)
    features: dict[tuple[int, int, Shape], Feature] = {}
    for prism in (
        it for it in (*volume.zones.all, *volume.obstacles.all) if it.rise.meets(feet, feet + WAIST)
    ):
        owner = prism.owner
        if owner.tiles or owner.kind.is_footing:
            paint(owner, WALL.symbol if owner.kind.is_footing else owner.kind.symbol)
            continue
        feature = layout.plans[owner.storey].features[owner.number]
        shape = (
            feature.shape
            if prism.is_solid
            else Path(tuple(map(_nearest_whole, prism.outline[0][:2])))
        )
        features[owner.storey, owner.number, shape] = feature._replace(
            shape=shape, extent=UNSTATED_EXTENT
        )

    # What is open is no obstacle, and has no prism.
    for storey, plan in enumerate(layout.plans):
        for cell in plan.tiles_of(OPEN_DOOR_TILE):
            if layout.floor_of(storey, cell) == elevation:
                rows[cell[1]][cell[0]] = OPEN_DOOR_TILE
        for number, feature in enumerate(plan.features):
            starts = feature.shape.segments(grid)[:1] if feature.open else []
            if any(
                layout.floor_of(storey, grid.nearest_cell(*start)) == elevation
                for start, _ in starts
            ):
                features[storey, number, feature.shape] = feature
    stairs = tuple(it for it in layout.stairs if it.low <= elevation <= it.high)
    flat = Layout(
        grid, tuple(map("".join, rows)), tuple(features.values()), layout.kinds, stairs=stairs
    )
    return flat, [(storey, number) for storey, number, _ in features]


def _nearest_whole(point: ExactPoint) -> Point:
    x, y = approximate_point(point)
    return Point((round(x), round(y)))
