"""Marks round a map that are neither words nor squares: a compass rose, a one-character title, a
ruler's corner.
"""

import re
from collections import Counter
from collections.abc import Container
from itertools import pairwise

from cover_cli.formats.drawing import Row
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.text.rulers import counts
from cover_cli.model.english import quoted

_ROSE = re.compile(r"[NSEWnv^<>|+*/\\↑↓←→▲▼◄►⬆✦─│┼\s()\[\]-]{1,40}")
_CORNER = re.compile(r"[\s|]*([^\s|,]{1,8})(?=[\s|,]+\w)|(\W)(?=\w{3})")
_SQUARES = re.compile(r"\s*(?=\S*(?:[.#_]|,,,))\S{3,}")


def is_rose(text: str) -> bool:
    """Or one line of one."""
    return bool(_ROSE.fullmatch(text.strip())) and len(re.findall(r"\w", text)) <= 4


def _points_the_way(marks: str, described: Container[str]) -> bool:
    points = {mark for mark in marks if mark in "NSEW" and mark not in described}
    return "N" in points or {"W", "E"} <= points


def without_corner_label(lines: list[Row]) -> list[Row]:
    """With blanks for a label such as `xy` before a ruler, over rows that are numbered."""
    lines = list(lines)
    written = [number for number, line in enumerate(lines) if re.search(r"\w", line.text)]
    for number, below in pairwise(written):
        text, found = lines[number].text, _CORNER.match(lines[number].text)
        if not found or not re.match(r"[\s|]*(?:0?[01]|[Aa])(?![^\W_])", lines[below].text):
            continue
        (start, end), labels = (
            found.span(found.lastindex or 0),
            re.findall(r"[^\s|,]+", text[found.end() :]),
        )
        labels = list(labels[0]) if len(labels) == 1 else labels
        if len(labels) >= 3 and labels[0].lstrip("0") in ("A", "a", "1", "") and counts(labels):
            is_a_label = not counts([text[start:end], *labels]) and text[start:end] not in (
                "1",
                "01",
                "A",
            )
            lines[number] = lines[number]._replace(
                text=text[:start] + " " * (end - start) + text[end:] if is_a_label else text
            )
    return lines


def without_strays(
    rows: list[Row], described: Container[str], report: FindingLog
) -> tuple[list[Row], str | None]:
    """The rows of a rectangular map, less what stands round it; and any title among that."""
    widths = Counter(found.end() for row in rows if (found := _SQUARES.match(row.text)))
    if len(widths) != 1 or widths.total() < 2:
        return rows, None
    (edge,) = widths
    body = [number for number, row in enumerate(rows) if _SQUARES.match(row.text)]
    beside = "".join(rows[number].text[edge:] for number in body)
    if _points_the_way(beside, described) and all(
        is_rose(rows[n].text[edge:] or "N") for n in body
    ):
        rows = [row.cut(0, edge) for row in rows]
    above, title = _strays(rows[: body[0]][::-1], described, report)
    below, _ = _strays(rows[body[-1] + 1 :], described, report)
    return [*above[::-1], *rows[body[0] : body[-1] + 1], *below], title


def _strays(
    rows: list[Row], described: Container[str], report: FindingLog
) -> tuple[list[Row], str | None]:
    """Of the lines on one side of the map, from the nearest, those that are part of it."""
    marks = "".join("".join(row.text for row in rows).split())
    if not marks or any(mark in described for mark in marks if mark.isalpha() and len(marks) < 3):
        return rows, None
    if all(is_rose(row.text) for row in rows if row.text.strip()) and _points_the_way(
        marks, described
    ):
        return [], None
    if len(marks) == 1 and not rows[0].text.strip():
        return [], marks
    if len(marks) == 1 and marks.isalnum() and marks not in described:
        message = (
            f"{quoted(marks)} is read as a row of the map."
            " If it is a title, put a blank line after it."
        )
        report.warn(
            "unclear-text", f"{message} If it is a creature, fill its row with dots.", rows[0].where
        )
    return rows, None
