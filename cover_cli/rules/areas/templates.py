"""The shapes of areas. One holds the 5 ft cubes whose centres it holds, boundary included, by straight distance."""

from collections.abc import Callable
from typing import NamedTuple

from cover_cli.geometry.height.prisms import WAIST
from cover_cli.model.grid import UNIT, Grid, Point, units

Offset = tuple[int, int, int]
"""From the origin, in grid units: across, down the page, and up."""


def _dot(grid: Grid, u: Offset, v: Offset) -> int:
    """Four times the true dot product, exactly."""
    return grid.dot((u[0], u[1]), (v[0], v[1])) + 4 * u[2] * v[2]


# Each shape is asked whether it holds a point, given the offsets to that point and to its aim.
Holds = Callable[[Grid, Offset, Offset, int], bool]


def _sphere(grid: Grid, to: Offset, aim: Offset, size: int) -> bool:
    return _dot(grid, to, to) <= 4 * size**2


def _cone(grid: Grid, to: Offset, aim: Offset, size: int) -> bool:
    """As wide as it is far, so the half-angle's squared cosine is 4/5."""
    along = _dot(grid, to, aim)
    is_within_the_angle = 5 * along**2 >= 4 * _dot(grid, to, to) * _dot(grid, aim, aim)
    return _sphere(grid, to, aim, size) and along >= 0 and is_within_the_angle


def _line(grid: Grid, to: Offset, aim: Offset, size: int) -> bool:
    """One square wide. It keeps only its left boundary, or else its lower one, so that it never takes in two rows."""
    along, scale = _dot(grid, to, aim), _dot(grid, aim, aim)
    beyond_the_edge = _dot(grid, to, to) * scale - along**2 - UNIT**2 * scale
    leaning = aim[0] * to[1] - aim[1] * to[0], to[2] * scale - aim[2] * along, to[0], to[1]
    is_inside = beyond_the_edge < 0 or (beyond_the_edge == 0 and leaning < (0, 0, 0, 0))
    return along >= 0 and along**2 <= 4 * size**2 * scale and is_inside


def _cube(grid: Grid, to: Offset, aim: Offset, size: int) -> bool:
    """Aligned to the grid, with a corner at the origin. Aimed along an axis, it lies to the right or below.

    It stands on the level that the origin names, or hangs from that layer if it is aimed down.
    """
    sides = (to[0], 0, 0), (0, to[1], 0)
    in_quarter = all(to[axis] * (aim[axis] or 1) >= 0 for axis in (0, 1))
    is_level = _stands(-to[2] if aim[2] < 0 else to[2], size)
    return in_quarter and is_level and all(_sphere(grid, part, aim, size) for part in sides)


def _stands(up: int, height: int) -> bool:
    """Whether something this tall, on the level that the origin names, holds a point this far above the origin."""
    return -WAIST <= up <= max(0, height - WAIST)


SHAPES: dict[str, Holds] = {"sphere": _sphere, "cone": _cone, "line": _line, "cube": _cube}


class Template(NamedTuple):
    shape: str
    feet: float
    toward: tuple[Point, float] | None = None
    """With the elevation that it is aimed at."""
    around_corners: bool = False
    spell: str | None = None
    save: str | None = "DEX"
    height_ft: float | None = None
    """Makes a sphere a cylinder this tall, and a cube a square."""

    def holds(self, grid: Grid, to: Offset, aim: Offset) -> bool:
        if self.height_ft is not None:
            if not _stands(to[2], units(self.height_ft)):
                return False
            to = to[0], to[1], 0
        return SHAPES[self.shape](grid, to, aim, units(self.feet))
