"""The Python API: each result has its command's values, and what 1.0.0 offered is still there."""

import copy
import dataclasses
import pickle

import pytest

import cover_cli
from tests.conftest import ROOT, run_cover

CAMP = ROOT / "maps" / "goblin-camp.yaml"


@pytest.fixture
def camp():
    return cover_cli.load_map(CAMP)


def json_answer(command, arguments):
    """Return what a command answers about the camp, given its other arguments in one string."""
    return run_cover(command, CAMP, *arguments.split(), "--json").json


def test_released_values_are_still_plain(camp):
    ruling = cover_cli.check(camp, "g1", "Rogue")
    words = [ruling.roll, ruling.attack, ruling.rules, camp.light, *ruling.disadvantages]
    assert {type(word) for word in words} == {str}
    assert type(ruling.target.cell) is tuple
    assert pickle.loads(pickle.dumps(camp)) == camp
    assert copy.deepcopy(camp) == camp


def test_see(camp):
    sighting = cover_cli.see(camp, "g1", "Rogue")
    answer = json_answer("see", "g1 Rogue")
    assert sighting.sight == answer["sight"]
    assert list(sighting.reasons) == answer["reasons"]


def test_hide(camp):
    hiding = cover_cli.hide(camp, "Rogue", stealth=14, rules="2024")
    answer = json_answer("hide", "Rogue --stealth 14 --rules 5e-2024")
    returned = [(observer.creature.name, observer.result) for observer in hiding.observers]
    printed = [(observer["name"], observer["result"]) for observer in answer["observers"]]
    assert returned
    assert returned == printed


def test_area(camp):
    area = cover_cli.area(camp, "M6.nw", sphere=20)
    answer = json_answer("area", "M6.nw --sphere 20")
    assert list(area.squares) == answer["squares"]
    returned = [caught.creature.name for caught in area.creatures]
    printed = [caught["name"] for caught in answer["creatures"]]
    assert returned
    assert returned == printed


def test_a_negative_size_is_our_own_error(camp):
    with pytest.raises(cover_cli.CoverError, match="negative"):
        cover_cli.area(camp, "M6", sphere=-5)


def test_matrix(camp):
    returned = [pair.cover for pair in cover_cli.matrix(camp, "party").pairs]
    printed = [pair["cover"] for pair in json_answer("matrix", "--from party")["pairs"]]
    assert returned
    assert returned == printed


def test_heat(camp):
    rows = [list(row) for row in cover_cli.heat(camp, target="Boss").cover]
    assert rows == json_answer("heat", "--to Boss")["cover"]


def test_spots(camp):
    spots = cover_cli.spots(camp, "Rogue", shoot="Boss", move=10).spots
    answer = json_answer("spots", "Rogue --shoot Boss --move 10")
    returned = [(spot.at, spot.own_cover) for spot in spots]
    printed = [(spot["at"], spot["own_cover"]) for spot in answer["spots"]]
    assert returned == printed
    with pytest.raises(dataclasses.FrozenInstanceError):
        spots[0].cost_ft = 0
