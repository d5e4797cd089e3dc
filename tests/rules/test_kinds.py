"""Kinds are data: the rules read their properties, and a new row needs no other change."""

from dataclasses import replace

import pytest

from cover_cli import check, heat, load_map, matrix
from cover_cli.model.errors import CoverError
from cover_cli.model.kinds import KINDS, STANDARD_KINDS, Kind, Kinds
from cover_cli.model.scales import HALF, THREE_QUARTERS, TOTAL
from tests.conftest import write


@pytest.mark.parametrize(
    "fields",
    [
        {"body": "loose", "grade": TOTAL, "walking": "blocked"},
        {"body": "loose", "grade": THREE_QUARTERS, "walking": "blocked"},
        {"body": "zone", "grade": HALF},
        {"body": "barrier", "grade": TOTAL, "walking": "double"},
        {"body": "barrier", "grade": TOTAL, "walking": "blocked", "is_loophole": True},
        {"body": "loose", "grade": HALF, "opens": True},
        {"body": "loose", "grade": HALF, "opaque": True},
    ],
    ids=str,
)
def test_an_impossible_kind_is_refused(fields):
    with pytest.raises(CoverError, match="there can be no such kind as odd"):
        Kind("odd", "z", **fields)


@pytest.mark.parametrize("name", ["arrow-slit", "low-wall", "furniture", "portcullis", "window"])
@pytest.mark.parametrize("house", [[], ["prone"]])
def test_a_kind_under_another_name_rules_the_same(name, house):
    standard = load_map(
        write("m.txt", ".x...\nAx..T\n.x...\nT: Target, prone\n"), symbols={"x": name}
    )
    twin = replace(KINDS[name], name="twin", symbol="z")
    tiles = tuple(row.replace(KINDS[name].symbol, "z") for row in standard.layout.tiles)
    own = replace(
        standard, layout=standard.layout._replace(tiles=tiles, kinds=Kinds((*STANDARD_KINDS, twin)))
    )
    assert check(own, "A", "T", house=house).cover == check(standard, "A", "T", house=house).cover
    assert (heat(own, "A", house=house), matrix(own)) == (
        heat(standard, "A", house=house),
        matrix(standard),
    )
