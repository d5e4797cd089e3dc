"""How an effect goes around corners: by steps from cube to cube, along, up or down, that no total barrier stops."""

from collections.abc import Callable, Iterator, Sequence

from cover_cli.geometry.height.levels import Footing
from cover_cli.geometry.height.prisms import LAYER, WAIST
from cover_cli.model.kinds import Kind
from cover_cli.model.scales import TOTAL
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.movement.steps import Steps


def _is_total(kind: Kind) -> bool:
    return kind.grade == TOTAL


class Spread:
    def __init__(
        self, board: Board, cells: Sequence[Cell], height: int, holds: Callable[[Cell, int], bool]
    ) -> None:
        """It starts on some cells at a height. These may be outside the area, with their neighbours inside."""
        self._board, self._start, self._holds = board, height, holds
        self._has_heights = board.scene.has_heights or height != WAIST
        self._steps: dict[int, Steps] = {}
        self._joined = {(cell, height) for cell in cells}
        self._frontier = list(self._joined)

    def gets_to(self, cell: Cell, waist: int) -> bool:
        while self._frontier:
            onward = list(self._onward(*self._frontier.pop()))
            self._joined.update(onward)
            self._frontier += onward
        if (
            not self._has_heights
        ):  # every barrier that stops it is endless, so the way is the same at each height
            return (cell, self._start) in self._joined
        # A waist need not be at the height of a cube's centre.
        below = waist - (waist - self._start) % LAYER
        nearest = {below, below if below == waist else below + LAYER}
        return any((cell, it) in self._joined and self._is_open(cell, it, waist) for it in nearest)

    def _onward(self, cell: Cell, height: int) -> Iterator[tuple[Cell, int]]:
        def is_new(cell: Cell, height: int) -> bool:
            return (cell, height) not in self._joined and self._holds(cell, height)

        if height not in self._steps:
            self._steps[height] = Steps(
                self._plane_at(height) if self._has_heights else self._board.scene, _is_total
            )
        for beside in self._board.grid.neighbours(cell):
            if is_new(beside, height) and self._steps[height].allows(cell, beside):
                yield beside, height
        for other in (height + LAYER, height - LAYER) if self._has_heights else ():
            if is_new(cell, other) and self._is_open(cell, height, other):
                yield cell, other

    def _is_open(self, cell: Cell, start: int, end: int) -> bool:
        volume = self._board.volume
        first, last = (
            volume.presence((cell,), it - WAIST, 1).full.stand for it in sorted((start, end))
        )
        return not any(
            _is_total(it.kind)
            for it in volume.straight_between(first, min(start, end), last, max(start, end))
        )

    def _plane_at(self, height: int) -> Footing:
        return Footing(self._board.volume, height - WAIST, lambda prism: prism.rise.holds(height))
