"""The `area --best` question: where to put an area to catch the most enemies and nobody else.

A caster who chooses its targets need spare nobody, and a spell that helps is put on friends. Those
whom the area is meant for are its targets.

An area with a range is tried from each corner of the grid, both on the ground and level with each
target. One that starts at its caster is aimed at each target and at each square nearby.

Finding who is inside a shape is cheap, and judging who is affected behind cover is not. Everyone
who is affected is inside, so the candidates with most targets inside are judged first, and the
rest only while they could still do better.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from cover_cli.geometry.height.prisms import WAIST
from cover_cli.model import limits
from cover_cli.model.actions import RANGE_SELF, Prevention
from cover_cli.model.creatures import Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.grid import Grid
from cover_cli.model.heights import signed_elevation
from cover_cli.model.squares import Cell, square_name
from cover_cli.model.units import UNIT, Point, feet_to_units
from cover_cli.queries.area import Area, area_of
from cover_cli.queries.area_origins import aim_at, origin_named
from cover_cli.queries.area_templates import template_of
from cover_cli.queries.context import RulingContext
from cover_cli.queries.rules_used import RulesUsed
from cover_cli.rules.actions.prevention import area_preventions
from cover_cli.rules.areas.area import AreaEffect, Origin
from cover_cli.rules.areas.templates import Template
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.distance import range_ft

_MOST_LISTED = 5


@dataclass(frozen=True)
class Placement:
    """One way to put an area so that it affects some enemies and nobody else."""

    origin: str
    """This is where the area starts, written as `area` takes it, such as `D4.ne`."""
    toward: str | None
    """This is where it is aimed, written as `area` takes it, or None if it needs no aim."""
    enemies: tuple[Creature, ...]
    """These are the enemies that it affects."""
    area: Area
    """This is what `area` answers for that origin and aim."""
    targets: tuple[Creature, ...] = ()
    """These are the `enemies` or, for a spell that helps, the friends that it affects."""


@dataclass(frozen=True)
class Placements(RulesUsed):
    """The result of `placements`: the best ways for one caster to put an area."""

    caster: Creature
    """This is the creature that casts it."""
    spell: str | None
    """This is the spell's name, or None if a shape was given instead."""
    range_ft: float | None
    """This is how far away it may start, in feet: None for no limit, and 0 for at the caster."""
    placements: tuple[Placement, ...]
    """These are up to five ways, best first. Each catches a set that no earlier one includes."""
    using: str | None = None
    """This names the spell or the action, or is None if a shape was given instead."""

    @property
    def summary(self) -> str:
        """The best of them in one line."""
        if not self.placements:
            name = (self.using or "the area").replace("-", " ")
            return f"{self.caster.name} has no place for {name} that catches only enemies."
        best = self.placements[0]
        aim = f" toward {best.toward.removeprefix('@')}" if best.toward else ""
        return f"Best{aim}: {best.area.summary}"


class _Candidate(NamedTuple):
    """An origin and an aim to try, both as `area` takes them, with the effect that they give."""

    origin: str
    toward: str | None
    effect: AreaEffect


class _Catch(NamedTuple):
    """A candidate with some targets: those inside its shape, or once judged, those it affects."""

    candidate: _Candidate
    targets: set[Creature]


def placements(
    context: RulingContext,
    caster_name: str,
    sizes: Mapping[str, str | None],
    spell: str | None,
    around_corners: bool,
    track: ProgressTracker = iter,
) -> Placements:
    """Return the best ways for a caster to put a shape or a spell, given as for `area`."""
    caster = context.creature(caster_name)
    template = template_of(context, sizes, spell, around_corners, caster)
    casting_range = _casting_range(context, template)
    targets, to_spare = _whom_to_catch_and_spare(context, caster, template)

    if casting_range == RANGE_SELF:
        candidates = _candidates_from_caster(context, caster, template, targets)
    else:
        template = template._replace(is_centred=template.shape == "emanation")
        stand_ins = _stand_ins_in_range(context, caster, template, targets, casting_range)
        candidates = _candidates_from_corners(context, caster, stand_ins, template)
    prospects = _most_targets_inside_first(context.board, candidates, targets)
    best = _best_catches(prospects, to_spare, track)
    return Placements(
        rules=context.options.rules.name,
        house=context.options.house_names,
        caster=caster,
        spell=template.spell,
        range_ft=None if casting_range == inf else casting_range,
        placements=tuple(_placement_of(context, catch, targets) for catch in best),
        using=template.action.name if template.action else None,
    )


