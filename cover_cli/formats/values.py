"""The types of value that a map can hold. Each knows how to read itself, and its own JSON Schema."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from cover_cli.formats.finding_log import FindingLog
from cover_cli.model import limits
from cover_cli.model.english import int_if_whole, quoted
from cover_cli.model.errors import CoverError
from cover_cli.model.grid import COMPASS, feet_to_units, units_to_feet
from cover_cli.model.keywords import choose, keyword
from cover_cli.model.nodes import Node

T = TypeVar("T")
Schema = dict[str, Any]

_NUMBER = r"[+-]?(?:[0-9]{1,30}\.?[0-9]{0,30}|\.[0-9]{1,30})(?:[eE][+-]?[0-9]{1,2})?"
_FEET = rf"\s*({_NUMBER})\s*(?:-?[fF][tT]\.?|feet|foot|')?\s*"
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_POINTS = {"n": "north", "e": "east", "s": "south", "w": "west"}
DIRECTION_NAMES = {short: "-".join(_POINTS[letter] for letter in short) for short in COMPASS}


class Value(NamedTuple, Generic[T]):
    read: Callable[[Node], T]
    schema: Schema


def text_of(node: Node) -> str:
    if not isinstance(node.value, str):
        raise node.error(
            "expected one value here, not a list or a mapping. Put it in quotes if it is text."
        )
    return node.value


def items_of(node: Node) -> list[Node]:
    if not isinstance(node.value, list):
        raise node.error(
            "expected a list here. Start each entry with a dash, or write [first, second]."
        )
    return node.value


def pairs_of(node: Node) -> list[tuple[Node, Node]]:
    """A mapping's entries, with those that `<<` merges in and it does not give itself."""
    if not isinstance(node.value, tuple):
        raise node.error(
            "expected keys and values here, as in {key: value}. A colon needs a space after it."
        )
    own = [(key, value) for key, value in node.value if key.value != "<<" or key.style]
    if len(own) == len(node.value):
        return own
    given = {keyword(text_of(key)) for key, _ in own}
    for key, value in node.value:
        for source in (
            (value.value if isinstance(value.value, list) else [value])
            if key.value == "<<" and not key.style
            else ()
        ):
            merged = [pair for pair in pairs_of(source) if keyword(text_of(pair[0])) not in given]
            given.update(keyword(text_of(name)) for name, _ in merged)
            own += merged
    return own


@lru_cache(maxsize=2**14)  # a map's coordinates repeat
def _as_number(text: str) -> float | None:
    return float(text.strip()) if re.fullmatch(_NUMBER, text.strip()) else None


def _number(node: Node) -> float:
    number = _as_number(text_of(node))
    if number is None:
        raise node.error(
            f"{quoted(text_of(node).strip())} is not a number. Write one such as 3 or 2.5."
        )
    return number


def _whole(node: Node) -> int:
    number = _number(node)
    if number != int(number) or abs(number) > 10**9:
        raise node.error(
            f"{quoted(text_of(node))} will not do here. Write a small whole number, such as 15."
        )
    return int(number)


def _count(node: Node) -> int:
    if _whole(node) < 0:
        raise node.error(f"{text_of(node)} is negative. Write 0 or more.")
    return _whole(node)


def _feet(node: Node) -> float:
    found = re.fullmatch(_FEET, text_of(node))
    if not found:
        raise node.error(
            f"{quoted(text_of(node))} is not a distance. Give it in feet, such as 60 or 60 ft."
        )
    if float(found[1]) < 0:
        raise node.error(
            f"a distance cannot be negative, and this is {found[1]} ft. Write 0 or more."
        )
    limits.FEET.check(float(found[1]), node.where)
    return int_if_whole(float(found[1]))


def _height(node: Node) -> float:
    found = re.fullmatch(_FEET, text_of(node))
    if not found:
        raise node.error(
            f"{quoted(text_of(node))} is not a height. Give it in feet, such as 20 or -10 ft."
        )
    limits.HEIGHT.check(abs(float(found[1])), node.where)
    return units_to_feet(feet_to_units(float(found[1])))


def _flag(node: Node) -> bool:
    truth = _TRUTH.get(text_of(node).strip().lower())
    if truth is None:
        raise node.error(f"{quoted(text_of(node))} is neither true nor false. Write one of them.")
    return truth


