"""Universal VTT exports (`.dd2vtt`, `.uvtt`, `.df2vtt`), which count in squares. The image is never decoded."""

import re
from itertools import pairwise

from cover_cli.formats.importers.imported import Coordinates, Import
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.report import Report
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.grid import FEET_PER_CELL
from cover_cli.model.kinds import DOOR, WALL


def read_uvtt(document: Json, report: Report) -> BattleMap:
    size, origin = document["resolution"]["map_size"], document["resolution"]["map_origin"]
    left, top = origin["x"].number(0), origin["y"].number(0)
    gathered = Import(size["x"].positive(), size["y"].positive(), "square", size, report)

    def position(point: Json) -> Coordinates:
        return point["x"].number() - left, point["y"].number() - top

    for key in ("line_of_sight", "objects_line_of_sight"):
        for outline in document[key]:
            points = list(map(position, outline))
            if key == "objects_line_of_sight" and len(points) > 2 and points[0] != points[-1]:
                points.append(points[0])  # an object's outline does not repeat its first point
            for start, end in pairwise(points):
                gathered.add_wall(start, end, WALL, outline)
    for portal in document["portals"]:
        ends = list(map(position, portal["bounds"]))
        if len(ends) != 2:
            raise portal["bounds"].error("should hold two points")
        gathered.add_wall(ends[0], ends[1], DOOR, portal, is_open=portal["closed"].value in (False, 0))
    for light in document["lights"]:
        reach = light["range"].number(0) * FEET_PER_CELL
        gathered.add_lamp(position(light["position"]), gathered.glow(reach / 2, reach, light), light)
        if light["shadows"].value is False:
            gathered.lose("light that shines through walls", "walls stop it")
    return gathered.finish(None, _light_level(document["environment"]["ambient_light"].text()))


def _light_level(colour: str) -> str:
    """By the brightest channel of the ambient colour, which is ARGB or RGB, in thirds."""
    if not re.fullmatch(r"#?(?:[0-9a-fA-F]{2}){3,4}", colour):
        return "bright"
    return ("dark", "dim", "bright")[max(bytes.fromhex(colour[-6:])) * 3 // 256]
