"""The map. It is frozen: what-ifs, the prompt and undo all work by making a new one."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cover_cli.model.creatures import SPANS, Cone, Creature, Glow
from cover_cli.model.errors import Finding, Where
from cover_cli.model.grid import Grid, Point
from cover_cli.model.heights import UNSTATED, Extent, Floor, Ground, Place, Stairs, signed
from cover_cli.model.kinds import AIR, STANDARD_KINDS, Kind, Kinds
from cover_cli.model.nodes import Node
from cover_cli.model.shapes import Shape
from cover_cli.model.squares import Cell, square_name

FORMAT_VERSION = 1
DIAGONALS = ("5", "5-10-5", "straight")


class Feature(NamedTuple):
    """A wall, obstacle or zone that is listed rather than drawn in the grid."""

    kind: Kind
    shape: Shape
    name: str | None = None
    open: bool = False
    seen_through_by: tuple[str, ...] = ()
    where: Where | None = None
    extent: Extent = UNSTATED
    follows: str | None = None
    """The creature whose aura it is."""


class Lamp(NamedTuple):
    point: Point
    glow: Glow
    name: str | None = None
    elevation: float | None = None
    """Of the surface that it stands on, if that is not the ground."""
    beam: Cone | None = None
    through_walls: bool = False


class Storey(NamedTuple):
    name: str
    elevation: float
    layout: "Layout"
    """Its own tiles and features. It has a floor wherever a tile is not `AIR`."""
    where: Where | None = None


class Layout(NamedTuple):
    """All that does not move, so that its index can be kept while creatures do."""

    grid: Grid
    tiles: tuple[str, ...]
    """One string for each row, and one `Kind.symbol`, `FLOOR` or `OPEN_DOOR` for each cell."""
    features: tuple[Feature, ...] = ()
    kinds: Kinds = STANDARD_KINDS
    ground: Ground = Ground()
    floors: tuple[Floor, ...] = ()
    storeys: tuple[Storey, ...] = ()
    stairs: tuple[Stairs, ...] = ()

    def __hash__(self) -> int:
        return hash((self.grid, self.tiles, len(self.features)))

    @property
    def has_heights(self) -> bool:
        has_levels = bool(self.ground or self.floors or self.storeys or self.stairs)
        return has_levels or any(feature.extent != UNSTATED for feature in self.features)

    @property
    def kinds_in_use(self) -> Kinds:
        """Its `kinds`, then any others that its features have, such as one-way walls."""
        others = dict.fromkeys(it.kind for it in self.features if it.kind not in self.kinds.codes)
        return Kinds([*self.kinds, *others]) if others else self.kinds

    @property
    def plans(self) -> list["Layout"]:
        """The map's own layout, then each storey's."""
        return [self, *(storey.layout for storey in self.storeys)]

    def with_plan(
        self, number: int, tiles: tuple[str, ...], features: tuple[Feature, ...]
    ) -> "Layout":
        """With the tiles and features of one of its `plans` replaced."""
        if not number:
            return self._replace(tiles=tiles, features=features)
        storeys = list(self.storeys)
        storey = storeys[number - 1]
        storeys[number - 1] = storey._replace(layout=storey.layout.with_plan(0, tiles, features))
        return self._replace(storeys=tuple(storeys))

    def plan_at(self, place: Place) -> int:
        """Which of its `plans` a place is in: whichever has the nearest floor or ground beneath it."""
        ground = self.ground.at(place.cell)
        beneath = [(ground, 0)] if ground <= place.elevation else []
        beneath += [
            (storey.elevation, number)
            for number, storey in enumerate(self.storeys, 1)
            if storey.elevation <= place.elevation and storey.layout.tile(place.cell) != AIR
        ]
        return max(beneath, default=(0, 0))[1]

    def floor_of(self, plan: int, cell: Cell) -> float:
        """The elevation of one of its `plans` at a cell."""
        return self.storeys[plan - 1].elevation if plan else self.ground.at(cell)

    def place_of(self, lamp: Lamp) -> Place:
        cell = self.grid.nearest_cell(*lamp.point)
        return Place(cell, self.ground.at(cell) if lamp.elevation is None else lamp.elevation)

    def tile(self, cell: Cell) -> str:
        return self.tiles[cell[1]][cell[0]] if self.grid.holds(cell) else ""

    def kind_on(self, cell: Cell) -> Kind | None:
        return self.kinds.by_tile.get(self.tile(cell))

    def tiles_of(self, symbol: str) -> Iterator[Cell]:
        for row, text in enumerate(self.tiles):
            column = text.find(symbol)
            while column >= 0:
                yield Cell((column, row))
                column = text.find(symbol, column + 1)

    def tile_kinds(self) -> list[Kind]:
        every = "".join(self.tiles)
        return [kind for symbol, kind in self.kinds.by_tile.items() if symbol in every]


class Art(NamedTuple):
    """A picture of the map. It is read only when it is drawn."""

    path: str
    """Absolute, unless it is an address. An image, or an export that embeds one."""
    where: Where
    is_listed: bool = True
    """Whether a map's `image` names it. Otherwise the map is that export, or is built on it."""
    encoded: str | None = None
    """An export's picture as it was read, in Base64."""
    size: tuple[float, float] | None = None
    """In squares, if it stops short of the grid's edges."""


