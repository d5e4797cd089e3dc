"""Advantage and disadvantage on an attack. Any of each cancel, and all are listed."""

from cover_cli.model.creatures import Creature
from cover_cli.rules.board import Board
from cover_cli.rules.distance import steps_between
from cover_cli.rules.options import Options
from cover_cli.rules.perception.hiding import is_hidden
from cover_cli.rules.perception.sight import Look


def notices(board: Board, options: Options, observer: Creature, target: Creature) -> bool:
    """Whether one sees the other, and the other is not hidden from it."""
    look = Look(board, options, observer, target)
    return look.sees and not is_hidden(look)


def roll_reasons(
    board: Board, options: Options, attacker: Creature, target: Creature
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The reasons for advantage, and those for disadvantage."""
    advantages = _unnoticed(Look(board, options, target, attacker))
    disadvantages = _unnoticed(Look(board, options, attacker, target))
    if "prone" in attacker.conditions:
        disadvantages.append(f"{attacker.name} is prone")
    if "prone" in target.conditions:
        if steps_between(board.map, attacker, target) <= 1:
            advantages.append(f"{target.name} is prone within 5 ft")
        else:
            disadvantages.append(f"{target.name} is prone beyond 5 ft")
    if options.attack != "melee" and attacker.side:
        disadvantages += [
            f"{enemy.name} is adjacent to the shooter"
            for enemy in board.enemies_of(attacker)
            if enemy.side
            and steps_between(board.map, attacker, enemy) <= 1
            and notices(board, options, enemy, attacker)
        ]
    return tuple(advantages), tuple(disadvantages)


def _unnoticed(look: Look) -> list[str]:
    if not look.sees:
        return [f"{look.observer.name} cannot see {look.target.name}: {', '.join(look.reasons)}"]
    return [f"{look.target.name} is hidden from {look.observer.name}"] if is_hidden(look) else []
