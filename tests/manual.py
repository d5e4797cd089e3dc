"""The manual's examples, run through the installed program. `python -m tests.manual` rewrites what they show.

In a `console` block, `$ cat FILE` makes that file from the lines below it, and any other command is run and its
output compared with them. Below `cover play`, the lines that start with `> ` are typed at it.
"""

import html
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path

from rich.segment import Segment
from rich.style import Style

from cover_cli import load_map
from cover_cli.cli.board.dm import DmBoard
from cover_cli.cli.map_source import MapSource
from cover_cli.cli.play.settings import FightSettings
from cover_cli.fight.timeline import Fight
from cover_cli.render.picture.screen import Screen

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
DOTS = (0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)


def run(command, folder, typed=""):
    """What a command prints, with its exit code after that unless it is 0."""
    words = shlex.split(command)
    if words[0] == "printf":  # printf TEXT | cover ...
        typed, words = words[1].replace("\\n", "\n"), words[3:]
    assert words[0] == "cover", command
    program = shutil.which("cover", path=sysconfig.get_path("scripts"))
    environment = os.environ | {"COLUMNS": "80", "PYTHONUTF8": "1", "PYTHONIOENCODING": "utf-8"}
    options = {
        "cwd": folder,
        "env": environment,
        "input": typed,
        "encoding": "utf-8",
        "stderr": subprocess.STDOUT,
    }
    done = subprocess.run([program, *words[1:]], stdout=subprocess.PIPE, check=False, **options)
    return done.stdout + (f"[exit {done.returncode}]\n" if done.returncode else "")


def _played(command, lines, folder):
    """Each line with its answer. An unknown word between them marks where one answer ends."""
    answers = re.split(
        r"(?m)^error: unknown command or creature 'zzz'.*\n",
        run(command, folder, "\nzzz\n".join(lines)),
    )
    return "".join(f"> {line}\n{answer}" for line, answer in zip(lines, answers, strict=True))


def refreshed(page, folder):
    """A page's text as it is with today's output."""
    shutil.copytree(ROOT / "maps", Path(folder) / "maps", dirs_exist_ok=True)

    def step(found):
        if found[1].startswith("cat "):
            (Path(folder) / found[1][4:]).write_text(found[2], encoding="utf-8")
            return found[0]
        if found[2].startswith("> "):
            return f"$ {found[1]}\n{_played(found[1], re.findall('(?m)^> (.*)', found[2]), folder)}"
        return f"$ {found[1]}\n{run(found[1], folder)}"

    def block(found):
        return re.sub(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", step, found[0])

    return re.sub(r"(?s)(?<=```console\n).*?(?=```\n)", block, page.read_text(encoding="utf-8"))


def screenshot():
    """Return the board as SVG. Each character is placed on its own, so that any font lines up."""
    path = ROOT / "maps" / "crypt.txt"
    fight = Fight.begin(load_map(path), [])
    board = DmBoard(fight, FightSettings(MapSource(str(path))), (), Screen(80, 31, colour=True))
    board.take("William Goblin")
    lines = [*board.lines(), [Segment("> ")]]
    parts = []
    for row, line in enumerate(lines):
        characters = [(glyph, segment.style) for segment in line for glyph in segment.text]
        for column, (glyph, style) in enumerate(characters):
            parts += _character(glyph, style or Style.null(), 14 + 9 * column, 12 + 18 * row)
    size = f'width="{28 + 9 * board.screen.columns}" height="{24 + 18 * len(lines)}"'
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" text-anchor="middle"'
    ground = f'<rect {size} rx="8" fill="#16171a"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>{ground}{"".join(parts)}</svg>\n'


def _character(glyph, style, x, y):
    """Yield the SVG elements for one character, whose top-left corner is given in pixels."""
    fill = style.color.get_truecolor().hex if style.color else "#dcdcdc"
    if style.reverse:
        yield f'<path d="M{x} {y}h9v18h-9z" fill="#3a3d44" shape-rendering="crispEdges"/>'
    if shapes := _shapes(glyph, x, y):
        yield f'<path d="{shapes}" fill="{fill}" shape-rendering="crispEdges"/>'
    elif glyph != " ":
        weight = ' font-weight="bold"' if style.bold else ""
        yield f'<text x="{x + 4.5}" y="{y + 14}" fill="{fill}"{weight}>{html.escape(glyph)}</text>'


def _shapes(glyph, x, y):
    """Blocks and Braille dots, which terminals draw for themselves."""
    if glyph in QUADRANTS:
        bits = QUADRANTS.index(glyph)
        return "".join(
            f"M{x + n % 2 * 4.5} {y + n // 2 * 9}h4.5v9h-4.5z" for n in range(4) if bits >> n & 1
        )
    bits = ord(glyph) - 0x2800
    dots = (place for n, place in enumerate(DOTS) if 0 < bits < 256 and bits >> n & 1)
    return "".join(f"M{x + 1 + across * 4.5} {y + 1 + down * 4.5}h2v2h-2z" for across, down in dots)


if __name__ == "__main__":
    for page in PAGES:
        with tempfile.TemporaryDirectory() as scratch:
            page.write_text(refreshed(page, scratch), encoding="utf-8")
    (ROOT / "docs" / "board.svg").write_text(screenshot(), encoding="utf-8")
    (ROOT / "docs" / "map.schema.json").write_text(run("cover schema", ROOT), encoding="utf-8")
