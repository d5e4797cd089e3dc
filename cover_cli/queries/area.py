"""Who is caught in an area?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cover_cli.formats.values import DIRECTION, FEET
from cover_cli.model.creatures import Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.grid import Point
from cover_cli.model.nodes import Node
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, parse_square, square_name
from cover_cli.model.words import listed
from cover_cli.queries.naming import names
from cover_cli.queries.request import Table
from cover_cli.queries.results import Ruled
from cover_cli.rules.areas.area import Blast, Caught, Origin
from cover_cli.rules.areas.templates import Template
from cover_cli.rules.cover.ruling import Position
from cover_cli.rules.spells import spell_named


@dataclass(frozen=True)
class Area(Ruled):
    origin: Position
    shape: str
    size_ft: float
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
    table: Table,
    origin: str,
    sizes: Mapping[str, str | None],
    spell: str | None,
    toward: str | None,
    around_corners: bool,
    among: Sequence[Creature] | None = None,
) -> Area:
    """`among` are those to judge, if not everyone on the map."""
    template, start = _template(table, sizes, spell, toward, around_corners), _origin(table, origin)
    blast = Blast(*table, start, template)
    return Area(
        *table.under,
        origin=table.board.grid.coordinates(*blast.point),
        shape=template.shape,
        size_ft=template.feet,
        spell=template.spell,
        save=template.save,
        around_corners=template.around_corners,
        cells=tuple(blast.cells),
        creatures=tuple(filter(None, map(blast.judge, table.map.creatures if among is None else among))),
        start=start,
        template=template,
    )


def reach_in(table: Table, found: Area, window: Block) -> dict[Cell, bool]:
    """For each of an area's squares in a window where someone could stand, whether they would be affected."""
    blast = Blast(*table, found.start, found.template)
    return {cell: blast.reaches(cell) for cell in found.cells if window.holds(cell) and table.board.can_stand(cell)}


def _template(
    table: Table, sizes: Mapping[str, str | None], spell: str | None, toward: str | None, around_corners: bool
) -> Template:
    """`sizes` gives, for each shape, the feet asked for or `None`."""
    asked = {shape: size for shape, size in sizes.items() if size is not None}
    if len(asked) + (spell is not None) != 1:
        raise CoverError(
            "give the area one shape: --sphere, --cone, --line or --cube with its size in feet, or --spell."
        )
    aim = _point(table, toward) if toward is not None else None
    if spell is not None:
        name, known = spell_named(spell, table.options.rules.edition.spells)
        template = Template(known.shape, known.feet, aim, known.around_corners or around_corners, name, known.save)
    else:
        ((shape, size),) = asked.items()
        template = Template(shape, FEET.read(Node(size)), aim, around_corners)
        if not template.feet:
            raise CoverError(f"a {shape} of 0 ft holds nothing. Give its size in feet, such as 20.")
    return template


def _corner(table: Table, text: str) -> tuple[Cell, Point] | None:
    """The square and point that `D4.ne` names, if the text is of that form."""
    square, dot, name = text.removeprefix("@").partition(".")
    if not dot or not parse_square(square) or names.by_name(table.map.creatures, text):
        return None
    grid, direction = table.board.grid, DIRECTION.read(Node(name))
    cell, corners = grid.square(square), grid.tiling.corner_names
    if direction not in corners:
        raise CoverError(f"{square_name(cell)} has no {direction} corner. Choose {listed(corners, last=' or ')}.")
    return cell, grid.corners(cell)[corners.index(direction)]


def _square_or_creature(table: Table, text: str) -> tuple[str, tuple[Cell, ...]]:
    cell = parse_square(text.removeprefix("@"))
    if cell and table.board.grid.holds(cell) and not names.by_name(table.map.creatures, text):
        return square_name(cell), (cell,)
    creature = names.creature_named(table.map, text)
    return str(creature), table.map.cells_of(creature)


def _point(table: Table, text: str) -> Point:
    corner = _corner(table, text)
    return corner[1] if corner else table.board.grid.middle(_square_or_creature(table, text)[1])


def _origin(table: Table, text: str) -> Origin:
    corner = _corner(table, text)
    name, cells = (text.removeprefix("@"), (corner[0],)) if corner else _square_or_creature(table, text)
    if corner:
        name = f"{square_name(corner[0])}.{name.partition('.')[2].lower()}"
    inside = table.board.scene.buried_in(cells)
    if inside and inside.kind.body == "barrier":
        raise CoverError(f"{name} is inside the {inside.kind.label}. Name the origin through a free square beside it.")
    return Origin(name, table.board.scene.space(cells), corner[1] if corner else None)
