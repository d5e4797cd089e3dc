"""Adding creatures during a fight: one on a square, or several near one."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from cover_cli.formats.bestiary import Bestiary
from cover_cli.formats.creature_keys import Keys, phrases_in, read_phrases, with_keys
from cover_cli.formats.srd.monsters import monster_called, monster_named
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import PLAYERS, Creature
from cover_cli.model.english import listed
from cover_cli.model.errors import CoverError
from cover_cli.model.heights import Place, signed
from cover_cli.model.keywords import name_key
from cover_cli.model.places import ParsedPlace, square_of
from cover_cli.model.squares import Cell, square_name
from cover_cli.queries.edits import edits
from cover_cli.queries.edits.changes import as_phrases, describe
from cover_cli.queries.edits.edits import Changed
from cover_cli.queries.edits.moves import aloft, placed, sharing
from cover_cli.queries.naming.names import by_name, place_named
from cover_cli.rules.board import Board
from cover_cli.rules.movement.ways import Ways

_MOST_AT_ONCE = 100


def add(battlemap: BattleMap, words: list[str]) -> Changed:
    split = next(
        (n for n, word in enumerate(words) if n and square_of(word.rstrip(","))), len(words) - 1
    )
    square, typed, more = (
        words[split].rstrip(","),
        place_named(battlemap, words[split].rstrip(",")),
        words[split + 1 :],
    )
    if typed.corner is not None:
        raise CoverError(
            f"a creature goes on a square, not a corner. Try {square_name(typed.cell)}."
        )
    if split > 1 and words[split - 1].lower() == "near":
        return _add_near(battlemap, words[: split - 1], typed, more)
    name = " ".join(words[:split]).strip()
    if not name:
        raise CoverError("give the creature a name. Try: add Wolf K3 large")
    for waiting in by_name(battlemap.unplaced, name)[:1]:
        after, said = placed(battlemap, waiting, square)
        return (describe(after, [waiting.name, *more])[0] if more else after), said
    limits.CREATURES.check(len(battlemap.creatures) + 1, None)
    stated = ({"size": typed.size} if typed.size else {}) | (
        {} if typed.elevation is None else {"elevation": typed.elevation}
    )
    creature = _described(
        battlemap, _newcomer(battlemap, name, typed.cell), stated, more, battlemap.bestiary == "srd"
    )
    board, creature = Board(battlemap), battlemap.settled(creature)
    creature = aloft(board, creature, creature)
    is_known = not more and battlemap.bestiary != "srd" and monster_called(name, battlemap.rules)
    hint = f" For its SRD figures, use `add {name} near {square}`." if is_known else ""
    after = replace(battlemap, creatures=(*battlemap.creatures, creature))
    return after, f"Added {creature}{sharing(board, creature)}.{hint}"


def _described(
    battlemap: BattleMap, creature: Creature, keys: Keys, words: list[str], is_by_name: bool
) -> Creature:
    """With a monster's figures, under whatever is stated."""
    phrases = [phrase.strip() for phrase in phrases_in(as_phrases(words))] if words else []
    monster = [it for it in phrases if re.match(r"(?i)monster\b", it)]
    keys = Bestiary(battlemap.rules, is_by_name).filled(
        keys | read_phrases(monster, None), creature.name, None
    )
    others = ", ".join(phrase for phrase in phrases if phrase not in monster)
    return (
        edits.described(battlemap, with_keys(creature, keys), others)
        if others
        else with_keys(creature, keys)
    )


