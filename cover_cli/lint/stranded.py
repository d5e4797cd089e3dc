"""Who and what cannot be got to, even with every door and portcullis open and nobody in the way."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count

from cover_cli.geometry.bulk.clearings import Clearings
from cover_cli.model.creatures import Creature
from cover_cli.model.errors import Finding, Where
from cover_cli.model.heights import Place
from cover_cli.model.kinds import Kind
from cover_cli.rules.board import Board
from cover_cli.rules.movement.steps import blocks_walking
from cover_cli.rules.movement.ways import Ways

_SHORT_SEARCH = 500  # squares


def stranded(board: Board) -> Iterator[Finding]:
    """Climbing counts, and whoever is in the air or in the saddle is left out."""
    creatures = [it for it in board.living if not (it.riding or board.is_airborne(it))]
    if len(creatures) < 2:
        return
    ways = Ways(board, climbs=True, blocks=_bars_the_way)
    # Each place that some search has reached, and whose search it was.
    reached = {place: it for it in creatures for place in _footing(board, it)}
    linked = {
        it.name
        for it in creatures
        if any(reached[place] is not it for place in _footing(board, it))
    }
    linked |= {
        reached[place].name
        for it in creatures
        if it.name in linked
        for place in _footing(board, it)
    }
    for creature in creatures:
        if creature.name in linked:
            continue
        if met := _first_met(board, ways, creature, creatures, reached):
            linked |= {creature.name, met.name}
        else:
            message = f"{creature} could walk to no other creature, even with every door open. Check the walls round it."
            yield Finding(
                "stranded-creature",
                "warning",
                message,
                creature.where or Where(board.map.source.file),
            )


def unreachable_storeys(board: Board) -> Iterator[Finding]:
    """Climbing does not count."""
    layout, ways = board.map.layout, Ways(board, blocks=_bars_the_way)
    for storey in layout.storeys:
        places = (Place(cell, storey.elevation) for cell in layout.grid.cells())
        frontier = [
            it
            for it in places
            if it.elevation in board.surfaces(it.cell) and board.can_stand(it.cell, 1, it.elevation)
        ]
        reached = set(frontier)
        while frontier and frontier[-1].elevation != layout.ground.at(frontier[-1].cell):
            onward = list(_onward(ways, frontier.pop(), reached.__contains__))
            reached.update(onward)
            frontier += onward
        if not frontier:
            message = f"nobody can walk from the ground to the storey {storey.name}. Add `stairs`, or draw < and > in line."
            yield Finding(
                "unreachable-storey",
                "warning",
                message,
                storey.where or Where(board.map.source.file),
            )


def _bars_the_way(kind: Kind) -> bool:
    """A chasm can be jumped, and an outline climbed."""
    return blocks_walking(kind) and not kind.is_gateway and not kind.has_room


def _onward(ways: Ways, start: Place, is_known: Callable[[Place], bool]) -> Iterator[Place]:
    yield from (it for it in ways.beside(start) if not is_known(it) and ways.weight(start, it))
    yield from (it for it in ways.by_stairs(start) if not is_known(it))


def _footing(board: Board, creature: Creature) -> list[Place]:
    cells, feet = board.map.cells_of(creature), creature.elevation
    return [
        Place(cell, feet) for cell in cells if len(cells) == 1 or board.can_stand(cell, 1, feet)
    ]


def _first_met(
    board: Board,
    ways: Ways,
    creature: Creature,
    everyone: list[Creature],
    reached: dict[Place, Creature],
) -> Creature | None:
    """Search towards the nearest other creature, which on most maps visits few squares."""
    grid = board.grid
    goal = min(
        (it.cell for it in everyone if it is not creature),
        key=lambda cell: grid.steps(creature.cell, cell),
    )
    frontier = [((0, 0), place) for place in _footing(board, creature)]
    crossed: set[int] = set()

    def is_known(place: Place) -> bool:
        if place in reached:
            return reached[place] is creature
        return bool(crossed) and _clearings(board).number_at(place.cell) in crossed

    for visits in count():
        if not frontier:
            break
        start = heappop(frontier)[1]
        found = list(_onward(ways, start, is_known))
        # A long search takes each patch of open ground in one stride.
        number = (
            _clearings(board).number_at(start.cell)
            if visits > _SHORT_SEARCH and board.is_flat()
            else 0
        )
        if number and number not in crossed:
            crossed.add(number)
            others = (place for place, it in reached.items() if it is not creature)
            found += [it for it in others if _clearings(board).number_at(it.cell) == number]
            found += map(Place, _clearings(board).rims[number])
        for onward in found:
            if reached.get(onward, creature) is not creature:
                return reached[onward]
            reached[onward] = creature
            heappush(frontier, (grid.steps(onward.cell, goal), onward))
    return None


@lru_cache(maxsize=1)
def _clearings(board: Board) -> Clearings:
    return Clearings(board.scene)
