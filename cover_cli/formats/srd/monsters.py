"""Monsters by name, as the keys of a creature."""

import csv
from functools import cache
from importlib import resources
from typing import NamedTuple

from cover_cli.formats.creature_keys import Keys
from cover_cli.model.errors import ErrorCode, Where
from cover_cli.model.keywords import name_key, unknown_word_error
from cover_cli.rules.rulesets import RULE_SETS

_SENSES = ("darkvision", "blindsight", "truesight", "tremorsense")
_PLURALS = (("ves", "f"), ("ies", "y"), ("es", ""), ("s", ""), ("i", "us"))


class Monster(NamedTuple):
    name: str
    keys: Keys


@cache
def _table(year: int) -> dict[str, Monster]:
    text = (resources.files(__package__) / f"monsters-{year}.csv").read_text(encoding="utf-8")
    return {
        name_key(row["name"]): Monster(row["name"], _keys(row))
        for row in csv.DictReader(text.splitlines())
    }


def _keys(row: dict[str, str]) -> Keys:
    keys: Keys = {"size": row["size"], "ac": int(row["ac"]), "passive": int(row["passive"])}
    keys |= {"speed": int(row["speed"]) or int(row["fly"]), "reach": int(row["reach"] or 0) or 5}
    keys |= {sense: int(row[sense]) for sense in _SENSES if int(row[sense])}
    return keys | {
        "traits": [
            f"keen-{sense}" for sense in ("sight", "hearing", "smell") if sense in row["keen"]
        ]
    }


def monster_called(text: str, rules: str) -> Monster | None:
    """By its name or plural, which it is then known by. The 2024 Goblin Warrior answers to `goblin`."""
    table, name = _table(RULE_SETS[rules].edition.year), name_key(text)
    for form in (
        name,
        *(name.removesuffix(plural) + one for plural, one in _PLURALS if name.endswith(plural)),
    ):
        if form in table:
            return table[form]
        if found := table.get(f"{form}warrior"):
            return found._replace(name=found.name.removesuffix(" Warrior"))
    return None


def monster_named(text: str, rules: str, where: Where | None = None) -> Monster:
    if monster := monster_called(text, rules):
        return monster
    names = [monster.name for monster in _table(RULE_SETS[rules].edition.year).values()]
    error = unknown_word_error(
        text, names, "monster", where, code=ErrorCode.UNKNOWN_MONSTER, lists_choices=False
    )
    raise error.with_advice("Give an SRD monster's name, or its own keys.")
