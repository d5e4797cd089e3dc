"""What kind of terrain each of a scene's walls is.

Foundry has no kinds. A wall only says what it does to sight, to light and to movement.
"""

from collections import defaultdict
from itertools import compress
from typing import Literal

from cover_cli.formats.importers.foundry.canvas import SceneCanvas
from cover_cli.formats.importers.foundry.heights import Elevations
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.losses import Losses
from cover_cli.formats.importers.map_builder import MapBuilder
from cover_cli.formats.importers.walls import HeightSpan, ImportedWall, strokes_of
from cover_cli.geometry.terrain.wall_runs import are_set_in_walls
from cover_cli.model.custom_kinds import KindChanges, custom_kind
from cover_cli.model.grid import Grid
from cover_cli.model.kinds import DOOR, STANDARD_KINDS_BY_NAME, WALL, Kind
from cover_cli.model.scales import CLEAR, TOTAL

# These are the things that a wall can do to a sense. The last two depend on distance.
_NOTHING, _SECOND_CROSSING, _STOPS, _STOPS_FROM_AFAR, _STOPS_FROM_NEAR = 0, 10, 20, 30, 40
_SIGHT_BEFORE_VERSION_9 = {0: _NOTHING, 1: _STOPS, 2: _SECOND_CROSSING}
_SECRET_DOOR = 2
_OPEN = 1
_SIDES_BLOCKED: dict[int, Literal["left", "right"]] = {1: "left", 2: "right"}
# This is 10 ft, and a little more for a wall that was drawn by eye.
_WIDEST_WINDOW_SQUARES = 2.2

_WINDOW = STANDARD_KINDS_BY_NAME["window"]
_OUTLINE = STANDARD_KINDS_BY_NAME["outline"]
_CURTAIN = STANDARD_KINDS_BY_NAME["curtain"]
_ONLY_STOPS_WALKING = KindChanges(cover=CLEAR, sight="clear", walking="blocked")
_RAILING = custom_kind("railing", _CURTAIN, _ONLY_STOPS_WALKING)
_GATE = custom_kind("railing-gate", STANDARD_KINDS_BY_NAME["portcullis"], _ONLY_STOPS_WALKING)

CANOPY = custom_kind("canopy", _OUTLINE, KindChanges(cover=CLEAR, sight="opaque", walking="free"))
"""This is seen into and out of, but not past. It stops nothing else."""


def read_walls(
    scene: Json, canvas: SceneCanvas, heights: Elevations, builder: MapBuilder, has_shadows: bool
) -> list[ImportedWall]:
    """Return a scene's walls, repaired. `has_shadows` says that its lights make any difference."""
    for wall in scene["walls"]:
        ends = [number.number() for number in wall["c"]]
        if len(ends) != 4:
            raise wall["c"].error("should hold four numbers")
        start, end = canvas.position(*ends[:2]), canvas.position(*ends[2:])
        kind = _kind_of(wall, builder.losses, has_shadows)
        is_open = bool(wall["door"].number(0)) and wall["ds"].number(0) == _OPEN
        spans = [span for span in heights.of_wall(wall) if span.bottom < span.top]
        if not spans:
            builder.losses.add("[wall has|walls have] no height, and [is|are] left out.", wall)
        if kind is not None and (kind.opens or not is_open):
            for span in spans:
                builder.walls.add(start, end, kind, wall, is_open, span)
    return _with_windows(builder.walls.with_gaps_closed(), builder.grid)


def is_solid(wall: ImportedWall) -> bool:
    """Return whether nothing gets through a wall from either side, so long as it is shut."""
    kind = wall.kind
    return kind.grade == TOTAL and kind.opaque and not kind.is_conditional


def _kind_of(wall: Json, losses: Losses, has_shadows: bool) -> Kind | None:
    """Return a wall's kind, or None if it stops neither sight nor walking."""
    old_sight = _SIGHT_BEFORE_VERSION_9.get(int(wall["sense"].number(1)), _STOPS)
    sight = wall["sight"].number(old_sight)
    if sight >= _STOPS_FROM_NEAR:
        words = "[wall that hides|walls that hide] only what is near [is|are] made opaque."
        losses.add(words, wall["sight"])
    if _is_clear(wall["light"].number(sight)) != _is_clear(sight):
        words = "[wall treats|walls treat] light and sight differently. Light follows sight here."
        losses.add(words, wall["light"], is_minor=not has_shadows)

    kind = _two_way_kind(
        sight, stops_walking=wall["move"].number(1) != 0, door=wall["door"].number(0)
    )
    side = _SIDES_BLOCKED.get(int(wall["dir"].number(0)))
    if kind is None or side is None:
        return kind
    if kind.is_hollow:
        losses.add("one-way terrain [wall is|walls are] made two-way.", wall["dir"], is_minor=True)
        return kind
    return kind.facing(side)


def _is_clear(sense: float) -> bool:
    return sense in (_NOTHING, _STOPS_FROM_AFAR)


def _two_way_kind(sight: float, stops_walking: bool, door: float) -> Kind | None:
    if _is_clear(sight):
        if not stops_walking:
            return None
        if sight == _STOPS_FROM_AFAR:
            return _WINDOW  # Foundry's own tool for windows makes these.
        return _GATE if door else _RAILING
    if door:
        return STANDARD_KINDS_BY_NAME["secret-door"] if door == _SECRET_DOOR else DOOR
    if sight == _SECOND_CROSSING:
        return _OUTLINE if stops_walking else CANOPY
    return WALL if stops_walking else _CURTAIN


def _with_windows(walls: list[ImportedWall], grid: Grid) -> list[ImportedWall]:
    """Return the walls with a window for each short railing that lies between two solid walls."""
    numbers_by_span: dict[HeightSpan, list[int]] = defaultdict(list)
    for number, wall in enumerate(walls):
        if wall.kind in (_RAILING, _GATE):
            numbers_by_span[wall.span].append(number)

    walls = list(walls)
    solid_walls = list(filter(is_solid, walls))
    for span, numbers in numbers_by_span.items():
        railings = strokes_of(grid, [walls[number] for number in numbers])
        beside = strokes_of(grid, [wall for wall in solid_walls if wall.span.overlaps(span)])
        are_windows = are_set_in_walls(railings, beside, _WIDEST_WINDOW_SQUARES)
        for number in compress(numbers, are_windows):
            walls[number] = walls[number]._replace(kind=_WINDOW)
    return walls
