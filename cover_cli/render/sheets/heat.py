"""The map coloured by cover."""

from collections import Counter

from cover_cli.model.english import listed
from cover_cli.queries.floor_plans import FloorPlan
from cover_cli.queries.heat import Heat
from cover_cli.render.picture.framing import Framing, crop_note
from cover_cli.render.picture.sheet import Picture, Sheet
from cover_cli.render.picture.text import safe_text
from cover_cli.render.sheets.figures import (
    creature_key,
    figures_of,
    in_view,
    level_note,
    terrain_key,
)
from cover_cli.render.sheets.tiers import rules_note, tally, tier_key
from cover_cli.render.sheets.verdict import called


def heat_sheet(heat: Heat, plan: FloorPlan, frame: Framing) -> Sheet:
    battlemap = plan.map
    view = frame.view(battlemap, [creature.cell for creature in heat.creatures])
    paints = {
        cell: str(tier) for cell in view.window.cells() if (tier := heat.cover[cell[1]][cell[0]])
    }
    figures = figures_of(battlemap, frame.screen.ascii, heat.creatures)
    picture = Picture(plan, view, figures, paints=paints)
    counts = Counter(tier for row in heat.cover for tier in row if tier)
    summary = safe_text(
        f"{_subject(heat)}: ",
        (tally(counts) or safe_text("no square to stand on")),
        f".{rules_note(heat)}",
    )
    key = tier_key(picture) + terrain_key(picture) + creature_key(in_view(picture))
    return Sheet([[picture]], key, lines=[summary, *level_note(plan), *crop_note(view)])


def _subject(heat: Heat) -> str:
    who = listed([called(creature) for creature in heat.creatures])
    if heat.target:
        return f"The cover that {who} has from each square"
    return (
        f"Cover on each square against {who}"
        if len(heat.creatures) == 1
        else f"Least cover against any of {who}"
    )
