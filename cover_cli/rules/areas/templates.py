"""The shapes of areas. One holds the 5 ft cubes whose centres it holds, boundary included, by straight distance."""

from collections.abc import Callable
from typing import NamedTuple

from cover_cli.geometry.height.prisms import WAIST
from cover_cli.model.grid import FEET_PER_CELL, UNIT, Grid, Point, feet_to_units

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


def _line(grid: Grid, to: Offset, aim: Offset, size: int, width: int = UNIT) -> bool:
    """It keeps only its left boundary, or else its lower one, so that it takes in one row for each 5 ft of width."""
    along, scale = _dot(grid, to, aim), _dot(grid, aim, aim)
    beyond_the_edge = _dot(grid, to, to) * scale - along**2 - width**2 * scale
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


_HOLDS: dict[str, Holds] = {"sphere": _sphere, "cone": _cone, "cube": _cube}
SHAPES = ("sphere", "cone", "line", "cube", "emanation", "cylinder")
"""As they are asked for. An emanation goes by range, and a cylinder is a sphere with a height."""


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
    width_ft: float = FEET_PER_CELL
    """Of a line."""
    range_ft: float | None = None
    """Of a spell."""

    @property
    def is_aimed(self) -> bool:
        return self.shape in ("cone", "line", "cube")

    def holds(self, grid: Grid, to: Offset, aim: Offset) -> bool:
        if self.height_ft is not None:
            if not _stands(to[2], feet_to_units(self.height_ft)):
                return False
            to = to[0], to[1], 0
        if self.shape == "line":
            return _line(grid, to, aim, feet_to_units(self.feet), feet_to_units(self.width_ft))
        return _HOLDS[self.shape](grid, to, aim, feet_to_units(self.feet))


def from_the_edge(grid: Grid, template: Template, span: int, aim: Offset) -> tuple[Offset, Offset]:
    """Where a shape starts, from its caster's centre, and how it is aimed from there."""
    half = span * UNIT // 2
    if template.shape == "cube" and not grid.is_hex:
        return _cube_beside(half, feet_to_units(template.feet), aim)
    across = (
        grid.feet_between(Point((0, 0)), Point(aim[:2])) * UNIT / FEET_PER_CELL
        if grid.is_hex
        else max(map(abs, aim[:2]))
    )
    share = half / max(across, abs(aim[2]))
    x, y, up = (round(it * share) for it in aim)
    return (x, y, 0 if template.shape == "cube" else up), aim


def _cube_beside(half: int, size: int, aim: Offset) -> tuple[Offset, Offset]:
    """The nearest of the eight ways. Its near face is centred on the caster, or half a square to the right or below.

    >>> [_cube_beside(UNIT // 2, 3 * UNIT, it)[0] for it in ((9, 1, 0), (-5, -4, 0))]
    [(3000, -9000, 0), (-3000, -3000, 0)]
    """
    x, y = abs(aim[0]), abs(aim[1])
    is_diagonal = (x + y) ** 2 > 2 * max(x, y) ** 2  # more than 22.5° from an axis
    signs = [(1 if it > 0 else -1) if is_diagonal or abs(it) == max(x, y) else 0 for it in aim[:2]]
    centred = -size // 2 + (half + size // 2) % UNIT
    across, down = (sign * half if sign else centred for sign in signs)
    return (across, down, 0), (signs[0] or 1, signs[1] or 1, aim[2])
