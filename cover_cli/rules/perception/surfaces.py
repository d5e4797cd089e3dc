"""Whether two creatures are in contact with the same surface, as tremorsense may need them to be.

All of the ground is one surface, with its hills and pits. A bridge, a roof or the floor of a storey
is another. Two creatures at one elevation share a surface too if level footing runs unbroken from
one to the other, as it does from a bridge to the ledge at its end. A creature on a table, on a
mount or on stairs goes by the ground or floor beneath that.
"""

from math import ceil
from typing import NamedTuple

from cover_cli.geometry.height.volume import Volume
from cover_cli.geometry.plane.exact import exact_point
from cover_cli.model.creatures import Creature
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.model.units import FEET_PER_CELL, feet_to_units
from cover_cli.rules.board import Board


class _Contact(NamedTuple):
    """The ground or floor that is under a creature."""

    height: float
    """Its surface is at this height in grid units."""
    cells: frozenset[Cell]
    """It is under these squares of the creature."""
    is_ground: bool


def share_a_surface(board: Board, one: Creature, other: Creature, range_ft: float) -> bool:
    """Return whether two creatures that are not airborne are on the same surface.

    Footing that joins them counts only as far as `range_ft` from the first, along either axis.
    """
    if not board.scene.has_heights:
        return True
    start = _contact_of(board, one)
    end = _contact_of(board, other)
    if start.is_ground and end.is_ground:
        return True
    if start.height != end.height:
        return False
    margin = ceil(min(range_ft / FEET_PER_CELL, max(board.grid.width, board.grid.height)))
    window = Block.around(board.grid, board.map.cells_of(one), margin)
    return _are_joined(board.volume, start, end, window)


def _contact_of(board: Board, creature: Creature) -> _Contact:
    """Return the highest ground or floor that is at a creature's feet or beneath them."""
    feet = feet_to_units(creature.elevation)
    cells_by_height: dict[float, set[Cell]] = {}
    for cell in board.map.cells_of(creature):
        for height in _footing_heights(board.volume, cell):
            if height <= feet:
                cells_by_height.setdefault(height, set()).add(cell)
    if not cells_by_height:  # It is on stairs that are cut into the rock.
        return _Contact(feet, frozenset(board.map.cells_of(creature)), is_ground=True)

    height = max(cells_by_height)
    cells = frozenset(cells_by_height[height])
    ground = board.map.layout.ground
    is_ground = any(feet_to_units(ground.at(cell)) == height for cell in cells)
    return _Contact(height, cells, is_ground)


def _footing_heights(volume: Volume, cell: Cell) -> list[float]:
    """Return the heights of the tops of the rock and the floors on a cell."""
    centre = exact_point(volume.grid.centre(cell))
    footings = [prism for prism in volume.on((cell,)) if prism.kind.is_footing]
    return [prism.rise.top for prism in footings if prism.covers(centre)]


def _are_joined(volume: Volume, start: _Contact, end: _Contact, window: Block) -> bool:
    """Return whether footing at their height runs from one contact to another within a window."""
    tried = set(start.cells)
    frontier = list(start.cells)
    while frontier:
        cell = frontier.pop()
        if cell in end.cells:
            return True
        for neighbour in volume.grid.neighbours(cell):
            if neighbour in tried or not window.holds(neighbour):
                continue
            tried.add(neighbour)
            if start.height in _footing_heights(volume, neighbour):
                frontier.append(neighbour)
    return False
