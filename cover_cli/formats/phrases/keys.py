"""The phrases that come from a creature's keys, and from the names of attacks.

Such a phrase is a key and its value, such as `ac 11` or `darkvision: 60 ft`, or a word that
implies its key, such as `small`, `prone` or `longbow`.
"""

import re
from itertools import islice

from cover_cli.formats.creature_values import (
    CREATURE_KEYS,
    TRAITS_BY_TITLE,
)
from cover_cli.model.creatures import CONDITIONS, SIZES
from cover_cli.model.keywords import keyword
from cover_cli.model.lights import STANDARD_LIGHTS
from cover_cli.rules.traits import TRAITS
from cover_cli.srd.spells import spells_of
from cover_cli.srd.tables import YEARS
from cover_cli.srd.weapons import weapons_of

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
    (?: (?<=:) [ ]* "[^"]{0,2000}" # "a note in quotes, with any separators in it"
      | [^,;(\[]                   # anything but a separator or an opening bracket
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
    if names_a_weapon(phrase):
        return True
    if split_phrase(phrase) is not None:
        return False
    name = keyword(phrase)
    spells = [spells_of(year)[name] for year in YEARS if name in spells_of(year)]
    return any(spell.attack_roll or spell.save for spell in spells)


def names_a_weapon(phrase: str) -> bool:
    """Return whether a phrase is the name of an SRD weapon."""
    key, _ = split_phrase(phrase) or (None, None)
    # A key beats a weapon's name, but `light` does not beat the longer `light hammer`.
    if key not in (None, "light"):
        return False
    return any(keyword(phrase) in weapons_of(year) for year in YEARS)
