"""The `heat` question: the cover on every square of the map.

It can be asked in two directions: the cover that each square has against some attackers, or the
cover that one target has from an attacker on each square.
"""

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
    """The result of `heat`: a tier of cover for every square."""

    attackers: tuple[Creature, ...]
    """Each square holds its least cover against these. There are none if there is a `target`."""
    target: Creature | None
    """Each square holds this creature's cover from there. It is None if there are `attackers`."""
    level: Level
    """This is the storey or height at which the squares were ruled on."""
    cover: tuple[tuple[Tier | None, ...], ...] = field(repr=False)
    """Each tier is at `cover[row][column]`. It is None where a medium creature cannot stand."""

    @property
    def creatures(self) -> tuple[Creature, ...]:
        """Those whom the question is about: the target alone, or else the attackers."""
        return (self.target,) if self.target else self.attackers

    @property
    def width(self) -> int:
        """The number of columns."""
        return len(self.cover[0])

    @property
    def height(self) -> int:
        """The number of rows."""
        return len(self.cover)


def heat(
    context: RulingContext,
    attacker_names: Sequence[str],
    target_name: str | None,
    level_name: str | None,
    track: ProgressTracker = iter,
) -> Heat:
    """Return the cover on every square against some attackers, or a target's from every square.

    Exactly one of `attacker_names` and `target_name` must be given. `level_name` is a storey or a
    height in feet, and by default the squares follow the ground.
    """
    has_attackers = bool(attacker_names)
    has_target = target_name is not None
    if has_attackers == has_target:
        raise CoverError(
            "give either --from, for the cover against an attacker,"
            " or --to, for a target's own cover."
        )
    attackers = context.creatures(attacker_names)
    target = None if target_name is None else context.creature(target_name)
    level = level_asked(context.map, level_name)

    creatures = attackers if target is None else [target]
    tiers = least_cover(context.board, context.options, creatures, has_attackers, level, track)
    width = context.map.width
    rows = [tuple(tiers[start : start + width]) for start in range(0, len(tiers), width)]
    return Heat(
        rules=context.options.rules.name,
        house=context.options.house_names,
        attackers=tuple(attackers),
        target=target,
        level=level or ON_THE_GROUND,
        cover=tuple(rows),
    )
