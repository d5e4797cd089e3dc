"""What every question shares: the rules to use and the what-ifs to try, applied to a map."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cover_cli.formats.creature_keys import RANGES
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.english import quoted
from cover_cli.model.errors import CoverError
from cover_cli.model.keywords import choose, name_key
from cover_cli.model.nodes import Node
from cover_cli.model.squares import parse_square
from cover_cli.model.tiers import Tier, parse_tier
from cover_cli.queries.context import RulingContext
from cover_cli.queries.edits import edits, effects, moves
from cover_cli.queries.naming import names
from cover_cli.queries.naming.obstacles import thing_named
from cover_cli.rules.board import Board
from cover_cli.rules.house import house_names
from cover_cli.rules.options import Attack, options_of
from cover_cli.rules.rulesets import rules_named


class Request(NamedTuple):
    """The shared options, as they were typed. `None` leaves a setting to the map."""

    rules: str | None = None
    house: tuple[str, ...] | None = None
    attack: str | None = None
    ignore: str | None = None
    over: tuple[str, ...] = ()
    put: tuple[str, ...] = ()
    open: tuple[str, ...] = ()
    close: tuple[str, ...] = ()
    set: tuple[str, ...] = ()
    range: str | None = None

    @classmethod
    def among(cls, options: Mapping[str, Any]) -> "Request":
        """From options that may include others, with lists for the repeatable ones and `None` for those not given."""
        given: dict[str, Any] = {
            key: options[key] for key in cls._fields if options.get(key) not in (None, [])
        }
        given |= {key: tuple(value) for key, value in given.items() if isinstance(value, list)}
        return cls(**given)

    @property
    def moves_things(self) -> bool:
        """Whether it asks about a board other than the one that is there."""
        return bool(self.put or self.set or self.open or self.close)


def context_for(battlemap: BattleMap, request: Request) -> RulingContext:
    if request.rules is not None:
        battlemap = replace(battlemap, rules=rules_named(request.rules))
    if request.house is not None:
        battlemap = replace(
            battlemap, house=house_names(name for text in request.house for name in text.split(","))
        )
    over: frozenset[str] = frozenset()
    if request.moves_things or request.over:
        battlemap, over = _what_if(battlemap, request)
    ignore = parse_tier(request.ignore) if request.ignore is not None else None
    if ignore == Tier.TOTAL:
        raise CoverError(
            "nothing defeats total cover. Ignore half or three-quarters, or use --over on the obstacle."
        )
    attack = Attack(choose(request.attack or Attack.RANGED, Attack, "kind of attack"))
    board = Board(battlemap)
    for problem in board.problems():
        raise problem
    ranges = None if request.range is None else RANGES.read(Node(request.range))
    return RulingContext(
        board, options_of(battlemap)._replace(attack=attack, ignore=ignore, over=over, range=ranges)
    )


def _what_if(battlemap: BattleMap, request: Request) -> tuple[BattleMap, frozenset[str]]:

    before = battlemap
    for text in request.put:
        name, _, square = _assignment(text, "--put", "Goblin=E5").rpartition("=")
        battlemap = moves.moved(battlemap, name, square)
    for text in request.set:
        name, _, description = _assignment(text, "--set", "Goblin=prone").partition("=")
        creature = names.resident_named(battlemap, name)
        battlemap = edits.swapped(
            battlemap, creature, edits.described(battlemap, creature, description)
        )
    for texts, is_open in ((request.open, True), (request.close, False)):
        for text in texts:
            battlemap, _ = edits.opened(battlemap, text, is_open)
    battlemap, _ = effects.followed(before, battlemap)
    over: set[str] = set()
    for text in request.over:
        if side := names.side_named(battlemap, text):
            over.update(creature.name for creature in side)
            continue
        is_creature = _means_a_creature(battlemap, text)
        if is_creature:
            over.add(names.creature_named(battlemap, text).name)
        # A square means the terrain under whoever stands there too.
        cell = (
            None
            if names.by_name(battlemap.creatures, text)
            else parse_square(text.removeprefix("@"))
        )
        if not is_creature or (cell and Board(battlemap).scene.underfoot([cell])):
            battlemap = edits.removed(
                battlemap, thing_named(battlemap.layout, text, "obstacle", lambda _: True)
            )
    return battlemap, frozenset(over)


def _assignment(text: str, flag: str, example: str) -> str:
    if "=" not in text:
        raise CoverError(
            f"{flag} takes a creature and a value, as in {example}, not {quoted(text)}."
        )
    return text


def _means_a_creature(battlemap: BattleMap, text: str) -> bool:
    """A whole name wins; then an obstacle's whole name; then a square or the start of a name."""
    if names.by_name(battlemap.creatures, text):
        return True
    terrain = {
        name_key(it.name or it.kind.name) for plan in battlemap.layout.plans for it in plan.features
    }
    terrain |= {
        name_key(kind.name) for plan in battlemap.layout.plans for kind in plan.tile_kinds()
    }
    if name_key(text) in terrain or (parse_square(text.partition(".")[0]) and "." in text):
        return False
    return any(creature in battlemap.creatures for creature in names.candidates(battlemap, text))
