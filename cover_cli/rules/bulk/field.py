"""One creature against another on each of many squares: what `tier_of` gives, by the shortcuts that
the gate allows.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

from cover_cli.geometry.bulk.doubts import Doubt, End
from cover_cli.geometry.bulk.survey import NOBODY, Bound, Obstacles, Pattern, Survey
from cover_cli.geometry.plane.graded import GradedObstacles
from cover_cli.geometry.plane.spaces import Space
from cover_cli.model.creatures import Creature
from cover_cli.model.kinds import Kind
from cover_cli.model.scales import CLEAR, TOTAL, Grade
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.model.tiers import Tier
from cover_cli.model.units import UNIT, Point, box_corners
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.gate import ProgressTracker, Shortcut, allowed
from cover_cli.rules.cover.decision import COVER_METHODS, tier_of
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.house import GradeVariation
from cover_cli.rules.options import RuleOptions

_NOWHERE = Cell((-5_000, -5_000))
_SURVEYED = {Shortcut.OUT_OF_SIGHT, Shortcut.CLEAR_LINES, Shortcut.GRADED_LINES}
_WORTH_A_SURVEY = 8  # squares at one elevation
_SQUARES_TO_A_RULING = 100  # that a survey gets through in the time of one


class Field(NamedTuple):
    board: Board
    options: RuleOptions
    fixed: Creature
    roamer: Creature
    fixed_attacks: bool
    follows_ground: bool = False
    """Otherwise the roamer keeps its elevation."""

    def pair(self, other: Creature) -> tuple[Creature, Creature]:
        """The attacker and the target."""
        return (self.fixed, other) if self.fixed_attacks else (other, self.fixed)

    def tiers(
        self, window: Block, only: Collection[Cell] | None = None, track: ProgressTracker = iter
    ) -> list[Tier | None]:
        """In the window's reading order; `None` where the roamer cannot stand, and outside
        `only`.
        """
        board, width, (left, top) = self.board, len(window.columns), window.first
        tiers: list[Tier | None] = [None] * (width * len(window.rows))
        left_over: dict[int, Creature] = {}
        for roamer, cells in self._levels(window, only):
            for number in self._replace(roamer=roamer)._survey(window, cells, tiers):
                left_over[number] = roamer
        for number in track(list(left_over)):
            cell, roamer = Cell((left + number % width, top + number // width)), left_over[number]
            if board.can_stand(cell, roamer.span, roamer.elevation):
                tiers[number] = tier_of(board, self.options, *self.pair(replace(roamer, cell=cell)))
        return tiers

    def _levels(
        self, window: Block, only: Collection[Cell] | None
    ) -> list[tuple[Creature, list[Cell] | None]]:
        """The roamer at each elevation, with where it can stand at that. On a flat map the survey
        finds that out.
        """
        if only is None and self.board.is_flat(self.fixed, self.roamer):
            return [(self.roamer, None)]
        levels, ground = defaultdict(list), self.board.map.layout.ground
        for cell in window.cells() if only is None else filter(window.holds, only):
            elevation = ground.at(cell) if self.follows_ground else self.roamer.elevation
            if self.board.can_stand(cell, self.roamer.span, elevation):
                levels[elevation].append(cell)
        return [
            (replace(self.roamer, elevation=elevation), cells)
            for elevation, cells in levels.items()
        ]

    def _survey(
        self, window: Block, cells: list[Cell] | None, tiers: list[Tier | None]
    ) -> Sequence[int]:
        """Fills in the tiers that are proved, and gives the places of those that are left."""
        board = self.board
        shortcuts = allowed(
            board,
            self.options,
            [self.fixed],
            self.roamer,
            None if self.fixed_attacks else self.fixed,
        )
        if shortcuts.isdisjoint(_SURVEYED) or (
            cells is not None
            and len(cells) < max(_WORTH_A_SURVEY, len(tiers) // _SQUARES_TO_A_RULING)
        ):
            width, (left, top) = len(window.columns), window.first
            return (
                range(len(tiers))
                if cells is None
                else [(y - top) * width + x - left for x, y in cells]
            )

        # Which obstacles count is the same for all the squares that are on nothing and touch
        # nothing touchy.
        steady = self.options._replace(
            house=tuple(rule for rule in self.options.house if rule.is_steady)
        )
        typical = Shot(board, steady, *self.pair(replace(self.roamer, cell=_NOWHERE)))
        space, obstacles = self._obstacles(typical, window, shortcuts)
        survey = Survey(typical.passage.scenes, space, window)
        patterns, places = survey.patterns(
            obstacles, survey.standable() if cells is None else survey.only(cells)
        )
        known = {
            number: self._tier_of(pattern, space, shortcuts)
            for number, pattern in enumerate(patterns)
        }
        tiers[:] = [tier or known.get(place) for tier, place in zip(tiers, places, strict=True)]
        return [
            number for number, tier in enumerate(tiers) if tier is None and places[number] != NOBODY
        ]

    def _obstacles(
        self, typical: Shot, window: Block, shortcuts: set[Shortcut]
    ) -> tuple[Space, Obstacles]:
        """The fixed space, and what a survey from it needs."""
        board, passage, order = self.board, typical.passage, 1 if self.fixed_attacks else -1
        around = (passage.source, passage.target)[::order][0].grid_points
        plane, rest, highest = passage.common([*_corners_round(window), *around])
        space, ends = (
            (plane.source, plane.target)[::order][0],
            [End(*it) for it in highest or ()][::order],
        )
        varies = {rule.varies for rule in self.options.house if rule.regrade}
        touched = {it.kind for scene in passage.scenes for it in scene.touching(space.cells)}

        def is_touchy(kind: Kind) -> bool:
            is_own = (
                GradeVariation.BY_TOUCH in varies
                and kind.grade < TOTAL
                and (kind in touched or not self.fixed_attacks)
            )
            return kind.is_loophole or is_own

        is_by_distance = GradeVariation.IF_NEARER in varies and Shortcut.GRADED_LINES in shortcuts
        return space, Obstacles(
            GradedObstacles(plane.walls, plane.bodies(), typical.grade_of),
            beside=passage.common(around).plane.walls,
            apart=[
                cell
                for it in board.map.creatures
                for cell in board.map.cells_of(it)
                if board.grid.holds(cell)
            ],
            is_touchy=is_touchy,
            doubts=[Doubt(*it) for it in rest if it[0].kind.is_hollow or typical.grade_of(it[0])],
            ends=(ends[0], ends[1]) if ends else None,
            caps=Shortcut.CAPPED in shortcuts,
            nearer_to=("fixed" if self.fixed_attacks else "cell") if is_by_distance else None,
        )

    def _tier_of(self, pattern: Pattern, space: Space, shortcuts: set[Shortcut]) -> Tier | None:
        method, (least, most) = COVER_METHODS[self.options.rules.method], pattern
        if most.sealed and Shortcut.OUT_OF_SIGHT not in shortcuts:
            return None
        if not most.grades:
            return method.tiers[most.sealed]
        grade = self._grade_of(most, space)
        if (
            grade is None
            or (Shortcut.CLEAR_LINES if grade == CLEAR else Shortcut.GRADED_LINES) not in shortcuts
        ):
            return None
        return (
            method.tiers[grade] if least == most or self._grade_of(least, space) == grade else None
        )

    def _grade_of(self, bound: Bound, space: Space) -> Grade | None:
        aims = bound.grades
        if not self.fixed_attacks:
            squares = list(map(space.corner_indexes, space.cells))
            aims = [
                [ends[number] for number in square]
                for ends in zip(*aims, strict=True)
                for square in squares
            ]
        return COVER_METHODS[self.options.rules.method].prove_from_corner_lines(
            aims, bound.sealed, self.options
        )


def maybe_seen(
    board: Board, options: RuleOptions, observer: Creature, cells: Sequence[Cell], elevation: float
) -> list[Cell]:
    """These squares, less some that the observer provably has no sightline to at an elevation."""
    window, roamer = Block.around(board.grid, cells), Creature("", _NOWHERE, elevation=elevation)
    if Shortcut.OUT_OF_SIGHT not in allowed(board, options, [observer], roamer):
        return list(cells)
    passage = board.passage(observer, roamer)
    plane = passage.common([*_corners_round(window), *passage.source.grid_points]).plane
    opaque = [
        piece
        for piece in plane.walls
        if piece.owner.kind.opaque
        and not piece.owner.kind.has_room
        and not piece.owner.kind.is_loophole
    ]
    possible = set(
        compress(window.cells(), Survey(passage.scenes, plane.source, window).maybe_seen(opaque))
    )
    return [cell for cell in cells if cell in possible]


def _corners_round(window: Block) -> Sequence[Point]:
    (left, top), (right, bottom) = window
    return box_corners(left * UNIT, top * UNIT, (right + 2) * UNIT, (bottom + 2) * UNIT)
