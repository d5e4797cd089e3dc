"""What a reader has to say about a file. It keeps going after an error, so that lint can list them all."""

from collections.abc import Iterator
from contextlib import contextmanager

from cover_cli.model.errors import CoverError, Finding, Where

_MOST_ERRORS = 200


class Report:
    def __init__(self, file: str) -> None:
        self.file = file
        self.findings: list[Finding] = []
        self._errors = 0

    def warn(self, id: str, message: str, where: Where | None = None) -> None:
        self.findings.append(Finding(id, "warning", message, where or Where(self.file)))

    def fail(self, error: CoverError) -> None:
        """Note an error and carry on, unless carrying on would be slow or pointless."""
        self._errors += 1
        if error.id == "past-limit" or self._errors > _MOST_ERRORS:
            raise error
        self.findings.append(error.finding(Where(self.file)))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        try:
            yield
        except CoverError as error:
            self.fail(error)
