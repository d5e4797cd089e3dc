"""Each thing that `cover diff` compares, changed on its own, and the exact answer that it gets."""

import json

import pytest

from cover_cli.model import limits
from tests.conftest import output_of, run_cover, write


def two_maps(old, new):
    """Write two maps that are given by their top-level keys, and return their paths."""
    return write("old.json", json.dumps(old)), write("new.json", json.dumps(new))


def compare(old, new, *options):
    """Return the JSON of the differences between two maps."""
    return json.loads(output_of("diff", *two_maps(old, new), *options, "--json"))


def report(old, new, *options):
    """Return the lines that are printed for two maps, with one blank between their words."""
    printed = output_of("diff", *two_maps(old, new), *options)
    return [" ".join(line.split()) for line in printed.splitlines()]


def field(**keys_by_name):
    """Return an open map of 9 by 3 squares with some creatures on it."""
    return {"size": [9, 3], "creatures": keys_by_name}


def rows(changes):
    """Return the values of each change in a list."""
    return [tuple(change.values()) for change in changes]


PAIR = field(A={"at": "A1"}, T={"at": "E1"})
IN_THE_DARK = {"light": "dark"}
SHARPSHOOTER = {"A": {"traits": ["sharpshooter"]}}


@pytest.mark.parametrize(
    ("key", "old", "new"),
    [
        ("added", field(), field(A={"at": "A1"})),
        ("removed", field(A={"at": "A1"}), field()),
        ("moved", field(A={"at": "A1"}), field(A={"at": "B1"})),
        ("moved", field(A={"at": "A1"}), field(A={"at": "A1", "size": "large"})),
        ("grid", PAIR, PAIR | {"size": [10, 3]}),
        ("sight_changes", PAIR, PAIR | IN_THE_DARK),
        ("bonus_changes", {"grid": "A.=.T"}, {"grid": "A.=.T", "creatures": SHARPSHOOTER}),
        ("changes", {"grid": "A...T"}, {"grid": "A.=.T"}),
    ],
)
def test_any_one_difference_is_enough_to_fail_a_job(key, old, new):
    result = run_cover("diff", *two_maps(old, new), "--exit-code", "--json")
    assert {name for name, value in result.json.items() if value} == {"schema", "differs", key}
    assert result.code == 1


def test_a_creature_that_has_died_counts_as_removed():
    answer = compare(PAIR, field(A={"at": "A1"}, T={"at": "E1", "conditions": ["dead"]}))
    assert [creature["name"] for creature in answer["removed"]] == ["T"]


def test_a_change_of_grid_goes_from_the_old_to_the_new():
    answer = compare({"size": [2, 1]}, {"size": [3, 1]})
    assert answer["grid"] == {"before": "2 by 1 squares", "after": "3 by 1 squares"}


@pytest.mark.parametrize(
    "torch",
    [
        {"lights": [{"at": "I3", "bright": 60}]},
        field(**PAIR["creatures"], Bearer={"at": "I3", "light": "60/60"}),
    ],
    ids=["standing", "carried"],
)
def test_a_light_far_from_two_creatures_changes_what_they_see(torch):
    answer = compare(PAIR | IN_THE_DARK, PAIR | IN_THE_DARK | torch)
    assert rows(answer["sight_changes"]) == [
        ("A", "T", "unseen", "clear"),
        ("T", "A", "unseen", "clear"),
    ]


def test_a_newcomer_in_the_next_row_of_hexes_gives_cover():
    hexes = {"shape": "hex-columns", "size": [3, 5]}
    pair = {"A": {"at": "A4"}, "T": {"at": "C4"}}
    between_them = {"B": {"at": "B3"}}
    answer = compare(hexes | {"creatures": pair}, hexes | {"creatures": pair | between_them})
    assert rows(answer["changes"]) == [("A", "T", "none", "half"), ("T", "A", "none", "half")]


