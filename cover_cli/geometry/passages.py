"""The one seam between the rules and the engine: all that lies between a source and a target.

The rules say which obstacles count, and at what grade. A passage gives back the grades of lines, what stops them,
and sightlines.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property

from cover_cli.geometry.plane.bodies import Body, encloses
from cover_cli.geometry.plane.exact import Edge
from cover_cli.geometry.plane.lines import Lines, Met
from cover_cli.geometry.plane.slices import Slice, Stops
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.measures import Between
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.model.degrees import Grade
from cover_cli.model.grid import Point
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.squares import Cell


class Passage:
    def __init__(
        self, scene: Scene, source: Space, target: Space, creatures: Callable[[Sequence[Point]], list[Body]]
    ) -> None:
        """`creatures` finds the bodies of those near the hull of some points."""
        self._scene, self.source, self.target = scene, source, target
        hull = [*source.hull, *target.hull]
        self._near = near = scene.near(hull)
        self.plane = Slice(source, target, near.walls, cache(lambda: [*near.bodies, *creatures(hull)]))

    @property
    def barriers(self) -> Iterable[Obstacle]:
        """Those that may be in the way."""
        return dict.fromkeys(piece.owner for piece in self._near.walls)

    def lines(self, grade_of: Callable[[Obstacle], Grade]) -> Lines:
        return Lines(self.plane, grade_of)

    def sightline(self, stops: Stops) -> Edge | None:
        return self.plane.sightline(stops)

    def seal(self, stops: Stops) -> Met | None:
        """With no sightline, what to blame."""
        return self.plane.seal(stops)

    @property
    def starts_on_a_corner(self) -> bool:
        return self.source.is_point and self.source.corners[0] != self.source.stand

    @cached_property
    def under_source(self) -> list[Obstacle]:
        under = self._scene.underfoot(self.source.cells)
        if not self.starts_on_a_corner:
            return under
        # A table on the square that names the corner is beside the origin, not under it.
        scene, origin = self._scene, self.source.corners[0]
        return [it for it in under if it.kind.body == "barrier" or encloses(scene.body(it).outline, origin)]

    def under_target(self, cells: Sequence[Cell]) -> list[Obstacle]:
        return self._scene.underfoot(cells)

    def touches_only_source(self, obstacle: Obstacle) -> bool:
        """Whether the source's space touches this obstacle, taken whole, and the target's does not."""
        by_source = self._scene.touching(self.source.cells)
        if not any(piece.kind is obstacle.kind for piece in by_source):
            return False
        pieces = self._scene.pieces_of(obstacle)
        return not pieces.isdisjoint(by_source) and pieces.isdisjoint(self._scene.touching(self.target.cells))

    @cached_property
    def _between(self) -> Between:
        return Between(self.source, self.target)

    @cached_property
    def _gaps(self) -> dict[frozenset[Obstacle], tuple[int, int] | None]:
        return {}

    def gaps_to(self, obstacle: Obstacle) -> tuple[int, int] | None:
        """Thousandths of a square from an obstacle, taken whole, to the source and to the target."""
        pieces = self._scene.pieces_of(obstacle)
        if pieces not in self._gaps:
            if obstacle.kind.body == "barrier":
                self._gaps[pieces] = self._between.gaps_to_walls([it for it in self._near.walls if it.owner in pieces])
            else:
                body = next((it for it in self.plane.bodies() if it.owner == obstacle), None)
                self._gaps[pieces] = self._between.gaps_to_body((body or self._scene.body(obstacle)).outline)
        return self._gaps[pieces]
