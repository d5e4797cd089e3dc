"""Commands that give you a file, or need none: `convert`, `new`, `schema` and `demo`."""

import json
import os
import sys
from typing import Annotated

from cover_cli.cli import streams
from cover_cli.cli.opening import Opening
from cover_cli.cli.parameters import (
    AsciiOnly,
    AsJson,
    Colour,
    Force,
    MapPath,
    Png,
    Portals,
    Svg,
    Symbols,
    With,
    option,
)
from cover_cli.cli.progress import Progress
from cover_cli.cli.questions import Asked, Job
from cover_cli.cli.streams import Exit
from cover_cli.model import limits
from cover_cli.model.errors import CoverError


def _sample(name: str) -> str:
    from importlib.resources import files

    return (files("cover_cli") / "samples" / name).read_text(encoding="utf-8")


def _deliver(text: str, path: str | None, force: bool, as_json: bool) -> Exit:
    from cover_cli.formats.files import write_text
    from cover_cli.render.documents import document

    if path not in (None, "-"):
        write_text(path or "", text, overwrite=force)
        streams.aside([(f"Wrote {path}. `cover show {path}` draws it.", "")])
    if as_json:
        streams.write_json(document(file=path if path != "-" else None, text=text))
    elif path in (None, "-"):
        streams.write(text.encode())
    return Exit.ANSWERED


def convert(
    path: MapPath,
    output: Annotated[
        str | None,
        option("--output", "-o", metavar="FILE", help="Write it here, not to standard output."),
    ] = None,
    force: Force = False,
    symbol: Symbols = None,
    laid_over: With = None,
    portals: Portals = None,
    as_json: AsJson = False,
    colour: Colour = "auto",
) -> Job:
    """The same map as YAML, ready for furniture and creatures.

    \b
    Example:
      cover convert maps/crypt.txt -o crypt.yaml
    """

    def job() -> Exit:
        from cover_cli.formats.yaml.writer import to_yaml

        opening = Opening(path, symbol, laid_over, portals)
        with Progress("Converting"):
            battlemap = opening.map()
            text = to_yaml(battlemap, os.path.dirname(output or ""))
        if len(text) > limits.TEXT_BYTES.most:
            raise CoverError(
                f"as YAML this would be past the limit of 10 MB. Add to it from a map with `base: {path}`."
            )
        streams.warn(battlemap.warnings, colour)
        streams.mention(opening.mention)
        if battlemap.art and not battlemap.art.is_listed and streams.is_terminal(sys.stderr):
            streams.mention(
                "The export's picture is not copied. To draw it, add `image:` and the export's path."
            )
        return _deliver(text, output, force, as_json)

    return job


def new(
    path: Annotated[
        str, option(metavar="FILE", help="A name ending in .txt gives a text map; any other, YAML.")
    ],
    force: Force = False,
    as_json: AsJson = False,
) -> Job:
    """Start a map from a commented example.

    \b
    Example:
      cover new ambush.yaml
    """
    is_text = os.path.splitext(path)[1].lower() in (".txt", ".map")
    return lambda: _deliver(_sample("new.txt" if is_text else "new.yaml"), path, force, as_json)


def schema() -> Job:
    """Print the JSON Schema of the YAML format, for editors.

    \b
    Example:
      cover schema > map.schema.json
    """

    def job() -> Exit:
        from cover_cli.lint.schema import map_schema

        streams.write(json.dumps(map_schema(), indent=1) + "\n")
        return Exit.ANSWERED

    return job


def demo(
    svg: Svg = None,
    png: Png = None,
    as_json: AsJson = False,
    colour: Colour = "auto",
    ascii_only: AsciiOnly = False,
) -> Job:
    """See it work, with no file.

    \b
    Example:
      cover demo
    """

    def job() -> Exit:
        from cover_cli.cli.commands.rulings import check
        from cover_cli.formats.load import load
        from cover_cli.render.picture.sheet import Sheet
        from cover_cli.render.terminal.page import to_text

        text, screen = _sample("demo.txt"), streams.screen_of(sys.stdout, colour, ascii_only)
        if not as_json and "-" not in (svg, png):
            opening = "A map is a text file like this one. `cover new crypt.txt` starts your own."
            streams.write(to_text(Sheet(lines=[[(opening, "quiet")]]), screen) + f"\n{text}\n")
            streams.write(
                to_text(
                    Sheet(lines=[[("$ cover check crypt.txt William Goblin", "strong")]]), screen
                )
                + "\n"
            )
        shared = {
            "svg": svg,
            "png": png,
            "window": None,
            "as_json": as_json,
            "colour": colour,
            "ascii_only": ascii_only,
        }
        asked = Asked(check, {"attacker": "William", "target": "Goblin"}, shared)
        return asked.ask(load("crypt.txt", text=text).map_or_raise()).write()

    return job
