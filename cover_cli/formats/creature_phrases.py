"""Reading the phrases that describe a creature in a legend or at the prompt.

A phrase is a key and its value, such as `ac 11` or `darkvision: 60 ft`, or a word that implies its
key, such as `small`, `prone` or `longbow`. Either way it gives the same keys as YAML does.
"""

import re
from itertools import islice

from cover_cli.formats.creature_values import (
    CREATURE_KEYS,
    LIST_VALUED_KEYS,
    TRAITS_BY_TITLE,
    KeyValues,
)
from cover_cli.model.creatures import CONDITIONS, SIZES
from cover_cli.model.english import quoted
from cover_cli.model.errors import CoverError, ErrorCode, Where
from cover_cli.model.keywords import keyword, nearest_names_error, unknown_word_error
from cover_cli.model.lights import STANDARD_LIGHTS
from cover_cli.model.nodes import node_at
from cover_cli.rules.traits import TRAITS
from cover_cli.srd.spells import spells_of
from cover_cli.srd.tables import YEARS
from cover_cli.srd.weapons import weapons_of

PHRASE_WORDS = (
    *SIZES,
    *CONDITIONS,
    *TRAITS,
    *STANDARD_LIGHTS,
    *(key for key in CREATURE_KEYS if key not in ("at", "symbol", "lacks")),
)
"""These are the words that errors and completion offer as the start of a phrase."""

# The key that a phrase names, by the `keyword` of its first words.
_KEYS_BY_SPELLING = {
    **{keyword(key): key for key in CREATURE_KEYS if key != "symbol"},
    "attack": "attacks",
    "flying-speed": "fly_speed",
    "climbing-speed": "climb_speed",
    "trait": "traits",
    "condition": "conditions",
}
# These name a key only before a number, since each could also be part of a creature's name.
_KEYS_BEFORE_A_NUMBER = {"fly": "fly_speed", "climb": "climb_speed"}
# The words that are a whole phrase, each with the key and the value that it stands for.
_ONE_WORD_PHRASES = {
    **{size: ("size", size) for size in SIZES},
    **{trait: ("traits", trait) for trait in (*TRAITS, *TRAITS_BY_TITLE)},
    **{condition: ("conditions", condition) for condition in CONDITIONS},
    "exhaustion": ("conditions", "exhausted"),
    "hover": ("hover", "true"),
    "hovers": ("hover", "true"),
    "paralysed": ("conditions", "paralyzed"),
    **{light: ("light", light) for light in STANDARD_LIGHTS},
}

_MOST_WORDS_IN_A_KEY = 3
_POSSIBLE_END_OF_KEY = r"""(?x)
      \s* [:=] \s*                 # ac: 11
    | \s+                          # ac 11
    | (?<=[a-zA-Z]) (?=[0-9+])     # ac11, or stealth+4
    | $                            # ac, with no value
"""
_PHRASE = r"""(?x)
    (?: [^,;(\[]                   # anything but a separator or an opening bracket
      | \( [^()]{0,200} \)         # (an aside, with any separators in it)
      | \[ [^\[\]]{0,200} \]       # [a list, likewise]
      | [(\[]                      # a bracket that is not closed
    )+
"""


def phrases_in(text: str) -> list[str]:
    """Split text at the commas and semicolons that are outside brackets. Blanks are kept.

    >>> phrases_in("Goblin (sly, quick), small; ac 15")
    ['Goblin (sly, quick)', ' small', ' ac 15']
    """
    return re.findall(_PHRASE, text)


def split_phrase(phrase: str) -> tuple[str, str] | None:
    """Return the key that a phrase gives and the text of its value, or None if it gives no key.

    >>> split_phrase("Devil's Sight: 120 ft"), split_phrase("prone"), split_phrase("Goblin")
    (('devils-sight', '120 ft'), ('conditions', 'prone'), None)
    """
    if key_and_value := _ONE_WORD_PHRASES.get(keyword(phrase)):
        return key_and_value
    separators = list(islice(re.finditer(_POSSIBLE_END_OF_KEY, phrase), _MOST_WORDS_IN_A_KEY))
    # The longest key that fits is the one that is meant.
    for separator in reversed(separators):
        spelling = keyword(phrase[: separator.start()])
        value = phrase[separator.end() :].strip()
        if spelling in _KEYS_BY_SPELLING:
            return _KEYS_BY_SPELLING[spelling], value
        if spelling in _KEYS_BEFORE_A_NUMBER and re.match("[0-9]{2}", value):
            return _KEYS_BEFORE_A_NUMBER[spelling], value
    return None


def names_an_attack(phrase: str) -> bool:
    """Return whether a phrase is the name of an SRD weapon, or of a spell that attacks.

    >>> [names_an_attack(phrase) for phrase in ("Light Crossbow", "fire bolt", "light", "shield")]
    [True, True, False, False]
    """
    name = keyword(phrase)
    key_and_value = split_phrase(phrase)
    # A key beats an attack's name, but `light` does not beat the longer `light hammer`.
    if key_and_value is not None and key_and_value[0] != "light":
        return False
    if any(name in weapons_of(year) for year in YEARS):
        return True
    if key_and_value is not None:
        return False
    spells = [spells_of(year)[name] for year in YEARS if name in spells_of(year)]
    return any(spell.attack_roll or spell.save for spell in spells)


def read_phrases(phrases: list[str], where: Where | None) -> KeyValues:
    """Return the keys that some phrases give, or raise an error at `where` for the first bad one.

    Blank phrases are passed over. Only one of the `LIST_VALUED_KEYS` may be given twice.

    >>> read_phrases(["small", "ac 11", "prone", "conditions [blinded, hidden]"], None)
    {'size': 'small', 'ac': 11, 'conditions': ['prone', 'blinded', 'hidden']}
    """
    keys: KeyValues = {}
    for phrase in phrases:
        if not phrase.strip():
            continue
        key, text = _key_and_value_text(phrase.strip(), where)
        if key in LIST_VALUED_KEYS:
            items = [node_at(item.strip(), where) for item in text.strip("[]").split(",")]
            members = CREATURE_KEYS[key].read(node_at(items, where))
            keys.setdefault(key, []).extend(members)
        elif key in keys:
            raise CoverError(f"'{key}' is given twice. Keep one of them.", where)
        else:
            keys[key] = CREATURE_KEYS[key].read(node_at(text, where))
    return keys


def _key_and_value_text(phrase: str, where: Where | None) -> tuple[str, str]:
    """Return a phrase's key and the text of its value, or raise an error if it lacks either."""
    if names_an_attack(phrase):
        return "attacks", phrase
    key_and_text = split_phrase(phrase)
    if key_and_text is None:
        without_number = re.sub(r"[\s:=]+[-+0-9].*", "", phrase)
        known = (*PHRASE_WORDS, *weapons_of(YEARS[-1]))
        what = "size, condition, trait, weapon or key"
        raise unknown_word_error(without_number, known, what, where)
    key, text = key_and_text
    if not text:
        raise CoverError(f"{quoted(phrase)} needs a value after it.", where)
    return key, text


def unknown_phrase_error(phrase: str) -> CoverError:
    """Return the error for a typed phrase that means nothing, which offers the three nearest."""
    known = (*PHRASE_WORDS, *weapons_of(YEARS[-1]))
    return nearest_names_error(phrase, known, "condition, trait or key", ErrorCode.UNKNOWN_WORD)
