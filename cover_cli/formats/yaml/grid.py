"""The `grid` of a YAML map: its rows, read literally, and the ways that YAML can silently eat one."""

import re
from itertools import islice
from typing import NamedTuple

from cover_cli.formats.drawing import Drawing, Row
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.legend.meanings import Legend
from cover_cli.formats.text.cells import spacing
from cover_cli.formats.text.prose import as_typed, first_word, legend_entries
from cover_cli.formats.text.ruled import ruled, with_air
from cover_cli.formats.text.rulers import column_labels, counts
from cover_cli.formats.values import text_of
from cover_cli.model import limits
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.nodes import Node

_GRID_KEY = re.compile(r"""(?im)^( *(?:- +)?)["']?grid["']? *:(?: +(.*))?$""")
_NEXT_KEY = re.compile(r"""["']?[A-Za-z][\w -]+["']? *:(?: |$)|\.\.\.$|---$""")
_COMMENT = "YAML takes this row for a comment, because it starts with #"


def check_rows_survive(text: str, file: str, first_line: int) -> None:
    """Name the cause if YAML would drop or mangle a row. It runs before parsing, which may fail for that cause."""
    if entry := re.search(r"(?m)^ +#: \w", text):
        where = Where(file, text.count("\n", 0, entry.start()) + first_line)
        raise CoverError(
            'YAML takes this legend entry for a comment. Put its symbol in quotes: "#".', where
        )
    for key in islice(_GRID_KEY.finditer(text), limits.STOREYS.most + 1):
        _check_rows(key, text, file, first_line)


def _check_rows(key: re.Match[str], text: str, file: str, first_line: int) -> None:
    header, number = (key[2] or "").strip(), text.count("\n", 0, key.start()) + first_line
    below: list[Row] = []
    for offset, line in enumerate(
        text[key.end() + 1 :].split("\n", 4 * limits.SIDE.most)[:-1] or [""], 1
    ):
        row = Row(line.rstrip(), Where(file, number + offset, 1))
        if row.indent <= len(key[1]) and _NEXT_KEY.match(row.text.strip().removeprefix("- ")):
            break
        below.append(row)
    if header.startswith(">"):
        raise CoverError(
            "`>` would join the rows into one line. Write `grid: |`.", Where(file, number)
        )
    if header.startswith("#") and _looks_like_a_row(header):
        raise CoverError(
            f"{_COMMENT}. Write `grid: |`, with the rows indented below it.", Where(file, number)
        )
    if header.startswith("|"):
        stated = re.match(r"\|[+-]?([1-9])", header)
        _check_block(below, len(key[1]) + int(stated[1]) if stated else None, len(key[1]))
    elif header.startswith(('"', "'")):
        written = [row for row in below if _looks_like_a_row(row.text)]
        is_folded = (
            written and "\\" not in header and header.count(header[0]) == 1 and below[0].text
        )
        if is_folded:
            raise CoverError(
                "YAML would run these quoted rows together. Write `grid: |`.", Where(file, number)
            )
    elif not header.startswith("*"):
        _check_unmarked(below, in_brackets=header.startswith("["))


def _looks_like_a_row(text: str) -> bool:
    is_walled = re.fullmatch(r"#[^\s#]\S*#", text.strip())
    return text.strip() not in ("", "#") and (bool(is_walled) or not first_word(text))


def _check_block(rows: list[Row], stated_indent: int | None, key_indent: int) -> None:
    written = [row for row in rows if row.text]
    if not written:
        return
    indent = stated_indent or max(written[0].indent, key_indent + 1)
    after_blank = False
    for row in rows:
        after_blank = after_blank or (not row.text and row.where > written[0].where)
        is_banner = after_blank and len(row.text.strip()) != len(written[0].text.strip())
        if row.text and row.indent < indent and _looks_like_a_row(row.text) and not is_banner:
            cause = f"{_COMMENT} and is" if row.text.lstrip().startswith("#") else "this row is"
            than = "the first row" if written[0].indent > key_indent else "YAML needs"
            advice = (
                "Indent all rows alike under `grid: |`, and use dots for any floor at their left."
            )
            if key_indent:
                advice = "To start a storey's rows with open air, write `grid: |2` and count from the g of `grid`."
            raise CoverError(f"{cause} indented less than {than}. {advice}", row.at(row.indent))


