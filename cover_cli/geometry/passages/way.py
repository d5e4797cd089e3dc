"""The straight way from one creature's centre to another's, along which a side view is drawn."""

from cover_cli.geometry.height.prisms import Fence, Prism, cut
from cover_cli.geometry.height.ramps import Course
from cover_cli.geometry.plane.exact import (
    Edge,
    ExactPoint,
    approximate_point,
    exact_point,
    line_through,
    reversed_line,
    which_side,
    zero_between,
)
from cover_cli.model.grid import Grid
from cover_cli.model.units import UNIT, Point


class Way:
    """The line through two centres, as seen from above. Distances along it are in feet.

    Attributes:
        length: This is the distance between the two centres.
    """

    def __init__(self, grid: Grid, start: Point, end: Point) -> None:
        self.length = grid.feet_between(start, end)
        self._start = start
        # If one is straight above the other, the way runs east.
        self._towards = end if self.length else Point((end[0] + UNIT, end[1]))
        self._course = Course.between(grid, start, self._towards)
        feet_to_go = grid.feet_between(start, self._towards)
        self._feet_per_along = feet_to_go / self._course.along(self._towards)
        self._line = line_through(exact_point(start), exact_point(self._towards))

    def in_feet(self, along: float) -> float:
        """Return a distance along the course between the two centres, in feet."""
        return along * self._feet_per_along

    def feet_to(self, point: ExactPoint) -> float:
        """Return how far along the way a point is. It need not be on the way."""
        x, y = approximate_point(point)
        start_x, start_y = self._start
        heading_x, heading_y = self._course.heading
        return self.in_feet(heading_x * (x - start_x) + heading_y * (y - start_y))

    def point_at(self, feet: float) -> Point:
        """Return the whole point that is nearest to some distance along the way."""
        share = feet / self.in_feet(self._course.along(self._towards))
        (start_x, start_y), (end_x, end_y) = self._start, self._towards
        x = start_x + (end_x - start_x) * share
        y = start_y + (end_y - start_y) * share
        return Point((round(x), round(y)))

    def stretches_in(self, prism: Prism) -> list[Edge]:
        """Return the stretches of the way that are in a prism. For a thin wall, one is a point."""
        if prism.is_solid:
            return self._stretches_in_solid(prism)
        (wall,) = prism.outline
        at_a, at_b = which_side(self._line, wall.a), which_side(self._line, wall.b)
        is_to_one_side = at_a * at_b > 0
        runs_along_it = at_a == at_b == 0
        if is_to_one_side or runs_along_it:
            return []
        crossing = zero_between(wall.a, wall.b, at_a, at_b)
        return [(crossing, crossing)]

    def _stretches_in_solid(self, prism: Prism) -> list[Edge]:
        """Cut a solid in two along the way, and return the new sides that close one half.

        The way may only skim the solid's face, so if one half has none then the other is tried.
        """
        for line in (self._line, reversed_line(self._line)):
            half = cut(prism.outline, Fence(line, is_closed=False), is_solid=True)
            new_sides = [
                (side.a, side.b)
                for side in half
                if which_side(line, side.a) == which_side(line, side.b) == 0
            ]
            if new_sides:
                return new_sides
        return []
