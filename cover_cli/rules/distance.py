"""Range, counted between the nearest squares of two spaces. Neighbours are 5 ft apart, and a range includes its end.

The gap between the nearest layers, to the nearest 5 ft, is a third axis.
"""

import math
from itertools import product

from cover_cli.geometry.height.prisms import LAYER, WAIST
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Creature
from cover_cli.model.english import int_if_whole
from cover_cli.model.grid import FEET_PER_CELL
from cover_cli.model.heights import LAYER_FT
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.rulesets import RuleSet


def diagonal_rule(battlemap: BattleMap, rules: RuleSet) -> str:
    return battlemap.diagonals or rules.diagonals


def layers_in(height: int) -> int:
    """A difference in height, in grid units, to the nearest whole layer.

    >>> [layers_in(it * 1200) for it in (2, 3, -3, 7)]
    [0, 1, 1, 1]
    """
    return (abs(height) + WAIST) // LAYER


def _layers_between(board: Board, a: Creature, b: Creature) -> int:
    if a.elevation == b.elevation:
        return 0
    return min(layers_in(one - other) for one, other in product(board.waists(a), board.waists(b)))


def range_ft(board: Board, rules: RuleSet, a: Creature, b: Creature) -> float:
    grid, rule, layers = board.grid, diagonal_rule(board.map, rules), _layers_between(board, a, b)

    def between(start: Cell, end: Cell) -> float:
        if rule == "straight":
            return int_if_whole(
                math.hypot(
                    grid.feet_between(grid.centre(start), grid.centre(end)), layers * LAYER_FT
                )
            )
        # A step along two axes or three is one diagonal.
        _, diagonal, steps = sorted((*grid.steps(start, end), layers))
        return FEET_PER_CELL * (steps + diagonal // 2 if rule == "5-10-5" else steps)

    return min(between(*pair) for pair in product(board.map.cells_of(a), board.map.cells_of(b)))


def steps_between(board: Board, a: Creature, b: Creature) -> int:
    """Squares apart with a diagonal as one, which is how reach and being adjacent are counted under every rule."""
    across = min(
        board.grid.steps(*pair)[0] for pair in product(board.map.cells_of(a), board.map.cells_of(b))
    )
    return max(across, _layers_between(board, a, b))


def in_reach(board: Board, attacker: Creature, target: Creature) -> bool:
    return steps_between(board, attacker, target) * FEET_PER_CELL <= attacker.reach