def _check_unmarked(rows: list[Row], in_brackets: bool) -> None:
    """With no `|`, the rows must be a list, and quoted wherever YAML would read something into them."""
    is_list = in_brackets or any(re.match(r"\s*(?:- |\[)", row.text) for row in rows)
    for row in rows:
        item = re.match(r"\s*- +(?!['\"])(.+)", row.text)
        remark = item and re.search(r" #.*", item[1])
        if item and item[1].startswith("#"):
            raise CoverError(
                f"{_COMMENT} and is an unquoted list item. Put it in quotes.", row.at(item.start(1))
            )
        if item and (
            re.match(r"[&*!|>%@`?:-]", item[1])
            or re.search(":( |$)", item[1])
            or (remark and not first_word(remark[0]))
        ):
            raise CoverError(
                "YAML would misread this unquoted row. Put it in quotes.", row.at(item.start(1))
            )
        if is_list and re.match(r"\s+#\S", row.text) and _looks_like_a_row(row.text):
            raise CoverError(f"{_COMMENT}. List it in quotes, like the others.", row.at(row.indent))
        if not is_list and _looks_like_a_row(row.text):
            cause = (
                f"{_COMMENT} and"
                if row.text.lstrip().startswith("#")
                else "YAML would run these rows together, as"
            )
            raise CoverError(
                f"{cause} the | is missing after `grid:`. Write `grid: |`.", row.at(row.indent)
            )


class YamlText(NamedTuple):
    """What a map was parsed from, which has the rows of a grid as they were written."""

    text: str
    first_line: int


def read_grid(
    node: Node, document: YamlText, legend: Legend, report: FindingLog, has_air: bool = False
) -> Drawing:
    """If it `has_air`, a blank is open air, so blank rows and margins count."""
    rows = rows_of(node, document, has_air)
    if not rows or not (has_air or any(row.text for row in rows)):
        raise node.error(
            "the grid has no rows. Write `grid: |` with the rows indented below it, or give a `size`."
        )
    if drawing := ruled(rows, legend, report):
        return with_air(drawing) if has_air else drawing
    numbers = [found[1] for row in rows if (found := re.match(r"\s*([0-9]+)\s", row.text))]
    is_numbered = (len(numbers) > 1 and counts(numbers)) or (
        len(column_labels(rows[0].text)) > 4 and len(rows) > 1
    )
    if is_numbered or (spacing(rows) > 1 and not has_air):
        looks = "numbered" if is_numbered else "spaced out"
        message = f"this grid looks {looks}, but in YAML every character is a square. Take out what is not one."
        report.warn("literal-grid", message, rows[0].where)
    elif worded := next(
        (
            row
            for row in rows
            if legend_entries(row.text) or re.search(r" [a-z]{3,} [a-z]{3}", row.text)
        ),
        None,
    ):
        message = "this looks like words, but in a YAML grid every character is a square. Move it out of the grid."
        report.warn("literal-grid", message, worded.where)
    return Drawing(rows)


def rows_of(node: Node, document: YamlText, has_air: bool = False) -> list[Row]:
    source_text, first_line = document
    start = node.where or Where(node.file)
    if isinstance(node.value, list):
        limits.SIDE.check(len(node.value), start)
        return [
            Row(as_typed(text_of(it)), Where(it.file, it.line, (it.column or 1) + bool(it.style)))
            for it in node.value
        ]
    texts = as_typed(text_of(node)).rstrip().split("\n", 2 * limits.SIDE.most + 2)
    limits.SIDE.check(len(texts) // 2, start)
    if node.style != "|" or node.line is None:
        return [Row(text, start) for text in texts]
    # A block scalar's position is its `|`, and its rows are the lines below, less their indentation.
    raw = source_text.split("\n", node.line - first_line + len(texts) + 1)[
        node.line - first_line + 1 :
    ]
    indent = next(
        (len(line) - len(text) for line, text in zip(raw, texts, strict=False) if text.strip()), 0
    )
    rows = [
        Row(text, Where(node.file, node.line + number, max(indent, 0) + 1))
        for number, text in enumerate(texts, 1)
    ]
    if has_air:
        _check_margin(node, document, indent)
    while len(rows) > 1 and not rows[0].text and not has_air:
        del rows[0]
    # Blanks that an editor left past the edge of the map are not squares.
    width = max(len(row.text.rstrip()) for row in rows)
    return [row._replace(text=row.text[:width]) for row in rows]


def _check_margin(node: Node, document: YamlText, indent: int) -> None:
    """YAML takes a margin that all rows share for indentation, which would move a storey west without a word."""
    header = document.text.split("\n", (node.line or 1) - document.first_line + 1)[
        (node.line or 1) - document.first_line
    ]
    key = _GRID_KEY.match(header)
    own = re.search(r"(?im)^grid *: *\|[^\n0-9]*\n\n*( +)", document.text)
    if (
        key
        and not re.match(r"\|[+-]?[1-9]", key[2] or "")
        and indent - len(key[1]) > (len(own[1]) if own else 2)
    ):
        usual = len(own[1]) if own else 2
        message = "these rows are indented further than usual, and YAML would drop any open air at their left."
        stated = f"`grid: |{usual}` if that is air, or `grid: |{min(indent - len(key[1]), 9)}` if it is indentation"
        raise node.error(f"{message} Write {stated}.")
