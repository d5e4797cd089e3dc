"""Reading the JSON of Watabou's One Page Dungeon.

`rects` lists the rectangles of floor: rooms, corridors and doorways alike. Their positions may be
negative. The file states no scale, and a cell is taken to be 5 ft.
"""

from typing import NamedTuple

from cover_cli.formats.importers.dungeon import Dungeon
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.losses import Losses
from cover_cli.formats.importers.registry import Export
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.kinds import DOOR, STANDARD_KINDS_BY_NAME, WALL
from cover_cli.model.layout import Feature
from cover_cli.model.shapes import Block, Circle

# These bear on no ruling, so leaving them unread draws no warning.
_IGNORED_FIELDS = frozenset({"version", "story", "notes", "water", "rects.ending", "doors.dir"})

_PLAIN_DOOR_TYPE = 1
_DOORS_BY_TYPE = {
    1: DOOR,
    4: STANDARD_KINDS_BY_NAME["portcullis"],
    5: DOOR,
    6: STANDARD_KINDS_BY_NAME["secret-door"],
    7: DOOR,
}
# These types of "door" are bare openings, archways, stairs and steps, which are all just floor.
_OPENING_TYPES = (0, 2, 3, 8, 9)

_COLUMN_RADIUS_FT = 1  # The file gives none.
_ROCK_MARGIN = 1  # The map has this many cells of rock all round.
# Rectangles may add up to this many times the map's area. More would be slow to dig, for nothing.
_MOST_TIMES_COVERED = 2


class _Rectangle(NamedTuple):
    """A rectangle of floor, in the file's own cells."""

    x: int
    y: int
    width: int
    height: int
    source: Json

    def cells_from(self, origin: tuple[int, int]) -> Block:
        """Return its cells on a map whose top-left cell is at `origin` in the file."""
        left = self.x - origin[0]
        top = self.y - origin[1]
        return Block.of(left, top, left + self.width - 1, top + self.height - 1)


def read(export: Export) -> BattleMap:
    """Return the map in a One Page Dungeon's JSON."""
    log = export.log
    document = Json.of(export.document, log.file, export.text)
    losses = Losses(log)

    rects = document["rects"]
    rectangles = [_read_rectangle(rect) for rect in rects]
    if not rectangles:
        raise rects.error("is empty")
    left, top, right, bottom = _edges_of_map(rectangles)
    origin = (left, top)
    dungeon = Dungeon(right - left, bottom - top, squares_per_cell=1, where=rects.where)

    rooms = [rectangle for rectangle in rectangles if rectangle.width and rectangle.height]
    total_area = sum(room.width * room.height for room in rooms)
    if total_area > _MOST_TIMES_COVERED * dungeon.grid.width * dungeon.grid.height:
        raise rects.error("lie on top of one another")
    for room in rooms:
        for x, y in room.cells_from(origin).cells():
            dungeon.dig(x, y)

    for door in document["doors"]:
        _add_door(dungeon, door, origin, losses)
    for room in rooms:
        if room.source["rotunda"]:
            dungeon.round_off(room.cells_from(origin))
    for column in document["columns"]:
        _add_column(dungeon, column, origin)

    name = document["title"].text() or None
    losses.log_warnings(document, _IGNORED_FIELDS)
    return dungeon.to_map(name)


def _read_rectangle(rect: Json) -> _Rectangle:
    """Read a rectangle, dropping any fractions. A side that is under 1 cell long becomes 0."""
    return _Rectangle(
        x=int(rect["x"].number()),
        y=int(rect["y"].number()),
        width=int(rect["w"].positive()),
        height=int(rect["h"].positive()),
        source=rect,
    )


def _edges_of_map(rectangles: list[_Rectangle]) -> tuple[int, int, int, int]:
    """Return the left, top, right and bottom of a box round the floor and its margin of rock."""
    first = rectangles[0]
    left = right = first.x
    top = bottom = first.y
    for rectangle in rectangles:
        left = min(left, rectangle.x)
        top = min(top, rectangle.y)
        right = max(right, rectangle.x + rectangle.width)
        bottom = max(bottom, rectangle.y + rectangle.height)
    return left - _ROCK_MARGIN, top - _ROCK_MARGIN, right + _ROCK_MARGIN, bottom + _ROCK_MARGIN


def _add_door(dungeon: Dungeon, door: Json, origin: tuple[int, int], losses: Losses) -> None:
    x = int(door["x"].number()) - origin[0]
    y = int(door["y"].number()) - origin[1]
    door_type = int(door["type"].number(_PLAIN_DOOR_TYPE))
    if not dungeon.is_dug(x, y):
        raise door.error("is in no room")
    if door_type in _OPENING_TYPES:
        return
    if door_type not in _DOORS_BY_TYPE:
        losses.add("[door|doors] of an unknown type [is|are] taken to be shut.", door["type"])
    dungeon.fill_with_door(x, y, _DOORS_BY_TYPE.get(door_type, DOOR))


def _add_column(dungeon: Dungeon, column: Json, origin: tuple[int, int]) -> None:
    x = column["x"].number() - origin[0]
    y = column["y"].number() - origin[1]
    column.check_limit(limits.COORDINATE, max(abs(x), abs(y)))
    circle = Circle(dungeon.grid.point(x, y), _COLUMN_RADIUS_FT)
    dungeon.features.append(Feature(WALL, circle, name="column"))
