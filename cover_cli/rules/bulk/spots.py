"""Where to move this turn: a clear shot first, then cover, then the shortest walk."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cover_cli.model.creatures import Creature
from cover_cli.model.kinds import TOTAL
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, reading_order
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.field import Track, tiers_over
from cover_cli.rules.cover.attack import effect_of, tier_of
from cover_cli.rules.distance import in_reach, steps_between
from cover_cli.rules.movement.walking import reachable
from cover_cli.rules.options import Options


class Spot(NamedTuple):
    cell: Cell
    cost_ft: float
    target_cover: Tier | None
    own_cover: dict[str, Tier]
    in_reach: bool | None
    """`None` unless the shot is a melee attack."""


class Spots(NamedTuple):
    mover: Creature
    target: Creature | None
    enemies: Sequence[Creature]
    move_ft: float
    ranked: list[Spot]


def spots(
    board: Board,
    options: Options,
    mover: Creature,
    target: Creature | None,
    enemies: Sequence[Creature],
    move_ft: float,
    track: Track = iter,
) -> Spots:
    costs = reachable(board, options.rules, mover, move_ft)
    columns, rows = zip(*costs, strict=True)
    window = Block((min(columns), min(rows)), (max(columns), max(rows)))
    options = options._replace(over=options.over | {mover.name})  # it has left its old square

    def tiers(other: Creature, other_attacks: bool) -> dict[Cell, Tier]:
        bulk = tiers_over(board, options, other, mover, other_attacks, window, costs, track) if mover.span == 1 else []
        found, cells = dict(zip(window.cells(), bulk, strict=False)), list(costs)
        for cell in (cells[number] for number in track(range(len(cells))) if not found.get(cells[number])):
            moved = replace(mover, cell=cell)
            found[cell] = tier_of(board, options, *((other, moved) if other_attacks else (moved, other)))
        return {cell: tier for cell, tier in found.items() if tier}

    shots = tiers(target, False) if target else {}
    threats = {enemy.name: tiers(enemy, True) for enemy in enemies}

    def spot_at(cell: Cell) -> Spot:
        reaches = (
            in_reach(board.map, replace(mover, cell=cell), target) if target and options.attack == "melee" else None
        )
        return Spot(cell, costs[cell], shots.get(cell), {name: threats[name][cell] for name in threats}, reaches)

    def preference(spot: Spot) -> tuple[object, ...]:
        # By what each tier is worth to its attacker, so a Sharpshooter does not walk for the sake of half cover.
        shot = effect_of(spot.target_cover, options, mover).cover.grade if spot.target_cover else 0
        own = [effect_of(spot.own_cover[enemy.name], options, enemy).cover.grade for enemy in enemies]
        if target and spot.in_reach is False:  # then the nearer the better
            shot = TOTAL + steps_between(board.map, replace(mover, cell=spot.cell), target)
        return shot, -min(own, default=0), -sum(own), spot.cost_ft, reading_order(spot.cell)

    return Spots(mover, target, enemies, move_ft, sorted(map(spot_at, costs), key=preference))
