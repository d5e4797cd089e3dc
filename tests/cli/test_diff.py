"""`cover diff`, which says what an edit or another rule set changes. See diff.yaml too."""

import cover_cli
from tests.conftest import ROOT, refusal, run_cover, write
from tests.examples import assert_holds, each_example

CRYPT = ROOT / "maps" / "crypt.txt"


@each_example(__file__, "diff.yaml")
def test_example(example):
    assert_holds(example)


def test_an_edit_too_large_to_compare_is_named_and_still_differs():
    empty = write("old.yaml", "size: [60, 60]")
    striped = write("new.txt", "\n".join([".%" * 30] * 60))
    result = run_cover("diff", empty, striped, "--exit-code")
    assert result.code == 1
    assert "too many to compare" in result.out


def test_diff_from_python():
    crypt = cover_cli.load_map(CRYPT)
    assert not cover_cli.diff(crypt, crypt).differs
    changes = cover_cli.diff(crypt, crypt, rules_b="minis").changes
    assert "cover" in {change.after for change in changes}


def test_placements_from_python():
    best = cover_cli.placements(cover_cli.load_map(CRYPT), "William", "fireball").placements[0]
    assert len(best.enemies) == 4


def test_too_many_creatures_are_refused_at_once():
    path = write("m.txt", "g." * 301)
    assert "past the limit of 300 creatures" in refusal("diff", path, "--rules-b", "minis")
