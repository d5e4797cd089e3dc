"""Thin walls that have no length, are given twice, lie off the map, or stop just short of another."""

from collections.abc import Iterator
from itertools import pairwise

from cover_cli.geometry.plane.exact import whole_ends
from cover_cli.geometry.terrain.faults import hairline_gaps
from cover_cli.geometry.terrain.scene import scene_of
from cover_cli.model.battlemap import Feature, Layout
from cover_cli.model.errors import Finding, Where
from cover_cli.model.grid import Point
from cover_cli.model.heights import Extent
from cover_cli.model.shapes import Path
from cover_cli.rules.board import Board


def _point(board: Board, point: Point) -> str:
    return str(list(board.grid.coordinates(*point)))


def _where(board: Board, feature: Feature) -> Where:
    return feature.where or Where(board.map.source.file)


def needless(board: Board) -> Iterator[Finding]:
    seen: dict[tuple[int, Extent, frozenset[Point]], Feature] = {}
    for storey, feature in (
        (n, it) for n, plan in enumerate(board.map.layout.plans) for it in plan.features
    ):
        for a, b in pairwise(feature.shape.points) if isinstance(feature.shape, Path) else ():
            if a == b:
                message = (
                    f"this wall has no length at {_point(board, a)}. Remove it, or mend one end."
                )
                yield Finding("zero-length-wall", "warning", message, _where(board, feature))
            elif twin := seen.get((storey, feature.extent, frozenset((a, b)))):
                span, line = f"{_point(board, a)} to {_point(board, b)}", _where(board, twin).line
                message = (
                    f"the wall from {span} is already given on line {line}. Remove one of them."
                )
                yield Finding("repeated-wall", "warning", message, _where(board, feature))
            else:
                seen[storey, feature.extent, frozenset((a, b))] = feature


def off_the_map(board: Board) -> Iterator[Finding]:
    for feature in (it for plan in board.map.layout.plans for it in plan.features):
        points = [point for segment in feature.shape.segments(board.grid) for point in segment]
        if points and board.grid.is_far_from(points):
            message = f"this {feature.kind.label} is wholly off the map. Points count squares, not feet or pixels."
            yield Finding("wall-off-map", "warning", message, _where(board, feature))


def hairlines(board: Board) -> Iterator[Finding]:
    for plan in board.map.layout.plans:
        yield from _hairlines(board, plan)


def _hairlines(board: Board, plan: Layout) -> Iterator[Finding]:
    listed = [it for it in plan.features if it.kind.body == "barrier"]
    if not listed:
        return
    pieces = [
        (segment, feature) for feature in listed for segment in feature.shape.segments(board.grid)
    ]
    index = scene_of(plan).index
    tiles = [it for it in index.every_wall() if it.owner.tiles and it.owner.kind.body == "barrier"]
    for gap in hairline_gaps(board.grid, [segment for segment, _ in pieces] + whole_ends(tiles)):
        culprit = gap.wall if gap.wall < len(pieces) else gap.other
        end = _point(board, gap.bridge[0])
        message = f"a gap of {gap.squares:.3f} squares at {end} lets sightlines through. Make the walls meet."
        yield Finding("hairline-gap", "warning", message, _where(board, pieces[culprit][1]))
