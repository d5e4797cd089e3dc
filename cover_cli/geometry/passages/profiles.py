"""A passage from the side: what the way from centre to centre passes through, over and under. It
decides nothing.

Distances along the way and heights are in feet.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from cover_cli.geometry.height.layered import LayerLines
from cover_cli.geometry.height.prisms import FOOT, Fence, Prism, cut
from cover_cli.geometry.height.ramps import Course
from cover_cli.geometry.passages.passage import Aim, Passage, Stance
from cover_cli.geometry.passages.raised import RaisedPassage
from cover_cli.geometry.passages.shafts import Shaft
from cover_cli.geometry.passages.sheets import SheetPassage
from cover_cli.geometry.plane.exact import (
    ExactPoint,
    approximate_point,
    exact_point,
    line_through,
    midpoint,
    reversed_line,
    which_side,
    zero_between,
)
from cover_cli.geometry.plane.lines import TracedLine
from cover_cli.geometry.plane.slices import ObstacleFilter
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.units import FEET_PER_CELL, UNIT, Point

_MARGIN = UNIT  # to show beyond each creature


class Section(NamedTuple):
    """Part of an obstacle."""

    owner: Obstacle
    point: ExactPoint
    start: float
    end: float
    bottom: float
    top: float
    is_cleared: bool
    """Whether it lies between the two, and the line to the head passes over it."""


class SheetLine(NamedTuple):
    """The way along one sheet."""

    points: tuple[tuple[float, float], ...]
    blocked: int
    """How many of the best corner's lines are blocked on it."""
    stop: tuple[float, float] | None


class SideCut(NamedTuple):
    start: float
    end: float
    sections: list[Section]
    ends: list[tuple[float, float, float, float]]
    """The source and the target, each from start to end and from bottom to top."""
    waist: SheetLine
    head: SheetLine | None
    blockers: set[Obstacle]
    """What the blocked lines meet first."""


def height_matters(passage: Passage) -> bool:
    """Unless the two are on one level, with nothing between them that has a height of its own."""
    if not isinstance(passage, SheetPassage):
        return isinstance(passage, Shaft)
    near, far = passage.near, passage.far
    if near.feet != far.feet:
        return True
    between = (
        it
        for it in passage.prisms
        if it.rise.level != near.feet and it.rise.meets(near.feet, max(near.top, far.top))
    )
    return any(
        prism.rise.top < inf or prism.rise.bottom > near.feet
        for prism in between
        if not prism.owner.is_creature
    )


class _Way:
    """The straight line through both centres."""

    def __init__(self, passage: RaisedPassage) -> None:
        self.grid, self.origin, far = (
            passage.volume.grid,
            passage.near.centre,
            passage.far.centre,
        )
        self.length = self.grid.feet_between(self.origin, far)
        self._far = far if self.length else Point((far[0] + UNIT, far[1]))
        self._course = Course.between(self.grid, self.origin, self._far)
        self._scale = self.grid.feet_between(self.origin, self._far) / self._course.along(self._far)
        self.line = line_through(exact_point(self.origin), exact_point(self._far))

    def feet(self, along: float) -> float:
        return along * self._scale

    def along(self, point: ExactPoint) -> float:
        (x, y), (dx, dy) = approximate_point(point), self._course.heading
        return self.feet(dx * (x - self.origin[0]) + dy * (y - self.origin[1]))

    def point(self, feet: float) -> Point:
        share = feet / self.feet(self._course.along(self._far))
        x, y = (
            round(start + (end - start) * share)
            for start, end in zip(self.origin, self._far, strict=True)
        )
        return Point((x, y))

    def through(self, prism: Prism) -> list[tuple[ExactPoint, ExactPoint]]:
        if prism.is_solid:
            halves = (
                cut(prism.outline, Fence(line, False), True)
                for line in (self.line, reversed_line(self.line))
            )
            caps = [
                [
                    (it.a, it.b)
                    for it in half
                    if which_side(self.line, it.a) == which_side(self.line, it.b) == 0
                ]
                for half in halves
            ]
            return caps[0] or caps[1]
        ((a, b, *_),) = prism.outline
        at_a, at_b = which_side(self.line, a), which_side(self.line, b)
        return (
            [(zero_between(a, b, at_a, at_b),) * 2] if at_a * at_b <= 0 and (at_a or at_b) else []
        )


