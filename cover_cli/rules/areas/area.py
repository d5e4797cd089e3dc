"""Areas of effect.

An area takes in the squares whose centres it holds, boundary included, by straight distance. A creature with a
square inside is judged from the origin, on its squares inside; with total cover it is not affected. An effect that
goes around corners also reaches every square joined to the origin by steps inside the area that no total barrier
stops, and cover gives no bonus against it.
"""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from cover_cli.geometry.plane.spaces import Space
from cover_cli.model.creatures import Creature, stand_in
from cover_cli.model.errors import CoverError
from cover_cli.model.grid import UNIT, Grid, Point, units
from cover_cli.model.kinds import TOTAL
from cover_cli.model.squares import Cell
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.cover.attack import effect_of
from cover_cli.rules.cover.ruling import Blocker
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.movement.steps import Steps
from cover_cli.rules.options import Options

# Each shape is asked whether it holds a point, given the vectors from its origin to that point and to its aim.
Holds = Callable[[Grid, Point, Point, int], bool]


def _sphere(grid: Grid, to: Point, aim: Point, size: int) -> bool:
    return grid.dot(to, to) <= 4 * size**2


def _cone(grid: Grid, to: Point, aim: Point, size: int) -> bool:
    """As wide as it is far, so the half-angle's squared cosine is 4/5."""
    along = grid.dot(to, aim)
    return _sphere(grid, to, aim, size) and along >= 0 and 5 * along**2 >= 4 * grid.dot(to, to) * grid.dot(aim, aim)


def _line(grid: Grid, to: Point, aim: Point, size: int) -> bool:
    """One square wide. It keeps only its left boundary, so that it never takes in two rows."""
    along, scale = grid.dot(to, aim), grid.dot(aim, aim)
    beyond_the_edge = grid.dot(to, to) * scale - along**2 - UNIT**2 * scale
    on_the_left = aim[0] * to[1] - aim[1] * to[0] < 0
    return (
        along >= 0
        and along**2 <= 4 * size**2 * scale
        and (beyond_the_edge < 0 or (beyond_the_edge == 0 and on_the_left))
    )


def _cube(grid: Grid, to: Point, aim: Point, size: int) -> bool:
    """Aligned to the grid, with a corner at the origin. Aimed along an axis, it lies to the right or below."""
    sides = (to[0], 0), (0, to[1])
    in_quarter = all(to[axis] * (aim[axis] or 1) >= 0 for axis in (0, 1))
    return in_quarter and all(_sphere(grid, part, aim, size) for part in sides)


SHAPES: dict[str, Holds] = {"sphere": _sphere, "cone": _cone, "line": _line, "cube": _cube}


class Template(NamedTuple):
    shape: str
    feet: float
    toward: Point | None = None
    around_corners: bool = False
    spell: str | None = None
    save: str | None = "DEX"


class Origin(NamedTuple):
    name: str
    space: Space
    """The square or creature that names it."""
    corner: Point | None = None
    """Otherwise it is the centre."""


class Caught(NamedTuple):
    creature: Creature
    affected: bool
    cover: Tier
    dex_bonus: int | None
    blockers: tuple[Blocker, ...]
    ignored_by: str | None


class Area:
    def __init__(self, board: Board, options: Options, origin: Origin, template: Template) -> None:
        self.board, self.options, self.origin, self.template = board, options, origin, template
        self.point = origin.corner or board.grid.middle(origin.space.cells)
        self._source = origin.space.point(origin.corner)
        self._aim = self._from_origin(template.toward or self.point)
        if template.shape != "sphere" and self._aim == (0, 0):
            raise CoverError(f"a {template.shape} needs a direction. Add --toward and a square other than the origin.")

    def _from_origin(self, point: Point) -> Point:
        return point[0] - self.point[0], point[1] - self.point[1]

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
        return self.board.can_stand(cell) and (
            bool(self._shot(stand_in(cell), [cell]).sightline()) or cell in self._spread
        )

    @cached_property
    def caught(self) -> list[Caught]:
        """Every creature with a square inside."""
        inside = ((it, list(filter(self.holds, self.board.map.cells_of(it)))) for it in self.board.map.creatures)
        return [self.judge(creature, cells) for creature, cells in inside if cells]

    def judge(self, creature: Creature, cells: list[Cell]) -> Caught:
        working = self.options.rules.working(self._shot(creature, cells))
        effect = effect_of(working.cover, self.options, None)
        affected = working.cover != Tier.TOTAL or not self._spread.isdisjoint(cells)
        bonus = 0 if affected and self.template.around_corners else effect.dex_bonus
        blockers = working.sealed_by or working.corners[0].blockers or tuple(filter(None, [working.stands_on]))
        return Caught(creature, affected, working.cover, bonus, blockers, effect.ignored_by)

    def _shot(self, creature: Creature, cells: list[Cell]) -> Shot:
        spaces = self._source, self.board.space(creature).part(cells)
        return Shot(self.board, self.options, None, creature, spaces=spaces)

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
