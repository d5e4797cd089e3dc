"""Problems with a map or a request, and where in a file they are."""

import copy
from enum import StrEnum
from typing import Literal, NamedTuple, Self


class Where(NamedTuple):
    """A place in a file. Lines and columns count from 1."""

    file: str
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part is not None)


class Finding(NamedTuple):
    """Something to tell a map's author. The `id` is stable, because people put it in `--skip`."""

    id: str
    severity: Literal["error", "warning"]
    message: str
    where: Where
    is_minor: bool = False
    """It is unlikely to bear on a ruling, so only lint lists it."""


class ErrorCode(StrEnum):
    """The kinds of error. Scripts match on these, so none is ever renamed."""

    # These are also the ids under which lint reports the error.
    UNREADABLE_MAP = "unreadable-map"
    NOT_A_GRID = "not-a-grid"
    PAST_LIMIT = "past-limit"
    OUTSIDE_ROOT = "outside-root"
    OFF_MAP = "off-map"
    INSIDE_TERRAIN = "inside-terrain"
    BAD_IMAGE = "bad-image"

    # A word or a name is wrong.
    UNKNOWN_COMMAND = "unknown-command"
    UNKNOWN_CREATURE = "unknown-creature"
    UNKNOWN_OBSTACLE = "unknown-obstacle"
    UNKNOWN_MONSTER = "unknown-monster"
    UNKNOWN_SPELL = "unknown-spell"
    UNKNOWN_WORD = "unknown-word"
    AMBIGUOUS_NAME = "ambiguous-name"
    NOT_PLACED = "not-placed"

    # A file cannot be used.
    FILE_NOT_FOUND = "file-not-found"
    FILE_EXISTS = "file-exists"
    CANNOT_READ = "cannot-read"
    CANNOT_WRITE = "cannot-write"
    UNREADABLE_FIGHT = "unreadable-fight"

    # The request itself is wrong.
    USAGE = "usage"
    BAD_REQUEST = "bad-request"


class CoverError(Exception):
    """The one error that this package raises on purpose.

    Its message is for people, and may be reworded. Code that handles an error goes by the other
    attributes.

    Attributes:
        message: What is wrong, and what to do about it.
        where: The place in a file that is at fault, or None if no file is.
        id: The id under which lint reports it.
        code: The kind of error, which is the value of an `ErrorCode`. By default it is the `id`,
            or `bad-request` for an error that has neither a place nor an id of its own.
        unknown_word: The text that was not recognised, if that is what is wrong.
        suggestion: The known word that is closest to `unknown_word`, if any is close.
        reason: What the operating system said, if it refused to read or write a file.
    """

    def __init__(
        self,
        message: str,
        where: Where | None = None,
        id: str = "unreadable-map",
        *,
        code: str | None = None,
        unknown_word: str | None = None,
        suggestion: str | None = None,
        reason: str | None = None,
    ) -> None:
        super().__init__(message)
        if code is None:
            is_about_a_map = where is not None or id != ErrorCode.UNREADABLE_MAP
            code = id if is_about_a_map else ErrorCode.BAD_REQUEST
        self.message = message
        self.where = where
        self.id = str(id)
        self.code = str(code)
        self.unknown_word = unknown_word
        self.suggestion = suggestion
        self.reason = reason

    @property
    def file(self) -> str | None:
        """The name of the file that is at fault, or None if no file is."""
        return self.where.file if self.where else None

    @property
    def line(self) -> int | None:
        """The number of the line that is at fault, or None if that is not known."""
        return self.where.line if self.where else None

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where else self.message

    def with_advice(self, advice: str) -> Self:
        """Return a copy of this error with a sentence added to the end of its message."""
        error = copy.copy(self)
        error.message = f"{self.message} {advice}"
        error.args = (error.message,)
        return error

    def at(self, where: Where | None) -> Self:
        """Return a copy of this error that points to another place, or to none."""
        error = copy.copy(self)
        error.where = where
        return error

    def finding(self, fallback: Where) -> Finding:
        """Return this error as lint lists it, placed at `fallback` if it has no place itself."""
        return Finding(self.id, "error", self.message, self.where or fallback)
