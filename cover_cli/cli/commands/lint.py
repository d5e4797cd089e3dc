"""`cover lint`: checking published maps, in several processes if there are many."""

import json
import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from multiprocessing import Pool
from typing import Annotated

import typer

from cover_cli.cli import completion, streams
from cover_cli.cli.map_source import table_file_at
from cover_cli.cli.options import (
    OutputOptions,
    Roots,
    Symbols,
    TableFilePath,
)
from cover_cli.cli.progress import DelayedProgress
from cover_cli.cli.streams import ExitCode
from cover_cli.formats.confinement import Confinement
from cover_cli.formats.legend.meanings import symbol_options
from cover_cli.formats.load import split_choice
from cover_cli.lint.catalogue import FINDING_DESCRIPTIONS
from cover_cli.lint.config import LintConfig, read_config
from cover_cli.lint.discovery import LintTarget, expand_wildcards, files_to_lint
from cover_cli.lint.linter import LintOutcome, combined_outcome, line_reader, lint_file
from cover_cli.model.english import counted, listed, quoted
from cover_cli.model.errors import CoverError, ErrorCode
from cover_cli.model.keywords import choose
from cover_cli.render.documents.common import document
from cover_cli.render.findings import annotation, finding_json, finding_text, sarif
from cover_cli.render.picture.screen import Screen
from cover_cli.render.picture.text import printable, safe_text
from cover_cli.render.terminal.output import to_characters, unwrapped

_FORMATS = ("text", "json", "github", "sarif")
# Fewer files than this are checked sooner than a process starts.
_FILES_TO_A_WORKER = 8
# Windows allows no more than this.
_MOST_WORKERS = 61
# A worker takes files in batches: several for each worker, so that they all finish together.
_BATCHES_TO_A_WORKER = 4
_LARGEST_BATCH = 16
_SECONDS_BEFORE_PROGRESS = 0.3


def lint(
    paths: Annotated[
        list[str], typer.Argument(metavar="PATH...", help="Map files, or folders of them.")
    ],
    *,
    form: Annotated[
        str,
        typer.Option(
            "--format",
            metavar="FORMAT",
            help="text, json, github or sarif.",
            autocompletion=completion.among(_FORMATS),
        ),
    ] = "text",
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    skip: Annotated[
        list[str] | None,
        typer.Option(
            "--skip",
            metavar="ID",
            help="Turn off a check. Repeatable.",
            autocompletion=completion.among(list(FINDING_DESCRIPTIONS)),
        ),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(
            "--jobs",
            "-j",
            metavar="N",
            min=1,
            help="Processes to use; by default, one for each core.",
        ),
    ] = None,
    roots: Roots = None,
    only_maps: Annotated[
        bool,
        typer.Option("--only-maps", help="Pass over named files that are no maps, as in a folder."),
    ] = False,
    no_config: Annotated[
        bool, typer.Option("--no-config", help="Ignore the repository's .cover.yaml.")
    ] = False,
    symbols: Symbols = None,
    table_path: TableFilePath = None,
    output: OutputOptions,
) -> None:
    """Are these maps sound, and do their `expect` entries hold?

    \b
    Example:
      cover lint maps --strict --format github
    """
    form = "json" if output.as_json else choose(form, _FORMATS, "format")
    screen = streams.screen_of(sys.stdout, output.colour, output.ascii_only)
    skipped = _ids_named(skip or [])
    _check_are_folders(roots or [])

    named_paths = expand_wildcards(paths)
    files = [split_choice(path)[0] for path in named_paths]
    confinement = Confinement.around(files, roots or [])
    config = LintConfig() if no_config else read_config(confinement)
    skipped.update(config.skip)
    found = files_to_lint(named_paths, confinement, are_all_maps=not only_maps)
    targets = [target for target in found if target.was_named or not config.excludes(target.path)]
    check_file = partial(
        lint_file,
        symbols=symbol_options(symbols or []),
        confinement=confinement,
        table_file=table_file_at(table_path),
        skip=skipped,
    )
    outcome = combined_outcome(_check_each(check_file, targets, jobs))

    missing = [file for file in files if file != "-" and not os.path.lexists(file)]
    if len(missing) == len(files) and outcome.findings:
        first = outcome.findings[0]
        raise CoverError(first.message, first.where, code=ErrorCode.FILE_NOT_FOUND)
    if not outcome.maps and not only_maps:
        searched = listed(paths, last=" or ")
        raise CoverError(
            f"there is no map in {searched}. Name map files, or folders that hold them."
        )

    findings = [finding for finding in outcome.findings if finding.id not in skipped]
    _write_report(outcome._replace(findings=findings), form, screen, confinement)
    if missing:
        raise typer.Exit(ExitCode.REFUSED)
    if any(strict or config.strict or finding.severity == "error" for finding in findings):
        raise typer.Exit(ExitCode.FAILED)


