"""The prompt's words, in batch mode; and the saved fight, without a terminal."""

import json
import os
import shutil

import pytest

from cover_cli import CoverError, load_map
from cover_cli.fight import journal
from cover_cli.fight.session import Session
from cover_cli.fight.timeline import Fight
from cover_cli.queries.edits.moves import moved
from tests.conftest import ROOT, run_cover, write

MAP = """\
grid: |
  R...;....
  .........
  ......g.g
walls: [{at: "E1:E3", side: east, kind: door, open: true, name: gate}]
creatures:
  Rogue: {symbol: R, side: party, traits: [skulker]}
  Goblin: {symbol: g, side: foes}
"""


def play(*lines):
    result = run_cover("play", write("m.yaml", MAP), "--json", stdin="\n".join(lines))
    answers = [json.loads(line) for line in result.out.splitlines()]
    assert (result.code, len(answers), sorted(set(os.listdir()) - {"saved.yaml"})) == (
        0,
        len(lines),
        ["m.yaml"],
    )
    return answers


def board_after(*lines):
    answers = play(*lines, "save saved.yaml --force")
    assert [it["error"] for it in answers if "error" in it] == []
    return load_map("saved.yaml")


def test_two_names_are_a_check_and_one_is_its_standing():
    check, spaced, standing = play("rogue g2", "rogue goblin 2 --attack spell", "rogue")
    assert (
        check["target"]
        == spaced["target"]
        == {"name": "Goblin 2", "at": "I3", "size": "medium", "elevation": 0}
    )
    assert [(it["attacker"][0], it["target"][0]) for it in standing["pairs"]] == [
        ("R", "G"),
        ("G", "R"),
    ] * 2


def test_every_question_is_taken_without_the_map():
    answers = play(
        "show",
        "see r g1",
        "hide r",
        "matrix",
        "heat --to r",
        "spots r",
        "area B2 --cube 5 --toward C3",
        "check r g1",
    )
    keys = ["width", "sight", "observers", "pairs", "cover", "spots", "squares", "corners"]
    assert [key in answer for key, answer in zip(keys, answers, strict=True)] == [True] * 8


def test_changes_to_creatures():
    lines = [
        "move rogue B2",
        "add Dire Wolf C1 large ac 14 side foes",
        "add Goblin A3",
        "kill g1",
        "remove g2",
    ]
    found = board_after(
        *lines, "set rogue prone", "set r devil's sight 60 ft, ac 16", "unset rogue prone"
    ).creatures
    assert [(it.name, it.at, it.size, it.ac, set(it.conditions)) for it in found] == [
        ("Rogue", "B2", "medium", 16, set()),
        ("Goblin 1", "G3", "medium", None, {"dead"}),
        ("Dire Wolf", "C1", "large", 14, set()),
        ("Goblin 3", "A3", "medium", None, set()),
    ]
    assert found[0].senses == (("devils-sight", 60),)


def test_changes_to_the_board():
    lines = [
        "close gate",
        "r g1",
        "open F2",
        "r g1",
        "place furniture B1:B3",
        "r g1",
        "clear B2",
        "r g1",
    ]
    assert [it["cover"] for it in play(*lines)[1::2]] == ["total", "none", "half", "none"]
    lit = play(
        "place magical-darkness H3 15",
        "see r g1",
        "clear H3",
        "place dark A1:I3",
        "place torch H2",
        "see r g1",
    )
    assert (lit[1]["sight"], lit[5]["light"]) == ("unseen", "bright")


def test_clear_takes_the_last_thing_on_a_square_or_all_in_a_range():
    placed = ["place furniture B2", "place fog B2 10", "place torch C2"]
    kinds = [
        ([it.kind.name for it in board.layout.features], len(board.lamps), board.layout.tiles[0])
        for board in (
            board_after(*placed, it)
            for it in ("clear B2", "clear fog", "clear torch", "clear A1:E2", "clear gate")
        )
    ]
    assert [(sorted(set(names)), lamps, ";" in row) for names, lamps, row in kinds] == [
        (["door", "furniture"], 1, True),
        (["door", "furniture"], 1, True),
        (["door", "fog", "furniture"], 0, True),
        (["door"], 0, False),
        (["fog", "furniture"], 1, True),
    ]


