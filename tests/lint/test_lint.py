"""What `cover lint` finds, which files it looks in, and the forms in which it reports."""

import os
import re
import shlex
from typing import NamedTuple

import pytest
import yaml

from cover_cli.lint import linter
from cover_cli.lint.catalogue import FINDING_DESCRIPTIONS
from tests.conftest import ROOT, refusal, run_cover, write

FAULTY = """\
grid: |
  A.+..#.
  .....#B
legend: {z: statue}
creatures:
  Far: {at: Z9}
  Stuck: {at: F1}
  Twin: {at: A1, colour: red}
walls:
  - {from: [1, 1], to: [1, 1]}
  - {from: [3.5, 1], to: [4.98, 1.5]}
  - {from: [4.98, 1.5], to: [3.5, 1]}
expect:
  - {attacker: A, target: B, cover: half, house: [prone], put: {A: B2}, why: "100% sure"}
  - {attacker: A, target: B}
  - {observer: A, target: B, sight: unseen}
"""


class PlacedFinding(NamedTuple):
    """A finding's id and its place."""

    id: str
    line: int
    column: int


def findings(path):
    """Return what lint finds in a file or a folder."""
    report = run_cover("lint", path, "--format", "json").json
    return [
        PlacedFinding(entry["id"], entry["line"], entry["column"]) for entry in report["findings"]
    ]


def sarif_run(path):
    """Return the one run of lint's SARIF report on a file."""
    (run,) = run_cover("lint", path, "--format", "sarif").json["runs"]
    return run


def test_one_run_reports_everything_with_its_place():
    reported = findings(write("m.yaml", FAULTY))
    assert sorted(reported, key=lambda finding: (finding.line, finding.column)) == [
        ("door-in-no-wall", 2, 5),
        ("stranded-creature", 3, 9),
        ("unused-legend", 4, 10),
        ("off-map", 6, 3),
        ("inside-terrain", 7, 3),
        ("overlapping-creatures", 8, 3),
        ("unreadable-map", 8, 18),
        ("zero-length-wall", 10, 5),
        ("hairline-gap", 11, 5),
        ("repeated-wall", 12, 5),
        ("failed-expectation", 14, 5),
        ("bad-expectation", 15, 5),
    ]


def test_a_failed_expectation_gives_a_command_that_draws_it():
    entry = "{attacker: A, target: T, cover: none, put: A=B1, set: {T: [prone]}, why: open floor}"
    path = write("my map.yaml", f"grid: A.%.T\nexpect:\n  - {entry}")
    finding, _summary = run_cover("lint", path).out.splitlines()
    assert "expected cover none, but found half (open floor)" in finding
    arguments = re.search(r"See: cover (.*) \[failed-expectation\]", finding).group(1)
    assert "T (E1) has HALF COVER from A (B1)" in run_cover(*shlex.split(arguments)).out


@pytest.mark.parametrize(
    ("entry", "holds"),
    [
        (
            "attacker: A, target: T, ac_bonus: 2, range_ft: 20 ft, best_corner: [1, 0],"
            " targetable: yes",
            True,
        ),
        ("attacker: A, target: T, ac_bonus: null", False),
        ("attacker: A, target: T, Effective Cover: Half", True),
        ("attacker: A, target: T, roll: advantage", False),
        ("observer: A, target: T, located_by: hearing, sense: sight", True),
        ("observer: A, target: T, located_by: [hearing]", False),
        ("observer: A, target: T, located: false", False),
        ("hider: T, observer: A, result: hidden, stealth: 20", False),
        ("origin: A1, target: T, sphere: 5, affected: false", True),
        ("origin: A1, target: T, cone: 30, toward: T, dex_bonus: 0", False),
    ],
)
def test_expectations(entry, holds):
    path = write("m.yaml", f"grid: A.%.T\nexpect:\n  - {{{entry}}}")
    expected = [] if holds else [("failed-expectation", 3, 5)]
    assert findings(path) == expected


