"""The prompt commands that change what state a creature is in: `set`, `unset`, `kill`, `remove`."""

from collections.abc import Collection
from dataclasses import replace

from cover_cli.formats.creature_changes import without_phrase
from cover_cli.formats.creature_phrases import names_an_attack, split_phrase
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.english import feet_text, listed, quoted
from cover_cli.model.errors import CoverError
from cover_cli.model.keywords import keyword
from cover_cli.queries.edits.basic_edits import EditResult, with_creature_replaced, with_features
from cover_cli.queries.edits.phrases import description_from, with_phrases
from cover_cli.queries.edits.positions import landing_surface
from cover_cli.queries.naming.creature_names import creature_on_map
from cover_cli.rules.board import Board
from cover_cli.rules.options import options_of


def set_phrases(battlemap: BattleMap, words: list[str]) -> EditResult:
    """Give a creature some conditions, traits or keys, as in `set rogue prone ac 16`."""
    name, *description_words = words
    before = creature_on_map(battlemap, name)
    description = description_from(description_words)
    after = with_phrases(battlemap, before, description)
    message = f"{before}: {description}."
    if _would_fall(battlemap, before, after):
        message += f" Unless it hovers, it falls: `land {name}`."
    return EditResult(with_creature_replaced(battlemap, before, after), message)


def _would_fall(battlemap: BattleMap, before: Creature, after: Creature) -> bool:
    """Return whether a flying creature has just been knocked prone, or lost its speed."""
    causes_of_falling = {Condition.PRONE, *options_of(battlemap).rules.edition.immobile_conditions}
    gained = after.conditions - before.conditions
    return after.has(Condition.FLYING) and not gained.isdisjoint(causes_of_falling)


def unset_phrases(battlemap: BattleMap, words: list[str]) -> EditResult:
    """Take away a creature's conditions or traits, or reset its keys, as in `unset rogue prone`."""
    before = creature_on_map(battlemap, words[0])
    text = " ".join(words[1:])
    after = before
    for phrase in _phrases_to_unset(text):
        after = without_phrase(after, phrase)
    if after == before:
        raise CoverError(f"{before.name} has no {quoted(text)} to take away.")
    message = f"{before}: no longer {text}."
    return EditResult(with_creature_replaced(battlemap, before, after), message)


def _phrases_to_unset(text: str) -> list[str]:
    """Return the text whole if it is one key, condition, trait or attack, or else word by word.

    >>> _phrases_to_unset("true form"), _phrases_to_unset("prone, ac")
    (['true form'], ['prone', 'ac'])
    """
    if names_an_attack(text):
        return [text]
    if key_and_value := split_phrase(text):
        key, value = key_and_value
        # A key alone has no value, and a condition or trait is its own.
        if value in ("", keyword(text)) or key == "attacks":
            return [text]
    return text.replace(",", " ").split()


def kill(battlemap: BattleMap, words: list[str]) -> EditResult:
    """Leave the bodies of some creatures, as in `kill g1 g2`. One that is in the air falls."""
    victims = _creatures_on_map(battlemap, words)
    board = Board(battlemap)
    names = listed([str(victim) for victim in victims])
    message = f"{names} is dead." if len(victims) == 1 else f"{names} are dead."
    for victim in victims:
        body = replace(victim, conditions=frozenset()).gaining(Condition.DEAD)
        surface = landing_surface(board, victim) if board.is_airborne(victim) else None
        if surface is not None:
            body = replace(body, elevation=surface)
            message += f" {victim.name} falls {feet_text(victim.elevation - surface)}."
        battlemap = with_creature_replaced(battlemap, victim, body)
    return EditResult(battlemap, message)


def remove(battlemap: BattleMap, words: list[str]) -> EditResult:
    """Take some creatures off the map, with every mention of them, as in `remove g1 g2`."""
    removed = {creature.name: creature for creature in _creatures_on_map(battlemap, words)}
    battlemap = _with_riders_set_down(battlemap, removed)
    remaining = [
        replace(creature, revealed_to=creature.revealed_to.difference(removed))
        for creature in battlemap.creatures
        if creature.name not in removed
    ]
    battlemap = replace(battlemap, creatures=tuple(remaining))
    battlemap = _without_seers_of_illusions(battlemap, removed)
    names = listed([str(creature) for creature in removed.values()])
    return EditResult(battlemap, f"Removed {names}.")


def _creatures_on_map(battlemap: BattleMap, names: list[str]) -> list[Creature]:
    """Return the creatures that some words name, each of them once."""
    return list(dict.fromkeys(creature_on_map(battlemap, name) for name in names))


def _with_riders_set_down(battlemap: BattleMap, removed: dict[str, Creature]) -> BattleMap:
    """Return the map with each rider of a removed mount on foot, where that mount stood."""
    for rider in battlemap.creatures:
        if rider.riding in removed and rider.name not in removed:
            on_foot = replace(rider.moved_to(removed[rider.riding].place), riding=None)
            battlemap = with_creature_replaced(battlemap, rider, on_foot)
    return battlemap


def _without_seers_of_illusions(battlemap: BattleMap, names: Collection[str]) -> BattleMap:
    """Return the map with some names taken out of every feature's `seen_through_by`."""
    for storey, plan in enumerate(battlemap.layout.plans):
        features = []
        for feature in plan.features:
            others = tuple(name for name in feature.seen_through_by if name not in names)
            features.append(feature._replace(seen_through_by=others))
        battlemap = with_features(battlemap, storey, features)
    return battlemap
