"""From rows of symbols and a legend to tiles and creatures."""

import string
from collections import Counter
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple
from unicodedata import normalize

from cover_cli.formats.creature_keys import with_keys
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.footing import Underlay, with_surfaces
from cover_cli.formats.legend.meanings import Legend, Meaning, is_creature_symbol, usual_meaning
from cover_cli.formats.legend.nouns import main_words
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap, Feature, Lamp, Layout, Source
from cover_cli.model.creatures import SIZES, SPANS, Creature
from cover_cli.model.custom_kinds import blocks_for
from cover_cli.model.english import quoted
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.grid import Grid
from cover_cli.model.heights import UNSTATED
from cover_cli.model.keywords import name_key
from cover_cli.model.kinds import AIR, DOOR, FLOOR, OPEN_DOOR, WALL
from cover_cli.model.shapes import connected_cells
from cover_cli.model.squares import Cell, reading_order

_MOST_OF_ONE_LETTER = 12
_SIZE_OF_SPAN = {SPANS[size]: size for size in SIZES[2:]}


class Row(NamedTuple):
    """A line of text, and where in its file it starts."""

    text: str
    where: Where

    def at(self, offset: int) -> Where:
        return self.where._replace(column=(self.where.column or 1) + offset)

    def cut(self, start: int, end: int | None = None) -> "Row":
        return Row(self.text[start:end].rstrip(), self.at(start))

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())


class Drawing(NamedTuple):
    """One symbol for each cell, and any thin walls that were drawn between them."""

    rows: list[Row]
    pitch: int = 1
    walls: tuple[Feature, ...] = ()
    wall_symbols: frozenset[str] = frozenset()
    blanks: frozenset[Cell] = frozenset()
    """The squares of a ruled map that were left empty."""
    tokens: Mapping[str, str] = MappingProxyType({})
    """For each character that stands in for a longer token, that token."""


