"""The passage on a map with no heights, which has one plane and one way to aim."""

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

BodiesNear = Callable[[Sequence[Point]], list[Body]]
"""Such a function returns the creatures that may meet the convex hull of some points."""


class FlatPassage(Passage):
    """All that lies between two spaces on a flat map. `Passage` describes its methods."""

    def __init__(self, scene: Scene, source: Space, target: Space, creatures: BodiesNear) -> None:
        super().__init__([scene])
        self.source = source
        self.target = target
        self._scene = scene
        self._creatures = creatures
        self._hull = [*source.hull, *target.hull]
        self._nearby = scene.near(self._hull)
        walls = self._nearby.walls
        if scene.has_one_way:
            walls = [wall for wall in walls if blocks_from(wall, source.standpoint)]
        self._plane = Slice(source, target, walls, lambda: self._bodies, scene.underfoot)

    def aims(self, grade_of: GradeOf) -> Iterator[Aim]:
        yield Aim(PlaneLines(self._plane, grade_of))

    @property
    def barriers(self) -> Iterable[Obstacle]:
        return dict.fromkeys(wall.owner for wall in self._plane.walls)

    def sightline(self, stops: ObstacleFilter) -> Edge | None:
        return self._plane.sightline(stops)

    def glimpses(self) -> Iterator[Glimpse]:
        yield Glimpse(self._plane, lambda: zones_of(self._scene.layout).screens(self._hull))

    def common(self, points: Sequence[Point]) -> Common:
        walls, terrain_bodies = self._scene.near(points)
        rest = []
        # Whether a one-way wall or an outline blocks depends on where the two ends are.
        if any(kind.is_conditional for kind in self._scene.kinds):
            for wall in walls:
                if wall.owner.kind.is_conditional:
                    rest.append((wall.owner, [whole_point(wall.a), whole_point(wall.b)], inf))
            walls = [wall for wall in walls if not wall.owner.kind.is_conditional]

        def bodies() -> list[Body]:
            return [*terrain_bodies, *self._creatures(points)]

        return Common(Slice(self.source, self.target, walls, bodies, lambda cells: []), rest)

    @cached_property
    def under_source(self) -> Collection[Obstacle]:
        return list(filter(self._is_under, self._scene.underfoot(self.source.cells)))

    @cached_property
    def under_target(self) -> Collection[Obstacle]:
        return self._scene.underfoot(self.target.cells)

    @cached_property
    def _bodies(self) -> list[Body]:
        return [*self._nearby.bodies, *self._creatures(self._hull)]

    def _touching(self, is_source: bool) -> frozenset[Obstacle]:
        space = self.source if is_source else self.target
        return self._scene.touching(space.cells)

    def _walls_of(self, storey: int) -> Sequence[Wall]:
        return self._plane.walls

    def _outline_of(self, body: Obstacle) -> Sequence[Wall]:
        for nearby in self._bodies:
            if nearby.owner == body:
                return nearby.outline
        return self._scene.body(body).outline
