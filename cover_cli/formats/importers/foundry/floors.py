"""A scene's floors and stairs, and the storeys that they make."""

import re
from collections.abc import Sequence
from itertools import count, pairwise
from math import inf

from cover_cli.formats.importers.foundry.canvas import SceneCanvas
from cover_cli.formats.importers.foundry.heights import Elevations
from cover_cli.formats.importers.foundry.shapes import box_of, region_of
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.map_builder import MapBuilder
from cover_cli.formats.importers.walls import HeightSpan, ImportedWall, strokes_of
from cover_cli.geometry.terrain.held_cells import blocks_held
from cover_cli.geometry.terrain.regions import Region, enclosed_by, tile_rows_covered
from cover_cli.model import limits
from cover_cli.model.creatures import SIZES
from cover_cli.model.heights import GROUND_LEVEL, Floor, Ground, Patch, Stairs
from cover_cli.model.keywords import name_key
from cover_cli.model.kinds import AIR_TILE, FLOOR_TILE, STANDARD_KINDS_BY_NAME
from cover_cli.model.layout import Feature, Layout, Storey
from cover_cli.model.shapes import Block

_HOLE, _LIFT = 1, 3
_STAIRS = (2, 21, 22)
_STAIR_SCRIPT = re.compile(r"RegionHandler\.(?:stair|elevator)")  # matched, and never run
_HARMLESS = (
    "displayScrollingText",
    "pauseGame",
    "suppressWeather",
    "executeMacro",
    "executeScript",
    "toggleBehavior",
)


