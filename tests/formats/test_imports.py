"""Generated dungeons, files that are no map, and the examples of imports in imports.yaml."""

import json

from cover_cli import check, load_map
from tests.conftest import refusal, run_cover, write
from tests.examples import assert_holds, each_example
from tests.samples import DONJON, WATABOU


@each_example(__file__, "imports.yaml")
def test_example(example):
    assert_holds(example)


def test_watabou():
    path = write("d.json", json.dumps(WATABOU))
    battlemap = load_map(path)
    assert battlemap.name == "Vault"
    assert (battlemap.width, battlemap.height) == (11, 7)
    assert battlemap.layout.kind_on((4, 3)).name == "secret-door"
    assert run_cover("check", path, "C4", "H4", "-q").out == "total\n"
    assert run_cover("check", path, "C4", "H4", "-q", "--open", "E4").out == "none\n"
    # F2 is a corner of the round room.
    assert "inside the wall" in refusal("check", path, "H4", "F2")


def test_donjon():
    path = write("d.json", json.dumps(DONJON))
    battlemap = load_map(path)
    assert (battlemap.width, battlemap.height) == (14, 10)
    assert run_cover("check", path, "E5", "L5", "-q").out == "total\n"
    assert run_cover("check", path, "E5", "L5", "-q", "--open", "door").out == "none\n"
    assert "inside the wall" in refusal("check", path, "E5", "C3")


def test_donjons_table():
    # The commas stand for tabs. F is floor, DPL a portcullis, DST a secret door and SU stairs.
    rows = [",,,,,,", ",F,F,,F,F,", ",F,F,DPL,F,SU,", ",F,F,,DST,,", ",F,F,,F,F,", ",,,,,,"]
    battlemap = load_map(write("d (tsv).txt", "\r\n".join(rows).replace(",", "\t")))
    assert check(battlemap, "E5", "J5").cover == "three-quarters"
    assert check(battlemap, "I5", "I9").cover == "total"
    assert "1 map" in run_cover("lint", ".").out


def test_a_pack_with_no_scenes_and_other_json_are_refused_by_name():
    pack = write("scenes.db", '{"width": 1}\n{"width": 2}\n')
    assert "holds no scenes" in refusal("show", pack)
    other_json = write("package.json", '{"name": "x", "version": "1"}')
    assert "not a map" in refusal("show", other_json)
