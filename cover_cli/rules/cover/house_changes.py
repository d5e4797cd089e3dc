"""Finding which house rules matter to a ruling, by ruling again with each one switched."""

from collections.abc import Sequence

from cover_cli.model.creatures import Creature
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.cover.decision import tier_of
from cover_cli.rules.house import HOUSE_RULES, HouseRule
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.ruling import Change, Working


def house_changes_and_hints(
    board: Board, options: RuleOptions, attacker: Creature, target: Creature, working: Working
) -> tuple[tuple[Change, ...], tuple[Change, ...]]:
    """Return a ruling's changes and its hints, given its `working` under `options`.

    The changes are the house rules in force without which the tier would be different. The hints
    are the rules that are off, are worth mentioning, and would make it different.
    """

    def changes_from(trials: Sequence[Sequence[HouseRule]]) -> tuple[Change, ...]:
        """Switch each group of rules in turn, and return those that change the tier."""
        changes = []
        for rules in trials:
            tier = tier_of(board, _with_switched(options, rules), attacker, target)
            if tier != working.cover:
                changes.append(Change(house=tuple(rule.name for rule in rules), cover=tier))
        return tuple(changes)

    in_force = [rule for rule in options.house if rule.affects_cover]
    changes = changes_from([[rule] for rule in in_force])
    if not changes and len(in_force) > 1:
        # Each rule may be enough without the others, so that only dropping them all shows it.
        changes = changes_from([in_force])

    not_in_force = [rule for rule in HOUSE_RULES.values() if rule not in in_force]
    hints = changes_from([[rule] for rule in not_in_force if _is_worth_trying(rule, working)])
    return changes, hints


def _with_switched(options: RuleOptions, switched: Sequence[HouseRule]) -> RuleOptions:
    """Return the options with some house rules switched, from on to off or from off to on."""
    house = []
    for rule in HOUSE_RULES.values():
        is_on = rule in options.house
        if rule in switched:
            is_on = not is_on
        if is_on:
            house.append(rule)
    return options._replace(house=tuple(house))


def _is_worth_trying(rule: HouseRule, working: Working) -> bool:
    """Return whether a rule that is off might earn a hint. Finding out takes a second ruling."""
    if not rule.is_hinted or working.cover == Tier.NONE:
        return False
    if rule.grazes:
        # Grazing only finds a sightline, so it matters only where the lack of one decides.
        return bool(working.sealed_by)
    return working.cover != Tier.TOTAL
