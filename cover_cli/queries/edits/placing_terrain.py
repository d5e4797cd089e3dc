"""The edit `place`, which puts terrain, a thin wall or a light on the map.

    place furniture D7:F7           Terrain on a square or a range of squares.
    place fog H8 20                 Terrain within a radius, in feet.
    place wall E1.nw H5.se          A thin wall between two corners.
    place torch C3                  A light of a known kind.
    place light C3 20 20 magical    A light with its feet of bright light, then of dim.

A square or range may have a height or a storey after it, as in `H8+10`.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cover_cli.formats.yaml.kinds import kind_called
from cover_cli.formats.yaml.shapes import checked_circle, read_block
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.english import feet_text
from cover_cli.model.errors import CoverError
from cover_cli.model.heights import LAYER_FT, UNSTATED_EXTENT, Extent, Place, signed_elevation
from cover_cli.model.keywords import keyword
from cover_cli.model.kinds import Kind
from cover_cli.model.layout import Feature, Layout
from cover_cli.model.lights import STANDARD_LIGHTS, Glow, Lamp
from cover_cli.model.places import ParsedPlace
from cover_cli.model.shapes import Path, Shape
from cover_cli.model.squares import Cell, square_name
from cover_cli.queries.edits.basic_edits import EditResult, with_features_added, with_lamp_added
from cover_cli.queries.edits.lighting import glow_in_words
from cover_cli.queries.naming.obstacles import split_off_level
from cover_cli.queries.naming.places import corner_of, place_named

# This matches `E1.nw` and `E1+10.north-west`.
_CORNER = r"""(?x)
    @? [A-Za-z]+ [0-9] \S*  # a square, with any height or level
    \. [A-Za-z-]+           # a direction
