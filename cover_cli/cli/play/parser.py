"""Parsing the questions that are typed during a fight, with the commands' own definitions."""

import io
import os
import re
from contextlib import redirect_stdout
from functools import cache, partial

import typer

from cover_cli.cli.answers import Answer
from cover_cli.cli.commands import command_named
from cover_cli.cli.invoking import BuiltApp, invoke, new_app
from cover_cli.cli.option_groups import with_option_groups
from cover_cli.cli.options import OutputOptions, ReadingOptions
from cover_cli.cli.play.settings import FightSettings
from cover_cli.cli.questions import Question
from cover_cli.cli.streams import ExitCode
from cover_cli.queries.context import RulingContext
from cover_cli.queries.matrix import matrix_against_enemies
from cover_cli.render.documents.matrix import matrix_document
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.sheets.standing import standing_sheet
from cover_cli.rules.bulk.gate import ProgressTracker

# In a command's help, this matches `cover check maps/crypt.txt`, which is `check` at the prompt.
_EXAMPLE_START = re.compile(r"cover (\w+) maps/\S+")


def parse_question(settings: FightSettings, name: str, words: list[str]) -> Question | str:
    """Return the question that a command's name and words ask, or its help if they ask for that.

    The name may also be `standing`, for a line that is only a creature's name and some options.
    """
    if name == "standing":
        return _parse_standing(settings, words)
    with redirect_stdout(io.StringIO()) as printed:
        result = invoke(_built_app_for(name), [name, *words], program="")
    if isinstance(result, Question):
        return _with_defaults(result, settings)
    if result == ExitCode.INTERRUPTED:
        raise KeyboardInterrupt
    return _EXAMPLE_START.sub(r"\1", printed.getvalue())


def flags_of(name: str) -> dict[str, str]:
    """Return each long flag that a question takes at the prompt, with its help."""
    flags = {}
    for parameter in _built_app_for(name).commands[name].params:
        for flag in parameter.opts:
            if flag.startswith("--"):
                flags[flag] = parameter.help
    return flags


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


def _parse_standing(settings: FightSettings, words: list[str]) -> Question | str:
    """Return the question of how one creature stands against each enemy, and each against it."""
    creature_name, *options = words

    def answer(context: RulingContext, track: ProgressTracker) -> Answer:
        creature = context.creature(creature_name)
        result = matrix_against_enemies(context, creature, track)

        def sheet(framing: Framing) -> Sheet:
            return standing_sheet(creature, result)

        return Answer(result, partial(matrix_document, result), sheet)

    # It takes the same options as a matrix does.
    question = parse_question(settings, "matrix", options)
    if isinstance(question, str):
        return question
    return question._replace(answer=answer)
