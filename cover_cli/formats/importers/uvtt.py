"""Universal VTT exports (`.dd2vtt`, `.uvtt`, `.df2vtt`), which count in squares. The image is left encoded."""

import os
import re
from dataclasses import replace
from itertools import pairwise

from cover_cli.formats.importers.imported import Import, glow_of
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.registry import Export
from cover_cli.geometry.terrain.regions import Coordinates
from cover_cli.model.battlemap import Art, BattleMap, Lamp
from cover_cli.model.errors import Where
from cover_cli.model.grid import FEET_PER_CELL
from cover_cli.model.kinds import DOOR, KINDS, WALL

_IGNORED = frozenset(
    [
        "format",
        "image",
        "software",
        "creator",
        "resolution.pixels_per_grid",
        "environment.baked_lighting",
        "lights.color",
        "lights.intensity",
        "portals.position",
        "portals.rotation",
        "portals.freestanding",
    ]
)
_DUNGEONDRAFT_KEYS = [
    "format",
    "resolution",
    "line_of_sight",
    "objects_line_of_sight",
    "portals",
    "environment",
    "lights",
    "image",
]


def read(export: Export) -> BattleMap:
    document = Json.of(export.document, export.report.file, export.text)
    size, origin = document["resolution"]["map_size"], document["resolution"]["map_origin"]
    left, top = origin["x"].number(0), origin["y"].number(0)
    gathered = Import(size["x"].positive(), size["y"].positive(), "square", size, export.report)

    def position(point: Json) -> Coordinates:
        return point["x"].number() - left, point["y"].number() - top

    for key in ("line_of_sight", "objects_line_of_sight"):
        for outline in document[key]:
            points = list(map(position, outline))
            if key == "objects_line_of_sight" and len(points) > 2 and points[0] != points[-1]:
                points.append(points[0])  # an object's outline does not repeat its first point
            for start, end in pairwise(points):
                gathered.walls.add(start, end, WALL, outline)
    unclosed = export.portals or _usual_portals(document)
    for portal in document["portals"]:
        ends, is_closed = (
            list(map(position, portal["bounds"])),
            portal["closed"].value not in (False, 0),
        )
        if len(ends) != 2:
            raise portal["bounds"].error("should hold two points")
        if not is_closed and unclosed is None:
            outcome = "taken for open doors. If they are windows, pass `--portals windows`"
            gathered.losses.add(
                "portal that is not closed, from an unknown maker", outcome, portal["closed"]
            )
        kind = KINDS["window"] if not is_closed and unclosed == "windows" else DOOR
        gathered.walls.add(ends[0], ends[1], kind, portal, is_open=kind is DOOR and not is_closed)
    for light in document["lights"]:
        reach, point = (
            light["range"].number(0) * FEET_PER_CELL,
            gathered.point(position(light["position"]), light),
        )
        through_walls = light["shadows"].value is False
        if glow := glow_of(reach / 2, reach, light):
            gathered.lamps.append(Lamp(point, glow, through_walls=through_walls))
    layout = gathered.flat_layout(gathered.walls.features(gathered.walls.sealed()))
    light_level = _light_level(document["environment"]["ambient_light"].text())
    battlemap = gathered.finish(layout, None, light_level, document, _IGNORED)
    if not isinstance(image := export.document.get("image"), str) or not image:
        return battlemap
    file, squares = export.report.file, (size["x"].positive(), size["y"].positive())
    return replace(battlemap, art=Art(os.path.abspath(file), Where(file), False, image, squares))


def _usual_portals(document: Json) -> str | None:
    """What the file's maker means by a portal that is not closed, if the maker is plain.

    Dungeondraft and Dungeon Alchemist write the same fields and no name. Only the first has a format 0.3, and in 0.2
    the second puts `lights` before `environment`.
    """
    keys, version = list(document.value), document["format"].value
    has_their_fields = "baked_lighting" in document["environment"] and all(
        "freestanding" in it for it in document["portals"]
    )
    if not has_their_fields or not {"lights"} <= set(keys) <= set(_DUNGEONDRAFT_KEYS):
        return None
    if version == 0.3 and "objects_line_of_sight" in keys:
        return "windows"
    if version == 0.2 and keys[:2] == _DUNGEONDRAFT_KEYS[:2]:  # otherwise something has sorted them
        return "windows" if keys.index("environment") < keys.index("lights") else "doors"
    return None


def _light_level(colour: str) -> str:
    """By the brightest channel of the ambient colour, which is ARGB or RGB, in thirds."""
    if not re.fullmatch(r"#?(?:[0-9a-fA-F]{2}){3,4}", colour):
        return "bright"
    return ("dark", "dim", "bright")[max(bytes.fromhex(colour[-6:])) * 3 // 256]
