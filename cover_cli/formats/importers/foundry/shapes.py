"""The outlines of a scene's regions, tiles and drawings."""

import math

from cover_cli.formats.importers.foundry.canvas import SceneCanvas
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.losses import Losses
from cover_cli.geometry.terrain.regions import Region, box_ring, ellipse_ring
from cover_cli.model import limits
from cover_cli.model.units import Coordinates


def region_of(region: Json, canvas: SceneCanvas, losses: Losses) -> Region:
    """Its shapes in turn, each added or cut out."""
    found = Region.inside()
    for shape in region["shapes"]:
        ring = _ring(shape)
        if ring is None:
            losses.add("shape of a region that is of an unknown type", "left out", shape["type"])
        part = _placed(ring or [], canvas, shape)
        found = found.difference(part) if shape["hole"] else found.union(part)
    return found


def _ring(shape: Json) -> list[Coordinates] | None:
    if shape["type"].text() == "polygon":
        numbers = [number.number() for number in shape["points"]]
        return list(zip(numbers[::2], numbers[1::2], strict=False))
    x, y, turn = shape["x"].number(0), shape["y"].number(0), shape["rotation"].number(0)
    if shape["type"].text() == "rectangle":
        return _box(
            x, y, shape, turn, shape["anchorX"].number_or_none(), shape["anchorY"].number_or_none()
        )
    if shape["type"].text() in ("circle", "ellipse"):
        across, down = (
            shape[key].otherwise(shape["radius"]).number() for key in ("radiusX", "radiusY")
        )
        return _turned(ellipse_ring(x, y, across, down), (x, y), turn)
    return None


def box_of(thing: Json, canvas: SceneCanvas) -> Region:
    """A tile's or a drawing's rectangle."""
    size = thing["shape"] if thing["shape"] else thing
    return _placed(
        _box(thing["x"].number(), thing["y"].number(), size, thing["rotation"].number(0)),
        canvas,
        thing,
    )


def _box(
    x: float,
    y: float,
    size: Json,
    turn: float,
    across: float | None = None,
    down: float | None = None,
) -> list[Coordinates]:
    """`x` and `y` are of its anchor, which it turns on; or with none, of its corner, and it turns
    on its middle.
    """
    width, height = size["width"].number(0), size["height"].number(0)
    left, top = x - (across or 0) * width, y - (down or 0) * height
    pivot = (x, y) if across is not None else (x + width / 2, y + height / 2)
    return _turned(box_ring(left, top, left + width, top + height), pivot, turn)


def _turned(ring: list[Coordinates], pivot: Coordinates, degrees: float) -> list[Coordinates]:
    (px, py), cos, sin = pivot, math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [
        (px + (x - px) * cos - (y - py) * sin, py + (x - px) * sin + (y - py) * cos)
        for x, y in ring
    ]


def _placed(ring: list[Coordinates], canvas: SceneCanvas, source: Json) -> Region:
    points = [canvas.position(*point) for point in ring]
    if any(abs(value) > limits.COORDINATE.most for point in points for value in point):
        raise limits.COORDINATE.error(source.where)
    return Region.inside(points)
