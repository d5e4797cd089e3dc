"""What an import has to say: each kind of thing once, with a count, at the first value that it is about."""

import re
from collections import Counter
from collections.abc import Container

from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.importers.json_tree import Json
from cover_cli.model.english import counted, listed


class Losses:
    def __init__(self, report: FindingLog) -> None:
        self._report = report
        self._counts = Counter[tuple[str, str, str]]()
        self._firsts: dict[tuple[str, str, str], Json] = {}

    def add(self, thing: str, outcome: str, source: Json) -> None:
        """Count something that cannot be represented, or had to be guessed."""
        self.repair("not-imported", thing, outcome, source)

    def repair(self, id: str, thing: str, outcome: str, source: Json) -> None:
        self._counts[id, thing, outcome] += 1
        self._firsts.setdefault((id, thing, outcome), source)

    def tell(self, document: Json, ignored: Container[str]) -> None:
        """Once the document has been read. Any field that was not, and is not `ignored`, may bear on a ruling."""
        for (id, thing, outcome), count in self._counts.items():
            self._report.warn(
                id, f"{_several(count, thing)}: {outcome}.", self._firsts[id, thing, outcome].where
            )
        unread: dict[str, Json] = {}
        for name, value in document.unread(ignored):
            unread.setdefault(name, value)
        if unread:
            names = listed([f"`{name[:60]}`" for name in unread], 8)
            advice = "If that bears on cover or sight, add it by hand in a map with this `base`."
            self._report.warn(
                "not-imported",
                f"cover does not read {names}. {advice}",
                next(iter(unread.values())).where,
            )


def _several(count: int, thing: str) -> str:
    """
    >>> _several(2, "wall that stops sight"), _several(2, "one-way wall")
    ('2 walls that stop sight', '2 one-way walls')
    """
    noun, *rest = re.split(r"(?= (?:of|off|that|with|in|between) )", thing, maxsplit=1)
    clause = "".join(rest)
    plural = re.sub(r"(?<=that )(\w+)s\b", r"\1", clause.replace("that is", "that are"))
    return counted(count, noun) + (plural if count > 1 else clause)
