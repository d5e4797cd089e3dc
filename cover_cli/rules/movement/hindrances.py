"""What is in the way, when a creature has no way to a place.

It is found by forcing a way: a barred step is allowed, at a price. The price is low for a creature
or a door, so that one of those is named in preference to the walls around it.
"""

from collections.abc import Iterable
from itertools import islice, pairwise

from cover_cli.geometry.height.levels import Footing
from cover_cli.geometry.plane.exact import ExactPoint, Wall, exact_point
from cover_cli.geometry.plane.strings import is_blocked, touches
from cover_cli.model.heights import Place
from cover_cli.model.kinds import CREATURE
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.units import FEET_PER_CELL, feet_to_units
from cover_cli.rules.board import Board
from cover_cli.rules.cover.blockers import blocker_of
from cover_cli.rules.movement.crowding import Crowd
from cover_cli.rules.movement.search import Way, ways_from
from cover_cli.rules.movement.steps import Plane, blocks_walking
from cover_cli.rules.movement.walking import Walk
from cover_cli.rules.ruling import Blocker

_PRICE_OF_WHAT_GIVES_WAY_FT = 20
_PRICE_OF_SOLID_TERRAIN_FT = 100
# Nothing is named if so many places have been tried, as when a storey has no stairs.
_MOST_PLACES_TRIED = 1000


def hindrances(board: Board, walk: Walk, start: Place, goal: Place) -> tuple[Blocker, ...]:
    """Return what bars the most promising way between two places, in the order that it is met."""

    def order(way: Way) -> tuple[float, tuple[int, int]]:
        steps = board.grid.steps(way.place.cell, goal.cell)
        # Any fair way will do, so the search is made to hurry towards the goal.
        return way.cost_ft + 2 * steps[0] * FEET_PER_CELL, steps

    ways = ways_from([Way(start)], _Forcing(board, walk), order)
    forced = next((way for way in islice(ways, _MOST_PLACES_TRIED) if way.place == goal), None)
    if forced is None:
        return ()

    blockers_by_name: dict[str, Blocker] = {}
    for way, step in pairwise(forced.stages):
        if walk.rule_on_cost(way, step._replace(core=None)):
            continue
        if blocker := barrier_to_step(board, walk.crowd, way.place, step.place):
            blockers_by_name.setdefault(blocker.name, blocker)
    return tuple(blockers_by_name.values())


def barrier_to_step(board: Board, crowd: Crowd, start: Place, end: Place) -> Blocker | None:
    """Return the terrain or else the creature that bars a step, or None if none can be named."""
    grid = board.grid
    for cell in grid.footprint(start.cell, crowd.mover.span):
        next_cell = grid.shifted(cell, start.cell, end.cell)
        terrain = _terrain_between(
            board, Place(cell, start.elevation), Place(next_cell, end.elevation)
        )
        if terrain:
            # Of a door and the wall that it is set in, the wall is what cannot be got past.
            worst = min(terrain, key=lambda obstacle: obstacle.kind.opens)
            return blocker_of(board.map, worst, exact_point(grid.centre(next_cell)))
    for other in crowd.met_at(end):
        if crowd.bars(other):
            return Blocker(name=other.name, kind=CREATURE.name, at=other.at)
    return None


def thin_walls_crossed(board: Board, start: Place, end: Place) -> list[Blocker]:
    """Return each wall that a step goes through, such as a wall of fire."""
    edges, start_point, end_point = _edges_near_step(board, start, end)
    crossed = []
    for owner in dict.fromkeys(edge.owner for edge in edges):
        if is_blocked([start_point, end_point], [edge for edge in edges if edge.owner == owner]):
            crossed.append(blocker_of(board.map, owner, end_point))
    return crossed


def _edges_near_step(
    board: Board, start: Place, end: Place
) -> tuple[list[Wall], ExactPoint, ExactPoint]:
    """Return the edges of the terrain near one square's step, and the two ends of that step."""
    height = feet_to_units(max(start.elevation, end.elevation))
    is_flat = height == 0 and not board.scene.has_heights
    plane: Plane = board.scene if is_flat else Footing(board.volume, height)
    nearby = plane.near_steps_from(start.cell)
    edges = [*nearby.walls, *(edge for body in nearby.bodies for edge in body.outline)]
    return (
        edges,
        exact_point(board.grid.centre(start.cell)),
        exact_point(board.grid.centre(end.cell)),
    )


def _terrain_between(board: Board, start: Place, end: Place) -> list[Obstacle]:
    """Return the terrain that blocks walking, and touches one square's step or holds its end."""
    edges, start_point, end_point = _edges_near_step(board, start, end)
    terrain = [edge.owner for edge in edges if touches(start_point, end_point, [edge])]
    if board.grid.holds(end.cell):
        terrain += board.zones_at(end.cell, feet_to_units(end.elevation))
    return [obstacle for obstacle in terrain if blocks_walking(obstacle.kind)]


class _Forcing:
    """A walk as a traveller who takes barred steps too, at a price."""

    def __init__(self, board: Board, walk: Walk) -> None:
        self._board = board
        self._walk = walk
        self.steps_from = walk.steps_from

    def rule_on(self, way: Way, step: Way) -> Iterable[Way]:
        if outcomes := self._walk.rule_on_cost(way, step):
            return outcomes
        blocker = barrier_to_step(self._board, self._walk.crowd, way.place, step.place)
        kind = blocker and self._board.map.layout.kinds.by_name.get(blocker.kind)
        gives_way = blocker is not None and (blocker.is_creature or bool(kind and kind.opens))
        price_ft = _PRICE_OF_WHAT_GIVES_WAY_FT if gives_way else _PRICE_OF_SOLID_TERRAIN_FT
        return [step._replace(cost_ft=step.cost_ft + price_ft)]
