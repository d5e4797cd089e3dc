"""Writing a map as YAML that a person would be glad to edit, and that gives the same rulings.

This module lays out the file, and `entry_writer` gives the keys of each entry in it. A function
whose name ends in `_lines` returns lines without their line breaks. Most sections start with a
blank line, and one that would be empty has no lines at all.
"""

import os
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from cover_cli.formats.action_values import attack_entry
from cover_cli.formats.legend.meanings import is_creature_symbol
from cover_cli.formats.yaml.entry_writer import (
    as_written,
    casting_entry,
    creature_entry,
    feature_entry,
    floor_entry,
    kind_entry,
    light_entry,
    patch_entry,
    stairs_entry,
)
from cover_cli.formats.yaml.flow_style import QuotedText, flow_text, indented_pair
from cover_cli.model.battlemap import FORMAT_VERSION, Art, BattleMap
from cover_cli.model.creatures import Creature
from cover_cli.model.custom_kinds import two_way_kind
from cover_cli.model.heights import LAYER_FT
from cover_cli.model.kinds import FLOOR_TILE, Kind
from cover_cli.model.layout import Layout, Storey
from cover_cli.model.shapes import Path
from cover_cli.model.squares import Cell

_DIGIT_FOR_ELEVATION = {layers * LAYER_FT: digit for layers, digit in enumerate(".123456789")}


def to_yaml(battlemap: BattleMap, folder: str | None = ".") -> str:
    """Return the text of a YAML file that holds this map.

    `folder` is where the file will be kept, and the path of its picture is relative to that. With
    None the path stays absolute, so that the text opens from anywhere, and even an export's
    picture is named.
    """
    lines = _settings_lines(battlemap, folder)
    lines += _kinds_lines(battlemap.layout)
    lines += _list_lines("attacks", [attack_entry(action) for action in battlemap.attacks])

    drawn_creatures: list[Creature] = []
    if _needs_grid(battlemap):
        drawn_creatures = _creatures_to_draw(battlemap)
        lines += _grid_lines(battlemap, drawn_creatures)
    else:
        lines.append(f"size: [{battlemap.width}, {battlemap.height}]")

    lines += _creatures_lines(battlemap, drawn_creatures)
    lines += _unplaced_lines(battlemap)
    lines += _layout_lines(battlemap.layout)
    lines += _list_lines("lights", [light_entry(lamp, battlemap.grid) for lamp in battlemap.lamps])
    lines += _list_lines("spells", [casting_entry(casting) for casting in battlemap.castings])
    lines += _list_lines("expect", [as_written(node) for node in battlemap.expectations])
    if battlemap.lint_skip:
        skipped_ids = [as_written(node) for node in battlemap.lint_skip]
        lines += ["", f"lint: {flow_text({'skip': skipped_ids})}"]
    return "\n".join(lines) + "\n"


def _section_lines(key: str, indented_lines: list[str]) -> list[str]:
    """Return a blank line, a key and the lines that go under it, unless there are none of those."""
    if not indented_lines:
        return []
    return ["", f"{key}:", *indented_lines]


def _list_lines(key: str, entries: list[Any]) -> list[str]:
    """Return a section that is a list, with one line for each entry."""
    return _section_lines(key, [f"  - {flow_text(entry)}" for entry in entries])


def _drawing_lines(key: str, rows: list[str]) -> list[str]:
    """Return a section that is a `|` block of rows."""
    return ["", f"{key}: |", *(f"  {row}" for row in rows)]


