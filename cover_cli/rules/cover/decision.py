"""The one decision on a tier. The lines give a grade, by the rule set's method; and with no sightline past the
barriers of some grade, the cover is at least that grade. That is the only way to total.
"""

from functools import cached_property

from cover_cli.model.creatures import Creature
from cover_cli.model.degrees import CLEAR, TOTAL, Grade
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.cover import fifth, minis
from cover_cli.rules.cover.method import Method
from cover_cli.rules.cover.ruling import Working
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.options import Options

METHODS: dict[str, Method] = {"corner-lines": fifth.METHOD, "whole-space": minis.METHOD}


class Decision:
    """Each part is worked out only if it is asked for, so the tier alone is much quicker than its working."""

    def __init__(self, shot: Shot) -> None:
        self._method = METHODS[shot.options.rules.method]
        self._shot = self._method.narrowed(shot)

    @cached_property
    def _by_lines(self) -> Grade:
        return self._method.grade(self._shot)

    @cached_property
    def _sealed(self) -> Grade:
        """The highest grade that leaves no sightline, if that is more than the lines give."""
        shot = self._shot
        if shot.sightline() is None:
            return TOTAL
        higher = (grade for grade in reversed(shot.barrier_grades) if self._by_lines < grade < TOTAL)
        return next((grade for grade in higher if shot.sightline(grade) is None), CLEAR)

    @property
    def tier(self) -> Tier:
        return self._method.tiers[self._sealed or self._by_lines]

    @cached_property
    def working(self) -> Working:
        shot, position = self._shot, self._shot.board.position
        shown = self._method.shown(shot)
        # The sightline worth drawing is the one that passes the most.
        seen = (
            next(filter(None, map(shot.sightline, [*shot.barrier_grades, TOTAL])), None) if shot.sightline() else None
        )
        seal = shot.seal(self._sealed) if self.tier != self._method.tiers[self._by_lines] else None
        return Working(
            self.tier,
            tuple(shown.corners),
            tuple(shown.ranking),
            shown.method,
            sightline=seen and (position(seen[0]), position(seen[1])),
            sealed_by=(seal,) if seal else (),
            stands_on=shown.underfoot and shot.board.blocker(shown.underfoot, shot.passage.target.stand),
        )


def tier_of(board: Board, options: Options, attacker: Creature, target: Creature) -> Tier:
    return Decision(Shot(board, options, attacker, target)).tier
