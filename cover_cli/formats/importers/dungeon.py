"""Building a map from a dungeon generator's plan: cells cut out of rock, doors and round rooms.

Positions here count the generator's cells, each of which may be several squares across.
"""

from cover_cli.geometry.terrain.regions import Region, box_ring, ellipse_ring
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap, Source
from cover_cli.model.errors import Where
from cover_cli.model.grid import Grid
from cover_cli.model.kinds import FLOOR_TILE, WALL, Kind
from cover_cli.model.layout import Feature, Layout
from cover_cli.model.shapes import Block, Path
from cover_cli.model.units import Coordinates

_ROCK = WALL.symbol


class Dungeon:
    """A dungeon that is being dug. It starts as solid rock.

    Attributes:
        grid: The grid of the finished map, which counts squares.
        features: What has been added that does not fill whole cells, such as thin doors.
    """

    def __init__(self, width: int, height: int, squares_per_cell: int, where: Where) -> None:
        """The `width` and `height` count cells. If they are too large, the error is at `where`."""
        limits.SQUARES_PER_SIDE.check(max(width, height) * squares_per_cell, where)
        self.grid = Grid(width * squares_per_cell, height * squares_per_cell)
        self.features: list[Feature] = []
        self._width = width
        self._height = height
        self._squares_per_cell = squares_per_cell
        self._tiles = [[_ROCK] * width for _ in range(height)]
        self._file = where.file

    def is_dug(self, x: int, y: int) -> bool:
        """Return whether a cell is floor or a door, rather than rock or off the map."""
        return self._has_cell(x, y) and self._tiles[y][x] != _ROCK

    def _has_cell(self, x: int, y: int) -> bool:
        return 0 <= x < self._width and 0 <= y < self._height

    def holds(self, room: Block) -> bool:
        """Return whether a room has any cells, and all of them are on the map."""
        if not room.columns or not room.rows:
            return False
        return all(self._has_cell(x, y) for x, y in (room.first, room.last))

    def dig(self, x: int, y: int) -> None:
        """Make a cell floor."""
        self._tiles[y][x] = FLOOR_TILE

    def fill_with_door(self, x: int, y: int, kind: Kind) -> None:
        """Add a door that fills the whole of its cell."""
        self._tiles[y][x] = kind.symbol

    def add_thin_door(self, x: int, y: int, kind: Kind, *, runs_east_west: bool) -> None:
        """Add a door across the middle of a cell, which should be an even number of squares wide.

        A secret door fills its cell instead, so that no alcove gives it away.
        """
        if kind.is_secret:
            self.fill_with_door(x, y, kind)
            return
        if runs_east_west:
            ends: list[Coordinates] = [(x, y + 0.5), (x + 1, y + 0.5)]
        else:
            ends = [(x + 0.5, y), (x + 0.5, y + 1)]
        points = [self.grid.point(end_x, end_y) for end_x, end_y in self._in_squares(ends)]
        self.features.append(Feature(kind, Path(tuple(points))))

    def round_off(self, room: Block) -> None:
        """Make a room round, by filling its corners with rock but leaving each entrance clear.

        What stays open is the ellipse that fits in the room, and a strip from each entrance:

            #.######        The entrance at the top is near a corner,
            #.#...##        so a strip of floor leads from it into the ellipse.
            #......#
            #......#
            ##....##
            ########
        """
        left, top, right, bottom = _edges_of(room)
        centre_x = (left + right) / 2
        centre_y = (top + bottom) / 2
        ellipse = ellipse_ring(centre_x, centre_y, centre_x - left, centre_y - top)
        open_rings = [self._in_squares(ring) for ring in [ellipse, *self._entrance_strips(room)]]

        whole_room = Region.inside(self._in_squares(box_ring(left, top, right, bottom)))
        corners = whole_room.difference(Region.inside(*open_rings))
        self.features += [Feature(WALL, polygon) for polygon in corners.polygons(self.grid)]

    def _entrance_strips(self, room: Block) -> list[list[Coordinates]]:
        """Return a box one cell wide from each dug cell beside a room, to halfway across it."""
        left, top, right, bottom = _edges_of(room)
        centre_x = (left + right) / 2
        centre_y = (top + bottom) / 2
        strips = []
        for x in room.columns:
            if self.is_dug(x, top - 1):
                strips.append(box_ring(x, top, x + 1, centre_y))
            if self.is_dug(x, bottom):
                strips.append(box_ring(x, bottom, x + 1, centre_y))
        for y in room.rows:
            if self.is_dug(left - 1, y):
                strips.append(box_ring(left, y, centre_x, y + 1))
            if self.is_dug(right, y):
                strips.append(box_ring(right, y, centre_x, y + 1))
        return strips

    def _in_squares(self, points: list[Coordinates]) -> list[Coordinates]:
        return [(x * self._squares_per_cell, y * self._squares_per_cell) for x, y in points]

    def to_map(self, name: str | None) -> BattleMap:
        """Return the finished map, in which each cell has become a block of squares."""
        rows = []
        for tiles in self._tiles:
            row = "".join(tile * self._squares_per_cell for tile in tiles)
            rows += [row] * self._squares_per_cell
        layout = Layout(self.grid, tuple(rows), tuple(self.features))
        return BattleMap(layout, name=name, source=Source(self._file))


def _edges_of(room: Block) -> tuple[int, int, int, int]:
    """Return the grid lines at the left, top, right and bottom of a room."""
    return room.columns.start, room.rows.start, room.columns.stop, room.rows.stop
