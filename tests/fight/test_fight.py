import json

from tests.conftest import run_cover, write
from tests.examples import assert_holds, each_example


@each_example(__file__, "fight.yaml")
def test_example(example):
    assert_holds(example)


def test_spells_survive_a_save():
    lines = "cast spirit guardians A\ncast darkness L1\ncast wall of force F1.ne F1.se\nsave saved.yaml\n"
    assert run_cover("play", write("m.txt", "A..........T\n"), stdin=lines).err == ""
    lines = "move A B1\nmove T E1\nend wall\nA T\n"
    answers = [
        json.loads(it)
        for it in run_cover("play", "saved.yaml", "--json", stdin=lines).out.splitlines()
    ]
    assert (answers[1]["enters"], answers[1]["leaves"]) == (["spirit-guardians"], ["darkness"])
    assert (answers[2]["message"], answers[3]["cover"]) == ("Ended wall of force.", "none")
