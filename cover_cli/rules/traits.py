"""The table of traits. A trait lowers the bonus and leaves the tier on show; none defeats total cover."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from cover_cli.model.creatures import Condition
from cover_cli.model.scales import CLEAR, HALF, THREE_QUARTERS, Grade
from cover_cli.rules.options import Attack
from cover_cli.rules.rulesets import Edition


class Trait(NamedTuple):
    name: str
    title: str
    ignores: Grade = CLEAR
    """The highest grade of cover that it ignores, for attacks of the kind `attack`."""
    attack: Attack | None = None
    keen: str | None = None
    """The sense with which it has advantage on Perception."""
    grants: tuple[str, float] | None = None
    """A sense, and its range unless the creature gives one."""
    sees: tuple[Condition, ...] = ()
    """Conditions that do not hide a creature from its eyes."""
    hides_in: Literal["obscurement", "zone", "larger-creature"] | None = None
    """What lets it hide though seen: `obscurement`, an obscuring `zone`, or a `larger-creature`."""
    ignores_long_range: bool = False
    shoots_close: bool = False
    """An enemy beside it does not hamper its shot."""
    minds_no_dimness: bool = False
    """Dim light does not hamper its Perception."""


_TABLE = (
    Trait(
        "sharpshooter",
        "Sharpshooter",
        ignores=THREE_QUARTERS,
        attack=Attack.RANGED,
        ignores_long_range=True,
    ),
    Trait("crossbow-expert", "Crossbow Expert", shoots_close=True),
    Trait("spell-sniper", "Spell Sniper", ignores=THREE_QUARTERS, attack=Attack.SPELL),
    Trait("war-mage-wand", "Wand of the War Mage", ignores=HALF, attack=Attack.SPELL),
    Trait("keen-sight", "keen sight", keen="sight"),
    Trait("keen-hearing", "keen hearing", keen="hearing"),
    Trait("keen-smell", "keen smell", keen="smell", grants=("smell", 5)),
    Trait("see-invisibility", "See Invisibility", sees=(Condition.INVISIBLE, Condition.ETHEREAL)),
    Trait("skulker", "Skulker", hides_in="obscurement", minds_no_dimness=True),
    Trait("mask-of-the-wild", "Mask of the Wild", hides_in="zone"),
    Trait("naturally-stealthy", "Naturally Stealthy", hides_in="larger-creature"),
    Trait("bystander", "bystander"),
)
TRAITS = {trait.name: trait for trait in _TABLE}


def traits_of(names: Iterable[str], edition: Edition | None = None) -> list[Trait]:
    """As an edition has them, where that could matter."""
    changes = edition.traits if edition else {}
    return [
        TRAITS[name]._replace(**changes[name]) if name in changes else TRAITS[name]
        for name in sorted(names)
    ]
