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
        return [(x, y) for y, row in enumerate(self.rows) for x, tile in enumerate(row) if tile == symbol]

    def yaml(self) -> str:
        walls = json.dumps([{"from": a, "to": b} for a, b in self.thin])
        creatures = json.dumps({f"npc-{n}": {"at": square_name(cell)} for n, cell in enumerate(self.creatures)})
        return "\n  ".join(["grid: |", *self.rows]) + f"\nwalls: {walls}\ncreatures: {creatures}\n"

    def hill(self) -> str:
        """Two terraces under the first creature, to add to the YAML."""
        (x, y), last = self.creatures[0], len(self.rows) - 1
        terraces = []
        for radius, elevation in ((4, 5), (2, 10)):
            corners = ((min(max(x + by, 0), last), min(max(y + by, 0), last)) for by in (-radius, radius))
            terraces.append({"at": ":".join(map(square_name, corners)), "elevation": elevation})
        return f"ground: {json.dumps(terraces)}\n"


def _dungeon(size: int, rng: random.Random) -> Board:
    """Rooms, corridors, pillars and thin walls."""
    tiles = [["#"] * size for _ in range(size)]
    middles: dict[Cell, Cell] = {}
    thin: list[Wall] = []
    for down, across in product(range(size // _PLOT), repeat=2):
        width, height = rng.randint(7, 13), rng.randint(7, 13)
        left, top = across * _PLOT + rng.randint(1, 14 - width), down * _PLOT + rng.randint(1, 14 - height)
        middles[across, down] = left + width // 2, top + height // 2
        for row in tiles[top : top + height]:
            row[left : left + width] = "." * width
        for _ in range(rng.randint(0, 5)):
            tiles[rng.randrange(top + 1, top + height - 1)][rng.randrange(left + 1, left + width - 1)] = "#"
        x, y = rng.randrange(left + 1, left + width - 3), rng.randrange(top + 1, top + height - 3)
        thin.append(((x, y), rng.choice([(x + 3, y), (x, y + 3)])))
    for (across, down), (x, y) in middles.items():
        for u, v in filter(None, (middles.get((across + 1, down)), middles.get((across, down + 1)))):
            tiles[y][min(x, u) : max(x, u) + 1] = "." * (abs(x - u) + 1)
            for row in tiles[min(y, v) : max(y, v) + 1]:
                row[u] = "."
    return Board(list(map("".join, tiles)), thin, [])


def _pillars(size: int, rng: random.Random) -> Board:
    """Open ground where one square in fifty is a wall."""
    return Board(["".join("#" if rng.random() < 0.02 else "." for _ in range(size)) for _ in range(size)], [], [])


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
