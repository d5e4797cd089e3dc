"""The choices that a question is asked under."""

from enum import StrEnum
from typing import NamedTuple

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Ranges
from cover_cli.model.tiers import Tier
from cover_cli.rules.house import HOUSE_RULES, HouseRule
from cover_cli.rules.rulesets import RULE_SETS, RuleSet


class Attack(StrEnum):
    RANGED = "ranged"
    MELEE = "melee"
    SPELL = "spell"


class RuleOptions(NamedTuple):
    rules: RuleSet
    house: tuple[HouseRule, ...] = ()
    attack: Attack = Attack.RANGED
    ignore: Tier | None = None
    over: frozenset[str] = frozenset()
    """Names of creatures that are no obstacle for this ruling."""
    range: Ranges | None = None

    @property
    def grazes(self) -> bool:
        return any(rule.grazes for rule in self.house)

    @property
    def house_names(self) -> tuple[str, ...]:
        return tuple(rule.name for rule in self.house)


def options_of(battlemap: BattleMap) -> RuleOptions:
    """The options that a map sets."""
    rules = RULE_SETS[battlemap.rules]
    rules.check_fits(battlemap.grid)
    return RuleOptions(rules, tuple(HOUSE_RULES[name] for name in battlemap.house))
