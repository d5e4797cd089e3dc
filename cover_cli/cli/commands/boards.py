"""Questions about the whole board: `show`, `matrix`, `heat`, `spots` and `area`."""

from typing import TYPE_CHECKING, Annotated

from cover_cli.cli import completion
from cover_cli.cli.parameters import Attackers, LevelName, choices, option, who
from cover_cli.cli.questions import Answer, Call
from cover_cli.model.errors import CoverError

if TYPE_CHECKING:
    from cover_cli.queries.area import Area
    from cover_cli.render.picture.framing import Framing
    from cover_cli.render.picture.sheet import Sheet

_ANYONE = completion.creature


def show(
    call: Call,
    viewer: Annotated[
        str | None,
        option(
            "--as", metavar="WHO", help="Draw only what it, or a side, perceives.", complete=_ANYONE
        ),
    ] = None,
    level: LevelName = None,
) -> Answer:
    """Draw the map with rulers and a key.

    \b
    Example:
      cover show maps/goblin-camp.yaml --as Rogue
    """
    from cover_cli.queries.show import scenery_shown, show
    from cover_cli.render import documents
    from cover_cli.render.sheets.maps import show_sheet, show_view

    shown = show(call.table, viewer, level)

    def sheet(frame: "Framing") -> "Sheet":
        view = show_view(shown, call.table.map, frame)
        return show_sheet(
            shown,
            scenery_shown(call.table, shown, view.window, call.progress.track),
            view,
            frame.screen,
        )

    return Answer(shown, lambda: documents.show(shown), sheet)


def matrix(
    call: Call,
    attackers: Attackers = None,
    targets: Annotated[
        list[str] | None,
        option("--to", metavar="WHO", help="A target, or a side. Repeatable.", complete=_ANYONE),
    ] = None,
) -> Answer:
    """Everyone against everyone; or, where there are sides, each against the others.

    \b
    Example:
      cover matrix maps/gatehouse.yaml --from party
    """
    from cover_cli.queries.matrix import matrix
    from cover_cli.render import documents

    found = matrix(call.table, attackers or [], targets or [], call.progress.track)

    def sheet(frame: "Framing") -> "Sheet":
        from cover_cli.render.sheets.lists import matrix_sheet

        return matrix_sheet(found, call.table.map, frame.screen)

    return Answer(found, lambda: documents.matrix(found), sheet)


def heat(
    call: Call,
    attackers: Attackers = None,
    target: Annotated[
        str | None,
        option("--to", metavar="WHO", help="Its cover from every square.", complete=_ANYONE),
    ] = None,
    level: LevelName = None,
) -> Answer:
    """The cover on every square against some attackers, or one target's cover from every square.

    \b
    Example:
      cover heat maps/gatehouse.yaml --from a1 --from a2
    """
    from cover_cli.queries.floor_plans import plan_of
    from cover_cli.queries.heat import heat
    from cover_cli.render import documents
    from cover_cli.render.sheets.heat import heat_sheet

    found = heat(call.table, attackers or [], target, level, call.progress.track)
    return Answer(
        found,
        lambda: documents.heat(found),
        lambda frame: heat_sheet(found, plan_of(call.table, found.level), frame),
    )


def spots(
    call: Call,
    mover: Annotated[str, who("WHO")],
    shoot: Annotated[
        str | None,
        option("--shoot", metavar="WHO", help="Put a clear shot at it first.", complete=_ANYONE),
    ] = None,
    avoid: Annotated[
        list[str] | None,
        option(
            "--avoid",
            metavar="WHO",
            help="Seek cover from these, not all enemies.",
            complete=_ANYONE,
        ),
    ] = None,
    move: Annotated[
        str | None, option("--move", metavar="FT", help="How far it can go; by default its speed.")
    ] = None,
    level: LevelName = None,
) -> Answer:
    """Where should it move this turn?

    \b
    Example:
      cover spots maps/gatehouse.yaml Ranger --shoot Captain
    """
    from cover_cli.queries.floor_plans import plan_of
    from cover_cli.queries.spots import spots
    from cover_cli.render import documents
    from cover_cli.render.sheets.spots import spots_sheet

    found = spots(call.table, mover, shoot, avoid or [], move, level, call.progress.track)
    return Answer(
        found,
        lambda: documents.spots(found),
        lambda frame: spots_sheet(
            found, plan_of(call.table, found.level), call.table.map.layout, frame
        ),
    )


