"""Creatures that share a square."""

from collections.abc import Iterator

from cover_cli.model.creatures import Creature
from cover_cli.model.errors import Finding, Where
from cover_cli.model.squares import Cell, square_name
from cover_cli.rules.board import Board


def overlapping(board: Board) -> Iterator[Finding]:
    taken: dict[Cell, Creature] = {}
    for creature in sorted(board.living, key=lambda it: (it.where and it.where.line) or 0):
        cells = board.map.cells_of(creature)
        if (shared := next((cell for cell in cells if cell in taken), None)) is not None:
            message = f"{creature.name} and {taken[shared].name} are both on {square_name(shared)}. Move one of them."
            yield Finding("overlapping-creatures", "warning", message, creature.where or Where(board.map.source.file))
        taken.update(dict.fromkeys(cells, creature))
