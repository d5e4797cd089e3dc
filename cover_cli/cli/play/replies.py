"""Passing each line to a fight, and printing its reply as text or JSON."""

from collections.abc import Sequence
from functools import partial

from cover_cli.cli import streams
from cover_cli.cli.answers import RenderedAnswer
from cover_cli.cli.play.parser import parse_question
from cover_cli.cli.play.settings import FightSettings
from cover_cli.cli.streams import ExitCode
from cover_cli.fight.replies import Reply
from cover_cli.fight.session import Session
from cover_cli.fight.timeline import Fight
from cover_cli.fight.verbs import help_rows
from cover_cli.model.errors import CoverError
from cover_cli.render.documents.common import Document, document, error_document
from cover_cli.render.picture.sheet import Listing, Sheet, column_headings
from cover_cli.render.picture.text import safe_text
from cover_cli.render.terminal.page import to_text


def help_sheet(first_rows: Sequence[tuple[str, str]] = ()) -> Sheet:
    """Return the table of what can be typed during a fight, with any `first_rows` at its top."""
    rows = []
    for example, meaning in [*first_rows, *help_rows()]:
        rows.append([safe_text(example, style="strong"), safe_text(meaning)])
    return Sheet(tables=[Listing(column_headings(["Type", "For"]), rows)])


class PrintingSession:
    """A fight that takes one line at a time, and prints each reply.

    Attributes:
        is_over: Whether `quit` has been typed.
        exit_code: `FAILED` once an `--expect` has failed, and until then `ANSWERED`.
    """

    def __init__(self, fight: Fight, settings: FightSettings, map_files: tuple[str, ...]) -> None:
        """Start taking lines. The `map_files` are those that `save` must never write over."""
        self._session = Session(fight, partial(parse_question, settings), map_files)
        self._settings = settings
        self.is_over = False
        self.exit_code = ExitCode.ANSWERED

    def take(self, line: str) -> None:
        """Carry out a line and print the reply. An error is a reply too, and is not raised."""
        reply = self._session.take(line)
        if reply.is_over:
            self.is_over = True
        for news in reply.news:
            streams.write_note(news)
        try:
            self._write(reply)
        except CoverError as error:
            self._write(Reply(error=error))

    def _write(self, reply: Reply[RenderedAnswer]) -> None:
        if reply.answers:
            self._write_answers(reply.answers, reply.said)
        elif self._settings.output.as_json:
            streams.write_json(_document(reply))
        elif reply.error:
            streams.write_error(reply.error, self._settings.output.colour)
        elif reply.lists_the_words:
            self._write_sheet(help_sheet())
        elif reply.said:
            self._write_sheet(Sheet(lines=[safe_text(reply.said)]))
        else:
            streams.write(reply.usage)

    def _write_answers(self, answers: Sequence[RenderedAnswer], consequence: str) -> None:
        """Write the answers to a line, and what it changed, as when a hider attacks.

        In JSON, several answers are one document, which has them under `results`.
        """
        first = answers[0]
        is_for_a_script = first.document or first.answer.plain_text
        if first.document and len(answers) > 1:
            results = document(results=[rendered.document for rendered in answers])
            without_json = [rendered._replace(document=None) for rendered in answers[1:]]
            answers = [first._replace(document=results), *without_json]
        for rendered in answers:
            self.exit_code = max(self.exit_code, rendered.write())
        if consequence and not is_for_a_script:
            self._write_sheet(Sheet(lines=[safe_text(consequence)]))

    def _write_sheet(self, sheet: Sheet) -> None:
        streams.write(to_text(sheet, self._settings.screen()))


def _document(reply: Reply[RenderedAnswer]) -> Document:
    """Return the JSON for a reply that is not the answer to a question."""
    if reply.error:
        return error_document(reply.error)
    if reply.lists_the_words:
        message = "\n".join(f"{example}: {meaning}" for example, meaning in help_rows())
    else:
        message = reply.said or reply.usage
    return document(ok=True, message=message) | dict(reply.details)
