"""Which door or obstacle some typed words mean: its name, its kind, or a square that it is on or beside.

Touching pieces of one kind are one thing. `E3.east` says which side of the square to look on.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from cover_cli.formats.values import DIRECTION
from cover_cli.geometry.plane.exact import whole_ends
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.model.battlemap import Layout
from cover_cli.model.errors import CoverError
from cover_cli.model.grid import COMPASS, UNIT, nearest_on
from cover_cli.model.kinds import DOOR, OPEN_DOOR, Kind
from cover_cli.model.nodes import Node
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.squares import Cell, parse_square, square_name
from cover_cli.model.words import listed, quoted, unknown
from cover_cli.queries.naming.names import squashed

# How far from a square's centre, in squares, something is on it, beside it, or at its corner.
_NEARNESS = (0.49, 0.7, 1.0)


class Thing(NamedTuple):
    label: str
    tiles: frozenset[Cell]
    features: frozenset[int]


def all_shut(layout: Layout) -> Layout:
    """So that open doors, which are no obstacle, can be found too."""
    tiles = tuple(row.replace(OPEN_DOOR, DOOR.symbol) for row in layout.tiles)
    return layout._replace(
        tiles=tiles, features=tuple(it._replace(open=False) if it.open else it for it in layout.features)
    )


def thing_named(layout: Layout, text: str, what: str, wanted: Callable[[Kind], bool]) -> Thing:
    scene, grid = Scene(all_shut(layout)), layout.grid
    usable = [(n, it) for n, it in enumerate(layout.features) if it.kind.body != "zone" and wanted(it.kind)]
    named = [(Obstacle(it.kind, number), it.name) for number, it in usable if it.name]
    square, _, side = text.removeprefix("@").partition(".")

    if found := [obstacle for obstacle, name in named if squashed(name) == squashed(text)]:
        return _thing(scene, found)
    if (cell := parse_square(square)) and grid.holds(cell):
        things = _beside(scene, cell, side, wanted)
        if not things:
            raise CoverError(f"there is no {what} on or beside {square_name(cell)}. `cover show` draws where they are.")
    else:
        names = {name for _, name in named if squashed(text) and squashed(name).startswith(squashed(text))}
        things = [_thing(scene, [obstacle for obstacle, name in named if name == it]) for it in sorted(names)]
        pieces = scene.index.every_wall() if not things else []
        of_kind = [
            it.owner for it in pieces if wanted(it.owner.kind) and squashed(it.owner.kind.name) == squashed(text)
        ]
        things = things or _distinct(scene, of_kind)
    if len(things) == 1:
        return things[0]
    if things:
        advice = f"Name one by a square that only it is beside, or by a side, as in {square if cell else 'E3'}.east."
        raise CoverError(f"{quoted(text)} could be {listed([it.label for it in things], 8, ' or ')}. {advice}")
    if cell:
        grid.square(square)
    raise CoverError(
        f"{unknown(text, [name for _, name in named], what).message} Name a square that it is on or beside."
    )


def _beside(scene: Scene, cell: Cell, side: str, wanted: Callable[[Kind], bool]) -> list[Thing]:
    centre = scene.grid.centre(cell)
    under = [] if side else [solid for solid in scene.solids_at(centre) if wanted(solid.kind)]
    if under:
        return _distinct(scene, under)
    dx, dy = COMPASS[DIRECTION.read(Node(side))] if side else (0, 0)
    point, (walls, bodies) = (centre[0] + dx * UNIT // 2, centre[1] + dy * UNIT // 2), scene.around(cell)
    pieces = [it for it in (*walls, *(piece for body in bodies for piece in body.outline)) if wanted(it.owner.kind)]
    gaps = [math.dist(point, nearest_on(segment, point)) / UNIT for segment in whole_ends(pieces)]
    for limit in (0.25,) if side else _NEARNESS:
        if near := [piece.owner for piece, gap in zip(pieces, gaps, strict=True) if gap <= limit]:
            return _distinct(scene, near)
    return []


def _distinct(scene: Scene, obstacles: list[Obstacle]) -> list[Thing]:
    firsts = {scene.groups.of(obstacle): obstacle for obstacle in reversed(obstacles)}
    return sorted((_thing(scene, [obstacle]) for obstacle in firsts.values()), key=lambda thing: thing.label)


def _thing(scene: Scene, pieces: list[Obstacle]) -> Thing:
    """These pieces and all that touch them, short of any with another name."""
    features, first = scene.layout.features, pieces[0]
    name = None if first.tiles else features[first.number].name
    group = {piece for whole in set(map(scene.groups.of, pieces)) for piece in whole}
    numbers = {it.number for it in group if not it.tiles and (not name or features[it.number].name in (None, name))}
    tiles = frozenset(cell for piece in group if piece.tiles for cell in piece.tiles.cells())
    segments = scene.shape_of(first).segments(scene.grid)
    x, y = (sum(point[axis] for segment in segments for point in segment) / (2 * len(segments) or 1) for axis in (0, 1))
    label = f"the {name or first.kind.label} at {square_name(scene.grid.nearest_cell(x - 1, y - 1))}"
    return Thing(label, tiles, frozenset(numbers))
