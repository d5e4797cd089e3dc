"""Changes to a map. Each returns a new map and leaves the old one, and its file, alone."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from cover_cli.formats.creature_keys import phrases_in, read_phrases, with_keys, without
from cover_cli.model.battlemap import BattleMap, Feature
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.kinds import DOOR, FLOOR, OPEN_DOOR
from cover_cli.model.places import levels_of
from cover_cli.model.riders import seat_riders
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.queries.naming.names import resident_named
from cover_cli.queries.naming.obstacles import NamedObstacle, thing_named

Changed = tuple[BattleMap, str]
"""A new map, and the words that say what was done."""


def swapped(battlemap: BattleMap, old: Creature, new: Creature) -> BattleMap:
    if not new.has(Condition.HIDDEN):
        new = replace(new, revealed_to=frozenset())
    elif new.revealed_to != old.revealed_to:
        new = replace(
            new,
            revealed_to=frozenset(resident_named(battlemap, name).name for name in new.revealed_to),
        )
    if (new.place, new.size) != (old.place, old.size):
        new = replace(new, where=None)  # if it cannot stand there, the file is not at fault
    return replace(
        battlemap, creatures=seat_riders([new if it is old else it for it in battlemap.creatures])
    )


def described(battlemap: BattleMap, creature: Creature, description: str) -> Creature:
    """With phrases such as `prone, ac 16` applied. `not prone` or `-prone` takes one away."""
    phrases = [phrase.strip() for phrase in phrases_in(description) if phrase.strip()]
    if not phrases:
        raise CoverError(f"say what to set for {creature.name}, such as prone or `ac 16`.")
    for phrase in phrases:
        negated = re.fullmatch(r"(?i)(?:-|not[ _-]|no[ _-])(.+)", phrase)
        creature = (
            without(creature, negated[1])
            if negated
            else with_keys(creature, read_phrases([phrase], None), levels_of(battlemap.layout))
        )
    return creature


def retiled(
    battlemap: BattleMap, tiles: Mapping[Cell, str], features: Iterable[Feature], storey: int
) -> BattleMap:
    rows = list(battlemap.layout.plans[storey].tiles)
    changed = {row: list(rows[row]) for row in {row for _, row in tiles}}
    for (column, row), tile in tiles.items():
        changed[row][column] = tile
    for row, symbols in changed.items():
        rows[row] = "".join(symbols)
    return replace(
        battlemap, layout=battlemap.layout.with_plan(storey, tuple(rows), tuple(features))
    )


def opened(battlemap: BattleMap, text: str, is_open: bool) -> tuple[BattleMap, NamedObstacle]:
    thing = thing_named(
        battlemap.layout, text, "door, window or portcullis", lambda kind: kind.opens
    )
    layout = battlemap.layout.plans[thing.storey]
    features = [
        it._replace(open=is_open) if n in thing.features else it
        for n, it in enumerate(layout.features)
    ]
    tiles = {}
    for cell in sorted(thing.tiles):
        kind = layout.kind_on(cell) or DOOR
        if kind is DOOR:
            tiles[cell] = OPEN_DOOR if is_open else DOOR.symbol
        elif is_open:  # only doors have a tile for being open
            tiles[cell] = FLOOR
            features.append(Feature(kind, Block(cell, cell), open=True))
    return retiled(battlemap, tiles, features, thing.storey), thing


def removed(battlemap: BattleMap, thing: NamedObstacle) -> BattleMap:
    features = (
        it
        for number, it in enumerate(battlemap.layout.plans[thing.storey].features)
        if number not in thing.features
    )
    return retiled(battlemap, dict.fromkeys(thing.tiles, FLOOR), features, thing.storey)
