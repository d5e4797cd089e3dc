"""Foundry VTT scenes, each made here to show one thing. Their points are in pixels."""

import json
import random
from itertools import combinations, product
from pathlib import Path

import pytest

from cover_cli import check, load_map, see, spots
from tests.conftest import converted, write
from tests.examples import assert_holds, each_example
from tests.samples import tower_in_foundry_14, tower_in_levels_module
from tests.scenes import SCALE

WALL = {"c": [450, 100, 450, 400]}
"""A wall right across the map, from north to south through the middle of column C."""


@each_example(__file__, "scenes.yaml")
def test_example(example):
    assert_holds(example)


def foundry(old=False, grid=None, **more_keys):
    """Write a scene of 5 by 3 squares, and return its path.

    Its padding is two squares across and one down, so the corner of A1 is at (200, 100). `grid`
    changes some settings of its grid, and `old` writes them as early versions of Foundry did.
    """
    grid = {"size": 100, "type": 1, "distance": 5, "units": "ft"} | (grid or {})
    keys = {"width": 500, "height": 300, "padding": 0.25}
    if old:
        keys["grid"] = grid["size"]
        keys["gridType"] = grid["type"]
        keys["gridDistance"] = grid["distance"]
        keys["gridUnits"] = grid["units"]
    else:
        keys["grid"] = grid
    return write("scene.json", json.dumps(keys | more_keys))


@pytest.mark.parametrize(
    ("grid", "size", "shape"),
    [
        ({"distance": 1.5, "units": "m"}, (5, 3), "square"),
        ({"distance": 10}, (10, 6), "square"),
        ({"type": 0}, (5, 3), "square"),
        ({"type": 3}, (5, 4), "hex-rows"),
        ({"type": 5}, (6, 3), "hex-columns"),
        ({"type": 5, "distance": 10}, (10, 6), "square"),
    ],
)
def test_grids(grid, size, shape):
    assert load_map(foundry(grid=grid)).grid == (*size, shape)


def test_padding_is_worked_out_as_foundry_does():
    from_the_corner = {"c": [1200, 1200, 1350, 1200]}
    path = foundry(grid={"size": 150}, width=4200, height=4200, walls=[from_the_corner])
    assert load_map(path).layout.features[0].shape.points[0] == (0, 0)


@pytest.mark.parametrize(
    ("old", "keys", "kind", "is_open"),
    [
        (False, {"sight": 20, "move": 20}, "wall", False),
        (False, {"sight": 0, "move": 20}, "railing", False),
        (False, {"sight": 0, "move": 20, "door": 1, "ds": 1}, "railing-gate", True),
        (False, {"sight": 20, "move": 0}, "curtain", False),
        (False, {"sight": 30, "light": 30, "move": 20}, "window", False),
        (False, {"sight": 20, "move": 20, "door": 2}, "secret-door", False),
        (False, {"sight": 20, "move": 20, "door": 1, "ds": 1}, "door", True),
        (False, {"sight": 20, "move": 20, "door": 1, "ds": 2}, "door", False),
        (True, {"sense": 1, "move": 1}, "wall", False),
        (True, {"sense": 0, "move": 1}, "railing", False),
    ],
)
def test_kinds_of_wall(old, keys, kind, is_open):
    battlemap = load_map(foundry(old, walls=[WALL | keys]))
    (wall,) = battlemap.layout.features
    assert wall.kind.name == kind
    assert wall.open == is_open
    x, y = wall.shape.points[0]
    assert battlemap.grid.coordinates(x, y) == (2.5, 0)


@pytest.mark.parametrize(
    ("direction", "from_the_west", "from_the_east"), [(1, "none", "total"), (2, "total", "none")]
)
def test_a_one_way_wall(direction, from_the_west, from_the_east):
    battlemap = load_map(foundry(walls=[WALL | {"dir": direction}]))
    assert check(battlemap, "A2", "E2").cover == from_the_west
    assert check(battlemap, "E2", "A2").cover == from_the_east


def test_what_cannot_be_represented_is_counted_at_its_value():
    path = foundry(
        walls=[WALL | {"sight": 40}, {"c": [300, 100, 300, 200], "sight": 40, "glamour": True}],
        tokens=[{"name": "Far", "x": 0, "y": 0}],
        flags={"core": {"a": 1}, "tides": {"b": 1}},
    )
    only_line = Path(path).read_text(encoding="utf-8")
    expected = [
        ("2 walls that hide only what is near are made opaque.", "40},"),
        ("1 token off the map is left out.", '{"name": "Far"'),
        ("cover does not read `walls.glamour` and `flags.tides`", "true"),
    ]
    for warning, (first_clause, value) in zip(load_map(path).warnings, expected, strict=True):
        assert warning.message.startswith(first_clause)
        assert only_line[warning.where.column - 1 :].startswith(value)


@pytest.mark.parametrize(
    ("light", "levels"),
    [
        ({}, ["bright", "dark", "dark"]),
        ({"walls": False}, ["bright", "dark", "bright"]),
        ({"rotation": 180, "config": {"bright": 30, "angle": 90}}, ["dark", "dark", "dark"]),
        ({"rotation": 0, "config": {"bright": 30, "angle": 90}}, ["bright", "dark", "dark"]),
        ({"config": {"bright": 30, "darkness": {"min": 0.5}}}, ["dark", "dark", "dark"]),
    ],
)
def test_lights(light, levels):
    lamp = {"x": 350, "y": 250, "config": {"bright": 10}} | light
    source = load_map(foundry(walls=[WALL], lights=[lamp]))
    for battlemap in (source, converted(source)):
        assert [see(battlemap, "A1", square).light for square in ("B3", "E2", "D2")] == levels


