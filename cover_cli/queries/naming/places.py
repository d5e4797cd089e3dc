"""Which square or corner of a map some typed words mean. `model.places` has the notation."""

from cover_cli.formats.values import DIRECTION
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.english import listed
from cover_cli.model.errors import CoverError, ErrorCode
from cover_cli.model.grid import Grid
from cover_cli.model.nodes import Node
from cover_cli.model.places import ParsedPlace, levels_by_name, read_place, square_of_place
from cover_cli.model.squares import square_name
from cover_cli.model.units import Point


def is_place(battlemap: BattleMap, text: str) -> bool:
    """Return whether text is to be read as a place.

    The start of a name, such as `orc2`, can have the form of a square. So a square that is off the
    map counts only if it is marked with `@`.
    """
    cell = square_of_place(text)
    if cell is None:
        return False
    return battlemap.grid.holds(cell) or text.startswith("@")


def place_named(battlemap: BattleMap, text: str) -> ParsedPlace:
    """Return the place that text names. It is an error if it names none, or one off the map."""
    place = read_place(text, levels_by_name(battlemap.layout))
    if not battlemap.grid.holds(place.cell):
        raise CoverError(
            f"{square_name(place.cell)} is off the map. {battlemap.grid.extent}",
            id=ErrorCode.OFF_MAP,
        )
    return place


def corner_of(grid: Grid, place: ParsedPlace) -> Point | None:
    """Return the point of the corner that a place names, or None if it names a whole square."""
    if place.corner is None:
        return None
    direction = DIRECTION.read(Node(place.corner))
    corner_names = grid.tiling.corner_names
    if direction not in corner_names:
        choices = listed(corner_names, last=" or ")
        raise CoverError(f"{square_name(place.cell)} has no {direction} corner. Choose {choices}.")
    return grid.corners(place.cell)[corner_names.index(direction)]
