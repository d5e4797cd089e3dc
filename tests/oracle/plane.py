"""Strings and sightlines, by search. A square is `SQUARE` across, so a step of 1 is a nudge "as little as you like"."""

from fractions import Fraction
from functools import cmp_to_key
from itertools import combinations, pairwise, product

SQUARE = 6000 * 10**60
NUDGE = 10**20


def turn(a, b, c):
    value = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    return (value > 0) - (value < 0)


def on(point, a, b):
    return (
        all(min(a[n], b[n]) <= point[n] <= max(a[n], b[n]) for n in (0, 1))
        and turn(a, b, point) == 0
    )


def cross(a, b, c, d):
    return turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0


def touch(a, b, c, d):
    if any(max(a[n], b[n]) < min(c[n], d[n]) or max(c[n], d[n]) < min(a[n], b[n]) for n in (0, 1)):
        return False
    return cross(a, b, c, d) or on(a, c, d) or on(b, c, d) or on(c, a, b) or on(d, a, b)


def share(a, b, c, d):
    """How far from a to b their line meets that of c and d, if they are not parallel."""
    slant = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0])
    return (
        Fraction((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0]), slant)
        if slant
        else None
    )


def at(a, b, t):
    point = (a[n] + t * (b[n] - a[n]) for n in (0, 1))
    return tuple(int(value) if value == int(value) else value for value in point)


def edges(ring):
    return list(pairwise([*ring, ring[0]]))


def inside(point, outline):
    if any(on(point, *edge) for edge in outline):
        return False
    return (
        sum(
            (a[1] > point[1]) != (b[1] > point[1]) and (turn(a, b, point) > 0) == (b[1] > a[1])
            for a, b in outline
        )
        % 2
        == 1
    )


def split(a, b, lines):
    """The stretches into which some infinite lines cut a segment."""
    cuts = {0, 1} | {t for line in lines if (t := share(a, b, *line)) is not None and 0 < t < 1}
    return [(at(a, b, s), at(a, b, t)) for s, t in pairwise(sorted(cuts))]


def middle(a, b):
    return at(a, b, Fraction(1, 2))


def through(a, b, outline):
    if a != b and len({turn(a, b, start) for start, _ in outline} - {0}) < 2:
        return False
    return any(inside(middle(*part), outline) for part in split(a, b, outline))


def round_the_clock(directions):
    def order(u, v):
        return ((u[1], u[0]) < (0, 0)) - ((v[1], v[0]) < (0, 0)) or -turn((0, 0), u, v)

    scaled = {
        tuple(Fraction(value) / max(map(abs, way)) for value in way)
        for way in directions
        if any(way)
    }
    return sorted(scaled | {(1, 0), (0, 1), (-1, 0), (0, -1)}, key=cmp_to_key(order))


def string_is_clear(path, walls):
    path = [point for number, point in enumerate(path) if not number or point != path[number - 1]]
    walls = [wall for wall in walls if any(touch(*leg, *wall) for leg in pairwise(path))]
    if not walls:
        return True
    if any(cross(*leg, *wall) for leg in pairwise(path) for wall in walls):
        return False
    stations = [path[0]]
    for a, b in pairwise(path):
        ends = {end for wall in walls for end in wall if on(end, a, b) and end != a} | {b}
        stations += sorted(ends, key=lambda end: abs(end[0] - a[0]) + abs(end[1] - a[1]))

    def free(a, b):
        return not any(touch(a, b, *wall) for wall in walls)

    reached = None
    for number, (x, y) in enumerate(stations):
        marks = [end for wall in walls if on((x, y), *wall) for end in wall] + stations[
            max(0, number - 1) : number + 2
        ]
        ways = round_the_clock([(u - x, v - y) for u, v in marks])
        spots = [
            (int(x + NUDGE * (u[0] + v[0])), int(y + NUDGE * (u[1] + v[1]))) for u, v in edges(ways)
        ]
        here = {
            spot
            for spot in spots
            if reached is None or any(free(before, spot) for before in reached)
        }
        for a, b in 2 * edges(spots) + 2 * edges(spots[::-1]):
            if a in here and b not in here and free(a, b):
                here.add(b)
        reached = here
    return bool(reached)


def reachable_outline(stand, outline, walls):
    if not any(through(*wall, outline) for wall in walls):
        return outline
    walls = [
        wall
        for wall in walls
        if through(*wall, outline) or any(touch(*wall, *edge) for edge in outline)
    ]
    lines = [*walls, *((stand, end) for wall in walls for end in wall)]
    parts = []
    for edge in outline:
        if turn(*edge, stand):
            first = len(parts)
            for a, b in split(*edge, lines):
                if string_is_clear([stand, middle(a, b)], walls):
                    parts.append(
                        (parts.pop()[0], b) if len(parts) > first and parts[-1][1] == a else (a, b)
                    )
    return parts


def sightline_exists(starts, ends, walls):
    """If any line joins the two outlines, so does one that can be swung until it rests against two marked points."""
    if not starts or not ends:
        return False
    rim = [point for edge in starts + ends for point in edge]
    hull = [
        (a, b)
        for a, b in product(set(rim), repeat=2)
        if a != b and all(turn(a, b, c) >= 0 for c in rim)
    ]
    walls = [
        wall
        for wall in walls
        if not any(turn(a, b, wall[0]) < 0 and turn(a, b, wall[1]) < 0 for a, b in hull)
    ]
    marks = {*rim, *(end for wall in walls for end in wall)}
    marks |= {
        at(*edge, share(*edge, *other))
        for edge in starts + ends
        for other in walls + ends
        if cross(*edge, *other)
    }
    marks = {(int(x), int(y)) for x, y in marks}  # off by far less than a nudge
    starts, ends = (
        [tuple((int(x), int(y)) for x, y in edge) for edge in side] for side in (starts, ends)
    )
    for p, q in combinations(marks, 2):
        length = max(abs(q[0] - p[0]), abs(q[1] - p[1]))
        dx, dy = (p[1] - q[1]) * NUDGE // length, (q[0] - p[0]) * NUDGE // length
        for s, t in product(
            (10007, -10007), (16183, -16183)
        ):  # unequal, so that it pivots on no third mark
            a, b = (p[0] + s * dx, p[1] + s * dy), (q[0] + t * dx, q[1] + t * dy)

            def hits(segments, a=a, b=b):
                return [
                    share(a, b, *it) for it in segments if turn(a, b, it[0]) * turn(a, b, it[1]) < 0
                ]

            if (near := hits(starts)) and (far := hits(ends)):
                stops = hits(walls)
                if any(
                    not any(min(u, v) <= stop <= max(u, v) for stop in stops)
                    for u in near
                    for v in far
                ):
                    return True
    return False
