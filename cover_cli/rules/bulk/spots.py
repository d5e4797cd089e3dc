"""Where to move this turn: a clear shot first, then cover, then the shortest walk."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cover_cli.model.creatures import Creature
from cover_cli.model.degrees import TOTAL
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, reading_order, square_name
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.field import Field
from cover_cli.rules.bulk.gate import Track
from cover_cli.rules.cover.effects import effect_of
from cover_cli.rules.distance import in_reach, steps_between
from cover_cli.rules.movement.walking import reachable
from cover_cli.rules.options import Attack, Options


@dataclass(frozen=True)
class Spot:
    cell: Cell
    cost_ft: float
    target_cover: Tier | None
    threats: tuple[tuple[str, Tier], ...]
    in_reach: bool | None
    """`None` unless the shot is a melee attack."""

    @property
    def at(self) -> str:
        return square_name(self.cell)

    @property
    def own_cover(self) -> dict[str, Tier]:
        """Against each enemy, by name."""
        return dict(self.threats)


def ranked_spots(
    board: Board,
    options: Options,
    mover: Creature,
    target: Creature | None,
    enemies: Sequence[Creature],
    move_ft: float,
    track: Track = iter,
) -> list[Spot]:
    costs = reachable(board, options.rules, mover, move_ft)
    window = Block.around(board.grid, costs)
    options = options._replace(over=options.over | {mover.name})  # it has left its old square

    def tiers(other: Creature, other_attacks: bool) -> dict[Cell, Tier]:
        found = Field(board, options, other, mover, other_attacks).tiers(window, costs, track)
        return {cell: tier for cell, tier in zip(window.cells(), found, strict=True) if tier}

    shots = tiers(target, False) if target else {}
    threats = [(enemy.name, tiers(enemy, True)) for enemy in enemies]

    def spot_at(cell: Cell) -> Spot:
        reaches = (
            in_reach(board.map, replace(mover, cell=cell), target)
            if target and options.attack == Attack.MELEE
            else None
        )
        return Spot(cell, costs[cell], shots.get(cell), tuple((name, found[cell]) for name, found in threats), reaches)

    def preference(spot: Spot) -> tuple[object, ...]:
        # By what each tier is worth to its attacker, so a Sharpshooter does not walk for the sake of half cover.
        shot: int = effect_of(spot.target_cover, options, mover).cover.grade if spot.target_cover else 0
        own = [
            effect_of(tier, options, enemy).cover.grade for enemy, (_, tier) in zip(enemies, spot.threats, strict=True)
        ]
        if target and spot.in_reach is False:  # then the nearer the better
            shot = TOTAL + steps_between(board.map, replace(mover, cell=spot.cell), target)
        return shot, -min(own, default=0), -sum(own), spot.cost_ft, reading_order(spot.cell)

    return sorted(map(spot_at, costs), key=preference)
