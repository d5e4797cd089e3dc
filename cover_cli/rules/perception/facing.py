r"""What lies ahead of a creature that faces one way.

It sees a cone of 90°, edges included, which starts at the middle of its space.

    left edge   right edge
          \   ^   /
           \  |  /        The edges are at right angles to each other. So a point is in the cone
            \ | /         exactly when the way to it is within 90° of both edges, which is when
             \|/          neither dot product is negative.
           observer
"""

from collections.abc import Collection, Iterable

from cover_cli.model.grid import Grid
from cover_cli.model.squares import Cell
from cover_cli.model.tilings import COMPASS
from cover_cli.model.units import Vector


def is_ahead(
    grid: Grid, facing: str, observer_cells: Collection[Cell], target_cells: Iterable[Cell]
) -> bool:
    """Return whether the centre of any target cell is in the cone that an observer faces.

    `facing` is a point of the compass, such as `n` or `se`.

    >>> is_ahead(Grid(9, 9), "e", [(0, 0)], [(2, 2)])
    True
    >>> is_ahead(Grid(9, 9), "e", [(0, 0)], [(2, 3)])
    False
    """
    forward_x, forward_y = COMPASS[facing]
    left_edge = (forward_x + forward_y, forward_y - forward_x)
    right_edge = (forward_x - forward_y, forward_y + forward_x)
    observer_x, observer_y = grid.middle(observer_cells)
    for cell in target_cells:
        x, y = grid.centre(cell)
        offset = (x - observer_x, y - observer_y)
        if all(_is_within_90_degrees(grid, edge, offset) for edge in (left_edge, right_edge)):
            return True
    return False


def _is_within_90_degrees(grid: Grid, direction: Vector, offset: Vector) -> bool:
    """Return whether an offset in grid units is at most a right angle from a true direction.

    A hex grid's units are stretched, so the true dot product is in proportion to

        sqrt(weight_x) * along_x + sqrt(weight_y) * along_y

    A sum `a + b` has the same sign as `a * abs(a) + b * abs(b)`. Squaring the terms in that way
    takes out the roots, and leaves a test in whole numbers, which is exact on the cone's edge.
    """
    weight_x, weight_y = grid.tiling.axis_weights
    along_x = direction[0] * offset[0]
    along_y = direction[1] * offset[1]
    return weight_x * along_x * abs(along_x) + weight_y * along_y * abs(along_y) >= 0
