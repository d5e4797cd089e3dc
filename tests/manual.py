"""The manual's examples, run through the installed program. `python -m tests.manual` rewrites what they show.

In a `console` block, `$ cat FILE` makes that file from the lines below it, and any other command is run and its
output compared with them.
"""

import html
import io
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path

from rich.console import Console
from rich.text import Text

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
PICTURE = "cover check maps/crypt.txt William Goblin"


def run(command, folder):
    """What a command prints, with its exit code after that unless it is 0."""
    words, typed = shlex.split(command), ""
    if words[0] == "printf":  # printf TEXT | cover ...
        typed, words = words[1].replace("\\n", "\n"), words[3:]
    assert words[0] == "cover", command
    program = shutil.which("cover", path=sysconfig.get_path("scripts"))
    environment = os.environ | {"COLUMNS": "80", "PYTHONUTF8": "1", "PYTHONIOENCODING": "utf-8"}
    options = {"cwd": folder, "env": environment, "input": typed, "encoding": "utf-8", "stderr": subprocess.STDOUT}
    done = subprocess.run([program, *words[1:]], stdout=subprocess.PIPE, check=False, **options)
    return done.stdout + (f"[exit {done.returncode}]\n" if done.returncode else "")


def refreshed(page, folder):
    """A page's text as it is with today's output."""
    shutil.copytree(ROOT / "maps", Path(folder) / "maps", dirs_exist_ok=True)

    def step(found):
        if found[1].startswith("cat "):
            (Path(folder) / found[1][4:]).write_text(found[2], encoding="utf-8")
            return found[0]
        return f"$ {found[1]}\n{run(found[1], folder)}"

    def block(found):
        return re.sub(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", step, found[0])

    return re.sub(r"(?s)(?<=```console\n).*?(?=```\n)", block, page.read_text(encoding="utf-8"))


def screenshot():
    """The terminal's own output, each character in its place, so that it lines up whatever fonts a browser has."""
    console = Console(file=io.StringIO(), width=80)
    lines = Text.from_ansi(f"$ {PICTURE}\n\n" + run(f"{PICTURE} --color always", ROOT).rstrip()).split(
        "\n", allow_blank=True
    )
    parts = []
    for row, line in enumerate(lines):
        for column, glyph in enumerate(line.plain):
            style = line.get_style_at_offset(console, column)
            fill, x, y = style.color.get_truecolor().hex if style.color else "#dcdcdc", 14 + 9 * column, 12 + 18 * row
            if glyph in QUADRANTS:
                shapes = (
                    f"M{x + n % 2 * 4.5} {y + n // 2 * 9}h4.5v9h-4.5z"
                    for n in range(4)
                    if QUADRANTS.index(glyph) >> n & 1
                )
                parts += [f'<path d="{"".join(shapes)}" fill="{fill}" shape-rendering="crispEdges"/>'] * (glyph != " ")
            else:
                weight = ' font-weight="bold"' * bool(style.bold)
                parts.append(f'<text x="{x + 4.5}" y="{y + 14}" fill="{fill}"{weight}>{html.escape(glyph)}</text>')
    size = f'width="{28 + 9 * 80}" height="{24 + 18 * len(lines)}"'
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" text-anchor="middle"'
    ground = f'<rect {size} rx="8" fill="#16171a"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>{ground}{"".join(parts)}</svg>\n'


if __name__ == "__main__":
    for page in PAGES:
        with tempfile.TemporaryDirectory() as scratch:
            page.write_text(refreshed(page, scratch), encoding="utf-8")
    (ROOT / "docs" / "check.svg").write_text(screenshot(), encoding="utf-8")
    (ROOT / "docs" / "map.schema.json").write_text(run("cover schema", ROOT), encoding="utf-8")
