"""Reading Universal VTT exports (`.dd2vtt`, `.uvtt`, `.df2vtt`).

They have walls, lights, and portals, which are doors or windows. They count positions and ranges in
squares. The image is left encoded until it is drawn.
"""

import os
import re
from dataclasses import replace
from itertools import pairwise

from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.map_builder import MapBuilder, glow_from_radii
from cover_cli.formats.importers.registry import Export
from cover_cli.formats.importers.walls import joined_into_paths
from cover_cli.model.battlemap import Art, BattleMap
from cover_cli.model.errors import Where
from cover_cli.model.kinds import DOOR, STANDARD_KINDS_BY_NAME, WALL
from cover_cli.model.lights import Lamp
from cover_cli.model.units import FEET_PER_CELL, Coordinates

# These bear on no ruling, so leaving them unread draws no warning.
_IGNORED_FIELDS = frozenset(
    {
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
    }
)
# Dungeondraft and Dungeon Alchemist write no top-level keys but these.
_KEYS_OF_KNOWN_MAKERS = frozenset(
    {
        "format",
        "resolution",
        "line_of_sight",
        "objects_line_of_sight",
        "portals",
        "environment",
        "lights",
        "image",
    }
)
_HEX_COLOUR = r"#?(?:[0-9a-fA-F]{2}){3,4}"
_LIGHT_LEVELS = ("dark", "dim", "bright")
_VALUES_OF_A_CHANNEL = 256


def read(export: Export) -> BattleMap:
    """Return the map in a Universal VTT export."""
    log = export.log
    document = Json.of(export.document, log.file, export.text)
    resolution = document["resolution"]
    size = resolution["map_size"]
    origin = (resolution["map_origin"]["x"].number(0), resolution["map_origin"]["y"].number(0))
    width = size["x"].positive()
    height = size["y"].positive()
    builder = MapBuilder(width, height, "square", size, log)

    _add_walls(document, origin, builder)
    unclosed_portals = export.portals or _unclosed_portals_by_maker(document)
    for portal in document["portals"]:
        _add_portal(portal, unclosed_portals, origin, builder)
    for light in document["lights"]:
        _add_light(light, origin, builder)

    walls = builder.walls.with_gaps_closed()
    layout = builder.flat_layout(joined_into_paths(walls))
    light_level = _light_level(document["environment"]["ambient_light"].text())
    battlemap = builder.finish(
        layout, name=None, light=light_level, document=document, ignored=_IGNORED_FIELDS
    )

    image = export.document.get("image")
    if not image or not isinstance(image, str):
        return battlemap
    art = Art(
        path=os.path.abspath(log.file),
        where=Where(log.file),
        is_listed=False,
        encoded=image,
        size=(width, height),
    )
    return replace(battlemap, art=art)


def _position(point: Json, origin: Coordinates) -> Coordinates:
    """Return a point in squares from the map's top-left corner, which is at `origin`."""
    left, top = origin
    return point["x"].number() - left, point["y"].number() - top


def _add_walls(document: Json, origin: Coordinates, builder: MapBuilder) -> None:
    """Add the walls, and then the outlines of objects, which are walls too."""
    for key in ("line_of_sight", "objects_line_of_sight"):
        is_object = key == "objects_line_of_sight"
        for outline in document[key]:
            points = [_position(point, origin) for point in outline]
            # An object's outline is closed, although it may not repeat its first point.
            if is_object and len(points) > 2 and points[0] != points[-1]:
                points.append(points[0])
            for start, end in pairwise(points):
                builder.walls.add(start, end, WALL, outline)


def _add_portal(
    portal: Json, unclosed_portals: str | None, origin: Coordinates, builder: MapBuilder
) -> None:
    """Add a portal as a shut door, an open door or a window.

    `unclosed_portals` says what one is if it is not closed: `doors`, `windows`, or None if unknown.
    """
    ends = [_position(point, origin) for point in portal["bounds"]]
    if len(ends) != 2:
        raise portal["bounds"].error("should hold two points")
    start, end = ends

    # A portal that does not say is closed.
    is_closed = portal["closed"].value not in (False, 0)
    if is_closed:
        builder.walls.add(start, end, DOOR, portal)
    elif unclosed_portals == "windows":
        builder.walls.add(start, end, STANDARD_KINDS_BY_NAME["window"], portal)
    else:
        if unclosed_portals is None:
            builder.losses.add(
                "[portal|portals] from an unknown maker [is|are] not closed, and [is|are] taken "
                "for [an open door|open doors]. For windows, pass `--portals windows`.",
                portal["closed"],
            )
        builder.walls.add(start, end, DOOR, portal, is_open=True)


def _add_light(light: Json, origin: Coordinates, builder: MapBuilder) -> None:
    """Add a light, which is bright for half its range and dim for the rest."""
    range_ft = light["range"].number(0) * FEET_PER_CELL
    point = builder.point(_position(light["position"], origin), light)
    through_walls = light["shadows"].value is False
    if glow := glow_from_radii(range_ft / 2, range_ft, light):
        builder.lamps.append(Lamp(point, glow, through_walls=through_walls))


def _unclosed_portals_by_maker(document: Json) -> str | None:
    """Return what the file's maker means by a portal that is not closed, or None if it is unknown.

    Dungeondraft means `windows`, and Dungeon Alchemist means open `doors`. They write the same
    fields, and neither gives its name. Only Dungeondraft has a format 0.3. In format 0.2, it puts
    `environment` before `lights`, and Dungeon Alchemist puts it after.
    """
    if not _has_fields_of_known_makers(document):
        return None
    keys = list(document.value)
    version = document["format"].value
    if version == 0.3 and "objects_line_of_sight" in keys:
        return "windows"
    # The order of the keys tells nothing if another program has sorted them.
    is_in_makers_order = keys[:2] == ["format", "resolution"]
    if version == 0.2 and is_in_makers_order:
        return "windows" if keys.index("environment") < keys.index("lights") else "doors"
    return None


def _has_fields_of_known_makers(document: Json) -> bool:
    """Return whether a file has the fields that Dungeondraft and Dungeon Alchemist both write."""
    if "baked_lighting" not in document["environment"]:
        return False
    if not all("freestanding" in portal for portal in document["portals"]):
        return False
    return "lights" in document and _KEYS_OF_KNOWN_MAKERS.issuperset(document.value)


def _light_level(ambient_colour: str) -> str:
    """Return the level of light for an RGB or ARGB colour, by thirds of its brightest channel.

    Anything that is not such a colour gives bright light.

    >>> [_light_level(colour) for colour in ("ff000000", "#203080", "ffffffff", "")]
    ['dark', 'dim', 'bright', 'bright']
    """
    if not re.fullmatch(_HEX_COLOUR, ambient_colour):
        return "bright"
    red, green, blue = bytes.fromhex(ambient_colour[-6:])
    third = max(red, green, blue) * len(_LIGHT_LEVELS) // _VALUES_OF_A_CHANNEL
    return _LIGHT_LEVELS[third]
