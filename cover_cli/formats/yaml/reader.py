"""A YAML map, or JSON with the same keys."""

import os
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from cover_cli.formats import values
from cover_cli.formats.art import is_an_address
from cover_cli.formats.bestiary import BESTIARIES
from cover_cli.formats.creature_keys import Keys
from cover_cli.formats.drawing import read_drawing
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.importers.registry import PORTALS
from cover_cli.formats.legend.meanings import Legend, knowing, with_monsters
from cover_cli.formats.load_options import LoadOptions
from cover_cli.formats.values import (
    Value,
    fields,
    items_of,
    later,
    mapping_schema,
    one_of,
    pairs_of,
    text_of,
)
from cover_cli.formats.yaml import creatures as yaml_creatures
from cover_cli.formats.yaml.contents import (
    CONTENT_KEYS,
    LEGEND_EXAMPLE,
    ROWS_SCHEMA,
    entries_of,
    forms_schema,
    furnished,
    listed_creatures,
    read_legend,
)
from cover_cli.formats.yaml.creatures import Entry
from cover_cli.formats.yaml.grid import YamlText, read_grid, rows_of
from cover_cli.formats.yaml.kinds import KINDS_KEY, read_kinds
from cover_cli.formats.yaml.levels import (
    FLOOR_FORMS,
    FLOOR_KEYS,
    PATCH_KEYS,
    STAIRS_KEYS,
    drawn_patches,
    is_drawn_ground,
    read_floor,
    read_patch,
    read_stairs,
)
from cover_cli.formats.yaml.storeys import (
    STOREY_KEYS,
    Draft,
    drawn_stairs,
    read_drafts,
    with_storey,
)
from cover_cli.model import limits
from cover_cli.model.battlemap import DIAGONALS, FORMAT_VERSION, Art, BattleMap, Layout, Source
from cover_cli.model.custom_kinds import with_kinds
from cover_cli.model.errors import Where
from cover_cli.model.grid import TILINGS, Grid
from cover_cli.model.heights import Ground
from cover_cli.model.keywords import keyword, name_key
from cover_cli.model.kinds import FLOOR, Kinds
from cover_cli.model.nodes import Node
from cover_cli.model.places import Level, levels_of
from cover_cli.model.riders import seat_riders
from cover_cli.model.scales import LightLevel
from cover_cli.model.squares import Cell
from cover_cli.rules.house import HOUSE_NAMES, house_names
from cover_cli.rules.rulesets import RULE_SETS, YEARS, rules_named

T = TypeVar("T")
LoadBase = Callable[[Node, LoadOptions], BattleMap]


def _size(node: Node) -> tuple[int, int]:
    numbers = list(map(values.WHOLE.read, node.value)) if isinstance(node.value, list) else []
    if len(numbers) != 2 or min(numbers) < 1:
        raise node.error("`size` is the width and height in squares, as in [30, 20].")
    limits.SIDE.check(max(numbers), node.where)
    return numbers[0], numbers[1]


def _house(node: Node) -> tuple[str, ...]:
    items = node.value if isinstance(node.value, list) else [node]
    return tuple(
        dict.fromkeys(name for item in items for name in house_names([text_of(item)], item.where))
    )


_LINT_KEYS = {"skip": values.some(later({"type": "string"}))}
_SIDE = {"type": "integer", "minimum": 1, "maximum": limits.SIDE.most}
_DIAGONALS = one_of("rule for diagonals", DIAGONALS)
HOUSE = Value(_house, values.some(one_of("house rule", HOUSE_NAMES)).schema)
RULES = Value(
    lambda node: rules_named(text_of(node), node.where),
    {"enum": [*RULE_SETS, *YEARS, *map(int, YEARS)]},
)

