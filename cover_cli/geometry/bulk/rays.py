"""Which of many cells a point, such as a lamp, has a clear string to."""

from collections.abc import Callable, Sequence

import numpy as np
import shapely

from cover_cli.geometry.bulk.arrays import dot
from cover_cli.geometry.bulk.fan import Fan, Strings
from cover_cli.geometry.plane.exact import ExactPoint, whole_point
from cover_cli.geometry.plane.graded import GradedObstacles
from cover_cli.geometry.terrain.cell_arrays import centres
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import CLEAR, TOTAL, Grade
from cover_cli.model.squares import Cell
from cover_cli.model.units import box_corners, feet_to_units


class Rays:
    """Strings of one leg, from any point to where a creature would stand on each of some cells."""

    def __init__(
        self, scene: Scene, cells: Sequence[Cell], stops: Callable[[Obstacle], bool]
    ) -> None:
        """Set up the rays. `stops` picks the barriers that block them."""
        self._scene = scene
        self._stops = stops
        columns, rows = np.array(cells, dtype=np.int64).reshape(-1, 2).T
        self._centres = centres(scene.grid, columns, rows)
        # A creature stands at the centre of its cell, unless that is on a wall.
        self._standpoints = self._centres.copy()
        centre_points = np.asarray(shapely.points(self._centres))
        on_walls, _ = scene.index.tree.query(centre_points, predicate="intersects")
        for number in set(on_walls.tolist()):
            self._standpoints[number] = whole_point(scene.space((cells[number],)).standpoint)

    def clear_within(self, origin: ExactPoint, feet: float) -> list[int]:
        """Return the indexes of the cells with a clear string from a whole point, within a range.

        The range is measured to the centre of a cell.
        """
        start = whole_point(origin)
        offsets = self._centres - start
        # With the axes weighted, a dot product is four times what it is in true lengths.
        weighted_squares = dot(offsets * self._scene.grid.tiling.axis_weights, offsets)
        in_range = np.flatnonzero(weighted_squares <= 4 * feet_to_units(feet) ** 2)
        if len(in_range) == 0:
            return []

        ends = self._standpoints[in_range]
        left, top = np.minimum(ends.min(axis=0), start).tolist()
        right, bottom = np.maximum(ends.max(axis=0), start).tolist()
        walls = self._scene.near(box_corners(left, top, right, bottom)).walls
        fan = Fan(GradedObstacles(walls, [], self._grade_of))
        (grades,) = fan.grades(Strings(origin, [origin], ends, end_standpoints=ends))
        clear: list[int] = in_range[grades == CLEAR].tolist()
        return clear

    def _grade_of(self, barrier: Obstacle) -> Grade:
        return TOTAL if self._stops(barrier) else CLEAR
