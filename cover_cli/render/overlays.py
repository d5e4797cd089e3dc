"""Pictures that colour the squares: `heat`, `spots` and `area`."""

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.squares import square_name
from cover_cli.model.tiers import Tier
from cover_cli.model.words import counted, feet, listed
from cover_cli.render.figures import creature_key, figures_of, in_view, item, paint_item, terrain_key
from cover_cli.render.maps import Frame, crop_note
from cover_cli.render.palette import tier_style
from cover_cli.render.sheet import Mark, Picture, Sheet, Table
from cover_cli.render.text import Text, joined, plain
from cover_cli.render.verdict import blockers_text, called
from cover_cli.render.view import COMPACT, around

if TYPE_CHECKING:
    from cover_cli.rules.areas import Area, Caught
    from cover_cli.rules.options import Options
    from cover_cli.tactics.heat import Heat
    from cover_cli.tactics.spots import Spot, Spots

BEST_SPOTS = 5


def rules_note(options: "Options") -> str:
    """Names the rules when they are not plain 5e."""
    parts = [f"Rules: {options.rules.name}."] * (options.rules.name != "5e")
    return "".join(f" {part}" for part in parts + [f"House: {listed(options.house_names)}."] * bool(options.house))


def tally(counts: Mapping[Tier, int]) -> Text:
    return joined(([(f"{counts[tier]:,} ", ""), *_tier(tier)] for tier in Tier if tier in counts), ", ")


def _tier(tier: Tier) -> Text:
    return [(tier, tier_style(tier))]


def _tier_key(picture: Picture) -> list[Text]:
    used = set(picture.paints.values())
    return [paint_item(tier, tier) for tier in Tier if tier in used]


def heat_sheet(heat: "Heat", battlemap: BattleMap, options: "Options", frame: Frame) -> Sheet:
    view = frame.view(battlemap, [creature.cell for creature in heat.creatures])
    paints = {(x, y): str(tier) for x, y in view.window.cells() if (tier := heat.rows[y][x])}
    picture = Picture(battlemap, view, figures_of(battlemap, frame.screen.ascii, heat.creatures, False), paints=paints)
    who = listed([called(creature) for creature in heat.creatures])
    if heat.are_attackers:
        subject = (
            f"Cover on each square against {who}" if len(heat.creatures) == 1 else f"Least cover against any of {who}"
        )
    else:
        subject = f"The cover that {who} has from each square"
    counts = Counter(tier for row in heat.rows for tier in row if tier)
    key = _tier_key(picture) + terrain_key(picture) + creature_key(in_view(picture))
    return Sheet(
        [[picture]],
        key,
        lines=[[(f"{subject}: ", ""), *tally(counts), (f".{rules_note(options)}", "")], *crop_note(view)],
    )


def spots_sheet(spots: "Spots", battlemap: BattleMap, options: "Options", frame: Frame) -> Sheet:
    grid, best = battlemap.grid, spots.ranked[:BEST_SPOTS]
    cells = [spots.mover.cell, *(spot.cell for spot in spots.ranked)]
    others = [cell for it in filter(None, [spots.target, *spots.enemies]) for cell in battlemap.cells_of(it)]
    near = around(grid, cells, 6)
    shown = cells + list(filter(near.holds, others))
    with_target = shown + list(battlemap.cells_of(spots.target) if spots.target else ())
    view = frame.view(battlemap, cells, around(grid, with_target, 1))
    if view.scale < COMPACT:  # the squares that it can reach matter more than a far target
        view = frame.view(battlemap, cells, around(grid, shown, 1))
    paints = {it.cell: str(_least(it) or it.target_cover or "none") for it in spots.ranked}
    marks = [
        Mark(grid.coordinates(*grid.centre(spot.cell)), str(rank), "strong")
        for rank, spot in enumerate(best, 1)
        if spot.cell != spots.mover.cell
    ]
    figures = figures_of(battlemap, frame.screen.ascii, [spots.mover])
    picture = Picture(battlemap, view, figures, marks=marks, paints=paints)
    key = [plain("Least cover there:" if spots.enemies else "Target's cover:", "quiet"), *_tier_key(picture)]
    key = (key if spots.enemies or spots.target else []) + terrain_key(picture) + creature_key(in_view(picture))

    headings = ["", "Square", "Move", *([f"{spots.target.name}'s cover"] if spots.target else [])]
    rows = [
        [plain(str(rank), "strong"), plain(square_name(it.cell)), plain(feet(it.cost_ft) if it.cost_ft else "stay")]
        + [_tier(it.target_cover) + plain(", out of reach" * (it.in_reach is False)) for _ in [0] if it.target_cover]
        + ([_own_cover(it)] if spots.enemies else [])
        for rank, it in enumerate(best, 1)
    ]
    table = Table(headings + ["Own cover"] * bool(spots.enemies), rows)
    move = f"move {feet(best[0].cost_ft)} to" if best[0].cost_ft else "stay at"
    summary = f" {counted(len(spots.ranked), 'square')} within {feet(spots.move_ft)}.{rules_note(options)}"
    verdict = [
        (f"Best for {called(spots.mover)}: {move} ", ""),
        (square_name(best[0].cell), "strong"),
        (f".{summary}", ""),
    ]
    too_far = [plain(f"No square within {feet(spots.move_ft)} is in reach of the target.")] * (
        best[0].in_reach is False
    )
    return Sheet([[picture]], key, [table], [verdict, *too_far])


