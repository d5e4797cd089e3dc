"""The shapes that terrain can take: a block of cells, a thin wall, a polygon or a circle.

Each has a `segments` method, which gives its edges in units.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, Self

from cover_cli.model.connected import connected_groups
from cover_cli.model.grid import Grid
from cover_cli.model.squares import Cell, reading_order, square_name
from cover_cli.model.units import THOUSANDTH, Point, Segment, box_corners, feet_to_units

BLOCK_SIDES = 4
"""A block counts as this many segments towards a map's limit, on hexes too."""

CIRCLE_SIDES = 32
"""A round obstacle is ruled on as a regular polygon with this many sides."""


class Block(NamedTuple):
    """A range of cells, such as `B2:D5`, which includes both of its ends.

    It is empty if `last` is above `first` or to its left.
    """

    first: Cell
    """This is the top-left cell."""
    last: Cell
    """This is the bottom-right cell."""

    @classmethod
    def of(cls, left: int, top: int, right: int, bottom: int) -> Self:
        """Return the block whose outermost columns and rows are these."""
        return cls(Cell((left, top)), Cell((right, bottom)))

    @classmethod
    def all_of(cls, grid: Grid) -> Self:
        """Return the block that is the whole map."""
        return cls.of(0, 0, grid.width - 1, grid.height - 1)

    @classmethod
    def around(
        cls, grid: Grid, cells: Iterable[Cell], across: int = 0, down: int | None = None
    ) -> "Block":
        """Return the smallest block that holds some cells and a margin, cut to fit the map.

        The margin is `across` columns to either side, and `down` rows above and below. By default
        `down` is the same as `across`. There must be at least one cell.
        """
        if down is None:
            down = across
        columns, rows = zip(*cells, strict=True)
        with_margin = cls.of(
            left=min(columns) - across,
            top=min(rows) - down,
            right=max(columns) + across,
            bottom=max(rows) + down,
        )
        return with_margin.within(cls.all_of(grid))

    @classmethod
    def between(cls, a: Cell, b: Cell) -> Self:
        """Return the block that has two cells as opposite corners, whichever corners they are."""
        top_left = Cell((min(a[0], b[0]), min(a[1], b[1])))
        bottom_right = Cell((max(a[0], b[0]), max(a[1], b[1])))
        return cls(top_left, bottom_right)

    def __str__(self) -> str:
        """Return the block as people type it: `B2:D5`, or `B2` if it is a single cell."""
        if self.first == self.last:
            return square_name(self.first)
        return f"{square_name(self.first)}:{square_name(self.last)}"

    @property
    def columns(self) -> range:
        """The block's columns, from left to right."""
        return range(self.first[0], self.last[0] + 1)

    @property
    def rows(self) -> range:
        """The block's rows, from top to bottom."""
        return range(self.first[1], self.last[1] + 1)

    def holds(self, cell: Cell) -> bool:
        """Return whether a cell is in the block."""
        return self.first[0] <= cell[0] <= self.last[0] and self.first[1] <= cell[1] <= self.last[1]

    def nearest(self, cell: Cell) -> Cell:
        """Return the cell if it is in the block, or else the nearest one that is."""
        column = min(max(cell[0], self.first[0]), self.last[0])
        row = min(max(cell[1], self.first[1]), self.last[1])
        return Cell((column, row))

    def overlaps(self, other: "Block") -> bool:
        """Return whether two blocks, neither of them empty, share a cell."""
        shares_a_column = self.first[0] <= other.last[0] and other.first[0] <= self.last[0]
        shares_a_row = self.first[1] <= other.last[1] and other.first[1] <= self.last[1]
        return shares_a_column and shares_a_row

    def within(self, other: "Block") -> "Block":
        """Return the part of this block that is inside another, which may be empty."""
        return Block.of(
            left=max(self.first[0], other.first[0]),
            top=max(self.first[1], other.first[1]),
            right=min(self.last[0], other.last[0]),
            bottom=min(self.last[1], other.last[1]),
        )

    def cells(self) -> list[Cell]:
        """Return the block's cells, in reading order."""
        return [Cell((column, row)) for row in self.rows for column in self.columns]

    def segments(self, grid: Grid) -> list[Segment]:
        """Return the block's edges, each running clockwise.

        A block of squares has four. A block of hexes has one for each exposed side of a hex.
        """
        if not grid.is_hex:
            (left, top), _, _, _ = grid.corners(self.first)
            _, _, (right, bottom), _ = grid.corners(self.last)
            return _edges_of_ring(box_corners(left, top, right, bottom))

        edges = []
        for cell in self._border_cells():
            for side, neighbour in zip(grid.sides(cell), grid.across(cell), strict=True):
                if not self.holds(neighbour):
                    edges.append(side)
        return edges

    def _border_cells(self) -> list[Cell]:
        """Return the cells of the outermost rows and columns, column by column."""
        left, top = self.first
        right, bottom = self.last
        border = set()
        for row in self.rows:
            border.add(Cell((left, row)))
            border.add(Cell((right, row)))
        for column in self.columns:
            border.add(Cell((column, top)))
            border.add(Cell((column, bottom)))
        return sorted(border)


