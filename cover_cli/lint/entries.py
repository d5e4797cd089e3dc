"""A map's `expect` entries: each asks what a command would, and states some keys of that command's JSON."""

import json
import shlex
from collections.abc import Callable
from typing import Any, NamedTuple

from cover_cli.formats import values
from cover_cli.formats.creature_keys import Keys
from cover_cli.formats.values import Value, fields, later, pairs_of, some, text_of
from cover_cli.formats.yaml.reader import HOUSE, RULES
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.english import listed
from cover_cli.model.errors import CoverError
from cover_cli.model.keywords import keyword
from cover_cli.model.nodes import Node
from cover_cli.model.tiers import Tier, parse_tier
from cover_cli.queries.area import area
from cover_cli.queries.check import check
from cover_cli.queries.context import RulingContext
from cover_cli.queries.hide import hide
from cover_cli.queries.matrix import matrix_of
from cover_cli.queries.request import Request, context_for
from cover_cli.queries.see import Sight, see
from cover_cli.render import documents
from cover_cli.render.documents import Document
from cover_cli.rules.areas.templates import SHAPES
from cover_cli.rules.options import Attack
from cover_cli.rules.perception.hiding import HidingAttempt, HidingResult
from cover_cli.rules.ruling import Roll


def _assignments(node: Node) -> list[str]:
    """`Goblin=E5`, a list of those, or `{Goblin: E5}`."""
    if isinstance(node.value, list):
        return [text for item in node.value for text in _assignments(item)]
    if isinstance(node.value, str):
        return [node.value]
    return [
        f"{text_of(name)}={phrase}" for name, value in pairs_of(node) for phrase in _phrases(value)
    ]


def _phrases(node: Node) -> list[str]:
    if isinstance(node.value, tuple):
        return [
            f"{text_of(key)} {text}"
            for key, value in pairs_of(node)
            for text in some(values.TEXT).read(value)
        ]
    return some(values.TEXT).read(node)


_ASSIGNMENTS = Value(_assignments, {"type": ["string", "array", "object"]})
_TIER = {"enum": list(map(str, Tier))}
_SHARED: dict[str, Value[Any]] = {
    "rules": RULES,
    "house": HOUSE,
    "attack": values.one_of("kind of attack", Attack),
    "ignore": Value(lambda node: str(parse_tier(text_of(node), node.where)), _TIER),
    "over": some(values.TEXT),
    "put": _ASSIGNMENTS,
    "open": some(values.TEXT),
    "close": some(values.TEXT),
    "set": _ASSIGNMENTS,
}


_NEED_EVIDENCE = (
    "targetable range_ft in_reach provokes roll advantages disadvantages ignored_by house_changes hints notes"
    " in_range heights sightline best_corner corners schema"
)


def _check(table: RulingContext, keys: Keys) -> Document:
    attacker, target = table.creature(keys["attacker"]), table.creature(keys["target"])
    if attacker != target and keys.keys().isdisjoint(_NEED_EVIDENCE.split()):
        # With no working to write down it is much quicker, which tells over a thousand maps.
        return documents.pair(matrix_of(table, [(attacker, target)]).pairs[0])
    return documents.check(check(table, keys["attacker"], keys["target"]))


def _see(table: RulingContext, keys: Keys) -> Document:
    return documents.see(see(table, keys["observer"], keys["target"]))


def _hide(table: RulingContext, keys: Keys) -> Document:
    attempt = HidingAttempt(
        keys.get("stealth"),
        keys.get("still", False),
        keys.get("perception"),
        keys.get("allow", False),
    )
    return documents.watcher(hide(table, keys["hider"], attempt, keys["observer"]).observers[0])


def _area(table: RulingContext, keys: Keys) -> Document:
    sizes, target = (
        {shape: keys.get(shape) for shape in (*SHAPES, "height")},
        table.creature(keys["target"]),
    )
    aim = keys.get("spell"), keys.get("toward"), keys.get("around_corners", False)
    caught = area(table, keys["origin"], sizes, *aim, among=[target]).creatures
    return documents.caught(caught[0]) if caught else documents.uncaught(target)


class EntryForm(NamedTuple):
    command: str
    needs: tuple[str, ...]
    arguments: tuple[str, ...]
    """Those of `needs` that the command takes."""
    options: dict[str, Value[Any]]
    answers: str
    answer: Callable[[RulingContext, Keys], Document]

    @property
    def keys(self) -> dict[str, Value[Any]]:
        stated = {name: _ANSWERS.get(name, _ANYTHING) for name in self.answers.split()}
        return stated | dict.fromkeys((*self.needs, "why"), values.TEXT) | _SHARED | self.options


