"""The cover on every square against some attackers, or one target's cover from every square."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cover_cli.model.creatures import Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.places import ON_THE_GROUND, Level
from cover_cli.model.tiers import Tier
from cover_cli.queries.context import RulingContext
from cover_cli.queries.floor_plans import level_asked
from cover_cli.queries.rules_used import RulesUsed
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.bulk.heat import least_cover


@dataclass(frozen=True)
class Heat(RulesUsed):
    attackers: tuple[Creature, ...]
    target: Creature | None
    level: Level
    cover: tuple[tuple[Tier | None, ...], ...] = field(repr=False)
    """By row, then column; `None` where a medium creature cannot stand."""

    @property
    def creatures(self) -> tuple[Creature, ...]:
        return (self.target,) if self.target else self.attackers

    @property
    def width(self) -> int:
        return len(self.cover[0])

    @property
    def height(self) -> int:
        return len(self.cover)


def heat(
    table: RulingContext,
    attacker_names: Sequence[str],
    target_name: str | None,
    level_name: str | None,
    track: ProgressTracker = iter,
) -> Heat:
    if bool(attacker_names) == (target_name is not None):
        raise CoverError(
            "give either --from, for the cover against an attacker, or --to, for a target's own cover."
        )
    attackers, target = (
        table.creatures(attacker_names),
        None if target_name is None else table.creature(target_name),
    )
    level = level_asked(table.map, level_name)
    tiers, width = (
        least_cover(*table, [target] if target else attackers, not target, level, track),
        table.map.width,
    )
    rows = tuple(tuple(tiers[start : start + width]) for start in range(0, len(tiers), width))
    return Heat(*table.under, tuple(attackers), target, level or ON_THE_GROUND, rows)
