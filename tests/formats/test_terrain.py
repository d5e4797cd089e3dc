"""A map's terrain means what its author wrote. Most of the examples are in terrain.yaml."""

from collections import Counter

import pytest

from cover_cli import load_map, matrix
from cover_cli.formats.legend.meanings import meaning_of
from cover_cli.formats.legend.vocabulary import FLOORS, SCENERY
from cover_cli.formats.yaml.writer import to_yaml
from tests.conftest import Result, converted, output_of, run_cover, write
from tests.examples import assert_holds, each_example
from tests.samples import CUSTOM_KINDS_MAP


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
    assert meaning.doubts == ()
    kind = meaning.scenery.kind
    assert kind.grade == grade
    assert kind.walking == walking
    assert kind.opaque == opaque


def test_no_word_is_in_two_lists():
    uses = Counter()
    for listed in (FLOORS, *SCENERY.values()):
        uses.update(listed.split())
    assert [word for word, count in uses.items() if count > 1] == []


def kind_properties(battlemap):
    """Return what the rules need to know about the kind of each listed feature, sorted."""
    properties = []
    for feature in battlemap.layout.features:
        kind = feature.kind
        properties.append(
            (kind.grade, kind.walking, kind.opaque, kind.tall or 0, kind.one_way or "")
        )
    return sorted(properties)


def test_own_kinds_and_the_unplaced_survive_convert():
    source = load_map(write("m.yaml", CUSTOM_KINDS_MAP))
    again = converted(source)
    assert kind_properties(again) == kind_properties(source)
    assert matrix(again) == matrix(source)
    assert again.unplaced == source.unplaced
    assert to_yaml(again) == to_yaml(source)


@pytest.mark.parametrize(
    "command",
    ["show", "show --as A", "check A T", "heat --from A", "spots B", "area D2 --sphere 20"],
)
@pytest.mark.parametrize("flags", ["--ascii", "--svg -"])
def test_own_kinds_are_drawn(command, flags):
    name, *arguments = command.split()
    picture = output_of(name, write("m.yaml", CUSTOM_KINDS_MAP), *arguments, *flags.split())
    assert "yew" in picture
    if flags == "--ascii":
        assert picture.isascii()


def test_the_default_table_file_is_mentioned_and_lint_ignores_it(monkeypatch):
    path = write("m.yaml", "grid: A%...T\nexpect: [{attacker: A, target: T, cover: half}]\n")
    monkeypatch.setenv("COVER_WITH", write("table.yaml", "house: [own-cover]\n"))
    mention = "With table.yaml, from COVER_WITH.\n"
    question = ["check", path, "A", "T"]
    assert run_cover(*question, "-q") == Result(code=0, out="none\n", err=mention)
    assert run_cover(*question).out.endswith(mention)
    assert run_cover(*question, "-q", "--with", "none") == Result(code=0, out="half\n", err="")
    assert run_cover("lint", path).code == 0
    assert run_cover("lint", path, "--with", "table.yaml").code == 1
