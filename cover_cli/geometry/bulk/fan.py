"""The grades of many lines that share one end.

NumPy pairs each segment with the lines in its angle and settles the proper crossings. Whatever
comes close to a touch goes to `GradedObstacles`, as a single line would, so the answers are the
same.

The floats here only ever prove a sign. Coordinates are under 2**24 (`limits.COORDINATE`), so a
determinant of whole numbers is exact; the shared end may be a fraction, whose rounding moves a
determinant by less than 0.1.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from cover_cli.geometry.plane.exact import ExactPoint, Wall, approximate_point, wall_segments
from cover_cli.geometry.plane.graded import GradedObstacles
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask

Floats = NDArray[np.float64]

Keep = Callable[[Ints, Ints, Mask], Mask]
"""Given lines, the pieces that they may meet and which of those they surely cross: the pairs to
count.
"""

_SURE = 0.5  # a determinant larger than this has the sign that it seems to have
_SLACK = (
    1e-6  # radians; widens each segment's angle by a thousand times what rounding could shift it
)
_PAIRS_AT_ONCE = 250_000


class Fan:
    def __init__(self, graded: GradedObstacles) -> None:
        self._graded = graded
        self._bodies = {body.owner: body for body in graded.bodies}
        self.pieces = [*graded.walls, *(piece for body in graded.bodies for piece in body.outline)]
        self._ends = np.array(wall_segments(self.pieces), dtype=np.float64).reshape(-1, 4)
        self._grades = np.array(
            [graded.grades[piece.owner] for piece in self.pieces], dtype=np.int64
        )

    def grades(
        self,
        stand: ExactPoint,
        origin: ExactPoint,
        ends: Ints,
        stands: Ints,
        beside: Sequence[Wall] = (),
        keep: Keep | None = None,
    ) -> Ints:
        """The grade of each string from `stand` by `origin` to one of `ends`, and on to its one of
        `stands`.

        Only the walls `beside` may meet the first leg before its end, and nothing may meet the last
        leg after its start. No line may lie wholly inside a body.
        """
        grades = np.zeros(len(ends), dtype=np.int64)
        if not self.pieces or not len(ends):
            return grades
        doubts = [np.zeros((2, 0), dtype=np.int64)]
        for lines, pieces, crossed in self._contacts(origin, ends):
            if keep:
                kept = keep(lines, pieces, crossed)
                lines, pieces, crossed = lines[kept], pieces[kept], crossed[kept]
            np.maximum.at(grades, lines[crossed], self._grades[pieces[crossed]])
            doubts.append(np.stack([lines, pieces])[:, ~crossed])
        lines, pieces = np.concatenate(doubts, axis=1)
        open_question = np.flatnonzero(self._grades[pieces] > grades[lines])
        open_question = open_question[np.argsort(lines[open_question], kind="stable")]
        pairs = zip(lines[open_question].tolist(), pieces[open_question].tolist(), strict=True)
        legs = [piece for piece in beside if self._graded.grades.get(piece.owner)]
        for line, group in groupby(pairs, key=lambda pair: pair[0]):
            (x, y), (sx, sy) = ends[line].tolist(), stands[line].tolist()
            met = self._subset([self.pieces[piece] for _, piece in group], legs)
            grades[line] = max(
                grades[line],
                met.grade((stand, origin, ExactPoint((x, y, 1)), ExactPoint((sx, sy, 1)))),
            )
        return grades

    def surely_untouched(self, origin: ExactPoint, ends: Ints) -> Mask:
        """Which lines provably touch nothing."""
        untouched = np.ones(len(ends), dtype=np.bool_)
        for lines, _, _ in self._contacts(origin, ends) if self.pieces and len(ends) else ():
            untouched[lines] = False
        return untouched

    def _contacts(self, origin: ExactPoint, ends: Ints) -> Iterator[tuple[Ints, Ints, Mask]]:
        """Batches of lines and the pieces that they may meet, and which of those they surely
        cross.
        """
        rays, walls = (
            ends - np.array(approximate_point(origin)),
            self._ends - np.tile(approximate_point(origin), 2),
        )
        for lines, pieces in _pairs(rays, walls):
            (x, y), (ax, ay, bx, by) = rays[lines].T, walls[pieces].T
            straddle = _sign(x * ay - y * ax) * _sign(x * by - y * bx)
            split = _sign(ax * by - ay * bx) * _sign((ax - x) * (by - y) - (ay - y) * (bx - x))
            meet = (straddle <= 0) & (split <= 0)
            yield lines[meet], pieces[meet], ((straddle < 0) & (split < 0))[meet]

    def _subset(self, pieces: list[Wall], legs: list[Wall]) -> GradedObstacles:
        bodies = [self._bodies[piece.owner] for piece in pieces if piece.owner.kind.body == "loose"]
        walls = (
            [piece for piece in pieces if piece.owner.kind.body != "loose"] if bodies else pieces
        )
        return GradedObstacles([*walls, *legs], bodies, self._graded.grades.__getitem__)


def _sign(values: Floats) -> NDArray[np.int8]:
    return (values > _SURE).astype(np.int8) - (values < -_SURE)


def _pairs(rays: Floats, walls: Floats) -> Iterator[tuple[Ints, Ints]]:
    """Batches of (ray, wall) that include every pair that meets. Both are measured from the
    origin.
    """
    angles = np.arctan2(rays[:, 1], rays[:, 0])
    order = np.argsort(angles)
    twice_round = np.concatenate([angles[order], angles[order] + 2 * np.pi])
    ax, ay, bx, by = walls.T
    turn, dot = ax * by - ay * bx, ax * bx + ay * by
    start = np.where(turn > 0, np.arctan2(ay, ax), np.arctan2(by, bx)) - _SLACK
    start[start < -np.pi] += 2 * np.pi
    first = np.searchsorted(twice_round, start)
    counts = (
        np.searchsorted(twice_round, start + np.arctan2(np.abs(turn), dot) + 2 * _SLACK) - first
    )
    at_origin = (
        ((np.abs(turn) <= _SURE) & (dot <= 0)) | (np.hypot(ax, ay) < 1) | (np.hypot(bx, by) < 1)
    )
    counts[at_origin] = len(rays)

    batches = np.cumsum(counts) // _PAIRS_AT_ONCE
    for chosen in np.split(np.arange(len(walls)), np.flatnonzero(np.diff(batches)) + 1):
        sizes = counts[chosen]
        places = np.arange(sizes.sum()) + np.repeat(
            first[chosen] - (np.cumsum(sizes) - sizes), sizes
        )
        yield order[places % len(rays)], np.repeat(chosen, sizes)
    for ray in np.flatnonzero(
        np.hypot(rays[:, 0], rays[:, 1]) < 1
    ):  # too short to have a sure angle
        yield np.full(len(walls), ray), np.arange(len(walls))
