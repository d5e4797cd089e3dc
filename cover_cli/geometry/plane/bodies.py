"""Loose obstacles. A body blocks a line that passes through its inside; its outline is not inside."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cover_cli.geometry.plane.exact import (
    Exact,
    Wall,
    blend,
    in_order,
    join,
    lies_on,
    midpoint,
    side,
)
from cover_cli.geometry.plane.strings import contacts
from cover_cli.model.obstacles import Obstacle


class Body(NamedTuple):
    owner: Obstacle
    outline: tuple[Wall, ...]


def encloses(outline: Sequence[Wall], point: Exact, *, boundary: bool = False) -> bool:
    """Whether a point is inside a closed outline. `boundary` is the answer for a point on it.

    >>> from cover_cli.geometry.plane.exact import wall
    >>> diamond = [wall(a, b, None) for a, b in pairwise([(1, 0), (2, 1), (1, 2), (0, 1), (1, 0)])]
    >>> [encloses(diamond, it) for it in ((1, 1, 1), (-1, 1, 1), (0, 0, 1), (2, 1, 1), (1, 1, 2))]
    [True, False, False, False, False]
    >>> encloses(diamond, (1, 1, 2), boundary=True)
    True
    """
    inside = False
    _, y, w = point
    for piece in outline:
        if lies_on(point, piece):
            return boundary
        a_below, b_below = piece.a[1] * w > y * piece.a[2], piece.b[1] * w > y * piece.b[2]
        if a_below != b_below and (side(piece.line, point) > 0) == b_below:
            inside = not inside
    return inside


def entry(p: Exact, q: Exact, outline: Sequence[Wall]) -> Exact | None:
    """Where a segment first goes inside an outline, if it does. Along an edge or through a corner, it does not.

    >>> from cover_cli.geometry.plane.exact import wall
    >>> box = [wall(a, b, None) for a, b in pairwise([(1, 0), (2, 0), (2, 1), (1, 1), (1, 0)])]
    >>> entry((0, 0, 1), (3, 0, 1), box), entry((0, 0, 1), (2, 2, 1), box), entry((0, -1, 1), (3, 2, 1), box)
    (None, None, (1, 0, 1))
    """
    if p == q:
        return p if encloses(outline, p) else None
    line = join(p, q)
    sides = [side(line, piece.a) for piece in outline]
    if not sides or min(sides) >= 0 or max(sides) <= 0:
        return None
    cuts = {p, q}
    for pieces in contacts(p, q, outline):
        for piece in pieces:
            at_p, at_q = side(piece.line, p), side(piece.line, q)
            if at_p * at_q < 0:
                cuts.add(blend(p, q, at_p, at_q))
    return next(
        (a for a, b in pairwise(in_order(line, cuts)) if encloses(outline, midpoint(a, b))), None
    )


def enters(outline: Sequence[Wall], piece: Wall) -> bool:
    """Whether a wall goes inside an outline. One along its side, or that ends on it, does not.

    >>> from cover_cli.geometry.plane.exact import wall
    >>> box = [wall(a, b, None) for a, b in pairwise([(0, 0), (2, 0), (2, 2), (0, 2), (0, 0)])]
    >>> [enters(box, wall(*it, None)) for it in (((0, 0), (2, 0)), ((1, -1), (1, 0)), ((1, -1), (1, 1)))]
    [False, False, True]
    """
    return entry(piece.a, piece.b, outline) is not None