def test_exit_codes_strict_and_skip():
    path = write("m.yaml", "grid: A#T")  # A and T cannot reach each other, which is a warning.
    assert run_cover("lint", path).code == 0
    assert run_cover("lint", path, "--strict").code == 1
    assert run_cover("lint", path, "--strict", "--skip", "stranded-creature").code == 0

    write(path, "grid: A#T\nlint: {skip: [stranded-creature]}")
    assert findings(path) == []

    write(path, "grid: A.T\nlint: {skip: [strandd]}")
    assert findings(path) == [("unreadable-map", 2, 15)]
    assert "unknown lint id" in refusal("lint", path, "--skip", "nothing")


def test_doors_and_portcullises_count_as_open_and_creatures_as_out_of_the_way():
    assert findings(write("m.txt", "#######\nA+:gg.T\n#######")) == []


def test_a_folder_means_every_map_under_it():
    write("repo/a.yaml", "grid: [A.T\n")
    write("repo/deep/b.txt", "A.T\n...")
    two_maps_and_a_command = "```\nA..T\n```\n\n```\n.A.#\n..T.\n```\n```\npip install cover\n```\n"
    write("repo/notes.md", f"# Maps\n{two_maps_and_a_command}")

    # None of these is a map.
    table = "| a | b |\n|---|---|\n| one thing | another |\n"
    write("repo/README.md", f"# Maps\n\nSome words.\n\n---\n\n{table}")
    write("repo/requirements.txt", "rich\npyyaml>=6\nxz\n")
    write("repo/LICENSE.txt", "MIT License\n\n=======\nPermission is granted.\n")
    write("repo/package.json", '{"name": "maps"}')
    write("repo/.github/ci.yml", "on: push")

    result = run_cover("lint", "repo")
    assert result.code == 1
    assert result.out.splitlines()[-1] == "Checked 4 maps and 0 expectations: 1 error, 0 warnings."


def test_a_folder_with_no_map_is_refused():
    write("empty/README.md", "Nothing here.")
    assert "no map in" in refusal("lint", "empty")


def test_a_text_map_with_a_fault_is_not_passed_over():
    write("maps/typo.txt", "######\n#W..g#\n#trap#\n#....#\n######")
    write("maps/shaded.txt", "▓▓▓▓▓\n▓W.g▓\n▓▓▓▓▓")
    assert [finding.id for finding in findings("maps")] == ["unreadable-map", "not-a-grid"]


def test_a_wall_off_the_map():
    path = write("m.yaml", "size: [5, 5]\nwalls: [{from: [100, 0], to: [100, 50]}]")
    assert findings(path) == [("wall-off-map", 2, 9)]


@pytest.mark.parametrize("order", [1, -1], ids=["mount first", "rider first"])
def test_a_rider_does_not_overlap_its_mount(order):
    entries = ["  Horse: {at: A1, size: large}\n", "  Knight: {riding: Horse}\n"]
    assert findings(write("m.yaml", "size: [3, 3]\ncreatures:\n" + "".join(entries[::order]))) == []


def test_a_creature_in_mid_air_is_measured_from_the_nearest_floor_below():
    text = "size: [2, 1]\nfloors: [{at: A1, elevation: 10}]\ncreatures: {Ox: {at: A1+25}}"
    (finding,) = run_cover("lint", write("m.yaml", text), "--json").json["findings"]
    assert "15 ft up in mid-air" in finding["message"]
    assert "an elevation of 10" in finding["message"]


def test_a_wall_over_another_is_no_repeat():
    lower = "{from: [1, 0], to: [1, 2], top: 5}"
    upper = "{from: [1, 0], to: [1, 2], bottom: 10, top: 15}"
    assert findings(write("m.yaml", f"size: [2, 2]\nwalls: [{lower}, {upper}]")) == []


def test_an_open_door_needs_a_wall_too():
    path = write("m.yaml", "size: [4, 4]\nwalls: [{at: B2, side: east, kind: door, open: true}]")
    assert findings(path) == [("door-in-no-wall", 2, 9)]


def test_in_parallel_the_findings_are_the_same():
    # The cases are all sound, so two maps with warnings are added to give findings to compare.
    paths = [write("first.yaml", "grid: A#T"), ROOT / "tests" / "cases", write("last.txt", "B#U")]
    alone = run_cover("lint", *paths, "--jobs", 1)
    assert alone.code == 0
    assert "[stranded-creature]" in alone.out
    assert run_cover("lint", *paths, "--jobs", 3) == alone


