"""Foundry VTT scenes, from before version 9 to the present. They count in pixels on a padded canvas."""

import math
from typing import NamedTuple

from cover_cli.formats.importers.imported import Coordinates, Import
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.report import Report
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import SPANS, Creature, Glow
from cover_cli.model.grid import FEET_PER_CELL, Grid
from cover_cli.model.kinds import DOOR, KINDS, WALL
from cover_cli.model.squares import Cell
from cover_cli.model.words import tidy

_FEET_IN: dict[str, float] = {"ft": 1, "feet": 1, "foot": 1, "'": 1, "yd": 3, "yards": 3}
_FEET_IN |= dict.fromkeys(("m", "meter", "meters", "metre", "metres"), FEET_PER_CELL / 1.5)
_SHAPES = {1: "square", 2: "hex-rows", 3: "hex-rows", 4: "hex-columns", 5: "hex-columns"}
_ODD_HEXES = (2, 4)  # their first row or column starts with half a hex
_NONE, _LIMITED, _NORMAL = 0, 10, 20
_SENSES = {"feelTremor": "tremorsense", "seeAll": "truesight", "blindsight": "blindsight"}
_SIDES = {1: "party", -1: "monsters"}


class _Canvas(NamedTuple):
    left: float
    top: float
    pixels: float
    """To a 5 ft square."""
    cell_pixels: float
    feet: float
    """To one of the scene's units."""

    def position(self, x: float, y: float) -> Coordinates:
        return (x - self.left) / self.pixels, (y - self.top) / self.pixels


def read_foundry(scene: Json, report: Report) -> BattleMap:
    canvas, gathered = _lay_out(scene, report)
    for wall in scene["walls"]:
        _add_wall(wall, canvas, gathered)
    for light in scene["lights"]:
        if light["hidden"]:
            gathered.lose("light that is switched off", "left out")
        else:
            config = light["config"].otherwise(light)
            glow = _glow(config["bright"], config["dim"], config, canvas, gathered)
            gathered.add_lamp(canvas.position(light["x"].number(), light["y"].number()), glow, light)
    for token in scene["tokens"]:
        _add_token(token, canvas, gathered)
    for key, thing in (("regions", "region"), ("templates", "measured template")):
        for _ in scene[key]:
            gathered.lose(thing, "left out")
    return gathered.finish(scene["name"].text() or None, _light_level(scene))


def _lay_out(scene: Json, report: Report) -> tuple[_Canvas, Import]:
    if isinstance(scene["grid"].value, dict):
        size, kind, distance, unit = (scene["grid"][key] for key in ("size", "type", "distance", "units"))
    else:
        size, kind, distance, unit = (scene[key] for key in ("grid", "gridType", "gridDistance", "gridUnits"))
    cell, grid_type = size.positive(100), int(kind.number(1))
    if grid_type not in (0, *_SHAPES):
        raise kind.error("is no type of grid that cover knows")
    unit_name, per_cell = unit.text().lower().rstrip("."), distance.positive(FEET_PER_CELL)
    feet = _FEET_IN.get(unit_name) or (1 if not unit_name and per_cell > 1 else None)
    cell_feet = per_cell * feet if feet else FEET_PER_CELL
    own_shape = _SHAPES.get(grid_type, "square")
    is_redrawn = grid_type == 0 or not math.isclose(cell_feet, FEET_PER_CELL)
    shape = "square" if is_redrawn else own_shape

    width, height, padding = scene["width"].positive(), scene["height"].positive(), scene["padding"].number(0.25)
    stride_x, stride_y = (cell * stretch for stretch in Grid(1, 1, own_shape).stretch)
    # Foundry multiplies by the reciprocal, and dividing instead can move the result by a whole square.
    across, down = math.ceil(padding * width * (1 / stride_x)), math.ceil(padding * height * (1 / stride_y))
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
    gathered = Import(columns, rows, shape, scene["width"], report)
    if not feet:
        gathered.lose(f"grid with cells of {per_cell:g} {unit_name}".strip(), "each taken as 5 ft")
    if is_redrawn:
        what = "scene with no grid" if grid_type == 0 else f"grid of {cell_feet:.3g} ft cells"
        gathered.lose(what, "redrawn on 5 ft squares")
    return _Canvas(left, top, pixels, cell, cell_feet / per_cell), gathered


