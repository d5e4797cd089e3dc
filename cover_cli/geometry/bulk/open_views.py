"""A proof that a point has a clear line to every point of a square, and not only to its corners.

The lines from an eye to a square fill the convex hull of the two:

                     ___...--+-------+
          ___...--'''   ==   |       |      == a wall that slips between the lines to the corners
      eye ''''----....____   |       |
                          '''+-------+

Suppose that the strings to all four corners are clear, and that no piece of an obstacle goes inside
the square. Then a piece can get into the hull only by having an end strictly inside it:

- Otherwise it would cut right across the hull.
- It cannot do so from the eye, since it would go on into the square.
- So it would run from one outer line to the other, in front of the square. But some far corner is
  always strictly between those two, and the piece would cross the line to that corner.

With no piece inside the hull, no line to the square meets anything on its way. Each also leaves the
eye between the same two walls as the line to that far corner does, and that one is clear.
"""

import numpy as np

from cover_cli.geometry.bulk.arrays import cross, rows_at
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask
from cover_cli.geometry.terrain.index import BoxIndex


def hulls_are_empty(eyes: Ints, squares: Ints, points: Ints) -> Mask:
    """Return whether the hull of each eye and its square has none of some points strictly inside.

    `squares` is indexed by square, corner and axis, and has one square for each eye.

    >>> square = [[4, 0], [6, 0], [6, 2], [4, 2]]
    >>> eyes, squares = np.array([[0, 0], [0, 2]]), np.array([square, square])
    >>> hulls_are_empty(eyes, squares, np.array([[2, 1], [6, 1]])).tolist()  # on their outlines
    [True, True]
    >>> hulls_are_empty(eyes, squares, np.array([[3, 1]])).tolist()
    [False, False]
    """
    is_empty = np.ones(len(eyes), dtype=np.bool_)
    if len(points) == 0:
        return is_empty
    index = BoxIndex([[point] for point in points.tolist()])
    hulls = np.concatenate([eyes[:, None], squares], axis=1)
    lows = hulls.min(axis=1)
    highs = hulls.max(axis=1)
    for numbers, found in index.meeting_each(hulls):
        point = rows_at(points, found)
        eye = rows_at(eyes, numbers)
        # The hull's outline is made of the two outer lines, and of sides of its bounding box.
        corner_sides = cross((point - eye)[:, None], rows_at(squares, numbers) - eye[:, None])
        is_between_lines = (corner_sides.min(axis=1) < 0) & (corner_sides.max(axis=1) > 0)
        is_in_box = (rows_at(lows, numbers) < point) & (point < rows_at(highs, numbers))
        is_empty[numbers[is_between_lines & is_in_box.all(axis=1)]] = False
    return is_empty
