"""The words that can be typed at the prompt, in batch mode."""

import os
from pathlib import Path

import pytest

from cover_cli import load_map
from cover_cli.cli.map_source import MapSource
from cover_cli.cli.play.parser import PromptCommands
from cover_cli.cli.play.settings import FightSettings
from cover_cli.fight.session import Session
from cover_cli.fight.timeline import Fight
from tests.conftest import run_cover, write
from tests.samples import SKIRMISH


def run_prompt(typed):
    """Return the `Result` of typing some text at `cover play --json` on the skirmish."""
    return run_cover("play", write("m.yaml", SKIRMISH), "--json", stdin=typed)


def play(*lines):
    """Return the answer to each of some lines. They must leave no file but saved.yaml behind."""
    result = run_prompt("\n".join(lines))
    assert result.code == 0
    assert set(os.listdir()) - {"saved.yaml"} == {"m.yaml"}
    answers = result.json_lines
    assert len(answers) == len(lines)
    return answers


def map_after(*lines):
    """Return the map that is saved after some lines, none of which may be refused."""
    for answer in play(*lines, "save saved.yaml --force"):
        assert "error" not in answer
    return load_map("saved.yaml")


def values_of(key, answers):
    """Return the value of a key in each of the answers that have it."""
    return [answer[key] for answer in answers if key in answer]


def test_two_names_are_a_check_and_one_is_its_standing():
    by_symbol, by_name, standing = play("rogue g2", "rogue goblin 2 --attack spell", "rogue")
    goblin = {"name": "Goblin 2", "at": "I3", "size": "medium", "elevation": 0}
    assert by_symbol["target"] == goblin
    assert by_name["target"] == goblin
    assert [(pair["attacker"], pair["target"]) for pair in standing["pairs"]] == [
        ("Rogue", "Goblin 1"),
        ("Goblin 1", "Rogue"),
        ("Rogue", "Goblin 2"),
        ("Goblin 2", "Rogue"),
    ]


def test_every_question_is_taken_without_the_map():
    key_in_the_answer = {
        "show": "width",
        "see r g1": "sight",
        "hide r": "observers",
        "matrix": "pairs",
        "heat --to r": "cover",
        "spots r": "spots",
        "area B2 --cube 5 --toward C3": "squares",
        "check r g1": "corners",
    }
    answers = play(*key_in_the_answer)
    for key, answer in zip(key_in_the_answer.values(), answers, strict=True):
        assert key in answer


def test_changes_to_creatures():
    creatures = map_after(
        "move rogue B2",
        "add Dire Wolf C1 large ac 14 side foes",
        "add Goblin A3",
        "kill g1",
        "remove g2",
        "set rogue prone",
        "set r devil's sight 60 ft, ac 16",
        "unset rogue prone",
    ).creatures
    rows = [
        (creature.name, creature.at, creature.size, creature.ac, set(creature.conditions))
        for creature in creatures
    ]
    assert rows == [
        ("Rogue", "B2", "medium", 16, set()),
        ("Goblin 1", "G3", "medium", None, {"dead"}),
        ("Dire Wolf", "C1", "large", 14, set()),
        ("Goblin 3", "A3", "medium", None, set()),
    ]
    assert creatures[0].senses == (("devils-sight", 60),)


def test_changes_to_the_terrain():
    cover_after = {
        "close gate": "total",
        "open F2": "none",
        "place furniture B1:B3": "half",
        "clear B2": "none",
    }
    lines = []
    for change in cover_after:
        lines += [change, "r g1"]
    assert values_of("cover", play(*lines)) == list(cover_after.values())


def test_changes_to_the_light():
    _, in_darkness, _, _, _, by_torchlight = play(
        "place magical-darkness H3 15",
        "see r g1",
        "clear H3",
        "place dark A1:I3",
        "place torch H2",
        "see r g1",
    )
    assert in_darkness["sight"] == "unseen"
    assert by_torchlight["light"] == "bright"


