"""What a move costs and provokes, at the prompt and as `path` and `spots`."""

import random
from itertools import product
from math import inf

import pytest

from cover_cli import path, spots
from cover_cli.model.squares import square_name
from tests.conftest import map_from_keys
from tests.examples import assert_holds, each_example
from tests.scenes import seeds

WIDTH = 8
HEIGHT = 5


@each_example(__file__, "move.yaml")
def test_example(example):
    assert_holds(example)


@each_example(__file__, "ways.yaml")
def test_way(example):
    assert_holds(example)


def random_grid(rng):
    """Return rows of floor, walls, furniture and enemies, from the mover to a free far corner."""
    tiles = rng.choices(".#%e", weights=(14, 2, 2, 2), k=WIDTH * HEIGHT)
    tiles[0], tiles[-1] = "A", "."
    return ["".join(tiles[row * WIDTH : (row + 1) * WIDTH]) for row in range(HEIGHT)]


def best_by_brute_force(grid):
    """Return the least cost to the far corner, and the fewest attacks at that cost, or None.

    It tries every set of enemies that a way could provoke, and shares no code with the search.
    """
    tiles = {(x, y): tile for y, row in enumerate(grid) for x, tile in enumerate(row)}
    enemies = [cell for cell, tile in tiles.items() if tile == "e"]

    def is_beside(one, other):
        return max(abs(one[0] - other[0]), abs(one[1] - other[1])) <= 1

    def can_strike(enemy, cell):
        corners = [tiles[enemy[0], cell[1]], tiles[cell[0], enemy[1]]]
        return is_beside(enemy, cell) and corners != ["#", "#"]

    costs = {((0, 0), frozenset()): 0}
    unexplored = list(costs)
    while unexplored:
        state = unexplored.pop(0)
        (x, y), provoked = state
        for end in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            if tiles.get(end, "#") in "#e" or "#" in (tiles[end[0], y], tiles[x, end[1]]):
                continue
            left = {one for one in enemies if can_strike(one, (x, y)) and not is_beside(one, end)}
            next_state = (end, provoked | left)
            cost = costs[state] + (10 if tiles[end] == "%" else 5)
            if cost < costs.get(next_state, inf):
                costs[next_state] = cost
                unexplored.append(next_state)
    goal = (WIDTH - 1, HEIGHT - 1)
    arrivals = [(cost, len(provoked)) for (cell, provoked), cost in costs.items() if cell == goal]
    return min(arrivals, default=None)


@pytest.mark.parametrize("batch", seeds(120, batch=40))
def test_the_way_is_the_cheapest_and_then_the_safest(batch):
    for seed in batch:
        grid = random_grid(random.Random(seed))
        move = path(map_from_keys({"grid": grid}), "A", f"@{square_name((WIDTH - 1, HEIGHT - 1))}")
        found = None if move.cost_ft is None else (move.cost_ft, len(move.opportunity_attacks))
        assert found == best_by_brute_force(grid), (seed, grid)


@pytest.mark.parametrize("batch", seeds(20))
def test_path_and_spots_agree(batch):
    for seed in batch:
        rng = random.Random(seed)
        diagonals = rng.choice(["5", "5-10-5", "straight"])
        battlemap = map_from_keys({"grid": random_grid(rng), "diagonals": diagonals})
        for spot in spots(battlemap, "A").spots:
            move = path(battlemap, "A", f"@{spot.at}")
            assert move.cost_ft == spot.cost_ft, (seed, spot.at)
            assert len(move.opportunity_attacks) == len(spot.opportunity_attacks), (seed, spot.at)
