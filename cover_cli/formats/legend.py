"""What a symbol means: by default, or by a legend that makes it terrain or describes a creature."""

import re
from functools import cache
from typing import NamedTuple

from cover_cli.formats.creature_keys import Keys, phrases_in, read_phrases, split_phrase
from cover_cli.formats.legend_heights import Surface, height_in, is_footing, surface_of
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.heights import UNSTATED, Extent
from cover_cli.model.kinds import AIR, DOOR, FLOOR, FLOOR_WORDS, KINDS, OPEN_DOOR, STANDARD_KINDS, WALL
from cover_cli.model.words import keyword, quoted

BOX_DRAWING = "".join(map(chr, range(0x2500, 0x2580)))
DEFAULT_TILES = {
    **{kind.symbol: kind.symbol for kind in KINDS.values() if not kind.symbol.isalpha()},
    **dict.fromkeys(". _~<>·", FLOOR),
    **dict.fromkeys("-|█" + BOX_DRAWING, WALL.symbol),
    OPEN_DOOR: OPEN_DOOR,
}
# Words that may stand before a kind of terrain without making it something else.
_QUALITIES = (
    "a an the wood wooden stone iron oak brick marble metal rock old ruined broken overturned fallen deep shallow dark"
    " tall high large big small long round locked closed shut hidden secret heavy cave outer inner solid dining"
)
_LINKS = ("up", "down", "to", "of", "with", "in", "on", "into", "leading", "behind", "under", "by", "near", "at")


class Meaning(NamedTuple):
    """A tile, or else a creature."""

    where: Where | None = None
    tile: str | None = None
    name: str | None = None
    keys: Keys = {}  # noqa: RUF012 (never changed in place)
    text: str = ""
    doubt: str | None = None
    """Why the author should check this reading."""
    extent: Extent = UNSTATED
    surface: Surface | None = None
    must_stand_on: bool = False
    """Whether its `on ledge` is a phrase of its own, and so cannot be just part of a name or a note."""


Legend = dict[str, Meaning]


def is_creature_symbol(symbol: str) -> bool:
    return symbol.isalnum() or symbol == "@"


@cache
def _terms() -> dict[str, str]:
    terms = dict.fromkeys(FLOOR_WORDS.split(), FLOOR) | {
        "open-door": OPEN_DOOR,
        "opened-door": OPEN_DOOR,
        "air": AIR,
        "open-air": AIR,
    }
    return terms | {word: kind.symbol for kind in KINDS.values() for word in (*kind.words.split(), kind.name)}


def _term(words: list[str]) -> str | None:
    phrase = "-".join(words)
    forms = (phrase, phrase.removesuffix("s"), phrase.removesuffix("es"))
    return next((_terms()[form] for form in forms if form in _terms()), None)


def terrain_named(text: str) -> tuple[str | None, bool]:
    """The tile that a description's main noun names, and whether the words round that noun leave no doubt of it.

    >>> [terrain_named(it) for it in ("a pillar", "low stone wall", "stairs up (to tower)", "door (open)")]
    [('#', True), ('=', True), ('.', True), ('/', True)]
    >>> [terrain_named(it) for it in ("animated statue", "wall of fire", "stone golem")]
    [('&', False), ('#', False), (None, False)]
    """
    words = keyword(re.split(r"[(/,]| or ", text)[0].strip(" .")).split("-")
    head = next((words[:number] for number, word in enumerate(words) if number and word in _LINKS), words)
    bare = [word for word in head[:-1] if word not in _QUALITIES.split()] + head[-1:]
    sure = _term(words) or _term(head) or _term(bare)
    tile = sure or _term(bare[-2:]) or _term(bare[-1:])
    if tile == WALL.symbol and re.search(r"(?i)\bhalf\b", text):
        return KINDS["low-wall"].symbol, bool(sure)
    if tile in (DOOR.symbol, KINDS["portcullis"].symbol) and re.search(
        r"(?i)(?:^|[(,] ?)open(?:ed)?\b(?! (?:by|with))", text
    ):
        return OPEN_DOOR, True
    return tile, tile == FLOOR or bool(sure and (_term(words) or words[len(head) : len(head) + 1] != ["of"]))


def meaning_of(text: str, where: Where | None) -> Meaning:
    """Read what follows `X:` in a legend."""
    first, *rest = [phrase.strip() for phrase in phrases_in(text)] or [""]
    if not first:
        raise CoverError("this legend entry says nothing. Give a name, or a kind of terrain such as wall.", where)
    if any(map(is_footing, rest)) and not terrain_named(first)[0]:
        others = ", ".join([first, *(phrase for phrase in rest if not is_footing(phrase))])
        return meaning_of(others, where)._replace(text=text, must_stand_on=True)
    has_creature_keys = any(found and found[0] != "elevation" for found in map(split_phrase, rest))
    if not has_creature_keys and (raised := _with_height(text, where)):
        return raised
    if named := re.fullmatch(r"(?i)name[\s:=]+(.+)", first):
        return Meaning(where, None, named[1], read_phrases(rest, where), text)
    tile, is_sure = terrain_named(text) if not any(map(split_phrase, rest)) else (None, False)
    is_capitalised = all(word[0].isupper() or word in _LINKS for word in first.split())
    if tile and (is_sure or not is_capitalised):
        doubt = f"{quoted(text)} is read as terrain. If it is a creature, give it a size, as in `{first}, medium`."
        return Meaning(where, tile, text=text, doubt=None if is_sure else doubt)
    if _is_phrase(first):
        return Meaning(where, None, None, read_phrases([first, *rest], where), text)
    name, keys = first, read_phrases(rest, where)
    if aside := re.fullmatch(r"(.*\S)\s*\((.*)\)", first):
        inside = [phrase.strip() for phrase in phrases_in(aside[2])]
        notes = ", ".join(phrase for phrase in inside if not _is_phrase(phrase))
        name, keys = aside[1], read_phrases(list(filter(_is_phrase, inside)), where) | {"notes": notes or None} | keys
    doubt = f"{quoted(text)} is read as a creature. Give it a size to say so, or name just a kind of terrain."
    return Meaning(where, None, name.strip('"*`'), keys, text, doubt if tile else None)


def _with_height(text: str, where: Where | None) -> Meaning | None:
    """Terrain or ground whose description has a height."""
    height = height_in(text, where)
    if height is None:
        return None
    tile = terrain_named(height.rest)[0]
    if surface := surface_of(height, tile == FLOOR):
        return Meaning(where, FLOOR, text=text, surface=surface)
    kind = STANDARD_KINDS.by_tile.get(tile or "")
    # A door or a table of 10 ft is more likely to be that wide.
    is_height = height.word in ("high", "tall", "height") or (kind and kind.body == "zone" and height.word == "deep")
    if kind and height.feet and (is_height or (not height.word and kind.body == "barrier" and not kind.opens)):
        return meaning_of(height.rest, where)._replace(text=text, extent=Extent(tall=height.feet))
    return None


def _is_phrase(text: str) -> bool:
    """Whether this sets a key. `Side Kick` and `Speed Demon` are names."""
    split = split_phrase(text)
    if split is None or not split[1]:
        return False
    return not text[0].isupper() or split[1][0] in "0123456789+-" or keyword(text) == split[1]


def symbol_options(options: list[str]) -> Legend:
    """The legend that `--symbol X=wall` options make."""
    legend = {}
    for option in options:
        if len(option) < 3 or option[1] not in "=:":
            raise CoverError(f"--symbol takes one character and its meaning, as in o=wall, not {quoted(option)}.")
        legend[option[0]] = meaning_of(option[2:], None)
    return legend
