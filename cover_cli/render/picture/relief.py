"""What a plan shows of height: raised and sunken ground, floors overhead, stairs, and open air."""

from typing import NamedTuple

from cover_cli.geometry.terrain.zones import blocks_held
from cover_cli.model.grid import Segment
from cover_cli.model.heights import LAYER_FT
from cover_cli.model.kinds import AIR
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.render.picture.sheet import Picture
from cover_cli.render.picture.terrain import surroundings


class Relief(NamedTuple):
    """Of one square."""

    sign: str
    style: str
    elevation: float | None = None
    name: str = ""

    def text(self, room: int) -> str:
        """The ground's elevation if that fits, or else the sign."""
        number = "" if self.elevation is None or self.style == "deck" else f"{self.elevation:g}"
        return number if 0 < len(number) <= room else self.sign


def relief_of(picture: Picture) -> dict[Cell, Relief]:
    layout, window, found = picture.map.layout, surroundings(picture), {}
    for cell in window.cells() if layout.ground or picture.plan.level.elevation is not None else ():
        if (patch := layout.ground.patch_at(cell)) and patch.elevation:
            sign, style = ("▲", "rise") if patch.elevation > 0 else ("▼", "dip")
            found[cell] = Relief(sign, style, patch.elevation, patch.name or "ground")
        elif layout.tile(cell) == AIR:
            found[cell] = Relief("↓", "grid", name="open air")
    for floor in sorted(layout.floors, key=lambda floor: floor.elevation):
        cells = [
            cell
            for block in blocks_held(layout.grid, floor.shape, window)
            for cell in block.cells()
        ]
        if floor.shape == Block.all_of(
            layout.grid
        ):  # a roof over everything would only hide the rest
            continue
        found |= dict.fromkeys(cells, Relief("≡", "deck", floor.elevation, floor.name or "floor"))
    for stairs in layout.stairs:
        for cell in stairs.block.within(window).cells():
            level = picture.plan.level.elevation
            here = layout.ground.at(cell) if level is None else level
            if stairs.low - LAYER_FT <= here <= stairs.high + LAYER_FT:
                sign, way = ("<", "up") if here < stairs.high else (">", "down")
                found[cell] = Relief(sign, "terrain", name=f"stairs {way}")
    return found


def brinks(picture: Picture) -> list[Segment]:
    """The sides of cells at which the ground changes, or a floor gives way to open air."""
    layout, grid = picture.map.layout, picture.map.grid

    def height(cell: Cell) -> float | None:
        return None if layout.tile(cell) == AIR else layout.ground.at(cell)

    def is_shown(cell: Cell) -> bool:
        return grid.holds(cell) and (picture.known is None or cell in picture.known)

    cells = (
        surroundings(picture).cells()
        if layout.ground or picture.plan.level.elevation is not None
        else ()
    )
    sides = (
        (cell, *it)
        for cell in filter(is_shown, cells)
        for it in zip(grid.across(cell), grid.sides(cell), strict=True)
    )
    return [
        side
        for cell, beyond, side in sides
        if cell < beyond and is_shown(beyond) and height(cell) != height(beyond)
    ]
