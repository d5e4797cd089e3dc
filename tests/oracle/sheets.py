"""The sheet that is stretched between two creatures, and the flat map that it cuts out.

The rule: a sheet is level from side to side. It is level at one of the near creature's heights as
far as that creature's centre, or the front of its space if it leans out. It slopes to one of the
far creature's heights at the centre of the cell that is least far along the way, and is level from
there. Seen from the side:

    near_height  ______
                       ``--..__
                               ``--..______  far_height
                       |             |
                  slope_start    slope_end

A solid is on the flat map wherever the sheet is between its bottom and its top.
"""

from fractions import Fraction
from itertools import groupby

from tests.oracle.cells import centre_of
from tests.oracle.obstacles import Obstacle, barrier_sides
from tests.oracle.plane import ends_of, midpoint, sides_of, split_at_fractions
from tests.oracle.ruling import FlatShot

AXIS_WEIGHTS = {"square": (4, 4), "hex-rows": (4, 3), "hex-columns": (3, 4)}
"""What x and y count for in a dot product, so that right angles are those of the true grid.

Rows of hexes are really sqrt(3) / 2 as far apart as `cells` puts them, and that squared is 3 / 4.
"""


class Sheet:
    """A surface from a height of one figure to a height of another.

    Attributes:
        near_height: Its height up to the start of the slope.
        far_height: Its height from the end of the slope on.
        slope_start: How far along the way the slope starts, as `distance_along` measures it.
        slope_end: How far along the way the slope ends.
    """

    def __init__(self, near, far, *, near_height, far_height, leans):
        self.near_height = near_height
        self.far_height = far_height

        self._origin = near.space.centre
        x_weight, y_weight = AXIS_WEIGHTS[near.space.shape]
        self._forward = (
            x_weight * (far.space.centre[0] - self._origin[0]),
            y_weight * (far.space.centre[1] - self._origin[1]),
        )

        if leans:
            near_points = ends_of(near.space.outline)
        else:
            near_points = [near.space.centre, near.space.standpoint]
        far_points = [*far.cell_centres, far.space.standpoint]
        self.slope_start = max(self.distance_along(point) for point in near_points)
        self.slope_end = min(self.distance_along(point) for point in far_points)

    def has_room_to_slope(self):
        """Return whether the slope starts before it ends. If not, there is no such sheet."""
        return self.slope_start < self.slope_end

    def distance_along(self, point):
        """Return how far a point is along the way between the centres, in units of no set size."""
        dx = point[0] - self._origin[0]
        dy = point[1] - self._origin[1]
        return self._forward[0] * dx + self._forward[1] * dy

    def height_at(self, point):
        """Return the height of the sheet over a point."""
        run = self.slope_end - self.slope_start
        fraction = Fraction(self.distance_along(point) - self.slope_start) / run
        fraction = min(1, max(0, fraction))
        return self.near_height + (self.far_height - self.near_height) * fraction

    def cut(self, solid):
        """Return the part of a solid that this sheet is within, as a flat obstacle, or None.

        If that is all of it, the result is the solid's own obstacle. The solid must be convex, so
        that what is left of its sides can be joined up into one ring.
        """
        obstacle = solid.obstacle
        if solid.fills(self.near_height) and solid.fills(self.far_height):
            return obstacle
        distances = self._distances_at([solid.bottom, solid.top])
        pieces = []
        for side in obstacle.sides:
            for piece in self._split_at(side, distances):
                if solid.fills(self.height_at(midpoint(piece))):
                    pieces.append(piece)
        if not pieces:
            return None
        sides = _closed_up(pieces) if obstacle.is_filled else pieces
        return Obstacle(obstacle.symbol, sides, is_filled=obstacle.is_filled)

    def _distances_at(self, heights):
        """Return how far along the way the slope is at each of the heights that it comes to."""
        rise = self.far_height - self.near_height
        if rise == 0:
            return []
        run = self.slope_end - self.slope_start
        lowest, highest = sorted([self.near_height, self.far_height])
        return [
            self.slope_start + (Fraction(height) - self.near_height) / rise * run
            for height in heights
            if lowest <= height <= highest
        ]

    def _split_at(self, side, distances):
        """Return the pieces of a side, cut wherever it is at one of some distances along."""
        start = self.distance_along(side[0])
        run = self.distance_along(side[1]) - start
        if run == 0:
            return [side]
        return split_at_fractions(side, [(distance - start) / run for distance in distances])


def _closed_up(pieces):
    """Return the outline that joins up some pieces of a convex outline, which are in order."""
    ring = [point for point, _repeats in groupby(ends_of(pieces))]
    if ring[0] == ring[-1]:
        ring.pop()
    return sides_of(ring)


def shot_on_sheet(sheet, attacker, target, solids, target_height):
    """Return the `FlatShot` that a sheet leaves between two figures.

    `target_height` is the height of the sheet at the target's end.
    """
    sections = _sections(sheet, attacker, target, solids)
    counted = {
        solid: section
        for solid, section in sections.items()
        if not attacker.stands_waist_deep_in(solid)
    }
    return FlatShot(
        attacker=_space_among(sections, attacker),
        target=_space_among(sections, target),
        obstacles=list(counted.values()),
        under_target=_terrain_under(target, counted, target_height),
    )


def _sections(sheet, attacker, target, solids):
    """Return the flat obstacle that a sheet cuts from each solid that it meets.

    Between two figures on one level, whatever stands on that level with no height given cuts every
    sheet. That makes the ruling the same as on a flat map.
    """
    sections = {}
    for solid in solids:
        if attacker.feet == target.feet == solid.level:
            section = solid.obstacle
        else:
            section = sheet.cut(solid)
        if section is not None:
            sections[solid] = section
    return sections


def _space_among(sections, figure):
    """Return a figure's space on a sheet, cut by the barriers there that it does not stand in."""
    obstacles = [
        section
        for solid, section in sections.items()
        if not figure.stands_in(solid, figure.feet, figure.top)
    ]
    return figure.space.with_walls(barrier_sides(obstacles))


def _terrain_under(target, sections, target_height):
    """Return, for each cell of the target, the sections of the terrain that it stands in there."""
    under_target = {cell: [] for cell in target.space.cells}
    for solid, section in sections.items():
        if not section.can_be_stood_on:
            continue
        is_whole = section is solid.obstacle
        if not is_whole and not solid.fills(target_height):
            continue
        for cell, terrain in under_target.items():
            if solid.obstacle.encloses(centre_of(target.space.shape, cell)):
                terrain.append(section)
    return under_target
