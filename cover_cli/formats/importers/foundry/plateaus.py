"""Raised ground, which a scene can show only as a ring of walls that have a top."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import compress
from math import inf
from typing import NamedTuple

from cover_cli.formats.importers.foundry.floors import Floors
from cover_cli.formats.importers.foundry.wall_kinds import CANOPY
from cover_cli.formats.importers.map_builder import MapBuilder
from cover_cli.formats.importers.walls import HeightSpan, ImportedWall, Placed, strokes_of
from cover_cli.geometry.terrain.regions import Region, lie_along, loops_in, tile_rows_covered
from cover_cli.model.grid import Grid
from cover_cli.model.heights import Patch
from cover_cli.model.kinds import WALL
from cover_cli.model.layout import Feature
from cover_cli.model.shapes import Block, blocks_from_cells
from cover_cli.model.units import Coordinates

StandingPlace = tuple[Coordinates, float]
"""This is a token's centre, and its elevation."""


class Plateaus(NamedTuple):
    """A scene's raised ground, and the walls that are no part of it."""

    patches: list[Patch]
    """These are the whole cells, the lowest first."""
    rims: list[Placed]
    """These fill what is left between those cells and each ring."""
    other_walls: list[ImportedWall]


def raise_plateaus(
    walls: Sequence[ImportedWall],
    floors: Floors,
    tokens: Sequence[StandingPlace],
    ground: float,
    builder: MapBuilder,
) -> Plateaus:
    """Return the ground inside each ring of walls that is more likely a cliff than a building.

    Such a ring has no door, window or roof, and holds a whole square. Its walls have no bottom or,
    if they start at the ground, a token stands level with their top.
    """
    grid = builder.grid
    walls_by_span: dict[HeightSpan, list[ImportedWall]] = defaultdict(list)
    for wall in walls:
        is_a_face = wall.kind.opaque and not wall.kind.opens and wall.kind is not CANOPY
        if is_a_face and wall.span.bottom <= ground < wall.span.top < inf:
            walls_by_span[wall.span].append(wall)

    plateaus = Plateaus([], [], [])
    faces: set[ImportedWall] = set()
    for span, alike in sorted(walls_by_span.items(), key=lambda item: item[0].top):
        strokes = strokes_of(grid, alike)
        rings, _ = loops_in(strokes)
        for ring in rings:
            roof = floors.areas.get(span.top, Region.inside()).intersection(ring)
            is_stood_on = any(feet == span.top and ring.holds(centre) for centre, feet in tokens)
            is_ground = (span.bottom == -inf or is_stood_on) and roof.area < ring.area / 2
            blocks = _whole_cells_in(ring, grid) if is_ground else []
            if not blocks:
                continue
            plateaus.patches.extend(Patch(block, span.top, "plateau") for block in blocks)
            for polygon in ring.difference(_area_of(blocks, grid)).polygons(grid):
                plateaus.rims.append((Feature(WALL, polygon), HeightSpan(top=span.top)))
            on_the_ring = list(compress(alike, lie_along(strokes, [ring])))
            faces.update(on_the_ring)
            words = "[ring|rings] of walls with a top [is|are] taken for raised ground."
            builder.losses.add(words, (on_the_ring or alike)[0].source)
    plateaus.other_walls.extend(wall for wall in walls if wall not in faces)
    return plateaus


def _whole_cells_in(area: Region, grid: Grid) -> list[Block]:
    rows = tile_rows_covered(grid, area.polygons(grid), inside="#", outside=".")
    return blocks_from_cells(cell for cell in grid.cells() if rows[cell[1]][cell[0]] == "#")


def _area_of(blocks: Sequence[Block], grid: Grid) -> Region:
    cells = [cell for block in blocks for cell in block.cells()]
    rings = [[grid.coordinates(x, y) for x, y in grid.corners(cell)] for cell in cells]
    return Region.inside(*rings)