def test_hiding_is_remembered_and_an_attack_gives_it_away_to_the_target():
    lines = [
        "move r E1",
        "hide rogue 19",
        "attack r g2",
        "r g2",
        "r g1",
        "reveal r to g1",
        "r g1",
        "hide r 19",
        "r g1",
        "reveal r",
        "r g1",
    ]
    rolls = [it["roll"] for it in play(*lines) if "roll" in it]
    assert rolls == ["advantage", "normal", "advantage", "normal", "advantage", "normal"]


def test_hide_agrees_with_see_about_keeping_still_and_being_given_away():
    lines = [
        "close gate",
        "hide r 2 --still",
        "see g1 r",
        "move r A2",
        "see g1 r",
        "hide r 19",
        "reveal r to g2",
        "hide r",
    ]
    answers = play(*lines)
    assert [answers[number]["located"] for number in (2, 4)] == [False, True]
    assert [it["result"] for it in answers[-1]["observers"]] == ["hidden", "located"]


def test_a_spell_is_a_whole_question_and_m_is_move():
    fireball, _, cone = play("fireball H3", "m r F3", "burning hands r g1")
    assert [len(it["creatures"]) for it in (fireball, cone)] == [2, 2]


def test_a_what_if_is_not_remembered():
    assert play("hide r 19 --put r=E1", "show")[1]["creatures"][0]["conditions"] == []


def test_whatever_is_drawn_can_be_typed():
    answers = play("add Goblin A2", "add Orc B2", "add Orc C2", "r g3", "r 2O")
    assert [it["target"]["at"] for it in answers[3:]] == ["A2", "C2"]


def test_a_failed_expectation_shows_in_the_line_and_the_exit_code():
    result = run_cover("play", write("m.yaml", MAP), "--json", stdin="r g1 --expect total")
    assert (result.code, result.json["as_expected"]) == (1, False)


def test_rules_undo_and_redo():
    lines = [
        "house proximity",
        "rules minis",
        "r g1",
        "undo",
        "undo",
        "r g1",
        "redo",
        "r g1",
        "move r A2",
        "redo",
    ]
    answers = play(*lines)
    assert [(it["rules"], it["house"]) for it in answers if "cover" in it] == [
        ("minis", ["proximity"]),
        ("5e", []),
        ("5e", ["proximity"]),
    ]
    assert "nothing to redo" in answers[-1]["error"]["message"]


@pytest.mark.parametrize(
    "typo",
    [
        "mvoe r B2",
        "move r",
        "move r Z99",
        "set r prne",
        "add Giant I3 huge",
        "place wall A1",
        "hide r 19 --rules 4e",
        "save m.yaml --force",
        '"',
    ],
)
def test_a_typo_costs_nothing(typo):
    error, nothing_to_undo, _ = play(typo, "undo", "help")
    assert "error" in error and "nothing to undo" in nothing_to_undo["error"]["message"]
    assert os.path.getsize("m.yaml") == len(MAP)


def test_blank_lines_get_an_answer_and_quit_stops():
    result = run_cover("play", write("m.yaml", MAP), "--json", stdin="\n# a note\nquit\nr g1\n")
    assert [json.loads(line)["ok"] for line in result.out.splitlines()] == [True] * 3


def started(places):
    fight = Fight.begin(load_map(write("m.yaml", MAP)), places)
    fight.change(moved(fight.map, "Rogue", "B1"), "one")
    return fight


def resumed(path):
    return Fight.resume(path, journal.read(path), [path])


def test_a_version_1_fight_opens_whole():
    """That file is frozen: a later format must still read it to the same effect."""
    fight = resumed(shutil.copy(ROOT / "tests" / "formats" / "fight-version-1.jsonl", "f"))
    rogue = fight.map.creatures[0]
    assert (len(fight.changes), rogue.at, rogue.stealth, rogue.revealed_to) == (
        4,
        "E1",
        19,
        {"Goblin 2"},
    )
    assert [it.kind.name for it in fight.map.layout.features][-1] == "fog"
    assert (fight.step(1), fight.map.rules) == ("Rules: minis.", "minis")


