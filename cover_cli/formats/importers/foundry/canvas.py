"""A scene's coordinates, which are pixels on a padded canvas, and heights in its own units."""

import math
from typing import NamedTuple

from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.map_builder import MapBuilder
from cover_cli.model import limits
from cover_cli.model.english import int_if_whole
from cover_cli.model.grid import Grid
from cover_cli.model.units import FEET_PER_CELL, FEET_PER_METRE, Coordinates

FEET_IN: dict[str, float] = {
    **dict.fromkeys(("ft", "feet", "foot", "'"), 1),
    **dict.fromkeys(("yd", "yards"), 3),
    **dict.fromkeys(("m", "meter", "meters", "metre", "metres"), FEET_PER_METRE),
}
"""This gives the number of feet in each unit that a scene may use."""

_GRIDLESS = 0
_SHAPES = {
    _GRIDLESS: "square",
    1: "square",
    2: "hex-rows",
    3: "hex-rows",
    4: "hex-columns",
    5: "hex-columns",
}
# In these types of grid, the first row or column starts with half a hex.
_ODD_HEXES = (2, 4)
_USUAL_PADDING = 0.25


class SceneCanvas(NamedTuple):
    """Where the map is on a scene's canvas, and at what scale."""

    left: float
    top: float
    pixels: float
    """This many pixels make 5 ft."""
    cell_pixels: float
    """This many make one of the scene's own cells."""
    feet: float
    """This many feet make one of the scene's units."""

    def position(self, x: float, y: float) -> Coordinates:
        """Return a pixel's place in squares from the map's top-left corner."""
        return (x - self.left) / self.pixels, (y - self.top) / self.pixels

    def height(self, value: Json, otherwise: float) -> float:
        """Return a height in feet. One that is past our limit is meant to be endless."""
        number = value.number_or_none()
        feet = otherwise if number is None else int_if_whole(round(number * self.feet, 2))
        return feet if abs(feet) < limits.HEIGHT.most else math.copysign(math.inf, feet)

    def level(self, value: Json, otherwise: float) -> float:
        """Return the height of something that has to be somewhere, and so cannot be endless."""
        feet = self.height(value, otherwise)
        if math.isinf(feet):
            raise limits.HEIGHT.error(value.where)
        return feet


class _GridFields(NamedTuple):
    size: Json
    type: Json
    distance: Json
    units: Json

    @classmethod
    def of(cls, scene: Json) -> "_GridFields":
        """Return a scene's settings for its grid, which moved into one object in version 10."""
        if isinstance(scene["grid"].value, dict):
            return cls(*(scene["grid"][key] for key in cls._fields))
        return cls(scene["grid"], scene["gridType"], scene["gridDistance"], scene["gridUnits"])


def lay_out(scene: Json, log: FindingLog) -> tuple[SceneCanvas, MapBuilder]:
    """Return a scene's canvas, and an empty map of the right size and shape."""
    fields = _GridFields.of(scene)
    cell_pixels = fields.size.positive(100)
    grid_type = int(fields.type.number(1))
    if grid_type not in _SHAPES:
        raise fields.type.error("is no type of grid that cover knows")

    unit = fields.units.text().lower().rstrip(".")
    units_per_cell = fields.distance.positive(FEET_PER_CELL)
    feet_per_unit = 1 if not unit and units_per_cell > 1 else FEET_IN.get(unit)
    cell_feet = units_per_cell * feet_per_unit if feet_per_unit else FEET_PER_CELL
    is_redrawn = grid_type == _GRIDLESS or not math.isclose(cell_feet, FEET_PER_CELL)
    shape = "square" if is_redrawn else _SHAPES[grid_type]

    # A map's hexes start with a whole one, so half a hex is added before odd ones.
    half_a_hex = cell_pixels / 2 if grid_type in _ODD_HEXES and not is_redrawn else 0
    extra_x = half_a_hex if shape == "hex-rows" else 0
    extra_y = half_a_hex if shape == "hex-columns" else 0
    pixels = cell_pixels * FEET_PER_CELL / cell_feet
    stretch_x, stretch_y = Grid(1, 1, shape).stretch
    columns = (scene["width"].positive() + extra_x) / pixels / stretch_x
    rows = (scene["height"].positive() + extra_y) / pixels / stretch_y
    builder = MapBuilder(columns, rows, shape, scene["width"], log)

    if not feet_per_unit:
        size = f"{units_per_cell:g} {unit}".strip()
        builder.losses.add(f"grid has cells of {size}, and each is taken as 5 ft.", fields.units)
    if grid_type == _GRIDLESS:
        builder.losses.add("scene has no grid, and is drawn on 5 ft squares.", fields.type)
    elif is_redrawn:
        words = f"grid of {cell_feet:.3g} ft cells is redrawn on 5 ft squares."
        builder.losses.add(words, fields.distance)

    left, top = _padding(scene, cell_pixels, _SHAPES[grid_type])
    feet = cell_feet / units_per_cell
    return SceneCanvas(left - extra_x, top - extra_y, pixels, cell_pixels, feet), builder


def _padding(scene: Json, cell_pixels: float, shape: str) -> tuple[float, float]:
    """Return the pixels of padding at the left and the top, which make a whole number of cells."""
    padding = scene["padding"].number(_USUAL_PADDING)
    stride_x, stride_y = (cell_pixels * stretch for stretch in Grid(1, 1, shape).stretch)
    # Foundry multiplies by the reciprocal. To divide can change the result by a whole cell.
    columns = math.ceil(padding * scene["width"].positive() * (1 / stride_x))
    rows = math.ceil(padding * scene["height"].positive() * (1 / stride_y))
    left, top = columns * stride_x, rows * stride_y
    # After an odd number of lines of hexes, the next is half a hex further along.
    if shape == "hex-rows":
        left += cell_pixels / 2 * (rows % 2)
    elif shape == "hex-columns":
        top += cell_pixels / 2 * (columns % 2)
    return left, top
