"""The `ground`, `floors` and `stairs` of a YAML map."""

import re
from collections import defaultdict
from typing import Any

from cover_cli.formats import values
from cover_cli.formats.drawing import Row
from cover_cli.formats.values import Value, fields, items_of, later, text_of
from cover_cli.formats.yaml.features import POINTS, RANGE, check_form, read_block, read_polygon
from cover_cli.model.battlemap import Layout
from cover_cli.model.english import feet_text, quoted
from cover_cli.model.errors import CoverError
from cover_cli.model.grid import Grid
from cover_cli.model.heights import LAYER_FT, Floor, Patch, Stairs
from cover_cli.model.nodes import Node
from cover_cli.model.places import level_named, levels_of
from cover_cli.model.shapes import Block, stacked

_LEVEL = later({"type": ["string", "number"]})

PATCH_KEYS: dict[str, Value[Any]] = {"at": RANGE, "elevation": values.HEIGHT, "name": values.TEXT}
FLOOR_KEYS: dict[str, Value[Any]] = {**PATCH_KEYS, "polygon": POINTS}
STAIRS_KEYS: dict[str, Value[Any]] = {"at": RANGE, "from": _LEVEL, "to": _LEVEL}
FLOOR_FORMS = ({"at"}, {"polygon"})


def is_drawn_ground(node: Node) -> bool:
    return isinstance(node.value, str) or any(
        isinstance(item.value, str) for item in items_of(node)[:1]
    )


def read_patch(node: Node, grid: Grid) -> Patch:
    keys = fields(node, PATCH_KEYS, "ground key")
    check_form(node, keys, ({"at", "elevation"},), "ground needs `at` and `elevation`")
    return Patch(_block(keys["at"], grid), keys["elevation"], keys.get("name"))


def drawn_patches(rows: list[Row], grid: Grid) -> list[Patch]:
    """A digit for each square, 5 ft each. A dot, or the # of a wall, is 0."""
    cells = defaultdict(list)
    for number, row in enumerate(rows):
        text = row.text.rstrip()
        if odd := re.search("[^0-9.#]", text):
            message = f"{quoted(odd[0])} is no height. Draw the ground in digits, 5 ft each, with 0 or a dot for none."
            raise CoverError(
                f"{message} For a pit, list it as {{at: B2, elevation: -10}}.", row.at(odd.start())
            )
        if len(text) != grid.width or len(rows) != grid.height:
            size = f"{grid.width} by {grid.height}"
            raise CoverError(
                f"the map is {size}, and this drawing of its ground is not. Make them match.",
                row.where,
            )
        for found in re.finditer(r"([1-9])\1*", text):
            cells[found[1]].append((number, found.start(), found.end() - 1))
    return [
        Patch(block, int(digit) * LAYER_FT)
        for digit, runs in cells.items()
        for block in stacked(runs)
    ]


def read_floor(node: Node, grid: Grid) -> Floor:
    keys = fields(node, FLOOR_KEYS, "floor key")
    check_form(node, keys, FLOOR_FORMS, "a floor needs `at` or a `polygon`")
    if "elevation" not in keys:
        raise node.error("a floor needs an `elevation`, in feet.")
    if "at" in keys:
        return Floor(_block(keys["at"], grid), keys["elevation"], keys.get("name"), node.where)
    shape = read_polygon(node, [grid.point(*point) for point in keys["polygon"]])
    return Floor(shape, keys["elevation"], keys.get("name"), node.where)


def read_stairs(node: Node, layout: Layout) -> Stairs:
    keys = fields(node, STAIRS_KEYS, "stairs key")
    check_form(node, keys, ({"at", "from", "to"},), "stairs need `at`, `from` and `to`")
    block = _block(keys["at"], layout.grid)
    levels = (
        level_named(levels_of(layout), text_of(keys[end]), keys[end].where)
        for end in ("from", "to")
    )
    low, high = sorted(
        layout.ground.at(block.first) if it.elevation is None else it.elevation for it in levels
    )
    if low == high:
        raise node.error(
            f"these stairs start and end at {feet_text(low)}. Give two different levels."
        )
    return Stairs(block, low, high)


def _block(node: Node, grid: Grid) -> Block:
    return read_block(text_of(node), grid, node.where)
