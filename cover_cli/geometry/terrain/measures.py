"""Straight distances in true squares, for the rules that compare them to a thousandth."""

from collections.abc import Sequence

import numpy as np
import shapely

from cover_cli.geometry.plane.exact import Wall, whole_ends
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.index import hull
from cover_cli.model.grid import THOUSANDTH


class Between:
    """The ground between two spaces."""

    def __init__(self, source: Space, target: Space) -> None:
        self._scale = np.array(source.grid.stretch) / THOUSANDTH
        self._ends = [
            shapely.Point(space.grid_points[0]) if space.is_point else _area(space.outline)
            for space in (source, target)
        ]
        self._hull = hull([*source.grid_points, *target.grid_points])

    def gaps_to_body(self, outline: Sequence[Wall]) -> tuple[int, int]:
        """Thousandths of a square from a body to the source and to the target."""
        return self._gaps(_area(outline))

    def gaps_to_walls(self, walls: Sequence[Wall]) -> tuple[int, int] | None:
        """The same for the part of some walls that lies between the spaces, if any does."""
        part = shapely.difference(
            shapely.intersection(_lines(walls), self._hull), shapely.boundary(self._hull)
        )
        pieces = shapely.get_parts(part)
        for end in self._ends:
            if isinstance(end, shapely.Polygon):
                outside, on_edge = (
                    shapely.difference(pieces, end),
                    shapely.intersection(pieces, end.boundary),
                )
                pieces = shapely.get_parts(np.concatenate([outside, on_edge]))
        pieces = pieces[shapely.length(pieces) > 0]
        return self._gaps(shapely.GeometryCollection(list(pieces))) if len(pieces) else None

    def _gaps(self, shape: shapely.Geometry) -> tuple[int, int]:
        true_shape, source, target = shapely.transform(
            [shape, *self._ends], lambda points: points * self._scale
        )
        return round(shapely.distance(true_shape, source)), round(
            shapely.distance(true_shape, target)
        )


def _lines(walls: Sequence[Wall]) -> shapely.MultiLineString:
    return shapely.MultiLineString(whole_ends(walls))


def _area(outline: Sequence[Wall]) -> shapely.Geometry:
    return shapely.build_area(_lines(outline))
