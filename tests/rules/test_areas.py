import pytest

from tests.conftest import ask, refusal, write


def drawn(*arguments, size=(7, 7), **keys):
    squares = ask("area", *arguments, size=size, **keys)["squares"]
    return " ".join(
        "".join("x" if f"{column}{row}" in squares else "." for column in "ABCDEFG")
        for row in range(1, 8)
    )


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
    assert (
        drawn("D3", "--sphere", "5", shape="hex-rows")
        == "....... ..xx... ..xxx.. ..xx... ....... ....... ......."
    )


def caught(grid, *arguments, **keys):
    return {
        it["name"]: (it["affected"], it["cover"], it["dex_bonus"])
        for it in ask("area", *arguments, grid=grid, **keys)["creatures"]
    }


def test_the_square_that_names_the_origin_settles_its_side_of_a_wall():
    walls = [{"from": [2, 0], "to": [2, 3]}]
    grid = ".... A..B ...."
    assert caught(grid, "B2.ne", "--sphere", "20", walls=walls) == {
        "A": (True, "none", 0),
        "B": (False, "total", None),
    }
    assert caught(grid, "C2.nw", "--sphere", "20", walls=walls) == {
        "A": (False, "total", None),
        "B": (True, "none", 0),
    }


def test_a_big_creature_is_judged_on_its_squares_inside():
    grid = ".%TT ..TT"
    assert caught(grid, "A1", "--sphere", "10")["T"] == (True, "half", 2)
    assert caught(grid, "A2", "--sphere", "15")["T"] == (True, "none", 0)


def test_a_caster_is_in_its_own_sphere_but_not_its_own_cone():
    assert set(caught("AT", "A", "--sphere", "5")) == {"A", "T"}
    assert caught("AT", "A", "--spell", "burning hands", "--toward", "T") == {
        "T": (True, "none", 0)
    }


def test_around_corners_stays_inside_the_area_and_stops_at_total_barriers():
    assert caught(".#T .#. ...", "A1", "--sphere", "15", "--around-corners")["T"] == (
        True,
        "total",
        0,
    )
    assert caught(".#T .#. ...", "A1", "--sphere", "10", "--around-corners")["T"] == (
        False,
        "total",
        None,
    )
    assert caught('.#T .#. .".', "A1", "--sphere", "15", "--around-corners")["T"] == (
        False,
        "total",
        None,
    )
    assert caught(".:T .:.", "A1", "--sphere", "15", "--around-corners")["T"] == (
        True,
        "three-quarters",
        0,
    )


def test_spells_follow_the_edition():
    sleep = [
        ask("area", "A1", "--spell", "sleep", size=[9, 9], rules=it)["size_ft"]
        for it in ("5e", "5e-2024")
    ]
    assert sleep == [20, 5]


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
