"""Where the obstacles of two flat layouts differ, however each was written. It says only where to
look.
"""

from collections import defaultdict

import numpy as np
import shapely

from cover_cli.geometry.bulk.masks import cells_met
from cover_cli.geometry.terrain.outlines import ENDS, KIND, NUMBER
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.model.heights import UNSTATED_EXTENT
from cover_cli.model.squares import Cell

_Sides = dict[tuple[object, ...], set[tuple[int, ...]]]


def cells_that_differ(old: Scene, new: Scene) -> set[Cell]:
    """Those that are touched by some stretch of outline which only one of the two has."""
    before, after, cells = _sides(old), _sides(new), set[Cell]()
    for key in before.keys() | after.keys():
        gone, come = _lines(before[key] - after[key]), _lines(after[key] - before[key])
        for own, other in ((gone, come), (come, gone)):
            parts = shapely.get_parts(_less(own, other))
            ends = np.hstack(
                [shapely.get_coordinates(shapely.get_point(parts, it)) for it in (0, -1)]
            )
            cells.update(
                Cell((x, y))
                for y, x in np.argwhere(cells_met(new.grid, ends.astype(np.int64))).tolist()
            )
    return cells


def _sides(scene: Scene) -> _Sides:
    """By what they are part of."""
    sides: _Sides = defaultdict(set)
    features, table = scene.layout.features, scene.index.table
    for ends, code, number in zip(
        table[:, ENDS].tolist(), table[:, KIND].tolist(), table[:, NUMBER].tolist(), strict=True
    ):
        kind = scene.index.kinds[code]
        ends = ends if kind.one_way else min(ends, ends[2:] + ends[:2])
        sides[
            kind, ends[:2] < ends[2:], features[number].extent if number >= 0 else UNSTATED_EXTENT
        ].add(tuple(ends))
    return sides


def _lines(sides: set[tuple[int, ...]]) -> np.ndarray:
    return np.asarray(
        shapely.linestrings(np.array(list(sides), dtype=np.float64).reshape(-1, 2, 2))
    )


def _less(lines: np.ndarray, others: np.ndarray) -> np.ndarray:
    """What is left of some lines without the stretches that others run along."""
    left = lines.copy()
    for line, other in shapely.STRtree(others).query(lines, predicate="intersects").T.tolist():
        left[line] = shapely.difference(left[line], others[other])
    return left[~shapely.is_empty(left)]
