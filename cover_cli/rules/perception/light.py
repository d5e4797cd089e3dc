"""Light on a square.

It is the map's own, replaced by any zone that sets the light (magical darkness first, then the last listed), then
raised by each lamp in range with a clear string to the square's centre past opaque barriers.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cover_cli.geometry.plane.exact import exact, whole
from cover_cli.geometry.terrain.zones import zones_of
from cover_cli.model.battlemap import Lamp
from cover_cli.model.degrees import LightLevel
from cover_cli.model.kinds import Kind
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board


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


def lamps_of(board: Board) -> list[Shining]:
    standing = [Shining(lamp, board.grid.nearest_cell(*lamp.point)) for lamp in board.map.lamps]
    return standing + [
        Shining(Lamp(whole(board.space(it).stand), it.light), it.cell, it.name)
        for it in board.map.creatures
        if it.light
    ]


def light_on(board: Board, cells: Sequence[Cell]) -> list[Light]:
    lights = [_unlit(board, cell) for cell in cells]
    gloomy = [number for number, light in enumerate(lights) if light.level in (LightLevel.DARK, LightLevel.DIM)]
    lamps = lamps_of(board) if gloomy else []
    if not lamps:
        return lights

    from cover_cli.geometry.bulk.rays import Rays

    grid, unlit = board.grid, lights.copy()
    rays = Rays(board.scene, [cells[number] for number in gloomy], lambda obstacle: obstacle.kind.opaque)
    for shining in lamps:
        point, glow = shining.lamp.point, shining.lamp.glow
        reach = glow.bright + glow.dim
        for place in rays.clear_within(exact(point), reach) if reach else ():
            number = gloomy[place]
            centre, zone = grid.centre(cells[number]), unlit[number].zone
            if zone and zone.magical and not glow.magical:
                continue
            level = LightLevel.BRIGHT if glow.bright > 0 and grid.within(point, centre, glow.bright) else LightLevel.DIM
            light = Light(level, None, shining, grid.feet_between(point, centre))
            lights[number] = max(lights[number], light, key=_brightest_then_nearest)
    return lights


def _brightest_then_nearest(light: Light) -> tuple[int, float]:
    return light.level.brightness, -light.lamp_ft


def _unlit(board: Board, cell: Cell) -> Light:
    zones = zones_of(board.map.layout)
    setting = [zone.kind for zone in zones.at(cell) if zone.kind.light] if zones.exist else []
    # Of two magical darknesses, the one that fewer senses pierce.
    kind = max(reversed(setting), key=lambda kind: (kind.magical, -len(kind.pierced_by)), default=None)
    return Light(kind.light, kind) if kind and kind.light else Light(LightLevel(board.map.light))


def levels_in(board: Board, window: Block) -> dict[Cell, LightLevel]:
    """The light on each square of a window. Empty if the whole map is plainly lit, so that it costs nothing."""
    if board.map.light == LightLevel.BRIGHT and not zones_of(board.map.layout).exist:
        return {}
    cells = window.cells()
    return {cell: light.level for cell, light in zip(cells, light_on(board, cells), strict=True)}
