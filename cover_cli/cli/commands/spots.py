"""`cover spots`: the best squares for a creature to move to."""

from functools import partial
from typing import Annotated

import typer

from cover_cli.cli import completion
from cover_cli.cli.answers import Answer
from cover_cli.cli.map_source import MapSource
from cover_cli.cli.options import (
    CREATURE_HELP,
    AttackOptions,
    Disengages,
    LevelName,
    MapPath,
    OutputOptions,
    PictureOptions,
    ReadingOptions,
)
from cover_cli.cli.questions import Question
from cover_cli.queries.context import RulingContext
from cover_cli.queries.floor_plans import floor_plan_at
from cover_cli.queries.spots import Wishes
from cover_cli.queries.spots import spots as spots_query
from cover_cli.render.documents.spots import spots_document
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.sheets.spots import spots_sheet
from cover_cli.rules.bulk.gate import ProgressTracker


def spots(
    path: MapPath,
    mover: Annotated[
        str, typer.Argument(metavar="WHO", help=CREATURE_HELP, autocompletion=completion.creatures)
    ],
    *,
    shoot: Annotated[
        str | None,
        typer.Option(
            "--shoot",
            metavar="WHO",
            help="Put a clear shot at it first.",
            autocompletion=completion.creatures,
        ),
    ] = None,
    avoid: Annotated[
        list[str] | None,
        typer.Option(
            "--avoid",
            metavar="WHO",
            help="Seek cover from these, not all enemies.",
            autocompletion=completion.creatures,
        ),
    ] = None,
    move: Annotated[
        str | None,
        typer.Option("--move", metavar="FT", help="How far it can go; by default its speed."),
    ] = None,
    hides: Annotated[
        bool, typer.Option("--hide", help="Only squares where it could hide from all of them.")
    ] = False,
    ducks_back: Annotated[
        bool, typer.Option("--and-back", help="Step out, shoot, and duck back in one move.")
    ] = False,
    climbs: Annotated[bool, typer.Option("--climb", help="Let it climb.")] = False,
    disengages: Disengages = False,
    level: LevelName = None,
    ruling: AttackOptions,
    pictures: PictureOptions,
    output: OutputOptions,
    reading: ReadingOptions,
) -> Question:
    """Where should it move this turn?

    \b
    Example:
      cover spots maps/gatehouse.yaml Ranger --shoot Captain
    """

    def answer(context: RulingContext, track: ProgressTracker) -> Answer:
        wishes = Wishes(shoot, avoid or (), move, level, hides, ducks_back, climbs, disengages)
        result = spots_query(context, mover, wishes, track)

        def sheet(framing: Framing) -> Sheet:
            plan = floor_plan_at(context, result.level)
            return spots_sheet(result, plan, context.map.layout, framing)

        return Answer(result, partial(spots_document, result), sheet)

    return Question(answer, MapSource(path, reading), ruling.request(), output, pictures)
