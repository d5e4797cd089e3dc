"""Everyone against everyone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cover_cli.model.creatures import Creature
from cover_cli.model.tiers import Tier
from cover_cli.queries.context import RulingContext
from cover_cli.queries.rules_used import RulesUsed
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.bulk.pairs import tiers_of
from cover_cli.rules.cover.effects import effect_of
from cover_cli.rules.distance import range_ft


@dataclass(frozen=True, slots=True)
class Pair:
    attacker: Creature
    target: Creature
    cover: Tier
    effective_cover: Tier
    ac_bonus: int | None
    dex_bonus: int | None
    ignored_by: str | None
    range_ft: float


@dataclass(frozen=True)
class Matrix(RulesUsed):
    pairs: tuple[Pair, ...]


def matrix(
    table: RulingContext,
    attacker_names: Iterable[str],
    target_names: Iterable[str],
    track: ProgressTracker = iter,
) -> Matrix:
    """Where a list is left empty it means the living, less allies unless there are only allies."""
    attackers, targets, living = (
        table.creatures(attacker_names),
        table.creatures(target_names),
        table.board.living,
    )
    pairs = [(a, b) for a in attackers or living for b in targets or living if a.name != b.name]
    opposed = [] if attackers and targets else [(a, b) for a, b in pairs if not a.sides_with(b)]
    return matrix_of(table, opposed or pairs, track)


def standing(table: RulingContext, creature: Creature, track: ProgressTracker = iter) -> Matrix:
    """One creature against each of its enemies, and each of them against it."""
    enemies = table.board.enemies_of(creature)
    return matrix_of(
        table, [pair for enemy in enemies for pair in ((creature, enemy), (enemy, creature))], track
    )


def matrix_of(
    table: RulingContext, pairs: Sequence[tuple[Creature, Creature]], track: ProgressTracker = iter
) -> Matrix:
    board, options = table
    found = (
        Pair(a, b, tier, *effect_of(tier, options, a), range_ft(board, options.rules, a, b))
        for (a, b), tier in zip(pairs, tiers_of(board, options, pairs, track), strict=True)
    )
    return Matrix(*table.under, tuple(found))
