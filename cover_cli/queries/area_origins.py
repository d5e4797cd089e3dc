"""Where typed words say that an area starts, and where they say that it is aimed.

Either may be a creature (`Wizard`), the centre of a square (`D4`), or a corner of one (`D4.ne`).
Here a square means the square itself, even if somebody stands on it.
"""

import re

from cover_cli.geometry.height.prisms import WAIST
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.heights import signed_elevation
from cover_cli.model.places import ParsedPlace, square_of_place
from cover_cli.model.squares import Cell
from cover_cli.model.units import Point, units_to_feet
from cover_cli.queries.context import RulingContext
from cover_cli.queries.naming.creature_names import creature_named, whole_name_matches
from cover_cli.queries.naming.places import corner_of, is_place, place_named
from cover_cli.rules.areas.area import Origin

# The dot in `D4.ne` starts a corner, and the one in `D4+2.5` does not.
_DOT_BEFORE_A_CORNER = r"\.(?![0-9])"


def origin_named(context: RulingContext, text: str) -> Origin:
    """Return the origin that text names. It is an error if that is inside a wall or the like."""
    place = _place_meant(context.map, text)
    if place is None:
        caster = creature_named(context.map, text)
        origin = Origin(str(caster), caster, is_a_caster=True)
    else:
        origin = _origin_at(context, place)

    holder = origin.holder
    obstacle = context.board.buried_in(context.map.cells_of(holder), holder.elevation)
    if obstacle and obstacle.kind.body == "barrier":
        raise CoverError(
            f"{origin.name} is inside the {obstacle.kind.label}."
            " Name the origin through a free square beside it."
        )
    return origin


def aim_at(context: RulingContext, origin: Origin, text: str) -> tuple[Point, float]:
    """Return the point that text names for an area to be aimed at, and its elevation in feet.

    A tall creature has several 5 ft layers, and a square with no height given may have several
    surfaces. The aim is at whichever is nearest to the origin's own elevation.
    """
    board = context.board
    place = _place_meant(context.map, text)
    if place is None:
        return aim_at_creature(context, origin, creature_named(context.map, text))
    point = corner_of(board.grid, place) or board.grid.centre(place.cell)
    if place.level is None:
        elevations = board.surfaces(place.cell)
    else:
        elevations = [context.map.stand_in(place.cell, elevation=place.elevation).elevation]
    return point, _nearest_elevation(elevations, origin)


def aim_at_creature(
    context: RulingContext, origin: Origin, creature: Creature
) -> tuple[Point, float]:
    """Return what `aim_at` does for a creature."""
    board = context.board
    point = board.grid.middle(context.map.cells_of(creature))
    elevations = [units_to_feet(waist - WAIST) for waist in board.waist_heights(creature)]
    return point, _nearest_elevation(elevations, origin)


def _nearest_elevation(elevations: list[float], origin: Origin) -> float:
    return min(elevations, key=lambda elevation: abs(elevation - origin.holder.elevation))


def _place_meant(battlemap: BattleMap, text: str) -> ParsedPlace | None:
    """Return the square or corner that text names, or None if it is to be read as a creature.

    A square with a size, such as `E5/large`, is read as a creature of that size.
    """
    if whole_name_matches(battlemap.creatures, text):
        return None
    has_form_of_place = square_of_place(text) is not None
    is_corner = has_form_of_place and re.search(_DOT_BEFORE_A_CORNER, text) is not None
    if not is_corner and not is_place(battlemap, text):
        return None
    place = place_named(battlemap, text)
    if place.size and place.corner is None:
        return None
    return place


def _origin_at(context: RulingContext, place: ParsedPlace) -> Origin:
    """Return the origin at a square's centre or corner, with a name such as `D4.ne+10`."""
    elevation = place.elevation if place.level else _only_surface_stood_on(context, place.cell)
    stand_in = context.map.stand_in(place.cell, elevation=elevation)
    name = stand_in.at
    if place.corner is not None:
        name += f".{place.corner}".lower()
    if stand_in.elevation != 0:
        name += signed_elevation(stand_in.elevation)
    return Origin(name, stand_in, corner=corner_of(context.board.grid, place))


def _only_surface_stood_on(context: RulingContext, cell: Cell) -> float | None:
    """Return the elevation of the one surface of a square that any living creature stands on.

    If there is no such surface, or more than one, return None, which stands for the ground.
    """
    elevations = {
        creature.elevation
        for creature in context.board.living
        if cell in context.map.cells_of(creature)
    }
    stood_on = elevations.intersection(context.board.surfaces(cell))
    return stood_on.pop() if len(stood_on) == 1 else None
