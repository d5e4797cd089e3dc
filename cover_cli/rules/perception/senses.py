"""The table of senses. A new one is a row here, and becomes a creature key that takes a range."""

from math import inf
from typing import NamedTuple

from cover_cli.model.creatures import Creature
from cover_cli.model.kinds import HEAVILY, LIGHTLY
from cover_cli.rules.traits import traits_of

UNSEEN_CONDITIONS = ("invisible", "ethereal", "shrouded")


class Sense(NamedTuple):
    name: str
    sees: bool
    """Otherwise it only locates."""
    everyones_range: float | None = None
    lost_when: tuple[str, ...] = ()
    """Conditions of the observer that stop it."""
    misses: tuple[str, ...] = ()
    """Conditions of the target that defeat it."""
    eyes: bool = False
    """Eyes need light, a sightline past opaque barriers, and the target in front of them."""
    dim: int = 0
    dark: int = 0
    """How much dim light and darkness obscure."""
    stopped_by_total_cover: bool = False
    needs_movement: bool = False
    """A hider who keeps still escapes it."""
    reveals_true_form: bool = False

    @property
    def label(self) -> str:
        return self.name.replace("devils-sight", "devil's sight").replace("-", " ")


_EYES = Sense("sight", sees=True, lost_when=("blinded",), misses=UNSEEN_CONDITIONS, eyes=True)
_OFF_THE_GROUND = ("flying", "incorporeal")

_TABLE = (
    _EYES._replace(everyones_range=inf, dim=LIGHTLY, dark=HEAVILY),
    _EYES._replace(name="darkvision", dark=LIGHTLY),
    _EYES._replace(name="devils-sight", dim=LIGHTLY),
    _EYES._replace(name="truesight", misses=("shrouded",), reveals_true_form=True),
    Sense("blindsight", sees=True, misses=("ethereal",), stopped_by_total_cover=True),
    Sense("hearing", sees=False, everyones_range=60, lost_when=("deafened",), needs_movement=True),
    Sense("smell", sees=False, lost_when=("anosmic",), stopped_by_total_cover=True),
    Sense("tremorsense", sees=False, lost_when=_OFF_THE_GROUND, misses=_OFF_THE_GROUND, needs_movement=True),
)
SENSES = {sense.name: sense for sense in _TABLE}
RANGED_SENSES = tuple(name for name in SENSES if name != "sight")


def senses_of(creature: Creature) -> list[tuple[Sense, float]]:
    """Each sense that a creature has, with its range in feet. A range of 0 takes a sense away."""
    granted = dict(trait.grants for trait in traits_of(creature.traits) if trait.grants)
    ranges = {sense.name: sense.everyones_range for sense in _TABLE} | granted | dict(creature.senses)
    return [(SENSES[name], reach) for name, reach in ranges.items() if reach]
