"""Settling what one creature attacks another with."""

from collections.abc import Sequence

from cover_cli.formats.armoury import actions_of, find_forms, forms_named
from cover_cli.model.actions import Action
from cover_cli.model.creatures import Creature
from cover_cli.model.errors import CoverError
from cover_cli.queries.context import RulingContext
from cover_cli.rules.distance import is_within_range
from cover_cli.rules.options import Attack, RuleOptions


def options_for_attack(context: RulingContext, attacker: Creature, target: Creature) -> RuleOptions:
    """Return the options for one attack, with what it is made with filled in.

    That is the first of the candidates that reaches the target, or else the one that goes farthest.
    """
    candidates = candidate_options(context, attacker)
    for candidate in candidates:
        if is_within_range(context.board, candidate, attacker, target) is not False:
            return candidate
    return max(candidates, key=lambda candidate: _farthest_ft(candidate.action))


def _farthest_ft(action: Action | None) -> float:
    return action.farthest_ft if action else 0


def candidate_options(context: RulingContext, attacker: Creature | None) -> list[RuleOptions]:
    """Return the options for each way that a request lets an attacker attack, melee ones first.

    An attacker of None stands for anyone, and so has no attacks of its own.
    """
    options = context.options
    arming = options.arming
    forms: list[Action] = []
    if arming.using is not None:
        forms = _named_forms(context, attacker, arming.using)
    elif arming.chooses and attacker is not None:
        own_attacks = [form for form in actions_of(context.map, attacker) if form.attack_roll]
        forms = [form for form in own_attacks if _is_of_kind(form, arming.kind)]
        if not forms and arming.kind is None:
            return [options._replace(attack=Attack.MELEE), options]
    melee_first = sorted(forms, key=lambda form: form.reach is None)
    return [options.using(form) for form in melee_first] or [options]


def those_who_can_use(context: RulingContext, attackers: Sequence[Creature]) -> list[Creature]:
    """Return the attackers who have what a request names, such as a bite.

    If none has it they are all returned, so that asking about any of them raises the error.
    """
    name = context.options.arming.using
    if name is None:
        return list(attackers)
    armed = [attacker for attacker in attackers if find_forms(context.map, attacker, name)]
    return armed or list(attackers)


def _named_forms(context: RulingContext, attacker: Creature | None, name: str) -> list[Action]:
    kind = context.options.arming.kind
    forms = forms_named(context.map, attacker, name)
    if fitting := [form for form in forms if _is_of_kind(form, kind)]:
        return fitting
    raise CoverError(f"{forms[0].label} makes no {kind} attack. Leave out one of the two.")


def _is_of_kind(form: Action, kind: Attack | None) -> bool:
    """Return whether one form of an action will do for a kind of attack. Any will do for None."""
    if kind is None:
        return True
    if kind == Attack.SPELL:
        return form.is_spell
    is_melee = form.reach is not None or form.attack_roll == "melee"
    return is_melee == (kind == Attack.MELEE)
