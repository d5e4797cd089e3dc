"""Hiding, judged against one observer.

The first of these that applies decides:

1. The observer sees the hider, and no exception applies: `seen`.
2. The hider has given its place away to the observer: `located`.
3. No sense reaches the hider: `hidden`, with no check.
4. No Stealth total was given: `contested`.
5. Stealth beats the observer's Perception, or in some editions equals that total: `hidden`.
6. Otherwise: `located`.

An edition says which exceptions there are. It may also set a total that every attempt needs, even
when no sense reaches the hider. And it may say that nobody can hide while any enemy has a clear
view, which is to say that the first case applies to that enemy. A hider who fails for either reason
is `seen` if it is visible, and otherwise `located`.

Under most exceptions, the observer's eyes still take part in the contest. A trait such as Skulker
does more: it makes light obscurement count as heavy, so that only the other senses are left.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.scales import CLEAR, LIGHTLY, UNOBSCURED
from cover_cli.rules.board import Board
from cover_cli.rules.cover.decision import decide
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.perception.reasons import Modifier, Reason, ReasonKind
from cover_cli.rules.perception.senses import SIGHT, Sense
from cover_cli.rules.perception.sight import Impression, SightCheck
from cover_cli.rules.traits import traits_of

# A passive check is 10 plus the bonus. Advantage adds 5 to it, and disadvantage takes 5 away.
_PASSIVE_BASE = 10
_PASSIVE_ADVANTAGE = 5


class HidingResult(StrEnum):
    """How an attempt to hide turns out against one observer."""

    SEEN = "seen"
    LOCATED = "located"
    """The observer knows where the hider is."""
    CONTESTED = "contested"
    """It depends on a Stealth total, which has not been given."""
    HIDDEN = "hidden"


class HidingAttempt(NamedTuple):
    """The rolls and choices that go into an attempt to hide."""

    stealth: int | None = None
    """This is the hider's Stealth total, if it has rolled."""
    still: bool = False
    """The hider keeps still."""
    perception_total: int | None = None
    """This rolled Perception total replaces passive Perception. It already holds any advantage."""
    is_allowed: bool = False
    """The DM lets the hider try from light obscurement, or from behind any cover."""


class HidingVerdict(NamedTuple):
    """The result of an attempt to hide from one observer, with its working."""

    result: HidingResult
    perception: int
    """This is the Perception that counts: the rolled total if one was used, or the passive one."""
    stealth_needed: int | None
    """This is the lowest Stealth total that hides from the observer, or None if none matters."""
    reasons: tuple[Reason, ...]
    senses: tuple[str, ...] = ()
    """These senses reach the hider."""

    @property
    def is_prevented(self) -> bool:
        """Whether the hider fails only because some other enemy has a clear view of it."""
        return self.reasons[0].kind == ReasonKind.IN_CLEAR_VIEW


def judge_hiding(
    sight_check: SightCheck,
    attempt: HidingAttempt,
    is_given_away: bool = False,
    prevented_by: Sequence[Creature] = (),
) -> HidingVerdict:
    """Return how an attempt by the check's target to hide from its observer turns out.

    `is_given_away` says that the hider has let this observer know where it is, as by attacking.
    `prevented_by` is what `enemies_preventing_hiding` returns, which is the same for each observer.
    """
    passive = _passive_perception(sight_check.observer)
    exception = None
    is_in_sight = sight_check.sees
    if is_in_sight:
        exception = _exception_for_hiding_in_view(sight_check, attempt.is_allowed)
        if exception is None:
            best = sight_check.best_impression
            return HidingVerdict(
                HidingResult.SEEN,
                perception=passive,
                stealth_needed=None,
                reasons=(Reason(ReasonKind.SEEN, senses=(best.sense,), causes=best.reasons),),
                senses=(best.sense.name,),
            )
        is_in_sight = _exception_by_obscurement(sight_check) is None
    if prevented_by:
        return _verdict_when_prevented(sight_check, prevented_by)
    if is_given_away:
        reasons = (Reason(ReasonKind.GIVEN_AWAY),)
        return HidingVerdict(HidingResult.LOCATED, passive, stealth_needed=None, reasons=reasons)

    why_it_may_try = exception or Reason(ReasonKind.UNSEEN, causes=sight_check.reasons)
    return _contest(sight_check, attempt, why_it_may_try, is_in_sight)


