"""A surface that slopes along one course, and is level from side to side.

A ramp is given by its heights at two distances along a course. Seen from the side, it can be read
in two ways. As a plane it goes straight on for ever, and as a sheet it is level past either end:

                         . '                                    ___________ last
                    . o' last                               . o
                . '                                     . '
    first  . o'                          first ______ o'
       . '
          start       end                           start      end

Either way, the part of the map on which it is within some range of heights is a strip, which lies
between two parallel fences.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cover_cli.geometry.height.prisms import Fence, Prism, Rise, cut_all
from cover_cli.geometry.plane.exact import ExactLine, Wall, reversed_line
from cover_cli.model.grid import Grid
from cover_cli.model.units import Point, Vector

Strip = tuple[Fence, ...]
"""A strip is all that its fences keep. With no fences, it is the whole map."""


class Course(NamedTuple):
    """A direction across the map, which measures how far along it any point is."""

    origin: Point
    heading: Vector
    """This is weighted by the grid, so that "from side to side" is a right angle on hexes too."""

    @classmethod
    def between(cls, grid: Grid, start: Point, end: Point) -> "Course":
        """Return the course from one point towards another."""
        x_weight, y_weight = grid.tiling.axis_weights
        return cls(start, (x_weight * (end[0] - start[0]), y_weight * (end[1] - start[1])))

    def along(self, point: Point) -> int:
        """Return how far along the course a point is, in a unit that depends on the heading."""
        heading_x, heading_y = self.heading
        return heading_x * (point[0] - self.origin[0]) + heading_y * (point[1] - self.origin[1])


class Ramp(NamedTuple):
    """A surface that is at the height `first` at `start` along a course, and at `last` at `end`."""

    course: Course
    start: int
    end: int
    """This is more than `start`, unless the ramp is level."""
    first: int
    last: int

    def height_at(self, point: Point) -> int:
        """Return the sheet's height over a point.

        It is rounded down, which keeps it on the same side of any bottom or top.
        """
        return self._height_along(min(max(self.course.along(point), self.start), self.end))

    def plane_height_at(self, point: Point) -> int:
        """Return the plane's height over a point, rounded down."""
        return self._height_along(self.course.along(point))

    def _height_along(self, along: int) -> int:
        if self.first == self.last:
            return self.first
        climb = self.last - self.first
        return self.first + climb * (along - self.start) // (self.end - self.start)

    def strip(self, rise: Rise) -> Strip | None:
        """Return the strip on which the sheet is within a rise, or None if it nowhere is.

        >>> from math import inf
        >>> ramp = Ramp(Course((0, 0), (1, 0)), 0, 10, 5, 25)
        >>> ramp.strip(Rise(-inf, 5)), ramp.strip(Rise(5, 26)), ramp.strip(Rise(25, inf))
        (None, (), (Fence(line=(20, 0, -200), is_closed=True),))
        """
        return self.plane_strip(rise, min(self.first, self.last), max(self.first, self.last))

    def plane_strip(self, rise: Rise, lowest: int, highest: int) -> Strip | None:
        """Return the strip on which the plane is within a rise, or None if it nowhere is.

        Only heights from `lowest` to `highest` matter to the caller, so a bottom or a top that is
        beyond those needs no fence.
        """
        if self.first == self.last:
            lowest = highest = self.first
        if not rise.meets(lowest, highest):
            return None
        fences = []
        if rise.bottom > lowest:
            fences.append(Fence(self._line_at(int(rise.bottom)), is_closed=True))
        if rise.top <= highest:
            fences.append(Fence(reversed_line(self._line_at(int(rise.top))), is_closed=False))
        return tuple(fences)

    def band(self, lowest: int, highest: int) -> Strip | None:
        """Return the strip on which the plane is from one height to another, both included."""
        if self.first == self.last:
            return () if lowest <= self.first <= highest else None
        above_lowest = Fence(self._line_at(lowest), is_closed=True)
        below_highest = Fence(reversed_line(self._line_at(highest)), is_closed=True)
        return above_lowest, below_highest

    def _line_at(self, height: int) -> ExactLine:
        """Return the line on which the plane is at a height. It is higher to the line's right.

        The plane is higher where `(first - height) * run + climb * (along - start)` is positive,
        and `along` is `heading . (point - origin)`.
        """
        origin_x, origin_y = self.course.origin
        heading_x, heading_y = self.course.heading
        climb = self.last - self.first
        run = self.end - self.start
        along_to_start = heading_x * origin_x + heading_y * origin_y + self.start
        constant = (self.first - height) * run - climb * along_to_start
        return ExactLine((climb * heading_x, climb * heading_y, constant))


def cut_by(prism: Prism, strip: Strip) -> Sequence[Wall]:
    """Return the outline of the part of a prism that is on a strip.

    A loose obstacle blocks only through its inside, so a bare face of one is left out.
    """
    if prism.kind.body == "loose":
        strip = tuple(fence._replace(is_closed=False) for fence in strip)
    return cut_all(prism.outline, strip, prism.is_solid)
