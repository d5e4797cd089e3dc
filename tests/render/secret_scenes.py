"""Random maps in two parts: what the party may perceive, and secrets that it cannot.

The secrets are out of its reach by construction, so no ruling decides what they are:

    A sealed room      It is to the east, behind unbroken walls that are higher than anyone flies.
    A cellar           It lies under solid ground.
    A loft             It is inside the sealed room, or over a roof that covers the whole map.
    Lurkers            They are invisible and hidden, with more Stealth than anyone has Perception.

Everyone in the room, the cellar and the loft is hidden in that way too, unless the party is deaf.
"""

import copy
import random

from cover_cli.model.squares import square_name

WIDTH = 12
HEIGHT = 6
OPEN_COLUMNS = range(7)
WALL_COLUMN = 7
SEALED_COLUMNS = range(8, WIDTH)
ROOF_FT = 20

OPEN_KINDS = ["wall", "door", "window", "statue", "furniture", "fog", "foliage", "curtain", "dark"]
SECRET_KINDS = [*OPEN_KINDS, "magical-darkness", "illusion", "secret-door", "chasm", "ooze"]
AURAS = ["antilife-shell", "spirit-guardians", "pass-without-trace"]


def random_square(rng, columns):
    return square_name((rng.choice(columns), rng.randrange(HEIGHT)))


