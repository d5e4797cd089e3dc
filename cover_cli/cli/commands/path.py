"""`cover path`: how a creature would get to a square, and what that would cost it."""

from functools import partial
from typing import Annotated

import typer

from cover_cli.cli import completion
from cover_cli.cli.answers import Answer
from cover_cli.cli.map_source import MapSource
from cover_cli.cli.options import (
    CREATURE_HELP,
    Disengages,
    MapPath,
    OutputOptions,
    PictureOptions,
    ReadingOptions,
    RulesAndWhatIfs,
)
from cover_cli.cli.questions import Question
from cover_cli.queries.context import RulingContext
from cover_cli.queries.floor_plans import floor_plan_showing
from cover_cli.queries.path import path as path_query
from cover_cli.render.documents.path import path_document
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.sheets.path import path_sheet
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.movement.moves import Move
from cover_cli.wording.moves import move_summary


def path(
    path: MapPath,
    mover: Annotated[
        str, typer.Argument(metavar="WHO", help=CREATURE_HELP, autocompletion=completion.creatures)
    ],
    goal: Annotated[
        str,
        typer.Argument(
            metavar="SQUARE",
            help="Where it goes, or a creature to get next to.",
            autocompletion=completion.creatures,
        ),
    ],
    *,
    via: Annotated[
        list[str] | None,
        typer.Option("--via", metavar="SQUARE", help="Go by this square. Repeatable."),
    ] = None,
    disengages: Disengages = False,
    ruling: RulesAndWhatIfs,
    pictures: PictureOptions,
    output: OutputOptions,
    reading: ReadingOptions,
) -> Question:
    """What would this move cost, and whom would it provoke?

    \b
    Example:
      cover path maps/goblin-camp.yaml Rogue K7
    """

    def answer(context: RulingContext, track: ProgressTracker) -> Answer:
        return answer_showing(context, path_query(context, mover, goal, via or [], disengages))

    return Question(answer, MapSource(path, reading), ruling.request(), output, pictures)


def answer_showing(context: RulingContext, move: Move) -> Answer:
    """Return the answer that draws a move on a board, which may be from before it or after it."""

    def sheet(framing: Framing) -> Sheet:
        plan = floor_plan_showing(context, move.mover.moved_to(move.destination))
        return path_sheet(move, plan, framing)

    return Answer(move, partial(path_document, move), sheet, summary=move_summary(move))
