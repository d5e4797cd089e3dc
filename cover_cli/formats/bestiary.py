"""Filling in a creature's keys from the monster that it is."""

import re
from typing import NamedTuple

from cover_cli.formats.creature_keys import Keys
from cover_cli.formats.srd.monsters import monster_called, monster_named
from cover_cli.model.errors import Where

BESTIARIES = ("srd", "none")


class Bestiary(NamedTuple):
    rules: str
    is_by_name: bool
    """Whether a creature's name is enough to make it a monster."""

    def filled(self, keys: Keys, name: str | None, where: Where | None) -> Keys:
        """Those that are stated win. The table is read only if it is needed."""
        if "monster" not in keys and not (self.is_by_name and name):
            return keys

        own = {key: value for key, value in keys.items() if key != "monster"}
        if "monster" in keys:
            monster = monster_named(keys["monster"], self.rules, where)
        elif (found := monster_called(re.sub(r" ?[0-9]+$", "", name or ""), self.rules)) is None:
            return keys
        else:
            monster = found
        return monster.keys | own | {"traits": [*monster.keys["traits"], *own.get("traits", ())]}
