"""The labels that creatures are drawn with, and the key to what a picture shows."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rich.text import Text

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature, sides_of
from cover_cli.model.english import feet_text, listed
from cover_cli.model.grid import UNIT
from cover_cli.model.heights import signed
from cover_cli.model.kinds import OPEN_DOOR, Kind
from cover_cli.model.labels import labels_for
from cover_cli.model.places import ON_THE_GROUND, Level
from cover_cli.model.shapes import Block
from cover_cli.queries.floor_plans import FloorPlan
from cover_cli.render.picture.palette import PAINTS, glyph_of, side_style, style_of
from cover_cli.render.picture.relief import relief_of
from cover_cli.render.picture.sheet import Picture, Token
from cover_cli.render.picture.text import safe_text

_MOST_IN_KEY = 60


def figures_of(
    battlemap: BattleMap,
    ascii_only: bool,
    focus: Iterable[Creature] = (),
    sides: Sequence[str] | None = None,
) -> list[Token]:
    """Everyone on the map and any stand-ins, in drawing order: the dead first, and those in focus last.

    Of those above one another, the nearest to the focus's level comes last. `sides` are in the order of their colours.
    """
    focus = list(focus)
    creatures = list(dict.fromkeys([*battlemap.creatures, *focus]))
    order = sides_of(creatures) if sides is None else sides

    def style(creature: Creature) -> str:
        if creature.has(Condition.DEAD) and creature not in focus:
            return "quiet"
        if creature.side:
            return side_style(order.index(creature.side.casefold()), is_bold=creature in focus)
        return "creature" if creature not in focus else "strong" if order else "focus"

    labels = labels_for(creatures, ascii_only)
    figures = [
        Token(it, label, style(it), it in focus)
        for it, label in zip(creatures, labels, strict=True)
    ]
    level = focus[-1].elevation if focus else 0
    figures.sort(key=lambda figure: -abs(figure.creature.elevation - level))
    return sorted(figures, key=lambda figure: figure.is_focus - (figure.style == "quiet"))


def in_view(picture: Picture) -> list[Token]:
    window = picture.view.window
    return [
        it for it in picture.figures if any(map(window.holds, picture.map.cells_of(it.creature)))
    ]


def item(glyph: str, style: str, meaning: str) -> Text:
    return safe_text((glyph, style), (f" {meaning}", "quiet"))


def paint_item(name: str, meaning: str) -> Text:
    _, mark, style = PAINTS[name]
    return item(f" {mark} " if style.startswith("fill") else mark, style, meaning)


def terrain_key(picture: Picture) -> list[Text]:
    layout, window = picture.map.layout, picture.view.window
    symbols = {
        it for row in window.rows for it in layout.tiles[row][window.first[0] : window.last[0] + 1]
    }
    listed: set[tuple[Kind, bool]] = set()
    for feature in layout.features:
        if (feature.kind, feature.open) not in listed and _shows(
            feature.shape.segments(layout.grid), window
        ):
            listed.add((feature.kind, feature.open))
    kinds = {kind for kind, is_open in listed if not is_open}
    shown = [
        (glyph_of(kind), kind)
        for kind in layout.kinds_in_use
        if kind in kinds or kind.symbol in symbols
    ]
    key = [item(glyph, style_of(kind), kind.label) for glyph, kind in shown if glyph]
    key = [entry for number, entry in enumerate(key) if entry not in key[:number]]
    if OPEN_DOOR in symbols or any(is_open for _, is_open in listed):
        key.append(item(OPEN_DOOR, "terrain", "open"))
    key += _relief_key(picture)
    if any(window.holds(layout.grid.cell_at(*lamp.point)) for lamp in picture.map.lamps):
        key.append(item("☼", "lamp", "light"))
    return key


def _relief_key(picture: Picture) -> list[Text]:
    alike: dict[tuple[str, str, str], set[float]] = defaultdict(set)
    for cell, relief in relief_of(picture).items():
        if picture.view.window.holds(cell):
            alike[relief.sign, relief.style, relief.name].update(filter(None, [relief.elevation]))
    whole = Block.all_of(picture.map.grid)
    roofs = (it for it in picture.map.layout.floors if it.shape == whole)
    key = [
        safe_text((f"{it.name or 'floor'} over all at {feet_text(it.elevation)}", "quiet"))
        for it in roofs
    ]
    for (sign, style, name), heights in alike.items():
        numbers = listed([f"{it:g}" for it in sorted(heights)], 4, ", ")
        shown = (
            sign
            if style == "deck" or not heights or not picture.view.scale.is_ruled
            else f"{min(heights):g}"
        )
        key.append(item(shown, style, f"{name} at {numbers} ft" if heights else name))
    return key


def level_note(plan: FloorPlan) -> list[Text]:
    """Which level is drawn, where there could be any doubt."""
    if plan.level == ON_THE_GROUND and not plan.others:
        return []

    def named(level: Level) -> str:
        height = feet_text(level.elevation or 0)
        return (
            height
            if level.name is None
            else level.name
            if level.elevation is None
            else f"{level.name} ({height})"
        )

    others = (
        f" --level draws {listed(list(map(named, plan.others)), last=' or ')}."
        if plan.others
        else ""
    )
    return [safe_text((f"Level: {named(plan.level)}.{others}", "quiet"))]


def _shows(segments: Sequence[tuple[tuple[int, int], tuple[int, int]]], window: Block) -> bool:
    """Whether some segments' box meets a window."""
    return bool(segments) and all(
        min(values) <= (window.last[axis] + 1) * UNIT and max(values) >= window.first[axis] * UNIT
        for axis in (0, 1)
        for values in [[point[axis] for segment in segments for point in segment]]
    )


def creature_key(figures: Sequence[Token], detailed: bool = False) -> list[Text]:
    key = []
    for creature, label, style, *_ in sorted(figures, key=lambda it: it.creature.cell[::-1])[
        :_MOST_IN_KEY
    ]:
        briefly = [signed(creature.elevation)] * bool(creature.elevation) + ["dead"] * creature.has(
            Condition.DEAD
        )
        facts = [str(creature.place), *sorted(creature.conditions)] if detailed else briefly
        name = creature.at if creature.is_stand_in and not detailed else creature.name
        words = " ".join(
            filter(None, [name if name != label else "", f"({', '.join(facts)})" if facts else ""])
        )
        if words:
            key.append(item(label, style, words))
    if len(figures) > _MOST_IN_KEY:
        key.append(safe_text((f"and {len(figures) - _MOST_IN_KEY} more", "quiet")))
    return key
