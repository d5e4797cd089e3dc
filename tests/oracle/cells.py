"""Where squares and hexes are, and which of them a creature takes up.

A cell is a column and a row, counted from 0. A grid's shape is `square`, `hex-rows` or
`hex-columns`. Rows of hexes are stretched until they are one `SQUARE` apart, which makes every
corner a whole number and keeps straight lines straight. Odd rows are half a hex to the right.
`hex-columns` is `hex-rows` with x and y swapped.
"""

from itertools import product

from tests.oracle.plane import SQUARE, sides_of

SPANS = {"tiny": 1, "small": 1, "medium": 1, "large": 2, "huge": 3, "gargantuan": 4}
"""How many cells across a creature of each size is, from the smallest size to the largest."""

CORNER_OFFSETS = {
    "square": [(-3, -3), (3, -3), (3, 3), (-3, 3)],
    "hex-rows": [(0, -4), (3, -2), (3, 2), (0, 4), (-3, 2), (-3, -2)],
}
"""Where a cell's corners are from its centre, in sixths of a `SQUARE`."""


def _swapped(pair):
    return pair[1], pair[0]


def centre_of(shape, cell):
    """Return the point at the centre of a cell."""
    if shape == "hex-columns":
        return _swapped(centre_of("hex-rows", _swapped(cell)))
    column, row = cell
    x = column * SQUARE + SQUARE // 2
    if shape == "square":
        return x, row * SQUARE + SQUARE // 2
    if row % 2 == 1:
        x += SQUARE // 2
    return x, row * SQUARE + SQUARE * 2 // 3


def centre_of_space(shape, cells):
    """Return the mean of the centres of some cells."""
    centres = [centre_of(shape, cell) for cell in cells]
    mean_x = sum(x for x, _ in centres) // len(centres)
    mean_y = sum(y for _, y in centres) // len(centres)
    return mean_x, mean_y


def corners_of(shape, cell):
    """Return the corners of a cell, in order round it."""
    if shape == "hex-columns":
        return [_swapped(corner) for corner in corners_of("hex-rows", _swapped(cell))]
    x, y = centre_of(shape, cell)
    return [(x + dx * SQUARE // 6, y + dy * SQUARE // 6) for dx, dy in CORNER_OFFSETS[shape]]


def cells_of(shape, cell, size):
    """Return the set of cells that a creature of some size takes up when it is placed at a cell.

    On squares, that cell is its top left. On hexes, a large creature is that hex, the next along
    the row, and the one below that touches both. A huge one is that hex and its neighbours, and a
    gargantuan one is a large one and its neighbours.
    """
    span = SPANS[size]
    column, row = cell
    if shape == "square" or span == 1:
        return set(product(range(column, column + span), range(row, row + span)))
    if shape == "hex-columns":
        return {_swapped(other) for other in cells_of("hex-rows", _swapped(cell), size)}

    triangle = {cell, (column + 1, row), (column + row % 2, row + 1)}
    if size == "large":
        return triangle
    core = {cell} if size == "huge" else triangle
    core_corners = {corner for member in core for corner in corners_of(shape, member)}
    nearby = product(range(column - 3, column + 4), range(row - 3, row + 4))
    return {other for other in nearby if core_corners & set(corners_of(shape, other))}


def outline_of(shape, cells):
    """Return the sides of some cells, without those that two of them share."""
    sides = [side for cell in cells for side in sides_of(corners_of(shape, cell))]
    return [(a, b) for a, b in sides if (b, a) not in sides]
