"""Fenced blocks in Markdown."""

import re
from typing import NamedTuple

from cover_cli.formats.drawing import Row
from cover_cli.formats.text.prose import legend_entries

_FENCE = re.compile(r"((?:> ?)*\s*)(`{3,}|~{3,})\s*([A-Za-z][\w-]*(?= |$)|)([^`]*)")
_CODE = re.compile(
    "(?i)sh|bash|zsh|shell|console|js|javascript|ts|typescript|py|python|json|toml|html|css|c|cpp|diff"
)


class Fenced(NamedTuple):
    lines: list[Row]
    heading: str | None
    section: int
    """The number of the line that its heading is on."""
    first: int
    last: int
    """Those of its fences."""


def fenced_blocks(lines: list[Row]) -> list[Fenced] | None:
    """The blocks that might hold a map, or `None` if the text has no fences."""
    blocks: list[Fenced] = []
    heading, section, opened, any_fence = None, 0, None, False
    for number, line in enumerate(lines):
        fence = _FENCE.fullmatch(line.text)
        if (
            opened
            and fence
            and fence[2].startswith(opened[2])
            and not fence[3]
            and not _is_water(fence, opened)
        ):
            blocks[-1:] = [] if _CODE.fullmatch(opened[3]) else [blocks[-1]._replace(last=number)]
            opened = None
        elif opened:
            prefix = opened[1] if line.text.startswith(opened[1]) else ""
            blocks[-1].lines.append(Row(line.text[len(prefix) :], line.at(len(prefix))))
        elif fence and (fence[2][0] == "`" or _opens_with_tildes(fence, lines, number)):
            opened, any_fence = fence, True
            row = (
                [line.cut(fence.end(2))] if not fence[3] and re.search("[#.]{2}", fence[4]) else []
            )
            blocks.append(Fenced(row, heading, section, number, len(lines)))
        elif (title := re.match(r"#{1,6} +(.*\w.*)", line.text)) and not legend_entries(line.text):
            heading, section = title[1].strip(), number
    return blocks if any_fence else None


def text_around(lines: list[Row], maps: list[Fenced], number: int) -> list[Row]:
    """The lines that may hold one map's legend: from its own heading to the next map's."""

    def start(of: int) -> int:
        return (
            0
            if of == 0
            else maps[of].section
            if maps[of].section > maps[of - 1].last
            else maps[of].first
        )

    end = start(number + 1) if number + 1 < len(maps) else len(lines)
    return lines[start(number) : maps[number].first] + lines[maps[number].last : end]


def _is_water(fence: re.Match[str], opened: re.Match[str]) -> bool:
    return fence[2][0] == "~" and fence[0].strip() != opened[2]


def _opens_with_tildes(fence: re.Match[str], lines: list[Row], number: int) -> bool:
    """Tildes are also water.

    They are a fence if they close again and are not as wide as the row below.
    """
    before = lines[number - 1].text.strip() if number else ""
    below = lines[number + 1].text.strip() if number + 1 < len(lines) else ""
    is_bare = fence[0].strip() == fence[2] + fence[3] and len(fence[2]) <= 4
    if (
        not is_bare
        or (before and not re.search(r"\w{3}", before))
        or (not fence[3] and len(below) == len(fence[2]))
    ):
        return False
    return any(line.text.strip() == fence[2] for line in lines[number + 1 : number + 2_100])
