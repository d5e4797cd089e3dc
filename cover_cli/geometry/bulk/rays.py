"""Which cells a point has a clear string to."""

from collections.abc import Callable, Sequence

import numpy as np
import shapely

from cover_cli.geometry.bulk.fan import Fan
from cover_cli.geometry.plane.exact import ExactPoint, approximate_point, whole_point
from cover_cli.geometry.plane.graded import GradedObstacles
from cover_cli.geometry.terrain.cell_arrays import centres
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import CLEAR, TOTAL
from cover_cli.model.squares import Cell
from cover_cli.model.units import box_corners, feet_to_units


class Rays:
    """Strings to where a creature would stand on each of some cells."""

    def __init__(
        self, scene: Scene, cells: Sequence[Cell], stops: Callable[[Obstacle], bool]
    ) -> None:
        self._scene, self._stops = scene, stops
        self._centres = centres(scene.grid, *np.array(cells, dtype=np.int64).reshape(-1, 2).T)
        self._stands = self._centres.copy()
        on_walls = scene.index.tree.query(
            np.asarray(shapely.points(self._centres)), predicate="intersects"
        )[0]
        for number in set(on_walls.tolist()):
            self._stands[number] = whole_point(scene.space((cells[number],)).standpoint)

    def clear_within(self, origin: ExactPoint, feet: float) -> list[int]:
        """The places, among the cells, of those whose centres are this near and have a clear
        string.
        """
        apart = (
            (self._centres - whole_point(origin)) ** 2 * self._scene.grid.tiling.axis_weights
        ).sum(axis=1)
        near = np.flatnonzero(apart <= 4 * feet_to_units(feet) ** 2)
        if not len(near):
            return []
        ends = self._stands[near]
        corners = np.vstack([ends, [approximate_point(origin)]]).astype(np.int64)
        (left, top), (right, bottom) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
        walls = self._scene.near(box_corners(left, top, right, bottom)).walls
        grades = Fan(
            GradedObstacles(walls, [], lambda it: TOTAL if self._stops(it) else CLEAR)
        ).grades(origin, origin, ends, ends)
        found: list[int] = near[grades == 0].tolist()
        return found
