"""The JSON Schema of the YAML format, for editors. It is built from the tables that the reader itself uses."""

from cover_cli.formats.values import Schema, mapping_schema
from cover_cli.formats.yaml.reader import MAP_KEYS
from cover_cli.lint.catalogue import DESCRIPTIONS
from cover_cli.lint.entries import ENTRY_FORMS
from cover_cli.model.battlemap import FORMAT_VERSION


def map_schema() -> Schema:
    entries = [
        mapping_schema(question.keys) | {"required": list(question.needs)}
        for question in ENTRY_FORMS
    ]
    ids = {"enum": list(DESCRIPTIONS)}
    skip = {"anyOf": [ids, {"type": "array", "items": ids}]}
    keys = MAP_KEYS | {
        "expect": MAP_KEYS["expect"]._replace(
            schema={"type": "array", "items": {"anyOf": entries}}
        ),
        "lint": MAP_KEYS["lint"]._replace(
            schema=MAP_KEYS["lint"].schema | {"properties": {"skip": skip}}
        ),
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A cover map, format version {FORMAT_VERSION}",
        **mapping_schema(keys),
        "anyOf": [{"required": [key]} for key in ("grid", "size", "base")],
    }