MAP_KEYS: dict[str, Value[Any]] = {
    "version": Value(values.WHOLE.read, {"enum": [FORMAT_VERSION, str(FORMAT_VERSION)]}),
    "$schema": values.TEXT,  # for editors
    "name": values.TEXT,
    "base": later({"type": "string"}),
    "image": later({"type": "string"}),
    "portals": one_of("reading of portals", PORTALS),
    "bestiary": one_of("bestiary", BESTIARIES),
    "rules": RULES,
    "house": HOUSE,
    "light": one_of("light level", LightLevel),
    "diagonals": _DIAGONALS._replace(schema={"enum": [5, *DIAGONALS]}),
    "shape": one_of("shape", TILINGS),
    "size": Value(_size, {"type": "array", "items": _SIDE, "minItems": 2, "maxItems": 2}),
    "kinds": KINDS_KEY,
    **CONTENT_KEYS,
    "unplaced": CONTENT_KEYS["creatures"],
    "ground": later(
        {"anyOf": [ROWS_SCHEMA, entries_of(PATCH_KEYS, required=["at", "elevation"]).schema]}
    ),
    "floors": entries_of(FLOOR_KEYS, oneOf=forms_schema(FLOOR_FORMS), required=["elevation"]),
    "storeys": entries_of(STOREY_KEYS, required=["name", "elevation"]),
    "stairs": entries_of(STAIRS_KEYS, required=["at", "from", "to"]),
    "expect": Value(items_of, {"type": "array"}),
    "lint": Value(
        lambda node: fields(node, _LINT_KEYS, "lint key").get("skip", []),
        mapping_schema(_LINT_KEYS),
    ),
}
_SETTINGS = ("name", "rules", "house", "light", "diagonals", "bestiary")


def read_yaml_map(
    root: Node, document: YamlText, outside: LoadOptions, report: FindingLog, load_base: LoadBase
) -> BattleMap:
    check_version(root)
    keys = fields(root, MAP_KEYS, "key", report)
    given = {keyword(key.value): key for key, _ in pairs_of(root) if isinstance(key.value, str)}
    kinds = Kinds(
        (read_kinds(keys.get("kinds", []), report).by_name | outside.kinds.by_name).values()
    )
    legend, entries = (
        read_legend(keys, kinds, report) | knowing(outside.symbols, kinds),
        listed_creatures(keys, report),
    )
    bestiary = outside.bestiary(keys)
    legend, entries = (
        with_monsters(legend, bestiary),
        yaml_creatures.as_monsters(entries, bestiary, report),
    )
    listed = [name for name, _, _ in entries]
    drafts = read_drafts(keys.get("storeys", []), document, legend, kinds, bestiary, report)

    if "base" in keys:
        if own := next(
            (given[key] for key in ("grid", "size", "shape") if key in keys and key in given), None
        ):
            raise own.error(
                f"a map with a `base` takes its {own.value} from there. Add to it with `terrain`."
            )
        inherited: dict[str, Any] = {
            **{key: keys[key] for key in ("rules", "bestiary") if key in keys},
            **outside.settings,
        }
        start = load_base(
            keys["base"],
            LoadOptions(legend, kinds, outside.portals or keys.get("portals"), inherited),
        )
    elif "grid" in keys:
        drawing = read_grid(keys["grid"], document, legend, report)
        drawing = drawing._replace(
            wall_symbols=drawing.wall_symbols.union(*(it.symbols for it in drafts))
        )
        shape = keys.get("shape", "square")
        if drawing.pitch > 1 and shape != "square":
            raise keys["grid"].error(
                "a ruled grid is square. For hexes, give one character for each hex."
            )
        drawn = {symbol for row in drawing.rows for symbol in row.text}
        entries = yaml_creatures.claim_symbols(entries, drawn, legend, report)
        start = read_drawing(drawing, legend, shape, report, LEGEND_EXAMPLE)
        if keys.get("size", start.grid[:2]) != start.grid[:2]:
            size = f"{start.width} by {start.height}"
            raise given.get("size", root).error(
                f"the grid is {size}, and `size` says otherwise. Remove `size`."
            )
    elif "size" in keys:
        grid = Grid(keys["size"][0], keys["size"][1], keys.get("shape", "square"))
        start = BattleMap(
            Layout(grid, (FLOOR * grid.width,) * grid.height), source=Source(report.file)
        )
    else:
        raise root.error(
            "this map has no squares. Give it `grid: |` and rows, or `size: [30, 20]`, or a `base`."
        )

    start = _with_levels(
        replace(start, layout=with_kinds(start.layout, kinds)), keys, document, report
    )
    battlemap = _populated(start, keys, entries, drafts, legend, report)
    battlemap = replace(
        battlemap,
        layout=with_kinds(battlemap.layout, kinds) if drafts else battlemap.layout,
        unplaced=(
            *start.unplaced,
            *yaml_creatures.read_unplaced(keys.get("unplaced"), bestiary, report),
        ),
        **{key: keys[key] for key in _SETTINGS if key in keys},
        expectations=(*start.expectations, *keys.get("expect", ())),
        lint_skip=(*start.lint_skip, *keys.get("lint", ())),
    )
    if "image" in keys:
        with report.attempt():
            battlemap = replace(battlemap, art=_art(keys["image"], report.file))
    if "base" not in keys:
        battlemap = replace(
            battlemap, creatures=yaml_creatures.in_listed_order(battlemap.creatures, listed)
        )
    battlemap = replace(battlemap, creatures=seat_riders(battlemap.creatures))
    RULE_SETS[battlemap.rules].check_fits(battlemap.grid, given.get("rules", root).where)
    return battlemap


