"""Small seeded scenes, crowded with grazed corners, shared edges and walls through spaces.

A `Scene` is plain data, which the oracle reads as it is and the product reads as a JSON map. Every
random scene has an attacker called A and a target called T.

A seed names one scene, in a failure's report and in `make compare`. Any change to the order or the
arguments of the calls on `rng` gives every seed another scene.
"""

import json
import os
import random
from dataclasses import dataclass, field, replace
from fractions import Fraction

from cover_cli.formats.load import load
from cover_cli.model.kinds import STANDARD_KINDS
from cover_cli.model.squares import square_name
from tests.oracle.cells import SPANS, cells_of
from tests.oracle.obstacles import ARROW_SLIT, LOOSE, STATUE, STOOD_ON, obstacles_of
from tests.oracle.plane import turn
from tests.oracle.solids import is_buried_in_solids, solids_of
from tests.oracle.spaces import is_buried

SCALE = int(os.environ.get("COVER_TEST_SCALE", "1"))
"""What the numbers of random scenes and fuzzed examples are multiplied by. `make soak` sets it."""

KIND_NAMES = {
    kind.symbol: kind.name
    for kind in STANDARD_KINDS
    if kind.body != "zone" and not kind.symbol.isalpha()
}
"""The name of each kind of obstacle that can be drawn in a grid, by its symbol."""

CELL_SPACING = {"square": (1, 1), "hex-rows": (1, 0.75**0.5), "hex-columns": (0.75**0.5, 1)}
"""How far apart the columns and the rows are in a map file's coordinates."""

# In the lists that are chosen from at random, a repeat makes that choice more likely.
SYMBOL_MIXES = ["#", "#", "###:=&%", "".join(KIND_NAMES), "=:&"]
CREATURE_SIZES = [*SPANS, "large"] + ["medium"] * 12
EXTENT_HEIGHTS = [-5, 0, 2.5, 4, 5, 7.5, 10, 15, 20]
FLYING_HEIGHTS = [0, 0, 0, 0, 5, 5, 10, 12, 25]

BELOW_EVERY_PIT = -20


@dataclass(frozen=True)
class Scene:
    """A map as plain data. Points count in cells along both axes, on hexes too."""

    width: int
    height: int
    shape: str = "square"
    tiles: dict = field(default_factory=dict)
    """This gives the symbol of the terrain that fills a cell, for each cell that is not floor."""
    walls: tuple = ()
    """Each thin wall is a symbol, a start and an end."""
    polygons: tuple = ()
    """Each polygon is a symbol and a list of corners."""
    creatures: dict = field(default_factory=dict)
    """This gives each creature's cell and size, by its name."""
    ground: dict = field(default_factory=dict)
    """This gives the elevation of the ground in a cell, which is otherwise 0."""
    floors: tuple = ()
    """Each floor is a cell and an elevation."""
    extents: dict = field(default_factory=dict)
    """This gives a bottom and a top, by index among the walls and then the polygons."""
    elevations: dict = field(default_factory=dict)
    """This gives each creature's elevation, by its name. It is empty in a flat scene."""

    def cells(self):
        """Return a list of every cell, column by column."""
        return [(x, y) for x in range(self.width) for y in range(self.height)]

    def text(self, **more_keys):
        """Return this scene as a JSON map, with any more top-level keys such as `rules`."""
        walls = [
            {
                "from": self._coordinates(start),
                "to": self._coordinates(end),
                "kind": KIND_NAMES[symbol],
            }
            for symbol, start, end in self.walls
        ]
        terrain = []
        for symbol, ring in self.polygons:
            corners = [self._coordinates(point) for point in ring]
            terrain.append({"polygon": corners, "kind": KIND_NAMES[symbol]})
        listed = walls + terrain
        for index, (bottom, top) in self.extents.items():
            listed[index].update(bottom=bottom, top=top)

        keys = {
            "shape": self.shape,
            "grid": [self._row(y) for y in range(self.height)],
            "walls": walls,
            "terrain": terrain,
            "creatures": {name: self._creature_entry(name) for name in self.creatures},
        }
        if self.ground:
            keys["ground"] = _elevation_entries(self.ground.items())
        if self.floors:
            keys["floors"] = _elevation_entries(self.floors)
        return json.dumps(keys | more_keys)

    def _row(self, y):
        return "".join(self.tiles.get((x, y), ".") for x in range(self.width))

    def _coordinates(self, point):
        """Return a point as a map file gives it, to a thousandth of a square."""
        x, y = point
        x_spacing, y_spacing = CELL_SPACING[self.shape]
        return [round(float(x) * x_spacing, 3), round(float(y) * y_spacing, 3)]

    def _creature_entry(self, name):
        cell, size = self.creatures[name]
        entry = {"at": square_name(cell), "size": size}
        if name in self.elevations:
            entry["elevation"] = self.elevations[name]
        return entry

    def load(self, **more_keys):
        """Return the `BattleMap` that the product reads from `text`."""
        return load("scene.json", text=self.text(**more_keys)).map_or_raise()

    def transformed(self, move, width, height):
        """Return a flat scene on squares, shifted, mirrored or turned onto a map of a new size.

        `move` takes a point and returns where it goes.
        """

        def moved_block(cell, span):
            """Return the top-left cell of a square block after the move, given the one before."""
            x1, y1 = move(cell)
            x2, y2 = move((cell[0] + span, cell[1] + span))
            return min(x1, x2), min(y1, y2)

        tiles = {moved_block(cell, 1): symbol for cell, symbol in self.tiles.items()}
        walls = [(symbol, move(start), move(end)) for symbol, start, end in self.walls]
        polygons = [(symbol, list(map(move, ring))) for symbol, ring in self.polygons]
        creatures = {}
        for name, (cell, size) in self.creatures.items():
            creatures[name] = moved_block(cell, SPANS[size]), size
        return Scene(
            width,
            height,
            tiles=tiles,
            walls=tuple(walls),
            polygons=tuple(polygons),
            creatures=creatures,
        )


