"""A map made ready for questions: its terrain and creatures indexed, and each creature's space worked out."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from cover_cli.geometry.passages import Passage
from cover_cli.geometry.plane.bodies import Body
from cover_cli.geometry.plane.exact import Exact, rough, whole
from cover_cli.geometry.plane.spaces import Space, outline_of
from cover_cli.geometry.terrain.index import BoxIndex
from cover_cli.geometry.terrain.scene import scene_of
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.grid import Point
from cover_cli.model.kinds import CREATURE
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, square_name
from cover_cli.rules.cover.ruling import Blocker, Position

_NO_OBSTACLE = frozenset({Condition.DEAD, Condition.INCORPOREAL, Condition.ETHEREAL})


class Board:
    def __init__(self, battlemap: BattleMap) -> None:
        self.map = battlemap
        self.grid = battlemap.grid
        self.scene = scene_of(battlemap.layout)

    def space(self, creature: Creature) -> Space:
        return self.scene.space(self.map.cells_of(creature))

    def passage(self, source: Space, target: Space) -> Passage:
        return Passage(self.scene, source, target, self.creatures_near)

    @cached_property
    def living(self) -> list[Creature]:
        return [creature for creature in self.map.creatures if not creature.has(Condition.DEAD)]

    def enemies_of(self, creature: Creature) -> list[Creature]:
        """The living who are not on its side."""
        return [other for other in self.living if other.name != creature.name and not other.sides_with(creature)]

    @cached_property
    def _bodies(self) -> list[Body]:
        solid = (number for number, creature in enumerate(self.map.creatures) if not creature.conditions & _NO_OBSTACLE)
        owners = [Obstacle(CREATURE, number) for number in solid]
        return [Body(it, outline_of(self.grid, self.map.cells_of(self.map.creatures[it.number]), it)) for it in owners]

    @cached_property
    def _body_boxes(self) -> BoxIndex:
        return BoxIndex([[whole(piece.a) for piece in body.outline] for body in self._bodies])

    def creatures_near(self, points: Sequence[Point]) -> list[Body]:
        """The bodies of solid creatures that may meet the convex hull of these points."""
        return [self._bodies[number] for number in self._body_boxes.meeting(points)]

    def misplaced(self, creature: Creature) -> CoverError | None:
        """Why a creature cannot stand where it does, if it cannot."""
        cells = self.map.cells_of(creature)
        who = f"a {creature.size} creature" if creature.is_stand_in else creature.name
        if not all(map(self.grid.holds, cells)):
            if self.grid.holds(creature.cell):
                message = f"at {creature.at}, {who} would reach off the map. Choose a square further in."
            else:
                message = f"{who} is off the map. {self.grid.extent}"
            return CoverError(message, creature.where, "off-map")
        terrain = self.scene.buried_in(cells)
        if terrain is None:
            return None
        free = (cell for cell in self.grid.neighbours(creature.cell) if self.can_stand(cell, creature.span))
        example = next((f", such as {square_name(cell)}" for cell in free), "")
        message = (
            f"{who} cannot stand at {creature.at}, inside the {terrain.kind.label}. Choose a free square{example}."
        )
        return CoverError(message, creature.where, "inside-terrain")

    def can_stand(self, cell: Cell, span: int = 1) -> bool:
        cells = self.grid.footprint(cell, span)
        return all(map(self.grid.holds, cells)) and self.scene.buried_in(cells) is None

    def problems(self) -> Iterator[CoverError]:
        return filter(None, map(self.misplaced, self.map.creatures))

    def position(self, point: Exact) -> Position:
        return self.grid.coordinates(*rough(point))

    def blocker(self, obstacle: Obstacle, near: Exact) -> Blocker:
        """An obstacle as a DM would point to it: by name, and by its square nearest to a point."""
        if obstacle.is_creature:
            creature = self.map.creatures[obstacle.number]
            return Blocker(creature.name, CREATURE.name, creature.at)
        shape, (column, row) = self.scene.shape_of(obstacle), self.grid.nearest_cell(*rough(near))
        if isinstance(shape, Block):
            column, row = min(max(column, shape.first[0]), shape.last[0]), min(max(row, shape.first[1]), shape.last[1])
        at = square_name(Cell((column, row)))
        if obstacle.tiles:
            return Blocker(obstacle.kind.label, obstacle.kind.name, at)
        name = self.map.layout.features[obstacle.number].name
        return Blocker(name or obstacle.kind.label, obstacle.kind.name, at, obstacle.number)
