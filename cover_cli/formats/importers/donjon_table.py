"""donjon's random dungeons, as tab-separated cells of 10 ft. An empty one is rock, and all rooms are square."""

from cover_cli.formats.importers.donjon import SQUARES_TO_A_CELL
from cover_cli.formats.importers.dungeon import Dungeon
from cover_cli.formats.importers.registry import Export
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import Where
from cover_cli.model.kinds import DOOR, KINDS

_DOORS = {"D": DOOR, "DS": KINDS["secret-door"], "DP": KINDS["portcullis"]}


def read(export: Export) -> BattleMap:
    rows = [line.split("\t") for line in export.text.strip("\n").split("\n")]
    dungeon = Dungeon(
        max(map(len, rows)), len(rows), SQUARES_TO_A_CELL, Where(export.report.file, 1)
    )
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            if cell:
                dungeon.dig(x, y)
            if kind := _DOORS.get(cell[:-1]):
                dungeon.add_door(x, y, kind, runs_across=cell[-1] in "TB")
    return dungeon.map(None)
