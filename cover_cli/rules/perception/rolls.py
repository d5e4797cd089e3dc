"""What bears on an attack roll. Any advantage and disadvantage cancel, and all are listed."""

from collections.abc import Iterable

from cover_cli.model.creatures import HELPLESS, Condition, Creature, Ranges
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.cover.decision import tier_of
from cover_cli.rules.distance import in_reach, range_ft, steps_between
from cover_cli.rules.options import Attack, RuleOptions
from cover_cli.rules.perception.hiding import is_hidden
from cover_cli.rules.perception.reasons import Reason, Why
from cover_cli.rules.perception.sight import SightCheck
from cover_cli.rules.traits import traits_of

_HAMPERING = (Condition.PRONE, Condition.FRIGHTENED, Condition.POISONED, Condition.RESTRAINED)


def notices(board: Board, options: RuleOptions, observer: Creature, target: Creature) -> bool:
    """Whether one sees the other, and the other is not hidden from it."""
    look = SightCheck(board, options, observer, target)
    return look.sees and not is_hidden(look)


def roll_reasons(
    board: Board, options: RuleOptions, attacker: Creature, target: Creature
) -> tuple[list[Reason], list[Reason]]:
    """The reasons for advantage, and those for disadvantage."""
    advantages = _unnoticed(SightCheck(board, options, target, attacker))
    disadvantages = _unnoticed(SightCheck(board, options, attacker, target))
    advantages += _in_conditions(target, (Condition.RESTRAINED, *HELPLESS))
    disadvantages += _in_conditions(attacker, _HAMPERING)
    # Whoever grapples it must be within reach, and against that one it has no disadvantage.
    if options.rules.edition.grappling_hampers and not in_reach(board, target, attacker):
        disadvantages += _in_conditions(attacker, [Condition.GRAPPLED])
    is_held = (
        target.is_incapacitated
        or target.has(Condition.GRAPPLED)
        or target.has(Condition.RESTRAINED)
    )
    if target.has(Condition.DODGING) and not is_held and notices(board, options, target, attacker):
        disadvantages += _in_conditions(target, [Condition.DODGING])
    if target.is_down:
        if steps_between(board, attacker, target) <= 1:
            advantages.append(Reason(Why.PRONE_NEARBY, target))
        else:
            disadvantages.append(Reason(Why.PRONE_AFAR, target))
    if options.attack != Attack.MELEE:
        disadvantages += _of_a_shot(board, options, attacker, target)
    return advantages, disadvantages


def _in_conditions(creature: Creature, conditions: Iterable[Condition]) -> list[Reason]:
    return [
        Reason(Why.IN_CONDITION, creature, condition=it) for it in conditions if creature.has(it)
    ]


def ranges_of(options: RuleOptions, attacker: Creature) -> Ranges | None:
    """A creature's own are for its ranged attack, and not its spells."""
    if options.attack == Attack.MELEE:
        return None
    return options.range or (attacker.range if options.attack == Attack.RANGED else None)


def _of_a_shot(
    board: Board, options: RuleOptions, attacker: Creature, target: Creature
) -> list[Reason]:
    traits = [
        it
        for it in traits_of(attacker.traits, options.rules.edition)
        if it.attack in (None, options.attack)
    ]
    ranges, reasons = ranges_of(options, attacker), []
    is_long = (
        ranges and ranges.normal < range_ft(board, options.rules, attacker, target) <= ranges.long
    )
    if ranges and is_long and not any(trait.ignores_long_range for trait in traits):
        reasons.append(Reason(Why.LONG_RANGE, number=ranges.normal))
    if attacker.side and not any(trait.shoots_close for trait in traits):
        near = (
            it
            for it in board.enemies_of(attacker)
            if it.side and steps_between(board, attacker, it) <= 1
        )
        able = (
            it for it in near if not it.is_incapacitated and notices(board, options, it, attacker)
        )
        reasons += [Reason(Why.ENEMY_ADJACENT, enemy) for enemy in able]
    return reasons


def _unnoticed(look: SightCheck) -> list[Reason]:
    if not look.sees:
        return [Reason(Why.CANNOT_SEE, look.observer, (look.target,), causes=look.reasons)]
    return [Reason(Why.HIDDEN_FROM, look.target, (look.observer,))] if is_hidden(look) else []


def provokes(board: Board, options: RuleOptions, attacker: Creature, target: Creature) -> bool:
    """Whether the target would provoke an attack of opportunity by moving."""
    if (
        steps_between(board, attacker, target) > 1
        or target.has(Condition.DEAD)
        or attacker.is_incapacitated
    ):
        return False
    melee = options._replace(attack=Attack.MELEE)
    return tier_of(board, melee, attacker, target) == Tier.NONE and notices(
        board, options, attacker, target
    )
