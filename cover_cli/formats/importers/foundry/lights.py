"""A scene's lights, and its own light."""

from typing import NamedTuple

from cover_cli.formats.importers.foundry.canvas import SceneCanvas
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.map_builder import glow_from_radii
from cover_cli.model.english import int_if_whole
from cover_cli.model.lights import Cone, Glow


class Emission(NamedTuple):
    glow: Glow
    beam: Cone | None
    is_darkness: bool


def darkness_of(scene: Json) -> float:
    return scene["environment"]["darknessLevel"].otherwise(scene["darkness"]).number(0)


def bearing_of(thing: Json) -> float:
    """Clockwise from north. Foundry counts from south."""
    return int_if_whole(round((thing["rotation"].number(0) + 180) % 360, 2))


def emission_of(thing: Json, config: Json, canvas: SceneCanvas, darkness: float) -> Emission | None:
    """Of a light or a token, unless it is off at the scene's level of darkness."""
    radii = [
        config[key].otherwise(thing[f"{key}Light"]).number(0) * canvas.feet
        for key in ("bright", "dim")
    ]
    least = config["darkness"]["min"].otherwise(thing["darknessThreshold"]).number(0)
    glow, angle = (
        glow_from_radii(abs(radii[0]), abs(radii[1]), config),
        config["angle"].otherwise(thing["lightAngle"]).number(360),
    )
    is_darkness = bool(config["negative"]) or config["luminosity"].number(0) < 0 or min(radii) < 0
    beam = Cone(bearing_of(thing), int_if_whole(round(angle, 2))) if 1 <= angle < 360 else None
    is_on = least <= darkness <= config["darkness"]["max"].number(1)
    return Emission(glow, beam, is_darkness) if glow and is_on else None


def light_level(scene: Json) -> str:
    """Tokens see without a light only if the scene is lit all over, or does not limit vision."""
    modern = scene["environment"]["globalLight"]
    least = modern["darkness"]["min"].number(0)
    most = modern["darkness"]["max"].otherwise(scene["globalLightThreshold"]).number(1)
    is_lit = (
        bool(modern["enabled"].otherwise(scene["globalLight"]))
        and least <= darkness_of(scene) <= most
    )
    return "bright" if scene["tokenVision"].value is False or is_lit else "dark"
