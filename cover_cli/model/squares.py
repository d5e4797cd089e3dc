"""Names of squares: `A1` is the top-left one, and `AA` follows `Z`."""

import re
from typing import NewType

Cell = NewType("Cell", tuple[int, int])
"""A square or hex as (column, row), counted from 0."""

_SQUARE = re.compile(r"([A-Za-z]{1,3})([0-9]{1,7})")


def column_name(column: int) -> str:
    """
    >>> column_name(0), column_name(26), column_name(999)
    ('A', 'AA', 'ALL')
    """
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def square_name(cell: Cell) -> str:
    return f"{column_name(cell[0])}{cell[1] + 1}"


def parse_square(text: str) -> Cell | None:
    """
    >>> parse_square("b3"), parse_square("AA10"), parse_square("Goblin")
    ((1, 2), (26, 9), None)
    """
    match = _SQUARE.fullmatch(text.strip())
    if not match:
        return None
    column = 0
    for letter in match[1].upper():
        column = column * 26 + ord(letter) - 64
    return Cell((column - 1, int(match[2]) - 1))


def reading_order(place: tuple[int, int]) -> tuple[int, int]:
    """A sort key for cells or for points."""
    return place[1], place[0]
