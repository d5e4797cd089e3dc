"""The prompt commands that move a creature: `move`, `up`, `down` and `land`.

A creature is put where it is sent, however far that is. A rider and its mount move together, by
either's name.
"""

from dataclasses import replace
from typing import Literal

from cover_cli.formats.values import FEET
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.english import int_if_whole
from cover_cli.model.errors import CoverError
from cover_cli.model.heights import Place
from cover_cli.model.nodes import Node
from cover_cli.model.places import ParsedPlace
from cover_cli.model.squares import square_name
from cover_cli.queries.edits.basic_edits import (
    EditResult,
    with_creature_added,
    with_creature_replaced,
)
from cover_cli.queries.edits.positions import (
    destination,
    flying_if_in_the_air,
    landing_surface,
    moved_with_flight,
    sharing_clause,
)
from cover_cli.queries.naming.creature_names import creature_on_map, unplaced_named
from cover_cli.queries.naming.places import place_named
from cover_cli.rules.board import Board
from cover_cli.rules.movement.graph import MovementGraph

_Direction = Literal["up", "down"]


def move_creature(battlemap: BattleMap, words: list[str]) -> EditResult:
    """Move a creature, or place one that is waiting, as in `move rogue [to] H8`."""
    name, *between, square = words
    if [word.lower() for word in between] not in ([], ["to"]):
        raise CoverError("that is one word too many. Try: move rogue H8")
    if unplaced := unplaced_named(battlemap, name):
        return place_unplaced(battlemap, unplaced, square)
    board = Board(battlemap)
    creature = _mover_named(battlemap, name)
    place = destination(board, creature, _square_named(battlemap, square))
    return _carry_out_move(board, creature, place, verb="moves")


def with_creature_put(battlemap: BattleMap, name: str, square: str) -> BattleMap:
    """Return the map with a creature on another square, as `--put` asks.

    Unlike a move at the prompt, this leaves the conditions of a creature on the map as they are.
    """
    if unplaced := unplaced_named(battlemap, name):
        return place_unplaced(battlemap, unplaced, square).map
    creature = _mover_named(battlemap, name)
    place = destination(Board(battlemap), creature, _square_named(battlemap, square))
    return with_creature_replaced(battlemap, creature, creature.moved_to(place))


def place_unplaced(battlemap: BattleMap, unplaced: Creature, square: str) -> EditResult:
    """Give a square to one of the map's `unplaced`, which becomes the last of its `creatures`.

    It loses its symbol if a creature on the map has the same one.
    """
    place = _square_named(battlemap, square)
    board = Board(battlemap)
    stand_in = battlemap.stand_in(place.cell, unplaced.size, place.elevation)
    creature = replace(unplaced.moved_to(stand_in.place), where=None)
    if any(other.symbol == creature.symbol for other in battlemap.creatures):
        creature = replace(creature, symbol="")
    creature = flying_if_in_the_air(board, creature)

    still_unplaced = tuple(other for other in battlemap.unplaced if other is not unplaced)
    battlemap = replace(with_creature_added(battlemap, creature), unplaced=still_unplaced)
    return EditResult(battlemap, f"Placed {creature}{sharing_clause(board, creature)}.")


def go_up(battlemap: BattleMap, words: list[str]) -> EditResult:
    """Raise a creature: `up imp 10` by so many feet, or `up imp` to the next place to stand."""
    return _go_vertically(battlemap, words, "up")


def go_down(battlemap: BattleMap, words: list[str]) -> EditResult:
    """Lower a creature: `down imp 10` by so many feet, or `down imp` to the next place to stand."""
    return _go_vertically(battlemap, words, "down")


def _go_vertically(battlemap: BattleMap, words: list[str], direction: _Direction) -> EditResult:
    name, *distance_words = words
    board = Board(battlemap)
    creature = _mover_named(battlemap, name)

    elevation: float | None
    if distance_words:
        distance_ft = FEET.read(Node(" ".join(distance_words)))
        rise_ft = distance_ft if direction == "up" else -distance_ft
        elevation = int_if_whole(round(creature.elevation + rise_ft, 3))
    else:
        elevation = _next_footing(board, creature, direction)
    if elevation is None:
        raise CoverError(
            f"there is nothing to stand on further {direction} at {creature.at}."
            f" Try: {direction} {name} 10"
        )

    place = Place(creature.cell, elevation)
    return _carry_out_move(board, creature, place, verb=f"goes {direction}")


def _next_footing(board: Board, creature: Creature, direction: _Direction) -> float | None:
    """Return the elevation of the nearest surface or end of stairs in a direction, if any."""
    stair_ends = MovementGraph(board, creature.span).places_by_stairs(creature.place)
    elevations = [end.elevation for end in stair_ends]
    elevations += board.surfaces(creature.cell, creature.span)

    start = creature.elevation
    if direction == "up":
        return min((elevation for elevation in elevations if elevation > start), default=None)
    return max((elevation for elevation in elevations if elevation < start), default=None)


def land(battlemap: BattleMap, words: list[str]) -> EditResult:
    """Bring a creature straight down to where it can stand, and end its flying: `land imp`."""
    board = Board(battlemap)
    creature = _mover_named(battlemap, words[0])
    if board.is_airborne(creature):
        elevation = landing_surface(board, creature)
    elif creature.has(Condition.FLYING):
        elevation = creature.elevation
    else:
        raise CoverError(f"{creature} is not in the air.")
    if elevation is None:
        raise CoverError(
            f"there is no room for {creature.name} to land at {creature.at}. Move it first."
        )
    landed = replace(creature.losing(Condition.FLYING, Condition.STILL), elevation=elevation)
    message = f"{creature.name} lands at {landed.place}{sharing_clause(board, landed)}."
    return EditResult(with_creature_replaced(battlemap, creature, landed), message)


def _mover_named(battlemap: BattleMap, text: str) -> Creature:
    """Return the creature that text names, or its mount if it is riding."""
    creature = creature_on_map(battlemap, text)
    return creature_on_map(battlemap, creature.riding) if creature.riding else creature


def _square_named(battlemap: BattleMap, text: str) -> ParsedPlace:
    """Return the place that text names, which may have a height, but no size or corner."""
    place = place_named(battlemap, text)
    if place.size or place.corner is not None:
        raise CoverError(
            f"a creature goes to a square, with no size or corner. Try {square_name(place.cell)}."
        )
    return place


def _carry_out_move(board: Board, creature: Creature, place: Place, verb: str) -> EditResult:
    """Put a creature at a place, which ends its keeping still, and say so with the verb given."""
    limits.HEIGHT.check(abs(place.elevation), None)
    after = moved_with_flight(board, creature, place).losing(Condition.STILL)
    message = f"{creature.name} {verb} from {creature.place} to {after.place}"
    if after.has(Condition.FLYING) and not creature.has(Condition.FLYING):
        message += ", flying"
    message += f"{sharing_clause(board, after)}."
    return EditResult(with_creature_replaced(board.map, creature, after), message)
