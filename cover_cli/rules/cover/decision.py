"""The one place where a tier of cover is decided.

Two things give a grade, and the higher of them is the cover:

- The lines from the attacker's corners give one, by the rule set's method.
- If no sightline gets past the barriers of some grade or more, the shot is said to be sealed at
  that grade. This is the only way to total cover.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple, TypeVar

from cover_cli.geometry.passages.passage import Aim
from cover_cli.model.creatures import Creature
from cover_cli.model.scales import CLEAR, TOTAL, Grade
from cover_cli.model.tiers import Tier
from cover_cli.model.units import units_to_feet
from cover_cli.rules.board import Board
from cover_cli.rules.cover import fifth_edition, minis
from cover_cli.rules.cover.blockers import blocker_of
from cover_cli.rules.cover.evidence import Evidence
from cover_cli.rules.cover.method import CoverMethod
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.cover.side_view import profile_of
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.ruling import Blocker, Heights, Position, Profile, Working

COVER_METHODS: dict[str, CoverMethod] = {
    "corner-lines": fifth_edition.METHOD,
    "whole-space": minis.METHOD,
}
"""A rule set's `method` is one of these keys."""

T = TypeVar("T")


class _GradedAim(NamedTuple):
    """One choice of heights for a shot, and the grade that its lines give."""

    aim: Aim
    grade: Grade


class Decision:
    """The cover that one shot leaves its target, with the evidence.

    Each part is worked out only when it is asked for, and most callers want only the `tier`. That
    takes no evidence, and for total cover it takes no lines either, so it is much quicker than the
    `working`.
    """

    def __init__(self, shot: Shot) -> None:
        self._method = COVER_METHODS[shot.options.rules.method]
        self._shot = self._method.drop_ignored_obstacles(shot)

    @property
    def tier(self) -> Tier:
        """The target's cover, before any trait ignores it."""
        if self._sealed_grade != CLEAR:
            return self._method.tiers[self._sealed_grade]
        return self._method.tiers[self._best_aim.grade]

    @cached_property
    def working(self) -> Working:
        """The tier with its evidence: every corner's lines, a sightline, and what is to blame."""
        evidence = self._evidence
        return Working(
            cover=self.tier,
            corners=tuple(evidence.corners),
            ranking=tuple(evidence.ranking),
            method=evidence.method,
            sightline=self._sightline_to_draw(),
            sealed_by=self._sealing_blockers(),
            stands_on=self._blocker_underfoot(),
        )

    @property
    def heights(self) -> Heights | None:
        """The heights that the attacker picks, or None on a flat map."""
        stance = self._best_aim.aim.stance
        if stance is None:
            return None
        return Heights(
            from_ft=units_to_feet(stance.eye),
            waist_ft=units_to_feet(stance.waist),
            head_ft=None if stance.head is None else units_to_feet(stance.head),
            leans=stance.leans,
        )

    @property
    def profile(self) -> Profile | None:
        """The shot as it looks from the side, or None if height does not matter to it."""
        aim = self._best_aim.aim
        if aim.stance is None:
            return None
        return profile_of(self._shot, aim, self._evidence)

    @cached_property
    def _best_aim(self) -> _GradedAim:
        """The first of the attacker's aims whose lines give the least cover."""
        graded_aims = (
            _GradedAim(aim, self._method.grade_lines(self._shot, aim.lines))
            for aim in self._shot.aims()
        )
        return _first_with_lowest_grade(graded_aims, lambda graded: graded.grade)

    @cached_property
    def _sealed_grade(self) -> Grade:
        """The highest grade at which the shot is sealed, or `CLEAR` if it is not sealed at any.

        Below total, a grade is tried only if it is more than the lines give, since a search for a
        sightline is slow and no other grade could change the tier.
        """
        shot = self._shot
        if shot.sightline(TOTAL) is None:
            return TOTAL
        for grade in reversed(shot.barrier_grades):
            if self._best_aim.grade < grade < TOTAL and not self._gets_past(grade):
                return grade
        return CLEAR

    def _gets_past(self, grade: Grade) -> bool:
        """Return whether the attacker has a line past all the barriers of a partial grade or more.

        With height, a line on its own sheets will do, as when it leans over a parapet.
        """
        shot = self._shot
        sheets = self._best_aim.aim.sheets
        is_past_on_a_sheet = any(shot.has_sightline_on(sheet, grade=grade) for sheet in sheets)
        return is_past_on_a_sheet or shot.sightline(grade) is not None

    @cached_property
    def _evidence(self) -> Evidence:
        return self._method.gather_evidence(self._shot, self._best_aim.aim.lines)

    def _sightline_to_draw(self) -> tuple[Position, Position] | None:
        """Return the ends of the sightline that gets past the most, or None with total cover."""
        shot = self._shot
        if shot.sightline(TOTAL) is None:
            return None
        # The lower the grade, the more barriers a sightline has to miss.
        for grade in [*shot.barrier_grades, TOTAL]:
            sightline = shot.sightline(grade)
            if sightline is not None:
                start, end = sightline
                return shot.board.position(start), shot.board.position(end)
        return None

    def _sealing_blockers(self) -> tuple[Blocker, ...]:
        """Return the barrier that seals the shot, unless the lines alone give the same tier."""
        if self.tier == self._method.tiers[self._best_aim.grade]:
            return ()
        barrier = self._shot.sealing_barrier(self._sealed_grade)
        return () if barrier is None else (barrier,)

    def _blocker_underfoot(self) -> Blocker | None:
        """Return the terrain that the target stands on and has cover from, if there is any."""
        terrain = self._evidence.underfoot
        if terrain is None:
            return None
        return blocker_of(self._shot.board.map, terrain, self._shot.passage.target.standpoint)


def decide(shot: Shot) -> Decision:
    """Return the decision on a shot, by whichever of its alternatives leaves the least cover."""
    decisions = map(Decision, shot.alternatives())
    return _first_with_lowest_grade(decisions, lambda decision: decision.tier.grade)


def tier_of(board: Board, options: RuleOptions, attacker: Creature, target: Creature) -> Tier:
    """Return the cover that a target has from an attacker, before any trait ignores it."""
    return decide(Shot(board, options, attacker, target)).tier


def _first_with_lowest_grade(candidates: Iterator[T], grade_of: Callable[[T], Grade]) -> T:
    """Return what `min` would, but take no more candidates once one is clear.

    Nothing beats a clear one, and each candidate is costly to make or to grade.
    """
    best = next(candidates)
    while grade_of(best) != CLEAR:
        candidate = next(candidates, None)
        if candidate is None:
            break
        best = min(best, candidate, key=grade_of)
    return best
