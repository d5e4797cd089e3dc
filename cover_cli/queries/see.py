"""Can it see that, or at least tell where it is?"""

from dataclasses import dataclass
from enum import StrEnum

from cover_cli.model.creatures import Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.scales import LIGHTLY, UNOBSCURED, LightLevel
from cover_cli.queries.context import RulingContext
from cover_cli.rules.perception.perceiving import perceive
from cover_cli.rules.ruling import Position
from cover_cli.wording.reasons import in_words


class Sight(StrEnum):
    """By how much the target is obscured."""

    CLEAR = "clear"
    LIGHTLY_OBSCURED = "lightly-obscured"
    UNSEEN = "unseen"


_CHECKS = ("normal", "disadvantage", "fails")


@dataclass(frozen=True)
class Sighting:
    observer: Creature
    target: Creature
    sight: Sight
    sense: str | None
    located_by: tuple[str, ...]
    hidden: bool
    light: LightLevel
    perception_check: str
    """How a Perception check by sight goes."""
    range_ft: float
    true_form: str | None
    reasons: tuple[str, ...]
    sightline: tuple[Position, Position] | None

    @property
    def located(self) -> bool:
        return bool(self.located_by)


def see(table: RulingContext, observer_name: str, target_name: str) -> Sighting:
    observer, target = table.creature(observer_name), table.creature(target_name)
    if observer.name == target.name:
        raise CoverError(
            f"{observer} is both the observer and the target. Name two different creatures or squares."
        )
    found = perceive(*table, observer, target)
    return Sighting(
        observer,
        target,
        sight=list(Sight)[found.obscured],
        sense=found.sense,
        located_by=found.located_by,
        hidden=found.hidden,
        light=found.light,
        perception_check=_CHECKS[
            UNOBSCURED if found.obscured == LIGHTLY and not found.is_hampered else found.obscured
        ],
        range_ft=found.range_ft,
        true_form=found.true_form,
        reasons=in_words(found.reasons),
        sightline=found.sightline,
    )
