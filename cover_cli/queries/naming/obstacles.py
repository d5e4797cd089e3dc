"""Which door or obstacle some typed words mean: its name, its kind, or a square that it is on or beside.

Touching pieces of one kind are one thing. `E3.east` says which side of the square to look on, and
`E3/upstairs` on which storey.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from cover_cli.formats.values import DIRECTION
from cover_cli.geometry.plane.exact import whole_ends
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.model.battlemap import Layout
from cover_cli.model.english import listed, quoted
from cover_cli.model.errors import CoverError, ErrorCode
from cover_cli.model.grid import COMPASS, UNIT, nearest_on
from cover_cli.model.heights import Place
from cover_cli.model.keywords import name_key, unknown_word_error
from cover_cli.model.kinds import DOOR, OPEN_DOOR, Kind
from cover_cli.model.nodes import Node
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.places import levels_of, read_place, square_of
from cover_cli.model.squares import Cell, parse_square, square_name

# How far from a square's centre, in squares, something is on it, beside it, or at its corner.
_NEARNESS = (0.49, 0.7, 1.0)


class NamedObstacle(NamedTuple):
    label: str
    tiles: frozenset[Cell]
    features: frozenset[int]
    storey: int


def all_shut(layout: Layout) -> Layout:
    """So that open doors, which are no obstacle, can be found too."""
    tiles = tuple(row.replace(OPEN_DOOR, DOOR.symbol) for row in layout.tiles)
    return layout._replace(
        tiles=tiles,
        features=tuple(it._replace(open=False) if it.open else it for it in layout.features),
    )


def level_apart(layout: Layout, text: str) -> tuple[str, Place | None]:
    """A square, side or range without the height or level after it, and the place that those give."""
    first, colon, last = text.removeprefix("@").rpartition(":")
    if (
        square_of(last) is None
        or parse_square(last)
        or not layout.grid.holds(square_of(last) or Cell((-1, -1)))
    ):
        return text, None
    typed = read_place(last, levels_of(layout))
    if typed.level is None:
        return text, None
    bare = first + colon + square_name(typed.cell) + (f".{typed.corner}" if typed.corner else "")
    return bare, Place(
        typed.cell, layout.ground.at(typed.cell) if typed.elevation is None else typed.elevation
    )


def thing_named(
    layout: Layout, text: str, what: str, wanted: Callable[[Kind], bool]
) -> NamedObstacle:
    """By a square alone, the map's own comes before any storey's."""
    grid, scenes = (
        layout.grid,
        [Scene(all_shut(plan), storey) for storey, plan in enumerate(layout.plans)],
    )
    named = [_named(scene, wanted) for scene in scenes]
    exactly = ([it for it, name in own if name_key(name) == name_key(text)] for own in named)
    things = [_thing(scene, found) for scene, found in zip(scenes, exactly, strict=True) if found]
    bare, place = (text, None) if things else level_apart(layout, text)
    square, _, side = bare.removeprefix("@").partition(".")
    cell = parse_square(square)
    if not things and cell and grid.holds(cell):
        beside = [
            _beside(scene, cell, side, wanted)
            for scene in ([scenes[layout.plan_at(place)]] if place else scenes)
        ]
        things = beside[0] or [thing for own in beside for thing in own]
        if not things:
            there = place or square_name(cell)
            raise CoverError(
                f"there is no {what} on or beside {there}. `cover show` draws where they are.",
                code=ErrorCode.UNKNOWN_OBSTACLE,
            )
    elif not things:
        things = [
            thing
            for scene, own in zip(scenes, named, strict=True)
            for thing in _called(scene, own, text, wanted)
        ]
    things = [
        it._replace(label=f"{it.label}/{layout.storeys[it.storey - 1].name}") if it.storey else it
        for it in things
    ]
    if len(things) == 1:
        return things[0]
    if things:
        advice = f"Name one by a square that only it is beside, or by a side, as in {square if cell else 'E3'}.east."
        raise CoverError(
            f"{quoted(text)} could be {listed([it.label for it in things], 8, ' or ')}. {advice}",
            code=ErrorCode.AMBIGUOUS_NAME,
        )
    if cell:
        grid.square(square)
    problem = unknown_word_error(
        text, [name for own in named for _, name in own], what, code=ErrorCode.UNKNOWN_OBSTACLE
    )
    raise problem.with_advice("Name a square that it is on or beside.")


def _named(scene: Scene, wanted: Callable[[Kind], bool]) -> list[tuple[Obstacle, str]]:
    usable = (
        (n, it)
        for n, it in enumerate(scene.layout.features)
        if it.kind.body != "zone" and wanted(it.kind)
    )
    return [
        (Obstacle(it.kind, number, storey=scene.storey), it.name)
        for number, it in usable
        if it.name
    ]


def _called(
    scene: Scene, named: list[tuple[Obstacle, str]], text: str, wanted: Callable[[Kind], bool]
) -> list[NamedObstacle]:
    """By the start of a name, or else by kind."""
    names = {
        name for _, name in named if name_key(text) and name_key(name).startswith(name_key(text))
    }
    if names:
        return [
            _thing(scene, [obstacle for obstacle, name in named if name == it])
            for it in sorted(names)
        ]
    owners = (piece.owner for piece in scene.index.every_wall())
    return _distinct(scene, [it for it in owners if wanted(it.kind) and _is_called(it.kind, text)])


def _is_called(kind: Kind, text: str) -> bool:
    return name_key(text) in map(
        name_key, (kind.name, kind.two_way_name, DOOR.name if kind.is_secret else kind.name)
    )


def _beside(
    scene: Scene, cell: Cell, side: str, wanted: Callable[[Kind], bool]
) -> list[NamedObstacle]:
    centre = scene.grid.centre(cell)
    under = [] if side else [solid for solid in scene.solids_at(centre) if wanted(solid.kind)]
    if under:
        return _distinct(scene, under)
    dx, dy = COMPASS[DIRECTION.read(Node(side))] if side else (0, 0)
    point, (walls, bodies) = (
        (centre[0] + dx * UNIT // 2, centre[1] + dy * UNIT // 2),
        scene.around(cell),
    )
    pieces = [
        it
        for it in (*walls, *(piece for body in bodies for piece in body.outline))
        if wanted(it.owner.kind)
    ]
    gaps = [math.dist(point, nearest_on(segment, point)) / UNIT for segment in whole_ends(pieces)]
    for limit in (0.25,) if side else _NEARNESS:
        if near := [piece.owner for piece, gap in zip(pieces, gaps, strict=True) if gap <= limit]:
            return _distinct(scene, near)
    return []


def _distinct(scene: Scene, obstacles: list[Obstacle]) -> list[NamedObstacle]:
    firsts = {scene.groups.of(obstacle): obstacle for obstacle in reversed(obstacles)}
    return sorted(
        (_thing(scene, [obstacle]) for obstacle in firsts.values()), key=lambda thing: thing.label
    )


def _thing(scene: Scene, pieces: list[Obstacle]) -> NamedObstacle:
    """These pieces and all that touch them, short of any with another name."""
    features, first = scene.layout.features, pieces[0]
    name = None if first.tiles else features[first.number].name
    group = {piece for whole in set(map(scene.groups.of, pieces)) for piece in whole}
    numbers = {
        it.number
        for it in group
        if not it.tiles and (not name or features[it.number].name in (None, name))
    }
    tiles = frozenset(cell for piece in group if piece.tiles for cell in piece.tiles.cells())
    segments = scene.shape_of(first).segments(scene.grid)
    x, y = (
        sum(point[axis] for segment in segments for point in segment) / (2 * len(segments) or 1)
        for axis in (0, 1)
    )
    label = (
        f"the {name or first.kind.label} at {square_name(scene.grid.nearest_cell(x - 1, y - 1))}"
    )
    return NamedObstacle(label, tiles, frozenset(numbers), scene.storey)
