"""What all questions about a map have in common, on the command line and at the prompt."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from cover_cli.cli import parameters, streams
from cover_cli.cli.opening import Opening
from cover_cli.cli.progress import Progress
from cover_cli.cli.streams import Exit
from cover_cli.formats.files import write_bytes
from cover_cli.model.errors import CoverError, Finding
from cover_cli.model.shapes import Block
from cover_cli.render.picture.text import printable
from cover_cli.render.picture.view import Screen

if TYPE_CHECKING:
    from cover_cli.model.battlemap import BattleMap
    from cover_cli.queries.context import RulingContext
    from cover_cli.queries.request import Request
    from cover_cli.render.picture.framing import Framing
    from cover_cli.render.picture.sheet import Sheet

Job = Callable[[], Exit]
"""What a command returns once its arguments are parsed."""

_SVG_SCREEN = Screen(columns=130)


class Call(NamedTuple):
    table: "RulingContext"
    progress: Progress


class Answer(NamedTuple):
    result: object
    """What the query returned."""
    document: Callable[[], dict[str, Any]]
    sheet: Callable[["Framing"], "Sheet"]
    word: str | None = None
    """Printed in place of the sheet."""
    disappointment: str | None = None
    """Why the exit code is 1."""
    is_failure: bool = False
    """It is 1 with no more said."""


class Output(NamedTuple):
    """An answer that is ready to be written."""

    answer: Answer
    shared: dict[str, Any]
    document: dict[str, Any] | None
    text: str
    pictures: dict[str, bytes]
    """By path."""
    warnings: list[Finding]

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
        streams.warn(self.warnings, self.shared["colour"])
        for path, picture in self.pictures.items():
            if path == "-":
                streams.write(picture)
            else:
                write_bytes(path, picture, overwrite=True)
        if self.document:
            streams.write_json(self.document)
        streams.write(self.text)
        if self.answer.disappointment:
            streams.aside([(self.answer.disappointment, "")], self.shared["colour"])
        return (
            Exit.FAILED if self.answer.disappointment or self.answer.is_failure else Exit.ANSWERED
        )


class Asked(NamedTuple):
    """A question with its arguments parsed, waiting for a map."""

    question: Callable[..., Answer]
    own: dict[str, Any]
    shared: dict[str, Any]

    def __call__(self) -> Exit:
        opening = Opening.among(self.shared)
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
        from cover_cli.queries.request import context_for

        shared, window = self.shared, self.shared.get("window")
        screen = streams.screen_of(sys.stdout, shared["colour"], shared["ascii_only"])
        printed = [f"--{form} -" for form, path in self.picture_paths.items() if path == "-"]
        if len(wanting := ["--json"] * shared["as_json"] + printed) > 1:
            raise CoverError(
                f"{wanting[0]} and {wanting[1]} both want standard output. Give {wanting[1][:5]} a file."
            )
        with Progress("Ruling") as progress:
            table = context_for(battlemap, self.request)
            answer = self.question(Call(table, progress), **self.own)
            pictures = self.pictures(answer, table)
            document = answer.document() if shared["as_json"] else None
            text = "" if document or printed else _text(answer, table, window, screen)
        return Output(answer, shared, document, text, *pictures)

    @property
    def picture_paths(self) -> dict[str, str]:
        return {
            form: self.shared[form] for form in ("svg", "png") if self.shared.get(form) is not None
        }

    def pictures(
        self, answer: Answer, table: "RulingContext"
    ) -> tuple[dict[str, bytes], list[Finding]]:
        """The files asked for, by path; and any warning about them."""
        if not self.picture_paths:
            return {}, []

        from cover_cli.cli.pictures import pictures_of

        sheet = answer.sheet(_frame(table, self.shared["window"], _SVG_SCREEN))
        return pictures_of(sheet, self.picture_paths, has_art=not self.shared.get("no_art"))


def as_command(
    question: Callable[..., Answer], draws: bool, takes_map: bool = True
) -> Callable[..., Asked]:
    """A function for Typer that takes a question's own parameters, and the shared ones."""

    of = parameters.parameters_of
    own, source = of(question)[1:], of(parameters.map_options) if takes_map else []
    drawing = of(parameters.picture_options) if draws else []
    shared = [*of(parameters.table_options), *drawing, *of(parameters.output_options)]
    every = [*source[:1], *own, *shared, *source[1:]]

    def command(**arguments: Any) -> Asked:
        return Asked(question, {it.name: arguments.pop(it.name) for it in own}, arguments)

    command.__doc__ = question.__doc__
    parameters.lend(command, every)
    return command


def _frame(table: "RulingContext", window: str | None, screen: Screen) -> "Framing":
    from cover_cli.formats.yaml.features import read_block
    from cover_cli.queries.naming.names import creature_named
    from cover_cli.render.picture.framing import Framing

    if window is None:
        return Framing(screen)
    if window.lower() == "all":
        return Framing(screen, Block.all_of(table.map.grid))
    if ":" in window:
        return Framing(screen, read_block(window, table.map.grid, None))
    return Framing(screen, centre=creature_named(table.map, window).cell)


def _text(answer: Answer, table: "RulingContext", window: str | None, screen: Screen) -> str:
    from cover_cli.render.terminal.page import height_of, to_text

    if answer.word:
        return "".join(f"{printable(line, screen.encoding)}\n" for line in answer.word.split("\n"))
    frame = _frame(table, window, screen)
    sheet = answer.sheet(frame)
    if screen.lines and sheet.rows and (height := height_of(sheet, screen)) >= screen.lines:
        # The picture gives way to the words below it and the next prompt, so that its ruler stays on the screen.
        smaller = answer.sheet(frame._replace(kept=height - sheet.rows[0][0].view.size[1] + 2))
        before, after = sheet.rows[0][0].view, smaller.rows[0][0].view
        loses_little = min(after.scale) >= 1 and (after.window == before.window or not sheet.tables)
        sheet = smaller if loses_little else sheet
    return to_text(sheet, screen)