def _art(node: Node, file: str) -> Art:

    if not isinstance(node.value, str) or "\0" in node.value:
        raise node.error("`image` is the path of one picture, relative to this file.")
    path = os.path.abspath(os.path.join(os.path.dirname(file), node.value))
    return Art(node.value if is_an_address(node.value) else path, node.where or Where(file))


def check_version(root: Node) -> None:
    """First of all, since a newer file may use keys that this release would call mistakes."""
    for key, value in pairs_of(root):
        if isinstance(key.value, str) and keyword(key.value) == "version" and not value.is_blank:
            version = values.WHOLE.read(value)
            if version != FORMAT_VERSION:
                advice = (
                    "Upgrade cover to open it."
                    if version > FORMAT_VERSION
                    else f"Write {FORMAT_VERSION}."
                )
                raise value.error(
                    f"this map is format version {version}, and cover reads {FORMAT_VERSION}. {advice}"
                )


def _with_levels(
    battlemap: BattleMap, keys: Keys, document: YamlText, report: FindingLog
) -> BattleMap:
    layout = battlemap.layout
    ground, floors = list(layout.ground), list(layout.floors)
    with report.attempt():
        if "ground" in keys and is_drawn_ground(keys["ground"]):
            ground += drawn_patches(rows_of(keys["ground"], document), layout.grid)
        elif "ground" in keys:
            ground += _each(
                items_of(keys["ground"]), lambda node: read_patch(node, layout.grid), report
            )
    floors += _each(keys.get("floors", []), lambda node: read_floor(node, layout.grid), report)
    limits.LEVEL_PIECES.check(len(ground) + len(floors), Where(report.file))
    return replace(battlemap, layout=layout._replace(ground=Ground(ground), floors=tuple(floors)))


def _each(nodes: list[Node], read: Callable[[Node], T], report: FindingLog) -> list[T]:
    found = []
    for node in nodes:
        limits.LEVEL_PIECES.check(len(nodes), node.where)
        with report.attempt():
            found.append(read(node))
    return found


def _populated(
    battlemap: BattleMap,
    keys: Keys,
    entries: list[Entry],
    drafts: list[Draft],
    legend: Legend,
    report: FindingLog,
) -> BattleMap:
    """With its storeys, and all that stands on any of its plans."""

    levels = levels_of(battlemap.layout) | {
        name_key(it.keys["name"]): Level(it.keys["name"], it.keys["elevation"]) for it in drafts
    }

    def with_entries(battlemap: BattleMap, entries: list[Entry]) -> BattleMap:
        creatures = yaml_creatures.apply_entries(list(battlemap.creatures), entries, levels, report)
        return replace(battlemap, creatures=tuple(creatures))

    # An entry that says where it is places a creature of the map's own. Any other may describe one on a storey.
    battlemap = with_entries(battlemap, [it for it in entries if not drafts or "at" in it[1]])
    plans, marks = (
        {0: keys},
        [battlemap.source.stair_marks, *[frozenset[Cell]()] * len(battlemap.layout.storeys)],
    )
    for draft in drafts:
        with report.attempt():
            battlemap, own = with_storey(battlemap, draft, legend, report)
            plans[len(battlemap.layout.storeys)] = draft.keys
            marks.append(own)
    battlemap = with_entries(battlemap, [it for it in entries if drafts and "at" not in it[1]])
    for storey, contents in plans.items():
        battlemap = furnished(battlemap, storey, contents, report)

    layout = battlemap.layout
    stairs = drawn_stairs(layout, marks) + _each(
        keys.get("stairs", []), lambda node: read_stairs(node, layout), report
    )
    creatures = list(map(battlemap.settled, battlemap.creatures))
    for number, creature in enumerate(creatures):
        if creature.revealed_to:
            with report.attempt():
                names = yaml_creatures.full_names(
                    tuple(creature.revealed_to), creatures, creature.where
                )
                creatures[number] = replace(creature, revealed_to=frozenset(names))
    return replace(
        battlemap,
        layout=layout._replace(stairs=(*layout.stairs, *stairs)),
        creatures=tuple(creatures),
    )