def _elevation_entries(cells_and_elevations):
    return [
        {"at": square_name(cell), "elevation": elevation}
        for cell, elevation in cells_and_elevations
    ]


def seeds(count, batch=10):
    """Return at least `count` seeds, times `SCALE`, as ranges of `batch` seeds each.

    A test takes a whole batch, so that the work spreads over cores without thousands of test ids.
    """
    return [range(start, start + batch) for start in range(0, count * SCALE, batch)]


def random_point(rng, scene, near=None):
    """Return a point on a scene's map, and within about two cells of `near` if that is given.

    Most points are on a coarse lattice, where lines meet the ends of walls exactly. On hexes the
    lattice takes in the corners, which are at halves along one axis and thirds along the other.
    """
    steps = rng.choice([1, 1, 2, 2, 4, 5, 1000])
    even_steps = min(steps * 2, 1000)
    x_steps, y_steps = {
        "square": (steps, steps),
        "hex-rows": (even_steps, 3),
        "hex-columns": (3, even_steps),
    }[scene.shape]
    near_x, near_y = near or (None, None)
    x = _random_coordinate(rng, scene.width, x_steps, near_x)
    y = _random_coordinate(rng, scene.height, y_steps, near_y)
    return x, y


def _random_coordinate(rng, length, steps_per_cell, near):
    low, high = 0, length
    if near is not None:
        low = max(low, int(near) - 2)
        high = min(high, int(near) + 2)
    return Fraction(rng.randint(low * steps_per_cell, high * steps_per_cell), steps_per_cell)


def random_scene(seed, shape="square", size=(4, 7), crowding=1.0):
    """Return a flat scene in which A and T, who share no cell, and up to three others can stand.

    `size` is the least and the most cells along a side. `crowding` scales the amount of terrain.
    """
    rng = random.Random(f"{shape} {seed}")
    while True:
        scene = _draw_flat_scene(rng, shape, size, crowding)
        if _has_room_for_everyone(scene):
            return scene


def _draw_flat_scene(rng, shape, size, crowding):
    """Return a random flat scene, whose creatures may be in places where they cannot stand."""
    shortest, longest = size
    width = rng.randint(shortest, longest)
    height = rng.randint(shortest, longest)
    empty = Scene(width, height, shape)
    cells = empty.cells()

    symbols = rng.choice(SYMBOL_MIXES)
    tile_chance = rng.choice([0, 0.1, 0.25]) * crowding
    helpings = max(1, round(len(cells) * crowding / 30))  # There is one for every 30 cells.
    walls = _random_walls(rng, empty, symbols, tries=rng.choice([0, 1, 3, 6]) * helpings)
    polygons = _random_triangles(rng, empty, symbols, tries=rng.choice([0, 0, 0, 1]) * helpings)

    names = "ATxyz"[: rng.randint(2, 5)]
    creatures = {name: (rng.choice(cells), rng.choice(CREATURE_SIZES)) for name in names}
    tiles = {}
    for cell in cells:
        if rng.random() < tile_chance:
            tiles[cell] = rng.choice(symbols)
    return replace(empty, tiles=tiles, walls=walls, polygons=polygons, creatures=creatures)


