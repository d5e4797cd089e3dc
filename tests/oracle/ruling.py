"""The rules of cover, word for word and slowly, on a `Scene` of plain data."""

from fractions import Fraction
from itertools import combinations, product

from tests.oracle import plane
from tests.oracle.plane import SQUARE, edges, inside, on, string_is_clear, through, touch

GRADES = {"#": 3, '"': 3, ":": 2, "!": 2, "=": 1, "&": 1, "%": 1, "+": 3, "*": 2, "^": 1}
LOOSE, STOOD_ON = "&%^", "=%^"
SPANS = {"tiny": 1, "small": 1, "medium": 1, "large": 2, "huge": 3, "gargantuan": 4}
SIZES = list(SPANS)
TIERS = ["none", "half", "three-quarters", "total"]


def centre_of(shape, cell):
    if shape == "hex-columns":
        return centre_of("hex-rows", cell[::-1])[::-1]
    if shape == "hex-rows":
        return cell[0] * SQUARE + SQUARE // 2 * (1 + cell[1] % 2), cell[
            1
        ] * SQUARE + SQUARE * 2 // 3
    return cell[0] * SQUARE + SQUARE // 2, cell[1] * SQUARE + SQUARE // 2


def ring_of(shape, cell):
    if shape == "hex-columns":
        return [point[::-1] for point in ring_of("hex-rows", cell[::-1])]
    sixths = (
        [(0, -4), (3, -2), (3, 2), (0, 4), (-3, 2), (-3, -2)]
        if shape == "hex-rows"
        else [(-3, -3), (3, -3), (3, 3), (-3, 3)]
    )
    x, y = centre_of(shape, cell)
    return [(x + dx * SQUARE // 6, y + dy * SQUARE // 6) for dx, dy in sixths]


def cells_of(shape, cell, size):
    span, (x, y) = SPANS[size], cell
    if shape == "square" or span == 1:
        return {(x + dx, y + dy) for dx in range(span) for dy in range(span)}
    if shape == "hex-columns":
        return {it[::-1] for it in cells_of("hex-rows", cell[::-1], size)}
    core = {cell} if span == 3 else {cell, (x + 1, y), (x + y % 2, y + 1)}
    corners = {point for it in core for point in ring_of(shape, it)}
    around = product(range(x - 3, x + 4), range(y - 3, y + 4))
    return core if span == 2 else {it for it in around if corners & set(ring_of(shape, it))}


def outline_of(shape, cells):
    sides = [side for cell in cells for side in edges(ring_of(shape, cell))]
    return [(a, b) for a, b in sides if (b, a) not in sides]


class Thing:
    def __init__(self, symbol, sides, filled):
        self.symbol, self.sides, self.filled, self.grade = symbol, sides, filled, GRADES[symbol]

    def meets(self, sides):
        return any(touch(*a, *b) for a in self.sides for b in sides) or (
            self.filled and inside(sides[0][0], self.sides)
        )


def things_of(scene):
    def point(x, y):
        return int(Fraction(x) * SQUARE), int(Fraction(y) * SQUARE)

    tiles = [
        Thing(symbol, edges(ring_of(scene.shape, cell)), True)
        for cell, symbol in scene.tiles.items()
    ]
    thin = [Thing(symbol, [(point(*a), point(*b))], False) for symbol, a, b in scene.walls]
    return (
        tiles
        + thin
        + [
            Thing(symbol, edges([point(*it) for it in ring]), True)
            for symbol, ring in scene.polygons
        ]
    )


class Standing:
    """A creature's space, and what walls leave of it."""

    def __init__(self, scene, things, name):
        cell, self.size = scene.creatures[name]
        self.cells = cells_of(scene.shape, cell, self.size)
        self.outline = outline_of(scene.shape, self.cells)
        self.rings = {it: ring_of(scene.shape, it) for it in self.cells}
        centres = {it: centre_of(scene.shape, it) for it in self.cells}
        low = [it for it in things if it.filled and it.symbol in STOOD_ON]
        self.on = {
            it: [thing for thing in low if inside(centre, thing.sides)]
            for it, centre in centres.items()
        }
        self.under = [thing for found in self.on.values() for thing in found]
        self.walls = [
            side
            for it in things
            if it.symbol not in LOOSE and it not in self.under
            for side in it.sides
        ]
        x, y = (sum(centre[n] for centre in centres.values()) // len(centres) for n in (0, 1))
        solid = [it for it in things if it.filled and it.symbol not in STOOD_ON]
        nudged = [
            (x + dx * SQUARE // 1000, y + dy * SQUARE // 1000) for dy in (-2, 2) for dx in (-1, 1)
        ]
        free = [it for it in nudged if not any(inside(it, thing.sides) for thing in solid)]
        is_on_an_outline = any(on((x, y), *side) for it in things for side in it.sides)
        self.buried = (
            not free if is_on_an_outline else any(inside((x, y), it.sides) for it in solid)
        )
        stands = [it for it in free if not any(on(it, *wall) for wall in self.walls)] or nudged
        stands = stands if any(on((x, y), *wall) for wall in self.walls) else [(x, y)]
        points = {point for ring in self.rings.values() for point in ring}
        options = [
            (stand, {point: self.moved(stand, point) for point in points}) for stand in stands
        ]
        self.stand, self.corners = max(
            options, key=lambda option: sum(a == b for a, b in option[1].items())
        )

    def moved(self, stand, corner):
        if string_is_clear([stand, corner], self.walls):
            return corner
        near = [wall for wall in self.walls if touch(stand, corner, *wall)]
        stretches = plane.split(stand, corner, near)
        return next(
            a for a, b in stretches if not string_is_clear([stand, plane.middle(a, b)], near)
        )

    def reaches(self, point, outline):
        return inside(point, outline) and string_is_clear([self.stand, point], self.walls)

    def windows(self, walls):
        return plane.reachable_outline(
            self.stand, self.outline, [wall for wall in walls if wall in self.walls]
        )


class Question:
    def __init__(self, scene, attacker, target, every_size):
        things = things_of(scene)
        self.a, self.t = Standing(scene, things, attacker), Standing(scene, things, target)
        things = [
            it for it in things if it not in self.a.under and not self.is_own_slit(it, things)
        ]
        self.things, self.barriers = things, [it for it in things if it.symbol not in LOOSE]
        self.loose = [it.sides for it in things if it.symbol in LOOSE]
        for cell, size in scene.creatures.values():
            cells = cells_of(scene.shape, cell, size)
            big_enough = every_size or SIZES.index(size) >= SIZES.index(self.t.size) - 1
            if big_enough and not cells & (self.a.cells | self.t.cells):
                self.loose.append(outline_of(scene.shape, cells))

    def is_own_slit(self, thing, things):
        if thing.symbol != "!":
            return False
        whole = [thing]
        for member in whole:
            whole += [
                it
                for it in things
                if it.symbol == "!" and it not in whole and it.meets(member.sides)
            ]

        def touches(space):
            return any(
                it.meets(space.outline) or inside(it.sides[0][0], space.outline) for it in whole
            )

        return touches(self.a) and not touches(self.t)

    def walls(self, grade):
        return [side for it in self.barriers if it.grade >= grade for side in it.sides]

    def grade(self, corner, point, loose=True):
        path = [self.a.stand, corner, point, self.t.stand]
        if string_is_clear(path, self.walls(1)):
            return int(loose and any(through(corner, point, outline) for outline in self.loose))
        return next(grade for grade in (3, 2, 1) if not string_is_clear(path, self.walls(grade)))

    def sealed(self):
        for grade in sorted({it.grade for it in self.barriers}, reverse=True):
            walls = self.walls(grade)
            if not plane.sightline_exists(self.a.windows(walls), self.t.windows(walls), walls):
                return grade
        return 0

    def on_cover(self, cell, loose=True):
        return any(
            it in self.things and (loose or it.symbol not in LOOSE) for it in self.t.on[cell]
        )

    def all_clear(self, corner, cells, loose):
        """Try a point in every piece into which anything that could matter cuts the target."""
        rings = [self.t.rings[cell] for cell in cells]
        if any(
            self.grade(corner, self.t.corners[point], loose) for ring in rings for point in ring
        ):
            return False
        outline = [side for ring in rings for side in edges(ring)]
        outline = [(a, b) for a, b in outline if (b, a) not in outline]
        cutting = [wall for wall in self.t.walls if through(*wall, self.t.outline)]
        lines = [*outline, *cutting, *((self.t.stand, end) for wall in cutting for end in wall)]
        marks = {
            end
            for side in [*self.walls(1), *outline, *(it for sides in self.loose for it in sides)]
            for end in side
        }
        for one, other in combinations([*lines, *self.walls(1)], 2):
            if (t := plane.share(*one, *other)) is not None and (cutting or one in outline):
                point = plane.at(*one, t)
                marks |= (
                    {point}
                    if inside(point, outline) or any(on(point, *side) for side in outline)
                    else set()
                )
        for side in outline:
            for stretch in (
                plane.split(*side, [(corner, mark) for mark in marks])
                if plane.turn(*side, corner)
                else ()
            ):
                # Of the points on one ray that the target reaches, the farthest is blocked if any is.
                parts = plane.split(corner, plane.middle(*stretch), [*lines, *self.walls(1)])
                points = [plane.at(*part, 1 - Fraction(1, 10**9)) for part in parts]
                reached = [point for point in points if self.t.reaches(point, outline)]
                if any(self.grade(corner, point, loose) for point in reached[-1:]):
                    return False
        return True


def fifth(scene, attacker, target):
    """The tier, and each corner's own, sorted."""
    question = Question(scene, attacker, target, every_size=False)

    def tier(corner, cell):
        grades = [
            question.grade(corner, question.t.corners[point]) for point in question.t.rings[cell]
        ]
        return (
            2
            if 2 * sum(grade >= 2 for grade in grades) > len(grades)
            else int(any(grades) or question.on_cover(cell))
        )

    corners = [
        min(tier(corner, cell) for cell in question.t.cells)
        for corner in question.a.corners.values()
    ]
    return TIERS[max(min(corners), question.sealed())], [TIERS[it] for it in sorted(corners)]


def minis(scene, attacker, target, plain_melee):
    question = Question(scene, attacker, target, every_size=True)
    a, t, sealed = question.a, question.t, question.sealed()
    if sealed or any(question.on_cover(cell, not plain_melee) for cell in t.cells):
        return "total" if sealed == 3 else "cover"
    if plain_melee:
        apart = {(u, v): max(abs(u[0] - v[0]), abs(u[1] - v[1])) for u in a.cells for v in t.cells}
        pairs = [pair for pair, steps in apart.items() if steps == min(apart.values())]
        clear = any(
            all(question.all_clear(a.corners[it], [v], False) for it in a.rings[u])
            for u, v in pairs
        )
    else:
        clear = any(question.all_clear(corner, t.cells, True) for corner in a.corners.values())
    return "none" if clear else "cover"
