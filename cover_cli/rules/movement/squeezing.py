"""How a big creature squeezes through a gap that is made for one size smaller.

While it squeezes, its squares overlap the walls. What must get through is its core, which is the
room that a creature one size smaller would take up among those squares:

    ##########
    ...oo#....       The ogre's four squares are marked. Its core is the capital.
    ...oO.....
    .....#....

The core keeps its position among the squares, so the creature cannot slip through a thin wall.
"""

from collections.abc import Iterator

from cover_cli.model.heights import Place
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.movement.graph import graph_of


class Squeezer:
    """A creature that is at least two squares across, with one means of moving."""

    def __init__(self, board: Board, span: int, flies: bool = False, climbs: bool = False) -> None:
        self._board = board
        self._grid = board.grid
        self._span = span
        self._whole = graph_of(board, span, flies, climbs)
        self._smaller = graph_of(board, span - 1, flies, climbs)

    def cells_of(self, core: Cell) -> tuple[Cell, ...]:
        """Return the cells that a core takes up."""
        return self._grid.footprint(core, self._span - 1)

    def cores_at(self, place: Place) -> list[Cell]:
        """Return each core that has room among the creature's squares at a place."""
        cells = set(self._grid.footprint(place.cell, self._span))
        return [
            core
            for core in sorted(cells)
            if cells.issuperset(self.cells_of(core))
            and self._smaller.fits(Place(core, place.elevation))
        ]

    def steps(self, start: Place, core: Cell | None, end: Place) -> Iterator[tuple[Cell, int]]:
        """Yield the new core and the weight of each way to squeeze from one place to the next.

        With a `core` of None the creature is not yet squeezing, and may lead with any.
        """
        if not self._board.can_stand(end.cell, self._span, end.elevation):
            return
        for old_core in self.cores_at(start) if core is None else [core]:
            new_core = self._grid.shifted(old_core, start.cell, end.cell)
            core_start = Place(old_core, start.elevation)
            core_end = Place(new_core, end.elevation)
            if not self._smaller.leads_to(core_start, core_end) or not self._smaller.fits(core_end):
                continue
            if weight := self._smaller.weight(core_start, core_end):
                yield new_core, weight

    def is_in_a_gap(self, core: Cell, elevation: float) -> bool:
        """Return whether a core is where the whole creature could not be, however it were put."""
        core_cells = set(self.cells_of(core))
        for cell in (core, *self._grid.neighbours(core)):
            holds_core = core_cells.issubset(self._grid.footprint(cell, self._span))
            if holds_core and self._whole.fits(Place(cell, elevation)):
                return False
        return True
