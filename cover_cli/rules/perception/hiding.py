"""Hiding, judged against one observer. The first of these that applies decides:

1. The observer sees the hider, and no exception applies: `seen`.
2. No sense reaches it: `hidden`, with no check.
3. No Stealth total was given: `contested`.
4. Stealth beats the observer's Perception, or in some editions ties it: `hidden`; otherwise `located`.

An edition says which exceptions there are, and may set a total that every attempt needs.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.scales import LIGHTLY
from cover_cli.rules.board import Board
from cover_cli.rules.cover.decision import decide
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.perception.reasons import Modifier, Reason, Why
from cover_cli.rules.perception.senses import SIGHT, Sense
from cover_cli.rules.perception.sight import Impression, SightCheck
from cover_cli.rules.traits import traits_of


class HidingResult(StrEnum):
    SEEN = "seen"
    LOCATED = "located"
    CONTESTED = "contested"
    HIDDEN = "hidden"


class HidingAttempt(NamedTuple):
    stealth: int | None = None
    still: bool = False
    search: int | None = None
    """A rolled Perception total, which already holds any advantage, in place of passive Perception."""
    is_allowed: bool = False
    """Whether the DM lets it try from light obscurement, or behind any cover."""


class Verdict(NamedTuple):
    result: HidingResult
    passive: int
    needs: int | None
    """The Stealth total that hides from this observer, when a total matters."""
    reasons: tuple[Reason, ...]
    senses: tuple[str, ...] = ()
    """Those that reach the hider."""


def judge(look: SightCheck, attempt: HidingAttempt, is_told: bool = False) -> Verdict:
    edition, passive = look.options.rules.edition, _passive(look.observer)
    excuse = _exception(look, attempt.is_allowed) if look.sees else None
    if look.sees and not excuse:
        seen = Reason(Why.SEEN, senses=(look.best.sense,), causes=look.best.reasons)
        return Verdict(HidingResult.SEEN, passive, None, (seen,), (look.best.sense.name,))
    if is_told:
        return Verdict(HidingResult.LOCATED, passive, None, (Reason(Why.GIVEN_AWAY),))

    still, dc = attempt.still and edition.stillness_helps, edition.hiding_dc
    reasons = [excuse or Reason(Why.UNSEEN, causes=look.reasons)]
    reaching = [look.best] if look.sees else []
    reaching += [
        v
        for v in look.views
        if not v.sense.sees and v.reaches and not (still and v.sense.needs_movement)
    ]
    totals = [] if dc is None else [dc]
    if reaching:
        passive, how = _perception(look, reaching, attempt)
        totals.append(passive + edition.a_tie_finds)
    else:
        how = Reason(Why.KEEPING_STILL if still else Why.NO_SENSE_REACHES)
    reasons.append(how)

    needs = max(totals, default=None)
    if needs is None:
        result = HidingResult.HIDDEN
    elif attempt.stealth is None:
        result = HidingResult.CONTESTED
    elif dc is not None and attempt.stealth < dc:
        result = HidingResult.SEEN if look.sees else HidingResult.LOCATED
        reasons.append(Reason(Why.BELOW_THE_DC, number=dc))
    else:
        result = HidingResult.HIDDEN if attempt.stealth >= needs else HidingResult.LOCATED
    return Verdict(
        result, passive, needs, tuple(reasons), tuple(view.sense.name for view in reaching)
    )


def _exception(look: SightCheck, is_allowed: bool) -> Reason | None:
    """What lets a creature try to hide although the observer sees it. Nothing fools a sense that needs no eyes."""
    edition = look.options.rules.edition
    if any(view.sense.sees and not view.sense.eyes and view.reaches for view in look.views):
        return None
    if edition.hides_behind or is_allowed:
        cover = decide(Shot(look.board, look.options, look.observer, look.target, by_eye=True)).tier
        if edition.hides_behind and cover.grade >= edition.hides_behind:
            return Reason(Why.BEHIND_COVER, cover=cover)
        if is_allowed and (cover.grade or look.best.obscured):
            causes = (
                look.best.reasons[-1:]
                if look.best.obscured
                else (Reason(Why.BEHIND_COVER, cover=cover),)
            )
            return Reason(Why.ALLOWED, causes=causes)
    lightly = look.best.obscured == LIGHTLY and edition.hides_lightly_obscured
    for trait in traits_of(look.target.traits):
        if lightly and (
            trait.hides_in == "obscurement" or (trait.hides_in == "zone" and look.best.by_zone)
        ):
            return Reason(Why.BY_TRAIT, trait=trait, causes=look.best.reasons[-1:])
        if trait.hides_in == "larger-creature" and (screens := _larger_creatures(look)):
            return Reason(
                Why.BY_TRAIT, trait=trait, causes=(Reason(Why.BEHIND_CREATURES, others=screens),)
            )
    if look.observer.has(Condition.DISTRACTED) and edition.hides_from_the_distracted:
        return Reason(Why.IN_CONDITION, look.observer, condition=Condition.DISTRACTED)
    return None


def _larger_creatures(look: SightCheck) -> tuple[Creature, ...]:
    """Those who give the hider cover from the observer's best corner, and are at least a size larger."""
    names = decide(look.eyeline).working.creatures_in_the_way
    return tuple(
        it
        for it in look.board.map.creatures
        if it.name in names and it.size_rank > look.target.size_rank
    )


