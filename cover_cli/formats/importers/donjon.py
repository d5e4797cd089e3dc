"""donjon's random dungeons, as JSON. A cell is 10 ft."""

from cover_cli.formats.importers.dungeon import Dungeon
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.losses import Losses
from cover_cli.formats.importers.registry import Export
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.kinds import DOOR, KINDS
from cover_cli.model.shapes import Block

SQUARES_TO_A_CELL = 2

# Rooms' other fields repeat `cells` or are prose, as are the monsters.
_IGNORED = frozenset(
    [
        "settings",
        "cell_bit",
        "rooms",
        "details",
        "corridor_features",
        "wandering_monsters",
        "egress",
        "stairs",
    ]
)
_DOORS = {
    "secret": KINDS["secret-door"],
    "portcullis": KINDS["portcullis"],
    "door": DOOR,
    "locked": DOOR,
    "trapped": DOOR,
}


def read(export: Export) -> BattleMap:
    document, losses = (
        Json.of(export.document, export.report.file, export.text),
        Losses(export.report),
    )
    bits = {
        name: int(document["cell_bit"][name].number()) for name in ("room", "corridor", *_DOORS)
    }
    cells = [[int(cell.number()) for cell in row] for row in document["cells"]]
    if len(set(map(len, cells))) != 1 or not cells[0]:
        raise document["cells"].error("should be rows of one length")
    dungeon = Dungeon(len(cells[0]), len(cells), SQUARES_TO_A_CELL, document["cells"].where)
    doors = []
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            kind = next((kind for name, kind in _DOORS.items() if cell & bits[name]), None)
            doors += [(x, y, kind)] if kind else []
            if kind or cell & (bits["room"] | bits["corridor"]):
                dungeon.dig(x, y)
    for x, y, kind in doors:
        dungeon.add_door(
            x, y, kind, runs_across=not (dungeon.is_open(x - 1, y) or dungeon.is_open(x + 1, y))
        )
    bleed = int(document["settings"]["bleed"].number(0))
    for room in (it for it in document["rooms"] if it["shape"].text() in ("circle", "polygon")):
        box = Block.of(
            *(int(room[side].number()) + bleed for side in ("west", "north", "east", "south"))
        )
        if not dungeon.holds(box):
            raise room.error("is off the map")
        if room["shape"].text() == "polygon":
            losses.add(
                "room of straight sides whose corners are not in the file",
                "made round",
                room["shape"],
            )
        dungeon.round_off(box)
    battlemap = dungeon.map(document["settings"]["name"].text() or None)
    losses.tell(document, _IGNORED)
    return battlemap
