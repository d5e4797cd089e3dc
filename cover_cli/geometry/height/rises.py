"""How far down and up a piece of terrain goes, given the columns that it stands in.

A top that the map states is kept. Otherwise terrain ends at the lowest of these: the usual height
of its kind, the floor of the next storey, the top of its cellar, and the roof over it.

A wall, which has no usual height, also ends at a storey or a roof that is only beside it, since
those are often drawn over just the inside of a room. A deck is any other listed floor, such as a
bridge or a balcony. It ends only a wall that it passes right over, and that nothing else ends.
Seen from the side:

                          #
                          #
    #=======#             #====             =======
    #       #             #                    #
    #       #             #                    #
    A roof ends the       A balcony does    A bridge ends the part
    walls beside it.      not.              of a wall that it crosses.

Heights are in grid units.
"""

from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from cover_cli.geometry.height.columns import Column
from cover_cli.geometry.height.prisms import Rise
from cover_cli.model.heights import Extent
from cover_cli.model.kinds import Kind
from cover_cli.model.units import feet_to_units


class RiseRule(NamedTuple):
    """All that decides the rise of one feature, or of one kind of tile, except where it stands."""

    kind: Kind
    extent: Extent
    """The map states these heights for it."""
    storey_floor: int | None
    """The floor of its storey is at this height. With None, it stands on the ground."""
    map_has_cellars: bool
    """Some storey of the map has a floor below the ground."""

    def in_column(self, column: Column) -> Rise:
        """Return the rise of a part that stands in one column."""
        return self.in_columns([column])

    def in_columns(self, columns: Sequence[Column], *, is_on_a_side: bool = False) -> Rise:
        """Return the rise of a part that stands in several columns, on the highest ground of them.

        A thin wall `is_on_a_side` if it runs along the side that two cells share.
        """
        stands_on = self.storey_floor
        if stands_on is None:
            stands_on = max(column.ground for column in columns)
        extent = self.extent
        base = stands_on if extent.bottom is None else feet_to_units(extent.bottom)
        bottom = self._bottom(columns, base)

        if extent.top is not None:
            return Rise(bottom, feet_to_units(extent.top))
        if extent.tall is not None:
            return Rise(bottom, base + feet_to_units(extent.tall))
        level = stands_on if extent.bottom is None else None
        if extent.up_to is not None:
            # A rise leaves out its top, and `up_to` is included. Heights are whole numbers.
            return Rise(bottom, feet_to_units(extent.up_to) + 1, level)
        return Rise(bottom, self._unstated_top(columns, base, is_on_a_side), level)

    def _bottom(self, columns: Sequence[Column], base: int) -> float:
        """Return how far down it goes. Its `base` is its stated bottom, or what it stands on."""
        if self.storey_floor is not None or self.extent.bottom is not None:
            return base
        if self.map_has_cellars or self.extent.tall or self.kind.tall:
            return min(column.ground for column in columns)
        # There is only rock beneath it, and a prism with no bottom never has to be cut there.
        return -inf

    def _unstated_top(self, columns: Sequence[Column], base: int, is_on_a_side: bool) -> float:
        """Return the top of something for which the map states none. It may be infinite."""
        # Whatever is beside a wall on a side is already in one of its two columns.
        looks_beside = self.kind.tall is None and not is_on_a_side
        is_a_wall = self.kind.tall is None and self.kind.body == "barrier"

        ends: list[int] = []
        for column in columns:
            ends += column.storeys_nearby if looks_beside else column.storeys
        if self.storey_floor is not None:
            ends.append(max(column.cellar_top for column in columns))
        if self.kind.tall is not None:
            ends.append(base + feet_to_units(self.kind.tall))
        ends += _roof_over(columns, base, looks_beside=is_a_wall and looks_beside)

        ends = _above(base, ends)
        if ends:
            return min(ends)
        return _highest_deck_over(columns, base) if is_a_wall else inf


def _roof_over(columns: Sequence[Column], base: int, *, looks_beside: bool) -> list[int]:
    """Return the height of the roof that ends something, in a list that is empty if none does.

    A wall between two rooms has to reach the roofs of both, so the higher one counts.
    """
    roofs = []
    for column in columns:
        roofs += _above(base, column.roofs)[:1]
    if not roofs and looks_beside:
        for column in columns:
            roofs += _above(base, column.roofs_nearby)
    return [max(roofs)] if roofs else []


def _highest_deck_over(columns: Sequence[Column], base: int) -> float:
    """Return the height of the highest deck that is over all of some columns, or else infinity.

    A wall goes on through the lower ones, as a tower's does through its lofts.
    """
    decks = set(_above(base, columns[0].decks))
    for column in columns[1:]:
        decks.intersection_update(column.decks)
    return max(decks, default=inf)


def _above(base: int, heights: Iterable[int]) -> list[int]:
    return [height for height in heights if height > base]
