"""A quick proof, for many pairs of spaces at once, that one wall leaves no sightline between them.

Each space is put in a box. A wall meets every line between two boxes if both of these hold:

                  |
      +---+ - - - | - - - +---+     1. The boxes are strictly on opposite sides of the wall's line.
      |   |       |       |   |
      +---+ - - - | - - - +---+     2. The wall meets all sixteen lines from corner to corner.
                  |

By the first, every line between the boxes crosses the wall's line. The places where they do so make
one stretch, since the boxes are convex, and its two ends are on lines from corner to corner. So by
the second, the wall covers the whole stretch. Both tests are in whole numbers. Floats only suggest
which walls to try.
"""

from collections.abc import Callable, Sequence

import numpy as np
import shapely

from cover_cli.geometry.bulk.arrays import Floats, cross, lengths
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask
from cover_cli.geometry.terrain.index import SegmentIndex
from cover_cli.geometry.terrain.outlines import ENDS
from cover_cli.model.kinds import Kind
from cover_cli.model.units import UNIT, Point, box_corners

_PAIRS_AT_ONCE = 2_000
"""This many pairs are tried together, which limits the memory for the walls that are found."""

_STEP_LENGTH = 10 * UNIT
"""Walls are looked for along this much of the way at a time. Any length gives the same answers.

It is about the width of a room, so indoors the first step settles most pairs, however far apart.
"""


def partitioned(
    index: SegmentIndex,
    spaces: Sequence[Space],
    pairs: Sequence[tuple[int, int]],
    counts: Callable[[Kind], bool],
) -> list[bool]:
    """Return, for each pair of indexes in `spaces`, whether one wall provably parts the two.

    Only the walls whose kinds are picked by `counts` are tried.
    """
    if not pairs or len(index.table) == 0:
        return [False] * len(pairs)
    boxes = np.array([_box_round(space) for space in spaces])
    is_counted = index.rows_of(counts)
    # The answer is the same both ways round, so each pair is tried only once.
    distinct_pairs, pair_numbers = np.unique(np.sort(pairs, axis=1), axis=0, return_inverse=True)
    is_parted = np.zeros(len(distinct_pairs), dtype=np.bool_)
    for start in range(0, len(distinct_pairs), _PAIRS_AT_ONCE):
        batch = slice(start, start + _PAIRS_AT_ONCE)
        near, far = distinct_pairs[batch].T
        is_parted[batch] = _are_parted(index, is_counted, boxes[near], boxes[far])
    answers: list[bool] = is_parted[pair_numbers.ravel()].tolist()
    return answers


def _box_round(space: Space) -> list[Point]:
    xs, ys = zip(*space.grid_points, strict=True)
    return box_corners(min(xs), min(ys), max(xs), max(ys))


def _are_parted(index: SegmentIndex, is_counted: Mask, near: Ints, far: Ints) -> Mask:
    """Return which pairs of boxes one wall parts. The boxes are indexed by pair, corner and axis.

    Such a wall must meet the way from the middle of one box to the middle of the other.
    """
    starts: Floats = near.mean(axis=1)
    ways: Floats = far.mean(axis=1) - starts
    step_counts = lengths(ways) / _STEP_LENGTH + 1
    is_parted = np.zeros(len(near), dtype=np.bool_)
    pending = np.arange(len(near))
    steps_taken = 0
    while len(pending):
        # The step's two ends are at these shares of each way.
        shares = np.minimum(
            np.array([steps_taken, steps_taken + 1]) / step_counts[pending, None], 1
        )
        steps = starts[pending, None] + ways[pending, None] * shares[..., None]
        step_numbers, rows = index.tree.query(np.asarray(shapely.linestrings(steps)))
        pairs = pending[step_numbers[is_counted[rows]]]
        walls = index.table[rows[is_counted[rows]], ENDS]
        is_parted[pairs[_walls_that_part(walls, near[pairs], far[pairs])]] = True

        steps_taken += 1
        pending = pending[~is_parted[pending] & (steps_taken < step_counts[pending])]
    return is_parted


def _walls_that_part(walls: Ints, near: Ints, far: Ints) -> Ints:
    """Return the indexes of the walls that meet every line between their own two boxes."""
    a = walls[:, :2]
    b = walls[:, 2:]
    # Most walls miss the first of the sixteen lines, so that one is tried before all else.
    kept = np.flatnonzero(_reaches_line(a, b, near[:, 0], far[:, 0]))

    near_sides = _side(a[kept, None], b[kept, None], near[kept])
    far_sides = _side(a[kept, None], b[kept, None], far[kept])
    goes_left_to_right = (near_sides < 0).all(axis=1) & (far_sides > 0).all(axis=1)
    goes_right_to_left = (near_sides > 0).all(axis=1) & (far_sides < 0).all(axis=1)
    kept = kept[goes_left_to_right | goes_right_to_left]

    # This is indexed by wall, near corner and far corner.
    meets = _reaches_line(
        a[kept, None, None], b[kept, None, None], near[kept, :, None], far[kept, None]
    )
    parting: Ints = kept[meets.all(axis=(1, 2))]
    return parting


def _reaches_line(a: Ints, b: Ints, p: Ints, q: Ints) -> Mask:
    """Return whether each segment `ab` touches or crosses the endless line through `p` and `q`."""
    return _side(p, q, a) * _side(p, q, b) <= 0


def _side(p: Ints, q: Ints, point: Ints) -> Ints:
    """Return 1 for each point right of the line from `p` to `q`, -1 left of it, and 0 on it."""
    sides: Ints = np.sign(cross(q - p, point - p))
    return sides
