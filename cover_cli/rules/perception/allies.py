"""What an attacker's allies do for it by standing next to its target: ganging up, and flanking."""

from itertools import product

from cover_cli.model.creatures import Creature
from cover_cli.model.grid import Grid
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.distance import are_adjacent, cells_reached_from


def allies_adjacent(board: Board, attacker: Creature, target: Creature) -> list[Creature]:
    """Return the attacker's allies who are within 5 ft of the target, and can act on it."""
    allies = []
    for other in board.living:
        if not other.sides_with(attacker) or other.name in (attacker.name, target.name):
            continue
        can_act = not other.is_incapacitated and other.shares_plane_with(target)
        if can_act and are_adjacent(board, other, target):
            allies.append(other)
    return allies


def are_opposite(board: Board, one: Creature, other: Creature, target: Creature) -> bool:
    """Return whether two creatures are next to a target, and on opposite sides or corners of it.

    A big creature counts if any one of its squares does.
    """
    grid = board.grid
    target_cells = cells_reached_from(board, target)
    ring = _ring_around(grid, target_cells)
    own_cells = ring.intersection(cells_reached_from(board, one))
    other_cells = ring.intersection(cells_reached_from(board, other))
    for start, end in product(own_cells, other_cells):
        if grid.is_hex:
            is_opposite = _steps_round(grid, ring, start, end) >= len(ring) // 2
        else:
            across, down = _side_of(start, target_cells)
            is_opposite = _side_of(end, target_cells) == (-across, -down)
        if is_opposite:
            return True
    return False


def _ring_around(grid: Grid, cells: tuple[Cell, ...]) -> set[Cell]:
    """Return the cells that touch a space, including any that would be off the map."""
    ring = set()
    for (column, row), across, down in product(cells, (-1, 0, 1), (-1, 0, 1)):
        nearby = Cell((column + across, row + down))
        if _touch(grid, nearby, Cell((column, row))):
            ring.add(nearby)
    return ring.difference(cells)


def _touch(grid: Grid, one: Cell, other: Cell) -> bool:
    steps, _ = grid.steps(one, other)
    return steps == 1


def _steps_round(grid: Grid, ring: set[Cell], start: Cell, end: Cell) -> int:
    """Return how many steps it is from one hex of a ring to another, by the shorter way round."""
    reached = {start}
    steps = 0
    while end not in reached:
        reached |= {cell for cell in ring if any(_touch(grid, cell, near) for near in reached)}
        steps += 1
    return steps


def _side_of(cell: Cell, space: tuple[Cell, ...]) -> tuple[int, int]:
    """Return where a square lies from a square space: -1, 0 or 1 across, and the same down."""
    column, row = cell
    left, top = min(space)
    right, bottom = max(space)
    return (column > right) - (column < left), (row > bottom) - (row < top)
