"""Parting a page of text into its title, its legend and the lines that draw the map."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from cover_cli.formats.drawing import Row
from cover_cli.formats.text.markup import without_markup
from cover_cli.formats.text.prose import (
    first_word,
    is_drawn,
    legend_beside,
    legend_entries,
    lists_symbols,
    unquoted,
)
from cover_cli.formats.text.rulers import column_labels
from cover_cli.formats.text.strays import without_corner_label
from cover_cli.formats.text.tokens import with_stand_ins
from cover_cli.model.english import quoted
from cover_cli.model.errors import CoverError, Where


class Page(NamedTuple):
    headings: list[Row]
    """The lines above the map that could be its title."""
    legend: list[tuple[str, str, Where]]
    rows: list[Row]
    """From the map's first line to its last, blank ones and rulers included."""
    remarks: list[Row]
    """All else that is written, in order."""


def not_a_grid(problem: str, where: Where) -> CoverError:
    advice = (
        "Draw one character for each square, such as # for wall, . for floor and a letter for a"
        " creature."
    )
    return CoverError(f"not a grid: {problem}. {advice}", where, "not-a-grid")


def read_page(lines: list[Row], file: str, symbols: set[str]) -> Page:
    """`symbols` are those given a meaning elsewhere, which do not spell words."""
    lines, tokens = with_stand_ins(without_corner_label(without_markup(lines)))
    legend: list[tuple[str, str, Where]] = []
    left: list[Row | None] = []
    margin = None  # where the legend starts, if it is beside the map
    for line in lines:
        start = 0 if legend_entries(unquoted(line.text)) else legend_beside(line.text)
        start = None if lists_symbols(line.text) else start
        entries = [] if start is None else legend_entries(unquoted(line.text[start:]))
        legend += [
            (tokens.get(symbol, symbol), text, line.at((start or 0) + offset))
            for symbol, text, offset in entries
        ]
        margin = start if start and line.text[:start].strip() and margin is None else margin
        left.append(
            line if start is None else line.cut(0, start) if line.text[:start].strip() else None
        )
    symbols = symbols | {letter for symbol, _, _ in legend for letter in symbol}

    worded = [bool(line and first_word(line.text, symbols)) for line in left]
    prose = _cut_asides(left, worded, symbols, margin)
    drawn = [
        number
        for number, line in enumerate(left)
        if line and not worded[number] and line.text.strip()
    ]
    tabs = {
        row.text.count("\t")
        for number in drawn
        if (row := left[number]) and "\t" in row.text.strip()
    }
    empty_cells = [
        n
        for n, line in enumerate(left)
        if line and not line.text.strip() and line.text.count("\t") in tabs
    ]
    drawn = _without_headings(left, sorted(drawn + empty_cells), worded, symbols)
    if not drawn:
        raise not_a_grid(
            "there are no rows of squares here",
            next((it.where for it in lines if it.text), Where(file)),
        )
    first, last = drawn[0], drawn[-1]
    only_row = left[first] if first == last else None
    is_a_ruler = bool(only_row and only_row.indent and len(column_labels(only_row.text)) > 3)
    for number, rest in enumerate(left):
        if rest and worded[number]:
            if first < number < last or (
                number in (first - 1, last + 1) and (is_drawn(rest.text) or is_a_ruler)
            ):
                raise _words_inside(rest, symbols)
            prose.append(rest)
    headings = [line for line in left[:first] if line and title_in(line)]
    rows = [line for line in left[first : last + 1] if line]
    return Page(headings, legend, rows, sorted(prose, key=lambda line: line.where[1:]))


def title_in(line: Row) -> str | None:
    text = unquoted(line.text).strip("#=*_-/ \t") if line.text.strip(" \t,;") else ""
    text = re.sub(r"\s{3,}[N^↑]$", "", text)  # the top of a compass rose
    return text if text and not re.match(r"(?i)(legend|key)\b", text) else None


