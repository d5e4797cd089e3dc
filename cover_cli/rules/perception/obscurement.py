"""How much zones, such as fog and magical darkness, hide a target from one observer.

A zone hides what is behind it when either creature stands wholly inside it, or when no sightline
avoids it. Opaque barriers and all the zones that are at least as obscuring are taken together, so
a wall and a bank of fog can hide a target that neither would hide alone.
"""

from cover_cli.geometry.passages.passage import Glimpse
from cover_cli.geometry.plane.exact import Wall, make_wall
from cover_cli.geometry.plane.slices import Slice
from cover_cli.model.creatures import Creature
from cover_cli.model.kinds import Kind
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import HEAVILY, LIGHTLY, UNOBSCURED, Obscured
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.perception.light import light_on, light_sources
from cover_cli.rules.perception.senses import Sense


class ZoneObscurement:
    """The zones of a map, as they affect one sense of one observer.

    A screen is a piece of an obscuring zone's outline, which stops sightlines as a wall would. The
    only zones that both obscure and set the light are kinds of darkness.
    """

    def __init__(self, board: Board, observer: Creature, sense: Sense, eyeline: Shot) -> None:
        """The `eyeline` runs from the observer to the target, and knows which barriers count."""
        self._board = board
        self._observer = observer
        self._sense = sense
        self._eyeline = eyeline

    def of_square(self, glimpse: Glimpse, cell: Cell) -> tuple[Obscured, list[Kind]]:
        """Return how much zones obscure one of the target's squares, and the kinds that do it.

        The observer must have a sightline to that square past the barriers, on the glimpse's plane.
        """
        if not self._board.has_zones:
            return UNOBSCURED, []
        screens = self._screens_on(glimpse)
        for level in (HEAVILY, LIGHTLY):
            kinds = self._kinds_obscuring(glimpse, cell, screens, level)
            if kinds:
                return level, kinds
        return UNOBSCURED, []

    def _kinds_obscuring(
        self, glimpse: Glimpse, cell: Cell, screens: list[Wall], level: Obscured
    ) -> list[Kind]:
        """Return the kinds of zone that obscure a square to `level` or more, if any do."""
        around_target = self._kinds_at(cell, glimpse.target_height, level)
        if around_target:
            return around_target

        observer_cells = glimpse.plane.source.cells
        cells_in_the_clear = [
            observer_cell
            for observer_cell in observer_cells
            if not self._kinds_at(observer_cell, glimpse.source_height, level)
        ]
        if not cells_in_the_clear:
            return self._kinds_at(observer_cells[0], glimpse.source_height, level)

        thick_screens = [screen for screen in screens if screen.owner.kind.obscures >= level]
        plane = glimpse.plane.between(cells_in_the_clear, [cell])
        if thick_screens and not self._eyeline.has_sightline_on(plane, thick_screens):
            return self._kinds_to_blame(plane, thick_screens)
        return []

    def _kinds_at(self, cell: Cell, height: int, level: Obscured) -> list[Kind]:
        """Return the kinds of zone that hold a cell at a height, and obscure to `level` or more.

        Darkness is left out where a lamp lights it.
        """
        zones = self._board.zones_at(cell, height)
        kinds = [zone.kind for zone in zones if self._obscures(zone, level)]
        if any(kind.light for kind in kinds):
            (light,) = light_on(self._board, [(cell, height)])
            if light.source:
                return [kind for kind in kinds if not kind.light]
        return kinds

    def _kinds_to_blame(self, plane: Slice, screens: list[Wall]) -> list[Kind]:
        """Return the kinds of zone to name, when their screens together leave no sightline.

        Those are the kinds that would each leave none alone. If no kind would, all are named.
        """
        kinds = list(dict.fromkeys(screen.owner.kind for screen in screens))
        if len(kinds) == 1:
            return kinds
        enough_alone = []
        for kind in kinds:
            screens_of_kind = [screen for screen in screens if screen.owner.kind is kind]
            if not self._eyeline.has_sightline_on(plane, screens_of_kind):
                enough_alone.append(kind)
        return enough_alone or kinds

    def _screens_on(self, glimpse: Glimpse) -> list[Wall]:
        """Return the screens on a glimpse's plane that the observer cannot see through."""
        screens = [screen for screen in glimpse.screens() if not self._sees_through(screen.owner)]
        darknesses = [screen.owner for screen in screens if screen.owner.kind.light]
        if not darknesses or not self._has_magical_lamp():
            return screens

        # Darkness hides nothing on squares that a magical lamp lights, so outline only the rest.
        outline = self._board.grid.outline(self._cells_left_dark(glimpse))
        darkness_screens = [make_wall(start, end, darknesses[0]) for start, end in outline]
        other_screens = [screen for screen in screens if not screen.owner.kind.light]
        return other_screens + darkness_screens

    def _has_magical_lamp(self) -> bool:
        return any(source.lamp.glow.magical for source in light_sources(self._board))

    def _cells_left_dark(self, glimpse: Glimpse) -> list[Cell]:
        """Return the cells around and between the two creatures that are in unlit darkness."""
        grid = self._board.grid
        cubes_in_darkness = []
        for cell in grid.cells_around([*glimpse.plane.source.hull, *glimpse.plane.target.hull]):
            height = glimpse.height_at(grid.centre(cell))
            for zone in self._board.zones_at(cell, height):
                if zone.kind.light and self._obscures(zone, LIGHTLY):
                    cubes_in_darkness.append((cell, height))
                    break
        lights = light_on(self._board, cubes_in_darkness)
        return [
            cell
            for (cell, _), light in zip(cubes_in_darkness, lights, strict=True)
            if not light.source
        ]

    def _obscures(self, zone: Obstacle, level: Obscured) -> bool:
        """Return whether a zone obscures things to `level` or more for this observer."""
        return zone.kind.obscures >= level and not self._sees_through(zone)

    def _sees_through(self, zone: Obstacle) -> bool:
        """Return whether the sense pierces a zone, or the observer knows it for an illusion."""
        if self._sense.pierces(zone.kind):
            return True
        is_drawn_on_the_grid = zone.number < 0
        if is_drawn_on_the_grid:
            return False
        feature = self._board.map.layout.plans[zone.storey].features[zone.number]
        return self._observer.name in feature.seen_through_by
