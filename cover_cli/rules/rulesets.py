"""The rule sets and editions, as records of settings.

A rule reads the setting that it needs, and never asks which edition is in play. So a new edition
is one more record here.
"""

from collections.abc import Mapping
from math import inf
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from cover_cli.model.creatures import HELPLESS_CONDITIONS, Condition
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.grid import Grid
from cover_cli.model.keywords import choose
from cover_cli.model.scales import THREE_QUARTERS, Grade
from cover_cli.model.tiers import Tier


class Edition(NamedTuple):
    """The points on which the 2014 and 2024 books differ. The defaults are those of 2014."""

    year: int
    """This chooses the tables of monsters, weapons and spells."""
    hiding_dc: int | None = None
    """Every attempt to hide needs this Stealth total, even from an observer that senses nothing."""
    hides_behind: Grade | None = None
    """A creature with this much cover may try to hide although it is seen."""
    hides_lightly_obscured: bool = True
    """A creature with a trait such as Skulker may try to hide when it is only lightly obscured."""
    hides_from_the_distracted: bool = True
    """A creature may try to hide from a distracted observer that sees it."""
    hides_from_all_or_none: bool = False
    """A creature is hidden from nobody while any enemy has a clear view of it, and its hiding ends
    when an enemy comes to have one or finds it by searching."""
    stillness_helps: bool = True
    """A hider that keeps still escapes the senses that need movement."""
    a_tie_finds: bool = False
    """Perception that equals the hider's Stealth total finds the hider."""
    attacking_ends_hiding: bool = False
    """An attack reveals the attacker to everyone, and not just to its target."""
    devils_sight_clears_dimness: bool = False
    """Devil's Sight sees normally in dim light, as well as in darkness."""
    tremors_need_one_surface: bool = False
    """Tremorsense finds only those who are on the same surface, and not on another floor."""
    grappling_hampers: bool = False
    """A grappled creature attacks at disadvantage, except against its grappler."""
    passes_easily: bool = False
    """The square of an ally or a tiny creature is not difficult terrain, and a creature may move
    through the tiny and the incapacitated."""
    squeezing_hampers: bool = True
    """A creature that ends its move in a gap for one size smaller has the `squeezing` condition."""
    cover_obscures: bool = True
    """Three-quarters cover leaves a creature lightly obscured."""
    unaware_conditions: tuple[Condition, ...] = (
        Condition.DEAD,
        Condition.PETRIFIED,
        Condition.UNCONSCIOUS,
    )
    """A creature in any of these conditions senses nothing."""
    immobile_conditions: tuple[Condition, ...] = (
        Condition.GRAPPLED,
        Condition.RESTRAINED,
        *HELPLESS_CONDITIONS,
    )
    """A creature in any of these conditions has no speed."""
    grounding_conditions: tuple[Condition, ...] = (Condition.PRONE,)
    """These make a flier fall unless it hovers, as the `immobile_conditions` do too."""
    lasting_spell_kinds: Mapping[str, str] = MappingProxyType({})
    """These spells leave terrain like the kind named here, and not the one in `lasting_spells`."""
    traits: Mapping[str, Mapping[str, Any]] = MappingProxyType({})
    """These traits differ from their rows in `TRAITS`. Each maps fields of `Trait` to values."""


class RuleSet(NamedTuple):
    """One of the choices for `--rules`: how cover is found and what it is worth, in an edition."""

    name: str
    method: Literal["corner-lines", "whole-space"]
    """Lines become a tier by this method, which is a key of `cover.decision.COVER_METHODS`."""
    bonuses: Mapping[Tier, tuple[int, int]]
    """Each tier below total gives these bonuses, to AC and to DEX saves."""
    sizes_smaller: float
    """A creature can be this many sizes smaller than the target, and still give it cover."""
    edition: Edition
    diagonals: str = "5"
    """Diagonals are measured by this rule, unless the map sets another. See `distance`."""
    allows_hexes: bool = True
    """The rules can be played on a hex grid."""
    rules_on_provoking: bool = False
    """A ruling says whether the target would provoke an attack of opportunity by moving."""

    def check_fits_grid(self, grid: Grid, where: Where | None = None) -> None:
        """Raise a `CoverError` that points to `where` if these rules cannot be played on a grid."""
        if grid.is_hex and not self.allows_hexes:
            raise CoverError(
                f"the {self.name} rules are for square grids, and this is a hex map."
                " Use the 5e rules.",
                where,
            )


_2014 = Edition(year=2014)
_2024 = Edition(
    year=2024,
    hiding_dc=15,
    hides_behind=THREE_QUARTERS,
    hides_lightly_obscured=False,
    hides_from_the_distracted=False,
    hides_from_all_or_none=True,
    stillness_helps=False,
    a_tie_finds=True,
    attacking_ends_hiding=True,
    devils_sight_clears_dimness=True,
    tremors_need_one_surface=True,
    grappling_hampers=True,
    passes_easily=True,
    squeezing_hampers=False,
    cover_obscures=False,
    unaware_conditions=(Condition.DEAD, Condition.UNCONSCIOUS),
    immobile_conditions=tuple(
        condition for condition in _2014.immobile_conditions if condition != Condition.STUNNED
    ),
    grounding_conditions=(Condition.PRONE, Condition.INCAPACITATED, Condition.STUNNED),
    lasting_spell_kinds={"daylight": "sunlight"},
    traits={
        "sharpshooter": {"shoots_close": True},
        "spell-sniper": {"shoots_close": True},
        "crossbow-expert": {"attack": "ranged"},
        "skulker": {"grants": ("blindsight", 10), "ignores_dim_light": False},
    },
)

FIFTH_EDITION = RuleSet(
    name="5e",
    method="corner-lines",
    bonuses={Tier.NONE: (0, 0), Tier.HALF: (2, 2), Tier.THREE_QUARTERS: (5, 5)},
    sizes_smaller=1,
    edition=_2014,
)
_FIFTH_2024 = FIFTH_EDITION._replace(name="5e-2024", edition=_2024)
_MINIS = RuleSet(
    name="minis",
    method="whole-space",
    bonuses={Tier.NONE: (0, 0), Tier.COVER: (4, 0)},
    sizes_smaller=inf,
    edition=_2014,
    diagonals="5-10-5",
    allows_hexes=False,
    rules_on_provoking=True,
)
RULE_SETS = {rules.name: rules for rules in (FIFTH_EDITION, _FIFTH_2024, _MINIS)}

RULE_SET_OF_YEAR = {"2014": "5e", "2024": "5e-2024"}
"""A year also names a rule set. YAML 1.2 reads a bare `5e-2024` as a number with an exponent, while
a year is safe in every version."""


def parse_rule_set(text: str, where: Where | None = None) -> str:
    """Return the key in `RULE_SETS` of the rule set that someone typed, by its name or its year.

    >>> parse_rule_set("Minis"), parse_rule_set("2024")
    ('minis', '5e-2024')

    Raises:
        CoverError: There is no such rule set. The error points to `where`.
    """
    year = text.strip()
    if year in RULE_SET_OF_YEAR:
        return RULE_SET_OF_YEAR[year]
    return choose(text, RULE_SETS, "rule set", where)
