"""Comparing the terrain of two maps, by the cover between the squares near each changed obstacle.

The squares that a change touches, with their neighbours, fall into connected patches. In each
patch, every ordered pair of squares up to four apart is ruled on in both maps, with nobody else on
the board. The patches share a budget of `limits.DIFF_PAIRS` pairs, and one that needs more than is
left is reported as not compared.
"""

from collections import defaultdict
from dataclasses import dataclass, replace

from cover_cli.geometry.bulk.differences import cells_that_differ
from cover_cli.geometry.terrain.held_cells import blocks_held
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.model import limits
from cover_cli.model.creatures import Creature
from cover_cli.model.grid import Grid
from cover_cli.model.heights import signed_elevation
from cover_cli.model.kinds import AIR_TILE
from cover_cli.model.layout import Layout, blank_layout
from cover_cli.model.shapes import Block, connected_cells
from cover_cli.model.squares import Cell, reading_order, square_name
from cover_cli.model.tiers import Tier
from cover_cli.queries.context import RulingContext
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.bulk.pairs import tiers_of

_MOST_SQUARES_APART = 4


@dataclass(frozen=True)
class CoverChange:
    """One ordered pair of creatures, or of stand-ins on squares, whose cover changed."""

    attacker: Creature
    """This is the attacker, as it is in the new map."""
    target: Creature
    """This is the target, as it is in the new map."""
    before: Tier
    """This is the target's cover in the old map."""
    after: Tier
    """This is the target's cover in the new map."""


@dataclass(frozen=True)
class ChangedSite:
    """One place where obstacles changed, and the difference that makes to the squares around."""

    at: str
    """This is the square or range that changed, with any elevation, as in `C2:D3` or `C2+10`."""
    changes: tuple[CoverChange, ...]
    """These are the pairs of squares there whose cover from one another changed."""
    freed: tuple[str, ...]
    """These squares can be stood on in the new map, and not in the old one."""
    blocked: tuple[str, ...]
    """These squares can be stood on in the old map, and not in the new one."""
    is_compared: bool = True
    """This is False if there were too many pairs to rule on, in which case `changes` is empty."""


def changed_sites(
    old: RulingContext, new: RulingContext, track: ProgressTracker
) -> list[ChangedSite]:
    """Return the places where changed obstacles make a difference, from the lowest level up.

    If the two maps are ruled under different options, every obstacle of the new one counts as
    changed.
    """
    old = _without_creatures(old)
    new = _without_creatures(new)
    changed_cells = _changed_cells(
        old.map.layout, new.map.layout, counts_every_obstacle=old.options != new.options
    )
    sites = []
    pairs_left = limits.DIFF_PAIRS
    for elevation in sorted(changed_cells, key=lambda elevation: elevation or 0):
        cells = changed_cells[elevation]
        for patch in _patches_around(cells, old.map.grid, new.map.grid):
            name = _site_name(new.map.grid, patch, cells, elevation)
            site, pairs_ruled = _compare_patch(old, new, name, patch, elevation, pairs_left, track)
            pairs_left -= pairs_ruled
            if site.changes or site.freed or site.blocked or not site.is_compared:
                sites.append(site)
    return sites


def _without_creatures(context: RulingContext) -> RulingContext:
    return RulingContext(Board(replace(context.map, creatures=())), context.options)


def _changed_cells(
    old: Layout, new: Layout, counts_every_obstacle: bool
) -> dict[float | None, set[Cell]]:
    """Return the cells where an obstacle, a floor or the ground differs between two layouts.

    They are keyed by the elevation to stand at, where None means the ground.
    """
    old_plans = {} if counts_every_obstacle else _plans_by_elevation(old)
    new_plans = _plans_by_elevation(new)
    empty_plan = blank_layout(new.grid)

    changed: dict[float | None, set[Cell]] = defaultdict(set)
    for elevation in _plans_by_elevation(old).keys() | new_plans.keys():
        before = old_plans.get(elevation)
        after = new_plans.get(elevation)
        old_scene = Scene(before or empty_plan)
        new_scene = Scene(after or empty_plan)
        changed[elevation] |= cells_that_differ(old_scene, new_scene)
        if elevation is not None:
            changed[elevation] |= _floored_cells(before) ^ _floored_cells(after)
    if old.ground != new.ground:
        for cell in new.grid.cells():
            if old.ground.at(cell) != new.ground.at(cell):
                changed[None].add(cell)
    for cell, elevation in _places_on_listed_floors(old) ^ _places_on_listed_floors(new):
        changed[elevation].add(cell)
    return changed


