"""The prompt commands that choose the rules of a fight: `rules` and `house`."""

from dataclasses import replace

from cover_cli.formats.bestiary import note_on_borrowed_monsters, with_rule_set
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.english import listed
from cover_cli.model.keywords import keyword
from cover_cli.queries.edits.basic_edits import EditResult
from cover_cli.rules.house import HOUSE_RULES, parse_house_rules
from cover_cli.rules.rulesets import parse_rule_set


def choose_rule_set(battlemap: BattleMap, words: list[str]) -> EditResult:
    """Change the rule set, as in `rules minis`. Monsters take that edition's figures."""
    name = parse_rule_set(" ".join(words))
    message = f"Rules: {name}."
    if note := note_on_borrowed_monsters(battlemap.creatures, name):
        message += f" {note}"
    return EditResult(with_rule_set(battlemap, name), message)


def switch_house_rules(battlemap: BattleMap, words: list[str]) -> EditResult:
    """Turn house rules on or off, as in `house proximity` or `house proximity off`.

    The others stay as they are, unless `none` is among the names, which turns them all off.
    """
    is_turning_off = len(words) > 1 and words[-1].lower() == "off"
    typed_names = _house_rule_names(words[:-1] if is_turning_off else words)
    chosen = parse_house_rules(typed_names)
    has_none = any(name.lower() == "none" for name in typed_names)
    in_force = () if has_none else battlemap.house
    if is_turning_off:
        in_force = tuple(name for name in in_force if name not in chosen)
    else:
        in_force = tuple(dict.fromkeys(in_force + chosen))
    message = f"House rules: {listed(in_force) or 'none'}."
    return EditResult(replace(battlemap, house=in_force), message)


def _house_rule_names(words: list[str]) -> list[str]:
    """Split words into names at commas too, unless all together they spell one rule's name."""
    names = []
    for word in words:
        names += [name for name in word.split(",") if name]
    as_one_name = " ".join(names)
    return [as_one_name] if keyword(as_one_name) in HOUSE_RULES else names
