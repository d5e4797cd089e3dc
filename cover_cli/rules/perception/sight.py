"""What each of an observer's senses makes of a target, leaving aside any attempt to hide.

A big target is judged by its most visible square, and two light obscurements stay light.
"""

from functools import cached_property
from typing import NamedTuple

from cover_cli.geometry.plane.sightlines import sightline
from cover_cli.geometry.terrain.zones import zones_of
from cover_cli.model.creatures import Creature
from cover_cli.model.grid import COMPASS
from cover_cli.model.kinds import HEAVILY, LIGHTLY, TOTAL, Kind
from cover_cli.model.squares import Cell
from cover_cli.model.tiers import Tier
from cover_cli.model.words import feet, listed
from cover_cli.rules.board import Board
from cover_cli.rules.cover import fifth
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.distance import range_ft
from cover_cli.rules.options import Options
from cover_cli.rules.perception.light import Light, light_on
from cover_cli.rules.perception.obscurement import Obscurement
from cover_cli.rules.perception.senses import Sense, senses_of
from cover_cli.rules.traits import traits_of

SIGHT = ("clear", "lightly-obscured", "unseen")
"""By how much the target is obscured."""


class View(NamedTuple):
    """What one sense makes of the target."""

    sense: Sense
    obscured: int
    reasons: tuple[str, ...] = ()
    light: Light | None = None
    by_zone: bool = False

    @property
    def reaches(self) -> bool:
        return self.obscured < HEAVILY


def _is_glass(kind: Kind) -> bool:
    return kind.grade == TOTAL and not kind.opaque


