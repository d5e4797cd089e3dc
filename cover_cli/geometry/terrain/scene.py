"""A layout's obstacles, indexed: what lies near a shot, what holds a point, and where a creature stands."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from cover_cli.geometry.plane.bodies import Body, encloses
from cover_cli.geometry.plane.exact import Exact, Wall, exact, wall, whole
from cover_cli.geometry.plane.spaces import Space, nudged, place, stands_for
from cover_cli.geometry.terrain.groups import Groups
from cover_cli.geometry.terrain.index import BoxIndex, SegmentIndex
from cover_cli.geometry.terrain.outlines import segment_table
from cover_cli.model.battlemap import Layout
from cover_cli.model.grid import UNIT, Grid, Point, box_corners
from cover_cli.model.kinds import Kind
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.shapes import Block, Path, Shape
from cover_cli.model.squares import Cell

_STEP_BLOCK = 4  # cells that share one search of the index; even, so that hexes line up


class Nearby(NamedTuple):
    walls: list[Wall]
    """Pieces of barriers, longest first."""
    bodies: list[Body]


@lru_cache(maxsize=4)
def scene_of(layout: Layout) -> "Scene":
    """The scene for a layout. The last few are kept, since creatures move far more often than walls."""
    return Scene(layout)


class Scene:
    def __init__(self, layout: Layout, storey: int = 0) -> None:
        """It is flat: it takes no notice of heights. `storey` is the layout's place in its map's `plans`."""
        self.layout, self.grid, self.storey = layout, layout.grid, storey
        self._around: dict[Cell, Nearby] = {}
        self._bodies: dict[Obstacle, Body] = {}
        self._spaces: dict[tuple[Cell, ...], Space] = {}
        self._touching: dict[tuple[Cell, ...], frozenset[Obstacle]] = {}

    @cached_property
    def has_heights(self) -> bool:
        return self.layout.has_heights

    @cached_property
    def kinds(self) -> set[Kind]:
        """Those that are on it."""
        return {*self.layout.tile_kinds(), *(feature.kind for feature in self.layout.features)}

    @cached_property
    def has_one_way(self) -> bool:
        return any(kind.one_way for kind in self.kinds)

    @cached_property
    def index(self) -> SegmentIndex:
        table = segment_table(
            self.layout, lambda kind: kind.body != "zone", lambda it: it.shape.segments(self.grid)
        )
        return SegmentIndex(table, self.layout.kinds_in_use, self.storey)

    @cached_property
    def groups(self) -> Groups:
        return Groups(self.layout, self.index)

    def near(self, points: Sequence[Point]) -> Nearby:
        """Every obstacle whose outline meets the convex hull of these points."""
        found = self.index.meeting(points)
        loose = dict.fromkeys(piece.owner for piece in found if piece.owner.kind.body == "loose")
        barriers = [piece for piece in found if piece.owner not in loose] if loose else found
        return Nearby(barriers, [self.body(owner) for owner in loose])

    def around(self, cell: Cell) -> Nearby:
        """Every obstacle that a step from this cell could meet, and a few more."""
        block = Cell((cell[0] - cell[0] % _STEP_BLOCK, cell[1] - cell[1] % _STEP_BLOCK))
        if block not in self._around:
            last = Cell((block[0] + _STEP_BLOCK, block[1] + _STEP_BLOCK))
            xs, ys = zip(*step_box(self.grid, block), *step_box(self.grid, last), strict=True)
            self._around[block] = self.near(box_corners(min(xs), min(ys), max(xs), max(ys)))
        return self._around[block]

    def touching(self, cells: tuple[Cell, ...]) -> frozenset[Obstacle]:
        """The obstacles whose outlines touch or enter any of these cells."""
        if cells not in self._touching:
            pieces = (
                piece for cell in cells for piece in self.index.meeting(self.grid.corners(cell))
            )
            self._touching[cells] = frozenset(piece.owner for piece in pieces)
        return self._touching[cells]

    def pieces_of(self, obstacle: Obstacle) -> frozenset[Obstacle]:
        """An obstacle taken whole: a barrier with all of its kind that touch it, or anything else alone."""
        return (
            self.groups.of(obstacle) if obstacle.kind.body == "barrier" else frozenset([obstacle])
        )

    def inside_of(self, obstacle: Obstacle) -> frozenset[Obstacle]:
        """All that someone in an obstacle is in: the whole of an outline that is drawn square by square."""
        is_drawn = obstacle.kind.is_hollow and isinstance(self.shape_of(obstacle), Block)
        return self.groups.of(obstacle) if is_drawn else frozenset([obstacle])

    def shape_of(self, obstacle: Obstacle) -> Shape:
        return obstacle.tiles or self.layout.features[obstacle.number].shape

    def is_thin(self, obstacle: Obstacle) -> bool:
        return isinstance(self.shape_of(obstacle), Path)

    def body(self, obstacle: Obstacle) -> Body:
        if obstacle not in self._bodies:
            segments = self.shape_of(obstacle).segments(self.grid)
            self._bodies[obstacle] = Body(
                obstacle, tuple(wall(a, b, obstacle) for a, b in segments)
            )
        return self._bodies[obstacle]

    @cached_property
    def solids(self) -> list[Obstacle]:
        """The listed obstacles that have an inside."""
        return [
            Obstacle(feature.kind, number, storey=self.storey)
            for number, feature in enumerate(self.layout.features)
            if feature.kind.body != "zone"
            and not feature.open
            and not isinstance(feature.shape, Path)
        ]

    @cached_property
    def _solid_boxes(self) -> BoxIndex:
        return BoxIndex(
            [[a for a, _ in self.shape_of(solid).segments(self.grid)] for solid in self.solids]
        )

    def solids_at(self, point: Point) -> list[Obstacle]:
        """The obstacles with this point inside them. On a side between two tiles it is in one of them."""
        cell = self.grid.cell_at(*point)
        kind = self.layout.kind_on(cell)
        found = (
            [Obstacle(kind, tiles=Block(cell, cell), storey=self.storey)]
            if kind and kind.body != "zone"
            else []
        )
        listed = (
            [self.solids[number] for number in self._solid_boxes.meeting([point])]
            if self.solids
            else []
        )
        return found + [
            solid for solid in listed if encloses(self.body(solid).outline, exact(point))
        ]

    def underfoot(self, cells: Sequence[Cell]) -> list[Obstacle]:
        """The terrain that can be stood on and holds the centre of one of these cells."""
        found = (solid for cell in cells for solid in self.solids_at(self.grid.centre(cell)))
        return [solid for solid in dict.fromkeys(found) if solid.kind.has_room]

    def buried_in(self, cells: Sequence[Cell]) -> Obstacle | None:
        """What keeps anyone from standing on these cells: terrain that blocks walking and holds their centre."""
        centre = self.grid.middle(cells)
        if len(cells) == 1 and not self.solids:  # then only its own tile can hold it
            return self._blocker_at(exact(centre))
        points = nudged(centre) if self.index.meeting([centre]) else [exact(centre)]
        blockers = [self._blocker_at(point) for point in points]
        return blockers[0] if all(blockers) else None

    def _blocker_at(self, point: Exact) -> Obstacle | None:
        return next(
            (solid for solid in self.solids_at(whole(point)) if not solid.kind.has_room), None
        )

    def space(self, cells: tuple[Cell, ...]) -> Space:
        """The space of a creature on these cells. What it stands on does not cut it."""
        if cells not in self._spaces:
            walls = self.near([point for cell in cells for point in self.grid.corners(cell)]).walls
            if any(piece.owner.kind.has_room for piece in walls):
                underfoot = self.underfoot(cells)
                walls = [piece for piece in walls if piece.owner not in underfoot]
            stands = stands_for(self.grid.middle(cells), walls, self._blocker_at)
            self._spaces[cells] = place(self.grid, cells, stands, walls)
        return self._spaces[cells]


def step_box(grid: Grid, cell: Cell) -> list[Point]:
    """Holds every step from a cell."""
    (x, y), reach = grid.centre(cell), UNIT + UNIT // 100
    return box_corners(x - reach, y - reach, x + reach, y + reach)