def test_house_rules_apply_to_both_maps_unless_the_second_has_its_own():
    ally_in_front = {"grid": "Am......T"}
    assert compare(ally_in_front, ally_in_front, "--house-b", "proximity")["differs"]
    assert not compare(ally_in_front, ally_in_front, "--house", "proximity")["differs"]


# The squares that `--from` compares


def test_changed_squares_alone_are_a_difference():
    answer = compare({"grid": "A..."}, {"grid": "A.#."}, "--from", "A")
    assert {key for key, value in answer.items() if value} == {"schema", "differs", "squares"}


def test_only_squares_that_are_on_both_maps_are_compared():
    narrow = {"grid": ["A.."]}
    wide = {"grid": ["A#...", "....."]}
    assert rows(compare(narrow, wide, "--from", "A")["squares"]) == [
        ("B1", "none", None),
        ("C1", "none", "total"),
    ]
    assert rows(compare(wide, narrow, "--from", "A")["squares"]) == [
        ("B1", None, "none"),
        ("C1", "total", "none"),
    ]


def test_a_level_is_compared_with_the_same_level():
    def house(loft):
        storey = {"name": "loft", "elevation": 10, "grid": [loft]}
        return {"size": [4, 1], "storeys": [storey], "creatures": {"A": {"at": "A1/loft"}}}

    answer = compare(house("...."), house("..#."), "--from", "A", "--level", "loft")
    assert rows(answer["squares"]) == [("C1", "none", None), ("D1", "none", "total")]


def test_the_picture_shows_the_cover_that_squares_have_now():
    lines = report({"grid": "A.=.."}, {"grid": "A.#.."}, "--from", "A")
    (key,) = [line for line in lines if line.startswith("Changed to:")]
    assert "total" in key
    assert "half" not in key


# The squares near changed obstacles. A place is named by all the squares that its change touches.


def test_terrain_is_compared_if_asked_or_if_there_are_not_two_creatures():
    def sites(old_row, new_row, *options):
        answer = compare({"grid": old_row}, {"grid": new_row}, *options)
        return [site["at"] for site in answer["obstacles"]]

    assert sites("A....", "A..#.") == ["C1:E1"]
    assert sites("AT...", "AT.#.") == []
    assert sites("AT...", "AT.#.", "--terrain") == ["C1:E1"]


def test_a_wall_that_moves_frees_one_square_and_blocks_another():
    (site,) = compare({"grid": [".#.."]}, {"grid": ["..#."]})["obstacles"]
    assert site == {"at": "A1:D1", "pairs": 0, "freed": ["B1"], "blocked": ["C1"], "compared": True}


@pytest.mark.parametrize(("new_row", "pairs"), [(".###.", 2), (".####.", 0)])
def test_squares_are_paired_up_to_four_apart(new_row, pairs):
    (site,) = compare({"size": [len(new_row), 1]}, {"grid": [new_row]})["obstacles"]
    assert site["pairs"] == pairs


def test_raised_ground_is_a_changed_obstacle():
    flat = {"size": [3, 1]}
    answer = compare(flat, flat | {"ground": [{"at": "B1", "elevation": 20}]})
    assert ("@A1", "@C1", "none", "total") in rows(answer["changes"])


def test_under_other_rules_every_obstacle_is_compared():
    low_wall = {"grid": [".=."]}
    answer = compare(low_wall, low_wall, "--rules-b", "minis")
    assert [site["at"] for site in answer["obstacles"]] == ["A1:C1"]


def test_all_the_places_share_one_limit_on_pairs(monkeypatch):
    monkeypatch.setattr(limits, "DIFF_PAIRS", 10)  # The three squares near each wall make six.
    answer = compare({"size": [9, 1]}, {"grid": [".#.....#."]})
    compared = {site["at"]: site["compared"] for site in answer["obstacles"]}
    assert compared == {"A1:C1": True, "G1:I1": False}


def test_the_example_for_a_place_is_its_greatest_change():
    lines = report({"size": [3, 3]}, {"grid": ["...", ".#.", "..."]})
    assert "B3 from B1: none → total" in " ".join(lines)
