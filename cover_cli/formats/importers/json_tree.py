"""Reading the values of another tool's JSON, any of which may be missing or of the wrong type.

A reader goes through `Json` objects rather than plain dictionaries and lists. In return, an error
or a warning can point to its value's line and column, and the fields that the reader never asked
for can be listed at the end.
"""

import json
import math
import re
from bisect import bisect_right
from collections.abc import Container, Iterator
from functools import cached_property
from typing import Any

from cover_cli.model.errors import CoverError, Where
from cover_cli.model.limits import Limit

_Path = tuple[str | int, ...]
"""These keys and list indexes lead from the root to one value, as in `("walls", 3, "door")`."""
_Field = tuple[str, ...]
"""This is a path without its indexes, as in `("walls", "door")`, so a list's items share it."""

_LARGEST_NUMBER = 1e12
_SMALLEST_POSITIVE_NUMBER = 1e-6


class Json:
    """A value in an export, which knows its path from the root.

    A field that is missing is a `Json` whose value is None, and so is any field within it.

    >>> scene = Json.of({"grid": {"size": "x"}}, "scene.json", '{"grid": {"size": "x"}}')
    >>> scene["lights"]["range"].number(default=30)
    30
    >>> str(scene["grid"]["size"].where)
    'scene.json:1:19'

    Attributes:
        value: The value as the `json` module parsed it.
    """

    # A large export makes millions of these, so they are kept small and are built positionally.
    __slots__ = ("_document", "_field", "_path", "value")

    def __init__(
        self, value: Any, document: "_Document", path: _Path = (), field: _Field = ()
    ) -> None:
        self.value = value
        self._document = document
        self._path = path
        self._field = field

    @classmethod
    def of(cls, value: Any, file: str, text: str, root: _Path = ()) -> "Json":
        """Return the root of a document, given its parsed value and the text of its file.

        The value is at `root` in that text. With no text, a place is just the file.
        """
        return cls(value, _Document(file, text), root)

    def __getitem__(self, key: str) -> "Json":
        """Return a field of this object, which then counts as asked for."""
        if self.value is None:
            value = None
        elif isinstance(self.value, dict):
            value = self.value.get(key)
        else:
            raise self.error("should be an object")
        field = (*self._field, key)
        self._document.fields_asked_for.add(field)
        return Json(value, self._document, (*self._path, key), field)

    def __contains__(self, key: str) -> bool:
        """Return whether this is an object with a key. The key does not count as asked for."""
        return isinstance(self.value, dict) and key in self.value

    def __iter__(self) -> Iterator["Json"]:
        """Return the items of this list. A missing list has none."""
        if self.value is None:
            return iter(())
        if not isinstance(self.value, list):
            raise self.error("should be a list")
        return (
            Json(item, self._document, (*self._path, index), self._field)
            for index, item in enumerate(self.value)
        )

    def __bool__(self) -> bool:
        """Return False if the value is missing, false, zero or empty."""
        return bool(self.value)

    def otherwise(self, other: "Json") -> "Json":
        """Return this value, or `other` if this one is missing or null."""
        return other if self.value is None else self

    def number(self, default: float | None = None) -> float:
        """Return a finite number, which may be written as text.

        A missing one is `default`, or is an error if there is no default.
        """
        if self.value is None:
            if default is None:
                raise self.error("is missing")
            return default
        try:
            number = float(self.value)
        except (TypeError, ValueError, OverflowError):
            raise self.error("should be a number") from None
        if not math.isfinite(number) or abs(number) > _LARGEST_NUMBER:
            raise self.error(f"is {number:g}, which is no usable number")
        return number

    def number_or_none(self) -> float | None:
        """Return a number, or None if it is missing or endless.

        Some Foundry modules write a missing number as empty text, or an endless one as a word.
        """
        if self.value in (None, "", "Infinity", "-Infinity"):
            return None
        return self.number()

    def positive(self, default: float | None = None) -> float:
        """Return a number as `number` does, but raise an error if it is under a millionth."""
        number = self.number(default)
        if number < _SMALLEST_POSITIVE_NUMBER:
            raise self.error("should be more than 0")
        return number

    def text(self) -> str:
        """Return text without the blanks at its ends. Any other value gives empty text."""
        return self.value.strip() if isinstance(self.value, str) else ""

    @property
    def where(self) -> Where:
        """The place of this value in the file, or of the nearest one round it if it is missing.

        Finding it means parsing parts of the text again, so ask only if it is needed.
        """
        return self._document.where(self._path)

    def error(self, problem: str) -> CoverError:
        """Return an error that names this value and its `problem`, such as "should be a list"."""
        name = ""
        for step in self._path:
            name += f"[{step}]" if isinstance(step, int) else f".{step}"
        message = f"`{name.lstrip('.')}` {problem}. Mend it, or export the map again."
        return CoverError(message, self.where)

    def check_limit(self, limit: Limit, amount: float) -> None:
        """Raise an error at this value if an amount passes a limit. Only then is `where` found."""
        if amount > limit.most:
            raise limit.error(self.where)

    def unread_fields(self, ignored: Container[str]) -> Iterator[tuple[str, "Json"]]:
        """Yield the dotted name and the value of each field within this that nobody has asked for.

        A field is passed over if its value is empty, zero or false, or if it is `ignored`. It is
        ignored by its whole name, as `walls.sound` is, or by its last part, as `*.color` is.
        """
        if isinstance(self.value, dict):
            yield from self._unread_fields_of_object(ignored)
        elif isinstance(self.value, list):
            for item in self:
                if isinstance(item.value, dict | list):
                    yield from item.unread_fields(ignored)

    def _unread_fields_of_object(self, ignored: Container[str]) -> Iterator[tuple[str, "Json"]]:
        for key, value in self.value.items():
            if not value:
                continue
            field = (*self._field, key)
            was_asked_for = field in self._document.fields_asked_for
            if was_asked_for and not isinstance(value, dict | list):
                continue
            name = ".".join(field)
            if name in ignored or f"*.{key}" in ignored:
                continue

            child = Json(value, self._document, (*self._path, key), field)
            # Foundry keeps each module's data under `flags`, so it is the modules that are named.
            if was_asked_for or key == "flags":
                yield from child.unread_fields(ignored)
            else:
                yield name, child


