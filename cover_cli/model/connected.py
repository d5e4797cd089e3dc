"""Finding what is connected to what, for anything that has neighbours: cells, walls or rooms."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def reachable(starts: Iterable[T], neighbours: Callable[[T], Iterable[T]]) -> set[T]:
    """Return the starts, and all that can be reached from them by stepping to a neighbour.

    >>> sorted(reachable([1], lambda number: [2 * number] if number < 8 else []))
    [1, 2, 4, 8]
    """
    reached = set(starts)
    unexplored = list(reached)
    while unexplored:
        for neighbour in neighbours(unexplored.pop()):
            if neighbour not in reached:
                reached.add(neighbour)
                unexplored.append(neighbour)
    return reached


def connected_groups(items: Iterable[T], neighbours: Callable[[T], Iterable[T]]) -> list[set[T]]:
    """Split items into groups that are joined through their neighbours.

    Being a neighbour must be mutual. The groups come in the order of their first items.

    >>> connected_groups([1, 2, 3], lambda number: {1: [3], 2: [], 3: [1]}[number])
    [{1, 3}, {2}]
    """
    groups = []
    grouped: set[T] = set()
    for item in items:
        if item not in grouped:
            group = reachable([item], neighbours)
            groups.append(group)
            grouped |= group
    return groups


def linked_groups(items: Iterable[T], links: Iterable[tuple[T, T]]) -> list[set[T]]:
    """Split items into groups as `connected_groups` does, given the pairs that are neighbours."""
    neighbours: dict[T, list[T]] = {item: [] for item in items}
    for one, other in links:
        neighbours[one].append(other)
        neighbours[other].append(one)
    return connected_groups(neighbours, neighbours.__getitem__)
