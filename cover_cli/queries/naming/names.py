"""Which creature some typed words mean.

In order: a name or symbol, the same ignoring case, a square, the unique start of a name, then a label on the map.
A square means whoever stands there, or else a medium creature placed there; `@G2` forces the square, and `E5/large`
the size.
"""

from collections.abc import Callable, Iterable, Sequence
from unicodedata import normalize

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import SIZES, Condition, Creature, stand_in
from cover_cli.model.errors import CoverError
from cover_cli.model.labels import labels_for
from cover_cli.model.squares import Cell, parse_square
from cover_cli.model.words import choose, keyword, listed, quoted, unknown


def squashed(name: str) -> str:
    return keyword(normalize("NFC", name).casefold()).replace("-", "")


def by_name(creatures: Sequence[Creature], text: str) -> list[Creature]:
    """Those whose whole name or symbol this is, by the strictest reading that finds any."""
    readings: list[Callable[[Creature], bool]] = [
        lambda it: it.name == text,
        lambda it: it.symbol == text,
        lambda it: text.casefold() in (it.name.casefold(), it.symbol.casefold()),
        lambda it: squashed(it.name) == squashed(text),
    ]
    return next(filter(None, (list(filter(reading, creatures)) for reading in readings)), []) if text.strip() else []


def standing_on(battlemap: BattleMap, cell: Cell) -> list[Creature]:
    """The living on a square, or failing that the dead."""
    present = [creature for creature in battlemap.creatures if cell in battlemap.cells_of(creature)]
    return [creature for creature in present if not creature.has(Condition.DEAD)] or present


def candidates(battlemap: BattleMap, text: str) -> list[Creature]:
    """Everyone whom the words could mean."""
    if named := by_name(battlemap.creatures, text):
        return named
    square, slash, size = text.removeprefix("@").partition("/")
    cell = parse_square(square)
    if cell is not None and (battlemap.grid.holds(cell) or text.startswith("@")):
        cell = battlemap.grid.square(square)
        if slash:
            return [stand_in(cell, choose(size, SIZES, "size"))]
        return standing_on(battlemap, cell) or [stand_in(cell)]
    start = squashed(text)
    numbered = [it for it in battlemap.creatures if text and it.symbol.rstrip("0123456789") == text]
    begun = numbered or [it for it in battlemap.creatures if start and squashed(it.name).startswith(start)]
    labels = zip(battlemap.creatures, labels_for(battlemap.creatures), strict=True) if not begun else ()
    return begun or [creature for creature, label in labels if label.casefold() == text.casefold()]


def creature_named(battlemap: BattleMap, text: str) -> Creature:
    found = candidates(battlemap, text)
    if len(found) > 1:
        choices = listed(
            [f"{it.symbol}: {it}" if it.symbol not in ("", it.name) else str(it) for it in found], 12, " or "
        )
        raise CoverError(f"{quoted(text)} could be {choices}. Name one of them.")
    if found:
        return found[0]
    if parse_square(text.partition("/")[0]) and (len(text) < 3 or text[2].isdigit()):
        battlemap.grid.square(text.partition("/")[0])
    error = unknown(text, [creature.name for creature in battlemap.creatures], "creature")
    raise CoverError(
        f"{error.message} {'Or name' if battlemap.creatures else 'This map has none: name'} a square, such as B3."
    )


def resident_named(battlemap: BattleMap, text: str) -> Creature:
    """A creature that is on the map, as an edit needs."""
    creature = creature_named(battlemap, text)
    if creature not in battlemap.creatures:
        raise CoverError(f"nobody stands at {creature.at}. Name a creature that is on the map.")
    return creature


def creatures_named(battlemap: BattleMap, texts: Iterable[str]) -> list[Creature]:
    """Each creature once. The name of a side means all its living members."""
    found: list[Creature] = []
    for text in texts:
        side = [it for it in battlemap.creatures if it.side and squashed(it.side) == squashed(text)]
        living = [it for it in side if not it.has(Condition.DEAD)] or side
        found += living if side and not by_name(battlemap.creatures, text) else [creature_named(battlemap, text)]
    return list(dict.fromkeys(found))