@pytest.mark.parametrize(
    ("line", "kinds_left", "lamps_left", "foliage_is_left"),
    [
        ("clear B2", {"door", "furniture"}, 1, True),
        ("clear fog", {"door", "furniture"}, 1, True),
        ("clear torch", {"door", "fog", "furniture"}, 0, True),
        ("clear A1:E2", {"door"}, 0, False),
        ("clear gate", {"fog", "furniture"}, 1, True),
    ],
)
def test_clear_takes_the_last_thing_on_a_square_or_all_in_a_range(
    line, kinds_left, lamps_left, foliage_is_left
):
    battlemap = map_after("place furniture B2", "place fog B2 10", "place torch C2", line)
    assert {feature.kind.name for feature in battlemap.layout.features} == kinds_left
    assert len(battlemap.lamps) == lamps_left
    assert (";" in battlemap.layout.tiles[0]) == foliage_is_left


def test_hiding_is_remembered_and_an_attack_gives_it_away_to_the_target():
    lines_and_rolls = [
        ("move r E1", None),
        ("hide rogue 19", None),
        ("attack r g2", "advantage"),
        ("r g2", "normal"),
        ("r g1", "advantage"),
        ("reveal r to g1", None),
        ("r g1", "normal"),
        ("hide r 19", None),
        ("r g1", "advantage"),
        ("reveal r", None),
        ("r g1", "normal"),
    ]
    lines, expected_rolls = zip(*lines_and_rolls, strict=True)
    assert tuple(answer.get("roll") for answer in play(*lines)) == expected_rolls


def test_hide_agrees_with_see_about_keeping_still_and_being_given_away():
    _, _, while_still, _, after_moving, _, _, after_reveal = play(
        "close gate",
        "hide r 2 --still",
        "see g1 r",
        "move r A2",
        "see g1 r",
        "hide r 19",
        "reveal r to g2",
        "hide r",
    )
    assert while_still["located"] is False
    assert after_moving["located"] is True
    assert [observer["result"] for observer in after_reveal["observers"]] == ["hidden", "located"]


def test_a_spell_is_a_whole_question_and_m_is_move():
    fireball, _, cone = play("fireball H3", "m r F3", "burning hands r g1")
    assert len(fireball["creatures"]) == 2
    assert len(cone["creatures"]) == 2


def test_a_what_if_is_not_remembered():
    _, shown = play("hide r 19 --put r=E1", "show")
    rogue = shown["creatures"][0]
    assert rogue["conditions"] == []


def test_whatever_is_drawn_can_be_typed():
    *_, at_the_goblin, at_the_orc = play(
        "add Goblin A2", "add Orc B2", "add Orc C2", "r g3", "r 2O"
    )
    assert at_the_goblin["target"]["at"] == "A2"
    assert at_the_orc["target"]["at"] == "C2"


def test_a_failed_expectation_shows_in_the_line_and_the_exit_code():
    result = run_prompt("r g1 --expect total")
    assert result.code == 1
    assert result.json["as_expected"] is False


def test_rules_undo_and_redo():
    answers = play(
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
    )
    rulings = [answer for answer in answers if "cover" in answer]
    assert values_of("rules", rulings) == ["minis", "5e", "5e"]
    assert values_of("house", rulings) == [["proximity"], [], ["proximity"]]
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
    to_the_typo, to_undo, _ = play(typo, "undo", "help")
    assert "error" in to_the_typo
    assert "nothing to undo" in to_undo["error"]["message"]
    assert Path("m.yaml").read_bytes() == SKIRMISH.encode()


def test_blank_lines_get_an_answer_and_quit_stops():
    answers = run_prompt("\n# a note\nquit\nr g1\n").json_lines
    assert [answer["ok"] for answer in answers] == [True, True, True]


def test_a_session_prints_nothing(capsys):
    fight = Fight.begin(load_map(write("m.yaml", SKIRMISH)), [])
    session = Session(fight, PromptCommands(FightSettings(MapSource("m.yaml"))), ())
    assert session.take("move rogue B2").said.startswith("Rogue moves 5 ft to B2")
    assert "Did you mean 'move'" in session.take("mvoe").error.message
    assert len(session.take("rogue").answers) == 1
    assert session.take("quit").is_over is True
    assert capsys.readouterr() == ("", "")
