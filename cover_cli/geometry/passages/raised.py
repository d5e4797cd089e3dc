"""What the passages with height share: their sightlines, and what their two ends stand in."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property
from math import inf

from cover_cli.geometry.height.presence import Presence
from cover_cli.geometry.height.prisms import WAIST, Prism
from cover_cli.geometry.height.volume import Volume
from cover_cli.geometry.passages.passage import Common, Glimpse, Passage
from cover_cli.geometry.passages.views import View
from cover_cli.geometry.plane.exact import Edge, Wall, exact_point
from cover_cli.geometry.plane.slices import ObstacleFilter
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.units import UNIT, Point, box_corners

PrismsNear = Callable[[Sequence[Point]], list[Prism]]
"""Such a function returns the creatures that may meet the convex hull of some points."""


class RaisedPassage(Passage):
    """All that lies between two bodies on a map with height. `Passage` describes its methods.

    Attributes:
        near: The source, with its heights.
        far: The target, with its heights.
        view: The straight lines between the two. A part of a passage shares that of the whole.
    """

    def __init__(
        self,
        volume: Volume,
        near: Presence,
        far: Presence,
        creatures: PrismsNear,
        view: View | None = None,
    ) -> None:
        super().__init__(volume.scenes)
        self.volume = volume
        self.near = near
        self.far = far
        self.creatures = creatures
        self.source = near.space
        self.target = far.space
        self.view = view or View(volume, near, far)
        self._touched: dict[bool, frozenset[Obstacle]] = {}

    @cached_property
    def prisms(self) -> list[Prism]:
        """The obstacles and creatures that may be in the way, at any height."""
        hull = [*self.near.full.hull, *self.far.full.hull]
        standpoint = self.near.full.standpoint
        terrain = [prism for prism in self.volume.obstacles.near(hull) if prism.faces(standpoint)]
        return [*terrain, *self.creatures(hull)]

    def cuts_every_sheet(self, prism: Prism) -> bool:
        """Return whether a prism is in the way of the lines from corners, whatever their heights.

        Between two on one level, that goes for all that stands on it with no height given.
        """
        rise = prism.rise
        if rise.level == self.near.feet == self.far.feet:
            return True
        lowest, highest = self._heights_of_sheets
        return rise.bottom <= lowest and highest < rise.top

    def may_cut_a_sheet(self, prism: Prism) -> bool:
        """Return whether a prism is in the way of the lines from corners at any height."""
        return prism.rise.meets(*self._heights_of_sheets) or self.cuts_every_sheet(prism)

    @cached_property
    def _heights_of_sheets(self) -> tuple[int, int]:
        heights = [*self.near.heights, *self.far.heights]
        return min(heights), max(heights)

    # Sightlines.

    @property
    def barriers(self) -> Iterable[Obstacle]:
        return self.view.barriers

    def sightline(self, stops: ObstacleFilter) -> Edge | None:
        sightline = self.view.sightline(stops)
        return None if sightline is None else sightline.ends

    def grazing_line(self, stops: ObstacleFilter) -> Edge | None:
        return None if self.view.is_parted_by_a_deck else super().grazing_line(stops)

    def glimpses(self) -> Iterator[Glimpse]:
        return self.view.glimpses()

    def common(self, points: Sequence[Point]) -> Common:
        sure = {}
        rest = []
        for prism in (*self.volume.obstacles.near(points), *self.creatures(points)):
            is_barrier = prism.kind.body == "barrier"
            # A barrier bears on sightlines as well as on the lines from corners.
            is_constant = self.cuts_every_sheet(prism) and (
                not is_barrier or self.view.is_upright(prism)
            )
            if is_constant and prism.is_whole and not prism.kind.is_conditional:
                sure[prism] = prism.outline
            elif self.may_cut_a_sheet(prism) or (is_barrier and self.view.may_meet(prism)):
                top = inf if self.cuts_every_sheet(prism) else prism.rise.top
                rest.append((prism.owner, prism.span, top))

        plane = self.volume.flat_slice(self.near, self.far, sure)
        if not _is_plain(self.near) or not _is_plain(self.far):
            return Common(plane, rest)
        source_end = (self.near.feet, self.near.heights[0])
        target_end = (self.far.feet, self.far.layers[0].waist)
        return Common(plane, rest, highest=(source_end, target_end))

    # What the two ends stand in, touch, and are near.

    @cached_property
    def under_source(self) -> Collection[Obstacle]:
        terrain = self.volume.underfoot(self.source.cells, self.near.feet + WAIST)
        return list(filter(self._is_under, terrain))

    @cached_property
    def under_target(self) -> Collection[Obstacle]:
        return self.volume.underfoot(self.target.cells, self.far.feet + WAIST)

    def _touching(self, is_source: bool) -> frozenset[Obstacle]:
        if is_source not in self._touched:
            self._touched[is_source] = self._find_touched(self.near if is_source else self.far)
        return self._touched[is_source]

    def _find_touched(self, end: Presence) -> frozenset[Obstacle]:
        """Return the obstacles that touch an end's space as seen from above, and at its heights."""
        at_its_heights = {
            prism.owner
            for prism in self.volume.on(end.full.cells)
            if prism.rise.bottom < end.top and prism.rise.top > end.feet
        }
        touched: set[Obstacle] = set()
        for storey in {obstacle.storey for obstacle in at_its_heights}:
            touched |= self.scenes[storey].touching(end.space.cells)
        return frozenset(touched & at_its_heights)

    def _outline_of(self, body: Obstacle) -> Sequence[Wall]:
        if not body.is_creature:
            return self.scenes[body.storey].body(body).outline
        return next(prism.outline for prism in self._creatures_outwards() if prism.owner == body)

    def _creatures_outwards(self) -> Iterator[Prism]:
        """Yield those on the way, and then everyone, since a side view asks about others too."""
        yield from self.prisms
        grid = self.volume.grid
        whole_map = box_corners(0, 0, (grid.width + 1) * UNIT, (grid.height + 1) * UNIT)
        yield from self.creatures(whole_map)


def _is_plain(end: Presence) -> bool:
    """Return whether a body is one layer tall, and stands at the very middle of its space."""
    middle = end.full.grid.middle(end.full.cells)
    return end.tall == 1 and end.full.standpoint == exact_point(middle)
