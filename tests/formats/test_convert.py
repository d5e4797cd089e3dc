import json
import os

import pytest

from cover_cli import check, load_map
from cover_cli.formats.yaml.writer import to_yaml
from tests.conftest import ROOT, refusal, run_cover, write
from tests.scenes import random_scene

OUR_MAPS = [*sorted((ROOT / "maps").glob("*.*")), ROOT / "tests" / "formats" / "map-version-1.yaml"]


def content(battlemap):
    features = sorted(
        str((it.kind, sorted(map(sorted, it.shape.segments(battlemap.grid))), *it[2:5]))
        for it in battlemap.layout.features
    )
    settings = (
        battlemap.name,
        battlemap.rules,
        battlemap.house,
        battlemap.light,
        battlemap.diagonals,
    )
    return (
        battlemap.layout[:2],
        features,
        battlemap.creatures,
        battlemap.lamps,
        settings,
        len(battlemap.expectations),
    )


@pytest.mark.parametrize("path", OUR_MAPS, ids=lambda path: path.name)
def test_nothing_is_lost(path):
    assert run_cover("convert", path, "-o", "out.yaml").code == 0
    assert content(load_map("out.yaml")) == content(load_map(path))
    assert run_cover("lint", "out.yaml", "--strict").code == 0
    assert run_cover("convert", "out.yaml").out == run_cover("convert", path).out


@pytest.mark.parametrize("shape", ["square", "hex-rows", "hex-columns"])
def test_random_scenes_keep_their_rulings(shape):
    for seed in range(25):
        source = random_scene(seed, shape).load()
        again = load_map(write("out.yaml", to_yaml(source)))
        assert (content(again), check(again, "A", "T").corners) == (
            content(source),
            check(source, "A", "T").corners,
        )


@pytest.mark.parametrize(
    "name",
    [
        "No",
        "1e3",
        "a: b",
        "# x",
        "two\nlines",
        "\x1b[31m",
        "竜",
        "'\"",
        "a\u00a0b",
        "<<",
        "x" * 1500,
    ],
)
def test_any_name_survives(name):
    source = load_map(
        write(
            "m.json",
            json.dumps(
                {"name": name, "size": [2, 1], "creatures": {name: {"at": "A1", "side": name}}}
            ),
        )
    )
    assert content(load_map(write("out.yaml", to_yaml(source)))) == content(source)


def test_it_never_overwrites_without_force():
    source, kept = write("m.txt", "A..T"), write("out.yaml", "precious")
    assert "--force" in refusal("convert", source, "-o", kept) and "--force" in refusal("new", kept)
    assert (os.path.getsize(kept), run_cover("convert", source, "-o", kept, "--force").code) == (
        8,
        0,
    )
    assert load_map(kept).width == 4


def test_a_full_disk_leaves_the_old_file_and_no_litter(monkeypatch):
    source, kept = write("m.txt", "A..T"), write("out.yaml", "precious")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "no space left" in refusal("convert", source, "-o", kept, "--force")
    assert (sorted(os.listdir()), os.path.getsize(kept)) == (["m.txt", "out.yaml"], 8)


@pytest.mark.parametrize("name", ["start.yaml", "start.txt"])
def test_a_new_map_is_sound_and_its_own_advice_works(name):
    assert run_cover("new", name).code == run_cover("lint", name, "--strict").code == 0
    assert run_cover("check", name, "William", "g1", "--json").json["cover"] == "half"