def _cut_asides(
    lines: list[Row | None], worded: list[bool], symbols: set[str], margin: int | None
) -> list[Row]:
    """Cut off, and return, the notes written to the right of the map."""
    asides = []
    for number, line in enumerate(lines):
        beside = line.text[margin:] if line and margin and line.text[:margin].endswith("  ") else ""
        if line and margin and (first_word(beside) or re.fullmatch(r"[-=]{3,}\s*", beside)):
            asides.append(line.cut(margin))
            lines[number], worded[number] = (
                line.cut(0, margin),
                bool(first_word(line.text[:margin], symbols)),
            )
    # What stands clear of a walled map's right side is a note, even if it is no word: a scale, a
    # compass.
    walled = Counter(
        len(it.text.rstrip()) for it in lines if it and re.fullmatch(r"\s*#\S*#\s*", it.text)
    )
    for edge, count in walled.most_common(1):
        beyond = [
            n
            for n, it in enumerate(lines)
            if it
            and re.fullmatch(r"\s*#\S*#  [^#.]*", it.text)
            and it.text[edge - 1 : edge + 2] == "#  "
        ]
        for number in beyond if count > 1 and len(walled) == 1 else ():
            if (line := lines[number]) and not re.fullmatch("[0-9]*", line.text[edge:].strip()):
                asides.append(line.cut(edge))
                lines[number], worded[number] = (
                    line.cut(0, edge),
                    bool(first_word(line.text[:edge], symbols)),
                )
    width = max(
        (
            len(it.text.rstrip())
            for it, words in zip(lines, worded, strict=True)
            if it and not words
        ),
        default=0,
    )
    for number, line in enumerate(lines):
        if not line or not worded[number]:
            continue
        word = first_word(line.text, symbols)
        gaps = re.finditer(r"(?<=\S)(?: {2,}| *\t\s*)", line.text[: word.start()] if word else "")
        gap = next((gap for gap in gaps if gap.end() > width), None)
        if gap and width and not is_drawn(line.text[gap.end() :]):
            asides.append(line.cut(gap.end()))
            lines[number], worded[number] = line.cut(0, gap.start()), False
    return asides


def _without_headings(
    lines: list[Row | None], drawn: list[int], worded: list[bool], symbols: set[str]
) -> list[int]:
    """Leave out lines that have no words but are no rows: an underline, a code such as `B2`, a row
    of empty cells.
    """

    def text(number: int) -> str:
        line = lines[number] if 0 <= number < len(lines) else None
        return line.text.strip(" ") if line else ""

    def is_trimming(number: int, inward: int) -> bool:
        line, beyond = text(number), number - inward
        others = [text(it) for it in (drawn[1:9] if inward > 0 else drawn[-2:-10:-1])]
        by_words = 0 <= beyond < len(lines) and (worded[beyond] or lines[beyond] is None)
        apart = not text(number + inward)
        if re.fullmatch(r"([,;\t])\1*", line):
            is_past_the_legend = (
                0 <= number + inward < len(lines) and lines[number + inward] is None
            )
            return (by_words or is_past_the_legend) and all(line[0] in other for other in others)
        if re.fullmatch(r"([-=~*_])\1{2,}", line):
            is_terrain = set(others[0]) != {"#"} and (
                line[0] != "-" or bool(re.search("[-|]", "".join(others)))
            )
            fits_map = len(line) == len(others[0]) and is_terrain
            over_words = 0 <= number + inward < len(lines) and worded[number + inward]
            return over_words or (not fits_map and (apart or by_words)) or (apart and by_words)
        label = re.sub(r"^#+ |(?<=\w)[.:](?= |$)", "", line.strip())
        if (
            re.search(r"[.#,;|+\t]", label)
            or column_labels(label)
            or not re.search(r"\w\w|\w.*\w.*\w", label)
        ):
            return False
        if set(re.findall(r"\w", label)) <= symbols or any(
            len(column_labels(other)) > 9 for other in others[:1]
        ):
            return False
        # With no floor or wall in it, it is no row if it stands apart, or is unlike rows that are
        # all alike.
        rows = [other for other in others if re.search(r"[.#]", other)]
        is_unlike = len(rows) > 1 and len(set(map(len, rows))) == 1 and len(line) != len(rows[0])
        is_spread = all(len(it) == 1 for it in label.split()) and label.split() != sorted(
            label.split()
        )
        is_spread = is_spread and not re.fullmatch("[0-9] ?x ?[0-9]", label)
        return not is_spread and (
            is_unlike or (apart and not all(b - a > 1 for a, b in pairwise(drawn)))
        )

    while len(drawn) > 1 and is_trimming(drawn[0], 1):
        drawn = drawn[1:]
    while len(drawn) > 1 and is_trimming(drawn[-1], -1):
        drawn = drawn[:-1]
    return drawn


def _words_inside(line: Row, symbols: set[str]) -> CoverError:
    word = first_word(line.text, symbols)
    text, start = (word[0], word.start()) if word else (line.text, 0)
    return CoverError(
        f"not a grid: the word {quoted(text)} is inside it, as in a sketch or between two maps."
        " Keep one map to a file and words outside it; if these letters are creatures, give each"
        " a legend line.",
        line.at(start),
        "not-a-grid",
    )
