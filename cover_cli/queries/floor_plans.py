"""Which level of a map a picture shows."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cover_cli.geometry.height.plans import layout_at
from cover_cli.model.battlemap import BattleMap, Layout
from cover_cli.model.creatures import Creature
from cover_cli.model.heights import LAYER_FT, Place
from cover_cli.model.places import ON_THE_GROUND, Level, level_named, levels_of
from cover_cli.model.shapes import Block
from cover_cli.queries.context import RulingContext

_MOST_HINTED = 4


class FloorPlan(NamedTuple):
    map: BattleMap
    """With no storeys. Unless it follows the ground, its layout is flat."""
    level: Level = ON_THE_GROUND
    elsewhere: frozenset[Place] = frozenset()
    """Where there are creatures on another storey."""
    sources: Sequence[tuple[int, int]] | None = None
    """For each feature, its storey and number in the whole map, unless they are the map's own."""
    others: Sequence[Level] = ()
    """The levels that it does not show."""


def level_asked(battlemap: BattleMap, text: str | None) -> Level | None:
    return None if text is None else level_named(levels_of(battlemap.layout), text)


def level_of(battlemap: BattleMap, places: Iterable[Place]) -> Level:
    """The highest storey that any of these places is on, or the ground."""
    layout = battlemap.layout
    _, plan = max(
        (layout.floor_of(plan, it.cell), plan) for it in places for plan in [layout.plan_at(it)]
    )
    return Level(*layout.storeys[plan - 1][:2]) if plan else ON_THE_GROUND


def is_on(layout: Layout, place: Place, level: Level) -> bool:
    """Whether a place is on the same storey as a level is there, or outside any storey as that is."""
    if level.elevation is None:
        return layout.plan_at(place) == 0
    floor = layout.floor_of(layout.plan_at(place), place.cell)
    is_over_air = (
        layout.plan_at(place) == layout.plan_at(Place(place.cell, level.elevation))
        and floor < level.elevation
    )
    return floor == level.elevation or (
        is_over_air and place.elevation + LAYER_FT > level.elevation
    )


def plan_of(table: "RulingContext", level: Level) -> FloorPlan:
    battlemap, layout = table.map, table.map.layout
    if level.elevation is None and not layout.storeys:
        decks = (it for it in layout.floors if it.shape != Block.all_of(layout.grid))
        return FloorPlan(
            battlemap,
            others=list(dict.fromkeys(Level(it.name, it.elevation) for it in decks))[:_MOST_HINTED],
        )
    flat, sources = layout._replace(storeys=()), None
    if level.elevation is not None:
        flat, sources = layout_at(table.board.volume, level.elevation)
    lamps = (it for it in battlemap.lamps if is_on(layout, layout.place_of(it), level))
    elsewhere = frozenset(
        it.place for it in battlemap.creatures if not is_on(layout, it.place, level)
    )
    others = [
        it
        for it in (ON_THE_GROUND, *(Level(*it[:2]) for it in layout.storeys))
        if it.elevation != level.elevation
    ]
    return FloorPlan(
        replace(battlemap, layout=flat, lamps=tuple(lamps)), level, elsewhere, sources, others
    )


def plan_for(table: "RulingContext", *creatures: Creature) -> FloorPlan:
    return plan_of(table, level_of(table.map, (it.place for it in creatures)))
