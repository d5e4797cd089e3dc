"""Reading donjon's random dungeons as a table of 10 ft cells, with tabs between them.

An empty cell is rock. A door is a code for its kind and then a letter for the side of the room that
it is on: `DST` is a secret door at the top. Any other cell is floor, and no room is round.
"""

from cover_cli.formats.importers.donjon import SQUARES_PER_CELL
from cover_cli.formats.importers.dungeon import Dungeon
from cover_cli.formats.importers.registry import Export
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import Where
from cover_cli.model.kinds import DOOR, STANDARD_KINDS_BY_NAME

_DOORS_BY_CODE = {
    "D": DOOR,
    "DS": STANDARD_KINDS_BY_NAME["secret-door"],
    "DP": STANDARD_KINDS_BY_NAME["portcullis"],
}
_TOP_OR_BOTTOM = ("T", "B")


def read(export: Export) -> BattleMap:
    """Return the map in donjon's table."""
    rows = [line.split("\t") for line in export.text.strip("\n").split("\n")]
    dungeon = Dungeon(
        width=max(map(len, rows)),
        height=len(rows),
        squares_per_cell=SQUARES_PER_CELL,
        where=Where(export.log.file, 1),
    )
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            if not cell:
                continue
            dungeon.dig(x, y)
            code, side = cell[:-1], cell[-1]
            if door := _DOORS_BY_CODE.get(code):
                dungeon.add_thin_door(x, y, door, runs_east_west=side in _TOP_OR_BOTTOM)
    return dungeon.to_map(name=None)
