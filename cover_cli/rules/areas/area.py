"""Where an area's effect gets to.

A creature with a square inside is judged from the origin, on its squares inside; with total cover it is not affected.
An effect that goes around corners also reaches every square joined to the origin by steps inside the area that no
total barrier stops, and cover gives no bonus against it.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cover_cli.geometry.plane.spaces import Space
from cover_cli.model.creatures import Creature, stand_in
from cover_cli.model.degrees import TOTAL
from cover_cli.model.errors import CoverError
from cover_cli.model.grid import Point, Vector, units
from cover_cli.model.squares import Cell
from cover_cli.model.tiers import Tier
from cover_cli.rules.areas.templates import SHAPES, Template
from cover_cli.rules.board import Board
from cover_cli.rules.cover.decision import Decision
from cover_cli.rules.cover.effects import effect_of
from cover_cli.rules.cover.ruling import Blocker
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.movement.steps import Steps
from cover_cli.rules.options import Options


class Origin(NamedTuple):
    name: str
    space: Space
    """The square or creature that names it."""
    corner: Point | None = None
    """Otherwise it is the centre."""


@dataclass(frozen=True)
class Caught:
    creature: Creature
    affected: bool
    cover: Tier
    dex_bonus: int | None
    blocked_by: tuple[Blocker, ...]
    ignored_by: str | None


class Blast:
    def __init__(self, board: Board, options: Options, origin: Origin, template: Template) -> None:
        self.board, self.options, self.origin, self.template = board, options, origin, template
        self.point = origin.corner or board.grid.middle(origin.space.cells)
        self._source = origin.space.point(origin.corner)
        self._aim = self._from_origin(template.toward or self.point)
        if template.shape != "sphere" and self._aim == (0, 0):
            raise CoverError(f"a {template.shape} needs a direction. Add --toward and a square other than the origin.")

    def _from_origin(self, point: Point) -> Vector:
        return Point((point[0] - self.point[0], point[1] - self.point[1]))

    def holds(self, cell: Cell) -> bool:
        grid, template = self.board.grid, self.template
        if template.shape != "sphere" and self.origin.corner is None and cell in self.origin.space.cells:
            return False  # nobody is caught by a cone, line or cube that starts from them
        return SHAPES[template.shape](grid, self._from_origin(grid.centre(cell)), self._aim, units(template.feet))

    @cached_property
    def cells(self) -> list[Cell]:
        """The squares of the map that the shape holds, whether or not the effect gets there."""
        return list(filter(self.holds, self.board.grid.cells_around([self.point], 2 * units(self.template.feet))))

    def reaches(self, cell: Cell) -> bool:
        """Whether a medium creature on one of its squares would be affected."""
        return bool(self._shot(stand_in(cell), [cell]).sightline()) or cell in self._spread

    def judge(self, creature: Creature) -> Caught | None:
        """`None` if it has no square inside."""
        cells = list(filter(self.holds, self.board.map.cells_of(creature)))
        if not cells:
            return None
        working = Decision(self._shot(creature, cells)).working
        effect = effect_of(working.cover, self.options, None)
        affected = working.cover != Tier.TOTAL or not self._spread.isdisjoint(cells)
        bonus = 0 if affected and self.template.around_corners else effect.dex_bonus
        blockers = working.sealed_by or working.corners[0].blockers or tuple(filter(None, [working.stands_on]))
        return Caught(creature, affected, working.cover, bonus, blockers, effect.ignored_by)

    def _shot(self, creature: Creature, cells: list[Cell]) -> Shot:
        passage = self.board.passage(self._source, self.board.space(creature).part(cells))
        return Shot(self.board, self.options, None, creature, passage=passage)

    @cached_property
    def _spread(self) -> set[Cell]:
        if not self.template.around_corners:
            return set()
        steps, grid = Steps(self.board.scene, lambda kind: kind.grade == TOTAL), self.board.grid
        # The square that names the origin may be outside the area, with its neighbours at that corner inside.
        frontier = list(self.origin.space.cells)
        joined = set(frontier)
        while frontier:
            cell = frontier.pop()
            onward = [
                it for it in grid.neighbours(cell) if it not in joined and self.holds(it) and steps.allows(cell, it)
            ]
            joined.update(onward)
            frontier += onward
        return joined
