"""Moves that cost a creature nothing and provoke nobody: a push, a teleport and a fall."""

from collections.abc import Iterator
from dataclasses import replace

from cover_cli.geometry.height.prisms import WAIST
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.grid import Grid
from cover_cli.model.heights import Place
from cover_cli.model.kinds import CREATURE
from cover_cli.model.squares import Cell
from cover_cli.model.units import Vector, feet_to_units
from cover_cli.rules.board import Board
from cover_cli.rules.distance import diagonal_rule
from cover_cli.rules.movement.crowding import Crowd
from cover_cli.rules.movement.graph import graph_of
from cover_cli.rules.movement.hindrances import barrier_to_step
from cover_cli.rules.movement.moves import Manner, Move, is_flying, rounded_feet
from cover_cli.rules.movement.steps import blocks_walking, step_length
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.ruling import Blocker


def free_move(mover: Creature, manner: Manner, path: list[Place]) -> Move:
    """Return a move through some places that uses none of the creature's own movement."""
    return Move(
        mover, path[-1], manner, tuple(path), cost_ft=0, speed_ft=mover.speed, within_speed=True
    )


def push(board: Board, options: RuleOptions, mover: Creature, heading: Vector, feet: float) -> Move:
    """Return the move of a creature that is pushed along a heading, and then falls if it must.

    It stays level, and stops short at terrain, at any other creature or at the edge of the map.
    """
    graph = graph_of(board, mover.span, flies=True)
    crowd = Crowd(board, options.rules.edition, mover)
    diagonals = diagonal_rule(board.map, options.rules)
    path = [mover.place]
    stopped_by: Blocker | None = None
    diagonal_is_long = False
    for cell in cells_along(board.grid, mover.cell, heading):
        start = path[-1]
        end = Place(cell, mover.elevation)
        step = (start.cell, cell)
        length_ft, diagonal_is_long = step_length(board.grid, diagonals, step, diagonal_is_long)
        # A push of 5 ft moves a creature one square, whatever a diagonal is worth.
        if feet <= 0 or (length_ft > feet and len(path) > 1):
            break
        if not graph.fits(end) or not graph.weight(start, end):
            edge = Blocker(name="edge of the map", kind="edge", at=str(Place(start.cell)))
            stopped_by = barrier_to_step(board, crowd, start, end) or edge
            break
        if others := crowd.met_at(end):
            stopped_by = Blocker(name=others[0].name, kind=CREATURE.name, at=others[0].at)
            break
        path.append(end)
        feet -= length_ft

    move = replace(free_move(mover, "push", path), in_the_way=(stopped_by,) if stopped_by else ())
    return move if is_flying(board, mover) else with_fall(board, move)


def cells_along(grid: Grid, start: Cell, heading: Vector) -> Iterator[Cell]:
    """Yield, without end, the cells that keep closest to a straight line from a cell's centre."""
    start_x, start_y = grid.centre(start)
    heading_x, heading_y = heading

    def progress_and_drift(cell: Cell) -> tuple[int, int]:
        x, y = grid.centre(cell)
        offset = (x - start_x, y - start_y)
        drift = abs((x - start_x) * heading_y - (y - start_y) * heading_x)
        return grid.dot(offset, heading), drift

    cell = start
    while True:
        steps_so_far, _ = grid.steps(start, cell)
        progress_so_far, _ = progress_and_drift(cell)
        onward = []
        for neighbour in grid.neighbours(cell):
            steps, _ = grid.steps(start, neighbour)
            progress, drift = progress_and_drift(neighbour)
            if steps > steps_so_far and progress > progress_so_far:
                onward.append((drift, -progress, neighbour))
        _, _, cell = min(onward)
        yield cell


def with_fall(board: Board, move: Move) -> Move:
    """Return a move that ends in a fall, if there is nothing under the creature where it ends."""
    creature = move.mover.moved_to(move.destination)
    surface = landing_surface(board, creature) if board.is_airborne(creature) else None
    if surface is not None:
        landing = Place(creature.cell, surface)
        falls_ft = rounded_feet(creature.elevation - surface)
        move = replace(move, destination=landing, path=(*move.path, landing), falls_ft=falls_ft)
    if _is_over_a_chasm(board, move):
        return replace(move, falls_ft=None)
    return move


def _is_over_a_chasm(board: Board, move: Move) -> bool:
    cell, elevation = move.destination
    for square in board.grid.footprint(cell, move.mover.span):
        zones = board.zones_at(square, feet_to_units(elevation) + WAIST)
        if not any(blocks_walking(zone.kind) and zone.kind.body == "zone" for zone in zones):
            return False
    return True


def landing_surface(board: Board, creature: Creature) -> float | None:
    """Return the highest surface at or below a creature that it has room on, or None if none."""
    for surface in reversed(board.surfaces(creature.cell, creature.span)):
        is_below = surface <= creature.elevation
        if is_below and board.can_stand(creature.cell, creature.span, surface):
            return surface
    return None


def loses_flight(options: RuleOptions, before: Creature, after: Creature) -> bool:
    """Return whether a flier has just gained a condition that makes it fall. To hover spares it."""
    if not after.has(Condition.FLYING) or after.hover:
        return False
    edition = options.rules.edition
    gained = after.conditions - before.conditions
    return not gained.isdisjoint((*edition.grounding_conditions, *edition.immobile_conditions))
