"""From the words of a question about an area to its origin and template."""

from collections.abc import Mapping

from cover_cli.formats.values import DIRECTION, FEET
from cover_cli.model.errors import CoverError
from cover_cli.model.grid import Point
from cover_cli.model.nodes import Node
from cover_cli.model.squares import Cell, parse_square, square_name
from cover_cli.model.words import listed
from cover_cli.queries.naming import names
from cover_cli.queries.request import Table
from cover_cli.rules.areas.area import Area, Origin, Template
from cover_cli.rules.areas.spells import spell_named


def area(
    table: Table,
    origin: str,
    sizes: Mapping[str, str | None],
    spell: str | None,
    toward: str | None,
    around_corners: bool,
) -> Area:
    """`sizes` gives, for each shape, the feet asked for or `None`."""
    asked = {shape: size for shape, size in sizes.items() if size is not None}
    if len(asked) + (spell is not None) != 1:
        raise CoverError(
            "give the area one shape: --sphere, --cone, --line or --cube with its size in feet, or --spell."
        )
    aim = _point(table, toward) if toward is not None else None
    if spell is not None:
        name, known = spell_named(spell, table.options.rules.edition)
        template = Template(known.shape, known.feet, aim, known.around_corners or around_corners, name, known.save)
    else:
        ((shape, size),) = asked.items()
        template = Template(shape, FEET.read(Node(size)), aim, around_corners)
        if not template.feet:
            raise CoverError(f"a {shape} of 0 ft holds nothing. Give its size in feet, such as 20.")
    return Area(*table, _origin(table, origin), template)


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
