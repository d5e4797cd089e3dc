"""What a map and each of its storeys both have: a legend, walls, terrain, lights and creatures."""

from dataclasses import replace
from typing import Any

from cover_cli.formats.creature_keys import CREATURE_KEYS, Keys
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.legend.meanings import Legend, meaning_of
from cover_cli.formats.values import (
    Schema,
    Value,
    items_of,
    later,
    mapping_schema,
    pairs_of,
    text_of,
)
from cover_cli.formats.yaml.creatures import Entry, full_names, read_entries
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
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap, Feature
from cover_cli.model.english import feet_text
from cover_cli.model.errors import CoverError
from cover_cli.model.kinds import Kinds
from cover_cli.model.nodes import Node
from cover_cli.model.places import levels_of
from cover_cli.model.shapes import CIRCLE_SIDES, Block, Circle
from cover_cli.model.squares import Cell


def entries_of(keys: dict[str, Value[Any]], **more: Any) -> Value[list[Node]]:
    return Value(items_of, {"type": "array", "items": mapping_schema(keys) | more})


def forms_schema(forms: tuple[set[str], ...]) -> list[Schema]:
    return [{"required": sorted(form)} for form in forms]


ROWS_SCHEMA: Schema = {
    "anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]
}
LEGEND_EXAMPLE = '`legend: {{"{}": "{}"}}`'
CONTENT_KEYS: dict[str, Value[Any]] = {
    "grid": later(ROWS_SCHEMA),
    "legend": Value(pairs_of, {"type": "object", "additionalProperties": {"type": "string"}}),
    "walls": entries_of(WALL_KEYS, oneOf=forms_schema(WALL_FORMS)),
    "terrain": entries_of(TERRAIN_KEYS, oneOf=forms_schema(TERRAIN_FORMS), required=["kind"]),
    "lights": entries_of(LIGHT_KEYS, required=["at"]),
    "creatures": later(
        {
            "type": "object",
            "additionalProperties": {"anyOf": [mapping_schema(CREATURE_KEYS), {"type": "null"}]},
        }
    ),
}


def read_legend(keys: Keys, own: Kinds, report: FindingLog) -> Legend:
    legend, seen = {}, set()
    for key, value in keys.get("legend", ()):
        with report.attempt():
            symbol = text_of(key)
            if len(symbol) != 1:
                raise key.error(
                    "a legend entry describes one character. Put it in quotes if it is punctuation."
                )
            if symbol in seen:
                raise key.error(f"'{symbol}' is in the legend twice. Keep one of them.")
            seen.add(symbol)
            legend[symbol] = meaning_of(symbol, text_of(value), key.where, own)
    return legend


def listed_creatures(keys: Keys, report: FindingLog) -> list[Entry]:
    with report.attempt():
        return read_entries(keys["creatures"], report) if "creatures" in keys else []
    return []


def furnished(battlemap: BattleMap, storey: int, keys: Keys, report: FindingLog) -> BattleMap:
    """With the walls, terrain and lights that one of its plans lists."""
    layout = battlemap.layout
    features, lamps = list(layout.plans[storey].features), list(battlemap.lamps)
    floor = layout.storeys[storey - 1].elevation if storey else None
    segments = sum(_segment_count(feature) for plan in layout.plans for feature in plan.features)
    for key, read in (("walls", read_wall), ("terrain", read_terrain)):
        for node in keys.get(key, ()):
            try:
                for feature in read(node, layout):
                    features.append(_checked(feature, floor, battlemap))
                    segments += _segment_count(feature)
            except CoverError as error:
                report.fail(error)
            if segments > limits.SEGMENTS.most:
                raise limits.SEGMENTS.error(node.where)
    for node in keys.get("lights", ()):
        with report.attempt():
            lamps.append(read_light(node, layout.grid, levels_of(layout), floor))
    layout = layout.with_plan(storey, layout.plans[storey].tiles, tuple(features))
    return replace(battlemap, layout=layout, lamps=tuple(lamps))


def _checked(feature: Feature, floor: float | None, battlemap: BattleMap) -> Feature:
    bottom, top, _ = feature.extent
    if top is not None and bottom is None:
        grid, ground = battlemap.grid, battlemap.layout.ground
        ends = (
            grid.nearest_cell(*end) for segment in feature.shape.segments(grid) for end in segment
        )
        under = (
            Block.around(grid, [*ends] or [Cell((0, 0))], 1).cells()
            if ground and floor is None
            else []
        )
        base = min(map(ground.at, under), default=floor or 0)
        if top <= base:
            message = (
                f"its top, {feet_text(top)}, is not above what it stands on, at {feet_text(base)}."
            )
            raise CoverError(
                f"{message} `top` counts from the map's zero: did you mean `tall`?", feature.where
            )
    if not feature.seen_through_by:
        return feature
    return feature._replace(
        seen_through_by=full_names(
            feature.seen_through_by, list(battlemap.creatures), feature.where
        )
    )


def _segment_count(feature: Feature) -> int:
    shape = feature.shape
    return (
        4
        if isinstance(shape, Block)
        else CIRCLE_SIDES
        if isinstance(shape, Circle)
        else len(shape.points) - 1
    )
