"""`cover lint`."""

import json
import os
import signal
import sys
from functools import partial
from typing import TYPE_CHECKING, Annotated

from cover_cli.cli import completion, streams
from cover_cli.cli.opening import table_file
from cover_cli.cli.parameters import AsciiOnly, AsJson, Colour, Option, Roots, Symbols, With, option
from cover_cli.cli.progress import Progress
from cover_cli.cli.questions import Job
from cover_cli.cli.streams import Exit
from cover_cli.formats.confinement import Confinement
from cover_cli.lint.catalogue import DESCRIPTIONS
from cover_cli.lint.discovery import Target, expanded, targets_of
from cover_cli.model.english import counted, listed, quoted
from cover_cli.model.errors import CoverError
from cover_cli.model.keywords import choose
from cover_cli.render.picture.view import Screen

if TYPE_CHECKING:
    from cover_cli.lint.linter import Outcome

FORMATS = ("text", "json", "github", "sarif")
_FILES_TO_A_WORKER = 8  # fewer are done sooner than a process starts
_MOST_WORKERS = 61  # all that Windows allows


def lint(
    paths: Annotated[list[str], option(metavar="PATH...", help="Map files, or folders of them.")],
    form: Annotated[
        str,
        option(
            "--format",
            metavar="FORMAT",
            help="text, json, github or sarif.",
            complete=completion.among(*FORMATS),
        ),
    ] = "text",
    strict: Annotated[bool, option("--strict", help="Fail on warnings too.")] = False,
    skip: Annotated[
        list[str] | None,
        option(
            "--skip",
            metavar="ID",
            help="Turn off a check. Repeatable.",
            complete=completion.among(*DESCRIPTIONS),
        ),
    ] = None,
    jobs: Annotated[
        int | None,
        Option(("--jobs", "-j"), "N", "Processes to use; by default, one for each core.", least=1),
    ] = None,
    roots: Roots = None,
    only_maps: Annotated[
        bool, option("--only-maps", help="Pass over named files that are no maps, as in a folder.")
    ] = False,
    symbol: Symbols = None,
    laid_over: With = None,
    as_json: AsJson = False,
    colour: Colour = "auto",
    ascii_only: AsciiOnly = False,
) -> Job:
    """Are these maps sound, and do their `expect` entries hold?

    \b
    Example:
      cover lint maps --strict --format github
    """

    def job() -> Exit:
        from cover_cli.formats.load import split_choice

        chosen, screen = (
            "json" if as_json else choose(form, FORMATS, "format"),
            streams.screen_of(sys.stdout, colour, ascii_only),
        )
        skipped = {
            choose(id, DESCRIPTIONS, "lint id") for text in skip or () for id in text.split(",")
        }
        for root in roots or ():
            if not os.path.isdir(root):
                raise CoverError(
                    f"--root takes a folder, and {quoted(root)} is none. Check its name."
                )
        given = expanded(paths)
        files = [split_choice(path)[0] for path in given]
        missing = [file for file in files if file != "-" and not os.path.lexists(file)]
        within = Confinement.around(files, roots or ())
        outcome = _run(
            targets_of(given, within, are_all_maps=not only_maps),
            symbol or [],
            laid_over,
            within,
            jobs,
            skipped,
        )
        if len(missing) == len(files):
            raise CoverError(outcome.findings[0].message, outcome.findings[0].where)
        if not outcome.maps and not only_maps:
            raise CoverError(
                f"there is no map in {listed(paths, last=' or ')}. Name map files, or folders that hold them."
            )
        outcome = outcome._replace(findings=[it for it in outcome.findings if it.id not in skipped])
        streams.write(_report(outcome, chosen, screen, within))
        failed = any(strict or finding.severity == "error" for finding in outcome.findings)
        return Exit.REFUSED if missing else Exit.FAILED if failed else Exit.ANSWERED

    return job


def _run(
    targets: list[Target],
    symbols: list[str],
    laid_over: str | None,
    within: Confinement,
    jobs: int | None,
    skipped: set[str],
) -> "Outcome":
    from cover_cli.formats.legend.meanings import symbol_options
    from cover_cli.lint.linter import lint_file, total

    work = partial(
        lint_file,
        symbols=symbol_options(symbols),
        within=within,
        table=table_file(laid_over),
        skip=skipped,
    )
    cores = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    workers = min(
        jobs or min(cores, len(targets) // _FILES_TO_A_WORKER), len(targets), _MOST_WORKERS
    )
    if workers < 2 or any(target.path == "-" for target in targets):
        with Progress("Linting", delay=0.3) as progress:
            return total([work(target) for target in progress.track(targets)])

    from multiprocessing import Pool

    # Workers ignore Ctrl-C, and are stopped as the pool closes. They start before the bar's thread does.
    with (
        Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool,
        Progress("Linting", delay=0.3) as progress,
    ):
        outcomes = pool.imap(
            work, targets, chunksize=max(1, min(16, len(targets) // (4 * workers)))
        )
        return total(list(progress.track(outcomes, len(targets))))


def _report(outcome: "Outcome", form: str, screen: Screen, within: Confinement) -> str:
    from cover_cli.lint.linter import line_reader
    from cover_cli.render import documents
    from cover_cli.render.findings import annotation, finding_text, sarif
    from cover_cli.render.picture.text import cleaned, printable
    from cover_cli.render.terminal.page import styled

    findings = outcome.findings
    errors = sum(finding.severity == "error" for finding in findings)
    counts = {
        "maps": outcome.maps,
        "expectations": outcome.expectations,
        "errors": errors,
        "warnings": len(findings) - errors,
    }
    if form == "json":
        return (
            json.dumps(
                documents.document(findings=list(map(documents.finding, findings)), summary=counts)
            )
            + "\n"
        )
    if form == "sarif":
        return json.dumps(sarif(findings, DESCRIPTIONS, line_reader(within)), indent=1) + "\n"
    maps, expectations, *problems = (counted(count, noun[:-1]) for noun, count in counts.items())
    summary = (
        f"Checked {maps} and {expectations}: {', '.join(problems) if findings else 'all sound'}."
    )
    if form == "github":
        streams.aside([(summary, "")])
        return "".join(
            printable(annotation(finding), screen.encoding) + "\n" for finding in findings
        )
    lines = (cleaned(finding_text(it), screen.encoding) for it in findings)
    return "".join(styled(line, screen) + "\n" for line in lines) + summary + "\n"
