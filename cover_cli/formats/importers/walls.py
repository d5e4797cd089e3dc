"""Gathering an export's walls, repairing them, and turning them into features.

No wall is ever moved. Walls that are repeated, off the map or of no length are dropped. A hairline
gap, which would let a line of sight through, is closed with a new segment.
"""

from collections.abc import Hashable, Sequence
from math import inf
from typing import NamedTuple

from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.losses import Losses
from cover_cli.geometry.terrain.faults import GAP_SQUARES, hairline_gaps
from cover_cli.geometry.terrain.regions import Stroke
from cover_cli.model import limits
from cover_cli.model.grid import Grid
from cover_cli.model.heights import Extent
from cover_cli.model.kinds import WALL, Kind
from cover_cli.model.layout import Feature
from cover_cli.model.shapes import Path
from cover_cli.model.units import Coordinates, Point, Segment

# One pass is not enough, because a new segment may itself end just short of a third wall.
_MOST_PASSES_FOR_GAPS = 3
_MOST_POINTS_IN_A_PATH = 6


class HeightSpan(NamedTuple):
    """The heights that something fills, in feet. By default it is endless both ways."""

    bottom: float = -inf
    top: float = inf

    def holds(self, height: float) -> bool:
        """Return whether a height is in this span, which includes its bottom but not its top."""
        return self.bottom <= height < self.top

    def overlaps(self, other: "HeightSpan") -> bool:
        """Return whether this span and another have any height in common."""
        return self.bottom < other.top and other.bottom < self.top

    @property
    def extent(self) -> Extent:
        """This span as a feature states it, with an endless end left unstated."""
        top = None if self.top == inf else self.top
        if self.bottom != -inf:
            return Extent(self.bottom, top)
        if self.top <= 0:
            # A top at or below the ground needs a stated bottom that is lower still.
            return Extent(-limits.HEIGHT.most, top)
        return Extent(None, top)


_ENDLESS = HeightSpan()

Placed = tuple[Feature, HeightSpan]
"""This is a feature, with the heights that it fills."""


class ImportedWall(NamedTuple):
    """One straight piece of an export's wall, door or window."""

    segment: Segment
    kind: Kind
    is_open: bool
    span: HeightSpan
    source: Json
    """This is the value in the export that it came from, which a warning about it points to."""


class Walls:
    """An export's walls.

    Call `add` for each, then `with_gaps_closed`, and give its result to `joined_into_paths`.
    """

    def __init__(self, grid: Grid, losses: Losses) -> None:
        self._grid = grid
        self._losses = losses
        self._walls_by_place: dict[Hashable, ImportedWall] = {}
        self._count = 0

    def add(
        self,
        start: Coordinates,
        end: Coordinates,
        kind: Kind,
        source: Json,
        is_open: bool = False,
        span: HeightSpan = _ENDLESS,
    ) -> None:
        """Add a wall between two points, which are in squares from the map's top-left corner.

        It is dropped if it is off the map or has no length. Of two walls in the same place, the one
        that blocks more is kept, or the first if they block alike.
        """
        self._count += 1
        source.check_limit(limits.SEGMENTS, self._count)
        (x1, y1), (x2, y2) = start, end
        source.check_limit(limits.COORDINATE, max(abs(x1), abs(y1), abs(x2), abs(y2)))

        segment = (self._grid.point(x1, y1), self._grid.point(x2, y2))
        # A cropped export keeps the whole level's walls, and those outside can be on no line.
        if self._grid.is_far_from(segment):
            self._losses.add(
                "[wall|walls] off the map [is|are] left out.", source, id="wall-off-map"
            )
            return
        if segment[0] == segment[1]:
            self._losses.add(
                "zero-length [wall is|walls are] dropped.", source, id="zero-length-wall"
            )
            return

        wall = ImportedWall(segment=segment, kind=kind, is_open=is_open, span=span, source=source)
        place = _place_of(wall)
        if earlier := self._walls_by_place.get(place):
            self._losses.add("repeated [wall is|walls are] dropped.", source, id="repeated-wall")
            wall = max(earlier, wall, key=_blocking_strength)
        self._walls_by_place[place] = wall

    def with_gaps_closed(self) -> list[ImportedWall]:
        """Return the walls, followed by a new segment across each hairline gap between them.

        Walls at different heights neither meet nor leave a gap, so each height at which a wall
        starts is searched by itself. Only as many are tried as a map can have storeys.
        """
        walls = list(self._walls_by_place.values())
        heights = sorted({wall.span.bottom for wall in walls})
        for height in heights[: limits.STOREYS.most]:
            for _ in range(_MOST_PASSES_FOR_GAPS):
                fillers = self._gap_fillers([wall for wall in walls if wall.span.holds(height)])
                if not fillers:
                    break
                walls += fillers
        return walls

    def _gap_fillers(self, walls: Sequence[ImportedWall]) -> list[ImportedWall]:
        """Return a segment to close each hairline gap among walls that stand at one height."""
        words = f"[gap|gaps] of under {GAP_SQUARES} squares between walls [is|are] closed."
        fillers = []
        for gap in hairline_gaps(self._grid, [wall.segment for wall in walls]):
            short_wall = walls[gap.wall]
            self._losses.add(words, short_wall.source, id="hairline-gap")
            fillers.append(_filler_between(short_wall, walls[gap.other], gap.bridge))
        return fillers


