"""The stretches of a thin wall, or of a barrier's outline, that are in view."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import pairwise
from math import gcd

from cover_cli.geometry.plane.exact import exact_point, line_through, zero_between
from cover_cli.model.layout import Feature
from cover_cli.model.shapes import Block, Path
from cover_cli.model.units import UNIT, Point, Segment
from cover_cli.rules.known.outlook import Outlook

_PIECE = UNIT // 2


def stretches_in_view(outlook: Outlook, feature: Feature, is_whole: bool) -> Iterator[Path]:
    """Yield the straight stretches of a feature's outline that are in view.

    The outline is cut into pieces of up to half a square, and each is in view if its middle is.
    With `is_whole`, as for a door, each side is one piece.
    """
    grid = outlook.layout.grid
    for a, b in feature.shape.segments(grid):
        segment = (min(a, b), max(a, b))
        ends = [grid.nearest_cell(*a), grid.nearest_cell(*b)]
        if not Block.around(grid, ends, 1).overlaps(outlook.bounds):
            continue
        cuts = [Fraction(0), Fraction(1)] if is_whole else _cuts(segment)
        runs: list[list[Fraction]] = []
        for first, last in pairwise(cuts):
            if not _is_in_view(outlook, feature, segment, (first + last) / 2):
                continue
            if runs and runs[-1][1] == first:
                runs[-1][1] = last
            else:
                runs.append([first, last])
        for first, last in runs:
            yield Path((_point_along(segment, first), _point_along(segment, last)))


def _is_in_view(outlook: Outlook, feature: Feature, segment: Segment, share: Fraction) -> bool:
    """Return whether the point that is a share of the way along a side of a feature is in view."""
    start, end = map(exact_point, segment)
    # This is exactly on the wall, where a rounded point might be just behind it.
    point = zero_between(start, end, -share.numerator, share.denominator - share.numerator)
    home = outlook.layout.grid.cell_at(*_point_along(segment, share))
    return outlook.shows_part_of(feature, point, home)


def with_stretches_joined(features: Iterable[Feature]) -> set[Feature]:
    """Return the features with stretches of one kind that meet in a straight line made into one.

    Otherwise the joints would show where a secret door is. Doors and windows are left as they are.
    """
    joined = set()
    stretches_by_line = defaultdict(list)
    for feature in features:
        if not isinstance(feature.shape, Path) or feature.kind.opens:
            joined.add(feature)
            continue
        start, end = sorted(feature.shape.points)
        if start != end:
            stretches_by_line[feature.kind, _line_in_lowest_terms(start, end)].append((start, end))

    for (kind, _), stretches in stretches_by_line.items():
        runs: list[list[Point]] = []
        for start, end in sorted(stretches):
            if runs and start <= runs[-1][1]:
                runs[-1][1] = max(runs[-1][1], end)
            else:
                runs.append([start, end])
        joined.update(Feature(kind, Path(tuple(run))) for run in runs)
    return joined


def _line_in_lowest_terms(start: Point, end: Point) -> tuple[int, ...]:
    """Return numbers that are the same for all segments that run the same way along one line."""
    line = line_through(exact_point(start), exact_point(end))
    factor = gcd(*line)
    return tuple(term // factor for term in line)


def _cuts(segment: Segment) -> list[Fraction]:
    """Return the shares of the way along a segment at which to cut it, from 0 to 1.

    The cuts are at every half square of the map along the segment's longer axis. Equal parts would
    give away how far a wall runs on out of sight.

    >>> [str(share) for share in _cuts(((UNIT // 4, 0), (UNIT + UNIT // 4, 0)))]
    ['0', '1/4', '3/4', '1']
    """
    start, end = segment
    axis = 0 if abs(end[0] - start[0]) >= abs(end[1] - start[1]) else 1
    low, high = sorted((start[axis], end[axis]))
    first_cut = (low // _PIECE + 1) * _PIECE
    shares = [Fraction(0), Fraction(1)]
    for position in range(first_cut, high, _PIECE):
        shares.append(Fraction(position - start[axis], end[axis] - start[axis]))
    return sorted(shares)


def _point_along(segment: Segment, share: Fraction) -> Point:
    """Return the point that is a share of the way along a segment, rounded down for drawing."""
    (start_x, start_y), (end_x, end_y) = segment
    x = start_x + (end_x - start_x) * share.numerator // share.denominator
    y = start_y + (end_y - start_y) * share.numerator // share.denominator
    return Point((x, y))
