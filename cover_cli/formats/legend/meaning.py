"""What a symbol stands for, once its legend entry has been read."""

from typing import NamedTuple

from cover_cli.formats.creature_values import KeyValues
from cover_cli.model.errors import Where
from cover_cli.model.heights import UNSTATED_EXTENT, Extent
from cover_cli.model.kinds import Kind
from cover_cli.model.lights import Glow


class Surface(NamedTuple):
    """The ground at some elevation, or a floor above it."""

    name: str
    elevation: float
    is_overhead: bool = False


class Scenery(NamedTuple):
    """What is on a square that holds no creature."""

    kind: Kind | None = None
    """This is None for plain floor."""
    is_open: bool = False
    extent: Extent = UNSTATED_EXTENT
    surface: Surface | None = None
    glow: Glow | None = None
    noun: str = ""
    """This is the last word of the author's noun for it."""


class Meaning(NamedTuple):
    """Some scenery, or else a creature."""

    where: Where | None = None
    scenery: Scenery | None = None
    name: str | None = None
    """This is the author's name for it, without its phrases."""
    keys: KeyValues = {}  # noqa: RUF012 (never changed in place)
    text: str = ""
    """This is the whole entry, as it was written."""
    doubts: tuple[str, ...] = ()
    """These are warnings about the words that were not understood, or could mean two things."""
    is_guess: bool = False
    """The choice between scenery and a creature was a guess."""
    stands_on: str | None = None
    """It is said to be on the ground or the floor that has this name."""
    is_air: bool = False


Legend = dict[str, Meaning]
"""This gives the meaning of each symbol that has an entry."""
