"""What a symbol means: by default, or by a legend that makes it terrain or describes a creature."""

import re
from functools import cache
from typing import NamedTuple

from cover_cli.formats.creature_keys import Keys, phrases_in, read_phrases, split_phrase
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.kinds import DOOR, FLOOR, FLOOR_WORDS, KINDS, OPEN_DOOR, WALL
from cover_cli.model.words import keyword, quoted

BOX_DRAWING = "".join(map(chr, range(0x2500, 0x2580)))
DEFAULT_TILES = {
    **{kind.symbol: kind.symbol for kind in KINDS.values() if not kind.symbol.isalpha()},
    **dict.fromkeys(". _~<>·", FLOOR),
    **dict.fromkeys("-|█" + BOX_DRAWING, WALL.symbol),
    OPEN_DOOR: OPEN_DOOR,
}
_MATERIALS = "wood wooden stone iron oak brick old ruined broken deep shallow dark tall large small locked closed shut"
_LINKS = ("up", "down", "to", "of", "with", "in", "on", "into", "leading")


class Meaning(NamedTuple):
    """A tile, or else a creature."""

    where: Where | None = None
    tile: str | None = None
    name: str | None = None
    keys: Keys = {}  # noqa: RUF012 (never changed in place)
    text: str = ""


Legend = dict[str, Meaning]


def is_creature_symbol(symbol: str) -> bool:
    return symbol.isalnum() or symbol == "@"


@cache
def _terms() -> dict[str, str]:
    terms = dict.fromkeys(FLOOR_WORDS.split(), FLOOR) | {"open-door": OPEN_DOOR, "opened-door": OPEN_DOOR}
    return terms | {word: kind.symbol for kind in KINDS.values() for word in (*kind.words.split(), kind.name)}


def _term(words: list[str]) -> str | None:
    phrase = "-".join(words)
    forms = (phrase, phrase.removesuffix("s"), phrase.removesuffix("es"))
    return next((_terms()[form] for form in forms if form in _terms()), None)


def terrain_named(text: str) -> str | None:
    """The tile that a description names, by its main noun. A capitalised name such as `Animated Statue` is none.

    >>> [terrain_named(it) for it in ("pillar", "wood floor", "stairs up (to tower)", "door (open)", "Stone Golem")]
    ['#', '.', '.', '/', None]
    """
    phrase = re.split(r"[(/,]| or ", text)[0].strip(" .")
    words = keyword(phrase).split("-")
    head = next((words[:number] for number, word in enumerate(words) if number and word in _LINKS), words)
    is_name = phrase.istitle() and not set(head[:-1]) <= set(_MATERIALS.split())
    tile = _term(words) or _term(head) or (None if is_name else _term(head[-2:]) or _term(head[-1:]))
    is_open = tile in (DOOR.symbol, KINDS["portcullis"].symbol) and re.search(r"(?i)\bopen\b", text)
    return OPEN_DOOR if is_open else tile


def meaning_of(text: str, where: Where | None) -> Meaning:
    """Read what follows `X:` in a legend."""
    first, *rest = [phrase.strip() for phrase in phrases_in(text)] or [""]
    if not first:
        raise CoverError("this legend entry says nothing. Give a name, or a kind of terrain such as wall.", where)
    tile = terrain_named(text)
    if tile and not any(map(split_phrase, rest)):
        return Meaning(where, tile, text=text)
    if named := re.fullmatch(r"(?i)name[\s:=]+(.+)", first):
        return Meaning(where, None, named[1], read_phrases(rest, where), text)
    if _is_phrase(first):
        return Meaning(where, None, None, read_phrases([first, *rest], where), text)
    name, keys = first, read_phrases(rest, where)
    if aside := re.fullmatch(r"(.*\S)\s*\((.*)\)", first):
        inside = phrases_in(aside[2])
        are_keys = all(_is_phrase(phrase.strip()) for phrase in inside)
        name, keys = aside[1], (read_phrases(inside, where) if are_keys else {"notes": aside[2]}) | keys
    return Meaning(where, None, name, keys, text)


def _is_phrase(text: str) -> bool:
    """Whether this sets a key. `Side Kick` and `Speed Demon` are names."""
    split = split_phrase(text)
    if split is None or not split[1]:
        return False
    return not text[0].isupper() or split[1][0] in "0123456789+-"


def symbol_options(options: list[str]) -> Legend:
    """The legend that `--symbol X=wall` options make."""
    legend = {}
    for option in options:
        if len(option) < 3 or option[1] not in "=:":
            raise CoverError(f"--symbol takes one character and its meaning, as in o=wall, not {quoted(option)}.")
        legend[option[0]] = meaning_of(option[2:], None)
    return legend
