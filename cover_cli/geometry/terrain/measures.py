"""How far an obstacle is from each of two spaces, for the rules that ask which it is nearer to.

A distance is the shortest straight one, seen from above, in whole thousandths of a true square. So
two distances that differ only by the rounding of floats almost always tie.
"""

from collections.abc import Sequence

import numpy as np
import shapely

from cover_cli.geometry.plane.exact import Wall, wall_segments
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.index import convex_hull
from cover_cli.model.units import THOUSANDTH


class GroundBetween:
    """The ground between two spaces, which is the convex hull of both."""

    def __init__(self, source: Space, target: Space) -> None:
        self._source = _shape_of(source)
        self._target = _shape_of(target)
        self._hull = convex_hull([*source.grid_points, *target.grid_points])
        self._thousandths_per_unit = np.array(source.grid.stretch) / THOUSANDTH

    def distances_to_body(self, outline: Sequence[Wall]) -> tuple[int, int]:
        """Return the distances from the whole of a body to the source and to the target."""
        return self._distances_to(_area_inside(outline))

    def distances_to_walls(self, walls: Sequence[Wall]) -> tuple[int, int] | None:
        """Return the distances from some walls to the source and to the target.

        Only the part of the walls that lies between the spaces is measured. That leaves out what
        is inside either space, and what only runs along the edge of their hull. If no length of
        wall is left, return None.
        """
        in_hull = shapely.intersection(_as_lines(walls), self._hull)
        pieces = shapely.get_parts(shapely.difference(in_hull, shapely.boundary(self._hull)))
        for space in (self._source, self._target):
            if isinstance(space, shapely.Polygon):
                # Taking a space away takes its sides too, so the walls along those are put back.
                outside = shapely.difference(pieces, space)
                along_sides = shapely.intersection(pieces, space.boundary)
                pieces = shapely.get_parts(np.concatenate([outside, along_sides]))
        pieces = pieces[shapely.length(pieces) > 0]
        if len(pieces) == 0:
            return None
        return self._distances_to(shapely.GeometryCollection(list(pieces)))

    def _distances_to(self, shape: shapely.Geometry) -> tuple[int, int]:
        true_shape, true_source, true_target = shapely.transform(
            [shape, self._source, self._target], lambda points: points * self._thousandths_per_unit
        )
        to_source = shapely.distance(true_shape, true_source)
        to_target = shapely.distance(true_shape, true_target)
        return round(to_source), round(to_target)


def _shape_of(space: Space) -> shapely.Geometry:
    """Return a space's area, or its one point. Walls through the space are ignored."""
    if space.is_point:
        return shapely.Point(space.grid_points[0])
    return _area_inside(space.outline)


def _as_lines(walls: Sequence[Wall]) -> shapely.MultiLineString:
    return shapely.MultiLineString(wall_segments(walls))


def _area_inside(outline: Sequence[Wall]) -> shapely.Geometry:
    return shapely.build_area(_as_lines(outline))