def enemies_who_end_hiding(board: Board, options: RuleOptions, hider: Creature) -> list[Creature]:
    """Return the enemies of whom any one, by seeing or finding a hider, exposes it to all.

    There are none in an edition that judges each observer alone. Two creatures that both lack a
    side may well be friends, so they do not count, and a bare square is nobody's enemy.
    """
    if not options.rules.edition.hides_from_all_or_none or hider.is_stand_in:
        return []
    return [enemy for enemy in board.enemies_of(hider) if enemy.side or hider.side]


def enemies_preventing_hiding(
    board: Board, options: RuleOptions, hider: Creature, is_allowed: bool
) -> tuple[Creature, ...]:
    """Return the enemies whose clear view keeps a creature from hiding from anyone at all.

    `is_allowed` is the DM's leave to try from light obscurement or any cover.
    """
    enemies = []
    for enemy in enemies_who_end_hiding(board, options, hider):
        sight_check = SightCheck(board, options, enemy, hider)
        if sight_check.sees and _exception_for_hiding_in_view(sight_check, is_allowed) is None:
            enemies.append(enemy)
    return tuple(enemies)


def _verdict_when_prevented(sight_check: SightCheck, enemies: Sequence[Creature]) -> HidingVerdict:
    """Return the verdict on a hider who may not try, because other enemies have a clear view."""
    reaching = _impressions_reaching(sight_check, is_in_sight=sight_check.sees, is_still=False)
    return HidingVerdict(
        HidingResult.SEEN if sight_check.sees else HidingResult.LOCATED,
        perception=_passive_perception(sight_check.observer),
        stealth_needed=None,
        reasons=(Reason(ReasonKind.IN_CLEAR_VIEW, others=tuple(enemies)),),
        senses=tuple(impression.sense.name for impression in reaching),
    )


def standing_verdict(
    sight_check: SightCheck, perception_total: int | None = None
) -> HidingVerdict | None:
    """Return how a target that is already hiding fares against the observer where they stand.

    `perception_total` is the observer's roll, if it is searching.

    Return None if the target is not hiding from this observer: it lacks the `hidden` condition, or
    the observer is its ally or has been told where it is.
    """
    hider = sight_check.target
    observer = sight_check.observer
    if not hider.has(Condition.HIDDEN):
        return None
    if observer.sides_with(hider) or observer.name in hider.revealed_to:
        return None
    attempt = HidingAttempt(
        stealth=hider.stealth,
        still=hider.has(Condition.STILL),
        perception_total=perception_total,
        is_allowed=hider.has(Condition.LURKING),
    )
    verdict = judge_hiding(sight_check, attempt)
    if not stays_hidden(verdict):
        return verdict
    # This looks through the eyes of every enemy, so it is left until it could change the verdict.
    board = sight_check.board
    enemies = enemies_preventing_hiding(board, sight_check.options, hider, attempt.is_allowed)
    return _verdict_when_prevented(sight_check, enemies) if enemies else verdict


def stays_hidden(verdict: HidingVerdict | None) -> bool:
    """Return whether a standing verdict leaves the hider hidden.

    A hider with no Stealth total stays hidden until a total says otherwise.
    """
    return verdict is not None and verdict.result in (HidingResult.HIDDEN, HidingResult.CONTESTED)


def is_hidden(sight_check: SightCheck) -> bool:
    """Return whether the check's target is hidden from its observer."""
    return stays_hidden(standing_verdict(sight_check))


def spotters(
    board: Board, options: RuleOptions, hider: Creature, among: Iterable[Creature]
) -> list[Creature]:
    """Return those `among` the creatures from whom the hider is hiding, but who see it anyway."""
    observers_who_see = []
    for observer in among:
        verdict = standing_verdict(SightCheck(board, options, observer, hider))
        if verdict and verdict.result == HidingResult.SEEN and not verdict.is_prevented:
            observers_who_see.append(observer)
    return observers_who_see


# The contest of Stealth against Perception.


