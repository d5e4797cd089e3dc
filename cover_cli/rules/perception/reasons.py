"""Why something is seen, hidden or attacked as it is, as data. `wording` puts each into English."""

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


class Why(Enum):
    IN_CONDITION = auto()
    AIRBORNE = auto()
    OUT_OF_RANGE = auto()
    SMOTHERED = auto()
    STOPPED_BY_COVER = auto()
    NO_SIGHTLINE = auto()
    FACING_AWAY = auto()
    LIGHT = auto()
    COLOURLESS = auto()
    IN_ZONES = auto()
    BEHIND_COVER = auto()
    BEHIND_CREATURES = auto()

    SEEN = auto()
    UNSEEN = auto()
    BY_TRAIT = auto()
    ALLOWED = auto()
    GIVEN_AWAY = auto()
    NO_SENSE_REACHES = auto()
    KEEPING_STILL = auto()
    SEARCHING = auto()
    NOTICING = auto()
    BELOW_THE_DC = auto()
    HIDDEN = auto()
    OUTDONE = auto()

    CANNOT_SEE = auto()
    HIDDEN_FROM = auto()
    PRONE_NEARBY = auto()
    PRONE_AFAR = auto()
    ENEMY_ADJACENT = auto()
    LONG_RANGE = auto()


class Modifier(NamedTuple):
    """To Perception."""

    amount: int
    cause: Trait | HouseRule | Obscured


class Reason(NamedTuple):
    """A reason, with whichever details bear on it."""

    why: Why
    who: Creature | None = None
    others: tuple[Creature, ...] = ()
    senses: tuple[Sense, ...] = ()
    condition: Condition | None = None
    trait: Trait | None = None
    number: float | None = None
    """A range in feet, or a total to be met."""
    cover: Tier = Tier.NONE
    blocker: Blocker | None = None
    light: Light | None = None
    obscured: Obscured = UNOBSCURED
    zones: tuple[Kind, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    causes: tuple["Reason", ...] = ()
