"""Who is caught in an area?"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cover_cli.formats.values import DIRECTION, FEET
from cover_cli.geometry.height.prisms import WAIST
from cover_cli.model.creatures import Creature
from cover_cli.model.english import listed
from cover_cli.model.errors import CoverError
from cover_cli.model.grid import Grid, Point, units_to_feet
from cover_cli.model.heights import Place, signed
from cover_cli.model.nodes import Node
from cover_cli.model.places import Level, ParsedPlace, square_of
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, square_name
from cover_cli.queries.context import RulingContext
from cover_cli.queries.floor_plans import is_on
from cover_cli.queries.naming import names
from cover_cli.queries.rules_used import RulesUsed
from cover_cli.rules.areas.area import AreaEffect, Caught, Origin
from cover_cli.rules.areas.templates import Template
from cover_cli.rules.ruling import Position
from cover_cli.rules.spells import spell_named

_USUAL_CYLINDER_FT = "40"


@dataclass(frozen=True)
class Area(RulesUsed):
    origin: Position
    elevation: float
    """Of the level that it starts over."""
    shape: str
    size_ft: float
    height_ft: float | None
    """Of a cylinder or a square of ground, on a map where that matters."""
    spell: str | None
    save: str | None
    around_corners: bool
    cells: tuple[Cell, ...] = field(repr=False)
    """The squares that the shape holds, whether or not the effect gets there."""
    creatures: tuple[Caught, ...]
    """Those with a square inside."""
    start: Origin = field(repr=False)
    template: Template = field(repr=False)

    @property
    def squares(self) -> tuple[str, ...]:
        return tuple(map(square_name, self.cells))


def area(
    table: RulingContext,
    origin: str,
    sizes: Mapping[str, str | None],
    spell: str | None,
    toward: str | None,
    around_corners: bool,
    among: Sequence[Creature] | None = None,
) -> Area:
    """`among` are those to judge, if not everyone on the map."""
    start = origin_named(table, origin)
    aim = None if toward is None else aim_at(table, start, toward)
    return area_of(
        table, start, template_of(table, sizes, spell, around_corners)._replace(toward=aim), among
    )


def area_of(
    table: RulingContext, start: Origin, template: Template, among: Sequence[Creature] | None = None
) -> Area:
    height = None if table.board.is_flat(start.holder) and template.spell else template.height_ft
    blast = AreaEffect(*table, start, template)
    return Area(
        *table.under,
        origin=table.board.grid.coordinates(*blast.point),
        elevation=start.holder.elevation,
        shape="cylinder" if height and template.shape == "sphere" else template.shape,
        size_ft=template.feet,
        height_ft=height,
        spell=template.spell,
        save=template.save,
        around_corners=template.around_corners,
        cells=tuple(blast.cells),
        creatures=tuple(
            filter(None, map(blast.judge, table.map.creatures if among is None else among))
        ),
        start=start,
        template=template,
    )


def reach_in(
    table: RulingContext, found: Area, level: Level, window: Block
) -> dict[Cell, bool | None]:
    """For an area's squares in a window, whether someone standing there would be affected.

    `None` if it passes above or below them. Squares where nobody could stand on that level are left out.
    """
    board, blast, reach = table.board, AreaEffect(*table, found.start, found.template), {}
    for cell in filter(window.holds, found.cells):
        places = (Place(cell, it) for it in board.surfaces(cell) if board.can_stand(cell, 1, it))
        standing = [
            table.map.stand_in(cell, elevation=it.elevation)
            for it in places
            if is_on(table.map.layout, it, level)
        ]
        if standing:
            reach[cell] = max(map(blast.reaches, standing), key=[None, False, True].index)
    return reach


def template_of(
    table: RulingContext, sizes: Mapping[str, str | None], spell: str | None, around_corners: bool
) -> Template:
    """`sizes` gives, for each shape, and for a cylinder's `height`, the feet asked for or `None`."""
    asked = {shape: size for shape, size in sizes.items() if size is not None}
    height = asked.pop("height", None)
    if height is not None and "cylinder" not in asked:
        raise CoverError(
            "only a cylinder takes --height. Add --cylinder and its radius, or leave that out."
        )
    if len(asked) + (spell is not None) != 1:
        raise CoverError(
            "give the area one shape: --sphere, --cone, --line, --cube, --emanation or --cylinder with its size in"
            " feet, or --spell."
        )
    if spell is not None:
        name, known = spell_named(spell, table.options.rules.edition.spells)
        spreads, figures = (
            known.around_corners or around_corners,
            (known.height, known.width, known.range_ft),
        )
        template = Template(known.shape, known.feet, None, spreads, name, known.save, *figures)
    else:
        ((shape, size),) = asked.items()
        template = Template(shape, FEET.read(Node(size)), around_corners=around_corners)
        if shape == "cylinder":
            template = template._replace(
                shape="sphere", height_ft=FEET.read(Node(height or _USUAL_CYLINDER_FT))
            )
        if not template.feet:
            raise CoverError(f"a {shape} of 0 ft holds nothing. Give its size in feet, such as 20.")
    return template


