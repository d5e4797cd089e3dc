"""The `walls`, `terrain` and `lights` of a YAML map."""

from collections.abc import Mapping
from typing import Any

from cover_cli.formats import values
from cover_cli.formats.creature_keys import BEAM, GLOW_KEYS, located
from cover_cli.formats.values import (
    DIRECTION_NAMES,
    Value,
    fields,
    items_of,
    later,
    one_of,
    some,
    text_of,
)
from cover_cli.formats.yaml.kinds import KIND, kind_called
from cover_cli.geometry.terrain.faults import is_simple_polygon
from cover_cli.model.battlemap import Feature, Lamp, Layout
from cover_cli.model.creatures import Glow
from cover_cli.model.english import feet_text, listed, quoted
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.grid import Grid, Point
from cover_cli.model.heights import UNSTATED, Extent
from cover_cli.model.kinds import STANDARD_KINDS, WALL, Kind
from cover_cli.model.nodes import Node
from cover_cli.model.places import Level
from cover_cli.model.shapes import Block, Circle, Path, Polygon, Shape
from cover_cli.model.squares import square_name

POINTS = Value(
    lambda node: list(map(values.POINT.read, items_of(node))),
    {"type": "array", "items": values.POINT.schema},
)
RANGE = later({"type": "string", "pattern": "^[A-Za-z]{1,3}[0-9]+(:[A-Za-z]{1,3}[0-9]+)?$"})
_PLACE = later({"anyOf": [values.SQUARE_SCHEMA, values.POINT.schema]})

_EXTENT_KEYS: dict[str, Value[Any]] = {
    "bottom": values.HEIGHT,
    "top": values.HEIGHT,
    "tall": values.HEIGHT,
}

WALL_KEYS: dict[str, Value[Any]] = {
    "from": values.POINT,
    "to": values.POINT,
    "path": POINTS,
    "polygon": POINTS,
    "at": RANGE,
    "side": values.DIRECTION,
    "kind": KIND._replace(
        schema={
            "type": "string",
            "not": {"enum": [it.name for it in STANDARD_KINDS if it.body != "barrier"]},
        }
    ),
    "one_way": one_of("side", ("left", "right")),
    "open": values.FLAG,
    "name": values.TEXT,
    **_EXTENT_KEYS,
}
TERRAIN_KEYS: dict[str, Value[Any]] = {
    "at": RANGE,
    "polygon": POINTS,
    "circle": _PLACE,
    "radius": values.FEET,
    "kind": KIND,
    "open": values.FLAG,
    "name": values.TEXT,
    "follows": values.TEXT,
    "seen_through_by": some(values.TEXT),
    **_EXTENT_KEYS,
}
LIGHT_KEYS: dict[str, Value[Any]] = {
    "at": _PLACE,
    **GLOW_KEYS,
    "name": values.TEXT,
    "elevation": values.HEIGHT,
    "beam": BEAM,
    "through_walls": values.FLAG,
}

WALL_FORMS = ({"from", "to"}, {"path"}, {"polygon"}, {"at", "side"})
TERRAIN_FORMS = ({"at"}, {"polygon"}, {"circle", "radius"})


def _kind(node: Node, layout: Layout) -> Kind:
    return kind_called(text_of(node), layout.kinds, node.where)


def _bare_ends(node: Node) -> tuple[Node, Node] | None:
    """Those of a wall that has just `from` and `to`, as most in a large map do. Any other is read in full."""
    if not isinstance(node.value, tuple) or len(node.value) != 2:
        return None
    (first, start), (second, end) = node.value
    is_bare = (first.value, second.value) == ("from", "to") and type(start.value) is type(
        end.value
    ) is list
    return (start, end) if is_bare else None


def read_wall(node: Node, layout: Layout) -> list[Feature]:
    grid = layout.grid
    if (ends := _bare_ends(node)) and layout.kinds.by_name[WALL.name] is WALL:
        start, end = map(values.POINT.read, ends)
        return [Feature(WALL, Path((grid.point(*start), grid.point(*end))), where=node.where)]
    keys = fields(node, WALL_KEYS, "wall key")
    check_form(
        node, keys, WALL_FORMS, "a wall needs `from` and `to`, or a `path`, or `at` and `side`"
    )
    kind = _kind(keys["kind"], layout) if "kind" in keys else layout.kinds.by_name[WALL.name]
    if kind.body != "barrier" or kind.has_air:
        raise node.error(f"{kind.label} cannot be a thin wall. List it under `terrain`.")
    if kind.is_hollow:
        return [_feature(node, kind, _closed(node, keys, grid), keys)]
    if "one_way" in keys:
        if "at" in keys:
            raise node.error(
                "a one-way wall needs a direction. Give it `from` and `to`, or a `path`."
            )
        kind = kind.facing(keys["one_way"])
    if "at" not in keys:
        points = (
            keys["path"]
            if "path" in keys
            else keys["polygon"] + keys["polygon"][:1]
            if "polygon" in keys
            else None
        )
        if points is not None and len(points) < 2:
            raise node.error("a path needs two points or more.")
        return [
            _feature(
                node,
                kind,
                Path(tuple(grid.point(*it) for it in points or (keys["from"], keys["to"]))),
                keys,
            )
        ]
    names = grid.tiling.side_names
    if keys["side"] not in names:
        sides = listed([DIRECTION_NAMES[name] for name in names], last=" or ")
        raise node.error(
            f"a cell of this grid has no {DIRECTION_NAMES[keys['side']]} side. Choose {sides}."
        )
    block, number = (
        read_block(text_of(keys["at"]), grid, keys["at"].where),
        names.index(keys["side"]),
    )
    sides_ = [
        grid.sides(cell)[number]
        for cell in block.cells()
        if not block.holds(grid.across(cell)[number])
    ]
    return [_feature(node, kind, Path(side), keys) for side in sides_]


