"""What every passage offers.

The rules say which obstacles count, and at what grade. A passage gives back the grades of lines,
what stops them, and sightlines.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from cover_cli.geometry.height.prisms import WAIST
from cover_cli.geometry.plane.bodies import encloses
from cover_cli.geometry.plane.exact import Edge, Wall
from cover_cli.geometry.plane.lines import CornerLines, ObstacleHit
from cover_cli.geometry.plane.slices import ObstacleFilter, Slice
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.measures import GroundBetween
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import Grade
from cover_cli.model.units import Point

GradeOf = Callable[[Obstacle], Grade]


class Stance(NamedTuple):
    """The heights that an attacker picks."""

    eye: int
    waist: int
    head: int | None
    leans: bool = False


class Aim(NamedTuple):
    """One way to attack, with the lines that it gives."""

    lines: CornerLines
    stance: Stance | None = None
    """`None` on a flat map."""


class Glimpse(NamedTuple):
    """One plane that the source may see the target on."""

    plane: Slice
    screens: Callable[[], list[Wall]]
    """The outlines of the obscuring zones on it."""
    source_height: int = WAIST
    target_height: int = WAIST
    target_waist: int = WAIST
    """Of the layer that it gets to."""
    height_at: Callable[[Point], int] = lambda _: WAIST
    crossed: Sequence[Obstacle] = ()
    """The zones that lie between two who are one above the other."""


class Common(NamedTuple):
    """What holds wherever the two ends are in plan, so long as each keeps its elevation."""

    plane: Slice
    """What cuts every sheet, and blocks alike from anywhere. Its corners are whole points."""
    rest: list[tuple[Obstacle, list[Point], float]]
    """Whatever else some sheet may cut, each with points whose box holds it, and its top."""
    highest: tuple[tuple[int, int], tuple[int, int]] | None = None
    """Between one-square creatures: the feet of the source and the target, and the highest sheet's
    height at each.
    """


class Passage(ABC):
    source: Space
    target: Space

    def __init__(self, scenes: Sequence[Scene]) -> None:
        """`scenes` are the map's plans, which say what its pieces make up between them."""
        self.scenes = scenes
        self._gaps: dict[frozenset[Obstacle], tuple[int, int] | None] = {}

    @property
    def parts(self) -> Sequence["Passage"]:
        """The attacker takes whichever of these suits it best."""
        return [self]

    @property
    @abstractmethod
    def barriers(self) -> Iterable[Obstacle]:
        """Those that may be in the way."""

    @abstractmethod
    def aims(self, grade_of: GradeOf) -> Iterator[Aim]:
        """In the order that an attacker would try them."""

    @abstractmethod
    def glimpses(self) -> Iterator[Glimpse]: ...

    @abstractmethod
    def common(self, points: Sequence[Point]) -> Common:
        """Among what is near the hull of these points."""

    @property
    @abstractmethod
    def under_source(self) -> Collection[Obstacle]: ...

    @property
    @abstractmethod
    def under_target(self) -> Collection[Obstacle]: ...

    @abstractmethod
    def _touching(self, is_source: bool) -> frozenset[Obstacle]:
        """The obstacles that one end's space touches."""

    @abstractmethod
    def _outline_of(self, body: Obstacle) -> Sequence[Wall]: ...

    def sightline(self, stops: ObstacleFilter) -> Edge | None:
        tried = set()
        for plane, *_ in self.glimpses():
            if plane not in tried and (found := plane.sightline(stops)):
                return found
            tried.add(plane)
        return None

    def grazing_line(self, stops: ObstacleFilter) -> Edge | None:
        """A line from corner to corner that these barriers do not block, though it may touch
        them.
        """
        return next(
            filter(None, (glimpse.plane.grazing_line(stops) for glimpse in self.glimpses())), None
        )

    def holds_an_end(self, obstacle: Obstacle) -> bool:
        scene = self.scenes[obstacle.storey]
        alike = (it for it in (*self.under_source, *self.under_target) if it.kind is obstacle.kind)
        return any(
            obstacle in scene.enclosure_of(it) for it in alike if it.storey == obstacle.storey
        )

    def sealing_barrier(self, stops: ObstacleFilter) -> ObstacleHit | None:
        """With no sightline, what to blame."""
        hits = (glimpse.plane.sealing_barrier(stops) for glimpse in self.glimpses())
        return next(filter(None, hits), None)

    @property
    def starts_on_a_corner(self) -> bool:
        return self.source.is_point and self.source.corners[0] != self.source.standpoint

    def _is_under(self, obstacle: Obstacle) -> bool:
        """A table on the square that names a corner is beside that origin, not under it."""
        if not self.starts_on_a_corner or obstacle.kind.body == "barrier":
            return True
        return encloses(self.scenes[obstacle.storey].body(obstacle).outline, self.source.corners[0])

    def touches_only_source(self, obstacle: Obstacle) -> bool:
        """Whether the source's space touches this obstacle, taken whole, and the target's does
        not.
        """
        by_source = self._touching(is_source=True)
        if not any(piece.kind is obstacle.kind for piece in by_source):
            return False
        pieces = self.scenes[obstacle.storey].pieces_of(obstacle)
        return not pieces.isdisjoint(by_source) and pieces.isdisjoint(
            self._touching(is_source=False)
        )

    @cached_property
    def _between(self) -> GroundBetween:
        return GroundBetween(self.source, self.target)

    def _walls_of(self, storey: int) -> Sequence[Wall]:
        return self.scenes[storey].near([*self.source.hull, *self.target.hull]).walls

    def distances_to(self, obstacle: Obstacle) -> tuple[int, int] | None:
        """Thousandths of a square, in plan, from an obstacle taken whole to the source and to the
        target.
        """
        pieces = self.scenes[obstacle.storey].pieces_of(obstacle)
        if pieces not in self._gaps:
            if obstacle.kind.body == "barrier":
                walls = [
                    piece for piece in self._walls_of(obstacle.storey) if piece.owner in pieces
                ]
                self._gaps[pieces] = self._between.distances_to_walls(walls)
            else:
                self._gaps[pieces] = self._between.distances_to_body(self._outline_of(obstacle))
        return self._gaps[pieces]
