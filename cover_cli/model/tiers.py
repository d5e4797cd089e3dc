"""The degrees of cover that a target can have."""

from enum import StrEnum

from cover_cli.model.errors import Where
from cover_cli.model.keywords import choose
from cover_cli.model.scales import Grade


class Tier(StrEnum):
    """A degree of cover that a target has.

    A tier is a `str`, and is equal to its spelling in JSON. Tiers are ordered by how much cover
    they give, and the spelling of a tier may stand on either side of a comparison.

    >>> Tier.HALF == "half", Tier.NONE < Tier.HALF, Tier.NONE >= "half"
    (True, True, False)
    """

    NONE = "none"
    HALF = "half"
    THREE_QUARTERS = "three-quarters"
    TOTAL = "total"
    COVER = "cover"
    """The `minis` rules have this one degree between none and total."""

    def __lt__(self, other: str) -> bool:
        """Return whether this is less cover than another tier."""
        return self.grade < Tier(other).grade if other in _GRADE_OF_TIER else NotImplemented

    def __le__(self, other: str) -> bool:
        """Return whether this is no more cover than another tier."""
        return self.grade <= Tier(other).grade if other in _GRADE_OF_TIER else NotImplemented

    def __gt__(self, other: str) -> bool:
        """Return whether this is more cover than another tier."""
        return self.grade > Tier(other).grade if other in _GRADE_OF_TIER else NotImplemented

    def __ge__(self, other: str) -> bool:
        """Return whether this is no less cover than another tier."""
        return self.grade >= Tier(other).grade if other in _GRADE_OF_TIER else NotImplemented

    @property
    def grade(self) -> Grade:
        """The rank of this tier, from 0 for none to 3 for total. `COVER` ranks with `HALF`."""
        return _GRADE_OF_TIER[self]

    @property
    def phrase(self) -> str:
        """This tier as it is written in a sentence, such as "half cover" or "no cover"."""
        if self is Tier.NONE:
            return "no cover"
        if self is Tier.COVER:
            return "cover"
        return f"{self} cover"


_GRADE_OF_TIER = {
    Tier.NONE: Grade.CLEAR,
    Tier.HALF: Grade.HALF,
    Tier.THREE_QUARTERS: Grade.THREE_QUARTERS,
    Tier.TOTAL: Grade.TOTAL,
    Tier.COVER: Grade.HALF,
}
TIER_OF_GRADE = (Tier.NONE, Tier.HALF, Tier.THREE_QUARTERS, Tier.TOTAL)
"""Index this with a `Grade` to get the fifth edition's tier of the same rank."""

_TIER_OF_FRACTION = {"1/2": Tier.HALF, "3/4": Tier.THREE_QUARTERS}


def parse_tier(text: str, where: Where | None = None) -> Tier:
    """Return the tier that a name or a fraction spells, or raise a `CoverError` at `where`.

    >>> parse_tier("Three Quarters") is parse_tier("3/4") is Tier.THREE_QUARTERS
    True
    """
    if text in _TIER_OF_FRACTION:
        return _TIER_OF_FRACTION[text]
    return Tier(choose(text, Tier, "tier", where))