def test_tokens():
    goblin = {
        "name": "Goblin ",
        "x": 310,
        "y": 190,
        "disposition": -1,
        "hidden": True,
        "sight": {"range": 60},
    }
    ogre = {
        "name": "Ogre",
        "x": 500,
        "y": 100,
        "width": 2,
        "height": 2,
        "light": {"bright": 20, "dim": 40},
    }
    creatures = load_map(foundry(tokens=[goblin, ogre, goblin | {"y": 300}])).creatures
    rows = [(creature.name, creature.at, creature.size, creature.side) for creature in creatures]
    assert rows == [
        ("Ogre", "D1", "large", None),
        ("Goblin 1", "B2", "medium", "monsters"),
        ("Goblin 2", "B3", "medium", "monsters"),
    ]
    the_ogre, first_goblin, _ = creatures
    assert the_ogre.light == (20, 20, False)
    assert first_goblin.conditions == {"hidden"}
    assert first_goblin.senses == (("darkvision", 60),)


def test_a_tokens_statuses_senses_and_size_on_a_coarse_grid():
    effects = [{"statuses": ["prone", "bleeding"]}, {"statuses": ["invisible"], "disabled": True}]
    senses = [{"id": "seeInvisibility", "range": 30}, {"id": "feelTremor", "range": 20}]
    token = {
        "name": "x",
        "x": 300,
        "y": 200,
        "rotation": 270,
        "sight": {"angle": 90},
        "delta": {"effects": effects},
        "detectionModes": senses,
    }
    (creature,) = load_map(foundry(grid={"distance": 10}, tokens=[token])).creatures
    assert creature.size == "medium"
    assert creature.conditions == {"prone"}
    assert creature.facing == "e"
    assert creature.traits == {"see-invisibility"}
    assert creature.senses == (("tremorsense", 20),)


@pytest.mark.parametrize(
    ("kind", "corner", "at"),
    [(3, (50, 86.6), "A2"), (2, (0, 86.6), "A2"), (5, (86.6, 50), "B1"), (4, (86.6, 0), "B1")],
)
def test_a_token_lands_on_its_own_hex(kind, corner, at):
    x, y = corner
    path = foundry(grid={"type": kind}, padding=0, tokens=[{"name": "x", "x": x, "y": y}])
    assert load_map(path).creatures[0].at == at


def test_a_token_is_not_snapped_through_a_wall():
    path = foundry(walls=[{"c": [430, 100, 430, 400]}], tokens=[{"name": "x", "x": 360, "y": 200}])
    assert load_map(path).creatures[0].at == "B2"


CELLAR = ["B2/cellar", "E2/cellar", "F3/cellar", "D5/cellar"]
HALL = ["B2+0", "E2+0", "F3+0", "D5+0"]
LOFT = ["B2/loft", "E2/loft", "F3/loft", "D5/loft"]
OUTDOORS = ["H1", "A6+12", "G1+15", "D3+20", "F1+25"]


def assert_the_towers_storeys_are_sealed(battlemap, rng):
    """Check some shots between each two parts of the tower's map, and one within each room."""
    for one_part, other_part in combinations([CELLAR, HALL, LOFT, OUTDOORS], 2):
        pairs = list(product(one_part, other_part))
        for attacker, target in rng.sample(pairs, min(4 * SCALE, 16)):
            assert check(battlemap, attacker, target).cover == "total", (attacker, target)
    for room in (CELLAR, HALL, LOFT):
        assert check(battlemap, room[0], room[1]).cover == "none", room


@pytest.mark.parametrize(
    ("form", "tower", "guesses"),
    [("v14", tower_in_foundry_14, 0), ("levels", tower_in_levels_module, 1)],
    ids=["v14", "levels"],
)
def test_three_storeys_are_sealed_from_each_other_and_joined_by_stairs(form, tower, guesses):
    source = load_map(write("tower.json", json.dumps(tower())))
    assert len(source.warnings) == guesses
    for warning in source.warnings:
        assert "guessed" in warning.message

    rng = random.Random(form)
    for battlemap in (source, converted(source)):
        assert_the_towers_storeys_are_sealed(battlemap, rng)
        reached = spots(battlemap, "in hall", shoot="in loft").spots
        assert {spot.elevation for spot in reached} == {-10, 0, 10}
        assert reached[0].target_cover == "none"

        # Each token stands on its floor, so none is taken to be flying.
        assert len(battlemap.creatures) == 3
        assert not any(creature.conditions for creature in battlemap.creatures)


def test_a_hole_in_a_surface_is_shot_through():
    scene = tower_in_foundry_14()
    over_e4 = {"type": "rectangle", "x": 400, "y": 300, "width": 100, "height": 100}
    scene["regions"][0]["shapes"].append(over_e4 | {"hole": True})
    battlemap = load_map(write("tower.json", json.dumps(scene)))
    assert check(battlemap, "E4+0", "E4+10").cover == "none"
    assert check(battlemap, "C4+0", "C4+10").cover == "total"
