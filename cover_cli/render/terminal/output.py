"""Fitting styled text to a screen, and turning it into the characters that are written there."""

from collections.abc import Iterable

from rich.console import Console
from rich.segment import SegmentLines
from rich.text import Text

from cover_cli.render.picture.layout import Line, console_of, laid_out, trimmed
from cover_cli.render.picture.palette import COLOUR_THEME, PLAIN_THEME, TO_ASCII
from cover_cli.render.picture.screen import Screen
from cover_cli.render.picture.text import printable, with_characters_replaced


def console_for(screen: Screen) -> Console:
    """Return a console with a screen's width and colours."""
    theme = COLOUR_THEME if screen.colour else PLAIN_THEME
    return console_of(screen.columns, theme, screen.colour)


def showable(text: Text, screen: Screen) -> Text:
    """Return a text in only such characters as a screen can show.

    That can change its length, so it is done before the text is measured or wrapped.
    """

    def replace(plain: str) -> str:
        if screen.ascii:
            plain = plain.replace("→", "->").translate(TO_ASCII)
        return printable(plain, screen.encoding)

    return with_characters_replaced(text, replace)


def wrapped(texts: Iterable[Text], screen: Screen) -> list[Line]:
    """Return texts one below another, each broken into lines that fit a screen."""
    return laid_out([showable(text, screen) for text in texts], console_for(screen))


def unwrapped(text: Text, screen: Screen) -> Line:
    """Return a text as one line, however long it is."""
    return trimmed(list(showable(text, screen).render(console_for(screen))))


def to_characters(lines: Iterable[Line], screen: Screen) -> str:
    """Return lines as they are written, with line ends and any colour codes."""
    console = console_for(screen)
    with console.capture() as capture:
        console.print(SegmentLines(lines, new_lines=True), end="", crop=False)
    return capture.get()
