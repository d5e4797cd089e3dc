"""The sheet of `cover show`: the whole map, or what one creature or side perceives of it."""

from rich.text import Text

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.english import counted, listed
from cover_cli.model.squares import Cell
from cover_cli.queries.floor_plans import FloorPlan
from cover_cli.queries.show import LitFloorPlan, MapOverview
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.picture import Picture
from cover_cli.render.picture.screen import Screen
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.picture.text import safe_text
from cover_cli.render.picture.view import View
from cover_cli.render.sheets.keys import creature_key, terrain_key
from cover_cli.render.sheets.light import light_key, light_paints
from cover_cli.render.sheets.notes import crop_note, level_note
from cover_cli.render.sheets.phrases import creature_phrase
from cover_cli.render.sheets.tokens import tokens_of
from cover_cli.rules.lasting_spells import spell_of_feature_name

# This many walls are enough to tell where the middle of a map's contents is.
_MOST_FEATURES_SAMPLED = 2_000
_MOST_NAMES = 12


def action_cells(battlemap: BattleMap) -> list[Cell]:
    """Return the cells that a view of a map should show, the most central of them first.

    They are those of its creatures, or if it has none, those where its listed features start.
    """
    cells = [creature.cell for creature in battlemap.creatures] or _feature_cells(battlemap)
    if not cells:
        return []
    columns, rows = zip(*cells, strict=True)
    middle_column = sorted(columns)[len(cells) // 2]
    middle_row = sorted(rows)[len(cells) // 2]
    return sorted(cells, key=lambda cell: abs(cell[0] - middle_column) + abs(cell[1] - middle_row))


def _feature_cells(battlemap: BattleMap) -> list[Cell]:
    cells = []
    for feature in battlemap.layout.features[:_MOST_FEATURES_SAMPLED]:
        segments = feature.shape.segments(battlemap.grid)
        if segments:
            (x, y), _ = segments[0]
            cells.append(battlemap.grid.nearest_cell(x, y))
    return cells


def show_view(overview: MapOverview, battlemap: BattleMap, framing: Framing) -> View:
    """Return the part of a map to draw. Nobody that the viewer does not know of affects it."""
    if overview.observers:
        return framing.view(battlemap.grid, [creature.cell for creature in overview.creatures])
    return framing.view(battlemap.grid, action_cells(battlemap))


def show_sheet(overview: MapOverview, lit_plan: LitFloorPlan, view: View, screen: Screen) -> Sheet:
    """Return a picture of a map with its light, and a key that lists every creature on it."""
    plan = lit_plan.plan
    tokens = tokens_of(plan.map, screen.ascii, overview.observers)
    picture = Picture(plan, view, tokens, paints=light_paints(lit_plan.light))
    if overview.observers:
        picture = picture._replace(known_cells=lit_plan.light.keys())
        lines = [_viewer_title(overview)]
    else:
        summary = _summary(plan.map, len(tokens))
        lines = [summary, *_spells_note(plan.map), *_unplaced_note(plan.map)]
    key = terrain_key(picture) + light_key(picture, screen)
    key += creature_key(tokens, is_detailed=True)
    return Sheet([[picture]], key, lines=[*lines, *level_note(plan), *crop_note(view)])


def handout_sheet(plan: FloorPlan, framing: Framing) -> Sheet:
    """Return a picture of a handout with its key. It is evenly lit, so that it prints well."""
    view = framing.view(plan.map.grid, action_cells(plan.map))
    tokens = tokens_of(plan.map, framing.screen.ascii)
    picture = Picture(plan, view, tokens)
    key = terrain_key(picture) + creature_key(tokens)
    return Sheet([[picture]], key, lines=[*level_note(plan), *crop_note(view)])


def _viewer_title(overview: MapOverview) -> Text:
    observer = overview.observers[0]
    if len(overview.observers) > 1:
        return safe_text(f"What the side {observer.side} perceives.")
    return safe_text(f"What {creature_phrase(observer)} perceives.")


def _summary(battlemap: BattleMap, creature_count: int) -> Text:
    """Return a line such as `Crypt: 16 by 9 squares, 3 creatures, rules 5e.`"""
    cells = "hexes" if battlemap.grid.is_hex else "squares"
    facts = [
        f"{battlemap.width} by {battlemap.height} {cells}",
        counted(creature_count, "creature"),
        f"rules {battlemap.rules}",
    ]
    if battlemap.house:
        facts.append(f"house {listed(battlemap.house)}")
    title = f"{battlemap.name}: " if battlemap.name else ""
    return safe_text((title, "strong"), f"{', '.join(facts)}.")


def _spells_note(battlemap: BattleMap) -> list[Text]:
    """Return a line that lists the spells in force, with whom any of them follows, or no lines."""
    names = []
    for layout in battlemap.layout.plans:
        for feature in layout.features:
            if feature.name and spell_of_feature_name(feature.name):
                follows = f" ({feature.follows})" if feature.follows else ""
                names.append(feature.name.replace("-", " ") + follows)
    if not names:
        return []
    distinct_names = sorted(set(names))
    return [safe_text(f"Spells: {listed(distinct_names, _MOST_NAMES)}.")]


def _unplaced_note(battlemap: BattleMap) -> list[Text]:
    if not battlemap.unplaced:
        return []
    names = [creature.name for creature in battlemap.unplaced]
    return [safe_text(f"Not placed yet: {listed(names, _MOST_NAMES)}.", style="quiet")]
