"""One source and one target: which obstacles count between them, and at what grade. The passage does the geometry.

A creature is an obstacle, friend or foe, unless it shares a space with either end or is too small. Terrain under
the attacker is ignored, and so is a loophole that it touches and the target does not, or an outline that either is in.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from cover_cli.geometry.passages.passage import Aim, Passage
from cover_cli.geometry.plane.exact import Edge, Wall
from cover_cli.geometry.plane.lines import Lines
from cover_cli.geometry.plane.slices import Slice, Stops
from cover_cli.model.creatures import Creature
from cover_cli.model.kinds import Kind
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import CLEAR, TOTAL, Grade
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.ruling import Blocker


class Shot:
    def __init__(
        self,
        board: Board,
        options: RuleOptions,
        attacker: Creature | None,
        defender: Creature,
        *,
        passage: Passage | None = None,
        without: Callable[[Kind], bool] | None = None,
        around: Creature | None = None,
        by_eye: bool = False,
    ) -> None:
        """Without an attacker, `passage` gives the source, and `around` whoever it lies within.

        `without` picks kinds of obstacle to leave out. `by_eye`, what is opaque is total, and glass is nothing.
        """
        self.board, self.options, self.attacker, self.defender = board, options, attacker, defender
        self.passage = passage or board.passage(attacker or defender, defender)
        self._without, self._source, self._by_eye = without, attacker or around, by_eye
        self._grades: dict[Obstacle, Grade] = {}
        self._sightlines: dict[Grade, Edge | None] = {}

    def leaving_out(self, kinds: Callable[[Kind], bool]) -> "Shot":
        return self._like(self.passage, kinds)

    @property
    def parts(self) -> list["Shot"]:
        """The attacker takes whichever of these suits it best."""
        return [
            self if part is self.passage else self._like(part, self._without)
            for part in self.passage.parts
        ]

    def _like(self, passage: Passage, without: Callable[[Kind], bool] | None) -> "Shot":
        given = self.board, self.options, self.attacker, self.defender
        return Shot(
            *given, passage=passage, without=without, around=self._source, by_eye=self._by_eye
        )

    def _most(self, kind: Kind) -> Grade:
        if self._by_eye and (kind.opaque or kind.grade == TOTAL):
            return TOTAL if kind.opaque else CLEAR
        return kind.grade

    def grade_of(self, obstacle: Obstacle) -> Grade:
        if obstacle not in self._grades:
            grade = self._most(obstacle.kind) if self._counts(obstacle) else CLEAR
            for rule in self.options.house:
                if grade and rule.regrade and not obstacle.kind.is_footing:
                    grade = rule.regrade(self, obstacle, grade)
            self._grades[obstacle] = grade
        return self._grades[obstacle]

    def _counts(self, obstacle: Obstacle) -> bool:
        kind = obstacle.kind
        if self._without and self._without(kind):
            return False
        if kind.is_hollow:
            return not self.passage.holds_an_end(obstacle)
        if kind.grade == TOTAL:
            return True
        if obstacle.is_creature:
            creature = self.creature_of(obstacle)
            return (
                self.is_big_enough(creature.size_rank)
                and creature.name not in self.options.over
                and not any(
                    end and self.board.overlap(creature, end)
                    for end in (self.defender, self._source)
                )
            )
        return obstacle not in self.passage.under_source and not (
            kind.is_loophole and self.is_attackers_own(obstacle)
        )

    def creature_of(self, obstacle: Obstacle) -> Creature:
        return self.board.map.creatures[obstacle.number]

    def is_big_enough(self, size_rank: int) -> bool:
        """Whether a creature of this size gives the defender cover."""
        return size_rank >= self.defender.size_rank - self.options.rules.sizes_smaller

    def is_attackers_ally(self, obstacle: Obstacle) -> bool:
        return bool(
            self.attacker
            and obstacle.is_creature
            and self.attacker.sides_with(self.creature_of(obstacle))
        )

    def is_attackers_own(self, obstacle: Obstacle) -> bool:
        return self.attacker is not None and self.passage.touches_only_source(obstacle)

    def gaps_to(self, obstacle: Obstacle) -> tuple[int, int] | None:
        return self.passage.gaps_to(obstacle)

    def aims(self) -> Iterator[Aim]:
        return self.passage.aims(self.grade_of)

    def cover_underfoot(self, lines: Lines, cells: Sequence[Cell]) -> Obstacle | None:
        """Terrain that gives cover to a target standing on these cells."""
        return next(filter(self.grade_of, lines.underfoot(cells)), None)

    def stops_at(self, grade: Grade) -> Stops:
        """Picks the barriers of this grade or more. No house rule changes the grade of a total one."""
        if grade == TOTAL:
            return lambda obstacle: self._most(obstacle.kind) == TOTAL and self._counts(obstacle)
        return lambda obstacle: self.grade_of(obstacle) >= grade

    @cached_property
    def barrier_grades(self) -> list[Grade]:
        """The grades among the barriers that may be in the way, lowest first."""
        return sorted(set(map(self.grade_of, self.passage.barriers)) - {CLEAR})

    def sightline(self, grade: Grade = TOTAL) -> Edge | None:
        """A sightline past the barriers of this grade or more."""
        if grade not in self._sightlines:
            stops = self.stops_at(grade)
            found = self.passage.sightline(stops)
            self._sightlines[grade] = (
                self.passage.grazing_line(stops) if not found and self.options.grazes else found
            )
        return self._sightlines[grade]

    def gets_past(self, plane: Slice, screens: Sequence[Wall] = ()) -> bool:
        """Whether one plane has a sightline past the total barriers and some screens."""
        stops = self.stops_at(TOTAL)
        return bool(
            plane.sightline(stops, screens)
            or (self.options.grazes and plane.grazing_line(stops, screens))
        )

    def seal(self, grade: Grade) -> Blocker | None:
        """With no sightline past a grade, the barrier to blame."""
        met = self.passage.seal(self.stops_at(grade))
        return met and self.board.blocker(*met)
