"""`cover schema`: the JSON Schema of the YAML map format."""

import json

from cover_cli.cli import streams
from cover_cli.lint.schema import map_schema


def schema() -> None:
    """Print the JSON Schema of the YAML format, for editors.

    \b
    Example:
      cover schema > map.schema.json
    """
    streams.write(json.dumps(map_schema(), indent=1) + "\n")
