"""Nothing that an answer draws covers a creature's label, at any scale or from the side."""

import random

import pytest

from cover_cli import check
from cover_cli.model.places import ON_THE_GROUND
from cover_cli.model.shapes import Block
from cover_cli.model.squares import square_name
from cover_cli.queries.floor_plans import floor_plan_at
from cover_cli.queries.request import Request, context_for
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.picture import Mark
from cover_cli.render.picture.screen import Screen
from cover_cli.render.picture.view import CLOSE, Scale, View, scales_for
from cover_cli.render.sheets.check import check_sheet
from cover_cli.render.terminal.raster import rasterised
from cover_cli.render.terminal.side_view import side_view_lines
from tests.conftest import map_from_keys, output_of, write

WIDTH = 9
HEIGHT = 6
# No ruler, terrain or mark has these letters, so each can only be a label.
ATTACKER = "q"
TARGET = "zj"
BYSTANDERS = "kmp"
SHRUNKEN = Scale(0.5, 0.25)


def crowded_map(seed):
    """Return a small map with creatures and obstacles close together, some of them in the air."""
    dice = random.Random(seed)
    cells = [(column, row) for column in range(WIDTH) for row in range(HEIGHT)]
    squares = [square_name(cell) for cell in dice.sample(cells, 13)]
    creatures = {}
    for label in (ATTACKER, TARGET, *BYSTANDERS):
        elevation = dice.choice(["", "", "+5", "+20"])
        creatures[label] = {"at": squares.pop() + elevation, "conditions": "flying"}
    terrain = [
        {"at": square, "kind": dice.choice(["wall", "low-wall", "statue"])} for square in squares
    ]
    shape = dice.choice(["square", "square", "hex-rows", "hex-columns"])
    keys = {"size": [WIDTH, HEIGHT], "shape": shape, "creatures": creatures, "terrain": terrain}
    return map_from_keys(keys)


def sheet_at(scale, battlemap, ruling):
    """Return the sheet of a ruling, with the whole map in one picture at a given scale."""
    plan = floor_plan_at(context_for(battlemap, Request()), ON_THE_GROUND)
    view = View(battlemap.grid, Block.all_of(battlemap.grid), scale)
    return check_sheet(ruling, plan, Framing(Screen(), fixed_view=view), all_corners=False)


def letters_in(lines):
    """Return the row, column and letter of each character of a label."""
    letters = set()
    for row, line in enumerate(lines):
        for column, character in enumerate(line.plain):
            if character in ATTACKER + TARGET + BYSTANDERS:
                letters.add((row, column, character))
    return letters


def text_of(lines):
    return "\n".join(line.plain for line in lines)


@pytest.mark.parametrize("seed", range(40))
def test_lines_and_marks_leave_every_label_as_it_is(seed):
    battlemap = crowded_map(seed)
    ruling = check(battlemap, ATTACKER, TARGET)
    screen = Screen(ascii=seed % 2 == 1)
    on_every_creature = []
    for creature in battlemap.creatures:
        centre = battlemap.grid.coordinates(*battlemap.grid.centre(creature.cell))
        on_every_creature += [Mark(centre, "◆", "strong"), Mark(centre, "1", "strong")]

    for scale in (CLOSE, *scales_for(battlemap.grid), SHRUNKEN):
        picture = sheet_at(scale, battlemap, ruling).first_picture
        bare = rasterised(picture._replace(strokes=(), marks=()), screen)
        drawn = rasterised(picture._replace(marks=[*picture.marks, *on_every_creature]), screen)
        assert letters_in(drawn) == letters_in(bare), text_of(drawn)
        assert ATTACKER in text_of(drawn)
        assert TARGET in text_of(drawn)
        if scale.has_borders:
            assert set(BYSTANDERS) <= set(text_of(drawn))


def test_both_ends_of_a_shot_keep_their_labels_from_the_side():
    side_views = []
    for seed in range(40):
        battlemap = crowded_map(seed)
        sheet = sheet_at(CLOSE, battlemap, check(battlemap, ATTACKER, TARGET))
        if sheet.side_view:
            side_views.append(sheet.side_view)
    assert len(side_views) > 10

    for side_view in side_views:
        for columns, rows in ((80, 12), (32, 4), (12, 4)):
            lines = side_view_lines(side_view._replace(most_rows=rows), columns, ascii_only=False)
            assert ATTACKER in text_of(lines), text_of(lines)
            assert TARGET in text_of(lines), text_of(lines)


def test_a_long_shot_down_one_column_has_room_for_both_labels():
    battlemap = map_from_keys({"size": [1, 60]})
    sheet = sheet_at(SHRUNKEN, battlemap, check(battlemap, "A10", "A50"))
    drawn = text_of(rasterised(sheet.first_picture, Screen()))
    assert "A10" in drawn
    assert "A50" in drawn


def test_an_origin_on_a_large_creatures_label_moves_aside():
    path = write("m.yaml", "size: [6, 6]\ncreatures: {q: {at: B2, size: large}}")
    picture, _ = output_of("area", path, "B2.se", "--sphere", "5").split("◆ origin")
    assert "q" in picture
    assert "◆" in picture


def test_wide_labels_in_a_crowd_are_cut_short_and_keep_their_squares(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    path = write("m.yaml", "size: [30, 1]\ncreatures: {qq: {at: B1}, zj: {at: C1}, km: {at: D1}}")
    assert "1 qqzkm·" in output_of("show", path)
