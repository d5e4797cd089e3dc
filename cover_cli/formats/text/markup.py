"""Taking off what a forum, a reply, a web page or a program's source puts round a map."""

import re
from itertools import zip_longest

from cover_cli.formats.creature_values import CREATURE_KEYS
from cover_cli.formats.drawing import Row
from cover_cli.formats.text.legend_lines import is_a_legend_line
from cover_cli.formats.text.roles import Roles
from cover_cli.formats.text.words import first_word
from cover_cli.model.keywords import keyword
from cover_cli.model.readings import Role

# One of these is taken off only if it is round every row of the map.
_WRAPPINGS = [
    re.compile(r">(?: |$)(.*)"),  # > quoted in a reply
    re.compile(r"\s*// (.*)"),  # // in a program's comment
    re.compile(r"[-*] (\S{3,})\s*"),  # - in a list
    re.compile(r"(.*)<br ?/?>\s*"),  # from a web page<br>
    re.compile(r'\s*"(#[^"]*#)",?\s*'),  # "#in a program's strings#",
]
_BBCODE = (
    r"\[(?:code|pre|spoiler|quote|font|size|colou?r)(?:=[^\]]*)?\]"
    r"|\[/\w+\]"
    r"|\[[biu]\](?=.*\[/[biu]\])"  # Without its closing tag, [b] is a square.
)
_CELLS_IN_BRACKETS = re.compile(r"(?:\[[^\[\]]{1,2}\] ?){3,}")
_HEADING_OF_SYMBOLS = re.compile(r"(?i)symbols?|key|tokens?|icon|letter|char(?:acter)?")
_EXCELS_FIRST_LINE = re.compile("sep=.")


def without_markup(lines: list[Row], roles: Roles) -> list[Row]:
    """Return some lines as they would be if they had been typed plainly."""
    lines = [line for line in lines if not _EXCELS_FIRST_LINE.fullmatch(line.text)]
    if any("[/" in line.text for line in lines):
        lines = [_without_bbcode(line, roles) for line in lines]
    lines = [line._replace(text=_CELLS_IN_BRACKETS.sub(_spaced_out, line.text)) for line in lines]
    return with_tables_as_lines(_unwrapped(lines, roles), roles)


def _without_bbcode(line: Row, roles: Roles) -> Row:
    tags = [*re.finditer(f"(?i)(?:{_BBCODE})+", line.text)]
    if not tags:
        return line
    if tags[-1].end() == len(line.text.rstrip()):
        roles.mark(Role.COMMENT, line.cut(tags[-1].start()))
    start = tags[0].end() if tags[0].start() == 0 else 0
    return Row(re.sub(f"(?i){_BBCODE}", "", line.text), line.at(start))


def _spaced_out(cells: re.Match[str]) -> str:
    """Return cells such as `[J][ ]` with blanks for their brackets, and a dot for an empty one."""
    return re.sub(r"\[(..?)\]", lambda cell: f" {cell[1].strip() or '.':{len(cell[1])}} ", cells[0])


def _unwrapped(lines: list[Row], roles: Roles) -> list[Row]:
    written = [line.text for line in lines if line.text.strip()]
    rows = [text for text in written if not first_word(text) and not is_a_legend_line(text)]
    for wrapping in _WRAPPINGS:
        if len(rows) > 1 and all(map(wrapping.fullmatch, rows)):
            return [_inside(wrapping, line, roles) for line in lines]
    return lines


def _inside(wrapping: re.Pattern[str], line: Row, roles: Roles) -> Row:
    match = wrapping.fullmatch(line.text)
    if match is None:
        return line
    roles.mark(Role.COMMENT, line.cut(match.end(1)))
    return line.cut(*match.span(1))


def with_tables_as_lines(lines: list[Row], roles: Roles) -> list[Row]:
    """Return some lines with each row of a Markdown table of symbols made a plain legend line."""
    result = []
    header: list[str] = []
    for line in lines:
        cells = _cells_of(line) if line.text.strip().startswith("|") else []
        if any(map(_HEADING_OF_SYMBOLS.fullmatch, cells)):
            header = cells
        elif not header or not cells:
            header = []
            result.append(line)
            continue
        elif len(cells) > 1 and not re.fullmatch(r"[\s|:-]+", line.text):
            result.append(line._replace(text=_as_an_entry(header, cells)))
        roles.mark(Role.LEGEND, line)
    return result


def _cells_of(line: Row) -> list[str]:
    """Return the cells of a table's row without their bold marks, unless `*` is all there is."""
    cells = line.text.strip().strip("|").split("|")
    return [cell.strip(" *") or cell.strip() for cell in cells]


def _as_an_entry(header: list[str], cells: list[str]) -> str:
    """Return a table's row as a legend line. Cells but the symbol and name become phrases."""
    columns = list(zip_longest(map(keyword, header), cells, fillvalue=""))
    # A column headed `Character` has the symbols only if no other does.
    possible = [column for column in columns if _HEADING_OF_SYMBOLS.fullmatch(column[0])]
    symbol_column = min(possible, key=lambda column: column[0].startswith("char"))
    columns.remove(symbol_column)
    (_, symbol), (_, name), *others = symbol_column, *columns
    entry = f"{symbol} = {name}"
    for column, cell in others:
        if not cell.strip("-–— "):
            continue
        if column == "cover":
            entry += f", {cell}" if "cover" in cell.lower() else f", {cell} cover"
        elif column == "hp" or (column in CREATURE_KEYS and column != "notes"):
            entry += f", {column} {cell}"
        else:
            entry += f" ({cell})"
    return entry
