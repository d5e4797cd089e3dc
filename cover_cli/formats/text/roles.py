"""Keeping track of which characters of a text map have which role."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from cover_cli.formats.drawing import Row
from cover_cli.model.readings import Role, Stretch


class Roles:
    """The places in a file where a role starts.

    Each role lasts until the next one on its line, and a line starts as a comment. So every
    character has exactly one.
    """

    def __init__(self) -> None:
        self._starts_by_line: dict[int | None, dict[int, Role]] = defaultdict(dict)

    def mark(self, role: Role, *rows: Row) -> None:
        """Start a role at the first visible character of each row, in place of any other."""
        for row in rows:
            if row.text.strip():
                start = row.at(row.indent)
                self._starts_by_line[start.line][(start.column or 1) - 1] = role

    def of_lines(self, lines: Iterable[Row]) -> tuple[tuple[Stretch, ...], ...]:
        """Return each whole line of the file, cut where its role changes."""
        return tuple(tuple(self._stretches_of(line)) for line in lines)

    def _stretches_of(self, line: Row) -> Sequence[Stretch]:
        starts = {0: Role.COMMENT} | self._starts_by_line[line.where.line]
        stretches: list[Stretch] = []
        for start, end in pairwise([*sorted(starts), len(line.text)]):
            role, text = starts[start], line.text[start:end]
            # Blanks have no role of their own, and go with whatever is beside them.
            if stretches and (stretches[-1].role == role or not stretches[-1].text.strip()):
                text = stretches.pop().text + text
            stretches.append(Stretch(role, text))
        return stretches if line.text.strip() else []
