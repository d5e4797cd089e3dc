"""A map as YAML that a person would be glad to edit, and that reads back with the same rulings."""

import os
import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import count
from typing import Any

import yaml

from cover_cli.formats.creature_keys import CREATURE_KEYS, SET_KEYS
from cover_cli.formats.legend.meanings import is_creature_symbol
from cover_cli.formats.values import DIRECTION_NAMES, pairs_of
from cover_cli.model.battlemap import FORMAT_VERSION, Art, BattleMap, Feature, Lamp, Layout, Storey
from cover_cli.model.creatures import Cone, Creature, Glow, Ranges
from cover_cli.model.custom_kinds import changes_in
from cover_cli.model.grid import Grid, Point
from cover_cli.model.heights import LAYER_FT, Floor
from cover_cli.model.kinds import FLOOR, WALL, Kind
from cover_cli.model.nodes import Node
from cover_cli.model.shapes import Block, Circle, Path, Shape
from cover_cli.model.squares import Cell, square_name
from cover_cli.model.tiers import TIER_OF_GRADE

_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
# PyYAML knows only YAML 1.1, where these are text.
_NUMBER_IN_YAML_1_2 = re.compile(
    r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)[eE][-+]?[0-9]+|0o[0-7]+|[-+]?0[0-9]*[89][0-9]*|[-+]\.[0-9]+"
)
_ORDINARY = Creature("", Cell((0, 0)))


def to_yaml(battlemap: BattleMap, folder: str | None = ".") -> str:
    """`folder` is where it will be kept. With none, it opens from anywhere, and names even an export's picture."""
    grid = battlemap.grid
    settings = {
        "version": FORMAT_VERSION,
        "name": battlemap.name,
        "rules": battlemap.rules if battlemap.rules != "5e" else None,
        "house": list(battlemap.house),
        "light": battlemap.light if battlemap.light != "bright" else None,
        "diagonals": 5 if battlemap.diagonals == "5" else battlemap.diagonals,
        "bestiary": battlemap.bestiary if battlemap.bestiary != "none" else None,
        "image": battlemap.art and _image(battlemap.art, folder),
        "shape": grid.shape if grid.is_hex else None,
    }
    lines = [f"{key}: {_flow(value)}" for key, value in settings.items() if value]
    lines += _kinds(battlemap.layout)
    squares, drawn = _squares(battlemap)
    lines += squares
    if battlemap.creatures:
        lines += ["", "creatures:"]
        lines += [
            f"  {_entry(it.name, _creature(battlemap, it, it.name in drawn))}"
            for it in battlemap.creatures
        ]
    if battlemap.unplaced:
        lines += [
            "",
            "unplaced:",
            *(f"  {_entry(it.name, _described(it))}" for it in battlemap.unplaced),
        ]
    lines += _unmoving(battlemap.layout)
    lines += _section("lights", [_lamp(grid, lamp) for lamp in battlemap.lamps])
    lines += _section("expect", list(map(_as_written, battlemap.expectations)))
    if battlemap.lint_skip:
        lines += ["", f"lint: {_flow({'skip': list(map(_as_written, battlemap.lint_skip))})}"]
    return "\n".join(lines) + "\n"


def _image(art: Art, folder: str | None) -> str | None:
    if folder is None or not os.path.isabs(art.path):
        return art.path
    with suppress(ValueError):  # on Windows, no relative path leads to another drive
        art = art._replace(path=os.path.relpath(art.path, folder or ".").replace(os.sep, "/"))
    return art.path if art.is_listed else None


def _section(key: str, entries: list[Any]) -> list[str]:
    return ["", f"{key}:", *(f"  - {_flow(entry)}" for entry in entries)] if entries else []


@lru_cache(maxsize=1)  # a fight is written out after every move, and its walls seldom change
def _unmoving(layout: Layout) -> list[str]:
    names = _own_names(layout)
    floors = [_floor(layout.grid, floor) for floor in layout.floors]
    stairs = [{"at": str(it.block), "from": it.low, "to": it.high} for it in layout.stairs]
    storeys = (
        ["", "storeys:", *(line for it in layout.storeys for line in _storey(it, names))]
        if layout.storeys
        else []
    )
    return [
        *_features(layout, names),
        *_ground(layout),
        *_section("floors", floors),
        *storeys,
        *_section("stairs", stairs),
    ]


@lru_cache(maxsize=1)
def _own_names(layout: Layout) -> dict[Kind, str]:
    """The map's own kinds. Two that a legend gave one name get a name each."""
    names: dict[Kind, str] = {}
    for kind in (
        it for plan in layout.plans for it in plan.kinds_in_use if it.like and not it.one_way
    ):
        choices = (kind.name + f"-{number}" * (number > 1) for number in count(1))
        names.setdefault(kind, next(it for it in choices if it not in names.values()))
    return names


