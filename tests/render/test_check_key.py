"""The key under `check`'s picture belongs to whichever layout fits the screen in the end."""

import pytest

from cover_cli import check
from cover_cli.model.places import ON_THE_GROUND
from cover_cli.queries.floor_plans import floor_plan_at
from cover_cli.queries.request import Request, context_for
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.screen import Screen
from cover_cli.render.sheets.check import check_sheet
from tests.conftest import map_from_keys

# The mound is between the two, and the bystander is just outside the tightest window on them.
FIELD = {
    "size": [14, 22],
    "ground": [{"at": "F5", "elevation": 5}],
    "creatures": {"A": {"at": "D4"}, "T": {"at": "H16"}, "Bystander": {"at": "C10"}},
}


@pytest.mark.parametrize(
    ("lines", "window", "names_the_bystander"),
    [(14, "D4:H16", False), (26, "C3:I17", True), (34, "C4:I16", True)],
)
def test_the_key_has_what_is_drawn_as_it_is_drawn(lines, window, names_the_bystander):
    battlemap = map_from_keys(FIELD)
    plan = floor_plan_at(context_for(battlemap, Request()), ON_THE_GROUND)
    framing = Framing(Screen(columns=80, lines=lines))
    sheet = check_sheet(check(battlemap, "A", "T"), plan, framing, all_corners=False)

    key = [item.plain for item in sheet.key]
    assert str(sheet.first_picture.view.window) == window
    assert "▲ ground at 5 ft" in key
    assert ("B Bystander" in key) == names_the_bystander
