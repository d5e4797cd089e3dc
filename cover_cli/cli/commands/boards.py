"""Questions about the whole board: `show`, `matrix`, `heat`, `spots` and `area`."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from cover_cli.cli import completion
from cover_cli.cli.parameters import option, who
from cover_cli.cli.questions import Answer, Call
from cover_cli.model.errors import CoverError

if TYPE_CHECKING:
    from cover_cli.render.picture.sheet import Sheet
    from cover_cli.render.sheets.maps import Frame

_ANYONE = completion.creature
_SPELLS = completion.from_table("rules.areas.spells", "SPELL_NAMES")
_Attackers = Annotated[
    list[str] | None, option("--from", metavar="WHO", help="An attacker, or a side. Repeatable.", complete=_ANYONE)
]


def show(
    call: Call,
    observer: Annotated[
        str | None, option("--as", metavar="NAME", help="Draw only what it perceives.", complete=_ANYONE)
    ] = None,
) -> Answer:
    """Draw the map with rulers and a key.

    \b
    Example:
      cover show maps/goblin-camp.yaml --as Rogue
    """
    from cover_cli.render import documents
    from cover_cli.render.sheets.maps import show_sheet, viewpoint_sheet
    from cover_cli.rules.perception.light import levels_in

    table, battlemap = call.table, call.table.map
    if observer is None:
        return Answer(
            lambda: documents.show(battlemap, battlemap.creatures),
            lambda frame: show_sheet(battlemap, frame, lambda window: levels_in(table.board, window)),
        )

    from cover_cli.rules.bulk.viewpoint import perceived_creatures, viewpoint

    viewer = table.creature(observer)
    perceived = perceived_creatures(*table, viewer)

    def sheet(frame: "Frame") -> "Sheet":
        view = frame.view(battlemap, [creature.cell for creature in perceived])
        return viewpoint_sheet(
            viewpoint(*table, viewer, perceived, view.window, call.progress.track), view, frame.screen
        )

    return Answer(lambda: documents.show(replace(battlemap, name=None), perceived), sheet)


def matrix(
    call: Call,
    attackers: _Attackers = None,
    targets: Annotated[
        list[str] | None, option("--to", metavar="WHO", help="A target, or a side. Repeatable.", complete=_ANYONE)
    ] = None,
) -> Answer:
    """Everyone against everyone; or, where there are sides, each against the others.

    \b
    Example:
      cover matrix maps/gatehouse.yaml --from party
    """
    from cover_cli.render import documents
    from cover_cli.rules.bulk.matrix import matrix, pairings

    table = call.table
    asked = pairings(table.board, table.creatures(attackers or []), table.creatures(targets or []))
    pairs = matrix(*table, asked, call.progress.track)

    def sheet(frame: "Frame") -> "Sheet":
        from cover_cli.render.sheets.lists import matrix_sheet

        return matrix_sheet(pairs, table.map, table.options, frame.screen)

    return Answer(lambda: documents.matrix(pairs, table.options), sheet)


def heat(
    call: Call,
    attackers: _Attackers = None,
    target: Annotated[
        str | None, option("--to", metavar="WHO", help="Its cover from every square.", complete=_ANYONE)
    ] = None,
) -> Answer:
    """The cover on every square against some attackers, or one target's cover from every square.

    \b
    Example:
      cover heat maps/gatehouse.yaml --from a1 --from a2
    """
    from cover_cli.render import documents
    from cover_cli.render.sheets.heat import heat_sheet
    from cover_cli.rules.bulk.heat import heat

    if bool(attackers) == (target is not None):
        raise CoverError("give either --from, for the cover against an attacker, or --to, for a target's own cover.")
    table = call.table
    creatures = table.creatures(attackers or []) if target is None else [table.creature(target)]
    found = heat(*table, creatures, target is None, call.progress.track)
    return Answer(
        lambda: documents.heat(found, table.options), lambda frame: heat_sheet(found, table.map, table.options, frame)
    )


def spots(
    call: Call,
    mover: Annotated[str, who("WHO")],
    shoot: Annotated[
        str | None, option("--shoot", metavar="WHO", help="Put a clear shot at it first.", complete=_ANYONE)
    ] = None,
    avoid: Annotated[
        list[str] | None,
        option("--avoid", metavar="WHO", help="Seek cover from these, not all enemies.", complete=_ANYONE),
    ] = None,
    move: Annotated[str | None, option("--move", metavar="FT", help="How far it can go; by default its speed.")] = None,
) -> Answer:
    """Where should it move this turn?

    \b
    Example:
      cover spots maps/gatehouse.yaml Ranger --shoot Captain
    """
    from cover_cli.formats.values import FEET
    from cover_cli.model.nodes import Node
    from cover_cli.render import documents
    from cover_cli.render.sheets.spots import spots_sheet
    from cover_cli.rules.bulk.spots import spots

    table = call.table
    creature, target = table.creature(mover), None if shoot is None else table.creature(shoot)
    if target == creature:
        raise CoverError(f"{creature.name} cannot shoot itself. Give --shoot another creature.")
    enemies = [it for it in table.creatures(avoid) if it != creature] if avoid else table.board.enemies_of(creature)
    feet = creature.speed if move is None else FEET.read(Node(move))
    found = spots(*table, creature, target, enemies, feet, call.progress.track)
    return Answer(
        lambda: documents.spots(found, table.options), lambda frame: spots_sheet(found, table.map, table.options, frame)
    )


def area(
    call: Call,
    origin: Annotated[str, who("ORIGIN", "A corner of a square (D4.ne), or the centre of a square or creature.")],
    sphere: Annotated[str | None, option("--sphere", metavar="FT", help="A sphere of this radius.")] = None,
    cone: Annotated[str | None, option("--cone", metavar="FT", help="A cone this long.")] = None,
    line: Annotated[str | None, option("--line", metavar="FT", help="A line this long, 5 ft wide.")] = None,
    cube: Annotated[str | None, option("--cube", metavar="FT", help="A cube with this side.")] = None,
    spell: Annotated[
        str | None, option("--spell", metavar="NAME", help="The area of an SRD spell.", complete=_SPELLS)
    ] = None,
    toward: Annotated[
        str | None, option("--toward", metavar="SQUARE", help="Where a cone, line or cube points.", complete=_ANYONE)
    ] = None,
    around_corners: Annotated[bool, option("--around-corners", help="It spreads around corners.")] = False,
) -> Answer:
    """Who is caught in an area, and with what save bonus?

    \b
    Example:
      cover area maps/crypt.txt M6.nw --spell fireball
    """
    from cover_cli.queries.area import area
    from cover_cli.render import documents
    from cover_cli.render.sheets.area import area_sheet

    sizes = {"sphere": sphere, "cone": cone, "line": line, "cube": cube}
    found = area(call.table, origin, sizes, spell, toward, around_corners)
    return Answer(lambda: documents.area(found), lambda frame: area_sheet(found, frame))
