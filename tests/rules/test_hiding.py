"""Each row of the table of hiding, each exception, and each modifier to Perception."""

import pytest

from tests.conftest import ask

WALLED, MISTY = "A.#.T", "A.;.T"


def hide(grid, *options, a=None, t=None, **keys):
    (verdict,) = (
        it
        for it in ask(
            "hide", "T", *options, grid=grid, creatures={"A": a or {}, "T": t or {}}, **keys
        )["observers"]
        if it["name"] == "A"
    )
    return verdict["result"], verdict["needs"]


def test_the_rows_in_order():
    assert hide("A...T", "--stealth", 30) == ("seen", None)
    assert hide(WALLED, "--still", "--stealth", 1) == ("hidden", None)
    assert hide(WALLED) == ("contested", 10)
    assert hide(WALLED, "--stealth", 10) == ("hidden", 10)
    assert hide(WALLED, "--stealth", 9) == ("located", 10)


def test_keeping_still_escapes_hearing_and_tremorsense_but_not_smell():
    assert hide("A...T", "--still", a={"tremorsense": 30}, light="dark") == ("hidden", None)
    assert hide("A...T", a={"tremorsense": 30, "hearing": 0}, light="dark") == ("contested", 10)
    assert hide("A...T", "--still", a={"smell": 30}, light="dark") == ("contested", 10)


@pytest.mark.parametrize(
    ("grid", "keys", "works"),
    [
        (MISTY, {"t": {"traits": "skulker"}}, True),
        ("A...T", {"t": {"traits": "skulker"}}, False),
        (MISTY, {"t": {"traits": "mask-of-the-wild"}}, True),
        ("A...T", {"t": {"traits": "mask-of-the-wild"}, "light": "dim"}, False),
        ("A..mT", {"t": {"traits": "naturally-stealthy", "size": "small"}}, True),
        ("A..mT", {"t": {"traits": "naturally-stealthy"}}, False),
        ("A..%T", {"t": {"traits": "naturally-stealthy", "size": "small"}}, False),
        ("A...T", {"a": {"conditions": "distracted"}}, True),
    ],
)
def test_exceptions_none_of_which_fools_blindsight(grid, keys, works):
    assert hide(grid, "--stealth", 20, **keys)[0] == ("hidden" if works else "seen")
    assert (
        hide(grid, "--stealth", 20, **keys | {"a": keys.get("a", {}) | {"blindsight": 30}})[0]
        == "seen"
    )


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
    assert hide(MISTY, *options, a=observer, t={"traits": "skulker"}) == ("contested", needs)


def test_the_flag_overrides_a_creatures_own_total():
    assert [hide(WALLED, *flag, t={"stealth": 12})[0] for flag in ((), ("--stealth", 0))] == [
        "hidden",
        "located",
    ]


def test_allies_and_the_dead_are_not_hidden_from():
    creatures = {"T": {"side": "x"}, "a": {"side": "X"}, "b": {"conditions": "dead"}}
    assert [
        it["name"] for it in ask("hide", "T", grid="abc.T", creatures=creatures)["observers"]
    ] == ["c"]


@pytest.mark.parametrize(
    ("grid", "options", "keys", "expected"),
    [
        (WALLED, ("--still",), {}, ("contested", 15)),
        (WALLED, ("--still", "--stealth", 14), {}, ("located", 15)),
        (WALLED, ("--stealth", 15), {"a": {"passive": 14}}, ("hidden", 15)),
        (WALLED, ("--stealth", 15), {"a": {"passive": 15}}, ("located", 16)),
        ('A.".T', ("--stealth", 15), {}, ("seen", None)),
        ("A.:.T", ("--stealth", 15), {}, ("hidden", 15)),
        (MISTY, ("--stealth", 20), {"t": {"traits": "skulker"}}, ("seen", None)),
        (
            "A..mT",
            ("--stealth", 15),
            {"t": {"traits": "naturally-stealthy", "size": "small"}},
            ("hidden", 15),
        ),
    ],
)
def test_the_2024_rules(grid, options, keys, expected):
    assert hide(grid, *options, rules="5e-2024", **keys) == expected
