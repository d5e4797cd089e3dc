"""Who and what is on the map, for the DM or as one creature perceives it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from cover_cli.model.creatures import Creature
from cover_cli.model.degrees import LightLevel
from cover_cli.model.grid import Grid
from cover_cli.model.places import ON_THE_GROUND, Level
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.queries.plans import Plan, level_asked, level_of, plan_of
from cover_cli.queries.table import Table
from cover_cli.rules.bulk.gate import Track
from cover_cli.rules.perception.light import levels_in


@dataclass(frozen=True)
class Overview:
    name: str | None
    grid: Grid
    creatures: tuple[Creature, ...]
    level: Level
    observer: Creature | None = None


class Backdrop(NamedTuple):
    plan: Plan
    light: Mapping[Cell, LightLevel]
    """For an observer, on exactly the squares that it sees."""


def show(table: Table, observer_name: str | None, level_name: str | None = None) -> Overview:
    battlemap, level = table.map, level_asked(table.map, level_name)
    if observer_name is None:
        return Overview(battlemap.name, battlemap.grid, battlemap.creatures, level or ON_THE_GROUND)

    from cover_cli.rules.bulk.viewpoint import perceived_creatures

    observer = table.creature(observer_name)
    # A bridge that is level with the observer is part of what it looks out over.
    decks = [Level(it.name, it.elevation) for it in battlemap.layout.floors if it.elevation == observer.elevation]
    return Overview(
        None,
        battlemap.grid,
        tuple(perceived_creatures(*table, observer)),
        level or next(iter(decks), None) or level_of(battlemap, [observer.place]),
        observer,
    )


def scenery_in(table: Table, plan: Plan, window: Block) -> Backdrop:
    """All that there is to draw in a window."""
    return Backdrop(plan, levels_in(table.board, window, plan.level.elevation))


def scenery_shown(table: Table, shown: Overview, window: Block, track: Track = iter) -> Backdrop:
    plan = plan_of(table, shown.level)
    if shown.observer is None:
        return scenery_in(table, plan, window)

    from cover_cli.rules.bulk.viewpoint import seen_map, squares_seen

    light = squares_seen(*table, shown.observer, window, shown.level.elevation, track)
    seen = replace(seen_map(plan.map, set(light)), creatures=shown.creatures)
    is_aloft = table.board.is_airborne(shown.observer)
    below = [it for it in plan.others if is_aloft and (it.elevation or 0) < shown.observer.elevation]
    return Backdrop(Plan(seen, shown.level, plan.elsewhere, others=below), light)
