"""The choices that a question is asked under: the rule set, the house rules and the attack."""

from enum import StrEnum
from typing import NamedTuple

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Ranges
from cover_cli.model.tiers import Tier
from cover_cli.rules.house import HOUSE_RULES, HouseRule
from cover_cli.rules.rulesets import RULE_SETS, RuleSet


class Attack(StrEnum):
    """The kinds of attack."""

    RANGED = "ranged"
    MELEE = "melee"
    SPELL = "spell"


class RuleOptions(NamedTuple):
    """All that a ruling depends on, apart from the map and the creatures that it is about."""

    rules: RuleSet
    house: tuple[HouseRule, ...] = ()
    """These house rules are in force."""
    attack: Attack = Attack.RANGED
    ignore: Tier | None = None
    """Cover of this tier or less gives no bonus. Total cover is never ignored."""
    over: frozenset[str] = frozenset()
    """The creatures with these names are shot over, and so are not obstacles."""
    range: Ranges | None = None
    """The attack has this normal and long range, in place of any that the attacker has."""

    @property
    def grazes(self) -> bool:
        """Whether a house rule lets a line that grazes a barrier count as a sightline."""
        return any(rule.grazes for rule in self.house)

    @property
    def house_names(self) -> tuple[str, ...]:
        """The names of the house rules in force."""
        return tuple(rule.name for rule in self.house)


def options_of(battlemap: BattleMap) -> RuleOptions:
    """Return the rule set and house rules that a map asks for, with the other options at default.

    Raises:
        CoverError: The rule set cannot be played on the map's grid.
    """
    rules = RULE_SETS[battlemap.rules]
    rules.check_fits_grid(battlemap.grid)
    house = tuple(HOUSE_RULES[name] for name in battlemap.house)
    return RuleOptions(rules, house)
