"""Choosing the level of a map that a picture shows, and cutting the map down to that level."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cover_cli.geometry.height.plans import layout_at
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Creature
from cover_cli.model.heights import LAYER_FT, Place
from cover_cli.model.layout import Layout
from cover_cli.model.places import ON_THE_GROUND, Level, levels_by_name, parse_level
from cover_cli.model.shapes import Block
from cover_cli.queries.context import RulingContext

_MOST_FLOORS_SUGGESTED = 4


class FloorPlan(NamedTuple):
    """One level of a map, ready to be drawn."""

    map: BattleMap
    """This is the map without storeys. Unless the level follows the ground, its layout is flat."""
    level: Level = ON_THE_GROUND
    """This is the level that is shown."""
    places_on_other_levels: frozenset[Place] = frozenset()
    """These are the places of the creatures that are on some other level."""
    feature_sources: Sequence[tuple[int, int]] | None = None
    """This gives each feature's storey and number in the whole map. None means the ground's own."""
    other_levels: Sequence[Level] = ()
    """These are other levels that the reader could ask to see."""


def level_asked(battlemap: BattleMap, text: str | None) -> Level | None:
    """Return the level that a name or a height in feet means, or None if nothing was typed."""
    if text is None:
        return None
    return parse_level(levels_by_name(battlemap.layout), text)


def highest_level_of(battlemap: BattleMap, places: Iterable[Place]) -> Level:
    """Return the level of the highest storey, or ground, that any of these places is on."""
    layout = battlemap.layout
    floors = []
    for place in places:
        plan_number = layout.plan_at(place)
        floors.append((layout.floor_of(plan_number, place.cell), plan_number))
    _, highest_plan_number = max(floors)
    if highest_plan_number == 0:
        return ON_THE_GROUND
    storey = layout.storeys[highest_plan_number - 1]
    return Level(storey.name, storey.elevation)


def is_on_level(layout: Layout, place: Place, level: Level) -> bool:
    """Return whether something at a place belongs in the picture of a level.

    The ground has all that is in no storey. A level with an elevation has all that is on or over a
    storey's floor, or ground, of just that elevation. Where it passes above those, as it does in an
    open hall or on a bridge, it has whatever there is higher than 5 ft below it.
    """
    plan_number = layout.plan_at(place)
    if level.elevation is None:
        return plan_number == 0
    floor = layout.floor_of(plan_number, place.cell)
    if floor == level.elevation:
        return True
    has_same_floor = plan_number == layout.plan_at(Place(place.cell, level.elevation))
    reaches_level = place.elevation + LAYER_FT > level.elevation
    return has_same_floor and floor < level.elevation and reaches_level


def floor_plan_at(context: RulingContext, level: Level) -> FloorPlan:
    """Return the floor plan of one level: its terrain and lamps, with all the map's creatures."""
    battlemap = context.map
    layout = battlemap.layout
    if level.elevation is None and not layout.storeys:
        return FloorPlan(battlemap, other_levels=_floors_to_suggest(layout))

    if level.elevation is None:
        level_layout = layout._replace(storeys=())
        sources = None
    else:
        level_layout, sources = layout_at(context.board.volume, level.elevation)
    lamps = [lamp for lamp in battlemap.lamps if is_on_level(layout, layout.place_of(lamp), level)]
    places = [creature.place for creature in battlemap.creatures]
    other_places = [place for place in places if not is_on_level(layout, place, level)]
    return FloorPlan(
        map=replace(battlemap, layout=level_layout, lamps=tuple(lamps)),
        level=level,
        places_on_other_levels=frozenset(other_places),
        feature_sources=sources,
        other_levels=_other_storeys(layout, level),
    )


def floor_plan_showing(context: RulingContext, *creatures: Creature) -> FloorPlan:
    """Return the floor plan of the highest level that any of these creatures is on."""
    places = [creature.place for creature in creatures]
    return floor_plan_at(context, highest_level_of(context.map, places))


def _floors_to_suggest(layout: Layout) -> list[Level]:
    """Return the levels of the first few bridges and balconies, but not a roof over everything."""
    whole_map = Block.all_of(layout.grid)
    floors = [floor for floor in layout.floors if floor.shape != whole_map]
    levels = dict.fromkeys(Level(floor.name, floor.elevation) for floor in floors)
    return list(levels)[:_MOST_FLOORS_SUGGESTED]


def _other_storeys(layout: Layout, shown: Level) -> list[Level]:
    """Return the levels of the ground and of each storey, leaving out the one that is shown."""
    storeys = [Level(storey.name, storey.elevation) for storey in layout.storeys]
    return [level for level in (ON_THE_GROUND, *storeys) if level.elevation != shown.elevation]