def read_drawing(
    drawing: Drawing,
    legend: Legend,
    shape: str,
    report: FindingLog,
    legend_example: str,
    has_air: bool = False,
) -> BattleMap:
    """`legend_example` shows, given a symbol and a meaning, what to add to this kind of file.

    If it `has_air`, as a storey does, a blank is open air.
    """
    rows = [row.text for row in drawing.rows]
    grid = Grid(max(map(len, rows)), len(rows), shape)
    limits.SIDE.check(max(grid.width, grid.height), drawing.rows[0].where)
    source = Source(report.file, tuple(row.where for row in drawing.rows), drawing.pitch)
    drawn, counts = Layout(grid, tuple(rows)), Counter("".join(rows))
    written = {symbol: drawing.tokens.get(symbol, symbol) for symbol in counts}
    meanings = {symbol: _meaning(written[symbol], legend, report) for symbol in counts}
    tiles = {ord(symbol): _tile(symbol, meaning, has_air) for symbol, meaning in meanings.items()}
    creatures: list[Creature] = []
    features, lamps = list(drawing.walls), []
    for symbol, meaning in meanings.items():
        scenery, token = meaning.scenery, written[symbol]
        if scenery and scenery.kind and tiles[ord(symbol)] == FLOOR:
            kind, blocks = scenery.kind, blocks_for(scenery.kind, list(drawn.tiles_of(symbol)))
            features += [
                Feature(
                    kind, it, None, scenery.is_open, (), source.of_cell(it.first), scenery.extent
                )
                for it in blocks
            ]
            limits.SEGMENTS.check(4 * len(features), meaning.where)
        if scenery and scenery.glow:
            patches = connected_cells(list(drawn.tiles_of(symbol)), grid)
            lamps += [
                Lamp(grid.centre(it[len(it) // 2]), scenery.glow, main_words(meaning.text)[-1])
                for it in patches
            ]
        if scenery:
            continue
        where = source.of_cell(next(drawn.tiles_of(symbol)))
        if not meaning.text and not meaning.where and not all(map(is_creature_symbol, token)):
            report.fail(_unknown_symbol(token, legend_example, where))
            continue
        limits.CREATURES.check(len(creatures) + counts[symbol] / 16, where)
        found = _creatures(token, meaning, list(drawn.tiles_of(symbol)), grid, source, report)
        creatures += found
        limits.CREATURES.check(len(creatures), where)
        _ask_if_scenery(token, meaning, found, legend_example, report)
    used = {*written.values(), *(token[0] for token in written.values()), *drawing.wall_symbols}
    for symbol, meaning in legend.items():
        alike = [it for it in written.values() if it not in legend and _is_spelt_alike(it, symbol)]
        if meaning.where and alike and (len(symbol) > 1 or symbol not in used):
            message = f"'{alike[0]}' is on the map, and the legend has '{symbol}'. Write them alike, or describe both."
            report.warn("unclear-text", message, meaning.where)
        elif meaning.where and symbol not in used:
            message = (
                f"'{symbol}' is in the legend but not on the map. Draw it, or remove the entry."
            )
            report.warn("unused-legend", message, meaning.where)
    layout = Layout(
        grid, tuple(row.translate(tiles).ljust(grid.width, FLOOR) for row in rows), tuple(features)
    )
    surfaces = [it.scenery.surface for it in meanings.values() if it.scenery and it.scenery.surface]
    if any(it.elevation for it in surfaces) or any(
        meaning.must_stand_on for meaning in meanings.values()
    ):
        layout, creatures = with_surfaces(
            layout, creatures, Underlay(drawn, meanings, source, report).under_all()
        )
        limits.LEVEL_PIECES.check(len(layout.ground) + len(layout.floors), drawing.rows[0].where)
    marks = (
        cell
        for symbol in "<>"
        if tiles.get(ord(symbol)) == FLOOR
        for cell in drawn.tiles_of(symbol)
    )
    creatures = told_apart(sorted(creatures, key=lambda creature: reading_order(creature.cell)))
    return BattleMap(
        layout, tuple(creatures), tuple(lamps), source=source._replace(stair_marks=frozenset(marks))
    )


def _is_spelt_alike(drawn: str, described: str) -> bool:
    bare = name_key(normalize("NFKC", drawn))
    return drawn.isalpha() and name_key(described) in (bare, bare * 2) and drawn not in described


def _tile(symbol: str, meaning: Meaning, has_air: bool) -> str:
    """What no tile can say is floor here, and is listed as a feature."""
    scenery = meaning.scenery
    if has_air and (meaning.is_air or (symbol == AIR and not meaning.text)):
        return AIR
    if scenery is None or scenery.kind is None or scenery.extent != UNSTATED:
        return FLOOR
    if scenery.is_open:
        return OPEN_DOOR if scenery.kind is DOOR else FLOOR
    return scenery.kind.symbol or FLOOR


def _meaning(token: str, legend: Legend, report: FindingLog) -> Meaning:
    usual, meaning = usual_meaning(token), legend.get(token)
    if (
        meaning is None
        and token[1:].isdigit()
        and (kin := legend.get(token[0]))
        and not kin.scenery
    ):
        return kin._replace(name=kin.name and f"{kin.name} {token[1:]}", is_guess=False)
    if meaning is None:
        return usual
    is_plain = bool(usual.scenery and usual.scenery.kind in (None, WALL))
    if (
        usual.scenery
        and not meaning.scenery
        and not meaning.keys
        and (is_plain or meaning.text.islower())
    ):
        stays = "its usual terrain" if usual.scenery.kind else "floor"
        message = f"{quoted(meaning.text)} is no kind of terrain that cover knows, so '{token}' stays {stays}."
        advice = f"Name a kind, such as floor, wall or furniture, or say what it does: `{meaning.text}, half cover`."
        report.warn("unclear-text", f"{message} {advice}", meaning.where)
        return usual
    if meaning.doubt:
        report.warn("unclear-text", meaning.doubt, meaning.where)
    return meaning


def _ask_if_scenery(
    token: str, meaning: Meaning, found: list[Creature], example: str, report: FindingLog
) -> None:
    """A name has a capital, is a letter on the map, and is there once. Any other unknown word may be a thing."""
    squares = sum(creature.span**2 for creature in found)
    if (
        meaning.is_guess
        and found
        and (squares > 1 or meaning.text[0].islower() or token[0] in string.punctuation)
    ):
        name = meaning.name or meaning.text
        creature, thing = (
            example.format(token, f"{name}, {it}") for it in (found[0].size, "half cover")
        )
        message = (
            f"{quoted(name)} is no creature or scenery that cover knows, and is read as a creature."
        )
        advice = (
            f"To say so, write {creature}. For scenery write {thing}, or total cover, or no cover."
        )
        report.warn("probably-terrain", f"{message} {advice}", meaning.where or found[0].where)
    elif (
        not meaning.where and not meaning.text and squares > _MOST_OF_ONE_LETTER and len(found) > 1
    ):
        advice = f"If it is terrain, add {example.format(token, 'wall')}, or whatever it is."
        message = f"'{token}' fills {squares} squares, and is read as creatures."
        report.warn("probably-terrain", f"{message} {advice}", found[0].where)


def _unknown_symbol(symbol: str, example: str, where: Where) -> CoverError:
    code = "".join(
        f" (U+{ord(it):04X})" for it in symbol if not (it.isascii() and it.isprintable())
    )
    flag = f'"{symbol}=wall"' if "'" in symbol else f"'{symbol}=wall'"
    return CoverError(
        f"unknown symbol '{symbol}'{code}. Say what it is: add {example.format(symbol, 'wall')}"
        f" (or floor, furniture, a creature's name), or pass --symbol {flag}.",
        where,
    )


def _creatures(
    symbol: str, meaning: Meaning, cells: list[Cell], grid: Grid, source: Source, report: FindingLog
) -> list[Creature]:
    stated = SPANS.get(meaning.keys.get("size", ""))
    is_one_name = bool(meaning.name and not meaning.name.endswith("s"))
    may_be_big = symbol.isupper() or len(symbol) > 1 or (symbol.isdigit() and is_one_name)
    places: list[tuple[Cell, int]] = []
    for patch in connected_cells(cells, grid):
        spans = [stated] if stated else [4, 3, 2] if may_be_big else []
        big = next(
            filter(None, (_tiled(patch, span, grid, several=bool(stated)) for span in spans)), None
        )
        if not big and stated and stated > 1 and len(patch) > 1:
            size = meaning.keys["size"]
            message = f"'{symbol}' is {size}, but is not drawn {stated} by {stated}. Redraw it, or change its size."
            report.fail(CoverError(message, source.of_cell(patch[0])))
            continue
        places += big or [(cell, stated or 1) for cell in patch]
    creatures = []
    for number, (cell, span) in enumerate(
        sorted(places, key=lambda place: reading_order(place[0])), 1
    ):
        short = f"{symbol}{'-' * symbol[1:].isdigit()}{number}" if len(places) > 1 else symbol
        name = (
            short
            if not meaning.name
            else f"{meaning.name} {number}"
            if len(places) > 1
            else meaning.name
        )
        creature = Creature(name, cell, _SIZE_OF_SPAN[span], short, where=source.of_cell(cell))
        creatures.append(with_keys(creature, meaning.keys))
    return creatures


def _tiled(
    patch: list[Cell], span: int, grid: Grid, several: bool
) -> list[tuple[Cell, int]] | None:
    """The patch as one creature of this span, or as `several` side by side, if it is exactly that."""
    if grid.is_hex and span > 1:
        anchors = (cell for cell in patch[:12] if list(grid.footprint(cell, span)) == patch)
        if anchor := next(anchors, None):
            return [(anchor, span)]
    left, places = set(patch), []
    for column, row in patch:
        if (column, row) in left:
            block = {(column + dx, row + dy) for dx in range(span) for dy in range(span)}
            if not block <= left:
                return None
            left -= block
            inset = int(
                grid.is_hex and span > 2
            )  # on hexes, the biggest creatures are placed by their middle
            places.append((Cell((column + inset, row + inset)), span))
    return places if several or len(places) == 1 else None


def told_apart(creatures: list[Creature]) -> list[Creature]:
    """Number the creatures that share a name."""
    counts, seen = Counter(creature.name for creature in creatures), Counter[str]()
    taken, result = set(counts), []
    for creature in creatures:
        name = creature.name
        while counts[creature.name] > 1 and name in taken:
            seen[creature.name] += 1
            name = f"{creature.name} {seen[creature.name]}"
        taken.add(name)
        result.append(with_keys(creature, {"name": name}) if name != creature.name else creature)
    return result
