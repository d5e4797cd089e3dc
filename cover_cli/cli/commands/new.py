"""`cover new`: a commented map to start from."""

import os
from typing import Annotated

import typer

from cover_cli.cli.map_files import deliver_map, sample_map
from cover_cli.cli.options import (
    AsJson,
    Force,
)

_TEXT_SUFFIXES = (".txt", ".map")


def new(
    path: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="A name ending in .txt gives a text map; any other, YAML."
        ),
    ],
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Start a map from a commented example.

    \b
    Example:
      cover new ambush.yaml
    """
    _, suffix = os.path.splitext(path)
    sample = "new.txt" if suffix.lower() in _TEXT_SUFFIXES else "new.yaml"
    deliver_map(sample_map(sample), path, force, as_json)
