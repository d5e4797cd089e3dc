"""An area of effect on the map, and who is caught in it."""

from collections import Counter
from collections.abc import Iterator, Mapping

from rich.text import Text

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition
from cover_cli.model.english import counted, feet_text, listed
from cover_cli.model.grid import Grid
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.model.tiers import Tier
from cover_cli.queries.area import Area
from cover_cli.queries.floor_plans import FloorPlan
from cover_cli.queries.placements import Placements
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.sheet import Listing, Mark, Picture, Sheet, column_headings
from cover_cli.render.picture.text import safe_text
from cover_cli.render.picture.view import Screen, View
from cover_cli.render.sheets.figures import (
    creature_key,
    figures_of,
    in_view,
    item,
    paint_item,
    terrain_key,
)
from cover_cli.render.sheets.tiers import rules_note, tier_text
from cover_cli.render.sheets.verdict import blockers_text
from cover_cli.rules.areas.area import Caught


def area_view(area: Area, battlemap: BattleMap, frame: Framing) -> View:
    action = [*battlemap.cells_of(area.start.holder), *area.cells]
    closely = Block.around(battlemap.grid, action, 1)
    return frame.view(
        battlemap, action, closely if len(closely.columns) < frame.screen.columns - 5 else None
    )


def area_sheet(
    area: Area, plan: FloorPlan, view: View, reach: Mapping[Cell, bool | None], screen: Screen
) -> Sheet:
    origin, battlemap = area.start, plan.map
    paints = {
        cell: {True: "area", False: "sheltered", None: "aloft"}[reaches]
        for cell, reaches in reach.items()
    }
    key, marks = [paint_item("area", "in the area")], []
    if origin.corner or not any(
        it.cell in battlemap.cells_of(origin.holder) for it in battlemap.creatures
    ):  # or it hides a label
        marks.append(Mark(area.origin, "◆", "strong"))
        key.insert(0, item("◆", "strong", "origin"))
    if "sheltered" in paints.values():
        key.append(paint_item("sheltered", "sheltered"))
    if "aloft" in paints.values():
        key.append(paint_item("aloft", "passes above or below"))
    picture = Picture(plan, view, figures_of(battlemap, screen.ascii), marks=marks, paints=paints)
    key += terrain_key(picture) + creature_key(in_view(picture))

    headings = ["Creature", "Side", "Cover", "DEX save" if area.save == "DEX" else "Effect"]
    rows = [
        [
            safe_text(str(it.creature)),
            safe_text(it.creature.side or ""),
            tier_text(it.cover),
            _outcome(it, area),
        ]
        for it in area.creatures
    ]
    return Sheet(
        [[picture]],
        key,
        [Listing(column_headings(headings), rows)] if rows else [],
        list(_verdict(area, battlemap.grid)),
    )


def _outcome(it: Caught, area: Area) -> Text:
    behind = f", behind {blockers_text(it.blocked_by)}" if it.blocked_by else ""
    if not it.affected:
        return safe_text(f"not affected{behind}", style="quiet")
    if area.save != "DEX":
        return safe_text("affected", style="strong")
    bonus = safe_text((f"+{it.dex_bonus}", "strong"))
    if it.creature.has(Condition.DEAD):
        return safe_text(bonus, (", dead", "quiet"))
    if it.cover != Tier.NONE and area.around_corners:
        return safe_text(bonus, ", as it goes around corners")
    return safe_text(bonus, f", by {it.ignored_by}" if it.ignored_by else behind)


def _verdict(area: Area, grid: Grid) -> Iterator[Text]:
    height = f", {feet_text(area.height_ft)} high" if area.height_ft else ""
    shape = f"{feet_text(area.size_ft)} {area.shape}{height}{', around corners' if area.around_corners else ''}"
    title = f"{area.spell.replace('-', ' ').title()} ({shape})" if area.spell else f"A {shape}"
    hit = [
        it.creature for it in area.creatures if it.affected and not it.creature.has(Condition.DEAD)
    ]
    sides = Counter(creature.side or "no side" for creature in hit)
    split = (
        f" ({', '.join(f'{side}: {count}' for side, count in sides.items())})"
        if set(sides) - {"no side"}
        else ""
    )
    yield safe_text(
        f"{title} from {area.start.name} catches ",
        (counted(len(hit), "creature") if hit else "nobody", "strong"),
        f"{split}.{rules_note(area)}",
    )
    if area.save is None:
        yield safe_text("It allows no save.")
    elif area.save != "DEX":
        yield safe_text(f"Its save is {area.save}, which cover does not help.")
    if area.shape == "cube" and area.start.corner is None and not area.start.is_a_caster:
        corner = f"{area.start.holder.at}.{grid.tiling.corner_names[1]}"
        yield safe_text(
            f"A cube has a corner at its origin. One such as {corner} lines it up with the grid.",
            style="quiet",
        )


def placements_sheet(found: Placements, best: Sheet | None) -> Sheet:
    """`best` is the sheet of the first one's area, if there is any."""
    what = found.spell.replace("-", " ") if found.spell else "the area"
    if best is None:
        within = f" within {feet_text(found.range_ft)}" if found.range_ft else ""
        return Sheet(
            lines=[
                safe_text(
                    f"{found.caster} has no place{within} for {what} that catches only enemies."
                )
            ]
        )
    rows = [
        [
            safe_text(str(rank), style="strong"),
            safe_text(" toward ".join(filter(None, (it.origin, it.toward)))),
            safe_text(listed([enemy.name for enemy in it.enemies], 8)),
        ]
        for rank, it in enumerate(found.placements, 1)
    ]
    return best._replace(
        tables=[Listing(column_headings(["", f"Best for {what}", "Catches"]), rows)]
    )
