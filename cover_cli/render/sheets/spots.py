"""The squares within a move, coloured by cover, with the best few numbered and listed."""

from rich.text import Text

from cover_cli.model.battlemap import BattleMap, Layout
from cover_cli.model.english import counted, feet_text, listed
from cover_cli.model.shapes import Block
from cover_cli.model.tiers import Tier
from cover_cli.queries.floor_plans import FloorPlan, is_on
from cover_cli.queries.spots import Spots
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.sheet import Listing, Mark, Picture, Sheet, column_headings
from cover_cli.render.picture.text import joined, safe_text
from cover_cli.render.picture.view import COMPACT, View
from cover_cli.render.sheets.figures import (
    creature_key,
    figures_of,
    in_view,
    level_note,
    terrain_key,
)
from cover_cli.render.sheets.tiers import rules_note, tier_key, tier_text
from cover_cli.render.sheets.verdict import called
from cover_cli.rules.bulk.spots import Spot

_LISTED = 5
_NEAR = 6  # squares beyond the move within which an enemy is worth showing


def spots_sheet(spots: Spots, plan: FloorPlan, layout: Layout, frame: Framing) -> Sheet:
    """`layout` is the whole map's. Every level is listed, and one is drawn."""
    if not spots.spots:
        nowhere = safe_text(
            f"{called(spots.mover, first=True)} can get to no square of that level within {feet_text(spots.move_ft)}."
        )
        return Sheet(lines=[nowhere, *(safe_text(note, style="quiet") for note in spots.notes)])
    battlemap, grid, best = plan.map, layout.grid, spots.spots[:_LISTED]
    drawn = [it for it in reversed(spots.spots) if is_on(layout, it.place, plan.level)]
    paints = {it.cell: str(_least_cover(it) or it.target_cover or Tier.NONE) for it in drawn}
    marks = [
        Mark(grid.coordinates(*grid.centre(spot.cell)), str(rank), "strong")
        for rank, spot in enumerate(best, 1)
        if spot.cell != spots.mover.cell and spot in drawn
    ]
    figures = figures_of(battlemap, frame.screen.ascii, [spots.mover])
    picture = Picture(plan, _view(spots, battlemap, frame), figures, marks=marks, paints=paints)

    key = terrain_key(picture) + creature_key(in_view(picture))
    if spots.enemies or spots.target:
        key = [
            safe_text("Least cover there:" if spots.enemies else "Target's cover:", style="quiet"),
            *tier_key(picture),
            *key,
        ]
    headings = ["", "Square", "Move"]
    if spots.target:
        headings.append(f"{spots.target.name}'s cover")
    if spots.enemies:
        headings.append("Own cover")
    table = Listing(
        column_headings(headings), [_row(rank, spot) for rank, spot in enumerate(best, 1)]
    )
    return Sheet([[picture]], key, [table], [*_verdict(spots), *level_note(plan)])


def _view(spots: Spots, battlemap: BattleMap, frame: Framing) -> View:
    grid, cells = battlemap.grid, [spots.mover.cell, *(spot.cell for spot in spots.spots)]
    near = Block.around(grid, cells, _NEAR)
    shown = cells + [
        cell for enemy in spots.enemies for cell in battlemap.cells_of(enemy) if near.holds(cell)
    ]
    if spots.target:
        view = frame.view(
            battlemap, cells, Block.around(grid, [*shown, *battlemap.cells_of(spots.target)], 1)
        )
        if view.scale >= COMPACT:  # any smaller, and the squares that it can reach matter more
            return view
    return frame.view(battlemap, cells, Block.around(grid, shown, 1))


def _least_cover(spot: Spot) -> Tier | None:
    return min(spot.own_cover.values(), key=lambda tier: tier.grade, default=None)


def _row(rank: int, spot: Spot) -> list[Text]:
    row = [
        safe_text(str(rank), style="strong"),
        safe_text(str(spot.place)),
        safe_text(feet_text(spot.cost_ft) if spot.cost_ft else "stay"),
    ]
    if spot.target_cover:
        row.append(
            tier_text(spot.target_cover)
            + safe_text(", out of reach" if spot.in_reach is False else "")
        )
    if spot.own_cover:
        row.append(_own_cover(spot))
    return row


def _own_cover(spot: Spot) -> Text:
    """From the weakest up, since that is where the danger is."""
    tiers = sorted(set(spot.own_cover.values()), key=lambda tier: tier.grade)
    groups = {tier: [name for name, own in spot.own_cover.items() if own == tier] for tier in tiers}
    whom = {tier: listed(names, 3) for tier, names in groups.items()}
    if len(groups[tiers[-1]]) > 1:
        whom[tiers[-1]] = "the rest" if len(tiers) > 1 else "all"
    return joined((safe_text(tier_text(tier), f" from {whom[tier]}") for tier in tiers), "; ")


def _verdict(spots: Spots) -> list[Text]:
    best, within = spots.spots[0], f"within {feet_text(spots.move_ft)}"
    move = f"move {feet_text(best.cost_ft)} to" if best.cost_ft else "stay at"
    rest = f". {counted(len(spots.spots), 'square')} {within}.{rules_note(spots)}"
    lines = [
        safe_text(f"Best for {called(spots.mover)}: {move} ", (str(best.place), "strong"), rest)
    ]
    if best.in_reach is False:
        lines.append(safe_text(f"No square {within} is in reach of the target."))
    return lines + [safe_text(note, style="quiet") for note in spots.notes]
