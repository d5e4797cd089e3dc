"""Prisms, which are outlines with a bottom and a top, and how a line in plan cuts one.

Heights here are in the grid's own units, so a layer of 5 ft is `UNIT` tall. Something with no top,
or no bottom, has an infinite one.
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

LAYER = UNIT
"""A creature is a stack of layers, each as tall as a square is wide."""
WAIST = LAYER // 2
"""This is the height of a layer's middle above its bottom."""
FOOT = UNIT // FEET_PER_CELL


class Rise(NamedTuple):
    """How far down and up something goes. It fills `bottom <= z < top`."""

    bottom: float
    top: float
    level: int | None = None
    """If it was given no height, this is what it stands on. Between two who are on that level, it
    counts as it would on a flat map.
    """

    def holds(self, height: float) -> bool:
        """Return whether it fills a height."""
        return self.bottom <= height < self.top

    def meets(self, low: float, high: float) -> bool:
        """Return whether it holds any height from `low` to `high`, both included."""
        return self.bottom <= high and low < self.top


@dataclass(frozen=True, eq=False, slots=True)
class Prism:
    """All or part of an obstacle or zone."""

    owner: Obstacle
    outline: Sequence[Wall]
    is_solid: bool
    """If this is false, it is a thin wall, which has no inside."""
    rise: Rise

    @property
    def kind(self) -> Kind:
        """The kind of its obstacle or zone."""
        return self.owner.kind

    @property
    def span(self) -> list[Point]:
        """Some whole points whose box holds it."""
        ends = [end for side in self.outline for end in (side.a, side.b)]
        rounded_down = [Point((x // weight, y // weight)) for x, y, weight in ends]
        rounded_up = [
            Point((-(-x // weight), -(-y // weight))) for x, y, weight in ends if weight > 1
        ]
        return rounded_down + rounded_up

    @property
    def is_whole(self) -> bool:
        """Whether its corners are whole points."""
        ends = [end for side in self.outline for end in (side.a, side.b)]
        return all(weight == 1 for _, _, weight in ends)

    def faces(self, point: ExactPoint) -> bool:
        """Return whether it blocks lines from a point, as a one-way wall does from one side."""
        return blocks_from(self.outline[0], point)

    def encloses(self, point: ExactPoint) -> bool:
        """Return whether a point is strictly inside it, as seen from above."""
        return self.is_solid and encloses(self.outline, point)

    def covers(self, point: ExactPoint) -> bool:
        """Return whether a point is inside it or on its outline, as seen from above."""
        if self.is_solid:
            return encloses(self.outline, point, boundary=True)
        return touches(point, point, self.outline)


class Fence(NamedTuple):
    """A line that keeps whatever is to its right, and cuts away the rest."""

    line: ExactLine
    is_closed: bool
    """A closed fence also keeps what is on the line itself."""


def cut(outline: Sequence[Wall], fence: Fence, is_solid: bool) -> list[Wall]:
    """Return the part of an outline that a fence keeps.

    A solid's outline is closed again along the fence, and runs the same way round. Along the fence
    its exits and entries take turns, so each exit is joined to the entry that is next to it:

        +---+   +---+
        |   |   |   |     kept
      - x - e - x - e -   the fence, with each exit and entry
        :   :...:   :
        :...........:     cut away

    >>> from itertools import pairwise
    >>> from cover_cli.geometry.plane.exact import make_wall
    >>> box = [make_wall(a, b, None) for a, b in pairwise([(0, 0), (2, 0), (2, 2), (0, 2), (0, 0)])]
    >>> sorted(side.a for side in cut(box, Fence((3, 0, -1), False), True))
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
        along = partial(PositionAlong, fence.line)
        caps = zip(sorted(exits, key=along), sorted(entries, key=along), strict=True)
        kept += [Wall(a, b, line_through(a, b), outline[0].owner) for a, b in caps if a != b]
    return kept


def cut_all(outline: Sequence[Wall], fences: Iterable[Fence], is_solid: bool) -> Sequence[Wall]:
    """Return the part of an outline that some fences all keep.

    A closed fence may leave a bare face, which only a fence that is parallel to it can then cut.
    """
    for fence in fences:
        outline = cut(outline, fence, is_solid)
    return outline
