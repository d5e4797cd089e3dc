"""The yardstick for bulk work: a Shapely `LineString` for each line, tested in a plain loop.

This is how most people would first write the program. It is no reference for answers, since it has
no sightline step, and it leaks at joints and between corners that meet.
"""

import random
import time
from itertools import product

from shapely import LineString, Polygon, box, union_all

from bench.maps import GeneratedMap
from cover_cli.model.squares import Cell

_PAIRS_TIMED = 400
# In Shapely's notation for relations, this says that the insides of two shapes meet.
_THROUGH_THE_INSIDE = "T********"
_NONE, _HALF, _THREE_QUARTERS, _TOTAL = range(4)

Corner = tuple[int, int]


class PlainLoop:
    """Rules on cover by testing all sixteen lines between two squares' corners."""

    def __init__(self, generated: GeneratedMap) -> None:
        self._rock = union_all([box(x, y, x + 1, y + 1) for x, y in generated.squares("#")])
        self._thin_walls = union_all([LineString(wall) for wall in generated.thin_walls])
        self._bodies = {(x, y): box(x, y, x + 1, y + 1) for x, y in generated.creatures}

    def cover(self, attacker: Cell, target: Cell) -> int:
        """Return the target's cover, from 0 for none to 3 for total."""
        bystanders = [body for cell, body in self._bodies.items() if cell not in (attacker, target)]
        tiers = []
        for start in _corners(attacker):
            grades = [self._grade(start, end, bystanders) for end in _corners(target)]
            tiers.append(_tier(grades))
        return min(tiers)

    def _grade(self, start: Corner, end: Corner, bystanders: list[Polygon]) -> int:
        if start == end:
            return _NONE
        line = LineString([start, end])
        if self._rock.relate_pattern(line, _THROUGH_THE_INSIDE) or self._thin_walls.crosses(line):
            return _TOTAL
        if any(body.relate_pattern(line, _THROUGH_THE_INSIDE) for body in bystanders):
            return _HALF
        return _NONE


def _corners(cell: Cell) -> list[Corner]:
    x, y = cell
    return list(product((x, x + 1), (y, y + 1)))


def _tier(grades: list[int]) -> int:
    """Return the cover that the four lines from one corner give."""
    walled_off = grades.count(_TOTAL)
    if walled_off == 4:
        return _TOTAL
    if walled_off == 3:
        return _THREE_QUARTERS
    return _HALF if any(grades) else _NONE


def seconds(generated: GeneratedMap, job: str) -> float:
    """Return how long the loop takes for a `matrix` or a `heat`, from a sample of the pairs."""
    if job == "matrix":
        every_pair = product(generated.creatures, generated.creatures)
    else:
        every_pair = product(generated.creatures[:1], generated.squares("."))
    pairs = [(attacker, target) for attacker, target in every_pair if attacker != target]
    sample = random.Random(1).sample(pairs, _PAIRS_TIMED)

    started = time.perf_counter()
    loop = PlainLoop(generated)
    ready = time.perf_counter()
    for attacker, target in sample:
        loop.cover(attacker, target)
    seconds_for_a_pair = (time.perf_counter() - ready) / _PAIRS_TIMED
    return ready - started + seconds_for_a_pair * len(pairs)
