"""A sheet as Markdown for a pull request. People's text makes no link, tag or mention in it."""

import re
from collections.abc import Iterable

from rich.text import Text
from rich.theme import Theme

from cover_cli.render.picture.layout import console_of
from cover_cli.render.picture.screen import Screen
from cover_cli.render.picture.sheet import Listing, Sheet
from cover_cli.render.picture.text import printable
from cover_cli.render.terminal.page import to_text

# Of all the styles, Markdown shows only this one.
_THEME = Theme({"strong": "bold"}, inherit=False)

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$#]")
# GitHub acts on a mention, an issue number, an address and an emoji's name even when they are
# escaped. A zero-width space after the part that is matched here stops it.
_STARTS_A_LINK = re.compile(r"(?i)@|#(?=[0-9])|:(?=//|[a-z_]+:)|www(?=\.)")
_ZERO_WIDTH_SPACE = "&#8203;"
_WITHOUT_OUTER_BLANKS = re.compile(r"\S(?:.*\S)?")


def to_markdown(sheet: Sheet, screen: Screen) -> str:
    """Return a sheet's verdict and tables as Markdown, then its pictures as drawn on `screen`."""
    paragraphs = [_inline(line) for line in sheet.lines]
    paragraphs += [_table(listing) for listing in sheet.tables]
    if sheet.picture_rows:
        paragraphs.append(_code_block(to_text(Sheet(sheet.picture_rows, sheet.key), screen)))
    return "\n\n".join(paragraphs) + "\n"


def _code_block(text: str) -> str:
    """Return text inside a fence that is longer than any run of backticks in it."""
    longest_run = max(map(len, re.findall("`+", text)), default=0)
    fence = "`" * max(3, longest_run + 1)
    return f"{fence}text\n{text}{fence}"


def _table(listing: Listing) -> str:
    lines = [_table_row(map(_inline, listing.headings))]
    lines.append(_table_row(["---"] * len(listing.headings)))
    lines += [_table_row(map(_inline, row)) for row in listing.rows]
    return "\n".join(lines)


def _table_row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _inline(text: Text) -> str:
    r"""Return one line of text as Markdown that shows just that text.

    >>> print(_inline(Text.assemble(("Added: ", "strong"), "@all | <b> *www.a.b*")))
    **Added:** @&#8203;all \| \<b\> \*www&#8203;.a.b\*
    """
    parts = []
    for segment in text.render(console_of(Screen().columns, _THEME)):
        part = _MARKUP.sub(r"\\\g<0>", printable(segment.text))
        part = _STARTS_A_LINK.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", part)
        if segment.style and segment.style.bold:
            part = _WITHOUT_OUTER_BLANKS.sub(r"**\g<0>**", part)
        parts.append(part)
    return "".join(parts)
