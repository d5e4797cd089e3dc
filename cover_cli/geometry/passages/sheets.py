"""A passage between two who are not one above the other: sheets stretched between them, and what
each cuts.

A sheet is level at one of the attacker's heights as far as its centre, or the front of its space if
it leans out. It then slopes to one of the target's heights at the centre of the target's nearest
square, and is level from there. There is a sightline if any sheet, from either to the other, has
one.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import islice, product
from typing import NamedTuple

from cover_cli.geometry.height.layered import LayerLines
from cover_cli.geometry.height.prisms import WAIST, Fence, Prism
from cover_cli.geometry.height.ramps import Course, Ramp, cut_by
from cover_cli.geometry.height.volume import Presence, Volume
from cover_cli.geometry.passages.passage import Aim, Glimpse, GradeOf, Stance
from cover_cli.geometry.passages.raised import Creatures, RaisedPassage
from cover_cli.geometry.plane.exact import Edge, Wall, whole_point
from cover_cli.geometry.plane.lines import PlaneLines
from cover_cli.geometry.plane.slices import ObstacleFilter, Slice
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.squares import Cell
from cover_cli.model.units import Point

_Strips = tuple[tuple[Fence, ...] | None, ...]


class Slopes(NamedTuple):
    """Where the sheets from one end to the other may slope."""

    course: Course
    starts: list[int]
    """From its centre, and from leaning out, as far as each leaves any room for a slope."""
    end: int

    @classmethod
    def between(cls, near: Presence, far: Presence) -> "Slopes":
        grid = near.full.grid
        course = Course.between(grid, centre_of(near), centre_of(far))
        # Whoever stands a hair from its centre, or names a corner through its square, is on the
        # level part too.
        start = max(0, course.along(whole_point(near.full.standpoint)))
        middles = [centre_of(far)] if far.space.is_point else map(grid.centre, far.full.cells)
        end = min(map(course.along, [*middles, whole_point(far.full.standpoint)]))
        front = [] if near.space.is_point else [max(map(course.along, near.full.hull))]
        return cls(course, [it for it in (start, *front) if it < end], end)


def centre_of(end: Presence) -> Point:
    return end.space.grid_points[0] if end.space.is_point else end.full.grid.middle(end.full.cells)


class SheetPassage(RaisedPassage):
    def __init__(self, volume: Volume, near: Presence, far: Presence, creatures: Creatures) -> None:
        super().__init__(volume, near, far, creatures)
        self.slopes = Slopes.between(near, far)
        self._is_one_plane = not self.slopes.starts or not set(near.full.cells).isdisjoint(
            far.full.cells
        )
        """Two who share a square on one level have no way between them for a sheet to slope
        along.
        """
        self._slices: dict[_Strips, Slice] = {}

    @cached_property
    def _constant(self) -> list[Prism]:
        return list(filter(self._cuts_every_sheet, self.prisms))

    @cached_property
    def varying(self) -> list[Prism]:
        """Those that the sheets cut differently."""
        return list(filter(self._varies, self.prisms))

    @property
    def barriers(self) -> Iterable[Obstacle]:
        return dict.fromkeys(
            it.owner for it in (*self._constant, *self.varying) if it.kind.body == "barrier"
        )

    def ramp(self, stance: Stance, height: int) -> Ramp:
        start = self.slopes.starts[stance.leans] if not self._is_one_plane else 0
        return Ramp(self.slopes.course, start, self.slopes.end, stance.eye, height)

    def _stances(self) -> Iterator[Stance]:
        if self._is_one_plane:
            yield Stance(self.near.feet + WAIST, self.near.feet + WAIST, None)
            return
        for leans in (False, True)[: len(self.slopes.starts)]:
            for eye, layer in product(self.near.heights, reversed(self.far.layers)):
                yield Stance(eye, *layer, leans)

    def aims(self, grade_of: GradeOf) -> Iterator[Aim]:
        lines_on = cache(lambda plane: PlaneLines(plane, grade_of))
        tried = set()
        for stance in self._stances() if self.varying else islice(self._stances(), 1):
            waist = self.slice(self.ramp(stance, stance.waist), stance.waist)
            head = (
                waist
                if stance.head is None
                else self.slice(self.ramp(stance, stance.head), stance.head)
            )
            if (waist, head) not in tried:
                tried.add((waist, head))
                yield Aim(
                    lines_on(waist)
                    if waist is head
                    else LayerLines(lines_on(waist), lines_on(head)),
                    stance,
                )

    def glimpses(self) -> Iterator[Glimpse]:
        for stance in self._stances():
            for height in (stance.head, stance.waist):
                if height is not None:
                    yield self._glimpse(self.ramp(stance, height), stance.eye, height, stance.waist)
        if not self._is_one_plane:
            course, starts, end = Slopes.between(self.far, self.near)
            for start, layer, eye in product(starts, reversed(self.far.layers), self.near.heights):
                for height in (layer.head, layer.waist):
                    if height is not None:
                        yield self._glimpse(
                            Ramp(course, start, end, height, eye), eye, height, layer.waist
                        )

    def sightline(self, stops: ObstacleFilter) -> Edge | None:
        if not any(stops(prism.owner) for prism in self.varying if prism.kind.body == "barrier"):
            return next(self.glimpses()).plane.sightline(stops)
        first = next(self.glimpses()).plane.sightline(stops)
        # What cuts every sheet often seals them all, and one search then does for the lot.
        if first or not self._slice_of({it: it.outline for it in self._constant}).sightline(stops):
            return first
        return super().sightline(stops)

    def _glimpse(self, ramp: Ramp, eye: int, height: int, waist: int) -> Glimpse:
        def screens() -> list[Wall]:
            zones = (zone for zone in self.volume.zones.near(self._hull) if zone.kind.obscures)
            strips = (
                (zone, () if self._cuts_every_sheet(zone) else ramp.strip(zone.rise))
                for zone in zones
            )
            return [
                piece
                for zone, fences in strips
                if fences is not None
                for piece in cut_by(zone, fences)
            ]

        return Glimpse(self.slice(ramp, height), screens, eye, height, waist, ramp.height_at)

    def slice(self, ramp: Ramp, target_height: int) -> Slice:
        """What a sheet cuts. Sheets that cut alike share one."""
        strips = tuple(ramp.strip(prism.rise) for prism in self.varying)
        if strips not in self._slices:
            self._slices[strips] = self._cut(strips, target_height)
        return self._slices[strips]

    def _cut(self, strips: _Strips, target_height: int) -> Slice:
        cuts = {
            it: cut_by(it, fences)
            for it, fences in zip(self.varying, strips, strict=True)
            if fences is not None
        }
        outlines = {prism: prism.outline for prism in self._constant} | {
            it: own for it, own in cuts.items() if own
        }

        def underfoot(cells: Sequence[Cell]) -> list[Obstacle]:
            held = (it for cell in cells for it in self.volume.holding(cell) if it.kind.has_room)
            return [
                it.owner
                for it in held
                if self._cuts_every_sheet(it) or it.rise.holds(target_height)
            ]

        return self._slice_of(outlines, underfoot)
