"""What is drawn: it fits, it means the same without colour, and people's text stays text."""

import json
import re
from xml.etree import ElementTree

import pytest
from rich.cells import cell_len

from tests.conftest import ROOT, refusal, run_cover, write

MAPS, CASES = ROOT / "maps", ROOT / "tests" / "cases"
NASTY = "[bold]x[/b] :door: \x1b[31m\n\u202e<a>&竜"
PICTURES = [
    "check A B2",
    "check A G4",
    "check A Y3",
    "check A A12",
    "check A BH30",
    "check C5/huge L9",
    "check C5/gargantuan L9/large --all-corners",
    "show",
    "show --as A",
    "show --window all",
    "show --window B2:F6",
    "see A T",
    "heat --from A",
    "spots A --shoot T",
    "area E4.se --sphere 20",
]


def field(**keys):
    terrain = [
        {"at": "D2", "kind": "wall"},
        {"at": "J6:K7", "kind": "fog"},
        {"circle": "P4", "radius": 4, "kind": "statue"},
    ]
    creatures = {
        "A": {"at": "A1"},
        "T": {"at": "H3"},
        NASTY: {"at": "F3", "side": NASTY},
        "竜": {"at": "B4", "symbol": "竜"},
    }
    walls = [
        {"from": [8.2, 0], "to": [9.7, 3.1], "name": NASTY},
        {"from": [-5, 9], "to": [3, 9], "kind": "door"},
    ]
    document = {
        "name": NASTY,
        "size": [90, 30],
        "terrain": terrain,
        "walls": walls,
        "creatures": creatures,
    }
    return write("m.json", json.dumps(document | keys))


@pytest.mark.parametrize("columns", [40, 80])
@pytest.mark.parametrize(
    "keys",
    [{}, {"shape": "hex-rows", "light": "dim"}, {"shape": "hex-columns"}, {"rules": "minis"}],
    ids=str,
)
@pytest.mark.parametrize("request_", [*PICTURES, "matrix", "hide A"])
def test_nothing_is_wider_than_the_terminal_and_text_stays_text(
    request_, keys, columns, monkeypatch
):
    monkeypatch.setenv("COLUMNS", str(columns))
    command, *arguments = request_.split()
    result = run_cover(command, field(**keys), *arguments)
    assert (result.code, result.err) == (0, "")
    assert max(map(cell_len, result.out.splitlines())) <= columns
    assert not re.search("[\x1b\u202e]", result.out)


@pytest.mark.parametrize("request_", [*PICTURES, "matrix", "hide A"])
def test_colour_adds_only_colour_and_any_console_will_do(request_):
    command, *arguments = request_.split()
    arguments = command, field(light="dim"), *arguments
    coloured, plain = run_cover(*arguments, "--color", "always").out, run_cover(*arguments).out
    assert "\x1b[" in coloured
    assert [
        line.rstrip() for line in re.sub(r"\x1b\[[0-9;]*m", "", coloured).splitlines()
    ] == plain.splitlines()
    assert run_cover(*arguments, encoding="ascii").out.isascii()
    assert run_cover(*arguments, "--ascii").out.replace("竜", "").isascii()


def test_markup_in_a_name_is_shown_as_typed():
    assert r"[bold]x[/b] :door: \x1b[31m\n\u202e<a>&竜" in run_cover("show", field()).out


@pytest.mark.parametrize("shape", ["square", "hex-columns"])
@pytest.mark.parametrize("request_", PICTURES)
def test_svg_is_well_formed_vectors(request_, shape):
    command, *arguments = request_.split()
    assert run_cover(command, field(shape=shape), *arguments, "--svg", "out.svg").out
    tags = {element.tag.partition("}")[2] for element in ElementTree.parse("out.svg").iter()}
    assert (
        {"path", "text"}
        <= tags
        <= {"svg", "title", "rect", "g", "clipPath", "path", "text", "tspan", "circle"}
    )


def test_demo_draws_svg_too():
    assert ElementTree.fromstring(run_cover("demo", "--svg", "-").out).tag.endswith("svg")


def test_svg_replaces_a_picture_but_never_a_map():
    path = write("m.txt", "A..T")
    assert "not a picture" in refusal("show", path, "--svg", path)
    assert [run_cover("show", path, "--svg", "out").code for _ in range(2)] == [0, 0]


def words(*arguments):
    return " ".join(run_cover(*arguments).out.split())


@pytest.mark.parametrize(
    ("case", "options", "phrases"),
    [
        ("5e/rank-of-creatures", [], ["Creatures give half cover at most"]),
        (
            "5e/pillar-in-line",
            [],
            ["◐ only grazes", "No sightline past the wall (C2)", "cannot be targeted"],
        ),
        ("5e/narrow-gap", [], ["sightline, to +", "A sightline gets through"]),
        ("house/own-cover", [], ["Hint: with --house own-cover"]),
        (
            "house/cluster",
            ["--house", "cluster"],
            ["House rule cluster changed this: without it, half cover"],
        ),
        ("house/sharpshooter", [], ["THREE-QUARTERS COVER", "Sharpshooter ignores it"]),
        ("minis/thin-post", [], ["cut off", "+4 AC", "Rules: minis"]),
        ("senses/invisible", [], ["Disadvantage: A cannot see T: T is invisible"]),
    ],
)
def test_the_verdict_says_why(case, options, phrases):
    text = words("check", CASES / f"{case}.yaml", "A", "T", *options)
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_a_plain_map_says_nothing_of_rolls():
    assert "dvantage" not in words("check", CASES / "5e/pillar-in-line.yaml", "A", "T") + words(
        "demo"
    )


