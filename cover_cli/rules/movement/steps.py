"""The rule for one step, from a square to any of its neighbours.

A step needs a clear line from centre to centre, past the barriers and the terrain that block
movement. A diagonal step is also barred if any of those touches the corner that it passes over:

    +---+---+
    |###| B |      A cannot step to B. The line between them only grazes the wall,
    +---*---+      but the wall touches the corner marked *.
    | A |   |
    +---+---+
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import hypot
from typing import Protocol

from cover_cli.geometry.plane.bodies import entry_point
from cover_cli.geometry.plane.exact import ExactPoint, blocks_from, exact_point
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.plane.strings import is_blocked, touches
from cover_cli.geometry.terrain.scene import Nearby
from cover_cli.model.grid import Grid
from cover_cli.model.kinds import Kind
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.squares import Cell
from cover_cli.model.units import FEET_PER_CELL

# A step costs its length times a weight. Of two reasons to raise it, only the worse counts.
NORMAL_COST = 1
DOUBLE_COST = 2
_WEIGHTS = {"double": DOUBLE_COST, "quadruple": 4}


def blocks_walking(kind: Kind) -> bool:
    """Return whether a kind of terrain cannot be walked through."""
    return kind.walking == "blocked"


def weight_through(kinds: Iterable[Kind]) -> int:
    """Return how many times its length a step through some terrain costs. The worst counts."""
    return max((_WEIGHTS.get(kind.walking, NORMAL_COST) for kind in kinds), default=NORMAL_COST)


def is_diagonal(grid: Grid, start: Cell, end: Cell) -> bool:
    """Return whether the step between two neighbouring cells is diagonal. On hexes none is."""
    _, diagonal_steps = grid.steps(start, end)
    return diagonal_steps > 0


def step_length(
    grid: Grid, diagonals: str, step: tuple[Cell, Cell], diagonal_is_long: bool, rise_ft: float = 0
) -> tuple[float, bool]:
    """Return a step's length in feet, and whether the next diagonal after it is a long one.

    `diagonals` names the rule for them. A flier's step that has a rise is a diagonal too.
    """
    if diagonals == "5":
        return FEET_PER_CELL, False
    start, end = step
    if not rise_ft and not is_diagonal(grid, start, end):
        return FEET_PER_CELL, diagonal_is_long
    if diagonals == "straight":
        return hypot(grid.feet_between(grid.centre(start), grid.centre(end)), rise_ft), False
    return (2 * FEET_PER_CELL if diagonal_is_long else FEET_PER_CELL), not diagonal_is_long


class Plane(Protocol):
    """The terrain to step among: a flat map, or a map with heights as it is at one height."""

    grid: Grid

    def near_steps_from(self, cell: Cell) -> Nearby:
        """Return the barriers and loose obstacles that a step from this cell might meet."""

    def space(self, cells: tuple[Cell, ...]) -> Space:
        """Return the space of a creature on these cells, as any walls through them leave it."""

    def underfoot(self, cells: Sequence[Cell]) -> list[Obstacle]:
        """Return the terrain that a creature on these cells stands in."""

    def is_thin(self, obstacle: Obstacle) -> bool:
        """Return whether an obstacle is a wall with no thickness."""


class StepRule:
    """Rules on single steps across one plane, for something that is one square in size."""

    def __init__(self, plane: Plane, blocks: Callable[[Kind], bool] = blocks_walking) -> None:
        """`blocks` picks the kinds of terrain that stop a step."""
        self._plane = plane
        self._grid = plane.grid
        self._blocks = blocks
        self._nearby_by_cell: dict[Cell, Nearby] = {}

    def allows(self, start: Cell, end: Cell) -> bool:
        """Return whether a step to a neighbouring cell can be taken. One off the map cannot."""
        if not self._grid.holds(end):
            return False
        nearby = self._nearby(start)
        walls = [wall for wall in nearby.walls if self._blocks(wall.owner.kind)]
        if any(wall.owner.kind.one_way for wall in walls):
            walls = [wall for wall in walls if blocks_from(wall, self._standing_point(start))]
        bodies = [body for body in nearby.bodies if self._blocks(body.owner.kind)]
        if not walls and not bodies:
            return True

        if is_diagonal(self._grid, start, end):
            corner = exact_point(self._grid.middle([start, end]))
            body_sides = [side for body in bodies for side in body.outline]
            if touches(corner, corner, walls + body_sides):
                return False

        start_point = self._standing_point(start)
        end_point = self._standing_point(end)
        if is_blocked([start_point, end_point], walls):
            return False
        return not any(entry_point(start_point, end_point, body.outline) for body in bodies)

    def weight(self, start: Cell, end: Cell) -> int:
        """Return a step's weight, from the terrain that it ends in and any thin wall on the way."""
        kinds = [terrain.kind for terrain in self._plane.underfoot([end])]
        hurdles = defaultdict(list)
        for wall in self._nearby(start).walls:
            is_hurdle = wall.owner.kind.walking in _WEIGHTS and self._plane.is_thin(wall.owner)
            if is_hurdle and blocks_from(wall, self._standing_point(start)):
                hurdles[wall.owner.kind.walking].append(wall)
        for walls in hurdles.values():
            if is_blocked([self._standing_point(start), self._standing_point(end)], walls):
                kinds.append(walls[0].owner.kind)
        return weight_through(kinds)

    def _standing_point(self, cell: Cell) -> ExactPoint:
        """Return a cell's centre or, if a barrier touches that, where a creature stands instead."""
        centre = exact_point(self._grid.centre(cell))
        if touches(centre, centre, self._nearby(cell).walls):
            return self._plane.space((cell,)).standpoint
        return centre

    def _nearby(self, cell: Cell) -> Nearby:
        if cell not in self._nearby_by_cell:
            self._nearby_by_cell[cell] = self._plane.near_steps_from(cell)
        return self._nearby_by_cell[cell]
