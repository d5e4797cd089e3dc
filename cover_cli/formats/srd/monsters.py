"""Looking up the monsters of the System Reference Documents by name."""

import csv
from functools import cache
from importlib import resources
from typing import NamedTuple

from cover_cli.formats.creature_values import KeyValues
from cover_cli.model.errors import ErrorCode, Where
from cover_cli.model.keywords import name_key, unknown_word_error
from cover_cli.rules.rulesets import RULE_SETS

_SENSE_COLUMNS = ("darkvision", "blindsight", "truesight", "tremorsense")
_KEEN_SENSES = ("sight", "hearing", "smell")
_USUAL_REACH_FT = 5
# Each ending of a plural, with the ending of its singular, in the order in which they are tried.
_SINGULAR_ENDINGS = {"ves": "f", "ies": "y", "es": "", "s": "", "i": "us"}


class Monster(NamedTuple):
    """A monster's name, and its figures as the keys of a creature."""

    name: str
    keys: KeyValues


def find_monster(text: str, rules: str) -> Monster | None:
    """Return the monster with this name or plural in a rule set's edition, or None.

    The 2024 Goblin Warrior and its like also answer to the first part of their names, and are then
    known by that part.

    >>> find_monster("wolves", "5e").name, find_monster("goblin", "5e-2024").name
    ('Wolf', 'Goblin')
    """
    monsters = _monsters_of_edition(RULE_SETS[rules].edition.year)
    for name in _possible_singulars(name_key(text)):
        if name in monsters:
            return monsters[name]
        if warrior := monsters.get(f"{name}warrior"):
            return warrior._replace(name=warrior.name.removesuffix(" Warrior"))
    return None


def require_monster(text: str, rules: str, where: Where | None = None) -> Monster:
    """Return the monster that `find_monster` finds, or raise an error that offers the nearest."""
    if monster := find_monster(text, rules):
        return monster
    monsters = _monsters_of_edition(RULE_SETS[rules].edition.year)
    names = [monster.name for monster in monsters.values()]
    error = unknown_word_error(
        text, names, "monster", where, code=ErrorCode.UNKNOWN_MONSTER, lists_choices=False
    )
    raise error.with_advice("Give an SRD monster's name, or its own keys.")


def _possible_singulars(word: str) -> list[str]:
    """Return a word, and then each word that it could be the plural of.

    >>> _possible_singulars("wolves")
    ['wolves', 'wolf', 'wolv', 'wolve']
    """
    singulars = [word]
    for plural_ending, singular_ending in _SINGULAR_ENDINGS.items():
        if word.endswith(plural_ending):
            singulars.append(word.removesuffix(plural_ending) + singular_ending)
    return singulars


@cache
def _monsters_of_edition(year: int) -> dict[str, Monster]:
    """Return the monsters of the 2014 or 2024 edition, each under the `name_key` of its name."""
    table = resources.files(__package__) / f"monsters-{year}.csv"
    rows = csv.DictReader(table.read_text(encoding="utf-8").splitlines())
    return {name_key(row["name"]): Monster(row["name"], _creature_keys(row)) for row in rows}


def _creature_keys(row: dict[str, str]) -> KeyValues:
    """Return a row of the table as keys. A monster that cannot walk takes its flying speed."""
    keys: KeyValues = {
        "size": row["size"],
        "ac": int(row["ac"]),
        "passive": int(row["passive"]),
        "speed": int(row["speed"]) or int(row["fly"]),
        "reach": int(row["reach"] or 0) or _USUAL_REACH_FT,
    }
    for sense in _SENSE_COLUMNS:
        if range_ft := int(row[sense]):
            keys[sense] = range_ft
    keys["traits"] = [f"keen-{sense}" for sense in _KEEN_SENSES if sense in row["keen"]]
    return keys
