"""A layout's prisms, indexed: what lies near a shot, what there is to stand on, and how much of a
creature fits.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from math import inf
from typing import NamedTuple

from cover_cli.geometry.height.prisms import LAYER, WAIST, Prism
from cover_cli.geometry.height.raising import prisms_of
from cover_cli.geometry.height.ramps import Course, Ramp, cut_by
from cover_cli.geometry.plane.exact import ExactPoint, Wall, exact_point, whole_point
from cover_cli.geometry.plane.slices import ObstacleFilter
from cover_cli.geometry.plane.spaces import Space, nudged_points, possible_standpoints, space_on
from cover_cli.geometry.plane.strings import is_blocked, touches
from cover_cli.geometry.terrain.index import BoxIndex
from cover_cli.geometry.terrain.scene import Scene, step_box
from cover_cli.model.kinds import ROCK
from cover_cli.model.layout import Layout
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.squares import Cell
from cover_cli.model.units import Point


class Layer(NamedTuple):
    waist: int
    head: int | None
    """`None` if something solid is at or below it."""


class Presence(NamedTuple):
    """A creature's space with its heights; or a point, which has one."""

    full: Space
    """As it is at its lowest waist. It stands in the same place on every sheet."""
    space: Space
    """The part of that which is in question: all of it, some cells, or a point."""
    feet: int
    layers: tuple[Layer, ...]
    """Those that it can use, from the lowest."""
    top: float
    tall: int
    """How many layers it would have under the open sky."""
    is_one_layer: bool = False
    """Whether just one of its layers is in question."""

    @property
    def heights(self) -> list[int]:
        """From the highest down."""
        return [
            height
            for layer in reversed(self.layers)
            for height in (layer.head, layer.waist)
            if height is not None
        ]

    def point(self, corner: Point | None = None) -> "Presence":
        """One corner, or where it stands, at waist height."""
        return self._replace(
            space=self.full.point(corner), layers=(Layer(self.feet + WAIST, None),), tall=1
        )

    def part(self, cells: Iterable[Cell], layer: Layer) -> "Presence":
        return self._replace(space=self.full.part(cells), layers=(layer,), is_one_layer=True)

    def among(self, barriers: Sequence[Wall]) -> Space:
        """Its space on a sheet that has these barriers."""
        if not barriers and not self.full.cutting_walls:
            return self.space
        full = space_on(self.full.grid, self.full.cells, [self.full.standpoint], barriers)
        if not self.space.is_point:
            return full.part(self.space.cells)
        point = self.space.grid_points[0]
        return full.point(None if self.space.corners[0] == self.full.standpoint else point)


class _Prisms:
    def __init__(self, prisms: list[Prism]) -> None:
        self.all = prisms
        self._boxes = BoxIndex([prism.span for prism in prisms])

    def near(self, points: Sequence[Point]) -> list[Prism]:
        """Those that may meet the convex hull of these points."""
        return [self.all[number] for number in self._boxes.meeting(points)]


@lru_cache(maxsize=4)
def volume_of(layout: Layout) -> "Volume":
    return Volume(layout)


