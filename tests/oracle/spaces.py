"""Where a creature stands, and what walls leave of its space.

The rules:

- A creature stands at the centre of its space. If that is on a wall, it stands (±0.001, ±0.002) of
  a square away, wherever it reaches the most corners. Ties go NW, NE, SW, SE.
- Every grid point of the space is a corner. Where a wall runs through the space, each corner moves
  in to where a string from the standpoint is first blocked.
- Terrain is under a creature if it can be stood on and holds the centre of one of its cells. Such
  terrain does not cut the space.
"""

from copy import copy

from tests.oracle.cells import centre_of, centre_of_space, corners_of, outline_of
from tests.oracle.obstacles import barrier_sides
from tests.oracle.plane import (
    SQUARE,
    is_inside,
    is_on_any,
    midpoint,
    segments_touch,
    split_by_lines,
)
from tests.oracle.sightlines import reachable_outline
from tests.oracle.strings import string_is_clear

STEPS_ASIDE = [(-1, -2), (1, -2), (-1, 2), (1, 2)]
"""The steps off a wall to the NW, NE, SW and SE, in thousandths of a square."""


class Space:
    """The cells that a creature takes up among some obstacles.

    Attributes:
        shape: The shape of the grid.
        cells: The set of its cells.
        centre: The mean of their centres.
        outline: The sides that enclose them.
        cell_corners: The grid points round each cell.
        terrain_under: The obstacles that the creature stands on in each cell.
        walls: The sides of every barrier that it does not stand on.
        standpoint: The point where its strings begin or end.
        corners: For each grid point of the space, where that corner is once walls have moved it.
    """

    def __init__(self, shape, cells, obstacles):
        self.shape = shape
        self.cells = cells
        self.centre = centre_of_space(shape, cells)
        self.outline = outline_of(shape, cells)
        self.cell_corners = {cell: corners_of(shape, cell) for cell in cells}
        self.terrain_under = {
            cell: _terrain_under(centre_of(shape, cell), obstacles) for cell in cells
        }
        self.walls = barrier_sides(
            obstacle for obstacle in obstacles if not self.stands_on(obstacle)
        )
        self.standpoint = self._choose_standpoint(obstacles)
        self.corners = self._corners_from(self.standpoint)

    def stands_on(self, obstacle):
        """Return whether an obstacle is under any cell of this space."""
        return any(obstacle in terrain for terrain in self.terrain_under.values())

    def reaches(self, point):
        """Return whether a straight string from the standpoint to a point is clear."""
        return string_is_clear([self.standpoint, point], self.walls)

    def exposed_outline(self, walls):
        """Return the parts of the outline that the creature reaches, if only some walls count."""
        walls = [wall for wall in walls if wall in self.walls]
        return reachable_outline(self.standpoint, self.outline, walls)

    def with_walls(self, walls):
        """Return a copy with the same standpoint, and its corners moved by other walls instead."""
        space = copy(self)
        space.walls = walls
        space.corners = space._corners_from(space.standpoint)
        return space

    def _choose_standpoint(self, obstacles):
        if not is_on_any(self.centre, self.walls):
            return self.centre
        points = _points_beside(self.centre)
        free_points = [
            point
            for point in points
            if not _is_in_solid_terrain(point, obstacles) and not is_on_any(point, self.walls)
        ]
        # `max` keeps the first of equals, which settles a tie.
        return max(free_points or points, key=self._count_corners_reached)

    def _count_corners_reached(self, standpoint):
        corners = self._corners_from(standpoint)
        return sum(corner == grid_point for grid_point, corner in corners.items())

    def _corners_from(self, standpoint):
        """Return where each grid point's corner is, for a creature that stands at a point."""
        grid_points = {point for ring in self.cell_corners.values() for point in ring}
        return {point: _farthest_reached(standpoint, point, self.walls) for point in grid_points}


def is_buried(shape, cells, obstacles):
    """Return whether a creature's centre is inside terrain that it cannot stand on.

    A centre that is on an outline is buried only if all four steps aside are.
    """
    centre = centre_of_space(shape, cells)
    if any(is_on_any(centre, obstacle.sides) for obstacle in obstacles):
        return all(_is_in_solid_terrain(point, obstacles) for point in _points_beside(centre))
    return _is_in_solid_terrain(centre, obstacles)


def _terrain_under(point, obstacles):
    return [
        obstacle
        for obstacle in obstacles
        if obstacle.can_be_stood_on and is_inside(point, obstacle.sides)
    ]


def _is_in_solid_terrain(point, obstacles):
    return any(not obstacle.can_be_stood_on and obstacle.encloses(point) for obstacle in obstacles)


def _points_beside(centre):
    x, y = centre
    return [(x + dx * SQUARE // 1000, y + dy * SQUARE // 1000) for dx, dy in STEPS_ASIDE]


def _farthest_reached(start, goal, walls):
    """Return the goal if a straight string to it is clear, or else where it is first blocked."""
    if string_is_clear([start, goal], walls):
        return goal
    string = start, goal
    walls = [wall for wall in walls if segments_touch(string, wall)]
    for piece in split_by_lines(string, walls):
        if not string_is_clear([start, midpoint(piece)], walls):
            return piece[0]
    raise AssertionError("the string is blocked, but no piece of it is")