def _ids_named(values: list[str]) -> set[str]:
    """Return the ids in the values of `--skip`, each of which may list several with commas."""
    ids = set()
    for value in values:
        for name in value.split(","):
            ids.add(choose(name, FINDING_DESCRIPTIONS, "lint id"))
    return ids


def _check_are_folders(roots: list[str]) -> None:
    for root in roots:
        if not os.path.isdir(root):
            raise CoverError(f"--root takes a folder, and {quoted(root)} is none. Check its name.")


def _check_each(
    check_file: Callable[[LintTarget], LintOutcome], targets: list[LintTarget], jobs: int | None
) -> list[LintOutcome]:
    """Return the outcome for each file, in order. `jobs` is the value of `--jobs`."""
    workers = _worker_count(targets, jobs)
    progress = DelayedProgress("Linting", _SECONDS_BEFORE_PROGRESS)
    if workers < 2:
        with progress:
            return [check_file(target) for target in progress.track(targets)]

    batch_size = max(1, min(_LARGEST_BATCH, len(targets) // (_BATCHES_TO_A_WORKER * workers)))
    # Workers ignore Ctrl-C, and are stopped as the pool closes. They must be forked before the
    # progress bar starts its thread.
    ignore_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    with Pool(workers, ignore_ctrl_c) as pool, progress:
        outcomes = pool.imap(check_file, targets, batch_size)
        return list(progress.track(outcomes, len(targets)))


def _worker_count(targets: list[LintTarget], jobs: int | None) -> int:
    if any(target.path == "-" for target in targets):
        return 1  # Only this process can read standard input.
    wanted = jobs or min(_core_count(), len(targets) // _FILES_TO_A_WORKER)
    return min(wanted, len(targets), _MOST_WORKERS)


def _core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _write_report(
    outcome: LintOutcome, form: str, screen: Screen, confinement: Confinement
) -> None:
    findings = outcome.findings
    if form == "json":
        listed_findings = [finding_json(finding) for finding in findings]
        streams.write_json(document(findings=listed_findings, summary=_counts(outcome)))
    elif form == "sarif":
        report = sarif(findings, FINDING_DESCRIPTIONS, line_reader(confinement))
        streams.write(json.dumps(report, indent=1) + "\n")
    elif form == "github":
        streams.write_aside(safe_text(_summary(outcome)))
        annotations = [printable(annotation(finding), screen.encoding) for finding in findings]
        streams.write("".join(f"{line}\n" for line in annotations))
    else:
        # Findings hold no drawing, so `--ascii` leaves the characters that they quote alone.
        screen = screen._replace(ascii=False)
        lines = [unwrapped(finding_text(finding), screen) for finding in findings]
        streams.write(f"{to_characters(lines, screen)}{_summary(outcome)}\n")


def _counts(outcome: LintOutcome) -> dict[str, int]:
    errors = sum(finding.severity == "error" for finding in outcome.findings)
    return {
        "maps": outcome.maps,
        "expectations": outcome.expectations,
        "errors": errors,
        "warnings": len(outcome.findings) - errors,
    }


def _summary(outcome: LintOutcome) -> str:
    checked = f"{counted(outcome.maps, 'map')} and {counted(outcome.expectations, 'expectation')}"
    if not outcome.findings:
        return f"Checked {checked}: all sound."
    counts = _counts(outcome)
    problems = f"{counted(counts['errors'], 'error')}, {counted(counts['warnings'], 'warning')}"
    return f"Checked {checked}: {problems}."
