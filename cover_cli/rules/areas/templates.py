"""The shapes of areas. One holds the squares whose centres it holds, boundary included, by straight distance."""

from collections.abc import Callable
from typing import NamedTuple

from cover_cli.model.grid import UNIT, Grid, Point, Vector

# Each shape is asked whether it holds a point, given the vectors from its origin to that point and to its aim.
Holds = Callable[[Grid, Vector, Vector, int], bool]


def _sphere(grid: Grid, to: Vector, aim: Vector, size: int) -> bool:
    return grid.dot(to, to) <= 4 * size**2


def _cone(grid: Grid, to: Vector, aim: Vector, size: int) -> bool:
    """As wide as it is far, so the half-angle's squared cosine is 4/5."""
    along = grid.dot(to, aim)
    return _sphere(grid, to, aim, size) and along >= 0 and 5 * along**2 >= 4 * grid.dot(to, to) * grid.dot(aim, aim)


def _line(grid: Grid, to: Vector, aim: Vector, size: int) -> bool:
    """One square wide. It keeps only its left boundary, so that it never takes in two rows."""
    along, scale = grid.dot(to, aim), grid.dot(aim, aim)
    beyond_the_edge = grid.dot(to, to) * scale - along**2 - UNIT**2 * scale
    on_the_left = aim[0] * to[1] - aim[1] * to[0] < 0
    return (
        along >= 0
        and along**2 <= 4 * size**2 * scale
        and (beyond_the_edge < 0 or (beyond_the_edge == 0 and on_the_left))
    )


def _cube(grid: Grid, to: Vector, aim: Vector, size: int) -> bool:
    """Aligned to the grid, with a corner at the origin. Aimed along an axis, it lies to the right or below."""
    sides = (to[0], 0), (0, to[1])
    in_quarter = all(to[axis] * (aim[axis] or 1) >= 0 for axis in (0, 1))
    return in_quarter and all(_sphere(grid, part, aim, size) for part in sides)


SHAPES: dict[str, Holds] = {"sphere": _sphere, "cone": _cone, "line": _line, "cube": _cube}


class Template(NamedTuple):
    shape: str
    feet: float
    toward: Point | None = None
    around_corners: bool = False
    spell: str | None = None
    save: str | None = "DEX"
