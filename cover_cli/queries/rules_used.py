"""The fields that say which rules a result was reached under."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RulesUsed:
    """The base class of results that record the rules they were reached under."""

    rules: str
    """This is the name of the rule set, such as `5e`."""
    house: tuple[str, ...]
    """These are the names of the house rules that were in force."""