"""


class _Order(NamedTuple):
    """What a `place` command asks for, unless that is a thin wall."""

    what: str
    """This is the kind of terrain or light, as it was typed."""
    squares: str
    """This is the square or range, as it was typed, but without any height or level."""
    place: Place | None
    """This is the last of those squares at the height given, or None if none was given."""
    sizes_ft: list[float]
    """These are the numbers after the square: a radius, or the feet of bright and dim light."""
    is_magical: bool

    @property
    def location(self) -> str:
        """The squares with any height, as a message gives them."""
        if self.place is None or self.place.elevation == 0:
            return self.squares.upper()
        return self.squares.upper() + signed_elevation(self.place.elevation)


def place_terrain_or_light(
    battlemap: BattleMap,
    what: str,
    where: Sequence[str],
    sizes_ft: Sequence[float] = (),
    is_magical: bool = False,
) -> EditResult:
    """Place terrain, a thin wall or a light, in any of the forms above."""
    if len(where) > 1:
        are_corners = len(where) == 2 and all(re.fullmatch(_CORNER, word) for word in where)
        if not are_corners or sizes_ft or is_magical:
            raise CoverError(
                f"give one square, a range, or just two corners. Try: place {what} {where[0]}"
            )
        kind = kind_called(what, battlemap.layout.kinds, None)
        message = f"Placed {kind.label} from {' to '.join(where)}."
        return EditResult(with_wall(battlemap, kind, list(where)), message)

    squares, place = split_off_level(battlemap.layout, where[0].removeprefix("@"))
    order = _Order(what, squares, place, sizes_ft=list(sizes_ft), is_magical=is_magical)
    if keyword(what) == "light" or keyword(what) in STANDARD_LIGHTS:
        return _place_light(battlemap, order)
    return _place_terrain(battlemap, order)


def _place_light(battlemap: BattleMap, order: _Order) -> EditResult:
    """Place a light at the centre of a square. With no sizes, a plain `light` is as a torch."""
    name = keyword(order.what)
    if not order.sizes_ft:
        glow = STANDARD_LIGHTS.get(name, STANDARD_LIGHTS["torch"])
    elif len(order.sizes_ft) == 1:
        glow = Glow(bright=order.sizes_ft[0], dim=0)
    elif len(order.sizes_ft) == 2:
        glow = Glow(bright=order.sizes_ft[0], dim=order.sizes_ft[1])
    else:
        raise CoverError(
            f"a light has two distances, bright and dim. Try: place {name} {order.squares} 20 20"
        )
    grid = battlemap.grid
    lamp = Lamp(
        point=grid.centre(grid.square(order.squares)),
        glow=glow._replace(magical=order.is_magical),
        name=name,
        elevation=None if order.place is None else order.place.elevation,
    )
    message = f"Placed a {name} at {order.location}: {glow_in_words(glow)}."
    return EditResult(with_lamp_added(battlemap, lamp), message)


def _place_terrain(battlemap: BattleMap, order: _Order) -> EditResult:
    """Place terrain on some squares or in a circle, on the storey that its height falls in."""
    layout = battlemap.layout
    grid = battlemap.grid
    try:
        kind = kind_called(order.what, layout.kinds, None)
    except CoverError as error:
        raise error.with_advice(f"Or a light: {', '.join(STANDARD_LIGHTS)}.") from None
    if len(order.sizes_ft) > 1 or order.is_magical:
        raise CoverError(
            "terrain takes a square or a range, or a square and a radius. Try: place fog H8 20"
        )

    radius_ft = order.sizes_ft[0] if order.sizes_ft else None
    shape: Shape
    if radius_ft is None:
        shape = read_block(order.squares, grid, None)
        message = f"Placed {kind.label} on {order.location}."
    else:
        shape = checked_circle(grid.centre(grid.square(order.squares)), radius_ft, None)
        message = f"Placed {kind.label} within {feet_text(radius_ft)} of {order.location}."

    storey = 0
    extent = UNSTATED_EXTENT
    if order.place is not None:
        storey = layout.plan_at(order.place)
        if is_off_the_floor(layout, order.place):
            extent = _extent_at(order.place.elevation, kind, radius_ft)
    feature = Feature(kind, shape, extent=extent)
    return EditResult(with_features_added(battlemap, storey, [feature]), message)


def _extent_at(elevation: float, kind: Kind, radius_ft: float | None) -> Extent:
    """Return the heights of terrain that is placed at an elevation, away from the floor.

    A round zone goes as far below and above that 5 ft layer as it does across. Anything else stands
    on the elevation.
    """
    if kind.body != "zone" or radius_ft is None:
        return Extent(bottom=elevation)
    return Extent(
        bottom=max(elevation - radius_ft, -limits.HEIGHT.most),
        top=min(elevation + radius_ft + LAYER_FT, limits.HEIGHT.most),
    )


def with_wall(
    battlemap: BattleMap, kind: Kind, corners: list[str], name: str | None = None
) -> BattleMap:
    """Return the map with a thin wall between two typed corners, at the height of the first."""
    if kind.body != "barrier" or kind.is_hollow or kind.has_air:
        raise CoverError(
            f"{kind.label} cannot be a thin wall. Give it a square or a range, as in D7:F7."
        )
    first, second = [place_named(battlemap, text) for text in corners]
    start = corner_of(battlemap.grid, first)
    end = corner_of(battlemap.grid, second)
    if start is None or end is None or start == end:
        raise CoverError(
            f"a wall runs between two different corners. {_wall_advice(first, second)}"
        )

    foot = battlemap.stand_in(first.cell, elevation=first.elevation).place
    extent = UNSTATED_EXTENT
    if is_off_the_floor(battlemap.layout, foot):
        extent = Extent(bottom=foot.elevation)
    wall = Feature(kind, Path((start, end)), name=name, extent=extent)
    return with_features_added(battlemap, battlemap.layout.plan_at(foot), [wall])


def _wall_advice(first: ParsedPlace, second: ParsedPlace) -> str:
    """Return a sentence that offers the corners for a wall along a line of squares."""
    (left, top), (right, bottom) = sorted((first.cell, second.cell))
    if left == right:
        start, end = "nw", "sw"
    elif top == bottom:
        start, end = "nw", "ne"
    else:
        start, end = ("nw", "se") if top < bottom else ("sw", "ne")
    return (
        f"Try: {square_name(Cell((left, top)))}.{start} {square_name(Cell((right, bottom)))}.{end}"
    )


def is_off_the_floor(layout: Layout, place: Place) -> bool:
    """Return whether a place is neither on the ground nor on the floor of a storey.

    A feature stands on one of those unless it states its heights, so one that is put here must.
    """
    return place.elevation != layout.floor_of(layout.plan_at(place), place.cell)