def _add_wall(wall: Json, canvas: _Canvas, gathered: Import) -> None:
    ends = [number.number() for number in wall["c"]]
    if len(ends) != 4:
        raise wall["c"].error("should hold four numbers")
    old_sight = {0: _NONE, 2: _LIMITED}.get(int(wall["sense"].number(1)), _NORMAL)
    sight, moves, door = wall["sight"].number(old_sight), wall["move"].number(1) == 0, wall["door"].number(0)
    if sight == _NONE and moves and not door:
        gathered.lose("wall that stops neither sight nor movement", "left out")
        return
    kind = KINDS["window"] if sight == _NONE else DOOR if door else KINDS["low-wall"] if sight == _LIMITED else WALL
    losses = {
        ("one-way wall", "made two-way"): wall["dir"].number(0) != 0,
        ("wall that stops sight but not movement", "made solid"): moves and sight >= _NORMAL,
        ("wall with a sight threshold", "made opaque"): sight > _NORMAL,
        ("wall that treats light and sight differently", "light follows sight"): wall["light"].number(sight) != sight,
        ("secret door", "shown as a door"): door == 2,
    }
    for loss in filter(losses.__getitem__, losses):
        gathered.lose(*loss)
    is_open = bool(door) and wall["ds"].number(0) == 1
    gathered.add_wall(canvas.position(*ends[:2]), canvas.position(*ends[2:]), kind, wall, is_open)


def _glow(bright: Json, dim: Json, config: Json, canvas: _Canvas, gathered: Import) -> Glow | None:
    sign = -1 if config["negative"] or config["luminosity"].number(0) < 0 else 1
    glow = gathered.glow(bright.number(0) * canvas.feet * sign, dim.number(0) * canvas.feet * sign, config)
    if glow and config["angle"].otherwise(config["lightAngle"]).number(360) % 360:
        gathered.lose("light with a narrow beam", "shines all round")
    return glow


def _add_token(token: Json, canvas: _Canvas, gathered: Import) -> None:
    width, height = (token[key].number(1) * canvas.cell_pixels for key in ("width", "height"))
    x, y = canvas.position(token["x"].number() + width / 2, token["y"].number() + height / 2)
    across = max(width, height) / canvas.pixels
    span = min(max(int(across + 0.5), 1), 4)
    size = (
        "tiny" if across <= 0.5 and canvas.pixels == canvas.cell_pixels else [s for s in SPANS if SPANS[s] == span][-1]
    )
    if token["elevation"].number(0):
        gathered.lose("token with an elevation", "it stands on the ground")
    if across > 4.5:
        gathered.lose("token that is more than 20 ft across", "made gargantuan")
    if width != height:
        gathered.lose("oblong token", "made square")
    light = token["light"].otherwise(token)
    glow = _glow(
        light["bright"].otherwise(token["brightLight"]),
        light["dim"].otherwise(token["dimLight"]),
        light,
        canvas,
        gathered,
    )
    conditions = {"hidden": bool(token["hidden"]), "flying": token["elevation"].number(0) > 0}
    creature = Creature(
        token["name"].text() or "Token",
        Cell((0, 0)),
        size,
        side=_SIDES.get(int(token["disposition"].number(0))),
        senses=_senses(token, canvas, gathered),
        light=glow,
        conditions=frozenset(filter(conditions.__getitem__, conditions)),
    )
    gathered.add_creature((x, y), creature, token)


def _senses(token: Json, canvas: _Canvas, gathered: Import) -> tuple[tuple[str, float], ...]:
    old_range = max(token["dimSight"].number(0), token["brightSight"].number(0))
    ranges = {"darkvision": token["sight"]["range"].number(old_range)}
    modes = token["detectionModes"]
    named = (
        [(id, modes[id]) for id in modes.value]
        if isinstance(modes.value, dict)
        else [(it["id"].text(), it) for it in modes]
    )
    for id, mode in named:
        if mode["enabled"].value is not False and id in _SENSES:
            ranges[_SENSES[id]] = mode["range"].number(limits.FEET.most)
        elif mode["enabled"].value is not False and id not in ("basicSight", "lightPerception"):
            gathered.lose("detection mode", "left out")
    feet = {sense: min(round(reach * canvas.feet, 2), limits.FEET.most) for sense, reach in sorted(ranges.items())}
    return tuple((sense, tidy(reach)) for sense, reach in feet.items() if reach > 0)


def _light_level(scene: Json) -> str:
    """Tokens see without a light only if the scene is lit all over, or does not limit their vision."""
    modern = scene["environment"]["globalLight"]
    darkness = scene["environment"]["darknessLevel"].otherwise(scene["darkness"]).number(0)
    threshold = modern["darkness"]["max"].otherwise(scene["globalLightThreshold"]).number(1)
    is_lit = bool(modern["enabled"].otherwise(scene["globalLight"])) and darkness <= threshold
    return "bright" if is_lit or scene["tokenVision"].value is False else "dark"
