"""Reading the JSON of donjon's random dungeons.

`cells` holds rows of numbers, one for each 10 ft cell. Each number is a set of flags, and
`cell_bit` says which bit means a room, a corridor or each kind of door.
"""

from cover_cli.formats.importers.dungeon import Dungeon
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.losses import Losses
from cover_cli.formats.importers.registry import Export
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.kinds import DOOR, STANDARD_KINDS_BY_NAME, Kind
from cover_cli.model.shapes import Block

SQUARES_PER_CELL = 2
"""A cell of donjon's is 10 ft, which is this many squares across."""

# Leaving these unread draws no warning. Rooms' other fields repeat `cells` or are prose, as are
# the monsters.
_IGNORED_FIELDS = frozenset(
    {
        "settings",
        "cell_bit",
        "rooms",
        "details",
        "corridor_features",
        "wandering_monsters",
        "egress",
        "stairs",
    }
)
# A cell that has several of these flags is the first of them.
_DOORS_BY_FLAG = {
    "secret": STANDARD_KINDS_BY_NAME["secret-door"],
    "portcullis": STANDARD_KINDS_BY_NAME["portcullis"],
    "door": DOOR,
    "locked": DOOR,
    "trapped": DOOR,
}


def read(export: Export) -> BattleMap:
    """Return the map in donjon's JSON."""
    log = export.log
    document = Json.of(export.document, log.file, export.text)
    losses = Losses(log)

    bits = {}
    for flag in ("room", "corridor", *_DOORS_BY_FLAG):
        bits[flag] = int(document["cell_bit"][flag].number())
    rows = _read_rows(document["cells"])
    dungeon = Dungeon(
        width=len(rows[0]),
        height=len(rows),
        squares_per_cell=SQUARES_PER_CELL,
        where=document["cells"].where,
    )
    _dig_cells(dungeon, rows, bits)
    _round_off_rooms(dungeon, document, losses)

    name = document["settings"]["name"].text() or None
    losses.log_warnings(document, _IGNORED_FIELDS)
    return dungeon.to_map(name)


def _read_rows(cells: Json) -> list[list[int]]:
    """Return the flags of each cell, as one or more rows that are all of one length."""
    rows = []
    for row in cells:
        rows.append([int(cell.number()) for cell in row])
    lengths = {len(row) for row in rows}
    if len(lengths) != 1 or 0 in lengths:
        raise cells.error("should be rows of one length")
    return rows


def _dig_cells(dungeon: Dungeon, rows: list[list[int]], bits: dict[str, int]) -> None:
    """Dig out the rooms, corridors and doorways, and put the doors in."""
    floor_bits = bits["room"] | bits["corridor"]
    doors = []
    for y, row in enumerate(rows):
        for x, flags in enumerate(row):
            door = _door_in(flags, bits)
            if door:
                doors.append((x, y, door))
            if door or flags & floor_bits:
                dungeon.dig(x, y)

    # A door lies across its passage, whose direction shows only once all the cells are dug.
    for x, y, door in doors:
        passage_runs_east_west = dungeon.is_dug(x - 1, y) or dungeon.is_dug(x + 1, y)
        dungeon.add_thin_door(x, y, door, runs_east_west=not passage_runs_east_west)


def _door_in(flags: int, bits: dict[str, int]) -> Kind | None:
    for flag, kind in _DOORS_BY_FLAG.items():
        if flags & bits[flag]:
            return kind
    return None


def _round_off_rooms(dungeon: Dungeon, document: Json, losses: Losses) -> None:
    """Make the circular rooms round, and the polygonal ones too, whose corners are not given."""
    # `cells` includes a margin of this many cells, which the rooms' positions do not count.
    margin = int(document["settings"]["bleed"].number(0))
    for room in document["rooms"]:
        shape = room["shape"].text()
        if shape not in ("circle", "polygon"):
            continue
        block = Block.of(
            left=int(room["west"].number()) + margin,
            top=int(room["north"].number()) + margin,
            right=int(room["east"].number()) + margin,
            bottom=int(room["south"].number()) + margin,
        )
        if not dungeon.holds(block):
            raise room.error("is off the map")
        if shape == "polygon":
            words = (
                "[room has|rooms have] corners that are not in the file, and [is|are] made round."
            )
            losses.add(words, room["shape"])
        dungeon.round_off(block)
