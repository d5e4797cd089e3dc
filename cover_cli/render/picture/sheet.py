"""All that a command draws, before it is laid out as terminal text, Markdown or SVG."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from cover_cli.render.picture.picture import Picture
from cover_cli.render.picture.side_view import SideView
from cover_cli.render.picture.text import safe_text


class Listing(NamedTuple):
    """The contents of a table. Each row has as many cells as there are headings."""

    headings: Sequence[Text]
    rows: Sequence[Sequence[Text]]
    centred: bool = False
    """Whether the columns after the first are centred, and carried over if they do not fit."""
    gap: int = 2
    """The number of blanks between one column and the next."""


def column_headings(titles: Sequence[str]) -> list[Text]:
    """Return the titles of a listing's columns, styled as headings."""
    return [safe_text(title, style="quiet") for title in titles]


class Sheet(NamedTuple):
    """Pictures, a key, tables and a verdict, any of which may be left out."""

    picture_rows: Sequence[Sequence[Picture]] = ()
    """The pictures, in rows of those that stand side by side."""
    key: Sequence[Text] = ()
    """The items of the key, each of which explains one symbol."""
    tables: Sequence[Listing] = ()
    lines: Sequence[Text] = ()
    """The verdict and any notes. They come last, so that they are what stays on the screen."""
    side_view: SideView | None = None

    @property
    def first_picture(self) -> Picture:
        """The top-left picture, which is the only one on most sheets. There must be one."""
        return self.picture_rows[0][0]
