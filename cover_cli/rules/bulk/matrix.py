"""Everyone against everyone."""

from collections.abc import Sequence
from typing import NamedTuple

from cover_cli.geometry.bulk.partitions import partitioned
from cover_cli.model.creatures import Creature
from cover_cli.model.kinds import TOTAL
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.field import Track
from cover_cli.rules.cover.attack import Effect, effect_of, tier_of
from cover_cli.rules.distance import range_ft
from cover_cli.rules.options import Options


class Pair(NamedTuple):
    attacker: Creature
    target: Creature
    cover: Tier
    effect: Effect
    range_ft: float


def pairings(
    board: Board, attackers: Sequence[Creature], targets: Sequence[Creature]
) -> list[tuple[Creature, Creature]]:
    """Those asked for. Where a list is left empty it means the living, less allies unless there are only allies."""
    pairs = [(a, b) for a in attackers or board.living for b in targets or board.living if a.name != b.name]
    opposed = [] if attackers and targets else [(a, b) for a, b in pairs if not a.sides_with(b)]
    return opposed or pairs


def matrix(
    board: Board, options: Options, pairs: Sequence[tuple[Creature, Creature]], track: Track = iter
) -> list[Pair]:
    creatures = {creature.name: creature for pair in pairs for creature in pair}
    places = {name: number for number, name in enumerate(creatures)}
    spaces = list(map(board.space, creatures.values()))
    numbered = [(places[a.name], places[b.name]) for a, b in pairs]
    walled_off = partitioned(board.scene.index, spaces, numbered, lambda kind: kind.grade == TOTAL)
    sealed: set[tuple[str, str]] = set()
    results = []
    for number in track(range(len(pairs))):
        attacker, target = pairs[number]
        # Total cover is symmetrical, and in a dungeon it is most of the table.
        is_total = walled_off[number] or (target.name, attacker.name) in sealed
        tier = Tier.TOTAL if is_total else tier_of(board, options, attacker, target)
        if tier == Tier.TOTAL:
            sealed.add((attacker.name, target.name))
        effect = effect_of(tier, options, attacker)
        results.append(Pair(attacker, target, tier, effect, range_ft(board.map, options.rules, attacker, target)))
    return results
