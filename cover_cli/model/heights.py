"""What a map says about height. All of it is in feet above the map's zero, and may be negative."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from cover_cli.model.english import int_if_whole
from cover_cli.model.errors import Where
from cover_cli.model.shapes import Block, Polygon
from cover_cli.model.squares import Cell, square_name

LAYER_FT = 5
"""A creature is a stack of layers this tall, and a step goes up or down one at most."""
GROUND_LEVEL = "ground"


class Extent(NamedTuple):
    """The heights stated for a wall, obstacle or zone. It fills `bottom <= z < top`."""

    bottom: float | None = None
    top: float | None = None
    tall: float | None = None


UNSTATED = Extent()


class Patch(NamedTuple):
    """Ground at one elevation, with rock below."""

    block: Block
    elevation: float
    name: str | None = None


class Ground(tuple[Patch, ...]):
    """Where patches overlap, the last wins. Everywhere else the ground is at 0."""

    @cached_property
    def _numbers(self) -> dict[int, list[int]]:
        width = max((patch.block.last[0] + 1 for patch in self), default=0)
        rows: dict[int, list[int]] = defaultdict(lambda: [-1] * width)
        for number, (block, _, _) in enumerate(self):
            run = [number] * len(block.columns)
            for row in block.rows:
                rows[row][block.first[0] : block.last[0] + 1] = run
        return dict(rows)

    def patch_at(self, cell: Cell) -> Patch | None:
        row = self._numbers.get(cell[1], ())
        return self[row[cell[0]]] if 0 <= cell[0] < len(row) and row[cell[0]] >= 0 else None

    def at(self, cell: Cell) -> float:
        patch = self.patch_at(cell)
        return patch.elevation if patch else 0

    def under(self, cells: Iterable[Cell]) -> float:
        """Where a creature on these cells stands by default."""
        return max(map(self.at, cells)) if self else 0


class Floor(NamedTuple):
    """A bridge, balcony or roof: solid for the foot below its elevation, and open beneath."""

    shape: Block | Polygon
    elevation: float
    name: str | None = None
    where: Where | None = None


class Stairs(NamedTuple):
    """A way to walk between two elevations. It makes no hole for sight or spells."""

    block: Block
    low: float
    high: float


class Place(NamedTuple):
    cell: Cell
    elevation: float = 0

    def __str__(self) -> str:
        """
        >>> [str(Place((4, 4), it)) for it in (0, 20, -2.5)]
        ['E5', 'E5+20', 'E5-2.5']
        """
        return square_name(self.cell) + (signed(self.elevation) if self.elevation else "")


def signed(elevation: float) -> str:
    return f"{int_if_whole(round(elevation, 3)):+}"
