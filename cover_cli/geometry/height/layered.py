"""Lines to one layer of a target, each traced on the sheet to its waist and on the sheet to its
head.

Blocked on both, a line has the lower grade; blocked on one, half. So what hides less than half of a
layer gives it nothing.
"""

from collections.abc import Sequence

from cover_cli.geometry.plane.lines import CornerLines, ShadedStretch, TracedLine
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.scales import CLEAR, HALF, Grade
from cover_cli.model.squares import Cell


def _together(waist: Grade, head: Grade) -> Grade:
    """
    >>> from cover_cli.model.scales import THREE_QUARTERS, TOTAL
    >>> pairs = (CLEAR, CLEAR), (TOTAL, CLEAR), (CLEAR, TOTAL), (TOTAL, THREE_QUARTERS)
    >>> [_together(waist, head).name for waist, head in pairs]
    ['CLEAR', 'HALF', 'HALF', 'THREE_QUARTERS']
    """
    return min(waist, head) or (HALF if waist or head else CLEAR)


class LayerLines:
    def __init__(self, waist: CornerLines, head: CornerLines) -> None:
        self.waist, self.head = waist, head
        self.source, self.target = waist.source, waist.target

    def between(self, source_cell: Cell, target_cell: Cell) -> CornerLines:
        return LayerLines(
            self.waist.between(source_cell, target_cell),
            self.head.between(source_cell, target_cell),
        )

    def grade(self, corner: int, end: int) -> Grade:
        return _together(self.waist.grade(corner, end), self.head.grade(corner, end))

    def length(self, corner: int, end: int) -> float:
        return self.waist.length(corner, end)

    def loose_blockers(self, corner: int, end: int) -> set[Obstacle]:
        return self.waist.loose_blockers(corner, end) | self.head.loose_blockers(corner, end)

    def trace(self, corner: int, end: int) -> TracedLine:
        waist, head = self.waist.trace(corner, end), self.head.trace(corner, end)
        # What decides comes first: a parapet before the wall that hides only the waist.
        met = head.hits + waist.hits if CLEAR < head.grade < waist.grade else waist.hits + head.hits
        return TracedLine(waist.end, self.grade(corner, end), met)

    def underfoot(self, cells: Sequence[Cell]) -> list[Obstacle]:
        return self.waist.underfoot(cells) + self.head.underfoot(cells)

    def all_clear(self, corner: int) -> bool:
        return self.waist.all_clear(corner) and self.head.all_clear(corner)

    def find_blocked_line(self, corner: int) -> TracedLine | None:
        return self.waist.find_blocked_line(corner) or self.head.find_blocked_line(corner)

    def shaded_stretches(self, corner: int) -> list[ShadedStretch]:
        return (self.head if self.waist.all_clear(corner) else self.waist).shaded_stretches(corner)
