"""Filling in a creature's keys from the monster that it is."""

from typing import NamedTuple

from cover_cli.formats.creature_values import KeyValues
from cover_cli.formats.srd.monsters import Monster, find_monster, require_monster
from cover_cli.model.errors import Where
from cover_cli.model.keywords import without_number

BESTIARIES = ("srd", "none")
"""These are the values that a map's `bestiary` key may have."""


class Bestiary(NamedTuple):
    """Where a map's monsters get their figures from, and which creatures count as monsters."""

    rules: str
    """The figures are those of this rule set's edition."""
    matches_names: bool
    """If this is true, a name such as `Goblin 2` makes a monster without any `monster` key."""

    def fill_from_monster(
        self, keys: KeyValues, name: str | None, where: Where | None
    ) -> KeyValues:
        """Return a creature's keys with its monster's added, or unchanged if it is no monster.

        A key that is stated beats the monster's, except that traits add up. The `monster` key is
        used up, and raises an error at `where` if it names no monster.
        """
        monster = self._monster_for(keys, name, where)
        if monster is None:
            return keys
        stated = {key: value for key, value in keys.items() if key != "monster"}
        combined = monster.keys | stated
        combined["traits"] = [*monster.keys["traits"], *stated.get("traits", ())]
        return combined

    def _monster_for(
        self, keys: KeyValues, name: str | None, where: Where | None
    ) -> Monster | None:
        """Return the monster that a creature is, reading the table only if it might be one."""
        if "monster" in keys:
            return require_monster(keys["monster"], self.rules, where)
        if self.matches_names and name:
            return find_monster(without_number(name), self.rules)
        return None