def _add_near(
    battlemap: BattleMap, words: list[str], near: ParsedPlace, more: list[str]
) -> Changed:
    """`4 goblins`, `an ogre`, or a side that is waiting to be placed."""
    text = " ".join(words)
    waiting = by_name(battlemap.unplaced, text) or [
        it for it in battlemap.unplaced if name_key(it.side or "") == name_key(text)
    ]
    if not waiting and name_key(text) in PLAYERS:
        raise CoverError(
            "nobody is waiting to be placed. List the party in a file, and give that to --with."
        )
    names = []
    for creature in waiting:
        place = free_place(battlemap, creature, near)
        battlemap = placed(battlemap, creature, square_name(place.cell) + signed(place.elevation))[
            0
        ]
        names.append(str(battlemap.creatures[-1]))
    if waiting:
        return battlemap, f"Placed {listed(names, 12)}."
    has_count = len(words) > 1 and re.fullmatch("[0-9]{1,6}|an?", words[0].lower())
    number, text = (
        (int(words[0]) if words[0].isdigit() else 1, " ".join(words[1:]))
        if has_count
        else (1, text)
    )
    if not 1 <= number <= _MOST_AT_ONCE:
        raise CoverError(f"add from 1 to {_MOST_AT_ONCE} at once. Try: add 4 goblins near F3")
    limits.CREATURES.check(len(battlemap.creatures) + number, None)
    # One that is described need not be in the table.
    monster = (
        monster_called(text, battlemap.rules) if more else monster_named(text, battlemap.rules)
    )
    name, keys = monster or (text, {})
    sides = (
        it.side
        for it in battlemap.creatures
        if it.side and name_key(it.side) not in PLAYERS and not it.is_bystander
    )
    keys = keys | {"side": next(sides, "monsters")}
    for _ in range(number):
        creature = _described(
            battlemap, _newcomer(battlemap, name, near.cell, number > 1), keys, more, False
        )
        creature = creature.moved_to(free_place(battlemap, creature, near))
        battlemap = replace(
            battlemap, creatures=(*battlemap.creatures, aloft(Board(battlemap), creature, creature))
        )
        names.append(str(creature))
    return battlemap, f"Added {listed(names, 12)}."


def free_place(battlemap: BattleMap, creature: Creature, near: ParsedPlace) -> Place:
    """The nearest that could be walked to from there, so that nobody is put beyond a wall."""
    board = Board(battlemap)
    start = battlemap.stand_in(near.cell, elevation=near.elevation)
    if problem := board.misplaced(start):
        raise problem
    fitting = Ways(board, creature.span)
    for place in _outwards(Ways(board, flies=board.is_airborne(start)), start.place):
        if fitting.fits(place) and not any(
            board.overlap(it, creature.moved_to(place)) for it in board.living
        ):
            return place
    raise CoverError(
        f"there is no room for {creature.name} near {start.place}. Choose a roomier place."
    )


def _outwards(ways: Ways, start: Place) -> Iterator[Place]:
    queue, known = [start], {start}
    for place in queue:
        yield place
        onward = [
            it
            for it in ways.beside(place)
            if it not in known and ways.fits(it) and ways.weight(place, it)
        ]
        known.update(onward)
        queue += onward


def _newcomer(battlemap: BattleMap, name: str, cell: Cell, is_numbered: bool = False) -> Creature:
    """One more of a kind takes the next number, and a symbol like its fellows': after `g3`, `g4`."""
    taken = {
        name_key(it) for creature in battlemap.creatures for it in (creature.name, creature.symbol)
    }
    kin = [
        it
        for it in battlemap.creatures
        if re.fullmatch(f"{re.escape(name_key(name))}[0-9]*", name_key(it.name))
    ]
    if not kin and name_key(name) not in taken and not is_numbered:
        return Creature(name, cell)
    first = (name, name[0].lower() if is_numbered else "")
    name, stem = (
        re.sub(r" ?[0-9]+$", "", it) for it in ((kin[0].name, kin[0].symbol) if kin else first)
    )
    last = max(
        (int(re.sub(r"\D", "", it.name[len(name) :])[:6] or 1) for it in kin),
        default=int(not is_numbered),
    )
    number = next(
        n
        for n in count(last + 1)
        if not {name_key(f"{name} {n}"), name_key(f"{stem or name}{n}")} & taken
    )
    return Creature(f"{name} {number}", cell, symbol=f"{stem}{number}" if stem else "")
