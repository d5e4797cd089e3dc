"""The cover on every square against some attackers, or one target's cover from every square."""

from collections.abc import Sequence

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.places import Level
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.field import Field
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.bulk.pairs import tiers_of
from cover_cli.rules.options import RuleOptions


def least_cover(
    board: Board,
    options: RuleOptions,
    creatures: Sequence[Creature],
    are_attackers: bool,
    level: Level | None,
    track: ProgressTracker,
) -> list[Tier | None]:
    """In reading order, `None` where a medium creature cannot stand. Of several creatures, the
    least cover counts.
    """
    elevation = level.elevation if level else None
    roamer = Creature("@", Cell((0, 0)), elevation=elevation or 0)
    cells, open_cells = board.grid.cells(), None
    if level and level.name and level.elevation is not None:  # it has only the squares of its floor
        open_cells = [cell for cell in cells if level.elevation in board.surfaces(cell)]
    least: list[Tier | None] = []
    for creature in creatures:
        if least:  # nobody can leave less than no cover
            open_cells = [
                cell for cell, tier in zip(cells, least, strict=True) if tier and tier != Tier.NONE
            ]
        field = Field(
            board, options, creature, roamer, are_attackers, follows_ground=elevation is None
        )
        layer = _layer(field, level, open_cells, track)
        least = (
            [b if a and b and b.grade < a.grade else a for a, b in zip(least, layer, strict=True)]
            if least
            else layer
        )
    return least


def _layer(
    field: Field, level: Level | None, only: list[Cell] | None, track: ProgressTracker
) -> list[Tier | None]:
    """A square means whoever is there, as it does to `check`."""
    board, width = field.board, field.board.grid.width
    tiers = field.tiers(Block.all_of(board.grid), only, track)

    def is_there(creature: Creature, cell: Cell) -> bool:
        return level is None or board.is_at_elevation(creature, cell, level.elevation)

    # Of two over one square, the living and then the one on the ground come last, and win.
    others = [it for it in board.map.creatures if it.name != field.fixed.name]
    others = [
        it
        for it in others
        if any(tiers[row * width + column] for column, row in board.map.cells_of(it))
    ]
    ground = board.map.layout.ground
    others.sort(
        key=lambda it: (not it.has(Condition.DEAD), -abs(it.elevation - ground.at(it.cell)))
    )
    for other, tier in zip(
        others, tiers_of(board, field.options, list(map(field.pair, others))), strict=True
    ):
        for cell in board.map.cells_of(other):
            number = cell[1] * width + cell[0]
            if tiers[number] and is_there(other, cell):
                tiers[number] = tier
    return tiers
