"""Problems with a map or a request, and where they are."""

from typing import Literal, NamedTuple


class Where(NamedTuple):
    """A place in a file. Lines and columns count from 1."""

    file: str
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part is not None)


class Finding(NamedTuple):
    """Something to tell a map's author. The `id` is stable: people put it in `--skip`."""

    id: str
    severity: Literal["error", "warning"]
    message: str
    where: Where


class CoverError(Exception):
    """The base of every error that this package raises on purpose. The message says what to do."""

    def __init__(self, message: str, where: Where | None = None, id: str = "unreadable-map") -> None:
        super().__init__(message)
        self.message = message
        self.where = where
        self.id = id

    @property
    def file(self) -> str | None:
        return self.where.file if self.where else None

    @property
    def line(self) -> int | None:
        return self.where.line if self.where else None

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where else self.message

    def finding(self, fallback: Where) -> Finding:
        return Finding(self.id, "error", self.message, self.where or fallback)
