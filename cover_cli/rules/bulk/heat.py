"""The cover on every square against some attackers, or one target's cover from every square."""

from collections.abc import Sequence
from typing import NamedTuple

from cover_cli.model.creatures import Creature, stand_in
from cover_cli.model.shapes import Block
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.field import Track, tiers_over
from cover_cli.rules.cover.attack import tier_of
from cover_cli.rules.options import Options


class Heat(NamedTuple):
    creatures: Sequence[Creature]
    are_attackers: bool
    rows: list[list[Tier | None]]
    """`None` where a medium creature cannot stand."""


def heat(
    board: Board, options: Options, creatures: Sequence[Creature], are_attackers: bool, track: Track = iter
) -> Heat:
    """A square means whoever stands there, as it does to `check`. Of several creatures, the least cover counts."""
    width = board.grid.width
    layers = (_layer(board, options, creature, are_attackers, track) for creature in creatures)
    least = next(layers)
    for layer in layers:
        least = [b if a and b and b.grade < a.grade else a for a, b in zip(least, layer, strict=True)]
    return Heat(creatures, are_attackers, [least[start : start + width] for start in range(0, len(least), width)])


def _layer(board: Board, options: Options, fixed: Creature, attacks: bool, track: Track) -> list[Tier | None]:
    width, height = board.grid[:2]
    whole = Block((0, 0), (width - 1, height - 1))
    tiers = tiers_over(board, options, fixed, stand_in((0, 0)), attacks, whole, track=track)
    others = [creature for creature in board.map.creatures if creature.name != fixed.name]
    shared = {cell for creature in others if creature.span > 1 for cell in board.map.cells_of(creature)}
    for other in sorted(others, key=lambda creature: "dead" not in creature.conditions):  # the living come last
        if other.span == 1 and tiers[other.cell[1] * width + other.cell[0]] == Tier.TOTAL and other.cell not in shared:
            continue  # total cover does not depend on who has it
        tier = tier_of(board, options, fixed, other) if attacks else tier_of(board, options, other, fixed)
        for column, row in board.map.cells_of(other):
            tiers[row * width + column] = tiers[row * width + column] and tier
    return tiers
