"""Who and what is on the map, for the DM or as one creature perceives it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Creature
from cover_cli.model.degrees import LightLevel
from cover_cli.model.grid import Grid
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.queries.request import Table
from cover_cli.rules.bulk.gate import Track
from cover_cli.rules.perception.light import levels_in


@dataclass(frozen=True)
class Overview:
    name: str | None
    grid: Grid
    creatures: tuple[Creature, ...]
    observer: Creature | None = None


class Scenery(NamedTuple):
    map: BattleMap
    light: Mapping[Cell, LightLevel]
    """For an observer, on exactly the squares that it sees."""


def show(table: Table, observer_name: str | None) -> Overview:
    battlemap = table.map
    if observer_name is None:
        return Overview(battlemap.name, battlemap.grid, battlemap.creatures)

    from cover_cli.rules.bulk.viewpoint import perceived_creatures

    observer = table.creature(observer_name)
    return Overview(None, battlemap.grid, tuple(perceived_creatures(*table, observer)), observer)


def scenery_in(table: Table, window: Block, shown: Overview | None = None, track: Track = iter) -> Scenery:
    """What there is to draw in a window: all of it, unless `shown` has an observer."""
    if shown is None or shown.observer is None:
        return Scenery(table.map, levels_in(table.board, window))

    from cover_cli.rules.bulk.viewpoint import viewpoint

    return Scenery(*viewpoint(*table, shown.observer, shown.creatures, window, track))
