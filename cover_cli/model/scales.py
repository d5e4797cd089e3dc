"""The scales that terrain and rulings are measured on."""

from enum import IntEnum, StrEnum


class Grade(IntEnum):
    """The most cover that an obstacle can give, and so how firmly it blocks a line."""

    CLEAR = 0
    HALF = 1
    THREE_QUARTERS = 2
    TOTAL = 3


CLEAR, HALF, THREE_QUARTERS, TOTAL = Grade


class Obscured(IntEnum):
    NOT = 0
    LIGHTLY = 1
    HEAVILY = 2


UNOBSCURED, LIGHTLY, HEAVILY = Obscured


class LightLevel(StrEnum):
    """Darkest first."""

    DARK = "dark"
    DIM = "dim"
    BRIGHT = "bright"
    SUNLIGHT = "sunlight"

    @property
    def brightness(self) -> int:
        return _BRIGHTNESS[self]


_BRIGHTNESS = {level: rank for rank, level in enumerate(LightLevel)}
