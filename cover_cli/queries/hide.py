"""One hider against all who are not on its side."""

from dataclasses import dataclass, field

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.errors import CoverError
from cover_cli.queries.context import RulingContext
from cover_cli.queries.rules_used import RulesUsed
from cover_cli.rules.perception.hiding import HidingAttempt, HidingResult, judge
from cover_cli.rules.perception.sight import SightCheck
from cover_cli.wording.reasons import in_words


@dataclass(frozen=True)
class Watcher:
    """How the attempt goes against one observer."""

    creature: Creature
    result: HidingResult
    passive: int
    """The Perception that counts."""
    needs: int | None
    """The Stealth total that hides from this observer, when a total matters."""
    senses: tuple[str, ...]
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class Hiding(RulesUsed):
    hider: Creature
    stealth: int | None
    still: bool
    observers: tuple[Watcher, ...]
    is_new: bool = field(repr=False)
    """Whether a Stealth total was given, rather than remembered."""
    allowed: bool = False
    could_be_allowed: bool = field(default=False, repr=False)
    """Whether the DM's leave would let it try against someone who sees it."""

    @property
    def has_failed(self) -> bool:
        return bool(self.observers) and all(
            it.result in (HidingResult.SEEN, HidingResult.LOCATED) for it in self.observers
        )


def hide(
    table: RulingContext, hider_name: str, attempt: HidingAttempt, observer_name: str | None = None
) -> Hiding:
    """A new Stealth total is a new attempt. Without one, those whom it gave itself away to know where it is."""
    hider, is_new = table.creature(hider_name), attempt.stealth is not None
    if not is_new:
        attempt = attempt._replace(
            stealth=hider.stealth, still=attempt.still or hider.has(Condition.STILL)
        )
        attempt = attempt._replace(is_allowed=attempt.is_allowed or hider.has(Condition.LURKING))
    observers = (
        table.board.enemies_of(hider) if observer_name is None else [table.creature(observer_name)]
    )
    watchers, could_be_allowed = [], False
    for observer in observers:
        if observer.name == hider.name or observer.sides_with(hider):
            raise CoverError(
                f"{observer.name} is on {hider.name}'s own side. Name an observer that it would hide from."
            )
        look = SightCheck(*table, observer, hider)
        it = judge(look, attempt, is_told=not is_new and observer.name in hider.revealed_to)
        if it.result == HidingResult.SEEN and not attempt.is_allowed:
            could_be_allowed |= (
                judge(look, HidingAttempt(is_allowed=True)).result
                != judge(look, HidingAttempt()).result
            )
        watchers.append(
            Watcher(observer, it.result, it.passive, it.needs, it.senses, in_words(it.reasons))
        )
    return Hiding(
        *table.under,
        hider,
        attempt.stealth,
        attempt.still,
        tuple(watchers),
        is_new,
        attempt.is_allowed,
        could_be_allowed,
    )
