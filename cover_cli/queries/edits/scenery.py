"""Changes to the terrain during a fight: doors, and placing and clearing things."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cover_cli.formats.values import FEET
from cover_cli.formats.yaml.features import circle, kind_called, read_block
from cover_cli.geometry.terrain.zones import blocks_held
from cover_cli.model.battlemap import BattleMap, Feature, Lamp
from cover_cli.model.creatures import GLOWS, Glow
from cover_cli.model.errors import CoverError
from cover_cli.model.kinds import FLOOR
from cover_cli.model.nodes import Node
from cover_cli.model.shapes import Block, Path, Shape
from cover_cli.model.squares import Cell, parse_square
from cover_cli.model.words import feet, keyword, listed
from cover_cli.queries.edits import edits
from cover_cli.queries.edits.edits import Changed
from cover_cli.queries.naming.names import squashed
from cover_cli.queries.naming.obstacles import thing_named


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


def place(battlemap: BattleMap, words: list[str]) -> Changed:
    split = next((n for n, word in enumerate(words) if n and re.match(r"@?[A-Za-z]{1,3}[0-9]", word)), 1)
    what, where, grid = " ".join(words[:split]), words[split].removeprefix("@"), battlemap.grid
    is_magical = "magical" in map(str.lower, words[split + 1 :])
    sizes = [FEET.read(Node(word)) for word in words[split + 1 :] if word.lower() not in ("ft", "magical")]
    if keyword(what) in (*GLOWS, "light"):
        glow = Glow(sizes[0], sizes[1] if sizes[1:] else 0) if sizes else GLOWS.get(keyword(what), GLOWS["torch"])
        lamp = Lamp(grid.centre(grid.square(where)), glow._replace(magical=is_magical), keyword(what))
        said = (
            f"Placed a {lamp.name} at {where.upper()}: bright for {feet(glow.bright)}, then dim for {feet(glow.dim)}."
        )
        return replace(battlemap, lamps=(*battlemap.lamps, lamp)), said
    try:
        kind = kind_called(what, None)
    except CoverError as error:
        raise CoverError(f"{error.message} Or a light: {', '.join(GLOWS)}.") from None
    if len(sizes) > 1 or is_magical:
        raise CoverError("terrain takes a square or a range, or a square and a radius. Try: place fog H8 20")
    shape: Shape = circle(grid.centre(grid.square(where)), sizes[0], None) if sizes else read_block(where, grid, None)
    extent = f"within {feet(sizes[0])} of" if sizes else "on"
    return edits.retiled(
        battlemap, {}, [*battlemap.layout.features, Feature(kind, shape)]
    ), f"Placed {kind.label} {extent} {where.upper()}."


def clear(battlemap: BattleMap, words: list[str]) -> Changed:
    """What is on some squares, or has a name; or else the thin wall that the words mean."""
    text, layout = " ".join(words).removeprefix("@"), battlemap.layout
    by_square = parse_square(text.partition(":")[0]) is not None
    found = _on_squares(battlemap, read_block(text, battlemap.grid, None)) if by_square else _by_name(battlemap, text)
    if not any(found):
        thing = thing_named(layout, text, "terrain", lambda _: True)
        if by_square and thing.tiles:  # one square beside a wall must not take the whole mass of rock
            raise CoverError(f"there is nothing on {text.upper()} to clear.")
        return edits.removed(battlemap, thing), f"Cleared {thing.label}."
    names = [layout.features[number].name or layout.features[number].kind.label for number in found.features]
    names += [lamp.name or "light" for lamp in found.lamps]
    names += [kind.label if (kind := layout.kind_on(cell)) else "open door" for cell in found.tiles]
    features = (feature for number, feature in enumerate(layout.features) if number not in found.features)
    after = edits.retiled(battlemap, dict.fromkeys(found.tiles, FLOOR), features)
    after = replace(after, lamps=tuple(lamp for lamp in battlemap.lamps if lamp not in found.lamps))
    where = f" at {text.upper()}" if by_square else ""
    return after, f"Cleared the {listed(list(dict.fromkeys(names)))}{where}."


class _Found(NamedTuple):
    features: list[int]
    lamps: list[Lamp]
    tiles: list[Cell]


def _on_squares(battlemap: BattleMap, block: Block) -> _Found:
    """All that is in a range. On one square only what was placed last, so that fog can lift off a table."""
    layout, grid = battlemap.layout, battlemap.grid
    features = [
        number
        for number, feature in enumerate(layout.features)
        if not isinstance(feature.shape, Path) and any(map(block.overlaps, blocks_held(grid, feature.shape)))
    ]
    lamps = [lamp for lamp in battlemap.lamps if block.holds(grid.cell_at(*lamp.point))]
    tiles = [cell for cell in block.cells() if layout.tile(cell) != FLOOR]
    if block.first != block.last:
        return _Found(features, lamps, tiles)
    return _Found(features[-1:], [], []) if features else _Found([], lamps, [] if lamps else tiles)


def _by_name(battlemap: BattleMap, text: str) -> _Found:
    """A zone answers to its kind too, as in `clear fog`."""
    features = [
        number
        for number, it in enumerate(battlemap.layout.features)
        if (it.name and squashed(it.name) == squashed(text))
        or (it.kind.body == "zone" and it.kind.name == keyword(text))
    ]
    return _Found(features, [it for it in battlemap.lamps if it.name and squashed(it.name) == squashed(text)], [])