class Structure:
    def __init__(
        self,
        scene: Json,
        canvas: SceneCanvas,
        heights: Elevations,
        gathered: MapBuilder,
        walls: Sequence[ImportedWall],
    ) -> None:
        self._canvas, self._heights, self._gathered, self._walls = canvas, heights, gathered, walls
        self._grid, self._losses = gathered.grid, gathered.losses
        self._floors: dict[float, Region] = {}
        self._stairs: list[Stairs] = []
        self.zones: list[tuple[Feature, HeightSpan]] = []
        for region in scene["regions"]:
            for behaviour in (it for it in region["behaviors"] if not it["disabled"]):
                self._add_behaviour(region, behaviour)
        stated = set(self._floors)
        for tile in scene["tiles"]:
            self._add_tile(tile, stated)
        for band in (*heights.levels.values(), *heights.menu):
            self._guess_from_walls(band.span.bottom, band.source)
        for wall in {it.span.bottom: it for it in walls if not heights.levels}.values():
            self._guess_from_walls(wall.span.bottom, wall.source)
        for drawing in (it for it in scene["drawings"] if it["flags"]["levels"]):
            self._add_drawing(drawing)
        limits.STOREYS.check(len(self._floors), scene.where)

    def _add_floor(self, elevation: float, region: Region) -> None:
        if self._heights.ground < elevation < inf and not region.is_empty:
            self._floors[elevation] = region.union(self._floors.get(elevation, Region.inside()))

    def _add_stairs(self, region: Region, stops: Sequence[float]) -> None:
        blocks = [
            it for polygon in region.polygons(self._grid) for it in blocks_held(self._grid, polygon)
        ]
        for low, high in pairwise(sorted({it for it in stops if abs(it) < inf})):
            self._stairs += [Stairs(block, low, high) for block in blocks]

    def _add_behaviour(self, region: Json, behaviour: Json) -> None:
        kind, system = behaviour["type"].text(), behaviour["system"]
        span, area = (
            self._heights.span_of(region["elevation"]),
            region_of(region, self._canvas, self._losses),
        )
        if kind == "defineSurface":
            stops = [system[key].value is not False for key in ("sight", "move", "light")]
            if not all(stops):
                outcome = "made solid" if stops[1] or stops[0] else "left out"
                self._losses.add(
                    "surface that lets sight, light or movement through", outcome, system
                )
            ends = {"top": [span.top], "both": list(span)}.get(
                system["placement"].text(), [span.bottom]
            )
            for elevation in ends if stops[0] or stops[1] else ():
                self._add_floor(elevation, area)
        elif kind == "changeLevel":
            self._add_stairs(
                area,
                [
                    it.span.bottom
                    for it in self._heights.levels_of(region) or self._heights.levels.values()
                ],
            )
        elif kind == "executeScript" and _STAIR_SCRIPT.search(system["source"].text()):
            self._add_stairs(area, span)
        elif kind.lower().endswith("difficultterrain"):
            self.zones += [
                (Feature(STANDARD_KINDS_BY_NAME["difficult"], it), HeightSpan())
                for it in area.polygons(self._grid)
            ]
        elif kind not in _HARMLESS:
            self._losses.add(f"region that is of type {kind[:40]}", "left out", behaviour["type"])

    def _enclosed(self, elevation: float) -> Region:
        """By the walls that stand at a height, or that reach just up to it."""
        over = [it for it in self._walls if it.span.holds(elevation)]
        under = [it for it in self._walls if it.span.top == elevation]
        return (
            enclosed_by(strokes_of(self._grid, over))
            .union(enclosed_by(strokes_of(self._grid, under)))
            .widened()
        )

    def _add_tile(self, tile: Json, stated: set[float]) -> None:
        """Under the Levels module a raised tile is a floor, in the shape of an image that is not in
        the file.
        """
        flags, elevation = tile["flags"]["levels"], self._heights.bottom_of(tile)
        if not flags or flags["noCollision"] or tile["hidden"] or tile["overhead"].value is False:
            return
        if self._heights.ground < elevation < inf and elevation not in stated:
            box = box_of(tile, self._canvas)
            walled = self._enclosed(elevation).intersection(box.widened())
            source = "its tile's rectangle" if walled.is_empty else "the walls round it"
            self._losses.add(
                "floor whose outline is not in the file", f"guessed from {source}", tile
            )
            self._add_floor(elevation, box if walled.is_empty else walled)

    def _guess_from_walls(self, elevation: float, source: Json) -> None:
        starting = [it for it in self._walls if it.span.bottom == elevation]
        is_missing = self._heights.ground < elevation < inf and elevation not in self._floors
        if is_missing and not enclosed_by(strokes_of(self._grid, starting)).is_empty:
            self._losses.add(
                "floor whose outline is not in the file", "guessed from the walls round it", source
            )
            self._add_floor(elevation, self._enclosed(elevation))

    def _add_drawing(self, drawing: Json) -> None:
        flags, heights = drawing["flags"]["levels"], self._heights
        mode, bottom, top = (
            flags["drawingMode"].number(0),
            heights.bottom_of(drawing),
            heights.top_of(drawing),
        )
        area = box_of(drawing, self._canvas)
        if mode in _STAIRS and not flags["stairLocked"]:
            self._add_stairs(
                area,
                [
                    bottom,
                    heights.stretched(top)
                    if heights.stretched(top) > top
                    else top + self._canvas.feet,
                ],
            )
        elif mode == _LIFT:
            stops = re.findall(
                r"(?:^|\|) *(-?[0-9]{1,3}(?:\.[0-9]+)?) *(?=,|\||$)", flags["elevatorFloors"].text()
            )
            self._add_stairs(area, [float(it) * self._canvas.feet for it in stops])
        elif mode == _HOLE:
            if "p" in (drawing["type"].text(), drawing["shape"]["type"].text()):
                self._losses.add("hole in the shape of a polygon", "made a rectangle", drawing)
            self._floors = {
                at: it.difference(area) if bottom <= at <= top else it
                for at, it in self._floors.items()
            }

    def layout(self, features: Sequence[tuple[Feature, HeightSpan]]) -> Layout:
        """Whatever starts at a storey's elevation is on that storey, and keeps its own bottom and
        top.
        """
        grid, ground, heights = self._grid, self._heights.ground, self._heights
        named = {
            it.span.bottom: it.name for it in (*heights.menu, *heights.levels.values()) if it.name
        }
        bottoms = {
            *(span.bottom for _, span in features),
            *(it.span.bottom for it in heights.levels.values()),
        }
        buried = {span.bottom for _, span in features if span.top <= ground}
        below = {it for it in bottoms if -inf < it < ground and (it in named or it in buried)}
        above = {*self._floors, *(it for it in named if ground < it < inf and it in bottoms)}
        elevations = sorted(below | above)[: limits.STOREYS.most]
        if elevations:  # or else a wall with no top would end at the first floor above it
            features = [
                (it, span._replace(top=min(span.top, limits.HEIGHT.most))) for it, span in features
            ]
        floors = {
            at: self._floors[at].polygons(grid) if at in self._floors else [] for at in elevations
        }
        storeys: list[Storey] = []
        for at in elevations:
            plan = self._gathered.flat_layout([it for it in features if it[1].bottom == at])
            plan = (
                plan
                if at in below
                else plan._replace(tiles=tile_rows_covered(grid, floors[at], FLOOR_TILE, AIR_TILE))
            )
            storeys.append(Storey(_name(named.get(at, ""), at, storeys), at, plan))
        return self._gathered.flat_layout(
            [it for it in features if it[1].bottom not in elevations]
        )._replace(
            ground=Ground([Patch(Block.all_of(grid), ground)] if ground else []),
            floors=tuple(Floor(polygon, at) for at, own in floors.items() for polygon in own),
            storeys=tuple(storeys),
            stairs=tuple(self._stairs),
        )


def _name(given: str, elevation: float, others: Sequence[Storey]) -> str:
    """One that `E5/name` can be typed with."""
    taken = {"", GROUND_LEVEL, *SIZES, *(name_key(it.name) for it in others)}
    given = (
        given.replace("/", " ") if re.search(r"[^\W\d]", given) else f"floor at {elevation:g} ft"
    )
    return next(
        it
        for it in (given + f" {number}" * (number > 1) for number in count(1))
        if name_key(it) not in taken
    )
