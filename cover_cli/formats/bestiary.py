"""Filling in a creature's keys from the monster that it is."""

import re
from typing import NamedTuple

from cover_cli.formats.creature_values import Keys
from cover_cli.formats.srd.monsters import Monster, monster_called, monster_named
from cover_cli.model.errors import Where

BESTIARIES = ("srd", "none")
"""These are the values that a map's `bestiary` key may have."""


class Bestiary(NamedTuple):
    """Where a map's monsters get their figures from, and which creatures count as monsters."""

    rules: str
    """The figures are those of this rule set's edition."""
    is_by_name: bool
    """If this is true, a name such as `Goblin 2` makes a monster without any `monster` key."""

    def filled(self, keys: Keys, name: str | None, where: Where | None) -> Keys:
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

    def _monster_for(self, keys: Keys, name: str | None, where: Where | None) -> Monster | None:
        """Return the monster that a creature is, reading the table only if it might be one."""
        if "monster" in keys:
            return monster_named(keys["monster"], self.rules, where)
        if self.is_by_name and name:
            unnumbered_name = re.sub(r" ?[0-9]+$", "", name)
            return monster_called(unnumbered_name, self.rules)
        return None