def _random_walls(rng, scene, symbols, tries):
    """Return up to `tries` thin walls, of which many start where another ends."""
    barriers = [symbol for symbol in symbols if symbol not in LOOSE]
    walls = []
    for _ in range(tries):
        if walls and rng.random() < 0.4:
            _, _, start = rng.choice(walls)
        else:
            start = random_point(rng, scene)
        end = random_point(rng, scene, near=start)
        if end != start:
            walls.append((rng.choice(barriers), start, end))
    return tuple(walls)


def _random_triangles(rng, scene, symbols, tries):
    """Return up to `tries` triangles, none of a kind that can be stood on or shot through."""
    choices = [symbol for symbol in symbols if symbol not in STOOD_ON + ARROW_SLIT] or [STATUE]
    triangles = []
    for _ in range(tries):
        a = random_point(rng, scene)
        b = random_point(rng, scene, near=a)
        c = random_point(rng, scene, near=a)
        if turn(a, b, c) != 0:
            triangles.append((rng.choice(choices), [a, b, c]))
    return tuple(triangles)


def _has_room_for_everyone(scene):
    """Return whether A and T share no cell, and everyone is on the map and not in terrain."""
    spaces = {
        name: cells_of(scene.shape, cell, size) for name, (cell, size) in scene.creatures.items()
    }
    if spaces["A"] & spaces["T"]:
        return False
    whole_map = set(scene.cells())
    if not all(cells <= whole_map for cells in spaces.values()):
        return False
    obstacles = obstacles_of(scene)
    return not any(is_buried(scene.shape, cells, obstacles) for cells in spaces.values())


def random_high_scene(seed, shape="square", size=(3, 6), crowding=0.7):
    """Return a scene with ledges, pits, floors, walls that end, and fliers.

    Most of them are at heights where sheets graze them. A is sometimes right above T. The
    arguments are those of `random_scene`.
    """
    rng = random.Random(f"high {shape} {seed}")
    while True:
        flat = random_scene(rng.random(), shape, size, crowding)
        if _has_arrow_slit(flat) or _has_huge_creature(flat):
            continue  # With height, the oracle knows no arrow slits and is slow on big creatures.
        scene = _with_random_heights(rng, flat)
        if rng.random() < 0.15:
            scene = _with_attacker_above_target(rng, scene)
        solids = solids_of(scene)
        if not any(is_buried_in_solids(scene, name, solids) for name in scene.creatures):
            return scene


def _has_arrow_slit(scene):
    wall_symbols = [symbol for symbol, _, _ in scene.walls]
    return ARROW_SLIT in wall_symbols or ARROW_SLIT in scene.tiles.values()


def _has_huge_creature(scene):
    return any(SPANS[size] >= SPANS["huge"] for _, size in scene.creatures.values())


def _with_random_heights(rng, flat):
    """Return a flat scene with ground, floors, extents and elevations added."""
    ground = dict(_random_patches(rng, flat, [-10, -5, 5, 10, 20], count=rng.choice([0, 0, 1, 2])))
    floors = tuple(_random_patches(rng, flat, [6, 10, 11, 20], count=rng.choice([0, 0, 1])))

    extents = {}
    for index in range(len(flat.walls) + len(flat.polygons)):
        # With uneven ground or floors everything needs an extent, because the oracle does not
        # divide an obstacle where what is under or over it changes.
        if ground or floors or rng.random() < 0.6:
            bottom, top = sorted(rng.sample(EXTENT_HEIGHTS, 2))
            extents[index] = rng.choice([BELOW_EVERY_PIT, BELOW_EVERY_PIT, bottom]), top

    elevations = {}
    for name, (cell, size) in flat.creatures.items():
        cells = cells_of(flat.shape, cell, size)
        surfaces = [max(ground.get(under, 0) for under in cells)]
        surfaces += [elevation for under, elevation in floors if under in cells]
        elevations[name] = rng.choice(surfaces) + rng.choice(FLYING_HEIGHTS)
    return replace(flat, ground=ground, floors=floors, extents=extents, elevations=elevations)


def _random_patches(rng, scene, elevations, count):
    """Return each cell of some rectangles with its elevation, which differs between rectangles."""
    cells = scene.cells()
    patches = []
    for elevation in rng.sample(elevations, count):
        left, top = rng.choice(cells)
        right = left + rng.randint(1, 3)
        bottom = top + rng.randint(1, 3)
        patches += [
            ((x, y), elevation) for x, y in cells if left <= x < right and top <= y < bottom
        ]
    return patches


def _with_attacker_above_target(rng, scene):
    target_cell, target_size = scene.creatures["T"]
    elevation = scene.elevations["T"] + rng.choice([5, 10, 20])
    size = rng.choice(["medium", target_size])
    return replace(
        scene,
        creatures=scene.creatures | {"A": (target_cell, size)},
        elevations=scene.elevations | {"A": elevation},
    )
