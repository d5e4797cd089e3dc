"""Maps with something between the cells: tabs, commas, semicolons, pipes or blanks."""

import csv
import re
from collections import Counter
from contextlib import suppress

from cover_cli.formats.drawing import Drawing, Row
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.legend.meanings import Legend
from cover_cli.formats.text.rulers import counts, warn_if_odd
from cover_cli.formats.text.tokens import NUMBERED, TOKEN, Tokens
from cover_cli.model.english import quoted
from cover_cli.model.errors import CoverError

_TABLE_RULE = re.compile(r"\s*\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?\s*)?\s*")
_SPACED_ROW = re.compile(r"\S(?: \S){3,}|(?=.*\.)\S(?: {2,3}\S){3,}")

_Cells = list[tuple[list[str], Row]]


def separated(rows: list[Row], legend: Legend, report: FindingLog) -> Drawing | None:
    """The map, if its cells are parted as a spreadsheet or a Markdown table parts them."""
    written = [
        row._replace(text=row.text.replace("│", "|"))
        for row in rows
        if row.text.strip() or "\t" in row.text
    ]
    is_table = (
        len(written) > 2 and bool(_TABLE_RULE.fullmatch(written[1].text)) and "|" in written[0].text
    )
    if is_table:
        del written[1]
    for separator in "\t,;| ":
        if sum(separator in row.text for row in written) * 2 <= len(written):
            continue
        table = _split(written, separator)
        if separator == "," and _is_floor(table, legend):
            continue
        if separator == "|":  # a table's rows may open with one, close with one, or both
            opens, closes = (
                all(it.text.strip()[end] == "|" for it in written if it.text.strip())
                for end in (0, -1)
            )
            table = [(cells[opens : len(cells) - closes], row) for cells, row in table]
        if is_table and not any(table[0][0]):
            del table[0]
        pending, whole = FindingLog(report.file), table
        table = _without_rulers(table, pending)
        if not _has_tokens(table, separator, legend, has_rulers=table != whole or is_table):
            if not _has_symbols(table, whole, separator, is_table):
                continue
            _refuse_long_cells(table)
        report.absorb(pending)
        tokens = Tokens(legend)
        symbols = [Row("".join(map(tokens.symbol, cells)), row.where) for cells, row in table]
        return Drawing(symbols, pitch=2, tokens=tokens.by_symbol)
    return None


def _is_floor(table: _Cells, legend: Legend) -> bool:
    """Whether commas are squares: the rows are of one length, and would not be of one count of
    cells.
    """
    is_even = (
        len({len(row.text.strip()) for _, row in table}) == 1
        and len({len(cells) for cells, _ in table}) > 1
    )
    return is_even and ("," in legend or any(",,," in row.text for _, row in table))


def _has_symbols(table: _Cells, whole: _Cells, separator: str, is_table: bool) -> bool:
    """Whether the separator parts squares of one character, and does not just indent the rows or
    stand in them.
    """
    filled = [cell for cells, _ in table for cell in cells if cell]
    if is_table or separator == " ":
        return is_table and separator != " "
    # A semicolon is also foliage and a pipe a wall, so it takes more to be sure of those.
    is_parted = separator not in ";|" or _plainly_parted(
        whole, separator, has_rulers=table != whole
    )
    return is_parted and sum(len(cell) > 1 for cell in filled) * 2 < len(filled)


def _has_tokens(table: _Cells, separator: str, legend: Legend, has_rulers: bool) -> bool:
    """Whether it parts squares of up to two characters."""
    long = [cell for cells, _ in table for cell in cells if len(cell) > 1]
    widths = Counter(len(cells) for cells, _ in table)
    if not long or not all(map(TOKEN.fullmatch, long)) or min(widths) < 2:
        return False
    is_named = any(cell in legend or NUMBERED.fullmatch(cell) for cell in long)
    if separator == " " and len(widths) > 1 and any(cell in legend for cell in long):
        usual = widths.most_common(1)[0][0]
        cells, row = next(it for it in table if len(it[0]) != usual)
        message = (
            f"this row has {len(cells)} squares, and most have {usual}."
            " Write a dot for each empty one."
        )
        raise CoverError(message, row.where)
    is_regular = len(widths) == 1 and min(widths) >= 4 and len(table) > 1
    if separator == " ":
        is_doubled = (
            is_regular
            and all(len(cell) == 2 for cells, _ in table for cell in cells)
            and ".." in long
        )
        return len(widths) == 1 and (is_named or is_doubled)
    return is_named or has_rulers or (is_regular and (separator in "\t," or min(widths) > 4))


def _refuse_long_cells(table: _Cells) -> None:
    for cells, row in table:
        if long := next(
            (cell for cell in cells if len(cell) > 1 and not TOKEN.fullmatch(cell)), None
        ):
            message = (
                f"the cell {quoted(long)} holds more than two characters."
                " Give each square one symbol."
            )
            message += " A comma parts squares, so it cannot be one." * (
                "," in row.text and " " in long
            )
            raise CoverError(message, row.at(max(0, row.text.find(long))))


