"""`cover show`: the whole map, or what one creature or side perceives of it."""

from dataclasses import replace
from functools import partial
from typing import Annotated

import typer

from cover_cli.cli import completion
from cover_cli.cli.answers import Answer
from cover_cli.cli.map_source import MapSource
from cover_cli.cli.options import (
    LevelName,
    MapPath,
    OutputOptions,
    PictureOptions,
    ReadingOptions,
    RulingOptions,
)
from cover_cli.cli.questions import Question
from cover_cli.model.errors import CoverError
from cover_cli.queries.context import RulingContext
from cover_cli.queries.handout import handout, handout_plan
from cover_cli.queries.show import lit_plan_for_overview
from cover_cli.queries.show import show as show_query
from cover_cli.render.documents.show import explanation_document, show_document
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.sheets.explanation import explanation_text
from cover_cli.render.sheets.show import handout_sheet, show_sheet, show_view
from cover_cli.rules.bulk.gate import ProgressTracker


def show(
    path: MapPath,
    *,
    viewer: Annotated[
        str | None,
        typer.Option(
            "--as",
            metavar="WHO",
            help="Draw only what it, or a side, perceives.",
            autocompletion=completion.creatures,
        ),
    ] = None,
    is_handout: Annotated[
        bool, typer.Option("--handout", help="Draw the whole map, with no enemies or secrets.")
    ] = False,
    level: LevelName = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Say how each line of a typed map was read.")
    ] = False,
    ruling: RulingOptions,
    pictures: PictureOptions,
    output: OutputOptions,
    reading: ReadingOptions,
) -> Question:
    """Draw the map with rulers and a key.

    \b
    Example:
      cover show maps/goblin-camp.yaml --as Rogue
    """
    if explain and viewer is not None:
        raise CoverError(
            "--explain shows the whole file, so it cannot go with --as. Give just one."
        )

    if is_handout and (explain or viewer is not None):
        raise CoverError("--handout cannot go with --as or --explain. Give just one.")
    if is_handout:
        # The map's art is left out because it may show what the drawing hides.
        pictures = replace(pictures, window=pictures.window or "all", no_art=True)

    def answer(context: RulingContext, track: ProgressTracker) -> Answer:
        if is_handout:
            return _handout_answer(context, level)
        overview = show_query(context, viewer, level)

        def sheet(framing: Framing) -> Sheet:
            view = show_view(overview, context.map, framing)
            lit_plan = lit_plan_for_overview(context, overview, view.window, track)
            return show_sheet(overview, lit_plan, view, framing.screen)

        if explain:
            read = context.map.source.reading
            document = partial(explanation_document, overview, read)
            return Answer(overview, document, sheet, plain_text=explanation_text(read))
        return Answer(overview, partial(show_document, overview), sheet)

    source = MapSource(path, reading)
    is_for_players = is_handout or viewer is not None
    return Question(answer, source, ruling.request(), output, pictures, is_for_players)


def _handout_answer(context: RulingContext, level: str | None) -> Answer:
    overview = handout(context, level)
    plan = handout_plan(context, overview)
    return Answer(overview, partial(show_document, overview), partial(handout_sheet, plan))
