"""Matrix, heat and spots give what `check` gives on the same squares, under every rule set, house rule and grid."""

import json
import random
from dataclasses import replace

import pytest

from cover_cli import CoverError, check, heat, matrix, see, spots
from cover_cli.formats.load import load
from cover_cli.geometry.bulk.fronts import COLUMNS_AT_ONCE
from cover_cli.model.battlemap import Lamp
from cover_cli.model.creatures import GLOWS
from cover_cli.model.grid import Grid
from cover_cli.model.shapes import Block
from cover_cli.model.squares import square_name
from cover_cli.queries.request import Request, context_for
from cover_cli.queries.show import scenery_shown, show
from cover_cli.rules.bulk import gate
from cover_cli.rules.bulk.viewpoint import squares_seen
from cover_cli.rules.cover.decision import tier_of
from cover_cli.rules.house import HOUSE_RULES
from cover_cli.rules.rulesets import RULE_SETS
from tests.scenes import random_high_scene, random_scene, seeds

SHAPES = ["square", "square", "square", "square", "hex-rows", "hex-columns"]


def random_table(seed, size, crowding=(0.2, 0.5, 1)):
    rng = random.Random(seed)
    shape = rng.choice(SHAPES)
    scene = random_scene(seed, shape, size, crowding=rng.choice(crowding))
    rules = rng.choice([name for name, it in RULE_SETS.items() if it.hexes or shape == "square"])
    battlemap = scene.load(
        rules=rules, house=rng.sample(list(HOUSE_RULES), rng.choice([0, 0, 1, 2]))
    )
    request = Request(
        attack=rng.choice(["ranged", "ranged", "melee"]), set=("A=prone",) * rng.randint(0, 1)
    )
    return context_for(battlemap, request), scene.text(rules=rules, house=battlemap.house) + repr(
        request
    )


def assert_heat_equals_single_rulings(table, from_a, cells, source):
    fixed, attack = table.creature("A"), table.options.attack
    rows = (
        heat(table.map, "A", attack=attack)
        if from_a
        else heat(table.map, target="A", attack=attack)
    ).cover
    for column, row in cells:
        name = square_name((column, row))
        if not table.board.can_stand((column, row)):
            assert rows[row][column] is None, (name, source)
            continue
        try:
            other = table.creature(f"@{name}")
        except CoverError:
            continue  # two creatures share it
        if other != fixed:
            assert rows[row][column] == tier_of(
                *table, *((fixed, other) if from_a else (other, fixed))
            ), (name, source)


@pytest.mark.parametrize("from_a", [True, False])
@pytest.mark.parametrize("batch", seeds(20), ids=str)
def test_heat_equals_a_ruling_on_each_square(batch, from_a):
    for seed in batch:
        table, source = random_table(seed, (7, 14))
        assert_heat_equals_single_rulings(table, from_a, table.board.grid.cells(), source)


@pytest.mark.parametrize("batch", seeds(4, batch=1), ids=str)
def test_heat_equals_a_ruling_beyond_the_sweeps_first_batches(batch):
    (seed,) = batch
    rng, size = random.Random(seed), 2 * COLUMNS_AT_ONCE + 10
    scene = random_scene(seed, size=(size, size), crowding=0.04)
    # From a corner, so that lines cross every batch, and with pillars enough to shade the far side.
    tiles = {(rng.randrange(3, size), rng.randrange(3, size)): "#" for _ in range(size)}
    scene = replace(scene, tiles=tiles, polygons=(), creatures={"A": ((seed % 2, 0), "medium")})
    table = context_for(scene.load(), Request())
    assert_heat_equals_single_rulings(table, True, rng.sample(table.board.grid.cells(), 500), seed)


def random_roomy_table(seed):
    """Large and sparse, so that the bounds on hexes, long walls, hills and house rules have squares to settle."""
    rng, size = random.Random(seed), 26
    marks = rng.choice(["#", "#%^=", "#*!^%", "=%"])
    rows = [
        [rng.choice(marks) if rng.random() < 0.05 else "." for _ in range(size)]
        for _ in range(size)
    ]
    (x, y), keys = (rng.randrange(2, size - 4) for _ in range(2)), {"shape": rng.choice(SHAPES[2:])}
    rows[y - 1][x - 1 : x + 2] = rng.choices(".%=", k=3)
    for row in rows[y : y + 2]:
        row[x - 1 : x + 3] = "...."
    free = [
        (column, row) for row in range(size) for column in range(size) if rows[row][column] == "."
    ]
    keys["creatures"] = {
        f"N{n}": {"at": square_name(it), "side": "ab"[n % 2]}
        for n, it in enumerate(rng.sample(free, 5))
    }
    keys["creatures"]["A"] = {
        "at": square_name((x, y)),
        "side": "a",
        "size": rng.choice(["medium"] * 4 + ["large"]),
    }
    keys["walls"] = [
        {
            "from": [0, rng.uniform(0, size)],
            "to": [rng.choice([6, size]), rng.uniform(0, size)],
            "kind": kind,
        }
        for kind in rng.choices(["low-wall", "low-wall", "portcullis"], k=rng.choice([0, 0, 3]))
    ]
    keys["house"] = rng.choice(
        [[], [], ["proximity"], ["proximity"], ["own-cover"], ["prone", "allies"], ["line-count"]]
    )
    if rng.random() < 0.3:
        hill = Block.around(Grid(size, size), [(x, y)], rng.randint(0, 3))
        keys["ground"] = [{"at": str(hill), "elevation": rng.choice([-5, 5, 10, 20])}]
    text = json.dumps(keys | {"grid": list(map("".join, rows))})
    return context_for(
        load("m.json", text=text).map_or_raise(), Request(set=("A=prone",) * rng.randint(0, 1))
    ), text


