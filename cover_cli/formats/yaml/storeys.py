"""The `storeys` of a YAML map. Each is a small map of its own, in which a blank is open air."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from cover_cli.formats import values
from cover_cli.formats.bestiary import Bestiary
from cover_cli.formats.creature_keys import Keys, with_keys
from cover_cli.formats.drawing import Drawing, Row, read_drawing, told_apart
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.legend.meanings import Legend, with_monsters
from cover_cli.formats.values import Value, fields
from cover_cli.formats.yaml.contents import (
    CONTENT_KEYS,
    LEGEND_EXAMPLE,
    listed_creatures,
    read_legend,
)
from cover_cli.formats.yaml.creatures import Entry, apply_entries, as_monsters, claim_symbols
from cover_cli.formats.yaml.features import check_form
from cover_cli.formats.yaml.grid import YamlText, read_grid
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap, Layout, Storey
from cover_cli.model.creatures import SIZES, Creature
from cover_cli.model.english import feet_text, quoted
from cover_cli.model.errors import CoverError
from cover_cli.model.heights import GROUND_LEVEL, Stairs
from cover_cli.model.keywords import name_key
from cover_cli.model.kinds import AIR, FLOOR, Kinds
from cover_cli.model.nodes import Node
from cover_cli.model.places import levels_of
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, reading_order

STOREY_KEYS: dict[str, Value[Any]] = {
    "name": values.TEXT,
    "elevation": values.HEIGHT,
    **CONTENT_KEYS,
}


class Draft(NamedTuple):
    """A storey as far as it can be read before the map's own grid."""

    node: Node
    keys: Keys
    legend: Legend
    drawing: Drawing | None
    entries: list[Entry]

    @property
    def symbols(self) -> set[str]:
        return (
            {*(it for row in self.drawing.rows for it in row.text), *self.drawing.wall_symbols}
            if self.drawing
            else set()
        )


def read_drafts(
    nodes: list[Node],
    document: YamlText,
    legend: Legend,
    kinds: Kinds,
    bestiary: Bestiary,
    report: FindingLog,
) -> list[Draft]:
    drafts = []
    for node in nodes:
        limits.STOREYS.check(len(nodes), node.where)
        with report.attempt():
            keys = fields(node, STOREY_KEYS, "storey key", report)
            check_form(
                node, keys, ({"name", "elevation"},), "a storey needs a `name` and an `elevation`"
            )
            own = with_monsters(read_legend(keys, kinds, report), bestiary)
            drawing = (
                read_grid(keys["grid"], document, legend | own, report, has_air=True)
                if "grid" in keys
                else None
            )
            entries = as_monsters(listed_creatures(keys, report), bestiary, report)
            drafts.append(Draft(node, keys, own, drawing, entries))
    return drafts


def with_storey(
    battlemap: BattleMap, draft: Draft, legend: Legend, report: FindingLog
) -> tuple[BattleMap, frozenset[Cell]]:
    """With the storey's grid and creatures added; and where that grid marks stairs."""
    layout, grid, name, elevation = (
        battlemap.layout,
        battlemap.grid,
        draft.keys["name"].strip(),
        draft.keys["elevation"],
    )
    _check_is_new(layout, name, elevation, draft.node)
    entries, marks = draft.entries, frozenset[Cell]()
    drawn: list[Creature] = []
    if draft.drawing:
        # An entry of the map's own legend need not be used here.
        legend = {
            symbol: it for symbol, it in legend.items() if symbol in draft.symbols
        } | draft.legend
        entries = claim_symbols(entries, draft.symbols, legend, report)
        found = _drawn(draft.drawing, legend, battlemap, report)
        plan, drawn, marks = found.layout, list(found.creatures), found.source.stair_marks
        battlemap = replace(
            battlemap,
            lamps=(*battlemap.lamps, *(it._replace(elevation=elevation) for it in found.lamps)),
        )
    else:
        has_floors = any(floor.elevation == elevation for floor in layout.floors)
        plan = Layout(grid, ((AIR if has_floors else FLOOR) * grid.width,) * grid.height)
    layout = layout._replace(
        storeys=(*layout.storeys, Storey(name, elevation, plan, draft.node.where))
    )
    own = apply_entries(drawn, entries, levels_of(layout), report)
    own = [with_keys(it, {"elevation": elevation}) if it.follows_ground else it for it in own]
    limits.CREATURES.check(len(battlemap.creatures) + len(own), draft.node.where)
    return replace(
        battlemap, layout=layout, creatures=tuple(_together(battlemap.creatures, own))
    ), marks


