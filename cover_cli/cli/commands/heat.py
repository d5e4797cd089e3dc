"""`cover heat`: the cover on every square of the map."""

from functools import partial
from typing import Annotated

import typer

from cover_cli.cli import completion
from cover_cli.cli.answers import Answer
from cover_cli.cli.map_source import MapSource
from cover_cli.cli.options import (
    Attackers,
    AttackOptions,
    LevelName,
    MapPath,
    OutputOptions,
    PictureOptions,
    ReadingOptions,
)
from cover_cli.cli.questions import Question
from cover_cli.queries.context import RulingContext
from cover_cli.queries.floor_plans import floor_plan_at
from cover_cli.queries.heat import heat as heat_query
from cover_cli.render.documents.heat import heat_document
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.sheets.heat import heat_sheet
from cover_cli.rules.bulk.gate import ProgressTracker


def heat(
    path: MapPath,
    *,
    attackers: Attackers = None,
    target: Annotated[
        str | None,
        typer.Option(
            "--to",
            metavar="WHO",
            help="Its cover from every square.",
            autocompletion=completion.creatures,
        ),
    ] = None,
    level: LevelName = None,
    ruling: AttackOptions,
    pictures: PictureOptions,
    output: OutputOptions,
    reading: ReadingOptions,
) -> Question:
    """The cover on every square against some attackers, or one target's cover from every square.

    \b
    Example:
      cover heat maps/gatehouse.yaml --from a1 --from a2
    """

    def answer(context: RulingContext, track: ProgressTracker) -> Answer:
        result = heat_query(context, attackers or [], target, level, track)

        def sheet(framing: Framing) -> Sheet:
            return heat_sheet(result, floor_plan_at(context, result.level), framing)

        return Answer(result, partial(heat_document, result), sheet)

    return Question(answer, MapSource(path, reading), ruling.request(), output, pictures)
