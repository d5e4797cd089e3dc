"""Maps with something between the cells: tabs, commas, semicolons, pipes or blanks."""

import csv
import re
from contextlib import suppress

from cover_cli.formats.drawing import Drawing, Row
from cover_cli.formats.report import Report
from cover_cli.formats.text.rulers import counts, warn_if_odd
from cover_cli.model.errors import CoverError
from cover_cli.model.words import quoted

_TABLE_RULE = re.compile(r"\s*\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?\s*)?\s*")
_SPACED_ROW = re.compile(r"\S(?: \S){3,}|(?=.*\.)\S(?: {2,3}\S){3,}")

_Cells = list[tuple[list[str], Row]]


def separated(rows: list[Row], report: Report) -> Drawing | None:
    """The map, if its cells are parted as a spreadsheet or a Markdown table parts them."""
    written = [row._replace(text=row.text.replace("│", "|")) for row in rows if row.text.strip() or "\t" in row.text]
    is_table = len(written) > 2 and bool(_TABLE_RULE.fullmatch(written[1].text)) and "|" in written[0].text
    if is_table:
        del written[1]
    for separator in "\t,;|":
        if sum(separator in row.text for row in written) * 2 <= len(written):
            continue
        table = _split(written, separator)
        if separator == "|":  # a table's rows may open with one, close with one, or both
            opens, closes = (all(it.text.strip()[end] == "|" for it in written if it.text.strip()) for end in (0, -1))
            table = [(cells[opens : len(cells) - closes], row) for cells, row in table]
        if is_table and not any(table[0][0]):
            del table[0]
        pending, whole = Report(report.file), table
        table = _without_rulers(table, pending)
        filled = [cell for cells, _ in table for cell in cells if cell]
        if sum(len(cell) > 1 for cell in filled) * 2 >= len(filled) and not is_table:
            continue  # the rows are not cut into squares: this indents them, or is one of their symbols
        # A semicolon is also foliage and a pipe a wall, so it takes more to be sure of those.
        if separator in ";|" and not is_table and not _plainly_parted(whole, separator, has_rulers=table != whole):
            continue
        for cells, row in table:
            if long := next((cell for cell in cells if len(cell) > 1), None):
                message = f"the cell {quoted(long)} holds more than one character. Give each square one symbol."
                raise CoverError(message, row.at(max(0, row.text.find(long))))
        report.findings += pending.findings
        return Drawing([Row("".join(cell or " " for cell in cells), row.where) for cells, row in table], pitch=2)
    return None


def _split(rows: list[Row], separator: str) -> _Cells:
    """A quote mark is a window, unless reading it as a spreadsheet would makes better sense of the rows."""
    readings = [[row.text.split(separator) for row in rows]]
    if any('"' in row.text for row in rows):
        with suppress(csv.Error):
            readings.append([next(csv.reader([row.text.strip(" ")], delimiter=separator)) for row in rows])
    tables = [[[cell.strip() for cell in cells] for cells in reading] for reading in readings]
    best = min(tables, key=lambda it: (sum(len(cell) > 1 for cells in it for cell in cells), len(set(map(len, it)))))
    return list(zip(best, rows, strict=True))


def _without_rulers(table: _Cells, report: Report) -> _Cells:
    lettered = False
    for end in (0, -1):
        labels = [cell for cell in table[end][0] if cell] if len(table) > 1 else []
        if len(labels) >= 3 - (table[end][0][:1] == [""]) and len(labels) >= len(table[end][0]) - 2 and counts(labels):
            if not lettered:
                warn_if_odd(labels, "A", table[end][1].where, report)
            table, lettered = (table[1:] if end == 0 else table[:-1]), True
    numbered = False
    for end in (0, -1):
        labels = [cells[end] for cells, _ in table if cells]
        if len(labels) == len(table) >= 2 - lettered and counts(labels) and (labels[0].isdigit() or len(labels) > 4):
            if not numbered:
                warn_if_odd(labels, "1", table[0][1].where, report)
            table, numbered = [(cells[1:] if end == 0 else cells[:-1], row) for cells, row in table], True
    return table


def _plainly_parted(table: _Cells, separator: str, has_rulers: bool) -> bool:
    """Whether the rows are too regular for the separator to be terrain that stands where it happens to."""
    patterns = ["".join("x" if cell else " " for cell in cells) for cells, _ in table]
    widths = {len(cell) for _, row in table for cell in row.text.strip().split(separator)[1:-1]}
    long = sum(len(cell) > 1 for cells, _ in table for cell in cells)
    if any(separator not in row.text for _, row in table) or long * 8 > sum(map(len, patterns)):
        return False
    if any("xxx" in pattern for pattern in patterns):
        return max(widths, default=0) <= 5
    is_even = len(table) > 1 and len(set(map(len, patterns))) == 1 and len(patterns[0]) >= 3 and not long
    is_padded = widths == {3} and separator == "|"
    return is_even and (has_rulers or is_padded or len({len(row.text.strip()) for _, row in table}) > 1)


def spacing(rows: list[Row]) -> int:
    """How many columns each cell takes, if blanks part them; otherwise 1."""
    texts = [row.text.rstrip() for row in rows]
    for pitch in (4, 3, 2):
        if not any(text[offset::pitch].strip() for text in texts for offset in range(1, pitch)):
            # Blanks are floor too, so `A   T` alone proves nothing.
            return pitch if any(re.search(r"\S{3}|\.\S|\S\.", text[::pitch]) for text in texts) else 1
    # Two characters to a square, as in `##W ....##`: the second repeats the first, or is blank.
    is_doubled = all(
        second in (first, " ") for text in texts for first, second in zip(text[::2], text[1::2], strict=False)
    )
    return 2 if is_doubled and len(texts) > 2 and any(re.search(r"\w \.|\. ?\w ", text) for text in texts) else 1


def unspaced(rows: list[Row]) -> Drawing:
    pitch = spacing(rows)
    looks_spaced = [bool(_SPACED_ROW.fullmatch(row.text.strip())) for row in rows]
    if pitch == 1 and sum(looks_spaced) * 3 >= len(rows) * 2 and len(rows) > 1:
        if all(looks_spaced) and (odd := next((row for row in rows if row.indent % 2), None)):
            raise CoverError(
                "this row is half a cell out of line with the others. Line it up; or, for hexes, write a YAML map"
                " with `shape: hex-rows` and one character for each hex.",
                odd.where,
            )
        message = "most rows have a blank between their cells, and this one does not. Space every row alike."
        raise CoverError(message, rows[looks_spaced.index(False) if False in looks_spaced else -1].where)
    return Drawing([Row(row.text.rstrip()[::pitch], row.where) for row in rows], pitch)
