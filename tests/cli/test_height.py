"""What the commands answer on maps with height. The examples are in height.yaml."""

import re
from pathlib import Path

import pytest

from cover_cli import load_map
from tests.conftest import run_cover, write
from tests.examples import assert_holds, each_example


@each_example(__file__, "height.yaml")
def test_example(example):
    assert_holds(example)


@pytest.mark.parametrize(
    "line", ["cast fog cloud F1", "cast web F1 G1", "cast moonbeam F1", "W casts spirit guardians"]
)
def test_a_spell_is_saved_with_its_top_and_leaves_a_flat_map_flat(line):
    write("m.txt", "W........\n")
    run_cover("play", "m.txt", stdin=f"{line}\nsave saved.yaml\n")

    layout = load_map("saved.yaml").layout
    assert layout.features
    assert all(feature.extent.up_to for feature in layout.features)
    assert not layout.has_heights


def test_the_heights_that_a_new_map_shows_are_sound_when_uncommented():
    run_cover("new", "m.yaml")
    commented = Path("m.yaml").read_text(encoding="utf-8")
    text, count = re.subn(r"(?m)^# (ground|floors|stairs|storeys):", r"\1:", commented)
    write("m.yaml", text)

    assert count == 4
    assert run_cover("lint", "m.yaml", "--strict").code == 0
