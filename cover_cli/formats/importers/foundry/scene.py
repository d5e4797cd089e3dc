"""A Foundry scene as a map."""

from dataclasses import replace

from cover_cli.formats.importers.foundry.canvas import SceneCanvas, lay_out
from cover_cli.formats.importers.foundry.floors import Structure
from cover_cli.formats.importers.foundry.heights import Elevations
from cover_cli.formats.importers.foundry.ignored import IGNORED
from cover_cli.formats.importers.foundry.lights import (
    Emission,
    darkness_of,
    emission_of,
    light_level,
)
from cover_cli.formats.importers.foundry.tokens import centre_of_token, creature_of
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.map_builder import MapBuilder
from cover_cli.formats.importers.registry import Export
from cover_cli.formats.importers.walls import HeightSpan
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.custom_kinds import KindChanges, custom_kind
from cover_cli.model.heights import LAYER_FT
from cover_cli.model.kinds import DOOR, STANDARD_KINDS_BY_NAME, WALL, Kind
from cover_cli.model.layout import Feature
from cover_cli.model.lights import Lamp
from cover_cli.model.scales import CLEAR
from cover_cli.model.shapes import Circle
from cover_cli.model.units import Point

_NONE, _LIMITED, _NORMAL, _NEARBY = 0, 10, 20, 30
_SECRET = 2
_CANOPY = custom_kind(
    "canopy", STANDARD_KINDS_BY_NAME["outline"], KindChanges(CLEAR, "opaque", "free")
)


def read(export: Export) -> BattleMap:
    scene = Json.of(export.document, export.log.file, export.text)
    canvas, gathered = lay_out(scene, export.log)
    heights, darkness, zones = Elevations(scene, canvas), darkness_of(scene), []
    for wall in scene["walls"]:
        _add_wall(wall, canvas, heights, gathered)
    for light in scene["lights"]:
        emission = emission_of(light, light["config"].otherwise(light), canvas, darkness)
        point = gathered.point(canvas.position(light["x"].number(), light["y"].number()), light)
        through_walls, elevations = (
            light["walls"].value is False or light["t"].text() == "u",
            heights.of_light(light),
        )
        if light["hidden"] or not emission:
            continue
        if emission.is_darkness:
            zones += [_darkness(point, emission, it, light, gathered) for it in elevations]
            continue
        raised = (None if it == heights.ground else it for it in elevations)
        gathered.lamps += [
            Lamp(point, emission.glow, None, it, emission.beam, through_walls) for it in raised
        ]
    for token in scene["tokens"]:
        creature = replace(
            creature_of(token, canvas, gathered.losses), elevation=heights.of_token(token)
        )
        centre, emission = (
            centre_of_token(token, canvas),
            emission_of(token, token["light"], canvas, darkness),
        )
        if emission and emission.is_darkness:
            gathered.losses.add(
                "token that sheds darkness", "the darkness stays where it is", token["light"]
            )
            zones.append(
                _darkness(
                    gathered.point(centre, token), emission, creature.elevation, token, gathered
                )
            )
        elif emission:
            creature = replace(creature, light=emission.glow, beam=emission.beam)
        gathered.add_creature(centre, creature, token)
    for template in scene["templates"]:
        gathered.losses.add("measured template", "left out", template)
    walls = gathered.walls.with_gaps_closed()
    structure = Structure(scene, canvas, heights, gathered, walls)
    layout = structure.layout([*gathered.walls.features(walls), *structure.zones, *zones])
    return gathered.finish(
        layout, scene["name"].text() or None, light_level(scene), scene, IGNORED | {"templates"}
    )


def _darkness(
    point: Point, emission: Emission, elevation: float, source: Json, gathered: MapBuilder
) -> tuple[Feature, HeightSpan]:
    radius = max(emission.glow.bright + emission.glow.dim, 0.1)
    gathered.losses.add("source of darkness", "a circle that walls do not stop", source)
    span = (
        HeightSpan(elevation, min(elevation + radius + LAYER_FT, limits.HEIGHT.most))
        if elevation
        else HeightSpan()
    )
    return Feature(STANDARD_KINDS_BY_NAME["magical-darkness"], Circle(point, radius)), span


def _add_wall(wall: Json, canvas: SceneCanvas, heights: Elevations, gathered: MapBuilder) -> None:
    ends = [number.number() for number in wall["c"]]
    if len(ends) != 4:
        raise wall["c"].error("should hold four numbers")
    old_sight = {0: _NONE, 2: _LIMITED}.get(int(wall["sense"].number(1)), _NORMAL)
    sight, door, way = (
        wall["sight"].number(old_sight),
        wall["door"].number(0),
        wall["dir"].number(0),
    )
    kind, is_open = (
        _kind(sight, wall["move"].number(1) != 0, door),
        bool(door) and wall["ds"].number(0) == 1,
    )
    losses = {
        ("wall that hides only what is near", "made opaque", "sight"): sight > _NEARBY,
        ("wall that treats light and sight differently", "light follows sight", "light"): (
            _stops(wall["light"].number(sight)) != _stops(sight)
        ),
        ("one-way terrain wall", "made two-way", "dir"): way and kind and kind.is_hollow,
    }
    for thing, outcome, key in filter(losses.__getitem__, losses):
        gathered.losses.add(thing, outcome, wall[key])
    spans = [span for span in heights.of_wall(wall) if span.bottom < span.top]
    if not spans:
        gathered.losses.add("wall whose top is not above its bottom", "left out", wall)
    if kind is None or (is_open and not kind.opens):
        return
    kind = kind.facing("left" if way == 1 else "right") if way and not kind.is_hollow else kind
    for span in spans:
        gathered.walls.add(
            canvas.position(*ends[:2]), canvas.position(*ends[2:]), kind, wall, is_open, span
        )


def _stops(sense: float) -> float:
    return _NONE if sense == _NEARBY else min(sense, _NORMAL)


def _kind(sight: float, stops_walking: bool, door: float) -> Kind | None:
    """`None` if it stops neither sight nor walking."""
    if _stops(sight) == _NONE:
        return STANDARD_KINDS_BY_NAME["window"] if stops_walking else None
    if sight == _LIMITED and not door:
        return STANDARD_KINDS_BY_NAME["outline"] if stops_walking else _CANOPY
    if not stops_walking and not door:
        return STANDARD_KINDS_BY_NAME["curtain"]
    return STANDARD_KINDS_BY_NAME["secret-door"] if door == _SECRET else DOOR if door else WALL
