"""An export's walls. They are kept where they are; repeats are dropped, and hairline gaps are closed."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.losses import Losses
from cover_cli.geometry.terrain.faults import GAP_SQUARES, hairline_gaps
from cover_cli.geometry.terrain.regions import Coordinates, Stroke, loops_in
from cover_cli.model import limits
from cover_cli.model.battlemap import Feature
from cover_cli.model.custom_kinds import KindChanges, custom_kind
from cover_cli.model.grid import Grid, Point, Segment
from cover_cli.model.heights import Extent
from cover_cli.model.kinds import KINDS, WALL, Kind
from cover_cli.model.scales import HALF
from cover_cli.model.shapes import Path

_GAP_PASSES = 3  # a new segment may itself end just short of a third wall
_LONGEST_PATH = 6


class Span(NamedTuple):
    """In feet."""

    bottom: float = -inf
    top: float = inf

    def holds(self, height: float) -> bool:
        return self.bottom <= height < self.top

    @property
    def extent(self) -> Extent:
        """A top at or below the ground needs a bottom to be below that."""
        lowest = -limits.HEIGHT.most if self.top <= 0 else None
        return Extent(
            lowest if self.bottom == -inf else self.bottom, None if self.top == inf else self.top
        )


ENDLESS = Span()


class Drawn(NamedTuple):
    segment: Segment
    kind: Kind
    is_open: bool
    span: Span
    source: Json


class Walls:
    def __init__(self, grid: Grid, losses: Losses) -> None:
        self._grid, self._losses = grid, losses
        self._drawn: dict[object, Drawn] = {}
        self._count = 0

    def add(
        self,
        start: Coordinates,
        end: Coordinates,
        kind: Kind,
        source: Json,
        is_open: bool = False,
        span: Span = ENDLESS,
    ) -> None:
        self._count += 1
        if self._count > limits.SEGMENTS.most:
            raise limits.SEGMENTS.error(source.where)
        if max(map(abs, (*start, *end))) > limits.COORDINATE.most:
            raise limits.COORDINATE.error(source.where)
        a, b = self._grid.point(*start), self._grid.point(*end)
        # A cropped export keeps the whole level's walls, and those outside can be on no line.
        if self._grid.is_far_from((a, b)):
            self._losses.repair("wall-off-map", "wall off the map", "left out", source)
            return
        if a == b:
            self._losses.repair("zero-length-wall", "zero-length wall", "dropped", source)
            return
        key = (a, b, kind.one_way) if kind.one_way else frozenset((a, b)), span, kind.is_hollow
        wall, twin = Drawn((a, b), kind, is_open, span, source), self._drawn.get(key)
        if twin:
            self._losses.repair("repeated-wall", "repeated wall", "dropped", source)
        self._drawn[key] = max(twin or wall, wall, key=_strength)

    def sealed(self) -> list[Drawn]:
        """Walls at different heights neither meet nor leave a gap, so each height is done alone."""
        walls = list(self._drawn.values())
        for height in sorted({wall.span.bottom for wall in walls})[: limits.STOREYS.most]:
            for _ in range(_GAP_PASSES):
                level = [wall for wall in walls if wall.span.holds(height)]
                gaps = hairline_gaps(self._grid, [wall.segment for wall in level])
                walls += [
                    self._bridge(gap.bridge, level[gap.wall], level[gap.other]) for gap in gaps
                ]
                if not gaps:
                    break
        return walls

    def _bridge(self, segment: Segment, one: Drawn, other: Drawn) -> Drawn:
        self._losses.repair(
            "hairline-gap",
            f"gap of under {GAP_SQUARES} squares between walls",
            "closed",
            one.source,
        )
        kind = min(one.kind, other.kind, key=lambda it: (it.grade, it.opaque, not it.is_hollow))
        if kind.one_way or (kind.opens and kind.opaque):
            kind = WALL
        span = Span(max(one.span.bottom, other.span.bottom), min(one.span.top, other.span.top))
        return Drawn(segment, kind, False, span, one.source)

    def features(self, walls: Sequence[Drawn]) -> list[tuple[Feature, Span]]:
        """Those of a hollow kind make outlines where they close."""
        plain, found = [wall for wall in walls if not wall.kind.is_hollow], []
        for kind, span in dict.fromkeys(
            (wall.kind, wall.span) for wall in walls if wall.kind.is_hollow
        ):
            own = [wall for wall in walls if wall.kind is kind and wall.span == span]
            loops, are_used = loops_in(strokes_of(self._grid, own))
            found += [
                (Feature(kind, it), span) for loop in loops for it in loop.polygons(self._grid)
            ]
            for wall in (it for it, is_used in zip(own, are_used, strict=True) if not is_used):
                self._losses.add(
                    "terrain wall in no closed outline", "half cover, hiding nothing", wall.source
                )
                changes = KindChanges(HALF, walking=kind.walking)
                plain.append(
                    wall._replace(
                        kind=custom_kind(f"{kind.walking}-terrain-wall", KINDS["low-wall"], changes)
                    )
                )
        return _chained(plain) + found


def strokes_of(grid: Grid, walls: Sequence[Drawn]) -> list[Stroke]:
    return [
        (grid.coordinates(*wall.segment[0]), grid.coordinates(*wall.segment[1])) for wall in walls
    ]


def _strength(wall: Drawn) -> tuple[bool, int, bool, bool]:
    return not wall.is_open, wall.kind.grade, wall.kind.opaque, not wall.kind.opens


def _chained(walls: Sequence[Drawn]) -> list[tuple[Feature, Span]]:
    """Join walls that follow on from each other into paths, as a person would list them. Each door stays its own."""
    paths: list[tuple[list[Point], Drawn]] = []
    for wall in walls:
        points, last = paths[-1] if paths else ([], wall)
        is_alike = last.kind is wall.kind and last.span == wall.span and not wall.kind.opens
        if is_alike and points[-1:] == [wall.segment[0]] and len(points) < _LONGEST_PATH:
            points.append(wall.segment[1])
        else:
            paths.append((list(wall.segment), wall))
    return [
        (
            Feature(
                it.kind,
                Path(tuple(points)),
                open=it.is_open,
                where=it.source.where if it.kind.opens else None,
            ),
            it.span,
        )
        for points, it in paths
    ]
