"""A passage between two who are not one above the other: sheets stretched between them, and what each cuts.

A sheet is level at one of the attacker's heights as far as its centre, or the front of its space if it leans out.
It then slopes to one of the target's heights at the centre of the target's nearest square, and is level from there.
There is a sightline if any sheet, from either to the other, has one.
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
from cover_cli.geometry.plane.bodies import Body
from cover_cli.geometry.plane.exact import Edge, Wall, whole
from cover_cli.geometry.plane.lines import PlaneLines
from cover_cli.geometry.plane.slices import Slice, Stops
from cover_cli.model.grid import Point
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.squares import Cell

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
        # Whoever stands a hair from its centre, or names a corner through its square, is on the level part too.
        start = max(0, course.along(whole(near.full.stand)))
        middles = [centre_of(far)] if far.space.is_point else map(grid.centre, far.full.cells)
        end = min(map(course.along, [*middles, whole(far.full.stand)]))
        front = [] if near.space.is_point else [max(map(course.along, near.full.hull))]
        return cls(course, [it for it in (start, *front) if it < end], end)


def centre_of(end: Presence) -> Point:
    return end.space.grid_points[0] if end.space.is_point else end.full.grid.middle(end.full.cells)


class SheetPassage(RaisedPassage):
    def __init__(self, volume: Volume, near: Presence, far: Presence, creatures: Creatures) -> None:
        super().__init__(volume, near, far, creatures)
        self.slopes = Slopes.between(near, far)
        self._level = near.feet if near.feet == far.feet else None
        self._is_one_plane = not self.slopes.starts or not set(near.full.cells).isdisjoint(far.full.cells)
        """Two who share a square on one level have no way between them for a sheet to slope along."""
        heights = [*near.heights, *far.heights]
        self._low, self._high = min(heights), max(heights)
        self._slices: dict[_Strips, Slice] = {}

    def _cuts_every_sheet(self, prism: Prism) -> bool:
        rise = prism.rise
        is_on_the_level = rise.level is not None and rise.level == self._level
        return is_on_the_level or (rise.bottom <= self._low and self._high < rise.top)

    @cached_property
    def _constant(self) -> list[Prism]:
        return list(filter(self._cuts_every_sheet, self.prisms))

    @cached_property
    def varying(self) -> list[Prism]:
        """Those that the sheets cut differently."""
        return [it for it in self.prisms if it.rise.meets(self._low, self._high) and not self._cuts_every_sheet(it)]

    @property
    def barriers(self) -> Iterable[Obstacle]:
        return dict.fromkeys(it.owner for it in (*self._constant, *self.varying) if it.kind.body == "barrier")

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
            head = waist if stance.head is None else self.slice(self.ramp(stance, stance.head), stance.head)
            if (waist, head) not in tried:
                tried.add((waist, head))
                yield Aim(lines_on(waist) if waist is head else LayerLines(lines_on(waist), lines_on(head)), stance)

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
                        yield self._glimpse(Ramp(course, start, end, height, eye), eye, height, layer.waist)

    def sightline(self, stops: Stops) -> Edge | None:
        if not any(stops(prism.owner) for prism in self.varying if prism.kind.body == "barrier"):
            return next(self.glimpses()).plane.sightline(stops)
        return super().sightline(stops)

    def _glimpse(self, ramp: Ramp, eye: int, height: int, waist: int) -> Glimpse:
        def screens() -> list[Wall]:
            zones = (zone for zone in self.volume.zones.near(self._hull) if zone.kind.obscures)
            strips = ((zone, () if self._cuts_every_sheet(zone) else ramp.strip(zone.rise)) for zone in zones)
            return [piece for zone, fences in strips if fences is not None for piece in cut_by(zone, fences)]

        return Glimpse(self.slice(ramp, height), screens, eye, height, waist, ramp.height_at)

    def slice(self, ramp: Ramp, target_height: int) -> Slice:
        """What a sheet cuts. Sheets that cut alike share one."""
        strips = tuple(ramp.strip(prism.rise) for prism in self.varying)
        if strips not in self._slices:
            self._slices[strips] = self._cut(strips, target_height)
        return self._slices[strips]

    def _cut(self, strips: _Strips, target_height: int) -> Slice:
        cuts = {it: cut_by(it, fences) for it, fences in zip(self.varying, strips, strict=True) if fences is not None}
        outlines = {prism: prism.outline for prism in self._constant} | {it: own for it, own in cuts.items() if own}
        barriers = {prism: outline for prism, outline in outlines.items() if prism.kind.body == "barrier"}

        def underfoot(cells: Sequence[Cell]) -> list[Obstacle]:
            held = (it for cell in cells for it in self.volume.holding(cell) if it.kind.walking != "blocked")
            return [it.owner for it in held if self._cuts_every_sheet(it) or it.rise.holds(target_height)]

        def bodies() -> list[Body]:
            return [Body(it.owner, tuple(outline)) for it, outline in outlines.items() if it.kind.body == "loose"]

        source, target = (
            end.among([piece for prism in cutters for piece in barriers.get(prism, ())])
            for end, cutters in zip((self.near, self.far), self._cutters, strict=True)
        )
        return Slice(source, target, [piece for own in barriers.values() for piece in own], bodies, underfoot)

    @cached_property
    def _cutters(self) -> list[list[Prism]]:
        """For each end, what may cut its space. What it stands in does not."""
        found = []
        for end in (self.near, self.far):
            held = (prism for cell in end.full.cells for prism in self.volume.holding(cell))
            stood_in = {it.owner for it in held if it.kind.walking != "blocked" and it.rise.meets(end.feet, end.top)}
            found.append([prism for prism in self.volume.on(end.full.cells) if prism.owner not in stood_in])
        return found
