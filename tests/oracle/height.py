"""Height, word for word and slowly: every sheet cuts every thing, and the flat oracle rules on what is left.

Heights are in feet. Each thing is convex, so it is cut by clipping its ring.
"""

from copy import copy
from fractions import Fraction
from functools import cache
from itertools import groupby, pairwise, product
from math import inf
from typing import NamedTuple

from tests.oracle import plane
from tests.oracle.plane import edges, inside, on, string_is_clear, touch
from tests.oracle.ruling import (
    LOOSE,
    SIZES,
    SPANS,
    STOOD_ON,
    TIERS,
    Question,
    Standing,
    Thing,
    centre_of,
    outline_of,
    ring_of,
    things_of,
)

TALL = {"=": 5, "%": 5, "&": 10, "^": 30, "*": 30}
WAIST = Fraction(5, 2)


class Solid(NamedTuple):
    thing: Thing
    bottom: float
    top: float
    level: float = None
    """What it stands on, if it was given no height."""


def solids_of(scene):
    things, found = things_of(scene), []
    places = [*scene.tiles, *[None] * (len(things) - len(scene.tiles))]
    for number, (thing, cell) in enumerate(zip(things, places, strict=True), -len(scene.tiles)):
        base = scene.ground.get(cell, 0)
        stated = scene.extents.get(number)
        found.append(
            Solid(thing, *stated)
            if stated
            else Solid(thing, -inf, base + TALL.get(thing.symbol, inf), base)
        )

    def block(cell):
        return Thing("#", edges(ring_of(scene.shape, cell)), True)

    cells = product(range(scene.width), range(scene.height))
    found += [Solid(block(cell), -inf, scene.ground.get(cell, 0)) for cell in cells]
    return found + [
        Solid(block(cell), elevation - 1, elevation) for cell, elevation in scene.floors
    ]


def covers(thing, point):
    return any(on(point, *side) for side in thing.sides) or (
        thing.filled and inside(point, thing.sides)
    )