class Scene:
    """The part of a map that stays the same, and the squares in it that are still free."""

    def __init__(self, seed):
        rng = random.Random(seed)
        self.is_roofed = rng.random() < 0.4
        self.is_deaf = rng.random() < 0.5
        squares = [square_name((column, row)) for column in OPEN_COLUMNS for row in range(HEIGHT)]
        rng.shuffle(squares)

        terrain = [{"at": squares.pop(), "kind": rng.choice(OPEN_KINDS)} for _ in range(7)]
        self.keys = {
            "size": [WIDTH, HEIGHT],
            "light": rng.choice(["bright", "bright", "dim", "dark"]),
            "terrain": terrain,
            "walls": [],
            "floors": [],
            "storeys": [],
            "lights": [{"at": squares.pop(), "bright": 15, "dim": 15}],
            "creatures": self._creatures(rng, squares),
        }
        self._seal_the_room(rng)
        if self.is_roofed:
            everywhere = f"A1:{square_name((WIDTH - 1, HEIGHT - 1))}"
            self.keys["floors"].append({"at": everywhere, "elevation": ROOF_FT})
        self.free_squares = squares

    def _creatures(self, rng, squares):
        senses = {"darkvision": rng.choice([0, 30]), "hearing": 0 if self.is_deaf else 60}
        flight = {"elevation": 10, "conditions": ["flying"]} if rng.random() < 0.4 else {}
        return {
            "Ann": {"at": squares.pop(), "side": "scouts", **senses},
            "Bo": {"at": squares.pop(), "side": "scouts", **senses, **flight},
            "Orc": {"at": squares.pop(), "side": "orcs"},
            "Wolf": {"at": squares.pop(), "side": "wolves"},
        }

    def _seal_the_room(self, rng):
        # A wall with no top would be cut short by the loft, which could be seen from outside.
        if rng.random() < 0.5:
            column = f"{square_name((WALL_COLUMN, 0))}:{square_name((WALL_COLUMN, HEIGHT - 1))}"
            self.keys["terrain"].append({"at": column, "kind": "wall", "top": 100})
        x = SEALED_COLUMNS.start
        ring = [[x, 0], [WIDTH, 0], [WIDTH, HEIGHT], [x, HEIGHT], [x, 0]]
        self.keys["walls"].append({"path": ring, "top": 100})

    def with_secrets(self, seed):
        """Return the keys of this map with some random secrets added."""
        rng = random.Random(seed)
        keys = copy.deepcopy(self.keys)
        keys["name"] = f"Lair {seed}"
        keys["kinds"] = {"ooze": {"like": "difficult"}}
        keys["unplaced"] = {"Reserve": {"side": "reserves"}}
        additions = [self._fill_room, self._add_cellar, self._add_loft, self._add_lurkers]
        for add in rng.sample(additions, rng.randint(1, len(additions))):
            add(rng, keys)
        return keys

    def _add_creature(self, rng, keys, name, is_sealed_in, **own_keys):
        """Add a creature at the head of the list, where it could sway colours and numbers."""
        creature = {"side": rng.choice(["wolves", "cult", "party"]), **own_keys}
        if not (is_sealed_in and self.is_deaf):
            creature |= {"conditions": ["invisible", "hidden"], "stealth": 40}
        if is_sealed_in and rng.random() < 0.5:
            creature["light"] = {"bright": 20, "dim": 20, "magical": rng.random() < 0.5}
        keys["creatures"] = {name: creature} | keys["creatures"]

    def _fill_room(self, rng, keys):
        squares = [square_name((column, row)) for column in SEALED_COLUMNS for row in range(HEIGHT)]
        rng.shuffle(squares)
        for number in range(8):
            kind = rng.choice(SECRET_KINDS)
            keys["terrain"].append({"at": squares.pop(), "kind": kind, "name": f"thing {number}"})
        keys["lights"].append({"at": squares.pop(), "bright": 30, "dim": 30, "name": "brazier"})
        # This is a hair's breadth behind the room's own wall.
        x = SEALED_COLUMNS.start + 0.005
        keys["walls"].append({"from": [x, 1], "to": [x, 2], "kind": "door"})
        self._add_creature(rng, keys, "Lich", is_sealed_in=True, at=squares.pop())
        if rng.random() < 0.5:
            elevation = rng.choice([0, 10])
            keys["floors"].append({"at": squares.pop(), "elevation": elevation, "name": "dais"})
        if rng.random() < 0.5:
            keys["ground"] = [{"at": squares.pop(), "elevation": -10, "name": "pit"}]

    def _add_cellar(self, rng, keys):
        self._add_storey(rng, keys, "crypt", -20, range(WIDTH))

    def _add_loft(self, rng, keys):
        if not self.is_roofed:
            self._add_storey(rng, keys, "loft", rng.choice([5, 30]), SEALED_COLUMNS[2:])
            return
        self._add_storey(rng, keys, "loft", 40, range(WIDTH))
        keys["floors"].append({"at": "B2:E4", "elevation": 60, "name": "spire"})
        on_the_roof = {"bottom": ROOF_FT, "top": ROOF_FT + 10}
        for kind in rng.sample(SECRET_KINDS, 4):
            at = random_square(rng, OPEN_COLUMNS)
            keys["terrain"].append({"at": at, "kind": kind, **on_the_roof})
        x = rng.choice(OPEN_COLUMNS)
        keys["walls"].append({"from": [x, 0], "to": [x, HEIGHT], **on_the_roof})
        lamp = {"at": random_square(rng, OPEN_COLUMNS), "bright": 20, "elevation": ROOF_FT}
        keys["lights"].append(lamp)

    def _add_storey(self, rng, keys, name, elevation, columns):
        row = "".join("." if column in columns else " " for column in range(WIDTH))
        terrain = {"at": random_square(rng, columns[1:]), "kind": rng.choice(SECRET_KINDS)}
        storey = {"name": name, "elevation": elevation, "grid": [row] * HEIGHT}
        if elevation != 5:  # So low a loft would leave no room for those beneath it.
            storey["terrain"] = [terrain]
            at = random_square(rng, columns[:1])
            self._add_creature(rng, keys, name, is_sealed_in=True, at=at, elevation=elevation)
        keys["storeys"].append(storey)

    def _add_lurkers(self, rng, keys):
        first, second = rng.sample(self.free_squares, 2)
        elevation = rng.choice([0, 10])
        self._add_creature(rng, keys, "Druid", is_sealed_in=False, at=first, elevation=elevation)
        self._add_creature(rng, keys, "Steed", is_sealed_in=False, at=second)
        self._add_creature(rng, keys, "Jockey", is_sealed_in=False, riding="Steed", size="small")
        aura = rng.choice(AURAS)
        keys["kinds"][aura] = {"like": "difficult", "walking": rng.choice(["free", "double"])}
        keys["terrain"].append({"at": "B2:F5", "kind": aura, "name": aura, "follows": "Druid"})
