"""The edits `clear` and `break`, which take terrain and lights off the map.

    clear H8        The last thing that was placed on a square.
    clear D7:F7     All that is in a range, apart from thin walls.
    clear fog       All that has a name, or every zone of a kind.

If that finds nothing, the words are read as naming one obstacle, as `clear E3.east` does.
"""

from dataclasses import replace
from typing import NamedTuple

from cover_cli.formats.yaml.shapes import read_block
from cover_cli.geometry.terrain.held_cells import blocks_held
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.english import listed
from cover_cli.model.errors import CoverError
from cover_cli.model.keywords import keyword, name_key
from cover_cli.model.kinds import AIR_TILE, FLOOR_TILE, WALL
from cover_cli.model.layout import Layout
from cover_cli.model.lights import Lamp
from cover_cli.model.shapes import Block, Path
from cover_cli.model.squares import Cell, parse_square, square_name
from cover_cli.queries.edits.basic_edits import EditResult, without_obstacle, without_terrain
from cover_cli.queries.naming.creature_names import creature_named
from cover_cli.queries.naming.obstacles import obstacle_named, require_called, split_off_level


class _Selection(NamedTuple):
    """What is to be cleared from one storey, which is an index into `Layout.plans`."""

    storey: int
    feature_numbers: list[int]
    lamps: list[Lamp]
    tiles: list[Cell]

    @property
    def is_empty(self) -> bool:
        """Whether there is nothing in it to clear."""
        return not (self.feature_numbers or self.lamps or self.tiles)


def clear(battlemap: BattleMap, typed: str) -> EditResult:
    """Clear a square, a range or something that is named, in any of the forms above."""
    layout = battlemap.layout
    text = typed.removeprefix("@")
    squares, place = split_off_level(layout, typed)
    squares = squares.removeprefix("@")
    first_square, _, _ = squares.partition(":")

    is_by_square = parse_square(first_square) is not None
    if is_by_square:
        storey = 0 if place is None else layout.plan_at(place)
        block = read_block(squares, battlemap.grid, None)
        selections = [_select_on_squares(battlemap, storey, block)]
        level = text[len(squares) :]
        location = f" at {squares.upper()}{level}"
    else:
        storeys = range(len(layout.plans))
        selections = [_select_by_name(battlemap, storey, text) for storey in storeys]
        location = ""
    if all(selection.is_empty for selection in selections):
        return _clear_obstacle(battlemap, text, is_by_square)

    names = []
    for selection in selections:
        names += _names_in(layout, selection)
        battlemap = _without_selection(battlemap, selection)
    return EditResult(battlemap, f"Cleared the {listed(list(dict.fromkeys(names)))}{location}.")


def destroy(
    battlemap: BattleMap,
    name: str | None = None,
    square: str | None = None,
    actor: str | None = None,
) -> EditResult:
    """Take away the obstacle that has a name or kind, or whatever is on a square.

    Of several that fit a name, an `actor` takes the nearest.
    """
    if name is None:
        if square is None:
            raise CoverError("say what is broken. Try: break door, or break F5")
        return clear(battlemap, square)
    near = None if actor is None else creature_named(battlemap, actor).cell
    obstacle = obstacle_named(battlemap.layout, square or name, "terrain", near)
    if square is not None:
        require_called(obstacle, name)
    if obstacle.tiles and obstacle.kind is WALL:
        # A wall that is drawn in the grid may be one mass with all the rock of the map.
        if square is None:
            raise CoverError(f"say which square of it. Try: break {square_name(obstacle.cell)}")
        return clear(battlemap, square)
    return EditResult(without_obstacle(battlemap, obstacle), f"Destroyed {obstacle.label}.")


def _clear_obstacle(battlemap: BattleMap, text: str, is_by_square: bool) -> EditResult:
    """Clear the one whole obstacle that text means, such as the thin wall beside a square."""
    obstacle = obstacle_named(battlemap.layout, text, "terrain")
    if is_by_square and obstacle.tiles:
        # Naming one square beside a wall must not take the whole mass of rock.
        raise CoverError(f"there is nothing on {text.upper()} to clear.")
    return EditResult(without_obstacle(battlemap, obstacle), f"Cleared {obstacle.label}.")


def _select_on_squares(battlemap: BattleMap, storey: int, block: Block) -> _Selection:
    """Select all that is in a range of squares, apart from thin walls.

    On a single square only the top thing is selected, so that fog can lift off a table. That is
    the last feature there, or else the lamps, or else the tile.
    """
    plan = battlemap.layout.plans[storey]
    feature_numbers = []
    for number, feature in enumerate(plan.features):
        is_thin_wall = isinstance(feature.shape, Path)
        if not is_thin_wall and blocks_held(battlemap.grid, feature.shape, block):
            feature_numbers.append(number)
    lamps = _lamps_on_squares(battlemap, storey, block)
    tiles = [cell for cell in block.cells() if plan.tile(cell) not in (FLOOR_TILE, AIR_TILE)]

    if block.first != block.last:
        return _Selection(storey, feature_numbers=feature_numbers, lamps=lamps, tiles=tiles)
    if feature_numbers:
        return _Selection(storey, feature_numbers=[feature_numbers[-1]], lamps=[], tiles=[])
    if lamps:
        return _Selection(storey, feature_numbers=[], lamps=lamps, tiles=[])
    return _Selection(storey, feature_numbers=[], lamps=[], tiles=tiles)


def _lamps_on_squares(battlemap: BattleMap, storey: int, block: Block) -> list[Lamp]:
    layout = battlemap.layout
    lamps = []
    for lamp in battlemap.lamps:
        x, y = lamp.point
        is_in_block = block.holds(battlemap.grid.cell_at(x, y))
        if is_in_block and layout.plan_at(layout.place_of(lamp)) == storey:
            lamps.append(lamp)
    return lamps


def _select_by_name(battlemap: BattleMap, storey: int, text: str) -> _Selection:
    """Select the lamps with a name, and one storey's features with that name or kind of zone."""
    key = name_key(text)
    feature_numbers = []
    for number, feature in enumerate(battlemap.layout.plans[storey].features):
        is_zone_of_that_kind = feature.kind.body == "zone" and feature.kind.name == keyword(text)
        if is_zone_of_that_kind or (feature.name and name_key(feature.name) == key):
            feature_numbers.append(number)
    lamps = [lamp for lamp in battlemap.lamps if lamp.name and name_key(lamp.name) == key]
    return _Selection(storey, feature_numbers=feature_numbers, lamps=lamps, tiles=[])


def _names_in(layout: Layout, selection: _Selection) -> list[str]:
    """Return what to call each thing in a selection: its own name, or else its kind."""
    plan = layout.plans[selection.storey]
    names = []
    for number in selection.feature_numbers:
        feature = plan.features[number]
        names.append(feature.name or feature.kind.label)
    for lamp in selection.lamps:
        names.append(lamp.name or "light")
    for cell in selection.tiles:
        kind = plan.kind_on(cell)
        names.append(kind.label if kind else "open door")
    return names


def _without_selection(battlemap: BattleMap, selection: _Selection) -> BattleMap:
    battlemap = without_terrain(
        battlemap, selection.storey, selection.tiles, selection.feature_numbers
    )
    lamps = tuple(lamp for lamp in battlemap.lamps if lamp not in selection.lamps)
    return replace(battlemap, lamps=lamps)
