"""Where to move this turn: a clear shot first, then cover, then the shortest walk."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cover_cli.model.creatures import Creature
from cover_cli.model.heights import Place
from cover_cli.model.scales import TOTAL
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, reading_order, square_name
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.field import Field
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.cover.bonuses import bonuses_for
from cover_cli.rules.distance import in_reach, steps_between
from cover_cli.rules.options import Attack, RuleOptions


@dataclass(frozen=True)
class Spot:
    cell: Cell
    elevation: float
    cost_ft: float
    target_cover: Tier | None
    threats: tuple[tuple[str, Tier], ...]
    in_reach: bool | None
    """`None` unless the shot is a melee attack."""

    @property
    def at(self) -> str:
        return square_name(self.cell)

    @property
    def place(self) -> Place:
        return Place(self.cell, self.elevation)

    @property
    def own_cover(self) -> dict[str, Tier]:
        """Against each enemy, by name."""
        return dict(self.threats)


def ranked_spots(
    board: Board,
    options: RuleOptions,
    mover: Creature,
    target: Creature | None,
    enemies: Sequence[Creature],
    costs: Mapping[Place, float],
    track: ProgressTracker = iter,
) -> list[Spot]:
    """`costs` are the places that it can get to."""
    levels: dict[float, set[Cell]] = defaultdict(set)
    for place in costs:
        levels[place.elevation].add(place.cell)
    options = options._replace(over=options.over | {mover.name})  # it has left its old square

    def tiers(other: Creature, other_attacks: bool) -> dict[Place, Tier]:
        found: dict[Place, Tier] = {}
        for elevation, cells in levels.items():
            window, field = (
                Block.around(board.grid, cells),
                Field(board, options, other, replace(mover, elevation=elevation), other_attacks),
            )
            ruled = zip(window.cells(), field.tiers(window, cells, track), strict=True)
            found |= {Place(cell, elevation): tier for cell, tier in ruled if tier}
        return found

    shots = tiers(target, False) if target else {}
    threats = [(enemy.name, tiers(enemy, True)) for enemy in enemies]

    def spot_at(place: Place) -> Spot:
        reaches = (
            in_reach(board, mover.moved_to(place), target)
            if target and options.attack == Attack.MELEE
            else None
        )
        return Spot(
            *place,
            costs[place],
            shots.get(place),
            tuple((name, found[place]) for name, found in threats),
            reaches,
        )

    def preference(spot: Spot) -> tuple[object, ...]:
        # By what each tier is worth to its attacker, so a Sharpshooter does not walk for the sake
        # of half cover.
        shot: int = (
            bonuses_for(spot.target_cover, options, mover).cover.grade if spot.target_cover else 0
        )
        own = [
            bonuses_for(tier, options, enemy).cover.grade
            for enemy, (_, tier) in zip(enemies, spot.threats, strict=True)
        ]
        if target and spot.in_reach is False:  # then the nearer the better
            shot = TOTAL + steps_between(board, mover.moved_to(spot.place), target)
        return (
            shot,
            -min(own, default=0),
            -sum(own),
            spot.cost_ft,
            reading_order(spot.cell),
            spot.elevation,
        )

    return sorted(map(spot_at, costs), key=preference)
