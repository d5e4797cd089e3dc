"""The command line's side of a fight: its options parse each question, and its streams take each reply."""

import re
import sys
from functools import partial
from typing import Any

from cover_cli.cli import app, streams
from cover_cli.cli.commands.rulings import standing
from cover_cli.cli.questions import Asked, Output
from cover_cli.cli.streams import Exit
from cover_cli.fight.session import Reply, Session
from cover_cli.fight.timeline import Fight
from cover_cli.fight.verbs import help_rows
from cover_cli.model.errors import CoverError
from cover_cli.render import documents
from cover_cli.render.picture.sheet import Listing, Sheet
from cover_cli.render.picture.text import plain
from cover_cli.render.terminal.page import to_text

Flags = dict[str, Any]


def parsed(usual: Flags, question: str, words: list[str]) -> Asked | str:
    """A question, with the options that the fight was started with under its own; or else its help."""
    if question == "standing":  # it takes the options of a matrix
        like = parsed(usual, "matrix", words[1:])
        return (
            like
            if isinstance(like, str)
            else like._replace(question=standing, own={"who": words[0]})
        )
    asked, printed = app.job_for([question, *words], at_the_prompt=True)
    if not isinstance(asked, Asked):
        return re.sub(r"cover (\w+) maps/\S+", r"\1", printed)
    given = {
        key: value
        for key, value in asked.shared.items()
        if value and (key, value) != ("colour", "auto")
    }
    return asked._replace(shared=asked.shared | usual | given)


def help_sheet(*more: tuple[str, str]) -> Sheet:
    rows = [[plain(typed, "strong"), plain(meaning)] for typed, meaning in (*more, *help_rows())]
    return Sheet(tables=[Listing(["Type", "For"], rows)])


def tell(news: str) -> None:
    streams.aside([(news, "quiet")])


class Console:
    def __init__(self, fight: Fight, usual: Flags, sources: tuple[str, ...]) -> None:
        """`usual` holds the options that `play` was given."""
        self._session, self._usual = Session(fight, partial(parsed, usual), sources), usual
        self.is_over = False
        self.exit_code = Exit.ANSWERED
        """`FAILED` once an `--expect` has."""

    def take(self, line: str) -> None:
        reply = self._session.take(line)
        self.is_over = self.is_over or reply.is_over
        for news in reply.news:
            tell(news)
        try:
            self._write(reply)
        except CoverError as error:
            self._write(Reply(error=error))

    def _write(self, reply: Reply[Output]) -> None:
        if reply.answer:
            self.exit_code = max(self.exit_code, reply.answer.write())
            if reply.said and not (reply.answer.document or reply.answer.answer.word):
                self._print(Sheet(lines=[plain(reply.said)]))
        elif self._usual["as_json"]:
            streams.write_json(_document(reply))
        elif reply.error:
            streams.complain(reply.error, self._usual["colour"])
        elif reply.lists_the_words:
            self._print(help_sheet())
        elif reply.said:
            self._print(Sheet(lines=[plain(reply.said)]))
        else:
            streams.write(reply.usage)

    def _print(self, sheet: Sheet) -> None:
        screen = streams.screen_of(sys.stdout, self._usual["colour"], self._usual["ascii_only"])
        streams.write(to_text(sheet, screen))


def _document(reply: Reply[Output]) -> documents.Document:
    if reply.error:
        return documents.failure(reply.error)
    listing = (
        "\n".join(f"{typed}: {meaning}" for typed, meaning in help_rows())
        if reply.lists_the_words
        else ""
    )
    return documents.document(
        ok=True, message=reply.said or reply.usage or listing, **reply.crossed
    )