def _plans_by_elevation(layout: Layout) -> dict[float | None, Layout]:
    """Return each storey's layout by its elevation, and the map's own under None."""
    plans: dict[float | None, Layout] = {None: layout}
    for storey in layout.storeys:
        plans[storey.elevation] = storey.layout
    return plans


def _floored_cells(storey: Layout | None) -> set[Cell]:
    """Return the cells of a storey that are not open air. A storey that is missing has none."""
    if storey is None:
        return set()
    return set(storey.grid.cells()).difference(storey.tiles_of(AIR_TILE))


def _places_on_listed_floors(layout: Layout) -> set[tuple[Cell, float]]:
    """Return the cell and elevation of each square of the bridges, balconies and roofs."""
    places: set[tuple[Cell, float]] = set()
    for floor in layout.floors:
        for block in blocks_held(layout.grid, floor.shape):
            places.update((cell, floor.elevation) for cell in block.cells())
    return places


def _patches_around(cells: set[Cell], old_grid: Grid, new_grid: Grid) -> list[list[Cell]]:
    """Return some cells and their neighbours in connected groups, as far as both grids go."""
    nearby = set(cells)
    for cell in cells:
        nearby.update(new_grid.neighbours(cell))
    on_both = [cell for cell in nearby if new_grid.holds(cell) and old_grid.holds(cell)]
    return connected_cells(sorted(on_both, key=reading_order), new_grid)


def _site_name(grid: Grid, patch: list[Cell], changed: set[Cell], elevation: float | None) -> str:
    """Return the range that holds a patch's changed cells, as in `C2:D3+10`.

    A patch has none if the change is just beyond the edge of one map, and is then named whole.
    """
    changed_in_patch = [cell for cell in patch if cell in changed]
    name = str(Block.around(grid, changed_in_patch or patch))
    return name if elevation is None else name + signed_elevation(elevation)


def _compare_patch(
    old: RulingContext,
    new: RulingContext,
    name: str,
    patch: list[Cell],
    elevation: float | None,
    most_pairs: int,
    track: ProgressTracker,
) -> tuple[ChangedSite, int]:
    """Return what changed in one patch, and the number of pairs that were ruled on to find out."""
    old_stand_ins = _stand_ins(old, patch, elevation)
    new_stand_ins = _stand_ins(new, patch, elevation)
    freed = tuple(square_name(cell) for cell in new_stand_ins if cell not in old_stand_ins)
    blocked = tuple(square_name(cell) for cell in old_stand_ins if cell not in new_stand_ins)
    free_in_both = [cell for cell in new_stand_ins if cell in old_stand_ins]
    pairs = _nearby_pairs(new.map.grid, free_in_both, most_pairs)
    if pairs is None:
        return ChangedSite(name, changes=(), freed=freed, blocked=blocked, is_compared=False), 0

    old_tiers = _tiers_between(old, old_stand_ins, pairs, track)
    new_tiers = _tiers_between(new, new_stand_ins, pairs, track)
    changes = []
    for (start, end), before, after in zip(pairs, old_tiers, new_tiers, strict=True):
        if before != after:
            changes.append(CoverChange(new_stand_ins[start], new_stand_ins[end], before, after))
    return ChangedSite(name, changes=tuple(changes), freed=freed, blocked=blocked), len(pairs)


def _stand_ins(
    context: RulingContext, cells: list[Cell], elevation: float | None
) -> dict[Cell, Creature]:
    """Return a stand-in on each cell where one can stand. No elevation means the ground."""
    stand_ins = {}
    for cell in cells:
        has_surface = elevation is None or elevation in context.board.surfaces(cell)
        if has_surface and context.board.can_stand(cell, span=1, elevation=elevation):
            stand_ins[cell] = context.map.stand_in(cell, elevation=elevation)
    return stand_ins


def _nearby_pairs(grid: Grid, cells: list[Cell], most_pairs: int) -> list[tuple[Cell, Cell]] | None:
    """Return the ordered pairs of these cells that are near each other, or None if too many are."""
    members = set(cells)
    pairs = []
    for start in cells:
        for end in Block.around(grid, [start], _MOST_SQUARES_APART).cells():
            if end != start and end in members:
                pairs.append((start, end))
        if len(pairs) > most_pairs:
            return None
    return pairs


def _tiers_between(
    context: RulingContext,
    stand_ins: dict[Cell, Creature],
    pairs: list[tuple[Cell, Cell]],
    track: ProgressTracker,
) -> list[Tier]:
    """Return, for each pair of cells, the cover of the stand-in on the second from the first."""
    creature_pairs = [(stand_ins[start], stand_ins[end]) for start, end in pairs]
    return tiers_of(context.board, context.options, creature_pairs, track)
