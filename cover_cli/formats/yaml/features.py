"""Reading the entries under `walls` and `terrain`, which are a map's listed features."""

from typing import Any

from cover_cli.formats import values
from cover_cli.formats.creature_values import KeyValues
from cover_cli.formats.values import (
    DIRECTION_NAMES,
    ValueType,
    list_of,
    one_of,
    read_mapping,
    text_of,
)
from cover_cli.formats.yaml.forms import check_form, entry_list
from cover_cli.formats.yaml.kinds import KIND, kind_called
from cover_cli.formats.yaml.shapes import (
    POINTS,
    RANGE,
    SQUARE_OR_POINT,
    read_circle,
    read_polygon,
    read_range,
)
from cover_cli.model.english import feet_text, listed
from cover_cli.model.grid import Grid
from cover_cli.model.heights import UNSTATED_EXTENT, Extent
from cover_cli.model.kinds import STANDARD_KINDS, WALL, Kind
from cover_cli.model.layout import Feature, Layout
from cover_cli.model.nodes import Node
from cover_cli.model.shapes import Path, Polygon, Shape

_EXTENT_KEYS: dict[str, ValueType[Any]] = {
    "bottom": values.HEIGHT,
    "top": values.HEIGHT,
    "tall": values.HEIGHT,
}

_NOT_BARRIERS = [kind.name for kind in STANDARD_KINDS if kind.body != "barrier"]
_WALL_KEYS: dict[str, ValueType[Any]] = {
    "from": values.POINT,
    "to": values.POINT,
    "path": POINTS,
    "polygon": POINTS,
    "at": RANGE,
    "side": values.DIRECTION,
    "kind": KIND._replace(schema={"type": "string", "not": {"enum": _NOT_BARRIERS}}),
    "one_way": one_of("side", ("left", "right")),
    "open": values.FLAG,
    "name": values.TEXT,
    **_EXTENT_KEYS,
}
_WALL_FORMS = ({"from", "to"}, {"path"}, {"polygon"}, {"at", "side"})
WALL_LIST = entry_list(_WALL_KEYS, forms=_WALL_FORMS)

_TERRAIN_KEYS: dict[str, ValueType[Any]] = {
    "at": RANGE,
    "polygon": POINTS,
    "circle": SQUARE_OR_POINT,
    "radius": values.FEET,
    "kind": KIND,
    "open": values.FLAG,
    "name": values.TEXT,
    "follows": values.TEXT,
    "seen_through_by": list_of(values.TEXT),
    **_EXTENT_KEYS,
    "up_to": values.HEIGHT,
}
_TERRAIN_FORMS = ({"at"}, {"polygon"}, {"circle", "radius"})
TERRAIN_LIST = entry_list(_TERRAIN_KEYS, forms=_TERRAIN_FORMS, required=["kind"])


def read_wall(entry: Node, layout: Layout) -> list[Feature]:
    """Return the thin walls that one entry under `walls` describes.

    There is just one, unless the entry gives a side of a range, which has a wall for each cell.
    """
    plain_wall = _read_plain_wall(entry, layout)
    if plain_wall is not None:
        return [plain_wall]

    keys = read_mapping(entry, _WALL_KEYS, "wall key")
    check_form(
        entry, keys, _WALL_FORMS, "a wall needs `from` and `to`, or a `path`, or `at` and `side`"
    )
    if "kind" in keys:
        kind = _read_kind(keys["kind"], layout)
    else:
        kind = layout.kinds.by_name[WALL.name]
    if kind.body != "barrier" or kind.has_air:
        raise entry.error(f"{kind.label} cannot be a thin wall. List it under `terrain`.")

    if kind.is_hollow:
        return [_feature(entry, keys, kind, _read_outline(entry, keys, layout.grid))]
    if "at" in keys:
        sides = _read_sides(entry, keys, layout.grid)
        return [_feature(entry, keys, kind, side) for side in sides]
    if "one_way" in keys:
        kind = kind.facing(keys["one_way"])
    return [_feature(entry, keys, kind, _read_path(entry, keys, layout.grid))]


def _read_plain_wall(entry: Node, layout: Layout) -> Feature | None:
    """Return the wall for an entry that is exactly `{from: [x, y], to: [x, y]}`, or else None.

    This is only a shortcut. Most walls of a large map are like that, and need few of the checks.
    """
    if not isinstance(entry.value, tuple) or len(entry.value) != 2:
        return None
    (first_key, start), (second_key, end) = entry.value
    if first_key.value != "from" or second_key.value != "to":
        return None
    if not isinstance(start.value, list) or not isinstance(end.value, list):
        return None
    if layout.kinds.by_name[WALL.name] is not WALL:  # The map has its own idea of a wall.
        return None

    x1, y1 = values.POINT.read(start)
    x2, y2 = values.POINT.read(end)
    path = Path((layout.grid.point(x1, y1), layout.grid.point(x2, y2)))
    return Feature(WALL, path, where=entry.where)


def _read_path(entry: Node, keys: KeyValues, grid: Grid) -> Path:
    """Return the line of a wall that has a `path`, a `polygon`, or `from` and `to`."""
    if "path" in keys:
        coordinates = keys["path"]
    elif "polygon" in keys:
        corners = keys["polygon"]
        coordinates = [*corners, corners[0]] if corners else []
    else:
        coordinates = [keys["from"], keys["to"]]
    if len(coordinates) < 2:
        raise entry.error("a path needs two points or more.")
    return Path(tuple(grid.point(x, y) for x, y in coordinates))


