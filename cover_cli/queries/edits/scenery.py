"""Changes to the terrain during a fight: doors, and placing and clearing things."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cover_cli.formats.values import FEET
from cover_cli.formats.yaml.features import circle, read_block
from cover_cli.formats.yaml.kinds import kind_called
from cover_cli.geometry.terrain.zones import blocks_held
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap, Feature, Lamp
from cover_cli.model.creatures import GLOWS, Glow
from cover_cli.model.english import feet_text, listed
from cover_cli.model.errors import CoverError
from cover_cli.model.heights import LAYER_FT, UNSTATED, Extent, signed
from cover_cli.model.keywords import keyword, name_key
from cover_cli.model.kinds import AIR, FLOOR, Kind
from cover_cli.model.nodes import Node
from cover_cli.model.shapes import Block, Path, Shape
from cover_cli.model.squares import Cell, parse_square
from cover_cli.queries.area import corner_of
from cover_cli.queries.edits import edits
from cover_cli.queries.edits.edits import Changed
from cover_cli.queries.naming.names import place_named
from cover_cli.queries.naming.obstacles import level_apart, thing_named


def opener(is_open: bool) -> Callable[[BattleMap, list[str]], Changed]:
    def change(battlemap: BattleMap, words: list[str]) -> Changed:
        after, thing = edits.opened(battlemap, " ".join(words), is_open)
        done = (
            ("Opened", "Closed")[not is_open]
            if after.layout != battlemap.layout
            else f"Already {('open', 'shut')[not is_open]}:"
        )
        return after, f"{done} {thing.label}."

    return change


def put_down(battlemap: BattleMap, words: list[str]) -> Changed:
    split = next(
        (n for n, word in enumerate(words) if n and re.match(r"@?[A-Za-z]{1,3}[0-9]", word)), 1
    )
    what, where, grid = " ".join(words[:split]), words[split].removeprefix("@"), battlemap.grid
    square, place = level_apart(battlemap.layout, where)
    shown = square.upper() + (signed(place.elevation) if place and place.elevation else "")
    if len(words) == split + 2 and all(
        re.fullmatch(r"@?[A-Za-z]+[0-9]\S*\.[A-Za-z-]+", it) for it in words[split:]
    ):
        kind = kind_called(what, battlemap.layout.kinds, None)
        return with_wall(
            battlemap, kind, words[split:]
        ), f"Placed {kind.label} from {' to '.join(words[split:])}."
    is_magical = "magical" in map(str.lower, words[split + 1 :])
    sizes = [
        FEET.read(Node(word))
        for word in words[split + 1 :]
        if word.lower() not in ("ft", "magical")
    ]
    if keyword(what) in (*GLOWS, "light"):
        glow = (
            Glow(sizes[0], sizes[1] if sizes[1:] else 0)
            if sizes
            else GLOWS.get(keyword(what), GLOWS["torch"])
        )
        lamp = Lamp(
            grid.centre(grid.square(square)),
            glow._replace(magical=is_magical),
            keyword(what),
            place and place.elevation,
        )
        said = f"Placed a {lamp.name} at {shown}: bright for {feet_text(glow.bright)}, then dim for {feet_text(glow.dim)}."
        return replace(battlemap, lamps=(*battlemap.lamps, lamp)), said
    try:
        kind = kind_called(what, battlemap.layout.kinds, None)
    except CoverError as error:
        raise error.with_advice(f"Or a light: {', '.join(GLOWS)}.") from None
    if len(sizes) > 1 or is_magical:
        raise CoverError(
            "terrain takes a square or a range, or a square and a radius. Try: place fog H8 20"
        )
    shape: Shape = (
        circle(grid.centre(grid.square(square)), sizes[0], None)
        if sizes
        else read_block(square, grid, None)
    )
    extent = f"within {feet_text(sizes[0])} of" if sizes else "on"
    storey = battlemap.layout.plan_at(place) if place else 0
    is_aloft = place and place.elevation != battlemap.layout.floor_of(storey, place.cell)
    feature = Feature(
        kind, shape, extent=_aloft(kind, place.elevation, sizes) if place and is_aloft else UNSTATED
    )
    after = edits.retiled(
        battlemap, {}, [*battlemap.layout.plans[storey].features, feature], storey
    )
    return after, f"Placed {kind.label} {extent} {shown}."


def with_wall(
    battlemap: BattleMap, kind: Kind, corners: list[str], name: str | None = None
) -> BattleMap:
    """Between two corners, on the level of the first."""
    if kind.body != "barrier" or kind.is_hollow or kind.has_air:
        raise CoverError(
            f"{kind.label} cannot be a thin wall. Give it a square or a range, as in D7:F7."
        )
    ends = [place_named(battlemap, text) for text in corners]
    start, end = (corner_of(battlemap.grid, it) for it in ends)
    if start is None or end is None or start == end:
        raise CoverError("a wall runs between two different corners, as in E1.nw H5.se.")
    place = battlemap.stand_in(ends[0].cell, elevation=ends[0].elevation).place
    storey = battlemap.layout.plan_at(place)
    is_aloft = place.elevation != battlemap.layout.floor_of(storey, place.cell)
    wall = Feature(
        kind,
        Path((start, end)),
        name,
        extent=Extent(bottom=place.elevation) if is_aloft else UNSTATED,
    )
    return edits.retiled(battlemap, {}, [*battlemap.layout.plans[storey].features, wall], storey)


def _aloft(kind: Kind, elevation: float, radii: list[float]) -> Extent:
    """A round zone goes as far up and down as it does across. Anything else stands on the height given."""
    if kind.body == "zone" and radii:
        return Extent(
            max(elevation - radii[0], -limits.HEIGHT.most),
            min(elevation + radii[0] + LAYER_FT, limits.HEIGHT.most),
        )
    return Extent(bottom=elevation)


def clear(battlemap: BattleMap, words: list[str]) -> Changed:
    """What is on some squares, or has a name; or else the thin wall that the words mean."""
    text, (bare, place) = (
        " ".join(words).removeprefix("@"),
        level_apart(battlemap.layout, " ".join(words)),
    )
    bare, plans = bare.removeprefix("@"), battlemap.layout.plans
    by_square = parse_square(bare.partition(":")[0]) is not None
    if by_square:
        storeys = [battlemap.layout.plan_at(place) if place else 0]
        finds = [_on_squares(battlemap, storeys[0], read_block(bare, battlemap.grid, None))]
    else:
        storeys = list(range(len(plans)))
        finds = [_by_name(battlemap, storey, text) for storey in storeys]
    if not any(map(any, finds)):
        thing = thing_named(battlemap.layout, text, "terrain", lambda _: True)
        if (
            by_square and thing.tiles
        ):  # one square beside a wall must not take the whole mass of rock
            raise CoverError(f"there is nothing on {text.upper()} to clear.")
        return edits.removed(battlemap, thing), f"Cleared {thing.label}."
    names = []
    for storey, found in zip(storeys, finds, strict=True):
        plan = plans[storey]
        names += [
            plan.features[number].name or plan.features[number].kind.label
            for number in found.features
        ]
        names += [lamp.name or "light" for lamp in found.lamps]
        names += [
            kind.label if (kind := plan.kind_on(cell)) else "open door" for cell in found.tiles
        ]
        features = (
            feature for number, feature in enumerate(plan.features) if number not in found.features
        )
        battlemap = edits.retiled(battlemap, dict.fromkeys(found.tiles, FLOOR), features, storey)
        battlemap = replace(
            battlemap, lamps=tuple(lamp for lamp in battlemap.lamps if lamp not in found.lamps)
        )
    where = f" at {bare.upper()}{text[len(bare) :]}" if by_square else ""
    return battlemap, f"Cleared the {listed(list(dict.fromkeys(names)))}{where}."


class _Found(NamedTuple):
    features: list[int]
    lamps: list[Lamp]
    tiles: list[Cell]


def _on_squares(battlemap: BattleMap, storey: int, block: Block) -> _Found:
    """All that is in a range. On one square only what was placed last, so that fog can lift off a table."""
    layout, grid = battlemap.layout.plans[storey], battlemap.grid
    features = [
        number
        for number, feature in enumerate(layout.features)
        if not isinstance(feature.shape, Path) and blocks_held(grid, feature.shape, block)
    ]
    lamps = [
        lamp
        for lamp in battlemap.lamps
        if block.holds(grid.cell_at(*lamp.point))
        and battlemap.layout.plan_at(battlemap.layout.place_of(lamp)) == storey
    ]
    tiles = [cell for cell in block.cells() if layout.tile(cell) not in (FLOOR, AIR)]
    if block.first != block.last:
        return _Found(features, lamps, tiles)
    return _Found(features[-1:], [], []) if features else _Found([], lamps, [] if lamps else tiles)


def _by_name(battlemap: BattleMap, storey: int, text: str) -> _Found:
    """A zone answers to its kind too, as in `clear fog`."""
    features = [
        number
        for number, it in enumerate(battlemap.layout.plans[storey].features)
        if (it.name and name_key(it.name) == name_key(text))
        or (it.kind.body == "zone" and it.kind.name == keyword(text))
    ]
    return _Found(
        features,
        [it for it in battlemap.lamps if it.name and name_key(it.name) == name_key(text)],
        [],
    )
