"""Foundry's terrain walls, which hide only what is past the second one that a line crosses.

An outline does the same for the area inside it. So each run of terrain walls is made the edge of
an area, in the first of these ways that works:

1. It closes into a ring by itself.
2. It cuts an area off against solid walls, or against the scene's border.
3. It bends round a bay, whose mouth is then closed.

A run that is too straight for any of those is never crossed twice, and hides nothing.
"""

from collections import defaultdict
from collections.abc import Sequence

from cover_cli.formats.importers.foundry.wall_kinds import CANOPY, is_solid
from cover_cli.formats.importers.map_builder import MapBuilder
from cover_cli.formats.importers.walls import (
    HeightSpan,
    ImportedWall,
    Placed,
    joined_into_paths,
    strokes_of,
)
from cover_cli.geometry.terrain.regions import Region, loops_in
from cover_cli.geometry.terrain.wall_runs import bays_of, cut_off_by
from cover_cli.model.custom_kinds import KindChanges, custom_kind
from cover_cli.model.kinds import STANDARD_KINDS_BY_NAME, Kind
from cover_cli.model.layout import Feature
from cover_cli.model.scales import HALF


def features_of(walls: Sequence[ImportedWall], builder: MapBuilder) -> list[Placed]:
    """Return a scene's walls as features, with outlines for its terrain walls."""
    thin_walls = [wall for wall in walls if not wall.kind.is_hollow]
    # An area that was closed by a door would still block when the door was open.
    closers = [wall for wall in thin_walls if is_solid(wall) and not wall.kind.opens]
    groups: dict[tuple[Kind, HeightSpan], list[ImportedWall]] = defaultdict(list)
    for wall in walls:
        if wall.kind.is_hollow:
            groups[wall.kind, wall.span].append(wall)

    grid = builder.grid
    outlines: list[Placed] = []
    for (kind, span), alike in groups.items():
        rings, is_used = loops_in(strokes_of(grid, alike))
        loose = _unused(alike, is_used)
        cut_off: list[Region] = []
        if loose:
            others = [wall for wall in closers if wall.span.overlaps(span)]
            on_rings = [wall for wall, is_on_one in zip(alike, is_used, strict=True) if is_on_one]
            helpers = strokes_of(grid, others + on_rings)
            cut_off, is_used = cut_off_by(strokes_of(grid, loose), helpers, builder.whole_map)
            loose = _unused(loose, is_used)

        # The mouth of a bay is open to arrows and to feet, so a bay only hides.
        areas = [(kind, area) for area in rings + cut_off]
        areas += [(CANOPY, bay) for bay in bays_of(strokes_of(grid, loose))]
        for its_kind, area in areas:
            outlines += [(Feature(its_kind, polygon), span) for polygon in area.polygons(grid)]
        thin_walls += [_as_low_wall(wall, builder) for wall in loose]
    return joined_into_paths(thin_walls) + outlines


def _unused(walls: list[ImportedWall], is_used: list[bool]) -> list[ImportedWall]:
    return [wall for wall, used in zip(walls, is_used, strict=True) if not used]


def _as_low_wall(wall: ImportedWall, builder: MapBuilder) -> ImportedWall:
    """Return a terrain wall that closes nothing off as half cover, which is walked as before."""
    builder.losses.add(
        "terrain [wall closes|walls close] nothing off, and [is|are] taken for half cover. "
        "Where such walls bend round a bay, the bay hides what is past it.",
        wall.source,
    )
    walking = wall.kind.walking
    changes = KindChanges(cover=HALF, walking=walking)
    kind = custom_kind(f"{walking}-terrain-wall", STANDARD_KINDS_BY_NAME["low-wall"], changes)
    return wall._replace(kind=kind)
