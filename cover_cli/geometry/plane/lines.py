"""The lines from the corners of one space to another, with each obstacle at a grade.

A corner is given by its place in its space's `corners`.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from math import dist
from typing import NamedTuple, Protocol

from cover_cli.geometry.plane.exact import Along, Exact, blend, join, midpoint, side
from cover_cli.geometry.plane.graded import Graded, String
from cover_cli.geometry.plane.shadows import Stretch, stretches
from cover_cli.geometry.plane.slices import Slice
from cover_cli.geometry.plane.spaces import Space
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import Grade
from cover_cli.model.squares import Cell

Met = tuple[Obstacle, Exact]
"""An obstacle, and where it is met."""


class Trace(NamedTuple):
    """One line, with all that blocks it, in order."""

    end: Exact
    grade: Grade
    met: list[Met]


class Shade(NamedTuple):
    """A stretch of the target's edge, and what blocks the lines to it from one corner, nearest first."""

    a: Exact
    b: Exact
    met: list[Met]


class Lines(Protocol):
    source: Space
    target: Space

    def between(self, source_cell: Cell, target_cell: Cell) -> "Lines":
        """Those from one square to another."""

    def grade(self, corner: int, end: int) -> Grade: ...

    def length(self, corner: int, end: int) -> float: ...

    def loose_blockers(self, corner: int, end: int) -> set[Obstacle]: ...

    def trace(self, corner: int, end: int) -> Trace: ...

    def underfoot(self, cells: Sequence[Cell]) -> list[Obstacle]:
        """The terrain that some cells of the target stand in."""

    def all_clear(self, corner: int) -> bool:
        """Whether every line from a corner to every point of the target is clear."""

    def any_blocked(self, corner: int) -> Trace | None:
        """One line from a corner to some point of the target that is blocked, if any is."""

    def shades(self, corner: int) -> list[Shade]:
        """The target's whole edge, as a corner sees it."""


class PlaneLines:
    def __init__(
        self, plane: Slice, grade_of: Callable[[Obstacle], Grade], graded: Graded | None = None
    ) -> None:
        self.source, self.target = plane.source, plane.target
        self._plane, self._grade_of = plane, grade_of
        self._graded = graded or Graded(plane.walls, plane.bodies(), grade_of)
        self._grades: dict[tuple[int, int], Grade] = {}

    def between(self, source_cell: Cell, target_cell: Cell) -> Lines:
        return PlaneLines(
            self._plane.between([source_cell], [target_cell]), self._grade_of, self._graded
        )

    def _string(self, corner: int, point: Exact) -> String:
        return self.source.stand, self.source.corners[corner], point, self.target.stand

    def grade(self, corner: int, end: int) -> Grade:
        if (corner, end) not in self._grades:
            self._grades[corner, end] = self._graded.grade(
                self._string(corner, self.target.corners[end])
            )
        return self._grades[corner, end]

    def length(self, corner: int, end: int) -> float:
        """Rounded from the exact difference, so that mirror-image lines tie."""
        p, q = self.source.corners[corner], self.target.corners[end]
        stretch = self.source.grid.stretch
        return dist(
            [(q[axis] * p[2] - p[axis] * q[2]) / (p[2] * q[2]) * stretch[axis] for axis in (0, 1)],
            (0, 0),
        )

    def loose_blockers(self, corner: int, end: int) -> set[Obstacle]:
        return self._graded.loose_blockers(self._string(corner, self.target.corners[end]))

    def trace(self, corner: int, end: int) -> Trace:
        return self._trace(corner, self.target.corners[end], self.grade(corner, end))

    def underfoot(self, cells: Sequence[Cell]) -> list[Obstacle]:
        return self._plane.underfoot(cells)

    def _trace(self, corner: int, point: Exact, grade: Grade) -> Trace:
        found = self._graded.stops(self._string(corner, point)) if grade else []
        return Trace(point, grade, [(owner, stop.point) for stop in found for owner in stop.owners])

    def all_clear(self, corner: int) -> bool:
        if any(self.grade(corner, end) for end in range(len(self.target.corners))):
            return False
        return not any(stretch.owners for stretch in self._stretches(corner))

    def any_blocked(self, corner: int) -> Trace | None:
        middles = (
            midpoint(stretch.a, stretch.b) for stretch in self._stretches(corner) if stretch.owners
        )
        for point in chain(self.target.corners, middles):
            if grade := self._graded.grade(self._string(corner, point)):
                return self._trace(corner, point, grade)
        return None

    def shades(self, corner: int) -> list[Shade]:
        start, found = self.source.corners[corner], []
        for a, b, owners, casters in self._stretches(corner):
            aim = midpoint(a, b)
            met = [
                (it.owner, blend(start, aim, side(it.line, start), side(it.line, aim)))
                for it in casters
            ]
            met.sort(key=lambda pair: Along(join(start, aim), pair[1]))
            found.append(Shade(a, b, met or [(owner, aim) for owner in owners]))
        return found

    def _stretches(self, corner: int) -> Iterator[Stretch]:
        eye = [self.source.stand, self.source.corners[corner]]
        for edge in self.target.rim():
            yield from stretches(
                eye, edge, self._graded.walls, self._graded.bodies, self.target.stand
            )
