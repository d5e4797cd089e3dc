r"""Which hexes the beams of a sweep get into, since hexes do not line up with its columns.

Each hex is tested against the beams at two sides of columns, one before it and one beyond it:

       before        beyond
          |    ____    |
          |   /    \   |        A line that is still alive beyond the hex, and passes through it,
      ----|--/------\--|--->    is a sightline to it. If no line that is alive before the hex
          |  \      /  |        heads through it, there is no sightline. Otherwise a wall stops
          |   \____/   |        some line between the two, and the hex is left undecided.

A beam is convex, so it misses a hex only if all its vertices pass above the hex, or all below.
That is tested in floats, which are trusted only outside a bound on their rounding.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from cover_cli.geometry.bulk.arrays import Floats
from cover_cli.geometry.bulk.octants import Octant
from cover_cli.geometry.plane.beams import Beam
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask
from cover_cli.model.grid import Grid
from cover_cli.model.units import UNIT

_ROUNDING_BOUND = 1e-3
"""A beam surely enters or misses a hex if it does so by more than this many units.

A slope is at most 1, and every other number here is under 2**26, so each of the ten or so roundings
moves a line by at most 2**-27. Together they come to under a thousandth of this bound.
"""

_NEAR_ENOUGH = 4 * UNIT
"""A beam misses any hex whose centre is further than this above or below it at the column tested.

That column's side is under two squares from the centre, and in that distance a line rises or drops
by no more. A line that meets the hex passes under two squares above or below its centre.
"""


def hexes_reached(
    grid: Grid, centres: Ints, octant: Octant, beams_by_column: Mapping[int, Sequence[Beam]]
) -> tuple[Mask, Mask]:
    """Return which of the hexes with some centres are surely entered, and which of them may be.

    `beams_by_column` holds the beams at the near side of each column of the mirrored board.
    """
    centres = octant.points(centres)
    corner_offsets = octant.points(np.array(grid.tiling.corner_offsets))
    us, vs = centres.T
    column_before = (us + corner_offsets[:, 0].min()) // UNIT
    column_beyond = -(-(us + corner_offsets[:, 0].max()) // UNIT)

    is_entered = np.zeros(len(centres), dtype=np.bool_)
    may_be_entered = np.zeros(len(centres), dtype=np.bool_)
    # Most beams cross many columns unchanged, so each is turned into floats only once.
    lines_by_beam: dict[int, list[tuple[float, float]]] = {}
    for column, beams in beams_by_column.items():
        line_list: list[tuple[float, float]] = []
        beam_starts = []
        for beam in beams:
            if id(beam) not in lines_by_beam:
                lines_by_beam[id(beam)] = [(-a / b, -c / b) for a, b, c in beam]
            beam_starts.append(len(line_list))
            line_list += lines_by_beam[id(beam)]
        lines = np.array(line_list)
        line_vs = lines[:, 0] * column * UNIT + lines[:, 1]
        is_near = (vs > line_vs.min() - _NEAR_ENOUGH) & (vs < line_vs.max() + _NEAR_ENOUGH)

        passed = np.flatnonzero((column_beyond == column) & is_near)
        overlaps = _deepest_overlaps(lines, beam_starts, centres[passed], corner_offsets)
        is_entered[passed] = overlaps > _ROUNDING_BOUND

        ahead = np.flatnonzero((column_before == column) & is_near)
        overlaps = _deepest_overlaps(lines, beam_starts, centres[ahead], corner_offsets)
        may_be_entered[ahead] = overlaps > -_ROUNDING_BOUND
    return is_entered, may_be_entered


def _deepest_overlaps(
    lines: Floats, beam_starts: Sequence[int], centres: Ints, corner_offsets: Ints
) -> Floats:
    """Return how far the best of some beams gets into each hex, which is negative if all miss it.

    `lines` holds a slope and an intercept for each vertex of each beam, and `beam_starts` says
    where each beam's vertices begin. Distances are measured straight up or down.
    """
    slopes = lines[:, :1]
    intercepts = lines[:, 1:]
    # A line meets a hex if it passes less than this far above or below the centre.
    corner_drops = corner_offsets[:, 1] - slopes * corner_offsets[:, 0]
    reaches = corner_drops.max(axis=1, keepdims=True)
    # These are indexed by line and hex, and the next two by beam and hex.
    below_centre = slopes * centres[:, 0] + intercepts - centres[:, 1]
    below_top = np.maximum.reduceat(reaches + below_centre, beam_starts)
    above_bottom = np.maximum.reduceat(reaches - below_centre, beam_starts)
    deepest: Floats = np.minimum(below_top, above_bottom).max(axis=0)
    return deepest
