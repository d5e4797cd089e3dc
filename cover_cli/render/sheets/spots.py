"""The sheet of `cover spots`: the squares within a move, painted good or bad, and the best few."""

from rich.text import Text

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.english import counted, feet_text, listed
from cover_cli.model.layout import Layout
from cover_cli.model.scales import CLEAR, HALF, THREE_QUARTERS, TOTAL
from cover_cli.model.shapes import Block
from cover_cli.queries.floor_plans import FloorPlan, is_on_level
from cover_cli.queries.spots import Spots
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.picture import Mark, Picture
from cover_cli.render.picture.sheet import Listing, Sheet, column_headings
from cover_cli.render.picture.text import safe_text
from cover_cli.render.picture.view import COMPACT, View
from cover_cli.render.sheets.keys import map_key, paint_item
from cover_cli.render.sheets.notes import level_note, rules_suffix
from cover_cli.render.sheets.phrases import creature_phrase, tier_text
from cover_cli.render.sheets.tokens import tokens_of
from cover_cli.rules.bulk.spots import Spot
from cover_cli.rules.ruling import Roll

_MOST_LISTED = 5
_MOST_ENEMIES_NAMED = 2
# The mover's own cover is good for it, so the tiers' usual colours are turned about.
_OWN_COVER_STYLES = {
    CLEAR: "tier-total",
    HALF: "tier-half",
    THREE_QUARTERS: "tier-none",
    TOTAL: "tier-none",
}
# An enemy is worth showing if it is within this many squares of where the mover can get to.
_NEARBY_SQUARES = 6

# What each paint means for a mover that has a target, and for one that only seeks cover.
_PROVOKES = {"provokes": "bad: an opportunity attack"}
_MEANINGS_WITH_A_TARGET = {
    "good": "good: an attack, with cover",
    "fair": "fair: an attack, but exposed",
    "bad": "bad: no attack",
    **_PROVOKES,
}
_MEANINGS_WITHOUT_A_TARGET = {
    "good": "good: well covered",
    "fair": "fair: some cover",
    "bad": "bad: exposed",
    **_PROVOKES,
}


def spots_sheet(result: Spots, plan: FloorPlan, layout: Layout, framing: Framing) -> Sheet:
    """Return a picture of the spots on one level, and a table of the best on any level.

    The `plan` is the level to draw, and the `layout` is that of the whole map.
    """
    notes = [safe_text(note, style="quiet") for note in result.notes]
    if not result.spots:
        mover = creature_phrase(result.mover, starts_sentence=True)
        where = "square to hide on" if result.hides else "square of that level"
        nowhere = f"{mover} can get to no {where} within {feet_text(result.move_ft)}."
        return Sheet(lines=[safe_text(nowhere), *notes])

    picture = _picture(result, plan, layout, framing)
    return Sheet(
        [[picture]],
        key=_paints_key(result, picture) + map_key(picture),
        tables=[_table(result)],
        lines=[*_verdict_lines(result), *notes, *level_note(plan)],
    )


def _picture(result: Spots, plan: FloorPlan, layout: Layout, framing: Framing) -> Picture:
    grid = layout.grid
    on_this_level = [spot for spot in result.spots if is_on_level(layout, spot.place, plan.level)]
    # Where two spots share a square, the better one is painted last.
    paints = {spot.cell: _paint_of(result, spot) for spot in reversed(on_this_level)}
    marks = []
    for rank, spot in enumerate(result.spots[:_MOST_LISTED], start=1):
        # A number on the mover's own square would hide its label.
        if spot.cell != result.mover.cell and spot in on_this_level:
            x, y = grid.centre(spot.cell)
            marks.append(Mark(grid.coordinates(x, y), str(rank), "strong"))
    tokens = tokens_of(plan.map, framing.screen.ascii, [result.mover])
    return Picture(plan, _view(result, plan.map, framing), tokens, marks=marks, paints=paints)


def _paint_of(result: Spots, spot: Spot) -> str:
    """Return the paint that says how good a spot is for the mover."""
    if spot.opportunity_attacks:
        return "provokes"
    if not result.target and not result.enemies:
        return "within-reach"
    least_cover = min((tier.grade for tier in spot.own_cover.values()), default=TOTAL)
    if result.target:
        if not spot.can_attack:
            return "bad"
        return "good" if least_cover > CLEAR else "fair"
    if result.hides or least_cover >= THREE_QUARTERS:
        return "good"
    return "fair" if least_cover > CLEAR else "bad"


