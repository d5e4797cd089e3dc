"""With height too, the engine agrees with the brute-force ruling on random scenes."""

import pytest

from cover_cli import check
from tests.oracle import height as oracle
from tests.scenes import random_high_scene, seeds


def agree(scene, rules="5e"):
    battlemap = scene.load(rules=rules)
    for ends in ("AT", "TA"):
        expected = (oracle.fifth if rules == "5e" else oracle.minis)(scene, *ends)
        assert check(battlemap, *ends).cover == expected, (ends, scene.text(rules=rules))


@pytest.mark.parametrize("batch", seeds(70), ids=str)
def test_fifth_edition_on_squares(batch):
    for seed in batch:
        agree(random_high_scene(seed))


@pytest.mark.parametrize("shape", ["hex-rows", "hex-columns"])
@pytest.mark.parametrize("batch", seeds(10), ids=str)
def test_fifth_edition_on_hexes(batch, shape):
    for seed in batch:
        agree(random_high_scene(seed, shape))


@pytest.mark.parametrize("batch", seeds(20), ids=str)
def test_minis(batch):
    for seed in batch:
        agree(random_high_scene(f"minis {seed}", size=(3, 5)), "minis")