def _settings_lines(battlemap: BattleMap, folder: str | None) -> list[str]:
    """Return the format's version, and the settings that are neither empty nor at their default."""
    settings: dict[str, Any] = {"version": FORMAT_VERSION, "name": battlemap.name}
    if battlemap.rules != "5e":
        settings["rules"] = battlemap.rules
    settings["house"] = battlemap.house
    if battlemap.light != "bright":
        settings["light"] = battlemap.light
    # As text, the 5 would be written in quotes.
    settings["diagonals"] = 5 if battlemap.diagonals == "5" else battlemap.diagonals
    if battlemap.bestiary != "none":
        settings["bestiary"] = battlemap.bestiary
    if battlemap.art:
        settings["image"] = _image_path(battlemap.art, folder)
    if battlemap.grid.is_hex:
        settings["shape"] = battlemap.grid.shape
    return [f"{key}: {flow_text(value)}" for key, value in settings.items() if value]


def _image_path(art: Art, folder: str | None) -> str | None:
    """Return what to write as `image` in a file kept in `folder`, or None to leave that out."""
    is_address = not os.path.isabs(art.path)
    if folder is None or is_address:
        return art.path
    if not art.is_listed:
        return None
    with suppress(ValueError):  # On Windows, no relative path leads to another drive.
        return os.path.relpath(art.path, folder or ".").replace(os.sep, "/")
    return art.path


@lru_cache(maxsize=1)  # A fight is written out after every move, and this visits every feature.
def _custom_kind_names(layout: Layout) -> dict[Kind, str]:
    """Return the name to write for each of the map's own kinds.

    A legend can give two kinds one name, such as `crate`. The second then becomes `crate-2`.
    """
    names: dict[Kind, str] = {}
    for plan in layout.plans:
        # A one-way kind is written as the kind that it was made from, with `one_way`.
        for kind in map(two_way_kind, plan.kinds_in_use):
            if not kind.like or kind in names:
                continue
            name = kind.name
            number = 1
            while name in names.values():
                number += 1
                name = f"{kind.name}-{number}"
            names[kind] = name
    return names


def _kinds_lines(layout: Layout) -> list[str]:
    names = _custom_kind_names(layout)
    lines = [indented_pair(name, kind_entry(kind)) for kind, name in names.items()]
    return _section_lines("kinds", lines)


def _needs_grid(battlemap: BattleMap) -> bool:
    """Return whether to write a `grid`. A `size` does for bare floor that was not drawn."""
    was_drawn = bool(battlemap.source.rows)
    return was_drawn or any(row.strip(FLOOR_TILE) for row in battlemap.layout.tiles)


def _creatures_to_draw(battlemap: BattleMap) -> list[Creature]:
    """Return the creatures that can be drawn in the map's grid, and be read back the same.

    Each has a symbol of one character that nothing else uses, is on no storey, and stands wholly
    on bare floor that no earlier one is drawn on.
    """
    layout = battlemap.layout
    terrain_symbols: set[str] = set()
    for plan in layout.plans:
        terrain_symbols.update(kind.symbol for kind in plan.tile_kinds())
    # `g1` counts as a use of `g`.
    symbol_uses = Counter(creature.symbol[:1] for creature in battlemap.creatures)

    creatures = []
    taken_cells: set[Cell] = set()
    for creature in battlemap.creatures:
        symbol = creature.symbol
        if len(symbol) != 1 or not is_creature_symbol(symbol):
            continue
        if symbol_uses[symbol] > 1 or symbol in terrain_symbols:
            continue
        is_on_a_storey = layout.plan_at(creature.place) != 0
        cells = battlemap.cells_of(creature)
        is_on_bare_floor = all(layout.tile(cell) == FLOOR_TILE for cell in cells)
        if not is_on_a_storey and is_on_bare_floor and taken_cells.isdisjoint(cells):
            creatures.append(creature)
            taken_cells.update(cells)
    return creatures


def _grid_lines(battlemap: BattleMap, drawn_creatures: list[Creature]) -> list[str]:
    """Return the map's `grid` with these creatures drawn in it, and any `legend` that it needs."""
    rows = list(battlemap.layout.tiles)
    for creature in drawn_creatures:
        for x, y in battlemap.cells_of(creature):
            rows[y] = rows[y][:x] + creature.symbol + rows[y][x + 1 :]
    return _drawing_lines("grid", rows) + _legend_lines(battlemap.layout)


