"""Prisms, which are outlines with a bottom and a top, and how a line in plan cuts one.

Heights here are in the grid's own units, so a layer of 5 ft is `UNIT` tall. No top or bottom is an
infinite one.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from cover_cli.geometry.plane.bodies import encloses
from cover_cli.geometry.plane.exact import (
    ExactLine,
    ExactPoint,
    PositionAlong,
    Wall,
    blocks_from,
    line_through,
    which_side,
    zero_between,
)
from cover_cli.geometry.plane.strings import touches
from cover_cli.model.kinds import Kind
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.units import FEET_PER_CELL, UNIT, Point

LAYER, WAIST, FOOT = UNIT, UNIT // 2, UNIT // FEET_PER_CELL


class Rise(NamedTuple):
    """How far down and up something goes. It fills `bottom <= z < top`."""

    bottom: float
    top: float
    level: int | None = None
    """What it stands on, if it was given no height. Between two who are on that level, it cuts
    every sheet.
    """

    def holds(self, height: float) -> bool:
        return self.bottom <= height < self.top

    def meets(self, low: float, high: float) -> bool:
        """Whether it holds any height from `low` to `high`, both included."""
        return self.bottom <= high and low < self.top


@dataclass(frozen=True, eq=False, slots=True)
class Prism:
    """All or part of an obstacle or zone."""

    owner: Obstacle
    outline: Sequence[Wall]
    is_solid: bool
    """Otherwise it is a thin wall, with no inside."""
    rise: Rise

    @property
    def kind(self) -> Kind:
        return self.owner.kind

    @property
    def span(self) -> list[Point]:
        """Whole points whose box holds it."""
        ends = [end for piece in self.outline for end in (piece.a, piece.b)]
        rounded_up = [Point((-(-x // w), -(-y // w))) for x, y, w in ends if w > 1]
        return [Point((x // w, y // w)) for x, y, w in ends] + rounded_up

    @property
    def is_whole(self) -> bool:
        """Whether its corners are whole points."""
        return all(piece.a[2] == piece.b[2] == 1 for piece in self.outline)

    def faces(self, point: ExactPoint) -> bool:
        return blocks_from(self.outline[0], point)

    def encloses(self, point: ExactPoint) -> bool:
        return self.is_solid and encloses(self.outline, point)

    def covers(self, point: ExactPoint) -> bool:
        """Its outline counts too."""
        return (
            encloses(self.outline, point, boundary=True)
            if self.is_solid
            else touches(point, point, self.outline)
        )


class Fence(NamedTuple):
    """Keeps what is to the right of a line."""

    line: ExactLine
    is_closed: bool
    """Whether it keeps what is on the line too."""


def cut(outline: Sequence[Wall], fence: Fence, is_solid: bool) -> list[Wall]:
    """What a fence keeps. A solid's outline is closed again along the line, and runs the same way
    round.

    >>> from itertools import pairwise
    >>> from cover_cli.geometry.plane.exact import make_wall
    >>> box = [make_wall(a, b, None) for a, b in pairwise([(0, 0), (2, 0), (2, 2), (0, 2), (0, 0)])]
    >>> sorted(it.a for it in cut(box, Fence((3, 0, -1), False), True))
    [(1, 0, 3), (1, 6, 3), (2, 0, 1), (2, 2, 1)]
    >>> east_face = (1, 0, -2)  # only its face is there
    >>> [len(cut(box, Fence(east_face, is_closed), True)) for is_closed in (True, False)]
    [1, 0]
    """
    kept, exits, entries = [], [], []
    for piece in outline:
        at_a, at_b = which_side(fence.line, piece.a), which_side(fence.line, piece.b)
        if at_a > 0 and at_b > 0:
            kept.append(piece)
        elif at_a > 0:
            exits.append(zero_between(piece.a, piece.b, at_a, at_b))
            kept.append(Wall(piece.a, exits[-1], piece.line, piece.owner))
        elif at_b > 0:
            entries.append(zero_between(piece.a, piece.b, at_a, at_b))
            kept.append(Wall(entries[-1], piece.b, piece.line, piece.owner))
        elif at_a == at_b == 0 and fence.is_closed:
            kept.append(piece)
    if is_solid and exits:
        # Along the line, the outline's ways out and ways back in take turns.
        along = partial(PositionAlong, fence.line)
        caps = zip(sorted(exits, key=along), sorted(entries, key=along), strict=True)
        kept += [Wall(a, b, line_through(a, b), outline[0].owner) for a, b in caps if a != b]
    return kept


def cut_all(outline: Sequence[Wall], fences: Iterable[Fence], is_solid: bool) -> Sequence[Wall]:
    """A closed fence may leave a bare face, which only a fence parallel to it can then cut."""
    for fence in fences:
        outline = cut(outline, fence, is_solid)
    return outline
