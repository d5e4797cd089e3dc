"""A passage between two who share a square in plan, one above the other.

The attacker takes the best of the ways between any square of the one and any of the other, each as
a narrow creature of its full height. Between a square and itself the way is straight up its centre,
and meets whatever lies between.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product

from cover_cli.geometry.height.prisms import Prism
from cover_cli.geometry.height.volume import Presence, Volume
from cover_cli.geometry.passages.passage import Aim, Glimpse, GradeOf, Passage, Stance
from cover_cli.geometry.passages.raised import Creatures, RaisedPassage
from cover_cli.geometry.passages.sheets import SheetPassage
from cover_cli.geometry.plane.exact import Edge, Wall, whole_point
from cover_cli.geometry.plane.lines import (
    CornerLines,
    ObstacleHit,
    PlaneLines,
    ShadedStretch,
    TracedLine,
)
from cover_cli.geometry.plane.slices import ObstacleFilter, Slice
from cover_cli.geometry.plane.spaces import Space, space_on
from cover_cli.geometry.plane.strings import is_blocked
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import CLEAR, Grade
from cover_cli.model.squares import Cell


def passage_between(volume: Volume, near: Presence, far: Presence, creatures: Creatures) -> Passage:
    sheets = SheetPassage(volume, near, far, creatures)
    is_apart = set(near.full.cells).isdisjoint(far.full.cells) and sheets.slopes.starts
    return sheets if is_apart or near.feet == far.feet else Stack(volume, near, far, creatures)


class Stack(RaisedPassage):
    @cached_property
    def parts(self) -> Sequence[Passage]:
        pairs = product(self._narrowed(self.near), self._narrowed(self.far))
        return [
            (Shaft if near.full.cells == far.full.cells else SheetPassage)(
                self.volume, near, far, self.creatures
            )
            for near, far in sorted(
                pairs, key=lambda pair: self.volume.grid.steps(*(it.full.cells[0] for it in pair))
            )
        ]

    def _narrowed(self, end: Presence) -> list[Presence]:
        """A narrow creature on each square that its centre reaches."""
        full = end.full
        if len(full.cells) == 1:
            return [end]
        narrow = [self.volume.presence((cell,), end.feet, end.tall) for cell in end.space.cells]
        if end.is_one_layer:
            waist = end.layers[0].waist
            narrow = [
                it._replace(layers=(layer,))
                for it in narrow
                for layer in it.layers
                if layer.waist == waist
            ]
        reached = [
            it
            for it in narrow
            if not is_blocked([full.standpoint, it.full.standpoint], full.cutting_walls)
        ]
        if not reached:  # it is boxed in round its centre, and so is the narrow one
            own = full.grid.cell_at(*whole_point(full.standpoint))
            space = space_on(full.grid, (own,), [full.standpoint], full.cutting_walls)
            reached = [end._replace(full=space, space=space)]
        return [it.point() for it in reached] if end.space.is_point else reached

    def aims(self, grade_of: GradeOf) -> Iterator[Aim]:
        return (aim for part in self.parts for aim in part.aims(grade_of))

    def glimpses(self) -> Iterator[Glimpse]:
        return (glimpse for part in self.parts for glimpse in part.glimpses())

    def sightline(self, stops: ObstacleFilter) -> Edge | None:
        return next(filter(None, (part.sightline(stops) for part in self.parts)), None)


class Shaft(RaisedPassage):
    """Between a square and itself."""

    @cached_property
    def stance(self) -> Stance:
        """From the nearest height of one to the nearest layer of the other."""
        if self.near.feet < self.far.feet:
            return Stance(self.near.heights[0], *self.far.layers[0])
        return Stance(self.near.heights[-1], *self.far.layers[-1])

    @cached_property
    def met(self) -> list[Prism]:
        """In order from the source."""
        rises = self.near.feet < self.far.feet
        lower, upper = (self.near, self.far) if rises else (self.far, self.near)
        top = upper.heights[-1]
        creatures = [prism for prism in self.prisms if prism.owner.is_creature]
        met = self.volume.straight_between(
            lower.full.standpoint, min(lower.heights[0], top), upper.full.standpoint, top, creatures
        )
        return met if rises else met[::-1]

    @property
    def _nearest_height(self) -> int:
        return self.far.heights[-1 if self.near.feet < self.far.feet else 0]

    @cached_property
    def _plane(self) -> "_Upright":
        underfoot = self.volume.underfoot(self.target.cells, self.stance.waist)
        return _Upright(self.source, self.target, [prism.owner for prism in self.met], underfoot)

    def aims(self, grade_of: GradeOf) -> Iterator[Aim]:
        yield Aim(_UprightLines(self._plane, grade_of), self.stance)

    def glimpses(self) -> Iterator[Glimpse]:
        eye, height, centre = self.stance.eye, self._nearest_height, self.far.full.standpoint
        zones = self.volume.zones.near([whole_point(centre)])
        crossed = [
            it.owner
            for it in zones
            if it.rise.meets(min(eye, height), max(eye, height)) and it.covers(centre)
        ]
        yield Glimpse(self._plane, list, eye, height, self.stance.waist, crossed=crossed)


class _Upright(Slice):
    def __init__(
        self, source: Space, target: Space, met: list[Obstacle], underfoot: list[Obstacle]
    ) -> None:
        super().__init__(source, target, [], list, lambda _: underfoot)
        self.met = met

    def between(self, source_cells: Iterable[Cell], target_cells: Iterable[Cell]) -> Slice:
        return self

    def sightline(self, stops: ObstacleFilter, screens: Sequence[Wall] = ()) -> Edge | None:
        if self.sealing_barrier(stops):
            return None
        return self.source.standpoint, self.target.standpoint

    def grazing_line(self, stops: ObstacleFilter, screens: Sequence[Wall] = ()) -> Edge | None:
        return self.sightline(stops)

    def sealing_barrier(self, stops: ObstacleFilter) -> ObstacleHit | None:
        return next(
            (
                (it, self.target.standpoint)
                for it in self.met
                if it.kind.body == "barrier" and stops(it)
            ),
            None,
        )


class _UprightLines(PlaneLines):
    """Every line has the grade of whatever lies between."""

    def __init__(self, plane: _Upright, grade_of: GradeOf) -> None:
        super().__init__(plane, grade_of)
        self._met = [
            (obstacle, plane.target.standpoint) for obstacle in plane.met if grade_of(obstacle)
        ]
        self._grade = max(map(grade_of, plane.met), default=CLEAR)

    def between(self, source_cell: Cell, target_cell: Cell) -> CornerLines:
        return self

    def grade(self, corner: int, end: int) -> Grade:
        return self._grade

    def loose_blockers(self, corner: int, end: int) -> set[Obstacle]:
        return {obstacle for obstacle, _ in self._met if obstacle.kind.body == "loose"}

    def trace(self, corner: int, end: int) -> TracedLine:
        return TracedLine(self.target.corners[end], self._grade, self._met)

    def shaded_stretches(self, corner: int) -> list[ShadedStretch]:
        return []
