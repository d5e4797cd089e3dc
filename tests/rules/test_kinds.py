"""Kinds are data: the rules read their properties, and a new row needs no other change."""

from dataclasses import replace

import pytest

from cover_cli import check, heat, load_map, matrix
from cover_cli.model.errors import CoverError
from cover_cli.model.kinds import STANDARD_KINDS, STANDARD_KINDS_BY_NAME, Kind, Kinds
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


def with_a_twin_in_place_of(battlemap, kind):
    """Return a map whose squares of some kind are of a new kind, alike but for name and symbol."""
    twin = replace(kind, name="twin", symbol="z")
    tiles = tuple(row.replace(kind.symbol, twin.symbol) for row in battlemap.layout.tiles)
    assert tiles != battlemap.layout.tiles
    layout = battlemap.layout._replace(tiles=tiles, kinds=Kinds((*STANDARD_KINDS, twin)))
    return replace(battlemap, layout=layout)


@pytest.mark.parametrize("name", ["arrow-slit", "low-wall", "furniture", "portcullis", "window"])
@pytest.mark.parametrize("house", [[], ["prone"]])
def test_a_kind_under_another_name_rules_the_same(name, house):
    path = write("m.txt", ".x...\nAx..T\n.x...\nT: Target, prone\n")
    standard = load_map(path, symbols={"x": name})
    renamed = with_a_twin_in_place_of(standard, STANDARD_KINDS_BY_NAME[name])
    expected_cover = check(standard, "A", "T", house=house).cover
    assert check(renamed, "A", "T", house=house).cover == expected_cover
    assert heat(renamed, "A", house=house) == heat(standard, "A", house=house)
    assert matrix(renamed) == matrix(standard)
