"""Pictures of the whole board: `show` and `see`."""

from collections.abc import Mapping

from rich.text import Text

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Creature
from cover_cli.model.english import counted, feet_text, listed
from cover_cli.model.scales import LightLevel
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.queries.matrix import Matrix
from cover_cli.queries.see import Sighting
from cover_cli.queries.show import MapOverview, Scenery
from cover_cli.render.picture.framing import Framing, crop_note
from cover_cli.render.picture.palette import PAINTS
from cover_cli.render.picture.sheet import Picture, Sheet, Stroke
from cover_cli.render.picture.text import safe_text
from cover_cli.render.picture.view import Screen, View
from cover_cli.render.sheets.figures import (
    creature_key,
    figures_of,
    in_view,
    item,
    level_note,
    paint_item,
    terrain_key,
)
from cover_cli.render.sheets.tiers import tier_key
from cover_cli.render.sheets.verdict import called
from cover_cli.rules.lasting_spells import spell_of

_LIGHT_WORDS = {"sunlight": "sunlight", "dim": "dim light", "dark": "darkness"}


def _light_key(light: Mapping[Cell, LightLevel]) -> list[Text]:
    levels = set(light.values())
    return [paint_item(level, words) for level, words in _LIGHT_WORDS.items() if level in levels]


def _shaded(light: Mapping[Cell, LightLevel]) -> dict[Cell, str]:
    return {cell: level for cell, level in light.items() if level in PAINTS}


