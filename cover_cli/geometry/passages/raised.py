"""What the passages with height share."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from math import inf

from cover_cli.geometry.height.prisms import WAIST, Prism
from cover_cli.geometry.height.volume import Presence, Volume
from cover_cli.geometry.passages.passage import Common, Passage
from cover_cli.geometry.plane.bodies import Body
from cover_cli.geometry.plane.exact import Wall, exact_point
from cover_cli.geometry.plane.slices import Slice, TerrainUnder
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.units import UNIT, Point, box_corners

Creatures = Callable[[Sequence[Point]], list[Prism]]
"""Finds the bodies of those near the hull of some points."""


class RaisedPassage(Passage):
    def __init__(self, volume: Volume, near: Presence, far: Presence, creatures: Creatures) -> None:
        super().__init__(volume.scenes)
        self.volume, self.near, self.far, self.creatures = volume, near, far, creatures
        self.source, self.target = near.space, far.space
        self._hull = [*near.full.hull, *far.full.hull]
        self._touched: dict[bool, frozenset[Obstacle]] = {}
        self._level = near.feet if near.feet == far.feet else None
        heights = [*near.heights, *far.heights]
        self._low, self._high = min(heights), max(heights)

    @cached_property
    def prisms(self) -> list[Prism]:
        """The obstacles and creatures that may be in the way, at any height."""
        near = self.volume.obstacles.near(self._hull)
        return [
            *(it for it in near if it.faces(self.near.full.standpoint)),
            *self.creatures(self._hull),
        ]

    def _cuts_every_sheet(self, prism: Prism) -> bool:
        rise = prism.rise
        is_on_the_level = rise.level is not None and rise.level == self._level
        return is_on_the_level or (rise.bottom <= self._low and self._high < rise.top)

    def _varies(self, prism: Prism) -> bool:
        """Whether the sheets may cut it, and differently."""
        return prism.rise.meets(self._low, self._high) and not self._cuts_every_sheet(prism)

    def common(self, points: Sequence[Point]) -> Common:
        near = [*self.volume.obstacles.near(points), *self.creatures(points)]
        sure = {it: it.outline for it in near if self._cuts_every_sheet(it) and it.is_whole}
        sure = {it: outline for it, outline in sure.items() if not it.kind.is_conditional}
        rest = (
            it for it in near if it not in sure and (self._varies(it) or self._cuts_every_sheet(it))
        )
        tops = [
            (it.owner, it.span, inf if self._cuts_every_sheet(it) else it.rise.top) for it in rest
        ]
        ends = self.near, self.far
        are_plain = all(
            it.tall == 1 and it.full.standpoint == exact_point(it.full.grid.middle(it.full.cells))
            for it in ends
        )
        highest = (self.near.feet, self.near.heights[0]), (self.far.feet, self.far.layers[0].waist)
        return Common(self._slice_of(sure), tops, highest if are_plain else None)

    def _slice_of(
        self, outlines: Mapping[Prism, Sequence[Wall]], underfoot: TerrainUnder = lambda _: []
    ) -> Slice:
        """The flat map that has these parts of these prisms."""
        barriers = {
            prism: outline for prism, outline in outlines.items() if prism.kind.body == "barrier"
        }

        def bodies() -> list[Body]:
            return [
                Body(it.owner, tuple(outline))
                for it, outline in outlines.items()
                if it.kind.body == "loose"
            ]

        source, target = (
            end.among([piece for prism in cutters for piece in barriers.get(prism, ())])
            for end, cutters in zip((self.near, self.far), self._cutters, strict=True)
        )
        return Slice(
            source, target, [piece for own in barriers.values() for piece in own], bodies, underfoot
        )

    @cached_property
    def _cutters(self) -> list[list[Prism]]:
        """For each end, what may cut its space. What it stands in does not."""
        found = []
        for end in (self.near, self.far):
            held = (prism for cell in end.full.cells for prism in self.volume.holding(cell))
            stood_in = {
                it.owner for it in held if it.kind.has_room and it.rise.meets(end.feet, end.top)
            }
            found.append(
                [prism for prism in self.volume.on(end.full.cells) if prism.owner not in stood_in]
            )
        return found

    @property
    def barriers(self) -> Iterable[Obstacle]:
        return dict.fromkeys(prism.owner for prism in self.prisms if prism.kind.body == "barrier")

    @cached_property
    def under_source(self) -> Collection[Obstacle]:
        return list(
            filter(self._is_under, self.volume.underfoot(self.source.cells, self.near.feet + WAIST))
        )

    @cached_property
    def under_target(self) -> Collection[Obstacle]:
        return self.volume.underfoot(self.target.cells, self.far.feet + WAIST)

    def _touching(self, is_source: bool) -> frozenset[Obstacle]:
        if is_source not in self._touched:
            end = self.near if is_source else self.far
            level = [
                it
                for it in self.volume.on(end.full.cells)
                if it.rise.bottom < end.top and it.rise.top > end.feet
            ]
            in_plan = {
                it.owner.storey: self.scenes[it.owner.storey].touching(end.space.cells)
                for it in level
            }
            self._touched[is_source] = frozenset(
                it.owner for it in level if it.owner in in_plan[it.owner.storey]
            )
        return self._touched[is_source]

    def _outline_of(self, body: Obstacle) -> Sequence[Wall]:
        if body.is_creature:
            return next(
                prism.outline for prism in self._creatures_outwards() if prism.owner == body
            )
        return self.scenes[body.storey].body(body).outline

    def _creatures_outwards(self) -> Iterator[Prism]:
        """Those on the way, and then everyone, since a side view asks about some beyond it."""
        grid = self.volume.grid
        yield from self.prisms
        yield from self.creatures(
            box_corners(0, 0, (grid.width + 1) * UNIT, (grid.height + 1) * UNIT)
        )
