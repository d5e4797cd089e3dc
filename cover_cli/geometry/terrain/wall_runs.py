"""What runs of another tool's walls amount to: the areas that they cut off, and the gaps they fill.

Like `regions`, this helps to build a map and decides no ruling. Positions are in true squares.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import shapely

from cover_cli.geometry.terrain.regions import ON_LOOP_TOLERANCE, Region, Stroke, faces_of
from cover_cli.model.units import Coordinates

_REACH = 0.5
"""A loose end that is this near to another wall, or to the border, is meant to meet it."""
_TOUCH = 0.1
"""In published scenes, the ends of walls that look joined are up to this far apart."""
_WIDEST_MOUTH = 0.75
"""A run bends round an area if its ends are this share of its length apart, or less.

That takes in a right angle with equal arms, whose ends are 0.71 of its length apart.
"""
_LARGE_SHARE = 0.1


class Enclosures(NamedTuple):
    """The areas that some strokes go round."""

    regions: list[Region]
    is_used: list[bool]
    """This says, for each stroke, whether it is on the outline of one of those."""


def cut_off_by(strokes: Sequence[Stroke], walls: Sequence[Stroke], border: Region) -> Enclosures:
    """Return the areas that some strokes cut off, with the help of other walls and the border.

    Each stroke has an area on either side, and the smaller is taken. So is a strip that lies
    between two large areas that were taken, since it parts them:

        +---+--+------+        +---+------+---+
        |###|  :######|        |###:######:###|     : is a stroke
        +---+  '......|        +---+------+---+     # is taken
        +-------------+
    """
    closers = [*walls, *_sides_of(border)]
    all_faces = faces_of([*strokes, *closers, *_connectors(strokes, closers)])
    faces = [face for face in all_faces if shapely.contains(border.shape, face.point_on_surface())]
    outlines = shapely.STRtree([face.boundary for face in faces])
    closer_index = _index_of(closers)

    taken: set[int] = set()
    taken_beside: dict[int, set[int]] = defaultdict(set)
    is_used = []
    for stroke in strokes:
        middle = shapely.LineString(stroke).centroid
        beside = _near(outlines, middle, ON_LOOP_TOLERANCE)
        # A stroke that lies along a wall, or outside the border, hides nothing more.
        is_along_a_wall = bool(_near(closer_index, middle, ON_LOOP_TOLERANCE))
        is_needless = is_along_a_wall or not border.holds((middle.x, middle.y))
        if len(beside) > 1 and not is_needless:
            smaller, *_, larger = sorted(beside, key=lambda number: faces[number].area)
            taken.add(smaller)
            taken_beside[larger].add(smaller)
        is_used.append(is_needless or len(beside) > 1)

    for number, neighbours in taken_beside.items():
        large = [other for other in neighbours if faces[other].area >= border.area * _LARGE_SHARE]
        if len(large) > 1 and not faces[number].interiors:
            taken.add(number)
    regions = [Region(shapely.Polygon(faces[number].exterior)) for number in sorted(taken)]
    return Enclosures(regions, is_used)


def bays_of(strokes: Sequence[Stroke]) -> list[Region]:
    """Return the area inside each run of strokes that bends round without closing."""
    bays = []
    for run in _runs_of(strokes):
        points = [(x, y) for x, y in run.coords]
        mouth = shapely.LineString([points[0], points[-1]])
        if mouth.length <= run.length * _WIDEST_MOUTH:
            bays.append(Region.inside(points))
    return bays


def are_set_in_walls(
    strokes: Sequence[Stroke], walls: Sequence[Stroke], longest: float
) -> list[bool]:
    """Return, for each stroke, whether it is in a short run that has a wall at each end."""
    wall_index = _index_of(walls)
    set_in_walls = []
    for run in _runs_of(strokes):
        ends = [shapely.Point(run.coords[0]), shapely.Point(run.coords[-1])]
        if run.length <= longest and all(_near(wall_index, end, _TOUCH) for end in ends):
            set_in_walls.append(run)
    run_index = shapely.STRtree(set_in_walls)
    middles = (shapely.LineString(stroke).centroid for stroke in strokes)
    return [bool(_near(run_index, middle, ON_LOOP_TOLERANCE)) for middle in middles]


def _runs_of(strokes: Sequence[Stroke]) -> list[shapely.LineString]:
    """Return the strokes joined end to end, as far as each run goes without a fork."""
    if not strokes:
        return []
    merged = shapely.line_merge(shapely.MultiLineString(strokes))
    return [run for run in shapely.get_parts(merged) if isinstance(run, shapely.LineString)]


def _connectors(strokes: Sequence[Stroke], closers: Sequence[Stroke]) -> list[Stroke]:
    """Return a stroke from each loose end to any closer, or other loose end, that is in reach."""
    uses = Counter(end for stroke in strokes for end in stroke)
    loose_ends = [shapely.Point(end) for end, count in uses.items() if count == 1]
    targets = [*map(shapely.LineString, closers), *loose_ends]
    index = shapely.STRtree(targets)
    connectors = []
    for end in loose_ends:
        in_reach = [targets[number] for number in _near(index, end, _REACH)]
        others = [target for target in in_reach if target is not end]
        if others:
            start, stop = shapely.shortest_line(end, min(others, key=end.distance)).coords
            connectors.append(_a_hair_longer((start[0], start[1]), (stop[0], stop[1])))
    return connectors


def _a_hair_longer(start: Coordinates, end: Coordinates) -> Stroke:
    """Return a stroke that goes just past its end, so that rounding cannot leave it short."""
    (start_x, start_y), (end_x, end_y) = start, end
    length = shapely.LineString([start, end]).length
    stretch = 1 + ON_LOOP_TOLERANCE / length if length else 1
    return start, (start_x + (end_x - start_x) * stretch, start_y + (end_y - start_y) * stretch)


def _sides_of(region: Region) -> list[Stroke]:
    corners = [(x, y) for x, y in shapely.get_coordinates(region.shape).tolist()]
    return list(pairwise(corners))


def _index_of(strokes: Sequence[Stroke]) -> shapely.STRtree:
    return shapely.STRtree([shapely.LineString(stroke) for stroke in strokes])


def _near(index: shapely.STRtree, point: shapely.Point, distance: float) -> list[int]:
    """Return the numbers of the shapes in an index that come within a distance of a point."""
    numbers: list[int] = index.query(point, predicate="dwithin", distance=distance).tolist()
    return numbers
