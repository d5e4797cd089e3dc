r"""Which of many segments meet which of many lines, when the lines all start at one origin.

A segment can meet only the lines within the angle that it takes up, as seen from the origin. With
the lines sorted by angle those are one run, so most pairs are never looked at:

              1   2     3    4
               \  |    /   .'
                \ | ==/==.'==       Only lines 3 and 4 are tested against this segment.
                 \|  / .'
                origin

Each pair that is left is tested by the signs of four cross products. If the origin is a whole
point, those are exact (see `arrays`). It may also be a fraction, where a wall has moved a corner.
Then a sign is trusted only outside a bound on the rounding, and anything nearer counts as a touch,
which the caller must settle exactly.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from cover_cli.geometry.bulk.arrays import (
    Floats,
    batches,
    count_up_to_each,
    cross,
    dot,
    lengths,
    rows_at,
)
from cover_cli.geometry.plane.exact import ExactPoint, approximate_point
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask

_ROUNDING_BOUND = 2
"""With a fractional origin, rounding moves a cross product by less than this.

A coordinate here is under 2**25, and is the result of at most four roundings, each by at most
2**-29. So it is out by at most 2**-27. A cross product has four such factors, each multiplied by
another, which makes 4 * 2**-27 * 2**25 = 1. Rounding the arithmetic itself adds at most a quarter.
"""

_ANGLE_SLACK = 1e-6
"""Each segment's angle is widened by this many radians on both sides.

An error of 2**-27 in each coordinate turns a vector that is at least one unit long by about 1e-8,
which is a hundredth of this. The angles of shorter vectors are not used.
"""

_PAIRS_AT_ONCE = 250_000
"""A batch holds about this many pairs, which keeps its arrays to a few tens of megabytes."""


class Contacts(NamedTuple):
    """Some pairs of a line and a segment that may meet, as three arrays of one length."""

    lines: Ints
    segments: Ints
    is_crossing: Mask
    """Where this is true, each surely passes through the middle of the other."""

    def where(self, is_kept: Mask) -> "Contacts":
        """Return the pairs that a mask picks."""
        return Contacts(self.lines[is_kept], self.segments[is_kept], self.is_crossing[is_kept])


def joined(parts: Iterable[Contacts]) -> Contacts:
    """Return all the pairs in some batches, of which there may be none."""
    no_numbers = np.zeros(0, dtype=np.int64)
    nothing = Contacts(no_numbers, no_numbers, np.zeros(0, dtype=np.bool_))
    return Contacts(*(np.concatenate(arrays) for arrays in zip(nothing, *parts, strict=True)))


def find_contacts(origin: ExactPoint, line_ends: Ints, segments: Ints) -> Iterator[Contacts]:
    """Yield batches that hold every pair of a line and a segment with a point in common.

    The lines run from `origin` to each of `line_ends`, and `segments` is indexed by segment, end
    and axis. A pair that is not marked as crossing may touch, or lie on one line, or nearly do so.
    """
    if len(line_ends) == 0 or len(segments) == 0:
        return
    _, _, denominator = origin
    margin = 0 if denominator == 1 else _ROUNDING_BOUND
    # From here on, every point is measured from the origin.
    offset = np.array(approximate_point(origin))
    rays = line_ends - offset
    starts = segments[:, 0] - offset
    ends = segments[:, 1] - offset

    for lines, numbers in _pairs_by_angle(rays, starts, ends, margin):
        ray = rows_at(rays, lines)
        a = rows_at(starts, numbers)
        b = rows_at(ends, numbers)
        # Each of these is negative if the one's two ends are on opposite sides of the other.
        segment_sides = _sure(cross(ray, a), margin) * _sure(cross(ray, b), margin)
        line_sides = _sure(cross(a, b), margin) * _sure(cross(a - ray, b - ray), margin)
        may_meet = (segment_sides <= 0) & (line_sides <= 0)
        is_crossing = (segment_sides < 0) & (line_sides < 0)
        yield Contacts(lines, numbers, is_crossing).where(may_meet)


def _sure(products: Floats, margin: int) -> Floats:
    """Return some cross products, with zero in place of any whose sign rounding may have set."""
    if margin == 0:
        return products
    return np.where(np.abs(products) > margin, products, 0.0)


def _pairs_by_angle(
    rays: Floats, starts: Floats, ends: Floats, margin: int
) -> Iterator[tuple[Ints, Ints]]:
    """Yield batches of the indexes of rays, and of the segments in whose angles they lie."""
    angles = _angles(rays)
    ray_order = np.argsort(angles)
    # The rays are listed twice round, so that a run can go on past the angle of a half turn.
    sorted_angles = angles[ray_order]
    twice_round = np.concatenate([sorted_angles, sorted_angles + 2 * np.pi])
    order_twice_round = np.concatenate([ray_order, ray_order])

    turns = cross(starts, ends)
    dots = dot(starts, ends)
    first_angles = np.where(turns > 0, _angles(starts), _angles(ends)) - _ANGLE_SLACK
    first_angles[first_angles < -np.pi] += 2 * np.pi
    widths = np.arctan2(np.abs(turns), dots) + 2 * _ANGLE_SLACK
    run_starts = np.searchsorted(twice_round, first_angles)
    run_lengths = np.searchsorted(twice_round, first_angles + widths) - run_starts

    # A segment through the origin, or with an end next to it, may meet a ray at any angle.
    is_through_origin = (np.abs(turns) <= margin) & (dots <= 0)
    has_no_angle = is_through_origin | (lengths(starts) < 1) | (lengths(ends) < 1)
    run_starts[has_no_angle] = 0
    run_lengths[has_no_angle] = len(rays)

    for segments in batches(run_lengths, _PAIRS_AT_ONCE):
        counts = run_lengths[segments]
        places = np.repeat(run_starts[segments], counts) + count_up_to_each(counts)
        yield order_twice_round[places], np.repeat(segments, counts)

    # A ray of no length can meet only the segments that were just paired with every ray. One that
    # is merely too short to have a sure angle is paired with every segment.
    ray_lengths = lengths(rays)
    for ray in np.flatnonzero((ray_lengths > 0) & (ray_lengths < 1)):
        yield np.full(len(starts), ray), np.arange(len(starts))


def _angles(vectors: Floats) -> Floats:
    return np.arctan2(vectors[:, 1], vectors[:, 0])


def surely_untouched(origin: ExactPoint, line_ends: Ints, segments: Ints) -> Mask:
    """Return which of the lines from an origin provably have no point in common with a segment."""
    is_untouched = np.ones(len(line_ends), dtype=np.bool_)
    for contacts in find_contacts(origin, line_ends, segments):
        is_untouched[contacts.lines] = False
    return is_untouched
