"""The ways in which people really write a text map.

Each of the `FORMS` takes the rows of a clean map, and returns the lines of the same map written
that way.
"""

import csv
import io

from cover_cli.model.squares import column_name

SMALL_ROOM = [
    "##########",
    '#W..=..g."',
    "#..M.;.g.#",
    "#.....OO.#",
    "#..&..OO.#",
    "####+#####",
]
LEGEND = ["W: William, sharpshooter, darkvision 60", "g = Goblin, small"]

# These two are one map, with its walls drawn between the squares rather than on them.
RULED = """\
+---+---+---+
| W     | G |
+   +   +---+
|           |
+---+---+---+"""
BOXED = """\
┌───────┬───┐
│ W     │ G │
│       └───┤
│           │
└───────────┘"""


def column_names(rows):
    """Return the name of each column of a map, from A on."""
    return [column_name(index) for index in range(len(rows[0]))]


def ruler(rows):
    """Return the lines that name a map's columns. Past Z there are two, to be read downwards."""
    names = column_names(rows)
    last_letters = "".join(name[-1] for name in names)
    if len(names) <= 26:
        return [last_letters]
    first_letters = "".join(name.rjust(2)[0] for name in names)
    return [first_letters, last_letters]


def numbered(rows, template="{n:>2} {row}"):
    """Return each row put into a template with its number, `n`, which counts from 1."""
    return [template.format(n=number, row=row) for number, row in enumerate(rows, 1)]


def prefixed(prefix, lines):
    """Return some lines with the same text before each."""
    return [prefix + line for line in lines]


def replaced(rows, old, new):
    """Return some rows with one text replaced by another throughout."""
    return [row.replace(old, new) for row in rows]


def separated(rows, separator):
    """Return some rows with a separator between their cells."""
    return [separator.join(row) for row in rows]


def floor_left_empty(rows):
    """Return each row as a list of cells, with an empty one for each square of floor."""
    return [[cell.strip(".") for cell in row] for row in rows]


def as_csv(rows, **dialect):
    """Return the lines that a spreadsheet would save for some rows of cells."""
    stream = io.StringIO()
    csv.writer(stream, lineterminator="\n", **dialect).writerows(rows)
    return stream.getvalue().splitlines()


def _in_a_frame(rows):
    edge = f"  +{'-' * len(rows[0])}+"
    return [edge, *numbered(rows, "{n:>2}|{row}|"), edge]


def _every_fifth_column_labelled(rows):
    labels = "".join(name.ljust(5) for name in column_names(rows)[::5])
    return [f"   {labels}", *numbered(rows)]


def _every_second_row_numbered(rows):
    lines = []
    for number, row in enumerate(rows, 1):
        label = number if number % 2 == 1 else ""
        lines.append(f"{label:>2} {row}")
    return lines


def _two_characters_a_square(rows):
    def widened(symbol):
        return f"{symbol} " if symbol.isalpha() else symbol * 2

    return ["".join(map(widened, row)) for row in rows]


def _pipes_with_empty_floor(rows):
    return [f"| {line} |" for line in separated(replaced(rows, ".", " "), " | ")]


def _double_spaced(rows):
    lines = []
    for row in rows:
        lines += [row, ""]
    return lines


def _trailing_blanks(rows):
    """Each row ends in one more blank than the last, and every second one in a tab too."""
    lines = []
    for index, row in enumerate(rows):
        tab = "\t" if index % 2 == 1 else ""
        lines.append(row + " " * index + tab)
    return lines


def _rulers_all_round(rows):
    letters = prefixed("   ", ruler(rows))
    return [*letters, *numbered(rows, "{n:<2} {row} {n}"), *letters]


def _spaced_with_rulers(rows):
    letters = "".join(name.ljust(3) for name in column_names(rows))
    return [f"   {letters}", *numbered(separated(rows, "  "))]


def _spreadsheet(rows):
    header = ["", *column_names(rows)]
    body = [[number, *row] for number, row in enumerate(rows, 1)]
    return as_csv([header, *body])


def _markdown_table(rows):
    header = f"| | {' | '.join(column_names(rows))} |"
    rule = "|---" * (len(rows[0]) + 1) + "|"
    return [header, rule, *numbered(separated(rows, " | "), "| {n} | {row} |")]


