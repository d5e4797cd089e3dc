"""Where the obstacles of two flat layouts differ, however each was written.

A wall that is listed in one piece is the same as one that is listed in two, so outlines are
compared stretch by stretch. That uses Shapely's overlay, which may round. It is safe here because
the answer says only where to look, and decides no ruling.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from cover_cli.geometry.bulk.masks import cells_met
from cover_cli.geometry.terrain.cell_arrays import Ints
from cover_cli.geometry.terrain.outlines import ENDS, KIND, NUMBER
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.model.heights import UNSTATED_EXTENT, Extent
from cover_cli.model.kinds import Kind
from cover_cli.model.squares import Cell

_Segment = tuple[int, int, int, int]
"""A segment is given by x0, y0, x1 and y1."""


class _Sort(NamedTuple):
    """What two segments must have in common for one to stand in for the other."""

    kind: Kind
    extent: Extent
    is_reversed: bool
    """This tells the two directions of a one-way wall apart, and is false for any other."""


def cells_that_differ(old: Scene, new: Scene) -> set[Cell]:
    """Return the cells that may touch some stretch of outline which only one of two scenes has."""
    old_segments = _segments_by_sort(old)
    new_segments = _segments_by_sort(new)
    cells = set()
    for sort in old_segments.keys() | new_segments.keys():
        removed = _as_lines(old_segments[sort] - new_segments[sort])
        added = _as_lines(new_segments[sort] - old_segments[sort])
        stretches = np.vstack([_not_along(removed, added), _not_along(added, removed)])
        for row, column in np.argwhere(cells_met(new.grid, stretches)).tolist():
            cells.add(Cell((column, row)))
    return cells


def _segments_by_sort(scene: Scene) -> dict[_Sort, set[_Segment]]:
    """Return all the segments of a scene's outlines, each running from its lesser end."""
    table = scene.index.table
    rows = zip(
        table[:, ENDS].tolist(), table[:, KIND].tolist(), table[:, NUMBER].tolist(), strict=True
    )
    segments = defaultdict(set)
    for (x0, y0, x1, y1), kind_code, number in rows:
        kind = scene.index.kinds[kind_code]
        is_tile = number < 0
        extent = UNSTATED_EXTENT if is_tile else scene.layout.features[number].extent
        is_backwards = (x1, y1) < (x0, y0)
        sort = _Sort(kind, extent, is_reversed=is_backwards and kind.one_way is not None)
        segments[sort].add((x1, y1, x0, y0) if is_backwards else (x0, y0, x1, y1))
    return segments


def _as_lines(segments: Collection[_Segment]) -> NDArray[Any]:
    """Return some segments as an array of Shapely's lines."""
    ends = np.array(list(segments), dtype=np.float64).reshape(-1, 2, 2)
    return np.asarray(shapely.linestrings(ends))


def _not_along(lines: NDArray[Any], others: NDArray[Any]) -> Ints:
    """Return the stretches of some lines that no others run along, as rows of x0, y0, x1, y1."""
    remains = lines.copy()
    for line, other in shapely.STRtree(others).query(lines, predicate="intersects").T.tolist():
        remains[line] = shapely.difference(remains[line], others[other])
    stretches = shapely.get_parts(remains[~shapely.is_empty(remains)])
    starts = shapely.get_coordinates(shapely.get_point(stretches, 0))
    ends = shapely.get_coordinates(shapely.get_point(stretches, -1))
    return np.hstack([starts, ends]).astype(np.int64)
