"""What must hold on any flat scene."""

import random
from dataclasses import replace

import pytest

from cover_cli import check
from tests.conftest import map_from_keys
from tests.oracle.obstacles import obstacles_of, point_in_units
from tests.oracle.plane import passes_through, sides_of
from tests.oracle.ruling import space_of
from tests.scenes import random_point, random_scene, seeds

each_batch = pytest.mark.parametrize("batch", seeds(50, batch=25), ids=str)
each_rule_set = pytest.mark.parametrize("rules", ["5e", "minis"])


def cover(scene, rules="5e", attacker="A", target="T", **options):
    """Return the tier that the product gives in a scene."""
    return check(scene.load(), attacker, target, rules, **options).cover


def anyone_stands_off_centre(scene):
    """Return whether A or T has a wall through its centre, and so stands a little aside."""
    obstacles = obstacles_of(scene)
    spaces = [space_of(scene, name, obstacles) for name in ("A", "T")]
    return any(space.standpoint != space.centre for space in spaces)


def shifted(scene):
    """Return a scene three squares to the right and one down, on a bigger map."""

    def shift(point):
        return point[0] + 3, point[1] + 1

    return scene.transformed(shift, scene.width + 4, scene.height + 2)


def mirrored(scene):
    """Return a scene with left and right swapped."""

    def mirror(point):
        return scene.width - point[0], point[1]

    return scene.transformed(mirror, scene.width, scene.height)


def turned(scene):
    """Return a scene after a quarter turn."""

    def quarter_turn(point):
        return scene.height - point[1], point[0]

    return scene.transformed(quarter_turn, scene.height, scene.width)


@each_rule_set
@each_batch
def test_shifting_mirroring_and_turning_keep_the_tier(batch, rules):
    for seed in batch:
        scene = random_scene(seed)
        house = random.Random(str(scene)).choice([[], ["proximity"], ["own-cover"]])
        variants = [shifted(scene)]
        # A tie between the four places to stand aside goes by compass, which no mirror keeps.
        if not anyone_stands_off_centre(scene):
            variants += [mirrored(scene), turned(scene)]
        expected = cover(scene, rules, house=house)
        for variant in variants:
            assert cover(variant, rules, house=house) == expected, (house, variant.text())


def redrawn(scene):
    """Return a scene with its walls and creatures in reverse order, and each wall drawn anew.

    A wall is drawn as two halves if a map can state its middle exactly, and otherwise backwards.
    """
    walls = []
    for symbol, start, end in reversed(scene.walls):
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        is_in_thousandths = all((value * 1000).denominator == 1 for value in middle)
        if is_in_thousandths:
            walls += [(symbol, end, middle), (symbol, start, middle)]
        else:
            walls.append((symbol, end, start))
    creatures = dict(reversed(scene.creatures.items()))
    return replace(scene, walls=tuple(walls), creatures=creatures)


@each_rule_set
@each_batch
def test_order_direction_and_splitting_of_walls_change_nothing(batch, rules):
    for seed in batch:
        scene = random_scene(seed)
        variant = redrawn(scene)
        for house in ([], ["proximity", "own-cover"]):
            expected = cover(scene, rules, house=house)
            assert cover(variant, rules, house=house) == expected, scene.text()


@pytest.mark.parametrize("shape", ["square", "hex-rows"])
@each_batch
def test_total_cover_is_symmetrical(batch, shape):
    for seed in batch:
        scene = random_scene(seed, shape)
        there = cover(scene, attacker="A", target="T")
        back = cover(scene, attacker="T", target="A")
        assert (there == "total") == (back == "total"), scene.text()


def enters_a_space(scene, start, end):
    """Return whether a segment between two of a scene's points passes through any creature."""
    segment = point_in_units(start), point_in_units(end)
    spaces = [space_of(scene, name, obstacles=[]) for name in scene.creatures]
    return any(passes_through(segment, space.outline) for space in spaces)


@each_rule_set
@each_batch
def test_a_new_wall_outside_both_spaces_never_lowers_cover(batch, rules):
    walls_tried = 0
    for seed in batch:
        scene = random_scene(seed)
        rng = random.Random(seed)
        start = random_point(rng, scene)
        end = random_point(rng, scene)
        if enters_a_space(scene, start, end):
            continue
        walled = replace(scene, walls=(*scene.walls, ("#", start, end)))
        assert cover(walled, rules).grade >= cover(scene, rules).grade, walled.text()
        walls_tried += 1
    assert walls_tried > 0


def test_the_scenes_are_varied_enough_to_tell():
    scenes = [random_scene(seed) for seed in range(100)]
    assert {cover(scene) for scene in scenes} == {"none", "half", "three-quarters", "total"}

    coordinates = []
    for scene in scenes:
        for _symbol, start, _end in scene.walls:
            coordinates += start
    assert any(value.denominator > 2 for value in coordinates), "all are whole or halves"

    off_centre = [scene for scene in scenes if anyone_stands_off_centre(scene)]
    assert 0 < len(off_centre) < 50


def random_ring_round_d4(rng):
    """Return four corners, on grid points and the sides of squares, where lines graze most."""
    north_west = [rng.choice([1, 2, 3]), rng.choice([1, 2, 3])]
    north_east = [rng.choice([4, 5]), rng.choice([1.5, 2, 3])]
    south_east = [rng.choice([4, 4.5, 5]), rng.choice([4, 5])]
    south_west = [rng.choice([2, 3]), rng.choice([4, 5])]
    return [north_west, north_east, south_east, south_west]


@each_batch
def test_grazing_keeps_a_sealed_room_sealed(batch):
    for seed in batch:
        rng = random.Random(seed)
        ring = random_ring_round_d4(rng)
        walls = [{"from": start, "to": end} for start, end in sides_of(ring)]
        room = map_from_keys({"size": [7, 7], "walls": walls, "house": ["grazing"]})
        outside = rng.choice(["A1", "D1", "A4", "F4", "F6", "D6", "G7", "F2/large"])
        assert check(room, outside, "D4").cover == "total", (ring, outside)
        assert check(room, "D4", outside).cover == "total", (ring, outside)
