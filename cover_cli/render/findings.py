"""Lint findings as text, GitHub annotations and SARIF. Each finding stays on one line."""

import hashlib
import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from rich.text import Text

from cover_cli.formats.confinement import repository_of
from cover_cli.model.errors import Finding, Where
from cover_cli.render.picture.text import printable, safe_text
from cover_cli.version import __version__


def finding_text(finding: Finding) -> Text:
    file, line, column = finding.where
    severity = finding.severity, "tier-total" if finding.severity == "error" else "tier-half"
    return safe_text(
        (f"{file}:{line or 1}:{column or 1}: ", "strong"),
        severity,
        f": {finding.message} ",
        (f"[{finding.id}]", "quiet"),
    )


def _in_repository(file: str) -> str:
    """Relative to the root of the repository that the working folder is in, or else to that folder."""
    path = Path(os.path.abspath(file))
    roots = [Path(os.environ["GITHUB_WORKSPACE"])] if os.environ.get("GITHUB_WORKSPACE") else []
    roots += [repository_of(Path.cwd())]
    return next(
        (path.relative_to(root) for root in roots if path.is_relative_to(root)), Path(file)
    ).as_posix()


def annotation(finding: Finding) -> str:
    """
    >>> from cover_cli.model.errors import Where
    >>> print(annotation(Finding("off-map", "error", "100%\\nsure", Where("../a,b.txt", 2))))
    ::error file=../a%2Cb.txt,line=2,col=1,title=off-map::100%25%0Asure
    """

    def data(text: str) -> str:
        return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))

    file, line, column = finding.where
    path = data(_in_repository(file)).replace(":", "%3A").replace(",", "%2C")
    place = f"file={path},line={line or 1},col={column or 1}"
    return f"::{finding.severity} {place},title={finding.id}::{data(finding.message)}"


def sarif(
    findings: Sequence[Finding],
    descriptions: Mapping[str, tuple[str, str]],
    line_at: Callable[[Where], str],
) -> dict[str, Any]:
    """`descriptions` has each id's fault and remedy, and `line_at` gives the text of a line."""
    ids = list(descriptions)
    rules = [
        {
            "id": id,
            "shortDescription": {"text": fault},
            "fullDescription": {"text": f"{fault} {remedy}"},
            "help": {"text": f"{remedy} To allow it, pass --skip {id}."},
        }
        for id, (fault, remedy) in descriptions.items()
    ]
    results, alike = [], Counter[str]()
    for it in findings:
        uri, text = _uri(it.where.file), line_at(it.where)
        line, column = it.where.line or 1, it.where.column or 1
        region = {
            "startLine": line,
            "startColumn": column,
            "endLine": line,
            "endColumn": max(column, len(text)) + 1,
        }
        # From the line's text and not its number, so that an alert outlives edits above it.
        digest = hashlib.sha256(ascii((it.id, uri, text.strip())).encode()).hexdigest()[:16]
        alike[digest] += 1
        results.append(
            {
                "ruleId": it.id,
                "ruleIndex": ids.index(it.id),
                "level": it.severity,
                "message": {"text": printable(it.message)},
                "locations": [
                    {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}
                ],
                "partialFingerprints": {"primaryLocationLineHash": f"{digest}:{alike[digest]}"},
            }
        )
    driver = {"name": "cover", "version": __version__, "rules": rules}
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [
            {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}
        ],
    }


def _uri(file: str) -> str:
    path = _in_repository(file)
    return Path(path).as_uri() if os.path.isabs(path) else quote(os.fsencode(path))