@pytest.mark.parametrize("batch", seeds(15, batch=5), ids=str)
def test_heat_equals_single_rulings_on_roomy_maps(batch):
    for seed in batch:
        table, source = random_roomy_table(seed)
        taken = {cell for it in table.map.creatures for cell in table.map.cells_of(it)}
        cells = random.Random(seed).sample(sorted(set(table.board.grid.cells()) - taken), 100)
        assert_heat_equals_single_rulings(table, seed % 2 == 0, cells, source)


@pytest.mark.parametrize("batch", seeds(50), ids=str)
def test_matrix_equals_check(batch):
    for seed in batch:
        table, source = random_table(seed, (5, 12))
        for pair in matrix(table.map, attack=table.options.attack).pairs:
            ruling = check(
                table.map, pair.attacker.name, pair.target.name, attack=table.options.attack
            )
            assert (pair.cover, pair.ac_bonus, pair.range_ft) == (
                ruling.cover,
                ruling.ac_bonus,
                ruling.range_ft,
            ), source


@pytest.mark.parametrize("batch", seeds(20), ids=str)
def test_spots_equal_check_after_the_move(batch):
    for seed in batch:
        table, source = random_table(seed, (6, 10))
        target, attack = table.creature("T"), table.options.attack
        for spot in spots(table.map, "A", shoot="T", avoid="T", move=20, attack=attack).spots:
            moved = context_for(table.map, Request(put=(f"A={spot.at}",), attack=attack))
            assert spot.target_cover == tier_of(*moved, moved.creature("A"), target), (spot, source)
            assert spot.own_cover == {"T": tier_of(*moved, target, moved.creature("A"))}, (
                spot,
                source,
            )


def test_heat_from_several_is_the_least_cover():
    battlemap = random_table(3, (8, 8))[0].map
    one, other, both = (heat(battlemap, names).cover for names in ("A", "T", ["A", "T"]))
    assert one != other
    for rows in zip(one, other, both, strict=True):
        for a, b, least in zip(*rows, strict=True):
            assert least == (a and min(a, b, key=lambda tier: tier.grade))


@pytest.mark.parametrize("batch", seeds(30), ids=str)
def test_the_players_view_holds_exactly_what_see_finds(batch):
    for seed in batch:
        table, source = random_table(seed, (5, 9))
        lamp = Lamp(table.board.grid.centre((2, 2)), GLOWS["candle" if seed % 2 else "lamp"])
        table = context_for(
            replace(table.map, light=["bright", "dark"][seed % 3 == 0], lamps=(lamp,)), Request()
        )
        shown = show(table, "A")
        others = [it.name for it in table.map.creatures if it.name != "A"]
        assert [it.name for it in shown.creatures if it.name in others] == [
            name for name in others if see(table.map, "A", name).sense
        ], source
        drawn = scenery_shown(table, shown, Block.all_of(table.board.grid)).light
        for cell in filter(table.board.can_stand, table.board.grid.cells()):
            assert (cell in drawn) == bool(
                see(table.map, "A", f"@{square_name(cell)}/medium").sense
            ), (cell, source)


def test_a_shortcut_is_shut_when_what_it_assumes_does_not_hold():
    table = context_for(load("m", text="A.%.OO\n....OO").map_or_raise(), Request())
    small, big, on_a_table = table.creature("A"), table.creature("O"), table.creature("C1")
    proximity = table.options._replace(house=(HOUSE_RULES["proximity"],))
    every, it = set(gate.Shortcut), gate.Shortcut
    assert gate.allowed(*table, [], small) == every
    assert every - gate.allowed(table.board, proximity, [], small) == {it.CAPPED}
    assert it.GRADED_LINES not in gate.allowed(
        table.board, proximity, [table.creature("B1+5")], small
    )
    assert every - gate.allowed(*table, [], small, on_a_table) == {
        it.CLEAR_LINES,
        it.GRADED_LINES,
        it.CAPPED,
    }
    assert gate.allowed(*table, [table.creature("B1+5")], small) == every - {it.WALLED_OFF}
    assert gate.allowed(*table, [], big) == {it.WALLED_OFF, it.MIRRORED}