def _read_sides(entry: Node, keys: KeyValues, grid: Grid) -> list[Path]:
    """Return that `side` of each cell in `at`, except where it faces another of those cells."""
    if "one_way" in keys:
        raise entry.error("a one-way wall needs a direction. Give it `from` and `to`, or a `path`.")
    direction = keys["side"]
    directions = grid.tiling.side_names
    if direction not in directions:
        choices = listed([DIRECTION_NAMES[name] for name in directions], last=" or ")
        raise entry.error(
            f"a cell of this grid has no {DIRECTION_NAMES[direction]} side. Choose {choices}."
        )

    block = read_range(keys["at"], grid)
    side_number = directions.index(direction)
    sides = []
    for cell in block.cells():
        cell_beyond = grid.across(cell)[side_number]
        if not block.holds(cell_beyond):
            sides.append(Path(grid.sides(cell)[side_number]))
    return sides


def _read_outline(entry: Node, keys: KeyValues, grid: Grid) -> Polygon:
    """Return the shape of a hollow wall: its `polygon`, or a `path` that ends where it starts."""
    corners = keys.get("polygon") or keys.get("path", [])
    is_closed_path = len(corners) > 3 and corners[0] == corners[-1]
    has_inside = "polygon" in keys or is_closed_path
    if "one_way" in keys or not has_inside:
        raise entry.error(
            "an outline needs an inside, and cannot be one-way. Give it just a `polygon`."
        )
    return read_polygon(entry, corners, grid)


def read_terrain(entry: Node, layout: Layout) -> list[Feature]:
    """Return the obstacle or zone that one entry under `terrain` describes, in a list of one."""
    _refuse_an_elevation(entry)
    keys = read_mapping(entry, _TERRAIN_KEYS, "terrain key")
    check_form(
        entry, keys, _TERRAIN_FORMS, "terrain needs `at`, or a `polygon`, or `circle` and `radius`"
    )
    if "kind" not in keys:
        choices = ", ".join(layout.kinds.by_name)
        raise entry.error(f"terrain needs a `kind`. Choose from: {choices}.")
    kind = _read_kind(keys["kind"], layout)
    if "seen_through_by" in keys and not kind.is_illusion:
        raise entry.error("only an illusion can be seen through. Remove `seen_through_by`.")
    if "up_to" in keys and kind.body != "zone":
        raise entry.error("only a zone can have `up_to`. Give it a `top` instead.")

    shape: Shape
    if "at" in keys:
        shape = read_range(keys["at"], layout.grid)
    elif "circle" in keys:
        shape = read_circle(entry, keys, layout.grid)
    else:
        shape = read_polygon(entry, keys["polygon"], layout.grid)
    return [_feature(entry, keys, kind, shape)]


def _refuse_an_elevation(entry: Node) -> None:
    """Raise an error if an entry under `terrain` has an `elevation`, as a floor or a ledge does."""
    if not isinstance(entry.value, tuple):
        return
    for key, _ in entry.value:
        if key.value == "elevation":
            raise key.error(
                "terrain has no `elevation`. List a bridge, balcony or roof under `floors`, "
                "and a ledge or pit under `ground`. To raise terrain, give it a `bottom`."
            )


def _read_kind(node: Node, layout: Layout) -> Kind:
    return kind_called(text_of(node), layout.kinds, node.where)


def _feature(entry: Node, keys: KeyValues, kind: Kind, shape: Shape) -> Feature:
    """Return a feature of this kind and shape, with all else that its entry says about it."""
    is_open = keys.get("open", False)
    if is_open and not kind.opens:
        raise entry.error(
            f"this {kind.label} cannot be open. "
            "Make it a door, window or portcullis, or remove `open`."
        )
    return Feature(
        kind=kind,
        shape=shape,
        name=keys.get("name"),
        open=is_open,
        seen_through_by=tuple(keys.get("seen_through_by", ())),
        where=entry.where,
        extent=_read_extent(entry, keys),
        follows=keys.get("follows"),
    )


def _read_extent(entry: Node, keys: KeyValues) -> Extent:
    """Return the heights that an entry states, or raise an error if they cannot all be true."""
    if keys.keys().isdisjoint(Extent._fields):
        return UNSTATED_EXTENT
    bottom = keys.get("bottom")
    top = keys.get("top")
    tall = keys.get("tall")
    up_to = keys.get("up_to")
    tops = [key for key in ("top", "tall", "up_to") if key in keys]
    if len(tops) > 1:
        raise entry.error(f"this has both `{tops[0]}` and `{tops[1]}`. Keep one of them.")
    if tall is not None and tall <= 0:
        raise entry.error(
            f"nothing can be {feet_text(tall)} tall. "
            "Give more than 0, or for a pit, lower the `ground`."
        )
    highest = top if up_to is None else up_to
    if highest is not None and bottom is not None and highest <= bottom:
        raise entry.error(
            f"its top, {feet_text(highest)}, is not above its bottom, {feet_text(bottom)}. "
            "Swap or mend them."
        )
    return Extent(bottom=bottom, top=top, tall=tall, up_to=up_to)
