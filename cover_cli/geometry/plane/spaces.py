"""The space that a creature takes up, and what walls through it leave of it.

The occupant stands at the centre, or a hair away if the centre is on a barrier. Each corner moves in along the
string from there to where that is first blocked. The moved corner lies exactly on the barrier, and the string that
leads to it keeps it on the occupant's side, so "just short" needs no distance.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cover_cli.geometry.plane.bodies import enters
from cover_cli.geometry.plane.exact import Edge, Exact, Wall, exact, wall, whole
from cover_cli.geometry.plane.shadows import horizon, reached
from cover_cli.geometry.plane.strings import stops, touches
from cover_cli.model.grid import THOUSANDTH, Grid, Point
from cover_cli.model.kinds import CREATURE
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, reading_order

_OCCUPANT = Obstacle(CREATURE)
_NUDGES = ((-1, -2), (1, -2), (-1, 2), (1, 2))


class Space(NamedTuple):
    grid: Grid
    cells: tuple[Cell, ...]
    outline: tuple[Wall, ...]
    stand: Exact
    grid_points: tuple[Point, ...]
    """Where the corners would be with no wall through the space, in reading order."""
    corners: tuple[Exact, ...]
    cutters: tuple[Wall, ...] = ()
    """The barriers that enter it."""
    is_whole: bool = True

    @property
    def is_point(self) -> bool:
        return len(self.corners) == 1

    def numbers_of(self, cell: Cell) -> Sequence[int]:
        """The places in `corners` of one of its cells' corners, in reading order."""
        if len(self.cells) == 1:
            return range(len(self.corners))
        ring = self.grid.corners(cell)
        return [number for number, point in enumerate(self.grid_points) if point in ring]

    @property
    def hull(self) -> list[Point]:
        """Points whose convex hull holds it."""
        return [whole(piece.a) for piece in self.outline]

    def part(self, cells: Iterable[Cell]) -> "Space":
        """Only these of its cells. The occupant stands where it did."""
        kept = tuple(sorted(cells, key=reading_order))
        if kept == self.cells:
            return self
        points = _grid_points(self.grid, kept)
        moved = dict(zip(self.grid_points, self.corners, strict=True))
        corners = tuple(moved[point] for point in points)
        outline = outline_of(self.grid, kept)
        return self._replace(
            cells=kept, outline=outline, grid_points=points, corners=corners, is_whole=False
        )

    def point(self, grid_point: Point | None = None) -> "Space":
        """One corner as a source in its own right, or with no argument the place where the occupant stands."""
        if grid_point is None:
            return self._replace(grid_points=(whole(self.stand),), corners=(self.stand,))
        return self._replace(
            grid_points=(grid_point,), corners=(self.corners[self.grid_points.index(grid_point)],)
        )

    def cut_by(self, walls: Sequence[Wall]) -> list[Wall]:
        return [piece for piece in self.cutters if piece in walls]

    def windows(self, walls: Sequence[Wall]) -> list[Edge]:
        """Where a sightline past these walls can start, as edges to be left by their left side."""
        edges = [(piece.a, piece.b) for piece in self.outline]
        cutters = self.cut_by(walls)
        if not cutters:
            return edges
        parts = reached([self.stand], edges, cutters)
        return parts + [(b, a) for a, b in parts]

    def rim(self) -> list[Edge]:
        """Edges that bound all that the occupant reaches: a point with clear lines to them has them to all of it."""
        edges = [(piece.a, piece.b) for piece in self.outline]
        if not self.cutters:
            return edges
        far = horizon(self.stand, edges, self.cutters)
        spokes = dict.fromkeys((self.stand, end) for edge in far for end in edge)
        return [*far, *spokes]


def outline_of(grid: Grid, cells: Sequence[Cell], owner: Obstacle = _OCCUPANT) -> tuple[Wall, ...]:
    """The outline of cells in reading order, clockwise."""
    block = Block(cells[0], cells[-1])
    is_box = not grid.is_hex and (len(cells) == 1 or list(cells) == block.cells())
    return tuple(
        wall(a, b, owner) for a, b in (block.segments(grid) if is_box else grid.outline(cells))
    )


def nudged(centre: Point) -> list[Exact]:
    """Where someone may stand whose centre is on a barrier, in order of preference."""
    return [
        Exact((centre[0] + dx * THOUSANDTH, centre[1] + dy * THOUSANDTH, 1)) for dx, dy in _NUDGES
    ]


def stands_for(
    centre: Point, barriers: Sequence[Wall], is_buried: Callable[[Exact], object]
) -> list[Exact]:
    """Where someone with this centre may stand, in order of preference."""
    if not touches(exact(centre), exact(centre), barriers):
        return [exact(centre)]
    free = [
        point
        for point in nudged(centre)
        if not (touches(point, point, barriers) or is_buried(point))
    ]
    return free or nudged(centre)


def place(
    grid: Grid, cells: tuple[Cell, ...], stands: Sequence[Exact], barriers: Sequence[Wall]
) -> Space:
    """The space on these cells, whose occupant takes the first of `stands` that reaches most corners."""
    outline = outline_of(grid, cells)
    points = _grid_points(grid, cells)
    corners = tuple(map(exact, points))
    cutters = tuple(piece for piece in barriers if enters(outline, piece))
    if not cutters:
        return Space(grid, cells, outline, stands[0], points, corners)
    options = [
        (stand, tuple(_moved_in(stand, corner, barriers) for corner in corners)) for stand in stands
    ]
    stand, moved = max(
        options, key=lambda option: sum(a == b for a, b in zip(option[1], corners, strict=True))
    )
    return Space(grid, cells, outline, stand, points, moved, cutters)


def _moved_in(stand: Exact, corner: Exact, barriers: Sequence[Wall]) -> Exact:
    found = stops([stand, corner], barriers)
    return found[0].point if found else corner


def _grid_points(grid: Grid, cells: Iterable[Cell]) -> tuple[Point, ...]:
    return tuple(
        sorted({point for cell in cells for point in grid.corners(cell)}, key=reading_order)
    )
