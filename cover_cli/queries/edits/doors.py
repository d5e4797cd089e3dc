"""Opening and shutting doors, windows and portcullises, and the prompt commands for that."""

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.kinds import DOOR, FLOOR_TILE, OPEN_DOOR_TILE
from cover_cli.model.layout import Feature
from cover_cli.model.shapes import Block
from cover_cli.queries.edits.basic_edits import EditResult, with_features, with_tiles
from cover_cli.queries.naming.obstacles import NamedObstacle, door_named


def open_door(battlemap: BattleMap, words: list[str]) -> EditResult:
    """Open a door, window or portcullis, as in `open gate`."""
    door = door_named(battlemap.layout, " ".join(words))
    after = with_door(battlemap, door, is_open=True)
    if after.layout == battlemap.layout:
        return EditResult(after, f"Already open: {door.label}.")
    return EditResult(after, f"Opened {door.label}.")


def close_door(battlemap: BattleMap, words: list[str]) -> EditResult:
    """Shut a door, window or portcullis, as in `close H10`."""
    door = door_named(battlemap.layout, " ".join(words))
    after = with_door(battlemap, door, is_open=False)
    if after.layout == battlemap.layout:
        return EditResult(after, f"Already shut: {door.label}.")
    return EditResult(after, f"Closed {door.label}.")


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
