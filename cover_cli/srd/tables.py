"""Reading one of the tables that are kept beside this module."""

import csv
from importlib import resources

YEARS = (2014, 2024)
"""There is a set of tables for the edition of each of these years."""

Row = dict[str, str]
"""A row has the text of each cell, under the heading of its column."""


def rows_of(table: str, year: int) -> list[Row]:
    """Return the rows of one edition's table, such as `weapons`."""
    path = resources.files(__package__) / f"{table}-{year}.csv"
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


def feet_in(row: Row, column: str) -> int | None:
    """Return the distance in a cell, or None if the cell is empty."""
    return int(row[column]) if row[column] else None


def is_ticked(row: Row, column: str) -> bool:
    """Return whether a cell of a yes-or-no column says yes."""
    return row[column] == "1"
