"""What a map says about height: the ground, floors, stairs, and how tall things are.

An elevation is in feet above the map's zero, and may be negative.
"""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from cover_cli.model.english import int_if_whole
from cover_cli.model.errors import Where
from cover_cli.model.shapes import Block, Polygon
from cover_cli.model.squares import Cell, square_name

LAYER_FT = 5
"""A creature is a stack of layers this tall, and a step goes up or down one layer at most."""
GROUND_LEVEL = "ground"
"""This is the name that people type for the ground, as they would type a storey's name."""

_NO_PATCH = -1
_NAME_OF_A_ROOF = re.compile(r"(?i)(?<![a-z])(roof|rooftop|ceiling)s?(?![a-z])")


class Extent(NamedTuple):
    """The heights that a map states for a wall, obstacle or zone, which fills `bottom <= z < top`.

    Each is None if it is not stated, and then follows from the kind and from what it stands on.
    """

    bottom: float | None = None
    """It starts at this elevation."""
    top: float | None = None
    """It ends at this elevation."""
    tall: float | None = None
    """It ends this many feet above `bottom`, or else above whatever it stands on."""
    up_to: float | None = None
    """A spell's zone reaches this elevation and includes it, so it holds a head that is there."""

    @property
    def matters_on_the_ground(self) -> bool:
        """Whether a flat map would rule wrongly on it, between creatures that are on the ground.

        A zone that only says how far `up_to` it goes holds all of those, if it fills a layer.

        >>> [extent.matters_on_the_ground for extent in (Extent(up_to=5), Extent(10, up_to=20))]
        [False, True]
        """
        if self.bottom is not None or self.top is not None or self.tall is not None:
            return True
        return self.up_to is not None and self.up_to < LAYER_FT


UNSTATED_EXTENT = Extent()
"""This is the extent of something for which the map gives no heights."""


class Patch(NamedTuple):
    """A block of ground at one elevation, such as a ledge or a pit, with solid rock below."""

    block: Block
    """The patch covers these cells."""
    elevation: float
    """Its surface is at this elevation."""
    name: str | None = None
    """Answers call it by this name, if it has one."""


class Ground(tuple[Patch, ...]):
    """The lie of the land, as a tuple of patches.

    Where patches overlap, the last one wins. Where there is none, the ground is at elevation 0.
    """

    @cached_property
    def _patch_indices(self) -> dict[int, list[int]]:
        """The index of the patch on each cell, by row and column. Rows with none are left out."""
        width = max((patch.block.last[0] + 1 for patch in self), default=0)
        indices: dict[int, list[int]] = {}
        for index, patch in enumerate(self):
            columns = patch.block.columns
            run = [index] * len(columns)
            for row in patch.block.rows:
                if row not in indices:
                    indices[row] = [_NO_PATCH] * width
                indices[row][columns.start : columns.stop] = run
        return indices

    def patch_at(self, cell: Cell) -> Patch | None:
        """Return the patch that sets the ground on a cell, or None if no patch covers it."""
        column, row = cell
        indices = self._patch_indices.get(row, ())
        if 0 <= column < len(indices) and indices[column] != _NO_PATCH:
            return self[indices[column]]
        return None

    def at(self, cell: Cell) -> float:
        """Return the elevation of the ground on a cell."""
        patch = self.patch_at(cell)
        return patch.elevation if patch else 0

    def under(self, cells: Iterable[Cell]) -> float:
        """Return the highest ground on some cells, which is where a creature on them stands."""
        if not self:
            return 0
        return max(map(self.at, cells))


class Floor(NamedTuple):
    """A bridge, balcony or roof. It is a slab one foot thick, and is open beneath."""

    shape: Block | Polygon
    """This is its outline, seen from above."""
    elevation: float
    """Its upper surface is at this elevation."""
    name: str | None = None
    """Answers call it by this name, if it has one, and people may type that as a level."""
    where: Where | None = None
    """The map's file lists it here."""

    @property
    def is_roof(self) -> bool:
        """Whether its name calls it a roof or a ceiling, which the walls around it end at.

        Its shape cannot say so, since a loft inside a tower has the same shape as the tower's roof.
        """
        return self.name is not None and _NAME_OF_A_ROOF.search(self.name) is not None


class Stairs(NamedTuple):
    """A way to walk between two elevations. It makes no hole in a floor for sight or spells."""

    block: Block
    """The stairs take up these cells."""
    low: float
    """Their foot is at this elevation."""
    high: float
    """Their head is at this elevation."""


class Place(NamedTuple):
    """A cell and an elevation: somewhere that a creature can be."""

    cell: Cell
    elevation: float = 0

    def __str__(self) -> str:
        """Return the place as people type it, leaving out an elevation of 0.

        >>> [str(Place((4, 4), elevation)) for elevation in (0, 20, -2.5)]
        ['E5', 'E5+20', 'E5-2.5']
        """
        if not self.elevation:
            return square_name(self.cell)
        return square_name(self.cell) + signed_elevation(self.elevation)


def signed_elevation(elevation: float) -> str:
    """Return an elevation as it is written after a square: with its sign, to three places at most.

    >>> signed_elevation(20.0), signed_elevation(0), signed_elevation(-2.5)
    ('+20', '+0', '-2.5')
    """
    return f"{int_if_whole(round(elevation, 3)):+}"
