"""Opening and shutting doors, windows and portcullises."""

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.kinds import DOOR, FLOOR_TILE, OPEN_DOOR_TILE
from cover_cli.model.layout import Feature
from cover_cli.model.shapes import Block
from cover_cli.queries.edits.basic_edits import EditResult, with_features, with_tiles
from cover_cli.queries.naming.creature_names import creature_named
from cover_cli.queries.naming.obstacles import NamedObstacle, door_named, require_called


def open_or_shut(
    battlemap: BattleMap,
    is_open: bool,
    name: str | None = None,
    square: str | None = None,
    actor: str | None = None,
) -> EditResult:
    """Open or shut the door, window or portcullis that has a name or kind, or is by a square.

    Of several that fit, an `actor` takes the nearest.
    """
    near = None if actor is None else creature_named(battlemap, actor).cell
    if square is None:
        door = door_named(battlemap.layout, name or DOOR.name, near)
    else:
        door = door_named(battlemap.layout, square)
        require_called(door, name)
    after = with_door(battlemap, door, is_open)
    if after.layout == battlemap.layout:
        return EditResult(after, f"Already {'open' if is_open else 'shut'}: {door.label}.")
    return EditResult(after, f"{'Opened' if is_open else 'Closed'} {door.label}.")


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
