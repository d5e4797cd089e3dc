"""A YAML map, or JSON with the same keys."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from cover_cli.formats import values
from cover_cli.formats.creature_keys import CREATURE_KEYS
from cover_cli.formats.drawing import read_drawing
from cover_cli.formats.legend import Legend, meaning_of
from cover_cli.formats.report import Report
from cover_cli.formats.values import Schema, Value, fields, items_of, later, mapping_schema, one_of, pairs_of, text_of
from cover_cli.formats.yaml import creatures as yaml_creatures
from cover_cli.formats.yaml.features import (
    LIGHT_KEYS,
    TERRAIN_FORMS,
    TERRAIN_KEYS,
    WALL_FORMS,
    WALL_KEYS,
    read_light,
    read_terrain,
    read_wall,
)
from cover_cli.formats.yaml.grid import read_grid
from cover_cli.model import limits
from cover_cli.model.battlemap import DIAGONALS, FORMAT_VERSION, BattleMap, Feature, Layout, Source
from cover_cli.model.degrees import LightLevel
from cover_cli.model.errors import CoverError
from cover_cli.model.grid import TILINGS, Grid
from cover_cli.model.kinds import FLOOR
from cover_cli.model.nodes import Node
from cover_cli.model.shapes import CIRCLE_SIDES, Block, Circle
from cover_cli.model.words import keyword
from cover_cli.rules.house import HOUSE_NAMES, house_names
from cover_cli.rules.rulesets import RULE_SETS, YEARS, rules_named

LoadBase = Callable[[Node, Legend], BattleMap]


def _entries(keys: dict[str, Value[Any]], **more: Any) -> Value[list[Node]]:
    return Value(items_of, {"type": "array", "items": mapping_schema(keys) | more})


def _forms(forms: tuple[set[str], ...]) -> list[Schema]:
    return [{"required": sorted(form)} for form in forms]


def _size(node: Node) -> tuple[int, int]:
    numbers = list(map(values.WHOLE.read, node.value)) if isinstance(node.value, list) else []
    if len(numbers) != 2 or min(numbers) < 1:
        raise node.error("`size` is the width and height in squares, as in [30, 20].")
    limits.SIDE.check(max(numbers), node.where)
    return numbers[0], numbers[1]


def _house(node: Node) -> tuple[str, ...]:
    items = node.value if isinstance(node.value, list) else [node]
    return tuple(dict.fromkeys(name for item in items for name in house_names([text_of(item)], item.where)))


_LINT_KEYS = {"skip": values.some(later({"type": "string"}))}
_SIDE = {"type": "integer", "minimum": 1, "maximum": limits.SIDE.most}
_DIAGONALS = one_of("rule for diagonals", DIAGONALS)
HOUSE = Value(_house, values.some(one_of("house rule", HOUSE_NAMES)).schema)
RULES = Value(lambda node: rules_named(text_of(node), node.where), {"enum": [*RULE_SETS, *YEARS, *map(int, YEARS)]})

MAP_KEYS: dict[str, Value[Any]] = {
    "version": Value(values.WHOLE.read, {"enum": [FORMAT_VERSION, str(FORMAT_VERSION)]}),
    "$schema": values.TEXT,  # for editors
    "name": values.TEXT,
    "base": later({"type": "string"}),
    "rules": RULES,
    "house": HOUSE,
    "light": one_of("light level", LightLevel),
    "diagonals": _DIAGONALS._replace(schema={"enum": [5, *DIAGONALS]}),
    "shape": one_of("shape", TILINGS),
    "grid": later({"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}),
    "size": Value(_size, {"type": "array", "items": _SIDE, "minItems": 2, "maxItems": 2}),
    "legend": Value(pairs_of, {"type": "object", "additionalProperties": {"type": "string"}}),
    "walls": _entries(WALL_KEYS, oneOf=_forms(WALL_FORMS)),
    "terrain": _entries(TERRAIN_KEYS, oneOf=_forms(TERRAIN_FORMS), required=["kind"]),
    "lights": _entries(LIGHT_KEYS, required=["at"]),
    "creatures": later(
        {"type": "object", "additionalProperties": {"anyOf": [mapping_schema(CREATURE_KEYS), {"type": "null"}]}}
    ),
    "expect": Value(items_of, {"type": "array"}),
    "lint": Value(lambda node: fields(node, _LINT_KEYS, "lint key").get("skip", []), mapping_schema(_LINT_KEYS)),
}
_SETTINGS = ("name", "rules", "house", "light", "diagonals")


def read_yaml_map(
    root: Node, text: str, first_line: int, overrides: Legend, report: Report, load_base: LoadBase
) -> BattleMap:
    _check_version(root)
    keys = fields(root, MAP_KEYS, "key", report)
    given = {keyword(key.value): key for key, _ in pairs_of(root) if isinstance(key.value, str)}
    legend = dict(_legend(keys.get("legend", []), report)) | overrides
    entries = []
    with report.attempt():
        entries = yaml_creatures.read_entries(keys["creatures"], report) if "creatures" in keys else []
    listed = [name for name, _, _ in entries]

    if "base" in keys:
        if own := next((given[key] for key in ("grid", "size", "shape") if key in keys and key in given), None):
            raise own.error(f"a map with a `base` takes its {own.value} from there. Add to it with `terrain`.")
        start = load_base(keys["base"], legend)
    elif "grid" in keys:
        drawing = read_grid(keys["grid"], text, first_line, legend, report)
        shape = keys.get("shape", "square")
        if drawing.pitch > 1 and shape != "square":
            raise keys["grid"].error("a ruled grid is square. For hexes, give one character for each hex.")
        drawn = {symbol for row in drawing.rows for symbol in row.text}
        entries = yaml_creatures.claim_symbols(entries, drawn, legend, report)
        layout, creatures, source = read_drawing(drawing, legend, shape, report, '`legend: {{"{}": {}}}`')
        if keys.get("size", layout.grid[:2]) != layout.grid[:2]:
            size = f"{layout.grid.width} by {layout.grid.height}"
            raise given.get("size", root).error(f"the grid is {size}, and `size` says otherwise. Remove `size`.")
        start = BattleMap(layout, tuple(creatures), source=source)
    elif "size" in keys:
        grid = Grid(keys["size"][0], keys["size"][1], keys.get("shape", "square"))
        start = BattleMap(Layout(grid, (FLOOR * grid.width,) * grid.height), source=Source(report.file))
    else:
        raise root.error("this map has no squares. Give it `grid: |` and rows, or `size: [30, 20]`, or a `base`.")

    battlemap = replace(
        _furnished(start, keys, entries, report),
        **{key: keys[key] for key in _SETTINGS if key in keys},
        expectations=(*start.expectations, *keys.get("expect", ())),
        lint_skip=(*start.lint_skip, *keys.get("lint", ())),
    )
    if "base" not in keys:
        battlemap = replace(battlemap, creatures=yaml_creatures.in_listed_order(battlemap.creatures, listed))
    RULE_SETS[battlemap.rules].check_fits(battlemap.grid, given.get("rules", root).where)
    return battlemap


def _check_version(root: Node) -> None:
    """First of all, since a newer file may use keys that this release would call mistakes."""
    for key, value in pairs_of(root):
        if isinstance(key.value, str) and keyword(key.value) == "version" and not value.is_blank:
            version = values.WHOLE.read(value)
            if version != FORMAT_VERSION:
                advice = "Upgrade cover to open it." if version > FORMAT_VERSION else f"Write {FORMAT_VERSION}."
                raise value.error(f"this map is format version {version}, and cover reads {FORMAT_VERSION}. {advice}")


def _legend(pairs: list[tuple[Node, Node]], report: Report) -> Iterator[tuple[str, Any]]:
    seen = set()
    for key, value in pairs:
        with report.attempt():
            symbol = text_of(key)
            if len(symbol) != 1:
                raise key.error("a legend entry describes one character. Put it in quotes if it is punctuation.")
            if symbol in seen:
                raise key.error(f"'{symbol}' is in the legend twice. Keep one of them.")
            seen.add(symbol)
            yield symbol, meaning_of(text_of(value), key.where)


def _furnished(
    start: BattleMap, keys: dict[str, Any], entries: list[yaml_creatures.Entry], report: Report
) -> BattleMap:
    grid, features, lamps = start.grid, list(start.layout.features), list(start.lamps)
    creatures = yaml_creatures.apply_entries(list(start.creatures), entries, report)
    segments = sum(map(_segment_count, features))
    for key, read in (("walls", read_wall), ("terrain", read_terrain)):
        for node in keys.get(key, ()):
            try:
                for feature in read(node, grid):
                    if feature.seen_through_by:
                        seers = yaml_creatures.full_names(feature.seen_through_by, creatures, node.where)
                        feature = feature._replace(seen_through_by=seers)
                    features.append(feature)
                    segments += _segment_count(feature)
            except CoverError as error:
                report.fail(error)
            if segments > limits.SEGMENTS.most:
                raise limits.SEGMENTS.error(node.where)
    for node in keys.get("lights", ()):
        with report.attempt():
            lamps.append(read_light(node, grid))
    for number, creature in enumerate(creatures):
        if creature.revealed_to:
            with report.attempt():
                names = yaml_creatures.full_names(tuple(creature.revealed_to), creatures, creature.where)
                creatures[number] = replace(creature, revealed_to=frozenset(names))
    layout = start.layout._replace(features=tuple(features))
    return replace(start, layout=layout, creatures=tuple(creatures), lamps=tuple(lamps))


def _segment_count(feature: Feature) -> int:
    shape = feature.shape
    return 4 if isinstance(shape, Block) else CIRCLE_SIDES if isinstance(shape, Circle) else len(shape.points) - 1
