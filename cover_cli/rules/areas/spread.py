"""How an effect goes around corners.

It spreads from its origin by steps from one 5 ft cube to the next: to any neighbouring square, or
straight up or down. Each step must end inside the area, and no total barrier may stop it.

A cube is given by its cell and the height of its centre, in grid units.
"""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import cached_property

from cover_cli.geometry.height.levels import Footing
from cover_cli.geometry.height.prisms import LAYER, WAIST
from cover_cli.geometry.plane.exact import ExactPoint
from cover_cli.model.kinds import Kind
from cover_cli.model.scales import TOTAL
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board, Cube
from cover_cli.rules.movement.steps import Plane, StepRule


def _is_total(kind: Kind) -> bool:
    return kind.grade == TOTAL


class Spread:
    """The cubes that an effect gets to by going around corners."""

    def __init__(
        self,
        board: Board,
        start_cells: Sequence[Cell],
        start_height: int,
        area_holds: Callable[[Cell, int], bool],
    ) -> None:
        """Set up a spread within the cubes that `area_holds` accepts.

        The cubes that it starts from need not be among those, as a cone's caster is not.
        """
        self._board = board
        self._start_cells = start_cells
        self._start_height = start_height
        self._area_holds = area_holds
        # With no heights, every barrier that stops the effect has no top or bottom. The way is then
        # the same at each height, and only one layer needs to be searched.
        self._is_flat = not board.scene.has_heights and start_height == WAIST
        self._step_rules: dict[int, StepRule] = {}

    def gets_to(self, cell: Cell, waist: int) -> bool:
        """Return whether the effect spreads to a creature's waist, at some height on a cell."""
        if self._is_flat:
            return (cell, self._start_height) in self._reached

        # The cubes are stacked from the origin's height, so a waist may be between two centres.
        centre_below = waist - (waist - self._start_height) % LAYER
        nearest_centres = [centre_below]
        if centre_below != waist:
            nearest_centres.append(centre_below + LAYER)
        for height in nearest_centres:
            if (cell, height) in self._reached and self._is_open_between(cell, height, waist):
                return True
        return False

    @cached_property
    def _reached(self) -> set[Cube]:
        """Every cube that the effect gets to, with those that it starts from."""
        # This is not `connected.reachable`, which would test each step before it asked whether the
        # cube is new. Most steps lead to cubes that are already reached, and the tests are slow.
        reached = {(cell, self._start_height) for cell in self._start_cells}
        unexplored = list(reached)
        while unexplored:
            cell, height = unexplored.pop()
            new_cubes = list(self._new_cubes_from(cell, height, reached))
            reached.update(new_cubes)
            unexplored.extend(new_cubes)
        return reached

    def _new_cubes_from(self, cell: Cell, height: int, reached: Container[Cube]) -> Iterator[Cube]:
        """Yield the cubes, not yet reached, that the effect gets to in one step from a cube."""

        def is_new_and_inside(next_cell: Cell, next_height: int) -> bool:
            is_new = (next_cell, next_height) not in reached
            return is_new and self._area_holds(next_cell, next_height)

        step_rule = self._step_rule_at(height)
        for neighbour in self._board.grid.neighbours(cell):
            if is_new_and_inside(neighbour, height) and step_rule.allows(cell, neighbour):
                yield neighbour, height

        if self._is_flat:
            return
        for next_height in (height + LAYER, height - LAYER):
            is_wanted = is_new_and_inside(cell, next_height)
            if is_wanted and self._is_open_between(cell, height, next_height):
                yield cell, next_height

    def _step_rule_at(self, height: int) -> StepRule:
        """Return the rule for level steps between cubes whose centres are at one height."""
        if height not in self._step_rules:
            self._step_rules[height] = StepRule(self._terrain_at(height), _is_total)
        return self._step_rules[height]

    def _terrain_at(self, height: int) -> Plane:
        """Return the obstacles that reach the height of a layer's centres, as a flat plane."""
        if self._is_flat:
            return self._board.scene
        foot_height = height - WAIST
        return Footing(self._board.volume, foot_height, lambda prism: prism.rise.holds(height))

    def _is_open_between(self, cell: Cell, height: int, other_height: int) -> bool:
        """Return whether no total barrier, such as a floor, is between two heights on a cell."""
        bottom, top = sorted((height, other_height))
        lower_point = self._centre_at(cell, bottom)
        upper_point = self._centre_at(cell, top)
        prisms = self._board.volume.straight_between(lower_point, bottom, upper_point, top)
        return not any(_is_total(prism.kind) for prism in prisms)

    def _centre_at(self, cell: Cell, height: int) -> ExactPoint:
        """Return a cell's centre, moved a hair aside if a barrier runs through it at a height."""
        one_layer = self._board.volume.presence((cell,), height - WAIST, 1)
        return one_layer.full.standpoint
