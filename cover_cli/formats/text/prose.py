"""Telling words from rows of a map, and finding legend entries among them."""

import re
import unicodedata
from collections.abc import Container

from cover_cli.formats.legend.meanings import BOX_DRAWING

# The larger patterns stay as text, which `re` compiles on first use and then keeps. Compiling them
# here would slow the start of every command.
_LETTERS = re.compile(r"[^\W\d_]{2,}")
_SYMBOL = r"""(?:\*\*|[`'"])?(\S)(?:\*\*|[`'"])?"""
_WORD_NEXT = (
    r"""(?=["*`]{0,2}(?:[^\W\d_]{2}|[^\W\d_]'[^\W\d_]|[aA] [a-z]{3})"""
    r"|(?<= )(?=\w)\1(?:, ?[a-zA-Z]{2}|\s*$))"
)
_ENTRY = _SYMBOL + r"(?:[ \t]{0,8}[:=][ \t]{0,8}| (?:[-–—→]|->) )" + _WORD_NEXT
_LEADING_ENTRY = r"\s*(?:\W{0,2}(?i:legend|key)\W{0,2}:\W{0,2}?\s+)?(?:[-*•]\s+)?" + _ENTRY
_NEXT_ENTRY = r"(?:[,;] ?|\t|  | [/|] | (?=\S ?=))" + _ENTRY
_ENTRY_BESIDE = r"[ \t,;]\"?" + _ENTRY
_SEVERAL = r"(?:^\s*|; )\w{1,2}(?:(?:, | and | & |[/-])\w{1,2}){1,8} ?[:=] ?[^\W\d_]{3}"
_DRAWN = rf"\.\.[^ ]|##|[#|█{BOX_DRAWING}]$|[^\W\d_][.#]{{2}}"
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_LOOKALIKES = {
    **dict.fromkeys(map(ord, "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"), " "),
    **dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff\ufe0f\x0c"), ""),
    **dict.fromkeys(map(ord, "“”„″"), '"'),
    **dict.fromkeys(map(ord, "‘’"), "'"),
    ord("…"): "...",
}


def as_typed(text: str) -> str:
    """Undo what word processors, web pages and terminals do to plain text."""
    text = _COLOUR_CODE.sub("", text)
    return text if text.isascii() else unicodedata.normalize("NFC", text).translate(_LOOKALIKES)


def first_word(text: str, symbols: Container[str] = ()) -> re.Match[str] | None:
    """The first run of letters that reads as a word, not as creatures or terrain in a row.

    >>> texts = ("| Hall |", "The Pit", "#fCfff#", "..oDq.", "TTTDDD", ".ABCD.")
    >>> [bool(first_word(text)) for text in texts]
    [True, True, False, False, False, False]
    """
    for found in _LETTERS.finditer(text):
        run, lower = found[0], found[0].lower()
        if (
            len(set(lower)) < 2
            or re.search(r"(.)\1\1", lower)
            or all(letter in symbols for letter in run)
        ):
            continue
        if not run.isascii() and (not run.isupper() or len(run) > 3):
            return found
        if not (run.islower() or run.istitle() or run.isupper()) or not re.search(
            "[aeiouy]", lower
        ):
            continue
        apart = (
            text[max(0, found.start() - 1) : found.start()] in " [("
            and text[found.end() :][:1] in " ]):,'"
        )
        shortest = 3 if apart else 5 if run.isupper() else 4
        if (
            len(run) >= shortest
            and (apart or len(set(lower)) > 2)
            and lower not in "abcdefghijklmnopqrstuvwxyz" * 2
        ):
            return found
    return None


def legend_entries(text: str) -> list[tuple[str, str, int]]:
    """If a line is a legend line, each symbol on it with its description and offset.

    >>> legend_entries("# = wall, W: William, small"), legend_entries("#=gg..#")
    ([('#', 'wall', 0), ('W', 'William, small', 10)], [])
    """
    first = re.match(_LEADING_ENTRY, text)
    if not first:
        return []
    found = [first, *re.compile(_NEXT_ENTRY).finditer(text, first.end())]
    ends = [match.start() for match in found[1:]] + [len(text)]
    entries = [
        (it[1], text[it.end() : end].strip(" \t,;"), it.start(1))
        for it, end in zip(found, ends, strict=True)
    ]
    word, packed = _LETTERS.match(entries[0][1]), not text[first.end() - 1].isspace()
    if re.search(_DRAWN, entries[0][1]) or (word and len(set(word[0].lower())) < 2):
        return []
    return entries if not packed or first_word(entries[0][1]) else []


def lists_symbols(text: str) -> bool:
    """Whether a line describes several symbols at once, as `G1, G2: goblins` does."""
    return bool(re.compile(_SEVERAL).search(text, 0, 2_000))


def legend_beside(text: str) -> int | None:
    """Where a legend entry starts to the right of a row, if one does."""
    for found in re.compile(_ENTRY_BESIDE).finditer(text, 0, 8_000):
        start = found.start() + 1
        if legend_entries(unquoted(text[start:])) and not first_word(text[:start]):
            return start
    return None


def unquoted(text: str) -> str:
    """A line of prose without the quotes and empty cells that a spreadsheet adds."""
    bare = text.rstrip(" \t,;")
    return bare[1:-1].replace('""', '"') if len(bare) > 3 and bare[0] == bare[-1] == '"' else bare


def is_drawn(text: str) -> bool:
    """Whether a line with words in it is nonetheless part of a picture."""
    inner = re.sub(r"^\s*#{1,6} |\.\.\.(?: |$)", "", text.rstrip())
    inner = re.sub(r"^(\w[\w ]+(?::| =| is| are| as)) #$", r"\1", inner)  # `Walls are #`
    return bool(re.search(_DRAWN, inner)) and not re.fullmatch(r"\s*(#+) \S.*\S \1", text.rstrip())
