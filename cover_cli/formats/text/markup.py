"""What a forum, a reply, a web page or a program's source puts round a map, taken off."""

import re
from itertools import starmap

from cover_cli.formats.creature_values import CREATURE_KEYS
from cover_cli.formats.drawing import Row
from cover_cli.formats.text.prose import first_word, legend_entries
from cover_cli.model.keywords import keyword

_WRAPPINGS = [
    re.compile(pattern)
    for pattern in (
        r">(?: |$)(.*)",
        r"\s*// (.*)",
        r"[-*] (\S{3,})\s*",
        r"(.*)<br ?/?>\s*",
        r'\s*"(#[^"]*#)",?\s*',
    )
]
_BBCODE = re.compile(
    r"(?i)\[(?:code|pre|spoiler|quote|font|size|colou?r)(?:=[^\]]*)?\]|\[/\w+\]|\[[biu]\](?=.*\[/[biu]\])"
)
_BRACKETED = re.compile(r"(?:\[.\] ?){3,}")
_KEY_HEADER = re.compile(
    r"(?i)\s*\|[\s*]*(?:symbols?|key|tokens?|char(?:acter)?|icon|letter)[\s*]*\|"
)


def without_markup(lines: list[Row]) -> list[Row]:
    lines = [
        line for line in lines if not re.fullmatch("sep=.", line.text)
    ]  # Excel's note to itself
    if any("[/" in line.text for line in lines):
        lines = [line._replace(text=_BBCODE.sub("", line.text)) for line in lines]
    lines = [
        line._replace(text=_BRACKETED.sub(_spaced, line.text)) if "[" in line.text else line
        for line in lines
    ]
    return with_tables_as_lines(_unwrapped(lines))


def _spaced(cells: re.Match[str]) -> str:
    return re.sub(r"\[(.)\]", lambda cell: f" {cell[1].strip() or '.'} ", cells[0])


def _unwrapped(lines: list[Row]) -> list[Row]:
    rows = [
        line
        for line in lines
        if line.text.strip() and not first_word(line.text) and not legend_entries(line.text)
    ]
    for wrapping in _WRAPPINGS if len(rows) > 1 else ():
        if all(wrapping.fullmatch(row.text) for row in rows):
            found = (wrapping.fullmatch(line.text) for line in lines)
            return [
                line.cut(*match.span(1)) if match else line
                for line, match in zip(lines, found, strict=True)
            ]
    return lines


def with_tables_as_lines(lines: list[Row]) -> list[Row]:
    """Each row of a Markdown table of symbols as a legend line."""
    result, header = [], None
    for line in lines:
        cells = [cell.strip(" *") or cell.strip() for cell in line.text.strip()[1:-1].split("|")]
        if _KEY_HEADER.match(line.text):
            header = cells
        elif header is None or not line.text.strip().startswith("|"):
            header = None
            result.append(line)
        elif len(cells) > 1 and not re.fullmatch(r"[\s|:-]+", line.text):
            more = [
                (keyword(name), cell)
                for name, cell in zip(header[2:], cells[2:], strict=False)
                if cell.strip("-–— ")
            ]
            result.append(
                line._replace(
                    text=(
                        f"{cells[0]} = {cells[1]}"
                        f"{''.join(starmap(_phrase, sorted(more, key=_is_key)))}"
                    )
                )
            )
    return result


def _is_key(cell: tuple[str, str]) -> bool:
    return cell[0] != "notes" and cell[0] in (*CREATURE_KEYS, "cover")


def _phrase(column: str, cell: str) -> str:
    if column == "cover":
        return f", {cell}" if "cover" in cell.lower() else f", {cell} cover"
    return f", {column} {cell}" if _is_key((column, cell)) else f" ({cell})"
