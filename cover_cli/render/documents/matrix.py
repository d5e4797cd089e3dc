"""The JSON of `cover matrix`."""

from cover_cli.queries.matrix import Matrix, Pair
from cover_cli.render.documents.common import Document, document, feet_json, rules_json


def matrix_document(matrix: Matrix) -> Document:
    """Return the cover for each pair of an attacker and a target."""
    return document(**rules_json(matrix), pairs=[pair_json(pair) for pair in matrix.pairs])


def pair_json(pair: Pair) -> Document:
    """Return the cover that one target has from one attacker, without the evidence."""
    keys: Document = {
        "attacker": pair.attacker.name,
        "target": pair.target.name,
        "cover": pair.cover,
        "effective_cover": pair.effective_cover,
        "ac_bonus": pair.ac_bonus,
        "dex_bonus": pair.dex_bonus,
        "range_ft": feet_json(pair.range_ft),
    }
    if pair.using is not None:
        keys.update(using=pair.using, possible=pair.possible, prevented_by=list(pair.prevented_by))
    return keys