def _typed(table: RulingContext, text: str) -> ParsedPlace | None:
    """The place that some words name, unless they mean a creature or a stand-in of some size."""
    is_corner = square_of(text) is not None and re.search(r"\.(?![0-9])", text) is not None
    if names.by_name(table.map.creatures, text) or not (
        is_corner or names.is_place(table.map, text)
    ):
        return None
    typed = names.place_named(table.map, text)
    return typed if typed.corner is not None or not typed.size else None


def corner_of(grid: Grid, typed: ParsedPlace) -> Point | None:
    if typed.corner is None:
        return None
    direction, corners = DIRECTION.read(Node(typed.corner)), grid.tiling.corner_names
    if direction not in corners:
        choices = listed(corners, last=" or ")
        raise CoverError(f"{square_name(typed.cell)} has no {direction} corner. Choose {choices}.")
    return grid.corners(typed.cell)[corners.index(direction)]


def aim_at(table: RulingContext, origin: Origin, text: str) -> tuple[Point, float]:
    """At the layer of a creature, or the surface on a bare square, that is nearest to the origin's level."""
    board, typed = table.board, _typed(table, text)
    if typed is None:
        creature = names.creature_named(table.map, text)
        point = board.grid.middle(table.map.cells_of(creature))
        levels = [units_to_feet(waist - WAIST) for waist in board.waists(creature)]
    else:
        point = corner_of(board.grid, typed) or board.grid.centre(typed.cell)
        stand_in = table.map.stand_in(typed.cell, elevation=typed.elevation)
        levels = [stand_in.elevation] if typed.level else board.surfaces(typed.cell)
    return point, min(levels, key=lambda level: abs(level - origin.holder.elevation))


def _stood_on(table: RulingContext, cell: Cell) -> float | None:
    """The surface that a bare square means, if that is not the ground: the only one that anybody stands on there."""
    there = {it.elevation for it in table.board.living if cell in table.map.cells_of(it)}
    stood_on = there.intersection(table.board.surfaces(cell))
    return stood_on.pop() if len(stood_on) == 1 else None


def origin_named(table: RulingContext, text: str) -> Origin:
    typed = _typed(table, text)
    if typed is None:
        holder = names.creature_named(table.map, text)
        origin = Origin(str(holder), holder, is_a_caster=True)
    else:
        elevation = typed.elevation if typed.level else _stood_on(table, typed.cell)
        holder, corner = (
            table.map.stand_in(typed.cell, elevation=elevation),
            f".{typed.corner}".lower(),
        )
        name = (
            holder.at
            + corner * (typed.corner is not None)
            + signed(holder.elevation) * bool(holder.elevation)
        )
        origin = Origin(name, holder, corner_of(table.board.grid, typed))
    inside = table.board.buried_in(table.map.cells_of(holder), holder.elevation)
    if inside and inside.kind.body == "barrier":
        advice = "Name the origin through a free square beside it."
        raise CoverError(f"{origin.name} is inside the {inside.kind.label}. {advice}")
    return origin
