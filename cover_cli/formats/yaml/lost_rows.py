"""Catching the ways in which YAML would silently drop or change a row of a grid.

Rows are full of characters that mean something to YAML. Above all, a row that starts with a wall
is a comment, unless it is quoted or is properly indented under `grid: |`. A parsed document shows
no trace of such a row, so these checks read the text as it was written.
"""

import re
from itertools import dropwhile, islice

from cover_cli.formats.drawing import Row
from cover_cli.formats.text.words import first_word
from cover_cli.model import limits
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.nodes import Node

# For example `grid: |`, or `  - grid: |2` in a list of storeys.
_GRID_KEY_LINE = re.compile(
    r"""
    ^(?P<margin>[ ]*(?:-[ ]+)?)  # all that comes before the key, with any dash of a list
    ["']?grid["']?[ ]*:
    (?:[ ]+(?P<header>.*))?$     # the rest of the line, which shows how the rows are written
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_END_OF_GRID = re.compile(
    r"""
    ["']?[A-Za-z][\w -]+["']?[ ]*:(?:[ ]|$)  # another key, such as `walls:`
    | \.\.\.$ | ---$                         # the end of the document
    """,
    re.VERBOSE,
)
# For example `|2` or `|-2`, where the digit says how far the rows are indented past their key.
_STATED_INDENT = r"\|[+-]?([1-9])"

# A ruled grid has two lines for each row of squares, and this leaves as many again to spare.
_MOST_LINES_CHECKED = 4 * limits.SQUARES_PER_SIDE.most
_USUAL_INDENT = 2
_LARGEST_STATED_INDENT = 9  # YAML allows one digit.

_TAKEN_FOR_A_COMMENT = "YAML takes this row for a comment, because it starts with #"


def check_rows_survive(text: str, file: str, first_line: int) -> None:
    """Raise an error that names the cause, if YAML would drop or mangle a row or a legend entry.

    Call this before parsing, which may fail for the same cause with a less helpful message.
    `first_line` is the line of `file` on which the text starts.
    """

    def line_of(match: re.Match[str]) -> int:
        return first_line + text.count("\n", 0, match.start())

    unquoted_wall_entry = re.search(r"(?m)^ +#: \w", text)
    if unquoted_wall_entry:
        raise CoverError(
            'YAML takes this legend entry for a comment. Put its symbol in quotes: "#".',
            Where(file, line_of(unquoted_wall_entry)),
        )

    most_grids = 1 + limits.STOREYS.most
    for key_line in islice(_GRID_KEY_LINE.finditer(text), most_grids):
        line = line_of(key_line)
        key_indent = len(key_line["margin"])
        header = (key_line["header"] or "").strip()
        text_below = text[key_line.end() + 1 :]
        rows = _rows_under_key(text_below, key_indent, file, line + 1)
        _check_grid(header, rows, key_indent, Where(file, line))


def _rows_under_key(text: str, key_indent: int, file: str, first_line: int) -> list[Row]:
    """Return the lines at the start of `text`, up to a key that is indented no more than `grid`."""
    *lines, _remainder = text.split("\n", _MOST_LINES_CHECKED)
    rows = []
    for number, line in enumerate(lines, first_line):
        row = Row(line.rstrip(), Where(file, number, 1))
        if row.indent <= key_indent and _END_OF_GRID.match(row.text.strip().removeprefix("- ")):
            break
        rows.append(row)
    return rows


def _check_grid(header: str, rows: list[Row], key_indent: int, where: Where) -> None:
    """Check one grid. Its `header` is what follows `grid:` on the same line, which is `where`."""
    if header.startswith(">"):
        raise CoverError("`>` would join the rows into one line. Write `grid: |`.", where)
    if header.startswith("#") and _looks_like_a_row(header):
        raise CoverError(
            f"{_TAKEN_FOR_A_COMMENT}. Write `grid: |`, with the rows indented below it.", where
        )

    is_alias = header.startswith("*")
    if header.startswith("|"):
        _check_block(header, rows, key_indent)
    elif header.startswith(('"', "'")):
        _check_quoted(header, rows, where)
    elif not is_alias:
        _check_list(header, rows)


def _looks_like_a_row(text: str) -> bool:
    """Return whether a line is more likely to be squares than to be a comment or other words.

    >>> [_looks_like_a_row(text) for text in ("#..g..#", "#Ogre#", "# the east wing", "#")]
    [True, True, False, False]
    """
    if text.strip() in ("", "#"):
        return False
    has_wall_at_each_end = re.fullmatch(r"#[^\s#]\S*#", text.strip())
    return bool(has_wall_at_each_end) or not first_word(text)


def _check_block(header: str, rows: list[Row], key_indent: int) -> None:
    """Check the rows under `grid: |`, which YAML ends at the first that is indented too little."""
    rows = list(dropwhile(lambda row: not row.text, rows))
    if not rows:
        return
    first_row = rows[0]
    stated_indent = re.match(_STATED_INDENT, header)
    if stated_indent:
        least_indent = key_indent + int(stated_indent[1])
    else:
        least_indent = max(first_row.indent, key_indent + 1)

    is_after_blank = False
    for row in rows:
        if not row.text:
            is_after_blank = True
        elif row.indent < least_indent and _looks_like_a_row(row.text):
            # A comment such as `########` may head the next part of the file.
            is_banner = is_after_blank and len(row.text.strip()) != len(first_row.text.strip())
            if not is_banner:
                raise _under_indented_error(row, first_row, key_indent)


def _under_indented_error(row: Row, first_row: Row, key_indent: int) -> CoverError:
    if _starts_with_hash(row):
        cause = f"{_TAKEN_FOR_A_COMMENT} and is"
    else:
        cause = "this row is"
    standard = "the first row" if first_row.indent > key_indent else "YAML needs"

    is_storey = key_indent > 0
    if is_storey:
        advice = (
            "To start a storey's rows with open air, write `grid: |2` "
            "and count from the g of `grid`."
        )
    else:
        advice = "Indent all rows alike under `grid: |`, and use dots for any floor at their left."
    return CoverError(f"{cause} indented less than {standard}. {advice}", row.at(row.indent))


def _check_quoted(header: str, rows: list[Row], where: Where) -> None:
    """Check a grid that is one quoted string, in which YAML turns each line break into a space."""
    if not any(_looks_like_a_row(row.text) for row in rows):
        return
    quote = header[0]
    runs_past_its_line = header.count(quote) == 1
    # YAML keeps a line break that is escaped, or that is followed by a blank line.
    keeps_line_breaks = "\\" in header or not rows[0].text
    if runs_past_its_line and not keeps_line_breaks:
        raise CoverError("YAML would run these quoted rows together. Write `grid: |`.", where)


def _check_list(header: str, rows: list[Row]) -> None:
    """Check a grid that has neither `|` nor a quote after its key.

    Its rows must be a list, and be quoted wherever YAML would read something into them.
    """
    has_dash_or_bracket = any(re.match(r"\s*(?:- |\[)", row.text) for row in rows)
    is_list = header.startswith("[") or has_dash_or_bracket
    for row in rows:
        _check_unquoted_item(row)
        if is_list:
            is_indented_comment = re.match(r"\s+#\S", row.text)
            if is_indented_comment and _looks_like_a_row(row.text):
                raise CoverError(
                    f"{_TAKEN_FOR_A_COMMENT}. List it in quotes, like the others.",
                    row.at(row.indent),
                )
        elif _looks_like_a_row(row.text):
            raise _missing_bar_error(row)


def _check_unquoted_item(row: Row) -> None:
    """Raise an error if a line is a dash and an unquoted row that YAML would not take literally."""
    item = re.match(r"\s*- +(?!['\"])(?P<text>.+)", row.text)
    if not item:
        return
    text = item["text"]
    where = row.at(item.start("text"))
    if text.startswith("#"):
        raise CoverError(
            f"{_TAKEN_FOR_A_COMMENT} and is an unquoted list item. Put it in quotes.", where
        )

    starts_with_yaml_syntax = text[0] in "&*!|>%@`?:-"
    looks_like_a_key = ": " in text or text.endswith(":")
    comment = re.search(r" #.*", text)
    loses_squares_to_comment = comment is not None and not first_word(comment[0])
    if starts_with_yaml_syntax or looks_like_a_key or loses_squares_to_comment:
        raise CoverError("YAML would misread this unquoted row. Put it in quotes.", where)


def _missing_bar_error(row: Row) -> CoverError:
    if _starts_with_hash(row):
        cause = f"{_TAKEN_FOR_A_COMMENT} and"
    else:
        cause = "YAML would run these rows together, as"
    return CoverError(
        f"{cause} the | is missing after `grid:`. Write `grid: |`.", row.at(row.indent)
    )


def _starts_with_hash(row: Row) -> bool:
    return row.text.lstrip().startswith("#")


def check_margin_survives(grid: Node, key_line: str, row_indent: int, text: str) -> None:
    """Raise an error if a storey's rows may all start with open air, which YAML has dropped.

    YAML takes a margin that all rows share for indentation, which would move the storey west
    without a word. So rows that are indented further than usual must state their indentation.

    Args:
        grid: The storey's `grid: |` block.
        key_line: The line on which the block starts, as it was written.
        row_indent: How many blanks YAML took from the start of each row.
        text: The whole document.
    """
    key = _GRID_KEY_LINE.match(key_line)
    if not key or re.match(_STATED_INDENT, key["header"] or ""):
        return
    indent = row_indent - len(key["margin"])
    usual = _usual_indent(text)
    if indent > usual:
        raise grid.error(
            "these rows are indented further than usual, "
            "and YAML would drop any open air at their left. "
            f"Write `grid: |{usual}` if that is air, "
            f"or `grid: |{min(indent, _LARGEST_STATED_INDENT)}` if it is indentation."
        )


def _usual_indent(text: str) -> int:
    """Return how far the author indents the rows of the map's own `grid: |`, or else 2."""
    main_grid = re.search(r"(?im)^grid *: *\|[^\n0-9]*\n\n*(?P<indent> +)", text)
    return len(main_grid["indent"]) if main_grid else _USUAL_INDENT
