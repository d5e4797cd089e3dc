"""The rule sets and editions, as records of settings. Rules read a setting, and never ask which edition it is."""

from collections.abc import Mapping
from math import inf
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from cover_cli.model.creatures import HELPLESS, Condition
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.grid import Grid
from cover_cli.model.keywords import choose
from cover_cli.model.scales import THREE_QUARTERS, Grade
from cover_cli.model.tiers import Tier
from cover_cli.rules.spells import SPELLS_2014, SPELLS_2024, Spell


class Edition(NamedTuple):
    year: int
    spells: Mapping[str, Spell]
    hiding_dc: int | None = None
    """A Stealth total that every attempt to hide needs, even from one whom no sense tells."""
    hides_behind: Grade | None = None
    """Cover that lets a creature try to hide although it is seen."""
    hides_lightly_obscured: bool = True
    """Whether the traits that allow it do."""
    hides_from_the_distracted: bool = True
    stillness_helps: bool = True
    a_tie_finds: bool = False
    attacking_ends_hiding: bool = False
    """From everyone, and not just from the target."""
    devils_sight_clears_dimness: bool = False
    grappling_hampers: bool = False
    passes_easily: bool = False
    """An ally's or a tiny creature's square is not difficult, and the tiny and the incapacitated can be passed."""
    cover_obscures: bool = True
    """Whether three-quarters cover leaves a creature lightly obscured."""
    unaware: tuple[Condition, ...] = (Condition.DEAD, Condition.PETRIFIED, Condition.UNCONSCIOUS)
    rooted: tuple[Condition, ...] = (Condition.GRAPPLED, Condition.RESTRAINED, *HELPLESS)
    """The conditions in which a creature senses nothing, and those in which it has no speed."""
    lasting: Mapping[str, str] = MappingProxyType({})
    """The kind that a spell which stays is like, where that differs from its row."""
    traits: Mapping[str, Mapping[str, Any]] = MappingProxyType({})
    """The fields in which its traits differ from their rows."""


class RuleSet(NamedTuple):
    name: str
    method: Literal["corner-lines", "whole-space"]
    """How lines become a tier: a key of `cover.decision.METHODS`."""
    bonuses: Mapping[Tier, tuple[int, int]]
    """To AC and to DEX saves."""
    sizes_smaller: float
    """How many sizes smaller than the target a creature can be, and still give it cover."""
    edition: Edition
    diagonals: str = "5"
    hexes: bool = True
    rules_on_provoking: bool = False

    def check_fits(self, grid: Grid, where: Where | None = None) -> None:
        if grid.is_hex and not self.hexes:
            message = f"the {self.name} rules are for square grids, and this is a hex map. Use the 5e rules."
            raise CoverError(message, where)


_2014 = Edition(2014, SPELLS_2014)
_2024 = Edition(
    2024,
    SPELLS_2024,
    hiding_dc=15,
    hides_behind=THREE_QUARTERS,
    hides_lightly_obscured=False,
    hides_from_the_distracted=False,
    stillness_helps=False,
    a_tie_finds=True,
    attacking_ends_hiding=True,
    devils_sight_clears_dimness=True,
    grappling_hampers=True,
    passes_easily=True,
    cover_obscures=False,
    unaware=(Condition.DEAD, Condition.UNCONSCIOUS),
    rooted=tuple(it for it in _2014.rooted if it != Condition.STUNNED),
    lasting={"daylight": "sunlight"},
    traits={
        "sharpshooter": {"shoots_close": True},
        "spell-sniper": {"shoots_close": True},
        "crossbow-expert": {"attack": "ranged"},
        "skulker": {"grants": ("blindsight", 10), "minds_no_dimness": False},
    },
)

FIFTH = RuleSet(
    "5e",
    "corner-lines",
    {Tier.NONE: (0, 0), Tier.HALF: (2, 2), Tier.THREE_QUARTERS: (5, 5)},
    1,
    _2014,
)
_TABLE = (
    FIFTH,
    FIFTH._replace(name="5e-2024", edition=_2024),
    RuleSet(
        "minis",
        "whole-space",
        {Tier.NONE: (0, 0), Tier.COVER: (4, 0)},
        inf,
        _2014,
        diagonals="5-10-5",
        hexes=False,
        rules_on_provoking=True,
    ),
)
RULE_SETS = {rules.name: rules for rules in _TABLE}
YEARS = {"2014": "5e", "2024": "5e-2024"}
"""Other names for them. A bare `5e-2024` is a number to YAML 1.2, and a year is safe in every version."""


def rules_named(text: str, where: Where | None = None) -> str:
    return YEARS.get(text.strip()) or choose(text, RULE_SETS, "rule set", where)
