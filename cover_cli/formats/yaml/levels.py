"""Reading the `ground`, `floors` and `stairs` of a YAML map. All heights are in feet."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any, TypeVar

from cover_cli.formats import values
from cover_cli.formats.creature_values import KeyValues
from cover_cli.formats.drawing import Row
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.values import ValueType, deferred, items_of, read_mapping, text_of
from cover_cli.formats.yaml.forms import check_form, entry_list
from cover_cli.formats.yaml.grid import ROWS_SCHEMA, YamlText, read_rows
from cover_cli.formats.yaml.shapes import POINTS, RANGE, read_polygon, read_range
from cover_cli.model import limits
from cover_cli.model.english import feet_text, quoted
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.grid import Grid
from cover_cli.model.heights import LAYER_FT, Floor, Ground, Patch, Stairs
from cover_cli.model.layout import Layout
from cover_cli.model.nodes import Node
from cover_cli.model.places import levels_by_name, parse_level
from cover_cli.model.shapes import Block, Polygon, blocks_from_runs
from cover_cli.model.squares import Cell, reading_order

_Piece = TypeVar("_Piece", Patch, Floor, Stairs)

_PATCH_KEYS: dict[str, ValueType[Any]] = {
    "at": RANGE,
    "elevation": values.HEIGHT,
    "name": values.TEXT,
}
_PATCH_LIST = entry_list(_PATCH_KEYS, required=["at", "elevation"])
GROUND = deferred({"anyOf": [ROWS_SCHEMA, _PATCH_LIST.schema]})
"""The value is a drawing in digits, or a list of patches."""

_FLOOR_KEYS: dict[str, ValueType[Any]] = {**_PATCH_KEYS, "polygon": POINTS}
_FLOOR_FORMS = ({"at"}, {"polygon"})
FLOOR_LIST = entry_list(_FLOOR_KEYS, forms=_FLOOR_FORMS, required=["elevation"])

_NAME_OR_FEET = deferred({"type": ["string", "number"]})
_STAIRS_KEYS: dict[str, ValueType[Any]] = {"at": RANGE, "from": _NAME_OR_FEET, "to": _NAME_OR_FEET}
STAIRS_LIST = entry_list(_STAIRS_KEYS, required=["at", "from", "to"])


def with_ground_and_floors(
    layout: Layout, keys: KeyValues, yaml_text: YamlText, log: FindingLog
) -> Layout:
    """Return a layout with the `ground` and `floors` among a map's keys added to its own."""
    patches = list(layout.ground)
    if "ground" in keys:
        with log.catching_errors():
            patches += _read_ground(keys["ground"], layout, yaml_text, log)
    floors = list(layout.floors)
    floors += _read_each(keys.get("floors", []), _read_floor, layout, log)
    limits.LEVEL_PIECES.check(len(patches) + len(floors), Where(log.file))
    return layout._replace(ground=Ground(patches), floors=tuple(floors))


def with_stairs(
    layout: Layout, keys: KeyValues, marks_by_plan: Mapping[int, frozenset[Cell]], log: FindingLog
) -> Layout:
    """Return a layout with the stairs that a map draws, and then those that it lists, added.

    `marks_by_plan` has the cells that are drawn as `<` or `>`, by the number of their plan in
    `layout.plans`.
    """
    drawn = _drawn_stairs(layout, marks_by_plan)
    listed = _read_each(keys.get("stairs", []), _read_stairs, layout, log)
    return layout._replace(stairs=(*layout.stairs, *drawn, *listed))


def _read_each(
    entries: list[Node], read: Callable[[Node, Layout], _Piece], layout: Layout, log: FindingLog
) -> list[_Piece]:
    """Return what `read` makes of each entry. One that is wrong is logged and left out."""
    pieces = []
    for entry in entries:
        limits.LEVEL_PIECES.check(len(entries), entry.where)
        with log.catching_errors():
            pieces.append(read(entry, layout))
    return pieces


def _read_ground(node: Node, layout: Layout, yaml_text: YamlText, log: FindingLog) -> list[Patch]:
    if _is_drawing(node):
        return _drawn_patches(read_rows(node, yaml_text), layout.grid)
    return _read_each(items_of(node), _read_patch, layout, log)