class Look:
    """One observer and one target. Each part is worked out only if it is asked for."""

    def __init__(
        self, board: Board, options: Options, observer: Creature, target: Creature, light: Light | None = None
    ) -> None:
        """`light` is that on a one-square target, if the caller has already worked it out."""
        self._light = light
        self.board, self.options, self.observer, self.target = board, options, observer, target
        self._plain = Options(fifth.RULES, over=options.over)
        self.eyeline = Shot(board, self._plain, observer, target, without=_is_glass)
        self._senses = senses_of(observer)

    @cached_property
    def range_ft(self) -> float:
        return range_ft(self.board.map, self.options.rules, self.observer, self.target)

    @cached_property
    def sees(self) -> bool:
        return any(self._view(sense, reach).reaches for sense, reach in self._senses if sense.sees)

    @cached_property
    def views(self) -> list[View]:
        """One for each sense that the observer has."""
        return [self._behind_cover(self._view(sense, reach)) for sense, reach in self._senses]

    @cached_property
    def best(self) -> View:
        """Of the senses that see, the first of those that see best."""
        return min((view for view in self.views if view.sense.sees), key=lambda view: view.obscured)

    @cached_property
    def reasons(self) -> tuple[str, ...]:
        """Why the target is seen no better than it is, by the best sense and by any special one that fails."""
        best = self.best
        failed = [it for it in self.views if it.sense.sees and it.sense.name != "sight" and not it.reaches]
        views = [best, *failed] if best.obscured else [best]
        return tuple(dict.fromkeys(reason for view in views for reason in view.reasons))

    @cached_property
    def lights(self) -> dict[Cell, Light]:
        cells = self.eyeline.target.cells
        return dict(zip(cells, [self._light] if self._light else light_on(self.board, cells), strict=True))

    @cached_property
    def has_total_cover(self) -> bool:
        return Shot(self.board, self._plain, self.observer, self.target).sightline() is None

    @cached_property
    def _cover(self) -> Tier:
        return fifth.tier(self.eyeline)

    def _behind_cover(self, view: View) -> View:
        if view.sense.eyes and view.reaches and self._cover == Tier.THREE_QUARTERS:
            return view._replace(obscured=LIGHTLY, reasons=(*view.reasons, "behind three-quarters cover"))
        return view

    def _view(self, sense: Sense, reach: float) -> View:
        failure = self._failure(sense, reach)
        if failure:
            return View(sense, HEAVILY, (failure,))
        if not sense.eyes:
            return View(sense, 0)
        views = [self._square(sense, cell) for cell in self._squares_in_line]
        return min(views, key=lambda view: (view.obscured, len(view.reasons)))

    def _failure(self, sense: Sense, reach: float) -> str | None:
        """Why a sense cannot reach the target at all."""
        observer, target = self.observer, self.target
        lifted = {condition for trait in traits_of(observer.traits) for condition in trait.sees if sense.eyes}
        for creature, conditions in ((observer, ("dead", *sense.lost_when)), (target, sense.misses)):
            for condition in conditions:
                if condition in creature.conditions and not (creature is target and condition in lifted):
                    return f"{creature.name} is {condition}"
        if self.range_ft > reach:
            return f"beyond {sense.label} {feet(reach)}"
        for creature in (observer, target):
            if zone := self._smothering(creature, sense):
                return f"{creature.name} is in {zone.label}"
        if sense.stopped_by_total_cover and self.has_total_cover:
            return f"total cover stops {sense.label}"
        if sense.eyes and self.eyeline.sightline() is None:
            blockers = [str(self.board.blocker(*seal)) for seal in self.eyeline.seals(TOTAL)]
            return f"no sightline past the {blockers[0]}" if blockers else "no sightline"
        if sense.eyes and not self._in_front:
            return f"{observer.name} is facing {(observer.facing or '').upper()}, away from {target.name}"
        return None

    def _smothering(self, creature: Creature, sense: Sense) -> Kind | None:
        zones = zones_of(self.board.map.layout)
        if not zones.exist:
            return None
        cells = self.board.map.cells_of(creature)
        found = [[zone.kind for zone in zones.at(cell) if zone.kind.smothers == sense.name] for cell in cells]
        return found[0][0] if all(found) else None

    @cached_property
    def _in_front(self) -> bool:
        """Whether some square's centre lies in the 90° cone that the observer faces, edges included."""
        if self.observer.facing is None:
            return True
        grid, (fx, fy) = self.board.grid, COMPASS[self.observer.facing]
        (x, y), (wx, wy) = grid.middle(self.eyeline.source.cells), grid.tiling.weights
        # The cone's edges are 45° either side. Squaring with its sign kept takes the root out of a hex's stretch.
        edges = [(fx + fy, fy - fx), (fx - fy, fy + fx)]
        return any(
            all(wx * ex * dx * abs(ex * dx) + wy * ey * dy * abs(ey * dy) >= 0 for ex, ey in edges)
            for cx, cy in map(grid.centre, self.eyeline.target.cells)
            for dx, dy in [(cx - x, cy - y)]
        )

    @cached_property
    def _squares_in_line(self) -> list[Cell]:
        """The squares of a target in sight that have a sightline; or any one, if it cannot matter which."""
        source, target, walls = self.eyeline.source, self.eyeline.target, self.eyeline.barriers(TOTAL)
        are_alike = not zones_of(self.board.map.layout).exist and len(set(self.lights.values())) == 1
        if len(target.cells) == 1 or are_alike:
            return [target.cells[0]]
        return [cell for cell in target.cells if sightline(source, target.part([cell]), walls)] or list(target.cells)

    def _square(self, sense: Sense, cell: Cell) -> View:
        light = self.lights[cell]
        gloom = {"dim": sense.dim, "dark": sense.dark}.get(light.level, 0)
        if light.zone and light.zone.magical and sense.name not in light.zone.pierced_by:
            gloom = HEAVILY
        reasons = [str(light)] if light.level != "bright" or light.lamp else []
        if light.level == "dark" and gloom == LIGHTLY:
            reasons.append(f"{sense.label} makes it dim and colourless")
        obscurement = Obscurement(self.board, self.observer, sense)
        level, zones = obscurement.of(self.eyeline.target.part([cell]), self.eyeline.barriers(TOTAL))
        if HEAVILY in (gloom, level):  # only what makes it unseen matters then
            reasons, zones = reasons if gloom == HEAVILY else [], zones if level == HEAVILY else []
        if zones and (zones != [light.zone] or not reasons):
            degree = "heavily" if level == HEAVILY else "lightly"
            reasons.append(f"{degree} obscured by {listed([kind.label for kind in zones])}")
        return View(sense, max(gloom, level), tuple(reasons), light, by_zone=level == LIGHTLY)
