"""The maps that the benchmarks run on. Each is the same on every run."""

import json
import random
from itertools import product
from typing import NamedTuple

from cover_cli.model.squares import Cell, square_name

Wall = tuple[tuple[float, float], tuple[float, float]]

_PLOT = 15  # each room of a dungeon lies in a plot this many squares across


class Board(NamedTuple):
    rows: list[str]
    thin: list[Wall]
    creatures: list[Cell]

    def squares(self, symbol: str) -> list[Cell]:
        return [
            (x, y)
            for y, row in enumerate(self.rows)
            for x, tile in enumerate(row)
            if tile == symbol
        ]

    def yaml(self) -> str:
        walls = json.dumps([{"from": a, "to": b} for a, b in self.thin])
        creatures = json.dumps(
            {f"npc-{n}": {"at": square_name(cell)} for n, cell in enumerate(self.creatures)}
        )
        return "\n  ".join(["grid: |", *self.rows]) + f"\nwalls: {walls}\ncreatures: {creatures}\n"

    def hill(self) -> str:
        """Two terraces under the first creature, to add to the YAML."""
        (x, y), last = self.creatures[0], len(self.rows) - 1
        terraces = []
        for radius, elevation in ((4, 5), (2, 10)):
            corners = (
                (min(max(x + by, 0), last), min(max(y + by, 0), last)) for by in (-radius, radius)
            )
            terraces.append({"at": ":".join(map(square_name, corners)), "elevation": elevation})
        return f"ground: {json.dumps(terraces)}\n"


def _dungeon(size: int, rng: random.Random) -> Board:
    """Rooms, corridors, pillars and thin walls."""
    tiles = [["#"] * size for _ in range(size)]
    middles: dict[Cell, Cell] = {}
    thin: list[Wall] = []
    for down, across in product(range(size // _PLOT), repeat=2):
        width, height = rng.randint(7, 13), rng.randint(7, 13)
        left, top = (
            across * _PLOT + rng.randint(1, 14 - width),
            down * _PLOT + rng.randint(1, 14 - height),
        )
        middles[across, down] = left + width // 2, top + height // 2
        for row in tiles[top : top + height]:
            row[left : left + width] = "." * width
        for _ in range(rng.randint(0, 5)):
            tiles[rng.randrange(top + 1, top + height - 1)][
                rng.randrange(left + 1, left + width - 1)
            ] = "#"
        x, y = rng.randrange(left + 1, left + width - 3), rng.randrange(top + 1, top + height - 3)
        thin.append(((x, y), rng.choice([(x + 3, y), (x, y + 3)])))
    for (across, down), (x, y) in middles.items():
        for u, v in filter(
            None, (middles.get((across + 1, down)), middles.get((across, down + 1)))
        ):
            tiles[y][min(x, u) : max(x, u) + 1] = "." * (abs(x - u) + 1)
            for row in tiles[min(y, v) : max(y, v) + 1]:
                row[u] = "."
    return Board(list(map("".join, tiles)), thin, [])


def _pillars(size: int, rng: random.Random) -> Board:
    """Open ground where one square in fifty is a wall."""
    return Board(
        ["".join("#" if rng.random() < 0.02 else "." for _ in range(size)) for _ in range(size)],
        [],
        [],
    )


def board(kind: str, size: int, creatures: int = 40) -> Board:
    rng = random.Random(1)
    bare = {"dungeon": _dungeon, "pillars": _pillars}[kind](size, rng)
    return bare._replace(creatures=rng.sample(bare.squares("."), creatures))


def at_the_limits() -> str:
    """1,000 by 1,000 squares with 200,000 short walls at all angles, and a creature in each far corner."""
    rng = random.Random(1)
    lines = ["size: [1000, 1000]", "creatures: {A: {at: A1}, T: {at: ALL1000}}", "walls:"]
    for _ in range(200_000):
        x, y = rng.randrange(20, 9_970), rng.randrange(20, 9_970)
        far = x + rng.randint(1, 15), y + rng.randint(-15, 15)
        lines.append(f"- {{from: [{x / 10:g},{y / 10:g}], to: [{far[0] / 10:g},{far[1] / 10:g}]}}")
    return "\n".join(lines) + "\n"


def _flat(size: int, creatures: dict[str, str], **keys: object) -> str:
    return json.dumps(
        {
            "size": [size, size],
            "creatures": {name: {"at": at} for name, at in creatures.items()},
            **keys,
        }
    )


def diagonals() -> str:
    """200 by 200, crossed from side to side by 100 slanted low walls."""
    rng = random.Random(1)
    ends = [[round(rng.uniform(0, 200), 2) for _ in range(2)] for _ in range(100)]
    return _flat(
        200,
        {"npc-0": "CW101"},
        walls=[{"from": [0, a], "to": [200, b], "kind": "low-wall"} for a, b in ends],
    )


def mist() -> str:
    """1,000 by 1,000, under 200 banks of mist that each cover half of it."""
    banks = [{"circle": [x, 500], "radius": 2_000, "kind": "mist"} for x in range(300, 700, 2)]
    return _flat(1_000, {"npc-0": "B2", "npc-1": "E3"}, terrain=banks)


def split() -> str:
    """1,000 by 1,000, with one wall between its two creatures."""
    return _flat(
        1_000, {"npc-0": "B2", "npc-1": "ALK999"}, walls=[{"from": [0, 1_000], "to": [1_000, 0]}]
    )


def forest() -> str:
    """60 by 60, with a tree, low wall or bush on one square in six."""
    rng = random.Random(1)
    rows = ["".join(rng.choices(".^*=;", (100, 12, 3, 3, 3), k=60)) for _ in range(60)]
    return Board(["...." + row[4:] for row in rows[:4]] + rows[4:], [], [(1, 1)]).yaml()


def crowd() -> str:
    """Pillars 100, with two sides of 100 creatures mixed across it."""
    pillars = board("pillars", 100, 200)
    creatures = {
        f"npc-{n}": {"at": square_name(it), "side": "ab"[n % 2]}
        for n, it in enumerate(pillars.creatures)
    }
    return json.dumps({"grid": pillars.rows, "creatures": creatures})
