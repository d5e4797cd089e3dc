"""The yardstick: a Shapely `LineString` for each line, tested in a plain Python loop.

It is how most people would first write this program, and no reference for answers: it has no sightline step, and
leaks at joints and between corners that meet.
"""

import random
import time
from itertools import product

from shapely import LineString, box, union_all

from bench.maps import Board
from cover_cli.model.squares import Cell

SAMPLE = 400
_THROUGH_THE_INSIDE = "T********"


class PlainLoop:
    def __init__(self, board: Board) -> None:
        self.solid = union_all([box(x, y, x + 1, y + 1) for x, y in board.squares("#")])
        self.thin = union_all([LineString(wall) for wall in board.thin])
        self.bodies = {(x, y): box(x, y, x + 1, y + 1) for x, y in board.creatures}

    def grade(self, start: Cell, end: Cell, bystanders: list[object]) -> int:
        if start == end:
            return 0
        line = LineString([start, end])
        if self.solid.relate_pattern(line, _THROUGH_THE_INSIDE) or self.thin.crosses(line):
            return 3
        return int(any(body.relate_pattern(line, _THROUGH_THE_INSIDE) for body in bystanders))

    def cover(self, attacker: Cell, target: Cell) -> int:
        bystanders = [body for cell, body in self.bodies.items() if cell not in (attacker, target)]
        starts, ends = (list(product((x, x + 1), (y, y + 1))) for x, y in (attacker, target))
        grades = [[self.grade(start, end, bystanders) for end in ends] for start in starts]
        if all(lines == [3] * 4 for lines in grades):
            return 3
        return min(2 if lines.count(3) >= 3 else int(any(lines)) for lines in grades)


def seconds(board: Board, job: str) -> float:
    """What the loop takes for a `matrix` or a `heat`: its set-up, plus a sample of the pairs scaled up to all."""
    attackers, targets = (
        (board.creatures,) * 2 if job == "matrix" else (board.creatures[:1], board.squares("."))
    )
    pairs = [
        (attacker, target) for attacker in attackers for target in targets if attacker != target
    ]
    sample = random.Random(1).sample(pairs, SAMPLE)
    started = time.perf_counter()
    loop = PlainLoop(board)
    ready = time.perf_counter()
    for pair in sample:
        loop.cover(*pair)
    return ready - started + (time.perf_counter() - ready) * len(pairs) / SAMPLE
