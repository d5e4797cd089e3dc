"""The walls, obstacles and zones in a picture, as pieces that the terminal and SVG both draw.

A map has terrain in two forms: tiles, which fill one cell each, and listed features, which may be
of any shape. Tiles, zones and ranges of cells all become one piece for each cell. Any other
feature becomes one piece that follows its outline.
"""

import string
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from cover_cli.geometry.terrain.held_cells import blocks_held_by_any
from cover_cli.model.grid import Grid
from cover_cli.model.kinds import AIR_TILE, DOOR, FLOOR_TILE, OPEN_DOOR_TILE, WALL, Kind
from cover_cli.model.readings import NamedTerrain
from cover_cli.model.shapes import Block, Path, Shape
from cover_cli.model.squares import Cell, square_name
from cover_cli.model.units import UNIT, Point
from cover_cli.render.picture.palette import glyph_of, style_of
from cover_cli.render.picture.picture import Picture

_PLAIN_CHARACTERS = string.ascii_letters + string.punctuation.replace(FLOOR_TILE, "")


class Piece(NamedTuple):
    """One cell of terrain, or else a polygon or a thin wall through some points."""

    kind: Kind
    style: str
    is_open: bool
    cell: Cell | None = None
    """The cell that it fills, or None if it has `points` instead."""
    points: tuple[Point, ...] = ()
    is_polygon: bool = False
    """Whether its points enclose an area, and are not a thin wall."""
    own_glyph: str | None = None
    """The map's author drew it with this character."""

    @property
    def glyph(self) -> str | None:
        """The character that stands for it, if any does."""
        return OPEN_DOOR_TILE if self.is_open else self.own_glyph or glyph_of(self.kind)


def pieces_of(picture: Picture, grain: int = 1) -> list[Piece]:
    """Return the terrain in and around a picture's window, in the order in which to draw it.

    `grain` is the smallest distance that the drawing can show, in grid units. Of the features that
    would look alike at that coarseness only one is returned, which saves time on a large map.
    """
    pieces = [*_tile_pieces(picture), *_feature_pieces(picture, grain)]
    own_glyphs = {
        (cell, named.kind): glyph_as_drawn(named)
        for named in named_terrain_of(picture)
        for cell in named.cells
    }
    if own_glyphs:
        pieces = [
            piece._replace(own_glyph=own_glyphs.get((piece.cell, piece.kind)))
            if piece.cell
            else piece
            for piece in pieces
        ]
    return sorted(pieces, key=_drawing_order)


def named_terrain_of(picture: Picture) -> list[NamedTerrain]:
    """Return the terrain that has its author's own name, with its cells in and around the window.

    Those names are known only for the ground level, and never in the players' view.
    """
    if picture.plan.level.elevation:
        return []
    window = picture.surroundings
    return [
        named._replace(cells=frozenset(filter(window.holds, named.cells)))
        for named in picture.map.source.reading.named_terrain
    ]


def glyph_as_drawn(named: NamedTerrain) -> str | None:
    """Return the author's symbol for some terrain, or its kind's if that would be clearer.

    A wall stays solid. Anything but one plain character might not fit its square.
    """
    usual = glyph_of(named.kind)
    is_plain = len(named.symbol) == 1 and named.symbol in _PLAIN_CHARACTERS
    return named.symbol if is_plain and usual not in (None, WALL.glyph) else usual


def cells_of_zones(picture: Picture, is_wanted: Callable[[Kind], bool]) -> dict[Cell, Kind]:
    """Return the kind on each cell of a picture's window that is in a zone of a wanted kind."""
    layout = picture.map.layout
    window = picture.view.window
    kinds_by_cell: dict[Cell, Kind] = {}
    for kind in layout.kinds_in_use:
        if kind.body != "zone" or not is_wanted(kind):
            continue
        shapes = [feature.shape for feature in layout.features if feature.kind is kind]
        for block in blocks_held_by_any(layout.grid, shapes, window):
            kinds_by_cell |= dict.fromkeys(block.cells(), kind)
        if kind.symbol:
            tiled = [cell for cell in window.cells() if layout.tile(cell) == kind.symbol]
            kinds_by_cell |= dict.fromkeys(tiled, kind)
    return kinds_by_cell


