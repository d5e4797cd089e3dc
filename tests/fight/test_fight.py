"""Whole fights typed at the prompt. Most of them are the examples in fight.yaml."""

from tests.conftest import run_cover, write
from tests.examples import assert_holds, each_example


@each_example(__file__, "fight.yaml")
def test_example(example):
    assert_holds(example)


def test_spells_survive_a_save():
    path = write("m.txt", "A..........T\n")
    before_saving = (
        "cast spirit guardians A\n"
        "cast darkness L1\n"
        "cast wall of force F1.ne F1.se\n"
        "save saved.yaml\n"
    )
    assert run_cover("play", path, stdin=before_saving).err == ""

    after_loading = "move A B1\nmove T E1\nend wall\nA T\n"
    result = run_cover("play", "saved.yaml", "--json", stdin=after_loading)
    _, target_moved, wall_ended, ruling = result.json_lines
    assert target_moved["enters"] == ["spirit-guardians"]
    assert target_moved["leaves"] == ["darkness"]
    assert wall_ended["message"] == "Ended wall of force."
    assert ruling["cover"] == "none"
