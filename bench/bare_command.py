"""The yardstick for start-up: a Typer command that imports our libraries and does nothing."""

import rich.console  # noqa: F401
import shapely  # noqa: F401
import typer
import yaml  # noqa: F401


def main(path: str) -> None:
    """Take one argument, and ignore it."""


if __name__ == "__main__":
    typer.run(main)
