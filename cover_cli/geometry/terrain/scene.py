"""A layout's obstacles, indexed: what is near a shot, what holds a point, and where one stands."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from cover_cli.geometry.plane.bodies import Body, encloses
from cover_cli.geometry.plane.exact import ExactPoint, Wall, exact_point, make_wall, whole_point
from cover_cli.geometry.plane.spaces import Space, nudged_points, possible_standpoints, space_on
from cover_cli.geometry.terrain.groups import Groups
from cover_cli.geometry.terrain.index import BoxIndex, SegmentIndex
from cover_cli.geometry.terrain.outlines import obstacle_table
from cover_cli.model.grid import Grid
from cover_cli.model.kinds import Kind
from cover_cli.model.layout import Layout
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.shapes import Block, Path, Shape
from cover_cli.model.squares import Cell
from cover_cli.model.units import UNIT, Point, box_corners

_STEP_REACH = UNIT + UNIT // 100
"""No step goes farther than this from the centre of its cell, along either axis.

A neighbour's centre is at most one cell away. The extra hundredth allows for someone who stands off
that centre, which is never by more than two thousandths.
"""

_PATCH_CELLS = 4
"""The steps from a patch of this many cells each way share one search of the index.

It is even, so that the rows or columns of hexes are staggered alike in every patch.
"""


class Nearby(NamedTuple):
    """The obstacles that are near some place."""

    walls: list[Wall]
    """These are pieces of barriers, longest first."""
    bodies: list[Body]
    """These are loose obstacles, each with the whole of its outline."""


class Scene:
    """The obstacles of one layout, as a flat map: it takes no notice of heights or of creatures.

    Nothing is worked out until it is asked for, and most answers are then kept.

    Attributes:
        layout: The layout that it indexes.
        grid: That layout's grid.
        storey: The layout's index in its map's `plans`.
    """

    def __init__(self, layout: Layout, storey: int = 0) -> None:
        self.layout = layout
        self.grid = layout.grid
        self.storey = storey
        self._nearby_by_patch: dict[Cell, Nearby] = {}
        self._bodies: dict[Obstacle, Body] = {}
        self._spaces: dict[tuple[Cell, ...], Space] = {}
        self._touching: dict[tuple[Cell, ...], frozenset[Obstacle]] = {}

    @cached_property
    def has_heights(self) -> bool:
        """Whether the layout states any heights. This is kept, since every ruling asks."""
        return self.layout.has_heights

    @cached_property
    def kinds(self) -> set[Kind]:
        """The kinds of all the layout's tiles and features, zones included."""
        feature_kinds = {feature.kind for feature in self.layout.features}
        return feature_kinds.union(self.layout.tile_kinds())

    @cached_property
    def has_one_way(self) -> bool:
        """Whether any barrier blocks from only one side."""
        return any(kind.one_way for kind in self.kinds)

    @cached_property
    def index(self) -> SegmentIndex:
        """The outlines of all the obstacles. Zones and whatever is open are left out."""
        return SegmentIndex(obstacle_table(self.layout), self.layout.kinds_in_use, self.storey)

    @cached_property
    def groups(self) -> Groups:
        """The groups of touching obstacles of one kind."""
        return Groups(self.layout, self.index)

    def near(self, points: Sequence[Point]) -> Nearby:
        """Return every obstacle whose outline touches or enters the convex hull of some points."""
        barrier_walls = []
        loose_obstacles = []
        for wall in self.index.meeting(points):
            if wall.owner.kind.body == "loose":
                loose_obstacles.append(wall.owner)
            else:
                barrier_walls.append(wall)
        bodies = [self.body(obstacle) for obstacle in dict.fromkeys(loose_obstacles)]
        return Nearby(barrier_walls, bodies)

    def near_steps_from(self, cell: Cell) -> Nearby:
        """Return every obstacle that a step from a cell could meet, and a few more."""
        column, row = cell
        left = column - column % _PATCH_CELLS
        top = row - row % _PATCH_CELLS
        first = Cell((left, top))
        if first not in self._nearby_by_patch:
            beyond_last = Cell((left + _PATCH_CELLS, top + _PATCH_CELLS))
            self._nearby_by_patch[first] = self.near(_step_box_over(self.grid, first, beyond_last))
        return self._nearby_by_patch[first]

    def touching(self, cells: tuple[Cell, ...]) -> frozenset[Obstacle]:
        """Return the obstacles whose outlines enter or touch some cells, even at a corner."""
        if cells not in self._touching:
            walls = []
            for cell in cells:
                walls += self.index.meeting(self.grid.corners(cell))
            self._touching[cells] = frozenset(wall.owner for wall in walls)
        return self._touching[cells]

    def pieces_of(self, obstacle: Obstacle) -> frozenset[Obstacle]:
        """Return an obstacle taken whole: a barrier with all its group, or anything else alone."""
        if obstacle.kind.body == "barrier":
            return self.groups.group_of(obstacle)
        return frozenset([obstacle])

    def enclosure_of(self, obstacle: Obstacle) -> frozenset[Obstacle]:
        """Return all the obstacles that someone is inside of, who is inside this one.

        A hollow outline that is drawn square by square is one enclosure with all its group. Any
        other obstacle is one by itself.
        """
        if obstacle.kind.is_hollow and isinstance(self.shape_of(obstacle), Block):
            return self.groups.group_of(obstacle)
        return frozenset([obstacle])

    def shape_of(self, obstacle: Obstacle) -> Shape:
        """Return an obstacle's block of tiles, or else the shape of its feature."""
        return obstacle.tiles or self.layout.features[obstacle.number].shape

    def is_thin(self, obstacle: Obstacle) -> bool:
        """Return whether an obstacle is a line with no inside."""
        return isinstance(self.shape_of(obstacle), Path)

    def body(self, obstacle: Obstacle) -> Body:
        """Return an obstacle with the whole of its outline."""
        if obstacle not in self._bodies:
            segments = self.shape_of(obstacle).segments(self.grid)
            outline = tuple(make_wall(a, b, obstacle) for a, b in segments)
            self._bodies[obstacle] = Body(obstacle, outline)
        return self._bodies[obstacle]

    @cached_property
    def solids(self) -> list[Obstacle]:
        """The features that are obstacles and have an inside. Tiles are not among them."""
        solids = []
        for number, feature in enumerate(self.layout.features):
            is_obstacle = feature.kind.body != "zone" and not feature.open
            if is_obstacle and not isinstance(feature.shape, Path):
                solids.append(Obstacle(feature.kind, number, storey=self.storey))
        return solids

    @cached_property
    def _solid_boxes(self) -> BoxIndex:
        outlines = []
        for solid in self.solids:
            segments = self.shape_of(solid).segments(self.grid)
            outlines.append([start for start, _ in segments])
        return BoxIndex(outlines)

    def solids_at(self, point: Point) -> list[Obstacle]:
        """Return the obstacles that have a point inside them: its tile first, and then features.

        A point on the side between two tiles is in one of them. A point on a feature's outline is
        not inside that feature.
        """
        holders = []
        cell = self.grid.cell_at(point[0], point[1])
        tile_kind = self.layout.kind_on(cell)
        if tile_kind and tile_kind.body != "zone":
            holders.append(Obstacle(tile_kind, tiles=Block(cell, cell), storey=self.storey))
        if not self.solids:
            return holders
        for number in self._solid_boxes.meeting([point]):
            solid = self.solids[number]
            if encloses(self.body(solid).outline, exact_point(point)):
                holders.append(solid)
        return holders

    def underfoot(self, cells: Sequence[Cell]) -> list[Obstacle]:
        """Return the obstacles that can be stood in and that hold any of these cells' centres."""
        holders = []
        for cell in cells:
            holders += self.solids_at(self.grid.centre(cell))
        return [solid for solid in dict.fromkeys(holders) if solid.kind.has_room]

    def buried_in(self, cells: Sequence[Cell]) -> Obstacle | None:
        """Return the obstacle that keeps a creature from standing on some cells, or None.

        It is one that has no room for anyone, and holds the centre of the cells taken together. If
        that centre is on an outline, the creature is buried only if every nudge off it is too.
        """
        centre = self.grid.middle(cells)
        # With one cell and no solid features, only the cell's own tile can hold its centre.
        needs_search = len(cells) != 1 or bool(self.solids)
        if not needs_search or not self.index.meeting([centre]):
            return self._blocker_at(exact_point(centre))
        blockers = [self._blocker_at(point) for point in nudged_points(centre)]
        return blockers[0] if all(blockers) else None

    def _blocker_at(self, point: ExactPoint) -> Obstacle | None:
        """Return the first obstacle that holds a point and has no room for a creature, or None."""
        for solid in self.solids_at(whole_point(point)):
            if not solid.kind.has_room:
                return solid
        return None

    def space(self, cells: tuple[Cell, ...]) -> Space:
        """Return the space of a creature on some cells, which are in reading order."""
        if cells not in self._spaces:
            barriers = self._barriers_for_space(cells)
            standpoints = possible_standpoints(self.grid.middle(cells), barriers, self._blocker_at)
            self._spaces[cells] = space_on(self.grid, cells, standpoints, barriers)
        return self._spaces[cells]

    def _barriers_for_space(self, cells: Sequence[Cell]) -> list[Wall]:
        """Return the walls that may cut a space. What its occupant stands in does not cut it."""
        corners = [point for cell in cells for point in self.grid.corners(cell)]
        walls = self.near(corners).walls
        if not any(wall.owner.kind.has_room for wall in walls):
            return walls
        underfoot = self.underfoot(cells)
        return [wall for wall in walls if wall.owner not in underfoot]


@lru_cache(maxsize=4)
def scene_of(layout: Layout) -> Scene:
    """Return a layout's scene. The last few are kept, as creatures move more often than walls."""
    return Scene(layout)


def step_box(grid: Grid, cell: Cell) -> list[Point]:
    """Return the corners of a box that holds every step from a cell to one of its neighbours."""
    return _step_box_over(grid, cell, cell)


def _step_box_over(grid: Grid, first: Cell, last: Cell) -> list[Point]:
    """Return the corners of a box that holds every step from a top-left and a bottom-right cell."""
    left, top = grid.centre(first)
    right, bottom = grid.centre(last)
    return box_corners(
        left - _STEP_REACH, top - _STEP_REACH, right + _STEP_REACH, bottom + _STEP_REACH
    )
