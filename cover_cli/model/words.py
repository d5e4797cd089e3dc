"""Keywords as people type them, and the small change of English that messages need."""

import re
from collections.abc import Iterable, Sequence
from unicodedata import normalize

from cover_cli.model.errors import CoverError, Where

_BETWEEN_WORDS = re.compile(r"[\s_-]+")
_MOST_LISTED = 30


def keyword(text: str) -> str:
    """The one spelling of a key or keyword.

    >>> keyword("Devil's Sight"), keyword("three_quarters")
    ('devils-sight', 'three-quarters')
    """
    return _BETWEEN_WORDS.sub("-", text.strip().lower().replace("'", "").replace("’", ""))


def squashed(name: str) -> str:
    """A name without its case, or whatever parts its words."""
    return keyword(normalize("NFC", name).casefold()).replace("-", "")


def choose(text: str, known: Iterable[str], what: str, where: Where | None = None) -> str:
    """The member of `known` that `text` spells. A near miss is offered, never acted on."""
    known = list(known)
    if text in known:
        return text
    wanted = keyword(text).replace("-", "")
    for choice in known:
        if keyword(choice).replace("-", "") == wanted:
            return choice
    raise unknown(text, known, what, where)


def unknown(text: str, known: Iterable[str], what: str, where: Where | None = None) -> CoverError:
    """The error for a word that is not known: the closest match, and the choices."""
    from difflib import get_close_matches

    spellings = {keyword(choice): choice for choice in known}
    close = get_close_matches(keyword(text[:100]), spellings, n=1)
    guess = f" Did you mean '{spellings[close[0]]}'?" if close else ""
    choices = f" Choose from: {listed(list(spellings.values()), _MOST_LISTED, last=', ')}." if spellings else ""
    return CoverError(f"unknown {what} {quoted(text)}.{guess}{choices}", where)


def quoted(text: str) -> str:
    """Someone's text, cut short enough to stand in a message."""
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"


def listed(items: Sequence[str], most: int = 6, last: str = " and ") -> str:
    """
    >>> listed(["a", "b", "c"]), listed(["a", "b", "c", "d"], most=2)
    ('a, b and c', 'a, b and 2 more')
    """
    if len(items) > most:
        return f"{', '.join(items[:most])} and {len(items) - most} more"
    return last.join([", ".join(items[:-1]), items[-1]]) if len(items) > 1 else "".join(items)


def counted(number: int, noun: str, plural: str = "") -> str:
    """
    >>> counted(1, "wall"), counted(1200, "wall")
    ('1 wall', '1,200 walls')
    """
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def feet(distance: float) -> str:
    """
    >>> feet(30), feet(7.0711)
    ('30 ft', '7.1 ft')
    """
    return f"{round(distance, 1):g} ft"


def tidy(number: float) -> float:
    """A whole number as an `int`, so that it is written without a decimal point."""
    return int(number) if number == int(number) else number
