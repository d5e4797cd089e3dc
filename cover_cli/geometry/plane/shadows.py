"""What a point can reach: which stretches of an edge its lines get to, and what cuts off the rest.

Only stretches with length count, so a gap of no width lets nothing through.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from cover_cli.geometry.plane.bodies import Body, entry
from cover_cli.geometry.plane.exact import (
    Edge,
    Exact,
    Wall,
    blend,
    in_order,
    join,
    midpoint,
    reverse,
    side,
    trim,
    trim_all,
)
from cover_cli.geometry.plane.strings import contacts, stops
from cover_cli.model.obstacles import Obstacle


class Stretch(NamedTuple):
    """Part of an edge, all of whose lines from the eye meet the same obstacles."""

    a: Exact
    b: Exact
    owners: tuple[Obstacle, ...]
    casters: tuple[Wall, ...]
    """The walls that stand squarely between it and the eye."""


def stretches(
    eye: Sequence[Exact],
    edge: Edge,
    walls: Sequence[Wall],
    bodies: Sequence[Body] = (),
    onward: Exact | None = None,
) -> list[Stretch]:
    """Divide an edge by what blocks the lines to it. An edge that points at the eye has no stretches.

    `eye` is the start of the string, and ends at the point that looks; earlier points settle its side of a wall
    that it is on. `onward` is where the string goes from the edge.
    """
    origin, (a, b) = eye[-1], edge
    base = join(a, b)
    facing = side(base, origin)
    if facing == 0:
        return []
    if facing < 0:
        a, b, base = b, a, reverse(base)
    fences = (base, join(b, origin), join(origin, a))

    def project(point: Exact) -> Exact:
        ray = join(origin, point)
        return blend(a, b, side(ray, a), side(ray, b))

    cuts = {a, b}
    shades: list[tuple[Exact, Exact, Wall]] = []
    for piece in [*walls, *(piece for body in bodies for piece in body.outline)]:
        part = trim_all((piece.a, piece.b), fences)
        if part is None:
            continue
        ends = [project(end) for end in part if end != origin]
        cuts.update(ends)
        if side(piece.line, origin) != 0 and (side(base, part[0]) or side(base, part[1])):
            shades.append((ends[0], ends[1], piece))

    ordered = in_order(base, cuts)
    places = {point: number for number, point in enumerate(ordered)}
    casters: list[list[Wall]] = [[] for _ in ordered[1:]]
    for start, end, piece in shades:
        for number in range(*sorted((places[start], places[end]))):
            casters[number].append(piece)

    # For an unshaded stretch, only a wall that meets the eye's string or the edge is left, and it treats all alike.
    rims = [*pairwise(eye), (origin, origin), (a, b)]
    touching = list(
        dict.fromkeys(piece for rim in rims for met in contacts(*rim, walls) for piece in met)
    )
    found = []
    for (start, end), shading in zip(pairwise(ordered), casters, strict=True):
        owners: Iterable[Obstacle] = [piece.owner for piece in shading]
        if not shading:
            sample = midpoint(start, end)
            owners = [
                owner
                for stop in stops([*eye, sample, onward or sample], touching)
                for owner in stop.owners
            ]
            owners += [body.owner for body in bodies if entry(origin, sample, body.outline)]
        found.append(Stretch(start, end, tuple(dict.fromkeys(owners)), tuple(shading)))
    return found


def reached(eye: Sequence[Exact], edges: Iterable[Edge], walls: Sequence[Wall]) -> list[Edge]:
    """The parts of these edges that lines from the eye get to.

    >>> from cover_cli.geometry.plane.exact import wall
    >>> edge, upper, lower = ((2, -2, 1), (2, 2, 1)), wall((1, -1), (1, 0), None), wall((1, 0), (1, 1), None)
    >>> reached([(0, 0, 1)], [edge], [upper]), reached([(0, 0, 1)], [edge], [upper, lower])
    ([((2, 0, 1), (2, 2, 1))], [])
    """
    parts: list[Edge] = []
    for edge in edges:
        first = len(parts)
        for stretch in stretches(eye, edge, walls):
            if stretch.owners:
                continue
            if len(parts) > first and parts[-1][1] == stretch.a:
                parts[-1] = parts[-1][0], stretch.b
            else:
                parts.append((stretch.a, stretch.b))
    return parts


def horizon(eye: Exact, edges: Iterable[Edge], walls: Sequence[Wall]) -> list[Edge]:
    """Where lines from the eye towards these edges end: on the edges, or on the first wall in the way."""
    far: list[Edge] = []
    for edge in edges:
        for stretch in stretches([eye], edge, walls):
            far += _nearest(eye, stretch.a, stretch.b, stretch.casters)
    return far


def _nearest(eye: Exact, a: Exact, b: Exact, casters: Sequence[Wall]) -> list[Edge]:
    """The near side of walls that each cut right across the triangle. They may cross each other within it."""
    chain = [(a, b)]
    for piece in casters:
        line = piece.line if side(piece.line, eye) > 0 else reverse(piece.line)
        shortened = []
        for p, q in chain:
            near, behind = trim(p, q, line), trim(p, q, reverse(line))
            if near:
                shortened.append(near)
            if behind and behind != near:
                start, end = (
                    blend(eye, point, side(line, eye), side(line, point)) for point in behind
                )
                shortened.append((start, end))
        chain = shortened
    return chain
