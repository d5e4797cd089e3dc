"""Mistakes in how walls were drawn: polygons that cross themselves, and walls that nearly meet.

The engine is exact, so a sightline gets through the smallest gap. A hairline gap is a place where a
wall's end comes within `GAP_SQUARES` of another wall that it is not joined to thereabouts:

                    |
    ------------- > |       The end falls short, and `>` is the bridge that would close the gap.
                    |

Two walls are joined thereabouts if they touch, or if they are linked by other walls that also pass
that near to the end. So the short sides of a finely drawn curve are not gaps.

Distances here are floats. They only find what to warn of or to mend, and decide no ruling.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from cover_cli.geometry.terrain.cell_arrays import Ints
from cover_cli.model import limits
from cover_cli.model.grid import Grid
from cover_cli.model.units import THOUSANDTH, UNIT, Point, Segment, nearest_point_on_segment

GAP_SQUARES = 0.05
"""A gap that is narrower than this many squares is taken for a slip of the hand."""

_A_SHADE = 1e-6
"""The search stops this far short of its limit, as Shapely includes the distance it is given."""

_ENDS_AT_ONCE = 100
"""The search takes this many ends at a time, so that it can stop before a pile-up fills memory."""

_USUAL_NEIGHBOURS = 4
"""This many walls near each end, as at a crossroads, do not count towards the crowding limit."""

_OVERSHOOT = 2 * THOUSANDTH
"""A bridge goes this far past its wall, which is more than rounding to a thousandth takes back."""

_LEAST_DIVISOR = 1e-9
"""This stands in for the width of a gap that is too narrow for floats to measure."""

_TruePoint = Sequence[float]
"""This is an x and a y in grid units, scaled so that distances are true on hexes too."""


class Gap(NamedTuple):
    """A place where the end of one wall falls just short of another wall."""

    wall: int
    """This is the index of the segment whose end falls short."""
    other: int
    """This is the index of the segment that it nearly meets."""
    width_squares: float
    """This is the width of the gap, in squares."""
    bridge: Segment
    """This segment closes the gap. It runs from that end to the other wall, or just beyond."""


def is_simple_polygon(points: Sequence[Point]) -> bool:
    """Return whether a ring of points encloses an area without crossing or touching itself.

    >>> is_simple_polygon([(0, 0), (2, 0), (2, 2), (0, 2)])
    True
    >>> is_simple_polygon([(0, 0), (2, 2), (2, 0), (0, 2)])  # a bow tie
    False
    """
    return len(set(points)) >= 3 and shapely.Polygon(points).is_valid


def hairline_gaps(grid: Grid, segments: Sequence[Segment], under: float = GAP_SQUARES) -> list[Gap]:
    """Return the gaps of `under` some squares among some walls, in the order of their loose ends.

    Once a gap has been found, its two walls count as joined, so it is not found again from the
    other side. Raise `CoverError` if the walls are too crowded to search.

    >>> walls = [((0, 0), (UNIT - 60, 0)), ((UNIT, -UNIT), (UNIT, UNIT))]
    >>> hairline_gaps(Grid(2, 2), walls)
    [Gap(wall=0, other=1, width_squares=0.01, bridge=((5940, 0), (6012, 0)))]
    """
    if len(segments) < 2:
        return []
    finder = _GapFinder(grid, segments, under)
    gaps = []
    for end_number, near_walls in finder.suspect_ends().items():
        gaps += finder.gaps_at(end_number, near_walls)
    return gaps


class _GapFinder:
    """The search of one set of walls for gaps. Wall `n` has the ends `2n` and `2n + 1`."""

    def __init__(self, grid: Grid, segments: Sequence[Segment], under: float) -> None:
        self._grid = grid
        self._search_radius = under * UNIT - _A_SHADE
        self._segments = segments
        # Whole numbers say exactly what touches, and true ones say how far apart things are.
        whole_segments = np.array(segments, dtype=np.int64)
        self._lines = np.asarray(shapely.linestrings(whole_segments))
        self._true_segments = whole_segments * np.array(grid.stretch)
        self._bridged_to: dict[int, set[int]] = {}

    def suspect_ends(self) -> dict[int, set[int]]:
        """Return the ends that may be at a gap, in order, each with all the walls that are near it.

        An end can only be at a gap if a wall is near it that its own does not touch, and few are.
        """
        end_numbers, wall_numbers = self._near_pairs()
        is_touching = shapely.intersects(self._lines[end_numbers // 2], self._lines[wall_numbers])
        is_suspect = np.isin(end_numbers, end_numbers[~is_touching])
        pairs = np.column_stack([end_numbers, wall_numbers])[is_suspect]

        near_walls: dict[int, set[int]] = {}
        for end_number, wall_number in sorted(pairs.tolist()):
            near_walls.setdefault(end_number, set()).add(wall_number)
        return near_walls

    def _near_pairs(self) -> tuple[Ints, Ints]:
        """Return each end and wall that are near each other, as two arrays of their numbers."""
        tree = shapely.STRtree(np.asarray(shapely.linestrings(self._true_segments)))
        ends = np.asarray(shapely.points(self._true_segments.reshape(-1, 2)))
        end_batches = []
        wall_batches = []
        pair_count = 0
        for first in range(0, len(ends), _ENDS_AT_ONCE):
            batch = ends[first : first + _ENDS_AT_ONCE]
            end_numbers, wall_numbers = tree.query(batch, "dwithin", self._search_radius)
            end_batches.append(first + end_numbers)
            wall_batches.append(wall_numbers)
            pair_count += len(end_numbers)
            limits.WALL_NEAR_MISSES.check(pair_count - _USUAL_NEIGHBOURS * len(ends), None)
        return np.concatenate(end_batches), np.concatenate(wall_batches)

    def gaps_at(self, end_number: int, near_walls: set[int]) -> list[Gap]:
        """Return the gaps from one end to the walls near it, narrowest first, and bridge them."""
        wall, which_end = divmod(end_number, 2)
        end = self._segments[wall][which_end]
        true_end = self._true_segments[wall, which_end].tolist()
        nearest_point = {}
        for other in near_walls:
            true_segment = self._true_segments[other].tolist()
            nearest_point[other] = nearest_point_on_segment(true_segment, true_end)

        joined = self._joined_to({wall}, near_walls)
        widths = {other: math.dist(true_end, nearest_point[other]) for other in near_walls - joined}
        gaps = []
        for other in sorted(widths, key=lambda other: (widths[other], other)):
            if other in joined:
                continue  # The bridge over a narrower gap has joined this wall too.
            far_end = self._bridge_end(end, true_end, nearest_point[other], self._segments[other])
            gaps.append(Gap(wall, other, width_squares=widths[other] / UNIT, bridge=(end, far_end)))
            self._bridged_to.setdefault(wall, set()).add(other)
            self._bridged_to.setdefault(other, set()).add(wall)
            joined = self._joined_to(joined | {other}, near_walls)
        return gaps

    def _joined_to(self, walls: set[int], candidates: set[int]) -> set[int]:
        """Return some walls, and each candidate that is linked to them by touching or by bridges.

        Unlike `reachable`, this tests only the candidates that are left, which in a pile of walls
        are soon none.
        """
        joined = set(walls)
        unexplored = list(walls)
        while unexplored and (remaining := sorted(candidates - joined)):
            wall = unexplored.pop()
            touching = shapely.intersects(self._lines[wall], self._lines[remaining]).tolist()
            bridged = self._bridged_to.get(wall, ())
            for other, is_touching in zip(remaining, touching, strict=True):
                if is_touching or other in bridged:
                    joined.add(other)
                    unexplored.append(other)
        return joined

    def _bridge_end(
        self, end: Point, true_end: _TruePoint, nearest: _TruePoint, other: Segment
    ) -> Point:
        """Return a whole point such that a bridge to it from a wall's end meets another wall.

        `nearest` is the point of that other wall that is nearest to the end.
        """
        end_x, end_y = true_end
        nearest_x, nearest_y = nearest
        scale = 1 + _OVERSHOOT / max(math.dist(true_end, nearest), _LEAST_DIVISOR)
        beyond_x = end_x + (nearest_x - end_x) * scale
        beyond_y = end_y + (nearest_y - end_y) * scale
        beyond = self._grid.point(beyond_x / UNIT, beyond_y / UNIT)
        bridge = shapely.LineString([end, beyond])
        if beyond != end and shapely.intersects(bridge, shapely.LineString(other)):
            return beyond
        # Aimed at the other wall's very end, an overshoot would round to one side of it, so the
        # bridge lands on that end itself.
        return min(other, key=lambda point: math.dist(point, end))
