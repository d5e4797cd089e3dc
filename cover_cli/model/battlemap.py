"""The map. It is frozen: what-ifs, the prompt and undo all work by making a new one."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from cover_cli.model.creatures import Creature, Glow
from cover_cli.model.errors import Finding, Where
from cover_cli.model.grid import Grid, Point
from cover_cli.model.kinds import STANDARD_KINDS, Kind, Kinds
from cover_cli.model.nodes import Node
from cover_cli.model.shapes import Shape
from cover_cli.model.squares import Cell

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


class Lamp(NamedTuple):
    point: Point
    glow: Glow
    name: str | None = None


class Layout(NamedTuple):
    """All that does not move, so that its index can be kept while creatures do."""

    grid: Grid
    tiles: tuple[str, ...]
    """One string for each row, and one `Kind.symbol`, `FLOOR` or `OPEN_DOOR` for each cell."""
    features: tuple[Feature, ...] = ()
    kinds: Kinds = STANDARD_KINDS

    def __hash__(self) -> int:
        return hash((self.grid, self.tiles, len(self.features)))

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
        return [kind for symbol, kind in self.kinds.by_tile.items() if any(symbol in row for row in self.tiles)]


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