def _together(others: Sequence[Creature], own: Sequence[Creature]) -> list[Creature]:
    """Those that one symbol draws on several storeys are numbered as one run: `g1` and `g2` below, `g3` above."""

    def family(creature: Creature) -> tuple[str, str]:
        return creature.symbol[:1], re.sub(
            r"(?<=.) ?[0-9]+$", "", creature.name
        ) if creature.symbol[1:] else creature.name

    shared = {family(it) for it in own if it.symbol} & set(map(family, others))
    seen, creatures = Counter[tuple[str, str]](), []
    for creature in (*others, *own):
        if (key := family(creature)) in shared:
            seen[key] += 1
            symbol = f"{key[0]}{seen[key]}"
            creature = replace(
                creature,
                symbol=symbol,
                name=symbol if key[1] == key[0] else f"{key[1]} {seen[key]}",
            )
        creatures.append(creature)
    return told_apart(creatures)


def _check_is_new(layout: Layout, name: str, elevation: float, node: Node) -> None:
    if (
        name_key(name) in (*SIZES, GROUND_LEVEL, "")
        or "/" in name
        or re.fullmatch(r"[-+0-9. ]+", name)
    ):
        message = (
            f"a storey cannot be called {quoted(name)}, since E5/{name} would mean something else."
        )
        raise node.error(f"{message} Choose a name that is no size or number, such as upstairs.")
    for storey in layout.storeys:
        if name_key(storey.name) == name_key(name) or storey.elevation == elevation:
            message = (
                f"there is already a storey called {storey.name}, at {feet_text(storey.elevation)}."
            )
            raise node.error(
                f"{message} Draw both in one grid, or give this its own name and elevation."
            )


def _drawn(drawing: Drawing, legend: Legend, battlemap: BattleMap, report: FindingLog) -> BattleMap:
    grid, rows = battlemap.grid, [row._replace(text=row.text.rstrip()) for row in drawing.rows]
    for number, row in enumerate(rows):
        if len(row.text) > grid.width or number >= grid.height:
            raise CoverError(
                f"this storey reaches past the map, which is {grid.width} by {grid.height}. Trim it.",
                row.where,
            )
    if drawing.pitch > 1 and grid.is_hex:
        raise CoverError(
            "a ruled grid is square. For hexes, give one character for each hex.", rows[0].where
        )
    rows += [Row("", rows[-1].where)] * (grid.height - len(rows))
    drawing = drawing._replace(rows=[row._replace(text=row.text.ljust(grid.width)) for row in rows])
    found = read_drawing(drawing, legend, grid.shape, report, LEGEND_EXAMPLE, has_air=True)
    if found.layout.ground or found.layout.floors:
        message = "a storey is level, so it cannot have a ledge, pit or bridge. List that under the map's `floors`."
        raise CoverError(message, rows[0].where)
    return found


def drawn_stairs(layout: Layout, marks: Sequence[frozenset[Cell]]) -> list[Stairs]:
    """Where the marks of two plans line up, with none between them. `marks` has those of each plan."""
    stairs = []
    for cell in sorted(frozenset[Cell]().union(*marks), key=reading_order):
        floors = sorted(
            {layout.floor_of(plan, cell) for plan, own in enumerate(marks) if cell in own}
        )
        stairs += [Stairs(Block(cell, cell), low, high) for low, high in pairwise(floors)]
    return stairs
