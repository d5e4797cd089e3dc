"""The squares near each changed obstacle that gained or lost cover from one another."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import product

from cover_cli.geometry.bulk.differences import cells_that_differ
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.geometry.terrain.zones import blocks_held
from cover_cli.model import limits
from cover_cli.model.battlemap import Layout
from cover_cli.model.creatures import Creature
from cover_cli.model.heights import signed
from cover_cli.model.kinds import AIR, FLOOR
from cover_cli.model.shapes import Block, connected_cells
from cover_cli.model.squares import Cell, reading_order, square_name
from cover_cli.model.tiers import Tier
from cover_cli.queries.context import RulingContext
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.bulk.pairs import tiers_of

_FURTHEST = 4  # squares between the two of a pair


@dataclass(frozen=True)
class CoverChange:
    """One ordered pair whose cover changed. Each of the two is as it is in the new map."""

    attacker: Creature
    target: Creature
    before: Tier
    after: Tier


@dataclass(frozen=True)
class ChangedSite:
    """Where some obstacles changed."""

    at: str
    changes: tuple[CoverChange, ...]
    freed: tuple[str, ...]
    blocked: tuple[str, ...]
    """The squares that can now be stood on, and those that no longer can."""
    is_compared: bool = True


def sites(old: RulingContext, new: RulingContext, track: ProgressTracker) -> list[ChangedSite]:
    """Under different rules, every obstacle counts as changed."""
    old, new = (it._replace(board=Board(replace(it.map, creatures=()))) for it in (old, new))
    grid, budget, found = new.board.grid, limits.DIFF_PAIRS, []
    changed = _changed(old.map.layout, new.map.layout, is_all=old.options != new.options)
    for elevation, cells in sorted(changed.items(), key=lambda it: it[0] or 0):
        near = {
            it
            for cell in cells
            for it in (cell, *grid.neighbours(cell))
            if grid.holds(it) and old.board.grid.holds(it)
        }
        for patch in connected_cells(sorted(near, key=reading_order), grid):
            site, cost = _site(old, new, patch, elevation, budget, track)
            budget -= cost
            at = Block.around(grid, [it for it in patch if it in cells] or patch)
            if site.changes or site.freed or site.blocked or not site.is_compared:
                found.append(
                    replace(site, at=f"{at}{'' if elevation is None else signed(elevation)}")
                )
    return found


def _changed(old: Layout, new: Layout, is_all: bool) -> dict[float | None, set[Cell]]:
    """By the elevation to stand at, where `None` is the ground."""
    cells: dict[float | None, set[Cell]] = defaultdict(set)
    bare = Layout(new.grid, (FLOOR * new.grid.width,) * new.grid.height)
    plans = [
        {None: it} | {storey.elevation: storey.layout for storey in it.storeys} for it in (old, new)
    ]
    for elevation in plans[0].keys() | plans[1].keys():
        before, after = (
            bare if is_all else plans[0].get(elevation, bare),
            plans[1].get(elevation, bare),
        )
        cells[elevation] |= cells_that_differ(Scene(before), Scene(after))
        if elevation is not None:
            cells[elevation] |= _floored(before, bare) ^ _floored(after, bare)
    if old.ground != new.ground:
        cells[None] |= {
            cell for cell in new.grid.cells() if old.ground.at(cell) != new.ground.at(cell)
        }
    for cell, elevation in _decks(old) ^ _decks(new):
        cells[elevation].add(cell)
    return cells


def _decks(layout: Layout) -> set[tuple[Cell, float]]:
    blocks = (
        (block, it.elevation)
        for it in layout.floors
        for block in blocks_held(layout.grid, it.shape)
    )
    return {(cell, elevation) for block, elevation in blocks for cell in block.cells()}


def _floored(storey: Layout, missing: Layout) -> set[Cell]:
    return set() if storey is missing else set(storey.grid.cells()).difference(storey.tiles_of(AIR))


def _site(
    old: RulingContext,
    new: RulingContext,
    patch: list[Cell],
    elevation: float | None,
    budget: int,
    track: ProgressTracker,
) -> tuple[ChangedSite, int]:
    """And how many pairs it took."""
    before, after = _stand_ins(old, patch, elevation), _stand_ins(new, patch, elevation)
    freed = tuple(square_name(it) for it in after if it not in before)
    blocked = tuple(square_name(it) for it in before if it not in after)
    grid, pairs = new.board.grid, list[tuple[Cell, Cell]]()
    for start in filter(before.__contains__, after):
        near = Block.around(grid, [start], _FURTHEST).cells()
        pairs += product(
            [start], (it for it in near if it != start and it in before and it in after)
        )
        if len(pairs) > budget:
            return ChangedSite("", (), freed, blocked, is_compared=False), 0
    was, now = (
        tiers_of(*it, [(own[a], own[b]) for a, b in pairs], track)
        for it, own in ((old, before), (new, after))
    )
    ruled = zip(pairs, was, now, strict=True)
    changes = tuple(
        CoverChange(after[a], after[b], one, other) for (a, b), one, other in ruled if one != other
    )
    return ChangedSite("", changes, freed, blocked), len(pairs)


def _stand_ins(
    table: RulingContext, cells: list[Cell], elevation: float | None
) -> dict[Cell, Creature]:
    floored = (it for it in cells if elevation is None or elevation in table.board.surfaces(it))
    return {
        it: table.map.stand_in(it, elevation=elevation)
        for it in floored
        if table.board.can_stand(it, 1, elevation)
    }
