"""A creature that could walk to no other, even with every door and portcullis open and nobody in the way."""

from collections.abc import Iterator
from heapq import heappop, heappush

from cover_cli.model.creatures import Creature
from cover_cli.model.errors import Finding, Where
from cover_cli.model.kinds import Kind
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.movement.steps import Steps, blocks_walking


def stranded(board: Board) -> Iterator[Finding]:
    creatures = board.living
    if len(creatures) < 2:
        return
    steps = Steps(board.scene, _bars_the_way)
    # Each square that some search has reached, and whose search it was.
    reached = {cell: it for it in creatures for cell in _footing(board, it)}
    linked = {it.name for it in creatures if any(reached[cell] is not it for cell in _footing(board, it))}
    linked |= {reached[cell].name for it in creatures if it.name in linked for cell in _footing(board, it)}
    for creature in creatures:
        if creature.name in linked:
            continue
        if met := _first_met(board, steps, creature, reached):
            linked |= {creature.name, met.name}
        else:
            message = (
                f"{creature} could walk to no other creature, even with every door open. Check the walls round it."
            )
            yield Finding("stranded-creature", "warning", message, creature.where or Where(board.map.source.file))


def _bars_the_way(kind: Kind) -> bool:
    return blocks_walking(kind) and not kind.is_gateway


def _footing(board: Board, creature: Creature) -> list[Cell]:
    cells = board.map.cells_of(creature)
    return [cell for cell in cells if len(cells) == 1 or board.can_stand(cell)]


def _first_met(board: Board, steps: Steps, creature: Creature, reached: dict[Cell, Creature]) -> Creature | None:
    """Search towards the nearest other creature, which on most maps visits few squares."""
    grid = board.grid
    goal = min((it.cell for it in board.living if it is not creature), key=lambda cell: grid.steps(creature.cell, cell))
    frontier = [((0, 0), cell) for cell in _footing(board, creature)]
    while frontier:
        _, cell = heappop(frontier)
        for onward in grid.neighbours(cell):
            if reached.get(onward) is not creature and steps.allows(cell, onward):
                if onward in reached:
                    return reached[onward]
                reached[onward] = creature
                heappush(frontier, (grid.steps(onward, goal), onward))
    return None
