"""The rules of cover: corners, walls through spaces, traits, house rules, range and hexes.

The plainer situations are drawn as maps in tests/cases/.
"""

import pytest

from tests.conftest import ask, refusal, write
from tests.samples import screened_by

SYMBOLS_BY_TIER = {"total": '#+"', "three-quarters": ":!*", "half": "=&%^", "none": "/;?~"}


def check(grid, *options, **map_keys):
    """Return the JSON ruling on an attack by A on T, in a grid with blanks between its rows."""
    return ask("check", "A", "T", *options, grid=grid, **map_keys)


def cover(grid, *options, **map_keys):
    """Return only the tier of `check`'s ruling."""
    return check(grid, *options, **map_keys)["cover"]


def thin_wall(*points, kind="wall"):
    """Return an entry for a map's `walls` that runs through some points."""
    return {"path": list(points), "kind": kind}


@pytest.mark.parametrize(
    ("symbol", "tier"),
    [(symbol, tier) for tier, symbols in SYMBOLS_BY_TIER.items() for symbol in symbols],
)
def test_each_kind_of_terrain(symbol, tier):
    assert cover(screened_by(symbol)) == tier
    # Here no line runs along a seam between two squares.
    assert cover(f"A.{symbol}.. ..{symbol}.. ..{symbol}.T") == tier


@pytest.mark.parametrize(
    ("size", "count"), [("tiny", 4), ("large", 9), ("huge", 16), ("gargantuan", 25)]
)
def test_every_grid_point_of_a_space_is_a_corner(size, count):
    corners = ask("check", f"A1/{size}", "H1", size=[8, 4])["corners"]
    assert len({tuple(corner["point"]) for corner in corners}) == count


@pytest.mark.parametrize("shape", ["hex-rows", "hex-columns"])
@pytest.mark.parametrize(
    ("size", "count"), [("medium", 6), ("large", 13), ("huge", 24), ("gargantuan", 37)]
)
def test_corners_on_hexes(shape, size, count):
    corners = ask("check", f"C3/{size}", "I9", size=[10, 10], shape=shape)["corners"]
    assert len(corners) == count
    assert {len(corner["lines"]) for corner in corners} == {6}


def test_the_best_corner_has_the_fewest_and_then_the_shortest_lines():
    assert check("A.#.... ....... .....MT")["best_corner"] == [1, 1]
    assert check("A...T")["best_corner"] == [1, 0]  # the two nearest tie, and reading order decides


def test_a_corner_moves_in_to_the_wall():
    corners = check("A..T", walls=[thin_wall([0.8, 0], [0.8, 0.4])])["corners"]
    assert [corner["point"] for corner in corners] == [[0, 0], [0.8, 0.2], [0, 1], [1, 1]]


def test_a_creature_on_a_wall_stands_on_the_side_that_reaches_most_corners():
    # Either side of the diagonal reaches three corners, and the tie goes to the north-west.
    keys = {"size": [3, 3], "walls": [thin_wall([0, 3], [3, 0])]}
    assert ask("check", "B2", "A1", **keys)["cover"] == "none"
    assert ask("check", "B2", "C3", **keys)["cover"] == "total"


def test_a_centre_just_inside_a_polygon_is_inside():
    triangle = "[[2.5, 0.5], [1.343, 1.658], [0.5, 1.25]]"
    path = write("m.yaml", f"size: [3, 3]\nterrain: [{{polygon: {triangle}, kind: wall}}]")
    assert "inside the wall" in refusal("check", path, "B2", "C3")


def test_neighbours_have_no_cover_if_the_wall_stops_short_of_a_shared_corner():
    assert cover("AT", walls=[thin_wall([1, 0], [1, 0.9])]) == "none"


def test_a_gap_of_a_thousandth_is_a_gap():
    upper = thin_wall([2, 0], [2, 1.5])
    lower = thin_wall([2, 1.5], [2, 3])
    shorter_lower = thin_wall([2, 1.501], [2, 3])
    assert cover("..... A...T .....", walls=[upper, shorter_lower]) == "three-quarters"
    assert cover("..... A...T .....", walls=[upper, lower]) == "total"


def test_barriers_of_two_grades_seal_together_at_the_lower():
    walls = [thin_wall([2, 0], [2, 1.5]), thin_wall([2, 1.5], [2, 3], kind="portcullis")]
    assert cover("..... A...T .....", walls=walls) == "three-quarters"


@pytest.mark.parametrize("kind", ["furniture", "low-wall"])
def test_terrain_under_the_attacker_is_ignored_and_under_the_target_is_half(kind):
    assert cover("A..T", terrain=[{"at": "A1", "kind": kind}]) == "none"
    assert cover("A..T", terrain=[{"at": "D1", "kind": kind}]) == "half"


@pytest.mark.parametrize("condition", ["dead", "incorporeal", "ethereal"])
def test_some_creatures_are_no_obstacle(condition):
    assert cover("A.m.T", "--set", f"m={condition}") == "none"


def test_a_creature_that_shares_a_square_with_either_end_is_no_obstacle():
    assert cover("A...T .....", creatures={"big": {"at": "D1", "size": "large"}}) == "none"


def test_an_arrow_slit_that_both_touch_gives_cover():
    assert cover(".#. A!T .#.") == "three-quarters"


def test_flying_is_noted_and_over_removes_the_obstacle():
    assert "height was ignored" in check("A.#.T", "--set", "A=flying")["notes"][0]
    assert cover("..#.. A.#.T ..#..", "--over", "C1") == "none"
    assert cover("A.m.T", "--over", "m") == "none"
    assert cover("A..T", "--over", "D1", terrain=[{"at": "D1", "kind": "furniture"}]) == "none"


