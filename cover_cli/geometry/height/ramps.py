"""Sheets as geometry: level, then sloping, then level again, and always level from side to side."""

from collections.abc import Sequence
from typing import NamedTuple

from cover_cli.geometry.height.prisms import Fence, Prism, Rise, cut_all
from cover_cli.geometry.plane.exact import ExactLine, Wall, reversed_line
from cover_cli.model.grid import Grid
from cover_cli.model.units import Point, Vector


class Course(NamedTuple):
    """Measures how far along the way from one point to another any point is."""

    origin: Point
    heading: Vector
    """Weighted, so that "from side to side" is a true right angle on hexes too."""

    @classmethod
    def between(cls, grid: Grid, start: Point, end: Point) -> "Course":
        wx, wy = grid.tiling.axis_weights
        return cls(start, (wx * (end[0] - start[0]), wy * (end[1] - start[1])))

    def along(self, point: Point) -> int:
        return self.heading[0] * (point[0] - self.origin[0]) + self.heading[1] * (
            point[1] - self.origin[1]
        )


class Ramp(NamedTuple):
    course: Course
    start: int
    end: int
    """How far along the course the slope starts and ends. `start < end`, unless it is level."""
    first: int
    last: int
    """Its heights before and after the slope."""

    def height_at(self, point: Point) -> int:
        """Rounded down, which keeps it on the same side of any bottom or top."""
        if self.first == self.last:
            return self.first
        along = min(max(self.course.along(point), self.start), self.end)
        return self.first + (self.last - self.first) * (along - self.start) // (
            self.end - self.start
        )

    def strip(self, rise: Rise) -> tuple[Fence, ...] | None:
        """The fences round the part of the plan where it lies within a rise; `None` if it nowhere
        does.

        >>> from math import inf
        >>> ramp = Ramp(Course((0, 0), (1, 0)), 0, 10, 5, 25)
        >>> ramp.strip(Rise(-inf, 5)), ramp.strip(Rise(5, 26)), ramp.strip(Rise(25, inf))
        (None, (), (Fence(line=(20, 0, -200), is_closed=True),))
        """
        low, high = min(self.first, self.last), max(self.first, self.last)
        if not rise.meets(low, high):
            return None
        fences = [Fence(self._above(int(rise.bottom)), is_closed=True)] if rise.bottom > low else []
        if rise.top <= high:
            fences.append(Fence(reversed_line(self._above(int(rise.top))), is_closed=False))
        return tuple(fences)

    def _above(self, height: int) -> ExactLine:
        """Has to its right the points at which the slope, carried on both ways, is above a
        height.
        """
        (x, y), (dx, dy), climb = self.course.origin, self.course.heading, self.last - self.first
        offset = (self.first - height) * (self.end - self.start) - climb * (
            dx * x + dy * y + self.start
        )
        return ExactLine((climb * dx, climb * dy, offset))


def cut_by(prism: Prism, fences: Sequence[Fence]) -> Sequence[Wall]:
    """A loose thing blocks only through its inside, so a bare face of one is nothing."""
    if fences and prism.kind.body == "loose":
        fences = [fence._replace(is_closed=False) for fence in fences]
    return cut_all(prism.outline, fences, prism.is_solid)
