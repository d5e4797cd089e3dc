"""A quick proof, for many pairs of spaces at once, that there is no sightline: one wall cuts right
between them.
"""

from collections.abc import Callable, Sequence
from itertools import count

import numpy as np
import shapely

from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.cell_arrays import Ints
from cover_cli.geometry.terrain.index import SegmentIndex
from cover_cli.geometry.terrain.outlines import ENDS
from cover_cli.model.kinds import Kind
from cover_cli.model.units import UNIT

_PAIRS_AT_ONCE = 2_000
_STRETCH = 10 * UNIT


def partitioned(
    index: SegmentIndex,
    spaces: Sequence[Space],
    pairs: Sequence[tuple[int, int]],
    counts: Callable[[Kind], bool],
) -> list[bool]:
    """For each pair of places in `spaces`, whether one wall of a kind that counts meets every line
    between them.
    """
    if not pairs or not len(index.table):
        return [False] * len(pairs)
    points: list[Ints] = [np.array(space.grid_points) for space in spaces]
    ranges = np.array([(it.min(axis=0), it.max(axis=0)) for it in points])
    boxes = np.stack([ranges[:, [0, 1, 0, 1], 0], ranges[:, [0, 0, 1, 1], 1]], axis=-1)
    wanted = index.rows_of(counts)
    distinct, which = np.unique(np.sort(pairs, axis=1), axis=0, return_inverse=True)
    proved = np.zeros(len(distinct), dtype=np.bool_)
    for start in range(0, len(distinct), _PAIRS_AT_ONCE):
        numbers = np.arange(start, min(start + _PAIRS_AT_ONCE, len(distinct)))
        # Look along each line a stretch at a time. Most pairs are settled by the first, however far
        # apart they are.
        for stretch in count():
            near, far = boxes[distinct[numbers, 0]], boxes[distinct[numbers, 1]]
            origins, ways = near.mean(axis=1), far.mean(axis=1) - near.mean(axis=1)
            lengths = np.hypot(*ways.T)[:, None] / _STRETCH + 1
            ends = np.stack(
                [origins + ways * np.minimum((stretch + end) / lengths, 1) for end in (0, 1)],
                axis=1,
            )
            lines, rows = index.tree.query(np.asarray(shapely.linestrings(ends)))
            lines, rows = lines[wanted[rows]], rows[wanted[rows]]
            proved[
                numbers[lines[_cuts_between(index.table[rows, ENDS], near[lines], far[lines])]]
            ] = True
            numbers = numbers[~proved[numbers] & (stretch + 1 < lengths[:, 0])]
            if not len(numbers):
                break
    result: list[bool] = proved[which.ravel()].tolist()
    return result


def _cuts_between(walls: Ints, near: Ints, far: Ints) -> Ints:
    """The places at which the wall meets every line from the near box to the far one."""
    a, b = walls[:, None, :2], walls[:, None, 2:]
    likely = np.flatnonzero(
        _turn(near[:, 0], far[:, 0], a[:, 0]) * _turn(near[:, 0], far[:, 0], b[:, 0]) <= 0
    )
    sides = np.concatenate(
        [_turn(a[likely], b[likely], near[likely]), -_turn(a[likely], b[likely], far[likely])],
        axis=1,
    )
    apart = likely[(sides > 0).all(axis=1) | (sides < 0).all(axis=1)]
    # The lines between two boxes cross the wall's line within the span of the sixteen that join
    # their corners.
    p, q = near[apart, :, None], far[apart, None]
    found: Ints = apart[
        (_turn(p, q, a[apart, None]) * _turn(p, q, b[apart, None]) <= 0).all(axis=(1, 2))
    ]
    return found


def _turn(a: Ints, b: Ints, c: Ints) -> Ints:
    u, v = b - a, c - a
    signs: Ints = np.sign(u[..., 0] * v[..., 1] - u[..., 1] * v[..., 0])
    return signs
