"""The tiers that one survey proves, for a fixed creature against a roamer at one elevation.

Which obstacles count, and at what grade, is the same for nearly every square. So that is asked only
once, of a typical shot, in which the roamer stands on nothing and touches nothing. The survey gives
each square for which that holds a pattern of lines, and the rule set turns each pattern into a
tier. Every step is a `Shortcut`, and is taken only if the gate allows it.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from cover_cli.geometry.bulk.survey import UNWANTED, Bound, Obstacles, Pattern, Survey, sight_from
from cover_cli.geometry.bulk.window import window_on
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
from cover_cli.rules.bulk.gate import Shortcut, allowed
from cover_cli.rules.bulk.with_height import clearance_test
from cover_cli.rules.cover.decision import COVER_METHODS
from cover_cli.rules.cover.method import CornerGrades
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.house import GradeVariation
from cover_cli.rules.options import RuleOptions

_NOWHERE = Cell((-5_000, -5_000))
"""The roamer of the typical shot is here, which is further out than `limits.COORDINATE` allows."""

_SURVEY_SHORTCUTS = {Shortcut.OUT_OF_SIGHT, Shortcut.CLEAR_LINES, Shortcut.GRADED_LINES}
"""A survey can prove nothing unless one of these is allowed."""

# A survey costs about as much as this many single rulings, and one more for each hundred squares of
# its window. These two figures decide only which way is taken, and never an answer.
_RULINGS_TO_A_SURVEY = 8
_SQUARES_TO_A_RULING = 100


class Proved(NamedTuple):
    """What is proved about the squares of a window, which are numbered in reading order."""

    tiers: list[Tier | None]
    """Each square has its tier here, or None if it is unproved or was not asked about."""
    unproved: Sequence[int]
    """The squares with these numbers need rulings of their own, if the roamer can stand there."""


def prove_tiers(
    board: Board,
    options: RuleOptions,
    fixed: Creature,
    roamer: Creature,
    fixed_attacks: bool,
    block: Block,
    cells: Collection[Cell] | None,
) -> Proved:
    """Return what a survey proves of the cover with the roamer on some cells of a block.

    On a flat map `cells` may be None, which means all those on which the roamer can stand.
    """
    shortcuts = allowed(board, options, [fixed], roamer, None if fixed_attacks else fixed)
    square_count = len(block.columns) * len(block.rows)
    if not _is_worth_a_survey(shortcuts, cells, square_count):
        return Proved([None] * square_count, _numbers_in(block, cells))

    typical = _TypicalShot(board, options, fixed, roamer, fixed_attacks)
    space, obstacles = typical.obstacles_over(block, shortcuts)
    window = window_on(tuple(typical.shot.passage.scenes), block)
    survey = Survey(space, window, obstacles)
    wanted = window.standable if cells is None else window.mask_of(cells)
    patterns, pattern_numbers = survey.patterns(wanted)

    judge = _PatternJudge(options, shortcuts, space, fixed_attacks)
    tier_of_pattern = dict(enumerate(map(judge.tier_of, patterns)))
    tiers = list(map(tier_of_pattern.get, pattern_numbers))
    unproved = []
    for square, tier in enumerate(tiers):
        if tier is None and pattern_numbers[square] != UNWANTED:
            unproved.append(square)

    if Shortcut.OPEN_VIEW in shortcuts:
        pattern_of_square = {}
        for square in unproved:
            if pattern_numbers[square] in tier_of_pattern:
                pattern_of_square[square] = patterns[pattern_numbers[square]]
        for square in _squares_in_open_view(survey, pattern_of_square):
            tiers[square] = Tier.NONE
        unproved = [square for square in unproved if tiers[square] is None]
    return Proved(tiers, unproved)


def _is_worth_a_survey(
    shortcuts: set[Shortcut], cells: Collection[Cell] | None, square_count: int
) -> bool:
    """Return whether a survey may prove something, and sooner than single rulings would."""
    if shortcuts.isdisjoint(_SURVEY_SHORTCUTS):
        return False
    cost_in_rulings = max(_RULINGS_TO_A_SURVEY, square_count // _SQUARES_TO_A_RULING)
    return cells is None or len(cells) >= cost_in_rulings


def _numbers_in(block: Block, cells: Collection[Cell] | None) -> Sequence[int]:
    """Return the numbers of some cells in a block's reading order. None means all of them."""
    width = len(block.columns)
    if cells is None:
        return range(width * len(block.rows))
    left, top = block.first
    return [(row - top) * width + column - left for column, row in cells]


