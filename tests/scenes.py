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
from tests.oracle.ruling import LOOSE, SPANS, STOOD_ON, Standing, cells_of, things_of

# `make soak` multiplies the number of random scenes, and the fuzzers' examples.
SCALE = int(os.environ.get("COVER_TEST_SCALE", "1"))
KINDS = {kind.symbol: kind.name for kind in STANDARD_KINDS if kind.body != "zone"}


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

    def text(self, **more):
        stretch = {"square": (1, 1), "hex-rows": (1, 0.75**0.5), "hex-columns": (0.75**0.5, 1)}[self.shape]

        def point(it):
            return [round(float(value) * scale, 3) for value, scale in zip(it, stretch, strict=True)]

        keys = {
            "shape": self.shape,
            "grid": ["".join(self.tiles.get((x, y), ".") for x in range(self.width)) for y in range(self.height)],
            "walls": [{"from": point(a), "to": point(b), "kind": KINDS[symbol]} for symbol, a, b in self.walls],
            "terrain": [{"polygon": list(map(point, ring)), "kind": KINDS[symbol]} for symbol, ring in self.polygons],
            "creatures": {
                name: {"at": square_name(cell), "size": size} for name, (cell, size) in self.creatures.items()
            },
        }
        return json.dumps(keys | more)

    def load(self, **more):
        return load("scene.json", text=self.text(**more)).whole()

    def mapped(self, move, width, height):
        """A square scene with every point moved by a shift, mirroring or quarter turn."""

        def corner(cell, span=1):
            return tuple(map(min, zip(move(*cell), move(cell[0] + span, cell[1] + span), strict=True)))

        return Scene(
            width,
            height,
            tiles={corner(cell): symbol for cell, symbol in self.tiles.items()},
            walls=tuple((symbol, move(*a), move(*b)) for symbol, a, b in self.walls),
            polygons=tuple((symbol, [move(*it) for it in ring]) for symbol, ring in self.polygons),
            creatures={name: (corner(cell, SPANS[size]), size) for name, (cell, size) in self.creatures.items()},
        )


def random_point(rng, scene, near=None):
    """Mostly on a coarse lattice, where lines meet ends exactly."""
    fine = rng.choice([1, 1, 2, 2, 4, 5, 1000])
    steps = {"square": (fine, fine), "hex-rows": (min(fine * 2, 1000), 3), "hex-columns": (3, min(fine * 2, 1000))}
    spans = [(0, size) for size in (scene.width, scene.height)]
    if near:
        spans = [
            (max(0, int(value) - 2), min(size, int(value) + 2)) for value, (_, size) in zip(near, spans, strict=True)
        ]
    return tuple(Fraction(rng.randint(a * n, b * n), n) for (a, b), n in zip(spans, steps[scene.shape], strict=True))


def random_scene(seed, shape="square", size=(4, 7), crowding=1.0):
    """A scene in which A and T, who share no square, and some others can all stand."""
    rng = random.Random(f"{shape} {seed}")
    while True:
        scene = Scene(rng.randint(*size), rng.randint(*size), shape)
        cells = [(x, y) for x in range(scene.width) for y in range(scene.height)]
        symbols = rng.choice(["#", "#", "###:=&%", "".join(KINDS), "=:&"])
        barriers = [symbol for symbol in symbols if symbol not in LOOSE]
        density, amount = rng.choice([0, 0.1, 0.25]) * crowding, max(1, round(len(cells) * crowding / 30))
        walls, polygons = [], []
        for _ in range(rng.choice([0, 1, 3, 6]) * amount):
            start = rng.choice(walls)[2] if walls and rng.random() < 0.4 else random_point(rng, scene)
            if (end := random_point(rng, scene, near=start)) != start:
                walls.append((rng.choice(barriers), start, end))
        for _ in range(rng.choice([0, 0, 0, 1]) * amount):
            first = random_point(rng, scene)
            ring = [first, random_point(rng, scene, first), random_point(rng, scene, first)]
            if plane.turn(*ring):
                polygons.append(
                    (rng.choice([symbol for symbol in symbols if symbol not in STOOD_ON + "!"] or "&"), ring)
                )
        sizes = [*SPANS, "large", *["medium"] * 12]
        creatures = {name: (rng.choice(cells), rng.choice(sizes)) for name in "ATxyz"[: rng.randint(2, 5)]}
        tiles = {cell: rng.choice(symbols) for cell in cells if rng.random() < density}
        scene = replace(scene, tiles=tiles, walls=tuple(walls), polygons=tuple(polygons), creatures=creatures)
        spaces = [cells_of(shape, *place) for place in creatures.values()]
        if not spaces[0] & spaces[1] and all(space <= set(cells) for space in spaces):
            things = things_of(scene)
            if not any(Standing(scene, things, name).buried for name in creatures):
                return scene


def seeds(count, batch=10):
    """Seeds in batches, so that the work spreads over cores without thousands of test ids."""
    return [range(start, start + batch) for start in range(0, count * SCALE, batch)]
