"""`cover schema`: the JSON Schema of the YAML map format, or of the answers."""

import json
from typing import Annotated

import typer

from cover_cli.cli import streams
from cover_cli.lint.schema import map_schema
from cover_cli.render.documents.schema import answers_schema


def schema(
    is_of_answers: Annotated[
        bool, typer.Option("--output", help="Print the schema of what --json prints instead.")
    ] = False,
) -> None:
    """Print the JSON Schema of the YAML format, for editors.

    \b
    Example:
      cover schema > map.schema.json
    """
    wanted = answers_schema() if is_of_answers else map_schema()
    streams.write(json.dumps(wanted, indent=1) + "\n")
