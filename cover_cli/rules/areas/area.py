"""Where an area's effect gets to.

It starts at waist height. A creature with a cube inside is judged from the origin, on its cubes inside;
with total cover it is not affected. An effect that goes around corners also reaches every cube joined to the origin
by steps inside the area that no total barrier stops, and cover gives no bonus against it.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cover_cli.geometry.height.prisms import LAYER, WAIST
from cover_cli.model.creatures import Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.grid import UNIT, Point, feet_to_units, units_to_feet
from cover_cli.model.squares import Cell
from cover_cli.model.tiers import Tier
from cover_cli.rules.areas.spread import Spread
from cover_cli.rules.areas.templates import Offset, Template, from_the_edge
from cover_cli.rules.board import Board
from cover_cli.rules.cover.decision import decide
from cover_cli.rules.cover.effects import effect_of
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.distance import range_ft
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.ruling import Blocker


class Origin(NamedTuple):
    name: str
    holder: Creature
    """The creature that names it, or a stand-in on the square that does."""
    corner: Point | None = None
    """Otherwise it is the centre."""
    is_a_caster: bool = False
    """Whether it is a creature, from whose edge a cone, line or cube starts. Cover is still judged from its centre."""


@dataclass(frozen=True)
class Caught:
    creature: Creature
    affected: bool
    cover: Tier
    dex_bonus: int | None
    blocked_by: tuple[Blocker, ...]
    ignored_by: str | None


class AreaEffect:
    def __init__(
        self, board: Board, options: RuleOptions, origin: Origin, template: Template
    ) -> None:
        self.board, self.options, self.origin, self.template = board, options, origin, template
        self._own_cells = board.map.cells_of(origin.holder)
        self.point = origin.corner or board.grid.middle(self._own_cells)
        self._height = feet_to_units(origin.holder.elevation) + WAIST
        point, elevation = template.toward or (self.point, origin.holder.elevation)
        self._aim = self._offset(point, feet_to_units(elevation) + WAIST)
        if template.is_aimed and not any(self._aim):
            raise CoverError(
                f"a {template.shape} needs a direction. Add --toward and a square other than the origin."
            )
        self._own_height = self._height
        if template.is_aimed and origin.is_a_caster and any(self._aim[:2]):
            (x, y, up), self._aim = from_the_edge(
                board.grid, template, origin.holder.span, self._aim
            )
            self.point, self._height = (
                Point((self.point[0] + x, self.point[1] + y)),
                self._height + up,
            )

    def _offset(self, point: Point, height: int) -> Offset:
        return point[0] - self.point[0], point[1] - self.point[1], height - self._height

    def holds(self, cell: Cell, waist: int) -> bool:
        grid, holder = self.board.grid, self.origin.holder
        is_own = (
            cell in self._own_cells
            and self._own_height <= waist < self._own_height + holder.span * LAYER
        )
        if is_own and self.template.shape != "sphere" and self.origin.corner is None:
            return False  # nobody is caught by anything else that starts from them
        if self.template.shape == "emanation":
            there = Creature("@", cell, elevation=units_to_feet(waist - WAIST))
            return range_ft(self.board, self.options.rules, holder, there) <= self.template.feet
        return self.template.holds(grid, self._offset(grid.centre(cell), waist), self._aim)

    @cached_property
    def cells(self) -> list[Cell]:
        """The squares of the map that the shape holds at some height, whether or not the effect gets there."""
        grid, size = self.board.grid, feet_to_units(self.template.feet)
        # Aimed level, a shape is widest at the origin's own height.
        layers = range(size // LAYER + 2 if self._aim[2] and self.template.is_aimed else 1)
        waists = [
            self._own_height + LAYER * layer * (-1 if self._aim[2] < 0 else 1) for layer in layers
        ]
        near = grid.cells_around([self.point], 2 * size + self.origin.holder.span * UNIT)
        return [cell for cell in near if any(self.holds(cell, waist) for waist in waists)]

    def reaches(self, creature: Creature) -> bool | None:
        """Whether a one-square creature would be affected; `None` if it is outside."""
        waist = feet_to_units(creature.elevation) + WAIST
        if not self.holds(creature.cell, waist):
            return None
        return bool(self._shot(creature, [creature.cell], 0).sightline()) or self._spreads_to(
            creature.cell, waist
        )

    def takes_in(self, creature: Creature) -> bool:
        """Whether the shape holds any of it, whether or not the effect gets there."""
        cells = self.board.map.cells_of(creature)
        return any(
            self.holds(cell, waist) for waist in self.board.waists(creature) for cell in cells
        )

    def is_in_line_of_effect(self, caster: Creature) -> bool:
        """Whether some line from its space to the origin is free of total cover."""
        cells, layers = list(self.board.map.cells_of(caster)), range(len(self.board.waists(caster)))
        return any(self._shot(caster, cells, layer).sightline() for layer in layers)

    def judge(self, creature: Creature) -> Caught | None:
        """`None` if it has no cube inside."""
        waists, cells = self.board.waists(creature), self.board.map.cells_of(creature)
        inside = [[cell for cell in cells if self.holds(cell, waist)] for waist in waists]
        decisions = [
            decide(self._shot(creature, own, layer)) for layer, own in enumerate(inside) if own
        ]
        if not decisions:
            return None
        working = min(decisions, key=lambda decision: decision.tier.grade).working
        effect = effect_of(working.cover, self.options, None)
        cubes = ((cell, waist) for waist, own in zip(waists, inside, strict=True) for cell in own)
        affected = working.cover != Tier.TOTAL or any(self._spreads_to(*cube) for cube in cubes)
        bonus = 0 if affected and self.template.around_corners else effect.dex_bonus
        blockers = (
            working.sealed_by
            or working.corners[0].blockers
            or tuple(filter(None, [working.stands_on]))
        )
        return Caught(creature, affected, working.cover, bonus, blockers, effect.ignored_by)

    def _shot(self, creature: Creature, cells: list[Cell], layer: int) -> Shot:
        holder, corner = self.origin.holder, self.origin.corner
        passage = self.board.passage_from_a_point(holder, corner, creature, cells, layer)
        around = None if passage.starts_on_a_corner else holder
        return Shot(self.board, self.options, None, creature, passage=passage, around=around)

    def _spreads_to(self, cell: Cell, waist: int) -> bool:
        return self.template.around_corners and self._spread.gets_to(cell, waist)

    @cached_property
    def _spread(self) -> Spread:
        return Spread(self.board, self._own_cells, self._own_height, self.holds)
