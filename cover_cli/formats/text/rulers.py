"""Rulers: letters or numbers that count along an edge of the map."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from cover_cli.formats.drawing import Row
from cover_cli.formats.finding_log import FindingLog
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.squares import parse_square

_LEFT = re.compile(r"\s*([0-9]{1,4})(:|\.(?= )|\)| -(?= \S{3}))?")
_LEFT_LETTER = re.compile(r"\s*([A-Za-z])(:)?(?=[ |])")
_RIGHT = re.compile(r"(?<![0-9])([0-9]{1,4})$")
_FRAME = re.compile(r"[\s+|\-─│┌┐└┘┼]*")


def counts(labels: Sequence[str]) -> bool:
    """Whether labels run in order, up or down. Single digits and letters may wrap round.

    >>> counts("XYZAB"), counts(["9", "10"]), counts("890"), counts(["Z", "AA"]), counts("ABD")
    (True, True, True, True, False)
    """
    if labels and all(re.fullmatch("[0-9]{1,4}", label) for label in labels):
        numbers, wrap = [int(label) for label in labels], 10
    elif labels and all(re.fullmatch("[A-Za-z]{1,3}", label) for label in labels):
        numbers, wrap = [(parse_square(f"{label}1") or (0, 0))[0] for label in labels], 26
    else:
        return False
    steps = {(b - a + 1) % wrap - 1 if max(a, b) < wrap else b - a for a, b in pairwise(numbers)}
    return steps <= {1} or (steps == {-1} and wrap == 10)


def warn_if_odd(labels: Sequence[str], expected: str, where: Where, report: FindingLog) -> None:
    if labels[0].upper().lstrip("0") != expected or (len(labels) > 1 and labels[1] == "0"):
        axis = "columns" if expected == "A" else "rows"
        message = (
            f"this ruler starts at {labels[0]}, but cover counts {axis} from {expected}, and A1 is"
            " top left."
        )
        report.warn("odd-ruler", f"{message} Use the names that `cover show` draws.", where)


def column_labels(text: str) -> list[str]:
    """The labels of a line that is a ruler along the columns."""
    spaced = re.split(r"[\s|]+", text.strip(" \t|"))
    labels = spaced if len(spaced) > 1 else list(spaced[0])
    return labels if counts(labels) else []


def strip_rulers(rows: list[Row], symbols: Collection[str], report: FindingLog) -> list[Row]:
    """The rows without their rulers, and without the indentation that they share.

    `symbols` have a legend line.
    """
    written = [row for row in rows if row.text.strip()]
    if not written:
        return rows
    above, below = _column_ruler(written, written[1:]), _column_ruler(written[::-1], written[:-1])
    body = [row for row in rows if row not in above and row not in below]
    ruler = next((row for row in (*above, *below) if column_labels(row.text)), None)
    labels = column_labels(ruler.text) if ruler else []
    if not any(row.text.strip() for row in body) or (
        labels and set(labels) <= set(symbols) and len(labels) < 8
    ):
        body, ruler, labels = rows, None, []
    numbered = None
    if not all(row.text.strip()[0] in symbols for row in body if row.text.strip()):
        numbered = _strip_left(_without_loose_labels(body), _LEFT, bool(ruler), report)
        if numbered is None and ((labels and labels[0].isdigit()) or (len(body) > 3 and not ruler)):
            numbered = _strip_left(body, _LEFT_LETTER, bool(ruler), report)
    body = _strip_right(numbered or body, report, warn=numbered is None)
    if ruler:
        width = max(len(row.text.rstrip()) for row in body) - min(
            row.indent for row in body if row.text.strip()
        )
        if (
            numbered is None
            and len(labels) < 5
            and (len(labels) < 3 or len(ruler.text.strip()) + 4 < width)
        ):
            return _dedent(rows, None)  # a few creatures in a row
        if (
            numbered is None
            and len(labels) < 5
            and " " not in ruler.text.strip()
            and len(labels) != width
        ):
            return _dedent(rows, None)
        warn_if_odd(labels, "A", ruler.at(ruler.indent), report)
        if (
            len(body) > 2
            and re.fullmatch(r"\s*-+\s*", body[0].text)
            and set(body[1].text.strip()) == {"#"}
        ):
            body = body[1:]  # a rule under the ruler
    while not body[0].text.strip() and numbered is None:
        body = body[1:]
    while not body[-1].text.strip() and numbered is None:
        body = body[:-1]
    return _dedent(body, ruler)


def warn_of_leftovers(rows: list[Row], symbols: Collection[str], report: FindingLog) -> bool:
    """A ruler in a form that is not known would be read as creatures, so say if any stand as labels
    would.
    """
    columns = ("".join(column) for column in zip(*(row.text for row in rows), strict=False))
    runs = (
        run
        for column in columns
        for run in (column, column[1:] if len(column) > 3 else "")
        if run.isalnum()
    )
    down = len(rows) > 2 and any(counts(it) and set(it).isdisjoint(symbols) for it in runs)
    along = any(
        sum(it.isdigit() and it not in symbols for it in row.text) > 4
        for row in (rows[0], rows[-1])
    )
    if down or along:
        message = (
            "some creatures here stand as a ruler would."
            " Take the ruler off, or give them legend lines."
        )
        report.warn("odd-ruler", message, rows[0].where)
    return down or along


def _without_loose_labels(rows: list[Row]) -> list[Row]:
    """Over or under numbered rows, an indented line of nothing but labels is a ruler, however it
    counts.
    """
    drawn = [
        number for number, row in enumerate(rows) if not re.fullmatch(r" +[A-Za-z0-9 ]*", row.text)
    ]
    return (
        rows[drawn[0] : drawn[-1] + 1]
        if len(drawn) > 1 and _LEFT.match(rows[drawn[0]].text) and _LEFT.match(rows[drawn[-1]].text)
        else rows
    )


def _column_ruler(rows: list[Row], others: list[Row]) -> list[Row]:
    """The first line or two, if they are a ruler.

    A second line holds the tens, or the first of two letters.
    """
    if not others:
        return []
    found = [bool(column_labels(row.text)) and len(column_labels(row.text)) > 1 for row in rows[:2]]

    def is_tens(row: Row, units: Row) -> bool:
        marks = "".join(row.text.split())
        is_plain = marks.isdigit() or (
            marks.isupper()
            and marks.isalpha()
            and len(units.text.split()[0]) + len(units.text) > 27
        )
        same_kind = marks.isdigit() == units.text.strip()[0].isdigit()
        return (
            is_plain
            and same_kind
            and list(marks) == sorted(marks)
            and len(column_labels(units.text)) >= 10
        )

    if len(rows) > 2 and (
        (found[1] and is_tens(rows[0], rows[1])) or (found[0] and is_tens(rows[1], rows[0]))
    ):
        return sorted(rows[:2], key=lambda row: -len(column_labels(row.text)))
    return rows[:1] if found[0] else []


def _strip_left(
    rows: list[Row], label: re.Pattern[str], has_ruler: bool, report: FindingLog
) -> list[Row] | None:
    found = [label.match(row.text) for row in rows]
    marks = [match for match in found if match]
    bare = [row for row, match in zip(rows, found, strict=True) if not match and row.text.strip()]
    labels, set_off = (
        [match[1] for match in marks],
        all(m[2] or m.string[m.end() :][:1] in " \t|" for m in marks),
    )
    if len(marks) < (1 if has_ruler else 2 if set_off else 3):
        return None
    unnumbered = next(
        (row for row in bare if re.search(r"[.#]", row.text) and not re.search("[-─═]", row.text)),
        None,
    )
    # Only some rows may be numbered, if each number is its row's.
    offsets = {
        int(match[1]) - number for number, match in enumerate(found) if match and match[1].isdigit()
    }
    is_sparse = (
        set_off
        and len(offsets) == 1
        and len(marks) > 1
        and all(row.indent > 1 for row in bare)
        and bool(unnumbered)
    )
    if is_sparse:
        labels = [str(min(offsets))]
    elif len(bare) > len(marks) + 1:  # more than the lines of a ruled map would explain
        return None
    elif not counts(labels) or unnumbered:
        if label is _LEFT and set_off and len(marks) >= 3 and len(bare) * 2 < len(marks):
            numbered = [row for row, match in zip(rows, found, strict=True) if match]
            odd = next(
                (numbered[n] for n in range(1, len(marks)) if not counts(labels[n - 1 : n + 1])),
                numbered[0],
            )
            message = (
                "the row numbers skip or repeat here."
                " Number every row in order, or take the numbers off."
            )
            raise CoverError(message, (unnumbered or odd).where)
        return None
    warn_if_odd(
        labels,
        "1",
        next(row.where for row, match in zip(rows, found, strict=True) if match),
        report,
    )

    edge = max(match.end() for match in marks)
    rests = [match.string[match.end() :] for match in marks]
    gap = min(
        len(rest) - len(rest.lstrip(" "))
        for m, rest in zip(marks, rests, strict=True)
        if m.end() == edge
    )
    lined_up = all(not match.string[match.end() : edge + min(gap, 1)].strip(" ") for match in marks)
    barred = all(rest.lstrip().startswith("|") for rest in rests) and not all(
        rest.endswith("|") for rest in rests
    )
    is_ruled = len(bare) >= len(marks)
    is_framed = (
        bool(bare)
        and not is_ruled
        and all(re.fullmatch(r"[|│].*[|│]", rest.strip()) for rest in rests)
    )
    stripped = []
    for row, match in zip(rows, found, strict=True):
        if match and is_framed:
            stripped.append(
                Row(
                    row.text.rstrip()[match.end() :]
                    .lstrip()[1:-1]
                    .rjust(len(row.text.rstrip()) - 1),
                    row.where,
                )
            )
        elif match:
            start = row.text.index("|", match.end()) + 1 if barred and not is_ruled else match.end()
            start += row.text[start:].startswith("\t")
            # A numbered row that is blank is a row of floor, unlike a blank line.
            text = row.text[start:] if row.text[start:].strip() else " " * gap + "."
            aligned = lined_up and "\t" not in row.text[:start]
            stripped.append(
                Row(" " * start + text, row.where) if aligned else Row(text, row.at(start))
            )
        elif is_ruled or is_sparse or not _FRAME.fullmatch(row.text):
            stripped.append(row)
    return stripped


def _strip_right(rows: list[Row], report: FindingLog, warn: bool) -> list[Row]:
    found = [_RIGHT.search(row.text.rstrip()) for row in rows]
    marks = [match for match in found if match]
    written = sum(bool(row.text.strip()) for row in rows)
    set_off = all(match.string[match.start() - 1] in " \t" for match in marks)
    labels, is_ruled = (
        [match[1] for match in marks],
        any(re.search("[-─═]{2}|-\\+", row.text) for row in rows),
    )
    if (
        len(marks) < (2 if set_off else 3) - (not warn)
        or len(marks) not in (written, written // 2 if is_ruled else written)
        or not counts(labels)
    ):
        return rows
    if warn:
        warn_if_odd(
            labels,
            "1",
            next(row.where for row, match in zip(rows, found, strict=True) if match),
            report,
        )
    return [
        row.cut(0, match.start()) if match else row for row, match in zip(rows, found, strict=True)
    ]


def _dedent(rows: list[Row], ruler: Row | None) -> list[Row]:
    written = [row for row in rows if row.text.strip()]
    indent = min(row.indent for row in written)
    if (
        ruler
        and ruler.indent
        and max(len(row.text.rstrip()) for row in written) <= len(ruler.text.rstrip())
    ):
        if (
            all(_FRAME.fullmatch(row.text[: ruler.indent]) for row in written)
            and " " not in ruler.text.strip()
        ):
            indent = ruler.indent
        indent = min(indent, ruler.indent)  # the first columns may be blank floor
    return [Row(row.text[indent:], row.at(indent)) for row in rows]
