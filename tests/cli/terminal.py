"""The program in a real pseudo-terminal, with a model of the screen that a person would see.

Importing this skips a test module on a system that lacks `pexpect` or `pyte`.
"""

import os
import re
import signal
import time

import pytest

from tests.conftest import COVER

pexpect = pytest.importorskip("pexpect")
pyte = pytest.importorskip("pyte")

TERMINAL_VARIABLES = {"TERM": "xterm-256color", "PYTHONUTF8": "1", "PROMPT_TOOLKIT_NO_CPR": "1"}
PATIENCE_SECONDS = 60

ENTER = "\r"
TAB = "\t"
CTRL_C = "\x03"
CTRL_D = "\x04"
UP = "\x1b[A"
DOWN = "\x1b[B"
RIGHT = "\x1b[C"
SHIFT_RIGHT = "\x1b[1;2C"
PAGE_DOWN = "\x1b[6~"


class Terminal:
    """One run of the program, started with some arguments on a screen of some size."""

    def __init__(self, *arguments, columns=80, lines=24):
        environment = os.environ | TERMINAL_VARIABLES
        del environment["COLUMNS"]  # The program must ask the terminal.
        program, *program_arguments = [*COVER, *map(str, arguments)]
        self._screen = pyte.Screen(columns, lines)
        self._stream = pyte.ByteStream(self._screen)
        self._child = pexpect.spawn(
            program, program_arguments, env=environment, dimensions=(lines, columns)
        )

    @property
    def text(self):
        """What was on the screen when it was last waited for. Each line is padded with blanks."""
        return "\n".join(self._screen.display)

    def _update_screen(self):
        """Draw any output that comes within a moment, and return whether there was some."""
        try:
            self._stream.feed(self._child.read_nonblocking(2**16, timeout=0.1))
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        return True

    def wait_for(self, pattern):
        """Wait until output has paused and the screen matches a regular expression, or fail."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._update_screen() or not re.search(pattern, self.text):
            assert time.monotonic() < deadline, f"{pattern!r} is not on the screen:\n{self.text}"

    def press(self, keys, *, expect):
        """Type some keys, and wait for the screen to match a regular expression."""
        self._child.send(keys)
        self.wait_for(expect)

    def click(self, square, *, expect):
        """Click a square in columns A to Z, and wait for the screen to match."""
        x, y = self._position_of(square)
        button_down = f"\x1b[<0;{x};{y}M"
        button_up = f"\x1b[<0;{x};{y}m"
        self.press(button_down + button_up, expect=expect)

    def _position_of(self, square):
        """Return where a square is, counting from 1. It is found by the rulers, as people do."""
        column_letter, row_number = square[0], square[1:]
        x = self._screen.display[0].index(column_letter) + 1
        for y, line in enumerate(self._screen.display, 1):
            if line.split()[:1] == [row_number]:
                return x, y
        raise AssertionError(f"row {row_number} is not on the screen:\n{self.text}")

    def resize(self, columns, lines):
        """Change the size of the screen, and tell the program."""
        self._screen.resize(lines, columns)
        self._child.setwinsize(lines, columns)

    def read_to_end(self):
        """Wait for the program to end, and return what it printed, with any escape codes."""
        return self._child.read().decode()

    def quit_with(self, keys):
        """Type some keys, and check that they end the program with exit code 0."""
        self._child.send(keys)
        self._child.expect(pexpect.EOF)
        self._child.close()
        assert self._child.exitstatus == 0, f"it ended with exit code {self._child.exitstatus}"

    def kill(self):
        """End the program at once, giving it no chance to save anything."""
        self._child.kill(signal.SIGKILL)
        self._child.close()
