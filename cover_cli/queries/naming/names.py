"""Which creature some typed words mean.

In order: a name or symbol, the same ignoring case, a square, the unique start of a name, then a label on the map.
A square means whoever stands there, or else a medium creature placed there; `@G2` forces the square, and `E5/large`
the size. `E5+20` and `E5/upstairs` mean whoever is at that height, or else a stand-in.
"""

import shlex
from collections.abc import Callable, Iterable, Sequence

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.english import listed, quoted
from cover_cli.model.errors import CoverError, ErrorCode
from cover_cli.model.keywords import name_key, unknown_word_error
from cover_cli.model.labels import labels_for
from cover_cli.model.places import ParsedPlace, levels_of, read_place, square_of
from cover_cli.model.squares import parse_square, square_name
from cover_cli.rules.board import Board


def by_name(creatures: Sequence[Creature], text: str) -> list[Creature]:
    """Those whose whole name or symbol this is, by the strictest reading that finds any."""
    readings: list[Callable[[Creature], bool]] = [
        lambda it: it.name == text,
        lambda it: it.symbol == text,
        lambda it: text.casefold() in (it.name.casefold(), it.symbol.casefold()),
    ]
    if not square_of(text) or parse_square(text):  # `G1-5` is a place, and not `g15`
        readings.append(lambda it: name_key(it.name) == name_key(text))
    return (
        next(filter(None, (list(filter(reading, creatures)) for reading in readings)), [])
        if text.strip()
        else []
    )


def is_place(battlemap: BattleMap, text: str) -> bool:
    cell = square_of(text)
    return cell is not None and (battlemap.grid.holds(cell) or text.startswith("@"))


def place_named(battlemap: BattleMap, text: str) -> ParsedPlace:
    """A place that is on the map."""
    typed = read_place(text, levels_of(battlemap.layout))
    if not battlemap.grid.holds(typed.cell):
        raise CoverError(
            f"{square_name(typed.cell)} is off the map. {battlemap.grid.extent}", id="off-map"
        )
    return typed


def _at(battlemap: BattleMap, typed: ParsedPlace) -> list[Creature]:
    if typed.corner is not None:
        return []
    present = (
        []
        if typed.size
        else [it for it in battlemap.creatures if typed.cell in battlemap.cells_of(it)]
    )
    if typed.level and present:
        present = [it for it in present if Board(battlemap).fills(it, typed.cell, typed.elevation)]
        present = [it for it in present if it.elevation == typed.elevation] or present
    living = [creature for creature in present if not creature.has(Condition.DEAD)]
    return (
        living
        or present
        or [battlemap.stand_in(typed.cell, typed.size or "medium", typed.elevation)]
    )


def candidates(battlemap: BattleMap, text: str) -> list[Creature]:
    """Everyone whom the words could mean."""
    if named := by_name(battlemap.creatures, text):
        return named
    if is_place(battlemap, text):
        return _at(battlemap, place_named(battlemap, text))
    start = name_key(text)
    numbered = [it for it in battlemap.creatures if text and it.symbol.rstrip("0123456789") == text]
    begun = numbered or [
        it for it in battlemap.creatures if start and name_key(it.name).startswith(start)
    ]
    labels = (
        zip(battlemap.creatures, labels_for(battlemap.creatures), strict=True) if not begun else ()
    )
    return begun or [creature for creature, label in labels if label.casefold() == text.casefold()]


def creature_named(battlemap: BattleMap, text: str) -> Creature:
    found = [] if unplaced_named(battlemap, text) else candidates(battlemap, text)
    if len(found) > 1:
        choices = listed(
            [f"{it.symbol}: {it}" if it.symbol not in ("", it.name) else str(it) for it in found],
            12,
            " or ",
        )
        raise CoverError(
            f"{quoted(text)} could be {choices}. Name one of them.", code=ErrorCode.AMBIGUOUS_NAME
        )
    if found:
        return found[0]
    if waiting := unplaced_named(battlemap, text):
        how = (
            f"--put {shlex.quote(f'{waiting.name}=B3')}, or at the prompt `move {waiting.name} B3`"
        )
        raise CoverError(
            f"{waiting.name} is not on the map yet. Give it a square, as in {how}.",
            code=ErrorCode.NOT_PLACED,
        )
    if square_of(text) and (len(text) < 3 or text[2].isdigit() or not text[1].isalpha()):
        place_named(battlemap, text)
    error = unknown_word_error(
        text,
        [creature.name for creature in battlemap.creatures],
        "creature",
        code=ErrorCode.UNKNOWN_CREATURE,
    )
    if battlemap.creatures:
        raise error.with_advice("Or name a square, such as B3.")
    raise error.with_advice("This map has none: name a square, such as B3.")


def unplaced_named(battlemap: BattleMap, text: str) -> Creature | None:
    """One who is yet to be placed. A whole name beats the start of another's."""
    if not battlemap.unplaced or by_name(battlemap.creatures, text):
        return None
    begun = [
        it
        for it in battlemap.unplaced
        if name_key(text) and name_key(it.name).startswith(name_key(text))
    ]
    found = by_name(battlemap.unplaced, text) or ([] if candidates(battlemap, text) else begun)
    return found[0] if len(found) == 1 else None


def resident_named(battlemap: BattleMap, text: str) -> Creature:
    """A creature that is on the map, as an edit needs."""
    creature = creature_named(battlemap, text)
    if creature not in battlemap.creatures:
        raise CoverError(
            f"nobody stands at {creature.place}. Name a creature that is on the map.",
            code=ErrorCode.UNKNOWN_CREATURE,
        )
    return creature


def side_named(battlemap: BattleMap, text: str) -> list[Creature]:
    """A side's living members, unless a creature has that name."""
    side = [it for it in battlemap.creatures if it.side and name_key(it.side) == name_key(text)]
    living = [it for it in side if not it.has(Condition.DEAD)] or side
    return [] if by_name(battlemap.creatures, text) else living


def creatures_named(battlemap: BattleMap, texts: Iterable[str]) -> list[Creature]:
    """Each creature once. The name of a side means all its living members."""
    found: list[Creature] = []
    for text in texts:
        found += side_named(battlemap, text) or [creature_named(battlemap, text)]
    return list(dict.fromkeys(found))
