"""Regions of the plane, for shaping floors and rooms out of other tools' files. They round, so they decide no ruling.

Positions are true squares from the map's top-left corner.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from cover_cli.geometry.terrain.outlines import centres
from cover_cli.model.grid import Grid, Point
from cover_cli.model.shapes import CIRCLE_SIDES, Polygon

Coordinates = tuple[float, float]
Stroke = tuple[Coordinates, Coordinates]

_PRECISION = 0.001


def box_ring(left: float, top: float, right: float, bottom: float) -> list[Coordinates]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def ellipse_ring(x: float, y: float, across: float, down: float) -> list[Coordinates]:
    turns = (2 * math.pi * number / CIRCLE_SIDES for number in range(CIRCLE_SIDES))
    return [(x + across * math.cos(turn), y + down * math.sin(turn)) for turn in turns]


class Region(NamedTuple):
    shape: shapely.Geometry

    @classmethod
    def inside(cls, *rings: Sequence[Coordinates]) -> "Region":
        valid = [shapely.make_valid(shapely.Polygon(ring)) for ring in rings if len(ring) > 2]
        return cls._of(part for shape in valid for part in _polygons(shape))

    @classmethod
    def _of(cls, shapes: Iterable[shapely.Geometry]) -> "Region":
        return cls(shapely.union_all(list(shapes), grid_size=_PRECISION))._areas()

    def _areas(self) -> "Region":
        return Region(shapely.MultiPolygon(list(_polygons(self.shape))))

    @property
    def is_empty(self) -> bool:
        return bool(shapely.is_empty(self.shape))

    def joined(self, other: "Region") -> "Region":
        return self._of([self.shape, other.shape])

    def less(self, other: "Region") -> "Region":
        return Region(shapely.difference(self.shape, other.shape, grid_size=_PRECISION))._areas()

    def within(self, other: "Region") -> "Region":
        return Region(shapely.intersection(self.shape, other.shape, grid_size=_PRECISION))._areas()

    def widened(self) -> "Region":
        """By more than rounding could move its edge, so that it still meets the walls that it was taken from."""
        return self._of(
            [shapely.buffer(self.shape, 3 * _PRECISION, join_style="mitre", mitre_limit=2)]
        )

    def polygons(self, grid: Grid) -> list[Polygon]:
        """Cut up so that none has a hole."""
        rings = (
            part.exterior.coords[:-1]
            for whole in _polygons(self.shape)
            for part in _without_holes(whole)
        )
        return [Polygon(tuple(grid.point(x, y) for x, y in ring)) for ring in rings]


def _polygons(shape: shapely.Geometry) -> Iterator[shapely.Polygon]:
    if isinstance(shape, shapely.Polygon):
        yield from [shape] * (not shape.is_empty)
    elif isinstance(shape, shapely.MultiPolygon | shapely.GeometryCollection):
        yield from (polygon for part in shape.geoms for polygon in _polygons(part))


def _without_holes(whole: shapely.Polygon) -> Iterator[shapely.Polygon]:
    pending = [whole]
    while pending:
        polygon = pending.pop()
        holes = [
            it.bounds for it in polygon.interiors if it.bounds[2] - it.bounds[0] > 3 * _PRECISION
        ]
        if not holes:
            yield polygon
            continue
        (left, top, right, bottom), x = polygon.bounds, round((holes[0][0] + holes[0][2]) / 2, 3)
        for half in (shapely.box(left, top, x, bottom), shapely.box(x, top, right, bottom)):
            pending += _polygons(shapely.intersection(polygon, half, grid_size=_PRECISION))


def _faces(strokes: Sequence[Stroke]) -> list[shapely.Polygon]:
    lines = shapely.union_all([shapely.LineString(it) for it in strokes], grid_size=_PRECISION)
    return list(_polygons(shapely.polygonize([lines])))


def enclosed_by(strokes: Sequence[Stroke]) -> Region:
    return Region.inside(*(list(face.exterior.coords[:-1]) for face in _faces(strokes)))  # type: ignore[arg-type]


def loops_in(strokes: Sequence[Stroke]) -> tuple[list[Region], list[bool]]:
    """What each loop that some strokes make encloses; and for each stroke, whether all of it is on a loop."""
    faces = _faces(strokes)
    edges = shapely.buffer(shapely.union_all([face.boundary for face in faces]), 2 * _PRECISION)
    shapely.prepare(edges)
    loops = [Region(shapely.Polygon(face.exterior)) for face in faces]
    return loops, [bool(edges.covers(shapely.LineString(it))) for it in strokes]


def rows_covered(
    grid: Grid, polygons: Sequence[Polygon], inside: str, outside: str
) -> tuple[str, ...]:
    """Rows of tiles: one symbol where these polygons cover a whole cell, and another elsewhere."""
    area = shapely.union_all(
        [shapely.make_valid(shapely.Polygon(list[Point](it.points))) for it in polygons]
    )
    shapely.prepare(area)
    middles = centres(grid, *np.meshgrid(range(grid.width), range(grid.height)))
    covered = shapely.contains_xy(area, middles[..., 0], middles[..., 1])
    cells = np.asarray(shapely.polygons(middles[covered][:, None] + np.array(grid.tiling.ring)))
    covered[covered] = shapely.covers(area, cells)
    return tuple("".join(inside if it else outside for it in row) for row in covered.tolist())