def _kinds(layout: Layout) -> list[str]:
    lines = []
    for kind, name in _own_names(layout).items():
        changes = changes_in(kind)
        keys = changes._asdict() | {
            "cover": None if changes.cover is None else str(TIER_OF_GRADE[changes.cover])
        }
        lines.append(
            f"  {_entry(name, {'like': kind.like} | {key: it for key, it in keys.items() if it is not None})}"
        )
    return ["", "kinds:", *lines] if lines else []


def _ground(layout: Layout) -> list[str]:
    """As a drawing, if that can say it all and is shorter."""
    ground, grid = layout.ground, layout.grid
    digits = {digit * LAYER_FT: str(digit or ".") for digit in range(10)}
    if len(ground) > grid.height and all(it.elevation in digits and not it.name for it in ground):
        rows = (
            "".join(digits[int(ground.at(Cell((x, y))))] for x in range(grid.width))
            for y in range(grid.height)
        )
        return ["", "ground: |", *(f"  {row}" for row in rows)]
    return _section(
        "ground",
        [{"at": str(it.block), "elevation": it.elevation} | _name(it.name) for it in ground],
    )


def _floor(grid: Grid, floor: Floor) -> dict[str, Any]:
    return _shape(grid, floor.shape) | {"elevation": floor.elevation} | _name(floor.name)


def _name(name: str | None) -> dict[str, Any]:
    return {"name": name} if name else {}


def _storey(storey: Storey, names: Mapping[Kind, str]) -> list[str]:
    """Its rows are quoted, so that open air at their left is not taken for indentation."""
    layout = storey.layout
    rows = [f"  - {_flow(_Quoted(row))}" for row in layout.tiles]
    lines = [
        f"elevation: {storey.elevation}",
        "grid:",
        *rows,
        *_legend(layout),
        *filter(None, _features(layout, names)),
    ]
    return [f"  - name: {_flow(storey.name)}", *(f"    {line}" for line in lines)]


def _legend(layout: Layout) -> list[str]:
    legend = {kind.symbol: kind.name for kind in layout.tile_kinds() if kind.symbol.isalpha()}
    return [f"legend: {_flow(legend)}"] if legend else []


def _features(layout: Layout, names: Mapping[Kind, str]) -> list[str]:
    walls = [
        _feature(layout.grid, it, names) for it in layout.features if isinstance(it.shape, Path)
    ]
    terrain = [
        _feature(layout.grid, it, names) for it in layout.features if not isinstance(it.shape, Path)
    ]
    return _section("walls", walls) + _section("terrain", terrain)


def _flow(value: Any) -> str:
    """One value on one line."""
    text: str = yaml.dump(
        [_quotable(value)],
        Dumper=_MapDumper,
        default_flow_style=True,
        width=2**30,
        allow_unicode=True,
        sort_keys=False,
    )
    return text.strip()[1:-1]


def _entry(key: str, value: Any) -> str:
    # YAML's plain form for a key stops at 1,024 characters, and PyYAML gives up on it sooner.
    name = _flow(key)
    return (
        f"{name}: {_flow(value)}" if len(name.encode()) < 1000 else f"? {name}\n  : {_flow(value)}"
    )


class _Quoted(str):
    """Text that must stay text, stay on one line, or keep a character that reading would tidy away."""


def _quotable(value: Any) -> Any:
    if isinstance(value, str):
        text = value.encode("utf-8", "replace").decode()
        needs_quotes = re.search(
            "[\n\r\x85\u00a0\u2028\u2029]", text
        ) or _NUMBER_IN_YAML_1_2.fullmatch(text)
        return _Quoted(text) if needs_quotes or isinstance(value, _Quoted) else text
    if isinstance(value, dict):
        return {_quotable(key): _quotable(item) for key, item in value.items()}
    return list(map(_quotable, value)) if isinstance(value, list | tuple) else value


class _MapDumper(_Dumper):  # type: ignore[misc,valid-type]
    def quoted(self, text: _Quoted) -> Any:
        return self.represent_scalar("tag:yaml.org,2002:str", str(text), style='"')


_MapDumper.add_representer(_Quoted, _MapDumper.quoted)


