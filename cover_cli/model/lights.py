"""Sources of light: how far they shine, in which direction, and where they stand."""

import math
from typing import NamedTuple

from cover_cli.model.units import Point

# Rounding a direction to whole numbers of this size removes the error in a sine or cosine, so that
# an edge along an axis or a diagonal passes exactly through the squares that it should.
_DIRECTION_LENGTH = 1e6


class Glow(NamedTuple):
    """How far a light shines. A torch is `Glow(20, 20)`: bright to 20 ft, and dim to 40 ft."""

    bright: float = 0
    """It sheds bright light out to this many feet."""
    dim: float = 0
    """Beyond that, it sheds dim light for this many feet more."""
    magical: bool = False
    """Only a magical light shines in magical darkness."""


STANDARD_LIGHTS = {
    "torch": Glow(bright=20, dim=20),
    "lantern": Glow(bright=30, dim=30),
    "lamp": Glow(bright=15, dim=30),
    "candle": Glow(bright=5, dim=5),
}
"""These are the lights that a map can give by name alone."""


class Cone(NamedTuple):
    """The beam of a light that does not shine all round, such as a bullseye lantern."""

    toward: float
    """The middle of the beam points this many degrees clockwise from north."""
    angle: float = 53.2
    """The beam is this many degrees from edge to edge.

    By default it is as wide as it is long. That takes 2 * atan(1/2), or 53.13 degrees, which is
    rounded up so that the edges are inside.
    """

    def holds(self, across: float, down: float) -> bool:
        """Return whether the beam holds the point that is `across` and `down` from its source.

        Only the direction counts, so the two may be in any one measure. The beam's edges are
        inside it, and so is the source.

        >>> east = Cone(toward=90, angle=90)
        >>> [east.holds(x, y) for x, y in ((1, 1), (1, -1), (1, 2), (-1, 0), (0, 0))]
        [True, True, False, False, True]
        """
        is_right_of_left_edge = _side_of(self.toward - self.angle / 2, across, down) >= 0
        is_left_of_right_edge = _side_of(self.toward + self.angle / 2, across, down) <= 0
        # Each edge bounds half of the plane. A narrow beam is what the two halves share, and one
        # that is wider than a half circle is both of them together.
        if self.angle <= 180:
            return is_right_of_left_edge and is_left_of_right_edge
        return is_right_of_left_edge or is_left_of_right_edge


def _side_of(bearing: float, across: float, down: float) -> float:
    """Return a number that is positive if an offset lies to the right of a bearing in degrees.

    It is negative to the left, and zero straight ahead or behind.
    """
    radians = math.radians(bearing)
    x = round(math.sin(radians) * _DIRECTION_LENGTH)
    y = round(-math.cos(radians) * _DIRECTION_LENGTH)
    return x * down - y * across


class Lamp(NamedTuple):
    """A light that stands on the map. One that is carried is its bearer's `light`."""

    point: Point
    """It stands at this point, in units."""
    glow: Glow
    """It shines this far."""
    name: str | None = None
    """Answers call it by this name, if it has one."""
    elevation: float | None = None
    """It stands on a surface at this elevation, or on the ground if this is None."""
    beam: Cone | None = None
    """It shines in this cone, or all round if this is None."""
    through_walls: bool = False
    """If this is true, walls cast no shadows from it."""
