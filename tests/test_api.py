"""The Python API: each result has its command's values, and what 1.0.0 offered is still there."""

import copy
import dataclasses
import pickle

import pytest

import cover_cli
from tests.conftest import ROOT, run_cover

CAMP = ROOT / "maps" / "goblin-camp.yaml"


def test_released_values_are_still_plain():
    battlemap = cover_cli.load_map(CAMP)
    ruling = cover_cli.check(battlemap, "g1", "Rogue")
    words = [ruling.roll, ruling.attack, ruling.rules, battlemap.light, *ruling.disadvantages]
    assert {type(word) for word in words} == {str}
    assert type(ruling.target.cell) is tuple
    assert pickle.loads(pickle.dumps(battlemap)) == copy.deepcopy(battlemap) == battlemap


def printed(command):
    return run_cover(*command.replace("MAP", str(CAMP)).split(), "--json").json


def test_see_and_hide():
    camp = cover_cli.load_map(CAMP)
    sighting, document = cover_cli.see(camp, "g1", "Rogue"), printed("see MAP g1 Rogue")
    assert (sighting.sight, list(sighting.reasons)) == (document["sight"], document["reasons"])
    hiding = cover_cli.hide(camp, "Rogue", stealth=14, rules="2024")
    observers = printed("hide MAP Rogue --stealth 14 --rules 5e-2024")["observers"]
    assert [(it.creature.name, it.result) for it in hiding.observers] == [
        (it["name"], it["result"]) for it in observers
    ]


def test_area_matrix_heat_and_spots():
    camp = cover_cli.load_map(CAMP)
    area, document = cover_cli.area(camp, "M6.nw", sphere=20), printed("area MAP M6.nw --sphere 20")
    assert list(area.squares) == document["squares"]
    assert (
        [it.creature.name for it in area.creatures]
        == [it["name"] for it in document["creatures"]]
        != []
    )
    pairs = printed("matrix MAP --from party")["pairs"]
    assert [it.cover for it in cover_cli.matrix(camp, "party").pairs] == [
        it["cover"] for it in pairs
    ]
    assert (
        list(map(list, cover_cli.heat(camp, target="Boss").cover))
        == printed("heat MAP --to Boss")["cover"]
    )
    found, listed = (
        cover_cli.spots(camp, "Rogue", shoot="Boss", move=10),
        printed("spots MAP Rogue --shoot Boss --move 10"),
    )
    assert [(it.at, it.own_cover) for it in found.spots] == [
        (it["at"], it["own_cover"]) for it in listed["spots"]
    ]
    with pytest.raises(dataclasses.FrozenInstanceError):
        found.spots[0].cost_ft = 0
    with pytest.raises(cover_cli.CoverError, match="negative"):
        cover_cli.area(camp, "M6", sphere=-5)