def _squares(battlemap: BattleMap) -> tuple[list[str], set[str]]:
    """The lines that give the grid, and the names of the creatures that are drawn in it."""
    layout, grid = battlemap.layout, battlemap.grid
    if not battlemap.source.rows and not any(row.strip(FLOOR) for row in layout.tiles):
        return [f"size: [{grid.width}, {grid.height}]"], set()
    rows = [list(row) for row in layout.tiles]
    legend = {kind.symbol for plan in layout.plans for kind in plan.tile_kinds()}
    uses = Counter(creature.symbol[:1] for creature in battlemap.creatures)
    drawn = set()
    for creature in battlemap.creatures:
        symbol, cells = creature.symbol, battlemap.cells_of(creature)
        is_own = (
            len(symbol) == 1
            and is_creature_symbol(symbol)
            and uses[symbol] == 1
            and symbol not in legend
        )
        if (
            is_own
            and layout.plan_at(creature.place) == 0
            and all(grid.holds(cell) and rows[cell[1]][cell[0]] == FLOOR for cell in cells)
        ):
            drawn.add(creature.name)
            for column, row in cells:
                rows[row][column] = symbol
    lines = ["", "grid: |", *(f"  {''.join(row)}" for row in rows)]
    return lines + _legend(layout), drawn


def _creature(battlemap: BattleMap, creature: Creature, is_drawn: bool) -> dict[str, Any]:
    ground = battlemap.layout.ground.under(battlemap.cells_of(creature))
    return ({} if is_drawn else {"at": creature.at}) | _described(creature, ground)


def _described(creature: Creature, ground: float = 0) -> dict[str, Any]:
    keys, senses = {}, dict(creature.senses)
    for key in CREATURE_KEYS:
        value: Any = senses.get(key, getattr(creature, key, None))
        if key != "at" and value != (
            ground if key == "elevation" else getattr(_ORDINARY, key, None)
        ):
            plain = (
                value._asdict()
                if isinstance(value, Cone)
                else str(value)
                if isinstance(value, Ranges)
                else value
            )
            keys[key] = (
                sorted(value)
                if key in SET_KEYS
                else _glow(value)
                if isinstance(value, Glow)
                else plain
            )
    return keys


def _glow(glow: Glow) -> dict[str, Any]:
    return {"bright": glow.bright, "dim": glow.dim} | ({"magical": True} if glow.magical else {})


def _lamp(grid: Grid, lamp: Lamp) -> dict[str, Any]:
    return (
        {"at": _place(grid, lamp.point), **_glow(lamp.glow)}
        | _name(lamp.name)
        | ({} if lamp.elevation is None else {"elevation": lamp.elevation})
        | ({"beam": lamp.beam._asdict()} if lamp.beam else {})
        | ({"through_walls": True} if lamp.through_walls else {})
    )


def _place(grid: Grid, point: Point) -> Any:
    cell = grid.nearest_cell(*point)
    return square_name(cell) if grid.centre(cell) == point else grid.coordinates(*point)


def _shape(grid: Grid, shape: Shape) -> dict[str, Any]:
    if isinstance(shape, Block):
        return {"at": str(shape)}
    if isinstance(shape, Circle):
        return {"circle": _place(grid, shape.centre), "radius": shape.radius_ft}
    if isinstance(shape, Path) and len(shape.points) == 2:
        return _wall(grid, *shape.points)
    return {
        "path" if isinstance(shape, Path) else "polygon": [
            grid.coordinates(*point) for point in shape.points
        ]
    }


def _feature(grid: Grid, feature: Feature, names: Mapping[Kind, str]) -> dict[str, Any]:
    kind, shape, keys = feature.kind, feature.shape, _shape(grid, feature.shape)
    if kind.one_way and isinstance(shape, Path):  # the side of a square has no direction
        keys = {
            "path": [grid.coordinates(*point) for point in shape.points],
            "one_way": kind.one_way,
        }
    if kind.two_way_name != WALL.name or not isinstance(shape, Path):
        keys["kind"] = names.get(kind, kind.two_way_name)
    keys |= {key: value for key, value in feature.extent._asdict().items() if value is not None}
    extras = {
        "open": feature.open,
        "name": feature.name,
        "seen_through_by": feature.seen_through_by,
    }
    extras["follows"] = feature.follows
    return keys | {key: value for key, value in extras.items() if value}


def _wall(grid: Grid, a: Point, b: Point) -> dict[str, Any]:
    for cell in (
        grid.cells_around([a])
        if abs(a[0] - b[0]) + abs(a[1] - b[1]) <= grid.centre(Cell((1, 0)))[0]
        else ()
    ):
        for side, name in zip(grid.sides(cell), grid.tiling.side_names, strict=True):
            if set(side) == {a, b}:
                return {"at": square_name(cell), "side": DIRECTION_NAMES[name]}
    return {"from": grid.coordinates(*a), "to": grid.coordinates(*b)}


def _as_written(node: Node) -> Any:
    if isinstance(node.value, list):
        return list(map(_as_written, node.value))
    if isinstance(node.value, tuple):
        return {str(key.value): _as_written(value) for key, value in pairs_of(node)}
    if node.is_blank:
        return None
    if not node.style and re.fullmatch("-?[1-9][0-9]{0,8}|0", node.value):
        return int(node.value)
    return (
        {"true": True, "false": False}.get(node.value, node.value) if not node.style else node.value
    )
