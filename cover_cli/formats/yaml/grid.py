"""Reading the `grid` of a YAML map or storey as rows of symbols.

A grid in YAML is literal: each character is a square, unless the grid is ruled with thin walls.
Rulers, spacing and notes, which a text map may have, are not taken out, and draw a warning.
"""

import re
from typing import NamedTuple

from cover_cli.formats.drawing import Drawing, Row
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.legend.meaning import Legend
from cover_cli.formats.text.labels import column_labels, counts
from cover_cli.formats.text.legend_lines import is_a_legend_line
from cover_cli.formats.text.ruled import read_ruled, with_air
from cover_cli.formats.text.spacing import spacing
from cover_cli.formats.text.words import as_typed
from cover_cli.formats.values import Schema, text_of
from cover_cli.formats.yaml.lost_rows import check_margin_survives
from cover_cli.model import limits
from cover_cli.model.errors import Where
from cover_cli.model.nodes import Node

ROWS_SCHEMA: Schema = {
    "anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]
}
"""Rows are written as one text of several lines, or as a list with a text for each."""

RULED_HEXES_MESSAGE = "a ruled grid is square. For hexes, give one character for each hex."

# A shorter run, such as `ABCD`, may well be creatures standing in a row.
_FEWEST_COLUMN_LABELS = 5


class YamlText(NamedTuple):
    """The text that a map was parsed from, which has the rows of a grid as they were written."""

    text: str
    first_line: int
    """The text starts on this line of its file."""

    def lines_from(self, line: int, count: int) -> list[str]:
        """Return up to `count` lines of the text, starting with this line of the file."""
        start = line - self.first_line
        end = start + count
        return self.text.split("\n", end)[start:end]


def read_grid(
    node: Node, yaml_text: YamlText, legend: Legend, log: FindingLog, has_air: bool = False
) -> Drawing:
    """Return the drawing that the value of a `grid` key holds.

    If it `has_air`, as a storey does, a blank is open air, so blank rows and margins count.
    """
    rows = read_rows(node, yaml_text, has_air)
    is_blank = not any(row.text for row in rows)
    if not rows or (is_blank and not has_air):
        raise node.error(
            "the grid has no rows. "
            "Write `grid: |` with the rows indented below it, or give a `size`."
        )

    ruled_drawing = read_ruled(rows, legend, log)
    if ruled_drawing is not None:
        return with_air(ruled_drawing) if has_air else ruled_drawing
    _warn_unless_literal(rows, has_air, log)
    return Drawing(rows)


def _warn_unless_literal(rows: list[Row], has_air: bool, log: FindingLog) -> None:
    """Give one warning if the rows seem to hold rulers, spacing or words as well as squares."""
    is_numbered = _has_row_numbers(rows) or _has_column_labels(rows)
    if is_numbered or (not has_air and spacing(rows) > 1):
        appearance = "numbered" if is_numbered else "spaced out"
        message = (
            f"this grid looks {appearance}, but in YAML every character is a square. "
            "Take out what is not one."
        )
        log.warn("literal-grid", message, rows[0].where)
        return

    for row in rows:
        has_two_words = re.search(r" [a-z]{3,} [a-z]{3}", row.text)
        if has_two_words or is_a_legend_line(row.text):
            message = (
                "this looks like words, but in a YAML grid every character is a square. "
                "Move it out of the grid."
            )
            log.warn("literal-grid", message, row.where)
            return


def _has_row_numbers(rows: list[Row]) -> bool:
    """Return whether several rows start with a number and a blank, and the numbers run in order."""
    numbers = []
    for row in rows:
        label = re.match(r"\s*([0-9]+)\s", row.text)
        if label:
            numbers.append(label[1])
    return len(numbers) > 1 and counts(numbers)


def _has_column_labels(rows: list[Row]) -> bool:
    """Return whether the first row looks like a ruler, such as `ABCDE`, over the others."""
    return len(column_labels(rows[0].text)) >= _FEWEST_COLUMN_LABELS and len(rows) > 1


def read_rows(node: Node, yaml_text: YamlText, has_air: bool = False) -> list[Row]:
    """Return the rows of a `grid` or of drawn `ground`, each with its place in the file.

    If it `has_air`, blank rows at the top of a `|` block are kept, since they are open air.
    """
    where = node.where or Where(node.file)
    if isinstance(node.value, list):
        limits.SQUARES_PER_SIDE.check(len(node.value), where)
        return [_row_from_list(item) for item in node.value]

    # A ruled grid has two lines for each row of squares. Splitting stops just past that limit.
    most_splits = 2 * (limits.SQUARES_PER_SIDE.most + 1)
    texts = as_typed(text_of(node)).rstrip().split("\n", most_splits)
    limits.SQUARES_PER_SIDE.check(len(texts) // 2, where)
    if node.style != "|" or node.line is None:
        return [Row(text, where) for text in texts]
    return _rows_from_block(node, node.line, texts, yaml_text, has_air)


def _rows_from_block(
    node: Node, bar_line: int, texts: list[str], yaml_text: YamlText, has_air: bool
) -> list[Row]:
    """Return the `texts` of a block, each with the place where it was written.

    The parser gives only the place of the `|`, which is on `bar_line`. The rows are the lines
    below that, less their indentation.
    """
    first_row_line = bar_line + 1
    indent = _block_indent(texts, yaml_text.lines_from(first_row_line, len(texts)))
    if has_air:
        # YAML also breaks lines at U+2028 and the like, so its count may pass the end of the text.
        key_line = "".join(yaml_text.lines_from(bar_line, 1))
        check_margin_survives(node, key_line, indent, yaml_text.text)

    column = max(indent, 0) + 1
    rows = []
    for line, text in enumerate(texts, first_row_line):
        rows.append(Row(text, Where(node.file, line, column)))
    if not has_air:
        while len(rows) > 1 and not rows[0].text:
            del rows[0]
    # Blanks that an editor left past the edge of the map are not squares.
    width = max(len(row.text.rstrip()) for row in rows)
    return [Row(row.text[:width], row.where) for row in rows]


def _row_from_list(item: Node) -> Row:
    column = item.column or 1
    if item.style:
        column += 1  # The squares start after the opening quote.
    return Row(as_typed(text_of(item)), Where(item.file, item.line, column))


def _block_indent(parsed_lines: list[str], written_lines: list[str]) -> int:
    """Return how many characters YAML took from the first line of a block that is not blank."""
    for parsed, written in zip(parsed_lines, written_lines, strict=False):
        if parsed.strip():
            return len(written) - len(parsed)
    return 0
