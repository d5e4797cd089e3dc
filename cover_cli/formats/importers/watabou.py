"""Watabou's One Page Dungeon, as JSON. It states no scale, and a cell is taken to be 5 ft."""

from cover_cli.formats.importers.dungeon import Dungeon
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.losses import Losses
from cover_cli.formats.importers.registry import Export
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap, Feature
from cover_cli.model.kinds import DOOR, KINDS, WALL
from cover_cli.model.shapes import Block, Circle

_IGNORED = frozenset({"version", "story", "notes", "water", "rects.ending", "doors.dir"})
_DOORS = {1: DOOR, 4: KINDS["portcullis"], 5: DOOR, 6: KINDS["secret-door"], 7: DOOR}
_OPENINGS = (0, 2, 3, 8, 9)  # bare, archways, stairs and steps
_COLUMN_RADIUS_FT = 1  # the file gives none


def read(export: Export) -> BattleMap:
    document, losses = (
        Json.of(export.document, export.report.file, export.text),
        Losses(export.report),
    )
    rects = [
        (
            rect,
            [int(rect[key].number()) for key in "xy"] + [int(rect[key].positive()) for key in "wh"],
        )
        for rect in document["rects"]
    ]
    if not rects:
        raise document["rects"].error("is empty")
    # With a cell of rock all round.
    left, top = (min(box[axis] for _, box in rects) - 1 for axis in (0, 1))
    right, bottom = (max(box[axis] + box[axis + 2] for _, box in rects) + 1 for axis in (0, 1))
    dungeon = Dungeon(right - left, bottom - top, 1, document["rects"].where)
    rooms = [
        (rect, Block.of(x - left, y - top, x - left + w - 1, y - top + h - 1))
        for rect, (x, y, w, h) in rects
        if w and h
    ]
    if (
        sum(len(room.columns) * len(room.rows) for _, room in rooms)
        > 2 * dungeon.grid.width * dungeon.grid.height
    ):
        raise document["rects"].error("lie on top of one another")
    for cell in (cell for _, room in rooms for cell in room.cells()):
        dungeon.dig(*cell)
    for door in document["doors"]:
        x, y, kind = (
            int(door["x"].number()) - left,
            int(door["y"].number()) - top,
            int(door["type"].number(1)),
        )
        if not dungeon.is_open(x, y):
            raise door.error("is in no room")
        if kind not in (*_DOORS, *_OPENINGS):
            losses.add("door of an unknown type", "taken for a shut door", door["type"])
        if kind not in _OPENINGS:
            dungeon.add_door(x, y, _DOORS.get(kind, DOOR), runs_across=dungeon.is_open(x, y + 1))
    for room in (room for rect, room in rooms if rect["rotunda"]):
        dungeon.round_off(room)
    for column in document["columns"]:
        at = column["x"].number() - left, column["y"].number() - top
        if max(map(abs, at)) > limits.COORDINATE.most:
            raise limits.COORDINATE.error(column.where)
        dungeon.features.append(
            Feature(WALL, Circle(dungeon.grid.point(*at), _COLUMN_RADIUS_FT), "column")
        )
    battlemap = dungeon.map(document["title"].text() or None)
    losses.tell(document, _IGNORED)
    return battlemap
