"""What zones hide from one observer.

A zone hides what is behind it when either creature stands wholly inside it, or no sightline avoids it. Opaque
barriers and all zones at least as obscuring are taken together.
"""

from cover_cli.geometry.plane.exact import Wall, wall
from cover_cli.geometry.plane.slices import Slice, Stops
from cover_cli.geometry.terrain.zones import zones_of
from cover_cli.model.creatures import Creature
from cover_cli.model.degrees import HEAVILY, LIGHTLY, UNOBSCURED, Obscured
from cover_cli.model.grid import Point
from cover_cli.model.kinds import Kind
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.perception.light import lamps_of, light_on
from cover_cli.rules.perception.senses import Sense


class Obscurement:
    def __init__(self, board: Board, observer: Creature, sense: Sense) -> None:
        self._board, self._observer, self._sense = board, observer, sense
        self._zones = zones_of(board.map.layout)

    def of(self, plane: Slice, opaque: Stops) -> tuple[Obscured, list[Kind]]:
        """How much zones obscure a one-square target that the observer has a sightline to, and which zones do."""
        if not self._zones.exist:
            return UNOBSCURED, []
        source, target = plane.source, plane.target
        screens = self._screens([*source.hull, *target.hull])
        for level in (HEAVILY, LIGHTLY):
            around_target = self._hiding(target.cells[0], level)
            outside = [cell for cell in source.cells if not self._hiding(cell, level)]
            between = [piece for piece in screens if piece.owner.kind.obscures >= level]
            if around_target or not outside:
                return level, around_target or self._hiding(source.cells[0], level)
            from_outside = plane.between(outside, target.cells)
            if between and from_outside.sightline(opaque, between) is None:
                return level, _to_blame(from_outside, opaque, between)
        return UNOBSCURED, []

    def _hiding(self, cell: Cell, level: Obscured) -> list[Kind]:
        kinds = [zone.kind for zone in self._zones.at(cell) if zone.kind.obscures >= level and self._fools(zone)]
        if any(kind.light for kind in kinds) and light_on(self._board, [cell])[0].lamp:
            return [kind for kind in kinds if not kind.light]
        return kinds

    def _fools(self, zone: Obstacle) -> bool:
        knowing = self._board.map.layout.features[zone.number].seen_through_by if zone.number >= 0 else ()
        return self._sense.name not in zone.kind.pierced_by and self._observer.name not in knowing

    def _screens(self, points: list[Point]) -> list[Wall]:
        screens = [piece for piece in self._zones.screens(points) if self._fools(piece.owner)]
        darkness = next((piece.owner for piece in screens if piece.owner.kind.light), None)
        if darkness is None or not any(it.lamp.glow.magical for it in lamps_of(self._board)):
            return screens
        # Darkness hides nothing on the squares that a magical lamp lights, so outline only the rest.
        grid = self._board.grid
        cells = [cell for cell in grid.cells_around(points) if any(map(self._is_darkness, self._zones.at(cell)))]
        unlit = [cell for cell, light in zip(cells, light_on(self._board, cells), strict=True) if not light.lamp]
        others = [piece for piece in screens if not piece.owner.kind.light]
        return others + [wall(a, b, darkness) for a, b in grid.outline(unlit)]

    def _is_darkness(self, zone: Obstacle) -> bool:
        return bool(zone.kind.light and zone.kind.obscures) and self._fools(zone)


def _to_blame(plane: Slice, opaque: Stops, screens: list[Wall]) -> list[Kind]:
    """The kinds of zone that would each leave no sightline alone; or else all of them, which do so together."""
    kinds = list(dict.fromkeys(piece.owner.kind for piece in screens))
    alone = ((kind, [piece for piece in screens if piece.owner.kind is kind]) for kind in kinds if len(kinds) > 1)
    return [kind for kind, own in alone if plane.sightline(opaque, own) is None] or kinds
