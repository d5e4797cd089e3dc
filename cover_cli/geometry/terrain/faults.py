"""Faults in how walls were drawn."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
import shapely

from cover_cli.model import limits
from cover_cli.model.grid import THOUSANDTH, UNIT, Grid, Point, Segment, nearest_on

GAP_SQUARES = 0.05
_ENDS_AT_ONCE, _USUAL_NEIGHBOURS = 100, 4
_OVERSHOOT = 2 * THOUSANDTH  # more than rounding to a thousandth can take back


class Gap(NamedTuple):
    wall: int
    """The segment whose end falls short."""
    other: int
    squares: float
    bridge: Segment
    """From that end to just beyond the nearest point of the other."""


def is_simple_polygon(points: Sequence[Point]) -> bool:
    return len(set(points)) >= 3 and shapely.Polygon(points).is_valid


def hairline_gaps(grid: Grid, segments: Sequence[Segment]) -> list[Gap]:
    """Each place where a wall's end comes within `GAP_SQUARES` of a wall that it is not joined to thereabouts."""
    if len(segments) < 2:
        return []
    ends = np.array(segments, dtype=np.int64)
    lines, true_ends = np.asarray(shapely.linestrings(ends)), ends * np.array(grid.stretch)
    tree, tips = (
        shapely.STRtree(np.asarray(shapely.linestrings(true_ends))),
        true_ends.reshape(-1, 2),
    )
    points, found, total = np.asarray(shapely.points(tips)), [], 0
    for first in range(0, len(points), _ENDS_AT_ONCE):
        near = tree.query(
            points[first : first + _ENDS_AT_ONCE], "dwithin", GAP_SQUARES * UNIT - 1e-6
        )
        found.append(near + np.array([[first], [0]]))
        total += near.shape[1]
        limits.CROWDING.check(total - _USUAL_NEIGHBOURS * len(points), None)
    tip_numbers, others = np.concatenate(found, axis=1)
    # Only an end with a neighbour that its own wall does not touch can be at a gap, and few are.
    suspects = np.isin(
        tip_numbers, tip_numbers[~shapely.intersects(lines[tip_numbers // 2], lines[others])]
    )
    pairs = sorted(zip(tip_numbers[suspects].tolist(), others[suspects].tolist(), strict=True))

    gaps: list[Gap] = []
    bridged: dict[int, set[int]] = {}
    for tip, group in groupby(pairs, key=lambda pair: pair[0]):
        own, local = tip // 2, {other for _, other in group}
        nearest = {
            other: nearest_on(true_ends[other].tolist(), tips[tip].tolist()) for other in local
        }
        joined = _spread({own}, local, lines, bridged)
        for other in sorted(
            local - joined, key=lambda other: (math.dist(tips[tip], nearest[other]), other)
        ):
            if other not in joined:
                end = segments[own][tip % 2]
                bridge = (
                    end,
                    _beyond(grid, tips[tip].tolist(), nearest[other], segments[other], end),
                )
                gaps.append(Gap(own, other, math.dist(tips[tip], nearest[other]) / UNIT, bridge))
                bridged.setdefault(own, set()).add(other)
                bridged.setdefault(other, set()).add(own)
                joined = _spread(joined | {other}, local, lines, bridged)
    return gaps


def _spread(
    start: Iterable[int], among: set[int], lines: np.ndarray, bridged: dict[int, set[int]]
) -> set[int]:
    """The segments, among a few, that touching or a bridge joins to these."""
    joined, pending = set(start), list(start)
    while pending and (rest := sorted(among - joined)):
        current = pending.pop()
        touching = shapely.intersects(lines[current], lines[rest]).tolist()
        found = [
            it
            for it, touches in zip(rest, touching, strict=True)
            if touches or it in bridged.get(current, ())
        ]
        joined.update(found)
        pending += found
    return joined


def _beyond(
    grid: Grid, tip: list[float], nearest: tuple[float, float], other: Segment, end: Point
) -> Point:
    reach = 1 + _OVERSHOOT / max(math.dist(tip, nearest), 1e-9)
    far = grid.point(
        *((start + (near - start) * reach) / UNIT for start, near in zip(tip, nearest, strict=True))
    )
    if far != end and shapely.intersects(shapely.LineString([end, far]), shapely.LineString(other)):
        return far
    # Aimed at the other wall's very end, an overshoot would round to one side of it, so land on that end itself.
    return min(other, key=lambda point: math.dist(point, end))
