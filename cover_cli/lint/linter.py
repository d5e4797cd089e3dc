"""Every check on one file. A new check is a function from a board to findings, listed here and in the catalogue."""

import os
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from cover_cli.formats.confinement import Confinement
from cover_cli.formats.decode import decode
from cover_cli.formats.files import read_bytes, shown_name
from cover_cli.formats.legend.meanings import Legend
from cover_cli.formats.load import LoadResult, load, maps_in, split_choice
from cover_cli.formats.values import text_of
from cover_cli.formats.yaml.table_file import TableFile
from cover_cli.lint import creatures, doors, expectations, images, stranded, walls
from cover_cli.lint.catalogue import DESCRIPTIONS
from cover_cli.lint.discovery import Target
from cover_cli.model.errors import CoverError, Finding, Where
from cover_cli.model.keywords import choose
from cover_cli.rules.board import Board

CHECKS: dict[Callable[[Board], Iterator[Finding]], set[str]] = {
    creatures.overlapping: {"overlapping-creatures"},
    creatures.in_mid_air: {"in-mid-air"},
    stranded.stranded: {"stranded-creature"},
    stranded.unreachable_storeys: {"unreachable-storey"},
    walls.needless: {"zero-length-wall", "repeated-wall"},
    walls.off_the_map: {"wall-off-map"},
    walls.hairlines: {"hairline-gap"},
    doors.unframed: {"door-in-no-wall"},
}
"""Each with the ids that it reports. It is not run if they are all skipped."""


class Outcome(NamedTuple):
    findings: list[Finding]
    maps: int
    expectations: int


def lint_file(
    target: Target,
    symbols: Legend,
    within: Confinement,
    table: TableFile | None,
    skip: Collection[str],
) -> Outcome:
    """Check each map that a file holds."""
    file, choice = split_choice(target.path)
    try:
        within.check(file, "this link", Where(file))
        text = decode(read_bytes(file), shown_name(file))
        paths = maps_in(file, text) if target.is_text and not choice else [target.path]
    except CoverError as error:
        is_unreadable = error.line is None and error.id != "past-limit"
        if target.is_text and not target.was_named and not is_unreadable:
            return Outcome([], 0, 0)  # binary, or larger than any map
        return Outcome([error.finding(Where(file))], 1, 0)
    if target.was_named and not paths:
        paths = [target.path]  # for the reason that it is no map
    outcomes = [
        _lint_map(load(path, symbols, text, within, table), path, within, skip) for path in paths
    ]
    is_other_data = any(it.id == "not-a-grid" for outcome in outcomes for it in outcome.findings)
    if is_other_data and not target.was_named and file.lower().endswith(".json"):
        return Outcome([], 0, 0)
    return total(outcomes)


def total(outcomes: list[Outcome]) -> Outcome:
    """Maps that share a base find the same things in it, and each is reported once."""
    findings = list(dict.fromkeys(finding for outcome in outcomes for finding in outcome.findings))
    return Outcome(
        findings, sum(it.maps for it in outcomes), sum(it.expectations for it in outcomes)
    )


def _lint_map(loaded: LoadResult, path: str, within: Confinement, skip: Collection[str]) -> Outcome:
    battlemap, findings = loaded.map, list(loaded.findings)
    if battlemap is None:
        return Outcome(findings, 1, 0)
    here, board = Where(battlemap.source.file), Board(battlemap)
    problems = {creature.name: board.misplaced(creature) for creature in battlemap.creatures}
    findings += [problem.finding(here) for problem in problems.values() if problem]
    if any(problems.values()):  # go on with the rest, so that one run reports all
        board = Board(
            replace(
                battlemap,
                creatures=tuple(it for it in battlemap.creatures if not problems[it.name]),
            )
        )
    skipped = set(skip)
    for node in battlemap.lint_skip:
        try:
            skipped.add(choose(text_of(node), DESCRIPTIONS, "lint id", node.where))
        except CoverError as error:
            findings.append(error.finding(here))
    for check in (it for it, ids in CHECKS.items() if not ids <= skipped):
        try:
            findings += check(board)
        except CoverError as error:
            findings.append(error.finding(here))
    findings += images.unusable(battlemap, within, is_read="bad-image" not in skipped)
    if not {"failed-expectation", "bad-expectation"} <= skipped:
        findings += expectations.unmet(board.map, path)
    kept = sorted(
        (it for it in findings if it.id not in skipped),
        key=lambda it: (it.where.file, it.where.line or 0),
    )
    return Outcome(kept, 1, len(battlemap.expectations))


def line_reader(within: Confinement) -> Callable[[Where], str]:
    """Gives the text of the line that a finding is on, or nothing if that cannot be read again."""

    @cache
    def lines_of(file: str) -> list[str]:
        with suppress(CoverError):
            if os.path.isfile(file) and within.allows(file):
                return decode(read_bytes(file), file).split("\n")
        return []

    return lambda where: "".join(lines_of(where.file)[(where.line or 1) - 1 :][:1]).rstrip()
