"""One creature against another on each of many squares: what `tier_of` gives, by the shortcuts that the gate allows."""

from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

from cover_cli.geometry.bulk.survey import NOBODY, Pattern, Survey
from cover_cli.geometry.plane.graded import Graded
from cover_cli.geometry.plane.spaces import Space
from cover_cli.model.creatures import Creature
from cover_cli.model.degrees import CLEAR, TOTAL
from cover_cli.model.grid import UNIT, Point, box_corners
from cover_cli.model.heights import Place
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.gate import Shortcut, Track, allowed
from cover_cli.rules.cover.decision import METHODS, tier_of
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.options import Options

_NOWHERE = Cell((-5_000, -5_000))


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
        tiers, unsettled = self._surveyed(window)
        width, (left, top) = len(window.columns), window.first
        for number in track(unsettled):
            cell = Cell((left + number % width, top + number // width))
            place = Place(cell, self.board.map.layout.ground.at(cell) if self.follows_ground else self.roamer.elevation)
            if (only is None or cell in only) and self.board.can_stand(cell, self.roamer.span, place.elevation):
                tiers[number] = tier_of(self.board, self.options, *self.pair(self.roamer.moved_to(place)))
        return tiers

    def _surveyed(self, window: Block) -> tuple[list[Tier | None], Sequence[int]]:
        """The tiers that are proved, and the places of those that are left."""
        board = self.board
        shortcuts = allowed(board, self.options, [self.fixed], self.roamer, None if self.fixed_attacks else self.fixed)
        if Shortcut.OUT_OF_SIGHT not in shortcuts:
            count = len(window.columns) * len(window.rows)
            return [None] * count, range(count)

        # Which obstacles count is the same for all the squares that are on nothing and touch no loophole.
        typical = Shot(board, self.options._replace(house=()), *self.pair(replace(self.roamer, cell=_NOWHERE)))
        space = board.space(self.fixed)
        points = _everything_near(window, space)
        walls, bodies = board.scene.near(points)
        graded = Graded(walls, [*bodies, *board.creatures_near(points)], typical.grade_of)
        occupied = [cell for it in board.map.creatures for cell in board.map.cells_of(it) if board.grid.holds(cell)]
        patterns, places = Survey(board.scene, space, window).patterns(graded, lambda kind: kind.is_loophole, occupied)

        known = {number: self._tier_of(pattern, shortcuts) for number, pattern in enumerate(patterns)}
        tiers = list(map(known.get, places))
        return tiers, [number for number, tier in enumerate(tiers) if tier is None and places[number] != NOBODY]

    def _tier_of(self, pattern: Pattern, shortcuts: set[Shortcut]) -> Tier | None:
        if pattern.sealed == TOTAL:
            return Tier.TOTAL
        method, aims = METHODS[self.options.rules.method], pattern.grades
        if not self.fixed_attacks:
            space = self.board.space(self.fixed)
            squares = list(map(space.numbers_of, space.cells))
            aims = [[ends[number] for number in square] for ends in zip(*aims, strict=True) for square in squares]
        grade = method.from_corner_lines(aims, pattern.sealed, self.options)
        needed = Shortcut.CLEAR_LINES if grade == CLEAR else Shortcut.GRADED_LINES
        return method.tiers[grade] if grade is not None and needed in shortcuts else None


def maybe_seen(board: Board, options: Options, observer: Creature, window: Block, elevation: float) -> list[Cell]:
    """The squares of a window, less some that the observer provably has no sightline to."""
    if Shortcut.OUT_OF_SIGHT not in allowed(
        board, options, [observer], Creature("", window.first, elevation=elevation)
    ):
        return window.cells()
    space = board.space(observer)
    opaque = [piece for piece in board.scene.near(_everything_near(window, space)).walls if piece.owner.kind.opaque]
    return list(compress(window.cells(), Survey(board.scene, space, window).maybe_seen(opaque)))


def _everything_near(window: Block, space: Space) -> list[Point]:
    """Points whose hull holds a window and a space."""
    (left, top), (right, bottom) = window
    return [*box_corners(left * UNIT, top * UNIT, (right + 2) * UNIT, (bottom + 2) * UNIT), *space.grid_points]
