"""What gives an attack roll advantage or disadvantage, and what provokes an attack.

Any advantage and any disadvantage cancel each other, however many there are of each. Every reason
is listed even so.
"""

from collections.abc import Iterable

from cover_cli.model.creatures import HELPLESS_CONDITIONS, Condition, Creature, Ranges
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.cover.decision import tier_of
from cover_cli.rules.distance import in_reach, range_ft, steps_between
from cover_cli.rules.options import Attack, RuleOptions
from cover_cli.rules.perception.hiding import is_hidden
from cover_cli.rules.perception.reasons import Reason, ReasonKind
from cover_cli.rules.perception.sight import SightCheck
from cover_cli.rules.traits import traits_of

_EASY_TO_HIT = (Condition.RESTRAINED, *HELPLESS_CONDITIONS)
_HINDERING_ATTACKS = (
    Condition.PRONE,
    Condition.FRIGHTENED,
    Condition.POISONED,
    Condition.RESTRAINED,
)


def roll_reasons(
    board: Board, options: RuleOptions, attacker: Creature, target: Creature
) -> tuple[list[Reason], list[Reason]]:
    """Return the reasons for advantage on an attack roll, and the reasons for disadvantage."""
    advantages = _reasons_unnoticed(SightCheck(board, options, observer=target, target=attacker))
    advantages += _reasons_for_conditions(target, _EASY_TO_HIT)

    disadvantages = _reasons_unnoticed(SightCheck(board, options, observer=attacker, target=target))
    disadvantages += _reasons_for_conditions(attacker, _HINDERING_ATTACKS)
    # A grappled creature has no disadvantage against its grappler. The map does not say who that
    # is, but it must be someone who can reach the attacker.
    if options.rules.edition.grappling_hampers and not in_reach(board, target, attacker):
        disadvantages += _reasons_for_conditions(attacker, [Condition.GRAPPLED])
    if _dodges(board, options, attacker, target):
        disadvantages += _reasons_for_conditions(target, [Condition.DODGING])

    if target.is_down:
        if _are_adjacent(board, attacker, target):
            advantages.append(Reason(ReasonKind.PRONE_NEARBY, who=target))
        else:
            disadvantages.append(Reason(ReasonKind.PRONE_AFAR, who=target))
    if options.attack != Attack.MELEE:
        disadvantages += _shooting_disadvantages(board, options, attacker, target)
    return advantages, disadvantages


def attack_ranges(options: RuleOptions, attacker: Creature) -> Ranges | None:
    """Return the normal and long range of an attack, or None if it has none.

    Ranges in the options come first. A creature's own are for its ranged attack, not its spells.
    """
    if options.attack == Attack.MELEE:
        return None
    if options.range is not None:
        return options.range
    return attacker.range if options.attack == Attack.RANGED else None


def provokes(board: Board, options: RuleOptions, attacker: Creature, target: Creature) -> bool:
    """Return whether the target would provoke an attack of opportunity by moving.

    The attacker must be adjacent and able to act, and must notice the target. The target must be
    alive, and have no cover against a melee attack.
    """
    if not _are_adjacent(board, attacker, target):
        return False
    if target.has(Condition.DEAD) or attacker.is_incapacitated:
        return False
    melee_options = options._replace(attack=Attack.MELEE)
    if tier_of(board, melee_options, attacker, target) != Tier.NONE:
        return False
    return _notices(board, options, observer=attacker, target=target)


def _dodges(board: Board, options: RuleOptions, attacker: Creature, target: Creature) -> bool:
    """Return whether the target is dodging, is free to move, and notices the attacker."""
    if not target.has(Condition.DODGING) or target.is_incapacitated:
        return False
    if target.has(Condition.GRAPPLED) or target.has(Condition.RESTRAINED):
        return False
    return _notices(board, options, observer=target, target=attacker)


def _shooting_disadvantages(
    board: Board, options: RuleOptions, attacker: Creature, target: Creature
) -> list[Reason]:
    """Return the disadvantages that only ranged and spell attacks have."""
    traits = [
        trait
        for trait in traits_of(attacker.traits, options.rules.edition)
        if trait.attack in (None, options.attack)
    ]
    reasons = []

    ranges = attack_ranges(options, attacker)
    if ranges and not any(trait.ignores_long_range for trait in traits):
        distance_ft = range_ft(board, options.rules, attacker, target)
        if ranges.normal < distance_ft <= ranges.long:
            reasons.append(Reason(ReasonKind.LONG_RANGE, number=ranges.normal))

    if not any(trait.shoots_close for trait in traits):
        for enemy in _enemies_threatening(board, options, attacker):
            reasons.append(Reason(ReasonKind.ENEMY_ADJACENT, who=enemy))
    return reasons


def _enemies_threatening(board: Board, options: RuleOptions, shooter: Creature) -> list[Creature]:
    """Return the adjacent enemies who can act and who notice the shooter.

    Two creatures count as enemies here only if both have a side.
    """
    if not shooter.side:
        return []
    enemies = []
    for enemy in board.enemies_of(shooter):
        if not enemy.side or not _are_adjacent(board, shooter, enemy) or enemy.is_incapacitated:
            continue
        if _notices(board, options, observer=enemy, target=shooter):
            enemies.append(enemy)
    return enemies


def _notices(board: Board, options: RuleOptions, observer: Creature, target: Creature) -> bool:
    """Return whether the observer sees the target, and the target is not hidden from it."""
    sight_check = SightCheck(board, options, observer, target)
    return sight_check.sees and not is_hidden(sight_check)


def _reasons_unnoticed(sight_check: SightCheck) -> list[Reason]:
    """Return the one reason why the observer does not notice the target, or none if it does."""
    observer = sight_check.observer
    target = sight_check.target
    if not sight_check.sees:
        causes = sight_check.reasons
        return [Reason(ReasonKind.CANNOT_SEE, who=observer, others=(target,), causes=causes)]
    if is_hidden(sight_check):
        return [Reason(ReasonKind.HIDDEN_FROM, who=target, others=(observer,))]
    return []


def _reasons_for_conditions(creature: Creature, conditions: Iterable[Condition]) -> list[Reason]:
    """Return a reason for each of these conditions that the creature has."""
    return [
        Reason(ReasonKind.IN_CONDITION, who=creature, condition=condition)
        for condition in conditions
        if creature.has(condition)
    ]


def _are_adjacent(board: Board, one: Creature, other: Creature) -> bool:
    return steps_between(board, one, other) <= 1
