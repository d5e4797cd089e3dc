"""The one gate for shortcuts.

A shortcut proves some rulings in bulk. Each states here what it assumes, is used only when all of
that holds, and leaves whatever it has not proved to the single ruling. Two things hold on every map
and are not listed: only barriers give total cover (`Kind` refuses anything else), and no house rule
blocks a clear line or regrades a total barrier.

The sweep and the survey use only what cuts every sheet, and blocks alike from anywhere. That can
prove total cover on any square, and any other tier where nothing else lies on the way.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from enum import Enum, Flag, auto

from cover_cli.model.creatures import Creature
from cover_cli.rules.board import Board
from cover_cli.rules.house import GradeVariation
from cover_cli.rules.options import RuleOptions

ProgressTracker = Callable[[Sequence[int]], Iterable[int]]
"""Wraps a long loop, so that the caller can show progress."""


class Fact(Flag):
    FLAT = auto()
    """Nothing has a height or an elevation."""
    ONE_SQUARE = auto()
    """The creature that roams takes up one square."""
    STEADY_GRADES = auto()
    """No house rule changes an obstacle's grade from one shot to the next, except by what the
    attacker touches.
    """
    BOUNDED_GRADES = auto()
    """Or else one ignores what is nearer to the attacker, on a flat map where no wall enters a
    fixed space.
    """
    NO_RECOUNT = auto()
    """No house rule gives lines a higher tier than their grades."""
    TWO_WAY = auto()
    """No wall is one-way."""
    NO_GRAZING = auto()
    """A line that touches a barrier is no sightline."""
    BARE_FOOTING = auto()
    """A target that stays put stands on no terrain."""


class Shortcut(Enum):
    WALLED_OFF = auto()
    """One wall meets every line between two spaces: total."""
    MIRRORED = auto()
    """A pair has total cover the other way round: total."""
    OUT_OF_SIGHT = auto()
    """The sweep gets no line to a square past the barriers of some grade: at least that grade, or
    unseen.
    """
    CLEAR_LINES = auto()
    """The survey finds clear lines to a square: none."""
    GRADED_LINES = auto()
    """The least and the most that the survey finds for a square's lines give one tier."""
    CAPPED = auto()
    """A square is out of sight past some grade, with nothing of a higher one on the way: that
    grade.
    """


ASSUMES = {
    Shortcut.WALLED_OFF: Fact.FLAT | Fact.NO_GRAZING,
    Shortcut.MIRRORED: Fact.TWO_WAY,
    Shortcut.OUT_OF_SIGHT: Fact.ONE_SQUARE | Fact.NO_GRAZING,
    Shortcut.CLEAR_LINES: Fact.ONE_SQUARE | Fact.BARE_FOOTING,
    Shortcut.GRADED_LINES: Fact.ONE_SQUARE | Fact.BARE_FOOTING | Fact.BOUNDED_GRADES,
    Shortcut.CAPPED: Fact.ONE_SQUARE
    | Fact.BARE_FOOTING
    | Fact.STEADY_GRADES
    | Fact.NO_RECOUNT
    | Fact.NO_GRAZING,
}


def allowed(
    board: Board,
    options: RuleOptions,
    creatures: Collection[Creature],
    roamer: Creature | None = None,
    fixed_target: Creature | None = None,
) -> set[Shortcut]:
    """The shortcuts whose assumptions hold. `creatures` are those who stay put, stand-ins
    included.
    """
    listed = (feature for plan in board.map.layout.plans for feature in plan.features)
    is_flat = board.is_flat(*creatures, *filter(None, [roamer]))
    unsteady = {rule.varies for rule in options.house if not rule.is_steady}
    is_by_distance = unsteady == {GradeVariation.IF_NEARER} and is_flat and roamer is not None
    holds = {
        Fact.FLAT: is_flat,
        Fact.ONE_SQUARE: roamer is not None and roamer.span == 1,
        Fact.STEADY_GRADES: not unsteady,
        Fact.BOUNDED_GRADES: not unsteady
        or (is_by_distance and not any(board.space(it).cutting_walls for it in creatures)),
        Fact.NO_RECOUNT: not any(rule.recount for rule in options.house),
        Fact.TWO_WAY: not any(feature.kind.one_way for feature in listed),
        Fact.NO_GRAZING: not options.grazes,
        Fact.BARE_FOOTING: not (fixed_target and board.stands_in_terrain(fixed_target)),
    }
    return {shortcut for shortcut, facts in ASSUMES.items() if all(holds[fact] for fact in facts)}
