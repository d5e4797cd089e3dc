"""Where a creature can go in one move, and at what cost.

It passes through its own side, bystanders, and those at least two sizes apart at double cost, and
through the dead freely. Some editions are more generous (see `Edition.passes_easily`). It must end
on free squares. Double cost does not stack, and a big creature pays for its worst new square.
Stairs cost their rise, and at least 5 ft.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from heapq import heappop, heappush

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.english import int_if_whole
from cover_cli.model.heights import LAYER_FT, Place
from cover_cli.model.squares import Cell
from cover_cli.model.units import FEET_PER_CELL
from cover_cli.rules.board import Board
from cover_cli.rules.distance import diagonal_rule
from cover_cli.rules.movement.graph import MovementGraph
from cover_cli.rules.movement.steps import DOUBLE_COST, NORMAL_COST, is_diagonal
from cover_cli.rules.rulesets import RuleSet

_SIZES_APART_TO_PASS = 2
_CHEAPEST_CLIMB_FT = DOUBLE_COST * LAYER_FT


class Walk:
    """The places that one creature can reach with `move_ft` feet of movement."""

    def __init__(self, board: Board, rules: RuleSet, mover: Creature, move_ft: float) -> None:
        self._board = board
        self._mover = mover
        self._move_ft = move_ft
        self._passes_easily = rules.edition.passes_easily
        self._diagonal_rule = diagonal_rule(board.map, rules)
        # On a flat map nobody has an elevation, so only the condition says who is in the air.
        flies_on_flat_map = mover.has(Condition.FLYING) and board.is_flat(mover)
        self._flies = board.is_airborne(mover) or flies_on_flat_map
        self._graph = MovementGraph(board, mover.span, flies=self._flies)
        self._others_by_cell = _other_creatures_by_cell(board, mover)
        # The search asks these questions many times over.
        self._fits = cache(self._graph.fits)
        self._step_weight = cache(self._find_step_weight)

    @cached_property
    def costs(self) -> dict[Place, float]:
        """The least cost in feet of each place where the move can end, staying put included."""
        return {
            place: cost
            for place, cost in self._costs_of_reaching.items()
            if place == self._mover.place or self._is_free(place)
        }

    @property
    def could_climb(self) -> bool:
        """Whether climbing, which `costs` does not count, would take the mover anywhere new."""
        if self._flies or not self._board.scene.has_heights:
            return False
        climbing = MovementGraph(self._board, self._mover.span, climbs=True)
        for start, cost in self._costs_of_reaching.items():
            if cost + _CHEAPEST_CLIMB_FT > self._move_ft:
                continue
            for end in climbing.places_beside(start):
                is_new = end not in self._costs_of_reaching
                is_a_climb = abs(start.elevation - end.elevation) > LAYER_FT
                if is_new and is_a_climb and self._fits(end) and climbing.weight(start, end):
                    return True
        return False

    @cached_property
    def _costs_of_reaching(self) -> dict[Place, float]:
        """The least cost in feet of each place within the move, whether or not it can end there.

        This is Dijkstra's search. Under the 5-10-5 rule every second diagonal is long, so a dearer
        way to a place can be the better way onwards. A state of the search is therefore a place
        together with whether the next diagonal is long.
        """
        costs: dict[Place, float] = {}
        settled: set[tuple[Place, bool]] = set()
        frontier = [(0.0, self._mover.place, False)]
        while frontier:
            cost, place, diagonal_is_long = heappop(frontier)
            if (place, diagonal_is_long) in settled:
                continue
            settled.add((place, diagonal_is_long))
            costs.setdefault(place, int_if_whole(round(cost, 3)))

            for onward in (*self._graph.places_beside(place), *self._graph.places_by_stairs(place)):
                length_ft, next_is_long = self._step_length(place, onward, diagonal_is_long)
                # The weight takes geometry, so rule out what can be ruled out without it.
                if cost + length_ft > self._move_ft or (onward, next_is_long) in settled:
                    continue
                weight = self._step_weight(place, onward)
                if weight is None:
                    continue
                onward_cost = cost + length_ft * weight
                if onward_cost <= self._move_ft:
                    heappush(frontier, (onward_cost, onward, next_is_long))
        return costs

    def _step_length(self, start: Place, end: Place, diagonal_is_long: bool) -> tuple[float, bool]:
        """Return a step's length in feet, and whether the next diagonal after it is long."""
        grid = self._board.grid
        if start.cell == end.cell:
            rise_ft = abs(end.elevation - start.elevation)
            return max(FEET_PER_CELL, rise_ft), diagonal_is_long
        if not is_diagonal(grid, start.cell, end.cell):
            return FEET_PER_CELL, diagonal_is_long
        if self._diagonal_rule == "straight":
            return grid.feet_between(grid.centre(start.cell), grid.centre(end.cell)), False
        if self._diagonal_rule == "5-10-5":
            length_ft = 2 * FEET_PER_CELL if diagonal_is_long else FEET_PER_CELL
            return length_ft, not diagonal_is_long
        return FEET_PER_CELL, False

    def _find_step_weight(self, start: Place, end: Place) -> int | None:
        """Return how many times its length a step costs, or None if anything or anyone bars it.

        A step that stays on one cell goes up or down stairs.
        """
        if not self._fits(end):
            return None
        is_by_stairs = start.cell == end.cell
        cells_entered: Iterable[Cell] = self._footprint(end)
        if not is_by_stairs:
            cells_before = self._footprint(start)
            cells_entered = [cell for cell in cells_entered if cell not in cells_before]

        is_crowded = False
        for other in self._creatures_overlapped(end, cells_entered):
            if not self._can_pass(other):
                return None
            if not self._passes_at_no_cost(other):
                is_crowded = True

        weight = NORMAL_COST if is_by_stairs else self._graph.weight(start, end)
        if weight is None:
            return None
        return max(weight, DOUBLE_COST) if is_crowded else weight

    def _can_pass(self, other: Creature) -> bool:
        """Return whether the mover may go through another creature's space."""
        if other.sides_with(self._mover) or other.is_bystander:
            return True
        if abs(other.size_rank - self._mover.size_rank) >= _SIZES_APART_TO_PASS:
            return True
        return self._passes_easily and (other.size == "tiny" or other.is_incapacitated)

    def _passes_at_no_cost(self, other: Creature) -> bool:
        """Return whether another creature's space costs the mover nothing extra."""
        return self._passes_easily and (other.sides_with(self._mover) or other.size == "tiny")

    def _is_free(self, place: Place) -> bool:
        """Return whether the mover would be clear of other creatures and of solid terrain."""
        cells = self._footprint(place)
        if self._creatures_overlapped(place, cells):
            return False
        return self._board.buried_in(cells, place.elevation) is None

    def _creatures_overlapped(self, place: Place, cells: Iterable[Cell]) -> list[Creature]:
        """Return those on these cells whom the mover would overlap at a place, with repeats."""
        overlapped = []
        for cell in cells:
            for other in self._others_by_cell.get(cell, ()):
                if self._board.overlap(other, self._mover.moved_to(place)):
                    overlapped.append(other)
        return overlapped

    def _footprint(self, place: Place) -> tuple[Cell, ...]:
        return self._board.grid.footprint(place.cell, self._mover.span)


def _other_creatures_by_cell(board: Board, mover: Creature) -> dict[Cell, list[Creature]]:
    """Return the living creatures on each cell, leaving out the mover and whoever rides it."""
    creatures_by_cell = defaultdict(list)
    for creature in board.living:
        if mover.name in (creature.name, creature.riding):
            continue
        for cell in board.map.cells_of(creature):
            creatures_by_cell[cell].append(creature)
    return creatures_by_cell
