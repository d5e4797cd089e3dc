"""The words of the prompt. Its help and its completion are built from these tables."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from cover_cli.model.battlemap import BattleMap
from cover_cli.queries.edits import (
    adding_creatures,
    casting,
    clearing_terrain,
    creature_state,
    doors,
    hiding,
    mounts,
    moves,
    placing_terrain,
    rule_choices,
    searching,
)
from cover_cli.queries.edits.basic_edits import EditResult


class Slot(Enum):
    """What may be typed in one place of a line."""

    CREATURE = auto()
    NEW_NAME = auto()
    SQUARE = auto()
    NUMBER = auto()
    PHRASE = auto()
    DOOR = auto()
    THING = auto()
    KIND = auto()
    HOUSE_RULE = auto()
    RULE_SET = auto()
    SPELL = auto()


class Verb(NamedTuple):
    """A change to the board."""

    make: Callable[[BattleMap, list[str]], EditResult]
    example: str
    meaning: str
    """Verbs that share one are listed together."""
    slots: tuple[Slot, ...]
    """The last may repeat."""
    least: int = 1
    most: int | None = None
    """How many words it takes."""
    yields_to_names: bool = False
    """A line that could also ask about a creature whose name starts so is that question."""
    takes_sides: bool = False
    """The name of a side does it to each member that it can be done to."""


_WHO, _WHERE = Slot.CREATURE, Slot.SQUARE
_MOVES, _ENDS = "`m` is move. Also: add 4 goblins near F3.", "Leaves a body, or nothing."
_SETS, _DOORS = "Or keys, as in set g2 ac 16.", "A door by its name, or a square beside it."
_PLACES, _RULES = "Also: place fog H8 15, place torch C3.", "Also: house proximity off, house none."
_RIDES = "The two then move together."
_CASTS = "Also: cast wall of stone E1.nw H5.se."
_HIDES, _FLIES = "The total is remembered.", "Also: move imp G6+20, move imp G6/upstairs."

CHANGES = {
    "move": Verb(casting.move_creature_or_spell, "move rogue H8", _MOVES, (_WHO, _WHERE), 2),
    "add": Verb(
        adding_creatures.add, "add Wolf K3 large", _MOVES, (Slot.NEW_NAME, _WHERE, Slot.PHRASE), 2
    ),
    "up": Verb(moves.go_up, "up imp 10", _FLIES, (_WHO, Slot.NUMBER), 1, 3, yields_to_names=True),
    "down": Verb(
        moves.go_down, "down imp 10", _FLIES, (_WHO, Slot.NUMBER), 1, 3, yields_to_names=True
    ),
    "land": Verb(moves.land, "land imp", _FLIES, (_WHO,), 1, 1, yields_to_names=True),
    "mount": Verb(
        mounts.mount, "mount knight horse", _RIDES, (_WHO, _WHO), 2, 2, yields_to_names=True
    ),
    "dismount": Verb(
        mounts.dismount, "dismount knight", _RIDES, (_WHO, _WHERE), 1, 2, yields_to_names=True
    ),
    "kill": Verb(creature_state.kill, "kill g1", _ENDS, (_WHO,), takes_sides=True),
    "remove": Verb(creature_state.remove, "remove g1", _ENDS, (_WHO,)),
    "set": Verb(
        creature_state.set_phrases,
        "set rogue prone",
        _SETS,
        (_WHO, Slot.PHRASE),
        2,
        takes_sides=True,
    ),
    "unset": Verb(
        creature_state.unset_phrases,
        "unset rogue prone",
        _SETS,
        (_WHO, Slot.PHRASE),
        2,
        takes_sides=True,
    ),
    "open": Verb(doors.open_door, "open gate", _DOORS, (Slot.DOOR,)),
    "close": Verb(doors.close_door, "close H10", _DOORS, (Slot.DOOR,)),
    "place": Verb(
        placing_terrain.place_terrain_or_light,
        "place furniture D7:F7",
        _PLACES,
        (Slot.KIND, _WHERE),
        2,
    ),
    "clear": Verb(clearing_terrain.clear, "clear H8", _PLACES, (Slot.THING,)),
    "end": Verb(casting.end, "end fog cloud", _CASTS, (Slot.SPELL,), yields_to_names=True),
    "house": Verb(rule_choices.switch_house_rules, "house proximity", _RULES, (Slot.HOUSE_RULE,)),
    "rules": Verb(rule_choices.choose_rule_set, "rules minis", _RULES, (Slot.RULE_SET,), 1, 2),
    "reveal": Verb(hiding.reveal, "reveal rogue to g2", _HIDES, (_WHO,), takes_sides=True),
    "search": Verb(
        searching.search,
        "search lia 18",
        "Reveals whom that Perception total finds.",
        (_WHO, Slot.NUMBER),
        yields_to_names=True,
    ),
}
QUESTIONS = ("check", "show", "see", "hide", "matrix", "heat", "spots", "area")
ACTION_VERBS = ("attack", "shoot", "throw", "cast", "breathe")
"""`action_lines` reads the lines that have one of these, in any of its spellings."""
VERBS = (*QUESTIONS, *ACTION_VERBS, *CHANGES, "why", "undo", "redo", "save", "help", "quit")


def help_rows() -> list[tuple[str, str]]:
    """What to type, and what it is for."""
    rows = [
        ("attack rogue g2, lia shoots g2", "The ruling in a line. Add a weapon to choose it."),
        ("wiz casts web at g2, ogre club lia", "Any spell or action. Also: dragon breathes."),
        ("why", "The picture and reasons for the last answer."),
        ("rogue g2", "g2's cover from the rogue. Squares work too."),
        ("rogue", "Its cover against every enemy, and theirs."),
        ("show, see, matrix, heat, spots", "As the commands, with no map: `help spots`."),
        ("fireball M6.nw", "A spell's area. For other shapes, `help area`."),
        ("cast fog cloud H8", _CASTS),
        ("hide rogue 19", _HIDES),
        *((verb.example, verb.meaning) for verb in CHANGES.values()),
        ("undo, redo, save FILE, quit", "Tab completes, and Up recalls."),
    ]
    meanings = dict.fromkeys(meaning for _, meaning in rows)
    return [
        (", ".join(typed for typed, it in rows if it == meaning), meaning) for meaning in meanings
    ]