def _legend_lines(plan: Layout) -> list[str]:
    """Return a `legend` for the tiles that are letters, which would otherwise be creatures."""
    legend = {kind.symbol: kind.name for kind in plan.tile_kinds() if kind.symbol.isalpha()}
    return [f"legend: {flow_text(legend)}"] if legend else []


def _creatures_lines(battlemap: BattleMap, drawn_creatures: list[Creature]) -> list[str]:
    """Return the `creatures` section, in which each that is not drawn in the grid has an `at`."""
    drawn_names = {creature.name for creature in drawn_creatures}
    lines = []
    for creature in battlemap.creatures:
        ground_ft = battlemap.layout.ground.under(battlemap.cells_of(creature))
        keys = creature_entry(creature, battlemap, ground_ft)
        if creature.name not in drawn_names:
            keys = {"at": creature.at, **keys}
        lines.append(indented_pair(creature.name, keys))
    return _section_lines("creatures", lines)


def _unplaced_lines(battlemap: BattleMap) -> list[str]:
    lines = []
    for creature in battlemap.unplaced:
        lines.append(indented_pair(creature.name, creature_entry(creature, battlemap)))
    return _section_lines("unplaced", lines)


@lru_cache(maxsize=1)  # A fight is written out after every move, and its walls seldom change.
def _layout_lines(layout: Layout) -> tuple[str, ...]:
    """Return the sections for what does not move: features, ground, floors, storeys and stairs."""
    kind_names = _custom_kind_names(layout)
    storey_lines = []
    for storey in layout.storeys:
        storey_lines += _storey_lines(storey, kind_names)
    return (
        *_features_lines(layout, kind_names),
        *_ground_lines(layout),
        *_list_lines("floors", [floor_entry(floor, layout.grid) for floor in layout.floors]),
        *_section_lines("storeys", storey_lines),
        *_list_lines("stairs", [stairs_entry(stairs) for stairs in layout.stairs]),
    )


def _features_lines(plan: Layout, kind_names: Mapping[Kind, str]) -> list[str]:
    """Return the `walls` and `terrain` of the map's own layout, or of a storey's."""
    walls = []
    terrain = []
    for feature in plan.features:
        entry = feature_entry(feature, plan.grid, kind_names)
        if isinstance(feature.shape, Path):
            walls.append(entry)
        else:
            terrain.append(entry)
    return _list_lines("walls", walls) + _list_lines("terrain", terrain)


def _ground_lines(layout: Layout) -> list[str]:
    """Return the `ground` as a drawing if that can say it all and is shorter, or else as a list."""
    ground = layout.ground
    grid = layout.grid
    is_drawable = all(
        patch.elevation in _DIGIT_FOR_ELEVATION and not patch.name for patch in ground
    )
    if not is_drawable or len(ground) <= grid.height:
        return _list_lines("ground", [patch_entry(patch) for patch in ground])

    rows = []
    for y in range(grid.height):
        digits = [_DIGIT_FOR_ELEVATION[int(ground.at(Cell((x, y))))] for x in range(grid.width)]
        rows.append("".join(digits))
    return _drawing_lines("ground", rows)


def _storey_lines(storey: Storey, kind_names: Mapping[Kind, str]) -> list[str]:
    """Return one entry under `storeys`. Its creatures and lights are listed with the map's."""
    plan = storey.layout
    body = [f"elevation: {storey.elevation}", "grid:"]
    # The rows are quoted, so that open air at their left is not taken for indentation.
    body += [f"  - {flow_text(QuotedText(row))}" for row in plan.tiles]
    body += _legend_lines(plan)
    body += [line for line in _features_lines(plan, kind_names) if line]
    return [f"  - name: {flow_text(storey.name)}", *(f"    {line}" for line in body)]
