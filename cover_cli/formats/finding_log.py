"""Collecting a file's errors and warnings, so that one run of lint can list them all."""

from collections.abc import Iterator
from contextlib import contextmanager

from cover_cli.model.errors import CoverError, ErrorCode, Finding, Where

_MOST_ERRORS = 200


class FindingLog:
    """What a reader has to say about one file. With it, the reader can go on after an error.

    Attributes:
        file: What messages call the file. A finding with no place of its own is put here.
        findings: The errors and warnings so far, in the order in which they were found.
        first_error: The error to raise if the map is to be used rather than linted, if any.
    """

    def __init__(self, file: str) -> None:
        self.file = file
        self.findings: list[Finding] = []
        self.first_error: CoverError | None = None
        self._error_count = 0
        self._warnings: set[Finding] = set()

    def warn(
        self, id: str, message: str, where: Where | None = None, is_minor: bool = False
    ) -> None:
        """Record a warning under the `id` that lint knows it by, unless it is a repeat."""
        finding = Finding(id, "warning", message, where or Where(self.file), is_minor)
        if finding not in self._warnings:
            self._warnings.add(finding)
            self.findings.append(finding)

    def fail(self, error: CoverError) -> None:
        """Record an error so that reading can go on, or raise it if that is slow or pointless.

        It is raised if the map is past a limit, or if there have been too many errors already.
        """
        self._error_count += 1
        if error.code == ErrorCode.PAST_LIMIT or self._error_count > _MOST_ERRORS:
            raise error
        self.note(error)

    def note(self, error: CoverError) -> None:
        """Record an error, and never raise it, however many there have been."""
        where = error.where or Where(self.file)
        if self.first_error is None:
            self.first_error = error.at(where)
        self.findings.append(error.finding(where))

    def absorb(self, other: "FindingLog") -> None:
        """Add all that another log holds, such as the log of this map's base."""
        if self.first_error is None:
            self.first_error = other.first_error
        self.findings += other.findings

    @contextmanager
    def catching_errors(self) -> Iterator[None]:
        """Run a block, and hand any `CoverError` that it raises to `fail`."""
        try:
            yield
        except CoverError as error:
            self.fail(error)
