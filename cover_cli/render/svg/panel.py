"""The place of one picture on an SVG page: how large it is, and where each point of the map goes.

┌────────────────────┐
│      A   B   C     │   The rulers take `RULER` pixels at the top and the left.
│   ┌────────────────┤
│ 1 │                │   The rest is the frame. It holds the window's cells,
│ 2 │     frame      │   with a narrow margin round them.
└───┴────────────────┘
"""

from collections.abc import Iterable

from cover_cli.formats.art import Pixels
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.model.units import UNIT, Point, Segment
from cover_cli.render.picture.picture import Picture
from cover_cli.render.svg.elements import PagePoint, Rectangle, label, path_through

RULER = 26
"""The number of pixels that the rulers take, above the frame and to its left."""

# This much of the surroundings shows beyond the window, in grid units.
_MARGIN = UNIT // 6

# These are the sizes of a cell in pixels. A window of only a few cells is a close-up.
_SMALLEST_CELL = 8
_USUAL_CELL = 40
_CLOSE_UP_CELL = 64
_MOST_CELLS_IN_A_CLOSE_UP = 4
# Cells are made smaller than usual if the window's longer side would pass this many pixels.
_LONGEST_SIDE = 1600
_LONGEST_SIDE_WITH_ART = 2400

_GREATEST_OPACITY_OVER_ART = 0.45


class Panel:
    """A picture with the scale at which it is drawn. Its top-left corner is at (0, 0).

    Attributes:
        art: The map's own picture, if that is drawn under this one.
        cell_size: The number of pixels across a cell.
        width: The number of pixels across the panel, with its ruler.
        height: The number of pixels down the panel, with its ruler.
        is_busy: Whether the background is art or has darkness, so that text needs help to be read.
    """

    def __init__(self, picture: Picture, art: Pixels | None) -> None:
        self.picture = picture
        self.grid = picture.map.grid
        self.window = picture.view.window
        # The art is a picture of the ground, so it does not belong under any other level.
        self.art = art if picture.plan.level.elevation is None else None
        self.is_busy = self.art is not None or "dark" in picture.paints.values()
        self.cell_size = _cell_size(self.window, has_art=self.art is not None)

        self._stretch = self.grid.stretch
        (left, top), (right, bottom) = self.extent_of(self.window)
        self._origin = left - _MARGIN, top - _MARGIN
        self.width, self.height = self.at(Point((right + _MARGIN, bottom + _MARGIN)))

    @property
    def frame(self) -> Rectangle:
        """The part of the panel that the map is drawn in."""
        return Rectangle(left=RULER, top=RULER, right=self.width, bottom=self.height)

    def extent_of(self, block: Block) -> tuple[Point, Point]:
        """Return the top-left and bottom-right corners, in grid units, of a box round a block."""
        # Hexes are staggered, so either of the two outermost rows or columns may reach further.
        corners = []
        for column in [*block.columns[:2], *block.columns[-2:]]:
            for row in [*block.rows[:2], *block.rows[-2:]]:
                corners += self.grid.corners(Cell((column, row)))
        xs, ys = zip(*corners, strict=True)
        return Point((min(xs), min(ys))), Point((max(xs), max(ys)))

    def at(self, point: Point) -> PagePoint:
        """Return where a point of the map, in grid units, is drawn. Hexes get their true shape."""
        x = (point[0] - self._origin[0]) * self._stretch[0] * self.cell_size / UNIT
        y = (point[1] - self._origin[1]) * self._stretch[1] * self.cell_size / UNIT
        return round(RULER + x, 2), round(RULER + y, 2)

    def centre_of(self, cell: Cell) -> PagePoint:
        """Return where the centre of a cell is drawn."""
        return self.at(self.grid.centre(cell))

    def path_through(self, points: Iterable[Point]) -> str:
        """Return the `d` attribute of an open path through some points of the map."""
        return path_through(map(self.at, points))

    def path_around(self, points: Iterable[Point]) -> str:
        """Return the `d` attribute of the polygon that has some points as its corners."""
        return self.path_through(points) + "Z"

    def path_of_cells(self, cells: Iterable[Cell]) -> str:
        """Return the `d` attribute of one path that goes round each of some cells."""
        return "".join(self.path_around(self.grid.corners(cell)) for cell in cells)

    def path_of_segments(self, segments: Iterable[Segment]) -> str:
        """Return the `d` attribute of one path that is made of separate segments."""
        return "".join(map(self.path_through, segments))

    def opacity(self, wanted: float) -> float:
        """Return the opacity for a fill, which is lowered if it would hide the art."""
        return min(wanted, _GREATEST_OPACITY_OVER_ART) if self.art else wanted

    def symbol(self, centre: PagePoint, text: str, style: str, share_of_cell: float) -> str:
        """Return text whose size is a share of a cell's, with a halo if the background is busy."""
        return label(centre, text, style, self.cell_size * share_of_cell, has_halo=self.is_busy)


def _cell_size(window: Block, has_art: bool) -> int:
    cells_along = max(len(window.columns), len(window.rows))
    wanted = _CLOSE_UP_CELL if cells_along <= _MOST_CELLS_IN_A_CLOSE_UP else _USUAL_CELL
    longest_side = _LONGEST_SIDE_WITH_ART if has_art else _LONGEST_SIDE
    return max(_SMALLEST_CELL, min(wanted, longest_side // cells_along))
