"""What the passages with height share."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property

from cover_cli.geometry.height.prisms import WAIST, Prism
from cover_cli.geometry.height.volume import Presence, Volume
from cover_cli.geometry.passages.passage import Passage
from cover_cli.geometry.plane.exact import Wall
from cover_cli.model.grid import Point
from cover_cli.model.obstacles import Obstacle

Creatures = Callable[[Sequence[Point]], list[Prism]]
"""Finds the bodies of those near the hull of some points."""


class RaisedPassage(Passage):
    def __init__(self, volume: Volume, near: Presence, far: Presence, creatures: Creatures) -> None:
        super().__init__(volume.scenes)
        self.volume, self.near, self.far, self.creatures = volume, near, far, creatures
        self.source, self.target = near.space, far.space
        self._hull = [*near.full.hull, *far.full.hull]
        self._touched: dict[bool, frozenset[Obstacle]] = {}

    @cached_property
    def prisms(self) -> list[Prism]:
        """The obstacles and creatures that may be in the way, at any height."""
        return [*self.volume.obstacles.near(self._hull), *self.creatures(self._hull)]

    @property
    def barriers(self) -> Iterable[Obstacle]:
        return dict.fromkeys(prism.owner for prism in self.prisms if prism.kind.body == "barrier")

    @cached_property
    def under_source(self) -> Collection[Obstacle]:
        return list(filter(self._is_under, self.volume.underfoot(self.source.cells, self.near.feet + WAIST)))

    def _touching(self, is_source: bool) -> frozenset[Obstacle]:
        if is_source not in self._touched:
            end = self.near if is_source else self.far
            level = [it for it in self.volume.on(end.full.cells) if it.rise.bottom < end.top and it.rise.top > end.feet]
            in_plan = {it.owner.storey: self._scenes[it.owner.storey].touching(end.space.cells) for it in level}
            self._touched[is_source] = frozenset(it.owner for it in level if it.owner in in_plan[it.owner.storey])
        return self._touched[is_source]

    def _outline_of(self, body: Obstacle) -> Sequence[Wall]:
        if body.is_creature:
            return next(prism.outline for prism in self.prisms if prism.owner == body)
        return self._scenes[body.storey].body(body).outline
