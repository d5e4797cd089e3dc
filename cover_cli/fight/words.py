"""Splitting a typed line into words.

Quotes are optional: `goblin 2` is one word if somebody has that name.
"""

import re

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError
from cover_cli.model.keywords import name_key

_WORD = re.compile(r""""([^"]*)"(?!\S)|'([^']*)'(?!\S)|(\S+?=)["']([^"']*)["'](?!\S)|(\S+)""")
_LONGEST_LINE = 2_000
_MOST_WORDS_IN_A_NAME = 6


def words_of(line: str, battlemap: BattleMap) -> list[str]:
    if len(line) > _LONGEST_LINE:
        raise CoverError(
            f"this line is past the limit of {_LONGEST_LINE:,} characters."
            " Give one command to a line."
        )
    if line.lstrip().startswith("#"):
        return []
    words = ["".join(parts) for parts in _WORD.findall(line)]
    named = [
        *(it.name for it in battlemap.creatures),
        *(it.name for plan in battlemap.layout.plans for it in plan.features if it.name),
    ]
    names = {tuple(map(name_key, name.split())) for name in named}
    joined: list[str] = []
    while words:
        lengths = range(min(len(words), _MOST_WORDS_IN_A_NAME), 1, -1)
        length = next((n for n in lengths if tuple(map(name_key, words[:n])) in names), 1)
        joined.append(" ".join(words[:length]))
        del words[:length]
    return joined
