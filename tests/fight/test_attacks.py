"""Attacks, spells and actions by name. Most of the tests are the examples in the YAML files."""

import subprocess
import sys
from pathlib import Path

import pytest

from cover_cli import load_map
from cover_cli.rules.lasting_spells import LASTING_SPELLS
from cover_cli.srd.spells import spells_of
from tests.conftest import run_cover, write
from tests.examples import assert_holds, each_example


@each_example(__file__, "attack.yaml")
def test_example(example):
    assert_holds(example)


@each_example(__file__, "spells_and_traits.yaml")
def test_spell_or_trait(example):
    assert_holds(example)


def test_a_check_that_names_no_weapon_reads_no_table():
    write("m.txt", "A..T\n")
    script = (
        "import sys, cover_cli\n"
        "opened = []\n"
        "sys.addaudithook(lambda event, details: event == 'open' and opened.append(details[0]))\n"
        "cover_cli.check(cover_cli.load_map('m.txt'), 'A', 'T', using=sys.argv[1] or None)\n"
        "print(any(str(path).endswith('.csv') for path in opened))\n"
    )

    def reads_a_table(weapon):
        return subprocess.check_output([sys.executable, "-c", script, weapon], text=True).strip()

    assert (reads_a_table(""), reads_a_table("longbow")) == ("False", "True")


@pytest.mark.parametrize("spell", LASTING_SPELLS)
def test_a_board_with_a_spell_on_it_is_saved_whole(spell):
    write("m.txt", "rules: 2024\n" + "A.......\n........\n...T....\n")
    lasting = LASTING_SPELLS[spell]
    place = "C1.nw C3.sw" if lasting.wall else "" if spells_of(2024)[spell].range_ft == 0 else "T"
    played = run_cover("play", "m.txt", stdin=f"A casts {spell} {place}\nsave s.yaml\n")
    assert played.err == ""
    assert [casting.name for casting in load_map("s.yaml").castings] == [spell]
    assert run_cover("convert", "s.yaml").out == Path("s.yaml").read_text(encoding="utf-8")
