"""Checks for creatures and storeys that nobody can get to.

The searches are generous, to avoid false alarms. Every door and portcullis counts as open, nobody
is in the way, and every creature is one square in size.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from heapq import heappop, heappush

from cover_cli.geometry.bulk.clearings import Clearings
from cover_cli.lint.findings import warning
from cover_cli.model.creatures import Creature
from cover_cli.model.errors import Finding
from cover_cli.model.heights import Place
from cover_cli.model.kinds import Kind
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.movement.graph import MovementGraph
from cover_cli.rules.movement.steps import blocks_walking

# Finding the clearings takes a pass over the whole map, which only a long search repays.
_VISITS_BEFORE_USING_CLEARINGS = 500
_NO_CLEARING = 0


def stranded_creatures(board: Board) -> Iterator[Finding]:
    """Yield a warning for each living creature that could walk or climb to no other.

    Whoever is in the air or in the saddle is left out, and so is a creature that is alone.
    """
    walkers = [
        creature
        for creature in board.living
        if not creature.riding and not board.is_airborne(creature)
    ]
    if len(walkers) < 2:
        return
    search = _CompanySearch(board, walkers)
    names_with_company = search.names_sharing_a_place()
    for creature in walkers:
        if creature.name in names_with_company:
            continue
        other = search.first_met_by(creature)
        if other:
            names_with_company.update((creature.name, other.name))
        else:
            message = (
                f"{creature} could walk to no other creature, even with every door open. "
                "Check the walls round it."
            )
            yield warning(board, "stranded-creature", message, creature.where)


class _CompanySearch:
    """Searches outwards from one creature after another, until each meets someone.

    A creature claims the places that it stands on, and each place that its search reaches. A search
    ends as soon as it comes to a place that another has claimed, so searches do not repeat work.

    A clearing is a connected patch of open ground, which no obstacle touches. On a flat map, a long
    search crosses each clearing in one stride, from wherever it enters to all of the rim.
    """

    def __init__(self, board: Board, walkers: list[Creature]) -> None:
        self._board = board
        self._walkers = walkers
        self._graph = MovementGraph(board, climbs=True, blocks=_bars_the_way)
        self._claims: dict[Place, Creature] = {}
        for creature in walkers:
            for place in _places_stood_on(board, creature):
                self._claims[place] = creature

    def names_sharing_a_place(self) -> set[str]:
        """Return the names of those who need no search, because they stand where another does.

        This must be asked before any search is made.
        """
        names: set[str] = set()
        for creature in self._walkers:
            for place in _places_stood_on(self._board, creature):
                claimant = self._claims[place]
                if claimant is not creature:
                    names.update((creature.name, claimant.name))
        return names

    def first_met_by(self, creature: Creature) -> Creature | None:
        """Return another creature whose ground this one can walk to, or None if there is none.

        The search heads for the nearest other creature, which on most maps visits few squares.
        """
        grid = self._board.grid
        claims = self._claims
        goal = self._cell_of_nearest_other(creature)
        clearings_crossed: set[int] = set()

        def is_explored(place: Place) -> bool:
            if place in claims:
                return claims[place] is creature
            if not clearings_crossed:
                return False
            return self._clearings.number_at(place.cell) in clearings_crossed

        # The heap is ordered by the steps to the goal, and then by how many of them are diagonal.
        frontier = [((0, 0), place) for place in _places_stood_on(self._board, creature)]
        visits = 0
        while frontier:
            _, place = heappop(frontier)
            onward_places = _unexplored_steps(self._graph, place, is_explored)
            if visits > _VISITS_BEFORE_USING_CLEARINGS and self._board.is_flat():
                clearing = self._clearings.number_at(place.cell)
                if clearing != _NO_CLEARING and clearing not in clearings_crossed:
                    clearings_crossed.add(clearing)
                    onward_places += self._places_across(clearing, creature)
            visits += 1

            for onward in onward_places:
                claimant = claims.setdefault(onward, creature)
                if claimant is not creature:
                    return claimant
                heappush(frontier, (grid.steps(onward.cell, goal), onward))
        return None

    def _cell_of_nearest_other(self, creature: Creature) -> Cell:
        other_cells = [other.cell for other in self._walkers if other is not creature]
        return min(other_cells, key=lambda cell: self._board.grid.steps(creature.cell, cell))

    def _places_across(self, clearing: int, creature: Creature) -> list[Place]:
        """Return the places that matter in a clearing: others' claims, and then its rim."""
        claimed_by_others = [
            place
            for place, claimant in self._claims.items()
            if claimant is not creature and self._clearings.number_at(place.cell) == clearing
        ]
        rim = [Place(cell) for cell in self._clearings.rims[clearing]]
        return claimed_by_others + rim

    @cached_property
    def _clearings(self) -> Clearings:
        return Clearings(self._board.scene)


def _places_stood_on(board: Board, creature: Creature) -> list[Place]:
    """Return a creature's squares. For a big one, only those where a medium one has room."""
    cells = board.map.cells_of(creature)
    if len(cells) == 1:
        return [Place(cells[0], creature.elevation)]
    return [
        Place(cell, creature.elevation)
        for cell in cells
        if board.can_stand(cell, 1, creature.elevation)
    ]


def unreachable_storeys(board: Board) -> Iterator[Finding]:
    """Yield a warning for each storey that no stairs or steps join to the ground.

    Climbing does not count.
    """
    graph = MovementGraph(board, blocks=_bars_the_way)
    for storey in board.map.layout.storeys:
        if not _can_walk_to_ground(board, graph, _places_to_stand(board, storey.elevation)):
            message = (
                f"nobody can walk from the ground to the storey {storey.name}. "
                "Add `stairs`, or draw < and > in line."
            )
            yield warning(board, "unreachable-storey", message, storey.where)


def _places_to_stand(board: Board, elevation: float) -> list[Place]:
    """Return the places at an elevation that have a surface to stand on, and room above it."""
    return [
        Place(cell, elevation)
        for cell in board.grid.cells()
        if elevation in board.surfaces(cell) and board.can_stand(cell, 1, elevation)
    ]


def _can_walk_to_ground(board: Board, graph: MovementGraph, starts: list[Place]) -> bool:
    """Return whether any place on the ground can be reached from any of the starts."""
    # A plain flood fill would go on to cover the whole map. This stops at the first such place.
    ground = board.map.layout.ground
    reached = set(starts)
    unexplored = list(starts)
    while unexplored:
        place = unexplored.pop()
        if place.elevation == ground.at(place.cell):
            return True
        onward_places = _unexplored_steps(graph, place, lambda onward: onward in reached)
        reached.update(onward_places)
        unexplored += onward_places
    return False


def _bars_the_way(kind: Kind) -> bool:
    """Return whether terrain stops a determined walker.

    A gateway can be opened, a chasm jumped, and an outline, such as a big boulder, climbed.
    """
    return blocks_walking(kind) and not kind.is_gateway and not kind.has_room


def _unexplored_steps(
    graph: MovementGraph, start: Place, is_explored: Callable[[Place], bool]
) -> list[Place]:
    """Return the new places that one step, or one flight of stairs, leads to."""
    # Ruling on a step is the slow part, so it is done only for places that are new.
    on_foot = [
        place
        for place in graph.places_beside(start)
        if not is_explored(place) and graph.weight(start, place)
    ]
    by_stairs = [place for place in graph.places_by_stairs(start) if not is_explored(place)]
    return on_foot + by_stairs