def strokes_of(grid: Grid, walls: Sequence[ImportedWall]) -> list[Stroke]:
    """Return the two ends of each wall, in squares from the map's top-left corner."""
    strokes = []
    for wall in walls:
        (x1, y1), (x2, y2) = wall.segment
        strokes.append((grid.coordinates(x1, y1), grid.coordinates(x2, y2)))
    return strokes


def _place_of(wall: ImportedWall) -> Hashable:
    """Return a key that is equal for two walls if one repeats the other.

    Which way a wall runs matters only if it is one-way. A hollow wall never repeats a solid one,
    because its outline needs it in order to close.
    """
    ends: Hashable
    if wall.kind.one_way:
        ends = (wall.segment, wall.kind.one_way)
    else:
        ends = frozenset(wall.segment)
    return ends, wall.span, wall.kind.is_hollow


def _blocking_strength(wall: ImportedWall) -> tuple[bool, int, bool, bool]:
    """Rank a wall: first by being shut, then by its cover, by being opaque, and by not opening."""
    return not wall.is_open, wall.kind.grade, wall.kind.opaque, not wall.kind.opens


def _filler_between(
    short_wall: ImportedWall, other: ImportedWall, segment: Segment
) -> ImportedWall:
    """Return the wall that fills a gap. It is of the weaker kind, at the heights that both fill."""

    def strength(kind: Kind) -> tuple[int, bool, bool]:
        return kind.grade, kind.opaque, not kind.is_hollow

    kind = min(short_wall.kind, other.kind, key=strength)
    # A sliver has no side to block from, and must not count as another door.
    if kind.opaque and (kind.one_way or kind.opens):
        kind = WALL
    span = HeightSpan(
        bottom=max(short_wall.span.bottom, other.span.bottom),
        top=min(short_wall.span.top, other.span.top),
    )
    return ImportedWall(
        segment=segment, kind=kind, is_open=False, span=span, source=short_wall.source
    )


def joined_into_paths(walls: Sequence[ImportedWall]) -> list[Placed]:
    """Join walls that follow on from each other into short paths, as a person would list them."""
    paths: list[tuple[ImportedWall, list[Point]]] = []
    for wall in walls:
        start, end = wall.segment
        if paths:
            first_wall, points = paths[-1]
            if _can_extend(first_wall, points, wall):
                points.append(end)
                continue
        paths.append((wall, [start, end]))

    features = []
    for first_wall, points in paths:
        # Finding a place in the file is slow, so only what can be opened is given one.
        where = first_wall.source.where if first_wall.kind.opens else None
        path = Path(tuple(points))
        feature = Feature(first_wall.kind, path, open=first_wall.is_open, where=where)
        features.append((feature, first_wall.span))
    return features


def _can_extend(first_wall: ImportedWall, points: list[Point], wall: ImportedWall) -> bool:
    """Return whether a wall can go on the end of a path. Each door stays a feature by itself."""
    if wall.kind is not first_wall.kind or wall.span != first_wall.span or wall.kind.opens:
        return False
    return wall.segment[0] == points[-1] and len(points) < _MOST_POINTS_IN_A_PATH
