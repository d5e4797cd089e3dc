"""A generator's dungeon: cells of floor cut out of rock, with doors and round rooms."""

from cover_cli.geometry.terrain.regions import Region, box_ring, ellipse_ring
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap, Feature, Layout, Source
from cover_cli.model.errors import Where
from cover_cli.model.grid import Grid
from cover_cli.model.kinds import FLOOR, WALL, Kind
from cover_cli.model.shapes import Block, Path
from cover_cli.model.squares import Cell


class Dungeon:
    def __init__(self, width: int, height: int, scale: int, where: Where) -> None:
        """In cells, each of which is `scale` squares across."""
        limits.SIDE.check(max(width, height) * scale, where)
        self.grid, self._scale, self._file = Grid(width * scale, height * scale), scale, where.file
        self._cells = [[WALL.symbol] * width for _ in range(height)]
        self.features: list[Feature] = []

    def is_open(self, x: int, y: int) -> bool:
        return (
            0 <= y < len(self._cells)
            and 0 <= x < len(self._cells[0])
            and self._cells[y][x] != WALL.symbol
        )

    def dig(self, x: int, y: int) -> None:
        self._cells[y][x] = FLOOR

    def add_door(self, x: int, y: int, kind: Kind, runs_across: bool) -> None:
        """Through its cell's middle if a line of the grid is there. A secret one fills it, so that no alcove shows."""
        if self._scale % 2 or kind.is_secret:
            self._cells[y][x] = kind.symbol
            return
        ends = ((x, y + 0.5), (x + 1, y + 0.5)) if runs_across else ((x + 0.5, y), (x + 0.5, y + 1))
        self.features.append(
            Feature(
                kind,
                Path(tuple(self.grid.point(a * self._scale, b * self._scale) for a, b in ends)),
            )
        )

    def round_off(self, room: Block) -> None:
        """Fill its corners with rock, but for a way in from each opening."""
        (left, top), (right, bottom) = room.first, (room.last[0] + 1, room.last[1] + 1)
        x, y = (left + right) / 2, (top + bottom) / 2
        ways = [
            box_ring(it, edge, it + 1, y)
            for it in room.columns
            for edge, beyond in ((top, top - 1), (bottom, bottom))
            if self.is_open(it, beyond)
        ]
        ways += [
            box_ring(edge, it, x, it + 1)
            for it in room.rows
            for edge, beyond in ((left, left - 1), (right, right))
            if self.is_open(beyond, it)
        ]
        rings = [box_ring(left, top, right, bottom), ellipse_ring(x, y, x - left, y - top), *ways]
        box, *inside = ([(a * self._scale, b * self._scale) for a, b in ring] for ring in rings)
        self.features += [
            Feature(WALL, it)
            for it in Region.inside(box).less(Region.inside(*inside)).polygons(self.grid)
        ]

    def holds(self, room: Block) -> bool:
        corners = (Cell((x * self._scale, y * self._scale)) for x, y in room)
        return all(map(self.grid.holds, corners)) and bool(room.columns) and bool(room.rows)

    def map(self, name: str | None) -> BattleMap:
        rows = (
            "".join(it * self._scale for it in row)
            for row in self._cells
            for _ in range(self._scale)
        )
        return BattleMap(
            Layout(self.grid, tuple(rows), tuple(self.features)),
            name=name,
            source=Source(self._file),
        )
