"""Which hexes the beams of a sweep get into, since hexes do not line up with its columns.

A hex has a sightline if a beam that is still alive beyond it passes through it, and none if no beam
that is alive before it does. A beam is convex, so it misses a hex only if all its vertices pass on
one side. The floats only prove: rounding moves a line by under a millionth of a unit, and whatever
is nearer than `_SURE` is left open.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from cover_cli.geometry.bulk.eighths import Eighth
from cover_cli.geometry.plane.beams import Beam
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask
from cover_cli.model.grid import Grid
from cover_cli.model.units import UNIT

_SURE = 1e-3


def hexes_reached(
    grid: Grid, centres: Ints, eighth: Eighth, alive: Mapping[int, Sequence[Beam]]
) -> tuple[Mask, Mask]:
    """Of the hexes with these centres, those that are surely entered, and those that may be.

    `alive` has the beams at the near side of each column.
    """
    points, ring = eighth.points(centres), eighth.points(np.array(grid.tiling.corner_offsets))
    before, beyond = (
        (points[:, 0] + ring[:, 0].min()) // UNIT,
        -(-(points[:, 0] + ring[:, 0].max()) // UNIT),
    )
    entered, approached = (np.zeros(len(centres), dtype=np.bool_) for _ in range(2))
    known: dict[int, list[tuple[float, float]]] = {}
    for column, beams in alive.items():
        for beam in beams:
            if id(beam) not in known:
                known[id(beam)] = [(-a / b, -c / b) for a, b, c in beam]
        lines = np.array([line for beam in beams for line in known[id(beam)]])
        firsts = np.cumsum([0, *map(len, beams[:-1])])
        # No line of an eighth is steeper than one in one.
        depths = lines[:, 0] * column * UNIT + lines[:, 1]
        is_near = (points[:, 1] > depths.min() - 4 * UNIT) & (
            points[:, 1] < depths.max() + 4 * UNIT
        )
        for found, columns, least in ((entered, beyond, _SURE), (approached, before, -_SURE)):
            chosen = np.flatnonzero((columns == column) & is_near)
            found[chosen] = _depth_inside(lines, firsts, points[chosen], ring) > least
    return entered, approached


def _depth_inside(
    lines: NDArray[np.float64], firsts: Ints, points: Ints, ring: Ints
) -> NDArray[np.float64]:
    """For each hex, how far into it the best of some beams goes, up or down. Each line is a slope
    and an intercept.
    """
    slopes, intercepts = lines.T[:, :, None]
    radii = (ring[:, 1] - slopes * ring[:, 0]).max(axis=1, keepdims=True)
    below = slopes * points[:, 0] + intercepts - points[:, 1]
    overlaps = np.minimum(
        np.maximum.reduceat(radii + below, firsts), np.maximum.reduceat(radii - below, firsts)
    )
    depths: NDArray[np.float64] = overlaps.max(axis=0)
    return depths
