"""Square and hex grids as data.

Positions are whole numbers, `UNIT` to a cell on both axes, x rightwards and y downwards. On a hex grid that
stretches one axis, which keeps lines straight and puts every corner on a whole number; `Grid.dot` and
`Grid.coordinates` give back the true shape.
"""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple, NewType

from cover_cli.model.english import int_if_whole, quoted
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.squares import Cell, parse_square, square_name

Point = NewType("Point", tuple[int, int])
"""A position in whole units."""
Vector = tuple[int, int]
Segment = tuple[Point, Point]

THOUSANDTH = 6  # so that halves and thirds of a cell are whole numbers too
UNIT = 1000 * THOUSANDTH
FEET_PER_CELL = 5
_HALF, _THIRD = UNIT // 2, UNIT // 3


class Tiling(NamedTuple):
    ring: tuple[Vector, ...]
    """A cell's corners from its centre, clockwise as drawn."""
    corner_names: tuple[str, ...]
    side_names: tuple[str, ...]
    """Side `i` runs from corner `i` to the next."""
    first_centre: Vector
    stagger: Vector
    """How far every second row is shifted rightwards, and every second column downwards."""
    weights: tuple[int, int]
    """Four times the square of each axis's true scale."""


# fmt: off
TILINGS = {
    "square": Tiling(
        ((-_HALF, -_HALF), (_HALF, -_HALF), (_HALF, _HALF), (-_HALF, _HALF)),
        ("nw", "ne", "se", "sw"), ("n", "e", "s", "w"), (_HALF, _HALF), (0, 0), (4, 4),
    ),
    "hex-rows": Tiling(
        ((0, -2 * _THIRD), (_HALF, -_THIRD), (_HALF, _THIRD), (0, 2 * _THIRD), (-_HALF, _THIRD), (-_HALF, -_THIRD)),
        ("n", "ne", "se", "s", "sw", "nw"), ("ne", "e", "se", "sw", "w", "nw"), (_HALF, 2 * _THIRD), (_HALF, 0), (4, 3),
    ),
    "hex-columns": Tiling(
        ((-_THIRD, -_HALF), (_THIRD, -_HALF), (2 * _THIRD, 0), (_THIRD, _HALF), (-_THIRD, _HALF), (-2 * _THIRD, 0)),
        ("nw", "ne", "e", "se", "sw", "w"), ("n", "ne", "se", "s", "sw", "nw"), (2 * _THIRD, _HALF), (0, _HALF), (3, 4),
    ),
}
COMPASS = {
    "n": (0, -1), "ne": (1, -1), "e": (1, 0), "se": (1, 1), "s": (0, 1), "sw": (-1, 1), "w": (-1, 0), "nw": (-1, -1),
}
# fmt: on


def feet_to_units(feet: float) -> int:
    """A length in feet as grid units, to a thousandth of a square."""
    return round(feet * 1000 / FEET_PER_CELL) * THOUSANDTH


def units_to_feet(length: float) -> float:
    return int_if_whole(round(length * FEET_PER_CELL / UNIT, 3))


def box_corners(left: int, top: int, right: int, bottom: int) -> list[Point]:
    """Clockwise from the top-left one."""
    return [Point((left, top)), Point((right, top)), Point((right, bottom)), Point((left, bottom))]


def nearest_on(segment: Sequence[Sequence[float]], point: Sequence[float]) -> tuple[float, float]:
    """The point of a segment that is nearest to another. It is for measuring, and rounds.

    >>> nearest_on([(0, 0), (4, 0)], (1, 3)), nearest_on([(0, 0), (4, 0)], (9, 3))
    ((1.0, 0.0), (4, 0))
    """
    (ax, ay), (bx, by) = segment
    share = ((point[0] - ax) * (bx - ax) + (point[1] - ay) * (by - ay)) / (
        (bx - ax) ** 2 + (by - ay) ** 2
    )
    share = min(max(share, 0), 1)
    return ax + share * (bx - ax), ay + share * (by - ay)