def area(
    call: Call,
    origin: Annotated[
        str, who("ORIGIN", "A corner of a square (D4.ne), or the centre of a square or creature.")
    ],
    sphere: Annotated[
        str | None, option("--sphere", metavar="FT", help="A sphere of this radius.")
    ] = None,
    cone: Annotated[str | None, option("--cone", metavar="FT", help="A cone this long.")] = None,
    line: Annotated[
        str | None, option("--line", metavar="FT", help="A line this long, 5 ft wide.")
    ] = None,
    cube: Annotated[
        str | None, option("--cube", metavar="FT", help="A cube with this side.")
    ] = None,
    emanation: Annotated[
        str | None, option("--emanation", metavar="FT", help="All within this range of it.")
    ] = None,
    cylinder: Annotated[
        str | None, option("--cylinder", metavar="FT", help="A cylinder of this radius.")
    ] = None,
    height: Annotated[
        str | None, option("--height", metavar="FT", help="The cylinder's; 40 by default.")
    ] = None,
    spell: Annotated[
        str | None,
        option(
            "--spell", metavar="NAME", help="The area of an SRD spell.", complete=choices("--spell")
        ),
    ] = None,
    toward: Annotated[
        str | None,
        option(
            "--toward",
            metavar="SQUARE",
            help="Where a cone, line or cube points.",
            complete=_ANYONE,
        ),
    ] = None,
    around_corners: Annotated[
        bool, option("--around-corners", help="It spreads around corners.")
    ] = False,
    best: Annotated[
        bool, option("--best", help="ORIGIN is the caster: where would it catch most enemies?")
    ] = False,
) -> Answer:
    """Who is caught in an area, and with what save bonus?

    \b
    Example:
      cover area maps/crypt.txt M6.nw --spell fireball
    """
    from cover_cli.queries.area import area
    from cover_cli.render import documents

    sizes = {"sphere": sphere, "cone": cone, "line": line, "cube": cube}
    sizes |= {"emanation": emanation, "cylinder": cylinder, "height": height}
    if best and toward:
        raise CoverError("--best chooses the direction. Leave out --toward, or --best.")
    if best:
        return _best(call, origin, sizes, spell, around_corners)
    found = area(call.table, origin, sizes, spell, toward, around_corners)
    return Answer(
        found, lambda: documents.area(found), lambda frame: _area_sheet(call, found, frame)
    )


def _best(
    call: Call, caster: str, sizes: dict[str, str | None], spell: str | None, around_corners: bool
) -> Answer:
    from cover_cli.queries.placements import placements
    from cover_cli.render import documents
    from cover_cli.render.sheets.area import placements_sheet

    found = placements(call.table, caster, sizes, spell, around_corners, call.progress.track)

    def sheet(frame: "Framing") -> "Sheet":
        return placements_sheet(
            found, _area_sheet(call, found.placements[0].area, frame) if found.placements else None
        )

    return Answer(found, lambda: documents.placements(found), sheet)


def _area_sheet(call: Call, found: "Area", frame: "Framing") -> "Sheet":
    from cover_cli.queries.area import reach_in
    from cover_cli.queries.floor_plans import plan_for
    from cover_cli.render.sheets.area import area_sheet, area_view

    view, plan = area_view(found, call.table.map, frame), plan_for(call.table, found.start.holder)
    return area_sheet(
        found, plan, view, reach_in(call.table, found, plan.level, view.window), frame.screen
    )
