"""A door that touches no wall, and so shuts nothing off."""

from collections.abc import Iterator

from cover_cli.geometry.plane.exact import whole
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.model.battlemap import Layout, Source
from cover_cli.model.errors import Finding, Where
from cover_cli.model.kinds import DOOR, OPEN_DOOR
from cover_cli.model.squares import square_name
from cover_cli.queries.naming.obstacles import all_shut
from cover_cli.rules.board import Board


def unframed(board: Board) -> Iterator[Finding]:
    layout = board.map.layout
    yield from _unframed(board, layout, board.map.source)
    for storey in layout.storeys:
        yield from _unframed(board, storey.layout, board.map.source, storey.where)


def _unframed(
    board: Board, layout: Layout, source: Source, storey: Where | None = None
) -> Iterator[Finding]:
    has_tiles = any(DOOR.symbol in row or OPEN_DOOR in row for row in layout.tiles)
    if not has_tiles and not any(feature.kind is DOOR for feature in layout.features):
        return
    scene = Scene(all_shut(layout))
    sides = [piece for piece in scene.index.every_wall() if piece.owner.kind is DOOR]
    framed = {
        scene.groups.of(side.owner)
        for side in sides
        if any(it.owner.kind is not DOOR for it in scene.near([whole(side.a), whole(side.b)]).walls)
    }
    for side in sides:
        if (group := scene.groups.of(side.owner)) not in framed:
            framed.add(group)
            tiles = side.owner.tiles
            cell = tiles.first if tiles else board.grid.nearest_cell(*whole(side.a))
            where = (
                storey or source.of_cell(cell)
                if tiles
                else layout.features[side.owner.number].where or Where(source.file)
            )
            message = f"the door at {square_name(cell)} touches no wall, so it shuts nothing off. Move it, or add the wall."
            yield Finding("door-in-no-wall", "warning", message, where)