class Grid(NamedTuple):
    width: int
    height: int
    shape: str = "square"

    @property
    def tiling(self) -> Tiling:
        return TILINGS[self.shape]

    @property
    def is_hex(self) -> bool:
        return self.shape != "square"

    @property
    def stretch(self) -> tuple[float, float]:
        """The true length, in squares, of one cell's pitch along each axis."""
        x, y = self.tiling.weights
        return math.sqrt(x) / 2, math.sqrt(y) / 2

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def is_far_from(self, points: Collection[Point]) -> bool:
        """Whether some points all lie beyond one edge of the map, by more than a cell."""
        return any(
            max(axis) < -UNIT or min(axis) > (size + 1) * UNIT
            for axis, size in zip(zip(*points, strict=True), self[:2], strict=True)
        )

    def cells(self) -> list[Cell]:
        return [Cell((column, row)) for row in range(self.height) for column in range(self.width)]

    def cells_around(self, points: Collection[Point], margin: int = 0) -> Iterator[Cell]:
        """In reading order, every cell of the map that comes within `margin` of the points' box, and a few more."""
        columns, rows = (
            range(
                max(0, (min(axis) - margin) // UNIT - 1),
                min(size, (max(axis) + margin) // UNIT + 1),
            )
            for axis, size in zip(zip(*points, strict=True), self[:2], strict=True)
        )
        return (Cell((column, row)) for row, column in product(rows, columns))

    def square(self, text: str, where: Where | None = None) -> Cell:
        """The cell that a name such as `E5` stands for."""
        cell = parse_square(text)
        if cell is None:
            raise CoverError(
                f"{quoted(text)} is not a square. Give a column and a row, such as B3.", where
            )
        if not self.holds(cell):
            raise CoverError(
                f"{text.strip().upper()} is off the map. {self.extent}", where, "off-map"
            )
        return cell

    @property
    def extent(self) -> str:
        return f"Choose a square from A1 to {square_name(Cell((self.width - 1, self.height - 1)))}."

    def centre(self, cell: Cell) -> Point:
        tiling = self.tiling
        return Point(
            (
                tiling.first_centre[0] + cell[0] * UNIT + cell[1] % 2 * tiling.stagger[0],
                tiling.first_centre[1] + cell[1] * UNIT + cell[0] % 2 * tiling.stagger[1],
            )
        )

    def middle(self, cells: Collection[Cell]) -> Point:
        """The centroid of a creature's cells, which is always a whole point."""
        xs, ys = zip(*map(self.centre, cells), strict=True)
        return Point((sum(xs) // len(cells), sum(ys) // len(cells)))

    def corners(self, cell: Cell) -> list[Point]:
        x, y = self.centre(cell)
        return [Point((x + dx, y + dy)) for dx, dy in self.tiling.ring]

    def sides(self, cell: Cell) -> list[Segment]:
        ring = self.corners(cell)
        return list(zip(ring, ring[1:] + ring[:1], strict=True))

    def cell_at(self, x: float, y: float) -> Cell:
        """The cell, on the map or off it, whose centre is nearest."""
        column, row = int(x // UNIT), int(y // UNIT)
        if not self.is_hex:
            return Cell((column, row))
        wx, wy = self.tiling.weights
        centres = {
            cell: self.centre(cell)
            for cell in map(Cell, product((column, column - 1), (row, row - 1)))
        }
        return min(
            centres,
            key=lambda cell: wx * (centres[cell][0] - x) ** 2 + wy * (centres[cell][1] - y) ** 2,
        )

    def nearest_cell(self, x: float, y: float) -> Cell:
        """As `cell_at`, but always on the map."""
        return self.kept_on(self.cell_at(x, y))

    def kept_on(self, cell: Cell) -> Cell:
        """The cell, or the nearest to it that is on the map."""
        column, row = cell
        return Cell((min(max(column, 0), self.width - 1), min(max(row, 0), self.height - 1)))

    def across(self, cell: Cell) -> list[Cell]:
        """The cell beyond each side, on the map or off it."""
        column, row = cell
        if self.shape == "square":
            steps = [(0, -1), (1, 0), (0, 1), (-1, 0)]
        elif self.shape == "hex-rows":
            on, back = row % 2, row % 2 - 1
            steps = [(on, -1), (1, 0), (on, 1), (back, 1), (-1, 0), (back, -1)]
        else:
            on, back = column % 2, column % 2 - 1
            steps = [(0, -1), (1, back), (1, on), (0, 1), (-1, on), (-1, back)]
        return [Cell((column + dx, row + dy)) for dx, dy in steps]

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that touch this one, on the map or off it."""
        if self.is_hex:
            return self.across(cell)
        return [Cell((cell[0] + dx, cell[1] + dy)) for dx, dy in COMPASS.values()]

    def footprint(self, cell: Cell, span: int) -> tuple[Cell, ...]:
        """The cells of a creature that is `span` squares across, in reading order."""
        if span == 1:
            return (cell,)
        if not self.is_hex:
            return tuple(
                Cell((cell[0] + dx, cell[1] + dy)) for dy in range(span) for dx in range(span)
            )
        beyond = self.across(cell)
        large = {cell, beyond[2], beyond[1 if self.shape == "hex-rows" else 3]}
        core = {cell} if span == 3 else large
        cells = core if span == 2 else core.union(*map(self.across, core))
        return tuple(sorted(cells, key=lambda cell: cell[::-1]))

    def outline(self, cells: Iterable[Cell]) -> list[Segment]:
        """The sides that part these cells from all others, each running clockwise round them."""
        inside = dict.fromkeys(cells)
        return [
            side
            for cell in inside
            for side, beyond in zip(self.sides(cell), self.across(cell), strict=True)
            if beyond not in inside
        ]

    def steps(self, start: Cell, end: Cell) -> tuple[int, int]:
        """How many steps lead from one cell to another, and how many of them are diagonal."""
        if not self.is_hex:
            dx, dy = abs(start[0] - end[0]), abs(start[1] - end[1])
            return max(dx, dy), min(dx, dy)
        (x0, y0), (x1, y1) = self.centre(start), self.centre(end)
        along, over = (abs(x0 - x1), abs(y0 - y1))[:: 1 if self.shape == "hex-rows" else -1]
        return (over + max(0, along - over // 2)) // UNIT, 0

    def dot(self, u: Vector, v: Vector) -> int:
        """Four times the true dot product of two vectors, exactly."""
        wx, wy = self.tiling.weights
        return wx * u[0] * v[0] + wy * u[1] * v[1]

    def within(self, a: Point, b: Point, feet: float, rise_ft: float = 0) -> bool:
        """Whether two points, one `rise_ft` above the other, are at most this far apart in a straight line."""
        apart = a[0] - b[0], a[1] - b[1]
        return (
            self.dot(apart, apart) + 4 * feet_to_units(rise_ft) ** 2 <= 4 * feet_to_units(feet) ** 2
        )

    def feet_between(self, a: Point, b: Point) -> float:
        apart = a[0] - b[0], a[1] - b[1]
        return math.sqrt(self.dot(apart, apart)) / 2 / UNIT * FEET_PER_CELL

    def point(self, x: float, y: float) -> Point:
        """The position of `[x, y]`, to a thousandth of a square. What `coordinates` wrote reads back unchanged."""
        if self.shape == "square":
            return Point((round(x * 1000) * THOUSANDTH, round(y * 1000) * THOUSANDTH))
        return Point((_unstretched(x, self.stretch[0]), _unstretched(y, self.stretch[1])))

    def coordinates(self, x: float, y: float) -> tuple[float, float]:
        """A position as people write it: true squares from the top-left corner, to a thousandth."""
        sx, sy = self.stretch
        return int_if_whole(round(x * sx / UNIT, 3)), int_if_whole(round(y * sy / UNIT, 3))


def _unstretched(value: float, stretch: float) -> int:
    # A hex's corners lie at no whole thousandth, so the thousandth nearest to one means that corner.
    thousandths = round(value * 1000)
    position = thousandths * THOUSANDTH / stretch
    corner = round(position / _THIRD) * _THIRD
    return corner if round(corner * stretch / THOUSANDTH) == thousandths else round(position)
