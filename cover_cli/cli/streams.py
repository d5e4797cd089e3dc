"""Standard output and error, and the exit codes. All writing goes through here."""

import errno
import json
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from enum import IntEnum
from typing import Any, TextIO

from cover_cli.model.errors import CoverError, Finding
from cover_cli.model.keywords import choose
from cover_cli.render.picture.text import Text, cleaned, wrapped
from cover_cli.render.picture.view import Screen
from cover_cli.render.terminal.page import styled

COLOURS = ("auto", "always", "never")
_NARROWEST = 24

abandoned: set[TextIO] = set()
"""Streams that a write has failed on."""


class Exit(IntEnum):
    ANSWERED = 0
    FAILED = 1
    """An `--expect` or a lint."""
    REFUSED = 2
    INTERRUPTED = 130


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def has_a_full_screen() -> bool:
    return (
        is_terminal(sys.stdin)
        and is_terminal(sys.stdout)
        and os.environ.get("TERM") not in ("dumb", "unknown")
    )


def screen_of(stream: TextIO | None, colour: str = "auto", ascii_only: bool = False) -> Screen:
    from shutil import get_terminal_size

    colour, size, encoding = (
        choose(colour, COLOURS, "--color"),
        get_terminal_size(),
        stream and stream.encoding,
    )
    can_colour = (
        is_terminal(stream) and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )
    return Screen(
        columns=max(size.columns, _NARROWEST),
        lines=size.lines if is_terminal(stream) else None,
        colour=colour == "always" or (colour == "auto" and can_colour),
        ascii=ascii_only or not (encoding or "utf-8").lower().startswith("utf"),
        encoding=encoding or "utf-8",
    )


def _put(text: str | bytes, stream: TextIO) -> None:
    if sys.platform == "win32":  # Typer turns on a console's colours, and is slow to import
        import typer

        typer.echo(text, file=stream, nl=False, color=True)
        return
    if isinstance(text, bytes):
        stream.buffer.write(text)
    else:
        stream.write(text)
    stream.flush()


def write(text: str | bytes) -> None:
    """Write to standard output. A closed pipe is no failure of ours, so the exit code stands."""
    try:
        if sys.stdout is not None:
            _put(text, sys.stdout)
    except OSError as error:
        _abandon(sys.stdout)
        if error.errno not in (
            errno.EPIPE,
            errno.EINVAL,
        ):  # Windows gives the second for a closed pipe
            raise CoverError(
                f"cannot write the answer: {error.strerror}. Send it somewhere else."
            ) from None


def write_json(document: dict[str, Any]) -> None:
    """One document on one line."""
    write(json.dumps(document) + "\n")


def _abandon(stream: TextIO) -> None:
    """Otherwise Python tries the same bytes again on its way out, and complains."""
    abandoned.add(stream)
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def aside(line: Text, colour: str = "auto") -> None:
    """Write to standard error. In a pipe it stays on one line, for logs."""
    screen = screen_of(sys.stderr, colour if colour in COLOURS else "auto")
    text = cleaned(line, screen.encoding)
    lines = wrapped(text, screen.columns) if screen.lines else [text]
    try:
        if sys.stderr is not None:
            _put("".join(styled(it, screen) + "\n" for it in lines), sys.stderr)
    except OSError:
        _abandon(sys.stderr)


def complain(error: CoverError, colour: str = "auto") -> None:
    aside([("error", "tier-total"), (f": {error}", "")], colour)


_LEFT_TO_LINT = (
    "unused-legend",
    "hairline-gap",
    "zero-length-wall",
    "repeated-wall",
    "wall-off-map",
)


def mention(text: str | None) -> None:
    if text:
        aside([(text, "quiet")])


def bearing(findings: Iterable[Finding]) -> list[Finding]:
    """Those that bear on an answer. A harmless repair does not, and is left to lint."""
    return [it for it in findings if it.id not in _LEFT_TO_LINT]


def warn(findings: Iterable[Finding], colour: str = "auto", in_secret: bool = False) -> None:
    """`in_secret` says only that there is something, since a warning can name what the players have not seen."""
    messages = [f"{it.where}: {it.message}" for it in bearing(findings)]
    for message in (
        ["this map has warnings for the DM. `cover lint` lists them."]
        if messages and in_secret
        else messages
    ):
        aside([("warning", "tier-half"), (f": {message}", "")], colour)
