"""Warning of what an import had to repair, guess or leave out.

An export may have thousands of one fault. Each kind gets a single warning, which has a count and
points to the first value that it is about: "3 walls of no length are dropped."
"""

import re
from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.importers.json_tree import Json
from cover_cli.model.english import listed

_NOT_IMPORTED = "not-imported"
_MOST_FIELDS_NAMED = 8
_LONGEST_FIELD_NAME = 60
_ONE_OR_MANY = re.compile(r"\[([^|\[\]]*)\|([^|\[\]]*)\]")


class _Loss(NamedTuple):
    id: str
    words: str
    is_minor: bool


class Losses:
    """A tally of the ways in which a map differs from the export that it was read from."""

    def __init__(self, log: FindingLog) -> None:
        self._log = log
        self._counts: Counter[_Loss] = Counter()
        self._first_sources: dict[_Loss, Json] = {}

    def add(
        self, words: str, source: Json, *, id: str = _NOT_IMPORTED, is_minor: bool = False
    ) -> None:
        """Count one thing that was repaired, guessed or left out.

        Args:
            words: The sentence that follows the count. It gives both forms of whatever changes in
                the plural, as in `oblong [token is|tokens are] made square.`
            source: The value that the thing was read from.
            id: What lint calls this kind of finding.
            is_minor: Whether it is unlikely to bear on a ruling, so that only lint lists it.
        """
        loss = _Loss(id, words, is_minor)
        self._counts[loss] += 1
        self._first_sources.setdefault(loss, source)

    def log_warnings(self, document: Json, ignored: Container[str]) -> None:
        """Warn of each kind of loss, and of the fields that were neither read nor `ignored`.

        Call this last, once the reader has asked for every field that it uses.
        """
        for loss, count in self._counts.items():
            where = self._first_sources[loss].where
            self._log.warn(loss.id, _sentence(count, loss.words), where, loss.is_minor)

        first_values: dict[str, Json] = {}
        for name, value in document.unread_fields(ignored):
            first_values.setdefault(name, value)
        if first_values:
            names = [f"`{name[:_LONGEST_FIELD_NAME]}`" for name in first_values]
            message = (
                f"cover does not read {listed(names, _MOST_FIELDS_NAMED)}. "
                "If that bears on cover or sight, add it by hand in a map with this `base`."
            )
            # A field that nobody knows is seldom of any matter, unless it belongs to a wall.
            is_minor = not any(re.match(r"walls\.(?!flags)", name) for name in first_values)
            where = next(iter(first_values.values())).where
            self._log.warn(_NOT_IMPORTED, message, where, is_minor)


def _sentence(count: int, words: str) -> str:
    """Return a count, and then some words in the singular or the plural.

    >>> [_sentence(count, "[wall is|walls are] dropped.") for count in (1, 2)]
    ['1 wall is dropped.', '2 walls are dropped.']
    """
    form = 1 if count == 1 else 2
    return f"{count:,} {_ONE_OR_MANY.sub(lambda forms: forms[form], words)}"