def _drawing_order(piece: Piece) -> tuple[bool, ...]:
    """Return a sort key that puts zones first, then other cells, and then outlines.

    Within each of those, highlighted pieces go over the rest, and doors go over walls.
    """
    return piece.kind.body != "zone", piece.cell is None, piece.style == "blocker", piece.kind.opens


def _tile_pieces(picture: Picture) -> Iterator[Piece]:
    layout = picture.map.layout
    window = picture.surroundings
    columns = window.columns
    highlighted = set()
    for blocker in picture.blockers:
        if blocker.feature is None:
            highlighted.add((blocker.at, blocker.kind))

    for row in window.rows:
        tiles = layout.tiles[row][columns.start : columns.stop]
        for column, tile in enumerate(tiles, columns.start):
            if tile in (FLOOR_TILE, AIR_TILE):
                continue
            cell = Cell((column, row))
            # An open door is no obstacle, so it is the one tile left that has no kind listed.
            kind = layout.kinds.by_tile.get(tile, DOOR)
            style = style_of(kind)
            if highlighted and (square_name(cell), kind.name) in highlighted:
                style = "blocker"
            yield Piece(kind, style, is_open=tile == OPEN_DOOR_TILE, cell=cell)


def _feature_pieces(picture: Picture, grain: int) -> Iterator[Piece]:
    grid = picture.map.grid
    window = picture.surroundings
    # An imported map has many thousands of features, so an appearance is a plain tuple for speed.
    areas_by_appearance: dict[tuple[Kind, str, bool], list[Shape]] = defaultdict(list)
    outlines_drawn = set()

    for feature, style in zip(picture.map.layout.features, _feature_styles(picture), strict=True):
        shape = feature.shape
        appearance = feature.kind, style, feature.open
        if feature.kind.body == "zone" or isinstance(shape, Block):
            areas_by_appearance[appearance].append(shape)
            continue
        points = _points_of(shape, grid)
        xs, ys = zip(*points, strict=True)
        if not _may_show(xs, ys, window):
            continue
        coarse_outline = appearance, tuple([coordinate // grain for coordinate in xs + ys])
        if coarse_outline not in outlines_drawn:
            outlines_drawn.add(coarse_outline)
            is_polygon = not isinstance(shape, Path)
            yield Piece(feature.kind, style, feature.open, points=points, is_polygon=is_polygon)

    step = max(1, grain // UNIT)
    for (kind, style, is_open), shapes in areas_by_appearance.items():
        for block in blocks_held_by_any(grid, shapes, window):
            for cell in product(block.columns[::step], block.rows[::step]):
                yield Piece(kind, style, is_open, Cell(cell))


def _feature_styles(picture: Picture) -> Iterator[str]:
    """Yield the style of each of a picture's features in turn."""
    # A blocker knows its feature by storey and number in the whole map, not in this one level.
    highlighted = {(blocker.storey, blocker.feature) for blocker in picture.blockers}
    sources = picture.plan.feature_sources
    for number, feature in enumerate(picture.map.layout.features):
        source = sources[number] if sources else (0, number)
        yield "blocker" if source in highlighted else style_of(feature.kind)


def _points_of(shape: Shape, grid: Grid) -> tuple[Point, ...]:
    if isinstance(shape, Path):
        return shape.points
    return tuple(start for start, _ in shape.segments(grid))


def _may_show(xs: Sequence[int], ys: Sequence[int], window: Block) -> bool:
    """Return whether the box round some points meets a window, or the cells just after it."""
    left, top = window.first
    right, bottom = window.last
    # Hexes overhang at the right and the bottom, so a whole cell more is allowed there.
    return (
        min(xs) <= (right + 2) * UNIT
        and max(xs) >= left * UNIT
        and min(ys) <= (bottom + 2) * UNIT
        and max(ys) >= top * UNIT
    )
