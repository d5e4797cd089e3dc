"""The sheet of `cover heat`: the map, with each square painted by a tier of cover."""

from collections import Counter

from rich.text import Text

from cover_cli.model.english import listed
from cover_cli.model.squares import Cell
from cover_cli.model.tiers import Tier
from cover_cli.queries.floor_plans import FloorPlan
from cover_cli.queries.heat import Heat
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.picture import Picture
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.picture.text import safe_text
from cover_cli.render.sheets.keys import map_key, tier_key
from cover_cli.render.sheets.notes import crop_note, level_note, rules_suffix
from cover_cli.render.sheets.phrases import creature_phrase, tally_text
from cover_cli.render.sheets.tokens import tokens_of


def heat_sheet(heat: Heat, plan: FloorPlan, framing: Framing) -> Sheet:
    """Return the painted map, and a count of the squares of each tier on the whole of it."""
    view = framing.view(plan.map.grid, [creature.cell for creature in heat.creatures])
    paints: dict[Cell, str] = {}
    for cell in view.window.cells():
        tier = _tier_shown(heat, cell)
        if tier is not None:
            paints[cell] = tier
    tokens = tokens_of(plan.map, framing.screen.ascii, heat.creatures)
    picture = Picture(plan, view, tokens, paints=paints)
    key = tier_key(picture) + map_key(picture)
    return Sheet(
        [[picture]], key, lines=[_summary(heat, plan), *level_note(plan), *crop_note(view)]
    )


def _tier_shown(heat: Heat, cell: Cell) -> Tier | None:
    """Return a square's tier, or None if it has none or is out of range."""
    column, row = cell
    if heat.in_range is not None and not heat.in_range[row][column]:
        return None
    return heat.cover[row][column]


def _summary(heat: Heat, plan: FloorPlan) -> Text:
    tiers = (_tier_shown(heat, cell) for cell in plan.map.grid.cells())
    counts = Counter(tier for tier in tiers if tier is not None)
    tally = tally_text(counts) if counts else "no square to stand on"
    within = f", in range of {heat.using.replace('-', ' ')}" if heat.using else ""
    return safe_text(f"{_subject(heat)}{within}: ", tally, f".{rules_suffix(heat)}")


def _subject(heat: Heat) -> str:
    who = listed([creature_phrase(creature) for creature in heat.creatures])
    if heat.target:
        return f"The cover that {who} has from each square"
    if len(heat.creatures) == 1:
        return f"Cover on each square against {who}"
    return f"Least cover against any of {who}"
