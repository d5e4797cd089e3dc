"""A passage from the side: what the way from centre to centre passes through, over and under.

It is drawn for people to look at, and decides nothing. So it is in feet, and in floating point.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import inf, sqrt
from typing import NamedTuple

from cover_cli.geometry.height.layered import LayerLines
from cover_cli.geometry.height.presence import Presence
from cover_cli.geometry.height.prisms import FOOT, Prism
from cover_cli.geometry.passages.passage import Aim, Passage, Stance
from cover_cli.geometry.passages.raised import RaisedPassage
from cover_cli.geometry.passages.shafts import Shaft
from cover_cli.geometry.passages.sheets import SheetPassage
from cover_cli.geometry.passages.way import Way
from cover_cli.geometry.plane.exact import Edge, ExactPoint, midpoint
from cover_cli.geometry.plane.lines import CornerLines, ObstacleHit
from cover_cli.geometry.plane.slices import ObstacleFilter
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.units import FEET_PER_CELL

# The view goes on for one square beyond each creature.
_MARGIN_FT = FEET_PER_CELL

SidePoint = tuple[float, float]
"""This is a distance along the way, and a height."""


class Section(NamedTuple):
    """One stretch of an obstacle that the way passes through, over or under."""

    owner: Obstacle
    point: ExactPoint
    """This is the middle of the stretch, as seen from above."""
    start: float
    end: float
    bottom: float
    top: float
    is_cleared: bool
    """It lies between the two creatures, and the highest sheet passes over it."""


class Figure(NamedTuple):
    """A creature, as a box."""

    start: float
    end: float
    bottom: float
    top: float


class SheetLine(NamedTuple):
    """One sheet, seen edge on."""

    points: tuple[SidePoint, ...]
    blocked: int
    """This many of the best corner's lines are blocked on it."""
    stop: SidePoint | None
    """This is where the first of those is stopped."""


class SideCut(NamedTuple):
    """All that a view from the side shows, between two distances along the way."""

    start: float
    end: float
    sections: list[Section]
    ends: tuple[Figure, Figure]
    """These are the source and the target."""
    waist: SheetLine
    head: SheetLine | None
    blockers: set[Obstacle]
    """These are what the blocked lines meet first."""


def height_matters(passage: Passage) -> bool:
    """Return whether two are on different levels, or something between has a height of its own."""
    if not isinstance(passage, SheetPassage):
        return isinstance(passage, Shaft)
    feet = passage.near.feet
    if feet != passage.far.feet:
        return True
    tallest = max(passage.near.top, passage.far.top)
    for prism in passage.prisms:
        rise = prism.rise
        is_at_their_heights = rise.level != feet and rise.meets(feet, tallest)
        has_an_end = rise.top < inf or rise.bottom > feet
        if is_at_their_heights and has_an_end and not prism.owner.is_creature:
            return True
    return False


def side_of(
    passage: Passage, aim: Aim, corner: int, ends: Sequence[int], counts: ObstacleFilter
) -> SideCut:
    """Return the view from the side of one aim, on a passage where height matters.

    Args:
        passage: All that lies between the two creatures.
        aim: The heights that the attacker picked, and the lines that they give.
        corner: The attacker's corner whose lines are reported on.
        ends: The target's corners that those lines go to.
        counts: Says which of the creatures near the way to show.
    """
    assert isinstance(passage, RaisedPassage) and aim.stance
    stance = aim.stance
    view = _SideView(passage, stance)

    waist_lines = head_lines = aim.lines
    if isinstance(aim.lines, LayerLines):
        waist_lines, head_lines = aim.lines.waist, aim.lines.head
    waist_hits = _first_hits(waist_lines, corner, ends)
    head_hits = _first_hits(head_lines, corner, ends)
    waist = view.sheet_line(stance.waist, waist_hits)
    head = None if stance.head is None else view.sheet_line(stance.head, head_hits)

    blockers = dict(waist_hits + head_hits)
    sections = view.sections(blockers, counts, highest_sheet=head or waist)
    return SideCut(view.start, view.end, sections, view.figures, waist, head, set(blockers))


def _first_hits(lines: CornerLines, corner: int, ends: Sequence[int]) -> list[ObstacleHit]:
    """Return what each blocked line from a corner meets first."""
    traces = [lines.trace(corner, end) for end in ends]
    return [trace.hits[0] for trace in traces if trace.hits]


