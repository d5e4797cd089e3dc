"""What a symbol stands for, if it is no creature."""

from typing import NamedTuple

from cover_cli.model.heights import UNSTATED_EXTENT, Extent
from cover_cli.model.kinds import Kind
from cover_cli.model.lights import Glow


class Surface(NamedTuple):
    """Ground, or a floor above it."""

    name: str
    elevation: float
    is_overhead: bool = False


class Scenery(NamedTuple):
    kind: Kind | None = None
    """`None` is plain floor."""
    is_open: bool = False
    extent: Extent = UNSTATED_EXTENT
    surface: Surface | None = None
    glow: Glow | None = None
    is_sure: bool = True
    """Whether it could not be a creature."""
    doubt: str | None = None
    """What the author should check, if it is scenery."""
