"""Styled text. Whatever people typed passes through `printable`, so it stays text and keeps columns aligned."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from rich.cells import cell_len

Span = tuple[str, str]
"""Some text and the name of its style."""
Text = list[Span]

_PIECES = re.compile(r" +|(?:[^ ]|(?<=[0-9]) (?=ft|AC|DEX))+")  # a number stays with its unit
_JOINERS = "\u200c\u200d"  # part of the spelling of some scripts and emoji


def printable(text: str, encoding: str = "utf-8") -> str:
    """Control, bidirectional and unencodable characters as visible escapes.

    >>> print(printable("a\\x1b[31m\\n\\u202eé"))
    a\\x1b[31m\\n\\u202eé
    """
    if not text.isprintable():
        text = "".join(
            it if it.isprintable() or it in _JOINERS else it.encode("unicode_escape").decode()
            for it in text
        )
    return text if text.isascii() else text.encode(encoding, "backslashreplace").decode(encoding)


def cleaned(text: Text, encoding: str = "utf-8") -> Text:
    """With every span made `printable`."""
    return [(printable(part, encoding), style) for part, style in text]


def merged(text: Text) -> Text:
    """With neighbouring spans of one style joined."""
    return [
        ("".join(part for part, _ in run), style)
        for style, run in groupby(text, key=lambda span: span[1])
    ]


def width(text: str) -> int:
    """How many terminal columns text takes."""
    if not re.search("[^\0-\u02ff\u2190-\u2193\u2500-\u25fc\u263c\u2022\u2248\u2800-\u28ff]", text):
        return len(text)

    return cell_len(text)


def text_width(text: Text) -> int:
    return sum(width(part) for part, _ in text)


def plain(text: str, style: str = "") -> Text:
    return [(text, style)]


def joined(texts: Iterable[Text], separator: str) -> Text:
    return [span for text in texts for span in ((separator, ""), *text)][1:]


def restyled(line: Text, column: int, style: str) -> Text:
    """With one character of narrow text in a further style.

    >>> restyled([("abc", "wall")], 1, "cursor")
    [('a', 'wall'), ('b', 'wall cursor'), ('c', 'wall')]
    """
    letters = [(letter, own) for part, own in line for letter in part]
    return merged(
        [
            (letter, f"{own} {style}" if n == column else own)
            for n, (letter, own) in enumerate(letters)
        ]
    )


def wrapped(text: Text, columns: int) -> list[Text]:
    """Break at blanks, and inside a word only if it is longer than a line."""
    lines: list[Text] = [[]]
    used = 0
    for word in _words(text, columns):
        length = text_width(word)
        if word[0][0].isspace():
            if used or len(lines) == 1:
                lines[-1] += word
                used += length
        elif used and used + length > columns:
            lines.append(word)
            used = length
        else:
            lines[-1] += word
            used += length
    return [trimmed(line) for line in lines]


def trimmed(line: Text) -> Text:
    """Without its trailing blanks, unless they are filled with colour."""
    end = len(line)
    while end and not line[end - 1][0].strip() and not line[end - 1][1].startswith("fill"):
        end -= 1
    return line[:end]


def _words(text: Text, columns: int) -> Iterator[Text]:
    word: Text = []
    for part, style in text:
        for piece in _PIECES.findall(part):
            if word and (piece.isspace() or word[0][0].isspace()):
                yield word
                word = []
            for symbol in (
                piece
                if width(piece) + text_width(word) > columns and not piece.isspace()
                else [piece]
            ):
                if word and text_width(word) + width(symbol) > columns:
                    yield word
                    word = []
                word.append((symbol, style))
    if word:
        yield word
