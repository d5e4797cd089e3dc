"""Which squares an area of effect takes in, and who is caught in it."""

from typing import NamedTuple

import pytest

from tests.conftest import ask, refusal, write


def drawn(*arguments, **map_keys):
    """Return an area on a map 7 squares each way, as rows with an x for each square in it."""
    squares = ask("area", *arguments, size=[7, 7], **map_keys)["squares"]
    rows = []
    for row in range(1, 8):
        marks = ["x" if f"{column}{row}" in squares else "." for column in "ABCDEFG"]
        rows.append("".join(marks))
    return " ".join(rows)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("D4 --sphere 10", "....... ...x... ..xxx.. .xxxxx. ..xxx.. ...x... ......."),
        ("D4.nw --sphere 10", "....... ..xx... .xxxx.. .xxxx.. ..xx... ....... ......."),
        ("A4 --cone 25 --toward G4", "....... ....x.. ..xxx.. .xxxxx. ..xxx.. ....x.. ......."),
        (
            "A4.ne --line 20 --toward G4.ne",
            "....... ....... .xxxx.. ....... ....... ....... .......",
        ),
        (
            "G4.nw --line 20 --toward A4.nw",
            "....... ....... ....... ..xxxx. ....... ....... .......",
        ),
        ("A1 --line 20 --toward G7", "....... .x..... ..x.... ....... ....... ....... ......."),
        ("D4.nw --cube 15 --toward G1", "...xxx. ...xxx. ...xxx. ....... ....... ....... ......."),
    ],
)
def test_shapes(arguments, expected):
    assert drawn(*arguments.split()) == expected


def test_a_sphere_on_hexes_is_round():
    expected = "....... ..xx... ..xxx.. ..xx... ....... ....... ......."
    assert drawn("D3", "--sphere", "5", shape="hex-rows") == expected


class Outcome(NamedTuple):
    """What an area does to one creature in it."""

    affected: bool
    cover: str
    dex_bonus: int | None


EXPOSED = Outcome(affected=True, cover="none", dex_bonus=0)
SHELTERED = Outcome(affected=False, cover="total", dex_bonus=None)


def outcomes(grid, *arguments, **map_keys):
    """Return the `Outcome` for each creature in an area, by its name."""
    creatures = ask("area", *arguments, grid=grid, **map_keys)["creatures"]
    return {
        creature["name"]: Outcome(creature["affected"], creature["cover"], creature["dex_bonus"])
        for creature in creatures
    }


def test_the_square_that_names_the_origin_settles_its_side_of_a_wall():
    walls = [{"from": [2, 0], "to": [2, 3]}]
    grid = ".... A..B ...."
    assert outcomes(grid, "B2.ne", "--sphere", "20", walls=walls) == {"A": EXPOSED, "B": SHELTERED}
    assert outcomes(grid, "C2.nw", "--sphere", "20", walls=walls) == {"A": SHELTERED, "B": EXPOSED}


def test_a_big_creature_is_judged_on_its_squares_inside():
    grid = ".%TT ..TT"
    behind_the_table = Outcome(affected=True, cover="half", dex_bonus=2)
    assert outcomes(grid, "A1", "--sphere", "10")["T"] == behind_the_table
    assert outcomes(grid, "A2", "--sphere", "15")["T"] == EXPOSED


def test_a_caster_is_in_its_own_sphere_but_not_its_own_cone():
    assert set(outcomes("AT", "A", "--sphere", "5")) == {"A", "T"}
    assert outcomes("AT", "A", "--spell", "burning hands", "--toward", "T") == {"T": EXPOSED}


@pytest.mark.parametrize(
    ("grid", "radius", "expected"),
    [
        (".#T .#. ...", 15, Outcome(affected=True, cover="total", dex_bonus=0)),
        (".#T .#. ...", 10, SHELTERED),
        ('.#T .#. .".', 15, SHELTERED),
        (".:T .:.", 15, Outcome(affected=True, cover="three-quarters", dex_bonus=0)),
    ],
)
def test_around_corners_stays_inside_the_area_and_stops_at_total_barriers(grid, radius, expected):
    assert outcomes(grid, "A1", "--sphere", radius, "--around-corners")["T"] == expected


@pytest.mark.parametrize(("rules", "radius"), [("5e", 20), ("5e-2024", 5)])
def test_spells_follow_the_edition(rules, radius):
    assert ask("area", "A1", "--spell", "sleep", size=[9, 9], rules=rules)["size_ft"] == radius


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("A1", "one shape"),
        ("A1 --sphere 5 --cone 5", "one shape"),
        ("A1 --cone 15", "--toward"),
        ("A1 --sphere -5", "negative"),
        ("A1 --sphere nan", "not a distance"),
        ("A1 --sphere 1e9", "limit of 10,000"),
        ("A1 --spell firebal", "Did you mean 'fireball'"),
        ("A1.n --sphere 5", "nw, ne, se or sw"),
        ("B1.ne --sphere 5", "inside the wall"),
    ],
)
def test_refusals(arguments, message):
    assert message in refusal("area", write("m.txt", ".#.T"), *arguments.split())
