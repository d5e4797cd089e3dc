"""The `area` question: who is caught in an area of effect."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from cover_cli.model.actions import RANGE_SELF
from cover_cli.model.creatures import Creature
from cover_cli.model.heights import Place
from cover_cli.model.places import Level
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, square_name
from cover_cli.queries.area_origins import aim_at, origin_named
from cover_cli.queries.area_templates import template_of
from cover_cli.queries.context import RulingContext
from cover_cli.queries.floor_plans import is_on_level
from cover_cli.queries.rules_used import RulesUsed
from cover_cli.rules.actions.prevention import area_preventions
from cover_cli.rules.areas.area import AreaEffect, Caught, Origin
from cover_cli.rules.areas.templates import Template
from cover_cli.rules.distance import range_ft
from cover_cli.rules.lasting_spells import LASTING_SPELLS
from cover_cli.rules.ruling import Position
from cover_cli.wording.summaries import area_summary


@dataclass(frozen=True)
class Area(RulesUsed):
    """The result of `area`: the squares that an area of effect holds, and who is caught in it."""

    origin: Position
    """This is the point that the area starts from, as (x, y) in squares."""
    elevation: float
    """This is the elevation, in feet, of the creature or surface that the area starts from."""
    shape: str
    """This is `sphere`, `cone`, `line`, `cube`, `emanation` or `cylinder`."""
    size_ft: float
    """This is the shape's radius, length or side, in feet."""
    height_ft: float | None
    """This is how tall a cylinder or a square of ground is, in feet.

    It is None for other shapes. It is None too for a spell on a flat map, where height makes no
    difference and a cylinder is reported as a sphere.
    """
    spell: str | None
    """This is the spell's name, such as `fog-cloud`, or None if a shape was given instead."""
    save: str | None
    """This is the ability that saves against it, such as `DEX`, or None if there is no save."""
    around_corners: bool
    """This says whether the effect spreads around corners."""
    cells: tuple[Cell, ...] = field(repr=False)
    """These are the (column, row) of each square in the shape, even if the effect is blocked."""
    creatures: tuple[Caught, ...]
    """These say how it goes for each creature that is at least partly inside the shape."""
    start: Origin = field(repr=False)
    """This is the creature, square or corner that was named as the origin."""
    template: Template = field(repr=False)
    """This is the shape with its size and aim, as the rules take it."""
    prevented_by: tuple[str, ...] = ()
    """Its caster cannot put it there because of these: any of `range`, `sight`, `cover` and
    `incapacitated`."""
    summary: str = ""
    """This is the whole ruling in one line."""

    @property
    def using(self) -> str | None:
        """The name of the spell or the action that makes the area, or None for a bare shape."""
        return self.template.action.name if self.template.action else None

    @property
    def possible(self) -> bool:
        """Whether it can be put there. With no caster, it always can."""
        return not self.prevented_by

    @property
    def squares(self) -> tuple[str, ...]:
        """The names of the `cells`, such as `E5`."""
        return tuple(square_name(cell) for cell in self.cells)


def area(
    context: RulingContext,
    origin: str,
    sizes: Mapping[str, str | None],
    spell: str | None,
    toward: str | None,
    around_corners: bool,
    among: Sequence[Creature] | None = None,
) -> Area:
    """Return who is caught in an area that is described as it was typed.

    Args:
        context: The board and the options to rule under.
        origin: The creature, square or corner that the area starts from.
        sizes: The shape and its size, as `template_of` takes them.
        spell: The name of a spell whose area is meant, in place of a shape.
        toward: The creature, square or corner that a cone, line or cube is aimed at. If the origin
            is a creature, a spell that has a range is centred here, with that creature as caster.
        around_corners: Whether it spreads around corners. Some spells do so anyway.
        among: The creatures to judge. None means everyone on the map.
    """
    start = origin_named(context, origin)
    template = template_of(context, sizes, spell, around_corners, start.caster)
    if _is_cast_at_a_point(template) and (start.is_a_caster or toward is None):
        caster = None
        if toward is not None:
            caster = start.holder
            start = origin_named(context, toward)
        start = _around_what_is_conjured(context, start, template)
        start = start._replace(is_a_caster=False, cast_by=caster)
        template = template._replace(is_centred=True)
    elif toward is not None:
        template = template._replace(toward=aim_at(context, start, toward))
        result = area_of(context, start, template, among)
        return _noting_a_miss(result, target=origin_named(context, toward).holder)
    return area_of(context, start, template, among)


