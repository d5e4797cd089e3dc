"""A map means what its author wrote."""

import pytest

from cover_cli import load_map, matrix
from cover_cli.formats.legend.meanings import meaning_of
from cover_cli.formats.legend.vocabulary import FLOORS, SCENERY
from cover_cli.formats.yaml.writer import to_yaml
from tests.conftest import run_cover, write
from tests.examples import assert_holds, each_example


@each_example(__file__, "terrain.yaml")
def test_example(example):
    assert_holds(example)


@pytest.mark.parametrize(
    ("text", "grade", "walking", "opaque"),
    [
        ("crates - full cover", 3, "blocked", True),
        ("Crates (gives +5 AC)", 2, "blocked", False),
        ("barrels, three quarters cover", 2, "blocked", False),
        ("pillar (½ cover)", 1, "double", False),
        ("table (flipped, counts as 3/4 cover)", 2, "blocked", False),
        ("statue, cover: none", 0, "blocked", False),
        ("tall hedge, blocks line of sight", 1, "double", True),
        ("stone wall (does not block sight)", 3, "blocked", False),
        ("river (can't be crossed)", 0, "blocked", False),
        ("shallow water, half speed", 0, "double", False),
        ("chest-high stone wall", 1, "double", False),
        ("flumwick, half cover", 1, "double", False),
    ],
)
def test_qualifiers(text, grade, walking, opaque):
    meaning = meaning_of("x", text, None)
    kind = meaning.scenery.kind
    assert (kind.grade, kind.walking, kind.opaque, meaning.doubt) == (grade, walking, opaque, None)


def test_no_word_is_in_two_lists():
    words = [word for listed in (FLOORS, *SCENERY.values()) for word in listed.split()]
    assert sorted({word for word in words if words.count(word) > 1}) == []


OWN = """\
grid: |
  A.h..c..e.T
  ..h..c..v..
  B.%..r..o.U
kinds:
  yew: {like: low-wall, cover: three-quarters, tall: 8}
  furniture: {cover: total, sight: clear}
legend: {h: yew, c: "crates, total cover", e: secret door, v: curtain, r: "crates (3/4 cover)", o: outline}
walls: [{from: [1, 0], to: [1, 1], one_way: left, kind: yew}, {from: [10, 3], to: [10, 2], one_way: right}]
unplaced: {Kara: {ac: 16, size: small}}
"""


def test_own_kinds_and_the_unplaced_survive_convert():
    def properties(battlemap):
        return sorted(
            (
                it.kind.grade,
                it.kind.walking,
                it.kind.opaque,
                it.kind.tall or 0,
                it.kind.one_way or "",
            )
            for it in battlemap.layout.features
        )

    source = load_map(write("m.yaml", OWN))
    again = load_map(write("again.yaml", to_yaml(source)))
    assert (properties(again), matrix(again), again.unplaced) == (
        properties(source),
        matrix(source),
        source.unplaced,
    )
    assert to_yaml(again) == to_yaml(source)


@pytest.mark.parametrize(
    "command",
    ["show", "show --as A", "check A T", "heat --from A", "spots B", "area D2 --sphere 20"],
)
@pytest.mark.parametrize("flags", ["--ascii", "--svg -"])
def test_own_kinds_are_drawn(command, flags):
    name, *rest = command.split()
    result = run_cover(name, write("m.yaml", OWN), *rest, *flags.split())
    assert result.code == 0 and "yew" in result.out and (result.out.isascii() or flags != "--ascii")


def test_the_default_table_file_is_mentioned_and_lint_ignores_it(monkeypatch):
    path = write("m.yaml", "grid: A%...T\nexpect: [{attacker: A, target: T, cover: half}]\n")
    monkeypatch.setenv("COVER_WITH", write("table.yaml", "house: [own-cover]\n"))
    mention = "With table.yaml, from COVER_WITH.\n"
    assert run_cover("check", path, "A", "T", "-q") == (0, "none\n", mention)
    assert run_cover("check", path, "A", "T").out.endswith(mention)
    assert run_cover("check", path, "A", "T", "-q", "--with", "none") == (0, "half\n", "")
    assert (run_cover("lint", path).code, run_cover("lint", path, "--with", "table.yaml").code) == (
        0,
        1,
    )
