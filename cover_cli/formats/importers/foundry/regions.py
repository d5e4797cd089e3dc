"""What the behaviours of a scene's regions do."""

from cover_cli.formats.importers.foundry.canvas import SceneCanvas
from cover_cli.formats.importers.foundry.floors import Floors
from cover_cli.formats.importers.foundry.heights import Elevations
from cover_cli.formats.importers.foundry.lights import Lighting
from cover_cli.formats.importers.foundry.shapes import RegionShape, shape_of_region
from cover_cli.formats.importers.foundry.stairs import StairFinder
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.map_builder import MapBuilder
from cover_cli.formats.importers.walls import HeightSpan, Placed
from cover_cli.geometry.terrain.regions import Region
from cover_cli.model.kinds import STANDARD_KINDS_BY_NAME
from cover_cli.model.layout import Feature

_HARMLESS = (
    "displayScrollingText",
    "pauseGame",
    "suppressWeather",
    "executeMacro",
    "toggleBehavior",
)
_LONGEST_TYPE = 40


class RegionReader:
    """Hands each behaviour to the part of the map that it belongs to.

    Attributes:
        zones: These are the areas of difficult terrain, and of light or darkness, so far.
    """

    def __init__(
        self,
        canvas: SceneCanvas,
        heights: Elevations,
        builder: MapBuilder,
        floors: Floors,
        stairs: StairFinder,
        lighting: Lighting,
    ) -> None:
        self._canvas = canvas
        self._heights = heights
        self._builder = builder
        self._floors = floors
        self._stairs = stairs
        self._lighting = lighting
        self.zones: list[Placed] = []

    def add(self, region: Json) -> None:
        """Carry out each of a region's behaviours that is not disabled."""
        for behaviour in region["behaviors"]:
            if not behaviour["disabled"] and behaviour["type"].text() not in _HARMLESS:
                self._add_behaviour(region, behaviour)

    def _add_behaviour(self, region: Json, behaviour: Json) -> None:
        kind, system = behaviour["type"].text(), behaviour["system"]
        shape = shape_of_region(region, self._canvas, self._builder.losses)
        span = self._heights.of_region(region)
        if kind == "defineSurface":
            self._add_surface(shape, span, system)
        elif kind == "changeLevel":
            self._stairs.add_change_of_level(region, shape.area)
        elif kind == "executeScript":
            self._stairs.add_script(region, shape.area, system["source"].text())
        elif kind == "adjustDarknessLevel":
            level = self._lighting.level_as_adjusted(system)
            if level != self._lighting.level:
                self._add_zone(level, shape.area, span)
        elif kind.lower().endswith("difficultterrain"):
            self._add_zone("difficult", shape.area, span)
        else:
            words = f"[region|regions] of the type {kind[:_LONGEST_TYPE]} [is|are] left out."
            self._builder.losses.add(words, behaviour["type"], is_minor=True)

    def _add_surface(self, shape: RegionShape, span: HeightSpan, system: Json) -> None:
        stopped = {key for key in ("sight", "move", "light") if system[key].value is not False}
        is_solid = bool(stopped - {"light"})
        if len(stopped) < 3:
            outcome = "made solid" if is_solid else "left out"
            words = "[surface lets|surfaces let] sight, light or movement through, and [is|are]"
            self._builder.losses.add(f"{words} {outcome}.", system)
        elevations_by_placement = {"top": [span.top], "both": [span.bottom, span.top]}
        for elevation in elevations_by_placement.get(system["placement"].text(), [span.bottom]):
            if is_solid:
                self._floors.add_surface(elevation, shape)

    def _add_zone(self, kind_name: str, area: Region, span: HeightSpan) -> None:
        # On a scene of one level, a zone needs no heights, and the map stays flat without them.
        span = span if self._heights.levels and span.bottom < span.top else HeightSpan()
        kind = STANDARD_KINDS_BY_NAME[kind_name]
        self.zones += [(Feature(kind, part), span) for part in area.polygons(self._builder.grid)]
