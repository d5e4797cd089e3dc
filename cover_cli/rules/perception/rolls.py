"""What bears on an attack roll. Any advantage and disadvantage cancel, and all are listed."""

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.cover.decision import tier_of
from cover_cli.rules.distance import steps_between
from cover_cli.rules.options import Attack, Options
from cover_cli.rules.perception.hiding import is_hidden
from cover_cli.rules.perception.reasons import Reason, Why
from cover_cli.rules.perception.sight import Look


def notices(board: Board, options: Options, observer: Creature, target: Creature) -> bool:
    """Whether one sees the other, and the other is not hidden from it."""
    look = Look(board, options, observer, target)
    return look.sees and not is_hidden(look)


def roll_reasons(
    board: Board, options: Options, attacker: Creature, target: Creature
) -> tuple[list[Reason], list[Reason]]:
    """The reasons for advantage, and those for disadvantage."""
    advantages = _unnoticed(Look(board, options, target, attacker))
    disadvantages = _unnoticed(Look(board, options, attacker, target))
    if attacker.has(Condition.PRONE):
        disadvantages.append(Reason(Why.IN_CONDITION, attacker, condition=Condition.PRONE))
    if target.has(Condition.PRONE):
        if steps_between(board, attacker, target) <= 1:
            advantages.append(Reason(Why.PRONE_NEARBY, target))
        else:
            disadvantages.append(Reason(Why.PRONE_AFAR, target))
    if options.attack != Attack.MELEE and attacker.side:
        disadvantages += [
            Reason(Why.ENEMY_ADJACENT, enemy)
            for enemy in board.enemies_of(attacker)
            if enemy.side and steps_between(board, attacker, enemy) <= 1 and notices(board, options, enemy, attacker)
        ]
    return advantages, disadvantages


def _unnoticed(look: Look) -> list[Reason]:
    if not look.sees:
        return [Reason(Why.CANNOT_SEE, look.observer, (look.target,), causes=look.reasons)]
    return [Reason(Why.HIDDEN_FROM, look.target, (look.observer,))] if is_hidden(look) else []


def provokes(board: Board, options: Options, attacker: Creature, target: Creature) -> bool:
    """Whether the target would provoke an attack of opportunity by moving."""
    if steps_between(board, attacker, target) > 1 or target.has(Condition.DEAD):
        return False
    melee = options._replace(attack=Attack.MELEE)
    return tier_of(board, melee, attacker, target) == Tier.NONE and notices(board, options, attacker, target)
