"""The shapes that terrain can take, in grid units."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from cover_cli.model.connected import connected_groups
from cover_cli.model.grid import THOUSANDTH, Grid, Point, Segment, box_corners, feet_to_units
from cover_cli.model.squares import Cell, reading_order, square_name

CIRCLE_SIDES = 32


class Block(NamedTuple):
    """A range of cells, from the top-left one to the bottom-right one."""

    first: Cell
    last: Cell

    @classmethod
    def of(cls, left: int, top: int, right: int, bottom: int) -> "Block":
        return cls(Cell((left, top)), Cell((right, bottom)))

    @classmethod
    def all_of(cls, grid: Grid) -> "Block":
        return cls.of(0, 0, grid.width - 1, grid.height - 1)

    @classmethod
    def around(
        cls, grid: Grid, cells: Iterable[Cell], across: int = 0, down: int | None = None
    ) -> "Block":
        """The least block that holds some cells and a margin, kept on the map."""
        columns, rows = zip(*cells, strict=True)
        down = across if down is None else down
        grown = cls.of(
            min(columns) - across, min(rows) - down, max(columns) + across, max(rows) + down
        )
        return grown.within(cls.all_of(grid))

    @classmethod
    def between(cls, a: Cell, b: Cell) -> "Block":
        return cls.of(min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1]))

    def __str__(self) -> str:
        return ":".join(map(square_name, dict.fromkeys(self)))

    @property
    def columns(self) -> range:
        return range(self.first[0], self.last[0] + 1)

    @property
    def rows(self) -> range:
        return range(self.first[1], self.last[1] + 1)

    def holds(self, cell: Cell) -> bool:
        return self.first[0] <= cell[0] <= self.last[0] and self.first[1] <= cell[1] <= self.last[1]

    def nearest(self, cell: Cell) -> Cell:
        """The cell, or the nearest to it that it holds."""
        column, row = (min(max(cell[axis], self.first[axis]), self.last[axis]) for axis in (0, 1))
        return Cell((column, row))

    def overlaps(self, other: "Block") -> bool:
        return all(
            self.first[axis] <= other.last[axis] and other.first[axis] <= self.last[axis]
            for axis in (0, 1)
        )

    def within(self, other: "Block") -> "Block":
        """The part that they share, which has no cells if they do not overlap."""
        return Block.of(*map(max, self.first, other.first), *map(min, self.last, other.last))

    def cells(self) -> list[Cell]:
        return [Cell((column, row)) for row in self.rows for column in self.columns]

    def segments(self, grid: Grid) -> list[Segment]:
        if not grid.is_hex:
            (left, top), (right, bottom) = grid.corners(self.first)[0], grid.corners(self.last)[2]
            return closed(box_corners(left, top, right, bottom))
        rim = {(column, row) for column in (self.first[0], self.last[0]) for row in self.rows}
        rim |= {(column, row) for column in self.columns for row in (self.first[1], self.last[1])}
        return [
            side
            for cell in map(Cell, sorted(rim))
            for side, beyond in zip(grid.sides(cell), grid.across(cell), strict=True)
            if not self.holds(beyond)
        ]


class Path(NamedTuple):
    """A thin wall through these points."""

    points: tuple[Point, ...]

    def segments(self, grid: Grid) -> list[Segment]:
        return [(a, b) for a, b in pairwise(self.points) if a != b]


class Polygon(NamedTuple):
    points: tuple[Point, ...]

    def segments(self, grid: Grid) -> list[Segment]:
        return closed(list(self.points))


class Circle(NamedTuple):
    """As a zone it is a true circle; as an obstacle, the regular polygon of `CIRCLE_SIDES` sides inside that."""

    centre: Point
    radius_ft: float

    def segments(self, grid: Grid) -> list[Segment]:
        radius = feet_to_units(self.radius_ft) / THOUSANDTH
        (x, y), (sx, sy) = self.centre, grid.stretch
        turns = [math.tau * step / CIRCLE_SIDES for step in range(CIRCLE_SIDES)]
        offsets = [
            (round(radius * math.cos(turn) / sx), round(radius * math.sin(turn) / sy))
            for turn in turns
        ]
        return closed([Point((x + dx * THOUSANDTH, y + dy * THOUSANDTH)) for dx, dy in offsets])


def blocks_of(cells: Iterable[Cell]) -> list[Block]:
    """Some cells as a few blocks that do not overlap.

    >>> [str(it) for it in blocks_of([(0, 0), (1, 0), (0, 1), (1, 1), (3, 1)])]
    ['A1:B2', 'D2']
    """
    runs: list[list[int]] = []
    for column, row in sorted(cells, key=reading_order):
        if runs and runs[-1][0] == row and runs[-1][2] == column - 1:
            runs[-1][2] = column
        else:
            runs.append([row, column, column])
    return stacked(runs)


def connected_cells(cells: list[Cell], grid: Grid) -> list[list[Cell]]:
    """The cells in groups that are joined side to side, each in reading order."""
    members = set(cells)

    def neighbours(cell: Cell) -> set[Cell]:
        return members.intersection(grid.across(cell))

    return [sorted(group, key=reading_order) for group in connected_groups(cells, neighbours)]


def stacked(runs: Iterable[Sequence[int]]) -> list[Block]:
    """Runs, each a row with its first and last column, from the top down; joined where they line up."""
    blocks: list[Block] = []
    latest: dict[tuple[int, int], int] = {}
    for row, left, right in runs:
        above = latest.get((left, right))
        if above is not None and blocks[above].last[1] == row - 1:
            blocks[above] = Block(blocks[above].first, Cell((right, row)))
        else:
            latest[left, right] = len(blocks)
            blocks.append(Block.of(left, row, right, row))
    return blocks


Shape = Block | Path | Polygon | Circle


def closed(ring: list[Point]) -> list[Segment]:
    return [(a, b) for a, b in pairwise(ring + ring[:1]) if a != b]
