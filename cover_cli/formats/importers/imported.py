"""A map being gathered from another tool's file. Positions are true squares from its top-left corner."""

import math
from collections.abc import Container, Sequence
from dataclasses import replace

from cover_cli.formats.drawing import told_apart
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.losses import Losses
from cover_cli.formats.importers.walls import Span, Walls
from cover_cli.geometry.plane.exact import exact, whole
from cover_cli.geometry.plane.strings import is_blocked
from cover_cli.geometry.terrain.regions import Coordinates
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap, Feature, Lamp, Layout, Source
from cover_cli.model.creatures import Condition, Creature, Glow
from cover_cli.model.english import int_if_whole
from cover_cli.model.grid import UNIT, Grid, Point
from cover_cli.model.kinds import FLOOR
from cover_cli.model.squares import Cell, reading_order
from cover_cli.rules.board import Board


def glow_of(bright_ft: float, outer_ft: float, source: Json) -> Glow | None:
    if max(bright_ft, outer_ft) > limits.FEET.most:
        raise limits.FEET.error(source.where)
    bright, outer = round(max(bright_ft, 0), 2), round(max(bright_ft, outer_ft, 0), 2)
    return Glow(int_if_whole(bright), int_if_whole(round(outer - bright, 2))) if outer else None


class Import:
    def __init__(
        self, width: float, height: float, shape: str, origin: Json, report: FindingLog
    ) -> None:
        if max(width, height) > limits.SIDE.most:
            raise limits.SIDE.error(origin.where)
        self.grid = Grid(
            max(1, math.ceil(round(width, 3))), max(1, math.ceil(round(height, 3))), shape
        )
        self.losses, self._file = Losses(report), report.file
        self.walls = Walls(self.grid, self.losses)
        self.lamps: list[Lamp] = []
        self._creatures: list[tuple[Point, Creature, Json]] = []

    def point(self, at: Coordinates, source: Json) -> Point:
        if max(map(abs, at)) > limits.COORDINATE.most:
            raise limits.COORDINATE.error(source.where)
        return self.grid.point(*at)

    def add_creature(self, centre: Coordinates, creature: Creature, source: Json) -> None:
        """Its square is chosen once the walls are known."""
        if len(self._creatures) == limits.CREATURES.most:
            raise limits.CREATURES.error(source.where)
        point = self.grid.point(*centre)
        if self.grid.holds(self.grid.cell_at(*point)) and self._anchors(point, creature.span):
            self._creatures.append((point, replace(creature, where=source.where), source))
        else:
            self.losses.add("token off the map", "left out", source)

    def flat_layout(self, features: Sequence[tuple[Feature, Span]]) -> Layout:
        listed = tuple(feature._replace(extent=span.extent) for feature, span in features)
        return Layout(self.grid, (FLOOR * self.grid.width,) * self.grid.height, listed)

    def finish(
        self, layout: Layout, name: str | None, light: str, document: Json, ignored: Container[str]
    ) -> BattleMap:
        """`ignored` are the document's fields that bear on no ruling."""
        battlemap = BattleMap(
            layout, (), tuple(self.lamps), name, light=light, source=Source(self._file)
        )
        board = Board(battlemap)
        placed = [
            self._footed(board, self._placed(board, point, it), source)
            for point, it, source in self._creatures
        ]
        self.losses.tell(document, ignored)
        return replace(
            battlemap,
            creatures=tuple(told_apart(sorted(placed, key=lambda it: reading_order(it.cell)))),
        )

    def _anchors(self, point: Point, span: int) -> list[Cell]:
        """The squares near a point on which a creature fits, those that bring its centre nearest first."""
        grid = self.grid
        cells = (
            it
            for it in grid.cells_around([point], span * UNIT)
            if all(map(grid.holds, grid.footprint(it, span)))
        )
        return sorted(
            cells,
            key=lambda cell: grid.feet_between(point, grid.middle(grid.footprint(cell, span))),
        )

    def _placed(self, board: Board, point: Point, creature: Creature) -> Creature:
        """On the nearest square that is on the token's own side of the walls, if a near one is."""

        def is_same_side(there: Creature) -> bool:
            if board.is_flat(there):
                stand = board.space(there).stand
                return not is_blocked(
                    [exact(point), stand], board.scene.near([point, whole(stand)]).walls
                )
            presence = board.presence(there)
            waist, end = presence.layers[0].waist, whole(presence.full.stand)
            return board.volume.is_clear(
                point, waist, end, waist, lambda it: it.kind.body == "barrier"
            )

        choices = [replace(creature, cell=cell) for cell in self._anchors(point, creature.span)[:4]]
        return next(filter(is_same_side, choices), choices[0])

    def _footed(self, board: Board, creature: Creature, source: Json) -> Creature:
        """Out of any floor or rock, and flying if it is in mid-air."""
        surfaces = board.surfaces(creature.cell, creature.span)
        if surfaces and not board.can_stand(creature.cell, creature.span, creature.elevation):
            self.losses.add(
                "token in a floor or below the ground", "moved to the nearest surface", source
            )
            creature = replace(
                creature, elevation=min(surfaces, key=lambda it: abs(it - creature.elevation))
            )
        is_aloft = board.is_airborne(creature) and not creature.has(Condition.DEAD)
        return replace(
            creature.gaining(Condition.FLYING) if is_aloft else creature, follows_ground=False
        )
