"""The prompt commands for spells that stay on the board: `cast`, `move` and `end`.

`active_spells` says what a casting is, and how it is kept on the map.
"""

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition
from cover_cli.model.english import listed
from cover_cli.model.errors import CoverError, ErrorCode
from cover_cli.model.keywords import keyword, name_key, unknown_word_error
from cover_cli.queries.edits.active_spells import (
    castings_on,
    spell_cast_as,
    spells_holding,
    spoken_name,
    with_area_casting,
    without_casting,
)
from cover_cli.queries.edits.basic_edits import EditResult
from cover_cli.queries.edits.moves import move_creature
from cover_cli.queries.edits.placing_terrain import with_wall
from cover_cli.queries.naming.creature_names import (
    matching_creatures,
    unplaced_named,
    whole_name_matches,
)
from cover_cli.rules.lasting_spells import LASTING_SPELL_NAMES, WALL_SPELLS, kind_of_spell
from cover_cli.rules.spells import MOST_WORDS_IN_SPELL_NAME, SPELL_NAMES

_PREPOSITIONS = ("at", "on", "from", "to", "toward", "around")


def cast(battlemap: BattleMap, words: list[str]) -> EditResult:
    """Put a spell on the board, as in `cast fog cloud H8` or `cast wall of stone E1.nw H5.se`."""
    spell, where_words = _split_off_spell(words)
    if spell not in LASTING_SPELL_NAMES:
        raise CoverError(
            f"{spell} is not kept on the board. To see whom it catches: {' '.join(words)}"
        )
    casting = _unused_name(battlemap, spell)
    battlemap = _with_casting(battlemap, casting, where_words)
    name = spoken_name(casting)
    holding = _holding_clause(battlemap, spell)
    return EditResult(battlemap, f"Cast {name}{holding}. `end {name}` ends it.")


def move_creature_or_spell(battlemap: BattleMap, words: list[str]) -> EditResult:
    """Move a creature, as in `move rogue H8`, or else a spell, as in `move moonbeam K4`.

    A spell is moved only if the first word names no creature. It is cast afresh under its own name.
    """
    if matching_creatures(battlemap, words[0]) or unplaced_named(battlemap, words[0]):
        return move_creature(battlemap, words)
    for name_length in range(len(words) - 1, 0, -1):
        matches = _castings_named(battlemap, " ".join(words[:name_length]))
        if len(matches) == 1:
            return _move_casting(battlemap, matches[0], words[name_length:])
    # Nothing has this name, and the error to give is the one for an unknown creature.
    return move_creature(battlemap, words)


def end(battlemap: BattleMap, words: list[str]) -> EditResult:
    """Take one spell off the board, as in `end fog cloud`, or every spell, with `end all`."""
    text = " ".join(words)
    castings = castings_on(battlemap)
    if not castings:
        raise CoverError("no spell is on the board. Try: cast fog cloud H8")
    if text.lower() == "all":
        ending = castings
    else:
        ending = _castings_named(battlemap, text)
        if len(ending) != 1:
            raise unknown_word_error(
                text, castings, "spell on the board", code=ErrorCode.UNKNOWN_SPELL
            )
    for casting in ending:
        battlemap = without_casting(battlemap, casting)
    return EditResult(battlemap, f"Ended {listed([spoken_name(casting) for casting in ending])}.")


def _split_off_spell(words: list[str]) -> tuple[str, list[str]]:
    """Return the longest name of a spell that some words start with, and the words after it.

    >>> _split_off_spell(["Fog", "Cloud", "at", "H8"])
    ('fog-cloud', ['at', 'H8'])
    """
    for name_length in range(MOST_WORDS_IN_SPELL_NAME, 0, -1):
        spell = keyword(" ".join(words[:name_length]))
        if spell in LASTING_SPELL_NAMES or spell in SPELL_NAMES:
            return spell, words[name_length:]
    # The last word is taken to be the square, and so no part of the misspelt name.
    raise unknown_word_error(
        " ".join(words[:-1]), LASTING_SPELL_NAMES, "spell that stays", code=ErrorCode.UNKNOWN_SPELL
    )


def _unused_name(battlemap: BattleMap, spell: str) -> str:
    """Return the first name in a series such as `web`, `web 2`, `web 3` that no casting has."""
    taken = castings_on(battlemap)
    name = spell
    number = 1
    while name in taken:
        number += 1
        name = f"{spell} {number}"
    return name


def _castings_named(battlemap: BattleMap, text: str) -> list[str]:
    """Return the castings whose whole name text is, or else those whose names start with it."""
    castings = castings_on(battlemap)
    key = name_key(text)
    if not key:
        return []
    if matches := [casting for casting in castings if name_key(casting) == key]:
        return matches
    return [casting for casting in castings if name_key(casting).startswith(key)]


def _move_casting(battlemap: BattleMap, casting: str, where_words: list[str]) -> EditResult:
    battlemap = _with_casting(without_casting(battlemap, casting), casting, where_words)
    holding = _holding_clause(battlemap, spell_cast_as(casting))
    return EditResult(battlemap, f"Moved {spoken_name(casting)}{holding}.")


def _with_casting(battlemap: BattleMap, casting: str, where_words: list[str]) -> BattleMap:
    """Return the map with a casting where some words say.

    Apart from prepositions, they are a wall's two corners, or an area's origin and any aim.
    """
    spell = spell_cast_as(casting)
    places = [word for word in where_words if not _is_preposition(battlemap, word)]
    if spell in WALL_SPELLS:
        if len(places) == 2:
            return with_wall(battlemap, kind_of_spell(spell), places, name=casting)
    elif len(places) == 1:
        return with_area_casting(battlemap, casting, origin=places[0])
    elif len(places) == 2:
        return with_area_casting(battlemap, casting, origin=places[0], toward=places[1])
    raise CoverError("say where. Try: cast fog cloud H8, or cast wall of stone E1.nw H5.se")


def _is_preposition(battlemap: BattleMap, word: str) -> bool:
    """Return whether a word is one such as `at`, and is not also the name of a creature."""
    return word.lower() in _PREPOSITIONS and not whole_name_matches(battlemap.creatures, word)


def _holding_clause(battlemap: BattleMap, spell: str) -> str:
    """Return words such as `, holding Imp` for the living in any casting of a spell, or nothing."""
    names = []
    for creature in battlemap.creatures:
        if not creature.has(Condition.DEAD) and spell in spells_holding(battlemap, creature):
            names.append(creature.name)
    return f", holding {listed(names)}" if names else ""
