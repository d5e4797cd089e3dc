"""The creatures that some observers perceive, with no more about each than they can tell."""

import re
import string
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cover_cli.model.creatures import PLAYER_SIDE_NAMES, Condition, Creature
from cover_cli.model.squares import reading_order
from cover_cli.rules.board import Board
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.perception.perceiving import perceive

_UNSEEN_NAME = "something unseen"
_VISIBLE_CONDITIONS = frozenset({Condition.DEAD, Condition.PRONE, Condition.FLYING})
_FINAL_NUMBER = r"""(?x)
    (?: [ _#-]* \(? [0-9]+ \)?    # as in "Goblin 3", "g12" or "Hag (2)"
      | [ ] [A-Z]                 # as in "Guard B"
      | [ ] [IVX]+                # as in "Cultist IV"
    ) $
"""


class KnownCreatures(NamedTuple):
    """Whom some observers perceive."""

    creatures: tuple[Creature, ...]
    """These are the observers, then those whom they see, and then those whom they only locate."""
    names_seen: frozenset[str]
    """These are the names, as the DM has them, of the observers and of those whom they see."""


def known_creatures(
    board: Board, options: RuleOptions, observers: Sequence[Creature]
) -> KnownCreatures:
    """Return the observers and everyone whom any of them sees or locates."""
    observer_names = {observer.name for observer in observers}
    seen = {}
    only_located = []
    for other in board.map.creatures:
        if other.name in observer_names:
            continue
        perceptions = [perceive(board, options, observer, other) for observer in observers]
        locating = [perception for perception in perceptions if perception.located]
        if any(perception.sense for perception in locating):
            is_unmasked = any(perception.true_form for perception in locating)
            seen[other.name] = _as_seen(other, is_unmasked)
        elif locating and not other.has(Condition.DEAD):
            only_located.append(_as_located(other))

    # In the map's own order, a nameless creature could be told by its neighbours in the list.
    only_located.sort(key=lambda creature: (reading_order(creature.cell), creature.elevation))
    return KnownCreatures(
        creatures=(*observers, *seen.values(), *only_located),
        names_seen=frozenset(observer_names.union(seen)),
    )


def players_creatures(creatures: Sequence[Creature]) -> tuple[Creature, ...]:
    """Return those who are on the players' side, with only what anyone can tell by looking."""
    known = []
    for creature in creatures:
        if (creature.side or "").casefold() in PLAYER_SIDE_NAMES:
            seen = _as_seen(creature, is_unmasked=False)
            known.append(replace(seen, name=creature.name, symbol=creature.symbol))
    return tuple(known)


def _as_seen(creature: Creature, is_unmasked: bool) -> Creature:
    """Return what can be told of a creature by looking. `is_unmasked` shows its true form."""
    name = _without_number(creature.name)
    if is_unmasked:
        name += f" (truly {creature.true_form})"
    return Creature(
        name,
        creature.cell,
        size=creature.size,
        symbol=creature.symbol.strip(string.digits),
        side=creature.side,
        conditions=creature.conditions & _VISIBLE_CONDITIONS,
        elevation=creature.elevation,
    )


def _as_located(creature: Creature) -> Creature:
    """Return a nameless creature at the place of one that is heard, smelled or felt."""
    return Creature(_UNSEEN_NAME, creature.cell, symbol="?", elevation=creature.elevation)


def _without_number(name: str) -> str:
    """Return a name without the number or letter that would say how many of its kind there are.

    >>> names = ["Goblin 3", "Guard B", "Hag (2)", "g12", "Area 51 Guard", "7"]
    >>> [_without_number(name) for name in names]
    ['Goblin', 'Guard', 'Hag', 'g', 'Area 51 Guard', 'creature']
    """
    return re.sub(_FINAL_NUMBER, "", name) or "creature"
