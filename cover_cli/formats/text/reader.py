"""A text map: page, then separators or rulers, then ruled lines or spacing, then symbols."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise

from cover_cli.formats.drawing import Drawing, Row, read_drawing
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.legend.meanings import (
    DEFAULT_TILES,
    Legend,
    Meaning,
    meaning_of,
    usual_meaning,
    with_monsters,
)
from cover_cli.formats.legend.terrain import Scenery
from cover_cli.formats.load_options import LoadOptions
from cover_cli.formats.text.cells import separated, spacing, unspaced
from cover_cli.formats.text.markup import with_tables_as_lines
from cover_cli.formats.text.notes import warn_of_notes
from cover_cli.formats.text.page import not_a_grid, read_page, title_in
from cover_cli.formats.text.prose import as_typed, first_word, legend_entries
from cover_cli.formats.text.remarks import read_remarks
from cover_cli.formats.text.ruled import ruled
from cover_cli.formats.text.rulers import strip_rulers, warn_of_leftovers
from cover_cli.formats.text.strays import without_strays
from cover_cli.formats.text.tokens import TOKEN_ALONE, packed, warn_of_tokens
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.kinds import FLOOR_TILE, WALL
from cover_cli.model.riders import seat_riders

# Room for the largest map when it is ruled or spaced out, with its rulers, legend and notes.
_MOST_LINES, _LONGEST_LINE = 20 * limits.SQUARES_PER_SIDE.most, 8 * limits.SQUARES_PER_SIDE.most
_FILLS_ANYWAY = "█^;?"  # rock, forest, undergrowth and fog
_LEAST_FLOOR = 4


def lines_of(text: str, file: str) -> list[Row]:
    lines = text.rstrip("\n").split("\n", _MOST_LINES)
    if len(lines) > _MOST_LINES:
        raise limits.SQUARES_PER_SIDE.error(Where(file, _MOST_LINES))
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise limits.SQUARES_PER_SIDE.error(Where(file, number))
    return [Row(as_typed(line), Where(file, number, 1)) for number, line in enumerate(lines, 1)]


def holds_grid(lines: list[Row], file: str) -> bool:
    """Whether some text is meant for a map, even a faulty one, and is not prose, code or a list."""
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
    described = {letter for symbol, _, _ in page.legend for letter in symbol}
    terrain = sum(symbol in DEFAULT_TILES or symbol in described for symbol in symbols)
    strange = sum(
        not (symbol in DEFAULT_TILES or symbol in described or symbol.isalnum())
        for symbol in symbols
    )
    is_rule = all(re.fullmatch(r"[-=*_~#.]+", text) for text in written) and len(written) < 2
    prose = sum(bool(line.text.strip()) for line in lines) - len(written) - len(page.legend)
    return (
        terrain * 4 >= len(symbols) >= 3
        and strange * 4 < len(symbols)
        and not is_rule
        and prose <= 4 * len(written)
    )


def read_text_map(
    lines: list[Row],
    given: LoadOptions,
    report: FindingLog,
    title: str | None = None,
    around: list[Row] | None = None,
) -> BattleMap:
    """`title` and the legend lines `around` are from outside the map's fence in a Markdown page."""
    overrides, kinds, *_ = given
    drawn = {symbol for line in lines for symbol in line.text + line.text.swapcase()}
    around = with_tables_as_lines(
        [it.cut(2) if re.match("> . ", it.text) and ">" not in drawn else it for it in around or ()]
    )
    outside = [
        line
        for line in around
        if any(symbol in drawn for symbol, _, _ in legend_entries(line.text))
    ]
    prose = [line for line in around if first_word(line.text) and not legend_entries(line.text)]
    page = read_page([*lines, *outside], report.file, set(overrides))
    described = {*overrides, *(symbol for symbol, _, _ in page.legend)}
    undescribed = {
        it for row in page.rows for it in (*row.text, *TOKEN_ALONE.findall(row.text))
    } - described
    remarks = read_remarks([*page.remarks, *prose], undescribed, kinds, report)
    legend: Legend = {}
    for symbol, text, where in (*page.legend, *remarks.legend):
        if symbol in legend and legend[symbol].text != text:
            earlier = legend[symbol].where or where
            report.fail(
                CoverError(
                    f"'{symbol}' already has a meaning, on line {earlier.line}. Keep one.", where
                )
            )
        elif symbol not in overrides:
            with report.catching_errors():
                legend[symbol] = meaning_of(symbol, text, where, kinds)
    legend = with_monsters(legend | overrides, given.bestiary(remarks.settings))
    rows, stray = without_strays(page.rows, legend, report)
    drawing = _drawing(rows, legend, report)
    texts = [row.text for row in drawing.rows]
    if not any(map(str.strip, texts)):
        raise not_a_grid("there are no squares here", page.rows[0].where)
    if not warn_of_leftovers(drawing.rows, legend.keys(), report):
        warn_of_tokens(drawing, legend, report)
    read = {*page.remarks} - {*remarks.notes}
    heading = next((line for line in page.headings if line not in read), None)
    symbols = {
        drawing.tokens.get(symbol, symbol) for text in texts for symbol in set(text)
    } | drawing.wall_symbols
    warn_of_notes(
        remarks.notes,
        {*prose, *filter(None, [heading])},
        symbols,
        "light" in remarks.settings,
        report,
    )
    battlemap = read_drawing(
        drawing, _with_floor(drawing, legend, report), "square", report, "the legend line `{} = {}`"
    )
    return replace(
        battlemap,
        creatures=seat_riders(battlemap.creatures),
        name=(heading and title_in(heading)) or stray or title,
        **remarks.settings,
    )


