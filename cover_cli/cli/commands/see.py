"""`cover see`: whether one creature sees or locates another."""

from functools import partial
from typing import Annotated

import typer

from cover_cli.cli import completion
from cover_cli.cli.answers import Answer
from cover_cli.cli.map_source import MapSource
from cover_cli.cli.options import (
    CREATURE_HELP,
    MapPath,
    OutputOptions,
    PictureOptions,
    ReadingOptions,
    RulingOptions,
    Target,
)
from cover_cli.cli.questions import Question
from cover_cli.queries.context import RulingContext
from cover_cli.queries.floor_plans import floor_plan_showing
from cover_cli.queries.see import see as see_query
from cover_cli.queries.show import lit_plan_in_window
from cover_cli.render.documents.see import see_document
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.sheets.see import see_sheet, see_summary, see_view
from cover_cli.rules.bulk.gate import ProgressTracker


def see(
    path: MapPath,
    observer: Annotated[
        str,
        typer.Argument(metavar="OBSERVER", help=CREATURE_HELP, autocompletion=completion.creatures),
    ],
    target: Target,
    *,
    ruling: RulingOptions,
    pictures: PictureOptions,
    output: OutputOptions,
    reading: ReadingOptions,
) -> Question:
    """Can it see or locate that, and by which sense?

    \b
    Example:
      cover see maps/goblin-camp.yaml g1 Rogue
    """

    def answer(context: RulingContext, track: ProgressTracker) -> Answer:
        sighting = see_query(context, observer, target)

        def sheet(framing: Framing) -> Sheet:
            view = see_view(sighting, context.map, framing)
            plan = floor_plan_showing(context, sighting.observer, sighting.target)
            lit_plan = lit_plan_in_window(context, plan, view.window)
            return see_sheet(sighting, lit_plan, view, framing.screen)

        return Answer(
            sighting, partial(see_document, sighting), sheet, summary=see_summary(sighting)
        )

    return Question(answer, MapSource(path, reading), ruling.request(), output, pictures)
