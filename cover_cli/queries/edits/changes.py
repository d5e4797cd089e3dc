"""The changes that can be typed during a fight. Each takes the words after its own, and says what it did."""

from dataclasses import replace

from cover_cli.formats.creature_keys import split_phrase, without
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition
from cover_cli.model.english import feet_text, listed, quoted
from cover_cli.model.errors import CoverError
from cover_cli.model.keywords import keyword
from cover_cli.queries.edits import edits
from cover_cli.queries.edits.edits import Changed
from cover_cli.queries.edits.moves import beneath
from cover_cli.queries.naming.names import resident_named
from cover_cli.rules.board import Board
from cover_cli.rules.house import HOUSE_RULES, house_names
from cover_cli.rules.options import options_of
from cover_cli.rules.rulesets import rules_named


def as_phrases(words: list[str]) -> str:
    """`large ac 13 prone` as `large, ac 13, prone`: with no commas, the words say where a phrase starts."""
    if any("," in word for word in words):
        return " ".join(words)
    phrases: list[str] = []
    for word in words:
        last = split_phrase(phrases[-1]) if phrases else ("", "done")
        is_free_text = last is not None and last[0] in ("notes", "true_form")
        is_value = last is not None and (not last[1] or word.lower() in ("ft", "feet", "magical"))
        is_begun = last is None and split_phrase(f"{phrases[-1]} {word}") is not None
        if (
            is_free_text
            or is_value
            or is_begun
            or (phrases and phrases[-1].lower() in ("not", "no"))
        ):
            phrases[-1] += f" {word}"
        else:
            phrases.append(word)
    return ", ".join(phrases)


def kill(battlemap: BattleMap, words: list[str]) -> Changed:
    victims = list(dict.fromkeys(resident_named(battlemap, word) for word in words))
    board, falls = Board(battlemap), ""
    for creature in victims:
        body = creature.losing(*Condition).gaining(Condition.DEAD)
        if board.is_airborne(creature) and (surfaces := beneath(board, creature)):
            body = replace(body, elevation=surfaces[0])
            falls += f" {creature.name} falls {feet_text(creature.elevation - body.elevation)}."
        battlemap = edits.swapped(battlemap, creature, body)
    return (
        battlemap,
        f"{listed(list(map(str, victims)))} {'is' if len(victims) == 1 else 'are'} dead.{falls}",
    )


def remove(battlemap: BattleMap, words: list[str]) -> Changed:
    gone = {
        creature.name: creature for creature in (resident_named(battlemap, word) for word in words)
    }
    for rider in (it for it in battlemap.creatures if it.riding in gone and it.name not in gone):
        battlemap = edits.swapped(
            battlemap, rider, replace(rider.moved_to(gone[rider.riding or ""].place), riding=None)
        )
    left = [
        replace(it, revealed_to=it.revealed_to.difference(gone))
        for it in battlemap.creatures
        if it.name not in gone
    ]
    for storey, plan in enumerate(battlemap.layout.plans):
        features = (
            it._replace(
                seen_through_by=tuple(name for name in it.seen_through_by if name not in gone)
            )
            for it in plan.features
        )
        battlemap = edits.retiled(battlemap, {}, features, storey)
    return replace(
        battlemap, creatures=tuple(left)
    ), f"Removed {listed(list(map(str, gone.values())))}."


def describe(battlemap: BattleMap, words: list[str]) -> Changed:
    creature, phrases = resident_named(battlemap, words[0]), as_phrases(words[1:])
    after = edits.described(battlemap, creature, phrases)
    stalling = {Condition.PRONE, *options_of(battlemap).rules.edition.rooted} & (
        after.conditions - creature.conditions
    )
    falls = (
        f" Unless it hovers, it falls: `land {words[0]}`."
        if stalling and after.has(Condition.FLYING)
        else ""
    )
    return edits.swapped(battlemap, creature, after), f"{creature}: {phrases}.{falls}"


def unset(battlemap: BattleMap, words: list[str]) -> Changed:
    creature = after = resident_named(battlemap, words[0])
    text = " ".join(words[1:])
    for phrase in (
        [text]
        if (split_phrase(text) or ("", "?"))[1] in ("", keyword(text))
        else text.replace(",", " ").split()
    ):
        after = without(after, phrase)
    if after == creature:
        raise CoverError(f"{creature.name} has no {quoted(text)} to take away.")
    return edits.swapped(battlemap, creature, after), f"{creature}: no longer {text}."


def house(battlemap: BattleMap, words: list[str]) -> Changed:
    is_off = words[-1].lower() == "off" and len(words) > 1
    named = [name for word in (words[:-1] if is_off else words) for name in word.split(",") if name]
    if keyword(" ".join(named)) in HOUSE_RULES:
        named = [" ".join(named)]
    chosen, now = house_names(named), () if "none" in map(str.lower, named) else battlemap.house
    house = (
        tuple(name for name in now if name not in chosen)
        if is_off
        else tuple(dict.fromkeys((*now, *chosen)))
    )
    return replace(battlemap, house=house), f"House rules: {listed(house) or 'none'}."


def rules(battlemap: BattleMap, words: list[str]) -> Changed:
    rules = rules_named(" ".join(words))
    return replace(battlemap, rules=rules), f"Rules: {rules}."
