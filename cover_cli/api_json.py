"""Turning a result of the Python API into what its command prints with `--json`."""

import json
from collections.abc import Callable
from typing import Any

from cover_cli.model.errors import CoverError
from cover_cli.queries.area import Area
from cover_cli.queries.diff.diff import Diff
from cover_cli.queries.heat import Heat
from cover_cli.queries.hide import Hiding
from cover_cli.queries.matrix import Matrix
from cover_cli.queries.placements import Placements
from cover_cli.queries.see import Sighting
from cover_cli.queries.spots import Spots
from cover_cli.render.documents.area import area_document
from cover_cli.render.documents.check import check_document
from cover_cli.render.documents.common import Document, error_document
from cover_cli.render.documents.diff import diff_document
from cover_cli.render.documents.heat import heat_document
from cover_cli.render.documents.hide import hide_document
from cover_cli.render.documents.matrix import matrix_document
from cover_cli.render.documents.path import path_document
from cover_cli.render.documents.placements import placements_document
from cover_cli.render.documents.see import see_document
from cover_cli.render.documents.spots import spots_document
from cover_cli.rules.movement.moves import Move
from cover_cli.rules.ruling import Ruling

_DOCUMENT_OF_RESULT: dict[type, Callable[[Any], Document]] = {
    Area: area_document,
    CoverError: error_document,
    Diff: diff_document,
    Heat: heat_document,
    Hiding: hide_document,
    Matrix: matrix_document,
    Move: path_document,
    Placements: placements_document,
    Ruling: check_document,
    Sighting: see_document,
    Spots: spots_document,
}


def to_json(result: object) -> dict[str, Any]:
    """Return the dictionary that `--json` prints for a question's result, or for a `CoverError`.

    It holds only plain dictionaries, lists, strings, numbers, booleans and None.

    Raises:
        TypeError: It was given something else, such as a part of a result.
    """
    for result_type, document_of in _DOCUMENT_OF_RESULT.items():
        if isinstance(result, result_type):
            plain: dict[str, Any] = json.loads(json.dumps(document_of(result)))
            return plain
    raise TypeError(f"to_json takes the whole result of a question, not a {type(result).__name__}.")