class _Document:
    """What all the values of one export share: its text, and the fields that were asked for.

    The `json` module keeps no positions, so a value is found by walking its path through the text.
    An offset is an index into that text, which is known to be valid JSON.
    """

    def __init__(self, file: str, text: str) -> None:
        self.fields_asked_for: set[_Field] = set()
        self._file = file
        self._text = text
        self._known_child_offsets: dict[int, dict[str | int, int]] = {}

    def where(self, path: _Path) -> Where:
        """Return the place of the value at a path, or of the last value on the way that exists."""
        if not self._text:
            return Where(self._file)
        offset = self._skip_separators(0)
        for step in path:
            child_offsets = self._child_offsets(offset)
            if step not in child_offsets:
                break
            offset = child_offsets[step]
        line = bisect_right(self._line_offsets, offset)
        column = offset - self._line_offsets[line - 1] + 1
        return Where(self._file, line, column)

    @cached_property
    def _line_offsets(self) -> list[int]:
        return [0] + [line_end.end() for line_end in re.finditer("\n", self._text)]

    def _child_offsets(self, offset: int) -> dict[str | int, int]:
        """Return where each value starts, by its key or index, within the value at an offset."""
        if offset not in self._known_child_offsets:
            self._known_child_offsets[offset] = self._scan_children(offset)
        return self._known_child_offsets[offset]

    def _scan_children(self, offset: int) -> dict[str | int, int]:
        opening = self._text[offset]
        if opening not in "[{":
            return {}
        decoder = json.JSONDecoder()
        child_offsets: dict[str | int, int] = {}
        cursor = self._skip_separators(offset + 1)
        while self._text[cursor] not in "]}":
            if opening == "{":
                step, end_of_key = decoder.raw_decode(self._text, cursor)
                cursor = self._skip_separators(end_of_key)
            else:
                step = len(child_offsets)
            child_offsets[step] = cursor
            _, end_of_value = decoder.raw_decode(self._text, cursor)
            cursor = self._skip_separators(end_of_value)
        return child_offsets

    def _skip_separators(self, offset: int) -> int:
        """Return the first offset, from this one on, that is not at a blank, comma or colon."""
        while self._text[offset] in " \t\n\r,:":
            offset += 1
        return offset
