"""What zones hide from one observer.

A zone hides what is behind it when either creature stands wholly inside it, or no sightline avoids it. Opaque
barriers and all zones at least as obscuring are taken together.
"""

from cover_cli.geometry.passages.passage import Glimpse
from cover_cli.geometry.plane.exact import Wall, wall
from cover_cli.geometry.plane.slices import Slice
from cover_cli.model.creatures import Creature
from cover_cli.model.kinds import Kind
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import HEAVILY, LIGHTLY, UNOBSCURED, Obscured
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.perception.light import lamps_of, light_on
from cover_cli.rules.perception.senses import Sense


class Obscurement:
    def __init__(self, board: Board, observer: Creature, sense: Sense) -> None:
        self._board, self._observer, self._sense = board, observer, sense

    def of(self, glimpse: Glimpse, cell: Cell, eyeline: Shot) -> tuple[Obscured, list[Kind]]:
        """How much zones obscure one square that the observer has a sightline to, and which zones do."""
        if not self._board.has_zones:
            return UNOBSCURED, []
        cells, screens = glimpse.plane.source.cells, self._screens(glimpse)
        for level in (HEAVILY, LIGHTLY):
            around_target = self._hiding(cell, glimpse.target_height, level)
            outside = [it for it in cells if not self._hiding(it, glimpse.source_height, level)]
            if around_target or not outside:
                return level, around_target or self._hiding(cells[0], glimpse.source_height, level)
            if crossed := [
                zone.kind
                for zone in glimpse.crossed
                if zone.kind.obscures >= level and self._fools(zone)
            ]:
                return level, list(dict.fromkeys(crossed))
            between = [piece for piece in screens if piece.owner.kind.obscures >= level]
            from_outside = glimpse.plane.between(outside, [cell])
            if between and not eyeline.gets_past(from_outside, between):
                return level, _to_blame(from_outside, eyeline, between)
        return UNOBSCURED, []

    def _hiding(self, cell: Cell, height: int, level: Obscured) -> list[Kind]:
        zones = self._board.zones_at(cell, height)
        kinds = [zone.kind for zone in zones if zone.kind.obscures >= level and self._fools(zone)]
        if any(kind.light for kind in kinds) and light_on(self._board, [(cell, height)])[0].lamp:
            return [kind for kind in kinds if not kind.light]
        return kinds

    def _fools(self, zone: Obstacle) -> bool:
        features = self._board.map.layout.plans[zone.storey].features
        knowing = features[zone.number].seen_through_by if zone.number >= 0 else ()
        return self._sense.name not in zone.kind.pierced_by and self._observer.name not in knowing

    def _screens(self, glimpse: Glimpse) -> list[Wall]:
        screens = [piece for piece in glimpse.screens() if self._fools(piece.owner)]
        darkness = next((piece.owner for piece in screens if piece.owner.kind.light), None)
        if darkness is None or not any(it.lamp.glow.magical for it in lamps_of(self._board)):
            return screens
        # Darkness hides nothing on the squares that a magical lamp lights, so outline only the rest.
        board, grid = self._board, self._board.grid
        cells = grid.cells_around([*glimpse.plane.source.hull, *glimpse.plane.target.hull])
        cubes = [(cell, glimpse.height_at(grid.centre(cell))) for cell in cells]
        dark = [cube for cube in cubes if any(map(self._is_darkness, board.zones_at(*cube)))]
        unlit = [
            cell
            for (cell, _), light in zip(dark, light_on(board, dark), strict=True)
            if not light.lamp
        ]
        others = [piece for piece in screens if not piece.owner.kind.light]
        return others + [wall(a, b, darkness) for a, b in grid.outline(unlit)]

    def _is_darkness(self, zone: Obstacle) -> bool:
        return bool(zone.kind.light and zone.kind.obscures) and self._fools(zone)


def _to_blame(plane: Slice, eyeline: Shot, screens: list[Wall]) -> list[Kind]:
    """The kinds of zone that would each leave no sightline alone; or else all of them, which do so together."""
    kinds = list(dict.fromkeys(piece.owner.kind for piece in screens))
    alone = (
        (kind, [piece for piece in screens if piece.owner.kind is kind])
        for kind in kinds
        if len(kinds) > 1
    )
    return [kind for kind, own in alone if not eyeline.gets_past(plane, own)] or kinds