def _view(result: Spots, battlemap: BattleMap, framing: Framing) -> View:
    """Return a view of the spots and any enemies near them, and of the target if that fits well."""
    grid = battlemap.grid
    reachable = [result.mover.cell] + [spot.cell for spot in result.spots]
    nearby = Block.around(grid, reachable, _NEARBY_SQUARES)
    shown = list(reachable)
    for enemy in result.enemies:
        shown += filter(nearby.holds, battlemap.cells_of(enemy))

    if result.target:
        with_target = Block.around(grid, [*shown, *battlemap.cells_of(result.target)], across=1)
        view = framing.view(grid, reachable, with_target)
        # At any smaller scale, it matters more that the reachable squares can be read.
        if view.scale >= COMPACT:
            return view
    return framing.view(grid, reachable, Block.around(grid, shown, across=1))


def _paints_key(result: Spots, picture: Picture) -> list[Text]:
    meanings = _MEANINGS_WITH_A_TARGET if result.target else _MEANINGS_WITHOUT_A_TARGET
    if result.hides and not result.target:
        meanings = meanings | {"good": "good: it could hide"}
    painted = set(picture.paints.values())
    return [paint_item(name, meaning) for name, meaning in meanings.items() if name in painted]


def _table(result: Spots) -> Listing:
    """Return the best spots, without any column that is blank for all of them."""
    best = result.spots[:_MOST_LISTED]
    target_name = result.target.name if result.target else ""
    columns = {
        "": [safe_text(str(rank), style="strong") for rank in range(1, len(best) + 1)],
        "Square": [safe_text(str(spot.place)) for spot in best],
        "Move": [safe_text(feet_text(spot.cost_ft) if spot.cost_ft else "stay") for spot in best],
        f"{target_name}'s cover": list(map(_shot_text, best)),
        "Back to": [safe_text(str(spot.ends_at or "")) for spot in best],
        "Provokes": [safe_text(listed(spot.opportunity_attacks, most=2)) for spot in best],
        "Least own cover": list(map(_own_cover_text, best)),
    }
    filled = {heading: cells for heading, cells in columns.items() if any(cells)}
    return Listing(column_headings(list(filled)), list(zip(*filled.values(), strict=True)))


def _shot_text(spot: Spot) -> Text:
    if not spot.target_cover:
        return safe_text("")
    remark = ""
    if spot.falls_short:
        remark = f", out of {_limit_of(spot)}"
    elif spot.roll not in (None, Roll.NORMAL):
        remark = f", {spot.roll}"
    return safe_text(tier_text(spot.target_cover), remark)


def _limit_of(spot: Spot) -> str:
    return "range" if spot.in_reach is None else "reach"


def _own_cover_text(spot: Spot) -> Text:
    """Return a spot's weakest cover, which is where the danger is, as in `none from Orc`."""
    own_cover = spot.own_cover
    if not own_cover:
        return safe_text("")
    weakest = min(own_cover.values())
    names = [name for name, tier in own_cover.items() if tier == weakest]
    is_from_all = len(names) == len(own_cover) > 1
    whom = "all" if is_from_all else listed(names, most=_MOST_ENEMIES_NAMED)
    return safe_text((str(weakest), _OWN_COVER_STYLES[weakest.grade]), f" from {whom}")


def _verdict_lines(result: Spots) -> list[Text]:
    best = result.spots[0]
    within = f"within {feet_text(result.move_ft)}"
    advice = f"move {feet_text(best.cost_ft)} to" if best.cost_ft else "stay at"
    way_back = f", and back to {best.ends_at}" if best.ends_at not in (None, best.place) else ""
    to_hide_on = " to hide on" if result.hides else ""
    headline = safe_text(
        f"Best for {creature_phrase(result.mover)}: {advice} ",
        (str(best.place), "strong"),
        f"{way_back}. {counted(len(result.spots), 'square')}{to_hide_on} {within}.",
        rules_suffix(result),
    )
    if best.falls_short:
        return [headline, safe_text(f"No square {within} is in {_limit_of(best)} of the target.")]
    return [headline]
