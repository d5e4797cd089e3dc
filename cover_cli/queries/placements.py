"""Where should it put an area, to catch the most enemies and nobody else?

A spell with a range is tried from each corner of the grid, on the ground and level with each enemy. One that starts at
its caster is aimed at each enemy and each square. A shape holds at least those whom it affects, so the shapes that hold
most are judged first, and the rest only while they could do better.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from math import inf
from typing import NamedTuple

from cover_cli.model import limits
from cover_cli.model.creatures import Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.grid import UNIT, Point, feet_to_units
from cover_cli.model.heights import signed
from cover_cli.model.squares import Cell, square_name
from cover_cli.queries.area import Area, aim_at, area_of, origin_named, template_of
from cover_cli.queries.context import RulingContext
from cover_cli.queries.rules_used import RulesUsed
from cover_cli.rules.areas.area import AreaEffect, Origin
from cover_cli.rules.areas.templates import Template
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.distance import range_ft
from cover_cli.rules.spells import SELF

_LISTED = 5


@dataclass(frozen=True)
class Placement:
    origin: str
    toward: str | None
    """Both as `area` takes them."""
    enemies: tuple[Creature, ...]
    area: Area


@dataclass(frozen=True)
class Placements(RulesUsed):
    caster: Creature
    spell: str | None
    range_ft: float | None
    """`None` if it has no limit, and 0 if it starts at the caster."""
    placements: tuple[Placement, ...]
    """Best first. None catches only those whom an earlier one does."""


class _Choice(NamedTuple):
    origin: str
    toward: str | None
    blast: AreaEffect


def placements(
    table: RulingContext,
    caster_name: str,
    sizes: Mapping[str, str | None],
    spell: str | None,
    around_corners: bool,
    track: ProgressTracker = iter,
) -> Placements:
    caster, template = table.creature(caster_name), template_of(table, sizes, spell, around_corners)
    reach, enemies = _range_of(table, template), table.board.enemies_of(caster)
    if not enemies:
        raise CoverError(
            f"{caster.name} has no living enemy to catch. With --best, name the caster, not the origin."
        )
    friends = [caster, *(it for it in table.board.living if it not in enemies and it != caster)]
    if reach == SELF:
        offered = _from_itself(table, caster, template, enemies)
    else:
        offered = _from_corners(table, caster, template, enemies, reach)
    choices = [
        (choice, held)
        for choice in offered
        if (held := set(filter(choice.blast.takes_in, enemies)))
    ]
    choices.sort(key=lambda it: -len(it[1]))

    found: list[tuple[_Choice, set[Creature]]] = []
    for choice, held in map(choices.__getitem__, track(range(len(choices)))):
        if len(found) >= _LISTED and len(held) <= len(found[_LISTED - 1][1]):
            break
        if any(held <= caught for _, caught in found) or any(
            _affects(choice.blast, it) for it in friends
        ):
            continue
        if reach != SELF and not choice.blast.is_in_line_of_effect(caster):
            continue
        caught = {it for it in held if _affects(choice.blast, it)}
        if caught and not any(caught <= other for _, other in found):
            found = [*(it for it in found if not it[1] < caught), (choice, caught)]
            found.sort(key=lambda it: -len(it[1]))

    best = tuple(
        Placement(
            origin,
            toward,
            tuple(filter(caught.__contains__, enemies)),
            area_of(table, blast.origin, blast.template),
        )
        for (origin, toward, blast), caught in found[:_LISTED]
    )
    return Placements(*table.under, caster, template.spell, None if reach == inf else reach, best)


def _affects(blast: AreaEffect, creature: Creature) -> bool:
    caught = blast.judge(creature)
    return caught is not None and caught.affected


def _range_of(table: RulingContext, template: Template) -> float:
    """`--range` comes before a spell's own. With neither, only a sphere or a cylinder leaves its caster."""
    if table.options.range and template.shape in ("sphere", "cube"):
        return table.options.range.long
    if template.range_ft is not None:
        return template.range_ft
    return inf if template.shape == "sphere" else SELF


def _from_itself(
    table: RulingContext, caster: Creature, template: Template, enemies: list[Creature]
) -> Iterator[_Choice]:
    origin, grid = Origin(str(caster), caster, is_a_caster=True), table.board.grid
    if not template.is_aimed:
        yield _Choice(caster.name, None, AreaEffect(*table, origin, template))
        return
    own = table.map.cells_of(caster)
    middle = grid.middle(own)
    squares = [
        square_name(it)
        for it in grid.cells_around([middle], feet_to_units(template.feet) + UNIT)
        if it not in own
    ]
    limits.PLACEMENTS.check(len(squares), None)
    names = {it.symbol.upper() for it in table.map.creatures} | {
        it.name.upper() for it in table.map.creatures
    }
    for toward in [*(it.name for it in enemies), *("@" * (it in names) + it for it in squares)]:
        aim = aim_at(table, origin, toward)
        if aim != (middle, caster.elevation):
            yield _Choice(
                caster.name, toward, AreaEffect(*table, origin, template._replace(toward=aim))
            )


def _from_corners(
    table: RulingContext,
    caster: Creature,
    template: Template,
    enemies: list[Creature],
    reach: float,
) -> Iterator[_Choice]:
    """The nearest to the caster first."""
    board, grid, tried = table.board, table.board.grid, set[object]()
    for holder in _holders(table, caster, template, enemies, reach):
        # Away from walls, the square that a corner is named through makes no difference.
        side = (
            None if board.is_flat() and not board.scene.around(holder.cell).walls else holder.cell
        )
        is_plain = board.surfaces(holder.cell) == [holder.elevation]
        for corner, name in zip(grid.corners(holder.cell), grid.tiling.corner_names, strict=True):
            if (corner, holder.elevation, side) in tried:
                continue
            tried.add((corner, holder.elevation, side))
            typed = f"{holder.at}.{name}" + ("" if is_plain else signed(holder.elevation))
            origin = origin_named(table, typed)
            for cell in _beside(table, corner) if template.is_aimed else [None]:
                toward = cell and f"@{square_name(cell)}" + (
                    "" if board.is_flat() else signed(holder.elevation)
                )
                aim = cell and (grid.centre(cell), holder.elevation)
                yield _Choice(
                    typed, toward, AreaEffect(*table, origin, template._replace(toward=aim))
                )


def _holders(
    table: RulingContext,
    caster: Creature,
    template: Template,
    enemies: list[Creature],
    reach: float,
) -> list[Creature]:
    """Stand-ins on the places in range from which the shape might hold an enemy."""
    board, battlemap, places = table.board, table.map, set[tuple[Cell, float]]()
    for enemy in enemies:
        centres = list(map(board.grid.centre, battlemap.cells_of(enemy)))
        for cell in board.grid.cells_around(centres, feet_to_units(template.feet) + UNIT):
            places.update(product([cell], [enemy.elevation, battlemap.layout.ground.at(cell)]))
            limits.PLACEMENTS.check(len(places), None)
    stand_ins = (
        battlemap.stand_in(cell, elevation=elevation) for cell, elevation in sorted(places)
    )
    distances = {it: range_ft(board, table.options.rules, caster, it) for it in stand_ins}
    near = sorted((it for it in distances if distances[it] <= reach), key=distances.__getitem__)
    return [it for it in near if board.can_stand(it.cell, 1, it.elevation)]


def _beside(table: RulingContext, corner: Point) -> list[Cell]:
    """The squares that meet at a corner."""
    grid = table.board.grid
    return [cell for cell in grid.cells_around([corner]) if corner in grid.corners(cell)]
