"""`cover matrix`: the cover between every two creatures."""

from functools import partial
from typing import Annotated

import typer

from cover_cli.cli import completion
from cover_cli.cli.answers import Answer
from cover_cli.cli.map_source import MapSource
from cover_cli.cli.options import Attackers, AttackOptions, MapPath, OutputOptions, ReadingOptions
from cover_cli.cli.questions import Question
from cover_cli.queries.context import RulingContext
from cover_cli.queries.matrix import matrix as matrix_query
from cover_cli.render.documents.matrix import matrix_document
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.sheets.matrix import matrix_sheet
from cover_cli.rules.bulk.gate import ProgressTracker


def matrix(
    path: MapPath,
    *,
    attackers: Attackers = None,
    targets: Annotated[
        list[str] | None,
        typer.Option(
            "--to",
            metavar="WHO",
            help="A target, or a side. Repeatable.",
            autocompletion=completion.creatures,
        ),
    ] = None,
    ruling: AttackOptions,
    output: OutputOptions,
    reading: ReadingOptions,
) -> Question:
    """Everyone against everyone; or, where there are sides, each against the others.

    \b
    Example:
      cover matrix maps/gatehouse.yaml --from party
    """

    def answer(context: RulingContext, track: ProgressTracker) -> Answer:
        result = matrix_query(context, attackers or [], targets or [], track)

        def sheet(framing: Framing) -> Sheet:
            return matrix_sheet(result, context.map, framing.screen)

        return Answer(result, partial(matrix_document, result), sheet)

    return Question(answer, MapSource(path, reading), ruling.request(), output)
