"""How far down and up a lasting spell's zone goes on each square.

On each square it fills the 5 ft cubes that its area holds there, so a sphere is a stepped ball.
Rock and floors cut those cubes into stretches. The stretch at the origin's height goes with the
square, and any other is kept only as far as the spell gets to it. Seen from the side:

          . . .
      ===========      . held by the sphere, but shielded by the floor
      x x x x x x x    x filled
      x x x o x x x    o the origin
    #################

Heights are in grid units.
"""

from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from cover_cli.geometry.height.prisms import LAYER, WAIST
from cover_cli.model import limits
from cover_cli.model.heights import Extent, Place
from cover_cli.model.squares import Cell, reading_order
from cover_cli.model.units import feet_to_units, units_to_feet
from cover_cli.rules.areas.area import AreaEffect
from cover_cli.rules.board import Board


class Placement(NamedTuple):
    """The heights of one part of a zone, and the plan of the map that it is listed in."""

    plan: int
    extent: Extent


class _Stretch(NamedTuple):
    """A range of heights on one square."""

    bottom: float
    top: float

    def overlaps(self, other: "_Stretch") -> bool:
        """Return whether two stretches share some height."""
        return self.bottom < other.top and other.bottom < self.top


def cells_by_placement(effect: AreaEffect, reached: Iterable[Cell]) -> dict[Placement, list[Cell]]:
    """Return the squares that an area fills at each range of heights.

    `reached` are the squares on which nothing shields it at the origin's height. On a flat map, a
    spell that starts on the ground fills no others, and so leaves the map flat.
    """
    reached_cells = set(reached)
    origin_waist = feet_to_units(effect.origin.holder.elevation) + WAIST
    filled: list[tuple[Cell, _Stretch]] = []
    untried: dict[Cell, list[_Stretch]] = {}
    for cell in sorted(reached_cells.union(effect.cells), key=reading_order):
        for stretch in _open_stretches(effect.board, cell, _stretch_held(effect, cell)):
            if not stretch.bottom <= origin_waist < stretch.top:
                untried.setdefault(cell, []).append(stretch)
            elif cell in reached_cells:
                filled.append((cell, stretch))
    if untried:
        filled += _stretches_beyond(effect, filled, untried, origin_waist)

    placements: dict[Placement, list[Cell]] = {}
    for cell, stretch in filled:
        placements.setdefault(_placement(effect.board, cell, stretch), []).append(cell)
    return placements


def _stretches_beyond(
    effect: AreaEffect,
    filled: list[tuple[Cell, _Stretch]],
    untried: dict[Cell, list[_Stretch]],
    origin_waist: int,
) -> list[tuple[Cell, _Stretch]]:
    """Return the parts of the `untried` stretches that a spell gets to. Those tried are taken out.

    A spell can only enter a stretch from a filled one beside it. So the rooms behind an unbroken
    floor are never ruled on, which would be slow.
    """
    found = []
    frontier = list(filled)
    while frontier:
        cell, source = frontier.pop()
        for neighbour in effect.board.grid.neighbours(cell):
            for stretch in list(filter(source.overlaps, untried.get(neighbour, ()))):
                untried[neighbour].remove(stretch)
                part = _part_reached(effect, neighbour, stretch, origin_waist)
                if part is not None:
                    found.append((neighbour, part))
                    frontier.append((neighbour, part))
    return found


def _stretch_held(effect: AreaEffect, cell: Cell) -> _Stretch:
    """Return the heights of the cubes that an area holds on a square.

    Every lasting shape holds one unbroken run of them, through the origin's layer or the one below.
    An emanation leaves out its source, which is counted here so as not to break that run.
    """
    source = effect.origin.holder
    feet = feet_to_units(source.elevation)
    bottom = feet
    top = feet + LAYER
    if effect.template.shape == "emanation" and cell in effect.board.map.cells_of(source):
        top = feet + source.span * LAYER
    while effect.holds(cell, top + WAIST):
        top += LAYER
    while effect.holds(cell, bottom - WAIST):
        bottom -= LAYER

    # A saved map can state no height beyond this.
    limit = feet_to_units(limits.HEIGHT.most)
    return _Stretch(max(bottom, -limit), min(top, limit))


def _open_stretches(board: Board, cell: Cell, held: _Stretch) -> Iterator[_Stretch]:
    """Yield the parts of a stretch that are in no rock or floor, lowest first."""
    solids = [_Stretch(-inf, 0)]
    if board.scene.has_heights:
        rises = [prism.rise for prism in board.volume.holding(cell) if prism.kind.is_footing]
        solids = sorted(_Stretch(rise.bottom, rise.top) for rise in rises)

    bottom = held.bottom
    for solid in [*solids, _Stretch(held.top, inf)]:
        top = min(solid.bottom, held.top)
        if bottom < top:
            yield _Stretch(bottom, top)
        bottom = max(bottom, solid.top)


def _part_reached(
    effect: AreaEffect, cell: Cell, stretch: _Stretch, origin_waist: int
) -> _Stretch | None:
    """Return the part of a stretch above or below the origin that a spell gets to, if there is any.

    The edge of a floor or a cliff shields the cubes that are nearest to it, which are at the end
    towards the origin's height. So the part runs from the nearest cube that is reached to the far
    end. Only the two ends are tried in a stretch that is wholly shielded.
    """
    floors = list(range(int(stretch.bottom), int(stretch.top) - WAIST, LAYER))
    is_above = stretch.bottom > origin_waist
    if not is_above:
        floors.reverse()

    def is_reached(floor: int) -> bool:
        stand_in = effect.board.map.stand_in(cell, elevation=units_to_feet(floor))
        return effect.reaches(stand_in) is not False

    if not floors:
        return None
    if is_reached(floors[0]):
        return stretch
    if len(floors) == 1 or not is_reached(floors[-1]):
        return None
    nearest = next(filter(is_reached, floors[1:]))
    if is_above:
        return _Stretch(nearest, stretch.top)
    return _Stretch(stretch.bottom, nearest + LAYER)


def _placement(board: Board, cell: Cell, stretch: _Stretch) -> Placement:
    """Return a stretch as a map states it. One that stands a layer deep needs no `bottom`."""
    layout = board.map.layout
    bottom_ft = units_to_feet(int(stretch.bottom))
    top_ft = units_to_feet(int(stretch.top))
    plan = layout.plan_at(Place(cell, bottom_ft))
    is_a_layer_deep = stretch.top - stretch.bottom >= LAYER
    if is_a_layer_deep and bottom_ft == layout.floor_of(plan, cell):
        return Placement(plan, Extent(up_to=top_ft))
    return Placement(plan, Extent(bottom=bottom_ft, up_to=top_ft))
