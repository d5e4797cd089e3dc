"""The tier between one creature and a one-square creature on each square of a window, in bulk.

It gives what `tier_of` gives. The survey settles the plain squares, and every other goes to `tier_of` itself.
"""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace

from cover_cli.geometry.bulk.survey import NOBODY, UNSETTLED, Pattern, Survey
from cover_cli.geometry.plane.graded import Graded
from cover_cli.model.creatures import Creature
from cover_cli.model.grid import UNIT
from cover_cli.model.kinds import TOTAL
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.cover.attack import tier_of
from cover_cli.rules.cover.shot import SHOT_THROUGH, Shot
from cover_cli.rules.options import Options

Track = Callable[[Sequence[int]], Iterable[int]]
"""Wraps a long loop, so that the caller can show progress."""

_NOWHERE = (-5_000, -5_000)


def everything_near(board: Board, window: Block, *creatures: Creature) -> list[tuple[int, int]]:
    """Points whose hull holds a window and some creatures."""
    (left, top), (right, bottom) = window
    box = [(x * UNIT, y * UNIT) for x in (left, right + 2) for y in (top, bottom + 2)]
    return box + [point for creature in creatures for point in board.space(creature).grid_points]


def tiers_over(
    board: Board,
    options: Options,
    fixed: Creature,
    roamer: Creature,
    fixed_attacks: bool,
    window: Block,
    only: Container[Cell] | None = None,
    track: Track = iter,
) -> list[Tier | None]:
    """In the window's reading order; `None` where nobody can stand, and perhaps outside `only`."""

    def pair(cell: Cell) -> tuple[Creature, Creature]:
        moved = replace(roamer, cell=cell)
        return (fixed, moved) if fixed_attacks else (moved, fixed)

    # Which obstacles count is the same for all the squares that are on nothing and touch no arrow slit.
    typical, space = Shot(board, options._replace(house=()), *pair(_NOWHERE)), board.space(fixed)
    points = everything_near(board, window, fixed)
    walls, bodies = board.scene.near(points)
    graded = Graded(walls, [*bodies, *board.creatures_near(points)], typical.grade_of)
    occupied = [cell for it in board.map.creatures for cell in board.map.cells_of(it) if board.grid.holds(cell)]
    patterns, places = Survey(board.scene, space, window).patterns(graded, lambda kind: kind is SHOT_THROUGH, occupied)

    squares = [list(map(space.grid_points.index, board.grid.corners(cell))) for cell in space.cells]
    on_terrain = not fixed_attacks and board.scene.underfoot(space.cells)

    def tier_for(pattern: Pattern) -> Tier | None:
        if pattern.sealed == TOTAL:
            return Tier.TOTAL
        aims = pattern.grades
        if not fixed_attacks:
            aims = [[ends[number] for number in square] for ends in zip(*aims, strict=True) for square in squares]
        return None if on_terrain else options.rules.tier_from_lines(aims, pattern.sealed, options)

    known: dict[int, Tier | None] = dict(enumerate(map(tier_for, patterns))) | {UNSETTLED: None, NOBODY: None}
    tiers = list(map(known.__getitem__, places))
    width, (left, top) = len(window.columns), window.first
    for number in track([n for n, tier in enumerate(tiers) if tier is None and places[n] != NOBODY]):
        cell = left + number % width, top + number // width
        if only is None or cell in only:
            tiers[number] = tier_of(board, options, *pair(cell))
    return tiers
