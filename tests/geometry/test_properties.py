"""What must hold on any scene."""

import json
import random
from dataclasses import replace
from fractions import Fraction

import pytest

from cover_cli import check
from cover_cli.formats.load import load
from tests.oracle import plane
from tests.oracle.ruling import Standing, centre_of, things_of
from tests.scenes import random_point, random_scene, seeds

BATCHES = seeds(50, batch=25)
RULES = pytest.mark.parametrize("rules", ["5e", "minis"])


def cover(scene, rules="5e", attacker="A", target="T", **options):
    return check(scene.load(), attacker, target, rules, **options).cover


def stands_off_centre(scene):
    """Then the tie between the four places to stand goes by compass, which no mirror keeps."""
    for name in "AT":
        standing = Standing(scene, things_of(scene), name)
        centres = [centre_of(scene.shape, cell) for cell in standing.cells]
        if standing.stand != tuple(
            sum(axis) // len(centres) for axis in zip(*centres, strict=True)
        ):
            return True
    return False


@RULES
@pytest.mark.parametrize("batch", BATCHES, ids=str)
def test_shifting_mirroring_and_turning_keep_the_tier(batch, rules):
    for scene in map(random_scene, batch):
        w, h, house = (
            scene.width,
            scene.height,
            random.Random(str(scene)).choice([[], ["proximity"], ["own-cover"]]),
        )
        moves = [(lambda x, y: (x + 3, y + 1), w + 4, h + 2)]
        if not stands_off_centre(scene):
            moves += [(lambda x, y, w=w: (w - x, y), w, h), (lambda x, y, h=h: (h - y, x), h, w)]
        assert {cover(scene.mapped(*move), rules, house=house) for move in moves} == {
            cover(scene, rules, house=house)
        }


@RULES
@pytest.mark.parametrize("batch", BATCHES, ids=str)
def test_order_direction_and_splitting_of_walls_change_nothing(batch, rules):
    for scene in map(random_scene, batch):
        walls = []
        for symbol, a, b in reversed(scene.walls):
            middle = tuple((u + v) / 2 for u, v in zip(a, b, strict=True))
            is_exact = all((value * 1000).denominator == 1 for value in middle)
            walls += [(symbol, b, middle), (symbol, a, middle)] if is_exact else [(symbol, b, a)]
        redrawn = replace(
            scene, walls=tuple(walls), creatures=dict(reversed(scene.creatures.items()))
        )
        for house in ([], ["proximity", "own-cover"]):
            assert cover(redrawn, rules, house=house) == cover(scene, rules, house=house), (
                scene.text()
            )


@pytest.mark.parametrize("shape", ["square", "hex-rows"])
@pytest.mark.parametrize("batch", BATCHES, ids=str)
def test_total_cover_is_symmetrical(batch, shape):
    for scene in (random_scene(seed, shape) for seed in batch):
        assert (cover(scene) == "total") == (cover(scene, attacker="T", target="A") == "total"), (
            scene.text()
        )


@RULES
@pytest.mark.parametrize("batch", BATCHES, ids=str)
def test_a_new_wall_outside_both_spaces_never_lowers_cover(batch, rules):
    for seed in batch:
        scene, rng = random_scene(seed), random.Random(seed)
        wall = "#", random_point(rng, scene), random_point(rng, scene)
        (side,) = things_of(replace(scene, tiles={}, polygons=(), walls=(wall,)))[0].sides
        outlines = [Standing(scene, [], name).outline for name in scene.creatures]
        if not any(plane.through(*side, outline) for outline in outlines):
            walled = replace(scene, walls=(*scene.walls, wall))
            assert cover(walled, rules).grade >= cover(scene, rules).grade, walled.text()


def test_the_scenes_are_varied_enough_to_tell():
    scenes = [random_scene(seed) for seed in range(100)]
    assert {cover(scene) for scene in scenes} == {"none", "half", "three-quarters", "total"}
    assert any(
        value not in (int(value), int(value) + Fraction(1, 2))
        for it in scenes
        for _, a, _ in it.walls
        for value in a
    )
    assert 0 < sum(map(stands_off_centre, scenes)) < 50


@pytest.mark.parametrize("batch", BATCHES, ids=str)
def test_grazing_keeps_a_sealed_room_sealed(batch):
    for seed in batch:
        rng = random.Random(seed)
        # Round D4, through grid points and along the sides of squares, where lines graze most.
        ring = [
            [rng.choice([1, 2, 3]), rng.choice([1, 2, 3])],
            [rng.choice([4, 5]), rng.choice([1.5, 2, 3])],
        ]
        ring += [
            [rng.choice([4, 4.5, 5]), rng.choice([4, 5])],
            [rng.choice([2, 3]), rng.choice([4, 5])],
        ]
        walls = [{"from": a, "to": b} for a, b in zip(ring, ring[1:] + ring[:1], strict=True)]
        room = load(
            "m.json", text=json.dumps({"size": [7, 7], "walls": walls, "house": ["grazing"]})
        ).map_or_raise()
        outside = rng.choice(["A1", "D1", "A4", "F4", "F6", "D6", "G7", "F2/large"])
        assert check(room, outside, "D4").cover == check(room, "D4", outside).cover == "total", (
            ring,
            outside,
        )
