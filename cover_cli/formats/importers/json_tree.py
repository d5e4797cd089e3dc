"""JSON within the limits, and a careful way into the values of other tools' exports."""

import json
import math
from collections.abc import Iterator
from typing import Any

from cover_cli.model import limits
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.nodes import Node


def parse_json(text: str, file: str) -> Any:
    # Counted in the raw text, so that a file too large to hold is refused before it is built.
    limits.JSON_VALUES.check(text.count(",") + text.count("["), Where(file))
    try:
        document = json.loads(text)
    except RecursionError:
        raise limits.NESTING.error(Where(file)) from None
    except json.JSONDecodeError as error:
        where = Where(file, error.lineno, error.colno)
        if error.msg == "Extra data":
            raise CoverError(
                "a second JSON document starts here, as in a pack. Export just one scene.", where
            ) from None
        cut_short = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        advice = "The file is cut short: export or download it again." if cut_short else "Mend it, or export it again."
        raise CoverError(f"this is not valid JSON: {error.msg.lower().removesuffix(' at')}. {advice}", where) from None
    except ValueError:
        raise CoverError("a number in this file is far too long. Export it again.", Where(file)) from None
    level = [document]
    for _ in range(limits.NESTING.most):
        level = [it for part in level for it in (part.values() if isinstance(part, dict) else part)]
        level = [it for it in level if isinstance(it, dict | list)]
    if level:
        raise limits.NESTING.error(Where(file))
    return document


def as_node(value: Any, file: str) -> Node:
    """A JSON value as YAML would have given it, but with no line numbers."""
    if isinstance(value, dict):
        return Node(tuple((Node(key, file), as_node(item, file)) for key, item in value.items()), file)
    if isinstance(value, list):
        return Node([as_node(item, file) for item in value], file)
    return Node(value, file, style='"') if isinstance(value, str) else Node(json.dumps(value), file)


class Json:
    """A value of an export that knows its path, so that an error can say which one is wrong."""

    def __init__(self, value: Any, file: str, text: str, path: tuple[str | int, ...] = ()) -> None:
        self.value, self.file, self._text, self._path = value, file, text, path

    def __getitem__(self, key: str) -> "Json":
        if self.value is not None and not isinstance(self.value, dict):
            raise self.error("should be an object")
        return Json((self.value or {}).get(key), self.file, self._text, (*self._path, key))

    def __iter__(self) -> Iterator["Json"]:
        if self.value is not None and not isinstance(self.value, list):
            raise self.error("should be a list")
        return (Json(item, self.file, self._text, (*self._path, n)) for n, item in enumerate(self.value or ()))

    def __bool__(self) -> bool:
        return bool(self.value)

    def otherwise(self, other: "Json") -> "Json":
        return other if self.value is None else self

    def number(self, default: float | None = None) -> float:
        if self.value is None and default is not None:
            return default
        try:
            number = float(self.value)
        except (TypeError, ValueError, OverflowError):
            raise self.error("is missing" if self.value is None else "should be a number") from None
        if not math.isfinite(number) or abs(number) > 1e12:
            raise self.error(f"is {number:g}, which is no usable number")
        return number

    def positive(self, default: float | None = None) -> float:
        if self.number(default) < 1e-6:
            raise self.error("should be more than 0")
        return self.number(default)

    def text(self) -> str:
        return self.value.strip() if isinstance(self.value, str) else ""

    @property
    def where(self) -> Where:
        """The line on which this value starts, found by walking the text, so only ask when there is news."""
        decoder, text = json.JSONDecoder(), self._text
        position = _skip(text, 0)
        for step in self._path:
            cursor, number = _skip(text, position + 1), 0
            while text[position] in "[{" and text[cursor] not in "]}":
                key: Any = number
                if text[position] == "{":
                    key, cursor = decoder.raw_decode(text, cursor)
                    cursor = _skip(text, cursor)
                if key == step:
                    position = cursor
                    break
                cursor, number = _skip(text, decoder.raw_decode(text, cursor)[1]), number + 1
            else:
                break
        return Where(self.file, text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position))

    def error(self, problem: str) -> CoverError:
        path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self._path).lstrip(".")
        return CoverError(f"`{path}` {problem}. Mend it, or export the map again.", self.where)


def _skip(text: str, position: int) -> int:
    while text[position] in " \t\n\r,:":
        position += 1
    return position
