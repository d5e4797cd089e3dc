"""`cover demo`: a ruling on a packaged map, for someone who has no map yet."""

import sys

from cover_cli.cli import streams
from cover_cli.cli.commands.check import check
from cover_cli.cli.map_files import sample_map
from cover_cli.cli.options import (
    AttackOptions,
    OutputOptions,
    PictureOptions,
    PngPath,
    ReadingOptions,
    SvgPath,
)
from cover_cli.formats.load import load
from cover_cli.render.picture.screen import Screen
from cover_cli.render.picture.text import safe_text
from cover_cli.render.terminal.output import to_characters, wrapped

_FILE = "crypt.txt"
_ATTACKER = "William"
_TARGET = "Goblin"


def demo(*, svg: SvgPath = None, png: PngPath = None, output: OutputOptions) -> None:
    """See it work, with no file.

    \b
    Example:
      cover demo
    """
    map_text = sample_map("demo.txt")
    screen = streams.screen_of(sys.stdout, output.colour, output.ascii_only)
    if not output.as_json and "-" not in (svg, png):
        _introduce(map_text, screen)
    question = check(
        _FILE,
        _ATTACKER,
        _TARGET,
        ruling=AttackOptions(),
        pictures=PictureOptions(svg=svg, png=png),
        output=output,
        reading=ReadingOptions(),
    )
    question.ask(load(_FILE, text=map_text).map_or_raise()).write()


def _introduce(map_text: str, screen: Screen) -> None:
    """Print the map, and the command that would give the ruling on it."""

    def drawn(words: str, style: str) -> str:
        return to_characters(wrapped([safe_text(words, style=style)], screen), screen)

    opening = f"A map is a text file like this one. `cover new {_FILE}` starts your own."
    command = f"$ cover check {_FILE} {_ATTACKER} {_TARGET}"
    streams.write(f"{drawn(opening, 'quiet')}\n{map_text}\n{drawn(command, 'strong')}\n")
