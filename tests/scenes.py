"""Small seeded scenes, crowded with grazed corners, shared edges and walls through spaces."""

import json
import os
import random
from dataclasses import dataclass, field, replace
from fractions import Fraction

from cover_cli.formats.load import load
from cover_cli.model.kinds import STANDARD_KINDS
from cover_cli.model.squares import square_name
from tests.oracle import plane
from tests.oracle.height import Figure
from tests.oracle.ruling import LOOSE, SPANS, STOOD_ON, Standing, cells_of, things_of

# `make soak` multiplies the number of random scenes, and the fuzzers' examples.
SCALE = int(os.environ.get("COVER_TEST_SCALE", "1"))
KINDS = {
    kind.symbol: kind.name
    for kind in STANDARD_KINDS
    if kind.body != "zone" and not kind.symbol.isalpha()
}


@dataclass(frozen=True)
class Scene:
    """On hexes, points count cells along both axes."""

    width: int
    height: int
    shape: str = "square"
    tiles: dict = field(default_factory=dict)
    walls: tuple = ()
    polygons: tuple = ()
    creatures: dict = field(default_factory=dict)
    ground: dict = field(default_factory=dict)
    floors: tuple = ()
    """Each a cell and an elevation."""
    extents: dict = field(default_factory=dict)
    """A bottom and top, by place among the walls and then the polygons."""
    elevations: dict = field(default_factory=dict)

    def text(self, **more):
        stretch = {"square": (1, 1), "hex-rows": (1, 0.75**0.5), "hex-columns": (0.75**0.5, 1)}[
            self.shape
        ]

        def point(it):
            return [
                round(float(value) * scale, 3) for value, scale in zip(it, stretch, strict=True)
            ]

        keys = {
            "shape": self.shape,
            "grid": [
                "".join(self.tiles.get((x, y), ".") for x in range(self.width))
                for y in range(self.height)
            ],
            "walls": [
                {"from": point(a), "to": point(b), "kind": KINDS[symbol]}
                for symbol, a, b in self.walls
            ],
            "terrain": [
                {"polygon": list(map(point, ring)), "kind": KINDS[symbol]}
                for symbol, ring in self.polygons
            ],
            "creatures": {
                name: {"at": square_name(cell), "size": size}
                for name, (cell, size) in self.creatures.items()
            },
        }
        for number, (bottom, top) in self.extents.items():
            (keys["walls"] + keys["terrain"])[number].update(bottom=bottom, top=top)
        for name, elevation in self.elevations.items():
            keys["creatures"][name]["elevation"] = elevation
        for key, levels in (("ground", self.ground.items()), ("floors", self.floors)):
            if levels:
                keys[key] = [
                    {"at": square_name(cell), "elevation": elevation} for cell, elevation in levels
                ]
        return json.dumps(keys | more)

    def load(self, **more):
        return load("scene.json", text=self.text(**more)).map_or_raise()

    def mapped(self, move, width, height):
        """A square scene with every point moved by a shift, mirroring or quarter turn."""

        def corner(cell, span=1):
            return tuple(
                map(min, zip(move(*cell), move(cell[0] + span, cell[1] + span), strict=True))
            )

        return Scene(
            width,
            height,
            tiles={corner(cell): symbol for cell, symbol in self.tiles.items()},
            walls=tuple((symbol, move(*a), move(*b)) for symbol, a, b in self.walls),
            polygons=tuple((symbol, [move(*it) for it in ring]) for symbol, ring in self.polygons),
            creatures={
                name: (corner(cell, SPANS[size]), size)
                for name, (cell, size) in self.creatures.items()
            },
        )


def random_point(rng, scene, near=None):
    """Mostly on a coarse lattice, where lines meet ends exactly."""
    fine = rng.choice([1, 1, 2, 2, 4, 5, 1000])
    steps = {
        "square": (fine, fine),
        "hex-rows": (min(fine * 2, 1000), 3),
        "hex-columns": (3, min(fine * 2, 1000)),
    }
    spans = [(0, size) for size in (scene.width, scene.height)]
    if near:
        spans = [
            (max(0, int(value) - 2), min(size, int(value) + 2))
            for value, (_, size) in zip(near, spans, strict=True)
        ]
    return tuple(
        Fraction(rng.randint(a * n, b * n), n)
        for (a, b), n in zip(spans, steps[scene.shape], strict=True)
    )


