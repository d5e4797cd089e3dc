"""`cover area`: who is caught in an area of effect, or where best to put one."""

from functools import partial
from typing import Annotated

import typer

from cover_cli.cli import completion
from cover_cli.cli.answers import Answer
from cover_cli.cli.map_source import MapSource
from cover_cli.cli.options import (
    AttackOptions,
    MapPath,
    OutputOptions,
    PictureOptions,
    ReadingOptions,
)
from cover_cli.cli.questions import Question
from cover_cli.model.errors import CoverError
from cover_cli.queries.area import Area, squares_affected
from cover_cli.queries.area import area as area_query
from cover_cli.queries.context import RulingContext
from cover_cli.queries.floor_plans import floor_plan_showing
from cover_cli.queries.placements import Placements, placements
from cover_cli.render.documents.area import area_document
from cover_cli.render.documents.placements import placements_document
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.sheets.area import area_sheet, area_view
from cover_cli.render.sheets.placements import placements_sheet
from cover_cli.rules.bulk.gate import ProgressTracker


def area(
    path: MapPath,
    origin: Annotated[
        str,
        typer.Argument(
            metavar="ORIGIN",
            help="A corner of a square (D4.ne), or the centre of a square or creature.",
            autocompletion=completion.creatures,
        ),
    ],
    *,
    sphere: Annotated[
        str | None, typer.Option("--sphere", metavar="FT", help="A sphere of this radius.")
    ] = None,
    cone: Annotated[
        str | None, typer.Option("--cone", metavar="FT", help="A cone this long.")
    ] = None,
    line: Annotated[
        str | None, typer.Option("--line", metavar="FT", help="A line this long.")
    ] = None,
    cube: Annotated[
        str | None, typer.Option("--cube", metavar="FT", help="A cube with this side.")
    ] = None,
    emanation: Annotated[
        str | None, typer.Option("--emanation", metavar="FT", help="All within this range of it.")
    ] = None,
    cylinder: Annotated[
        str | None, typer.Option("--cylinder", metavar="FT", help="A cylinder of this radius.")
    ] = None,
    height: Annotated[
        str | None, typer.Option("--height", metavar="FT", help="The cylinder's; 40 by default.")
    ] = None,
    width: Annotated[
        str | None, typer.Option("--width", metavar="FT", help="The line's; 5 by default.")
    ] = None,
    spell: Annotated[
        str | None,
        typer.Option(
            "--spell",
            metavar="NAME",
            help="The area of an SRD spell.",
            autocompletion=completion.spells,
        ),
    ] = None,
    toward: Annotated[
        str | None,
        typer.Option(
            "--toward",
            metavar="SQUARE",
            help="Where a cone, line or cube points, or a caster's spell is centred.",
            autocompletion=completion.creatures,
        ),
    ] = None,
    around_corners: Annotated[
        bool, typer.Option("--around-corners", help="It spreads around corners.")
    ] = False,
    best: Annotated[
        bool,
        typer.Option("--best", help="ORIGIN is the caster: where would it catch most enemies?"),
    ] = False,
    ruling: AttackOptions,
    pictures: PictureOptions,
    output: OutputOptions,
    reading: ReadingOptions,
) -> Question:
    """Who is caught in an area, and with what save bonus?

    \b
    Example:
      cover area maps/crypt.txt M6.nw --spell fireball
    """
    sizes = {
        "sphere": sphere,
        "cone": cone,
        "line": line,
        "cube": cube,
        "emanation": emanation,
        "cylinder": cylinder,
        "height": height,
        "width": width,
    }

    def who_is_caught(context: RulingContext, track: ProgressTracker) -> Answer:
        result = area_query(context, origin, sizes, spell, toward, around_corners)
        sheet = partial(_area_sheet, context, result)
        return Answer(result, partial(area_document, result), sheet, summary=result.summary)

    def where_is_best(context: RulingContext, track: ProgressTracker) -> Answer:
        if toward:
            raise CoverError("--best chooses the direction. Leave out --toward, or --best.")
        result = placements(context, origin, sizes, spell, around_corners, track)
        sheet = partial(_best_placements_sheet, context, result)
        return Answer(result, partial(placements_document, result), sheet, summary=result.summary)

    answer = where_is_best if best else who_is_caught
    return Question(answer, MapSource(path, reading), ruling.request(), output, pictures)


def _area_sheet(context: RulingContext, result: Area, framing: Framing) -> Sheet:
    view = area_view(result, context.map, framing)
    plan = floor_plan_showing(context, result.start.holder)
    affected_by_cell = squares_affected(context, result, plan.level, view.window)
    return area_sheet(result, plan, view, affected_by_cell, framing.screen)


def _best_placements_sheet(context: RulingContext, result: Placements, framing: Framing) -> Sheet:
    if not result.placements:
        return placements_sheet(result, None)
    best_area = result.placements[0].area
    return placements_sheet(result, _area_sheet(context, best_area, framing))
