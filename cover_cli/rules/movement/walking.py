"""Where a creature can go, and at what cost.

Double cost does not stack, and a big creature pays for its worst new square. It passes through its own side and
those two sizes apart at double cost, and through the dead freely. It ends on free squares. Stairs cost their rise.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from heapq import heappop, heappush

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.english import int_if_whole
from cover_cli.model.grid import FEET_PER_CELL
from cover_cli.model.heights import LAYER_FT, Place
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.distance import diagonal_rule
from cover_cli.rules.movement.ways import Ways
from cover_cli.rules.rulesets import RuleSet


class Walk:
    def __init__(self, board: Board, rules: RuleSet, mover: Creature, feet: float) -> None:
        self._board, self._mover, self._feet = board, mover, feet
        self._passes_easily = rules.edition.passes_easily
        self._rule = diagonal_rule(board.map, rules)
        self._flies = board.is_airborne(mover) or (
            mover.has(Condition.FLYING) and board.is_flat(mover)
        )
        self._ways = Ways(board, mover.span, flies=self._flies)
        self._fits, self._weight = cache(self._ways.fits), cache(self._find_weight)
        self._others: dict[Cell, list[Creature]] = defaultdict(list)
        for other in board.living:
            for cell in (
                board.map.cells_of(other) if mover.name not in (other.name, other.riding) else ()
            ):
                self._others[cell].append(other)

    @cached_property
    def costs(self) -> dict[Place, float]:
        """The least cost in feet of each place where it can end its move, staying put included."""
        return {
            place: cost
            for place, cost in self._passed.items()
            if place == self._mover.place or self._is_free(place)
        }

    @property
    def could_climb(self) -> bool:
        """Whether climbing, which is not counted, would take it anywhere new."""
        if self._flies or not self._board.scene.has_heights:
            return False
        ways = Ways(self._board, self._mover.span, climbs=True)
        starts = (
            place for place, cost in self._passed.items() if cost + 2 * LAYER_FT <= self._feet
        )
        climbs = (
            (start, end)
            for start in starts
            for end in ways.beside(start)
            if end not in self._passed
        )
        steep = (it for it in climbs if abs(it[0].elevation - it[1].elevation) > LAYER_FT)
        return any(self._fits(end) and ways.weight(start, end) for start, end in steep)

    @cached_property
    def _passed(self) -> dict[Place, float]:
        # Under 5-10-5 a place can be reached with the next diagonal cheap or dear, and both are worth keeping.
        done: set[tuple[Place, bool]] = set()
        costs: dict[Place, float] = {}
        frontier = [(0.0, self._mover.place, False)]
        while frontier:
            cost, place, next_is_dear = heappop(frontier)
            if (place, next_is_dear) in done:
                continue
            done.add((place, next_is_dear))
            costs.setdefault(place, int_if_whole(round(cost, 3)))
            for onward in (*self._ways.beside(place), *self._ways.by_stairs(place)):
                length, then_dear = self._length(place, onward, next_is_dear)
                is_worth_trying = cost + length <= self._feet and (onward, then_dear) not in done
                times = self._weight(place, onward) if is_worth_trying else None
                if times and cost + length * times <= self._feet:
                    heappush(frontier, (cost + length * times, onward, then_dear))
        return costs

    def _length(self, start: Place, end: Place, is_dear: bool) -> tuple[float, bool]:
        """Of a step, and whether the diagonal after it is dear."""
        grid = self._board.grid
        if start.cell == end.cell:
            return max(FEET_PER_CELL, abs(end.elevation - start.elevation)), is_dear
        if not grid.steps(start.cell, end.cell)[1]:
            return FEET_PER_CELL, is_dear
        if self._rule == "straight":
            return grid.feet_between(grid.centre(start.cell), grid.centre(end.cell)), is_dear
        return FEET_PER_CELL * (2 if is_dear else 1), is_dear != (self._rule == "5-10-5")

    def _find_weight(self, start: Place, end: Place) -> int | None:
        if not self._fits(end):
            return None
        grid, span = self._board.grid, self._mover.span
        before = () if start.cell == end.cell else grid.footprint(start.cell, span)
        met = self._met(
            end, [cell for cell in grid.footprint(end.cell, span) if cell not in before]
        )
        if not all(map(self._can_pass, met)):
            return None
        weight = 1 if start.cell == end.cell else self._ways.weight(start, end)
        is_crowded = any(not self._is_easy(other) for other in met)
        return weight and (2 if is_crowded else weight)

    def _is_easy(self, other: Creature) -> bool:
        return self._passes_easily and (other.sides_with(self._mover) or other.size == "tiny")

    def _can_pass(self, other: Creature) -> bool:
        if (
            other.sides_with(self._mover)
            or other.is_bystander
            or abs(other.size_rank - self._mover.size_rank) >= 2
        ):
            return True
        return self._is_easy(other) or (self._passes_easily and other.is_incapacitated)

    def _met(self, place: Place, cells: Iterable[Cell]) -> list[Creature]:
        """Those whom it would overlap at a place, on some of its squares there."""
        others = [other for cell in cells for other in self._others.get(cell, ())]
        return [it for it in others if self._board.overlap(it, self._mover.moved_to(place))]

    def _is_free(self, place: Place) -> bool:
        cells = self._board.grid.footprint(place.cell, self._mover.span)
        return not self._met(place, cells) and self._board.buried_in(cells, place.elevation) is None
