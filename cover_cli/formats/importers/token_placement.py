"""Choosing the square and the height of a token, which an export may put anywhere at all.

A token goes on the nearest square that is on its own side of the walls. It is then moved out of
any floor or rock that it is in, and is made to fly if it is in mid-air.
"""

from dataclasses import replace
from typing import NamedTuple

from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.losses import Losses
from cover_cli.geometry.plane.exact import exact_point, whole_point
from cover_cli.geometry.plane.strings import is_blocked
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.grid import Grid
from cover_cli.model.squares import Cell
from cover_cli.model.units import UNIT, Point
from cover_cli.rules.board import Board

# A point lies between four squares at most, so any other would move the token too far.
_MOST_CELLS_TRIED = 4


class Token(NamedTuple):
    """A creature from an export, whose square is yet to be chosen."""

    centre: Point
    creature: Creature
    source: Json


def nearest_cells(grid: Grid, centre: Point, span: int) -> list[Cell]:
    """Return the cells near a point where a creature `span` squares across fits on the map.

    Those that bring the creature's middle nearest to the point come first.
    """
    distances = {}
    for cell in grid.cells_around([centre], span * UNIT):
        footprint = grid.footprint(cell, span)
        if all(map(grid.holds, footprint)):
            distances[cell] = grid.feet_between(centre, grid.middle(footprint))
    return sorted(distances, key=lambda cell: distances[cell])


def place_token(token: Token, board: Board, losses: Losses) -> Creature:
    """Return a token's creature on its square and at its height. It must fit on the map."""
    creature = _on_nearest_square(token, board)

    surfaces = board.surfaces(creature.cell, creature.span)
    elevation = creature.elevation
    if surfaces and not board.can_stand(creature.cell, creature.span, elevation):
        words = "[token|tokens] in a floor or the ground [is|are] moved to the nearest surface."
        losses.add(words, token.source)
        nearest_surface = min(surfaces, key=lambda surface: abs(surface - elevation))
        creature = replace(creature, elevation=nearest_surface)

    if board.is_airborne(creature) and not creature.has(Condition.DEAD):
        creature = creature.gaining(Condition.FLYING)
    return replace(creature, follows_ground=False)


def _on_nearest_square(token: Token, board: Board) -> Creature:
    """Return the creature on a near square on its side of the walls, or else on the nearest."""
    cells = nearest_cells(board.grid, token.centre, token.creature.span)
    for cell in cells[:_MOST_CELLS_TRIED]:
        creature = replace(token.creature, cell=cell)
        if _is_on_same_side(token.centre, creature, board):
            return creature
    return replace(token.creature, cell=cells[0])


def _is_on_same_side(point: Point, creature: Creature, board: Board) -> bool:
    """Return whether no barrier lies between a point and the place where a creature stands."""
    if board.is_flat(creature):
        standpoint = board.space(creature).standpoint
        walls = board.scene.near([point, whole_point(standpoint)]).walls
        return not is_blocked([exact_point(point), standpoint], walls)

    # Where heights matter, the line runs level, through the middle of the creature's lowest 5 ft.
    presence = board.presence(creature)
    height = presence.layers[0].waist
    end = whole_point(presence.full.standpoint)
    return board.volume.is_clear(
        point, height, end, height, lambda obstacle: obstacle.kind.body == "barrier"
    )
