"""The sheet of `cover area --best`: the best place for an area, and a table of the good ones."""

from rich.text import Text

from cover_cli.model.english import feet_text, listed
from cover_cli.queries.placements import Placement, Placements
from cover_cli.render.picture.sheet import Listing, Sheet, column_headings
from cover_cli.render.picture.text import safe_text


def placements_sheet(result: Placements, best_area_sheet: Sheet | None) -> Sheet:
    """Return the sheet of the best placement's area, with the ranking in place of its table.

    `best_area_sheet` is None if there is no placement, and then the sheet only says so.
    """
    area_name = result.using.replace("-", " ") if result.using else "the area"
    if best_area_sheet is None:
        within = f" within {feet_text(result.range_ft)}" if result.range_ft else ""
        words = f"{result.caster} has no place{within} for {area_name} that catches only enemies."
        return Sheet(lines=[safe_text(words)])

    headings = column_headings(["", f"Best for {area_name}", "Catches"])
    rows = [_row(rank, placement) for rank, placement in enumerate(result.placements, start=1)]
    return best_area_sheet._replace(tables=[Listing(headings, rows)])


def _row(rank: int, placement: Placement) -> list[Text]:
    aim = placement.origin
    if placement.toward:
        aim += f" toward {placement.toward}"
    targets = listed([target.name for target in placement.targets], most=8)
    return [safe_text(str(rank), style="strong"), safe_text(aim), safe_text(targets)]
