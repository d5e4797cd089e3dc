"""The rule sets by name. A new one is a module and a row here."""

from collections.abc import Iterable

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.words import choose
from cover_cli.rules.cover import fifth, minis
from cover_cli.rules.house import HOUSE_RULES
from cover_cli.rules.options import Options

RULE_SETS = {
    "5e": fifth.RULES,
    "5e-2024": fifth.RULES._replace(name="5e-2024", edition=2024),
    "minis": minis.RULES,
}


def house_names(names: Iterable[str], where: Where | None = None) -> tuple[str, ...]:
    """The house rules named, each once. `none` names no rule, to switch off a map's own."""
    chosen = (choose(name, [*HOUSE_RULES, "none"], "house rule", where) for name in names)
    return tuple(name for name in dict.fromkeys(chosen) if name != "none")


def options_of(battlemap: BattleMap) -> Options:
    """The options that a map sets."""
    rules = RULE_SETS[battlemap.rules]
    if battlemap.grid.is_hex and not rules.hexes:
        raise CoverError(f"the {rules.name} rules are for square grids, and this is a hex map. Use the 5e rules.")
    return Options(rules, tuple(HOUSE_RULES[name] for name in battlemap.house))
