"""Fenced blocks in Markdown."""

import re
from typing import NamedTuple

from cover_cli.formats.drawing import Row

_FENCE = re.compile(r"((?:> ?)*\s*)(`{3,}|~{3,})\s*([\w-]*)[^`]*")
_MAP_LANGUAGES = ("", "text", "txt", "plain", "plaintext", "ascii", "map", "cover", "yaml", "yml", "csv", "tsv")


class Fenced(NamedTuple):
    lines: list[Row]
    heading: str | None
    after: list[Row]
    """The text below it, up to the next heading or block, where its legend may be."""


def fenced_blocks(lines: list[Row]) -> list[Fenced] | None:
    """The blocks that might hold a map, or `None` if the text has no fences."""
    blocks: list[Fenced] = []
    heading, opened, any_fence = None, None, False
    inside: list[Row] = []
    after: list[Row] = []
    for number, line in enumerate(lines):
        fence = _FENCE.fullmatch(line.text)
        if opened and fence and fence[2].startswith(opened[2]) and not fence[3] and not _is_water(fence, opened):
            opened = None
        elif opened:
            prefix = opened[1] if line.text.startswith(opened[1]) else ""
            inside.append(Row(line.text[len(prefix) :], line.at(len(prefix))))
        elif fence and (fence[2][0] == "`" or _opens_with_tildes(fence, lines, number)):
            opened, any_fence, inside, after = fence, True, [], []
            if fence[3].lower() in _MAP_LANGUAGES:
                blocks.append(Fenced(inside, heading, after))
        elif title := re.match(r"#{1,6} +(.*\w.*)", line.text):
            heading = title[1].strip()
            after = after if re.match(r"(?i)legend|key", heading) else []
        else:
            after.append(line)
    return blocks if any_fence else None


def _is_water(fence: re.Match[str], opened: re.Match[str]) -> bool:
    return fence[2][0] == "~" and fence[0].strip() != opened[2]


def _opens_with_tildes(fence: re.Match[str], lines: list[Row], number: int) -> bool:
    """Tildes are also water. They are a fence if they close again and are not as wide as the row below."""
    before = lines[number - 1].text.strip() if number else ""
    below = lines[number + 1].text.strip() if number + 1 < len(lines) else ""
    is_bare = fence[0].strip() == fence[2] + fence[3] and len(fence[2]) <= 4
    if not is_bare or (before and not re.search(r"\w{3}", before)) or (not fence[3] and len(below) == len(fence[2])):
        return False
    return any(line.text.strip() == fence[2] for line in lines[number + 1 : number + 2_100])
