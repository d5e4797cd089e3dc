"""Whether a straight line joins two bodies on a map with height, and what is seen along such lines.

The search takes the first of these steps that settles it:

1. If a floor parts the two, there is no line. See `decks`.
2. Some barriers are upright, which means that they fill every height of both bodies and all those
   between. If they alone leave no line when seen from above, there is none. If nothing else is in
   the way, a line that they leave is one in space too.
3. The same wall on storey after storey is as good as one upright barrier. If such stacks leave no
   line when seen from above, there is none.
4. Otherwise each of the `planes` is cut, and searched as a flat map is.

So a line that is found is always real. One that lies in none of those planes may be missed.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from cover_cli.geometry.height.decks import Box
from cover_cli.geometry.height.presence import Layer, Presence
from cover_cli.geometry.height.prisms import Prism
from cover_cli.geometry.height.ramps import Course, Ramp, cut_by
from cover_cli.geometry.height.volume import Volume
from cover_cli.geometry.passages.cuts import Cut, CutBody
from cover_cli.geometry.passages.passage import Glimpse
from cover_cli.geometry.passages.planes import planes_between
from cover_cli.geometry.plane.bodies import goes_inside
from cover_cli.geometry.plane.exact import Edge, Wall
from cover_cli.geometry.plane.slices import ObstacleFilter, Slice
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import TOTAL


class Sightline(NamedTuple):
    """A straight line between two bodies."""

    ends: Edge
    """These are its ends, as seen from above."""
    plane: Ramp | None
    """It lies in this plane. With None, it is clear at any heights within the two bodies."""


class View:
    """The straight lines between two bodies, and the barriers and zones that they may meet."""

    def __init__(self, volume: Volume, source: Presence, target: Presence) -> None:
        self._volume = volume
        self._source = source
        self._target = target
        self._hull = [*source.full.hull, *target.full.hull]
        self._lowest = min(source.lowest, target.lowest)
        self._highest = max(source.highest, target.highest)
        self._cuts: dict[Ramp, Slice | None] = {}
        self._sightlines: dict[frozenset[Obstacle], Sightline | None] = {}

    # The search.

    def sightline(self, stops: ObstacleFilter) -> Sightline | None:
        """Return a line between the bodies that touches no barrier that `stops` it, or None.

        The ground and the floors must be among those barriers.
        """
        if self.is_parted_by_a_deck:
            return None
        stoppers = frozenset(filter(stops, self.barriers))
        if stoppers not in self._sightlines:
            self._sightlines[stoppers] = self._search(stoppers.__contains__)
        return self._sightlines[stoppers]

    @cached_property
    def is_parted_by_a_deck(self) -> bool:
        """Whether the ground or a floor is proved to stop every line."""
        source, target = self._source, self._target
        share_a_height = source.lowest <= target.highest and target.lowest <= source.highest
        return not share_a_height and self._volume.decks.part(_box_of(source), _box_of(target))

    def _search(self, stops: ObstacleFilter) -> Sightline | None:
        from_above = self._from_above.sightline(stops)
        if from_above is None:
            return None
        if not any(stops(prism.owner) for prism in self._partial_barriers):
            return Sightline(from_above, plane=None)
        if self._is_sealed_by_stacks(stops):
            return None
        for plane, cut in self._planes_and_cuts():
            if ends := cut.sightline(stops):
                return Sightline(ends, plane)
        return None

    def _is_sealed_by_stacks(self, stops: ObstacleFilter) -> bool:
        """Return whether upright barriers leave no line, with those that are upright together."""
        by_outline = defaultdict(list)
        for prism in self._partial_barriers:
            if stops(prism.owner):
                by_outline[tuple((side.a, side.b) for side in prism.outline)].append(prism)
        stacked = [stack[0] for stack in by_outline.values() if self._fill_every_height(stack)]
        if not stacked:
            return False
        outlines = {prism: prism.outline for prism in (*self._upright_barriers, *stacked)}
        from_above = self._volume.flat_slice(self._source, self._target, outlines)
        return from_above.sightline(stops) is None

    def _fill_every_height(self, prisms: Sequence[Prism]) -> bool:
        """Return whether some prisms, between them, fill every height that a line may have."""
        filled_up_to: float = self._lowest
        for prism in sorted(prisms, key=lambda prism: prism.rise.bottom):
            if prism.rise.holds(filled_up_to):
                filled_up_to = prism.rise.top
        return filled_up_to > self._highest

    # What may be in the way.

    @cached_property
    def barriers(self) -> list[Obstacle]:
        """The barriers that some line may meet."""
        return list(dict.fromkeys(prism.owner for prism in self._barrier_prisms))

    def is_upright(self, prism: Prism) -> bool:
        """Return whether a prism stands in the way of every line alike, whatever its heights.

        Between two on one level, that goes for any partial cover that stands on that level
        with no height given. So a map rules the same on the ground whether or not it has heights.
        """
        rise = prism.rise
        is_on_their_level = rise.level == self._source.feet == self._target.feet
        if is_on_their_level and prism.kind.grade < TOTAL:
            return True
        return rise.bottom <= self._lowest and self._highest < rise.top

    def may_meet(self, prism: Prism) -> bool:
        """Return whether a prism is at any height that a line between the bodies has."""
        return prism.rise.meets(self._lowest, self._highest)

    @cached_property
    def _barrier_prisms(self) -> list[Prism]:
        standpoint = self._source.full.standpoint
        return [
            prism
            for prism in self._volume.obstacles.near(self._hull)
            if prism.kind.body == "barrier" and self.may_meet(prism) and prism.faces(standpoint)
        ]

    @cached_property
    def _partial_barriers(self) -> list[Prism]:
        """Those that are not upright. Floors come first, since they end most searches soonest."""
        prisms = [prism for prism in self._barrier_prisms if not self.is_upright(prism)]
        return sorted(prisms, key=lambda prism: not prism.kind.is_footing)

    @cached_property
    def _upright_barriers(self) -> list[Prism]:
        return list(filter(self.is_upright, self._barrier_prisms))

    @cached_property
    def _zones(self) -> list[Prism]:
        near = self._volume.zones.near(self._hull)
        return [zone for zone in near if zone.kind.obscures and self.may_meet(zone)]

    # The flat maps that are searched.

    @cached_property
    def _from_above(self) -> Slice:
        """The two spaces, with only the upright barriers between them."""
        return self._volume.flat_slice(
            self._source, self._target, {prism: prism.outline for prism in self._upright_barriers}
        )

    def _planes_and_cuts(self) -> Iterator[tuple[Ramp, Slice]]:
        """Yield each plane that goes through both bodies, with what it cuts."""
        if self._level_that_they_share is not None:
            level = self._level_that_they_share
            yield level, self._cut_through_both(level)
            if self._source.feet == self._target.feet:
                return
        for plane in planes_between(self._source, self._target, self._partial_barriers):
            if plane not in self._cuts:
                self._cuts[plane] = self._cut(plane)
            if cut := self._cuts[plane]:
                yield plane, cut

    @cached_property
    def _level_that_they_share(self) -> Ramp | None:
        """A level plane through both bodies, if they overlap in space as a rider and mount do."""
        source, target = self._source, self._target
        lowest = max(source.lowest, target.lowest)
        highest = min(source.highest, target.highest)
        only_touch = lowest == highest and not source.space.is_point
        if lowest > highest or only_touch or set(source.full.cells).isdisjoint(target.full.cells):
            return None
        height = min(max(source.layers[0].waist, target.layers[0].waist), highest)
        return Ramp(Course(source.centre, (0, 0)), 0, 0, height, height)

    def _cut_through_both(self, level: Ramp) -> Slice:
        """Return a level cut through bodies that overlap, which is ruled on as a flat map is."""
        outlines = {prism: self._outline_on(level, prism) for prism in self._barrier_prisms}
        return self._volume.flat_slice(self._source, self._target, outlines)

    def _cut(self, plane: Ramp) -> Cut | None:
        source = self._cut_body(plane, self._source, self._intruders[0])
        target = self._cut_body(plane, self._target, self._intruders[1])
        if source is None or target is None:
            return None
        prisms = (*self._partial_barriers, *self._upright_barriers)
        walls = [wall for prism in prisms for wall in self._outline_on(plane, prism)]
        return Cut(source, target, walls)

    def _outline_on(self, plane: Ramp, prism: Prism) -> Sequence[Wall]:
        if self.is_upright(prism):
            return prism.outline
        strip = plane.plane_strip(prism.rise, self._lowest, self._highest)
        return () if strip is None else cut_by(prism, strip)

    def _cut_body(self, plane: Ramp, body: Presence, intruders: Sequence[Prism]) -> CutBody | None:
        """Return the part of a body that a plane goes through, or None if it misses the body."""
        strip = plane.band(body.lowest, body.highest)
        if strip is None:
            return None
        heights = [plane.plane_height_at(point) for point in body.full.hull]
        lowest = max(min(heights), body.lowest)
        highest = min(max(heights) + 1, body.highest)
        walls = []
        for prism in intruders:
            if self.is_upright(prism) or prism.rise.meets(lowest, highest):
                walls += [wall for wall in prism.outline if goes_inside(wall, body.full.outline)]
        cut_body = CutBody(body.space, strip, walls)
        is_on_the_plane = (
            cut_body.has(body.space.corners[0]) if body.space.is_point else cut_body.outline
        )
        return cut_body if is_on_the_plane else None

    @cached_property
    def _intruders(self) -> list[list[Prism]]:
        """For the source and the target, the barriers that may cut off part of its space."""
        intruders = []
        for body in (self._source, self._target):
            cutters = set(self._volume.cutters_of(body))
            standpoint = body.full.standpoint
            prisms = [prism for prism in self._barrier_prisms if prism in cutters]
            intruders.append([prism for prism in prisms if not prism.covers(standpoint)])
        return intruders

    # What is seen.

    def glimpses(self) -> Iterator[Glimpse]:
        """Yield each plane on which the source might see the target.

        If all that is in the way is upright, one for each of the target's layers is enough.
        """
        if not self._partial_barriers and all(map(self.is_upright, self._zones)):
            yield from self._glimpses_from_above()
            return
        for plane, cut in self._planes_and_cuts():
            eye = _height_within(self._source, plane)
            aim = _height_within(self._target, plane)
            screens = partial(self._screens_on, plane)
            layer = _layer_at(self._target, aim)
            yield Glimpse(cut, screens, eye, aim, layer.waist, plane.height_at)

    def _glimpses_from_above(self) -> Iterator[Glimpse]:
        eye = self._source.layers[-1].waist
        for waist, _ in reversed(self._target.layers):
            level = Ramp(Course(self._source.centre, (0, 0)), 0, 0, waist, waist)
            screens = partial(self._screens_on, level)
            yield Glimpse(self._from_above, screens, eye, waist, waist, level.height_at)

    def _screens_on(self, plane: Ramp) -> list[Wall]:
        return [wall for zone in self._zones for wall in self._outline_on(plane, zone)]


def _box_of(body: Presence) -> Box:
    return Box.around(body.full.hull, body.lowest, body.highest)


def _height_within(body: Presence, plane: Ramp) -> int:
    """Return the plane's height at a body's middle, or the nearest height that the body has."""
    return min(max(plane.plane_height_at(body.centre), body.lowest), body.highest)


def _layer_at(body: Presence, height: int) -> Layer:
    return min(body.layers, key=lambda layer: abs(layer.waist - height))
