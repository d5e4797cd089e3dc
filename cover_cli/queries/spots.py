"""The `spots` question: where a creature should move this turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from cover_cli.formats.values import FEET
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.english import feet_text
from cover_cli.model.errors import CoverError
from cover_cli.model.nodes import Node
from cover_cli.model.places import Level
from cover_cli.queries.arming import candidate_options
from cover_cli.queries.context import RulingContext
from cover_cli.queries.floor_plans import highest_level_of, level_asked
from cover_cli.queries.rules_used import RulesUsed
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.bulk.spots import Aim, Spot, ranked_spots
from cover_cli.rules.movement.walking import Walk


@dataclass(frozen=True)
class Spots(RulesUsed):
    """The result of `spots`: the places that a creature can get to this turn, ranked."""

    mover: Creature
    """This is the creature that moves. If a rider was named, it is the mount."""
    target: Creature | None
    """This is the creature that the mover wants to attack, or None if none was named."""
    enemies: tuple[Creature, ...]
    """These are the creatures that the mover wants cover from."""
    move_ft: float
    """This is how far the mover can go, in feet."""
    spots: tuple[Spot, ...]
    """These are the places within that move, best first."""
    level: Level
    """This is the level that was asked for, or else the one that the mover is on."""
    notes: tuple[str, ...]
    """These are sentences about what limits the move, such as a condition or a climb."""


def spots(
    context: RulingContext,
    mover_name: str,
    shoot: str | None,
    avoid: Sequence[str],
    move: str | None,
    level_name: str | None,
    track: ProgressTracker = iter,
) -> Spots:
    """Return the places that a creature can get to this turn, best first.

    Args:
        context: The board and the options to rule under.
        mover_name: The creature that moves. A rider moves by its mount.
        shoot: The name of a creature to get a clear shot at, if any.
        avoid: The names of those to seek cover from. If there are none, every enemy is meant.
        move: How many feet it can go, as typed. None means its speed.
        level_name: The only storey or height to offer places on. None means any.
        track: Shows the progress of long loops.
    """
    board, options = context
    mover = context.creature(mover_name)
    target = None if shoot is None else context.creature(shoot)
    aim = None if target is None else Aim(target, candidate_options(context, mover))
    if aim is None and options.arming.using is not None:
        raise CoverError("--using needs someone to use it on. Add --shoot and a creature.")
    notes = []
    if mover.riding:
        notes.append(f"{mover.name} goes where {mover.riding} does, and this is the mount's cover.")
        mover = context.creature(mover.riding)
    if target == mover:
        raise CoverError(f"{mover.name} cannot shoot itself. Give --shoot another creature.")
    enemies = _enemies_to_avoid(context, mover, avoid)

    if move is None:
        move_ft, speed_notes = _usual_move(context, mover)
    else:
        move_ft = FEET.read(Node(move))
        speed_notes = []
    walk = Walk(board, options.rules, mover, move_ft)
    level = level_asked(context.map, level_name)
    costs = {
        place: cost
        for place, cost in walk.costs.items()
        if level is None or _stands_on_level(context.map, mover.moved_to(place), level)
    }

    if walk.could_climb:
        notes.append("Climbing is not counted: a step goes up or down 5 ft at most, or by stairs.")
    notes += speed_notes
    if board.is_airborne(mover):
        notes.append(
            f"{mover.name} keeps its elevation of {feet_text(mover.elevation)}."
            " For another, use --put with a height."
        )
    return Spots(
        rules=options.rules.name,
        house=options.house_names,
        mover=mover,
        target=target,
        enemies=tuple(enemies),
        move_ft=move_ft,
        spots=tuple(ranked_spots(board, options, mover, aim, enemies, costs, track)),
        level=level or highest_level_of(context.map, [mover.place]),
        notes=tuple(notes),
    )


def _enemies_to_avoid(
    context: RulingContext, mover: Creature, names: Sequence[str]
) -> list[Creature]:
    if not names:
        return context.board.enemies_of(mover)
    return [creature for creature in context.creatures(names) if creature != mover]


def _usual_move(context: RulingContext, mover: Creature) -> tuple[float, list[str]]:
    """Return how many feet a creature can go, with a note on any condition that hinders it."""
    for condition in context.options.rules.edition.immobile_conditions:
        if mover.has(condition):
            return 0, [f"{mover.name} is {condition}, and has no speed. --move gives it some."]
    if mover.has(Condition.PRONE):
        note = f"{mover.name} is prone. To stand or crawl, it has --move {mover.speed / 2:g}."
        return mover.speed, [note]
    return mover.speed, []


def _stands_on_level(battlemap: BattleMap, creature: Creature, level: Level) -> bool:
    """Return whether a creature's feet are at exactly the height of a level."""
    if level.elevation is None:
        return creature.elevation == battlemap.layout.ground.under(battlemap.cells_of(creature))
    return creature.elevation == level.elevation
