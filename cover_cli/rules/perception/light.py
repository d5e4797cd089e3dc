"""Light on a square.

It is the map's own, replaced by any zone that sets the light (magical darkness first, then the last listed), then
raised by each lamp in range with a clear string to the square's centre past opaque barriers. Light runs
from waist height to waist height.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cover_cli.geometry.bulk.rays import Rays
from cover_cli.geometry.height.prisms import WAIST
from cover_cli.geometry.plane.exact import exact, whole
from cover_cli.model.battlemap import Lamp
from cover_cli.model.grid import feet_to_units
from cover_cli.model.heights import LAYER_FT
from cover_cli.model.kinds import Kind
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import LightLevel
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.distance import layers_in


class Shining(NamedTuple):
    """A standing or carried light."""

    lamp: Lamp
    cell: Cell
    bearer: str | None = None


class Light(NamedTuple):
    level: LightLevel
    zone: Kind | None = None
    """The zone that set it, unless a lamp then raised it."""
    lamp: Shining | None = None
    lamp_ft: float = 0


Cube = tuple[Cell, int]
"""A cell, and the height in grid units of a waist there."""


def lamps_of(board: Board) -> list[Shining]:
    """Each with its elevation."""
    places = map(board.map.layout.place_of, board.map.lamps)
    lamps = [
        Shining(lamp._replace(elevation=it.elevation), it.cell)
        for lamp, it in zip(board.map.lamps, places, strict=True)
    ]
    for it in board.map.creatures:
        if it.light:
            space = board.space(it) if board.is_flat() else board.presence(it).full
            lamps.append(
                Shining(
                    Lamp(whole(space.stand), it.light, None, it.elevation, it.beam),
                    it.cell,
                    it.name,
                )
            )
    return lamps


def light_on(board: Board, cubes: Sequence[Cube]) -> list[Light]:
    lights = [_unlit(board, cube) for cube in cubes]
    gloomy = [
        number
        for number, light in enumerate(lights)
        if light.level in (LightLevel.DARK, LightLevel.DIM)
    ]
    lamps = (
        [it for it in lamps_of(board) if it.lamp.glow.bright + it.lamp.glow.dim] if gloomy else []
    )
    if not lamps:
        return lights

    grid, unlit = board.grid, lights.copy()
    reached_by = _reach_of_lamps(board, lamps, [cubes[number] for number in gloomy])
    for shining in lamps:
        point, glow = shining.lamp.point, shining.lamp.glow
        for number in map(gloomy.__getitem__, reached_by(shining.lamp)):
            (cell, waist), zone = cubes[number], unlit[number].zone
            if (zone and zone.magical and not glow.magical) or not _faces(
                board, shining.lamp, cell
            ):
                continue
            centre, rise = grid.centre(cell), _rise_ft(shining.lamp, waist)
            is_bright = glow.bright > 0 and grid.within(point, centre, glow.bright, rise)
            distance = math.hypot(grid.feet_between(point, centre), rise)
            light = Light(
                LightLevel.BRIGHT if is_bright else LightLevel.DIM, None, shining, distance
            )
            lights[number] = max(lights[number], light, key=_brightest_then_nearest)
    return lights


def _faces(board: Board, lamp: Lamp, cell: Cell) -> bool:
    if lamp.beam is None:
        return True
    steps = zip(lamp.point, board.grid.centre(cell), board.grid.stretch, strict=True)
    return lamp.beam.holds(*((end - start) * stretch for start, end, stretch in steps))


def _height_of(lamp: Lamp) -> int:
    return feet_to_units(lamp.elevation or 0) + WAIST


def _rise_ft(lamp: Lamp, waist: int) -> int:
    return layers_in(waist - _height_of(lamp)) * LAYER_FT


def _reach_of_lamps(
    board: Board, lamps: list[Shining], cubes: list[Cube]
) -> Callable[[Lamp], list[int]]:
    """Gives the places, among the cubes, of those that a lamp is in range of and has a clear string to."""
    heights = {waist for _, waist in cubes} | {_height_of(it.lamp) for it in lamps}
    is_plain = not any(
        kind.opaque and (kind.one_way or kind.has_room) for kind in board.scene.kinds
    )
    is_plain = is_plain and not any(it.lamp.through_walls for it in lamps)
    if heights == {WAIST} and is_plain and not board.scene.has_heights:
        rays = Rays(board.scene, [cell for cell, _ in cubes], _is_opaque)
        return lambda lamp: rays.clear_within(exact(lamp.point), lamp.glow.bright + lamp.glow.dim)

    def is_reached(lamp: Lamp, cell: Cell, waist: int) -> bool:
        reach = lamp.glow.bright + lamp.glow.dim
        if not board.grid.within(lamp.point, board.grid.centre(cell), reach, _rise_ft(lamp, waist)):
            return False
        if lamp.through_walls:
            return True
        stand = whole(board.volume.presence((cell,), waist - WAIST, 1).full.stand)
        return board.volume.is_clear(lamp.point, _height_of(lamp), stand, waist, _is_opaque)

    return lambda lamp: [number for number, cube in enumerate(cubes) if is_reached(lamp, *cube)]


def _is_opaque(obstacle: Obstacle) -> bool:
    return obstacle.kind.opaque


def _brightest_then_nearest(light: Light) -> tuple[int, float]:
    return light.level.brightness, -light.lamp_ft


def _unlit(board: Board, cube: Cube) -> Light:
    setting = [zone.kind for zone in board.zones_at(*cube) if zone.kind.light]
    # Of two magical darknesses, the one that fewer senses pierce.
    kind = max(
        reversed(setting), key=lambda kind: (kind.magical, -len(kind.pierced_by)), default=None
    )
    return Light(kind.light, kind) if kind and kind.light else Light(LightLevel(board.map.light))


def levels_in(board: Board, window: Block, elevation: float | None) -> dict[Cell, LightLevel]:
    """The light on each square of a window, at an elevation or else on the ground.

    Empty if the whole map is plainly lit, so that it costs nothing.
    """
    if board.map.light == LightLevel.BRIGHT and not board.has_zones:
        return {}
    ground = board.map.layout.ground
    cubes = [
        (cell, feet_to_units(ground.at(cell) if elevation is None else elevation) + WAIST)
        for cell in window.cells()
    ]
    return {
        cell: light.level for (cell, _), light in zip(cubes, light_on(board, cubes), strict=True)
    }
