"""The engine agrees with the brute-force ruling on random scenes."""

import pytest

from cover_cli import check
from cover_cli.queries.request import Request, context_for
from cover_cli.rules.cover.decision import tier_of
from tests.oracle import ruling as oracle
from tests.scenes import random_scene, seeds


def agree_on_fifth(scene):
    battlemap = scene.load()
    ruling, table = check(battlemap, "A", "T"), context_for(battlemap, Request())
    corners = sorted((corner.cover for corner in ruling.corners), key=lambda tier: tier.grade)
    assert (ruling.cover, corners) == oracle.fifth(scene, "A", "T"), scene.text()
    assert tier_of(*table, ruling.attacker, ruling.target) == ruling.cover, scene.text()


@pytest.mark.parametrize("batch", seeds(200), ids=str)
def test_fifth_edition_on_squares(batch):
    for seed in batch:
        agree_on_fifth(random_scene(seed))


@pytest.mark.parametrize("shape", ["hex-rows", "hex-columns"])
@pytest.mark.parametrize("batch", seeds(20), ids=str)
def test_fifth_edition_on_hexes(batch, shape):
    for seed in batch:
        agree_on_fifth(random_scene(seed, shape))


@pytest.mark.parametrize("attack", ["ranged", "melee"])
@pytest.mark.parametrize("batch", seeds(40), ids=str)
def test_minis(batch, attack):
    for seed in batch:
        scene = random_scene(f"{attack} {seed}", size=(3, 6) if attack == "ranged" else (2, 4))
        battlemap = scene.load(rules="minis")
        ruling, table = (
            check(battlemap, "A", "T", attack=attack),
            context_for(battlemap, Request(attack=attack)),
        )
        assert ruling.cover == oracle.minis(scene, "A", "T", attack == "melee"), scene.text()
        assert tier_of(*table, ruling.attacker, ruling.target) == ruling.cover, scene.text()
