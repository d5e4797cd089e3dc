"""Creatures that share a space, or that stand on nothing."""

from collections import defaultdict
from collections.abc import Iterator

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.english import feet_text
from cover_cli.model.errors import Finding, Where
from cover_cli.model.squares import Cell, square_name
from cover_cli.rules.board import Board

_WEIGHTLESS = {Condition.FLYING, Condition.INCORPOREAL, Condition.ETHEREAL}


def overlapping(board: Board) -> Iterator[Finding]:
    taken: dict[Cell, list[Creature]] = defaultdict(list)
    for creature in sorted(board.living, key=lambda it: (it.where and it.where.line) or 0):
        cells = board.map.cells_of(creature)
        met = (
            (cell, other)
            for cell in cells
            for other in reversed(taken[cell])
            if board.overlap(creature, other)
        )
        apart = (
            it for it in met if it[1].riding != creature.name and creature.riding != it[1].name
        )
        if found := next(apart, None):
            message = f"{creature.name} and {found[1].name} are both on {square_name(found[0])}. Move one of them."
            yield Finding(
                "overlapping-creatures",
                "warning",
                message,
                creature.where or Where(board.map.source.file),
            )
        for cell in cells:
            taken[cell].append(creature)


def in_mid_air(board: Board) -> Iterator[Finding]:
    for creature in board.map.creatures:
        if not creature.conditions & _WEIGHTLESS and board.is_airborne(creature):
            below = max(
                (
                    it
                    for it in board.surfaces(creature.cell, creature.span)
                    if it < creature.elevation
                ),
                default=0,
            )
            message = f"{creature} is {feet_text(creature.elevation - below)} up in mid-air, and is not flying."
            advice = (
                f"Give it `conditions: [flying]`, a floor to stand on, or an elevation of {below}."
            )
            yield Finding(
                "in-mid-air",
                "warning",
                f"{message} {advice}",
                creature.where or Where(board.map.source.file),
            )
