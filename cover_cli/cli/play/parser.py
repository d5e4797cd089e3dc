"""Parsing the questions that are typed during a fight, with the commands' own definitions."""

import io
import os
from contextlib import redirect_stdout
from functools import cache, partial
from typing import Any

import typer

from cover_cli.cli.answers import Answer
from cover_cli.cli.commands import command_named
from cover_cli.cli.commands.path import answer_showing
from cover_cli.cli.invoking import BuiltApp, invoke, new_app
from cover_cli.cli.option_groups import with_option_groups
from cover_cli.cli.options import OutputOptions, ReadingOptions
from cover_cli.cli.play.settings import FightSettings
from cover_cli.cli.questions import Question
from cover_cli.cli.streams import ExitCode
from cover_cli.model.errors import CoverError
from cover_cli.queries.context import RulingContext
from cover_cli.queries.matrix import matrix_against_enemies
from cover_cli.queries.request import Request
from cover_cli.render.documents.matrix import matrix_document
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.sheets.standing import standing_sheet
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.movement.moves import Move


class PromptCommands:
    """The commands as a fight asks them: with no map, and with the fight's own options."""

    def __init__(self, settings: FightSettings) -> None:
        self._settings = settings

    def parse(self, name: str, words: list[str]) -> Question:
        """Return the question that a command's name and words ask.

        The name may also be `standing`, for a line that is only a creature's name and some options.
        """
        if name == "standing":
            *options, _, creature_name = words
            # It takes the same options as a matrix does.
            return self.parse("matrix", options)._replace(answer=partial(_standing, creature_name))
        result = invoke(_built_app_for(name), [name, *words], program="")
        if result == ExitCode.INTERRUPTED:
            raise KeyboardInterrupt
        if not isinstance(result, Question):
            raise CoverError(f"that asks nothing. `help {name}` lists its options.")
        return _with_defaults(result, self._settings)

    def showing(self, move: Move) -> Question:
        """Return the question whose answer draws a move that has been ruled on."""

        def answer(context: RulingContext, track: ProgressTracker) -> Answer:
            return answer_showing(context, move)

        return Question(answer, self._settings.source, Request(), self._settings.output)

    def flags_of(self, name: str) -> dict[str, bool]:
        """Return each flag of a command, and whether a value follows it."""
        return flags_of(name)

    def usage_of(self, name: str) -> str:
        """Return the help for a command's options."""
        with redirect_stdout(io.StringIO()) as printed:
            invoke(_built_app_for(name), [name, "--help"], program="")
        _, heading, options = printed.getvalue().partition("Options:")
        return heading + options


def flags_of(name: str) -> dict[str, bool]:
    """Return each flag that a question takes at the prompt, and whether a value follows it."""
    return {flag: not option.is_flag for flag, option in _options_of(name).items()}


def flag_meanings(name: str) -> dict[str, str]:
    """Return each long flag that a question takes at the prompt, with its help."""
    options = _options_of(name)
    return {flag: option.help for flag, option in options.items() if flag.startswith("--")}


def _options_of(name: str) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for parameter in _built_app_for(name).commands[name].params:
        options |= {flag: parameter for flag in parameter.opts if flag.startswith("-")}
    return options


@cache
def _built_app_for(name: str) -> BuiltApp:
    """Return an application with one command, which takes no map.

    Its question will be put to the fight's map, so the file that it is given here is never read.
    """
    command = with_option_groups(command_named(name), path=os.devnull, reading=ReadingOptions())
    app = new_app(offers_completion=False)
    # Without a callback, Typer would take a lone command to be the whole program.
    app.callback()(lambda: None)
    app.command(name)(command)
    return typer.main.get_command(app)


def _with_defaults(question: Question, settings: FightSettings) -> Question:
    """Return a question with the fight's options wherever its own line gave none."""
    usual = settings.on_every_line
    # A weapon or a spell settles the kind of attack itself.
    usual_attack = None if question.request.using else usual.attack
    request = question.request._replace(
        attack=question.request.attack or usual_attack,
        ignore=question.request.ignore or usual.ignore,
        over=question.request.over or usual.over,
    )
    typed = question.output
    output = OutputOptions(
        as_json=typed.as_json or settings.output.as_json,
        colour=settings.output.colour if typed.colour in ("auto", "") else typed.colour,
        ascii_only=typed.ascii_only or settings.output.ascii_only,
    )
    return question._replace(request=request, output=output)


def _standing(name: str, context: RulingContext, track: ProgressTracker) -> Answer:
    """Answer how one creature stands against each enemy, and each against it."""
    creature = context.creature(name)
    result = matrix_against_enemies(context, creature, track)

    def sheet(framing: Framing) -> Sheet:
        return standing_sheet(creature, result)

    return Answer(result, partial(matrix_document, result), sheet)