@pytest.mark.parametrize(
    ("trait", "attack", "half", "three_quarters"),
    [
        ("sharpshooter", "ranged", 0, 0),
        ("sharpshooter", "melee", 2, 5),
        ("spell-sniper", "spell", 0, 0),
        ("spell-sniper", "ranged", 2, 5),
        ("war-mage-wand", "spell", 0, 5),
        ("Wand of the War Mage", "ranged", 2, 5),
    ],
)
def test_traits_lower_the_bonus(trait, attack, half, three_quarters):
    cases = [("=", "half", half), (":", "three-quarters", three_quarters), ("#", "total", None)]
    for symbol, tier, bonus in cases:
        ruling = check(screened_by(symbol), "--set", f"A={trait}", "--attack", attack)
        assert ruling["ac_bonus"] == bonus
        assert ruling["cover"] == tier


def test_ignore_lowers_that_tier_and_below():
    assert check(screened_by("="), "--ignore", "half")["dex_bonus"] == 0
    assert check(screened_by(":"), "--ignore", "half")["dex_bonus"] == 5


def test_a_house_rule_that_changes_the_answer_says_what_it_would_have_been():
    answer = check("AM.....T", "--house", "proximity", "--house", "prone")
    assert answer["house_changes"] == [{"house": ["proximity"], "cover_without": "half"}]
    together = check("A.c.. ..c.. ..c.T", "--house", "cluster", "--house", "line-count")
    assert together["house_changes"] == [
        {"house": ["cluster", "line-count"], "cover_without": "half"}
    ]


def test_own_cover_is_hinted_only_when_it_would_matter():
    assert check("A%...T")["hints"] == [{"house": ["own-cover"], "cover_with": "none"}]
    assert check("A.%..T")["hints"] == []


def test_flags_override_the_maps_house_rules():
    assert cover("AM.....T", house=["proximity"]) == "none"
    assert cover("AM.....T", "--house", "none", house=["proximity"]) == "half"


def test_cluster_needs_two_loose_obstacles():
    table = [{"at": "C1:C3", "kind": "furniture"}]
    assert cover("A.... ..... ....T", "--house", "cluster", terrain=table) == "half"


@pytest.mark.parametrize("kind", ["furniture", "low-wall"])
def test_a_prone_target_on_low_cover(kind):
    terrain = [{"at": "D1", "kind": kind}]
    assert cover("A..T", "--set", "T=prone", house="prone", terrain=terrain) == "three-quarters"


def test_a_prone_creature_counts_two_sizes_smaller():
    assert cover("A.m.T", "--set", "m=prone", "--house", "none") == "half"
    assert cover("A.m.T", "--set", "m=prone", "--house", "prone") == "none"


def test_proximity_measures_only_what_is_between():
    """The wall at the attacker's back is the same mass of rock as the corner by the target."""
    grid = """
        #########
        #A......#
        #.....###
        #......T#
        #########
    """
    by_the_book = cover(grid)
    assert by_the_book != "none"
    assert cover(grid, "--house", "proximity") == by_the_book


@pytest.mark.parametrize(
    ("keys", "feet"),
    [
        ({}, 20),
        ({"diagonals": "5-10-5"}, 25),
        ({"diagonals": "straight"}, 25),
        ({"rules": "minis"}, 25),
        ({"rules": "minis", "diagonals": 5}, 20),
        ({"shape": "hex-rows"}, 30),
        ({"shape": "hex-columns"}, 25),
    ],
)
def test_range(keys, feet):
    assert ask("check", "A1", "E4", size=[5, 4], **keys)["range_ft"] == feet


def test_range_is_between_nearest_squares_and_straight_is_unrounded():
    assert ask("check", "A1/huge", "E3", size=[5, 3])["range_ft"] == 10
    assert ask("check", "A1", "B2", size=[2, 2], diagonals="straight")["range_ft"] == 7.071


@pytest.mark.parametrize(("grid", "in_reach"), [("A.. ... ..T", True), ("A..T", False)])
def test_minis_reach_counts_a_diagonal_as_one_square(grid, in_reach):
    ruling = check(grid, "--attack", "melee", "--set", "A=reach 10", rules="minis")
    assert ruling["in_reach"] is in_reach
    assert ruling["provokes"] is False


def test_minis_counts_every_creature_and_gives_no_save_bonus():
    ruling = check("A.m.T", "--set", "m=tiny", rules="minis")
    assert ruling["cover"] == "cover"
    assert ruling["ac_bonus"] == 4
    assert ruling["dex_bonus"] == 0


def test_only_a_target_that_is_seen_provokes():
    assert check("AT", rules="minis", light="dim")["provokes"] is True
    assert check("AT", rules="minis", light="dark")["provokes"] is False


def test_minis_is_refused_on_hexes():
    path = write("hex.yaml", "shape: hex-rows\ngrid: A.T\n")
    assert "square grids" in refusal("check", path, "A", "T", "--rules", "minis")
    write(path, "shape: hex-rows\ngrid: A.T\nrules: minis\n")
    assert "hex.yaml:3:1" in refusal("show", path)


@pytest.mark.parametrize(
    ("option", "known"),
    [
        (("--rules", "4e"), "5e-2024"),
        (("--house", "proxy"), "own-cover"),
        (("--set", "A=traits sniper"), "spell-sniper"),
    ],
)
def test_an_unknown_name_lists_the_known_ones(option, known):
    assert known in refusal("check", write("m.txt", "A..T"), "A", "T", *option)
