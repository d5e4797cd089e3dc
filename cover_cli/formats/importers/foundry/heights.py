"""How far up and down a scene's things go: by version 14's levels, or by the Wall Height and Levels
modules.
"""

from math import inf
from typing import NamedTuple

from cover_cli.formats.importers.foundry.canvas import SceneCanvas
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.walls import HeightSpan


class Band(NamedTuple):
    name: str
    span: HeightSpan
    source: Json


class Elevations:
    def __init__(self, scene: Json, canvas: SceneCanvas) -> None:
        self._canvas, flags = canvas, scene["flags"]
        self._uses_wall_heights = flags["wall-height"]["advancedVision"].value is not False
        levels = {
            it["_id"].text(): Band(it["name"].text(), self.span_of(it["elevation"]), it)
            for it in scene["levels"]
        }
        # Every scene of version 14 has a level, and one alone is no ceiling.
        self.levels = levels if len(levels) > 1 else {}
        self.menu = [self._menu_entry(entry) for entry in flags["levels"]["sceneLevels"]]
        """The Levels module's names for spans, which may overlap."""
        bottoms = [it.span.bottom for it in levels.values() if abs(it.span.bottom) < inf]
        self.ground = canvas.level(
            flags["levels"]["backgroundElevation"], min(bottoms, key=abs, default=0)
        )
        flagged = (self._flagged(wall).bottom for wall in scene["walls"] if wall["flags"])
        tiles = (self.bottom_of(tile) for tile in scene["tiles"] if tile["flags"]["levels"])
        self._starts = {self.ground, *flagged, *tiles, *(it.span.bottom for it in self.menu)}

    def span_of(self, elevation: Json) -> HeightSpan:
        return HeightSpan(
            self._canvas.height(elevation["bottom"], -inf),
            self._canvas.height(elevation["top"], inf),
        )

    def _menu_entry(self, entry: Json) -> Band:
        parts = list(entry)
        if len(parts) < 2:
            raise entry.error("should hold a bottom and a top")
        span = HeightSpan(self._canvas.height(parts[0], -inf), self._canvas.height(parts[1], inf))
        return Band(parts[2].text() if parts[2:] else "", span, entry)

    def _flagged(self, wall: Json) -> HeightSpan:
        new, old = wall["flags"]["wall-height"], wall["flags"]["wallHeight"]
        bottom, top = (
            new["bottom"].otherwise(old["wallHeightBottom"]),
            new["top"].otherwise(old["wallHeightTop"]),
        )
        span = HeightSpan(self._canvas.height(bottom, -inf), self._canvas.height(top, inf))
        return span if self._uses_wall_heights else HeightSpan()

    def stretched(self, top: float) -> float:
        """The modules' spans hold both ends, as in 0 to 9 and 10 to 19, which would leave a slit
        under each floor.
        """
        return min(
            (it for it in self._starts if top < it <= top + self._canvas.feet + 0.01), default=top
        )

    def levels_of(self, thing: Json) -> list[Band]:
        """None means every one."""
        ids = [it.text() for it in thing["levels"]]
        return sorted((it for id, it in self.levels.items() if id in ids), key=lambda it: it.span)

    def of_wall(self, wall: Json) -> list[HeightSpan]:
        """One for each of its levels, or else the one that its flags give."""
        if levels := self.levels_of(wall):
            return [it.span for it in levels]
        bottom, top = self._flagged(wall) if wall["flags"] else HeightSpan()
        return [HeightSpan(bottom, self.stretched(top) if top < inf else top)]

    def bottom_of(self, thing: Json, otherwise: float = -inf) -> float:
        """Of a tile, a light or a drawing. From version 12 it is the thing's own `elevation`."""
        flagged = self._canvas.height(thing["flags"]["levels"]["rangeBottom"], otherwise)
        return self._canvas.height(thing["elevation"], flagged)

    def top_of(self, thing: Json) -> float:
        return self._canvas.height(thing["flags"]["levels"]["rangeTop"], inf)

    def of_token(self, token: Json) -> float:
        level = self.levels.get(token["level"].text())
        return self._canvas.level(
            token["elevation"],
            level.span.bottom if level and level.span.bottom > -inf else self.ground,
        )

    def of_light(self, light: Json) -> list[float]:
        """It stands on the floor of each of its levels, unless its own height is within that."""
        own = self.bottom_of(light)
        spans = [it.span for it in self.levels_of(light) or self.levels.values()] or [HeightSpan()]
        heights = (own if span.holds(own) else span.bottom for span in spans)
        return list(dict.fromkeys(it if abs(it) < inf else self.ground for it in heights))
