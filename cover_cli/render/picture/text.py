"""Building rich's `Text` out of what people typed, so that it stays text.

A name in a map may hold anything, such as markup, an escape sequence or a right-to-left override.
`Text` is never searched for markup or emoji, and `safe_text` turns the rest into visible escapes.
Styles are given by their names in `palette`.
"""

from collections.abc import Callable, Iterable

from rich.text import Span, Text

Part = str | tuple[str, str] | Text
"""A piece of a line: plain text, text with the name of its style, or a finished `Text`."""

# These two are not printable, but they are part of the spelling of some scripts and emoji.
_JOINERS = "\u200c\u200d"


def printable(text: str, encoding: str = "utf-8") -> str:
    r"""Return text with its control, bidirectional and unencodable characters shown as escapes.

    >>> print(printable("a\x1b[31m\n\u202eé"))
    a\x1b[31m\n\u202eé
    """
    if not text.isprintable():
        text = "".join(map(_visible, text))
    if text.isascii():
        return text
    return text.encode(encoding, "backslashreplace").decode(encoding)


def _visible(character: str) -> str:
    if character.isprintable() or character in _JOINERS:
        return character
    return character.encode("unicode_escape").decode()


def safe_text(*parts: Part, style: str = "") -> Text:
    r"""Return the parts as one `printable` line. Those that are bare strings get `style`.

    Use this in place of `Text(...)`, which would silently drop some control characters.

    >>> print(safe_text("door [north]\r", (" is shut", "strong")).plain)
    door [north]\r is shut
    """
    text = Text()
    for part in parts:
        if isinstance(part, Text):
            text.append_text(part)
        elif isinstance(part, str):
            text.append(printable(part), style)
        else:
            text.append(printable(part[0]), part[1])
    return text


def joined(texts: Iterable[Text], separator: str) -> Text:
    """Return several texts as one, with a separator between each and the next."""
    return safe_text(separator).join(texts)


def with_characters_replaced(text: Text, replace: Callable[[str], str]) -> Text:
    """Return a text with its characters replaced, and each style still on the same words.

    `replace` must treat each character on its own, but may give several in place of one.

    >>> arrow = safe_text("a → ", ("b", "strong"))
    >>> with_characters_replaced(arrow, lambda plain: plain.replace("→", "->")).spans
    [Span(5, 6, 'strong')]
    """
    replaced = replace(text.plain)
    if replaced == text.plain:
        return text

    def moved(offset: int) -> int:
        return len(replace(text.plain[:offset]))

    spans = [Span(moved(span.start), moved(span.end), span.style) for span in text.spans]
    return Text(replaced, spans=spans)
