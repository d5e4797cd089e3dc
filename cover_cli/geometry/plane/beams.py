"""Beams: convex sets of straight lines.

The lines that cross two given edges form a convex polygon in the space of lines, and a beam is that polygon's
vertices, in order. "Passes to the left of this point" is a half-plane there, so a wall splits a beam into the
lines that pass wholly left of it and those that pass wholly right. A beam always has area: where the last
polygon thins to nothing, so has the gap.
"""

from cover_cli.geometry.plane.exact import Exact, Straight, blend

Beam = list[Straight]


def clip(beam: Beam, point: Exact, sign: int) -> Beam:
    """The lines that have `point` strictly on their right (`sign` 1) or left (-1). Empty if there are none.

    >>> level = [(0, 1, 0), (1, 2, -2), (0, 1, -1), (-1, 2, 0)]  # from x = 0 to x = 2, between y = 0 and y = 1
    >>> [len(clip(level, it, 1)) for it in ((1, 2, 1), (1, 1, 1), (2, 1, 2), (1, 0, 1))]
    [4, 4, 3, 0]
    """
    x, y, w = point
    return _clipped(beam, [sign * (a * x + b * y + c * w) for a, b, c in beam])


def _clipped(beam: Beam, values: list[int]) -> Beam:
    if not beam or max(values) <= 0:
        return []
    if min(values) >= 0:
        return beam
    kept = []
    last, at_last = beam[-1], values[-1]
    for line, value in zip(beam, values, strict=True):
        if value * at_last < 0:
            kept.append(blend(last, line, at_last, value))
        if value >= 0:
            kept.append(line)
        last, at_last = line, value
    return kept


def passing(beam: Beam, p: Exact, q: Exact) -> list[Beam]:
    """What is left of a beam once the lines that touch the segment `pq` are taken out.

    >>> level = [(0, 1, 0), (1, 2, -2), (0, 1, -1), (-1, 2, 0)]
    >>> ends = [((1, 0, 1), (1, 1, 1)), ((1, 0, 1), (1000, 999, 1000)), ((3, 1, 3), (3, 2, 3))]
    >>> [len(passing(level, *it)) for it in ends]  # from side to side, a hair short of that, and a post in the middle
    [0, 1, 2]
    """
    x, y, w = p
    values = [a * x + b * y + c * w for a, b, c in beam]
    right, left = _clipped(beam, values), _clipped(beam, [-value for value in values])
    return [part for part in (right and clip(right, q, 1), left and clip(left, q, -1)) if part]
