"""The terrain in a picture's window, as pieces that the terminal and SVG both draw."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from cover_cli.geometry.terrain.zones import blocks_held_by_any
from cover_cli.model.grid import UNIT, Point
from cover_cli.model.kinds import AIR, DOOR, FLOOR, OPEN_DOOR, Kind
from cover_cli.model.shapes import Block, Path, Shape
from cover_cli.model.squares import Cell, square_name
from cover_cli.render.picture.palette import style_of
from cover_cli.render.picture.sheet import Picture


class Piece(NamedTuple):
    """One cell of terrain, or else an outline or a thin wall through some points."""

    kind: Kind
    style: str
    is_open: bool
    cell: Cell | None = None
    points: tuple[Point, ...] = ()
    is_filled: bool = False


def surroundings(picture: Picture) -> Block:
    """The window and whatever its margin may show."""
    return Block.around(picture.map.grid, picture.view.window, int(picture.view.scale.is_ruled))


def pieces_of(picture: Picture, grain: int = 1) -> list[Piece]:
    """In drawing order: zones, then cells, then outlines and thin walls, and within each the highlighted last.

    Of pieces that look alike when positions are rounded to `grain` units, one is enough.
    """
    pieces = [*_tiles(picture), *_features(picture, grain)]
    return sorted(
        pieces,
        key=lambda it: (
            it.kind.body != "zone",
            it.cell is None,
            it.style == "blocker",
            it.kind.opens,
        ),
    )


def _tiles(picture: Picture) -> Iterator[Piece]:
    window, tiles = surroundings(picture), picture.map.layout.tiles
    lit = {(it.at, it.kind) for it in picture.blockers if it.feature is None}
    for row in window.rows:
        for column, tile in enumerate(
            tiles[row][window.first[0] : window.last[0] + 1], window.first[0]
        ):
            if tile not in (FLOOR, AIR):
                kind = picture.map.layout.kinds.by_tile.get(tile, DOOR)
                style = (
                    "blocker"
                    if lit and (square_name(Cell((column, row))), kind.name) in lit
                    else style_of(kind)
                )
                yield Piece(kind, style, tile == OPEN_DOOR, Cell((column, row)))


def _features(picture: Picture, grain: int) -> Iterator[Piece]:
    window, grid = surroundings(picture), picture.map.grid
    (left, top), (right, bottom) = (
        (x * UNIT, y * UNIT) for x, y in (window.first, (it + 2 for it in window.last))
    )
    lit, sources = {(it.storey, it.feature) for it in picture.blockers}, picture.plan.sources
    areas: dict[tuple[Kind, str, bool], list[Shape]] = defaultdict(list)
    drawn: set[tuple[object, ...]] = set()
    for number, feature in enumerate(picture.map.layout.features):
        kind, shape = feature.kind, feature.shape
        look = (
            kind,
            "blocker" if (sources[number] if sources else (0, number)) in lit else style_of(kind),
            feature.open,
        )
        if kind.body == "zone" or isinstance(shape, Block):
            areas[look].append(shape)
            continue
        points = (
            shape.points if isinstance(shape, Path) else tuple(a for a, _ in shape.segments(grid))
        )
        xs, ys = zip(*points, strict=True)
        if min(xs) <= right and max(xs) >= left and min(ys) <= bottom and max(ys) >= top:
            rounded = look, *[it // grain for it in xs + ys]
            if rounded not in drawn:
                drawn.add(rounded)
                yield Piece(*look, None, points, not isinstance(shape, Path))
    step = max(1, grain // UNIT)
    for look, shapes in areas.items():
        for block in blocks_held_by_any(grid, shapes, window):
            yield from (
                Piece(*look, Cell(it)) for it in product(block.columns[::step], block.rows[::step])
            )
