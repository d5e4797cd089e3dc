"""When barriers block a string.

A string is a path of straight legs. It is clear if it can be nudged, by as little as you like, so that it touches
no wall; otherwise it is blocked. So it may graze a corner, run along a face or bend round a free end, but it cannot
cross a wall, follow a seam, or slip through a joint or between two corners that meet.

A proper crossing always blocks. The rest is settled by walking the string. At each bend and each wall end on it,
every wall that leaves the point shuts the left or the right side, where the string might have been nudged to. A
side stays shut for as long as a wall runs along the string. With both sides shut, the string is blocked.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from cover_cli.geometry.plane.exact import Exact, Wall, ahead, blend, in_order, join, lies_on, side
from cover_cli.model.obstacles import Obstacle

_LEFT, _RIGHT = 0, 1


class Stop(NamedTuple):
    """A place where a string is blocked, and by what."""

    point: Exact
    owners: tuple[Obstacle, ...]


def contacts(p: Exact, q: Exact, walls: Iterable[Wall]) -> tuple[list[Wall], list[Wall]]:
    """The walls that a segment crosses properly, and those that it only touches. A point can only touch.

    >>> from cover_cli.geometry.plane.exact import wall
    >>> ends = [((1, -1), (1, 1)), ((1, 0), (1, 1)), ((2, 0), (3, 0)), ((3, 0), (4, 0))]
    >>> [tuple(map(len, contacts((0, 0, 1), (2, 0, 1), [wall(*it, None)]))) for it in ends]
    [(1, 0), (0, 1), (0, 1), (0, 0)]
    """
    if p == q:
        return [], [piece for piece in walls if lies_on(p, piece)]
    crossed, touched = [], []
    (px, py, pw), (qx, qy, qw), (la, lb, lc) = p, q, join(p, q)
    for piece in walls:
        a, b, (wa, wb, wc), _ = piece
        at_a, at_b = la * a[0] + lb * a[1] + lc * a[2], la * b[0] + lb * b[1] + lc * b[2]
        straddle = at_a * at_b
        if straddle > 0:
            continue
        split = (wa * px + wb * py + wc * pw) * (wa * qx + wb * qy + wc * qw)
        if split > 0:
            continue
        if straddle < 0 and split < 0:
            crossed.append(piece)
        elif at_a or at_b or ahead(a, p, q) <= 0 or ahead(b, p, q) <= 0 or ahead(p, a, b) <= 0:
            touched.append(piece)
    return crossed, touched


def touches(p: Exact, q: Exact, walls: Iterable[Wall]) -> bool:
    """Whether a segment, which may have no length, has any point in common with a wall.

    >>> from cover_cli.geometry.plane.exact import wall
    >>> post = [wall((2, 0), (2, 1), None)]
    >>> touches((0, 0, 1), (2, 0, 1), post), touches((2, 1, 1), (2, 1, 1), post), touches((0, 0, 1), (1, 0, 1), post)
    (True, True, False)
    """
    return any(contacts(p, q, walls))


def is_blocked(path: Sequence[Exact], walls: Sequence[Wall]) -> bool:
    """Whether these walls, taken together, block the string. A string of no length is clear.

    >>> from cover_cli.geometry.plane.exact import wall
    >>> east = [(0, 0, 1), (4, 0, 1)]
    >>> up, down = wall((2, 0), (2, -1), None), wall((2, 0), (2, 1), None)
    >>> is_blocked(east, [up]), is_blocked(east, [up, down]), is_blocked(east, [wall((1, 0), (3, 0), None)])
    (False, True, False)
    """
    legs = []
    for p, q in pairwise(path):
        if p != q:
            crossed, touched = contacts(p, q, walls)
            if crossed:
                return True
            legs.append((p, q, touched))
    return any(touched for _, _, touched in legs) and next(_pinches(legs), None) is not None


def stops(path: Sequence[Exact], walls: Sequence[Wall]) -> list[Stop]:
    """Every place where the string is blocked, in order from its start."""
    points = [point for point, _ in groupby(path)]
    met = [contacts(p, q, walls) for p, q in pairwise(points)]
    found: list[dict[Exact, tuple[Obstacle, ...]]] = [{} for _ in met]
    for leg, stop in _pinches(
        [(p, q, touched) for (p, q), (_, touched) in zip(pairwise(points), met, strict=True)]
    ):
        found[leg][stop.point] = stop.owners
    ordered = []
    for (p, q), (crossed, _), places in zip(pairwise(points), met, found, strict=True):
        for piece in crossed:
            point = blend(p, q, side(piece.line, p), side(piece.line, q))
            places[point] = (*places.get(point, ()), piece.owner)
        ordered += [Stop(point, places[point]) for point in in_order(join(p, q), set(places))]
    return ordered


def _pinches(legs: Sequence[tuple[Exact, Exact, list[Wall]]]) -> Iterator[tuple[int, Stop]]:
    """Walk the legs, each with the walls that it touches, and yield each place where both sides are shut."""
    shut: list[list[Obstacle]] = [[], []]
    for number, (p, q, touched) in enumerate(legs):
        if not touched:
            continue
        line = join(p, q)
        ends = {
            end
            for piece in touched
            for end in piece[:2]
            if side(line, end) == 0 and ahead(end, p, q) < 0
        }
        visits = [(point, q) for point in in_order(line, ends)]
        if number + 1 < len(legs):
            visits.append((q, legs[number + 1][1]))
        for point, onward in visits:
            runs_on = _shut_sides(p, point, onward, touched, shut)
            pinched = shut[_LEFT] and shut[_RIGHT]
            if pinched:
                yield number, Stop(point, (*shut[_LEFT], *shut[_RIGHT]))
            if pinched or not runs_on:
                shut = [[], []]


def _shut_sides(
    before: Exact, point: Exact, after: Exact, walls: list[Wall], shut: list[list[Obstacle]]
) -> bool:
    """Add to `shut` the walls that leave `point` on each side. Returns whether the sides carry on from here."""
    coming, going = join(before, point), join(point, after)
    turn = side(coming, after)
    runs_on = False
    leaving: list[tuple[int, Obstacle]] = []
    for piece in walls:
        if not lies_on(point, piece):
            continue
        for end in (piece.a, piece.b):
            if end == point:
                continue
            of_coming, of_going = side(coming, end), side(going, end)
            if of_going == 0 and ahead(point, after, end) > 0:
                runs_on = True
            elif of_coming != 0 or ahead(point, before, end) < 0:
                right = (
                    (of_coming > 0 and of_going > 0)
                    if turn > 0
                    else (of_coming > 0 or of_going > 0)
                )
                leaving.append((_RIGHT if right else _LEFT, piece.owner))
    if turn == 0 and ahead(point, before, after) > 0:
        # A U-turn shuts nothing. Unless it is at a free end, the string comes back along the face it came by.
        shut.reverse()
        return runs_on and bool(leaving)
    for which, owner in leaving:
        shut[which].append(owner)
    return runs_on
