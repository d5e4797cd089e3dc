"""A quick proof, for many pairs of spaces at once, that there is no sightline: one wall cuts right between them."""

from collections.abc import Callable, Sequence

import numpy as np
import shapely

from cover_cli.geometry.index import SegmentIndex
from cover_cli.geometry.outlines import CODE_OF, ENDS, KIND, Ints
from cover_cli.geometry.spaces import Space
from cover_cli.model.kinds import Kind

_PAIRS_AT_ONCE = 1_000


def partitioned(
    index: SegmentIndex, spaces: Sequence[Space], pairs: Sequence[tuple[int, int]], counts: Callable[[Kind], bool]
) -> list[bool]:
    """For each pair of places in `spaces`, whether one wall of a kind that counts meets every line between them."""
    if not pairs or not len(index.table):
        return [False] * len(pairs)
    points = [np.array(space.grid_points) for space in spaces]
    ranges = np.array([(it.min(axis=0), it.max(axis=0)) for it in points])
    boxes = np.stack([ranges[:, [0, 1, 0, 1], 0], ranges[:, [0, 0, 1, 1], 1]], axis=-1)
    wanted = np.isin(index.table[:, KIND], [code for kind, code in CODE_OF.items() if counts(kind)])
    distinct, which = np.unique(np.sort(pairs, axis=1), axis=0, return_inverse=True)
    proved = np.zeros(len(distinct), dtype=np.bool_)
    for start in range(0, len(distinct), _PAIRS_AT_ONCE):
        near, far = (boxes[distinct[start : start + _PAIRS_AT_ONCE, end]] for end in (0, 1))
        lines = np.asarray(shapely.linestrings(np.stack([near.mean(axis=1), far.mean(axis=1)], axis=1)))
        numbers, rows = index.tree.query(lines, predicate="intersects")
        numbers, walls = numbers[wanted[rows]], index.table[rows[wanted[rows]], ENDS]
        a, b, p, q = walls[:, None, :2], walls[:, None, 2:], near[numbers], far[numbers]
        sides = np.concatenate([_turn(a, b, p), -_turn(a, b, q)], axis=1)
        apart = (sides > 0).all(axis=1) | (sides < 0).all(axis=1)
        # The lines between two boxes cross the wall's line within the span of the sixteen that join their corners.
        a, b, p, q = a[apart, None], b[apart, None], p[apart, :, None], q[apart, None]
        proved[start + numbers[apart][(_turn(p, q, a) * _turn(p, q, b) <= 0).all(axis=(1, 2))]] = True
    result: list[bool] = proved[which.ravel()].tolist()
    return result


def _turn(a: Ints, b: Ints, c: Ints) -> Ints:
    u, v = b - a, c - a
    signs: Ints = np.sign(u[..., 0] * v[..., 1] - u[..., 1] * v[..., 0])
    return signs
