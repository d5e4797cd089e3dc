"""What a symbol means: by default, or by a legend that makes it terrain or describes a creature."""

import re
from typing import NamedTuple

from cover_cli.formats.bestiary import Bestiary
from cover_cli.formats.creature_phrases import (
    names_an_attack,
    phrases_in,
    read_phrases,
    split_phrase,
)
from cover_cli.formats.creature_values import KeyValues
from cover_cli.formats.legend.nouns import LINKS, is_footing, main_words, tidied
from cover_cli.formats.legend.scenery import scenery_in
from cover_cli.formats.legend.terrain import Scenery
from cover_cli.formats.legend.vocabulary import names_a_creature
from cover_cli.formats.monsters import find_monster
from cover_cli.model.english import quoted
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.keywords import keyword
from cover_cli.model.kinds import (
    DOOR,
    FLOOR_TILE,
    NO_KINDS,
    OPEN_DOOR_TILE,
    STANDARD_KINDS,
    STANDARD_KINDS_BY_NAME,
    WALL,
    Kinds,
)
from cover_cli.model.lights import STANDARD_LIGHTS
from cover_cli.rules.rulesets import RULE_SET_OF_YEAR

BOX_DRAWING = "".join(map(chr, range(0x2500, 0x2580)))
DEFAULT_TILES = {
    **{
        kind.symbol: kind.symbol
        for kind in STANDARD_KINDS_BY_NAME.values()
        if not kind.symbol.isalpha()
    },
    **dict.fromkeys(". _<>·⬜", FLOOR_TILE),
    **dict.fromkeys("-|█⬛" + BOX_DRAWING, WALL.symbol),
    OPEN_DOOR_TILE: OPEN_DOOR_TILE,
}
_IN_THE_AIR = re.compile(
    r"(?i)\b(?:(flying|hovering)(?: at)? ([0-9.]+) ?(?:ft|feet|')(?: up| high)?"
    r"|([0-9.]+) ?(?:ft|feet|') up\b)"
)
_A_STATE = re.compile(
    r"(?i)\b(?:prone|lying|invisible|hiding|flying|blinded|torch|lantern|[0-9]+ ?(?:ft|feet)\b)"
)


class Meaning(NamedTuple):
    """Scenery, or else a creature."""

    where: Where | None = None
    scenery: Scenery | None = None
    name: str | None = None
    keys: KeyValues = {}  # noqa: RUF012 (never changed in place)
    text: str = ""
    doubt: str | None = None
    """Why the author should check this reading."""
    is_guess: bool = False
    """Whether it is a creature only because its words are not known."""
    must_stand_on: bool = False
    """Whether its `on ledge` is a phrase of its own, and so cannot be just part of a name or a
    note.
    """
    is_air: bool = False


Legend = dict[str, Meaning]


def usual_meaning(symbol: str) -> Meaning:
    tile = DEFAULT_TILES.get(symbol)
    if tile == OPEN_DOOR_TILE:
        return Meaning(scenery=Scenery(DOOR, is_open=True))
    return Meaning(scenery=Scenery(STANDARD_KINDS.by_tile.get(tile)) if tile else None)


def is_creature_symbol(symbol: str) -> bool:
    return symbol.isalnum() or symbol == "@"


def meaning_of(symbol: str, text: str, where: Where | None, own: Kinds = NO_KINDS) -> Meaning:
    """Read what follows `X:` in a legend. `own` are the map's own kinds."""
    first, *rest = [phrase.strip() for phrase in phrases_in(text)] or [""]
    if not first:
        raise CoverError(
            "this legend entry says nothing. Give a name, or a kind of terrain such as wall.", where
        )
    if keyword(text) in ("air", "open-air"):
        return Meaning(where, Scenery(), text=text, is_air=True)
    if any(_is_for_a_creature(phrase, first) for phrase in rest) or re.match(
        r"(?i)name[\s:=]", first
    ):
        return _creature(text, where)

    scenery = scenery_in(text, own, where)
    if scenery is None:
        creature = _creature(text, where)
        is_known = (
            creature.keys.keys() - {"notes"}
            or names_a_creature(main_words(first))
            or creature.name == symbol
        )
        return creature._replace(is_guess=not is_known)
    is_capitalised = all(not word[0].islower() or word in LINKS for word in first.split())
    is_carried = (
        keyword(text) in STANDARD_LIGHTS
        and is_creature_symbol(symbol)
        and symbol.lower() != text[0].lower()
    )
    if is_carried:
        doubt = (
            f"'{symbol}' is read as a creature with a {text}."
            f" Give it a size to say so, or write `standing {text}`."
        )
        return _creature(text, where)._replace(doubt=doubt)
    if scenery.is_sure or not is_capitalised:
        doubt = (
            f"{quoted(text)} is read as terrain."
            f" If it is a creature, give it a size, as in `{first}, medium`."
        )
        return Meaning(
            where, scenery, text=text, doubt=scenery.doubt or (None if scenery.is_sure else doubt)
        )
    doubt = (
        f"{quoted(text)} is read as a creature."
        " Give it a size to say so, or name just a kind of terrain."
    )
    return _creature(text, where)._replace(doubt=doubt)


