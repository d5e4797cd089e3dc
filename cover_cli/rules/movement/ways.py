"""The ways from one place to the next, for one creature's size and means of moving.

A step goes up or down 5 ft at most, or by stairs. What is no higher than that can be stepped over, at double cost.
A flier keeps its elevation, and takes no notice of difficult ground or chasms.
"""

from collections.abc import Callable, Iterator
from functools import cache

from cover_cli.geometry.height.levels import Footing
from cover_cli.geometry.height.prisms import LAYER, WAIST, Prism
from cover_cli.model.grid import feet_to_units
from cover_cli.model.heights import Place, Stairs
from cover_cli.model.kinds import Kind
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.movement.steps import Steps, blocks_walking


class Ways:
    def __init__(
        self,
        board: Board,
        span: int = 1,
        *,
        flies: bool = False,
        climbs: bool = False,
        blocks: Callable[[Kind], bool] = blocks_walking,
    ) -> None:
        """One who `climbs` goes up and down any face."""
        self._board, self._grid, self._span = board, board.grid, span
        self._flies, self._climbs, self._blocks = flies, climbs, blocks
        self._flat = Steps(board.scene, blocks)
        self._steps_at = cache(self._new_steps)
        self._surfaces = cache(lambda cell: board.surfaces(cell, span))
        self._stairs_on = cache(self._find_stairs)

    def beside(self, start: Place) -> Iterator[Place]:
        """Where one step might lead, whatever is in the way."""
        for cell in filter(self._grid.holds, self._grid.neighbours(start.cell)):
            if self._flies or not self._board.scene.has_heights:
                yield Place(cell, start.elevation)
                continue
            ends = (end for stairs in self._stairs_on(cell) for end in (stairs.low, stairs.high))
            for elevation in dict.fromkeys([*self._surfaces(cell), *ends]):
                if (
                    self._climbs
                    or abs(feet_to_units(elevation) - feet_to_units(start.elevation)) <= LAYER
                ):
                    yield Place(cell, elevation)

    def by_stairs(self, start: Place) -> list[Place]:
        here = (
            it
            for it in self._stairs_on(start.cell)
            if it.low <= start.elevation <= it.high and not self._flies
        )
        return [
            Place(start.cell, end)
            for it in here
            for end in (it.low, it.high)
            if end != start.elevation
        ]

    def _find_stairs(self, cell: Cell) -> list[Stairs]:
        cells = self._grid.footprint(cell, self._span)
        return [
            stairs
            for stairs in self._board.map.layout.stairs
            if any(map(stairs.block.holds, cells))
        ]

    def fits(self, place: Place) -> bool:
        """There is room, if only on stairs cut into the rock, and nothing that blocks runs between its squares."""
        cells = self._grid.footprint(place.cell, self._span)
        if not all(map(self._grid.holds, cells)):
            return False
        terrain, on_stairs = (
            self._board.buried_in(cells, place.elevation),
            bool(self._stairs_on(place.cell)),
        )
        if terrain and not (terrain.kind.is_footing and on_stairs):
            return False
        feet = feet_to_units(place.elevation)
        steps = (
            self._steps_at(feet, feet, on_stairs)
            if feet or self._board.scene.has_heights
            else self._flat
        )
        return all(
            steps.allows(cell, it)
            for cell in cells
            for it in self._grid.across(cell)
            if it in cells
        )

    def weight(self, start: Place, end: Place) -> int | None:
        """How many times the usual cost a step takes, if the terrain lets it be taken."""
        weight = self._past_obstacles(start, end)
        if weight is None or self._flies or not self._board.has_zones:
            return weight
        if self._is_gap(end) or (
            self._grid.steps(start.cell, end.cell)[1] and self._cuts_a_gap(start, end)
        ):
            return None
        entered = (cell for _, cell in self._moves(start.cell, end.cell))
        is_hard = any(
            kind.walking == "double"
            for cell in entered
            for kind in self._zones(cell, end.elevation)
        )
        return 2 if is_hard else weight

    def _zones(self, cell: Cell, elevation: float) -> list[Kind]:
        return [
            zone.kind
            for zone in self._board.zones_at(cell, feet_to_units(elevation) + WAIST)
            if zone.kind.body == "zone"
        ]

    def _is_gap(self, place: Place) -> bool:
        """Whether none of its squares would have anything under it."""
        cells = self._grid.footprint(place.cell, self._span)
        return all(any(map(self._blocks, self._zones(cell, place.elevation))) for cell in cells)

    def _cuts_a_gap(self, start: Place, end: Place) -> bool:
        """Whether a diagonal step passes between two squares of a chasm."""
        (x0, y0), (x1, y1) = start.cell, end.cell
        return all(self._is_gap(Place(Cell(cell), end.elevation)) for cell in ((x0, y1), (x1, y0)))

    def _past_obstacles(self, start: Place, end: Place) -> int | None:
        moves = self._moves(start.cell, end.cell)
        if not start.elevation and not self._board.scene.has_heights:
            return _weight(self._flat, moves)
        lower, upper = sorted((start, end), key=lambda place: place.elevation)
        low, high = feet_to_units(lower.elevation), feet_to_units(upper.elevation)
        on_stairs = any(
            it.low <= low and high <= it.high + LAYER
            for it in self._stairs_on(start.cell) + self._stairs_on(end.cell)
        )
        if low < high and not on_stairs and not self._has_headroom(lower, high):
            return None
        stride = low if self._flies else low + LAYER
        weight = _weight(self._steps_at(high, stride, on_stairs), moves)
        if weight is None or _weight(self._steps_at(high, high, True), moves):
            return weight
        # Something low is in the way, so the step has to pass above that too.
        near = (prism for cell, _ in moves for prism in self._board.volume.around(cell))
        top = max(
            int(it.rise.top)
            for it in near
            if high < it.rise.top <= stride and self._blocks(it.kind)
        )
        return _weight(self._steps_at(top, stride, on_stairs), moves) and 2

    def _moves(self, start: Cell, end: Cell) -> list[tuple[Cell, Cell]]:
        """Each of its squares that steps onto a new one."""
        if self._span == 1:
            return [(start, end)]
        grid, before = self._grid, self._grid.footprint(start, self._span)
        (x0, y0), (x1, y1) = grid.centre(start), grid.centre(end)
        moves = [
            (cell, grid.cell_at(x + x1 - x0, y + y1 - y0))
            for cell in before
            for x, y in [grid.centre(cell)]
        ]
        return [move for move in moves if move[1] not in before]

    def _has_headroom(self, place: Place, feet: int) -> bool:
        """Whether it can rise from a place until its feet are at a height."""
        volume, start = self._board.volume, feet_to_units(place.elevation)
        stand = volume.presence(self._grid.footprint(place.cell, self._span), start, 1).full.stand
        return not any(
            self._blocks(it.kind)
            for it in volume.straight_between(stand, start + WAIST, stand, feet + WAIST)
        )

    def _new_steps(self, feet: int, stride: int, ignores_footing: bool) -> Steps:
        """At one height, past all but the blocking things that go no higher than `stride`."""

        def counts(prism: Prism) -> bool:
            is_low = self._blocks(prism.kind) and prism.rise.top <= stride
            return not is_low and not (ignores_footing and prism.kind.is_footing)

        return Steps(Footing(self._board.volume, feet, counts), self._blocks)


def _weight(steps: Steps, moves: list[tuple[Cell, Cell]]) -> int | None:
    if not all(steps.allows(*move) for move in moves):
        return None
    return 2 if any(steps.is_hard(*move) for move in moves) else 1
