"""Where a creature can walk and at what cost, and how `spots` ranks those squares."""

import pytest

from tests.conftest import ask, run_cover, write


def costs(grid, feet=30, **map_keys):
    """Return the cost in feet of each square that A can walk to, by the square's name."""
    spots = ask("spots", "A", "--move", feet, grid=grid, **map_keys)["spots"]
    return {spot["at"]: spot["cost_ft"] for spot in spots}


COST_PAST_SYMBOLS = {"=%^": 15, '#+":!*&': None, "/;": 10}
"""The cost of a step onto some terrain and a step off it, or None if it bars the way."""


@pytest.mark.parametrize(
    ("symbol", "cost"),
    [(symbol, cost) for symbols, cost in COST_PAST_SYMBOLS.items() for symbol in symbols],
)
def test_terrain(symbol, cost):
    assert costs(f"A{symbol}.").get("C1") == cost


@pytest.mark.parametrize(
    ("kind", "is_open", "cost"), [("low-wall", False, 10), ("door", False, None), ("door", True, 5)]
)
def test_thin_walls(kind, is_open, cost):
    wall = {"at": "A1", "side": "east", "kind": kind, "open": is_open}
    assert costs("A.", walls=[wall]).get("B1") == cost


@pytest.mark.parametrize("blocker", ["#", "&"])
def test_no_step_cuts_a_corner(blocker):
    assert costs(f"A{blocker} ..")["B2"] == 10


def test_no_step_cuts_the_end_of_a_thin_wall():
    wall = {"from": [1, 0], "to": [1, 1]}
    assert costs("A. ..", walls=[wall]) == {"A1": 0, "A2": 5, "B2": 10, "B1": 15}


def test_no_step_slips_through_a_wall_that_runs_over_centres():
    diagonal = {"from": [0, 3], "to": [3, 0]}
    assert set(costs("A.. ... ...", walls=[diagonal])) == {"A1", "B1", "A2", "B2", "C1", "A3"}


@pytest.mark.parametrize(
    ("diagonals", "expected"),
    [(5, [5, 10, 15]), ("5-10-5", [5, 15, 20]), ("straight", [7.071, 14.142, 21.213])],
)
def test_diagonals(diagonals, expected):
    cost_of = costs("A... .... .... ....", diagonals=diagonals)
    assert [cost_of["B2"], cost_of["C3"], cost_of["D4"]] == expected


def test_allies_cost_double_the_dead_nothing_and_others_bar_the_way():
    allies = {"A": {"side": "x"}, "m": {"side": "x"}}
    assert costs("Am.", creatures=allies) == {"A1": 0, "C1": 15}
    assert costs("Am.", creatures={"m": {"conditions": "dead"}}) == {"A1": 0, "B1": 5, "C1": 10}
    assert costs("Am.") == {"A1": 0}
    # An ally on furniture costs double only once.
    assert costs("Am.", creatures=allies, terrain=[{"at": "B1", "kind": "furniture"}])["C1"] == 15


def test_a_big_creature_needs_room_and_pays_for_its_worst_new_square():
    assert costs("AA%. AA..") == {"A1": 0, "B1": 10, "C1": 15}
    assert costs("AA#.. AA#..") == {"A1": 0}


def test_a_big_creature_squeezes_at_double_cost():
    assert costs("AA#.. AA...") == {"A1": 0, "B1": 10, "C1": 20, "D1": 25}
    wall = {"from": [2, 1], "to": [4, 1]}
    assert costs("AA.. AA..", walls=[wall]) == {"A1": 0, "B1": 10, "C1": 20}


def test_hexes_have_six_neighbours():
    assert len(costs("... .A. ...", 5, shape="hex-rows")) == 7


@pytest.mark.parametrize("options", [[], ["--shoot", "B1"], ["--avoid", "A"]])
def test_spots_with_nobody_to_avoid(options):
    assert "Best for A (A1): stay" in run_cover("spots", write("m", "A..."), "A", *options).out


def test_out_of_melee_reach_it_closes_in():
    answer = ask("spots", "A", "--shoot", "T", "--attack", "melee", "--move", 10, grid="A......T")
    assert answer["spots"][0]["at"] == "C1"


def test_speed_is_the_default_move():
    assert len(ask("spots", "A", grid="A.......", creatures={"A": {"speed": 10}})["spots"]) == 3


def test_spots_are_ranked_by_shot_then_cover_then_cost():
    tiers = ["none", "half", "three-quarters", "total"]

    def rank(spot):
        target_cover = tiers.index(spot["target_cover"])
        own_cover = tiers.index(spot["own_cover"]["T"])
        return target_cover, -own_cover, spot["cost_ft"]

    spots = ask("spots", "A", "--shoot", "T", grid=".....T. ....... A#..... .......")["spots"]
    assert spots == sorted(spots, key=rank)
    best = spots[0]
    assert best["target_cover"] == "none"
    assert best["own_cover"]["T"] != "none"
