"""The `show` question: who and what is on the map, for the DM or as some creatures perceive it.

`show` finds the creatures. Terrain and light cost more, and only a picture needs them, so they are
worked out separately, for the window that is drawn.
"""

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
from cover_cli.queries.floor_plans import FloorPlan, floor_plan_at, highest_level_of, level_asked
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.bulk.viewpoint import perceived_creatures, seen_map, squares_seen, unnumbered
from cover_cli.rules.perception.light import light_levels_in


@dataclass(frozen=True)
class MapOverview:
    """The result of `show`: a map's size, and the creatures on it that the viewer knows of."""

    name: str | None
    """This is the map's name. It is None if the map has none, or if there are `observers`."""
    grid: Grid
    """This gives the map's width and height, and the shape of its cells."""
    creatures: tuple[Creature, ...]
    """These are all the creatures, or only what the `observers` can tell of those they perceive."""
    level: Level
    """This is the level to draw."""
    observers: tuple[Creature, ...] = ()
    """These are the creatures whose view it is. There are none in the DM's view."""
    sides: tuple[str, ...] | None = None
    """These are the sides in the order in which they get colours. It is None in the DM's view."""


class LitFloorPlan(NamedTuple):
    """The terrain and light to draw in one window."""

    plan: FloorPlan
    light: Mapping[Cell, LightLevel]
    """This is the light on each square. For observers, it has exactly the squares that they see."""


def show(
    context: RulingContext, observer_name: str | None, level_name: str | None = None
) -> MapOverview:
    """Return the DM's view of the map, or the view of the creature or side that is named.

    By default the level is the ground for the DM, and for observers the one that most are on.
    """
    battlemap = context.map
    level = level_asked(battlemap, level_name)
    if observer_name is None:
        return MapOverview(
            name=battlemap.name,
            grid=battlemap.grid,
            creatures=battlemap.creatures,
            level=level or ON_THE_GROUND,
        )

    observers = tuple(context.creatures([observer_name]))
    perceived = tuple(perceived_creatures(context.board, context.options, observers))
    return MapOverview(
        name=None,
        grid=battlemap.grid,
        creatures=perceived,
        level=level or levels_of_observers(battlemap, observers)[0],
        observers=observers,
        sides=_sides_to_colour(battlemap, perceived),
    )


def _sides_to_colour(battlemap: BattleMap, perceived: Sequence[Creature]) -> tuple[str, ...]:
    """Return the sides in the DM's order, as far as that gives nothing away.

    A side of which nobody is perceived is left out, since a skipped colour would show that it is
    there. The first side is the players', and always keeps its colour.
    """
    all_sides = sides_of(battlemap.creatures)
    known_sides = {*all_sides[:1], *sides_of(perceived)}
    return tuple(side for side in all_sides if side in known_sides)


def levels_of_observers(battlemap: BattleMap, observers: Sequence[Creature]) -> list[Level]:
    """Return the levels that some observers are on, the most crowded first."""
    crowds = Counter(_level_looked_over(battlemap, observer) for observer in observers)
    return [level for level, _ in crowds.most_common()]


def _level_looked_over(battlemap: BattleMap, observer: Creature) -> Level:
    """Return the level of any bridge or balcony at an observer's elevation, or else its storey."""
    for floor in battlemap.layout.floors:
        if floor.elevation == observer.elevation:
            return Level(floor.name, floor.elevation)
    return highest_level_of(battlemap, [observer.place])


def lit_plan_in_window(context: RulingContext, plan: FloorPlan, window: Block) -> LitFloorPlan:
    """Return a floor plan with the light in one window of it, as the DM sees them."""
    return LitFloorPlan(plan, light_levels_in(context.board, window, plan.level.elevation))


def lit_plan_for_overview(
    context: RulingContext, overview: MapOverview, window: Block, track: ProgressTracker = iter
) -> LitFloorPlan:
    """Return the terrain and light to draw for an overview. Observers get only what they see."""
    plan = floor_plan_at(context, overview.level)
    if not overview.observers:
        return lit_plan_in_window(context, plan, window)

    light = _light_on_squares_seen(context, overview, window, track)
    creatures = tuple(
        creature if creature in overview.observers else unnumbered(creature)
        for creature in overview.creatures
    )
    visible_map = replace(seen_map(plan.map, set(light)), creatures=creatures, art=None)
    visible_plan = FloorPlan(
        map=visible_map,
        level=overview.level,
        places_on_other_levels=plan.places_on_other_levels,
        other_levels=_levels_flown_over(context.board, overview.observers, plan.other_levels),
    )
    return LitFloorPlan(visible_plan, light)


def _light_on_squares_seen(
    context: RulingContext, overview: MapOverview, window: Block, track: ProgressTracker
) -> dict[Cell, LightLevel]:
    """Return the light on each square of a window that any of the observers sees."""
    elevation = overview.level.elevation
    light: dict[Cell, LightLevel] = {}
    for observer in overview.observers:
        unseen = [cell for cell in window.cells() if cell not in light]
        light |= squares_seen(context.board, context.options, observer, unseen, elevation, track)
    return light


def _levels_flown_over(
    board: Board, observers: Sequence[Creature], levels: Sequence[Level]
) -> list[Level]:
    """Return the levels that are lower than some observer in the air. The ground counts as 0 ft."""
    heights = [observer.elevation for observer in observers if board.is_airborne(observer)]
    if not heights:
        return []
    return [level for level in levels if (level.elevation or 0) < max(heights)]
