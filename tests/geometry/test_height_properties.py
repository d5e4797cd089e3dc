"""What must hold on any scene with height."""

import json
import random
from dataclasses import replace
from itertools import product

import pytest

from cover_cli import check, load_map, see
from cover_cli.formats.load import load
from cover_cli.formats.yaml.writer import to_yaml
from cover_cli.model.squares import square_name
from tests.conftest import write
from tests.scenes import SCALE, random_high_scene, random_scene, seeds

BATCHES = seeds(32, batch=8)
SHAPES = ["square", "square", "hex-rows", "hex-columns"]


def scenes(batch):
    return (random_high_scene(f"property {seed}", SHAPES[seed % 4]) for seed in batch)


def both_ways(battlemap):
    return [
        (it.cover, it.range_ft) for it in (check(battlemap, "A", "T"), check(battlemap, "T", "A"))
    ]


def loaded(keys):
    return load("scene.json", text=json.dumps(keys)).map_or_raise()


@pytest.mark.parametrize("batch", BATCHES, ids=str)
def test_total_cover_is_symmetrical(batch):
    for scene in scenes(batch):
        (there, _), (back, _) = both_ways(scene.load())
        assert (there == "total") == (back == "total"), scene.text()


@pytest.mark.parametrize("batch", BATCHES, ids=str)
def test_raising_everything_changes_nothing(batch):
    for scene in scenes(batch):
        by = random.Random(scene.text()).choice([-35, 0.5, 7, 1000])
        cells = product(range(scene.width), range(scene.height))
        raised = replace(
            scene,
            ground={cell: scene.ground.get(cell, 0) + by for cell in cells},
            floors=tuple((cell, it + by) for cell, it in scene.floors),
            extents={
                number: (bottom + by, top + by) for number, (bottom, top) in scene.extents.items()
            },
            elevations={name: it + by for name, it in scene.elevations.items()},
        )
        assert both_ways(raised.load()) == both_ways(scene.load()), (by, scene.text())


@pytest.mark.parametrize("batch", BATCHES, ids=str)
def test_cutting_walls_into_upper_and_lower_pieces_changes_nothing(batch):
    for scene in scenes(batch):
        keys, rng = json.loads(scene.text()), random.Random(scene.text())
        for wall in [it for it in keys["walls"] if "top" in it]:
            seam = rng.choice(
                [it for it in (-5, 0, 1, 2.5, 5, 7.5, 10, 15) if wall["bottom"] < it < wall["top"]]
                or [None]
            )
            if seam is not None:
                keys["walls"].append(wall | {"bottom": seam})
                wall["top"] = seam
        assert both_ways(loaded(keys)) == both_ways(scene.load()), keys


@pytest.mark.parametrize("batch", BATCHES, ids=str)
def test_a_distant_flier_changes_no_ruling_on_the_ground(batch):
    for seed in batch:
        scene = random_scene(seed, SHAPES[seed % 4])
        keys = json.loads(scene.text())
        keys["creatures"]["Bird"] = {
            "at": keys["creatures"]["A"]["at"],
            "size": keys["creatures"]["A"]["size"],
            "elevation": 500,
        }
        flat, with_bird = check(scene.load(), "A", "T"), check(loaded(keys), "A", "T")
        assert (with_bird.cover, lines_of(with_bird)) == (flat.cover, lines_of(flat)), scene.text()


def lines_of(ruling):
    """Rock is cut into other pieces with height, so only the kinds of a line's blockers are the same, in any order."""
    return [
        (
            corner.point,
            corner.cover,
            corner.square,
            line.to,
            line.grade,
            line.stop,
            {it.kind for it in line.blockers},
        )
        for corner in ruling.corners
        for line in corner.lines
    ]


@pytest.mark.parametrize("batch", seeds(20), ids=str)
def test_convert_keeps_the_rulings(batch):
    for scene in scenes(batch):
        assert both_ways(load_map(write("out.yaml", to_yaml(scene.load())))) == both_ways(
            scene.load()
        ), scene.text()


