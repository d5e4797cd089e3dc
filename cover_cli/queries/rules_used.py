"""What the results of questions share."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RulesUsed:
    """The rules that a result was reached under."""

    rules: str
    house: tuple[str, ...]
