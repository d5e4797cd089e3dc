"""For many lines at once, which obstacles are surely nearer to the target than to the source.

The `proximity` house rule ignores an obstacle that is nearer to the source. Measuring that exactly
is slow, so each obstacle, taken whole, is put in a circle, and is measured from its middle:

      +---+                  .-"-.         +---+
      | o-|-----------------(--o--)--------|-o |
      +---+                  `-.-'         +---+
      source                obstacle       target

If the obstacle's radius is r, and its middle is d from the centre of a space, then its distance
from that space is at least d - r - R and at most d + r - UNIT / 2. Here R is the radius of a circle
round the space, and every space holds a circle of radius UNIT / 2. So comparing the two values of d
gives the right answer whenever they differ by more than 2r + R - UNIT / 2. The fixed space is never
smaller than a cell, so its R serves for both.

What that leaves in doubt is counted in an upper bound on a line's grade, and not in a lower one.
"""

from collections import defaultdict

import numpy as np

from cover_cli.geometry.bulk.arrays import Floats, lengths, rows_at
from cover_cli.geometry.bulk.contacts import Contacts
from cover_cli.geometry.bulk.fan import Fan
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.model.units import THOUSANDTH, UNIT

_ROUNDING_BOUND = 3 * THOUSANDTH
"""The single ruling rounds each of the two distances, by at most a thousandth of a square.

The third thousandth is far more than the floats here can be out by.
"""


class NearerToTarget:
    """Two filters for a fan's lines between a fixed space and some cells, on a flat map.

    No wall may enter the fixed space or any of the cells. Each filter is first given `centres`,
    which holds the centre of the cell that each line goes to.
    """

    def __init__(self, scene: Scene, fan: Fan, fixed: Space, *, fixed_is_source: bool) -> None:
        # Stretching the axes gives true lengths on a hex grid.
        stretch = np.array(scene.grid.stretch, dtype=np.float64)
        self._fixed_is_source = fixed_is_source
        self._is_loose = fan.is_loose
        self._stretch = stretch
        self._middles, radii = _circles_round_obstacles(scene, fan, stretch)

        fixed_centre = np.array(scene.grid.middle(fixed.cells)) * stretch
        fixed_radius = lengths(np.array(fixed.hull) * stretch - fixed_centre).max()
        self._distances_to_fixed = lengths(self._middles - fixed_centre)
        self._doubts: Floats = 2 * radii + fixed_radius - UNIT / 2 + _ROUNDING_BOUND

    def surely_counts(self, centres: Ints, contacts: Contacts) -> Mask:
        """Return the pairs whose obstacle is surely nearer to the target."""
        return self._leads(centres, contacts) > self._doubts[contacts.segments]

    def may_count(self, centres: Ints, contacts: Contacts) -> Mask:
        """Return the pairs whose obstacle the rule may keep."""
        may_be_nearer = self._leads(centres, contacts) > -self._doubts[contacts.segments]
        # A barrier that is only touched may have no part between the two, and then it counts.
        is_measured = contacts.is_crossing | self._is_loose[contacts.segments]
        return may_be_nearer | ~is_measured

    def _leads(self, centres: Ints, contacts: Contacts) -> Floats:
        """Return how much nearer each obstacle's middle is to the target than to the source."""
        middles = rows_at(self._middles, contacts.segments)
        to_cell = lengths(middles - rows_at(centres, contacts.lines) * self._stretch)
        to_fixed = self._distances_to_fixed[contacts.segments]
        return to_fixed - to_cell if self._fixed_is_source else to_cell - to_fixed


def _circles_round_obstacles(scene: Scene, fan: Fan, stretch: Floats) -> tuple[Floats, Floats]:
    """Return, for each piece of a fan, the middle and radius of a circle round its obstacle."""
    pieces_by_obstacle = defaultdict(list)
    for number, piece in enumerate(fan.pieces):
        pieces_by_obstacle[scene.pieces_of(piece.owner)].append(number)

    ends = fan.piece_ends * stretch
    middles = np.zeros((len(ends), 2))
    radii = np.zeros(len(ends))
    for pieces in pieces_by_obstacle.values():
        top_left = ends[pieces].min(axis=(0, 1))
        bottom_right = ends[pieces].max(axis=(0, 1))
        middles[pieces] = (top_left + bottom_right) / 2
        radii[pieces] = lengths(bottom_right - top_left) / 2
    return middles, radii
