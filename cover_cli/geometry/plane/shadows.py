r"""Which parts of an edge a point can see, and what hides the rest.

The lines from an eye to an edge fill a triangle. Each wall in that triangle casts a shadow on the
edge, and the ends of the shadows divide the edge into stretches:

                  eye
                 // \\
               / /   \ \
             /  /=====\  \          a wall
           /   /       \   \
          +---+#########+---+       the edge, in three stretches

All the lines to the inside of one stretch meet the same obstacles. Only stretches that have length
count, so a gap of no width lets nothing through.

An eye may be exactly on a wall. It is therefore given as the start of a string (see `strings`): a
list of points whose last is the one that looks. Any before it settle which side of the wall it is
on.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from cover_cli.geometry.plane.bodies import Body, entry_point
from cover_cli.geometry.plane.exact import (
    Edge,
    ExactLine,
    ExactPoint,
    Wall,
    clip_segment,
    clip_to_region,
    crossing_point,
    lies_along,
    line_through,
    midpoint,
    reversed_line,
    sorted_along,
    which_side,
)
from cover_cli.geometry.plane.strings import blockages, contacts
from cover_cli.model.obstacles import Obstacle


class Stretch(NamedTuple):
    """A part of an edge, all of whose lines from the eye meet the same obstacles.

    It runs from `a` to `b` with the eye on its right, whichever way the edge ran.
    """

    a: ExactPoint
    b: ExactPoint
    blockers: tuple[Obstacle, ...]
    """These obstacles block its lines. If there are none, the eye can see it."""
    shading_walls: tuple[Wall, ...]
    """These walls stand squarely between it and the eye.

    A stretch that has none may still be blocked, such as by a wall that the eye or the edge is on.
    """


def stretches(
    eye: Sequence[ExactPoint],
    edge: Edge,
    walls: Sequence[Wall],
    bodies: Sequence[Body] = (),
    onward: ExactPoint | None = None,
) -> list[Stretch]:
    """Divide an edge by what blocks the lines to it from an eye, and return the stretches in order.

    `onward` is a point that each string goes on to from the edge, which settles the edge's side of
    a wall that lies along it. An edge that is in line with the eye has no stretches, and nor has
    one of no length.
    """
    origin = eye[-1]
    a, b = edge
    eye_side = which_side(line_through(a, b), origin)
    if eye_side == 0:
        return []
    if eye_side < 0:
        a, b = b, a

    body_walls = [wall for body in bodies for wall in body.outline]
    cuts, shading_by_stretch = _cast_shadows(origin, a, b, [*walls, *body_walls])
    touching_walls = _walls_touching(eye, a, b, walls)

    divided = []
    for (start, end), shading_walls in zip(pairwise(cuts), shading_by_stretch, strict=True):
        blockers = [wall.owner for wall in shading_walls]
        if not shading_walls:
            # Whatever else can block treats all the stretch's lines alike, so one stands for all.
            sample = midpoint(start, end)
            for blockage in blockages([*eye, sample, onward or sample], touching_walls):
                blockers += blockage.owners
            blockers += [body.owner for body in bodies if entry_point(origin, sample, body.outline)]
        divided.append(Stretch(start, end, tuple(dict.fromkeys(blockers)), tuple(shading_walls)))
    return divided


def _cast_shadows(
    origin: ExactPoint, a: ExactPoint, b: ExactPoint, walls: Iterable[Wall]
) -> tuple[list[ExactPoint], list[list[Wall]]]:
    """Project walls from a point onto the edge `ab`, which has that point on its right.

    Return the points that divide the edge, from `a` to `b` inclusive, and for each stretch between
    two of them, the walls that shade it.
    """
    base = line_through(a, b)
    triangle = (base, line_through(b, origin), line_through(origin, a))
    cuts = {a, b}
    shadows = []
    for wall in walls:
        part = clip_to_region((wall.a, wall.b), triangle)
        if part is None:
            continue
        ends = [crossing_point(a, b, line_through(origin, end)) for end in part if end != origin]
        cuts.update(ends)
        is_seen_edge_on = which_side(wall.line, origin) == 0
        if not is_seen_edge_on and not lies_along(part, base):
            shadows.append((wall, ends))

    ordered_cuts = sorted_along(base, cuts)
    cut_numbers = {point: number for number, point in enumerate(ordered_cuts)}
    shading_by_stretch: list[list[Wall]] = [[] for _ in pairwise(ordered_cuts)]
    for wall, (one_end, other_end) in shadows:
        first, last = sorted((cut_numbers[one_end], cut_numbers[other_end]))
        for shading_walls in shading_by_stretch[first:last]:
            shading_walls.append(wall)
    return ordered_cuts, shading_by_stretch


def _walls_touching(
    eye: Sequence[ExactPoint], a: ExactPoint, b: ExactPoint, walls: Sequence[Wall]
) -> list[Wall]:
    """Return the walls that meet the eye's string or the edge `ab`, each once.

    These are the only walls that can block a stretch without casting a shadow on it.
    """
    origin = eye[-1]
    meeting = []
    for p, q in [*pairwise(eye), (origin, origin), (a, b)]:
        crossed, touched = contacts(p, q, walls)
        meeting += crossed + touched
    return list(dict.fromkeys(meeting))


def visible_parts(
    eye: Sequence[ExactPoint], edges: Iterable[Edge], walls: Sequence[Wall]
) -> list[Edge]:
    """Return the parts of some edges that an eye can see, each with the eye on its right.

    >>> from cover_cli.geometry.plane.exact import make_wall
    >>> eye, edge = [(0, 0, 1)], ((2, -2, 1), (2, 2, 1))
    >>> upper, lower = make_wall((1, -1), (1, 0), None), make_wall((1, 0), (1, 1), None)
    >>> visible_parts(eye, [edge], [upper])
    [((2, 0, 1), (2, 2, 1))]
    >>> visible_parts(eye, [edge], [upper, lower])  # nothing is seen through their joint
    []
    """
    parts = []
    for edge in edges:
        parts += _clear_runs(stretches(eye, edge, walls))
    return parts


def _clear_runs(edge_stretches: Iterable[Stretch]) -> list[Edge]:
    """Return the stretches of one edge that nothing blocks, with neighbours joined into one."""
    runs: list[Edge] = []
    follows_clear = False
    for stretch in edge_stretches:
        if stretch.blockers:
            follows_clear = False
            continue
        start = stretch.a
        if follows_clear:
            start, _ = runs.pop()
        runs.append((start, stretch.b))
        follows_clear = True
    return runs


def horizon(origin: ExactPoint, edges: Iterable[Edge], walls: Sequence[Wall]) -> list[Edge]:
    """Return where the lines from a point towards some edges end: there, or on the first wall.

    >>> from cover_cli.geometry.plane.exact import make_wall
    >>> horizon((0, 0, 1), [((2, -2, 1), (2, 2, 1))], [make_wall((1, -1), (1, 0), None)])
    [((1, -1, 1), (1, 0, 1)), ((2, 0, 1), (2, 2, 1))]
    """
    far_edges = []
    for edge in edges:
        for stretch in stretches([origin], edge, walls):
            # The walls may cross each other, so that a different one is nearest in each part.
            nearest = [(stretch.a, stretch.b)]
            for wall in stretch.shading_walls:
                nearest = _pulled_in(nearest, origin, wall.line)
            far_edges += nearest
    return far_edges


def _pulled_in(edges: Iterable[Edge], origin: ExactPoint, line: ExactLine) -> list[Edge]:
    """Return some edges, with whatever a line hides from `origin` moved straight in onto the line.

    `origin` must not be on the line.
    """
    if which_side(line, origin) < 0:
        line = reversed_line(line)
    pulled = []
    for p, q in edges:
        in_front = clip_segment(p, q, line)
        behind = clip_segment(p, q, reversed_line(line))
        if in_front:
            pulled.append(in_front)
        # An edge that lies along the line is both in front and behind, and is wanted only once.
        if behind and behind != in_front:
            start, end = behind
            pulled.append((crossing_point(origin, start, line), crossing_point(origin, end, line)))
    return pulled
