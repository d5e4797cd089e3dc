"""The scales on which terrain is described: how much it covers, obscures and lights."""

from enum import IntEnum, StrEnum


class Grade(IntEnum):
    """The most cover that an obstacle can give, however many lines it blocks.

    A line has a grade too, which says how firmly it is blocked. The cover that a target ends up
    with is a `Tier`.
    """

    CLEAR = 0
    HALF = 1
    THREE_QUARTERS = 2
    TOTAL = 3


CLEAR = Grade.CLEAR
HALF = Grade.HALF
THREE_QUARTERS = Grade.THREE_QUARTERS
TOTAL = Grade.TOTAL


class Obscured(IntEnum):
    """How hard something is to see. Mist obscures lightly, and fog heavily."""

    NOT = 0
    LIGHTLY = 1
    HEAVILY = 2


UNOBSCURED = Obscured.NOT
LIGHTLY = Obscured.LIGHTLY
HEAVILY = Obscured.HEAVILY


class LightLevel(StrEnum):
    """How well a square is lit. A level is a `str`, so use `brightness` to put two in order."""

    DARK = "dark"
    DIM = "dim"
    BRIGHT = "bright"
    SUNLIGHT = "sunlight"

    @property
    def brightness(self) -> int:
        """The rank of this level, from 0 for darkness to 3 for sunlight."""
        return _BRIGHTNESS[self]


_BRIGHTNESS = {level: rank for rank, level in enumerate(LightLevel)}