def _closed(node: Node, keys: dict[str, Any], grid: Grid) -> Polygon:
    path = keys.get("path", [])
    if "one_way" in keys or not ("polygon" in keys or (len(path) > 3 and path[0] == path[-1])):
        raise node.error(
            "an outline needs an inside, and cannot be one-way. Give it just a `polygon`."
        )
    return read_polygon(node, [grid.point(*point) for point in keys.get("polygon", path)])


def read_terrain(node: Node, layout: Layout) -> list[Feature]:
    grid, keys = layout.grid, fields(node, TERRAIN_KEYS, "terrain key")
    check_form(
        node, keys, TERRAIN_FORMS, "terrain needs `at`, or a `polygon`, or `circle` and `radius`"
    )
    if "kind" not in keys:
        raise node.error(f"terrain needs a `kind`. Choose from: {', '.join(layout.kinds.by_name)}.")
    kind = _kind(keys["kind"], layout)
    if "seen_through_by" in keys and not kind.is_illusion:
        raise node.error("only an illusion can be seen through. Remove `seen_through_by`.")
    shape: Shape
    if "at" in keys:
        shape = read_block(text_of(keys["at"]), grid, keys["at"].where)
    elif "circle" in keys:
        shape = circle(_place(keys["circle"], grid), keys["radius"], node.where)
    else:
        shape = read_polygon(node, [grid.point(*point) for point in keys["polygon"]])
    return [_feature(node, kind, shape, keys)]


def read_light(node: Node, grid: Grid, levels: Mapping[str, Level], floor: float | None) -> Lamp:
    """`floor` is that of its storey."""
    keys = fields(node, LIGHT_KEYS, "light key")
    if "at" not in keys or not keys.keys() & {"bright", "dim"}:
        raise node.error("a light needs `at` and a radius, as in {at: C3, bright: 20, dim: 20}.")
    glow = Glow(**{key: keys[key] for key in GLOW_KEYS if key in keys})
    at = keys["at"]
    if isinstance(at.value, str):
        keys = located(keys, levels)
        at = at._replace(value=square_name(keys["cell"]))
    how = keys.get("beam"), keys.get("through_walls", False)
    return Lamp(_place(at, grid), glow, keys.get("name"), keys.get("elevation", floor), *how)


def read_block(text: str, grid: Grid, where: Where | None) -> Block:
    """A square, or a range such as `G2:H4`."""
    ends = text.split(":")
    if len(ends) > 2:
        raise CoverError(f"{quoted(text)} is not a square or a range. Write B3, or B3:D5.", where)
    return Block.between(grid.square(ends[0], where), grid.square(ends[-1], where))


def circle(centre: Point, radius_ft: float, where: Where | None) -> Circle:
    if radius_ft < 0.1:
        raise CoverError("this circle has no size. Give its radius in feet.", where)
    return Circle(centre, radius_ft)


def _place(node: Node, grid: Grid) -> Point:
    if isinstance(node.value, str):
        return grid.centre(grid.square(node.value, node.where))
    return grid.point(*values.POINT.read(node))


def read_polygon(node: Node, points: list[Point]) -> Polygon:

    if len(points) > 1 and points[0] == points[-1]:
        points.pop()
    if not is_simple_polygon(points):
        raise node.error(
            "this polygon has no inside, or crosses itself. Give three or more corners, in order round it."
        )
    return Polygon(tuple(points))


def check_form(node: Node, keys: dict[str, Any], forms: tuple[set[str], ...], needs: str) -> None:
    given = {key for form in forms for key in form if key in keys}
    if given not in forms:
        has = f", and this has {listed([f'`{key}`' for key in sorted(given)])}" if given else ""
        raise node.error(f"{needs}{has}.")


def _feature(node: Node, kind: Kind, shape: Shape, keys: dict[str, Any]) -> Feature:
    if keys.get("open") and not kind.opens:
        raise node.error(
            f"this {kind.label} cannot be open. Make it a door, window or portcullis, or remove `open`."
        )
    seers = tuple(keys.get("seen_through_by", ()))
    feature = Feature(
        kind,
        shape,
        keys.get("name"),
        keys.get("open", False),
        seers,
        node.where,
        _extent(node, keys),
    )
    return feature._replace(follows=keys["follows"]) if "follows" in keys else feature


def _extent(node: Node, keys: dict[str, Any]) -> Extent:
    if keys.keys().isdisjoint(_EXTENT_KEYS):
        return UNSTATED
    extent = Extent(keys.get("bottom"), keys.get("top"), keys.get("tall"))
    if extent.top is not None and extent.tall is not None:
        raise node.error("this has both `top` and `tall`. Keep one of them.")
    if extent.tall is not None and extent.tall <= 0:
        raise node.error(
            f"nothing can be {feet_text(extent.tall)} tall. Give more than 0, or for a pit, lower the `ground`."
        )
    if extent.top is not None and extent.bottom is not None and extent.top <= extent.bottom:
        raise node.error(
            f"its top, {feet_text(extent.top)}, is not above its bottom, {feet_text(extent.bottom)}. Swap or mend them."
        )
    return extent
