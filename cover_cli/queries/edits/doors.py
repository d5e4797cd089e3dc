"""Opening and shutting doors, windows and portcullises, and the prompt commands for that."""

from collections.abc import Callable

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.kinds import DOOR, FLOOR_TILE, OPEN_DOOR_TILE
from cover_cli.model.layout import Feature
from cover_cli.model.shapes import Block
from cover_cli.queries.edits.basic_edits import EditResult, with_features, with_tiles
from cover_cli.queries.naming.obstacles import NamedObstacle, door_named


def door_command(is_open: bool) -> Callable[[BattleMap, list[str]], EditResult]:
    """Return the `open` command, as in `open gate`, or else the `close` command."""

    def open_or_close(battlemap: BattleMap, words: list[str]) -> EditResult:
        door = door_named(battlemap.layout, " ".join(words))
        after = with_door(battlemap, door, is_open)
        if after.layout == battlemap.layout:
            outcome = "Already open:" if is_open else "Already shut:"
        else:
            outcome = "Opened" if is_open else "Closed"
        return after, f"{outcome} {door.label}."

    return open_or_close


def with_door(battlemap: BattleMap, door: NamedObstacle, is_open: bool) -> BattleMap:
    """Return the map with every piece of one door, window or portcullis open, or else shut."""
    plan = battlemap.layout.plans[door.storey]
    features = list(plan.features)
    for number in door.feature_numbers:
        features[number] = features[number]._replace(open=is_open)

    tiles = {}
    for cell in sorted(door.tiles):
        kind = plan.kind_on(cell) or DOOR  # The tile of an open door has no kind.
        if kind is DOOR:
            tiles[cell] = OPEN_DOOR_TILE if is_open else DOOR.symbol
        elif is_open:
            # Only doors have a tile for being open, so anything else becomes an open feature.
            tiles[cell] = FLOOR_TILE
            features.append(Feature(kind, Block(cell, cell), open=True))
    battlemap = with_features(battlemap, door.storey, features)
    return with_tiles(battlemap, door.storey, tiles)
