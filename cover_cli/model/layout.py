"""The part of a map that does not move: its grid, terrain, ground and storeys.

Terrain comes in two forms. A tile is one character of the drawn grid, and fills its cell. A feature
is listed, and can have any shape, a name and heights of its own.
"""

from collections.abc import Iterator
from typing import NamedTuple, Self

from cover_cli.model.errors import Where
from cover_cli.model.grid import Grid
from cover_cli.model.heights import UNSTATED_EXTENT, Extent, Floor, Ground, Place, Stairs
from cover_cli.model.kinds import AIR_TILE, FLOOR_TILE, STANDARD_KINDS, Kind, Kinds
from cover_cli.model.lights import Lamp
from cover_cli.model.shapes import Shape
from cover_cli.model.squares import Cell

_GROUND_PLAN = 0


class Feature(NamedTuple):
    """A wall, obstacle or zone that is listed rather than drawn in the grid."""

    kind: Kind
    """It is of this kind, which says what it does."""
    shape: Shape
    """It has this shape, seen from above."""
    name: str | None = None
    """Answers and commands call it by this name, if it has one."""
    open: bool = False
    """This is true of a door, window or portcullis that stands open."""
    seen_through_by: tuple[str, ...] = ()
    """If it is an illusion, the creatures with these names are not fooled by it."""
    where: Where | None = None
    """The map's file describes it here."""
    extent: Extent = UNSTATED_EXTENT
    """The map states these heights for it."""
    follows: str | None = None
    """If it is an aura, it moves with the creature that has this name."""


class Storey(NamedTuple):
    """An upper floor or a cellar, which has terrain of its own."""

    name: str
    """People type this name to mean the storey, as in `E5/upstairs`."""
    elevation: float
    """Its floor is this many feet above the map's zero."""
    layout: "Layout"
    """This holds its own tiles and features. It has a floor wherever a tile is not `AIR_TILE`."""
    where: Where | None = None
    """The map's file describes it here."""


class Layout(NamedTuple):
    """All of a map that does not move.

    It is kept apart from the creatures so that its spatial index can be reused while they move.

    A plan is one flat set of tiles and features. Plan 0 is this layout's own, which lies on the
    ground, and plans 1 and up are those of its storeys.
    """

    grid: Grid
    """This gives the map's size and the shape of its cells."""
    tiles: tuple[str, ...]
    """There is one string for each row, with one character for each cell.

    The character is a `Kind.symbol`, `FLOOR_TILE` or `OPEN_DOOR_TILE`, or in a storey `AIR_TILE`.
    """
    features: tuple[Feature, ...] = ()
    """These are the walls, obstacles and zones that are not tiles."""
    kinds: Kinds = STANDARD_KINDS
    """The map knows these kinds: the standard ones, and then any of its own."""
    ground: Ground = Ground()
    """This gives the elevation of the ground on each cell."""
    floors: tuple[Floor, ...] = ()
    """These are the bridges, balconies and roofs."""
    storeys: tuple[Storey, ...] = ()
    """These are the upper floors and cellars."""
    stairs: tuple[Stairs, ...] = ()
    """These are the ways to walk from one elevation to another."""

    def __hash__(self) -> int:
        # A layout is a key in caches, and hashing each of its features would be slow.
        return hash((self.grid, self.tiles, len(self.features)))

    @property
    def has_heights(self) -> bool:
        """Whether height can matter even between creatures that are at elevation 0.

        Creatures' elevations are not part of a layout, and the top of a spell does not count.
        """
        if self.ground or self.floors or self.storeys or self.stairs:
            return True
        return any(feature.extent.matters_on_the_ground for feature in self.features)

    @property
    def kinds_in_use(self) -> Kinds:
        """Its `kinds`, followed by any others that its features have, such as one-way walls."""
        known = self.kinds.codes
        others = [feature.kind for feature in self.features if feature.kind not in known]
        if not others:
            return self.kinds
        return Kinds([*self.kinds, *dict.fromkeys(others)])

    @property
    def plans(self) -> list["Layout"]:
        """This layout, followed by the layout of each storey."""
        return [self, *(storey.layout for storey in self.storeys)]

    def with_plan(self, number: int, tiles: tuple[str, ...], features: tuple[Feature, ...]) -> Self:
        """Return this layout with the tiles and features of `plans[number]` replaced."""
        if number == _GROUND_PLAN:
            return self._replace(tiles=tiles, features=features)
        storeys = list(self.storeys)
        storey = storeys[number - 1]
        new_plan = storey.layout._replace(tiles=tiles, features=features)
        storeys[number - 1] = storey._replace(layout=new_plan)
        return self._replace(storeys=tuple(storeys))

    def plan_at(self, place: Place) -> int:
        """Return the index in `plans` of the plan that a place is in.

        That is the one with the highest floor, or ground, that is at the place or beneath it. A tie
        goes to the later plan, and a place with nothing beneath it is in plan 0.
        """
        surfaces_beneath = []
        ground_elevation = self.ground.at(place.cell)
        if ground_elevation <= place.elevation:
            surfaces_beneath.append((ground_elevation, _GROUND_PLAN))
        for number, storey in enumerate(self.storeys, start=1):
            if storey.elevation <= place.elevation and storey.layout.tile(place.cell) != AIR_TILE:
                surfaces_beneath.append((storey.elevation, number))
        if not surfaces_beneath:
            return _GROUND_PLAN
        _, highest_plan = max(surfaces_beneath)
        return highest_plan

    def floor_of(self, plan: int, cell: Cell) -> float:
        """Return the elevation of `plans[plan]` on a cell: the ground's there, or the storey's."""
        if plan == _GROUND_PLAN:
            return self.ground.at(cell)
        return self.storeys[plan - 1].elevation

    def place_of(self, lamp: Lamp) -> Place:
        """Return the map's cell that is nearest to a lamp, and the elevation that it stands at."""
        x, y = lamp.point
        cell = self.grid.nearest_cell(x, y)
        if lamp.elevation is None:
            return Place(cell, self.ground.at(cell))
        return Place(cell, lamp.elevation)

    def tile(self, cell: Cell) -> str:
        """Return the character on a cell, or an empty string if the cell is off the map."""
        if not self.grid.holds(cell):
            return ""
        column, row = cell
        return self.tiles[row][column]

    def kind_on(self, cell: Cell) -> Kind | None:
        """Return the kind of the tile on a cell, or None if it has none. Features do not count."""
        return self.kinds.by_tile.get(self.tile(cell))

    def tiles_of(self, symbol: str) -> Iterator[Cell]:
        """Yield each cell whose tile is this character, in reading order."""
        for row, row_tiles in enumerate(self.tiles):
            column = row_tiles.find(symbol)
            while column >= 0:
                yield Cell((column, row))
                column = row_tiles.find(symbol, column + 1)

    def tile_kinds(self) -> list[Kind]:
        """Return the kinds that have at least one tile here, in the order of `kinds`."""
        all_tiles = "".join(self.tiles)
        return [kind for symbol, kind in self.kinds.by_tile.items() if symbol in all_tiles]


def blank_layout(grid: Grid, tile: str = FLOOR_TILE) -> Layout:
    """Return a layout with no features and the same tile on every cell, which is usually floor."""
    row = tile * grid.width
    return Layout(grid, tiles=(row,) * grid.height)
