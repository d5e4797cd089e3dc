"""Where a creature can walk, and at what cost.

Double cost does not stack, and a big creature pays for its worst new square. It passes through its own side at
double cost and through the dead freely, not through others, and ends on free squares.
"""

from functools import cache
from heapq import heappop, heappush

from cover_cli.model.creatures import Creature
from cover_cli.model.grid import FEET_PER_CELL, UNIT, Point
from cover_cli.model.squares import Cell
from cover_cli.model.words import tidy
from cover_cli.rules.board import Board
from cover_cli.rules.distance import diagonal_rule
from cover_cli.rules.movement.steps import Steps
from cover_cli.rules.rulesets import RuleSet


def reachable(board: Board, rules: RuleSet, mover: Creature, feet: float) -> dict[Cell, float]:
    """The least cost in feet of each square where it can end a move of at most `feet`, staying put included."""
    grid, steps, rule = board.grid, Steps(board.scene), diagonal_rule(board.map, rules)
    others = [it for it in board.living if it.name != mover.name]
    allies = {cell for it in others if it.sides_with(mover) for cell in board.map.cells_of(it)}
    foes = {cell for it in others if not it.sides_with(mover) for cell in board.map.cells_of(it)}

    @cache
    def fits(anchor: Cell) -> bool:
        """Nothing that blocks walking runs between its squares."""
        cells = grid.footprint(anchor, mover.span)
        seams = ((cell, beyond) for cell in cells for beyond in grid.across(cell) if beyond in cells)
        return board.can_stand(anchor, mover.span) and all(steps.allows(*seam) for seam in seams)

    @cache
    def weight(start: Cell, end: Cell) -> int | None:
        """How many times the usual cost a step takes, if it can be taken."""
        before, after = grid.footprint(start, mover.span), grid.footprint(end, mover.span)
        if not fits(end):
            return None
        (x0, y0), (x1, y1) = grid.centre(start), grid.centre(end)
        moves = [(cell, grid.cell_at(x + x1 - x0, y + y1 - y0)) for cell in before for x, y in [grid.centre(cell)]]
        new = [move for move in moves if move[1] not in before]
        if not foes.isdisjoint(set(after) - set(before)) or not all(steps.allows(*move) for move in new):
            return None
        return 2 if any(move[1] in allies or steps.is_hard(*move) for move in new) else 1

    # Under 5-10-5 a square can be reached with the next diagonal cheap or dear, and both are worth keeping.
    best: dict[tuple[Cell, bool], float] = {}
    frontier = [(0.0, mover.cell, False)]
    while frontier:
        cost, cell, next_is_dear = heappop(frontier)
        if (cell, next_is_dear) in best:
            continue
        best[cell, next_is_dear] = cost
        for onward in grid.neighbours(cell):
            is_diagonal = bool(grid.steps(cell, onward)[1])
            length: float = FEET_PER_CELL * (2 if is_diagonal and next_is_dear else 1)
            if is_diagonal and rule == "straight":
                length = grid.feet_between(Point((0, 0)), Point((UNIT, UNIT)))
            state = onward, next_is_dear != (is_diagonal and rule == "5-10-5")
            times = weight(cell, onward) if cost + length <= feet and state not in best else None
            if times and cost + length * times <= feet:
                heappush(frontier, (cost + length * times, *state))

    taken = allies | foes
    costs: dict[Cell, float] = {}
    for (cell, _), cost in best.items():
        if cell == mover.cell or taken.isdisjoint(grid.footprint(cell, mover.span)):
            costs.setdefault(cell, tidy(round(cost, 3)))
    return costs