def action_of(battlemap: BattleMap) -> list[Cell]:
    """Where the creatures are, the most central one first; or failing any, the middle of the walls."""
    cells = [creature.cell for creature in battlemap.creatures]
    if not cells:
        starts = (it.shape.segments(battlemap.grid)[:1] for it in battlemap.layout.features[:2_000])
        cells = [battlemap.grid.nearest_cell(*a) for first in starts for a, _ in first]
    middle = [sorted(axis)[len(axis) // 2] for axis in zip(*cells, strict=True)]
    return sorted(cells, key=lambda cell: abs(cell[0] - middle[0]) + abs(cell[1] - middle[1]))


def show_view(shown: MapOverview, battlemap: BattleMap, frame: Framing) -> View:
    return frame.view(
        battlemap, [it.cell for it in shown.creatures] if shown.observers else action_of(battlemap)
    )


def show_sheet(shown: MapOverview, scenery: Scenery, view: View, screen: Screen) -> Sheet:
    if shown.observers:
        return _viewpoint_sheet(shown, scenery, view, screen)
    (plan, light), battlemap = scenery, scenery.plan.map
    figures = figures_of(battlemap, screen.ascii)
    picture = Picture(plan, view, figures, paints=_shaded(light))
    cells = "hexes" if battlemap.grid.is_hex else "squares"
    size = f"{battlemap.width} by {battlemap.height} {cells}, {counted(len(figures), 'creature')}"
    house = f", house {listed(battlemap.house)}" if battlemap.house else ""
    summary = safe_text(
        (f"{battlemap.name}: " if battlemap.name else "", "strong"),
        f"{size}, rules {battlemap.rules}{house}.",
    )
    key = terrain_key(picture) + _light_key(light) + creature_key(figures, detailed=True)
    return Sheet(
        [[picture]],
        key,
        lines=[
            summary,
            *_spells_note(battlemap),
            *_unplaced_note(battlemap),
            *level_note(plan),
            *crop_note(view),
        ],
    )


def selected_sheet(sheet: Sheet, creature: Creature, standing: "Matrix", screen: Screen) -> Sheet:
    """The map, with one creature's cover against each enemy marked on that enemy's squares."""
    picture = sheet.rows[0][0]
    threats = (pair for pair in standing.pairs if pair.target == creature)
    paints = {
        cell: str(pair.cover) for pair in threats for cell in picture.map.cells_of(pair.attacker)
    }
    figures = figures_of(picture.map, screen.ascii, [creature])
    picture = picture._replace(figures=figures, paints={**picture.paints, **paints})
    return Sheet(
        [[picture]],
        [safe_text(f"{creature.name}'s cover from each:", style="quiet"), *tier_key(picture)],
    )


def _spells_note(battlemap: BattleMap) -> list[Text]:
    features = (it for plan in battlemap.layout.plans for it in plan.features if spell_of(it.name))
    names = (
        f"{it.name}{f' ({it.follows})' if it.follows else ''}".replace("-", " ") for it in features
    )
    spells = list(dict.fromkeys(names))
    return [safe_text(f"Spells: {listed(spells, 12)}.")] if spells else []


def _unplaced_note(battlemap: BattleMap) -> list[Text]:
    names = [creature.name for creature in battlemap.unplaced]
    return [safe_text(f"Not placed yet: {listed(names, 12)}.", style="quiet")] if names else []


def _viewpoint_sheet(shown: MapOverview, seen: Scenery, view: View, screen: Screen) -> Sheet:
    figures = figures_of(seen.plan.map, screen.ascii, shown.observers, shown.sides)
    picture = Picture(seen.plan, view, figures, paints=_shaded(seen.light), known=seen.light.keys())
    key = terrain_key(picture) + _light_key(seen.light) + creature_key(figures, detailed=True)
    first, *others = shown.observers
    title = safe_text(
        f"What the side {first.side} perceives." if others else f"What {called(first)} perceives."
    )
    return Sheet([[picture]], key, lines=[title, *level_note(seen.plan), *crop_note(view)])


def see_view(sighting: "Sighting", battlemap: BattleMap, frame: Framing) -> View:
    cells = [*battlemap.cells_of(sighting.observer), *battlemap.cells_of(sighting.target)]
    return frame.view(battlemap, cells, Block.around(battlemap.grid, cells, 3, 2))


def see_sheet(sighting: "Sighting", scenery: Scenery, view: View, screen: Screen) -> Sheet:
    (plan, light), line, pair = scenery, sighting.sightline, (sighting.observer, sighting.target)
    style = {"clear": "clear", "lightly-obscured": "grazing"}.get(sighting.sight, "blocked")
    figures = figures_of(plan.map, screen.ascii, pair)
    picture = Picture(
        plan, view, figures, strokes=[Stroke(line, style)] if line else [], paints=_shaded(light)
    )
    key = (
        ([item("⠒", style, "sightline")] if line else []) + terrain_key(picture) + _light_key(light)
    )
    return Sheet([[picture]], key + creature_key(in_view(picture)), lines=_see_lines(sighting))


def _see_lines(it: "Sighting") -> list[Text]:
    observer, target = called(it.observer, first=True), called(it.target)
    senses = [
        name.replace("devils-sight", "devil's sight") for name in (it.sense or "", *it.located_by)
    ]
    if it.hidden and it.sense:
        headline: Text = safe_text(
            f"{observer} ", ("HAS NOT NOTICED", "tier-total"), f" {target}, who is hidden in view."
        )
    elif it.sense:
        verdict = (
            ("CLEARLY", "tier-none") if it.sight == "clear" else ("LIGHTLY OBSCURED", "tier-half")
        )
        headline = safe_text(f"{observer} sees {target} ", verdict, f", by {senses[0]}.")
    else:
        by = [sense for sense in senses[1:] if sense != "revealed"]
        where = (
            f", but locates it by {listed(by)}"
            if by
            else ", but knows where it is"
            if it.located
            else " or locate it"
        )
        headline = safe_text(f"{observer} ", ("CANNOT SEE", "tier-total"), f" {target}{where}.")
    lines = [headline, safe_text(f"Why: {'; '.join(it.reasons)}. Range {feet_text(it.range_ft)}.")]
    if it.true_form:
        lines.append(safe_text(f"Its true form shows: {it.true_form}."))
    if check := {"disadvantage": "are at disadvantage", "fails": "fail"}.get(it.perception_check):
        lines.append(safe_text(f"Perception checks by sight {check}.", style="quiet"))
    return lines
