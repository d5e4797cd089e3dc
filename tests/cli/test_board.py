"""The board and the pictures that must fit, through a real pseudo-terminal and a model of its screen."""

import os
import re
import shutil
import signal
import time

import pytest

from tests.conftest import COVER, ROOT, refusal, write
from tests.fight.test_play import MAP

pexpect, pyte = pytest.importorskip("pexpect"), pytest.importorskip("pyte")
pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")

DOWN, RIGHT, SHIFT_RIGHT, PAGE_DOWN = "\x1b[B", "\x1b[C", "\x1b[1;2C", "\x1b[6~"


class Terminal:
    def __init__(self, *arguments, columns=80, lines=24):
        environment = os.environ | {
            "TERM": "xterm-256color",
            "PYTHONUTF8": "1",
            "PROMPT_TOOLKIT_NO_CPR": "1",
        }
        del environment["COLUMNS"]
        self.screen = pyte.Screen(columns, lines)
        self._stream = pyte.ByteStream(self.screen)
        self.child = pexpect.spawn(
            COVER[0],
            [*COVER[1:], *map(str, arguments)],
            env=environment,
            dimensions=(lines, columns),
        )

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def _read(self):
        try:
            self._stream.feed(self.child.read_nonblocking(2**16, timeout=0.1))
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        return True

    def shows(self, pattern):
        deadline = time.monotonic() + 60
        while self._read() or not re.search(pattern, self.text):
            assert time.monotonic() < deadline, self.text
        return self

    def press(self, keys, then):
        self.child.send(keys)
        return self.shows(then)

    def click(self, square, then):
        """Found by the rulers, as a person would."""
        x = self.screen.display[0].index(square[0]) + 1
        y = next(
            n for n, line in enumerate(self.screen.display, 1) if line.split()[:1] == [square[1:]]
        )
        return self.press(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m", then)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self.child.setwinsize(lines, columns)

    def quits(self, keys):
        self.child.send(keys)
        self.child.expect(pexpect.EOF)
        self.child.close()
        return self.child.exitstatus == 0


def test_clicks_select_rule_and_move_and_a_killed_fight_resumes():
    board = Terminal("board", write("m.yaml", MAP)).shows("Click a creature")
    board.click("A1", r"Rogue \(A1\) has cover: none from Goblin 1")
    board.click("I3", r"Goblin 2 \(I3\) has HALF COVER from Rogue")
    assert "◆" in board.text
    board.click("A1", "Pick a target").click("C2", "Rogue moves from A1 to C2")
    board.press("kill g1\r", "is dead").press("mvoe\r", "Did you mean")
    board.child.kill(signal.SIGKILL)
    board.child.close()

    board = (
        Terminal("board", "m.yaml")
        .shows("2 changes")
        .shows("Resume it")
        .press("\r", r"Rogue \(C2\)")
    )
    assert board.press("undo\r", "Undone: Goblin 1").quits("quit\r")
    assert Terminal("play", "m.yaml").shows("1 change").shows("Resume it").quits("\x04")


def test_the_keyboard_alone_does_it_all_and_after_a_resize():
    path = write("m.yaml", "size: [26, 60]\ncreatures: {Rogue: {at: B2}, Orc: {at: D2}}\n")
    board = Terminal("board", path, "--no-save").shows("D2 Orc")
    board.press("\t", "B2 Rogue").press("\r", "has cover").press("\t\r", "has NO COVER from Rogue")
    board.press("\r", r"Orc \(D2\) has cover").press(
        DOWN * 20 + RIGHT + "\r", "Orc moves from D2 to E22"
    )
    assert re.search(r"(?m)^ +A +B", board.text) and not re.search(r"(?m)^ 2 ", board.text)
    board.press(SHIFT_RIGHT, r"\A +G +H").press("---", r"\A +ABCDEF").press("+++", r"\A +A   B")
    board.resize(120, 40)
    board.shows(r"\A.*Y   Z").click("E22", "Pick a target").click(
        "Z22", "Orc moves from E22 to Z22"
    )
    board.resize(40, 12)
    board.shows(r"Z22 Orc.*\n> *\Z").press("help\r", "Lines 1 to").press(PAGE_DOWN, "Lines [2-9]")
    assert board.quits("\x04") and os.listdir() == ["m.yaml"]


def test_a_move_is_to_the_storey_that_is_shown():
    board = Terminal(
        "board", shutil.copy(ROOT / "maps" / "inn.yaml", "."), "--no-save", lines=40
    ).shows("Click a")
    board.click("H5", "Pick a target").press("<", "H5/upstairs").click(
        "G8", r"Knight moves from H5 to G8\+10"
    )
    assert board.press(">", r" G8 Knight").quits("\x04")


def test_the_players_follow_the_fight_and_are_told_nothing_else():
    creatures = (
        "{Rogue: {at: A1, side: party, hearing: 0}, Goblin 7: {at: H1, symbol: g7}, Lich: {at: I1}}"
    )
    path = write(
        "m.yaml", f"name: Secret\ngrid: ['....#....', '....#....']\ncreatures: {creatures}\n"
    )
    players, dm = (
        Terminal("board", path, "--as", "party").shows("A1 Rogue"),
        Terminal("board", path).shows("Click a"),
    )
    assert "Goblin" not in players.text
    dm.press("move g7 C2\r", "moves")
    players.shows(r"g Goblin \(C2\)")
    assert not re.search("Lich|Secret|g7|Goblin 7", players.text)

    saved = os.stat("m.yaml.fight").st_mtime_ns
    players.press("kill rogue\r" + DOWN, " A2 ")
    assert os.stat("m.yaml.fight").st_mtime_ns == saved
    dm.press("remove rogue\r", "Removed")
    players.shows("Waiting for 'party'")
    assert not re.search("Lich|Goblin", players.text) and players.quits("q") and dm.quits("quit\r")


def test_with_no_terminal_it_says_to_use_play():
    assert "cover play m.yaml" in refusal("board", write("m.yaml", MAP))


@pytest.mark.parametrize(("columns", "lines"), [(80, 24), (120, 40)])
@pytest.mark.parametrize(
    ("name", "pair", "more"),
    [
        ("crypt.txt", "William Goblin", "◆"),
        ("inn.yaml", "Boss Rogue", "From the side"),
        ("gatehouse.yaml", "Ranger a1", "◆"),
    ],
)
def test_check_fits_with_every_corner(name, pair, more, columns, lines):
    terminal = Terminal("check", ROOT / "maps" / name, *pair.split(), columns=columns, lines=lines)
    printed = terminal.child.read().decode()
    assert printed.count("\n") < lines
    assert [it for it in ("NW:", "NE:", "SW:", "SE:", more) if it not in printed] == []


def test_all_corners_keeps_every_panel_on_a_small_terminal():
    terminal = Terminal("check", ROOT / "maps" / "crypt.txt", "William", "Goblin", "--all-corners")
    assert terminal.child.read().decode().count("◆") == 4 + 1


def test_play_opens_with_its_ruler_on_the_screen():
    terminal = Terminal(
        "play", write("m.yaml", "size: [70, 60]\ncreatures: {Orc: {at: AF30}}"), "--no-save"
    )
    assert "VWXYZABCDEF" in terminal.shows("(?m)^>").text.replace(" ", "")
