"""Checks for creatures and storeys that nobody can get to.

The searches are generous, to avoid false alarms. Every door and portcullis counts as open, nobody
is in the way, and every creature is one square in size.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from cover_cli.geometry.bulk.open_regions import Clearings
from cover_cli.lint.findings import warning
from cover_cli.model.creatures import Creature
from cover_cli.model.errors import Finding
from cover_cli.model.heights import Place
from cover_cli.model.kinds import Kind
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.movement.graph import MovementGraph
from cover_cli.rules.movement.search import Rambler, Way, places_reached, ways_from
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
        goal = self._cell_of_nearest_other(creature)
        theirs = {place for place, claimant in self._claims.items() if claimant is not creature}

        def order(way: Way) -> tuple[bool, tuple[int, int]]:
            return way.place not in theirs, self._board.grid.steps(way.place.cell, goal)

        is_flat = self._board.is_flat()
        traveller = _Strider(self._graph, lambda: self._clearings, theirs) if is_flat else None
        starts = map(Way, _places_stood_on(self._board, creature))
        for way in ways_from(starts, traveller or Rambler(self._graph), order):
            claimant = self._claims.setdefault(way.place, creature)
            if claimant is not creature:
                return claimant
        return None

    def _cell_of_nearest_other(self, creature: Creature) -> Cell:
        other_cells = [other.cell for other in self._walkers if other is not creature]
        return min(other_cells, key=lambda cell: self._board.grid.steps(creature.cell, cell))

    @cached_property
    def _clearings(self) -> Clearings:
        return Clearings(self._board.scene)


class _Strider(Rambler):
    """A traveller on a flat map who, once its search is long, crosses open ground in one stride.

    A clearing is a connected patch of ground that no obstacle touches. From wherever it enters one,
    it strides to all of the rim, and to any of the places that it seeks.
    """

    def __init__(
        self, graph: MovementGraph, find_clearings: Callable[[], Clearings], sought: set[Place]
    ) -> None:
        super().__init__(graph)
        self._find_clearings = find_clearings
        self._sought = sought
        self._visits = 0
        self._crossed: set[int] = set()

    def steps_from(self, way: Way) -> Iterable[Way]:
        self._visits += 1
        steps = super().steps_from(way)
        if self._visits <= _VISITS_BEFORE_USING_CLEARINGS:
            return steps

        clearings = self._find_clearings()
        clearing = clearings.number_at(way.place.cell)
        strides = []
        if clearing != _NO_CLEARING and clearing not in self._crossed:
            self._crossed.add(clearing)
            sought = [one for one in self._sought if clearings.number_at(one.cell) == clearing]
            strides = [Way(place) for place in (*sought, *map(Place, clearings.rims[clearing]))]
        steps = [one for one in steps if clearings.number_at(one.place.cell) not in self._crossed]
        return strides + steps

    def rule_on(self, way: Way, step: Way) -> Iterable[Way]:
        is_a_stride = step.before is None
        return [step] if is_a_stride else super().rule_on(way, step)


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
    ground = board.map.layout.ground
    places = places_reached(starts, Rambler(graph))
    return any(place.elevation == ground.at(place.cell) for place in places)


def _bars_the_way(kind: Kind) -> bool:
    """Return whether terrain stops a determined walker.

    A gateway can be opened, a chasm jumped, and an outline, such as a big boulder, climbed.
    """
    return blocks_walking(kind) and not kind.is_gateway and not kind.has_room
