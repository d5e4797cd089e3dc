"""Naming an obstacle as a DM would, by what it is called and by a square."""

from cover_cli.geometry.plane.exact import ExactPoint, approximate_point
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.heights import Floor
from cover_cli.model.kinds import CREATURE, ROCK, SLAB
from cover_cli.model.layout import Feature, Layout
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, square_name
from cover_cli.rules.ruling import Blocker


def blocker_of(battlemap: BattleMap, obstacle: Obstacle, near: ExactPoint) -> Blocker:
    """Return an obstacle as a ruling names it.

    A creature is placed at its own square. Terrain may fill many squares, so it is placed at the
    one nearest to the point `near`, which is usually where a line meets it.
    """
    if obstacle.is_creature:
        creature = battlemap.creatures[obstacle.number]
        return Blocker(name=creature.name, kind=CREATURE.name, at=creature.at)

    x, y = approximate_point(near)
    cell = battlemap.grid.nearest_cell(x, y)
    entry = _listed_entry(battlemap.layout, obstacle)
    shape = obstacle.tiles if entry is None else entry.shape
    if isinstance(shape, Block):
        # A point on the edge of a block may be counted to the square outside it.
        cell = shape.nearest(cell)

    name = _footing_name(battlemap.layout, obstacle, cell) if entry is None else entry.name
    return Blocker(
        name=name or obstacle.kind.label,
        kind=obstacle.kind.name,
        at=square_name(cell),
        feature=obstacle.number if isinstance(entry, Feature) else None,
        storey=obstacle.storey,
    )


def _listed_entry(layout: Layout, terrain: Obstacle) -> Feature | Floor | None:
    """Return the entry in the map's lists that some terrain comes from, or None if it is tiles."""
    if terrain.tiles is not None:
        return None
    if terrain.kind is SLAB:
        return layout.floors[terrain.number]
    return layout.plans[terrain.storey].features[terrain.number]


def _footing_name(layout: Layout, tiles: Obstacle, cell: Cell) -> str | None:
    """Return what to call a storey's floor, or named or raised ground. Other tiles have no name."""
    if tiles.kind is SLAB:
        # An obstacle's storey counts the ground as 0, and `storeys` leaves the ground out.
        storey_name = layout.storeys[tiles.storey - 1].name
        if storey_name.lower().endswith("floor"):
            return storey_name
        return f"{storey_name} floor"

    if tiles.kind is not ROCK:
        return None
    patch = layout.ground.patch_at(cell)
    if patch is None:
        return None
    if patch.name:
        return patch.name
    return "ledge" if patch.elevation > 0 else None
