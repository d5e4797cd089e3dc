"""Ask for `heat` from every open square of one loaded map.

    python bench/every_viewpoint.py MAP RULES

MAP is a JSON map whose `grid` is a list of rows. The script uses nothing that release 1.1.0 lacks,
so putting that release on PYTHONPATH times it on the same job.
"""

import json
import sys
from pathlib import Path

from cover_cli import heat, load_map
from cover_cli.model.squares import Cell, square_name


def open_squares(path: Path) -> list[str]:
    """Return the names of the squares of a map that are drawn as floor, in reading order."""
    squares = []
    for y, row in enumerate(json.loads(path.read_text(encoding="utf-8"))["grid"]):
        squares += [square_name(Cell((x, y))) for x, tile in enumerate(row) if tile == "."]
    return squares


def main() -> None:
    """Run the job that the command line names."""
    path, rules = sys.argv[1:]
    battlemap = load_map(path)
    for square in open_squares(Path(path)):
        heat(battlemap, f"@{square}", rules=rules)


if __name__ == "__main__":
    main()
