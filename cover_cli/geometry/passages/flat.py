"""A passage on a map with no heights: one plane, and one way to aim."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property
from math import inf

from cover_cli.geometry.passages.passage import Aim, Common, Glimpse, GradeOf, Passage
from cover_cli.geometry.plane.bodies import Body
from cover_cli.geometry.plane.exact import Edge, Wall, blocks_from, whole_point
from cover_cli.geometry.plane.lines import PlaneLines
from cover_cli.geometry.plane.slices import ObstacleFilter, Slice
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.geometry.terrain.zones import zones_of
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.units import Point


class FlatPassage(Passage):
    def __init__(
        self,
        scene: Scene,
        source: Space,
        target: Space,
        creatures: Callable[[Sequence[Point]], list[Body]],
    ) -> None:
        """`creatures` finds the bodies of those near the hull of some points."""
        super().__init__([scene])
        self._scene, self.source, self.target = scene, source, target
        self._hull, self._creatures = [*source.hull, *target.hull], creatures
        self._near = scene.near(self._hull)
        walls = self._near.walls
        if scene.has_one_way:
            walls = [piece for piece in walls if blocks_from(piece, source.standpoint)]
        self._plane = Slice(source, target, walls, lambda: self._bodies, scene.underfoot)

    @cached_property
    def _bodies(self) -> list[Body]:
        return [*self._near.bodies, *self._creatures(self._hull)]

    @property
    def barriers(self) -> Iterable[Obstacle]:
        return dict.fromkeys(piece.owner for piece in self._plane.walls)

    def aims(self, grade_of: GradeOf) -> Iterator[Aim]:
        yield Aim(PlaneLines(self._plane, grade_of))

    def glimpses(self) -> Iterator[Glimpse]:
        yield Glimpse(self._plane, lambda: zones_of(self._scene.layout).screens(self._hull))

    def common(self, points: Sequence[Point]) -> Common:
        walls, bodies = self._scene.near(points)
        rest = []
        if any(kind.is_conditional for kind in self._scene.kinds):
            rest = [
                (it.owner, [whole_point(it.a), whole_point(it.b)], inf)
                for it in walls
                if it.owner.kind.is_conditional
            ]
            walls = [it for it in walls if not it.owner.kind.is_conditional]
        plane = Slice(
            self.source,
            self.target,
            walls,
            lambda: [*bodies, *self._creatures(points)],
            lambda _: [],
        )
        return Common(plane, rest)

    def sightline(self, stops: ObstacleFilter) -> Edge | None:
        return self._plane.sightline(stops)

    @cached_property
    def under_source(self) -> Collection[Obstacle]:
        return list(filter(self._is_under, self._scene.underfoot(self.source.cells)))

    @cached_property
    def under_target(self) -> Collection[Obstacle]:
        return self._scene.underfoot(self.target.cells)

    def _touching(self, is_source: bool) -> frozenset[Obstacle]:
        return self._scene.touching((self.source if is_source else self.target).cells)

    def _walls_of(self, storey: int) -> Sequence[Wall]:
        return self._plane.walls

    def _outline_of(self, body: Obstacle) -> Sequence[Wall]:
        return (
            next((it for it in self._bodies if it.owner == body), None) or self._scene.body(body)
        ).outline
