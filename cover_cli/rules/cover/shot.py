"""One source and one target: which obstacles count between them, at what grade, and what those block.

A creature is an obstacle, friend or foe, unless it shares a square with either end or is too small. Terrain under
the attacker is ignored, and so is an arrow slit that it touches and the target does not.
"""

from collections.abc import Callable, Sequence
from functools import cached_property

from cover_cli.geometry.plane.bodies import encloses
from cover_cli.geometry.plane.exact import Edge, Exact, Obstacle, Wall, midpoint
from cover_cli.geometry.plane.graded import Graded, String
from cover_cli.geometry.plane.sightlines import sightline
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.plane.strings import contacts
from cover_cli.geometry.terrain.measures import Between
from cover_cli.geometry.terrain.scene import Nearby
from cover_cli.model.creatures import Creature
from cover_cli.model.kinds import CLEAR, CREATURE, KINDS, TOTAL, Kind
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.options import Options

SHOT_THROUGH = KINDS["arrow-slit"]


class Shot:
    def __init__(
        self,
        board: Board,
        options: Options,
        attacker: Creature | None,
        defender: Creature,
        *,
        spaces: tuple[Space, Space] | None = None,
        without: Callable[[Kind], bool] | None = None,
    ) -> None:
        """Without an attacker, `spaces` gives the source. `without` picks kinds of obstacle to leave out."""
        self.board, self.options, self.attacker, self.defender = board, options, attacker, defender
        self.source, self.target = spaces or (board.space(attacker or defender), board.space(defender))
        self.smallest_cover = options.rules.smallest_cover(defender.size_rank)
        self._without = without
        self._points = [piece.a[:2] for piece in (*self.source.outline, *self.target.outline)]
        self._sightlines: dict[int, Edge | None] = {}
        self._gaps: dict[frozenset[Obstacle], tuple[int, int] | None] = {}

    def past_barriers_only(self) -> "Shot":
        spaces, loose = (self.source, self.target), lambda kind: kind.body == "loose"
        return Shot(self.board, self.options, self.attacker, self.defender, spaces=spaces, without=loose)

    @cached_property
    def _near(self) -> Nearby:
        return self.board.scene.near(self._points)

    @cached_property
    def graded(self) -> Graded:
        return Graded(self._near.walls, [*self._near.bodies, *self.board.creatures_near(self._points)], self.grade_of)

    def grade_of(self, obstacle: Obstacle) -> int:
        grade = obstacle.kind.grade if self._counts(obstacle) else CLEAR
        for rule in self.options.house:
            if grade and rule.regrade:
                grade = rule.regrade(self, obstacle, grade)
        return grade

    def _counts(self, obstacle: Obstacle) -> bool:
        kind = obstacle.kind
        if self._without and self._without(kind):
            return False
        if kind.grade == TOTAL:
            return True
        if kind is CREATURE:
            creature = self.board.map.creatures[obstacle.number]
            return (
                creature.size_rank >= self.smallest_cover
                and creature.name not in self.options.over
                and self._taken.isdisjoint(self.board.map.cells_of(creature))
            )
        return obstacle not in self._under_source and not (kind is SHOT_THROUGH and self.is_attackers_own(obstacle))

    @cached_property
    def _starts_on_a_corner(self) -> bool:
        return self.source.is_point and self.source.corners[0] != self.source.stand

    @cached_property
    def _taken(self) -> set[Cell]:
        return {*self.board.map.cells_of(self.defender), *(() if self._starts_on_a_corner else self.source.cells)}

    @cached_property
    def _under_source(self) -> list[Obstacle]:
        under = self.board.scene.underfoot(self.source.cells)
        if not self._starts_on_a_corner:
            return under
        # A table on the square that names the corner is beside the origin, not under it.
        scene, origin = self.board.scene, self.source.corners[0]
        return [it for it in under if it.kind.body == "barrier" or encloses(scene.body(it).outline, origin)]

    def is_attackers_own(self, obstacle: Obstacle) -> bool:
        """Whether the attacker's space touches this obstacle, taken whole, and the target's does not."""
        if self.attacker is None:
            return False
        by_attacker = self.board.scene.touching(self.source.cells)
        if not any(piece.kind is obstacle.kind for piece in by_attacker):
            return False
        whole = self._whole(obstacle)
        return not whole.isdisjoint(by_attacker) and whole.isdisjoint(self.board.scene.touching(self.target.cells))

    def _whole(self, obstacle: Obstacle) -> frozenset[Obstacle]:
        return self.board.scene.groups.of(obstacle) if obstacle.kind.body == "barrier" else frozenset([obstacle])

    @cached_property
    def _between(self) -> Between:
        return Between(self.source, self.target)

    def gaps_to(self, obstacle: Obstacle) -> tuple[int, int] | None:
        """Thousandths of a square from an obstacle, taken whole, to the source and to the target."""
        whole = self._whole(obstacle)
        if whole not in self._gaps:
            between = self._between
            if obstacle.kind.body == "barrier":
                self._gaps[whole] = between.gaps_to_walls([piece for piece in self._near.walls if piece.owner in whole])
            else:
                self._gaps[whole] = between.gaps_to_body(self.board.body(obstacle).outline)
        return self._gaps[whole]

    def string(self, corner: Exact, point: Exact) -> String:
        return self.source.stand, corner, point, self.target.stand

    def cover_underfoot(self, cells: Sequence[Cell]) -> Obstacle | None:
        """Terrain that gives cover to a target standing on these cells."""
        return next(filter(self.grade_of, self.board.scene.underfoot(cells)), None)

    def barriers(self, grade: int) -> list[Wall]:
        """The barriers of this grade or more. House rules have no say over total cover."""
        if grade == TOTAL:
            return [
                piece for piece in self._near.walls if piece.owner.kind.grade == TOTAL and self._counts(piece.owner)
            ]
        return self.graded.layers[grade]

    def sightline(self, grade: int = TOTAL) -> Edge | None:
        """A sightline past the barriers of this grade or more."""
        if grade not in self._sightlines:
            self._sightlines[grade] = sightline(self.source, self.target, self.barriers(grade))
        return self._sightlines[grade]

    def sealed(self, above: int = CLEAR) -> int:
        """The highest grade over `above` whose barriers leave no sightline, or `CLEAR`."""
        if self.sightline() is None:
            return TOTAL
        partial = (grade for grade in self.graded.layers if above < grade < TOTAL)
        return next((grade for grade in partial if self.sightline(grade) is None), CLEAR)

    def seals(self, grade: int) -> list[tuple[Obstacle, Exact]]:
        """With no sightline past a grade: the first barrier that the way from centre to centre meets, and where."""
        start, end = self.source.corners[0] if self.source.is_point else self.source.stand, self.target.stand
        graded = Graded(self.barriers(grade), [], lambda _: grade)
        found = [(stop.owners[0], stop.point) for stop in graded.stops((self.source.stand, start, end, end))]
        grazed = [(piece.owner, midpoint(piece.a, piece.b)) for piece in contacts(start, end, graded.walls)[1]]
        return (found or grazed)[:1]