def _fenced(rows):
    another_block = ["Run `make`:", "```sh", "make", "```"]
    return ["# Notes", "", *another_block, "", "```text", *rows, "```"]


FORMS = {
    # With words round it.
    "title": lambda rows: ["The crypt of St. Olaf", "", *rows],
    "title with no gap": lambda rows: ["Level 2: the crypt", *rows],
    "Markdown title": lambda rows: ["# The crypt", *rows],
    "underlined title": lambda rows: ["Crypt", "=====", "", *rows],
    "title in Cyrillic": lambda rows: ["Склеп", *rows],
    "a code for a title": lambda rows: ["## B2", *rows, "1 sq = 5 ft"],
    "underlined to the map's width": lambda rows: ["Crypt", "-" * len(rows[0]), *rows],
    "notes below": lambda rows: [*rows, "", "The ogre sleeps until round 3."],
    "fenced": _fenced,
    "fenced with tildes": lambda rows: ["Some notes", "", "~~~", *rows, "~~~"],
    # With blanks added.
    "blank lines round it": lambda rows: ["", "", *rows, "", ""],
    "double-spaced": _double_spaced,
    "indented": lambda rows: prefixed("    ", rows),
    "indented by a tab": lambda rows: prefixed("\t", rows),
    "trailing blanks": _trailing_blanks,
    "blanks for floor": lambda rows: replaced(rows, ".", " "),
    "two characters a square": _two_characters_a_square,
    "spaced": lambda rows: separated(rows, " "),
    # Pasted from somewhere else.
    "quoted in a reply": lambda rows: prefixed("> ", rows),
    "in a comment": lambda rows: prefixed("// ", rows),
    "as a list": lambda rows: prefixed("- ", rows),
    "no-break spaces": lambda rows: replaced(rows, ".", "\u00a0"),
    "word processor": lambda rows: replaced(replaced(rows, '"', "”"), "...", "…"),
    "copied from a terminal": lambda rows: replaced(rows, "#", "\x1b[1;37m#\x1b[0m"),
    "from a web page": lambda rows: [row + "<br>" for row in rows],
    # With its rows or columns labelled.
    "ruler above": lambda rows: [*ruler(rows), *rows],
    "ruler below": lambda rows: [*rows, *ruler(rows)],
    "row numbers": numbered,
    "unpadded row numbers": lambda rows: numbered(rows, "{n} {row}"),
    "row numbers and a tab": lambda rows: numbered(rows, "{n}\t{row}"),
    "row numbers with a bar": lambda rows: numbered(rows, "{n:>2}|{row}"),
    "row numbers with a colon": lambda rows: numbered(rows, "{n:02}: {row}"),
    "row numbers with a dash": lambda rows: numbered(rows, "{n:>2} - {row}"),
    "row numbers on the right": lambda rows: numbered(rows, "{row} {n}"),
    "every second row numbered": _every_second_row_numbered,
    "every fifth column labelled": _every_fifth_column_labelled,
    "in a frame": _in_a_frame,
    "rulers all round": _rulers_all_round,
    "spaced with rulers": _spaced_with_rulers,
    # As a table.
    "tabs": lambda rows: separated(rows, "\t"),
    "tabs with empty floor": lambda rows: separated(floor_left_empty(rows), "\t"),
    "pipes": lambda rows: [f"|{line}|" for line in separated(rows, "|")],
    "pipes before each cell": lambda rows: prefixed("|", separated(rows, "|")),
    "pipes with empty floor": _pipes_with_empty_floor,
    "box-drawing pipes": lambda rows: separated(rows, "│"),
    "commas": lambda rows: separated(rows, ", "),
    "semicolons": lambda rows: as_csv(rows, delimiter=";"),
    "Excel's semicolons": lambda rows: ["sep=;", *as_csv(floor_left_empty(rows), delimiter=";")],
    "everything quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL),
    "spreadsheet": _spreadsheet,
    "spreadsheet with empty floor": lambda rows: as_csv(floor_left_empty(rows)),
    "Markdown table": _markdown_table,
}
