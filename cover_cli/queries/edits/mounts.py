"""Mounting and dismounting."""

from dataclasses import replace

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition
from cover_cli.model.errors import CoverError
from cover_cli.queries.edits import edits
from cover_cli.queries.edits.edits import Changed
from cover_cli.queries.edits.moves import aloft
from cover_cli.queries.edits.newcomers import free_place
from cover_cli.queries.naming.names import place_named, resident_named
from cover_cli.rules.board import Board


def mount(battlemap: BattleMap, words: list[str]) -> Changed:
    rider, steed = (resident_named(battlemap, word) for word in words)
    if rider.has(Condition.DEAD) or steed.has(Condition.DEAD):
        raise CoverError("the dead neither ride nor carry. Name two living creatures.")
    after = replace(rider.losing(Condition.PRONE, Condition.FLYING), riding=steed.name, where=None)
    return edits.swapped(battlemap, rider, after), f"{rider.name} mounts {steed}."


def dismount(battlemap: BattleMap, words: list[str]) -> Changed:
    """To the nearest free square, from the mount or from a square that is named."""
    rider = resident_named(battlemap, words[0])
    if not rider.riding:
        raise CoverError(f"{rider.name} is not mounted. Try: mount knight horse")
    steed = resident_named(battlemap, rider.riding)
    near = place_named(battlemap, words[1] if words[1:] else f"@{steed.at}{steed.elevation:+g}")
    others = replace(
        battlemap, creatures=tuple(it for it in battlemap.creatures if it is not rider)
    )
    afoot = replace(rider, riding=None)
    after = aloft(Board(others), afoot, afoot.moved_to(free_place(others, afoot, near)))
    return edits.swapped(battlemap, rider, after), f"{rider.name} dismounts to {after.place}."