def test_panels_for_near_shots_and_an_overview_for_long_ones():
    path = field()
    assert run_cover("check", path, "A", "G4").out.count("◆") == 4 + 1
    assert "Close-up" in words("check", path, "A", "Y3")
    assert "12 other corners" in words("check", path, "C5/huge", "H8")
    assert run_cover("check", path, "C5/huge", "H8", "--all-corners").out.count("◆") == 16 + 1


def test_a_large_map_is_cropped_to_the_action_and_the_window_can_be_chosen():
    path = write("m.yaml", "size: [300, 9]\ncreatures: {Zed: {at: JA5}}")
    assert re.search(r"Showing I.1:J.9 of A1:KN9", words("show", path))
    assert "Showing A1:" in words("show", path, "--window", "B2")
    assert "Showing" not in words("show", path, "--window", "all")


def test_a_matrix_of_twenty_is_one_table():
    lines = run_cover(
        "matrix", write("m", "b.c.d.f.g.h.j.k.l.m\n..........#........\nn.p.q.r.s.t.v.w.x.z")
    ).out.splitlines()
    assert (sum(line.startswith("From") for line in lines), len(lines[0].split())) == (1, 3 + 20)


@pytest.mark.parametrize("extra", [[], ["--json"], ["--svg", "-"]])
def test_a_creatures_own_view_gives_nothing_away(extra):
    """Whether or not something is hidden in the foliage, or behind the wall, the players see the same."""
    keys = {
        "grid": ["A..;.#..", "g....#.."],
        "creatures": {"g": {"conditions": "prone", "true_form": "hag"}},
    }
    keys["creatures"]["A"] = {"hearing": 0}
    secrets = {
        "Assassin": {"at": "D1", "conditions": "hidden", "traits": "skulker", "stealth": 25},
        "Lich": {"at": "H1"},
    }
    views = [
        run_cover("show", "-", "--as", "A", *extra, stdin=json.dumps(document)).out
        for document in (
            keys,
            keys
            | {
                "creatures": keys["creatures"] | secrets,
                "terrain": [{"at": "G2", "kind": "statue"}],
            },
        )
    ]
    assert views[0] == views[1] and "prone" in views[0] and "hag" not in views[0]


def test_what_is_only_heard_has_no_name():
    text = run_cover("show", write("m", "A.#.L\nL: Lich"), "--as", "A").out
    assert "something unseen (E1)" in text and "Lich" not in text


def test_a_side_pools_what_it_perceives_and_counts_no_enemies():
    path = write(
        "m",
        "Ag#gB#g\nA: Ann, side party, hearing 0\nB: Bo, side party, hearing 0\ng: Goblin, side foes",
    )
    text = words("show", path, "--as", "party")
    assert (
        "g Goblin (B1)" in text
        and "g Goblin (D1)" in text
        and "G1" not in text
        and "g2" not in text
    )
    names = [
        it["name"] for it in run_cover("show", path, "--as", "party", "--json").json["creatures"]
    ]
    assert names == ["Ann", "Bo", "Goblin 1", "Goblin 2"]


@pytest.mark.parametrize(
    "request_", ["check Y Z", "check Z E1", "see Y Z", "heat --from Z", "spots Z", "show --as Z"]
)
def test_a_side_keeps_its_colour(request_):
    path = write("m", "Z.Y..\nZ: Zed, side foes\nY: Yan, side party")
    command, *arguments = request_.split()
    text = run_cover(command, path, *arguments, "--color", "always").out
    colours = {
        label: set(re.findall(rf"38;5;([0-9]+)m(?:\x1b\[1m)?[^\x1bA-Z]*{label}\b", text))
        for label in "YZ"
    }
    assert colours == {"Y": {"33"}, "Z": {"167"}}


def test_what_shares_a_square_is_all_drawn():
    terrain = [{"at": "C1", "kind": "furniture"}, {"at": "C1", "kind": "foliage"}]
    keys = {
        "size": [5, 1],
        "light": "dim",
        "terrain": terrain,
        "creatures": {"A": {"at": "A1"}, "Orc": {"at": "E1"}},
    }
    path = write("m.json", json.dumps(keys))
    assert ";%░" in run_cover("show", path).out
    assert re.search("%½;.*│O ½│", run_cover("heat", path, "--from", "A").out)


def test_a_line_that_is_blocked_at_once_goes_on_to_its_end():
    assert re.search(
        "[⠁-⣿]",
        run_cover("check", write("m", ".=....\nA=...T\n.=...."), "A", "T")
        .out.partition("◆ corner")[0]
        .rpartition("▶")[2],
    )


@pytest.mark.parametrize(
    ("options", "line"),
    [
        ([], "half cover, AC 17 (+2), normal roll, 20 ft"),
        (
            ["--range", "10/15", "--ignore", "half"],
            "half cover (ignored by --ignore half), AC 15, normal roll, 20 ft (out of range)",
        ),
        (
            ["--set", "T=prone", "--put", "T=B1", "--attack", "melee"],
            "no cover, AC 15, advantage, 5 ft",
        ),
        (["--put", "T=G1"], "total cover, cannot be targeted, 30 ft"),
    ],
)
def test_brief_is_one_line(options, line):
    assert (
        run_cover("check", write("m", "A.=.T#.\nT: Orc, ac 15"), "A", "T", "--brief", *options).out
        == f"{line}\n"
    )
