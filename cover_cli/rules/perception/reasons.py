"""Why a creature is seen, hidden or attacked as it is.

Reasons are data. The `wording` package puts each one into English.
"""

from enum import Enum, auto
from typing import NamedTuple

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.kinds import Kind
from cover_cli.model.scales import UNOBSCURED, Obscured
from cover_cli.model.tiers import Tier
from cover_cli.rules.house import HouseRule
from cover_cli.rules.perception.light import Light
from cover_cli.rules.perception.senses import Sense
from cover_cli.rules.ruling import Blocker
from cover_cli.rules.traits import Trait


class ReasonKind(Enum):
    """The kinds of reason. The comment on each names the fields of `Reason` that it fills in."""

    # These say how well a sense reaches a target.
    IN_CONDITION = auto()  # `who` has the `condition`.
    AIRBORNE = auto()  # `who` is off the ground.
    ON_ANOTHER_SURFACE = auto()  # `who` is not on the same surface as the `others`.
    OUT_OF_RANGE = auto()  # The `senses` reach only `number` feet.
    SMOTHERED = auto()  # `who` is in `zones` where the sense does not work, such as silence.
    STOPPED_BY_COVER = auto()  # Total cover stops the `senses`.
    NO_SIGHTLINE = auto()  # No sightline gets past the `blocker`.
    FACING_AWAY = auto()  # `who` is not facing the `others`.
    LIGHT = auto()  # The target stands in this `light`.
    COLOURLESS = auto()  # The `senses` see darkness as dim light, without colour.
    IN_ZONES = auto()  # The `zones` leave the target this much `obscured`.
    BEHIND_COVER = auto()  # The target has this `cover`.
    BEHIND_CREATURES = auto()  # The target is behind the `others`.

    # These say how an attempt to hide goes.
    SEEN = auto()  # The `senses` see the hider, in the circumstances that `causes` gives.
    UNSEEN = auto()  # The `causes` keep the hider from being seen.
    BY_TRAIT = auto()  # The `trait` lets the hider try although it is seen, given the `causes`.
    ALLOWED = auto()  # The DM lets the hider try although it is seen, given the `causes`.
    GIVEN_AWAY = auto()  # The hider (`who`, if it is named) has given its place away.
    NO_SENSE_REACHES = auto()  # Nothing can notice the hider, so no contest is needed.
    KEEPING_STILL = auto()  # No sense reaches a hider who is keeping still.
    SEARCHING = auto()  # The observer has rolled Perception, and uses the `senses`.
    PASSIVE_PERCEPTION = auto()  # Passive Perception goes by the `senses`, with the `modifiers`.
    BELOW_THE_DC = auto()  # Stealth is short of the `number` that every attempt needs.
    IN_CLEAR_VIEW = auto()  # The `others` have a clear view, so the hider is hidden from nobody.
    HIDDEN = auto()  # `who` is hidden, against a Perception of `number` if a total matters.
    STEALTH_TOO_LOW = auto()  # The Stealth of `who` is short of `number`.

    # These say why an attack roll has advantage or disadvantage, as IN_CONDITION does too.
    CANNOT_SEE = auto()  # The `causes` keep `who` from seeing the `others`.
    HIDDEN_FROM = auto()  # `who` is hidden from the `others`.
    PRONE_NEARBY = auto()  # `who` is prone within 5 ft of the attacker.
    PRONE_AFAR = auto()  # `who` is prone further away.
    ENEMY_ADJACENT = auto()  # `who` is next to the shooter.
    LONG_RANGE = auto()  # The shot is beyond its normal range of `number` feet.
    GANGING_UP = auto()  # The `trait` helps, with the `others` next to the target.
    FLANKING = auto()  # The `others` are on the opposite side of the target.
    IN_SUNLIGHT = auto()  # The `trait` hinders an attacker who is in sunlight.


class Modifier(NamedTuple):
    """An amount that is added to passive Perception, and what causes it."""

    amount: int
    cause: Trait | HouseRule | Obscured


class Reason(NamedTuple):
    """One reason, with its details. `ReasonKind` says which details each kind has."""

    kind: ReasonKind
    who: Creature | None = None
    others: tuple[Creature, ...] = ()
    senses: tuple[Sense, ...] = ()
    condition: Condition | None = None
    trait: Trait | None = None
    number: float | None = None
    """This is a range in feet, or a total to be met."""
    cover: Tier = Tier.NONE
    blocker: Blocker | None = None
    light: Light | None = None
    obscured: Obscured = UNOBSCURED
    zones: tuple[Kind, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    causes: tuple["Reason", ...] = ()
    """These are the further reasons that explain this one."""