class Figure:
    def __init__(self, scene, name, solids=None, narrowed_to=None):
        self.solids = solids = solids or solids_of(scene)
        self.feet, (_, self.size) = Fraction(scene.elevations[name]), scene.creatures[name]
        where = (
            type(scene)(0, 0, scene.shape, creatures={name: (narrowed_to, "medium")})
            if narrowed_to
            else scene
        )
        waist = self.feet + WAIST
        self.standing = Standing(
            where, [it.thing for it in solids if it.bottom <= waist < it.top], name
        )
        self.is_buried = Standing(
            where, [it.thing for it in solids if it.bottom <= waist and self.feet < it.top], name
        ).buried
        self.cells, self.stand = self.standing.cells, self.standing.stand
        centres = [centre_of(scene.shape, cell) for cell in self.cells]
        self.centres, self.centre = (
            centres,
            tuple(sum(axis) // len(centres) for axis in zip(*centres, strict=True)),
        )
        overhead = [it for it in solids if it.bottom > waist and it.thing.symbol not in LOOSE]
        ceiling = min((it.bottom for it in overhead if covers(it.thing, self.stand)), default=inf)
        layers = ((waist + 5 * n, self.feet + 5 * n + 5) for n in range(SPANS[self.size]))
        self.layers = [
            [it for it in layer if it < ceiling] for layer in layers if layer[0] < ceiling
        ]
        self.heights = [height for layer in self.layers for height in layer]
        self.top = min(self.feet + 5 * SPANS[self.size], ceiling)

    def overlaps(self, other):
        return bool(self.cells & other.cells) and max(self.feet, other.feet) < min(
            self.top, other.top
        )

    def stands_in(self, solid, low, high):
        is_low = (
            solid.thing.filled
            and solid.thing.symbol in STOOD_ON
            and solid.bottom <= high
            and low < solid.top
        )
        return is_low and any(inside(centre, solid.thing.sides) for centre in self.centres)


class Sheet:
    def __init__(self, shape, near, far, leans, first, last):
        wx, wy = {"square": (4, 4), "hex-rows": (4, 3), "hex-columns": (3, 4)}[shape]
        (x, y), (u, v) = near.centre, far.centre
        self.along = lambda point: wx * (u - x) * (point[0] - x) + wy * (v - y) * (point[1] - y)
        self.start = max(
            map(
                self.along,
                [a for a, _ in near.standing.outline] if leans else [near.centre, near.stand],
            )
        )
        self.end = min(map(self.along, [*far.centres, far.stand]))
        self.first, self.last = first, last

    def height(self, point):
        share = Fraction(self.along(point) - self.start) / (self.end - self.start)
        return self.first + (self.last - self.first) * min(1, max(0, share))

    def cut(self, solid):
        """Split each side wherever the sheet could come to the bottom or top, and keep the bits that it is within."""
        thing, rise = solid.thing, self.last - self.first
        if solid.bottom <= min(self.first, self.last) and max(self.first, self.last) < solid.top:
            return thing
        limits = [
            Fraction(it)
            for it in solid[1:3]
            if min(self.first, self.last) <= it <= max(self.first, self.last)
        ]
        marks = [
            self.start + (it - self.first) / rise * (self.end - self.start) for it in limits if rise
        ]
        bits = []
        for a, b in thing.sides:
            run = self.along(b) - self.along(a)
            shares = sorted(
                {0, 1} | {t for it in marks if run and 0 < (t := (it - self.along(a)) / run) < 1}
            )
            ends = [plane.at(a, b, t) for t in shares]
            bits += [
                it
                for it in pairwise(ends)
                if solid.bottom <= self.height(plane.middle(*it)) < solid.top
            ]
        if thing.filled and bits:
            bits = edges(
                [point for point, _ in groupby(point for bit in bits for point in bit)][
                    : -1 if bits[0][0] == bits[-1][1] else None
                ]
            )
        return Thing(thing.symbol, bits, thing.filled) if bits else None


class OnSheet(Question):
    """The flat question that one sheet leaves."""

    def __init__(self, ask, a, t, sheet, target_height):
        is_level = a.feet == t.feet
        cut = {
            it: it.thing if is_level and it.level == a.feet else sheet.cut(it)
            for it in ask.solids + ask.creatures
        }
        kept = {it: thing for it, thing in cut.items() if thing}
        self.a, self.t = (self.placed(figure, kept) for figure in (a, t))
        counted = {
            it: thing
            for it, thing in kept.items()
            if not a.stands_in(it, a.feet + WAIST, a.feet + WAIST)
        }
        self.things = list(counted.values())
        self.barriers = [it for it in self.things if it.symbol not in LOOSE]
        self.loose = [it.sides for it in self.things if it.symbol in LOOSE]
        low = {
            it: thing for it, thing in counted.items() if thing.filled and thing.symbol in STOOD_ON
        }
        there = {
            it: thing
            for it, thing in low.items()
            if thing is it.thing or it.bottom <= target_height < it.top
        }
        centres = {cell: centre_of(ask.scene.shape, cell) for cell in t.cells}
        self.t.on = {
            cell: [thing for it, thing in there.items() if inside(at, it.thing.sides)]
            for cell, at in centres.items()
        }

    @staticmethod
    def placed(figure, kept):
        standing = copy(figure.standing)
        cutting = (
            thing for it, thing in kept.items() if not figure.stands_in(it, figure.feet, figure.top)
        )
        standing.walls = [
            side for thing in cutting if thing.symbol not in LOOSE for side in thing.sides
        ]
        standing.corners = {
            point: standing.moved(standing.stand, point) for point in standing.corners
        }
        return standing


class Ask:
    def __init__(self, scene, attacker, target, is_minis):
        self.scene, self.is_minis, self.solids = scene, is_minis, solids_of(scene)
        figures = {name: Figure(scene, name, self.solids) for name in scene.creatures}
        self.ends = a, t = figures[attacker], figures[target]
        self.names = attacker, target
        others = (it for it in figures.values() if not it.overlaps(a) and not it.overlaps(t))
        self.creatures = [
            Solid(
                Thing("&", ordered(outline_of(scene.shape, it.cells)), True),
                it.feet,
                it.top,
                it.feet,
            )
            for it in others
            if is_minis or SIZES.index(it.size) >= SIZES.index(t.size) - 1
        ]

    def grade(self):
        a, t = self.ends
        if not a.cells & t.cells:
            return self.apart(a, t)
        narrow = [
            list(self.narrowed(figure, name))
            for figure, name in zip(self.ends, self.names, strict=True)
        ]
        return min(
            self.upright(*pair) if pair[0].cells == pair[1].cells else self.apart(*pair)
            for pair in product(*narrow)
        )

    def narrowed(self, figure, name):
        for cell in figure.cells:
            narrow = Figure(self.scene, name, self.solids, cell)
            if string_is_clear([figure.stand, narrow.stand], figure.standing.walls):
                yield narrow

    def upright(self, a, t):
        lower, upper = sorted((a, t), key=lambda it: it.feet)
        low, high = min(max(lower.heights), min(upper.heights)), min(upper.heights)
        things = [
            it
            for it in self.solids + self.creatures
            if not a.stands_in(it, a.feet + WAIST, a.feet + WAIST)
        ]
        between = [
            it
            for it in things
            if it.bottom <= high and low < it.top and covers(it.thing, lower.stand)
        ]
        level = (it for it in things if it.bottom <= high < it.top and it.thing.symbol not in LOOSE)
        between += [
            it
            for it in level
            if any(touch(lower.stand, upper.stand, *side) for side in it.thing.sides)
        ]
        waist = (t.layers[0] if t is upper else t.layers[-1])[0]
        between += [it for it in things if t.stands_in(it, waist, waist)]
        return max((it.thing.grade for it in between), default=0)

    def apart(self, a, t):
        @cache
        def question(is_reversed, leans, eye, height):
            sheet = Sheet(
                self.scene.shape,
                *((t, a, leans, height, eye) if is_reversed else (a, t, leans, eye, height)),
            )
            return OnSheet(self, a, t, sheet, height) if sheet.start < sheet.end else None

        stances = product((False, True), a.heights, t.layers)
        layers = (
            [question(False, leans, eye, height) for height in layer]
            for leans, eye, layer in stances
        )
        by_lines = 2
        for sheets in filter(all, layers):
            by_lines = by_lines and min(
                by_lines, (self.whole_space if self.is_minis else self.corner_lines)(sheets)
            )
        sealed, tried = 3, set()
        for it in filter(
            None,
            (question(*it) for it in product((False, True), (False, True), a.heights, t.heights)),
        ):
            if (key := tuple(tuple(thing.sides) for thing in it.barriers)) not in tried:
                tried.add(key)
                sealed = min(sealed, it.sealed())
            if sealed <= by_lines:
                break
        return max(sealed, by_lines)

    @staticmethod
    def corner_lines(sheets):
        def tier(corner, cell):
            grades = []
            for point in sheets[0].t.rings[cell]:
                each = [it.grade(it.a.corners[corner], it.t.corners[point]) for it in sheets]
                grades.append(min(each) if all(each) else int(any(each)))
            on_cover = any(it.on_cover(cell) for it in sheets)
            return (
                2
                if 2 * sum(grade >= 2 for grade in grades) > len(grades)
                else int(any(grades) or on_cover)
            )

        return min(tier(*it) for it in product(sheets[0].a.corners, sheets[0].t.cells))

    @staticmethod
    def whole_space(sheets):
        cells = sheets[0].t.cells
        if any(it.on_cover(cell) for it in sheets for cell in cells):
            return 1
        corners = sheets[0].a.corners
        return int(
            not any(
                all(it.all_clear(it.a.corners[corner], cells, True) for it in sheets)
                for corner in corners
            )
        )


def ordered(sides):
    """An outline's sides, each leading on to the next."""
    onward, ring = dict(sides), [sides[0][0]]
    while len(ring) < len(sides):
        ring.append(onward[ring[-1]])
    return edges(ring)


def fifth(scene, attacker, target):
    return TIERS[Ask(scene, attacker, target, is_minis=False).grade()]


def minis(scene, attacker, target):
    return ["none", "cover", "cover", "total"][Ask(scene, attacker, target, is_minis=True).grade()]
