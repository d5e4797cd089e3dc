"""Changes to the terrain during a fight: doors, and placing and clearing things."""

import re
from collections.abc import Callable
from dataclasses import replace

from cover_cli.formats.values import FEET
from cover_cli.formats.yaml_features import circle, kind_called, read_block
from cover_cli.geometry.zones import blocks_held
from cover_cli.model.battlemap import BattleMap, Feature, Lamp
from cover_cli.model.creatures import GLOWS, Glow
from cover_cli.model.errors import CoverError
from cover_cli.model.kinds import FLOOR
from cover_cli.model.nodes import Node
from cover_cli.model.shapes import Block, Path, Shape
from cover_cli.model.squares import parse_square
from cover_cli.model.words import feet, keyword, listed
from cover_cli.queries import edits
from cover_cli.queries.edits import Changed
from cover_cli.queries.names import squashed
from cover_cli.queries.obstacles import thing_named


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
        glow = Glow(*sizes[:2]) if sizes else GLOWS.get(keyword(what), GLOWS["torch"])  # type: ignore[arg-type]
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
    """What is on some squares, each listed thing whole; or what has a name; or else the thin wall beside a square."""
    text, layout, grid = " ".join(words), battlemap.layout, battlemap.grid
    by_square = parse_square(text.removeprefix("@").partition(":")[0]) is not None
    block = read_block(text.removeprefix("@"), grid, None) if by_square else Block((0, 0), (-1, -1))

    def is_meant(feature: Feature) -> bool:
        if not by_square:
            return squashed(text) in (
                squashed(feature.name or ""),
                squashed(feature.kind.name) * (feature.kind.body == "zone"),
            )
        held = [] if isinstance(feature.shape, Path) else blocks_held(grid, feature.shape)
        return any(all(it.first[n] <= block.last[n] and block.first[n] <= it.last[n] for n in (0, 1)) for it in held)

    features = [feature for feature in layout.features if is_meant(feature)]
    lamps = [
        it
        for it in battlemap.lamps
        if block.holds(grid.cell_at(*it.point)) or squashed(it.name or "?") == squashed(text)
    ]
    if features and by_square and block.first == block.last:  # the last thing placed, so that fog lifts off a table
        features, lamps = features[-1:], []
    tiles = (
        []
        if (features or lamps) and block.first == block.last
        else [it for it in block.cells() if layout.tile(it) != FLOOR]
    )
    kinds = [it.name or it.kind.label for it in features] + [it.name or "light" for it in lamps]
    kinds += [kind.label if (kind := layout.kind_on(cell)) else "open door" for cell in tiles]
    if not kinds:
        thing = thing_named(layout, text, "terrain", lambda _: True)
        if by_square and thing.tiles:
            raise CoverError(f"there is nothing on {text.upper()} to clear.")
        return edits.removed(battlemap, thing), f"Cleared {thing.label}."
    after = edits.retiled(
        battlemap,
        dict.fromkeys(tiles, FLOOR),
        (it for it in layout.features if not any(it is gone for gone in features)),
    )
    after = replace(after, lamps=tuple(lamp for lamp in battlemap.lamps if lamp not in lamps))
    return after, f"Cleared the {listed(list(dict.fromkeys(kinds)))}{f' at {block}' * by_square}."
