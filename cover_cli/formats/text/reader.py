"""A text map: page, then separators or rulers, then ruled lines or spacing, then symbols."""

import re
from itertools import groupby, pairwise

from cover_cli.formats.drawing import Drawing, Row, read_drawing
from cover_cli.formats.legend import DEFAULT_TILES, Legend, meaning_of
from cover_cli.formats.report import Report
from cover_cli.formats.text.cells import separated, spacing, unspaced
from cover_cli.formats.text.page import not_a_grid, read_page
from cover_cli.formats.text.prose import as_typed, first_word, legend_entries, table_entry
from cover_cli.formats.text.ruled import ruled
from cover_cli.formats.text.rulers import strip_rulers, warn_of_leftovers
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.kinds import FLOOR

# Room for the largest map when it is ruled or spaced out, with its rulers, legend and notes.
_MOST_LINES, _LONGEST_LINE = 20 * limits.SIDE.most, 8 * limits.SIDE.most


def lines_of(text: str, file: str) -> list[Row]:
    lines = text.rstrip("\n").split("\n", _MOST_LINES)
    if len(lines) > _MOST_LINES:
        raise limits.SIDE.error(Where(file, _MOST_LINES))
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise limits.SIDE.error(Where(file, number))
    return [Row(as_typed(line), Where(file, number, 1)) for number, line in enumerate(lines, 1)]


def holds_grid(lines: list[Row], file: str) -> bool:
    """Whether some text is meant for a map, even a faulty one, rather than prose, code or a list."""
    for _, run in groupby((line.text.strip() for line in lines), key=len):
        rows = list(run)
        is_walled = len(rows) > 2 and all(re.fullmatch(r"([#█▓▒]).{2,}\1", row) for row in rows)
        if is_walled and sum(bool(first_word(row)) for row in rows) * 3 < len(rows):
            return True
    try:
        page = read_page(lines, file, set())
    except CoverError:
        return False
    written = [row.text.strip() for row in page.rows if row.text.strip()]
    symbols = re.sub(r"[\s,]", "", "".join(written))
    described = {symbol for symbol, _, _ in page.legend}
    terrain = sum(symbol in DEFAULT_TILES or symbol in described for symbol in symbols)
    strange = sum(not (symbol in DEFAULT_TILES or symbol in described or symbol.isalnum()) for symbol in symbols)
    is_rule = all(re.fullmatch(r"[-=*_~#.]+", text) for text in written) and len(written) < 2
    prose = sum(bool(line.text.strip()) for line in lines) - len(written) - len(page.legend)
    return terrain * 4 >= len(symbols) >= 3 and strange * 4 < len(symbols) and not is_rule and prose <= 4 * len(written)


def read_text_map(
    lines: list[Row], overrides: Legend, report: Report, title: str | None = None, around: list[Row] | None = None
) -> BattleMap:
    """`title` and the legend lines `around` are what a Markdown page has outside the map's fence."""
    drawn = {symbol for line in lines for symbol in line.text}
    entries = (line._replace(text=table_entry(line.text)) for line in around or ())
    outside = [line for line in entries if any(symbol in drawn for symbol, _, _ in legend_entries(line.text))]
    page = read_page([*lines, *outside], report.file, set(overrides))
    legend: Legend = {}
    for symbol, text, where in page.legend:
        if symbol in legend and legend[symbol].text != text:
            earlier = legend[symbol].where or where
            report.fail(CoverError(f"'{symbol}' already has a meaning, on line {earlier.line}. Keep one.", where))
        elif symbol not in overrides:
            with report.attempt():
                legend[symbol] = meaning_of(text, where)
    for message, where in page.ignored:
        report.warn("unclear-text", message, where)
    legend |= overrides
    drawing = _drawing(page.rows, legend, report)
    texts = [row.text for row in drawing.rows]
    if not any(map(str.strip, texts)):
        raise not_a_grid("there are no squares here", page.rows[0].where)
    warn_of_leftovers(drawing.rows, legend.keys(), report)
    layout, creatures, source = read_drawing(drawing, legend, "square", report, "the legend line `{} = {}`")
    return BattleMap(layout, tuple(creatures), name=page.title or title, source=source)


def _drawing(rows: list[Row], legend: Legend, report: Report) -> Drawing:
    blank = [not row.text.strip() for row in rows]
    is_double_spaced = all(a != b for a, b in pairwise(blank)) and all(
        len(it.text) < len(rows[0].text) for it in rows[1::2]
    )
    if len(rows) > 2 and is_double_spaced and not blank[0]:
        rows = rows[::2]
    if drawing := separated(rows, report):
        return drawing
    rows = strip_rulers(rows, legend.keys(), report)
    if tabbed := next((row for row in rows if "\t" in row.text.rstrip()), None):
        message = "a tab here could be any number of squares wide. Use spaces or dots, or a tab between all cells."
        raise CoverError(message, tabbed.at(tabbed.text.index("\t")))
    return ruled(rows, legend, report) or unspaced(_without_blank_lines(rows, report))


def _without_blank_lines(rows: list[Row], report: Report) -> list[Row]:
    written = [row for row in rows if row.text.strip()]
    blank = [row for row in rows if not row.text.strip()]
    if not blank:
        return rows
    pitch = spacing(written)
    if not any(" " in row.text.strip()[::pitch] for row in written) or any(FLOOR in row.text for row in written):
        message = "this blank line is skipped, so the rows above and below it touch. Fill it with dots if it is floor."
        report.warn("unclear-text", message, blank[0].where)
        return written
    narrowest = min(len(row.text) for row in written)
    if unsure := next((row for row in blank if len(row.text) < narrowest), None):
        message = (
            "blanks are floor in this map, so this empty line may or may not be a row. Delete it, or put a dot on it."
        )
        raise CoverError(message, unsure.where)
    return rows