def test_github_annotations_are_one_escaped_line_each():
    os.mkdir(".git")
    entry = r'{attacker: A, target: T, cover: none, why: "100%\n::error::x"}'
    path = write("a,b/m.yaml", f"grid: A.%.T\nexpect: [{entry}]")
    (line,) = run_cover("lint", os.path.abspath(path), "--format", "github").out.splitlines()
    assert line.startswith("::error file=a%2Cb/m.yaml,line=2,col=10,title=failed-expectation::")
    assert "100%25%0A::error::x" in line


def test_sarif():
    run = sarif_run(write("my map.yaml", FAULTY))
    rule_ids = [rule["id"] for rule in run["tool"]["driver"]["rules"]]
    assert rule_ids == list(FINDING_DESCRIPTIONS)
    assert len(run["results"]) == 12
    for result in run["results"]:
        assert rule_ids[result["ruleIndex"]] == result["ruleId"]
        assert result["level"] in ("error", "warning")
        place = result["locations"][0]["physicalLocation"]
        assert place["artifactLocation"]["uri"] == "my%20map.yaml"
        assert place["region"]["startLine"] >= 1


def fingerprints(run):
    """Return what code scanning knows each result of a SARIF run by, from commit to commit."""
    return [result["partialFingerprints"]["primaryLocationLineHash"] for result in run["results"]]


def test_sarif_has_what_code_scanning_shows_and_alerts_outlive_edits_above_them():
    wall_of_no_length = "  - {from: [1, 1], to: [1, 1]}\n"
    text = "size: [4, 4]\nwalls:\n" + wall_of_no_length * 2
    before = sarif_run(write("m.yaml", text))
    after = sarif_run(write("m.yaml", "name: moved down\n" + text))

    for run in (before, after):
        rules = run["tool"]["driver"]["rules"]
        assert rules
        for rule in rules:
            assert rule["fullDescription"]["text"]
            assert rule["help"]["text"]
    region = before["results"][0]["locations"][0]["physicalLocation"]["region"]
    assert region == {"startLine": 3, "startColumn": 5, "endLine": 3, "endColumn": 31}
    assert fingerprints(before) == fingerprints(after)
    assert len(set(fingerprints(before))) == 2


def test_the_pre_commit_hook_runs_lint_on_maps():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text(encoding="utf-8"))
    for name in ("maps/a.yaml", "maps/deep/b.txt", "cave.dd2vtt"):
        assert re.search(hook["files"], name)
    for name in ("README.md", ".github/workflows/ci.yml"):
        assert not re.search(hook["files"], name)
    _program, *arguments = hook["entry"].split()
    assert run_cover(*arguments, write("maps/a.yaml", "grid: A$")).code == 1


@pytest.mark.parametrize("shape", ["square", "hex-rows", "hex-columns"])
@pytest.mark.parametrize(
    ("wall_top", "expected_ids"),
    [(-1, ["stranded-creature", "stranded-creature"]), (8, [])],
    ids=["wall right across", "gap at the far end"],
)
def test_a_long_way_round_is_found_across_open_ground(shape, wall_top, expected_ids):
    text = (
        f"shape: {shape}\n"
        "size: [80, 80]\n"
        "creatures: {A: {at: A79}, B: {at: CB79}}\n"
        f"walls: [{{from: [40, {wall_top}], to: [45, 81]}}]"
    )
    report = run_cover("lint", write("m.yaml", text), "--json").json
    assert [finding["id"] for finding in report["findings"]] == expected_ids


def test_a_skipped_check_is_not_run(monkeypatch):
    ran = []

    def check_that_records(finding_id):
        def check(_board):
            ran.append(finding_id)
            return []

        return check

    finding_ids = ["in-mid-air", "off-map", "hairline-gap"]
    checks = {check_that_records(finding_id): {finding_id} for finding_id in finding_ids}
    monkeypatch.setattr(linter, "CHECKS", checks)
    path = write("m.yaml", "grid: A.T\nlint: {skip: [off-map]}")
    assert run_cover("lint", path, "--skip", "in-mid-air").code == 0
    assert ran == ["hairline-gap"]
