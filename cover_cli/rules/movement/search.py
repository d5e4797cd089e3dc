"""The one search for ways. It serves `path`, `move`, `spots`, `add` and lint.

This is a best-first search. With cost as its order it is Dijkstra's, and with an estimate of the
cost still to come it is A*. Ruling on a step takes geometry, which is the slow part. So each step
waits its turn as if nothing could bar or slow it, and is ruled on only when that turn comes.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple, Protocol

from cover_cli.model.heights import Place
from cover_cli.model.squares import Cell
from cover_cli.rules.movement.graph import MovementGraph

# In a great crowd, countless ways to one place each provoke a different set of enemies. Only this
# many of them are followed further.
_MOST_WAYS_TO_A_PLACE = 16


class Way(NamedTuple):
    """A way to a place. It holds the way to the place before, and so on back to the start."""

    place: Place
    cost_ft: float = 0
    before: "Way | None" = None
    diagonal_is_long: bool = False
    """Under the 5-10-5 rule, the next diagonal step will be one of the long ones."""
    provoked: frozenset[str] = frozenset()
    """The enemies with these names have had an opportunity attack on the way."""
    core: Cell | None = None
    """The creature is squeezing, and takes up the room of a smaller one on this cell."""

    @property
    def stages(self) -> list["Way"]:
        """The ways to each of its places in turn, from the start to itself."""
        stages = [self]
        while (earlier := stages[-1].before) is not None:
            stages.append(earlier)
        return stages[::-1]

    @property
    def places(self) -> tuple[Place, ...]:
        """Its places in order, with both of its ends."""
        return tuple(stage.place for stage in self.stages)


class Traveller(Protocol):
    """Whoever a search is made for."""

    def steps_from(self, way: Way) -> Iterable[Way]:
        """Return each way that is one step longer, as it would be if nothing hindered that step."""

    def rule_on(self, way: Way, step: Way) -> Iterable[Way]:
        """Return what one of the `steps_from` a way really comes to. A barred step gives none."""


def ways_from(
    starts: Iterable[Way],
    traveller: Traveller,
    order: Callable[[Way], Any],
    pays_for_safety: bool = False,
) -> Iterator[Way]:
    """Yield the ways that lead on from some starts, those that are lowest in `order` first.

    A way is dropped if an earlier one to the same place cost no more and provoked nobody else.
    Unless the traveller `pays_for_safety`, it is also dropped if an earlier one simply cost less.
    """
    kept: dict[tuple[Place, bool, Cell | None], list[Way]] = defaultdict(list)
    # An entry ends with the way that it steps on from, or with None once it has been ruled on.
    frontier: list[tuple[Any, int, Way, Way | None]] = []
    tickets = count()

    def is_bettered(way: Way) -> bool:
        rivals = kept.get((way.place, way.diagonal_is_long, way.core), ())
        for rival in rivals:
            if rival.cost_ft < way.cost_ft and not pays_for_safety:
                return True
            if rival.cost_ft <= way.cost_ft and rival.provoked <= way.provoked:
                return True
        return len(rivals) >= _MOST_WAYS_TO_A_PLACE

    for start in starts:
        heappush(frontier, (order(start), next(tickets), start, None))
    while frontier:
        _, ticket, way, unruled_from = heappop(frontier)
        if is_bettered(way):
            continue
        if unruled_from is not None:
            for number, ruled in enumerate(traveller.rule_on(unruled_from, way)):
                # The first outcome keeps the step's turn among its equals.
                heappush(frontier, (order(ruled), next(tickets) if number else ticket, ruled, None))
            continue

        kept[way.place, way.diagonal_is_long, way.core].append(way)
        yield way
        for step in traveller.steps_from(way):
            if not is_bettered(step):
                heappush(frontier, (order(step), next(tickets), step, way))


class Rambler:
    """A traveller whom only terrain stops, and to whom every step is free."""

    def __init__(self, graph: MovementGraph, takes_stairs: bool = True) -> None:
        self._graph = graph
        self._takes_stairs = takes_stairs

    def steps_from(self, way: Way) -> Iterable[Way]:
        """Return a way to each place that is next to the end of this one."""
        places = self._graph.places_beside(way.place)
        if self._takes_stairs:
            places = [*places, *self._graph.places_by_stairs(way.place)]
        return [Way(place, before=way) for place in places]

    def rule_on(self, way: Way, step: Way) -> Iterable[Way]:
        """Return the step, unless terrain bars it."""
        return [step] if self._graph.weight(way.place, step.place) else []


def places_reached(starts: Iterable[Place], traveller: Traveller) -> Iterator[Place]:
    """Yield the starts and then each place that can be reached, those fewest steps away first."""
    # When all ways are equal in order, they take their turns as they were found.
    for way in ways_from(map(Way, starts), traveller, order=lambda way: 0):
        yield way.place