def _whom_to_catch_and_spare(
    context: RulingContext, caster: Creature, template: Template
) -> tuple[list[Creature], list[Creature]]:
    """Return the creatures that an area is meant for, and those that it must not affect."""
    action = template.action
    others = [creature for creature in context.board.living if creature != caster]
    if action and action.is_helpful:
        return [caster, *(other for other in others if other.sides_with(caster))], []

    enemies = context.board.enemies_of(caster)
    if not enemies:
        raise CoverError(
            f"{caster.name} has no living enemy to catch."
            " With --best, name the caster, not the origin."
        )
    if action and action.chooses_targets:
        return enemies, []
    return enemies, [caster, *(other for other in others if other not in enemies)]


def _casting_range(context: RulingContext, template: Template) -> float:
    """Return how many feet from its caster an area may start, or else `RANGE_SELF`.

    For a sphere, cylinder or cube, `--range` comes before a spell's own range. With neither, a
    sphere or cylinder can start anywhere, and any other shape starts at its caster.
    """
    if context.options.range and template.shape in ("sphere", "cube"):
        return context.options.range.long
    if template.range_ft is not None:
        return template.range_ft
    return inf if template.shape == "sphere" else RANGE_SELF


def _placement_of(context: RulingContext, catch: _Catch, targets: list[Creature]) -> Placement:
    """Return a catch as a result, with its targets in the order that they have in `targets`."""
    candidate = catch.candidate
    action = candidate.effect.template.action
    affected = tuple(target for target in targets if target in catch.targets)
    return Placement(
        origin=candidate.origin,
        toward=candidate.toward,
        enemies=() if action and action.is_helpful else affected,
        targets=affected,
        area=area_of(context, candidate.effect.origin, candidate.effect.template),
    )


def _most_targets_inside_first(
    board: Board, candidates: Iterable[_Candidate], targets: list[Creature]
) -> list[_Catch]:
    """Return each candidate that has any targets inside its shape, with those targets."""
    bodies = [(target, board.cubes_of(target)) for target in targets]
    prospects = []
    for candidate in candidates:
        inside = {target for target, cubes in bodies if candidate.effect.holds_any(cubes)}
        if inside:
            prospects.append(_Catch(candidate, inside))
    return _largest_first(prospects)


def _best_catches(
    prospects: list[_Catch],
    to_spare: list[Creature],
    track: ProgressTracker,
) -> list[_Catch]:
    """Return the few candidates that affect most targets, each with the targets that it affects.

    Args:
        prospects: The candidates with the targets inside their shapes, the most first.
        to_spare: The creatures that must not be affected.
        track: Shows the progress of the search.
    """
    best: list[_Catch] = []
    for index in track(range(len(prospects))):
        candidate, inside = prospects[index]
        effect = candidate.effect
        if len(best) >= _MOST_LISTED and len(inside) <= len(best[_MOST_LISTED - 1].targets):
            break
        if _is_already_caught(inside, best):
            continue
        if any(_affects(effect, creature) for creature in to_spare):
            continue
        if not _is_open_to_caster(effect):
            continue
        affected = {target for target in inside if _affects(effect, target)}
        if affected and not _is_already_caught(affected, best):
            not_outdone = [catch for catch in best if not catch.targets.issubset(affected)]
            best = _largest_first([*not_outdone, _Catch(candidate, affected)])
    return best[:_MOST_LISTED]


def _is_open_to_caster(effect: AreaEffect) -> bool:
    """Return whether a caster has a clear path to an area's origin, and sees it if it must."""
    caster = effect.origin.cast_by
    if caster is None:
        return True
    return effect.is_in_line_of_effect(caster) and Prevention.SIGHT not in area_preventions(effect)


def _largest_first(catches: list[_Catch]) -> list[_Catch]:
    """Return catches by their number of targets. Those that tie stay in the order given."""
    return sorted(catches, key=lambda catch: len(catch.targets), reverse=True)


def _is_already_caught(targets: set[Creature], catches: list[_Catch]) -> bool:
    """Return whether any single catch has all of these targets."""
    return any(targets.issubset(catch.targets) for catch in catches)


def _affects(effect: AreaEffect, creature: Creature) -> bool:
    outcome = effect.judge(creature)
    return outcome is not None and outcome.affected


def _candidates_from_caster(
    context: RulingContext, caster: Creature, template: Template, targets: list[Creature]
) -> Iterator[_Candidate]:
    """Yield each way to aim an area that starts at its caster: at a target, then at a square."""
    board, options = context
    origin = Origin(str(caster), caster, is_a_caster=True)
    if not template.is_aimed:
        yield _Candidate(caster.name, None, AreaEffect(board, options, origin, template))
        return

    at_itself = (board.grid.middle(context.map.cells_of(caster)), caster.elevation)
    target_names = [target.name for target in targets]
    for toward in target_names + _squares_to_aim_at(context, caster, template):
        aim = aim_at(context, origin, toward)
        if aim != at_itself:
            effect = AreaEffect(board, options, origin, template._replace(toward=aim))
            yield _Candidate(caster.name, toward, effect)


