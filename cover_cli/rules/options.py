"""The choices that a question is asked under."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cover_cli.model.tiers import Tier
from cover_cli.rules.cover.ruling import Working
from cover_cli.rules.house import HouseRule

if TYPE_CHECKING:
    from cover_cli.rules.cover.shot import Shot

ATTACKS = ("ranged", "melee", "spell")


class RuleSet(NamedTuple):
    """A way of ruling on cover. `tier` and `working` always agree; the first only skips the evidence."""

    name: str
    tier: Callable[["Shot"], Tier]
    working: Callable[["Shot"], Working]
    tier_from_lines: Callable[[Sequence[Sequence[int]], int, "Options"], Tier | None]
    """The tier of a one-square target, from the grades of each corner's lines and the grade that leaves no
    sightline, if those prove it. Whole maps are ruled this way, with `tier` for the squares left over."""
    bonuses: Mapping[Tier, tuple[int, int]]
    """To AC and to DEX saves."""
    smallest_cover: Callable[[int], float]
    """The least size rank of a creature that gives cover to a target of this rank."""
    edition: int = 2014
    diagonals: str = "5"
    hexes: bool = True
    rules_on_provoking: bool = False


class Options(NamedTuple):
    rules: RuleSet
    house: tuple[HouseRule, ...] = ()
    attack: str = "ranged"
    ignore: Tier | None = None
    over: frozenset[str] = frozenset()
    """Names of creatures that are no obstacle for this ruling."""

    @property
    def house_names(self) -> tuple[str, ...]:
        return tuple(rule.name for rule in self.house)