def _is_drawing(ground: Node) -> bool:
    """Return whether the value of `ground` is rows of text, and not a list of patches."""
    if isinstance(ground.value, str):
        return True
    items = items_of(ground)
    return bool(items) and isinstance(items[0].value, str)


def _read_patch(entry: Node, layout: Layout) -> Patch:
    keys = read_mapping(entry, _PATCH_KEYS, "ground key")
    check_form(entry, keys, [{"at", "elevation"}], "ground needs `at` and `elevation`")
    return Patch(read_range(keys["at"], layout.grid), keys["elevation"], keys.get("name"))


def _drawn_patches(rows: list[Row], grid: Grid) -> list[Patch]:
    """Return the raised ground in a drawing that has a digit for each square, counting 5 ft each.

    A dot, or the `#` of a wall, is 0.
    """
    runs_by_digit = defaultdict(list)
    for row_number, row in enumerate(rows):
        _check_ground_row(row, len(rows), grid)
        for run in re.finditer(r"(?P<digit>[1-9])(?P=digit)*", row.text):
            first_column = run.start()
            last_column = run.end() - 1
            runs_by_digit[run["digit"]].append((row_number, first_column, last_column))

    patches = []
    for digit, runs in runs_by_digit.items():
        elevation = int(digit) * LAYER_FT
        patches += [Patch(block, elevation) for block in blocks_from_runs(runs)]
    return patches


def _check_ground_row(row: Row, row_count: int, grid: Grid) -> None:
    """Raise an error unless a row holds only heights, and its drawing is the size of the map."""
    text = row.text.rstrip()
    stray = re.search("[^0-9.#]", text)
    if stray:
        raise CoverError(
            f"{quoted(stray[0])} is no height. "
            "Draw the ground in digits, 5 ft each, with 0 or a dot for none. "
            "For a pit, list it as {at: B2, elevation: -10}.",
            row.at(stray.start()),
        )
    if len(text) != grid.width or row_count != grid.height:
        raise CoverError(
            f"the map is {grid.width} by {grid.height}, and this drawing of its ground is not. "
            "Make them match.",
            row.where,
        )


def _read_floor(entry: Node, layout: Layout) -> Floor:
    keys = read_mapping(entry, _FLOOR_KEYS, "floor key")
    check_form(entry, keys, _FLOOR_FORMS, "a floor needs `at` or a `polygon`")
    if "elevation" not in keys:
        raise entry.error("a floor needs an `elevation`, in feet.")

    shape: Block | Polygon
    if "at" in keys:
        shape = read_range(keys["at"], layout.grid)
    else:
        shape = read_polygon(entry, keys["polygon"], layout.grid)
    return Floor(shape=shape, elevation=keys["elevation"], name=keys.get("name"), where=entry.where)


def _read_stairs(entry: Node, layout: Layout) -> Stairs:
    keys = read_mapping(entry, _STAIRS_KEYS, "stairs key")
    check_form(entry, keys, [{"at", "from", "to"}], "stairs need `at`, `from` and `to`")
    block = read_range(keys["at"], layout.grid)
    start = _read_elevation(keys["from"], block.first, layout)
    end = _read_elevation(keys["to"], block.first, layout)
    if start == end:
        raise entry.error(
            f"these stairs start and end at {feet_text(start)}. Give two different levels."
        )
    return Stairs(block, low=min(start, end), high=max(start, end))


def _read_elevation(node: Node, cell: Cell, layout: Layout) -> float:
    """Return the elevation that a level's name or a height means. `ground` is taken at `cell`."""
    level = parse_level(levels_by_name(layout), text_of(node), node.where)
    return layout.ground.at(cell) if level.elevation is None else level.elevation


def _drawn_stairs(layout: Layout, marks_by_plan: Mapping[int, frozenset[Cell]]) -> list[Stairs]:
    """Return stairs from each `<` or `>` to the nearest one straight above it, if there is one."""
    elevations_by_cell = defaultdict(set)
    for plan_number, marks in marks_by_plan.items():
        for cell in marks:
            elevations_by_cell[cell].add(layout.floor_of(plan_number, cell))

    stairs = []
    for cell in sorted(elevations_by_cell, key=reading_order):
        for low, high in pairwise(sorted(elevations_by_cell[cell])):
            stairs.append(Stairs(Block(cell, cell), low, high))
    return stairs
