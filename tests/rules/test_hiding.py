"""Each row of the table of hiding, each exception, and each modifier to Perception."""

from typing import NamedTuple

import pytest

from tests.conftest import ask
from tests.examples import assert_holds, each_example

OPEN = "A...T"
WALLED = "A.#.T"
FOLIAGE = "A.;.T"

SKULKER = {"traits": "skulker"}
WOOD_ELF = {"traits": "mask-of-the-wild"}
HALFLING = {"traits": "naturally-stealthy", "size": "small"}


class Verdict(NamedTuple):
    """How hiding from one observer turns out, and the Stealth total that it takes, if any."""

    result: str
    needs: int | None


def hide(grid, *options, observer=None, hider=None, **map_keys):
    """Return the `Verdict` on T hiding from A, given the keys of each creature and the map."""
    creatures = {"A": observer or {}, "T": hider or {}}
    answer = ask("hide", "T", *options, grid=grid, creatures=creatures, **map_keys)
    (entry,) = [entry for entry in answer["observers"] if entry["name"] == "A"]
    return Verdict(entry["result"], entry["needs"])


def test_the_rows_in_order():
    assert hide(OPEN, "--stealth", 30) == ("seen", None)
    assert hide(WALLED, "--still", "--stealth", 1) == ("hidden", None)
    assert hide(WALLED) == ("contested", 10)
    assert hide(WALLED, "--stealth", 10) == ("hidden", 10)
    assert hide(WALLED, "--stealth", 9) == ("located", 10)


def test_keeping_still_escapes_hearing_and_tremorsense_but_not_smell():
    feeler = {"tremorsense": 30}
    assert hide(OPEN, "--still", observer=feeler, light="dark") == ("hidden", None)
    assert hide(OPEN, observer=feeler | {"hearing": 0}, light="dark") == ("contested", 10)
    assert hide(OPEN, "--still", observer={"smell": 30}, light="dark") == ("contested", 10)


@pytest.mark.parametrize(
    ("grid", "keys", "expected"),
    [
        (FOLIAGE, {"hider": SKULKER}, "hidden"),
        (OPEN, {"hider": SKULKER}, "seen"),
        (FOLIAGE, {"hider": WOOD_ELF}, "hidden"),
        (OPEN, {"hider": WOOD_ELF, "light": "dim"}, "seen"),
        ("A..mT", {"hider": HALFLING}, "hidden"),
        ("A..mT", {"hider": {"traits": "naturally-stealthy"}}, "seen"),
        ("A..%T", {"hider": HALFLING}, "seen"),
        (OPEN, {"observer": {"conditions": "distracted"}}, "hidden"),
    ],
)
def test_exceptions_none_of_which_fools_blindsight(grid, keys, expected):
    assert hide(grid, "--stealth", 20, **keys).result == expected
    observer = keys.get("observer", {}) | {"blindsight": 30}
    with_blindsight = keys | {"observer": observer}
    assert hide(grid, "--stealth", 20, **with_blindsight).result == "seen"


@pytest.mark.parametrize(
    ("options", "observer", "needs"),
    [
        ((), {}, 10),
        ((), {"perception": 4}, 14),
        ((), {"perception": 4, "passive": 12}, 12),
        ((), {"traits": "keen-hearing"}, 15),
        (("--still",), {}, 5),
        (("--still",), {"traits": "keen-sight"}, 10),
        (("--still",), {"traits": "keen-smell", "smell": 30}, 15),
        (("--perception", 17), {"traits": "keen-hearing"}, 17),
        (("--house", "missing-sense"), {}, 10),
        (("--house", "missing-sense"), {"conditions": "blinded"}, 5),
        (("--house", "missing-sense"), {"conditions": ["blinded", "deafened"], "smell": 30}, 5),
    ],
)
def test_perception_is_the_best_among_the_senses_that_reach(options, observer, needs):
    assert hide(FOLIAGE, "--allow", *options, observer=observer) == ("contested", needs)


@pytest.mark.parametrize("hider", [SKULKER, WOOD_ELF])
def test_a_trait_makes_light_obscurement_as_good_as_heavy(hider):
    assert hide(FOLIAGE, "--still", hider=hider) == ("hidden", None)
    assert hide(FOLIAGE, "--still", "--allow", hider=hider) == ("hidden", None)
    assert hide(FOLIAGE, "--still", "--perception", 30, hider=hider) == ("hidden", None)
    assert hide(FOLIAGE, "--still", hider=hider, observer={"smell": 30}) == ("contested", 10)
    assert hide(FOLIAGE, hider=hider) == ("contested", 10)
    assert hide(FOLIAGE, hider=hider, observer={"hearing": 0}) == ("hidden", None)


def test_keeping_still_behind_a_larger_creature_does_not_escape_sight():
    assert hide("A..mT", "--still", hider=HALFLING) == ("contested", 10)


def test_the_flag_overrides_a_creatures_own_total():
    assert hide(WALLED, hider={"stealth": 12}).result == "hidden"
    assert hide(WALLED, "--stealth", 0, hider={"stealth": 12}).result == "located"


def test_allies_and_the_dead_are_not_hidden_from():
    creatures = {"T": {"side": "x"}, "a": {"side": "X"}, "b": {"conditions": "dead"}}
    observers = ask("hide", "T", grid="abc.T", creatures=creatures)["observers"]
    assert [observer["name"] for observer in observers] == ["c"]


@pytest.mark.parametrize(
    ("grid", "options", "keys", "expected"),
    [
        (WALLED, ("--still",), {}, ("contested", 15)),
        (WALLED, ("--still", "--stealth", 14), {}, ("located", 15)),
        (WALLED, ("--stealth", 15), {"observer": {"passive": 14}}, ("hidden", 15)),
        (WALLED, ("--stealth", 15), {"observer": {"passive": 15}}, ("located", 16)),
        ('A.".T', ("--stealth", 15), {}, ("seen", None)),
        ("A.:.T", ("--stealth", 15), {}, ("hidden", 15)),
        (FOLIAGE, ("--stealth", 20), {"hider": SKULKER}, ("seen", None)),
        ("A..mT", ("--stealth", 15), {"hider": HALFLING}, ("hidden", 15)),
    ],
)
def test_the_2024_rules(grid, options, keys, expected):
    assert hide(grid, *options, rules="5e-2024", **keys) == expected


@each_example(__file__, "hiding.yaml")
def test_example(example):
    assert_holds(example)