def _with_floor(drawing: Drawing, legend: Legend, report: FindingLog) -> Legend:
    """On a map with no floor, a symbol that fills most of it is taken for it."""
    texts = [row.text for row in drawing.rows]
    counts = Counter("".join(texts).replace(WALL.symbol, ""))
    meanings = (
        legend.get(drawing.tokens.get(it, it)) or usual_meaning(it) for it in set("".join(texts))
    )
    if not counts or any(it.scenery and not it.scenery.kind for it in meanings):
        return legend
    ((symbol, count),) = counts.most_common(1)
    token = drawing.tokens.get(symbol, symbol)
    is_inside = any(symbol in text[1:-1] for text in texts[1:-1] or texts)
    fills_it = is_inside and count * 2 > counts.total() and count >= _LEAST_FLOOR
    if token in legend or symbol in _FILLS_ANYWAY or not fills_it:
        return legend
    message = (
        f"'{token}' fills this map, so it is read as floor."
        f" Add the legend line `{token} = floor`, or what it is."
    )
    report.warn("unclear-text", message, drawing.rows[0].where)
    return legend | {token: Meaning(scenery=Scenery())}


def _drawing(rows: list[Row], legend: Legend, report: FindingLog) -> Drawing:
    blank = [not row.text.strip() for row in rows]
    is_double_spaced = all(a != b for a, b in pairwise(blank)) and all(
        len(it.text) < len(rows[0].text) for it in rows[1::2]
    )
    if len(rows) > 2 and is_double_spaced and not blank[0]:
        rows = rows[::2]
    if drawing := separated(rows, legend, report):
        return drawing
    rows = strip_rulers(rows, legend.keys(), report)
    if tabbed := next((row for row in rows if "\t" in row.text.rstrip()), None):
        message = (
            "a tab here could be any number of squares wide."
            " Use spaces or dots, or a tab between all cells."
        )
        raise CoverError(message, tabbed.at(tabbed.text.index("\t")))
    if drawing := ruled(rows, legend, report):
        return drawing
    rows = _without_blank_lines(rows, report)
    return packed(rows, legend, report) or unspaced(rows)


def _without_blank_lines(rows: list[Row], report: FindingLog) -> list[Row]:
    written = [row for row in rows if row.text.strip()]
    blank = [row for row in rows if not row.text.strip()]
    if not blank:
        return rows
    pitch = spacing(written)
    if not any(" " in row.text.strip()[::pitch] for row in written) or any(
        FLOOR_TILE in row.text for row in written
    ):
        message = (
            "this blank line is skipped, so the rows above and below it touch."
            " Fill it with dots if it is floor."
        )
        report.warn("unclear-text", message, blank[0].where)
        return written
    narrowest = min(len(row.text) for row in written)
    if unsure := next((row for row in blank if len(row.text) < narrowest), None):
        message = (
            "blanks are floor in this map, so this empty line may or may not be a row."
            " Delete it, or put a dot on it."
        )
        raise CoverError(message, unsure.where)
    return rows