def _least(spot: "Spot") -> Tier | None:
    return min(spot.own_cover.values(), key=lambda tier: tier.grade, default=None)


def _own_cover(spot: "Spot") -> Text:
    """From the weakest up, since that is where the danger is."""
    tiers = sorted(set(spot.own_cover.values()), key=lambda tier: tier.grade)
    groups = {tier: [name for name, own in spot.own_cover.items() if own == tier] for tier in tiers}
    whom = {tier: listed(names, 3) for tier, names in groups.items()}
    if len(groups[tiers[-1]]) > 1:
        whom[tiers[-1]] = "the rest" if len(tiers) > 1 else "all"
    return joined(([*_tier(tier), (f" from {whom[tier]}", "")] for tier in tiers), "; ")


def area_sheet(area: "Area", frame: Frame) -> Sheet:
    battlemap, template = area.board.map, area.template
    action = [*area.origin.space.cells, *area.cells]
    closely = around(battlemap.grid, action, 1)
    view = frame.view(battlemap, action, closely if len(closely.columns) < frame.screen.columns - 5 else None)
    standable = (cell for cell in area.cells if view.window.holds(cell) and area.board.can_stand(cell))
    paints = {cell: "area" if area.reaches(cell) else "sheltered" for cell in standable}
    origin = [Mark(battlemap.grid.coordinates(*area.point), "◆", "strong")]
    if area.origin.corner is None and any(it.cell in area.origin.space.cells for it in battlemap.creatures):
        origin = []
    picture = Picture(battlemap, view, figures_of(battlemap, frame.screen.ascii), marks=origin, paints=paints)
    key = [item("◆", "strong", "origin")] * bool(origin) + [paint_item("area", "in the area")]
    key += [paint_item("sheltered", "sheltered")] * ("sheltered" in paints.values())
    rows = [
        [plain(str(it.creature)), plain(it.creature.side or ""), _tier(it.cover), _outcome(it, area)]
        for it in area.caught
    ]
    tables = (
        [Table(["Creature", "Side", "Cover", "DEX save" if template.save == "DEX" else "Effect"], rows)] if rows else []
    )

    shape = f"{feet(template.feet)} {template.shape}" + ", around corners" * template.around_corners
    title = f"{template.spell.replace('-', ' ').title()} ({shape})" if template.spell else f"A {shape}"
    hit = [it.creature for it in area.caught if it.affected and "dead" not in it.creature.conditions]
    sides = Counter(creature.side or "no side" for creature in hit)
    split = f" ({', '.join(f'{side}: {count}' for side, count in sides.items())})" if set(sides) - {"no side"} else ""
    caught = counted(len(hit), "creature") if hit else "nobody"
    lines = [
        [
            (f"{title} from {area.origin.name} catches ", ""),
            (caught, "strong"),
            (f"{split}.{rules_note(area.options)}", ""),
        ]
    ]
    if template.save != "DEX":
        lines.append(
            plain(f"Its save is {template.save}, which cover does not help." if template.save else "It allows no save.")
        )
    if template.shape == "cube" and area.origin.corner is None:
        corner = f"{square_name(area.origin.space.cells[0])}.{battlemap.grid.tiling.corner_names[1]}"
        lines.append(
            plain(f"A cube has a corner at its origin. One such as {corner} lines it up with the grid.", "quiet")
        )
    return Sheet([[picture]], key + terrain_key(picture) + creature_key(in_view(picture)), tables, lines)


def _outcome(it: "Caught", area: "Area") -> Text:
    behind = f", behind {blockers_text(it.blockers)}" if it.blockers else ""
    if not it.affected:
        return plain(f"not affected{behind}", "quiet")
    if area.template.save != "DEX":
        return plain("affected", "strong")
    bonus = [(f"+{it.dex_bonus}", "strong")]
    if "dead" in it.creature.conditions:
        return [*bonus, (", dead", "quiet")]
    if it.cover != Tier.NONE and area.template.around_corners:
        return [*bonus, (", as it goes around corners", "")]
    return [*bonus, (f", by {it.ignored_by}" if it.ignored_by else behind, "")]