def _contest(
    sight_check: SightCheck, attempt: HidingAttempt, why_it_may_try: Reason, is_in_sight: bool
) -> HidingVerdict:
    """Return the verdict on a hider who is entitled to try, from the totals on each side.

    `is_in_sight` says whether the observer's sight is among the senses that could notice it.
    """
    edition = sight_check.options.rules.edition
    is_still = attempt.still and edition.stillness_helps
    reaching = _impressions_reaching(sight_check, is_in_sight, is_still)
    reasons = [why_it_may_try]

    totals_to_meet = []
    if edition.hiding_dc is not None:
        totals_to_meet.append(edition.hiding_dc)
    if reaching:
        rolled_total = attempt.perception_total
        perception, how_it_notices = _best_perception(sight_check, reaching, rolled_total)
        totals_to_meet.append(perception + 1 if edition.a_tie_finds else perception)
        reasons.append(how_it_notices)
    else:
        perception = _passive_perception(sight_check.observer)
        why_unnoticed = ReasonKind.KEEPING_STILL if is_still else ReasonKind.NO_SENSE_REACHES
        reasons.append(Reason(why_unnoticed))
    stealth_needed = max(totals_to_meet, default=None)

    if stealth_needed is None:
        result = HidingResult.HIDDEN
    elif attempt.stealth is None:
        result = HidingResult.CONTESTED
    elif edition.hiding_dc is not None and attempt.stealth < edition.hiding_dc:
        result = HidingResult.SEEN if sight_check.sees else HidingResult.LOCATED
        reasons.append(Reason(ReasonKind.BELOW_THE_DC, number=edition.hiding_dc))
    elif attempt.stealth < stealth_needed:
        result = HidingResult.LOCATED
    else:
        result = HidingResult.HIDDEN
    return HidingVerdict(
        result,
        perception=perception,
        stealth_needed=stealth_needed,
        reasons=tuple(reasons),
        senses=tuple(impression.sense.name for impression in reaching),
    )


def _impressions_reaching(
    sight_check: SightCheck, is_in_sight: bool, is_still: bool
) -> list[Impression]:
    """Return the best impression that sees the hider, if any, and then all that only locate it."""
    reaching = []
    if is_in_sight:
        reaching.append(sight_check.best_impression)
    for impression in sight_check.impressions:
        is_escaped = is_still and impression.sense.needs_movement
        if impression.reaches and not impression.sense.sees and not is_escaped:
            reaching.append(impression)
    return reaching


def _passive_perception(observer: Creature) -> int:
    """Return an observer's passive Perception, before any modifier for the circumstances."""
    if observer.passive is not None:
        return observer.passive
    return _PASSIVE_BASE + (observer.perception or 0)


def _best_perception(
    sight_check: SightCheck, reaching: list[Impression], rolled_total: int | None
) -> tuple[int, Reason]:
    """Return the observer's best Perception among the senses that reach, and how it comes to that.

    A rolled total is taken as it is. Of senses that tie, the first is named.
    """
    # Darkvision and the like count as sight here, so that keen sight helps them too.
    impressions: dict[Sense, Impression] = {}
    for impression in reaching:
        sense = SIGHT if impression.sense.uses_eyes else impression.sense
        impressions[sense] = impression
    if rolled_total is not None:
        return rolled_total, Reason(ReasonKind.SEARCHING, senses=tuple(impressions))

    passive = _passive_perception(sight_check.observer)
    house_modifiers = _house_modifiers(sight_check.options, impressions)
    totals = {}
    explanations = {}
    for sense, impression in impressions.items():
        modifiers = _sense_modifiers(sight_check, sense, impression) + house_modifiers
        totals[sense] = passive + sum(modifier.amount for modifier in modifiers)
        explanations[sense] = Reason(
            ReasonKind.PASSIVE_PERCEPTION, senses=(sense,), modifiers=tuple(modifiers)
        )
    best_sense = max(totals, key=lambda sense: totals[sense])
    return totals[best_sense], explanations[best_sense]


def _sense_modifiers(
    sight_check: SightCheck, sense: Sense, impression: Impression
) -> list[Modifier]:
    """Return the advantage and disadvantage on passive Perception by one sense."""
    modifiers = []
    for trait in traits_of(sight_check.observer.traits):
        if trait.keen_sense == sense.name:
            modifiers.append(Modifier(_PASSIVE_ADVANTAGE, cause=trait))
    if cause := sight_check.cause_of_disadvantage(impression):
        modifiers.append(Modifier(-_PASSIVE_ADVANTAGE, cause=cause))
    return modifiers


