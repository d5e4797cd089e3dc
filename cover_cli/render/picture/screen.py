"""What the terminal, pipe or file that is written to can show."""

from typing import NamedTuple


class Screen(NamedTuple):
    """The size of the output in characters, and which colours and characters it can show."""

    columns: int = 80
    lines: int | None = None
    """The height of the terminal, or None if the output is not one and may be of any length."""
    colour: bool = False
    ascii: bool = False
    """Whether pictures must be drawn in ASCII alone."""
    encoding: str = "utf-8"
