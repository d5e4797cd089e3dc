"""Whether an observer sees a target, or can at least tell where it is.

It sees the target as well as the best of its senses does. Any one sense that reaches the target
locates it with no check, unless the target is hidden from that observer.
"""

from typing import NamedTuple

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.scales import LightLevel, Obscured
from cover_cli.rules.board import Board
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.perception.hiding import (
    HidingResult,
    HidingVerdict,
    standing_verdict,
    stays_hidden,
)
from cover_cli.rules.perception.light import Light
from cover_cli.rules.perception.reasons import Reason, ReasonKind
from cover_cli.rules.perception.sight import SightCheck
from cover_cli.rules.ruling import Position


class Perception(NamedTuple):
    """All that one observer perceives of one target."""

    obscured: Obscured
    """The target is this much obscured to the sense that sees it best, whether or not it hides."""
    sense: str | None
    """This names the sense that sees the target best. It is None if the target is unseen."""
    located_by: tuple[str, ...]
    """These senses locate the target. It is `revealed` for a hider who is found without any."""
    hidden: bool
    """The target is hidden from this observer."""
    light: LightLevel
    """This is the light on the square that was judged, or else on the target's brightest one."""
    range_ft: float
    true_form: str | None
    """This is what the target really is, if it has a true form and the observer can tell."""
    reasons: tuple[Reason, ...]
    """There is always at least one."""
    sightline: tuple[Position, Position] | None
    """These are the ends of a line that gets past the opaque barriers, if any line does."""
    has_disadvantage: bool
    """A Perception check by the sense that sees best is at disadvantage."""

    @property
    def located(self) -> bool:
        """Whether the observer knows where the target is."""
        return bool(self.located_by)


def perceive(
    board: Board, options: RuleOptions, observer: Creature, target: Creature
) -> Perception:
    """Return what an observer perceives of a target, taking any hiding into account."""
    sight_check = SightCheck(board, options, observer, target)
    best = sight_check.best_impression
    verdict = standing_verdict(sight_check)
    is_hidden = stays_hidden(verdict)
    hiding_reason = _reason_about_hiding(sight_check, verdict)
    light = best.light or _brightest_light_on_target(sight_check)

    if is_hidden:
        located_by = []
    else:
        located_by = _senses_locating(sight_check)
        is_given_away = hiding_reason is not None and hiding_reason.kind == ReasonKind.GIVEN_AWAY
        if is_given_away and not located_by:
            located_by = ["revealed"]

    reasons = _reasons_about_senses(sight_check)
    if hiding_reason:
        reasons.append(hiding_reason)
    if not reasons:
        reasons.append(Reason(ReasonKind.LIGHT, light=light))

    is_unmasked = not is_hidden and _senses_true_form(sight_check)
    return Perception(
        obscured=best.obscured,
        sense=best.sense.name if best.reaches else None,
        located_by=tuple(located_by),
        hidden=is_hidden,
        light=light.level,
        range_ft=sight_check.range_ft,
        true_form=target.true_form if is_unmasked else None,
        reasons=tuple(reasons),
        sightline=_sightline_ends(sight_check),
        has_disadvantage=sight_check.cause_of_disadvantage(best) is not None,
    )


def _senses_locating(sight_check: SightCheck) -> list[str]:
    """Return the names of the senses that reach the target. Of those that see, only the best."""
    names = []
    for impression in sight_check.impressions:
        if not impression.reaches:
            continue
        if impression is sight_check.best_impression or not impression.sense.sees:
            names.append(impression.sense.name)
    return names


def _senses_true_form(sight_check: SightCheck) -> bool:
    return any(
        impression.reaches and impression.sense.reveals_true_form
        for impression in sight_check.impressions
    )


def _reasons_about_senses(sight_check: SightCheck) -> list[Reason]:
    """Return why the target is seen as it is and, if it is unseen, why any other senses fail."""
    reasons = list(sight_check.reasons)
    if not sight_check.best_impression.reaches:
        for impression in sight_check.impressions:
            if not impression.sense.sees:
                reasons += impression.reasons
    return reasons


def _reason_about_hiding(sight_check: SightCheck, verdict: HidingVerdict | None) -> Reason | None:
    """Return why the target's hiding holds against the observer, or why it does not.

    Return None if it is not hiding, or is simply seen.
    """
    target = sight_check.target
    if verdict and stays_hidden(verdict):
        perception = None if verdict.stealth_needed is None else verdict.perception
        return Reason(ReasonKind.HIDDEN, who=target, number=perception)
    if verdict and verdict.is_prevented:
        return verdict.reasons[0]
    if verdict and verdict.result == HidingResult.LOCATED:
        return Reason(ReasonKind.STEALTH_TOO_LOW, who=target, number=verdict.stealth_needed)
    if target.has(Condition.HIDDEN) and sight_check.observer.name in target.revealed_to:
        return Reason(ReasonKind.GIVEN_AWAY, who=target)
    return None


def _brightest_light_on_target(sight_check: SightCheck) -> Light:
    return max(sight_check.lights.values(), key=lambda light: light.level.brightness)


def _sightline_ends(sight_check: SightCheck) -> tuple[Position, Position] | None:
    sightline = sight_check.eyeline.sightline()
    if sightline is None:
        return None
    start, end = sightline
    return sight_check.board.position(start), sight_check.board.position(end)
