"""The JSON Schema of the YAML map format, for editors.

It is built from the tables that the reader itself uses. It lives here because the reader leaves two
keys, `expect` and `lint`, for lint to make sense of.
"""

from cover_cli.formats.values import Schema, mapping_schema
from cover_cli.formats.yaml.map_keys import MAP_KEYS
from cover_cli.lint.catalogue import FINDING_DESCRIPTIONS
from cover_cli.lint.questions import QUESTIONS
from cover_cli.model.battlemap import FORMAT_VERSION

# A map needs at least one of these, to say what squares it has.
_KEYS_THAT_GIVE_SQUARES = ("grid", "size", "base")


def map_schema() -> Schema:
    """Return the schema of a whole map, as data that is ready to be written as JSON."""
    keys = dict(MAP_KEYS)
    keys["expect"] = keys["expect"]._replace(schema=_expect_schema())
    keys["lint"] = keys["lint"]._replace(schema=_lint_schema())
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A cover map, format version {FORMAT_VERSION}",
        **mapping_schema(keys),
        "anyOf": [{"required": [key]} for key in _KEYS_THAT_GIVE_SQUARES],
    }


def _expect_schema() -> Schema:
    """Return the schema of `expect`, which is a list of entries that each ask one question."""
    entry_schemas = [
        mapping_schema(question.allowed_keys) | {"required": list(question.required_keys)}
        for question in QUESTIONS
    ]
    return {"type": "array", "items": {"anyOf": entry_schemas}}


def _lint_schema() -> Schema:
    """Return the schema of `lint`, whose `skip` is one id or a list of them."""
    one_id = {"enum": list(FINDING_DESCRIPTIONS)}
    one_or_more_ids = {"anyOf": [one_id, {"type": "array", "items": one_id}]}
    return MAP_KEYS["lint"].schema | {"properties": {"skip": one_or_more_ids}}
