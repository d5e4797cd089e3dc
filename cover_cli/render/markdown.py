"""A sheet as Markdown for a pull request. People's text stays text: it makes no link, tag or mention."""

import re

from cover_cli.render.picture.sheet import Listing, Sheet
from cover_cli.render.picture.text import Text, printable
from cover_cli.render.picture.view import Screen
from cover_cli.render.terminal.page import to_text


def to_markdown(sheet: Sheet, screen: Screen) -> str:
    paragraphs = [*map(_inline, sheet.lines), *map(_table, sheet.tables)]
    if sheet.rows:
        drawn = to_text(Sheet(sheet.rows, sheet.key), screen)
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", drawn))])
        paragraphs.append(f"{fence}text\n{drawn}{fence}")
    return "\n\n".join(paragraphs) + "\n"


def _table(table: Listing) -> str:
    rows = [
        list(table.headings),
        ["---"] * len(table.headings),
        *(list(map(_inline, row)) for row in table.rows),
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _inline(text: Text) -> str:
    r"""
    >>> print(_inline([("Added: ", "strong"), ("@all | <b> *www.a.b*", "")]))
    **Added:** @&#8203;all \| \<b\> \*www&#8203;.a.b\*
    """
    parts = []
    for part, style in text:
        safe = re.sub(r"[\\`*_\[\]<>|~&$#]", r"\\\g<0>", printable(part))
        safe = re.sub(r"(?i)@|#(?=[0-9])|:(?=//|[a-z_]+:)|www(?=\.)", r"\g<0>&#8203;", safe)
        parts.append(re.sub(r"\S(?:.*\S)?", r"**\g<0>**", safe) if style == "strong" else safe)
    return "".join(parts)
