"""A creature's summary counts a shot as clear only if the creature sees its target."""

import pytest

from cover_cli.queries.matrix import matrix_against_enemies
from cover_cli.queries.request import Request, context_for
from cover_cli.render.sheets.standing import standing_lines
from tests.conftest import map_from_keys, output_of, write


def summary(light="bright", cleric="", grunt="", row="C.......g"):
    """Return what the prompt answers to the Cleric's name, as one line."""
    legend = f"C: Cleric, side party{cleric}\ng: Grunt, side foes{grunt}"
    path = write("m.txt", f"light: {light}\n{row}\n{legend}\n")
    return " ".join(output_of("play", path, stdin="cleric\n").split())


@pytest.mark.parametrize(
    "scene",
    [
        {"light": "dark"},
        {"light": "dark", "cleric": ", darkvision 30"},
        {"grunt": ", invisible"},
        {"row": "C...?...g"},
    ],
    ids=str,
)
def test_an_unseen_enemy_is_no_clear_shot(scene):
    text = summary(**scene)
    assert "none, unseen" in text
    assert "has 0 clear shots, and no cover from 1 of 1. It cannot see Grunt." in text


@pytest.mark.parametrize(
    "scene", [{}, {"light": "dim"}, {"light": "dark", "cleric": ", darkvision 60"}], ids=str
)
def test_an_enemy_in_sight_is_a_clear_shot(scene):
    text = summary(**scene)
    assert "has 1 clear shot," in text
    assert "unseen" not in text


def test_total_cover_needs_no_remark_on_sight():
    assert "unseen" not in summary(row="C...#...g")


def test_the_board_says_who_is_unseen():
    creatures = {"C": {"side": "party"}, "g": {"side": "foes"}}
    battlemap = map_from_keys({"light": "dark", "grid": ["C...g"], "creatures": creatures})
    context = context_for(battlemap, Request())
    cleric = context.creature("C")
    _, their_cover = standing_lines(cleric, matrix_against_enemies(context, cleric))
    assert their_cover.plain == "Their cover from it: none for g (unseen)."
