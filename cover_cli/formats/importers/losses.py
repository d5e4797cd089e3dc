"""Warning of what an import had to repair, guess or leave out.

An export may have thousands of one fault. Each kind gets a single warning, which has a count and
points to the first value that it is about: "3 zero-length walls: dropped."
"""

import re
from collections import Counter
from collections.abc import Container

from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.importers.json_tree import Json
from cover_cli.model.english import counted, listed

_NOT_IMPORTED = "not-imported"
_MOST_FIELDS_NAMED = 8
_LONGEST_FIELD_NAME = 60
# In "wall off the map", the noun ends where one of these words starts a clause.
_START_OF_CLAUSE = r" (?:of|off|that|with|in|between) "

_Loss = tuple[str, str, str]
"""A kind of loss is a warning's id, the thing that it is about, and what became of that thing."""


class Losses:
    """A tally of the ways in which a map differs from the export that it was read from."""

    def __init__(self, log: FindingLog) -> None:
        self._log = log
        self._counts: Counter[_Loss] = Counter()
        self._first_sources: dict[_Loss, Json] = {}

    def add(self, thing: str, outcome: str, source: Json) -> None:
        """Count one thing that cannot be represented, or that had to be guessed.

        The `thing` is in the singular, such as "oblong token". The `outcome` is what became of it,
        such as "made square". The `source` is the value that it was read from.
        """
        self.add_under(_NOT_IMPORTED, thing, outcome, source)

    def add_under(self, id: str, thing: str, outcome: str, source: Json) -> None:
        """Count one thing as `add` does, under another of lint's ids. Each repair has its own."""
        loss = (id, thing, outcome)
        self._counts[loss] += 1
        self._first_sources.setdefault(loss, source)

    def log_warnings(self, document: Json, ignored: Container[str]) -> None:
        """Warn of each kind of loss, and of the fields that were neither read nor `ignored`.

        Call this last, once the reader has asked for every field that it uses. Any other field
        might bear on a ruling.
        """
        for loss, count in self._counts.items():
            id, thing, outcome = loss
            message = f"{_counted_phrase(count, thing)}: {outcome}."
            self._log.warn(id, message, self._first_sources[loss].where)
        self._warn_of_unread_fields(document, ignored)

    def _warn_of_unread_fields(self, document: Json, ignored: Container[str]) -> None:
        first_values: dict[str, Json] = {}
        for name, value in document.unread_fields(ignored):
            first_values.setdefault(name, value)
        if not first_values:
            return
        names = [f"`{name[:_LONGEST_FIELD_NAME]}`" for name in first_values]
        message = (
            f"cover does not read {listed(names, _MOST_FIELDS_NAMED)}. "
            "If that bears on cover or sight, add it by hand in a map with this `base`."
        )
        first_value = next(iter(first_values.values()))
        self._log.warn(_NOT_IMPORTED, message, first_value.where)


def _counted_phrase(count: int, thing: str) -> str:
    """Return a count with a singular phrase, whose noun and verb are made plural to match.

    >>> _counted_phrase(2, "wall that stops sight"), _counted_phrase(2, "one-way wall")
    ('2 walls that stop sight', '2 one-way walls')
    """
    clause_start = re.search(_START_OF_CLAUSE, thing)
    end_of_noun = clause_start.start() if clause_start else len(thing)
    noun, clause = thing[:end_of_noun], thing[end_of_noun:]
    if count > 1:
        clause = clause.replace("that is", "that are")
        clause = re.sub(r"(?<=that )(?P<verb>\w+)s\b", r"\g<verb>", clause)
    return counted(count, noun) + clause
