"""The cover on every square against some attackers, or one target's cover from every square."""

from collections.abc import Sequence

from cover_cli.model.creatures import Condition, Creature, stand_in
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.field import Field
from cover_cli.rules.bulk.gate import Track
from cover_cli.rules.bulk.pairs import tiers_of
from cover_cli.rules.options import Options


def least_cover(
    board: Board, options: Options, creatures: Sequence[Creature], are_attackers: bool, track: Track = iter
) -> list[Tier | None]:
    """In reading order, `None` where a medium creature cannot stand. Of several creatures, the least cover counts."""
    layers = (_layer(Field(board, options, it, stand_in(Cell((0, 0))), are_attackers), track) for it in creatures)
    least = next(layers)
    for layer in layers:
        least = [b if a and b and b.grade < a.grade else a for a, b in zip(least, layer, strict=True)]
    return least


def _layer(field: Field, track: Track) -> list[Tier | None]:
    """A square means whoever stands there, as it does to `check`."""
    board, width = field.board, field.board.grid.width
    tiers = field.tiers(Block.all_of(board.grid), track=track)
    others = [creature for creature in board.map.creatures if creature.name != field.fixed.name]
    others.sort(key=lambda creature: not creature.has(Condition.DEAD))  # the living come last
    for other, tier in zip(others, tiers_of(board, field.options, list(map(field.pair, others))), strict=True):
        for column, row in board.map.cells_of(other):
            tiers[row * width + column] = tiers[row * width + column] and tier
    return tiers
