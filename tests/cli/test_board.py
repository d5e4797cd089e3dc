"""The board, and the pictures that must fit the screen, through a real pseudo-terminal."""

import os
import re
import shutil

import pytest

from tests.cli.terminal import CTRL_D, DOWN, ENTER, PAGE_DOWN, RIGHT, SHIFT_RIGHT, TAB, Terminal
from tests.conftest import ROOT, posix_only, refusal, write
from tests.samples import SKIRMISH

pytestmark = posix_only


def test_clicks_select_rule_and_move_and_a_killed_fight_resumes():
    board = Terminal("board", write("m.yaml", SKIRMISH))
    board.wait_for("Click a creature")
    board.click("A1", expect=r"Rogue \(A1\) has cover: none from Goblin 1")
    board.click("I3", expect=r"Goblin 2 \(I3\) has HALF COVER from Rogue")
    assert "◆" in board.text
    board.click("A1", expect="Pick a target")
    board.click("C2", expect=r"Rogue moves [0-9]+ ft to C2")
    board.press("kill g1\r", expect="is dead")
    board.press("mvoe\r", expect="Did you mean")
    board.kill()

    board = Terminal("board", "m.yaml")
    board.wait_for("2 changes")
    board.wait_for("Resume it")
    board.press(ENTER, expect=r"Rogue \(C2\)")
    board.press("undo\r", expect="Undone: Goblin 1")
    board.quit_with("quit\r")

    prompt = Terminal("play", "m.yaml")
    prompt.wait_for("1 change")
    prompt.wait_for("Resume it")
    prompt.quit_with(CTRL_D)


def test_the_keyboard_alone_does_it_all_and_after_a_resize():
    path = write("m.yaml", "size: [26, 60]\ncreatures: {Rogue: {at: B2}, Orc: {at: D2}}\n")
    board = Terminal("board", path, "--no-save")
    board.wait_for("D2 Orc")
    board.press(TAB, expect="B2 Rogue")
    board.press(ENTER, expect="has cover")
    board.press(TAB + ENTER, expect="has NO COVER from Rogue")
    board.press(ENTER, expect=r"Orc \(D2\) has cover")
    board.press(DOWN * 20 + RIGHT + ENTER, expect=r"Orc moves [0-9]+ ft to E22")

    # The view has followed the cursor down past row 2, and kept the ruler of columns.
    assert re.search(r"^ +A +B", board.text, re.MULTILINE)
    assert not re.search(r"^ 2 ", board.text, re.MULTILINE)

    # That ruler, on the top line, shows the view being panned and zoomed.
    board.press(SHIFT_RIGHT, expect=r"\A +G +H")
    board.press("---", expect=r"\A +ABCDEF")
    board.press("+++", expect=r"\A +A   B")

    board.resize(120, 40)
    board.wait_for(r"\A.*Y   Z")
    board.click("E22", expect="Pick a target")
    board.click("Z22", expect=r"Orc moves [0-9]+ ft to Z22")

    board.resize(40, 12)
    board.wait_for(r"Z22 Orc.*\n> *\Z")
    board.press("help\r", expect="Lines 1 to")
    board.press(PAGE_DOWN, expect="Lines [2-9]")
    board.quit_with(CTRL_D)
    assert os.listdir() == ["m.yaml"]


def test_a_move_is_to_the_storey_that_is_shown():
    path = shutil.copy(ROOT / "maps" / "inn.yaml", ".")
    board = Terminal("board", path, "--no-save", lines=40)
    board.wait_for("Click a")
    board.click("H5", expect="Pick a target")
    board.press("<", expect="H5/upstairs")
    board.click("G8", expect=r"Knight moves [0-9]+ ft to G8\+10")
    board.press(">", expect=" G8 Knight")
    board.quit_with(CTRL_D)


ENEMIES_BEHIND_A_WALL = """\
name: Secret
grid: ['....#....', '....#....']
creatures:
  Rogue: {at: A1, side: party, hearing: 0}
  Goblin 7: {at: H1, symbol: g7}
  Lich: {at: I1}
"""


def test_the_players_follow_the_fight_and_are_told_nothing_else():
    path = write("m.yaml", ENEMIES_BEHIND_A_WALL)
    players = Terminal("board", path, "--as", "party")
    players.wait_for("A1 Rogue")
    dm = Terminal("board", path)
    dm.wait_for("Click a")
    assert "Goblin" not in players.text

    dm.press("move g7 C2\r", expect="has no way")
    players.wait_for(r"g Goblin \(C2\)")
    assert not re.search("Lich|Secret|g7|Goblin 7", players.text)

    # The players can move their cursor, but cannot change the fight.
    last_saved = os.stat("m.yaml.fight").st_mtime_ns
    players.press("kill rogue\r" + DOWN, expect=" A2 ")
    assert os.stat("m.yaml.fight").st_mtime_ns == last_saved

    dm.press("remove rogue\r", expect="Removed")
    players.wait_for("Waiting for 'party'")
    assert not re.search("Lich|Goblin", players.text)
    players.quit_with("q")
    dm.quit_with("quit\r")


def test_with_no_terminal_it_says_to_use_play():
    assert "cover play m.yaml" in refusal("board", write("m.yaml", SKIRMISH))


@pytest.mark.parametrize(("columns", "lines"), [(80, 24), (120, 40)])
@pytest.mark.parametrize(
    ("name", "pair", "also_drawn"),
    [
        ("crypt.txt", "William Goblin", "◆"),
        ("inn.yaml", "Boss Rogue", "From the side"),
        ("gatehouse.yaml", "Ranger a1", "◆"),
    ],
)
def test_check_fits_with_every_corner(name, pair, also_drawn, columns, lines):
    terminal = Terminal("check", ROOT / "maps" / name, *pair.split(), columns=columns, lines=lines)
    printed = terminal.read_to_end()
    assert printed.count("\n") < lines
    for corner in ("NW:", "NE:", "SW:", "SE:"):
        assert corner in printed
    assert also_drawn in printed


def test_all_corners_keeps_every_panel_on_a_small_terminal():
    terminal = Terminal("check", ROOT / "maps" / "crypt.txt", "William", "Goblin", "--all-corners")
    assert terminal.read_to_end().count("◆") == 4 + 1  # Each panel has one, and so has the key.


def test_play_opens_with_its_ruler_on_the_screen():
    path = write("m.yaml", "size: [70, 60]\ncreatures: {Orc: {at: AF30}}")
    prompt = Terminal("play", path, "--no-save")
    prompt.wait_for("(?m)^>")
    assert "VWXYZABCDEF" in prompt.text.replace(" ", "")
