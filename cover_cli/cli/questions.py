"""What all questions about a map have in common, on the command line and at the prompt."""

import inspect
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from cover_cli.cli import parameters, streams
from cover_cli.cli.opening import Opening
from cover_cli.cli.progress import Progress
from cover_cli.cli.streams import Exit
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.shapes import Block
from cover_cli.render.picture.text import printable
from cover_cli.render.picture.view import Screen

if TYPE_CHECKING:
    from cover_cli.model.battlemap import BattleMap
    from cover_cli.queries.request import Request
    from cover_cli.queries.table import Table
    from cover_cli.render.picture.frame import Frame
    from cover_cli.render.picture.sheet import Sheet

Job = Callable[[], Exit]
"""What a command returns once its arguments are parsed."""

_SVG_SCREEN = Screen(columns=130)


class Call(NamedTuple):
    table: "Table"
    progress: Progress


class Answer(NamedTuple):
    result: object
    """What the query returned."""
    document: Callable[[], dict[str, Any]]
    sheet: Callable[["Frame"], "Sheet"]
    word: str | None = None
    """Printed in place of the sheet."""
    disappointment: str | None = None
    """Why the exit code is 1."""


class Output(NamedTuple):
    """An answer that is ready to be written."""

    answer: Answer
    shared: dict[str, Any]
    document: dict[str, Any] | None
    text: str
    svg: str

    @property
    def result(self) -> object:
        return self.answer.result

    def mentioning(self, opening: Opening) -> "Output":
        """With a word on the table's own file. Where the output has no room for that, it is said aside."""
        if self.document and opening.laid_over:
            return self._replace(document=self.document | {"with": opening.laid_over})
        if opening.mention and self.text and not self.answer.word:
            return self._replace(text=f"{self.text}{printable(opening.mention)}\n")
        streams.mention(opening.mention)
        return self

    def write(self) -> Exit:
        svg_path = self.shared.get("svg")
        if svg_path == "-":
            streams.write(self.svg.encode())
        elif svg_path is not None:
            _write_svg(svg_path, self.svg)
        if self.document:
            streams.write_json(self.document)
        streams.write(self.text)
        if self.answer.disappointment:
            streams.aside([(self.answer.disappointment, "")], self.shared["colour"])
        return Exit.FAILED if self.answer.disappointment else Exit.ANSWERED


class Asked(NamedTuple):
    """A question with its arguments parsed, waiting for a map."""

    question: Callable[..., Answer]
    own: dict[str, Any]
    shared: dict[str, Any]

    def __call__(self) -> Exit:
        opening = Opening(*(self.shared[key] for key in ("path", "symbol", "laid_over", "portals", "rules")))
        with Progress("Reading"):
            battlemap = opening.map()
        streams.warn(battlemap.warnings, self.shared["colour"], in_secret=self.is_for_players)
        return self.ask(battlemap).mentioning(opening).write()

    @property
    def is_for_players(self) -> bool:
        return self.own.get("viewer") is not None

    @property
    def request(self) -> "Request":
        from cover_cli.queries.request import Request

        return Request.among(self.shared)

    def ask(self, battlemap: "BattleMap") -> Output:
        from cover_cli.queries.request import prepare

        shared, svg_path = self.shared, self.shared.get("svg")
        screen = streams.screen_of(sys.stdout, shared["colour"], shared["ascii_only"])
        if svg_path == "-" and shared["as_json"]:
            raise CoverError("--json and --svg - both want standard output. Give --svg a file.")
        with Progress("Ruling") as progress:
            table = prepare(battlemap, self.request)
            answer = self.question(Call(table, progress), **self.own)
            svg = _svg(answer, table, shared["window"]) if svg_path is not None else ""
            document = answer.document() if shared["as_json"] else None
            text = "" if document or svg_path == "-" else _text(answer, table, shared.get("window"), screen)
        return Output(answer, shared, document, text, svg)


def as_command(question: Callable[..., Answer], draws: bool, takes_map: bool = True) -> Callable[..., Asked]:
    """A function for Typer that takes a question's own parameters, and the shared ones."""

    def of(*functions: Callable[..., Any]) -> list[inspect.Parameter]:
        found = (it for function in functions for it in inspect.signature(function).parameters.values())
        return [it.replace(kind=inspect.Parameter.KEYWORD_ONLY) for it in found]

    own, source = of(question)[1:], of(parameters.map_options) if takes_map else []
    drawing = of(parameters.picture_options) if draws else []
    shared = [*of(parameters.table_options), *drawing, *of(parameters.output_options)]
    every = [*source[:1], *own, *shared, *source[1:]]

    def command(**arguments: Any) -> Asked:
        return Asked(question, {it.name: arguments.pop(it.name) for it in own}, arguments)

    command.__doc__, command.__annotations__ = question.__doc__, {it.name: it.annotation for it in every}
    command.__signature__ = inspect.Signature(every)  # type: ignore[attr-defined]
    return command


def _frame(table: "Table", window: str | None, screen: Screen) -> "Frame":
    from cover_cli.formats.yaml.features import read_block
    from cover_cli.queries.naming.names import creature_named
    from cover_cli.render.picture.frame import Frame

    if window is None:
        return Frame(screen)
    if window.lower() == "all":
        return Frame(screen, Block.all_of(table.map.grid))
    if ":" in window:
        return Frame(screen, read_block(window, table.map.grid, None))
    return Frame(screen, centre=creature_named(table.map, window).cell)


def _text(answer: Answer, table: "Table", window: str | None, screen: Screen) -> str:
    from cover_cli.render.terminal.page import to_text

    return f"{answer.word}\n" if answer.word else to_text(answer.sheet(_frame(table, window, screen)), screen)


def _svg(answer: Answer, table: "Table", window: str | None) -> str:
    from cover_cli.render.svg.page import to_svg

    return to_svg(answer.sheet(_frame(table, window, _SVG_SCREEN)))


def _write_svg(path: str, svg: str) -> None:
    """An earlier picture is replaced, but a slip such as `--svg crypt.yaml` must not cost a map."""
    from cover_cli.formats.files import write_text

    try:
        with open(path if os.path.isfile(path) else os.devnull, "rb") as stream:
            start = stream.read(1_000)
    except OSError:
        start = b"unreadable"
    if start.strip() and b"<svg" not in start and not path.lower().endswith(".svg"):
        raise CoverError("this file exists and is not a picture. Give --svg another name.", Where(path))
    write_text(path, svg, overwrite=True)