def random_scene(seed, shape="square", size=(4, 7), crowding=1.0):
    """A scene in which A and T, who share no square, and some others can all stand."""
    rng = random.Random(f"{shape} {seed}")
    while True:
        scene = Scene(rng.randint(*size), rng.randint(*size), shape)
        cells = [(x, y) for x in range(scene.width) for y in range(scene.height)]
        symbols = rng.choice(["#", "#", "###:=&%", "".join(KINDS), "=:&"])
        barriers = [symbol for symbol in symbols if symbol not in LOOSE]
        density, amount = (
            rng.choice([0, 0.1, 0.25]) * crowding,
            max(1, round(len(cells) * crowding / 30)),
        )
        walls, polygons = [], []
        for _ in range(rng.choice([0, 1, 3, 6]) * amount):
            start = (
                rng.choice(walls)[2] if walls and rng.random() < 0.4 else random_point(rng, scene)
            )
            if (end := random_point(rng, scene, near=start)) != start:
                walls.append((rng.choice(barriers), start, end))
        for _ in range(rng.choice([0, 0, 0, 1]) * amount):
            first = random_point(rng, scene)
            ring = [first, random_point(rng, scene, first), random_point(rng, scene, first)]
            if plane.turn(*ring):
                polygons.append(
                    (
                        rng.choice(
                            [symbol for symbol in symbols if symbol not in STOOD_ON + "!"] or "&"
                        ),
                        ring,
                    )
                )
        sizes = [*SPANS, "large", *["medium"] * 12]
        creatures = {
            name: (rng.choice(cells), rng.choice(sizes)) for name in "ATxyz"[: rng.randint(2, 5)]
        }
        tiles = {cell: rng.choice(symbols) for cell in cells if rng.random() < density}
        scene = replace(
            scene, tiles=tiles, walls=tuple(walls), polygons=tuple(polygons), creatures=creatures
        )
        spaces = [cells_of(shape, *place) for place in creatures.values()]
        if not spaces[0] & spaces[1] and all(space <= set(cells) for space in spaces):
            things = things_of(scene)
            if not any(Standing(scene, things, name).buried for name in creatures):
                return scene


def random_high_scene(seed, shape="square", size=(3, 6), crowding=0.7):
    """With ledges, pits, floors, walls that end and fliers, mostly at heights where sheets graze them."""
    rng = random.Random(f"high {shape} {seed}")
    heights = [-5, 0, 2.5, 4, 5, 5, 7.5, 10, 10, 15, 20]
    while True:
        flat = random_scene(rng.random(), shape, size, crowding)
        if (
            "!" in flat.text()
            or "arrow" in flat.text()
            or any(SPANS[it] > 2 for _, it in flat.creatures.values())
        ):
            continue
        cells = [(x, y) for x in range(flat.width) for y in range(flat.height)]

        def block(cells=cells):
            (left, top), across, down = rng.choice(cells), rng.randint(1, 3), rng.randint(1, 3)
            return [(x, y) for x, y in cells if left <= x < left + across and top <= y < top + down]

        ground = {
            cell: it
            for it in rng.sample([-10, -5, 5, 10, 20], rng.choice([0, 0, 1, 2]))
            for cell in block()
        }
        floors = tuple(
            (cell, it)
            for it in rng.sample([6, 10, 11, 20], rng.choice([0, 0, 1]))
            for cell in block()
        )
        extents = {}
        for number in range(len(flat.walls) + len(flat.polygons)):
            if (
                ground or rng.random() < 0.6
            ):  # the oracle does not part a thing where the ground under it changes
                bottom, top = sorted(rng.sample(sorted(set(heights)), 2))
                extents[number] = rng.choice([-20, -20, bottom]), top
        elevations = {}
        for name, place in flat.creatures.items():
            under = cells_of(shape, *place)
            surfaces = [
                max(ground.get(cell, 0) for cell in under),
                *(it for cell, it in floors if cell in under),
            ]
            elevations[name] = rng.choice(surfaces) + rng.choice([0, 0, 0, 0, 5, 5, 10, 12, 25])
        scene = replace(flat, ground=ground, floors=floors, extents=extents, elevations=elevations)
        if rng.random() < 0.15:  # one above the other
            above = elevations["T"] + rng.choice([5, 10, 20])
            place = scene.creatures["T"][0], rng.choice(["medium", scene.creatures["T"][1]])
            scene = replace(
                scene,
                creatures=scene.creatures | {"A": place},
                elevations=elevations | {"A": above},
            )
        if not any(Figure(scene, name).is_buried for name in scene.creatures):
            return scene


def seeds(count, batch=10):
    """Seeds in batches, so that the work spreads over cores without thousands of test ids."""
    return [range(start, start + batch) for start in range(0, count * SCALE, batch)]
