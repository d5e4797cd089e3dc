"""Where should it move this turn?"""

from collections.abc import Sequence
from dataclasses import dataclass

from cover_cli.formats.values import FEET
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.english import feet_text
from cover_cli.model.errors import CoverError
from cover_cli.model.nodes import Node
from cover_cli.model.places import Level
from cover_cli.queries.context import RulingContext
from cover_cli.queries.floor_plans import level_asked, level_of
from cover_cli.queries.rules_used import RulesUsed
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.bulk.spots import Spot, ranked_spots
from cover_cli.rules.movement.walking import Walk


@dataclass(frozen=True)
class Spots(RulesUsed):
    mover: Creature
    target: Creature | None
    enemies: tuple[Creature, ...]
    move_ft: float
    spots: tuple[Spot, ...]
    """Best first."""
    level: Level
    """The one asked for, or else the mover's."""
    notes: tuple[str, ...]


def spots(
    table: RulingContext,
    mover_name: str,
    shoot: str | None,
    avoid: Sequence[str],
    move: str | None,
    level_name: str | None,
    track: ProgressTracker = iter,
) -> Spots:
    mover, target = table.creature(mover_name), None if shoot is None else table.creature(shoot)
    riding = [
        f"{mover.name} goes where {mover.riding} does, and this is the mount's cover."
    ] * bool(mover.riding)
    mover = table.creature(mover.riding) if mover.riding else mover
    if target == mover:
        raise CoverError(f"{mover.name} cannot shoot itself. Give --shoot another creature.")
    enemies = (
        [it for it in table.creatures(avoid) if it != mover]
        if avoid
        else table.board.enemies_of(mover)
    )
    held = [it for it in table.options.rules.edition.rooted if mover.has(it) and move is None]
    move_ft = FEET.read(Node(move)) if move is not None else 0 if held else mover.speed
    walk, level = (
        Walk(table.board, table.options.rules, mover, move_ft),
        level_asked(table.map, level_name),
    )
    costs = {
        place: cost
        for place, cost in walk.costs.items()
        if level is None or _is_at(table.map, mover.moved_to(place), level)
    }
    notes = [
        "Climbing is not counted: a step goes up or down 5 ft at most, or by stairs."
    ] * walk.could_climb
    notes += [f"{mover.name} is {it}, and has no speed. --move gives it some." for it in held[:1]]
    if mover.has(Condition.PRONE) and move is None and not held:
        notes.append(
            f"{mover.name} is prone. To stand or crawl, it has --move {mover.speed / 2:g}."
        )
    if table.board.is_airborne(mover):
        notes.append(
            f"{mover.name} keeps its elevation of {feet_text(mover.elevation)}. For another, use --put with a height."
        )
    ranked = ranked_spots(*table, mover, target, enemies, costs, track)
    level = level or level_of(table.map, [mover.place])
    return Spots(
        *table.under,
        mover,
        target,
        tuple(enemies),
        move_ft,
        tuple(ranked),
        level,
        (*riding, *notes),
    )


def _is_at(battlemap: BattleMap, creature: Creature, level: Level) -> bool:
    ground = battlemap.layout.ground.under(battlemap.cells_of(creature))
    return creature.elevation == (ground if level.elevation is None else level.elevation)
