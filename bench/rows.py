"""What the benchmarks share: the rows that they report, and writing their maps to files."""

from pathlib import Path
from typing import NamedTuple

from bench.timing import Cost


class Row(NamedTuple):
    """One line of the report."""

    job: str
    measured: str
    goal: str = ""


def compared(job: str, cost: Cost, yardstick: Cost, yardstick_name: str, goal: str = "") -> Row:
    """Return a row that gives a cost, and its time as a multiple of another's."""
    return Row(job, f"{cost}: {cost.seconds / yardstick.seconds:.2f}x {yardstick_name}", goal)


def saved(folder: Path, name: str, text: str) -> Path:
    """Write a map into a folder, and return its path."""
    path = folder / name
    path.write_text(text, encoding="utf-8")
    return path