def side_of(
    passage: Passage, aim: Aim, corner: int, ends: Sequence[int], counts: ObstacleFilter
) -> SideCut:
    """`corner` and `ends` pick the lines to report on, and `counts` the creatures to show."""
    assert isinstance(passage, RaisedPassage) and aim.stance
    way, stance = _Way(passage), aim.stance
    boxes = [
        (middle - half, middle + half, end.feet / FOOT, end.top / FOOT)
        for end, middle in ((passage.near, 0.0), (passage.far, way.length))
        for half in [math.sqrt(len(end.full.cells)) * FEET_PER_CELL / 2]
    ]
    start, end = (
        min(it[0] for it in boxes) - _MARGIN / FOOT,
        max(it[1] for it in boxes) + _MARGIN / FOOT,
    )
    sheets = (
        (aim.lines.waist, aim.lines.head)
        if isinstance(aim.lines, LayerLines)
        else (aim.lines, aim.lines)
    )
    traces = [[lines.trace(corner, it) for it in ends] for lines in sheets]
    waist = _sight(passage, way, stance, stance.waist, traces[0])
    head = None if stance.head is None else _sight(passage, way, stance, stance.head, traces[1])

    def section(prism: Prism, a: ExactPoint, b: ExactPoint) -> Section:
        first, last = sorted((way.along(a), way.along(b)))
        top, lowest = prism.rise.top / FOOT, min(boxes[0][2], boxes[1][2])
        on_the_way = max(first, 0), min(last, way.length)
        is_between = first < way.length and last > 0 and top > lowest
        is_cleared = is_between and all(
            _height((head or waist).points, it) >= top for it in on_the_way
        )
        return Section(
            prism.owner, midpoint(a, b), first, last, prism.rise.bottom / FOOT, top, is_cleared
        )

    reach = [way.point(start), way.point(end)]
    prisms = [
        *passage.volume.obstacles.near(reach),
        *(it for it in passage.creatures(reach) if counts(it.owner)),
    ]
    sections = [section(prism, a, b) for prism in prisms for a, b in way.through(prism)]
    # What blocks a line from a corner may lie to one side of the way.
    shown = {it.owner for it in sections}
    blockers = dict(trace.hits[0] for found in traces for trace in found if trace.hits)
    aside = {owner: point for owner, point in blockers.items() if owner not in shown}
    sections += [
        section(it, aside[it.owner], aside[it.owner]) for it in passage.prisms if it.owner in aside
    ]
    return SideCut(
        start,
        end,
        [it for it in sections if it.end >= start and it.start <= end],
        boxes,
        waist,
        head,
        set(blockers),
    )


def _sight(
    passage: RaisedPassage, way: _Way, stance: Stance, height: int, traces: list[TracedLine]
) -> SheetLine:
    eye, aim = stance.eye / FOOT, height / FOOT
    met = [trace.hits[0] for trace in traces if trace.hits]
    if isinstance(passage, SheetPassage):
        ramp = passage.ramp(stance, height)
        points = (
            (0.0, eye),
            (way.feet(ramp.start), eye),
            (way.feet(ramp.end), aim),
            (way.length, aim),
        )
        at = min((way.along(point) for _, point in met), default=None)
        return SheetLine(points, len(met), None if at is None else (at, _height(points, at)))
    faces = [
        (it.rise.bottom if eye < aim else it.rise.top) / FOOT
        for it in passage.prisms
        if met and it.owner == met[0][0]
    ]
    stops = [(0.0, min(max(face, min(eye, aim)), max(eye, aim))) for face in faces]
    return SheetLine(((0.0, eye), (0.0, aim)), len(met), stops[0] if stops else None)


def _height(points: Sequence[tuple[float, float]], along: float) -> float:
    for (start, first), (end, last) in pairwise(points):
        if along <= end and start < end:
            return first + (last - first) * max(0, along - start) / (end - start)
    return points[-1][1]
