"""The `creatures` of a YAML map, and the names by which other entries refer to them."""

import re
from collections.abc import Mapping
from dataclasses import replace

from cover_cli.formats.bestiary import Bestiary
from cover_cli.formats.creature_keys import CREATURE_KEYS, Keys, located, with_keys
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.legend.meanings import Legend, Meaning
from cover_cli.formats.values import fields, pairs_of, text_of
from cover_cli.model import limits
from cover_cli.model.creatures import Creature
from cover_cli.model.errors import CoverError, ErrorCode, Where
from cover_cli.model.keywords import unknown_word_error
from cover_cli.model.nodes import Node
from cover_cli.model.places import Level
from cover_cli.model.squares import Cell

Entry = tuple[str, Keys, Where | None]


def read_entries(node: Node, report: FindingLog) -> list[Entry]:
    if isinstance(node.value, list):
        raise node.error(
            "`creatures` gives each name and then its keys, with no dashes: `Goblin: {at: B3}`."
        )
    pairs = pairs_of(node)
    limits.CREATURES.check(len(pairs), node.where)
    entries: dict[str, Entry] = {}
    for key, value in pairs:
        with report.attempt():
            name = text_of(key)
            if not name.strip():
                raise key.error("this creature has no name. Give it one.")
            if name in entries:
                raise key.error(
                    f"there is already a creature called '{name}'. Give each its own name."
                )
            keys = {} if value.is_blank else fields(value, CREATURE_KEYS, "creature key", report)
            entries[name] = name, keys, key.where
    return list(entries.values())


def as_monsters(entries: list[Entry], bestiary: Bestiary, report: FindingLog) -> list[Entry]:
    filled = []
    for name, keys, where in entries:
        with report.attempt():
            filled.append((name, bestiary.filled(keys, name, where), where))
    return filled


def read_unplaced(node: Node | None, bestiary: Bestiary, report: FindingLog) -> list[Creature]:
    creatures = []
    for name, keys, where in (
        as_monsters(read_entries(node, report), bestiary, report) if node else ()
    ):
        if given := keys.keys() & {"at", "elevation", "revealed_to", "riding"}:
            message = f"{name} is on no map yet, so it cannot have `{min(given)}`. Remove that, and use --put."
            report.fail(CoverError(message, where))
        else:
            creatures.append(with_keys(Creature(name, Cell((0, 0)), where=where), keys))
    return creatures


def claim_symbols(
    entries: list[Entry], drawn: set[str], legend: Legend, report: FindingLog
) -> list[Entry]:
    """Put the entries that describe a symbol of the grid into the legend. Returns the others."""
    others = []
    claimed: dict[str, str] = {}
    for name, keys, where in entries:
        symbol = keys.get("symbol", name)
        if "at" in keys or symbol not in drawn:
            others.append((name, keys, where))
            continue
        earlier = legend.get(symbol, Meaning())
        if symbol in claimed or earlier.scenery:
            taken = claimed.get(symbol, "terrain in the legend")
            report.fail(
                CoverError(
                    f"'{symbol}' already stands for {taken}. Give {name} another symbol.", where
                )
            )
            continue
        claimed[symbol] = name
        own = {key: value for key, value in keys.items() if key != "symbol"}
        legend[symbol] = Meaning(
            where, None, earlier.name if name == symbol else name, earlier.keys | own
        )
    return others


def apply_entries(
    creatures: list[Creature], entries: list[Entry], levels: Mapping[str, Level], report: FindingLog
) -> list[Creature]:
    """Add each entry that says where it is; let any other describe creatures that the map already has."""
    placed = {creature.name: creature for creature in creatures}
    for name, keys, where in _located(entries, levels, report):
        symbol = keys.get("symbol")
        known = (
            _called(symbol or name, creatures)
            if "cell" not in keys or symbol or name in placed
            else []
        )
        if (
            "cell" in keys
            and symbol
            and known
            and (len(known) > 1 or known[0].cell != keys["cell"])
        ):
            message = f"{name} has both `at` and the symbol '{symbol}', which is drawn elsewhere. Keep one of them."
            report.fail(CoverError(message, where))
        elif known:
            for number, creature in enumerate(known, 1):
                renamed = name if len(known) == 1 else f"{name} {number}"
                changed = with_keys(
                    placed.pop(creature.name, creature), keys | {"symbol": creature.symbol}
                )
                changed = replace(changed, name=renamed if symbol else creature.name, where=where)
                placed[changed.name] = changed
        elif "cell" in keys or "riding" in keys:
            placed[name] = with_keys(
                Creature(name, keys.get("cell", Cell((0, 0))), where=where), keys
            )
        else:
            problem = f"'{symbol}' is not in the grid" if symbol else f"{name} is nowhere"
            advice = f"Give {name} a square, as in `at: B3`, or the `symbol` that draws it."
            report.fail(CoverError(f"{problem}. {advice}", where))
    limits.CREATURES.check(len(placed), Where(report.file))
    return list(placed.values())


def _located(entries: list[Entry], levels: Mapping[str, Level], report: FindingLog) -> list[Entry]:
    found = []
    for name, keys, where in entries:
        with report.attempt():
            found.append((name, located(keys, levels), where))
    return found


def in_listed_order(creatures: tuple[Creature, ...], names: list[str]) -> tuple[Creature, ...]:
    """Those that the map lists come first, as it lists them, so that writing it and reading it again moves nobody."""
    places = {name: number for number, name in enumerate(names)}
    return tuple(
        sorted(
            creatures,
            key=lambda it: places.get(it.name, places.get(it.name.rpartition(" ")[0], len(names))),
        )
    )


def _called(text: str, creatures: list[Creature]) -> list[Creature]:
    """The creature with this name or symbol, or else all those that were numbered from it."""
    numbered = re.compile(rf"{re.escape(text)} ?[0-9]+")
    exactly = [it for it in creatures if it.name == text] or [
        it for it in creatures if it.symbol == text
    ]
    return exactly or [
        it for it in creatures if numbered.fullmatch(it.name) or numbered.fullmatch(it.symbol)
    ]


def full_names(
    texts: tuple[str, ...], creatures: list[Creature], where: Where | None
) -> tuple[str, ...]:
    names: list[str] = []
    for text in texts:
        found = _called(text, creatures) or [
            it for it in creatures if it.name.casefold() == text.casefold()
        ]
        if not found:
            raise unknown_word_error(
                text,
                [creature.name for creature in creatures],
                "creature",
                where,
                code=ErrorCode.UNKNOWN_CREATURE,
            )
        names += [creature.name for creature in found]
    return tuple(names)
