"""A scene's floors.

Version 14 states their outlines, as surfaces. Under the Levels module a floor is the opaque part of
a tile's image, which is not in the file, so its outline is guessed from the walls.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import inf

from cover_cli.formats.importers.foundry.canvas import SceneCanvas
from cover_cli.formats.importers.foundry.heights import Elevations
from cover_cli.formats.importers.foundry.shapes import RegionShape, outline_of
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.map_builder import MapBuilder
from cover_cli.formats.importers.walls import HeightSpan, ImportedWall, strokes_of
from cover_cli.geometry.terrain.held_cells import blocks_held_by_any
from cover_cli.geometry.terrain.regions import Region, enclosed_by
from cover_cli.model import limits
from cover_cli.model.heights import Patch
from cover_cli.model.shapes import Block

_HOLE = 1
_GUESSED = "[floor has|floors have] no outline in the file, so [it is|they are] guessed from {}."
# An endless wall that stays this many squares from the border only fences the scene in.
_WIDTH_OF_THE_FRAME = 1


class Floors:
    """Gathers the floors of one scene.

    Attributes:
        areas: This gives the floor at each elevation above the ground.
    """

    def __init__(
        self,
        canvas: SceneCanvas,
        heights: Elevations,
        builder: MapBuilder,
        walls: Sequence[ImportedWall],
    ) -> None:
        self._canvas = canvas
        self._heights = heights
        self._builder = builder
        self._walls = [wall for wall in walls if not self._is_in_the_frame(wall)]
        self._surfaces: dict[float, Region] = defaultdict(Region.inside)
        self._holes_in_the_ground = Region.inside()
        self.areas: dict[float, Region] = {}

    def add_surface(self, elevation: float, shape: RegionShape) -> None:
        """Add a floor whose outline is stated. It may be at the ground's level, or below it."""
        self._surfaces[elevation] = self._surfaces[elevation].union(shape.area)
        if elevation == self._heights.ground:
            self._holes_in_the_ground = self._holes_in_the_ground.union(shape.holes)
        self._add(elevation, shape.area)

    def guess_the_rest(self, scene: Json) -> None:
        """Add the floors that tiles and raised walls imply, once all the surfaces are in."""
        stated = set(self.areas)
        for tile in scene["tiles"]:
            if self._heights.bottom_of(tile) not in stated:
                self._add_tile(tile)

        levels = (*self._heights.levels.values(), *self._heights.menu)
        sources = {level.span.bottom: level.source for level in levels}
        if not self._heights.levels:
            sources = {wall.span.bottom: wall.source for wall in self._walls} | sources
        for elevation, source in sources.items():
            self._guess_from_walls(elevation, source)

        for drawing in scene["drawings"]:
            self._cut_any_hole(drawing)
        limits.STOREYS.check(len(self.areas), scene.where)

    def openings_in_the_ground(self) -> list[Patch]:
        """Return the ground that lies a level lower, since no surface at ground level covers it.

        That is under the holes in such surfaces, and wherever the level below has a surface of its
        own. A scene with no surface at ground level says nothing either way.
        """
        ground = self._heights.ground
        bottoms = [level.span.bottom for level in self._heights.levels.values()]
        below = max((bottom for bottom in bottoms if -inf < bottom < ground), default=None)
        if below is None or self._surfaces[ground].is_empty:
            return []
        opening = self._holes_in_the_ground.union(self._surfaces[below])
        opening = opening.difference(self._surfaces[ground])
        grid = self._builder.grid
        blocks = blocks_held_by_any(grid, [*opening.polygons(grid)], Block.all_of(grid))
        return [Patch(block, below) for block in blocks]

    def _add(self, elevation: float, area: Region) -> None:
        if self._is_above_the_ground(elevation) and not area.is_empty:
            self.areas[elevation] = area.union(self.areas.get(elevation, Region.inside()))

    def _is_above_the_ground(self, elevation: float) -> bool:
        return self._heights.ground < elevation < inf

    def _add_tile(self, tile: Json) -> None:
        flags = tile["flags"]["levels"]
        is_a_floor = flags and not flags["noCollision"] and tile["overhead"].value is not False
        elevation = self._heights.bottom_of(tile)
        if not is_a_floor or tile["hidden"] or not self._is_above_the_ground(elevation):
            return
        rectangle = outline_of(tile, self._canvas)
        walled = self._walled_in(elevation, rectangle).intersection(rectangle.widened())
        source = "[its tile|their tiles]" if walled.is_empty else "the walls"
        self._builder.losses.add(_GUESSED.format(source), tile)
        self._add(elevation, rectangle if walled.is_empty else walled)

    def _guess_from_walls(self, elevation: float, source: Json) -> None:
        """Add a floor where there is none, if the walls that start at its height close round it."""
        if not self._is_above_the_ground(elevation) or elevation in self.areas:
            return
        starting = [wall for wall in self._walls if wall.span.bottom == elevation]
        if not self._enclosed_by(starting).is_empty:
            self._builder.losses.add(_GUESSED.format("the walls"), source)
            self._add(elevation, self._walled_in(elevation))

    def _walled_in(self, elevation: float, tile: Region | None = None) -> Region:
        """Return what is inside the walls that stand at a height, or that reach just up to it."""
        standing = [wall for wall in self._walls if wall.span.holds(elevation)]
        beneath = [wall for wall in self._walls if wall.span.top == elevation]
        area = self._enclosed_by(standing)
        if tile and area.area > 2 * tile.area and tile.difference(area).is_empty:
            # Walls that go far round all of a tile are a yard's, and say nothing of its shape.
            area = self._enclosed_by([wall for wall in standing if wall.span != HeightSpan()])
        return area.union(self._enclosed_by(beneath)).widened()

    def _enclosed_by(self, walls: Sequence[ImportedWall]) -> Region:
        return enclosed_by(strokes_of(self._builder.grid, walls))

    def _is_in_the_frame(self, wall: ImportedWall) -> bool:
        """Return whether a wall has no heights, and runs along one of the scene's borders."""
        grid = self._builder.grid
        (stroke,) = strokes_of(grid, [wall])
        xs, ys = zip(*stroke, strict=True)
        width, height = self._builder.size
        margins = (max(xs), max(ys), width - min(xs), height - min(ys))
        return wall.span == HeightSpan() and min(margins) < _WIDTH_OF_THE_FRAME

    def _cut_any_hole(self, drawing: Json) -> None:
        """Cut a drawing out of the floors, if it is a hole from a version in which those worked.

        Levels stopped reading them at about the time that a drawing's size moved into `shape`.
        """
        if drawing["flags"]["levels"]["drawingMode"].number(0) != _HOLE or drawing["shape"]:
            return
        hole = outline_of(drawing, self._canvas)
        bottom, top = self._heights.bottom_of(drawing), self._heights.top_of(drawing)
        for elevation, area in self.areas.items():
            if bottom <= elevation <= top:
                self.areas[elevation] = area.difference(hole)
