"""Terrain and creatures with a bottom and a top. Heights are in feet.

The rules:

- A thing fills `bottom <= z < top`. With no height given, it reaches down without end, and up to
  its kind's usual height above what it stands on, or without end if its kind has none. A
  tile that would have no end stops at the highest floor over it.
- There is rock below the ground. A floor is solid for the foot below its elevation.
- A creature is a stack of 5 ft layers, each with a *waist* at its middle and a *head* at its top.
  It uses those heights that are below any barrier over its standpoint.
"""

from fractions import Fraction
from itertools import product
from math import inf
from typing import NamedTuple

from tests.oracle.cells import SPANS, cells_of, centre_of
from tests.oracle.obstacles import (
    WALL,
    Obstacle,
    creature_obstacle,
    listed_obstacles,
    tile_obstacle,
)
from tests.oracle.plane import sides_of
from tests.oracle.spaces import Space, is_buried

USUAL_HEIGHTS = {"=": 5, "%": 5, "&": 10, "^": 30, "*": 30}
FLOOR_THICKNESS = 1
LAYER_HEIGHT = 5
WAIST_HEIGHT = Fraction(LAYER_HEIGHT, 2)


class Solid(NamedTuple):
    """An obstacle that fills the heights from `bottom` up to, but not including, `top`."""

    obstacle: Obstacle
    bottom: float
    top: float
    level: float | None = None
    """The elevation that it stands on, if it is terrain with no height given or a creature."""

    def fills(self, height):
        """Return whether this solid is present at a height."""
        return self.bottom <= height < self.top

    def fills_any(self, low, high):
        """Return whether this solid is present at any height from `low` to `high` inclusive."""
        return self.bottom <= high and low < self.top


def solids_of(scene):
    """Return a scene's terrain, the rock under each of its cells, and its floors."""
    solids = []
    for cell, symbol in scene.tiles.items():
        tile = tile_obstacle(scene.shape, cell, symbol)
        solid = _of_usual_height(tile, level=scene.ground.get(cell, 0))
        overhead = [top for under, top in scene.floors if under == cell and top > solid.level]
        if solid.top == inf and overhead:
            solid = solid._replace(top=max(overhead))
        solids.append(solid)
    for index, obstacle in enumerate(listed_obstacles(scene)):
        if index in scene.extents:
            bottom, top = scene.extents[index]
            solids.append(Solid(obstacle, bottom, top))
        else:
            solids.append(_of_usual_height(obstacle, level=0))
    for cell in product(range(scene.width), range(scene.height)):
        rock = tile_obstacle(scene.shape, cell, WALL)
        solids.append(Solid(rock, bottom=-inf, top=scene.ground.get(cell, 0)))
    for cell, elevation in scene.floors:
        slab = tile_obstacle(scene.shape, cell, WALL)
        solids.append(Solid(slab, bottom=elevation - FLOOR_THICKNESS, top=elevation))
    return solids


def _of_usual_height(obstacle, level):
    top = level + USUAL_HEIGHTS.get(obstacle.symbol, inf)
    return Solid(obstacle, bottom=-inf, top=top, level=level)


def is_buried_in_solids(scene, name, solids):
    """Return whether a creature is inside solid terrain anywhere from its feet to its waist."""
    cell, size = scene.creatures[name]
    feet = Fraction(scene.elevations[name])
    obstacles = [solid.obstacle for solid in solids if solid.fills_any(feet, feet + WAIST_HEIGHT)]
    return is_buried(scene.shape, cells_of(scene.shape, cell, size), obstacles)


class Figure:
    """One of a scene's creatures, among its solids.

    Given `only_cell`, the figure is narrowed to that one cell and keeps its height.

    Attributes:
        name: Its name in the scene.
        size: Its size.
        feet: Its elevation.
        waist: The height of the middle of its lowest layer.
        top: The height of its top, or of a ceiling that is lower.
        space: Its `Space` among the solids that are present at its waist.
        cell_centres: The centre of each of its cells.
        layers: Each layer's waist and head, from the bottom up. A ceiling may cut off a head.
        heights: All those waists and heads in one list.
    """

    def __init__(self, scene, name, solids, only_cell=None):
        cell, size = scene.creatures[name]
        cells = cells_of(scene.shape, cell, size) if only_cell is None else {only_cell}
        self.name = name
        self.size = size
        self.feet = Fraction(scene.elevations[name])
        self.waist = self.feet + WAIST_HEIGHT
        obstacles = [solid.obstacle for solid in solids if solid.fills(self.waist)]
        self.space = Space(scene.shape, cells, obstacles)
        self.cell_centres = [centre_of(scene.shape, cell) for cell in cells]

        ceiling = self._ceiling(solids)
        self.top = min(self.feet + LAYER_HEIGHT * SPANS[size], ceiling)
        self.layers = self._layers_below(ceiling)
        self.heights = [height for layer in self.layers for height in layer]

    def _ceiling(self, solids):
        """Return the bottom of the lowest barrier over the standpoint, or infinity if none is."""
        ceiling = inf
        for solid in solids:
            is_higher_barrier = solid.obstacle.is_barrier and solid.bottom > self.waist
            if is_higher_barrier and solid.obstacle.covers(self.space.standpoint):
                ceiling = min(ceiling, solid.bottom)
        return ceiling

    def _layers_below(self, ceiling):
        layers = []
        for index in range(SPANS[self.size]):
            bottom = self.feet + LAYER_HEIGHT * index
            waist = bottom + WAIST_HEIGHT
            head = bottom + LAYER_HEIGHT
            if head < ceiling:
                layers.append([waist, head])
            elif waist < ceiling:
                layers.append([waist])
        return layers

    def overlaps(self, other):
        """Return whether two figures share a cell and some of their height."""
        if not self.space.cells & other.space.cells:
            return False
        return max(self.feet, other.feet) < min(self.top, other.top)

    def stands_in(self, solid, low, high):
        """Return whether a solid is terrain under this figure at some height in a range."""
        if not solid.obstacle.can_be_stood_on or not solid.fills_any(low, high):
            return False
        return any(solid.obstacle.encloses(centre) for centre in self.cell_centres)

    def stands_waist_deep_in(self, solid):
        """Return whether a solid is terrain under this figure that is present at its waist."""
        return self.stands_in(solid, self.waist, self.waist)

    def as_solid(self):
        """Return this figure as an obstacle to others, with its sides in order round it."""
        outline = self.space.outline
        next_corner = dict(outline)
        ring = [outline[0][0]]
        while len(ring) < len(outline):
            ring.append(next_corner[ring[-1]])
        obstacle = creature_obstacle(sides_of(ring))
        return Solid(obstacle, bottom=self.feet, top=self.top, level=self.feet)