class Path(NamedTuple):
    """A wall of no thickness, which runs from point to point and has no inside."""

    points: tuple[Point, ...]
    """The wall runs through these points in order. They are in units."""

    def segments(self, grid: Grid) -> list[Segment]:
        """Return the straight pieces of the wall, leaving out any that have no length."""
        return [(start, end) for start, end in pairwise(self.points) if start != end]


class Polygon(NamedTuple):
    """A filled shape with straight edges."""

    points: tuple[Point, ...]
    """These are its corners, in units. The last is joined to the first."""

    def segments(self, grid: Grid) -> list[Segment]:
        """Return the polygon's edges, leaving out any that have no length."""
        return _edges_of_ring(list(self.points))


class Circle(NamedTuple):
    """A filled circle.

    As a zone it is a true circle. As an obstacle it is the regular polygon of `CIRCLE_SIDES` sides
    that fits inside that circle.
    """

    centre: Point
    """The centre is in units."""
    radius_ft: float
    """The radius is a true length, on a hex grid too."""

    def segments(self, grid: Grid) -> list[Segment]:
        """Return the polygon's edges, with its corners rounded to a thousandth of a square."""
        centre_x, centre_y = self.centre
        stretch_x, stretch_y = grid.stretch
        radius_in_thousandths = feet_to_units(self.radius_ft) / THOUSANDTH
        corners = []
        for step in range(CIRCLE_SIDES):
            angle = math.tau * step / CIRCLE_SIDES
            dx = round(radius_in_thousandths * math.cos(angle) / stretch_x) * THOUSANDTH
            dy = round(radius_in_thousandths * math.sin(angle) / stretch_y) * THOUSANDTH
            corners.append(Point((centre_x + dx, centre_y + dy)))
        return _edges_of_ring(corners)


Shape = Block | Path | Polygon | Circle


def _edges_of_ring(corners: list[Point]) -> list[Segment]:
    """Return the edges from corner to corner and back to the first, without any of no length."""
    closed_ring = corners + corners[:1]
    return [(start, end) for start, end in pairwise(closed_ring) if start != end]


def blocks_from_cells(cells: Iterable[Cell]) -> list[Block]:
    """Return a few blocks that do not overlap, and together hold exactly these cells.

    >>> [str(block) for block in blocks_from_cells([(0, 0), (1, 0), (0, 1), (1, 1), (3, 1)])]
    ['A1:B2', 'D2']
    """
    runs: list[tuple[int, int, int]] = []
    for column, row in sorted(cells, key=reading_order):
        if runs:
            run_row, left, right = runs[-1]
            if row == run_row and column == right + 1:
                runs[-1] = (row, left, column)
                continue
        runs.append((row, column, column))
    return blocks_from_runs(runs)


def blocks_from_runs(runs: Iterable[Sequence[int]]) -> list[Block]:
    """Return runs of cells as blocks, joining each run to one of the same columns just above it.

    A run is (row, first column, last column). The runs must come from the top row down.

    >>> [str(block) for block in blocks_from_runs([(0, 0, 1), (1, 0, 1), (2, 0, 2)])]
    ['A1:B2', 'A3:C3']
    """
    blocks: list[Block] = []
    lowest_block_index: dict[tuple[int, int], int] = {}  # by first and last column
    for row, left, right in runs:
        index = lowest_block_index.get((left, right))
        if index is not None and blocks[index].last[1] == row - 1:
            blocks[index] = Block(blocks[index].first, Cell((right, row)))
        else:
            lowest_block_index[left, right] = len(blocks)
            blocks.append(Block.of(left, row, right, row))
    return blocks


def connected_cells(cells: list[Cell], grid: Grid) -> list[list[Cell]]:
    """Split cells into groups that are joined side to side, each group in reading order."""
    members = set(cells)

    def neighbours(cell: Cell) -> set[Cell]:
        return members.intersection(grid.across(cell))

    return [sorted(group, key=reading_order) for group in connected_groups(cells, neighbours)]
