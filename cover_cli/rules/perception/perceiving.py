"""Can it see that, or at least tell where it is? The best of the senses, with hiding taken into account."""

from typing import NamedTuple

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.scales import LightLevel, Obscured
from cover_cli.rules.board import Board
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.perception.hiding import HidingResult, concealment, keeps_hidden
from cover_cli.rules.perception.reasons import Reason, Why
from cover_cli.rules.perception.sight import SightCheck
from cover_cli.rules.ruling import Position


class Perception(NamedTuple):
    obscured: Obscured
    sense: str | None
    located_by: tuple[str, ...]
    hidden: bool
    light: LightLevel
    range_ft: float
    true_form: str | None
    reasons: tuple[Reason, ...]
    sightline: tuple[Position, Position] | None
    is_hampered: bool

    @property
    def located(self) -> bool:
        return bool(self.located_by)


def perceive(
    board: Board, options: RuleOptions, observer: Creature, target: Creature
) -> Perception:
    look = SightCheck(board, options, observer, target)
    best, hiding = look.best, concealment(look)
    hidden = keeps_hidden(hiding)
    located_by = [
        view.sense.name
        for view in look.views
        if view.reaches and (view is best or not view.sense.sees)
    ]

    reasons = list(look.reasons)
    if not best.reaches:  # then it matters why it cannot be heard, smelled or felt
        reasons += [reason for view in look.views if not view.sense.sees for reason in view.reasons]
    if hiding and hidden:
        reasons.append(
            Reason(Why.HIDDEN, target, number=None if hiding.needs is None else hiding.passive)
        )
    elif hiding and hiding.result == HidingResult.LOCATED:
        reasons.append(Reason(Why.OUTDONE, target, number=hiding.needs))
        located_by = located_by or ["revealed"]
    elif target.has(Condition.HIDDEN) and observer.name in target.revealed_to:
        reasons.append(Reason(Why.GIVEN_AWAY, target))
        located_by = located_by or ["revealed"]

    light = best.light or max(look.lights.values(), key=lambda light: light.level.brightness)
    unmasked = (
        any(view.reaches and view.sense.reveals_true_form for view in look.views) and not hidden
    )
    line = look.eyeline.sightline()
    return Perception(
        obscured=best.obscured,
        sense=best.sense.name if best.reaches else None,
        located_by=() if hidden else tuple(located_by),
        hidden=hidden,
        light=light.level,
        range_ft=look.range_ft,
        true_form=target.true_form if unmasked else None,
        reasons=tuple(reasons) or (Reason(Why.LIGHT, light=light),),
        is_hampered=look.hampers(best),
        sightline=line and (board.position(line[0]), board.position(line[1])),
    )
