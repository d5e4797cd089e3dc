"""Light on a square.

It is the map's own, replaced by any zone that sets the light (magical darkness first, then the last listed), then
raised by each lamp in range with a clear string to the square's centre past opaque barriers.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cover_cli.geometry.plane.exact import exact
from cover_cli.geometry.terrain.zones import zones_of
from cover_cli.model.battlemap import Lamp
from cover_cli.model.creatures import GLOWS
from cover_cli.model.kinds import LIGHT_LEVELS, Kind
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, square_name
from cover_cli.model.words import feet
from cover_cli.rules.board import Board

_WORDS = {"dark": "darkness", "dim": "dim light", "bright": "bright light", "sunlight": "sunlight"}


class Light(NamedTuple):
    level: str
    zone: Kind | None = None
    """The zone that set it, unless a lamp then raised it."""
    lamp: Lamp | None = None
    lamp_ft: float = 0

    def __str__(self) -> str:
        if self.lamp:
            return f"{_WORDS[self.level]}, {feet(round(self.lamp_ft))} from {self.lamp.name}"
        return self.zone.label if self.zone and self.zone.magical else _WORDS[self.level]


def lamps_of(board: Board) -> list[Lamp]:
    """Standing and carried lights, each with words that a DM would use for it."""
    usual = {glow[:2]: name for name, glow in GLOWS.items()}
    lamps = [
        lamp._replace(name=f"the {lamp.name or usual.get(lamp.glow[:2], 'light')} at {square_name(cell)}")
        for lamp in board.map.lamps
        for cell in [board.grid.nearest_cell(*lamp.point)]
    ]
    for creature in board.map.creatures:
        if creature.light:
            name = f"{creature.name}'s {usual.get(creature.light[:2], 'light')}"
            lamps.append(Lamp(board.space(creature).stand[:2], creature.light, name))
    return lamps


def light_on(board: Board, cells: Sequence[Cell]) -> list[Light]:
    lights = [_unlit(board, cell) for cell in cells]
    gloomy = [number for number, light in enumerate(lights) if light.level in ("dark", "dim")]
    lamps = lamps_of(board) if gloomy else []
    if not lamps:
        return lights

    from cover_cli.geometry.bulk.rays import Rays

    grid, unlit = board.grid, lights.copy()
    rays = Rays(board.scene, [cells[number] for number in gloomy], lambda obstacle: obstacle.kind.opaque)
    for lamp in lamps:
        reach = lamp.glow.bright + lamp.glow.dim
        for place in rays.clear_within(exact(lamp.point), reach) if reach else ():
            number = gloomy[place]
            centre, zone = grid.centre(cells[number]), unlit[number].zone
            if zone and zone.magical and not lamp.glow.magical:
                continue
            is_bright = lamp.glow.bright > 0 and grid.within(lamp.point, centre, lamp.glow.bright)
            light = Light("bright" if is_bright else "dim", None, lamp, grid.feet_between(lamp.point, centre))
            lights[number] = max(lights[number], light, key=_brightest_then_nearest)
    return lights


def _brightest_then_nearest(light: Light) -> tuple[int, float]:
    return LIGHT_LEVELS.index(light.level), -light.lamp_ft


def _unlit(board: Board, cell: Cell) -> Light:
    zones = zones_of(board.map.layout)
    setting = [zone.kind for zone in zones.at(cell) if zone.kind.light] if zones.exist else []
    if not setting:
        return Light(board.map.light)
    # Of two magical darknesses, the one that fewer senses pierce.
    kind = max(reversed(setting), key=lambda kind: (kind.magical, -len(kind.pierced_by)))
    return Light(kind.light or board.map.light, kind)


def levels_in(board: Board, window: Block) -> dict[Cell, str]:
    """The light on each square of a window. Empty if the whole map is plainly lit, so that it costs nothing."""
    if board.map.light == "bright" and not zones_of(board.map.layout).exist:
        return {}
    cells = window.cells()
    return {cell: light.level for cell, light in zip(cells, light_on(board, cells), strict=True)}
