"""Cells and their names. As in a spreadsheet, `A1` is the top-left one and `AA` follows `Z`."""

import re
from typing import NewType

from cover_cli.model.english import quoted
from cover_cli.model.errors import CoverError, Where

Cell = NewType("Cell", tuple[int, int])
"""A cell is one square or hex, given as (column, row) and counted from 0."""

_SQUARE_NAME = re.compile(r"([A-Za-z]{1,3})([0-9]{1,7})")
_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_LETTER_COUNT = len(_ALPHABET)


def column_name(column: int) -> str:
    """Return the letters that name a column, which is counted from 0.

    >>> column_name(0), column_name(26), column_name(999)
    ('A', 'AA', 'ALL')
    """
    last_letter = _ALPHABET[column % _LETTER_COUNT]
    if column < _LETTER_COUNT:
        return last_letter
    return column_name(column // _LETTER_COUNT - 1) + last_letter


def square_name(cell: Cell) -> str:
    """Return the name of a cell.

    >>> square_name((1, 2))
    'B3'
    """
    return f"{column_name(cell[0])}{cell[1] + 1}"


def parse_square(text: str) -> Cell | None:
    """Return the cell that a name stands for, or None if the text is not the name of a square.

    The name may be in either case. The cell is not checked against any map.

    >>> parse_square("b3"), parse_square("AA10"), parse_square("Goblin")
    ((1, 2), (26, 9), None)
    """
    match = _SQUARE_NAME.fullmatch(text.strip())
    if not match:
        return None
    letters, digits = match.groups()
    column_number = 0
    for letter in letters.upper():
        column_number = column_number * _LETTER_COUNT + _ALPHABET.index(letter) + 1
    return Cell((column_number - 1, int(digits) - 1))


def not_a_square_error(text: str, where: Where | None) -> CoverError:
    """Return the error for text that should name a square and does not."""
    message = f"{quoted(text)} is not a square. Give a column and a row, such as B3."
    return CoverError(message, where)


def reading_order(position: tuple[int, int]) -> tuple[int, int]:
    """Return a key that sorts cells, or points, from top to bottom and then from left to right."""
    return position[1], position[0]
