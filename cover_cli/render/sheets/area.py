"""An area of effect on the map, and who is caught in it."""

from collections import Counter
from collections.abc import Iterator

from cover_cli.model.squares import square_name
from cover_cli.model.tiers import Tier
from cover_cli.model.words import counted, feet
from cover_cli.render.picture.sheet import Mark, Picture, Sheet, Table
from cover_cli.render.picture.text import Text, plain
from cover_cli.render.picture.view import around
from cover_cli.render.sheets.figures import creature_key, figures_of, in_view, item, paint_item, terrain_key
from cover_cli.render.sheets.maps import Frame
from cover_cli.render.sheets.tiers import rules_note, tier_text
from cover_cli.render.sheets.verdict import blockers_text
from cover_cli.rules.areas.area import Area, Caught


def area_sheet(area: Area, frame: Frame) -> Sheet:
    battlemap, origin = area.board.map, area.origin
    action = [*origin.space.cells, *area.cells]
    closely = around(battlemap.grid, action, 1)
    view = frame.view(battlemap, action, closely if len(closely.columns) < frame.screen.columns - 5 else None)
    standable = (cell for cell in area.cells if view.window.holds(cell) and area.board.can_stand(cell))
    paints = {cell: "area" if area.reaches(cell) else "sheltered" for cell in standable}

    key, marks = [paint_item("area", "in the area")], []
    if origin.corner or not any(it.cell in origin.space.cells for it in battlemap.creatures):  # or it hides a label
        marks.append(Mark(battlemap.grid.coordinates(*area.point), "◆", "strong"))
        key.insert(0, item("◆", "strong", "origin"))
    if "sheltered" in paints.values():
        key.append(paint_item("sheltered", "sheltered"))
    picture = Picture(battlemap, view, figures_of(battlemap, frame.screen.ascii), marks=marks, paints=paints)
    key += terrain_key(picture) + creature_key(in_view(picture))

    headings = ["Creature", "Side", "Cover", "DEX save" if area.template.save == "DEX" else "Effect"]
    rows = [
        [plain(str(it.creature)), plain(it.creature.side or ""), tier_text(it.cover), _outcome(it, area)]
        for it in area.caught
    ]
    return Sheet([[picture]], key, [Table(headings, rows)] if rows else [], list(_verdict(area)))


def _outcome(it: Caught, area: Area) -> Text:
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


def _verdict(area: Area) -> Iterator[Text]:
    template = area.template
    shape = f"{feet(template.feet)} {template.shape}{', around corners' if template.around_corners else ''}"
    title = f"{template.spell.replace('-', ' ').title()} ({shape})" if template.spell else f"A {shape}"
    hit = [it.creature for it in area.caught if it.affected and "dead" not in it.creature.conditions]
    sides = Counter(creature.side or "no side" for creature in hit)
    split = f" ({', '.join(f'{side}: {count}' for side, count in sides.items())})" if set(sides) - {"no side"} else ""
    yield [
        (f"{title} from {area.origin.name} catches ", ""),
        (counted(len(hit), "creature") if hit else "nobody", "strong"),
        (f"{split}.{rules_note(area.options)}", ""),
    ]
    if template.save is None:
        yield plain("It allows no save.")
    elif template.save != "DEX":
        yield plain(f"Its save is {template.save}, which cover does not help.")
    if template.shape == "cube" and area.origin.corner is None:
        corner = f"{square_name(area.origin.space.cells[0])}.{area.board.grid.tiling.corner_names[1]}"
        yield plain(f"A cube has a corner at its origin. One such as {corner} lines it up with the grid.", "quiet")