class Source(NamedTuple):
    """Where a map came from, so that a finding can point into its file."""

    file: str = "<map>"
    rows: tuple[Where, ...] = ()
    """Where each row of the grid starts."""
    pitch: int = 1
    """How many columns of text one cell takes."""
    findings: tuple[Finding, ...] = ()
    files: tuple[str, ...] = ()
    """Every file that was read: this one and its bases."""
    stair_marks: frozenset[Cell] = frozenset()
    """Where the grid has `<` or `>`."""

    def of_cell(self, cell: Cell) -> Where:
        if cell[1] >= len(self.rows):
            return Where(self.file)
        row = self.rows[cell[1]]
        return row._replace(column=(row.column or 1) + cell[0] * self.pitch)


@dataclass(frozen=True)
class BattleMap:
    layout: Layout
    creatures: tuple[Creature, ...] = ()
    lamps: tuple[Lamp, ...] = ()
    name: str | None = None
    rules: str = "5e"
    house: tuple[str, ...] = ()
    light: str = "bright"
    diagonals: str | None = None
    """`None` leaves it to the rule set."""
    expectations: tuple[Node, ...] = field(default=(), compare=False, repr=False)
    lint_skip: tuple[Node, ...] = field(default=(), compare=False, repr=False)
    source: Source = field(default=Source(), compare=False, repr=False)
    unplaced: tuple[Creature, ...] = ()
    """Those who are yet to be given a square."""
    bestiary: str = "none"
    """`srd` lets a name alone make a creature a monster."""
    art: Art | None = field(default=None, compare=False, repr=False)

    @property
    def grid(self) -> Grid:
        return self.layout.grid

    @property
    def width(self) -> int:
        return self.grid.width

    @property
    def height(self) -> int:
        return self.grid.height

    @property
    def warnings(self) -> tuple[Finding, ...]:
        """What the reader had to say about the file."""
        return self.source.findings

    def cells_of(self, creature: Creature) -> tuple[Cell, ...]:
        return self.grid.footprint(creature.cell, creature.span)

    def stand_in(
        self, cell: Cell, size: str = "medium", elevation: float | None = None
    ) -> Creature:
        """The creature that a place means when nobody is there. By default it is on the ground."""
        ground = self.layout.ground.under(self.grid.footprint(cell, SPANS[size]))
        place = Place(cell, ground if elevation is None else elevation)
        name = square_name(cell) + ("" if place.elevation == ground else signed(place.elevation))
        return Creature(f"@{name}", cell, size, elevation=place.elevation)

    def settled(self, creature: Creature) -> Creature:
        """On the highest ground under it, unless it was given an elevation."""
        ground = self.layout.ground
        if not creature.follows_ground or not ground:
            return creature
        return replace(creature, elevation=ground.under(self.cells_of(creature)))
