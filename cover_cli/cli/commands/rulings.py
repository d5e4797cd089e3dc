"""Questions about one creature and another: `check`, `see` and `hide`."""

from typing import TYPE_CHECKING, Annotated

from cover_cli.cli.parameters import choices, option, who
from cover_cli.cli.questions import Answer, Call
from cover_cli.model.tiers import parse_tier

if TYPE_CHECKING:
    from cover_cli.render.picture.framing import Framing
    from cover_cli.render.picture.sheet import Sheet


def check(
    call: Call,
    attacker: Annotated[str, who("ATTACKER")],
    target: Annotated[str, who("TARGET")],
    quiet: Annotated[bool, option("--quiet", "-q", help="Print only the effective tier.")] = False,
    expect: Annotated[
        str | None,
        option(
            "--expect",
            metavar="TIER",
            help="Exit 1 if the effective tier differs.",
            complete=choices("--expect"),
        ),
    ] = None,
    all_corners: Annotated[
        bool, option("--all-corners", help="Draw a panel for every corner.")
    ] = False,
    brief: Annotated[
        bool, option("--brief", help="Print one line: tier, AC, roll and range.")
    ] = False,
) -> Answer:
    """What cover does the target have, and why?

    \b
    Example:
      cover check maps/crypt.txt William Goblin --put Goblin=J3
    """
    from cover_cli.queries.check import check
    from cover_cli.render import documents

    expected = None if expect is None else parse_tier(expect)
    ruling = check(call.table, attacker, target)

    def sheet(frame: "Framing") -> "Sheet":
        from cover_cli.queries.floor_plans import plan_for
        from cover_cli.render.sheets.check import check_sheet

        return check_sheet(
            ruling, plan_for(call.table, ruling.attacker, ruling.target), frame, all_corners
        )

    found = ruling.effective_cover
    disappointment = (
        f"expected {expected}, but found {found}" if expected and expected != found else None
    )
    verdict = {"expected": expected, "as_expected": not disappointment} if expected else {}
    word: str | None = found if quiet else None
    if brief and not quiet:
        from cover_cli.render.sheets import verdict as words

        word = words.brief(ruling)
    return Answer(ruling, lambda: documents.check(ruling) | verdict, sheet, word, disappointment)


def see(
    call: Call, observer: Annotated[str, who("OBSERVER")], target: Annotated[str, who("TARGET")]
) -> Answer:
    """Can it see or locate that, and by which sense?

    \b
    Example:
      cover see maps/goblin-camp.yaml g1 Rogue
    """
    from cover_cli.queries.floor_plans import plan_for
    from cover_cli.queries.see import see
    from cover_cli.queries.show import scenery_in
    from cover_cli.render import documents
    from cover_cli.render.sheets.maps import see_sheet, see_view

    sighting = see(call.table, observer, target)

    def sheet(frame: "Framing") -> "Sheet":
        view = see_view(sighting, call.table.map, frame)
        plan = plan_for(call.table, sighting.observer, sighting.target)
        return see_sheet(sighting, scenery_in(call.table, plan, view.window), view, frame.screen)

    return Answer(sighting, lambda: documents.see(sighting), sheet)


def hide(
    call: Call,
    hider: Annotated[str, who("HIDER")],
    stealth: Annotated[
        int | None, option("--stealth", metavar="N", help="The Stealth total that it rolled.")
    ] = None,
    still: Annotated[bool, option("--still", help="It keeps still.")] = False,
    perception: Annotated[
        int | None,
        option("--perception", metavar="N", help="A search total, in place of passive Perception."),
    ] = None,
    allow: Annotated[
        bool, option("--allow", help="Let it try from light obscurement or any cover.")
    ] = False,
) -> Answer:
    """From whom is it hidden?

    \b
    Example:
      cover hide maps/goblin-camp.yaml Rogue --stealth 14
    """
    from cover_cli.queries.hide import hide
    from cover_cli.render import documents
    from cover_cli.render.sheets.lists import hide_sheet
    from cover_cli.rules.perception.hiding import HidingAttempt

    hiding = hide(call.table, hider, HidingAttempt(stealth, still, perception, allow))
    return Answer(hiding, lambda: documents.hide(hiding), lambda _: hide_sheet(hiding))


def standing(call: Call, who: str) -> Answer:
    """What a name alone means at the prompt."""
    from cover_cli.queries.matrix import standing
    from cover_cli.render import documents
    from cover_cli.render.sheets.lists import standing_sheet

    creature = call.table.creature(who)
    found = standing(call.table, creature, call.progress.track)
    return Answer(found, lambda: documents.matrix(found), lambda _: standing_sheet(creature, found))
