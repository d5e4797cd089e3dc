"""What a reader has to say about a file. It keeps going after an error, so that lint can list them all."""

from collections.abc import Iterator
from contextlib import contextmanager

from cover_cli.model.errors import CoverError, ErrorCode, Finding, Where

_MOST_ERRORS = 200


class FindingLog:
    def __init__(self, file: str) -> None:
        self.file = file
        self.findings: list[Finding] = []
        self.first_error: CoverError | None = None
        self._errors = 0

    def warn(self, id: str, message: str, where: Where | None = None) -> None:
        self.findings.append(Finding(id, "warning", message, where or Where(self.file)))

    def fail(self, error: CoverError) -> None:
        """Note an error and carry on, unless carrying on would be slow or pointless."""
        self._errors += 1
        if error.code == ErrorCode.PAST_LIMIT or self._errors > _MOST_ERRORS:
            raise error
        self.note(error)

    def note(self, error: CoverError) -> None:
        """Note an error, however many there have been."""
        placed = error.at(error.where or Where(self.file))
        self.first_error = self.first_error or placed
        self.findings.append(placed.finding(Where(self.file)))

    def absorb(self, other: "FindingLog") -> None:
        """Take over all that was found in another file, such as this map's base."""
        self.first_error = self.first_error or other.first_error
        self.findings += other.findings

    @contextmanager
    def attempt(self) -> Iterator[None]:
        try:
            yield
        except CoverError as error:
            self.fail(error)
