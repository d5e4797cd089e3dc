"""What stands in the way, whether it was drawn, listed or is alive."""

from typing import NamedTuple

from cover_cli.model.kinds import CREATURE, Kind
from cover_cli.model.shapes import Block


class Obstacle(NamedTuple):
    """What a wall or body belongs to: some tiles, a listed feature or a creature."""

    kind: Kind
    number: int = -1
    """Its place among the map's features, floors or creatures."""
    tiles: Block | None = None
    storey: int = 0
    """Its layout's place in `Layout.plans`."""

    @property
    def is_creature(self) -> bool:
        return self.kind is CREATURE
