"""A chosen set of obstacles, each with a grade, and the grade that they give to a line."""

from collections.abc import Callable, Iterable, Sequence

from cover_cli.geometry.plane.bodies import Body, entry
from cover_cli.geometry.plane.exact import Along, Exact, Wall, ahead, join, side
from cover_cli.geometry.plane.strings import Stop, is_blocked, stops
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import CLEAR, Grade

String = tuple[Exact, Exact, Exact, Exact]
"""Where the source stands, the two ends of a line, and where the target stands."""


class Graded:
    """A line's grade is the highest grade g for which the barriers of grade g or more, taken together, block its
    string, or for which it passes through a body of grade g. Obstacles of grade `CLEAR` are left out.
    """

    def __init__(
        self, walls: Sequence[Wall], bodies: Iterable[Body], grade_of: Callable[[Obstacle], Grade]
    ) -> None:
        self.grades = {
            owner: grade_of(owner) for owner in dict.fromkeys(piece.owner for piece in walls)
        }
        graded = [self.grades[piece.owner] for piece in walls]
        self.layers = {
            level: [piece for piece, grade in zip(walls, graded, strict=True) if grade >= level]
            for level in sorted(set(graded) - {CLEAR}, reverse=True)
        }
        """For each grade among the barriers, highest first, the walls of that grade or more."""
        self.bodies = []
        for body in bodies:
            self.grades[body.owner] = grade_of(body.owner)
            if self.grades[body.owner]:
                self.bodies.append(body)

    @property
    def walls(self) -> list[Wall]:
        return self.layers[min(self.layers)] if self.layers else []

    def grade(self, string: String) -> Grade:
        grade = next(
            (level for level, walls in self.layers.items() if is_blocked(string, walls)), CLEAR
        )
        for body in self.bodies:
            if self.grades[body.owner] > grade and entry(string[1], string[2], body.outline):
                grade = self.grades[body.owner]
        return grade

    def loose_blockers(self, string: String) -> set[Obstacle]:
        return {body.owner for body in self.bodies if entry(string[1], string[2], body.outline)}

    def stops(self, string: String) -> list[Stop]:
        """Everything that blocks a line, in order along it. What blocks a leg to a centre counts at that end."""
        _, p, q, _ = string
        found = stops(string, self.walls)
        found += [
            Stop(point, (body.owner,))
            for body in self.bodies
            if (point := entry(p, q, body.outline))
        ]
        line = join(p, q)
        on_line = [
            stop
            if side(line, stop.point) == 0 and ahead(stop.point, p, q) <= 0
            else stop._replace(point=q)
            for stop in found
        ]
        return sorted(on_line, key=lambda stop: Along(line, stop.point))