def test_a_fight_cut_off_at_any_byte_keeps_each_whole_change():
    fight = started(["./f"])
    sizes = [os.path.getsize("f")]
    for square in ("C1", "D1"):
        fight.change(moved(fight.map, "Rogue", square), square)
        sizes.append(os.path.getsize("f"))
    with open("f", "rb") as stream:
        whole = stream.read()
    for size in range(sizes[0], sizes[-1] + 1, 3):
        again = resumed(write("cut", whole[:size]))
        assert again.map.creatures[0].at == ["B1", "C1", "D1"][sum(size >= it for it in sizes) - 1]
    torn = resumed(write("cut", whole[:-4]))
    torn.change(moved(torn.map, "Rogue", "A2"), "after the crash")
    assert resumed("./cut").changes == ["one", "C1", "after the crash"]


def test_a_new_fight_keeps_the_old_one_and_two_prompts_do_not_mix():
    first, second = started(["./f"]), started(["./f"])
    second.change(moved(second.map, "Rogue", "A2"), "second")
    first.change(moved(first.map, "Rogue", "A3"), "first")
    assert second.take_news() == ("The earlier fight is kept as ./f.1.",)
    assert (resumed("./f").changes, resumed("./f.2").changes) == (
        ["one", "first"],
        ["one", "second"],
    )


def test_two_prompts_whose_files_are_the_same_size_do_not_mix():
    first, second = (Fight.begin(load_map(write("m.yaml", MAP)), ["./f"]) for _ in "12")
    first.change(moved(first.map, "Rogue", "B1"), "one")
    second.change(moved(second.map, "Rogue", "B2"), "two")
    first.change(moved(first.map, "g1", "A3"), "three")
    assert (resumed("./f").changes, resumed("./f.2").changes) == (["one", "three"], ["two"])
    assert resumed("./f").map.creatures == first.map.creatures


def test_undoing_into_a_damaged_board_is_refused_and_the_fight_goes_on():
    change = {"said": "mended", "from": 0, "to": 1, "lines": ["grid: A.T"]}
    fight = resumed(write("f", f'{{"format": 1, "map": ["grid: ["]}}\n{json.dumps(change)}\n'))
    with pytest.raises(CoverError):
        fight.step(-1)
    assert fight.map.width == 3


def test_a_session_prints_nothing(capsys):
    session = Session(Fight.begin(load_map(write("m.yaml", MAP)), []), lambda name, words: name, ())
    replies = list(map(session.take, ["move rogue B2", "mvoe", "rogue", "quit"]))
    assert (replies[0].said, replies[2].usage, replies[3].is_over) == (
        "Rogue moves from A1 to B2.",
        "standing",
        True,
    )
    assert "Did you mean 'move'" in replies[1].error.message
    assert capsys.readouterr() == ("", "")


def test_a_folder_that_cannot_be_written_sends_the_fight_to_the_state_folder():
    news = started([f"{write('file', '')}/f", "state/f"]).take_news()
    assert ("state/f" in news[0], resumed("state/f").changes) == (True, ["one"])


def test_a_change_that_cannot_be_saved_is_not_made(monkeypatch):
    fight = started(["./f"])

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(CoverError, match="no space left"):
        fight.change(moved(fight.map, "Rogue", "A2"), "two")
    assert fight.changes == resumed("./f").changes == ["one"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 2}\n', "Upgrade"),
        ("junk\n", "damaged"),
        ('{"format": 1, "map": "A.T"}\n', "damaged"),
    ]
    + [
        (f'{{"format": 1, "map": ["grid: A.T"]}}\n{line}\n', "f:2: .*damaged")
        for line in (
            '{"step": 5}',
            '{"step": 1e999}',
            '{"step": -1}',
            '{"step": "1"}',
            '{"step": NaN}',
            "{}",
            '{"said": "", "from": 3, "to": 9, "lines": []}',
            '{"said": "", "from": 0, "to": 1, "lines": [7]}',
        )
    ],
)
def test_a_fight_that_cannot_be_resumed_says_why(text, message):
    with pytest.raises(CoverError, match=message):
        resumed(write("f", text))
