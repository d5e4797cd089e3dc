"""A map's grid of squares or hexes: where its cells are, which ones touch, and how far apart.

Points are in the units that `units` describes. On a hex grid they are stretched along one axis, as
`tilings` describes.
"""

import math
from collections.abc import Collection, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from cover_cli.model.english import int_if_whole
from cover_cli.model.errors import CoverError, ErrorCode, Where
from cover_cli.model.squares import (
    Cell,
    not_a_square_error,
    parse_square,
    reading_order,
    square_name,
)
from cover_cli.model.tilings import COMPASS, THIRD_CELL, TILINGS, Tiling
from cover_cli.model.units import (
    FEET_PER_CELL,
    THOUSANDTH,
    UNIT,
    Point,
    Segment,
    Vector,
    feet_to_units,
)

# The steps, in columns and rows, to the cell beyond each side, in the order of `side_names`. For a
# hex they depend on whether its row or column is one of those that are shifted by half a hex.
_STEPS_FROM_SQUARE = ((0, -1), (1, 0), (0, 1), (-1, 0))
_STEPS_FROM_UNSHIFTED_ROW = ((0, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_STEPS_FROM_SHIFTED_ROW = ((1, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (0, -1))
_STEPS_FROM_UNSHIFTED_COLUMN = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1))
_STEPS_FROM_SHIFTED_COLUMN = ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))

_LARGE_SPAN = 2
_HUGE_SPAN = 3