def random_high_table(seed):
    """Roomy, so that the shortcuts have squares to settle. Some have a storey over part of them."""
    rng = random.Random(seed)
    shape = rng.choice(SHAPES)
    scene = random_high_scene(seed, shape, (8, 12), crowding=rng.choice([0.1, 0.3]))
    rules = rng.choice([name for name, it in RULE_SETS.items() if it.hexes or shape == "square"])
    more = {"rules": rules, "house": rng.sample(list(HOUSE_RULES), rng.choice([0, 0, 0, 1]))}
    if rng.random() < 0.4:
        rows = ["".join(rng.choice("....#%") for _ in range(rng.randint(4, 6))) for _ in range(5)]
        more["storeys"] = [{"name": "loft", "elevation": 60, "grid": rows}]
    return context_for(scene.load(**more), Request()), scene.text(**more)


@pytest.mark.parametrize("batch", seeds(20, batch=5), ids=str)
def test_heat_and_matrix_equal_single_rulings_with_height(batch):
    for seed in batch:
        table, source = random_high_table(seed)
        fixed, level = table.creature("A"), [None, table.creature("A").elevation, 5][seed % 3]
        from_a = seed % 2 == 0
        rows = heat(table.map, *(["A"] if from_a else [(), "A"]), level=level).cover
        taken = {cell for it in table.map.creatures for cell in table.map.cells_of(it)}
        for cell in set(table.board.grid.cells()) - taken:
            other, expected = table.map.stand_in(cell, elevation=level), None
            if table.board.can_stand(cell, 1, other.elevation):
                expected = tier_of(*table, *((fixed, other) if from_a else (other, fixed)))
            assert rows[cell[1]][cell[0]] == expected, (cell, level, from_a, source)
        for pair in matrix(table.map).pairs:
            assert pair.cover == check(table.map, pair.attacker.name, pair.target.name).cover, (
                source
            )


@pytest.mark.parametrize("batch", seeds(10, batch=5), ids=str)
def test_spots_equal_check_after_the_move_with_height(batch):
    for seed in batch:
        table, source = random_high_table(seed)
        target = table.creature("T")
        for spot in spots(table.map, "A", shoot="T", avoid="T", move=15).spots:
            moved = context_for(table.map, Request(put=(f"A={spot.at}{spot.elevation:+g}",)))
            assert spot.target_cover == tier_of(*moved, moved.creature("A"), target), (spot, source)
            assert spot.own_cover == {"T": tier_of(*moved, target, moved.creature("A"))}, (
                spot,
                source,
            )


@pytest.mark.parametrize("batch", seeds(10, batch=5), ids=str)
def test_the_players_view_holds_exactly_what_see_finds_with_height(batch):
    for seed in batch:
        table, source = random_high_table(seed)
        observer, board = table.creature("A"), table.board
        seen = squares_seen(*table, observer, board.grid.cells(), None)
        for cell in filter(board.can_stand, board.grid.cells()):
            place = f"@{square_name(cell)}{table.map.layout.ground.at(cell):+g}/medium"
            assert (cell in seen) == bool(see(table.map, "A", place).sense), (cell, source)


OWN_KINDS = {
    "yew": {"like": "low-wall", "cover": "three-quarters"},
    "hedge": {"like": "low-wall", "sight": "opaque"},
    "ward": {"cover": "total", "sight": "clear"},
    "bush": {"like": "foliage", "cover": "half"},
}


def random_odd_table(seed):
    """With kinds that block differently from place to place, or for sight, and sometimes a flier."""
    rng = random.Random(seed)
    scene = random_scene(seed, rng.choice(SHAPES), (7, 10), crowding=0.3)
    keys = json.loads(
        scene.text(kinds=OWN_KINDS, house=rng.choice([[], [], ["grazing"], ["allies"]]))
    )
    for wall in keys["walls"]:
        wall |= rng.choice(
            [{}, {"one_way": "left"}, {"one_way": "right"}, {"kind": "curtain"}, {"kind": "yew"}]
        )
    for polygon in keys["terrain"]:
        polygon["kind"] = "outline"
    taken = {cell for it in scene.load().creatures for cell in scene.load().cells_of(it)}
    for cell in rng.sample([it for it in scene.load().grid.cells() if it not in taken], 6):
        kind = rng.choice([*OWN_KINDS, "outline", "curtain", "chasm", "difficult", "secret-door"])
        keys["terrain"].append({"at": square_name(cell), "kind": kind})
    if rng.random() < 0.3:
        keys["creatures"]["Bird"] = keys["creatures"]["T"] | {"elevation": 100}
    return context_for(load("m.json", text=json.dumps(keys)).map_or_raise(), Request()), json.dumps(
        keys
    )


@pytest.mark.parametrize("batch", seeds(20, batch=5), ids=str)
def test_every_shortcut_equals_single_rulings_with_odd_kinds(batch):
    for seed in batch:
        table, source = random_odd_table(seed)
        board, cells = table.board, table.board.grid.cells()
        assert_heat_equals_single_rulings(table, seed % 2 == 0, cells, source)
        for pair in matrix(table.map).pairs:
            assert pair.cover == tier_of(*table, pair.attacker, pair.target), source
        seen = squares_seen(*table, table.creature("A"), board.grid.cells(), None)
        for cell in filter(board.can_stand, cells):
            assert (cell in seen) == bool(
                see(table.map, "A", f"@{square_name(cell)}/medium").sense
            ), (cell, source)