def _split(rows: list[Row], separator: str) -> _Cells:
    """A quote mark is a window, unless reading it as a spreadsheet would makes better sense of the
    rows.
    """
    if separator == " ":
        return [(row.text.split(), row) for row in rows]
    readings = [[row.text.split(separator) for row in rows]]
    if any('"' in row.text for row in rows):
        with suppress(csv.Error):
            readings.append(
                [next(csv.reader([row.text.strip(" ")], delimiter=separator)) for row in rows]
            )
    tables = [[[cell.strip() for cell in cells] for cells in reading] for reading in readings]
    best = min(
        tables,
        key=lambda it: (
            sum(len(cell) > 1 for cells in it for cell in cells),
            len(set(map(len, it))),
        ),
    )
    return list(zip(best, rows, strict=True))


def _without_rulers(table: _Cells, report: FindingLog) -> _Cells:
    lettered, across = False, [""]
    for end in (0, -1):
        labels = [cell for cell in table[end][0] if cell] if len(table) > 1 else []
        if (
            len(labels) >= 3 - (table[end][0][:1] == [""])
            and len(labels) >= len(table[end][0]) - 2
            and counts(labels)
        ):
            if not lettered:
                warn_if_odd(labels, "A", table[end][1].where, report)
            if table[end][0][-1:] == [""] and not any(
                cells[-1] for cells, _ in table if cells
            ):  # a closing separator
                table = [(cells[:-1], row) for cells, row in table]
            table, lettered, across = (table[1:] if end == 0 else table[:-1]), True, labels
    numbered, is_sideways = False, lettered and across[0].isdigit()
    for end in (0, -1):
        labels = [cells[end] for cells, _ in table if cells]
        if (
            len(labels) == len(table) >= 2 - lettered
            and counts(labels)
            and (labels[0].isdigit() or len(labels) > 4 or is_sideways)
        ):
            if not numbered:
                warn_if_odd(labels, "1", table[0][1].where, report)
            table, numbered = (
                [(cells[1:] if end == 0 else cells[:-1], row) for cells, row in table],
                True,
            )
    return table


def _plainly_parted(table: _Cells, separator: str, has_rulers: bool) -> bool:
    """Whether the rows are too regular for the separator to be terrain that stands where it happens
    to.
    """
    patterns = ["".join("x" if cell else " " for cell in cells) for cells, _ in table]
    widths = {len(cell) for _, row in table for cell in row.text.strip().split(separator)[1:-1]}
    long = sum(len(cell) > 1 for cells, _ in table for cell in cells)
    if any(separator not in row.text for _, row in table) or long * 8 > sum(map(len, patterns)):
        return False
    if any("xxx" in pattern for pattern in patterns):
        return max(widths, default=0) <= 5
    is_even = (
        len(table) > 1 and len(set(map(len, patterns))) == 1 and len(patterns[0]) >= 3 and not long
    )
    is_padded = widths == {3} and separator == "|"
    return is_even and (
        has_rulers or is_padded or len({len(row.text.strip()) for _, row in table}) > 1
    )


def spacing(rows: list[Row]) -> int:
    """How many columns each cell takes, if blanks part them; otherwise 1."""
    texts = [row.text.rstrip() for row in rows]
    for pitch in (4, 3, 2):
        if not any(text[offset::pitch].strip() for text in texts for offset in range(1, pitch)):
            # Blanks are floor too, so `A   T` alone proves nothing.
            return (
                pitch if any(re.search(r"\S{3}|\.\S|\S\.", text[::pitch]) for text in texts) else 1
            )
    # Two characters to a square, as in `##W ....##`: the second repeats the first, or is blank.
    is_doubled = all(
        second in (first, " ")
        for text in texts
        for first, second in zip(text[::2], text[1::2], strict=False)
    )
    return (
        2
        if is_doubled
        and len(texts) > 2
        and any(re.search(r"\w \.|\. ?\w ", text) for text in texts)
        else 1
    )


def unspaced(rows: list[Row]) -> Drawing:
    pitch = spacing(rows)
    looks_spaced = [bool(_SPACED_ROW.fullmatch(row.text.strip())) for row in rows]
    if pitch == 1 and sum(looks_spaced) * 3 >= len(rows) * 2 and len(rows) > 1:
        if all(looks_spaced) and (odd := next((row for row in rows if row.indent % 2), None)):
            raise CoverError(
                "this row is half a cell out of line with the others. Line it up; or, for hexes,"
                " write a YAML map with `shape: hex-rows` and one character for each hex.",
                odd.where,
            )
        message = (
            "most rows have a blank between their cells, and this one does not."
            " Space every row alike."
        )
        raise CoverError(
            message, rows[looks_spaced.index(False) if False in looks_spaced else -1].where
        )
    return Drawing([Row(row.text.rstrip()[::pitch], row.where) for row in rows], pitch)
