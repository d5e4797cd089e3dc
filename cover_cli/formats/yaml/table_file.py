"""A table's own file, which `--with` lays over any map: its rules, its kinds and its party."""

import os
from dataclasses import replace
from typing import Any, NamedTuple

from cover_cli.formats.bestiary import Bestiary
from cover_cli.formats.creature_keys import Keys, with_keys
from cover_cli.formats.decode import decode
from cover_cli.formats.files import STDIN, read_bytes
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.values import fields
from cover_cli.formats.yaml.creatures import as_monsters, read_entries, read_unplaced
from cover_cli.formats.yaml.kinds import read_kinds
from cover_cli.formats.yaml.reader import MAP_KEYS, check_version
from cover_cli.formats.yaml.tree import parse_yaml
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Creature
from cover_cli.model.custom_kinds import with_kinds
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.keywords import name_key
from cover_cli.model.kinds import Kinds
from cover_cli.rules.rulesets import RULE_SETS

_SETTINGS = ("rules", "house", "diagonals", "bestiary")
_KEYS = {
    key: MAP_KEYS[key] for key in ("version", "$schema", "name", *_SETTINGS, "kinds", "creatures")
}


class TableFile(NamedTuple):
    path: str
    settings: dict[str, Any]
    kinds: Kinds
    party: list[tuple[Creature, Keys]]
    """Each with the keys that describe it."""

    def over(self, battlemap: BattleMap) -> BattleMap:
        """An entry describes whoever has its name, or else is drawn with its symbol and has no name; or it waits."""
        creatures, waiting = (
            list(battlemap.creatures),
            {name_key(it.name): it for it in battlemap.unplaced},
        )
        for member, keys in self.party:
            named = [it for it in creatures if name_key(it.name) == name_key(member.name)]
            found = named or [
                it for it in creatures if member.symbol and it.name == it.symbol == member.symbol
            ]
            if not found:
                waiting[name_key(member.name)] = member
                continue
            own = keys | {"name": member.name, "symbol": found[0].symbol or member.symbol}
            creatures[creatures.index(found[0])] = battlemap.settled(with_keys(found[0], own))
        source = battlemap.source._replace(
            files=(*battlemap.source.files, os.path.realpath(self.path))
        )
        layout = with_kinds(battlemap.layout, self.kinds)
        RULE_SETS[self.settings.get("rules", battlemap.rules)].check_fits(
            battlemap.grid, Where(self.path)
        )
        battlemap = replace(battlemap, creatures=tuple(creatures), unplaced=tuple(waiting.values()))
        return replace(battlemap, layout=layout, source=source, **self.settings)


def read_table_file(path: str) -> TableFile:
    if path == STDIN:
        raise CoverError("--with takes a file, not standard input. Give its path.")
    text, report = decode(read_bytes(path), path), FindingLog(path)
    limits.TEXT_BYTES.check(len(text), Where(path))
    if not text.strip():
        raise CoverError(
            "this file is empty. Give it `rules`, `house`, `kinds` or `creatures`.", Where(path, 1)
        )
    root = parse_yaml(text + "\n", path)
    check_version(root)
    keys = fields(root, _KEYS, "key of a table's file")
    kinds, listed = read_kinds(keys.get("kinds", []), report), keys.get("creatures")
    bestiary = Bestiary(keys.get("rules", "5e"), is_by_name=False)
    party = read_unplaced(listed, bestiary, report)
    if report.first_error:
        raise report.first_error
    described = (
        [own for _, own, _ in as_monsters(read_entries(listed, report), bestiary, report)]
        if listed
        else []
    )
    settings = {key: keys[key] for key in _SETTINGS if key in keys}
    return TableFile(path, settings, kinds, list(zip(party, described, strict=True)))
