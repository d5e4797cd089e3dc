"""Which terrain a description's main noun names."""

import re
from functools import cache
from typing import NamedTuple

from cover_cli.formats.legend.vocabulary import (
    ALSO_NAMES,
    FLOORS,
    HEAPS,
    QUALITIES,
    SCENERY,
    singulars,
)
from cover_cli.model.keywords import keyword
from cover_cli.model.kinds import NO_KINDS, STANDARD_KINDS_BY_NAME, Kind, Kinds

LINKS = (
    "up",
    "down",
    "to",
    "of",
    "with",
    "in",
    "on",
    "into",
    "leading",
    "behind",
    "under",
    "by",
    "near",
    "at",
    "over",
)
_FOOTING = re.compile(r"(?i)\b(?:on top of|on|in|atop)\s+(?:(?:the|an?)\s+)?([^\W\d][\w -]*)")


class Noun(NamedTuple):
    word: str
    kind: Kind | None
    """`None` is plain floor."""
    is_sure: bool = True
    """Whether the words round it leave no doubt that it is terrain."""


@cache
def _terms(own: Kinds) -> dict[str, Kind | None]:
    everyday = {
        word: STANDARD_KINDS_BY_NAME[name]
        for name, words in SCENERY.items()
        for word in words.split()
    }
    return dict.fromkeys(FLOORS.split()) | everyday | STANDARD_KINDS_BY_NAME | own.by_name


def _term(words: list[str], own: Kinds) -> Noun | None:
    terms = _terms(own)
    return next(
        (Noun(form, terms[form]) for form in singulars("-".join(words)) if form in terms), None
    )


def main_words(text: str) -> list[str]:
    """Those before any aside or second choice."""
    return keyword(re.split(r"[(/,;]| or | and | & ", text)[0].strip(" .")).split("-")


def tidied(text: str) -> str:
    """Without the brackets, commas and joining words left where something was taken out."""
    text = re.sub(r"\((?:[\s,;/]|and|but)*\)", " ", text)
    text = re.sub(
        r"(?:[\s,;:–—-]|\b(?:and|but|is|are|that|which)\b)+$", "", " ".join(text.split())[:400]
    )
    return text.lstrip(" ,;:-")


def noun_in(text: str, own: Kinds = NO_KINDS) -> Noun | None:
    """
    >>> for text in ("a pillar", "pile of old crates", "stairs up (to tower)"):
    ...     noun_in(text)
    Noun(word='pillar', kind=<wall>, is_sure=True)
    Noun(word='crate', kind=<furniture>, is_sure=True)
    Noun(word='stair', kind=None, is_sure=True)
    >>> texts = ("animated statue", "wall of fire", "Willow", "stone golem")
    >>> [noun and noun.is_sure for noun in map(noun_in, texts)]
    [False, False, False, None]
    """
    words = main_words(text)
    if "of" in words[1:-1] and any(
        it in HEAPS.split() for it in singulars(words[words.index("of", 1) - 1])
    ):
        words = words[words.index("of", 1) + 1 :]
    head = next(
        (words[:number] for number, word in enumerate(words) if number and word in LINKS), words
    )
    bare = [
        word for word in head[:-1] if word not in QUALITIES.split() and not _term([word], own)
    ] + head[-1:]
    last_two = _term(head[-2:], own) if len(bare) == 1 else None
    whole = _term(words, own)
    noun = whole or _term(head, own) or last_two or _term(bare, own)
    if noun is None:
        noun = _term(bare[-2:], own) or _term(bare[-1:], own)
        return noun and noun._replace(is_sure=noun.kind is None and not text.istitle())
    could_be_a_name = words == [noun.word] and noun.word in ALSO_NAMES.split() and text[0].isupper()
    is_of_something = (
        not whole and noun.kind is not None and words[len(head) : len(head) + 1] == ["of"]
    )
    return noun._replace(is_sure=not (could_be_a_name or is_of_something))


def footing_in(text: str) -> str | None:
    """What a creature's description says that it stands on.

    >>> footing_in("Archer, on the ledge, ac 12"), footing_in("Archer (in pit)")
    ('ledge', 'pit')
    >>> footing_in("Goblin") is None
    True
    """
    found = _FOOTING.search(text)
    return found[1].split()[-1].lower() if found else None


def is_footing(phrase: str) -> bool:
    return bool(_FOOTING.fullmatch(phrase.strip()))
