"""Matrix, heat and spots give what `check` gives on the same squares, under every rule set, house rule and grid."""

import random

import pytest

from cover_cli import CoverError, check
from cover_cli.model.squares import square_name
from cover_cli.queries.request import Request, prepare
from cover_cli.rules.bulk.heat import heat
from cover_cli.rules.bulk.matrix import matrix, pairings
from cover_cli.rules.bulk.spots import spots
from cover_cli.rules.cover.attack import tier_of
from tests.scenes import random_scene, seeds

SHAPES = ["square", "square", "square", "square", "hex-rows", "hex-columns"]
HOUSES = [[], [], [], [], ["proximity"], ["own-cover"], ["cluster"], ["line-count", "prone"]]


def random_table(seed, size):
    rng = random.Random(seed)
    shape = rng.choice(SHAPES)
    scene = random_scene(seed, shape, size, crowding=rng.choice([0.2, 0.5, 1]))
    rules = rng.choice(["5e", "5e", "minis"]) if shape == "square" else "5e"
    battlemap = scene.load(rules=rules, house=rng.choice(HOUSES))
    request = Request(attack=rng.choice(["ranged", "ranged", "melee"]), set=("A=prone",) * rng.randint(0, 1))
    return prepare(battlemap, request), scene.text(rules=rules, house=battlemap.house) + repr(request)


@pytest.mark.parametrize("from_a", [True, False])
@pytest.mark.parametrize("batch", seeds(50), ids=str)
def test_heat_equals_a_ruling_on_each_square(batch, from_a):
    for seed in batch:
        table, source = random_table(seed, (7, 14))
        fixed = table.creature("A")
        rows = heat(*table, [fixed], from_a).rows
        for column, row in table.board.grid.cells():
            name = square_name((column, row))
            if not table.board.can_stand((column, row)):
                assert rows[row][column] is None, (name, source)
                continue
            try:
                other = table.creature(f"@{name}")
            except CoverError:
                continue  # two creatures share it
            if other != fixed:
                expected = tier_of(*table, *((fixed, other) if from_a else (other, fixed)))
                assert rows[row][column] == expected, (name, source)


@pytest.mark.parametrize("batch", seeds(100), ids=str)
def test_matrix_equals_check(batch):
    for seed in batch:
        table, source = random_table(seed, (5, 12))
        for pair in matrix(*table, pairings(table.board, [], [])):
            ruling = check(table.map, pair.attacker.name, pair.target.name, attack=table.options.attack)
            found = pair.cover, pair.effect.ac_bonus, pair.range_ft
            assert found == (ruling.cover, ruling.ac_bonus, ruling.range_ft), source


@pytest.mark.parametrize("batch", seeds(40), ids=str)
def test_spots_equal_check_after_the_move(batch):
    for seed in batch:
        table, source = random_table(seed, (6, 10))
        mover, target = table.creature("A"), table.creature("T")
        for spot in spots(*table, mover, target, [target], 20).ranked:
            moved = prepare(table.map, Request(put=(f"A={square_name(spot.cell)}",), attack=table.options.attack))
            assert spot.target_cover == tier_of(*moved, moved.creature("A"), target), (spot, source)
            assert spot.own_cover == {"T": tier_of(*moved, target, moved.creature("A"))}, (spot, source)


def test_heat_from_several_is_the_least_cover():
    table, _ = random_table(3, (8, 8))
    one, other = (heat(*table, [table.creature(name)], True).rows for name in "AT")
    both = heat(*table, [table.creature("A"), table.creature("T")], True).rows
    assert one != other
    for rows in zip(one, other, both, strict=True):
        for a, b, least in zip(*rows, strict=True):
            assert least == (a and min(a, b, key=lambda tier: tier.grade))