RING = [[2, 2], [5.5, 1.75], [5, 5], [1.5, 5.25], [2, 2]]
BOX = [".......", ".#####.", ".#...#.", ".#...#.", ".#...#.", ".#####.", "......."]
ROOMS = {
    "thin walls under a roof": (
        {
            "size": [7, 7],
            "walls": [{"path": RING, "top": 10}],
            "floors": [{"polygon": RING[:-1], "elevation": 10}],
        },
        0,
    ),
    "a ground floor": (
        {"grid": BOX, "storeys": [{"name": "up", "elevation": 10, "grid": ["", *[" ....."] * 5]}]},
        0,
    ),
    "an upper room": (
        {
            "size": [7, 7],
            "storeys": [
                {"name": "up", "elevation": 10, "grid": ["", *(f" {it[1:-1]}" for it in BOX[1:-1])]}
            ],
            "floors": [{"at": "B2:F6", "elevation": 20}],
        },
        10,
    ),
    "a cellar under a slope": (
        {
            "size": [7, 7],
            "ground": ["0001122"] * 7,
            "storeys": [{"name": "cellar", "elevation": -10, "grid": ["", "", *["  ..."] * 3]}],
        },
        -10,
    ),
}


def places_outside_the_room(rng):
    """Return places in the air round the room, over its roof, and on the ground beside it."""
    edge = [square_name(cell) for cell in product(range(7), repeat=2) if {0, 6} & set(cell)]
    roof = [square_name(cell) for cell in product(range(2, 5), repeat=2)]
    in_the_air = [f"{square}+{rng.choice([10, 12, 15, 25])}" for square in edge]
    overhead = [f"{square}+{rng.choice([20, 21, 30])}" for square in roof]
    return rng.sample(in_the_air, 4) + rng.sample(overhead, 2) + rng.sample(edge[:7], 1)


def assert_sealed(battlemap, outside, inside):
    pair = outside, inside
    assert check(battlemap, outside, inside).cover == "total", pair
    assert check(battlemap, inside, outside).cover == "total", pair
    assert check(battlemap, outside, inside, house=["grazing"]).cover == "total", pair
    assert see(battlemap, outside, inside).sight == "unseen", pair


@pytest.mark.parametrize("seed", range(SCALE))
@pytest.mark.parametrize("name", ROOMS)
def test_a_walled_and_roofed_room_never_leaks(name, seed):
    keys, floor = ROOMS[name]
    battlemap, rng = loaded(keys), random.Random(f"{name} {seed}")
    for outside in places_outside_the_room(rng):
        inside = rng.choice(["C3{}", "D4{}", "E4{}", "C3{}/large", "C3{}/huge"])
        assert_sealed(battlemap, outside, inside.format(f"{floor:+}"))
    assert check(battlemap, f"C3{floor:+}", f"D4{floor:+}").cover == "none"


# A huge creature right above another takes many seconds, so only `make soak` tries those.
STACKED_SIZES = [("large", "medium")]
if SCALE > 1:
    STACKED_SIZES += [("huge", "medium"), ("huge", "large"), ("huge", "huge")]


@pytest.mark.parametrize(("above", "below"), STACKED_SIZES)
@pytest.mark.parametrize("name", ROOMS)
def test_a_big_creature_on_the_roof_is_sealed_off_too(name, above, below):
    keys, floor = ROOMS[name]
    assert_sealed(loaded(keys), f"C3+20/{above}", f"C3{floor:+}/{below}")


def test_a_storey_is_its_floors_and_walls():
    below = ["....", ".#..", "....", "...."]
    drawn = loaded(
        {"grid": below, "storeys": [{"name": "up", "elevation": 10, "grid": ["..%", "..#", "..."]}]}
    )
    listed = loaded(
        {
            "size": [4, 4],
            "floors": [{"at": "A1:C3", "elevation": 10}],
            "terrain": [
                {"at": "B2", "kind": "wall", "top": 10},
                {"at": "C2", "kind": "wall", "bottom": 10},
                {"at": "C1", "kind": "furniture", "bottom": 10, "top": 15},
            ],
        }
    )
    places = ["A1+0", "C3+0", "D2+0", "A2+10", "C3+10", "D1+10", "D2+15", "D4+25", "A4+5"]
    pairs = list(product(places, repeat=2))
    rulings = [[check(it, a, b).cover for a, b in pairs if a != b] for it in (drawn, listed)]
    assert rulings[0] == rulings[1] and {"none", "half", "total"} <= set(rulings[0])
