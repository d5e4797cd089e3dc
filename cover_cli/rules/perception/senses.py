"""The table of senses. A new one is a row here, and becomes a creature key that takes a range."""

from math import inf
from typing import NamedTuple

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.scales import HEAVILY, LIGHTLY, UNOBSCURED, Obscured
from cover_cli.rules.rulesets import Edition
from cover_cli.rules.traits import traits_of

UNSEEN_CONDITIONS = (Condition.INVISIBLE, Condition.ETHEREAL, Condition.SHROUDED)


class Sense(NamedTuple):
    name: str
    sees: bool
    """Otherwise it only locates."""
    everyones_range: float | None = None
    lost_when: tuple[Condition, ...] = ()
    """Conditions of the observer that stop it."""
    misses: tuple[Condition, ...] = ()
    """Conditions of the target that defeat it."""
    eyes: bool = False
    """Eyes need light, a sightline past opaque barriers, and the target in front of them."""
    dim: Obscured = UNOBSCURED
    dark: Obscured = UNOBSCURED
    """How much dim light and darkness obscure."""
    stopped_by_total_cover: bool = False
    needs_movement: bool = False
    """A hider who keeps still escapes it."""
    needs_ground: bool = False
    """Neither the observer nor the target may be airborne."""
    reveals_true_form: bool = False

    @property
    def label(self) -> str:
        return self.name.replace("devils-sight", "devil's sight").replace("-", " ")


_EYES = Sense(
    "sight", sees=True, lost_when=(Condition.BLINDED,), misses=UNSEEN_CONDITIONS, eyes=True
)
_OFF_THE_GROUND = (Condition.FLYING, Condition.INCORPOREAL)

_TABLE = (
    _EYES._replace(everyones_range=inf, dim=LIGHTLY, dark=HEAVILY),
    _EYES._replace(name="darkvision", dark=LIGHTLY),
    _EYES._replace(name="devils-sight", dim=LIGHTLY),
    _EYES._replace(name="truesight", misses=(Condition.SHROUDED,), reveals_true_form=True),
    Sense("blindsight", sees=True, misses=(Condition.ETHEREAL,), stopped_by_total_cover=True),
    Sense(
        "hearing",
        sees=False,
        everyones_range=60,
        lost_when=(Condition.DEAFENED,),
        needs_movement=True,
    ),
    Sense("smell", sees=False, lost_when=(Condition.ANOSMIC,), stopped_by_total_cover=True),
    Sense(
        "tremorsense",
        sees=False,
        lost_when=_OFF_THE_GROUND,
        misses=_OFF_THE_GROUND,
        needs_movement=True,
        needs_ground=True,
    ),
)
SENSES = {sense.name: sense for sense in _TABLE}
SIGHT = SENSES["sight"]
RANGED_SENSES = tuple(name for name, sense in SENSES.items() if sense is not SIGHT)


def senses_of(creature: Creature, edition: Edition) -> list[tuple[Sense, float]]:
    """Each sense that a creature has, with its range in feet. A range of 0 takes a sense away."""
    granted = dict(trait.grants for trait in traits_of(creature.traits, edition) if trait.grants)
    ranges = (
        {sense.name: sense.everyones_range for sense in _TABLE} | granted | dict(creature.senses)
    )
    clearer = {"devils-sight": SENSES["devils-sight"]._replace(dim=UNOBSCURED)}
    senses = SENSES | clearer if edition.devils_sight_clears_dimness else SENSES
    return [(senses[name], reach) for name, reach in ranges.items() if reach]
