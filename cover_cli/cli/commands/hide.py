"""`cover hide`: from whom a creature is hidden."""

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
    ReadingOptions,
    RulingOptions,
)
from cover_cli.cli.questions import Question
from cover_cli.queries.context import RulingContext
from cover_cli.queries.hide import hide as hide_query
from cover_cli.render.documents.hide import hide_document
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.sheets.hide import hide_sheet, hide_summary
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.perception.hiding import HidingAttempt


def hide(
    path: MapPath,
    hider: Annotated[
        str,
        typer.Argument(metavar="HIDER", help=CREATURE_HELP, autocompletion=completion.creatures),
    ],
    *,
    stealth: Annotated[
        int | None, typer.Option("--stealth", metavar="N", help="The Stealth total that it rolled.")
    ] = None,
    still: Annotated[bool, typer.Option("--still", help="It keeps still.")] = False,
    perception: Annotated[
        int | None,
        typer.Option(
            "--perception", metavar="N", help="A search total, in place of passive Perception."
        ),
    ] = None,
    allow: Annotated[
        bool, typer.Option("--allow", help="Let it try from light obscurement or any cover.")
    ] = False,
    ruling: RulingOptions,
    output: OutputOptions,
    reading: ReadingOptions,
) -> Question:
    """From whom is it hidden?

    \b
    Example:
      cover hide maps/goblin-camp.yaml Rogue --stealth 14
    """

    def answer(context: RulingContext, track: ProgressTracker) -> Answer:
        attempt = HidingAttempt(stealth, still, perception_total=perception, is_allowed=allow)
        hiding = hide_query(context, hider, attempt)

        def sheet(framing: Framing) -> Sheet:
            return hide_sheet(hiding)

        return Answer(hiding, partial(hide_document, hiding), sheet, summary=hide_summary(hiding))

    return Question(answer, MapSource(path, reading), ruling.request(), output)
