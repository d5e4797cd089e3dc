"""Questions about one creature and another: `check`, `see` and `hide`."""

from typing import TYPE_CHECKING, Annotated

from cover_cli.cli.parameters import TIERS, option, who
from cover_cli.cli.questions import Answer, Call
from cover_cli.model.tiers import parse_tier

if TYPE_CHECKING:
    from cover_cli.render.picture.sheet import Sheet
    from cover_cli.render.sheets.maps import Frame


def check(
    call: Call,
    attacker: Annotated[str, who("ATTACKER")],
    target: Annotated[str, who("TARGET")],
    quiet: Annotated[bool, option("--quiet", "-q", help="Print only the effective tier.")] = False,
    expect: Annotated[
        str | None, option("--expect", metavar="TIER", help="Exit 1 if the effective tier differs.", complete=TIERS)
    ] = None,
    all_corners: Annotated[bool, option("--all-corners", help="Draw every corner of a big attacker.")] = False,
) -> Answer:
    """What cover does the target have, and why?

    \b
    Example:
      cover check maps/crypt.txt William Goblin --put Goblin=J3
    """
    from cover_cli.render import documents
    from cover_cli.rules.cover.attack import rule

    table, expected = call.table, None if expect is None else parse_tier(expect)
    ruling = rule(*table, table.creature(attacker), table.creature(target))

    def sheet(frame: "Frame") -> "Sheet":
        from cover_cli.render.sheets.check import check_sheet

        return check_sheet(ruling, table.map, frame, all_corners)

    found = ruling.effective_cover
    disappointment = f"expected {expected}, but found {found}" if expected and expected != found else None
    verdict = {"expected": expected, "as_expected": not disappointment} if expected else {}
    return Answer(lambda: documents.check(ruling) | verdict, sheet, found if quiet else None, disappointment)


def see(call: Call, observer: Annotated[str, who("OBSERVER")], target: Annotated[str, who("TARGET")]) -> Answer:
    """Can it see or locate that, and by which sense?

    \b
    Example:
      cover see maps/goblin-camp.yaml g1 Rogue
    """
    from cover_cli.render import documents
    from cover_cli.render.sheets.maps import see_sheet
    from cover_cli.rules.perception.light import levels_in
    from cover_cli.rules.perception.perceiving import perceive

    table = call.table
    perception = perceive(*table, table.creature(observer), table.creature(target))
    return Answer(
        lambda: documents.see(perception),
        lambda frame: see_sheet(perception, table.map, frame, lambda window: levels_in(table.board, window)),
    )


def hide(
    call: Call,
    hider: Annotated[str, who("HIDER")],
    stealth: Annotated[int | None, option("--stealth", metavar="N", help="The Stealth total that it rolled.")] = None,
    still: Annotated[bool, option("--still", help="It keeps still.")] = False,
    perception: Annotated[
        int | None, option("--perception", metavar="N", help="A search total, in place of passive Perception.")
    ] = None,
) -> Answer:
    """From whom is it hidden?

    \b
    Example:
      cover hide maps/goblin-camp.yaml Rogue --stealth 14
    """
    from cover_cli.queries.hide import hide
    from cover_cli.render import documents
    from cover_cli.render.sheets.lists import hide_sheet
    from cover_cli.rules.perception.hiding import Attempt

    table = call.table
    hiding = hide(table, table.creature(hider), Attempt(stealth, still, perception))
    return Answer(lambda: documents.hide(hiding, table.options), lambda _: hide_sheet(hiding, table.options))
