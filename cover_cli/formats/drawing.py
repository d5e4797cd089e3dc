"""From rows of symbols and a legend to tiles and creatures."""

from collections import Counter
from typing import NamedTuple

from cover_cli.formats.creature_keys import with_keys
from cover_cli.formats.footing import Underlay, with_surfaces
from cover_cli.formats.legend import DEFAULT_TILES, Legend, Meaning, is_creature_symbol
from cover_cli.formats.report import Report
from cover_cli.model import limits
from cover_cli.model.battlemap import Feature, Layout, Source
from cover_cli.model.creatures import SIZES, SPANS, Creature
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.grid import Grid
from cover_cli.model.heights import UNSTATED
from cover_cli.model.kinds import AIR, FLOOR, WALL
from cover_cli.model.shapes import Block, blocks_of, patches_of
from cover_cli.model.squares import Cell, reading_order
from cover_cli.model.words import quoted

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


def read_drawing(
    drawing: Drawing, legend: Legend, shape: str, report: Report, legend_example: str, has_air: bool = False
) -> tuple[Layout, list[Creature], Source]:
    """`legend_example` shows, given a symbol and a meaning, what to add to this kind of file.

    If it `has_air`, as a storey does, a blank is open air.
    """
    rows = [row.text for row in drawing.rows]
    grid = Grid(max(map(len, rows)), len(rows), shape)
    limits.SIDE.check(max(grid.width, grid.height), drawing.rows[0].where)
    source = Source(report.file, tuple(row.where for row in drawing.rows), drawing.pitch)
    drawn = Layout(grid, tuple(rows))
    counts = Counter("".join(rows))
    tiles: dict[int, str] = {}
    creatures: list[Creature] = []
    meanings = {symbol: _meaning(symbol, legend, report, has_air) for symbol in counts}
    features = list(drawing.walls)
    for symbol, count in counts.items():
        meaning = meanings[symbol]
        tiles[ord(symbol)] = meaning.tile or FLOOR
        if meaning.extent != UNSTATED and (kind := drawn.kinds.by_tile.get(meaning.tile or "")):
            cells, tiles[ord(symbol)] = list(drawn.tiles_of(symbol)), FLOOR
            blocks = [Block(it, it) for it in cells] if kind.body == "loose" else blocks_of(cells)
            features += [Feature(kind, it, where=source.of_cell(it.first), extent=meaning.extent) for it in blocks]
            limits.SEGMENTS.check(4 * len(features), meaning.where)
        if meaning.tile:
            continue
        where = source.of_cell(next(drawn.tiles_of(symbol)))
        if symbol not in legend and not is_creature_symbol(symbol):
            report.fail(_unknown_symbol(symbol, legend_example, where))
            continue
        limits.CREATURES.check(len(creatures) + count / 16, where)
        found = _creatures(symbol, meaning, list(drawn.tiles_of(symbol)), grid, source, report)
        creatures += found
        limits.CREATURES.check(len(creatures), where)
        if symbol not in legend and count > _MOST_OF_ONE_LETTER and len(found) > 1:
            advice = f"If it is terrain, add {legend_example.format(symbol, 'wall')}, or whatever it is."
            report.warn(
                "probably-terrain", f"'{symbol}' fills {count} squares, and is read as creatures. {advice}", where
            )
    for symbol, meaning in legend.items():
        if meaning.where and symbol not in counts and symbol not in drawing.wall_symbols:
            message = f"'{symbol}' is in the legend but not on the map. Draw it, or remove the entry."
            report.warn("unused-legend", message, meaning.where)
    layout = Layout(grid, tuple(row.translate(tiles).ljust(grid.width, FLOOR) for row in rows), tuple(features))
    if any(meaning.surface or meaning.must_stand_on for meaning in meanings.values()):
        layout, creatures = with_surfaces(layout, creatures, Underlay(drawn, meanings, source, report).under_all())
        limits.LEVEL_PIECES.check(len(layout.ground) + len(layout.floors), drawing.rows[0].where)
    marks = (cell for symbol in "<>" if tiles.get(ord(symbol)) == FLOOR for cell in drawn.tiles_of(symbol))
    source = source._replace(stair_marks=frozenset(marks))
    return layout, told_apart(sorted(creatures, key=lambda creature: reading_order(creature.cell))), source


def _meaning(symbol: str, legend: Legend, report: Report, has_air: bool) -> Meaning:
    default, meaning = AIR if has_air and symbol == AIR else DEFAULT_TILES.get(symbol), legend.get(symbol)
    if meaning and meaning.tile == AIR and not has_air:
        return meaning._replace(tile=FLOOR)
    if meaning is None:
        return Meaning(tile=default)
    if (
        default
        and not meaning.tile
        and not meaning.keys
        and (default in (FLOOR, WALL.symbol) or meaning.text.islower())
    ):
        usual = "floor" if default == FLOOR else "its usual terrain"
        message = f"{quoted(meaning.text)} is no kind of terrain that cover knows, so '{symbol}' stays {usual}."
        report.warn("unclear-text", f"{message} Name a kind, such as floor, wall or furniture.", meaning.where)
        return Meaning(tile=default)
    if meaning.doubt:
        report.warn("unclear-text", meaning.doubt, meaning.where)
    return meaning


def _unknown_symbol(symbol: str, example: str, where: Where) -> CoverError:
    code = "" if symbol.isascii() and symbol.isprintable() else f" (U+{ord(symbol):04X})"
    return CoverError(
        f"unknown symbol '{symbol}'{code}. Say what it is: add {example.format(symbol, 'wall')}"
        f" (or floor, furniture, a creature's name), or pass --symbol '{symbol}=wall'.",
        where,
    )


def _creatures(
    symbol: str, meaning: Meaning, cells: list[Cell], grid: Grid, source: Source, report: Report
) -> list[Creature]:
    stated = SPANS.get(meaning.keys.get("size", ""))
    places: list[tuple[Cell, int]] = []
    for patch in patches_of(cells, grid):
        spans = [stated] if stated else [4, 3, 2] if symbol.isupper() else []
        big = next(filter(None, (_tiled(patch, span, grid, several=bool(stated)) for span in spans)), None)
        if not big and stated and stated > 1 and len(patch) > 1:
            size = meaning.keys["size"]
            message = f"'{symbol}' is {size}, but is not drawn {stated} by {stated}. Redraw it, or change its size."
            report.fail(CoverError(message, source.of_cell(patch[0])))
            continue
        places += big or [(cell, stated or 1) for cell in patch]
    creatures = []
    for number, (cell, span) in enumerate(sorted(places, key=lambda place: reading_order(place[0])), 1):
        short = f"{symbol}{number}" if len(places) > 1 else symbol
        name = short if not meaning.name else f"{meaning.name} {number}" if len(places) > 1 else meaning.name
        creature = Creature(name, cell, _SIZE_OF_SPAN[span], short, where=source.of_cell(cell))
        creatures.append(with_keys(creature, meaning.keys))
    return creatures


def _tiled(patch: list[Cell], span: int, grid: Grid, several: bool) -> list[tuple[Cell, int]] | None:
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
            inset = int(grid.is_hex and span > 2)  # on hexes, the biggest creatures are placed by their middle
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
