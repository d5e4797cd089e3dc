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

_FEET_IN: dict[str, float] = {"ft": 1, "feet": 1, "foot": 1, "'": 1, "yd": 3, "yards": 3}
_FEET_IN |= dict.fromkeys(("m", "meter", "meters", "metre", "metres"), FEET_PER_METRE)
_SHAPES = {1: "square", 2: "hex-rows", 3: "hex-rows", 4: "hex-columns", 5: "hex-columns"}
_ODD_HEXES = (2, 4)  # their first row or column starts with half a hex


class SceneCanvas(NamedTuple):
    left: float
    top: float
    pixels: float
    """To a 5 ft square."""
    cell_pixels: float
    feet: float
    """To one of the scene's units."""

    def position(self, x: float, y: float) -> Coordinates:
        return (x - self.left) / self.pixels, (y - self.top) / self.pixels

    def height(self, value: Json, otherwise: float) -> float:
        """In feet. One that is past our limit is meant to be endless."""
        number = value.number_or_none()
        feet = otherwise if number is None else int_if_whole(round(number * self.feet, 2))
        return feet if abs(feet) < limits.HEIGHT.most else math.copysign(math.inf, feet)

    def level(self, value: Json, otherwise: float) -> float:
        """The same, for something that has to be somewhere."""
        if math.isinf(feet := self.height(value, otherwise)):
            raise limits.HEIGHT.error(value.where)
        return feet


def lay_out(scene: Json, report: FindingLog) -> tuple[SceneCanvas, MapBuilder]:
    if isinstance(scene["grid"].value, dict):
        size, kind, distance, unit = (
            scene["grid"][key] for key in ("size", "type", "distance", "units")
        )
    else:
        size, kind, distance, unit = (
            scene[key] for key in ("grid", "gridType", "gridDistance", "gridUnits")
        )
    cell, grid_type = size.positive(100), int(kind.number(1))
    if grid_type not in (0, *_SHAPES):
        raise kind.error("is no type of grid that cover knows")
    unit_name, per_cell = unit.text().lower().rstrip("."), distance.positive(FEET_PER_CELL)
    feet = _FEET_IN.get(unit_name) or (1 if not unit_name and per_cell > 1 else None)
    cell_feet = per_cell * feet if feet else FEET_PER_CELL
    own_shape = _SHAPES.get(grid_type, "square")
    is_redrawn = grid_type == 0 or not math.isclose(cell_feet, FEET_PER_CELL)
    shape = "square" if is_redrawn else own_shape

    width, height, padding = (
        scene["width"].positive(),
        scene["height"].positive(),
        scene["padding"].number(0.25),
    )
    stride_x, stride_y = (cell * stretch for stretch in Grid(1, 1, own_shape).stretch)
    # Foundry multiplies by the reciprocal, and dividing instead can move the result by a whole
    # square.
    across, down = (
        math.ceil(padding * width * (1 / stride_x)),
        math.ceil(padding * height * (1 / stride_y)),
    )
    left, top = across * stride_x, down * stride_y
    extra_x = extra_y = 0.0
    if own_shape == "hex-rows":
        extra_x = cell / 2 * (grid_type in _ODD_HEXES and not is_redrawn)
        left += cell / 2 * (down % 2) - extra_x
    elif own_shape == "hex-columns":
        extra_y = cell / 2 * (grid_type in _ODD_HEXES and not is_redrawn)
        top += cell / 2 * (across % 2) - extra_y
    pixels = cell * FEET_PER_CELL / cell_feet
    stretch_x, stretch_y = Grid(1, 1, shape).stretch
    columns, rows = (width + extra_x) / pixels / stretch_x, (height + extra_y) / pixels / stretch_y
    gathered = MapBuilder(columns, rows, shape, scene["width"], report)
    if not feet:
        gathered.losses.add(
            f"grid with cells of {per_cell:g} {unit_name}".strip(), "each taken as 5 ft", unit
        )
    if is_redrawn:
        what = "scene with no grid" if grid_type == 0 else f"grid of {cell_feet:.3g} ft cells"
        gathered.losses.add(what, "redrawn on 5 ft squares", distance if grid_type else kind)
    return SceneCanvas(left, top, pixels, cell, cell_feet / per_cell), gathered
