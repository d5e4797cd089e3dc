"""Can it see that, or at least tell where it is? The best of the senses, with hiding taken into account."""

from typing import NamedTuple

from cover_cli.model.creatures import Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.kinds import LIGHT_LEVELS
from cover_cli.rules.board import Board
from cover_cli.rules.cover.ruling import Position
from cover_cli.rules.options import Options
from cover_cli.rules.perception.hiding import concealment, keeps_hidden
from cover_cli.rules.perception.sight import SIGHT, Look

_CHECKS = ("normal", "disadvantage", "fails")


class Perception(NamedTuple):
    observer: Creature
    target: Creature
    sight: str
    sense: str | None
    located_by: tuple[str, ...]
    hidden: bool
    light: str
    check: str
    """How a Perception check by sight goes."""
    range_ft: float
    true_form: str | None
    reasons: tuple[str, ...]
    sightline: tuple[Position, Position] | None

    @property
    def located(self) -> bool:
        return bool(self.located_by)


def perceive(board: Board, options: Options, observer: Creature, target: Creature) -> Perception:
    if observer.name == target.name:
        raise CoverError(f"{observer} is both the observer and the target. Name two different creatures or squares.")
    look = Look(board, options, observer, target)
    best, hiding = look.best, concealment(look)
    hidden = keeps_hidden(hiding)
    located_by = [view.sense.name for view in look.views if view.reaches and (view is best or not view.sense.sees)]

    reasons = list(look.reasons)
    if not best.reaches:  # then it matters why it cannot be heard, smelled or felt
        reasons += [reason for view in look.views if not view.sense.sees for reason in view.reasons]
    if hiding and hidden:
        total = "no Stealth total given" if target.stealth is None else f"Stealth {target.stealth}"
        against = f" against Perception {hiding.passive}" if hiding.needs is not None else ""
        reasons.append(f"{target.name} is hidden: {total}{against}")
    elif hiding and hiding.result == "located":
        reasons.append(f"Stealth {target.stealth} is short of {hiding.needs}")
        located_by = located_by or ["revealed"]
    elif "hidden" in target.conditions and observer.name in target.revealed_to:
        reasons.append(f"{target.name} has given its place away")
        located_by = located_by or ["revealed"]

    light = best.light or max(look.lights.values(), key=lambda light: LIGHT_LEVELS.index(light.level))
    unmasked = any(view.reaches and view.sense.reveals_true_form for view in look.views) and not hidden
    line = look.eyeline.sightline()
    return Perception(
        observer,
        target,
        sight=SIGHT[best.obscured],
        sense=best.sense.name if best.reaches else None,
        located_by=() if hidden else tuple(located_by),
        hidden=hidden,
        light=light.level,
        check=_CHECKS[best.obscured],
        range_ft=look.range_ft,
        true_form=target.true_form if unmasked else None,
        reasons=tuple(dict.fromkeys(reasons)) or (str(light),),
        sightline=line and (board.position(line[0]), board.position(line[1])),
    )
