"""A second opinion on total cover, which knows only boxes and straight lines.

A box is its least corner and its greatest, in feet. It shares no code or idea with the engine.
"""

from fractions import Fraction

import numpy as np


def share_of_clear_lines(one, other, boxes, seed, count=4000):
    """Return the share of random lines, from inside one box to inside another, that miss all."""
    rng = np.random.default_rng(seed)
    starts = rng.uniform(*one, size=(count, 3))
    spans = rng.uniform(*other, size=(count, 3)) - starts
    is_clear = np.ones(count, dtype=bool)
    for least, greatest in boxes:
        crossings = np.stack([(least - starts) / spans, (greatest - starts) / spans])
        enters = np.maximum(crossings.min(axis=0).max(axis=1), 0)
        leaves = np.minimum(crossings.max(axis=0).min(axis=1), 1)
        is_clear &= enters > leaves
    return is_clear.mean()


def holds(box, point):
    """Return whether a point is inside a box, or on its surface."""
    return all(low <= value <= high for low, value, high in zip(box[0], point, box[1], strict=True))


def passes_through(start, end, box):
    """Return whether a segment has any point inside a box, in exact arithmetic.

    To run along a face is not to go inside. A box with no thickness has its face as its inside.
    """
    enters, leaves = Fraction(0), Fraction(1)
    thin_crossings = []
    for origin, goal, low, high in zip(start, end, *box, strict=True):
        span = goal - origin
        if span == 0:
            if not low < origin < high:
                return False
        elif low == high:
            thin_crossings.append((low - origin) / span)
        else:
            first, last = sorted([(low - origin) / span, (high - origin) / span])
            enters, leaves = max(enters, first), min(leaves, last)
    return enters < leaves and all(enters < crossing < leaves for crossing in thin_crossings)