class Volume:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.grid = layout, layout.grid
        self.scenes = [Scene(plan, storey) for storey, plan in enumerate(layout.plans)]
        """Each plan as a flat map, which says what its pieces make up between them."""
        prisms = prisms_of(layout)
        self.obstacles = _Prisms([prism for prism in prisms if prism.kind.body != "zone"])
        self.zones = _Prisms([prism for prism in prisms if prism.kind.has_air])
        self._on: dict[tuple[Cell, ...], list[Prism]] = {}
        self._around: dict[Cell, list[Prism]] = {}
        self._zones_on: dict[Cell, list[Prism]] = {}
        self._presences: dict[tuple[tuple[Cell, ...], int, int], Presence] = {}

    def on(self, cells: tuple[Cell, ...]) -> list[Prism]:
        """The obstacles, at any height, that may touch these cells."""
        if cells not in self._on:
            self._on[cells] = self.obstacles.near(
                [point for cell in cells for point in self.grid.corners(cell)]
            )
        return self._on[cells]

    def around(self, cell: Cell) -> list[Prism]:
        """Those that a step from this cell could meet."""
        if cell not in self._around:
            self._around[cell] = self.obstacles.near(step_box(self.grid, cell))
        return self._around[cell]

    def holding(self, cell: Cell) -> list[Prism]:
        """The obstacles, at any height, with a cell's centre inside them."""
        centre = exact_point(self.grid.centre(cell))
        return [prism for prism in self.on((cell,)) if prism.encloses(centre)]

    def zones_at(self, cell: Cell, height: float) -> list[Obstacle]:
        if cell not in self._zones_on:
            centre = self.grid.centre(cell)
            self._zones_on[cell] = [
                zone for zone in self.zones.near([centre]) if zone.encloses(exact_point(centre))
            ]
        return [zone.owner for zone in self._zones_on[cell] if zone.rise.holds(height)]

    def underfoot(self, cells: Iterable[Cell], height: float) -> list[Obstacle]:
        """The terrain that can be stood in, and holds the centre of one of these cells at a
        height.
        """
        found = []
        for cell in cells:
            centre = exact_point(self.grid.centre(cell))
            for prism in self.on((cell,)):
                if prism.kind.has_room and prism.rise.holds(height) and prism.encloses(centre):
                    found.append(prism.owner)
        return list(dict.fromkeys(found))

    def surfaces(self, cells: Sequence[Cell]) -> list[int]:
        """What a creature on these cells could have under its feet, lowest first, whether or not
        there is room.
        """
        tops = {
            int(prism.rise.top)
            for cell in cells
            for prism in self.on((cell,))
            if prism.is_solid
            and prism.kind.walking == "blocked"
            and prism.rise.level is None
            and prism.rise.top < inf
            if prism.covers(exact_point(self.grid.centre(cell)))
        }
        # It stands on the highest ground under it, and not in the side of that.
        in_rock = [
            prism.rise for cell in cells for prism in self.holding(cell) if prism.kind is ROCK
        ]
        return sorted(top for top in tops if not any(rise.holds(top) for rise in in_rock))

    def supports(self, cells: Sequence[Cell], feet: int) -> bool:
        """Whether there is anything to stand on or cling to at this height, a table or a tree
        included.
        """
        found = (
            (prism, exact_point(self.grid.centre(cell)))
            for cell in cells
            for prism in self.on((cell,))
        )
        return any(
            it.is_solid and it.rise.bottom <= feet <= it.rise.top and it.covers(centre)
            for it, centre in found
        )

    def buried_in(self, cells: tuple[Cell, ...], feet: int) -> Prism | None:
        """What blocks walking and holds a creature's centre, anywhere from its feet to its
        waist.
        """
        centre = self.grid.middle(cells)
        near = [prism for prism in self.on(cells) if prism.rise.meets(feet, feet + WAIST)]
        is_on_an_outline = any(
            touches(exact_point(centre), exact_point(centre), prism.outline) for prism in near
        )
        blockers = [
            _blocker_at(near, point)
            for point in (nudged_points(centre) if is_on_an_outline else [exact_point(centre)])
        ]
        return blockers[0] if all(blockers) else None

    def presence(self, cells: tuple[Cell, ...], feet: int, count: int) -> Presence:
        """Of a creature that is `count` layers tall."""
        if (cells, feet, count) not in self._presences:
            self._presences[cells, feet, count] = self._presence(cells, feet, count)
        return self._presences[cells, feet, count]

    def _presence(self, cells: tuple[Cell, ...], feet: int, count: int) -> Presence:
        waist, near = feet + WAIST, self.on(cells)
        level = [prism for prism in near if prism.rise.holds(waist)]
        underfoot = self.underfoot(cells, waist) if level else []
        walls = [
            piece
            for it in level
            if it.kind.body == "barrier" and it.owner not in underfoot
            for piece in it.outline
        ]
        space = space_on(
            self.grid,
            cells,
            possible_standpoints(self.grid.middle(cells), walls, partial(_blocker_at, level)),
            walls,
        )
        overhead = (it for it in near if it.rise.bottom > waist and it.kind.body == "barrier")
        ceiling = min(
            (it.rise.bottom for it in overhead if it.covers(space.standpoint)), default=inf
        )
        waists = [it for it in range(waist, feet + count * LAYER, LAYER) if it < ceiling]
        layers = tuple(Layer(it, it + WAIST if it + WAIST < ceiling else None) for it in waists)
        return Presence(space, space, feet, layers, min(feet + count * LAYER, ceiling), count)

    def straight_between(
        self,
        low: ExactPoint,
        bottom: float,
        high: ExactPoint,
        top: float,
        others: Iterable[Prism] = (),
    ) -> list[Prism]:
        """What is met going straight up from one point to a height, and then the hair's breadth
        across to another.
        """
        near = [*self.obstacles.near([whole_point(low), whole_point(high)]), *others]
        met = [it for it in near if it.rise.meets(bottom, top) and it.covers(low)]
        across = (it for it in near if low != high and it not in met and it.kind.body == "barrier")
        met += [it for it in across if it.rise.holds(top) and touches(low, high, it.outline)]
        return sorted(met, key=lambda it: it.rise.bottom)

    def is_clear(
        self, start: Point, first: int, end: Point, last: int, stops: ObstacleFilter
    ) -> bool:
        """Whether a straight string between two points, each at a height, gets past the barriers
        that stop it.

        What either point is inside does not.
        """
        if start == end:
            met = self.straight_between(
                exact_point(start), min(first, last), exact_point(end), max(first, last)
            )
            return first == last or not any(stops(prism.owner) and prism.is_solid for prism in met)
        course = Course.between(self.grid, start, end)
        ramp = Ramp(course, 0, course.along(end), first, last)
        near = [
            it
            for it in self.obstacles.near([start, end])
            if stops(it.owner) and it.faces(exact_point(start))
        ]
        ends = [(exact_point(start), first), (exact_point(end), last)]
        held = (
            it.owner
            for it in near
            if it.kind.has_room and any(it.encloses(at) and it.rise.holds(z) for at, z in ends)
        )
        inside = {piece for it in held for piece in self.scenes[it.storey].enclosure_of(it)}
        strips = ((it, ramp.strip(it.rise)) for it in near if it.owner not in inside)
        walls = [
            piece
            for prism, fences in strips
            if fences is not None
            for piece in cut_by(prism, fences)
        ]
        return not is_blocked([exact_point(start), exact_point(end)], walls)


def _blocker_at(prisms: Iterable[Prism], point: ExactPoint) -> Prism | None:
    return next((it for it in prisms if not it.kind.has_room and it.encloses(point)), None)
