"""Through a real pseudo-terminal: the prompt, colour and progress."""

import os
import re
import signal

import pytest

from tests.conftest import COVER, write
from tests.fight.test_play import MAP

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


def spawn(*arguments, **environment):
    environment = (
        os.environ
        | {"TERM": "xterm-256color", "PYTHONUTF8": "1", "PROMPT_TOOLKIT_NO_CPR": "1"}
        | environment
    )
    return pexpect.spawn(
        COVER[0],
        [*COVER[1:], *arguments],
        env=environment,
        encoding="utf-8",
        timeout=60,
        dimensions=(40, 80),
    )


def type_in(child, keys, answer, prompt=r">"):
    child.expect(r"\x1b\[\?2004h")  # the prompt has taken the keyboard
    child.expect(prompt)
    child.send(keys)
    child.expect(answer)


def test_killed_and_resumed_with_every_acknowledged_change():
    child = spawn("play", write("m.yaml", MAP))
    type_in(child, "move rogue B2\r", "moves from A1 to B2")
    type_in(child, "kill g1\r", "is dead")
    type_in(child, "mvoe\r", "Did you mean")
    type_in(child, "close gate\r", "Closed")
    type_in(child, "undo\r", "Undone")
    child.kill(signal.SIGKILL)
    child.close()

    write("m.yaml", MAP.replace("R...;....", "R........"))
    child = spawn("play", "m.yaml")
    child.expect("2 changes")
    child.expect("The map has changed since")
    type_in(child, "\r", r"Rogue \(B2\)", prompt="Resume it")
    child.expect(r"G3, dead")
    type_in(child, "redo\r", "Redone: Closed the gate")
    type_in(child, "rogue g2\r", "TOTAL COVER")
    type_in(child, "\x04", pexpect.EOF)
    child.close()
    assert child.exitstatus == 0


def test_completion_history_and_ctrl_c():
    child = spawn("play", write("m.yaml", MAP), "--no-save")
    type_in(child, "set Rog\t", "Rogue|ue")
    child.send(" pron\t")
    child.expect("prone|e")
    child.send("\r")
    child.expect(r"Rogue \(A1\): prone")
    type_in(child, "half a line\x03", "")
    type_in(child, "\x1b[A", "set Rogue prone")
    child.send("\x03")
    type_in(child, "quit\r", pexpect.EOF)
    assert os.listdir() == ["m.yaml"]


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal_unless_no_color(no_color, coloured):
    assert ("\x1b[" in spawn("demo", NO_COLOR=no_color).read()) == coloured


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
@pytest.mark.parametrize(("command", "label"), [("show", "Reading"), ("lint", "Linting")])
def test_slow_work_shows_progress(command, label):
    os.mkfifo("slow")  # reading it lasts until the test writes to it
    child = spawn(command, "slow")
    child.expect(label)
    write("slow", "A..T")
    assert re.search("4 by 1 squares|Checked 1 map", child.read())
