"""Who and what is on the map, for the DM or as one creature perceives it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Creature, sides_of
from cover_cli.model.grid import Grid
from cover_cli.model.places import ON_THE_GROUND, Level
from cover_cli.model.scales import LightLevel
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.queries.context import RulingContext
from cover_cli.queries.floor_plans import FloorPlan, level_asked, level_of, plan_of
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.bulk.viewpoint import perceived_creatures, seen_map, squares_seen, unnumbered
from cover_cli.rules.perception.light import levels_in


@dataclass(frozen=True)
class MapOverview:
    name: str | None
    grid: Grid
    creatures: tuple[Creature, ...]
    level: Level
    observers: tuple[Creature, ...] = ()
    """Those whose view it is, unless it is the DM's."""
    sides: tuple[str, ...] | None = None
    """For observers, the sides in the order of their colours, which is the DM's as far as that gives nothing away."""


class Scenery(NamedTuple):
    plan: FloorPlan
    light: Mapping[Cell, LightLevel]
    """For an observer, on exactly the squares that it sees."""


def show(
    table: RulingContext, observer_name: str | None, level_name: str | None = None
) -> MapOverview:
    battlemap, level = table.map, level_asked(table.map, level_name)
    if observer_name is None:
        return MapOverview(
            battlemap.name, battlemap.grid, battlemap.creatures, level or ON_THE_GROUND
        )

    observers = tuple(table.creatures([observer_name]))
    creatures = tuple(perceived_creatures(*table, observers))
    first, known = sides_of(battlemap.creatures)[:1], sides_of(creatures)
    sides = tuple(it for it in sides_of(battlemap.creatures) if it in (*first, *known))
    return MapOverview(
        None,
        battlemap.grid,
        creatures,
        level or levels_of_view(battlemap, observers)[0],
        observers,
        sides,
    )


def levels_of_view(battlemap: BattleMap, observers: Sequence[Creature]) -> list[Level]:
    """Those that they are on, the most crowded first. A bridge that is level with one is what it looks out over."""
    decks = {it.elevation: Level(it.name, it.elevation) for it in reversed(battlemap.layout.floors)}
    levels = Counter(decks.get(it.elevation) or level_of(battlemap, [it.place]) for it in observers)
    return [level for level, _ in levels.most_common()]


def scenery_in(table: RulingContext, plan: FloorPlan, window: Block) -> Scenery:
    """All that there is to draw in a window."""
    return Scenery(plan, levels_in(table.board, window, plan.level.elevation))


def scenery_shown(
    table: RulingContext, shown: MapOverview, window: Block, track: ProgressTracker = iter
) -> Scenery:
    plan = plan_of(table, shown.level)
    if not shown.observers:
        return scenery_in(table, plan, window)

    light: dict[Cell, LightLevel] = {}
    for observer in shown.observers:
        unseen = [cell for cell in window.cells() if cell not in light]
        light |= squares_seen(*table, observer, unseen, shown.level.elevation, track)
    creatures = tuple(it if it in shown.observers else unnumbered(it) for it in shown.creatures)
    seen = replace(seen_map(plan.map, set(light)), creatures=creatures, art=None)
    aloft = [it.elevation for it in shown.observers if table.board.is_airborne(it)]
    below = [it for it in plan.others if aloft and (it.elevation or 0) < max(aloft)]
    return Scenery(FloorPlan(seen, shown.level, plan.elsewhere, others=below), light)
