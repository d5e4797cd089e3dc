"""The one decision on a tier. The lines give a grade, by the rule set's method; and with no sightline past the
barriers of some grade, the cover is at least that grade. That is the only way to total.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TypeVar

from cover_cli.geometry.passages.passage import Aim
from cover_cli.model.creatures import Creature
from cover_cli.model.grid import units_to_feet
from cover_cli.model.scales import CLEAR, TOTAL, Grade
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.cover import fifth_edition, minis
from cover_cli.rules.cover.method import CoverMethod, Evidence
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.cover.side import profile_of
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.ruling import Heights, Profile, Working

METHODS: dict[str, CoverMethod] = {
    "corner-lines": fifth_edition.METHOD,
    "whole-space": minis.METHOD,
}


T = TypeVar("T")


def _least(items: Iterator[T], grade_of: Callable[[T], Grade]) -> T:
    """As `min`, but it stops at one that is clear."""
    least = next(items)
    while grade_of(least) != CLEAR and (item := next(items, None)) is not None:
        least = min(least, item, key=grade_of)
    return least


class Decision:
    """Each part is worked out only if it is asked for, so the tier alone is much quicker than its working."""

    def __init__(self, shot: Shot) -> None:
        self._method = METHODS[shot.options.rules.method]
        self._shot = self._method.narrowed(shot)

    @cached_property
    def _best(self) -> tuple[Grade, Aim]:
        """The first way to aim that gives the least."""
        return _least(
            ((self._method.grade(self._shot, aim.lines), aim) for aim in self._shot.aims()),
            lambda it: it[0],
        )

    @property
    def _by_lines(self) -> Grade:
        return self._best[0]

    @cached_property
    def _sealed(self) -> Grade:
        """The highest grade that leaves no sightline, if that is more than the lines give."""
        shot = self._shot
        if shot.sightline() is None:
            return TOTAL
        higher = (
            grade for grade in reversed(shot.barrier_grades) if self._by_lines < grade < TOTAL
        )
        return next((grade for grade in higher if shot.sightline(grade) is None), CLEAR)

    @property
    def tier(self) -> Tier:
        return self._method.tiers[self._sealed or self._by_lines]

    @cached_property
    def _shown(self) -> Evidence:
        return self._method.shown(self._shot, self._best[1].lines)

    @property
    def heights(self) -> Heights | None:
        stance = self._best[1].stance
        if stance is None:
            return None
        head = None if stance.head is None else units_to_feet(stance.head)
        return Heights(units_to_feet(stance.eye), units_to_feet(stance.waist), head, stance.leans)

    @property
    def profile(self) -> Profile | None:
        """The shot from the side, if height matters to it."""
        if self._best[1].stance is None:
            return None

        return profile_of(self._shot, self._best[1]._replace(lines=self._shown.lines), self._shown)

    @cached_property
    def working(self) -> Working:
        shot, position = self._shot, self._shot.board.position
        shown = self._shown
        # The sightline worth drawing is the one that passes the most.
        seen = (
            next(filter(None, map(shot.sightline, [*shot.barrier_grades, TOTAL])), None)
            if shot.sightline()
            else None
        )
        seal = shot.seal(self._sealed) if self.tier != self._method.tiers[self._by_lines] else None
        return Working(
            self.tier,
            tuple(shown.corners),
            tuple(shown.ranking),
            shown.method,
            sightline=seen and (position(seen[0]), position(seen[1])),
            sealed_by=(seal,) if seal else (),
            stands_on=shown.underfoot
            and shot.board.blocker(shown.underfoot, shot.passage.target.stand),
        )


def decide(shot: Shot) -> Decision:
    return _least(map(Decision, shot.parts), lambda decision: decision.tier.grade)


def tier_of(board: Board, options: RuleOptions, attacker: Creature, target: Creature) -> Tier:
    return decide(Shot(board, options, attacker, target)).tier
