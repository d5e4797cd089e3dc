"""The answers to a question about cover."""

from enum import StrEnum

from cover_cli.model.errors import Where
from cover_cli.model.keywords import choose
from cover_cli.model.scales import CLEAR, HALF, THREE_QUARTERS, TOTAL, Grade


class Tier(StrEnum):
    """A degree of cover. It is a `str`; use `grade` to order two of them."""

    NONE = "none"
    HALF = "half"
    THREE_QUARTERS = "three-quarters"
    TOTAL = "total"
    COVER = "cover"
    """The one partial degree under the `minis` rules."""

    @property
    def grade(self) -> Grade:
        return _GRADES[self]

    @property
    def phrase(self) -> str:
        return {Tier.NONE: "no cover", Tier.COVER: "cover"}.get(self, f"{self} cover")


_GRADES = {
    Tier.NONE: CLEAR,
    Tier.HALF: HALF,
    Tier.THREE_QUARTERS: THREE_QUARTERS,
    Tier.TOTAL: TOTAL,
    Tier.COVER: HALF,
}
TIER_OF_GRADE = (Tier.NONE, Tier.HALF, Tier.THREE_QUARTERS, Tier.TOTAL)


def parse_tier(text: str, where: Where | None = None) -> Tier:
    fractions = {"1/2": Tier.HALF, "3/4": Tier.THREE_QUARTERS}
    return fractions.get(text) or Tier(choose(text, Tier, "tier", where))
