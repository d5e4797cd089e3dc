import pytest

from tests.conftest import ask, run_cover, write


def costs(grid, feet=30, **keys):
    return {
        spot["at"]: spot["cost_ft"]
        for spot in ask("spots", "A", "--move", feet, grid=grid, **keys)["spots"]
    }


@pytest.mark.parametrize(
    ("symbol", "cost"),
    [*((it, 15) for it in "=%^"), *((it, None) for it in '#+":!*&'), ("/", 10), (";", 10)],
)
def test_terrain(symbol, cost):
    assert costs(f"A{symbol}.").get("C1") == cost


@pytest.mark.parametrize(
    ("kind", "is_open", "cost"), [("low-wall", False, 10), ("door", False, None), ("door", True, 5)]
)
def test_thin_walls(kind, is_open, cost):
    assert (
        costs("A.", walls=[{"at": "A1", "side": "east", "kind": kind, "open": is_open}]).get("B1")
        == cost
    )


@pytest.mark.parametrize("blocker", ["#", "&"])
def test_no_step_cuts_a_corner(blocker):
    assert costs(f"A{blocker} ..")["B2"] == 10


def test_no_step_cuts_the_end_of_a_thin_wall():
    assert costs("A. ..", walls=[{"from": [1, 0], "to": [1, 1]}]) == {
        "A1": 0,
        "A2": 5,
        "B2": 10,
        "B1": 15,
    }


def test_no_step_slips_through_a_wall_that_runs_over_centres():
    assert set(costs("A.. ... ...", walls=[{"from": [0, 3], "to": [3, 0]}])) == {
        "A1",
        "B1",
        "A2",
        "B2",
        "C1",
        "A3",
    }


@pytest.mark.parametrize(
    ("diagonals", "expected"),
    [(5, [5, 10, 15]), ("5-10-5", [5, 15, 20]), ("straight", [7.071, 14.142, 21.213])],
)
def test_diagonals(diagonals, expected):
    found = costs("A... .... .... ....", diagonals=diagonals)
    assert [found[square] for square in ("B2", "C3", "D4")] == expected


def test_allies_cost_double_the_dead_nothing_and_others_bar_the_way():
    sides = {"A": {"side": "x"}, "m": {"side": "x"}}
    assert costs("Am.", creatures=sides) == {"A1": 0, "C1": 15}
    assert costs("Am.", creatures={"m": {"conditions": "dead"}}) == {"A1": 0, "B1": 5, "C1": 10}
    assert costs("Am.") == {"A1": 0}
    assert (
        costs("Am.", creatures=sides, terrain=[{"at": "B1", "kind": "furniture"}])["C1"] == 15
    )  # it does not stack


def test_a_big_creature_needs_room_and_pays_for_its_worst_new_square():
    assert costs("AA%. AA..") == {"A1": 0, "B1": 10, "C1": 15}
    assert costs("AA#.. AA...") == {"A1": 0}
    assert costs("AA.. AA..", walls=[{"from": [2, 1], "to": [4, 1]}]) == {"A1": 0}


def test_hexes_have_six_neighbours():
    assert len(costs("... .A. ...", 5, shape="hex-rows")) == 7


@pytest.mark.parametrize("options", [[], ["--shoot", "B1"], ["--avoid", "A"]])
def test_spots_with_nobody_to_avoid(options):
    assert "Best for A (A1): stay" in run_cover("spots", write("m", "A..."), "A", *options).out


def test_out_of_melee_reach_it_closes_in():
    assert (
        ask("spots", "A", "--shoot", "T", "--attack", "melee", "--move", 10, grid="A......T")[
            "spots"
        ][0]["at"]
        == "C1"
    )


def test_speed_is_the_default_move():
    assert len(ask("spots", "A", grid="A.......", creatures={"A": {"speed": 10}})["spots"]) == 3


def test_spots_are_ranked_by_shot_then_cover_then_cost():
    spots = ask("spots", "A", "--shoot", "T", grid=".....T. ....... A#..... .......")["spots"]
    order = ["none", "half", "three-quarters", "total"]
    keys = [
        (order.index(it["target_cover"]), -order.index(it["own_cover"]["T"]), it["cost_ft"])
        for it in spots
    ]
    assert keys == sorted(keys)
    assert (spots[0]["target_cover"], spots[0]["own_cover"]["T"] != "none") == ("none", True)
