"""A board with the options to rule under, and the creatures that typed words mean on it."""

from collections.abc import Iterable
from typing import NamedTuple

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Creature
from cover_cli.queries.naming import names
from cover_cli.rules.board import Board
from cover_cli.rules.options import RuleOptions


class RulingContext(NamedTuple):
    """The board as a request leaves it, and the options to rule under."""

    board: Board
    options: RuleOptions

    @property
    def map(self) -> BattleMap:
        return self.board.map

    @property
    def under(self) -> tuple[str, tuple[str, ...]]:
        """The fields of `Ruled`."""
        return self.options.rules.name, self.options.house_names

    def creature(self, text: str) -> Creature:
        return self._standing(names.creature_named(self.map, text))

    def creatures(self, texts: Iterable[str]) -> list[Creature]:
        return list(map(self._standing, names.creatures_named(self.map, texts)))

    def _standing(self, creature: Creature) -> Creature:
        if problem := self.board.misplaced(creature):
            raise problem
        return creature