class _SideView:
    """The frame of one view: the way, the two creatures on it, and how far the view extends."""

    def __init__(self, passage: RaisedPassage, stance: Stance) -> None:
        self._passage = passage
        self._stance = stance
        self._way = Way(passage.volume.grid, passage.near.centre, passage.far.centre)
        self.figures = (_figure_of(passage.near, 0.0), _figure_of(passage.far, self._way.length))
        self.start = min(figure.start for figure in self.figures) - _MARGIN_FT
        self.end = max(figure.end for figure in self.figures) + _MARGIN_FT

    def sheet_line(self, target_height: int, hits: Sequence[ObstacleHit]) -> SheetLine:
        """Return the sheet to one of the target's heights, given what its blocked lines meet."""
        eye_ft, aim_ft = self._stance.eye / FOOT, target_height / FOOT
        if not isinstance(self._passage, SheetPassage):
            return self._line_up_a_shaft(eye_ft, aim_ft, hits)
        ramp = self._passage.ramp(self._stance, target_height)
        points = (
            (0.0, eye_ft),
            (self._way.in_feet(ramp.start), eye_ft),
            (self._way.in_feet(ramp.end), aim_ft),
            (self._way.length, aim_ft),
        )
        if not hits:
            return SheetLine(points, blocked=0, stop=None)
        nearest = min(self._way.feet_to(point) for _, point in hits)
        return SheetLine(points, len(hits), stop=(nearest, _height_at(points, nearest)))

    def _line_up_a_shaft(
        self, eye_ft: float, aim_ft: float, hits: Sequence[ObstacleHit]
    ) -> SheetLine:
        """Return an upright line, which stops at the nearer face of the first thing it meets."""
        points = ((0.0, eye_ft), (0.0, aim_ft))
        first_met = hits[0][0] if hits else None
        for prism in self._passage.prisms:
            if prism.owner == first_met:
                face_ft = (prism.rise.bottom if eye_ft < aim_ft else prism.rise.top) / FOOT
                lowest, highest = sorted((eye_ft, aim_ft))
                return SheetLine(points, len(hits), stop=(0.0, min(max(face_ft, lowest), highest)))
        return SheetLine(points, len(hits), stop=None)

    def sections(
        self, blockers: dict[Obstacle, ExactPoint], counts: ObstacleFilter, highest_sheet: SheetLine
    ) -> list[Section]:
        """Return a section through all that is on the way, and through each of the blockers."""
        extent = [self._way.point_at(self.start), self._way.point_at(self.end)]
        terrain = self._passage.volume.obstacles.near(extent)
        creatures = [prism for prism in self._passage.creatures(extent) if counts(prism.owner)]
        sections = []
        for prism in terrain + creatures:
            for stretch in self._way.stretches_in(prism):
                sections.append(self._section(prism, stretch, highest_sheet))

        # What blocks a line from a corner may lie to one side of the way.
        on_the_way = {section.owner for section in sections}
        for prism in self._passage.prisms:
            if prism.owner in blockers and prism.owner not in on_the_way:
                point = blockers[prism.owner]
                sections.append(self._section(prism, (point, point), highest_sheet))
        return [one for one in sections if one.end >= self.start and one.start <= self.end]

    def _section(self, prism: Prism, stretch: Edge, highest_sheet: SheetLine) -> Section:
        start, end = sorted(map(self._way.feet_to, stretch))
        bottom, top = prism.rise.bottom / FOOT, prism.rise.top / FOOT
        lowest_feet = min(figure.bottom for figure in self.figures)
        is_between = start < self._way.length and end > 0 and top > lowest_feet
        edges = (max(start, 0), min(end, self._way.length))
        is_under_the_sheet = all(_height_at(highest_sheet.points, edge) >= top for edge in edges)
        is_cleared = is_between and is_under_the_sheet
        return Section(prism.owner, midpoint(*stretch), start, end, bottom, top, is_cleared)


def _figure_of(body: Presence, middle_ft: float) -> Figure:
    half_width_ft = sqrt(len(body.full.cells)) * FEET_PER_CELL / 2
    start, end = middle_ft - half_width_ft, middle_ft + half_width_ft
    return Figure(start, end, bottom=body.feet / FOOT, top=body.top / FOOT)


def _height_at(points: Sequence[SidePoint], along: float) -> float:
    """Return the height of a line through some points. It is level beyond the first and last."""
    for (start, first), (end, last) in pairwise(points):
        if along <= end and start < end:
            return first + (last - first) * max(0, along - start) / (end - start)
    _, last_height = points[-1]
    return last_height