def _squares_in_open_view(survey: Survey, pattern_of_square: dict[int, Pattern]) -> list[int]:
    """Return those of some squares to all of which a corner of the attacker has clear lines.

    Only the first corner whose lines to a square's corners are clear is tried, since it nearly
    always serves if any does.
    """
    corners = []
    squares = []
    for square, (_, most) in pattern_of_square.items():
        if most.sealed != CLEAR:
            continue
        for corner, line_grades in enumerate(most.grades):
            if not any(line_grades):
                corners.append(corner)
                squares.append(square)
                break
    if not squares:
        return []
    are_open = survey.views_are_open(corners, squares)
    return [square for square, is_open in zip(squares, are_open, strict=True) if is_open]


class _TypicalShot:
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
        far_away = replace(roamer, cell=_NOWHERE)
        attacker, target = (fixed, far_away) if fixed_attacks else (far_away, fixed)
        self.shot = Shot(board, options._replace(house=steady_rules), attacker, target)

    def obstacles_over(self, block: Block, shortcuts: set[Shortcut]) -> tuple[Space, Obstacles]:
        """Return the fixed creature's space, and what a survey of a block from there needs."""
        passage = self.shot.passage
        fixed_points = (passage.source if self._fixed_attacks else passage.target).grid_points
        common = passage.common([*_corners_round(block), *fixed_points])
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
            beside=passage.common(fixed_points).plane.walls,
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


class _PatternJudge:
    """The rule set's method, applied to the patterns of a survey from one fixed space."""

    def __init__(
        self, options: RuleOptions, shortcuts: set[Shortcut], fixed: Space, fixed_attacks: bool
    ) -> None:
        self._options = options
        self._method = COVER_METHODS[options.rules.method]
        self._shortcuts = shortcuts
        self._fixed = fixed
        self._fixed_attacks = fixed_attacks

    def tier_of(self, pattern: Pattern) -> Tier | None:
        """Return the tier that a pattern proves, or None if it proves none.

        More blocked lines never give less cover. So if both bounds give one grade, so does the
        truth, which lies between them.
        """
        least, most = pattern
        if most.sealed != CLEAR and Shortcut.OUT_OF_SIGHT not in self._shortcuts:
            return None
        if not most.grades:
            return self._method.tiers[most.sealed]
        grade = self._grade_of(most)
        if grade is None:
            return None
        needed = Shortcut.CLEAR_LINES if grade == CLEAR else Shortcut.GRADED_LINES
        if needed not in self._shortcuts:
            return None
        if least != most and self._grade_of(least) != grade:
            return None
        return self._method.tiers[grade]

    def _grade_of(self, bound: Bound) -> Grade | None:
        choices = bound.grades if self._fixed_attacks else self._from_roamers_corners(bound)
        return self._method.prove_from_corner_lines(choices, bound.sealed, self._options)

    def _from_roamers_corners(self, bound: Bound) -> CornerGrades:
        """Return a bound's lines, grouped by the roamer's corner and the fixed target's square."""
        squares = [self._fixed.corner_indexes(cell) for cell in self._fixed.cells]
        choices = []
        for lines_from_corner in zip(*bound.grades, strict=True):
            for square_corners in squares:
                choices.append([lines_from_corner[corner] for corner in square_corners])
        return choices


def maybe_seen(
    board: Board, options: RuleOptions, observer: Creature, cells: Sequence[Cell], elevation: float
) -> list[Cell]:
    """Return some squares, less any that an observer provably has no sightline to at an elevation.

    Only the walls that stop sight whoever is looking, and from wherever, are used in the proof.
    """
    roamer = Creature("", _NOWHERE, elevation=elevation)
    if Shortcut.OUT_OF_SIGHT not in allowed(board, options, [observer], roamer):
        return list(cells)
    block = Block.around(board.grid, cells)
    passage = board.passage(observer, roamer)
    plane = passage.common([*_corners_round(block), *passage.source.grid_points]).plane
    walls = [wall for wall in plane.walls if _always_stops_sight(wall.owner.kind)]
    window = window_on(tuple(passage.scenes), block)
    are_unseen = sight_from(plane.source, window, walls, tries_close=False).unseen.tolist()
    return [
        cell
        for cell, number in zip(cells, _numbers_in(block, cells), strict=True)
        if not are_unseen[number]
    ]


def _always_stops_sight(kind: Kind) -> bool:
    return kind.opaque and not kind.has_room and not kind.is_loophole


def _corners_round(block: Block) -> Sequence[Point]:
    """Return the corners of a box that holds a block of cells, even of hexes, which overhang."""
    (left, top), (right, bottom) = block
    return box_corners(left * UNIT, top * UNIT, (right + 2) * UNIT, (bottom + 2) * UNIT)