def _coordinates(node: Node) -> tuple[float, float]:
    if not isinstance(node.value, list) or len(node.value) != 2:
        raise node.error(
            "expected a point here: [x, y], counting squares from the map's top-left corner."
        )
    x, y = _number(node.value[0]), _number(node.value[1])
    if abs(x) > limits.COORDINATE.most or abs(y) > limits.COORDINATE.most:
        raise limits.COORDINATE.error(node.where)
    return x, y


def _direction(node: Node) -> str:
    text = keyword(text_of(node))
    if text in COMPASS:
        return text
    name = choose(text_of(node), DIRECTION_NAMES.values(), "direction", node.where)
    return next(short for short, long in DIRECTION_NAMES.items() if long == name)


def one_of(what: str, choices: Iterable[str]) -> Value[str]:
    known = list(map(str, choices))
    return Value(lambda node: choose(text_of(node), known, what, node.where), {"enum": known})


def some(value: Value[T]) -> Value[list[T]]:
    """A list, or one value standing for a list of one."""

    def read(node: Node) -> list[T]:
        return [
            value.read(item) for item in (node.value if isinstance(node.value, list) else [node])
        ]

    return Value(read, {"anyOf": [value.schema, {"type": "array", "items": value.schema}]})


def later(schema: Schema) -> Value[Node]:
    """A value that is kept as it was written, because reading it takes more than the value itself."""
    return Value(lambda node: node, schema)


def mapping_schema(keys: Mapping[str, Value[Any]]) -> Schema:
    spellings = {name.replace("_", "-"): value for name, value in keys.items()}
    spellings |= {name.replace("-", "_"): value for name, value in keys.items()}
    properties = {
        name: {"anyOf": [value.schema, {"type": "null"}]}
        for name, value in sorted(spellings.items())
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}


def fields(
    node: Node, keys: Mapping[str, Value[Any]], what: str, report: FindingLog | None = None
) -> dict[str, Any]:
    """A mapping's values by their keys' proper spellings. With a report, a bad entry is noted there and left out."""
    found: dict[str, Any] = {}
    seen: dict[str, Node] = {}
    for key, value in pairs_of(node):
        try:
            name = text_of(key)
            if name not in keys:
                name = choose(name, keys, what, key.where)
            if name in seen:
                raise key.error(
                    f"'{name}' is given twice, here and on line {seen[name].line}. Keep one of them."
                )
            seen[name] = key
            if not value.is_blank:
                found[name] = keys[name].read(value)
        except CoverError as error:
            if report is None:
                raise
            report.fail(error)
    return found


def _or_text(type_name: str, pattern: str, **more: Any) -> Schema:
    return {"anyOf": [{"type": type_name, **more}, {"type": "string", "pattern": f"^{pattern}$"}]}


TEXT = Value(text_of, {"type": ["string", "number", "boolean"]})
WHOLE = Value(_whole, _or_text("integer", "[+-]?[0-9]+"))
COUNT = Value(_count, _or_text("integer", r"\+?[0-9]+", minimum=0))
FEET = Value(
    _feet, _or_text("number", r"[0-9.]+ ?(ft\.?|feet|')?", minimum=0, maximum=limits.FEET.most)
)
HEIGHT = Value(
    _height,
    _or_text(
        "number",
        r"[+-]?[0-9.]+ ?(ft\.?|feet|')?",
        minimum=-limits.HEIGHT.most,
        maximum=limits.HEIGHT.most,
    ),
)
FLAG = Value(_flag, {"enum": [True, False, *_TRUTH]})
POINT = Value(
    _coordinates,
    {"type": "array", "items": _or_text("number", _NUMBER), "minItems": 2, "maxItems": 2},
)
DIRECTION = Value(
    _direction,
    {
        "enum": sorted(
            {
                n
                for s, long in DIRECTION_NAMES.items()
                for n in (s, s.upper(), long, long.replace("-", ""))
            }
        )
    },
)
SQUARE_SCHEMA: Schema = {"type": "string", "pattern": "^[A-Za-z]{1,3}[0-9]+([-+][0-9.]+|/.+)?$"}