def _noting_a_miss(result: Area, target: Creature) -> Area:
    """Return an area whose summary says so if the creature that it is aimed at is outside it."""
    is_inside = any(caught.creature == target for caught in result.creatures)
    if target.is_stand_in or is_inside or not result.possible:
        return result
    return replace(result, summary=f"{result.summary} It does not reach {target.name}.")


def _is_cast_at_a_point(template: Template) -> bool:
    """Return whether an area belongs to a spell or an action that is centred somewhere in range."""
    has_range = template.range_ft not in (None, RANGE_SELF)
    return has_range and template.shape not in ("cone", "line")


def _around_what_is_conjured(context: RulingContext, start: Origin, template: Template) -> Origin:
    """Return an origin with the size of the thing that a spell conjures there, if there is room."""
    lasting = LASTING_SPELLS.get(template.spell or "")
    if lasting is None or lasting.occupies is None:
        return start
    conjured = context.map.stand_in(start.holder.cell, lasting.occupies, start.holder.elevation)
    if context.board.placement_error(conjured):
        return start
    return Origin(str(conjured.place), conjured)


def area_of(
    context: RulingContext,
    start: Origin,
    template: Template,
    among: Sequence[Creature] | None = None,
) -> Area:
    """Return who is caught in a template at an origin, `among` some creatures or else everyone."""
    effect = AreaEffect(context.board, context.options, start, template)
    caught = []
    for creature in context.map.creatures if among is None else among:
        if outcome := effect.judge(creature):
            caught.append(outcome)

    is_spell_on_flat_map = template.spell is not None and context.board.is_flat(start.holder)
    height_ft = None if is_spell_on_flat_map else template.height_ft
    is_cylinder = template.shape == "sphere" and bool(height_ft)
    x, y = effect.point
    prevented_by = area_preventions(effect)
    distance_ft = None
    if start.cast_by is not None:
        distance_ft = range_ft(context.board, context.options.rules, start.cast_by, start.holder)
    return Area(
        rules=context.options.rules.name,
        house=context.options.house_names,
        origin=context.board.grid.coordinates(x, y),
        elevation=start.holder.elevation,
        shape="cylinder" if is_cylinder else template.shape,
        size_ft=template.feet,
        height_ft=height_ft,
        spell=template.spell,
        save=template.save,
        around_corners=template.around_corners,
        cells=tuple(effect.cells),
        creatures=tuple(caught),
        start=start,
        template=template,
        prevented_by=prevented_by,
        summary=area_summary(start, template, caught, prevented_by, distance_ft),
    )


def squares_affected(
    context: RulingContext, area: Area, level: Level, window: Block
) -> dict[Cell, bool | None]:
    """Return, for each of an area's squares in a window, how it goes for someone standing there.

    True means that they are affected, False that they are shielded, and None that the area passes
    above or below them. Where a square has several surfaces on the level, the first of those
    three that holds on any surface counts. A square with nowhere to stand on the level is left out.
    """
    effect = AreaEffect(context.board, context.options, area.start, area.template)
    affected_by_cell: dict[Cell, bool | None] = {}
    for cell in area.cells:
        if not window.holds(cell):
            continue
        outcomes = {effect.reaches(stand_in) for stand_in in _stand_ins_on(context, cell, level)}
        if True in outcomes:
            affected_by_cell[cell] = True
        elif False in outcomes:
            affected_by_cell[cell] = False
        elif outcomes:
            affected_by_cell[cell] = None
    return affected_by_cell


def _stand_ins_on(context: RulingContext, cell: Cell, level: Level) -> list[Creature]:
    """Return a medium creature on each surface of a square that has room and is on a level."""
    stand_ins = []
    for surface in context.board.surfaces(cell):
        has_room = context.board.can_stand(cell, span=1, elevation=surface)
        if has_room and is_on_level(context.map.layout, Place(cell, surface), level):
            stand_ins.append(context.map.stand_in(cell, elevation=surface))
    return stand_ins
