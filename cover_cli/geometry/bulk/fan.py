"""The grades of many lines that start at one point, just as `GradedObstacles` gives each.

The work is done in three stages, and each leaves less for the next:

1. A line that properly crosses a piece of an obstacle has at least that obstacle's grade. It goes
   through a barrier, or into a body. `contacts` finds these, and the pieces that are only touched.
2. Whether the barriers that a line touches block it is settled by `pinches`.
3. What is left goes to `GradedObstacles`, a line at a time. That is any line that touches a body or
   has no length, and any line that touches something from a space that a wall cuts.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from cover_cli.geometry.bulk.arrays import ends_of, rows_at
from cover_cli.geometry.bulk.contacts import Contacts, find_contacts
from cover_cli.geometry.bulk.pinches import Strings, Touches, pinched_strings
from cover_cli.geometry.plane.exact import ExactPoint, Wall, exact_point, whole_point
from cover_cli.geometry.plane.graded import GradedObstacles
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask

ContactFilter = Callable[[Contacts], Mask]
"""Such a function says which pairs of a line and one of a fan's `pieces` count."""


class Fan:
    """Some graded obstacles, made ready to be tested against many lines at once.

    Attributes:
        pieces: The walls of the barriers, followed by the sides of the bodies. All their ends must
            be whole points.
        piece_ends: Those ends, indexed by piece, end and axis.
        piece_grades: The grade of each piece.
        is_loose: Which of the pieces are sides of bodies.
    """

    def __init__(self, graded: GradedObstacles) -> None:
        self._graded = graded
        self._body_of = {body.owner: body for body in graded.bodies}
        self.pieces = list(graded.walls)
        for body in graded.bodies:
            self.pieces += body.outline
        self.piece_ends = ends_of(self.pieces)
        self.is_loose = np.arange(len(self.pieces)) >= len(graded.walls)
        grades = [graded.grades[piece.owner] for piece in self.pieces]
        self.piece_grades = np.array(grades, dtype=np.int64)

    def grades(
        self,
        standpoint: ExactPoint,
        origin: ExactPoint,
        ends: Ints,
        end_standpoints: Ints,
        beside: Sequence[Wall] = (),
        counts: ContactFilter | None = None,
    ) -> Ints:
        """Return the grade of the line from `origin` to each of `ends`.

        A line is judged as part of a string, which comes from `standpoint` and goes on to the
        line's own one of `end_standpoints`:

            standpoint --- origin ------------------- end --- end standpoint

        Only the walls `beside` may meet the first leg before its end, and nothing may meet the last
        leg after its start. No line may lie wholly inside a body. If `counts` is given, a line is
        tested against only the pieces that it picks.
        """
        grades, touches = self._grade_crossings(origin, ends, counts)
        _, _, denominator = origin
        if len(touches.lines) and denominator == 1 and not beside:
            start = np.array(whole_point(origin))
            first_leg = start - whole_point(standpoint)
            strings = Strings(first_leg, ends - start, end_standpoints - ends)
            grades, touches = self._grade_pinches(start, strings, grades, touches)

        touched_by_line = defaultdict(list)
        for line, piece in zip(touches.lines.tolist(), touches.segments.tolist(), strict=True):
            touched_by_line[line].append(piece)
        walls_beside = [wall for wall in beside if self._graded.grades.get(wall.owner)]
        for line, touched in touched_by_line.items():
            end = exact_point(ends[line].tolist())
            end_standpoint = exact_point(end_standpoints[line].tolist())
            obstacles = self._only(touched, walls_beside)
            grade = obstacles.grade((standpoint, origin, end, end_standpoint))
            grades[line] = max(int(grades[line]), int(grade))
        return grades

    def _grade_crossings(
        self, origin: ExactPoint, ends: Ints, counts: ContactFilter | None
    ) -> tuple[Ints, Contacts]:
        """Return the grade that each line has by crossings, and the touches that could raise it."""
        grades = np.zeros(len(ends), dtype=np.int64)
        nothing = np.zeros(0, dtype=np.int64)
        touches = [Contacts(nothing, nothing, nothing.astype(np.bool_))]
        for contacts in find_contacts(origin, ends, self.piece_ends):
            if counts is not None:
                contacts = contacts.where(counts(contacts))
            crossing_grades = self.piece_grades[contacts.segments] * contacts.is_crossing
            np.maximum.at(grades, contacts.lines, crossing_grades)
            touches.append(self._of_higher_grade(contacts, grades))
        # A later batch may have raised the grade of a line in an earlier one.
        joined = Contacts(*(np.concatenate(arrays) for arrays in zip(*touches, strict=True)))
        return grades, self._of_higher_grade(joined, grades)

    def _of_higher_grade(self, contacts: Contacts, line_grades: Ints) -> Contacts:
        """Return the pairs whose piece has a higher grade than its line is known to have."""
        return contacts.where(self.piece_grades[contacts.segments] > line_grades[contacts.lines])

    def _grade_pinches(
        self, origin: Ints, strings: Strings, grades: Ints, touches: Contacts
    ) -> tuple[Ints, Contacts]:
        """Return the lines' grades with their pinches, and the touches that are still undecided.

        `pinches` knows nothing of bodies, or of lines with no length, so those stay undecided.
        """
        has_length = (strings.lines[:, 0] != 0) | (strings.lines[:, 1] != 0)
        is_covered = has_length[touches.lines] & ~self.is_loose[touches.segments]
        touch_grades = self.piece_grades[touches.segments]
        piece_ends = self.piece_ends - origin
        grades = grades.copy()
        # A line has a grade if it is pinched by the barriers of that grade or more, taken together.
        for grade in self._graded.walls_by_grade:
            lines, pieces, _ = touches.where(is_covered & (touch_grades >= int(grade)))
            walls = rows_at(piece_ends, pieces)
            pinched = pinched_strings(strings, Touches(lines, walls[:, 0], walls[:, 1]))
            grades[pinched] = np.maximum(grades[pinched], int(grade))
        return grades, self._of_higher_grade(touches.where(~is_covered), grades)

    def _only(self, pieces: Sequence[int], more_walls: Sequence[Wall]) -> GradedObstacles:
        """Return the obstacles of some pieces, with some more walls. A body is taken whole."""
        walls = list(more_walls)
        bodies = {}
        for number in pieces:
            piece = self.pieces[number]
            if self.is_loose[number]:
                bodies[piece.owner] = self._body_of[piece.owner]
            else:
                walls.append(piece)
        return GradedObstacles(walls, bodies.values(), self._graded.grades.__getitem__)
