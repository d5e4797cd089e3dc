"""Lint findings as text, JSON, GitHub annotations and SARIF.

As text or as an annotation, each finding stays on one line.
"""

import hashlib
import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

from rich.text import Text

from cover_cli.formats.confinement import repository_of
from cover_cli.model.errors import Finding, Where
from cover_cli.render.documents.common import Document
from cover_cli.render.picture.text import printable, safe_text
from cover_cli.version import __version__

_SEVERITY_STYLES = {"error": "tier-total", "warning": "tier-half"}
_FINGERPRINT_LENGTH = 16


def _line_and_column(finding: Finding) -> tuple[int, int]:
    """Return where a finding is in its file. It is the start of the file or line if not known."""
    return finding.where.line or 1, finding.where.column or 1


def finding_text(finding: Finding) -> Text:
    """Return a finding in the form that editors can follow to its place.

    >>> print(finding_text(Finding("off-map", "error", "Z9 is off the map.", Where("a.txt", 2))))
    a.txt:2:1: error: Z9 is off the map. [off-map]
    """
    line, column = _line_and_column(finding)
    return safe_text(
        (f"{finding.where.file}:{line}:{column}: ", "strong"),
        (finding.severity, _SEVERITY_STYLES[finding.severity]),
        f": {finding.message} ",
        (f"[{finding.id}]", "quiet"),
    )


def finding_json(finding: Finding) -> Document:
    """Return a finding as it is listed by `cover lint --json`."""
    line, column = _line_and_column(finding)
    return {
        "file": finding.where.file,
        "line": line,
        "column": column,
        "id": finding.id,
        "severity": finding.severity,
        "message": finding.message,
    }


def annotation(finding: Finding) -> str:
    r"""Return a finding as the workflow command that makes GitHub show it beside its line.

    The job's log shows only the message, so that starts with the place too.

    >>> print(annotation(Finding("off-map", "error", "100%\nsure", Where("../a,b.txt", 2))))
    ::error file=../a%2Cb.txt,line=2,col=1,title=off-map::../a,b.txt:2: 100%25%0Asure
    """
    line, column = _line_and_column(finding)
    path = _path_in_repository(finding.where.file)
    message = _escaped_message(f"{path}:{line}: {finding.message}")
    properties = f"file={_escaped_property(path)},line={line},col={column},title={finding.id}"
    return f"::{finding.severity} {properties}::{message}"


def _escaped_message(text: str) -> str:
    # The percent sign goes first, or it would be encoded again in the other escapes.
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _escaped_property(text: str) -> str:
    return _escaped_message(text).replace(":", "%3A").replace(",", "%2C")


def _path_in_repository(file: str) -> str:
    """Return a file's path, with forward slashes, from the root that GitHub will read it from.

    The root is GitHub's workspace if the file is in that. Otherwise it is the repository that holds
    the working folder, or failing one, that folder. A path outside them all is left as it is.
    """
    roots = [repository_of(Path.cwd())]
    workspace = os.environ.get("GITHUB_WORKSPACE")
    if workspace:
        roots.insert(0, Path(workspace))
    path = Path(os.path.abspath(file))
    for root in roots:
        if path.is_relative_to(root):
            return path.relative_to(root).as_posix()
    return Path(file).as_posix()


def sarif(
    findings: Sequence[Finding],
    descriptions: Mapping[str, tuple[str, str]],
    line_at: Callable[[Where], str],
) -> Document:
    """Return findings as a SARIF 2.1.0 log, which is what code scanning services take.

    `descriptions` has the fault and the remedy for every id, and `line_at` returns the text of the
    line at a place.
    """
    rules = [_sarif_rule(id, fault, remedy) for id, (fault, remedy) in descriptions.items()]
    run = {
        "tool": {"driver": {"name": "cover", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": _sarif_results(findings, list(descriptions), line_at),
    }
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [run],
    }


def _sarif_rule(id: str, fault: str, remedy: str) -> Document:
    return {
        "id": id,
        "shortDescription": {"text": fault},
        "fullDescription": {"text": f"{fault} {remedy}"},
        "help": {"text": f"{remedy} To allow it, pass --skip {id}."},
    }


def _sarif_results(
    findings: Sequence[Finding], rule_ids: list[str], line_at: Callable[[Where], str]
) -> list[Document]:
    results = []
    times_seen = Counter[str]()
    for finding in findings:
        uri = _uri_of(finding.where.file)
        line_text = line_at(finding.where)
        location = {"artifactLocation": {"uri": uri}, "region": _rest_of_line(finding, line_text)}
        # Findings that are alike in all but their line numbers are told apart by counting them.
        digest = _digest(finding.id, uri, line_text)
        times_seen[digest] += 1
        result = {
            "ruleId": finding.id,
            "ruleIndex": rule_ids.index(finding.id),
            "level": finding.severity,
            "message": {"text": printable(finding.message)},
            "locations": [{"physicalLocation": location}],
            "partialFingerprints": {"primaryLocationLineHash": f"{digest}:{times_seen[digest]}"},
        }
        results.append(result)
    return results


def _rest_of_line(finding: Finding, line_text: str) -> Document:
    """Return the SARIF region from a finding to the end of its line, of at least one character."""
    line, column = _line_and_column(finding)
    return {
        "startLine": line,
        "startColumn": column,
        "endLine": line,
        "endColumn": max(column, len(line_text)) + 1,
    }


def _digest(id: str, uri: str, line_text: str) -> str:
    """Return a hash of a line's text and not its number, so an alert outlives edits above it."""
    identity = ascii((id, uri, line_text.strip()))
    return hashlib.sha256(identity.encode()).hexdigest()[:_FINGERPRINT_LENGTH]


def _uri_of(file: str) -> str:
    path = _path_in_repository(file)
    return Path(path).as_uri() if os.path.isabs(path) else quote(os.fsencode(path))