def _passive(observer: Creature) -> int:
    return observer.passive if observer.passive is not None else 10 + (observer.perception or 0)


def _perception(
    look: SightCheck, reaching: list[Impression], attempt: HidingAttempt
) -> tuple[int, Reason]:
    """The observer's best Perception among the senses that reach, and how it came to that."""
    senses = {SIGHT if view.sense.eyes else view.sense: view for view in reaching}
    if attempt.search is not None:
        return attempt.search, Reason(Why.SEARCHING, senses=tuple(senses))
    traits, names = traits_of(look.observer.traits), [sense.name for sense in senses]
    house = [Modifier(rule.passive(names), rule) for rule in look.options.house if rule.passive]

    def modifiers(sense: Sense) -> tuple[Modifier, ...]:
        keen = [Modifier(5, trait) for trait in traits if trait.keen == sense.name]
        dimmed = [Modifier(-5, LIGHTLY)] if look.hampers(senses[sense]) else []
        return tuple(modifier for modifier in keen + dimmed + house if modifier.amount)

    def total(sense: Sense) -> int:
        return _passive(look.observer) + sum(modifier.amount for modifier in modifiers(sense))

    best = max(senses, key=total)
    return total(best), Reason(Why.NOTICING, senses=(best,), modifiers=modifiers(best))


def concealment(look: SightCheck) -> Verdict | None:
    """For a target that is `hidden`, how that stands against this observer. Allies, and those told, know."""
    hider, observer = look.target, look.observer
    if (
        not hider.has(Condition.HIDDEN)
        or observer.sides_with(hider)
        or observer.name in hider.revealed_to
    ):
        return None
    return judge(
        look,
        HidingAttempt(
            hider.stealth, hider.has(Condition.STILL), None, hider.has(Condition.LURKING)
        ),
    )


def is_hidden(look: SightCheck) -> bool:
    return keeps_hidden(concealment(look))


def keeps_hidden(verdict: Verdict | None) -> bool:
    """A hidden creature with no Stealth total stays hidden until one says otherwise."""
    return verdict is not None and verdict.result in (HidingResult.HIDDEN, HidingResult.CONTESTED)


def spotters(
    board: Board, options: RuleOptions, hider: Creature, among: Iterable[Creature]
) -> list[Creature]:
    """Those who do not know where a hidden creature is, and now simply see it."""
    verdicts = ((it, concealment(SightCheck(board, options, it, hider))) for it in among)
    return [it for it, verdict in verdicts if verdict and verdict.result == HidingResult.SEEN]