class Grid(NamedTuple):
    """The size of a map and the shape of its cells.

    A cell is (column, row), counted from 0. A point is (x, y), in units of which 6,000 make a
    square. The cells go on beyond the map's edges, and a method includes those unless it says not.
    """

    width: int
    """The map has this many columns."""
    height: int
    """The map has this many rows."""
    shape: str = "square"
    """The shape is `square`, `hex-rows` or `hex-columns`."""

    @property
    def tiling(self) -> Tiling:
        """The geometry of this shape of cell."""
        return TILINGS[self.shape]

    @property
    def is_hex(self) -> bool:
        """Whether the cells are hexes."""
        return self.shape != "square"

    @property
    def stretch(self) -> tuple[float, float]:
        """The factors by which to multiply x and y to get true lengths.

        They are the true distances, in squares, between columns and between rows: 1, or about
        0.866 along the stretched axis of a hex grid.
        """
        weight_x, weight_y = self.tiling.axis_weights
        return math.sqrt(weight_x) / 2, math.sqrt(weight_y) / 2

    # Which cells are on the map

    def holds(self, cell: Cell) -> bool:
        """Return whether a cell is on the map."""
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def kept_on(self, cell: Cell) -> Cell:
        """Return the cell if it is on the map, or else the nearest one that is."""
        column, row = cell
        column = min(max(column, 0), self.width - 1)
        row = min(max(row, 0), self.height - 1)
        return Cell((column, row))

    def is_far_from(self, points: Collection[Point]) -> bool:
        """Return whether the points all lie beyond the same edge of the map, by more than a cell.

        There must be at least one point.
        """
        xs, ys = zip(*points, strict=True)
        return _all_far_outside(xs, self.width) or _all_far_outside(ys, self.height)

    def cells(self) -> list[Cell]:
        """Return every cell of the map, in reading order."""
        return [Cell((column, row)) for row in range(self.height) for column in range(self.width)]

    def cells_around(self, points: Collection[Point], margin: int = 0) -> Iterator[Cell]:
        """Return the map's cells that are near some points, in reading order.

        They are all that come within `margin` units of the points' bounding box, and a few more.
        """
        xs, ys = zip(*points, strict=True)
        columns = _indices_covering(min(xs) - margin, max(xs) + margin, self.width)
        rows = _indices_covering(min(ys) - margin, max(ys) + margin, self.height)
        return (Cell((column, row)) for row, column in product(rows, columns))

    def square(self, text: str, where: Where | None = None) -> Cell:
        """Return the cell that a name such as `E5` stands for.

        Raises a `CoverError` at `where` if the text is no square, or names one off the map.
        """
        cell = parse_square(text)
        if cell is None:
            raise not_a_square_error(text, where)
        if not self.holds(cell):
            message = f"{text.strip().upper()} is off the map. {self.extent}"
            raise CoverError(message, where, id=ErrorCode.OFF_MAP)
        return cell

    @property
    def extent(self) -> str:
        """A sentence that says which squares the map has, with which to end an error message."""
        last_cell = Cell((self.width - 1, self.height - 1))
        return f"Choose a square from A1 to {square_name(last_cell)}."

    # From cells to points, and back

    def centre(self, cell: Cell) -> Point:
        """Return the point at the centre of a cell."""
        column, row = cell
        tiling = self.tiling
        x = tiling.first_centre[0] + column * UNIT + (row % 2) * tiling.stagger[0]
        y = tiling.first_centre[1] + row * UNIT + (column % 2) * tiling.stagger[1]
        return Point((x, y))

    def middle(self, cells: Collection[Cell]) -> Point:
        """Return the centroid of some cells, rounded down. For a creature's cells it is exact."""
        xs, ys = zip(*map(self.centre, cells), strict=True)
        return Point((sum(xs) // len(cells), sum(ys) // len(cells)))

    def corners(self, cell: Cell) -> list[Point]:
        """Return a cell's corners, clockwise, in the order of `tiling.corner_names`."""
        x, y = self.centre(cell)
        return [Point((x + dx, y + dy)) for dx, dy in self.tiling.corner_offsets]

    def sides(self, cell: Cell) -> list[Segment]:
        """Return a cell's sides, each running clockwise, in the order of `tiling.side_names`."""
        starts = self.corners(cell)
        ends = starts[1:] + starts[:1]
        return list(zip(starts, ends, strict=True))

    def outline(self, cells: Iterable[Cell]) -> list[Segment]:
        """Return the sides that part some cells from all others, each running clockwise."""
        inside = dict.fromkeys(cells)  # Unlike a set, this keeps the cells in order.
        outline = []
        for cell in inside:
            for side, neighbour in zip(self.sides(cell), self.across(cell), strict=True):
                if neighbour not in inside:
                    outline.append(side)
        return outline

    def cell_at(self, x: float, y: float) -> Cell:
        """Return the cell that holds a position in units, whether or not it is on the map.

        A position on the line between two squares belongs to the one to the right or below.
        """
        column = int(x // UNIT)
        row = int(y // UNIT)
        if not self.is_hex:
            return Cell((column, row))

        weight_x, weight_y = self.tiling.axis_weights

        def squared_distance(cell: Cell) -> float:
            centre_x, centre_y = self.centre(cell)
            return weight_x * (centre_x - x) ** 2 + weight_y * (centre_y - y) ** 2

        # A hex holds the points that are nearest to its centre. It overhangs the square of the
        # same column and row only to the right and below, so there are four that this could be.
        candidates = map(Cell, product((column, column - 1), (row, row - 1)))
        return min(candidates, key=squared_distance)

    def nearest_cell(self, x: float, y: float) -> Cell:
        """Return the cell that holds a position in units, moved onto the map if it is off it."""
        return self.kept_on(self.cell_at(x, y))

    # Which cells touch

    def across(self, cell: Cell) -> list[Cell]:
        """Return the cell beyond each of a cell's `sides`, whether or not it is on the map."""
        column, row = cell
        steps: tuple[tuple[int, int], ...]
        if self.shape == "square":
            steps = _STEPS_FROM_SQUARE
        elif self.shape == "hex-rows":
            steps = _STEPS_FROM_SHIFTED_ROW if row % 2 else _STEPS_FROM_UNSHIFTED_ROW
        else:
            steps = _STEPS_FROM_SHIFTED_COLUMN if column % 2 else _STEPS_FROM_UNSHIFTED_COLUMN
        return [Cell((column + dx, row + dy)) for dx, dy in steps]

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the eight squares or six hexes that touch a cell, on the map or off it."""
        if self.is_hex:
            return self.across(cell)
        column, row = cell
        return [Cell((column + dx, row + dy)) for dx, dy in COMPASS.values()]

    def shifted(self, cell: Cell, start: Cell, end: Cell) -> Cell:
        """Return where a cell goes when it moves as far, and the same way, as from start to end."""
        # The shift is taken between centres, since on hexes columns and rows do not shift alike.
        x, y = self.centre(cell)
        start_x, start_y = self.centre(start)
        end_x, end_y = self.centre(end)
        return self.cell_at(x + end_x - start_x, y + end_y - start_y)

    def footprint(self, cell: Cell, span: int) -> tuple[Cell, ...]:
        """Return the cells of a creature at `cell` that is `span` squares across, in reading order.

        On squares, `cell` is the top-left one. Under `hex-rows` the shapes are these, where `@` is
        `cell`, and `hex-columns` is the same with x and y exchanged::

            Large (2)     Huge (3)     Gargantuan (4)
                             o o            o o o
               @ o          o @ o          o @ o o
                o            o o            o o o
                                             o o
        """
        if span == 1:
            return (cell,)
        if self.is_hex:
            return tuple(sorted(self._hex_footprint(cell, span), key=reading_order))
        left, top = cell
        return tuple(Cell((left + dx, top + dy)) for dy in range(span) for dx in range(span))

    def _hex_footprint(self, cell: Cell, span: int) -> set[Cell]:
        if span == _HUGE_SPAN:
            return {cell, *self.across(cell)}

        if self.shape == "hex-rows":
            _, next_in_line, south_east, _, _, _ = self.across(cell)
        else:
            _, _, south_east, next_in_line, _, _ = self.across(cell)
        large = {cell, next_in_line, south_east}
        if span == _LARGE_SPAN:
            return large

        gargantuan = set(large)
        for inner_cell in large:
            gargantuan.update(self.across(inner_cell))
        return gargantuan

    # Distances

    def steps(self, start: Cell, end: Cell) -> tuple[int, int]:
        """Return the fewest steps from one cell to another, and how many of them are diagonal.

        No step between hexes is diagonal.

        >>> Grid(9, 9).steps((0, 0), (3, 2)), Grid(9, 9, "hex-rows").steps((0, 0), (3, 2))
        ((3, 2), (4, 0))
        """
        if not self.is_hex:
            columns = abs(start[0] - end[0])
            rows = abs(start[1] - end[1])
            return max(columns, rows), min(columns, rows)

        start_x, start_y = self.centre(start)
        end_x, end_y = self.centre(end)
        if self.shape == "hex-rows":
            along_lines = abs(start_x - end_x)
            across_lines = abs(start_y - end_y)
        else:
            along_lines = abs(start_y - end_y)
            across_lines = abs(start_x - end_x)
        # Each step into the next line of hexes also goes half a hex along it, at no extra cost.
        still_to_go_along = max(0, along_lines - across_lines // 2)
        return (across_lines + still_to_go_along) // UNIT, 0

    def dot(self, u: Vector, v: Vector) -> int:
        """Return four times the true dot product of two vectors, which is a whole number."""
        weight_x, weight_y = self.tiling.axis_weights
        return weight_x * u[0] * v[0] + weight_y * u[1] * v[1]

    def within(self, a: Point, b: Point, feet: float, rise_ft: float = 0) -> bool:
        """Return whether two points are at most `feet` apart in a straight line.

        One of them is `rise_ft` above the other. Both lengths are rounded to a thousandth of a
        square, and the comparison is then exact.
        """
        offset = (a[0] - b[0], a[1] - b[1])
        rise = feet_to_units(rise_ft)
        limit = feet_to_units(feet)
        # This is Pythagoras, with the other terms multiplied by four to match `dot`.
        return self.dot(offset, offset) + 4 * rise**2 <= 4 * limit**2

    def feet_between(self, a: Point, b: Point) -> float:
        """Return the true distance between two points in feet, in a straight line."""
        offset = (a[0] - b[0], a[1] - b[1])
        length = math.sqrt(self.dot(offset, offset)) / 2
        return length / UNIT * FEET_PER_CELL

    # Coordinates, as people write them

    def point(self, x: float, y: float) -> Point:
        """Return the point that a map file's `[x, y]` means, read to a thousandth of a square.

        This undoes `coordinates`: what that returns reads back as the same coordinates, and a
        corner of a hex reads back as exactly that corner.

        >>> Grid(9, 9).point(1.5, 0.5), Grid(9, 9, "hex-rows").point(1, 0.289)
        ((9000, 3000), (6000, 2000))
        """
        if self.shape == "square":
            return Point((round(x * 1000) * THOUSANDTH, round(y * 1000) * THOUSANDTH))
        stretch_x, stretch_y = self.stretch
        return Point((_hex_units(x, stretch_x), _hex_units(y, stretch_y)))

    def coordinates(self, x: float, y: float) -> tuple[float, float]:
        """Return a position in units as true squares from the top-left corner, to a thousandth.

        >>> Grid(9, 9).coordinates(9000, 3000), Grid(9, 9, "hex-rows").coordinates(6000, 2000)
        ((1.5, 0.5), (1, 0.289))
        """
        stretch_x, stretch_y = self.stretch
        true_x = round(x * stretch_x / UNIT, 3)
        true_y = round(y * stretch_y / UNIT, 3)
        return int_if_whole(true_x), int_if_whole(true_y)


def _all_far_outside(positions: Collection[int], count: int) -> bool:
    """Return whether positions on one axis all lie over a cell past one end of `count` cells."""
    return max(positions) < -UNIT or min(positions) > (count + 1) * UNIT


def _indices_covering(low: int, high: int, count: int) -> range:
    """Return which of `count` columns, or rows, may touch the units from `low` to `high`."""
    # The one before can reach it too: a hex overhangs the next line, and a square touches it.
    first = low // UNIT - 1
    last = high // UNIT
    return range(max(0, first), min(count, last + 1))


def _hex_units(coordinate: float, stretch: float) -> int:
    """Return one coordinate of a point on a hex grid in units, given its axis's stretch."""
    thousandths = round(coordinate * 1000)
    position = thousandths * THOUSANDTH / stretch
    # A hex's corners lie at no whole thousandth, so the thousandth that is nearest to a corner
    # means that corner. Otherwise a wall along a hex's side would just miss its ends.
    corner = round(position / THIRD_CELL) * THIRD_CELL
    if round(corner * stretch / THOUSANDTH) == thousandths:
        return corner
    return round(position)
