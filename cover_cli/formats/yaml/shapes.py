"""Reading where an entry lies: a point, a range of squares, a circle or a polygon.

A map gives coordinates in squares, and they come out of here in the grid's whole units.
"""

from cover_cli.formats import values
from cover_cli.formats.creature_values import KeyValues
from cover_cli.formats.values import ValueType, deferred, items_of, text_of
from cover_cli.geometry.terrain.faults import is_simple_polygon
from cover_cli.model.english import quoted
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.grid import Grid
from cover_cli.model.nodes import Node
from cover_cli.model.shapes import Block, Circle, Polygon
from cover_cli.model.units import Coordinates, Point

_SMALLEST_RADIUS_FT = 0.1


def _read_coordinate_list(node: Node) -> list[Coordinates]:
    return [values.POINT.read(item) for item in items_of(node)]


POINTS = ValueType(_read_coordinate_list, {"type": "array", "items": values.POINT.schema})
"""The value is a list of `[x, y]`."""
RANGE = deferred({"type": "string", "pattern": "^[A-Za-z]{1,3}[0-9]+(:[A-Za-z]{1,3}[0-9]+)?$"})
"""The value is a square or a range of them, which `read_range` reads once the grid is known."""
SQUARE_OR_POINT = deferred({"anyOf": [values.SQUARE_SCHEMA, values.POINT.schema]})
"""The value is a square or `[x, y]`, which `read_point` reads once the grid is known."""


def read_block(text: str, grid: Grid, where: Where | None) -> Block:
    """Return the block that a square or a range names. It must be wholly on the map.

    >>> str(read_block("h2:g4", Grid(9, 9), None))
    'G2:H4'
    """
    corners = text.split(":")
    if len(corners) > 2:
        raise CoverError(f"{quoted(text)} is not a square or a range. Write B3, or B3:D5.", where)
    return Block.between(grid.square(corners[0], where), grid.square(corners[-1], where))


def read_range(node: Node, grid: Grid) -> Block:
    """Return the block that a `RANGE` value names."""
    return read_block(text_of(node), grid, node.where)


def read_point(node: Node, grid: Grid) -> Point:
    """Return the point that a `SQUARE_OR_POINT` value names. A square means its centre."""
    if isinstance(node.value, str):
        return grid.centre(grid.square(node.value, node.where))
    x, y = values.POINT.read(node)
    return grid.point(x, y)


def checked_circle(centre: Point, radius_ft: float, where: Where | None) -> Circle:
    """Return a circle, or raise an error if its radius is too small to mean anything."""
    if radius_ft < _SMALLEST_RADIUS_FT:
        raise CoverError("this circle has no size. Give its radius in feet.", where)
    return Circle(centre, radius_ft)


def read_circle(entry: Node, keys: KeyValues, grid: Grid) -> Circle:
    """Return the shape of an entry that has `circle` and `radius`."""
    return checked_circle(read_point(keys["circle"], grid), keys["radius"], entry.where)


def read_polygon(entry: Node, corners: list[Coordinates], grid: Grid) -> Polygon:
    """Return the polygon with these corners, of which the last may repeat the first.

    It is an error, placed at `entry`, for the polygon to cross itself or to have no inside.
    """
    points = [grid.point(x, y) for x, y in corners]
    if len(points) > 1 and points[0] == points[-1]:
        points.pop()
    if not is_simple_polygon(points):
        raise entry.error(
            "this polygon has no inside, or crosses itself. "
            "Give three or more corners, in order round it."
        )
    return Polygon(tuple(points))
