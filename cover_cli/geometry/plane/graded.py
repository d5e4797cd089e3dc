"""How firmly a line is blocked, when each obstacle has a grade: the most cover that it can give.

A line's grade is the highest grade g for which the barriers of grade g or more, taken together,
block its string (see `strings`), or for which the line passes through a body of grade g. So a line
through the joint of a wall and a low wall, which neither blocks alone, has the low wall's grade.
"""

from collections.abc import Callable, Iterable, Sequence

from cover_cli.geometry.plane.bodies import Body, entry_point
from cover_cli.geometry.plane.exact import (
    ExactPoint,
    PositionAlong,
    Wall,
    is_between,
    line_through,
    which_side,
)
from cover_cli.geometry.plane.strings import Blockage, blockages, is_blocked
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import CLEAR, Grade

StringOfLine = tuple[ExactPoint, ExactPoint, ExactPoint, ExactPoint]
"""A line's string is where the source stands, the line's two ends, and where the target stands.

Barriers are tested against all three legs, and bodies only against the line in the middle.
"""


class GradedObstacles:
    """Some barriers and bodies, each with a grade. Those of grade `CLEAR` block nothing.

    Attributes:
        grades: The grade of each obstacle, including those that are `CLEAR`.
        walls_by_grade: For each grade above `CLEAR` that some barrier has, from the highest down,
            the walls of that grade or more.
        bodies: The bodies whose grade is above `CLEAR`.
    """

    def __init__(
        self, walls: Sequence[Wall], bodies: Iterable[Body], grade_of: Callable[[Obstacle], Grade]
    ) -> None:
        barriers = dict.fromkeys(wall.owner for wall in walls)
        self.grades = {barrier: grade_of(barrier) for barrier in barriers}

        wall_grades = [self.grades[wall.owner] for wall in walls]
        self.walls_by_grade: dict[Grade, list[Wall]] = {}
        for least in sorted(set(wall_grades) - {CLEAR}, reverse=True):
            graded_walls = zip(walls, wall_grades, strict=True)
            self.walls_by_grade[least] = [wall for wall, grade in graded_walls if grade >= least]

        self.bodies: list[Body] = []
        for body in bodies:
            grade = grade_of(body.owner)
            self.grades[body.owner] = grade
            if grade != CLEAR:
                self.bodies.append(body)

    @property
    def walls(self) -> list[Wall]:
        """The walls whose grade is above `CLEAR`."""
        if not self.walls_by_grade:
            return []
        return self.walls_by_grade[min(self.walls_by_grade)]

    def grade(self, string: StringOfLine) -> Grade:
        """Return the grade of a line, which is `CLEAR` if nothing blocks it."""
        _, start, end, _ = string
        highest = self._barrier_grade(string)
        for body in self.bodies:
            body_grade = self.grades[body.owner]
            if body_grade > highest and entry_point(start, end, body.outline):
                highest = body_grade
        return highest

    def _barrier_grade(self, string: StringOfLine) -> Grade:
        for grade, walls in self.walls_by_grade.items():
            if is_blocked(string, walls):
                return grade
        return CLEAR

    def loose_blockers(self, string: StringOfLine) -> set[Obstacle]:
        """Return the obstacles whose bodies a line passes through."""
        _, start, end, _ = string
        return {body.owner for body in self.bodies if entry_point(start, end, body.outline)}

    def blockages(self, string: StringOfLine) -> list[Blockage]:
        """Return every place at which a barrier or a body blocks a line, in order along it.

        Whatever blocks the string somewhere off the line, on a leg to where a creature stands, is
        placed at the line's far end.
        """
        _, start, end, _ = string
        line = line_through(start, end)
        on_line = []
        for blockage in blockages(string, self.walls):
            if which_side(line, blockage.point) == 0 and is_between(blockage.point, start, end):
                on_line.append(blockage)
            else:
                on_line.append(Blockage(end, blockage.owners))
        for body in self.bodies:
            if point := entry_point(start, end, body.outline):
                on_line.append(Blockage(point, (body.owner,)))
        return sorted(on_line, key=lambda blockage: PositionAlong(line, blockage.point))
