"""Checks for creatures that share a space, or that stand on nothing."""

from collections import defaultdict
from collections.abc import Iterator

from cover_cli.lint.findings import warning
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.english import feet_text
from cover_cli.model.errors import Finding
from cover_cli.model.squares import Cell, square_name
from cover_cli.rules.board import Board

_WEIGHTLESS = {Condition.FLYING, Condition.INCORPOREAL, Condition.ETHEREAL}


def overlapping_creatures(board: Board) -> Iterator[Finding]:
    """Yield a warning for each living creature that overlaps one from earlier in the file.

    A rider may share the space of its own mount.
    """
    earlier_by_cell: dict[Cell, list[Creature]] = defaultdict(list)
    for creature in sorted(board.living, key=_line_in_file):
        overlap = _first_overlap(board, creature, earlier_by_cell)
        if overlap:
            other, cell = overlap
            message = (
                f"{creature.name} and {other.name} are both on {square_name(cell)}. "
                "Move one of them."
            )
            yield warning(board, "overlapping-creatures", message, creature.where)
        for cell in board.map.cells_of(creature):
            earlier_by_cell[cell].append(creature)


def _line_in_file(creature: Creature) -> int:
    """Return the line on which a creature is given, or 0 if that is not known."""
    if creature.where is None:
        return 0
    return creature.where.line or 0


def _first_overlap(
    board: Board, creature: Creature, earlier_by_cell: dict[Cell, list[Creature]]
) -> tuple[Creature, Cell] | None:
    """Return whom a creature overlaps, and on which cell. Of several there, the latest is named."""
    for cell in board.map.cells_of(creature):
        for other in reversed(earlier_by_cell[cell]):
            are_rider_and_mount = other.riding == creature.name or creature.riding == other.name
            if board.overlap(creature, other) and not are_rider_and_mount:
                return other, cell
    return None


def creatures_in_mid_air(board: Board) -> Iterator[Finding]:
    """Yield a warning for each creature that has nothing under it, and no means to stay up."""
    for creature in board.map.creatures:
        if creature.conditions & _WEIGHTLESS or not board.is_airborne(creature):
            continue
        surface_ft = _surface_below(board, creature)
        drop = feet_text(creature.elevation - surface_ft)
        message = (
            f"{creature} is {drop} up in mid-air, and is not flying. "
            f"Give it `conditions: [flying]`, a floor to stand on, or an elevation of {surface_ft}."
        )
        yield warning(board, "in-mid-air", message, creature.where)


def _surface_below(board: Board, creature: Creature) -> float:
    """Return the elevation of the highest surface under a creature, or 0 if there is none."""
    surfaces = board.surfaces(creature.cell, creature.span)
    return max((surface for surface in surfaces if surface < creature.elevation), default=0)
