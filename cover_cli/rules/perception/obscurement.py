"""What zones hide from one observer.

A zone hides what is behind it when either creature stands wholly inside it, or no sightline avoids it. Opaque
barriers and all zones at least as obscuring are taken together.
"""

from collections.abc import Sequence

from cover_cli.geometry.plane.exact import Obstacle, Wall, wall
from cover_cli.geometry.plane.sightlines import sightline
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.zones import zones_of
from cover_cli.model.creatures import Creature
from cover_cli.model.grid import Point
from cover_cli.model.kinds import HEAVILY, LIGHTLY, Kind
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.perception.light import lamps_of, light_on
from cover_cli.rules.perception.senses import Sense


class Obscurement:
    def __init__(self, board: Board, observer: Creature, sense: Sense) -> None:
        self._board, self._observer, self._sense = board, observer, sense
        self._zones = zones_of(board.map.layout)

    def of(self, target: Space, opaque: Sequence[Wall]) -> tuple[int, list[Kind]]:
        """How much zones obscure one square that the observer has a sightline to, and which zones do."""
        if not self._zones.exist:
            return 0, []
        source = self._board.space(self._observer)
        screens = self._screens([piece.a[:2] for piece in (*source.outline, *target.outline)])
        for level in (HEAVILY, LIGHTLY):
            around_target = self._hiding(target.cells[0], level)
            outside = [cell for cell in source.cells if not self._hiding(cell, level)]
            between = [piece for piece in screens if piece.owner.kind.obscures >= level]
            if around_target or not outside:
                return level, around_target or self._hiding(source.cells[0], level)
            if between and sightline(source.part(outside), target, opaque, between) is None:
                return level, _to_blame(source.part(outside), target, opaque, between)
        return 0, []

    def _hiding(self, cell: Cell, level: int) -> list[Kind]:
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
        if darkness is None or not any(lamp.glow.magical for lamp in lamps_of(self._board)):
            return screens
        # Darkness hides nothing on the squares that a magical lamp lights, so outline only the rest.
        grid = self._board.grid
        cells = [cell for cell in grid.cells_around(points) if any(map(self._is_darkness, self._zones.at(cell)))]
        unlit = [cell for cell, light in zip(cells, light_on(self._board, cells), strict=True) if not light.lamp]
        others = [piece for piece in screens if not piece.owner.kind.light]
        return others + [wall(a, b, darkness) for a, b in grid.outline(unlit)]

    def _is_darkness(self, zone: Obstacle) -> bool:
        return bool(zone.kind.light and zone.kind.obscures) and self._fools(zone)


def _to_blame(source: Space, target: Space, opaque: Sequence[Wall], screens: list[Wall]) -> list[Kind]:
    """The kinds of zone that would each leave no sightline alone; or else all of them, which do so together."""
    kinds = list(dict.fromkeys(piece.owner.kind for piece in screens))
    alone = ((kind, [piece for piece in screens if piece.owner.kind is kind]) for kind in kinds if len(kinds) > 1)
    return [kind for kind, own in alone if sightline(source, target, opaque, own) is None] or kinds
