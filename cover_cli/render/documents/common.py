"""What the JSON documents share: the schema number, errors, creatures, blockers and distances.

A function named `..._document` returns all that a command prints, and one named `..._json` returns
a part of that.
"""

from collections.abc import Iterable
from typing import Any

from cover_cli.model.creatures import Creature
from cover_cli.model.english import int_if_whole
from cover_cli.model.errors import CoverError
from cover_cli.queries.rules_used import RulesUsed
from cover_cli.rules.ruling import Blocker, Ruling

SCHEMA = 1
"""The version of the documents' layout, which is the first key of each."""

Document = dict[str, Any]
"""A JSON object that is ready for `json.dumps`."""


def document(**keys: Any) -> Document:
    """Return a whole document, which has the schema number and then these keys in order."""
    return {"schema": SCHEMA, **keys}


def error_document(error: CoverError) -> Document:
    """Return what is printed in place of an answer when a request cannot be carried out."""
    details = {
        "message": error.message,
        "file": error.file,
        "line": error.line,
        "column": error.where.column if error.where else None,
        "code": error.code,
    }
    return document(error=details)


def rules_json(result: RulesUsed | Ruling) -> Document:
    """Return the rule set and the house rules that a result was reached under."""
    return {"rules": result.rules, "house": list(result.house)}


def creature_json(creature: Creature) -> Document:
    """Return a creature's name, square, size and elevation."""
    return {
        "name": creature.name,
        "at": creature.at,
        "size": creature.size,
        "elevation": creature.elevation,
    }


def blockers_json(blockers: Iterable[Blocker]) -> list[Document]:
    """Return the name, kind and place of each of some blockers."""
    return [{"name": blocker.name, "kind": blocker.kind, "at": blocker.at} for blocker in blockers]


def feet_json(distance: float) -> float:
    """Return a distance to a thousandth of a foot, with no decimal point if it is whole."""
    return int_if_whole(round(distance, 3))
