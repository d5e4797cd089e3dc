"""Two spaces and the obstacles between them, on one plane."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product

from cover_cli.geometry.plane.bodies import Body
from cover_cli.geometry.plane.exact import Edge, Exact, Wall, midpoint
from cover_cli.geometry.plane.graded import Graded
from cover_cli.geometry.plane.sightlines import sightline
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.plane.strings import contacts, is_blocked
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import CLEAR, TOTAL
from cover_cli.model.squares import Cell

Stops = Callable[[Obstacle], bool]
"""Picks the obstacles that count."""
Underfoot = Callable[[Sequence[Cell]], list[Obstacle]]
"""Gives the terrain that some cells of the target stand in."""


class Slice:
    def __init__(
        self,
        source: Space,
        target: Space,
        walls: Sequence[Wall],
        bodies: Callable[[], Sequence[Body]],
        underfoot: Underfoot,
    ) -> None:
        """`walls` are pieces of barriers."""
        self.source, self.target, self.walls, self.bodies, self.underfoot = (
            source,
            target,
            walls,
            bodies,
            underfoot,
        )

    def between(self, source_cells: Iterable[Cell], target_cells: Iterable[Cell]) -> "Slice":
        """With only some cells of each space."""
        source, target = self.source.part(source_cells), self.target.part(target_cells)
        return Slice(source, target, self.walls, self.bodies, self.underfoot)

    def sightline(self, stops: Stops, screens: Sequence[Wall] = ()) -> Edge | None:
        return sightline(
            self.source, self.target, [piece for piece in self.walls if stops(piece.owner)], screens
        )

    def grazing_line(self, stops: Stops, screens: Sequence[Wall] = ()) -> Edge | None:
        """A line from corner to corner whose string is clear."""
        walls = [*(piece for piece in self.walls if stops(piece.owner)), *screens]
        lines = product(self.source.corners, self.target.corners)
        return next(
            (
                it
                for it in lines
                if not is_blocked([self.source.stand, *it, self.target.stand], walls)
            ),
            None,
        )

    def seal(self, stops: Stops) -> tuple[Obstacle, Exact] | None:
        """The first barrier that the way from centre to centre meets, and where."""
        start, end = (
            self.source.corners[0] if self.source.is_point else self.source.stand,
            self.target.stand,
        )
        graded = Graded(self.walls, [], lambda obstacle: TOTAL if stops(obstacle) else CLEAR)
        found = [
            (stop.owners[0], stop.point)
            for stop in graded.stops((self.source.stand, start, end, end))
        ]
        grazed = [
            (piece.owner, midpoint(piece.a, piece.b))
            for piece in contacts(start, end, graded.walls)[1]
        ]
        return next(iter(found or grazed), None)
