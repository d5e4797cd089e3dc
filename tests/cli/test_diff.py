import cover_cli
from tests.conftest import ROOT, refusal, run_cover, write
from tests.examples import assert_holds, each_example


@each_example(__file__, "diff.yaml")
def test_example(example):
    assert_holds(example)


def test_an_edit_too_large_to_compare_is_named_and_still_differs():
    checkered = "\n".join(".%" * 30 for _ in range(60))
    result = run_cover(
        "diff", write("old.yaml", "size: [60, 60]"), write("new.txt", checkered), "--exit-code"
    )
    assert result.code == 1 and "too many to compare" in result.out


def test_from_python():
    crypt = cover_cli.load_map(ROOT / "maps" / "crypt.txt")
    assert not cover_cli.diff(crypt, crypt).differs
    assert {it.after for it in cover_cli.diff(crypt, crypt, rules_b="minis").changes} >= {"cover"}
    assert len(cover_cli.placements(crypt, "William", "fireball").placements[0].enemies) == 4


def test_too_many_creatures_are_refused_at_once():
    assert "past the limit of 300 creatures" in refusal(
        "diff", write("m.txt", "g." * 301), "--rules-b", "minis"
    )
