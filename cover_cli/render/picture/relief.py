"""What a picture from above shows of height: raised and sunken ground, floors, stairs and air."""

from typing import NamedTuple

from cover_cli.geometry.terrain.held_cells import blocks_held
from cover_cli.model.grid import Grid
from cover_cli.model.heights import LAYER_FT, Floor
from cover_cli.model.kinds import AIR_TILE
from cover_cli.model.layout import Layout
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.model.units import Segment
from cover_cli.render.picture.picture import Picture


class Relief(NamedTuple):
    """What one square shows of height."""

    glyph: str
    style: str
    name: str
    """What the key calls it."""
    elevation: float | None = None
    """The height of the ground or the floor in feet. Stairs and open air have none."""
    is_ground: bool = False
    """Whether it is raised or sunken ground, which shows its elevation where that fits."""

    def text(self, width: int) -> str:
        """Return the glyph, then the ground's height or depth if both fit in so many characters."""
        if self.is_ground and self.elevation:
            text = f"{self.glyph}{abs(self.elevation):g}"
            if len(text) <= width:
                return text
        return self.glyph


_OPEN_AIR = Relief("↓", "grid", "open air")
_STAIRS_UP = Relief("<", "terrain", "stairs up")
_STAIRS_DOWN = Relief(">", "terrain", "stairs down")


def relief_of(picture: Picture) -> dict[Cell, Relief]:
    """Return the relief of each cell that has any, in and around a picture's window.

    Stairs hide a floor, and a floor hides the ground and any lower floor.
    """
    return _ground_relief(picture) | _floor_relief(picture) | _stairs_relief(picture)


def _may_be_uneven(picture: Picture) -> bool:
    """Return whether the level that is drawn could have raised or sunken ground, or open air."""
    return bool(picture.map.layout.ground) or picture.plan.level.elevation is not None


def _ground_relief(picture: Picture) -> dict[Cell, Relief]:
    if not _may_be_uneven(picture):
        return {}
    layout = picture.map.layout
    relief = {}
    for cell in picture.surroundings.cells():
        patch = layout.ground.patch_at(cell)
        if patch and patch.elevation != 0:
            glyph, style = ("▲", "rise") if patch.elevation > 0 else ("▼", "dip")
            name = patch.name or "ground"
            relief[cell] = Relief(glyph, style, name, patch.elevation, is_ground=True)
        elif layout.tile(cell) == AIR_TILE:
            relief[cell] = _OPEN_AIR
    return relief


def _floor_relief(picture: Picture) -> dict[Cell, Relief]:
    layout = picture.map.layout
    relief: dict[Cell, Relief] = {}
    for floor in sorted(layout.floors, key=lambda floor: floor.elevation):
        if covers_the_map(floor, layout.grid):
            continue
        deck = Relief("≡", "deck", floor.name or "floor", floor.elevation)
        for block in blocks_held(layout.grid, floor.shape, picture.surroundings):
            relief |= dict.fromkeys(block.cells(), deck)
    return relief


def covers_the_map(floor: Floor, grid: Grid) -> bool:
    """Return whether a floor is a roof over everything. It is not drawn, or it would hide all."""
    return floor.shape == Block.all_of(grid)


def _stairs_relief(picture: Picture) -> dict[Cell, Relief]:
    """Return the stairs that come within a step of the level that is drawn."""
    layout = picture.map.layout
    level_elevation = picture.plan.level.elevation
    relief = {}
    for stairs in layout.stairs:
        for cell in stairs.block.within(picture.surroundings).cells():
            elevation = layout.ground.at(cell) if level_elevation is None else level_elevation
            if stairs.low - LAYER_FT <= elevation <= stairs.high + LAYER_FT:
                relief[cell] = _STAIRS_UP if elevation < stairs.high else _STAIRS_DOWN
    return relief


def ledges_of(picture: Picture) -> dict[Segment, str]:
    """Return the sides of cells at which the ground changes height, or gives way to open air.

    Each comes with its style, which is that of a pit if the ground on either side is sunken.
    A side is left out unless the viewer knows the cells on both sides of it.
    """
    if not _may_be_uneven(picture):
        return {}
    layout = picture.map.layout
    grid = layout.grid

    def is_shown(cell: Cell) -> bool:
        return grid.holds(cell) and (picture.known_cells is None or cell in picture.known_cells)

    ledges = {}
    for cell in filter(is_shown, picture.surroundings.cells()):
        for neighbour, side in zip(grid.across(cell), grid.sides(cell), strict=True):
            # Two cells share each side, so it is taken only from the lesser of them.
            if neighbour < cell or not is_shown(neighbour):
                continue
            if _surface_at(layout, cell) != _surface_at(layout, neighbour):
                lower = min(layout.ground.at(cell), layout.ground.at(neighbour))
                ledges[side] = "dip" if lower < 0 else "rise"
    return ledges


def _surface_at(layout: Layout, cell: Cell) -> float | None:
    """Return the elevation of the ground on a cell, or None if the cell is open air."""
    return None if layout.tile(cell) == AIR_TILE else layout.ground.at(cell)
