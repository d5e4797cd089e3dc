"""Where to move this turn: a clear shot first, then cover, then the shortest walk."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import NamedTuple

from cover_cli.model.creatures import Creature
from cover_cli.model.heights import Place
from cover_cli.model.scales import TOTAL
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, reading_order, square_name
from cover_cli.model.tiers import Tier
from cover_cli.rules.actions.missiles import board_for_attack
from cover_cli.rules.actions.prevention import why_unseen
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.field import Field
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.cover.bonuses import bonuses_for
from cover_cli.rules.distance import is_within_range, steps_between
from cover_cli.rules.options import RuleOptions


@dataclass(frozen=True)
class Spot:
    """One place that a creature can move to, with the cover that it and its target have there."""

    cell: Cell
    elevation: float
    cost_ft: float
    target_cover: Tier | None
    threats: tuple[tuple[str, Tier], ...]
    in_reach: bool | None
    """`None` unless the shot is a melee attack."""
    in_range: bool | None = None
    """`None` unless the shot is made with a named weapon or spell that has a range."""

    @property
    def falls_short(self) -> bool:
        """Whether the target is beyond the attack's reach or range from here."""
        return self.in_reach is False or self.in_range is False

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


class Aim(NamedTuple):
    """The attack that a creature wants to make after it moves."""

    target: Creature
    ways: Sequence[RuleOptions]
    """It attacks by the first of these that gets to the target, or else by the last."""


def ranked_spots(
    board: Board,
    options: RuleOptions,
    mover: Creature,
    aim: Aim | None,
    enemies: Sequence[Creature],
    costs: Mapping[Place, float],
    track: ProgressTracker = iter,
) -> list[Spot]:
    """Return a spot for each of the places in `costs`, the best first."""
    survey = _Survey(board, mover, costs, track)
    threats = [survey.tiers(options, enemy, other_attacks=True) for enemy in enemies]
    shots = []
    if aim is not None:
        shots = [survey.tiers(way, aim.target, other_attacks=False) for way in aim.ways]

    ranked = []
    for place, cost_ft in costs.items():
        own_cover = [(enemy, tiers[place]) for enemy, tiers in zip(enemies, threats, strict=True)]
        named_cover = tuple((enemy.name, tier) for enemy, tier in own_cover)
        spot = Spot(*place, cost_ft, target_cover=None, threats=named_cover, in_reach=None)
        shot_rank = 0
        if aim is not None:
            spot, shot_rank = _with_shot(board, spot, mover.moved_to(place), aim, shots)

        # Cover ranks by what it is worth to the attacker, so none is sought from a Sharpshooter.
        grades = [bonuses_for(tier, options, enemy).cover.grade for enemy, tier in own_cover]
        safety = (-min(grades, default=0), -sum(grades))
        order = (shot_rank, safety, cost_ft, reading_order(spot.cell), spot.elevation)
        ranked.append((order, spot))
    return [spot for _, spot in sorted(ranked, key=itemgetter(0))]


def _with_shot(
    board: Board, spot: Spot, mover: Creature, aim: Aim, shots: Sequence[Mapping[Place, Tier]]
) -> tuple[Spot, int]:
    """Return a spot with the attack from it filled in, and a rank that is lower for a better one.

    `shots` has the target's cover from each place, for each of the aim's ways.
    """
    outcomes = [is_within_range(board, way, mover, aim.target) for way in aim.ways]
    number = outcomes.index(True) if True in outcomes else -1
    way = aim.ways[number]
    gets_there = outcomes[number]
    tier = shots[number].get(spot.place)
    spot = replace(spot, target_cover=tier)
    if way.reach_of(mover) is not None:
        spot = replace(spot, in_reach=gets_there)
    elif way.action is not None:
        spot = replace(spot, in_range=gets_there)

    if spot.falls_short:
        # This is worse than any cover, and then the nearer the better.
        return spot, TOTAL + steps_between(board, mover, aim.target)
    if why_unseen(board, way, mover, aim.target):
        return spot, TOTAL
    return spot, bonuses_for(tier, way, mover).cover.grade if tier else 0


class _Survey:
    """The places that a creature can get to, for asking about the cover at all of them at once."""

    def __init__(
        self, board: Board, mover: Creature, places: Iterable[Place], track: ProgressTracker
    ) -> None:
        self._board = board
        self._mover = mover
        self._track = track
        self._cells_by_elevation: dict[float, set[Cell]] = defaultdict(set)
        for place in places:
            self._cells_by_elevation[place.elevation].add(place.cell)

    def tiers(
        self, options: RuleOptions, other: Creature, other_attacks: bool
    ) -> dict[Place, Tier]:
        """Return the cover at each place, in an attack between the mover there and another."""
        board = board_for_attack(self._board, options)
        # The mover has left its old square, so it gives no cover there.
        options = options._replace(over=options.over | {self._mover.name})
        found: dict[Place, Tier] = {}
        for elevation, cells in self._cells_by_elevation.items():
            window = Block.around(board.grid, cells)
            roamer = replace(self._mover, elevation=elevation)
            field = Field(board, options, other, roamer, other_attacks)
            tiers = field.tiers(window, cells, self._track)
            for cell, tier in zip(window.cells(), tiers, strict=True):
                if tier is not None:
                    found[Place(cell, elevation)] = tier
        return found
