"""Range, counted between the nearest squares of two spaces. Neighbours are 5 ft apart, and a range includes its end."""

from itertools import product

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Creature
from cover_cli.model.grid import FEET_PER_CELL
from cover_cli.model.squares import Cell
from cover_cli.model.words import tidy
from cover_cli.rules.rulesets import RuleSet


def diagonal_rule(battlemap: BattleMap, rules: RuleSet) -> str:
    return battlemap.diagonals or rules.diagonals


def range_ft(battlemap: BattleMap, rules: RuleSet, a: Creature, b: Creature) -> float:
    grid, rule = battlemap.grid, diagonal_rule(battlemap, rules)

    def between(start: Cell, end: Cell) -> float:
        if rule == "straight":
            return tidy(grid.feet_between(grid.centre(start), grid.centre(end)))
        steps, diagonal = grid.steps(start, end)
        return FEET_PER_CELL * (steps + diagonal // 2 if rule == "5-10-5" else steps)

    return min(between(*pair) for pair in product(battlemap.cells_of(a), battlemap.cells_of(b)))


def steps_between(battlemap: BattleMap, a: Creature, b: Creature) -> int:
    """Squares apart with a diagonal as one, which is how reach and being adjacent are counted under every rule."""
    return min(battlemap.grid.steps(*pair)[0] for pair in product(battlemap.cells_of(a), battlemap.cells_of(b)))


def in_reach(battlemap: BattleMap, attacker: Creature, target: Creature) -> bool:
    return steps_between(battlemap, attacker, target) * FEET_PER_CELL <= attacker.reach
