"""A Foundry scene as a map."""

from dataclasses import replace

from cover_cli.formats.importers.foundry.canvas import lay_out
from cover_cli.formats.importers.foundry.floors import Floors
from cover_cli.formats.importers.foundry.heights import Elevations
from cover_cli.formats.importers.foundry.ignored import IGNORED
from cover_cli.formats.importers.foundry.lights import Lighting
from cover_cli.formats.importers.foundry.plateaus import raise_plateaus
from cover_cli.formats.importers.foundry.regions import RegionReader
from cover_cli.formats.importers.foundry.stairs import StairFinder
from cover_cli.formats.importers.foundry.storeys import layout_of
from cover_cli.formats.importers.foundry.terrain_walls import features_of
from cover_cli.formats.importers.foundry.tokens import centre_of_token, creature_of
from cover_cli.formats.importers.foundry.wall_kinds import read_walls
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.registry import Export
from cover_cli.model.battlemap import BattleMap


def read(export: Export) -> BattleMap:
    """Return the map in a scene, and log what had to be guessed or left out."""
    scene = Json.of(export.document, export.log.file, export.text, export.root)
    canvas, builder = lay_out(scene, export.log)
    heights = Elevations(scene, canvas)
    lighting = Lighting(scene, canvas, heights, builder)
    walls = read_walls(scene, canvas, heights, builder, has_shadows=lighting.level != "bright")

    for light in scene["lights"]:
        lighting.add_light(light)
    standing_places = []
    for token in scene["tokens"]:
        centre = centre_of_token(token, canvas)
        creature = creature_of(token, canvas, builder.losses)
        creature = replace(creature, elevation=heights.of_token(token))
        builder.add_creature(centre, lighting.with_its_light(creature, token, centre), token)
        standing_places.append((centre, creature.elevation))
    for template in scene["templates"]:
        builder.losses.add("measured [template is|templates are] left out.", template)

    floors = Floors(canvas, heights, builder, walls)
    stairs = StairFinder(canvas, heights, builder)
    regions = RegionReader(canvas, heights, builder, floors, stairs, lighting)
    for region in scene["regions"]:
        regions.add(region)
    floors.guess_the_rest(scene)
    for drawing in scene["drawings"]:
        stairs.add_drawing(drawing)

    plateaus = raise_plateaus(walls, floors, standing_places, heights.ground, builder)
    features = features_of(plateaus.other_walls, builder)
    features += [*plateaus.rims, *regions.zones, *lighting.zones]
    patches = [*floors.openings_in_the_ground(), *plateaus.patches]
    layout = layout_of(features, floors, patches, heights, builder)
    layout = layout._replace(stairs=tuple(stairs.stairs(floors.areas)))
    name = scene["name"].text() or None
    return builder.finish(layout, name, lighting.level, scene, IGNORED)
