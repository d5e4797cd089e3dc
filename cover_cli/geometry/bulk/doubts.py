"""What a survey cannot rule on, and the cells that have it on the way.

With height, something is no doubt for a cell if the highest sheet passes over it: that sheet then
gives what the rest of the obstacles do, and no other gives less. For that no sheet may cut it
within either space, so the slope has to be gentle, and the thing either below an end's feet or
clear of its square.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask
from cover_cli.geometry.terrain.index import BoxIndex
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.units import UNIT, Point


class Doubt(NamedTuple):
    obstacle: Obstacle
    span: Sequence[Point]
    """Points whose box holds it."""
    top: float = np.inf


class End(NamedTuple):
    """Of the highest sheet between two one-square creatures."""

    feet: int
    height: int


def on_the_way(
    doubts: Sequence[Doubt], fixed: Space, centres: Ints, ends: tuple[End, End] | None = None
) -> Mask:
    """For the cells with these centres. `ends` are the fixed space's and theirs."""
    met = np.zeros(len(centres), dtype=np.bool_)
    if not doubts or not len(centres):
        return met
    index, tops = BoxIndex([it.span for it in doubts]), np.array([it.top for it in doubts])
    hull: Ints = np.broadcast_to(np.array(fixed.hull), (len(centres), len(fixed.hull), 2))
    ways = np.concatenate(
        [centres[:, None] + np.array(fixed.grid.tiling.corner_offsets), hull], axis=1
    )
    for cells, boxes in index.meeting_each(ways):
        is_cleared = (
            _cleared(index.boxes[boxes], tops[boxes], fixed, centres[cells], *ends)
            if ends
            else False
        )
        met[cells[~np.broadcast_to(is_cleared, cells.shape)]] = True
    return met


def _cleared(boxes: Ints, tops: Ints, fixed: Space, centres: Ints, near: End, far: End) -> Mask:
    """The floats only prove: the sheet has to clear a top by a whole unit, far more than rounding
    could move it.
    """
    origin, weights = (
        np.array(fixed.grid.middle(fixed.cells)),
        np.array(fixed.grid.tiling.axis_weights),
    )
    headings = (centres - origin) * weights
    lengths = (headings * (centres - origin)).sum(axis=1)
    corners = boxes[:, [[0, 1], [2, 1], [2, 3], [0, 3]]] - origin
    shares = np.clip(
        (corners * headings[:, None]).sum(axis=2) / np.maximum(lengths, 1)[:, None], 0, 1
    )
    lowest = (near.height + (far.height - near.height) * shares).min(axis=1)

    rise = abs(near.feet - far.feet) + UNIT // 2
    is_gentle = rise * UNIT < UNIT // 2 * (np.sqrt(lengths) / 2 - 2 * UNIT)
    cleared: Mask = (lowest > tops + 1) & is_gentle
    for end, points in ((near, origin[None]), (far, centres)):
        is_beside = ((boxes[:, :2] < points + UNIT) & (boxes[:, 2:] > points - UNIT)).all(axis=1)
        cleared &= (tops <= end.feet) | ~is_beside
    return cleared
