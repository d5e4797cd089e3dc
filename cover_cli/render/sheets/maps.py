"""Pictures of the whole board: `show` and `see`, and the framing that every such picture shares."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.model.words import counted, feet, listed
from cover_cli.render.picture.palette import PAINTS
from cover_cli.render.picture.sheet import Picture, Sheet, Stroke
from cover_cli.render.picture.text import Text, plain
from cover_cli.render.picture.view import Screen, View, around, cropped, fitted, whole
from cover_cli.render.sheets.figures import creature_key, figures_of, in_view, item, paint_item, terrain_key
from cover_cli.render.sheets.verdict import called

if TYPE_CHECKING:
    from cover_cli.rules.bulk.viewpoint import Viewpoint
    from cover_cli.rules.perception.perceiving import Perception

_BELOW_PICTURE = 6  # lines kept for the ruler, the key and the verdict
_LEAST_LINES = 18
_LIGHT_WORDS = {"sunlight": "sunlight", "dim": "dim light", "dark": "darkness"}

LightOn = Callable[[Block], Mapping[Cell, str]]


class Frame(NamedTuple):
    """The screen, and the window that was asked for if any was."""

    screen: Screen
    window: Block | None = None
    centre: Cell | None = None

    def view(self, battlemap: BattleMap, action: Sequence[Cell], closely: Block | None = None) -> View:
        """The window asked for; or else `closely`, if given; or else the map, cropped to the action if need be."""
        columns = self.screen.columns
        lines = self.screen.lines and max(_LEAST_LINES, self.screen.lines - _BELOW_PICTURE)
        if self.window:
            return fitted(battlemap.grid, self.window, columns, None)
        if closely and not self.centre:
            return fitted(battlemap.grid, closely, columns, lines)
        return cropped(battlemap.grid, [self.centre] if self.centre else action, columns, lines)


def crop_note(view: View) -> list[Text]:
    if view.window == whole(view.grid):
        return []
    return [plain(f"Showing {view.window} of {whole(view.grid)}. --window takes a range, a square or all.", "quiet")]


def _light_key(light: Mapping[Cell, str]) -> list[Text]:
    levels = set(light.values())
    return [paint_item(level, words) for level, words in _LIGHT_WORDS.items() if level in levels]


def _shaded(light: Mapping[Cell, str]) -> dict[Cell, str]:
    return {cell: level for cell, level in light.items() if level in PAINTS}


def action_of(battlemap: BattleMap) -> list[Cell]:
    """Where the creatures are, the most central one first; or failing any, the middle of the walls."""
    cells = [creature.cell for creature in battlemap.creatures]
    if not cells:
        starts = (it.shape.segments(battlemap.grid)[:1] for it in battlemap.layout.features[:2_000])
        cells = [battlemap.grid.nearest_cell(*a) for first in starts for a, _ in first]
    middle = [sorted(axis)[len(axis) // 2] for axis in zip(*cells, strict=True)]
    return sorted(cells, key=lambda cell: abs(cell[0] - middle[0]) + abs(cell[1] - middle[1]))


def show_sheet(battlemap: BattleMap, frame: Frame, light_on: LightOn) -> Sheet:
    view = frame.view(battlemap, action_of(battlemap))
    light, figures = light_on(view.window), figures_of(battlemap, frame.screen.ascii)
    picture = Picture(battlemap, view, figures, paints=_shaded(light))
    cells = "hexes" if battlemap.grid.is_hex else "squares"
    size = f"{battlemap.width} by {battlemap.height} {cells}, {counted(len(figures), 'creature')}"
    house = f", house {listed(battlemap.house)}" if battlemap.house else ""
    summary = [
        (f"{battlemap.name}: " if battlemap.name else "", "strong"),
        (f"{size}, rules {battlemap.rules}{house}.", ""),
    ]
    key = terrain_key(picture) + _light_key(light) + creature_key(figures, detailed=True)
    return Sheet([[picture]], key, lines=[summary, *crop_note(view)])


def viewpoint_sheet(seen: "Viewpoint", view: View, screen: Screen) -> Sheet:
    figures = figures_of(seen.map, screen.ascii, [seen.observer])
    picture = Picture(seen.map, view, figures, paints=_shaded(seen.light), known=seen.light.keys())
    key = terrain_key(picture) + _light_key(seen.light) + creature_key(figures, detailed=True)
    return Sheet([[picture]], key, lines=[plain(f"What {called(seen.observer)} perceives."), *crop_note(view)])


def see_sheet(perception: "Perception", battlemap: BattleMap, frame: Frame, light_on: LightOn) -> Sheet:
    pair = perception.observer, perception.target
    cells = [cell for creature in pair for cell in battlemap.cells_of(creature)]
    view = frame.view(battlemap, cells, around(battlemap.grid, cells, 3, 2))
    light, line = light_on(view.window), perception.sightline
    style = {"clear": "clear", "lightly-obscured": "grazing"}.get(perception.sight, "blocked")
    figures = figures_of(battlemap, frame.screen.ascii, pair, by_side=False)
    picture = Picture(battlemap, view, figures, strokes=[Stroke(line, style)] if line else [], paints=_shaded(light))
    key = ([item("⠒", style, "sightline")] if line else []) + terrain_key(picture) + _light_key(light)
    return Sheet([[picture]], key + creature_key(in_view(picture)), lines=_see_lines(perception))


def _see_lines(it: "Perception") -> list[Text]:
    observer, target = called(it.observer, first=True), called(it.target)
    senses = [name.replace("devils-sight", "devil's sight") for name in (it.sense or "", *it.located_by)]
    if it.hidden and it.sense:
        headline: Text = [
            (f"{observer} ", ""),
            ("HAS NOT NOTICED", "tier-total"),
            (f" {target}, who is hidden in view.", ""),
        ]
    elif it.sense:
        verdict = ("CLEARLY", "tier-none") if it.sight == "clear" else ("LIGHTLY OBSCURED", "tier-half")
        headline = [(f"{observer} sees {target} ", ""), verdict, (f", by {senses[0]}.", "")]
    else:
        by = [sense for sense in senses[1:] if sense != "revealed"]
        where = (
            f", but locates it by {listed(by)}" if by else ", but knows where it is" if it.located else " or locate it"
        )
        headline = [(f"{observer} ", ""), ("CANNOT SEE", "tier-total"), (f" {target}{where}.", "")]
    lines = [headline, plain(f"Why: {'; '.join(it.reasons)}. Range {feet(it.range_ft)}.")]
    if it.true_form:
        lines.append(plain(f"Its true form shows: {it.true_form}."))
    if check := {"disadvantage": "are at disadvantage", "fails": "fail"}.get(it.check):
        lines.append(plain(f"Perception checks by sight {check}.", "quiet"))
    return lines