def _house_modifiers(options: RuleOptions, senses_reaching: Iterable[Sense]) -> list[Modifier]:
    """Return what house rules add to passive Perception, leaving out those that add nothing."""
    sense_names = [sense.name for sense in senses_reaching]
    modifiers = []
    for rule in options.house:
        amount = rule.passive_modifier(sense_names) if rule.passive_modifier else 0
        if amount:
            modifiers.append(Modifier(amount, cause=rule))
    return modifiers


# The exceptions that let a creature try to hide although it is seen.


def _exception_for_hiding_in_view(sight_check: SightCheck, is_allowed: bool) -> Reason | None:
    """Return what lets the target try to hide although the observer sees it, if anything does.

    Nothing fools a sense that sees without eyes. `is_allowed` is the DM's leave to try.
    """
    for impression in sight_check.impressions:
        if impression.reaches and impression.sense.sees and not impression.sense.uses_eyes:
            return None
    return (
        _exception_by_obscurement(sight_check)
        or _exception_by_cover_or_leave(sight_check, is_allowed)
        or _exception_by_larger_creature(sight_check)
        or _exception_by_distraction(sight_check)
    )


def _exception_by_obscurement(sight_check: SightCheck) -> Reason | None:
    """Return the exception for the first of the hider's traits that suits how it is obscured."""
    best = sight_check.best_impression
    if best.obscured != LIGHTLY or not sight_check.options.rules.edition.hides_lightly_obscured:
        return None
    for trait in traits_of(sight_check.target.traits):
        hides_in_this_zone = trait.hides_in == "zone" and best.is_veiled_by_zone
        if trait.hides_in == "obscurement" or hides_in_this_zone:
            return Reason(ReasonKind.BY_TRAIT, trait=trait, causes=_cause_of_obscurement(best))
    return None


def _exception_by_cover_or_leave(sight_check: SightCheck, is_allowed: bool) -> Reason | None:
    """Return the exception for cover that the edition accepts, or else for the DM's leave."""
    grade_needed = sight_check.options.rules.edition.hides_behind
    if grade_needed is None and not is_allowed:
        return None

    # Unlike the check's own eyeline, this goes by the rule set and all the house rules in play.
    shot = Shot(
        sight_check.board,
        sight_check.options,
        sight_check.observer,
        sight_check.target,
        by_eye=True,
    )
    cover = decide(shot).tier
    behind_cover = Reason(ReasonKind.BEHIND_COVER, cover=cover)
    if grade_needed is not None and cover.grade >= grade_needed:
        return behind_cover
    if is_allowed and sight_check.best_impression.obscured != UNOBSCURED:
        return Reason(ReasonKind.ALLOWED, causes=_cause_of_obscurement(sight_check.best_impression))
    if is_allowed and cover.grade != CLEAR:
        return Reason(ReasonKind.ALLOWED, causes=(behind_cover,))
    return None


def _exception_by_larger_creature(sight_check: SightCheck) -> Reason | None:
    """Return the exception for a trait that hides behind a larger creature, if one is there."""
    for trait in traits_of(sight_check.target.traits):
        if trait.hides_in == "larger-creature":
            larger_creatures = _larger_creatures_in_the_way(sight_check)
            if larger_creatures:
                behind_them = Reason(ReasonKind.BEHIND_CREATURES, others=larger_creatures)
                return Reason(ReasonKind.BY_TRAIT, trait=trait, causes=(behind_them,))
    return None


def _exception_by_distraction(sight_check: SightCheck) -> Reason | None:
    """Return the exception for a distracted observer, in editions that have it."""
    observer = sight_check.observer
    edition = sight_check.options.rules.edition
    if edition.hides_from_the_distracted and observer.has(Condition.DISTRACTED):
        return Reason(ReasonKind.IN_CONDITION, who=observer, condition=Condition.DISTRACTED)
    return None


def _cause_of_obscurement(impression: Impression) -> tuple[Reason, ...]:
    """Return only the last reason, since earlier ones may describe light that obscures nothing."""
    return impression.reasons[-1:]


def _larger_creatures_in_the_way(sight_check: SightCheck) -> tuple[Creature, ...]:
    """Return those larger than the hider who give it cover from the observer's best corner."""
    names = decide(sight_check.eyeline).working.creatures_in_the_way
    return tuple(
        creature
        for creature in sight_check.board.map.creatures
        if creature.name in names and creature.size_rank > sight_check.target.size_rank
    )
