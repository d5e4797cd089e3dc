"""What follows from a tier: its worth after traits, and whether house rules had a hand in it."""

from typing import NamedTuple

from cover_cli.model.creatures import Creature
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.cover.decision import tier_of
from cover_cli.rules.house import HOUSE_RULES, HouseRule
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.ruling import Change, Working
from cover_cli.rules.traits import traits_of


class Effect(NamedTuple):
    """What a tier is worth once traits have had their say."""

    cover: Tier
    ac_bonus: int | None
    dex_bonus: int | None
    ignored_by: str | None = None


def effect_of(tier: Tier, options: RuleOptions, attacker: Creature | None) -> Effect:
    if tier == Tier.TOTAL:
        return Effect(tier, None, None)
    traits = traits_of(attacker.traits) if attacker else []
    ignoring = [(trait.title, trait.ignores) for trait in traits if trait.attack == options.attack]
    if options.ignore:
        ignoring.append((f"--ignore {options.ignore}", options.ignore.grade))
    ignored_by = next((name for name, grade in ignoring if 0 < tier.grade <= grade), None)
    effective = Tier.NONE if ignored_by else tier
    return Effect(effective, *options.rules.bonuses[effective], ignored_by)


def house_effects(
    board: Board, options: RuleOptions, attacker: Creature, target: Creature, working: Working
) -> tuple[tuple[Change, ...], tuple[Change, ...]]:
    """The house rules in force that changed the tier, and those worth a hint that would."""
    cover = working.cover

    def differs(switched: tuple[HouseRule, ...]) -> list[Change]:
        house = tuple(
            rule for rule in HOUSE_RULES.values() if (rule in options.house) != (rule in switched)
        )
        tier = tier_of(board, options._replace(house=house), attacker, target)
        return [Change(tuple(rule.name for rule in switched), tier)] if tier != cover else []

    in_force = tuple(rule for rule in options.house if rule.regrade or rule.recount or rule.grazes)
    changes = [change for rule in in_force for change in differs((rule,))]
    if not changes and len(in_force) > 1:  # each may be enough without the others
        changes = differs(in_force)
    hinted = (
        rule
        for rule in HOUSE_RULES.values()
        if rule.hinted and rule not in in_force and cover != Tier.NONE
    )
    offered = [
        rule for rule in hinted if (working.sealed_by if rule.grazes else cover != Tier.TOTAL)
    ]
    return tuple(changes), tuple(change for rule in offered for change in differs((rule,)))
