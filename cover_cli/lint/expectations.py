"""A map's `expect` entries."""

from collections.abc import Iterator

from cover_cli.lint.entries import failure_of
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError, Finding, Where


def unmet(battlemap: BattleMap, path: str) -> Iterator[Finding]:
    for entry in battlemap.expectations:
        where = entry.where or Where(battlemap.source.file)
        try:
            if failure := failure_of(battlemap, entry, path):
                yield Finding("failed-expectation", "error", failure, where)
        except CoverError as error:
            yield Finding("bad-expectation", "error", error.message, error.where or where)