_ANYTHING = later({})
_ANSWERS = {
    "cover": later(_TIER),
    "effective_cover": later(_TIER),
    "sight": later({"enum": list(map(str, Sight))}),
    "roll": later({"enum": list(map(str, Roll))}),
    "result": later({"enum": list(map(str, HidingResult))}),
}
_SIZE = Value(lambda node: f"{values.FEET.read(node):g}", values.FEET.schema)
# The first whose leading key an entry has is the question that it asks.
ENTRY_FORMS = (
    EntryForm(
        "hide",
        ("hider", "observer"),
        ("hider",),
        {
            "stealth": values.WHOLE,
            "still": values.FLAG,
            "perception": values.WHOLE,
            "allow": values.FLAG,
        },
        "result passive needs senses reasons name at size elevation",
        _hide,
    ),
    EntryForm(
        "area",
        ("origin", "target"),
        ("origin",),
        {
            **dict.fromkeys((*SHAPES, "height"), _SIZE),
            "spell": values.TEXT,
            "toward": values.TEXT,
            "around_corners": values.FLAG,
        },
        "affected cover dex_bonus blocked_by name at size elevation side",
        _area,
    ),
    EntryForm(
        "check",
        ("attacker", "target"),
        ("attacker", "target"),
        {},
        f"cover effective_cover ac_bonus dex_bonus {_NEED_EVIDENCE}",
        _check,
    ),
    EntryForm(
        "see",
        ("observer", "target"),
        ("observer", "target"),
        {},
        "sight sense located located_by hidden light perception_check true_form range_ft reasons schema",
        _see,
    ),
)


def failure_of(battlemap: BattleMap, entry: Node, path: str) -> str | None:
    """What was found instead, if an entry does not hold. An entry that cannot be asked is an error."""
    given = {keyword(text_of(key)).replace("-", "_"): value for key, value in pairs_of(entry)}
    question = next((it for it in ENTRY_FORMS if it.needs[0] in given), None)
    if question is None:
        fields(
            entry,
            {name: later({}) for it in ENTRY_FORMS for name in it.keys},
            "key in an expectation",
        )
        raise entry.error(
            "an expectation needs `attacker`, `observer`, `hider` or `origin`, to say what it asks."
        )
    keys = fields(entry, question.keys, f"key for `cover {question.command}`")
    if missing := [f"`{key}`" for key in question.needs if key not in keys]:
        raise entry.error(f"this expectation needs {listed(missing)} too.")
    stated = {
        name: keys.get(name) or given[name]
        for name in question.answers.split()
        if name in keys or name in given
    }
    if not stated:
        example = question.answers.split()[0]
        raise entry.error(
            f"this expectation states nothing, so it cannot fail. Add an answer, such as `{example}`."
        )
    try:
        found = question.answer(context_for(battlemap, Request.among(keys)), keys | stated)
    except CoverError as error:
        raise entry.error(error.message) from None
    wrong = [
        f"expected {name} {_shown(node)}, but found {_shown_value(found.get(name))}"
        for name, node in stated.items()
        if not _matches(node, found.get(name), is_tier=name == "cover")
    ]
    if not wrong:
        return None
    who = " and ".join(keys[key] for key in question.needs)
    why = f" ({keys['why']})" if "why" in keys else ""
    return f"{who}: {'; '.join(wrong)}{why}. See: {_command(question, keys, path)}"


def _matches(node: Node, found: Any, is_tier: bool = False) -> bool:
    if isinstance(node.value, tuple):
        return isinstance(found, dict) and all(
            (name := keyword(text_of(key)).replace("-", "_")) in found
            and _matches(value, found[name])
            for key, value in pairs_of(node)
        )
    if isinstance(node.value, list):
        if not isinstance(found, list) or len(found) != len(node.value):
            return False
        if all(isinstance(item, str) for item in found):  # names, in any order
            return sorted(map(keyword, found)) == sorted(
                keyword(text_of(item)) for item in node.value
            )
        return all(map(_matches, node.value, found))
    if node.is_blank or found is None:
        return found is None and (node.is_blank or (keyword(node.value) == "none" and not is_tier))
    if isinstance(found, list):
        return any(isinstance(item, str) and _matches(node, item) for item in found)
    if isinstance(found, bool):
        return values.FLAG.read(node) == found
    if isinstance(found, int | float):
        number = (
            -values.FEET.read(node._replace(value=node.value[1:]))
            if node.value[:1] == "-"
            else values.FEET.read(node)
        )
        return number == found
    if isinstance(found, Tier):
        return parse_tier(node.value, node.where) == found
    return isinstance(found, str) and keyword(node.value) == keyword(found)


def _shown(node: Node) -> str:
    if isinstance(node.value, str):
        return node.value or "null"
    if isinstance(node.value, list):
        return f"[{', '.join(map(_shown, node.value))}]"
    return "{" + ", ".join(f"{_shown(key)}: {_shown(value)}" for key, value in node.value) + "}"


def _shown_value(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)[:200]


def _command(question: EntryForm, keys: Keys, path: str) -> str:
    """The command that draws the answer."""
    words = []
    for key in (*question.options, *_SHARED):
        value, flag = keys.get(key, False), "--" + key.replace("_", "-")
        if value is True:
            words.append(flag)
        elif key == "house" and value == ():
            words += [flag, "none"]
        elif value is not False:
            items = value if isinstance(value, list | tuple) else [value]
            words += [word for item in items for word in (flag, str(item))]
    arguments = [path, *(keys[key] for key in question.arguments)]
    is_dashed = any(argument.startswith("-") for argument in arguments)
    return shlex.join(
        [
            "cover",
            question.command,
            *([*words, "--", *arguments] if is_dashed else arguments + words),
        ]
    )
