"""JSON within the limits, and a careful way into the values of other tools' exports."""

import json
import math
import re
from bisect import bisect_right
from collections.abc import Container, Iterator
from functools import cached_property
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
        advice = (
            "The file is cut short: export or download it again."
            if cut_short
            else "Mend it, or export it again."
        )
        raise CoverError(
            f"this is not valid JSON: {error.msg.lower().removesuffix(' at')}. {advice}", where
        ) from None
    except ValueError:
        raise CoverError(
            "a number in this file is far too long. Export it again.", Where(file)
        ) from None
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
        return Node(
            tuple((Node(key, file), as_node(item, file)) for key, item in value.items()), file
        )
    if isinstance(value, list):
        return Node([as_node(item, file) for item in value], file)
    return Node(value, file, style='"') if isinstance(value, str) else Node(json.dumps(value), file)


class _Document:
    """The text of an export, and which of its fields have been asked for."""

    def __init__(self, file: str, text: str) -> None:
        self.file, self.text = file, text
        self.asked: set[tuple[str, ...]] = set()
        self._children: dict[int, dict[str | int, int]] = {}

    def where(self, path: tuple[str | int, ...]) -> Where:
        """Of a value, or else of the nearest one round it."""
        position = _skip(self.text, 0)
        for step in path:
            if step not in self._children_at(position):
                break
            position = self._children_at(position)[step]
        line = bisect_right(self._line_starts, position)
        return Where(self.file, line, position - self._line_starts[line - 1] + 1)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def _children_at(self, position: int) -> dict[str | int, int]:
        if position not in self._children:
            decoder, text = json.JSONDecoder(), self.text
            found = self._children[position] = {}
            cursor = _skip(text, position + 1) if text[position] in "[{" else position
            while text[position] in "[{" and text[cursor] not in "]}":
                key: Any = len(found)
                if text[position] == "{":
                    key, cursor = decoder.raw_decode(text, cursor)
                    cursor = _skip(text, cursor)
                found[key] = cursor
                cursor = _skip(text, decoder.raw_decode(text, cursor)[1])
        return self._children[position]


class Json:
    """A value of an export that knows its path, so that a finding can point at it."""

    __slots__ = ("_document", "_field", "_path", "value")

    def __init__(
        self,
        value: Any,
        document: _Document,
        path: tuple[str | int, ...] = (),
        field: tuple[str, ...] = (),
    ) -> None:
        """`field` is the path without its places in lists."""
        self.value, self._document, self._path, self._field = value, document, path, field

    @classmethod
    def of(cls, value: Any, file: str, text: str) -> "Json":
        return cls(value, _Document(file, text))

    def __getitem__(self, key: str) -> "Json":
        if self.value is not None and not isinstance(self.value, dict):
            raise self.error("should be an object")
        self._document.asked.add(field := (*self._field, key))
        return Json((self.value or {}).get(key), self._document, (*self._path, key), field)

    def __contains__(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    def __iter__(self) -> Iterator["Json"]:
        if self.value is not None and not isinstance(self.value, list):
            raise self.error("should be a list")
        return (
            Json(it, self._document, (*self._path, n), self._field)
            for n, it in enumerate(self.value or ())
        )

    def unread(self, ignored: Container[str]) -> Iterator[tuple[str, "Json"]]:
        """Each field within it that says something, and that nobody has asked for or knowingly `ignored`.

        A field is ignored by its whole name, as `walls.sound` is, or anywhere by its last part, as `*.color` is.
        """
        if isinstance(self.value, list):
            yield from (
                it
                for item in self
                if isinstance(item.value, dict | list)
                for it in item.unread(ignored)
            )
        for key, value in self.value.items() if isinstance(self.value, dict) else ():
            field = (*self._field, key)
            is_asked, name = field in self._document.asked, ".".join(field)
            if (
                not value
                or (is_asked and not isinstance(value, dict | list))
                or name in ignored
                or f"*.{key}" in ignored
            ):
                continue
            child = Json(value, self._document, (*self._path, key), field)
            yield from child.unread(ignored) if is_asked or key == "flags" else [(name, child)]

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

    def number_or_none(self) -> float | None:
        """Some modules write a missing number as empty text, or an endless one as a word."""
        return None if self.value in (None, "", "Infinity", "-Infinity") else self.number()

    def positive(self, default: float | None = None) -> float:
        if self.number(default) < 1e-6:
            raise self.error("should be more than 0")
        return self.number(default)

    def text(self) -> str:
        return self.value.strip() if isinstance(self.value, str) else ""

    @property
    def where(self) -> Where:
        return self._document.where(self._path)

    def error(self, problem: str) -> CoverError:
        path = "".join(
            f"[{step}]" if isinstance(step, int) else f".{step}" for step in self._path
        ).lstrip(".")
        return CoverError(f"`{path}` {problem}. Mend it, or export the map again.", self.where)


def _skip(text: str, position: int) -> int:
    while text[position] in " \t\n\r,:":
        position += 1
    return position
