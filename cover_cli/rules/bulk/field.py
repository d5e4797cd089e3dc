"""One creature against another on each of many squares: what `tier_of` gives, by the shortcuts that the gate allows."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

from cover_cli.geometry.bulk.survey import NOBODY, Pattern, Survey
from cover_cli.geometry.plane.graded import Graded
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.index import BoxIndex
from cover_cli.model.creatures import Creature
from cover_cli.model.degrees import CLEAR, TOTAL
from cover_cli.model.grid import UNIT, Point, box_corners
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.gate import Shortcut, Track, allowed
from cover_cli.rules.cover.decision import METHODS, tier_of
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.options import Options

_NOWHERE = Cell((-5_000, -5_000))
_SURVEYED = {Shortcut.OUT_OF_SIGHT, Shortcut.CLEAR_LINES, Shortcut.GRADED_LINES}
_WORTH_A_SURVEY = 8  # squares at one elevation


class Field(NamedTuple):
    board: Board
    options: Options
    fixed: Creature
    roamer: Creature
    fixed_attacks: bool
    follows_ground: bool = False
    """Otherwise the roamer keeps its elevation."""

    def pair(self, other: Creature) -> tuple[Creature, Creature]:
        """The attacker and the target."""
        return (self.fixed, other) if self.fixed_attacks else (other, self.fixed)

    def tiers(self, window: Block, only: Container[Cell] | None = None, track: Track = iter) -> list[Tier | None]:
        """In the window's reading order; `None` where the roamer cannot stand, and perhaps outside `only`."""
        board, width, (left, top) = self.board, len(window.columns), window.first
        tiers: list[Tier | None] = [None] * (width * len(window.rows))
        left_over: dict[int, Creature] = {}
        for roamer, cells in self._levels(window, only):
            for number in self._replace(roamer=roamer)._survey(window, cells, tiers):
                left_over[number] = roamer
        for number in track(list(left_over)):
            cell, roamer = Cell((left + number % width, top + number // width)), left_over[number]
            if (only is None or cell in only) and board.can_stand(cell, roamer.span, roamer.elevation):
                tiers[number] = tier_of(board, self.options, *self.pair(replace(roamer, cell=cell)))
        return tiers

    def _levels(self, window: Block, only: Container[Cell] | None) -> list[tuple[Creature, list[Cell] | None]]:
        """The roamer at each elevation, with where it can stand at that. On a flat map the survey finds that out."""
        if self.board.is_flat(self.fixed, self.roamer):
            return [(self.roamer, None)]
        levels, ground = defaultdict(list), self.board.map.layout.ground
        for cell in window.cells():
            elevation = ground.at(cell) if self.follows_ground else self.roamer.elevation
            if (only is None or cell in only) and self.board.can_stand(cell, self.roamer.span, elevation):
                levels[elevation].append(cell)
        return [(replace(self.roamer, elevation=elevation), cells) for elevation, cells in levels.items()]

    def _survey(self, window: Block, cells: list[Cell] | None, tiers: list[Tier | None]) -> Sequence[int]:
        """Fills in the tiers that are proved, and gives the places of those that are left."""
        board = self.board
        shortcuts = allowed(board, self.options, [self.fixed], self.roamer, None if self.fixed_attacks else self.fixed)
        if shortcuts.isdisjoint(_SURVEYED) or (cells is not None and len(cells) < _WORTH_A_SURVEY):
            width, (left, top) = len(window.columns), window.first
            return range(len(tiers)) if cells is None else [(y - top) * width + x - left for x, y in cells]

        # Which obstacles count is the same for all the squares that are on nothing and touch no loophole.
        typical = Shot(board, self.options._replace(house=()), *self.pair(replace(self.roamer, cell=_NOWHERE)))
        passage = typical.passage
        around = (passage.source if self.fixed_attacks else passage.target).grid_points
        plane, rest = passage.common([*_corners_round(window), *around])
        space = plane.source if self.fixed_attacks else plane.target
        survey = Survey(passage.scenes, space, window)
        patterns, places = survey.patterns(
            Graded(plane.walls, plane.bodies(), typical.grade_of),
            beside=passage.common(around).plane.walls,
            wanted=survey.standable() if cells is None else survey.only(cells),
            apart=[cell for it in board.map.creatures for cell in board.map.cells_of(it) if board.grid.holds(cell)],
            doubts=BoxIndex([span for obstacle, span in rest if obstacle.kind.is_hollow or typical.grade_of(obstacle)]),
        )
        known = {number: self._tier_of(pattern, space, shortcuts) for number, pattern in enumerate(patterns)}
        tiers[:] = [tier or known.get(place) for tier, place in zip(tiers, places, strict=True)]
        return [number for number, tier in enumerate(tiers) if tier is None and places[number] != NOBODY]

    def _tier_of(self, pattern: Pattern, space: Space, shortcuts: set[Shortcut]) -> Tier | None:
        if pattern.sealed and Shortcut.OUT_OF_SIGHT not in shortcuts:
            return None
        if pattern.sealed == TOTAL:
            return Tier.TOTAL
        method, aims = METHODS[self.options.rules.method], pattern.grades
        if not self.fixed_attacks:
            squares = list(map(space.numbers_of, space.cells))
            aims = [[ends[number] for number in square] for ends in zip(*aims, strict=True) for square in squares]
        grade = method.from_corner_lines(aims, pattern.sealed, self.options)
        needed = Shortcut.CLEAR_LINES if grade == CLEAR else Shortcut.GRADED_LINES
        return method.tiers[grade] if grade is not None and needed in shortcuts else None


def maybe_seen(
    board: Board, options: Options, observer: Creature, cells: Sequence[Cell], elevation: float
) -> list[Cell]:
    """These squares, less some that the observer provably has no sightline to at an elevation."""
    window, roamer = Block.around(board.grid, cells), Creature("", _NOWHERE, elevation=elevation)
    if Shortcut.OUT_OF_SIGHT not in allowed(board, options, [observer], roamer):
        return list(cells)
    passage = board.passage(observer, roamer)
    plane, _ = passage.common([*_corners_round(window), *passage.source.grid_points])
    opaque = [
        piece
        for piece in plane.walls
        if piece.owner.kind.opaque and not piece.owner.kind.has_room and not piece.owner.kind.is_loophole
    ]
    possible = set(compress(window.cells(), Survey(passage.scenes, plane.source, window).maybe_seen(opaque)))
    return [cell for cell in cells if cell in possible]


def _corners_round(window: Block) -> Sequence[Point]:
    (left, top), (right, bottom) = window
    return box_corners(left * UNIT, top * UNIT, (right + 2) * UNIT, (bottom + 2) * UNIT)
