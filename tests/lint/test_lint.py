import json
import os
import re
import shlex

import jsonschema
import pytest
import yaml

from cover_cli.formats.load import load
from cover_cli.lint import linter
from cover_cli.lint.catalogue import DESCRIPTIONS
from cover_cli.lint.schema import map_schema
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


def findings(*arguments):
    return [
        (it["id"], it["line"], it["column"])
        for it in run_cover("lint", *arguments, "--format", "json").json["findings"]
    ]


def test_one_run_reports_everything_with_its_place():
    assert sorted(findings(write("m.yaml", FAULTY)), key=lambda it: it[1:]) == [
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
    text = "grid: A.%.T\nexpect:\n  - {attacker: A, target: T, cover: none, put: A=B1, set: {T: [prone]}, why: open floor}"
    (line, _) = run_cover("lint", write("my map.yaml", text)).out.splitlines()
    assert "expected cover none, but found half (open floor)" in line
    command = shlex.split(line.partition("See: ")[2].rpartition(" [")[0])
    assert "T (E1) has HALF COVER from A (B1)" in run_cover(*command[1:]).out


@pytest.mark.parametrize(
    ("entry", "holds"),
    [
        (
            "attacker: A, target: T, ac_bonus: 2, range_ft: 20 ft, best_corner: [1, 0], targetable: yes",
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
    assert findings(write("m.yaml", f"grid: A.%.T\nexpect:\n  - {{{entry}}}")) == [
        ("failed-expectation", 3, 5)
    ] * (not holds)


def test_exit_codes_strict_and_skip():
    path = write("m.yaml", "grid: A#T")
    assert [
        run_cover("lint", path, *it).code
        for it in ([], ["--strict"], ["--strict", "--skip", "stranded-creature"])
    ] == [0, 1, 0]
    assert findings(write("m.yaml", "grid: A#T\nlint: {skip: [stranded-creature]}")) == []
    assert findings(write("m.yaml", "grid: A.T\nlint: {skip: [strandd]}")) == [
        ("unreadable-map", 2, 15)
    ]
    assert "unknown lint id" in refusal("lint", path, "--skip", "nothing")


def test_doors_and_portcullises_count_as_open_and_creatures_as_out_of_the_way():
    assert findings(write("m.txt", "#######\nA+:gg.T\n#######")) == []


def test_a_folder_means_every_map_under_it():
    write("repo/a.yaml", "grid: [A.T\n")
    write("repo/deep/b.txt", "A.T\n...")
    write(
        "repo/notes.md",
        "# Maps\n```\nA..T\n```\n\n```\n.A.#\n..T.\n```\n```\npip install cover\n```\n",
    )
    for name, text in {
        "README.md": "# Maps\n\nSome words.\n\n---\n\n| a | b |\n|---|---|\n| one thing | another |\n",
        "requirements.txt": "rich\npyyaml>=6\nxz\n",
        "LICENSE.txt": "MIT License\n\n=======\nPermission is granted.\n",
        "package.json": '{"name": "maps"}',
        ".github/ci.yml": "on: push",
    }.items():
        write(f"repo/{name}", text)
    result = run_cover("lint", "repo")
    assert (result.code, result.out.splitlines()[-1]) == (
        1,
        "Checked 4 maps and 0 expectations: 1 error, 0 warnings.",
    )
    assert "no map in" in refusal(
        "lint", os.path.dirname(write("empty/README.md", "Nothing here."))
    )


def test_a_text_map_with_a_fault_is_not_passed_over():
    write("maps/typo.txt", "######\n#W..g#\n#trap#\n#....#\n######")
    write("maps/shaded.txt", "▓▓▓▓▓\n▓W.g▓\n▓▓▓▓▓")
    assert [id for id, _, _ in findings("maps")] == ["unreadable-map", "not-a-grid"]


def test_a_wall_off_the_map():
    assert findings(write("m.yaml", "size: [5, 5]\nwalls: [{from: [100, 0], to: [100, 50]}]")) == [
        ("wall-off-map", 2, 9)
    ]


def test_in_parallel_the_findings_are_the_same():
    cases = ROOT / "tests" / "cases"
    alone, together = (run_cover("lint", cases, "--jobs", jobs) for jobs in (1, 3))
    assert (alone, alone.code) == (together, 0)


def test_github_annotations_are_one_escaped_line_each():
    os.mkdir(".git")
    path = write(
        "a,b/m.yaml",
        'grid: A.%.T\nexpect: [{attacker: A, target: T, cover: none, why: "100%\\n::error::x"}]',
    )
    (line,) = run_cover("lint", os.path.abspath(path), "--format", "github").out.splitlines()
    assert line.startswith("::error file=a%2Cb/m.yaml,line=2,col=10,title=failed-expectation::")
    assert "100%25%0A::error::x" in line


def test_sarif():
    (run,) = run_cover("lint", write("my map.yaml", FAULTY), "--format", "sarif").json["runs"]
    rules = [rule["id"] for rule in run["tool"]["driver"]["rules"]]
    assert rules == list(DESCRIPTIONS) and len(run["results"]) == 12
    for result in run["results"]:
        place = result["locations"][0]["physicalLocation"]
        assert (rules[result["ruleIndex"]], place["artifactLocation"]["uri"]) == (
            result["ruleId"],
            "my%20map.yaml",
        )
        assert result["level"] in ("error", "warning") and place["region"]["startLine"] >= 1


VALIDATOR = jsonschema.Draft7Validator(map_schema())


def test_the_published_schema_is_the_current_one():
    jsonschema.Draft7Validator.check_schema(map_schema())
    assert (
        json.loads((ROOT / "docs" / "map.schema.json").read_text(encoding="utf-8")) == map_schema()
    ), "run `make docs`"


def test_the_schema_accepts_every_map_of_ours_and_what_convert_writes():
    paths = [
        *(ROOT / "maps").glob("*.yaml"),
        *(ROOT / "tests" / "cases").rglob("*.yaml"),
        *(ROOT / "tests" / "formats").glob("map-*.yaml"),
        ROOT / "cover_cli" / "samples" / "new.yaml",
    ]
    for path in paths:
        for text in (path.read_text(encoding="utf-8"), run_cover("convert", path).out):
            VALIDATOR.validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    "text",
    [
        "name: no squares",
        "size: [3, 3]\ncolour: red",
        "size: [3, 0]",
        "size: [3, 3]\nversion: 2",
        "size: [3, 3]\nrules: 4e",
        "size: [3, 3]\nhouse: [nearness]",
        "size: [3, 3]\ncreatures: {a: {at: A1, darkvision: -5}}",
        "size: [3, 3]\ncreatures: {a: {at: A1, conditions: [sleepy]}}",
        "size: [3, 3]\ncreatures: {a: {at: 11}}",
        "size: [3, 3]\nwalls: [{from: [0, 0]}]",
        "size: [3, 3]\nwalls: [{from: [0, 0], to: [1, 1], kind: fog}]",
        "size: [3, 3]\nterrain: [{at: A1}]",
        "size: [3, 3]\nlights: [{bright: 5}]",
    ],
)
def test_the_schema_and_the_reader_refuse_the_same_things(text):
    assert not VALIDATOR.is_valid(yaml.safe_load(text))
    assert any(finding.severity == "error" for finding in load("m.yaml", text=text).findings)


def test_the_pre_commit_hook_runs_lint_on_maps():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text(encoding="utf-8"))
    names = [
        "maps/a.yaml",
        "maps/deep/b.txt",
        "cave.dd2vtt",
        "README.md",
        ".github/workflows/ci.yml",
    ]
    assert [bool(re.search(hook["files"], name)) for name in names] == [
        True,
        True,
        True,
        False,
        False,
    ]
    assert run_cover(*hook["entry"].split()[1:], write("maps/a.yaml", "grid: A$")).code == 1


def test_sarif_has_what_code_scanning_shows_and_alerts_outlive_edits_above_them():
    def results(text):
        (run,) = run_cover("lint", write("m.yaml", text), "--format", "sarif").json["runs"]
        assert all(
            rule["fullDescription"]["text"] and rule["help"]["text"]
            for rule in run["tool"]["driver"]["rules"]
        )
        return run["results"]

    text = "size: [4, 4]\nwalls:\n" + "  - {from: [1, 1], to: [1, 1]}\n" * 2
    before, after = results(text), results("name: moved down\n" + text)
    region = before[0]["locations"][0]["physicalLocation"]["region"]
    assert region == {"startLine": 3, "startColumn": 5, "endLine": 3, "endColumn": 31}
    prints = [
        [it["partialFingerprints"]["primaryLocationLineHash"] for it in found]
        for found in (before, after)
    ]
    assert prints[0] == prints[1] and len(set(prints[0])) == 2


@pytest.mark.parametrize("shape", ["square", "hex-rows", "hex-columns"])
@pytest.mark.parametrize(("end", "stranded"), [(0, 2), (9, 0)])
def test_a_long_way_round_is_found_across_open_ground(shape, end, stranded):
    walls = f"[{{from: [40, {end - 1}], to: [45, 81]}}]"
    path = write(
        "m.yaml",
        f"shape: {shape}\nsize: [80, 80]\ncreatures: {{A: {{at: A79}}, B: {{at: CB79}}}}\nwalls: {walls}",
    )
    assert [it["id"] for it in run_cover("lint", path, "--json").json["findings"]] == [
        "stranded-creature"
    ] * stranded


def test_a_skipped_check_is_not_run(monkeypatch):
    ran = []
    monkeypatch.setattr(
        linter,
        "CHECKS",
        {
            lambda _, id=id: ran.append(id) or []: {id}
            for id in ("in-mid-air", "off-map", "hairline-gap")
        },
    )
    assert (
        run_cover(
            "lint", write("m.yaml", "grid: A.T\nlint: {skip: [off-map]}"), "--skip", "in-mid-air"
        ).code
        == 0
    )
    assert ran == ["hairline-gap"]
