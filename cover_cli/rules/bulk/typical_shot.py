"""What a survey is told about the obstacles, and about the squares for which that does not hold.

Which obstacles count, and at what grade, is the same for nearly every square. So it is asked only
once, of a typical shot. The exceptions are those at the top of `cover.shot`: the roamer overlaps a
creature, stands in terrain, touches a loophole, or has a one-way wall or an outline on its way.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from cover_cli.geometry.bulk.survey import (
    Obstacles,
)
from cover_cli.geometry.plane.graded import GradedObstacles
from cover_cli.geometry.plane.spaces import Space
from cover_cli.model.creatures import Creature
from cover_cli.model.kinds import Kind
from cover_cli.model.scales import CLEAR, TOTAL
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.model.units import UNIT, Point, box_corners
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.gate import Shortcut
from cover_cli.rules.bulk.with_height import clearance_test
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.house import GradeVariation
from cover_cli.rules.options import RuleOptions

NOWHERE = Cell((-5_000, -5_000))
"""The roamer of the typical shot is here, which is further out than `limits.COORDINATE` allows."""


class TypicalShot:
    """A shot between the fixed creature and a roamer that stands on nothing and touches nothing.

    House rules whose grades vary from shot to shot are left out of it. The gate then allows only
    the shortcuts that hold despite them.
    """

    def __init__(
        self,
        board: Board,
        options: RuleOptions,
        fixed: Creature,
        roamer: Creature,
        fixed_attacks: bool,
    ) -> None:
        self._board = board
        self._fixed_attacks = fixed_attacks
        self._is_flat = board.is_flat(fixed, roamer)
        self._variations = {rule.varies for rule in options.house if rule.regrade}
        steady_rules = tuple(rule for rule in options.house if rule.is_steady)
        far_away = replace(roamer, cell=NOWHERE)
        attacker, target = (fixed, far_away) if fixed_attacks else (far_away, fixed)
        self.shot = Shot(board, options._replace(house=steady_rules), attacker, target)

    def obstacles_over(self, block: Block, shortcuts: set[Shortcut]) -> tuple[Space, Obstacles]:
        """Return the fixed creature's space, and what a survey of a block from there needs."""
        passage = self.shot.passage
        fixed_points = (passage.source if self._fixed_attacks else passage.target).grid_points
        common = passage.common([*corners_round(block), *fixed_points])
        plane = common.plane
        space = plane.source if self._fixed_attacks else plane.target

        conditional = []
        tops = []
        for obstacle, points, top in common.rest:
            # Whether something hollow counts depends on where the roamer is.
            if obstacle.kind.is_hollow or self.shot.grade_of(obstacle) != CLEAR:
                conditional.append(points)
                tops.append(top)

        return space, Obstacles(
            graded=GradedObstacles(plane.walls, plane.bodies(), self.shot.grade_of),
            find_beside=lambda: passage.common(fixed_points).plane.walls,
            occupied=self._occupied_cells(),
            matters_if_touched=self._touch_test(space),
            conditional=conditional,
            passes_over=clearance_test(common, tops, self._fixed_attacks),
            is_flat=self._is_flat,
            may_cap=Shortcut.CAPPED in shortcuts,
            ignores_nearer_to=self._end_that_ignores_the_near(shortcuts),
        )

    def _occupied_cells(self) -> list[Cell]:
        """Return the creatures' cells. A creature is no obstacle to a roamer that overlaps it."""
        battlemap = self._board.map
        cells: list[Cell] = []
        for creature in battlemap.creatures:
            cells += filter(battlemap.grid.holds, battlemap.cells_of(creature))
        return cells

    def _touch_test(self, fixed: Space) -> Callable[[Kind], bool]:
        """Return a test for the kinds whose grade may change if the roamer touches them."""
        goes_by_touch = GradeVariation.BY_TOUCH in self._variations
        touched_by_fixed: set[Kind] = set()
        if goes_by_touch:
            for scene in self.shot.passage.scenes:
                touched_by_fixed.update(obstacle.kind for obstacle in scene.touching(fixed.cells))

        def matters_if_touched(kind: Kind) -> bool:
            if kind.is_loophole:
                return True
            if not goes_by_touch or kind.grade == TOTAL:
                return False
            # What a target touches matters only if the attacker touches it too.
            return kind in touched_by_fixed or not self._fixed_attacks

        return matters_if_touched

    def _end_that_ignores_the_near(
        self, shortcuts: set[Shortcut]
    ) -> Literal["fixed", "cell"] | None:
        """Return the attacker's end, if the survey is to leave out what is nearer to that."""
        if GradeVariation.IF_NEARER in self._variations and Shortcut.GRADED_LINES in shortcuts:
            return "fixed" if self._fixed_attacks else "cell"
        return None


def corners_round(block: Block) -> Sequence[Point]:
    """Return the corners of a box that holds a block of cells, even of hexes, which overhang."""
    (left, top), (right, bottom) = block
    return box_corners(left * UNIT, top * UNIT, (right + 2) * UNIT, (bottom + 2) * UNIT)
