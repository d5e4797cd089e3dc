"""One way to refer to whatever is in the way, be it drawn in the grid, listed or alive."""

from typing import NamedTuple

from cover_cli.model.kinds import CREATURE, Kind
from cover_cli.model.shapes import Block


class Obstacle(NamedTuple):
    """A reference to something on the map: some tiles, a feature, a floor or a creature.

    Each edge and outline that the geometry works with carries one, so that a ruling can tell what
    kind of thing blocked a line, and name it.
    """

    kind: Kind
    """It is of this kind, which is `CREATURE` for a creature and `SLAB` for a floor."""
    number: int = -1
    """This is its index among the features, floors or creatures, or -1 if it is not listed."""
    tiles: Block | None = None
    """A drawn obstacle, or a piece of the ground or of a storey's floor, is on these cells."""
    storey: int = 0
    """This is the index in `Layout.plans` of the layout that it belongs to."""

    @property
    def is_creature(self) -> bool:
        """Whether it is a creature rather than terrain."""
        return self.kind is CREATURE