def _squares_to_aim_at(context: RulingContext, caster: Creature, template: Template) -> list[str]:
    """Return the names of the squares around a caster, out to just beyond the shape's size.

    A square that could be taken for a creature, as `G2` could for `g2`, is written `@G2`.
    """
    grid = context.board.grid
    caster_cells = context.map.cells_of(caster)
    nearby = grid.cells_around([grid.middle(caster_cells)], feet_to_units(template.feet) + UNIT)
    squares = [square_name(cell) for cell in nearby if cell not in caster_cells]
    limits.PLACEMENTS.check(len(squares), None)

    creature_names = set()
    for creature in context.map.creatures:
        creature_names.add(creature.name.upper())
        creature_names.add(creature.symbol.upper())
    return [f"@{square}" if square in creature_names else square for square in squares]


def _stand_ins_in_range(
    context: RulingContext,
    caster: Creature,
    template: Template,
    targets: list[Creature],
    casting_range: float,
) -> list[Creature]:
    """Return a stand-in on each place in range from which the shape might hold a target.

    Places with no room for a creature are left out. The nearest to the caster come first.
    """
    board = context.board
    distances = {}
    for cell, elevation in sorted(_places_near_targets(context, template, targets)):
        stand_in = context.map.stand_in(cell, elevation=elevation)
        distance = range_ft(board, context.options.rules, caster, stand_in)
        if distance <= casting_range and board.can_stand(cell, span=1, elevation=elevation):
            distances[stand_in] = distance
    return sorted(distances, key=lambda stand_in: distances[stand_in])


def _places_near_targets(
    context: RulingContext, template: Template, targets: list[Creature]
) -> set[tuple[Cell, float]]:
    """Return the cells near each target, at both that target's elevation and the ground's."""
    grid = context.board.grid
    ground = context.map.layout.ground
    margin = feet_to_units(template.feet) + UNIT
    places = set()
    for target in targets:
        centres = [grid.centre(cell) for cell in context.map.cells_of(target)]
        for cell in grid.cells_around(centres, margin):
            places.add((cell, target.elevation))
            places.add((cell, ground.at(cell)))
            limits.PLACEMENTS.check(len(places), None)
    return places


def _candidates_from_corners(
    context: RulingContext, caster: Creature, stand_ins: list[Creature], template: Template
) -> Iterator[_Candidate]:
    """Yield an area from each corner of the stand-ins' squares, aimed each way if it needs aim."""
    board, options = context
    for origin_text, corner, elevation in _distinct_corners(context, stand_ins):
        origin = origin_named(context, origin_text)._replace(cast_by=caster)
        if not template.is_aimed:
            yield _Candidate(origin_text, None, AreaEffect(board, options, origin, template))
            continue
        for cell in _cells_meeting_at(board.grid, corner):
            toward = f"@{square_name(cell)}"
            if not board.is_flat():
                toward += signed_elevation(elevation)
            aimed = template._replace(toward=(board.grid.centre(cell), elevation))
            yield _Candidate(origin_text, toward, AreaEffect(board, options, origin, aimed))


def _distinct_corners(
    context: RulingContext, stand_ins: list[Creature]
) -> Iterator[tuple[str, Point, float]]:
    """Yield the name, point and elevation of each corner of the stand-ins' squares.

    A corner is named through one of the squares that meet there, and a wall can run between those.
    So it is yielded for each of them, except away from walls, where once is enough.
    """
    board = context.board
    grid = board.grid
    yielded: set[tuple[Point, float, Cell | None]] = set()
    for stand_in in stand_ins:
        cell = stand_in.cell
        elevation = stand_in.elevation
        named_through = cell if _is_near_a_wall(board, stand_in) else None
        is_only_surface = board.surfaces(cell) == [elevation]
        height_suffix = "" if is_only_surface else signed_elevation(elevation)
        for corner, corner_name in zip(grid.corners(cell), grid.tiling.corner_names, strict=True):
            if (corner, elevation, named_through) not in yielded:
                yielded.add((corner, elevation, named_through))
                yield f"{stand_in.at}.{corner_name}{height_suffix}", corner, elevation


def _is_near_a_wall(board: Board, stand_in: Creature) -> bool:
    """Return whether a barrier may be within a step of a stand-in, from its feet to its waist."""
    if board.is_flat():
        return bool(board.scene.near_steps_from(stand_in.cell).walls)
    feet = feet_to_units(stand_in.elevation)
    return any(
        prism.kind.body == "barrier" and prism.rise.meets(feet, feet + WAIST)
        for prism in board.volume.around(stand_in.cell)
    )


def _cells_meeting_at(grid: Grid, corner: Point) -> list[Cell]:
    return [cell for cell in grid.cells_around([corner]) if corner in grid.corners(cell)]
