"""What each of an observer's senses makes of a target, leaving aside any attempt to hide.

A big target is judged by its most visible square and layer, and two light obscurements stay light.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from cover_cli.geometry.passages.passage import Glimpse
from cover_cli.geometry.plane.slices import Slice
from cover_cli.model.creatures import Creature
from cover_cli.model.grid import COMPASS
from cover_cli.model.kinds import Kind
from cover_cli.model.scales import HEAVILY, LIGHTLY, TOTAL, UNOBSCURED, LightLevel, Obscured
from cover_cli.model.squares import Cell
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.cover.decision import decide
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.distance import range_ft
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.perception.light import Cube, Light, light_on
from cover_cli.rules.perception.obscurement import Obscurement
from cover_cli.rules.perception.reasons import Reason, Why
from cover_cli.rules.perception.senses import SIGHT, Sense, senses_of
from cover_cli.rules.rulesets import FIFTH
from cover_cli.rules.traits import traits_of


class Impression(NamedTuple):
    """What one sense makes of the target."""

    sense: Sense
    obscured: Obscured
    reasons: tuple[Reason, ...] = ()
    light: Light | None = None
    by_zone: bool = False

    @property
    def reaches(self) -> bool:
        return self.obscured < HEAVILY


class SightCheck:
    """One observer and one target. Each part is worked out only if it is asked for."""

    def __init__(
        self,
        board: Board,
        options: RuleOptions,
        observer: Creature,
        target: Creature,
        light: Light | None = None,
    ) -> None:
        """`light` is that on a one-square target, if the caller has already worked it out."""
        self._light = light
        self.board, self.options, self.observer, self.target = board, options, observer, target
        self._plain = RuleOptions(
            FIFTH, tuple(rule for rule in options.house if rule.grazes), over=options.over
        )
        self.eyeline = Shot(board, self._plain, observer, target, by_eye=True)
        self._senses = senses_of(observer, options.rules.edition)
        self._in_line: dict[tuple[Slice, Cell], bool] = {}

    @cached_property
    def range_ft(self) -> float:
        return range_ft(self.board, self.options.rules, self.observer, self.target)

    @cached_property
    def sees(self) -> bool:
        return any(self._view(sense, reach).reaches for sense, reach in self._senses if sense.sees)

    @cached_property
    def views(self) -> list[Impression]:
        """One for each sense that the observer has."""
        return [self._behind_cover(self._view(sense, reach)) for sense, reach in self._senses]

    @cached_property
    def best(self) -> Impression:
        """Of the senses that see, the first of those that see best."""
        return min((view for view in self.views if view.sense.sees), key=lambda view: view.obscured)

    @cached_property
    def reasons(self) -> tuple[Reason, ...]:
        """Why the target is seen no better than it is, by the best sense and by any special one that fails."""
        best = self.best
        failed = [
            it for it in self.views if it.sense.sees and it.sense is not SIGHT and not it.reaches
        ]
        views = [best, *failed] if best.obscured else [best]
        return tuple(dict.fromkeys(reason for view in views for reason in view.reasons))

    @cached_property
    def lights(self) -> dict[Cube, Light]:
        cubes = self._cubes_of(self.target)
        return dict(
            zip(cubes, [self._light] if self._light else light_on(self.board, cubes), strict=True)
        )

    def _cubes_of(self, creature: Creature) -> list[Cube]:
        return [
            (cell, waist)
            for waist in self.board.waists(creature)
            for cell in self.board.map.cells_of(creature)
        ]

    @cached_property
    def has_total_cover(self) -> bool:
        return (
            Shot(
                self.board, self._plain, self.observer, self.target, passage=self.eyeline.passage
            ).sightline()
            is None
        )

    @cached_property
    def _cover(self) -> Tier:
        return decide(self.eyeline).tier

    def hampers(self, view: Impression) -> bool:
        """Whether a Perception check by one sense is at disadvantage."""
        traits = traits_of(self.observer.traits, self.options.rules.edition)
        is_only_dim = (
            all(reason.why in (Why.LIGHT, Why.COLOURLESS) for reason in view.reasons)
            and not view.by_zone
        )
        return view.obscured == LIGHTLY and not (
            is_only_dim and any(trait.minds_no_dimness for trait in traits)
        )

    def _behind_cover(self, view: Impression) -> Impression:
        obscures = self.options.rules.edition.cover_obscures
        if obscures and view.sense.eyes and view.reaches and self._cover == Tier.THREE_QUARTERS:
            return view._replace(
                obscured=LIGHTLY,
                reasons=(*view.reasons, Reason(Why.BEHIND_COVER, cover=self._cover)),
            )
        return view

    def _view(self, sense: Sense, reach: float) -> Impression:
        failure = self._failure(sense, reach)
        if failure:
            return Impression(sense, HEAVILY, (failure,))
        if not sense.eyes:
            return Impression(sense, UNOBSCURED)
        views = []
        for glimpse, cell in self._patches():
            views.append(self._square(sense, glimpse, cell))
            if not views[-1].obscured and not views[-1].reasons:
                break
        return min(views, key=lambda view: (view.obscured, len(view.reasons)))

    def _failure(self, sense: Sense, reach: float) -> Reason | None:
        """Why a sense cannot reach the target at all."""
        observer, target = self.observer, self.target
        lifted = {
            condition
            for trait in traits_of(observer.traits)
            for condition in trait.sees
            if sense.eyes
        }
        for creature, conditions in (
            (observer, (*self.options.rules.edition.unaware, *sense.lost_when)),
            (target, sense.misses),
        ):
            for condition in conditions:
                if creature.has(condition) and not (creature is target and condition in lifted):
                    return Reason(Why.IN_CONDITION, creature, condition=condition)
            if sense.needs_ground and self.board.is_airborne(creature):
                return Reason(Why.AIRBORNE, creature)
        if self.range_ft > reach:
            return Reason(Why.OUT_OF_RANGE, senses=(sense,), number=reach)
        for creature in (observer, target):
            if zone := self._smothering(creature, sense):
                return Reason(Why.SMOTHERED, creature, zones=(zone,))
        if sense.stopped_by_total_cover and self.has_total_cover:
            return Reason(Why.STOPPED_BY_COVER, senses=(sense,))
        if sense.eyes and self.eyeline.sightline() is None:
            return Reason(Why.NO_SIGHTLINE, blocker=self.eyeline.seal(TOTAL))
        if sense.eyes and not self._in_front:
            return Reason(Why.FACING_AWAY, observer, (target,))
        return None

    def _smothering(self, creature: Creature, sense: Sense) -> Kind | None:
        if not self.board.has_zones:
            return None
        zones = (self.board.zones_at(*cube) for cube in self._cubes_of(creature))
        found = [
            [zone.kind for zone in there if zone.kind.smothers == sense.name] for there in zones
        ]
        return found[0][0] if all(found) else None

    @cached_property
    def _in_front(self) -> bool:
        """Whether some square's centre lies in the 90° cone that the observer faces, edges included."""
        if self.observer.facing is None:
            return True
        grid, (fx, fy) = self.board.grid, COMPASS[self.observer.facing]
        (x, y), (wx, wy) = grid.middle(self.eyeline.passage.source.cells), grid.tiling.weights
        # The cone's edges are 45° either side. Squaring with its sign kept takes the root out of a hex's stretch.
        edges = [(fx + fy, fy - fx), (fx - fy, fy + fx)]
        return any(
            all(wx * ex * dx * abs(ex * dx) + wy * ey * dy * abs(ey * dy) >= 0 for ex, ey in edges)
            for cx, cy in map(grid.centre, self.eyeline.passage.target.cells)
            for dx, dy in [(cx - x, cy - y)]
        )

    def _patches(self) -> Iterator[tuple[Glimpse, Cell]]:
        """Each way to see a square of a target that is in sight; or any one, if it cannot matter which."""
        passage = self.eyeline.passage
        are_alike = not self.board.has_zones and len(set(self.lights.values())) == 1
        is_only_one = len(passage.target.cells) == 1 and self.board.is_flat(
            self.observer, self.target
        )
        found = False
        for glimpse in () if are_alike or is_only_one else passage.glimpses():
            plane = glimpse.plane
            for cell in plane.target.cells:
                if (plane, cell) not in self._in_line:
                    self._in_line[plane, cell] = self.eyeline.gets_past(
                        plane.between(plane.source.cells, [cell])
                    )
                if self._in_line[plane, cell]:
                    found = True
                    yield glimpse, cell
        if not found:
            glimpse = next(passage.glimpses())
            yield from (
                (glimpse, cell) for cell in glimpse.plane.target.cells[: 1 if are_alike else None]
            )

    def _square(self, sense: Sense, glimpse: Glimpse, cell: Cell) -> Impression:
        cube = cell, glimpse.target_waist
        light = self.lights.get(cube) or light_on(self.board, [cube])[0]
        gloom = {LightLevel.DIM: sense.dim, LightLevel.DARK: sense.dark}.get(
            light.level, UNOBSCURED
        )
        if light.zone and light.zone.magical and sense.name not in light.zone.pierced_by:
            gloom = HEAVILY
        reasons = (
            [Reason(Why.LIGHT, light=light)]
            if light.level != LightLevel.BRIGHT or light.lamp
            else []
        )
        if light.level == LightLevel.DARK and gloom == LIGHTLY:
            reasons.append(Reason(Why.COLOURLESS, senses=(sense,)))
        obscurement = Obscurement(self.board, self.observer, sense)
        level, zones = obscurement.of(glimpse, cell, self.eyeline)
        if HEAVILY in (gloom, level):  # only what makes it unseen matters then
            reasons, zones = reasons if gloom == HEAVILY else [], zones if level == HEAVILY else []
        if zones and (zones != [light.zone] or not reasons):
            reasons.append(Reason(Why.IN_ZONES, obscured=level, zones=tuple(zones)))
        return Impression(sense, max(gloom, level), tuple(reasons), light, by_zone=level == LIGHTLY)
