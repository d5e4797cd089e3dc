"""The `heat` question: the cover on every square of the map.

It can be asked in two directions: the cover that each square has against some attackers, or the
cover that one target has from an attacker on each square.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from cover_cli.model.creatures import Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.places import ON_THE_GROUND, Level
from cover_cli.model.tiers import Tier
from cover_cli.queries.arming import candidate_options, those_who_can_use
from cover_cli.queries.context import RulingContext
from cover_cli.queries.floor_plans import level_asked
from cover_cli.queries.rules_used import RulesUsed
from cover_cli.rules.actions.missiles import board_for_attack
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.bulk.heat import least_cover
from cover_cli.rules.bulk.heat_in_range import least_cover_in_range

T = TypeVar("T")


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
    using: str | None = None
    """This names the weapon, spell or action that was asked about, if one was."""
    in_range: tuple[tuple[bool, ...], ...] | None = field(default=None, repr=False)
    """This is laid out as `cover` is, and says where that is within its reach or range. There,
    only the attackers who are in range count. Without `using`, this is None."""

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
    attackers = those_who_can_use(context, context.creatures(attacker_names))
    target = None if target_name is None else context.creature(target_name)
    level = level_asked(context.map, level_name)

    creatures = attackers if target is None else [target]
    board, options = context
    using = None
    in_range = None
    if options.arming.using is None:
        cover_board = board_for_attack(board, options)
        tiers = least_cover(cover_board, options, creatures, has_attackers, level, track)
    else:
        ways = [
            (creature, way)
            for creature in creatures
            for way in candidate_options(context, creature if has_attackers else None)
        ]
        squares = least_cover_in_range(board, ways, has_attackers, level, track)
        tiers = [square.cover for square in squares]
        in_range = _in_rows([square.is_in_range for square in squares], context.map.width)
        _, first_way = ways[0]
        using = first_way.action.name if first_way.action else None
    return Heat(
        rules=options.rules.name,
        house=options.house_names,
        attackers=tuple(attackers),
        target=target,
        level=level or ON_THE_GROUND,
        cover=_in_rows(tiers, context.map.width),
        using=using,
        in_range=in_range,
    )


def _in_rows(values: Sequence[T], width: int) -> tuple[tuple[T, ...], ...]:
    return tuple(tuple(values[start : start + width]) for start in range(0, len(values), width))
