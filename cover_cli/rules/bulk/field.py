"""One creature against another on each of many squares.

The one who stays put is called fixed, and the one who is tried on each square is the roamer. The
answers are those of `tier_of`. A survey proves as many of them as it can (see `proofs`), and each
square that is left gets a ruling of its own.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from cover_cli.model.creatures import Creature
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.bulk import gate
from cover_cli.rules.bulk.gate import ProgressTracker, Shortcut
from cover_cli.rules.bulk.proofs import Proved, prove_tiers
from cover_cli.rules.bulk.with_height import squares_beyond_a_floor, squares_by_elevation
from cover_cli.rules.cover.decision import tier_of
from cover_cli.rules.options import RuleOptions


class Field(NamedTuple):
    """A fixed creature and a roamer, with the board and the options to rule under."""

    board: Board
    options: RuleOptions
    fixed: Creature
    roamer: Creature
    fixed_attacks: bool
    """Whether the fixed creature is the attacker. Otherwise it is the target."""
    follows_ground: bool = False
    """Whether the roamer stands on the ground of each square. Otherwise it keeps its elevation."""

    def pair(self, other: Creature) -> tuple[Creature, Creature]:
        """Return the fixed creature and another, as the attacker and then the target."""
        return (self.fixed, other) if self.fixed_attacks else (other, self.fixed)

    def tiers(
        self, window: Block, only: Collection[Cell] | None = None, track: ProgressTracker = iter
    ) -> list[Tier | None]:
        """Return the target's cover with the roamer on each square of a window, in reading order.

        A square has None if the roamer cannot stand there, or if `only` is given and leaves it out.
        """
        if only is None and self.board.is_flat(self.fixed, self.roamer):
            tiers, unproved = self._prove(self.roamer, window, cells=None)
            left_over = dict.fromkeys(unproved, self.roamer)
        else:
            tiers, left_over = self._prove_at_each_elevation(window, only)

        left, top = window.first
        for number in track(list(left_over)):
            down, across = divmod(number, len(window.columns))
            roamer = replace(left_over[number], cell=Cell((left + across, top + down)))
            if self.board.can_stand(roamer.cell, roamer.span, roamer.elevation):
                attacker, target = self.pair(roamer)
                tiers[number] = tier_of(self.board, self.options, attacker, target)
        return tiers

    def _prove_at_each_elevation(
        self, window: Block, only: Collection[Cell] | None
    ) -> tuple[list[Tier | None], dict[int, Creature]]:
        """Return the tiers that surveys prove, and the roamer for each square that they leave."""
        cells = window.cells() if only is None else filter(window.holds, only)
        groups = squares_by_elevation(self.board, self.roamer, cells, self.follows_ground)
        tiers: list[Tier | None] = [None] * (len(window.columns) * len(window.rows))
        left_over: dict[int, Creature] = {}
        for elevation, level_cells in groups.items():
            roamer = replace(self.roamer, elevation=elevation)
            parted = self._squares_beyond_a_floor(roamer, level_cells)
            left, top = window.first
            for column, row in parted:
                tiers[(row - top) * len(window.columns) + column - left] = Tier.TOTAL
            others = [cell for cell in level_cells if cell not in parted]
            if not others:
                continue
            proved, unproved = self._prove(roamer, window, others)
            tiers = [old or new for old, new in zip(tiers, proved, strict=True)]
            left_over.update(dict.fromkeys(unproved, roamer))
        return tiers, left_over

    def _squares_beyond_a_floor(self, roamer: Creature, cells: list[Cell]) -> set[Cell]:
        if roamer.elevation == self.fixed.elevation:
            return set()
        if Shortcut.BEYOND_A_FLOOR not in gate.allowed(self.board, self.options, [self.fixed]):
            return set()
        return squares_beyond_a_floor(self.board, self.fixed, roamer, cells)

    def _prove(self, roamer: Creature, window: Block, cells: Collection[Cell] | None) -> Proved:
        return prove_tiers(
            self.board, self.options, self.fixed, roamer, self.fixed_attacks, window, cells
        )