def _is_for_a_creature(phrase: str, first: str) -> bool:
    key, value = split_phrase(phrase) or ("", "")
    is_a_hidden_door = value == "hidden" and keyword(first).endswith("door")
    return (
        key not in ("", "elevation", "lacks")
        and not is_a_hidden_door
        and "obscur" not in value.lower()
    )


def _creature(text: str, where: Where | None) -> Meaning:
    aloft = _IN_THE_AIR.search(text)
    described = text
    if aloft:
        described = (
            tidied(text.replace(aloft[0], ""))
            + f", elevation {aloft[2] or aloft[3]}"
            + ", flying" * bool(aloft[1])
        )
    first, *rest = [phrase.strip() for phrase in phrases_in(described)]
    must_stand_on, rest = (
        any(map(is_footing, rest)),
        [phrase for phrase in rest if not is_footing(phrase)],
    )
    meaning = Meaning(where, text=text, must_stand_on=must_stand_on)
    if named := re.fullmatch(r"(?i)name[\s:=]+(.+)", first):
        return meaning._replace(name=named[1], keys=read_phrases(rest, where))
    if _is_phrase(first):
        return meaning._replace(keys=read_phrases([first, *rest], where))
    callings = [
        it
        for it in rest
        if not split_phrase(it) and names_a_creature(main_words(it)[-1:]) and it.count(" ") < 3
    ]
    try:
        name, keys = first, read_phrases([it for it in rest if it not in callings], where)
    except CoverError as error:
        if error.unknown_word is None:
            raise error.at(where) from None
        raise error.at(where).with_advice("A note goes in brackets after the name.") from None
    keys |= {"notes": ", ".join(callings)} if callings else {}
    if aside := re.fullmatch(r"(.*\S)\s*\((.*)\)", first):
        inside = [phrase.strip() for phrase in phrases_in(aside[2])]
        phrases = [phrase for phrase in inside if _is_phrase(phrase) or names_an_attack(phrase)]
        notes = ", ".join(phrase for phrase in inside if phrase and phrase not in phrases)
        name = aside[1]
        keys = read_phrases(phrases, where) | {"notes": notes or None} | keys
    if state := _A_STATE.search(keys.get("notes") or ""):
        advice = (
            "Give it as a phrase of its own, such as `prone`, `torch`, `hidden` or `elevation 10`."
        )
        meaning = meaning._replace(
            doubt=f"{quoted(state[0])} is kept as a note, and does not count. {advice}"
        )
    return meaning._replace(name=name.strip('"*`'), keys=keys)


def _is_phrase(text: str) -> bool:
    """Whether this sets a key. `Side Kick` and `Speed Demon` are names."""
    split = split_phrase(text)
    if split is None or not split[1] or split[1] == "bystander":
        return False
    if split[0] == "monster":  # `monster spawn` is a name too
        return text.islower() and any(
            find_monster(split[1], rules) for rules in RULE_SET_OF_YEAR.values()
        )
    if split[0] in ("riding", "attacks", "lacks") or (
        split[0] == "range" and not split[1][0].isdigit()
    ):  # as in `riding horse` or `attack dog`
        return False
    return not text[0].isupper() or split[1][0] in "0123456789+-" or keyword(text) == split[1]


def with_monsters(legend: Legend, bestiary: Bestiary) -> Legend:
    def filled(it: Meaning) -> Meaning:
        keys = bestiary.fill_from_monster(it.keys, it.name, it.where)
        if keys is it.keys:
            return it
        return it._replace(keys=keys, name=it.name or it.keys["monster"].title(), is_guess=False)

    return {symbol: it if it.scenery else filled(it) for symbol, it in legend.items()}


def symbol_options(options: list[str]) -> Legend:
    """The legend that `--symbol X=wall` options make."""
    legend = {}
    for option in options:
        if len(option) < 3 or option[1] not in "=:":
            raise CoverError(
                f"--symbol takes one character and its meaning, as in o=wall, not {quoted(option)}."
            )
        legend[option[0]] = meaning_of(option[0], option[2:], None)
    return legend


def knowing(legend: Legend, own: Kinds) -> Legend:
    """A legend read again, now that the map's own kinds are known."""
    again = {
        symbol: meaning_of(symbol, it.text, it.where, own)
        for symbol, it in legend.items()
        if own and it.text
    }
    return legend | {symbol: it for symbol, it in again.items() if it.scenery}
