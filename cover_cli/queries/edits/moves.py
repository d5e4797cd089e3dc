"""Moving a creature: along, up and down. Without a height it keeps to its floor, or if it is flying, its elevation."""

from collections.abc import Callable
from dataclasses import replace

from cover_cli.formats.values import FEET
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.english import int_if_whole, listed
from cover_cli.model.errors import CoverError
from cover_cli.model.heights import LAYER_FT, Place
from cover_cli.model.nodes import Node
from cover_cli.model.places import ParsedPlace
from cover_cli.model.squares import Cell, square_name
from cover_cli.queries.edits import edits
from cover_cli.queries.edits.edits import Changed
from cover_cli.queries.naming.names import place_named, resident_named, unplaced_named
from cover_cli.rules.board import Board
from cover_cli.rules.movement.ways import Ways


def mover_named(battlemap: BattleMap, text: str) -> Creature:
    """A rider moves by its mount."""
    creature = resident_named(battlemap, text)
    return resident_named(battlemap, creature.riding) if creature.riding else creature


def moved(battlemap: BattleMap, name: str, text: str) -> BattleMap:
    if waiting := unplaced_named(battlemap, name):
        return placed(battlemap, waiting, text)[0]
    creature = mover_named(battlemap, name)
    return edits.swapped(
        battlemap, creature, creature.moved_to(destination(Board(battlemap), creature, text))
    )


def placed(battlemap: BattleMap, waiting: Creature, text: str) -> Changed:
    """One who was not on the map yet."""
    typed, board = _square_named(battlemap, text), Board(battlemap)
    stand_in = battlemap.stand_in(typed.cell, waiting.size, typed.elevation)
    is_taken = any(it.symbol == waiting.symbol for it in battlemap.creatures)
    creature = replace(
        waiting.moved_to(stand_in.place), where=None, symbol="" if is_taken else waiting.symbol
    )
    creature = aloft(board, creature, creature)
    unplaced = tuple(it for it in battlemap.unplaced if it is not waiting)
    after = replace(battlemap, creatures=(*battlemap.creatures, creature), unplaced=unplaced)
    return after, f"Placed {creature}{sharing(board, creature)}."


def _square_named(battlemap: BattleMap, text: str) -> ParsedPlace:
    typed = place_named(battlemap, text)
    if typed.size or typed.corner is not None:
        raise CoverError(
            f"a creature goes to a square, with no size or corner. Try {square_name(typed.cell)}."
        )
    return typed


def destination(board: Board, creature: Creature, text: str) -> Place:
    typed = _square_named(board.map, text)
    ground = board.map.layout.ground.under(board.grid.footprint(typed.cell, creature.span))
    if typed.level:
        return Place(typed.cell, ground if typed.elevation is None else typed.elevation)
    if board.is_airborne(creature):
        return Place(typed.cell, creature.elevation)
    return Place(typed.cell, _same_floor(board, creature, typed.cell, ground))


def _same_floor(board: Board, creature: Creature, cell: Cell, ground: float) -> float:
    """Whatever is within a step; or else the ground, if it was on that; or else what it would drop to."""
    feet, surfaces = creature.elevation, board.surfaces(cell, creature.span)
    near = sorted(
        (it for it in surfaces if abs(it - feet) <= LAYER_FT), key=lambda it: abs(it - feet)
    )
    if near:
        return next((it for it in near if board.can_stand(cell, creature.span, it)), near[0])
    was_on_the_ground = feet == board.map.layout.ground.under(board.map.cells_of(creature))
    is_underground = board.map.layout.plan_at(creature.place) and feet < board.map.layout.ground.at(
        creature.cell
    )
    below = [it for it in surfaces if it < feet]
    return ground if was_on_the_ground else max(below, default=feet if is_underground else ground)


def beneath(board: Board, creature: Creature) -> list[float]:
    """The surfaces at or below it that it has room on, nearest first."""
    surfaces = reversed(board.surfaces(creature.cell, creature.span))
    return [
        it
        for it in surfaces
        if it <= creature.elevation and board.can_stand(creature.cell, creature.span, it)
    ]


def aloft(board: Board, before: Creature, after: Creature) -> Creature:
    """One that is left in mid-air is flying, and one that comes down is not."""
    if not board.can_stand(after.cell, after.span, after.elevation):
        return after
    if board.is_airborne(after):
        return after.gaining(Condition.FLYING)
    return (
        after.losing(Condition.FLYING)
        if before.elevation != after.elevation and board.is_airborne(before)
        else after
    )


def _gone(board: Board, creature: Creature, place: Place, verb: str) -> Changed:
    limits.HEIGHT.check(abs(place.elevation), None)
    after = aloft(board, creature, creature.moved_to(place).losing(Condition.STILL))
    air = ", flying" if after.has(Condition.FLYING) and not creature.has(Condition.FLYING) else ""
    said = f"{creature.name} {verb} from {creature.place} to {after.place}{air}{sharing(board, after)}."
    return edits.swapped(board.map, creature, after), said


def sharing(board: Board, creature: Creature) -> str:
    others = [
        it.name
        for it in board.living
        if creature.name not in (it.name, it.riding) and board.overlap(it, creature)
    ]
    return f", sharing it with {listed(others)}" if others else ""


def move(battlemap: BattleMap, words: list[str]) -> Changed:
    if len(words) > 3 or (len(words) == 3 and words[1].lower() != "to"):
        raise CoverError("that is one word too many. Try: move rogue H8")
    if waiting := unplaced_named(battlemap, words[0]):
        return placed(battlemap, waiting, words[-1])
    board, creature = Board(battlemap), mover_named(battlemap, words[0])
    return _gone(board, creature, destination(board, creature, words[-1]), "moves")


def climber(sign: int) -> Callable[[BattleMap, list[str]], Changed]:
    """`up` or `down`: by so many feet, or else by the stairs or to the next surface."""

    def change(battlemap: BattleMap, words: list[str]) -> Changed:
        board, creature, way = (
            Board(battlemap),
            mover_named(battlemap, words[0]),
            "up" if sign > 0 else "down",
        )
        if words[1:]:
            elevation = int_if_whole(
                round(creature.elevation + sign * FEET.read(Node(" ".join(words[1:]))), 3)
            )
        else:
            ends = [it.elevation for it in Ways(board, creature.span).by_stairs(creature.place)]
            onward = (
                it
                for it in (*ends, *board.surfaces(creature.cell, creature.span))
                if sign * (it - creature.elevation) > 0
            )
            nearest = min(onward, key=lambda it: abs(it - creature.elevation), default=None)
            if nearest is None:
                raise CoverError(
                    f"there is nothing to stand on further {way} at {creature.at}. Try: {way} {words[0]} 10"
                )
            elevation = nearest
        return _gone(board, creature, Place(creature.cell, elevation), f"goes {way}")

    return change


def land(battlemap: BattleMap, words: list[str]) -> Changed:
    board, creature = Board(battlemap), mover_named(battlemap, words[0])
    surfaces = beneath(board, creature) if board.is_airborne(creature) else [creature.elevation]
    if not board.is_airborne(creature) and not creature.has(Condition.FLYING):
        raise CoverError(f"{creature} is not in the air.")
    if not surfaces:
        raise CoverError(
            f"there is no room for {creature.name} to land at {creature.at}. Move it first."
        )
    after = replace(creature.losing(Condition.FLYING, Condition.STILL), elevation=surfaces[0])
    return edits.swapped(
        battlemap, creature, after
    ), f"{creature.name} lands at {after.place}{sharing(board, after)}."
