"""For many lines at once: which obstacles are surely nearer to the source than to the target, or
surely not.

Each obstacle, taken whole, is put in a circle, and each space between two. Whatever those leave in
doubt is counted in an upper bound and left out of a lower one.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cover_cli.geometry.bulk.fan import Keep
from cover_cli.geometry.plane.exact import Wall, wall_segments, whole_point
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.units import THOUSANDTH, UNIT

_MARGIN = 3 * THOUSANDTH  # the single ruling rounds both distances to a thousandth


class Nearer:
    def __init__(self, scene: Scene, pieces: Sequence[Wall], fixed: Space, is_source: bool) -> None:
        """No wall may enter either space. `is_source` says which end the fixed one is."""
        self._stretch, self._sign = np.array(scene.grid.stretch), 1 if is_source else -1
        wholes: dict[frozenset[Obstacle], list[int]] = defaultdict(list)
        for number, piece in enumerate(pieces):
            wholes[scene.pieces_of(piece.owner)].append(number)
        ends = np.array(wall_segments(pieces)).reshape(-1, 2, 2) * self._stretch
        self._middles, radii = np.zeros((len(pieces), 2)), np.zeros(len(pieces))
        for numbers in wholes.values():
            low, high = ends[numbers].min(axis=(0, 1)), ends[numbers].max(axis=(0, 1))
            self._middles[numbers], radii[numbers] = (low + high) / 2, np.hypot(*(high - low)) / 2
        self._is_loose: Mask = np.array(
            [piece.owner.kind.body == "loose" for piece in pieces], dtype=np.bool_
        )

        centre = np.array(scene.grid.middle(fixed.cells))
        self._to_fixed = np.hypot(*(self._middles - centre * self._stretch).T)
        outer = np.hypot(
            *((np.array([whole_point(it.a) for it in fixed.outline]) - centre) * self._stretch).T
        ).max()
        self._doubt: NDArray[np.float64] = (
            2 * radii + outer - UNIT / 2 + _MARGIN
        )  # every space holds a circle one square across

    def bounds(self, stands: Ints) -> tuple[Keep, Keep]:
        """For lines to cells with these centres: what surely counts, and what may."""

        def lead(lines: Ints, pieces: Ints) -> NDArray[np.float64]:
            """How much nearer to the target an obstacle's middle is."""
            to_cell = np.hypot(*(self._middles[pieces] - stands[lines] * self._stretch).T)
            leads: NDArray[np.float64] = self._sign * (self._to_fixed[pieces] - to_cell)
            return leads

        def surely(lines: Ints, pieces: Ints, crossed: Mask) -> Mask:
            return lead(lines, pieces) > self._doubt[pieces]

        def maybe(lines: Ints, pieces: Ints, crossed: Mask) -> Mask:
            # A barrier that is only touched may have no part between the two, and then it counts.
            return (lead(lines, pieces) > -self._doubt[pieces]) | ~(
                crossed | self._is_loose[pieces]
            )

        return surely, maybe
