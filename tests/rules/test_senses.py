"""Each row of the tables of light, zones and senses, and each cause of advantage."""

import pytest

from tests.conftest import ask

CLEAR, LIGHT, UNSEEN = "clear", "lightly-obscured", "unseen"
OPEN = "..... A...T ....."
SENSES = ["darkvision", "devils-sight", "truesight", "blindsight"]


def see(grid=OPEN, a=None, t=None, **keys):
    return ask(
        "see",
        "A",
        "T",
        grid=grid,
        creatures={"A": a or {}, "T": t or {}} | keys.pop("others", {}),
        **keys,
    )


def zone(kind, at):
    return {"terrain": [{"at": at, "kind": kind}]}


def by_each_sense(**keys):
    return [see(a={sense: 60} if sense else {}, **keys)["sight"] for sense in [None, *SENSES]]


@pytest.mark.parametrize(
    ("light", "expected"),
    [
        ("sunlight", [CLEAR] * 5),
        ("bright", [CLEAR] * 5),
        ("dim", [LIGHT, CLEAR, LIGHT, CLEAR, CLEAR]),
        ("dark", [UNSEEN, LIGHT, CLEAR, CLEAR, CLEAR]),
    ],
)
def test_light_levels_from_the_map_and_from_zones(light, expected):
    other = "dark" if light != "dark" else "bright"
    assert by_each_sense(light=light) == by_each_sense(light=other, **zone(light, "E2")) == expected
    assert see(light=light)["light"] == light
    assert see(**zone(light, "C1:C3"))["sight"] == CLEAR  # and it does nothing to what is behind it


@pytest.mark.parametrize(
    "at", ["E2", "A2", "C1:C3"], ids=["round the target", "round the observer", "between"]
)
@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        *((kind, [LIGHT] * 4 + [CLEAR]) for kind in ("mist", "swarm", "foliage")),
        *((kind, [UNSEEN] * 4 + [CLEAR]) for kind in ("fog", "thicket")),
        ("illusion", [UNSEEN] * 3 + [CLEAR] * 2),
        ("magical-darkness", [UNSEEN] * 2 + [CLEAR] * 3),
    ],
)
def test_zones_that_hide_what_is_behind_them(kind, expected, at):
    assert by_each_sense(**zone(kind, at)) == expected
    assert ask("check", "A", "T", grid=OPEN, **zone(kind, at))["cover"] == "none"


def test_hallowed_darkness_is_only_dark_where_it_is():
    assert by_each_sense(**zone("hallowed-darkness", "E2")) == [UNSEEN, LIGHT, CLEAR, CLEAR, CLEAR]
    assert see(**zone("hallowed-darkness", "C1:C3"))["sight"] == CLEAR


@pytest.mark.parametrize("kind", ["magical-darkness", "hallowed-darkness"])
def test_only_magical_lamps_light_magical_darkness(kind):
    sights = [
        see(lights=[{"at": "E1", "bright": 20, "magical": it}], **zone(kind, "D1:E3"))["sight"]
        for it in (False, True)
    ]
    assert sights == [UNSEEN, CLEAR]


@pytest.mark.parametrize("kind", ["magical-darkness", "hallowed-darkness"])
def test_magical_darkness_stays_dark_by_a_torch_and_under_a_later_zone(kind):
    terrain = [{"at": "E2", "kind": kind}, {"at": "E2", "kind": "sunlight"}]
    assert see(terrain=terrain, lights=[{"at": "E1", "bright": 20}])["light"] == "dark"


@pytest.mark.parametrize(
    ("symbol", "sight"),
    [
        *((it, UNSEEN) for it in "#+"),
        *((it, LIGHT) for it in ":!*"),
        *((it, CLEAR) for it in '"=&%^'),
    ],
)
def test_what_each_kind_of_terrain_does_to_sight(symbol, sight):
    assert see(f"..{symbol}.. A.{symbol}.T ..{symbol}..")["sight"] == sight


def test_magical_darkness_wins_and_then_the_last_listed():
    def light(*kinds):
        return see(terrain=[{"at": "E2", "kind": kind} for kind in kinds])["light"]

    assert (light("dark", "dim"), light("dim", "dark"), light("hallowed-darkness", "sunlight")) == (
        "dim",
        "dark",
        "dark",
    )


def test_a_zone_must_leave_no_sightline_and_is_taken_with_walls_and_heavier_zones():
    assert (
        see("A.?.. ....T")["sight"]
        == see("A.... ..#.T")["sight"]
        == see("A.... ..;.T")["sight"]
        == CLEAR
    )
    assert see("A.?.. ..#.T")["sight"] == UNSEEN
    assert see("A.?.. ..;.T")["sight"] == LIGHT


def test_a_zone_holds_the_squares_whose_centres_it_holds():
    def sight(radius):
        return see(terrain=[{"circle": "C2", "radius": radius, "kind": "dark"}])["sight"]

    assert (sight(9.9), sight(10)) == (CLEAR, UNSEEN)
    assert see(terrain=[{"polygon": [[4, 1], [5, 1], [4, 2]], "kind": "dark"}])["sight"] == UNSEEN


@pytest.mark.parametrize(
    ("symbol", "light"),
    [("#", "dark"), ("+", "dark"), ('"', "bright"), *((it, "bright") for it in ":!*=&m")],
)
def test_lamps_stop_at_opaque_barriers_only(symbol, light):
    assert (
        see(
            f"..{symbol}A. ..{symbol}.T ..{symbol}..",
            light="dark",
            lights=[{"at": "A2", "bright": 30}],
        )["light"]
        == light
    )


def test_a_carried_light_goes_with_its_carrier_and_is_named():
    answer = see("A......T", a={"light": "torch"}, light="dark", t={}, others={})
    assert (answer["sight"], answer["reasons"]) == (LIGHT, ["dim light, 35 ft from A's torch"])
    assert (
        see("A......T", a={"light": "torch", "darkvision": 30}, light="dark")["reasons"][1]
        == "beyond darkvision 30 ft"
    )


def test_a_big_target_is_judged_by_its_most_visible_square():
    assert see("A..TT ...TT", light="dark", **zone("bright", "E2"))["sight"] == CLEAR
    assert see("A..TT ...TT", **zone("fog", "D1:E1"))["sight"] == CLEAR
    assert see("A..TT ...TT", **zone("fog", "D1:E2"))["sight"] == UNSEEN


def test_two_light_obscurements_stay_light():
    answer = see("..#.. A.:;T ..#..", light="dim")
    assert (answer["sight"], answer["perception_check"], len(answer["reasons"])) == (
        LIGHT,
        "disadvantage",
        3,
    )


def test_three_quarters_cover_for_sight_leaves_out_windows_and_house_rules():
    assert see('..#... A."..T ..#...')["sight"] == CLEAR
    assert see("..#.... A.:...T ..#....", house=["proximity"])["sight"] == LIGHT


@pytest.mark.parametrize(
    ("condition", "expected", "with_spell"),
    [
        ("invisible", [UNSEEN] * 3 + [CLEAR] * 2, CLEAR),
        ("ethereal", [UNSEEN] * 3 + [CLEAR, UNSEEN], CLEAR),
        ("shrouded", [UNSEEN] * 4 + [CLEAR], UNSEEN),
    ],
)
def test_conditions_that_hide_from_sight(condition, expected, with_spell):
    assert by_each_sense(t={"conditions": condition}) == expected
    assert see(a={"traits": "see-invisibility"}, t={"conditions": condition})["sight"] == with_spell


def test_only_blindsight_works_when_blinded_or_facing_away():
    for keys in ({"conditions": "blinded"}, {"facing": "west"}):
        assert [see(a=keys | {sense: 60})["sight"] for sense in SENSES] == [UNSEEN] * 3 + [CLEAR]


@pytest.mark.parametrize(
    ("facing", "sight"), [("e", CLEAR), ("se", CLEAR), ("s", CLEAR), ("ne", UNSEEN), ("sw", UNSEEN)]
)
def test_facing_includes_the_edges_of_its_cone(facing, sight):
    assert see("A.. ... ..T", a={"facing": facing})["sight"] == sight


@pytest.mark.parametrize("sense", SENSES)
def test_a_range_includes_its_end(sense):
    assert [see(a={sense: feet}, light="dark")["sense"] for feet in (20, 19)] == [sense, None]


def test_truesight_reveals_a_true_form():
    assert [
        see(a=keys, t={"true_form": "hag"})["true_form"] for keys in ({}, {"truesight": 30})
    ] == [None, "hag"]


def located_by(grid=OPEN, a=None, t=None, **keys):
    return see(grid, a, t, light="dark", **keys)["located_by"]


def test_hearing():
    assert located_by("A.#.T") == located_by("A" + "." * 11 + "T") == ["hearing"]
    assert (
        located_by("A" + "." * 12 + "T")
        == located_by(a={"hearing": 15})
        == located_by(a={"conditions": "deafened"})
        == []
    )


@pytest.mark.parametrize("at", ["A2", "E2"])
@pytest.mark.parametrize(
    ("kind", "left"), [("noise", ["smell"]), ("silence", ["smell"]), ("stench", ["hearing"])]
)
def test_zones_that_smother_a_sense(kind, left, at):
    assert located_by(a={"smell": 30}, **zone(kind, at)) == left
    assert located_by(a={"smell": 30}, **zone(kind, "C1:C3")) == ["hearing", "smell"]


def test_smell():
    deaf = {"hearing": 0}
    assert located_by("AT", a=deaf) == located_by("A.T", a=deaf | {"traits": "keen-smell"}) == []
    assert located_by("AT", a=deaf | {"traits": "keen-smell"}) == ["smell"]
    assert (
        located_by(a=deaf | {"smell": 30, "conditions": "anosmic"})
        == located_by('A.".T', a=deaf | {"smell": 30})
        == []
    )


@pytest.mark.parametrize("condition", ["flying", "incorporeal"])
def test_tremorsense_needs_both_on_the_ground(condition):
    feeler = {"hearing": 0, "tremorsense": 30}
    assert located_by("A.#.T", a=feeler) == ["tremorsense"]
    assert (
        located_by(a=feeler | {"conditions": condition})
        == located_by(a=feeler, t={"conditions": condition})
        == []
    )


def test_a_hidden_creature_is_located_only_by_beating_its_stealth():
    assert [located_by(t={"conditions": "hidden", "stealth": total}) for total in (9, 10)] == [
        ["hearing"],
        [],
    ]
    assert see(t={"conditions": "hidden", "stealth": 30})["located"]  # in plain sight


@pytest.mark.parametrize(
    ("grid", "options", "roll"),
    [
        (OPEN, "", "normal"),
        (OPEN, "--set T=invisible", "disadvantage"),
        (OPEN, "--set A=invisible", "advantage"),
        (OPEN, "--set A=invisible --set T=invisible", "normal"),
        (OPEN, "--set A=prone", "disadvantage"),
        (OPEN, "--set T=prone", "disadvantage"),
        ("AT", "--set T=prone", "advantage"),
        (OPEN, "--set A=invisible --set A=prone --set T=prone", "normal"),
        ("mA..T", "--set A=side=x --set m=side=y", "disadvantage"),
        ("mA..T", "--set A=side=x --set m=side=y --attack melee", "normal"),
        ("mA..T", "--set A=side=x --set m=side=y,blinded", "normal"),
        ("mA..T", "--set A=side=x --set m=side=y,dead", "normal"),
        ("mA..T", "--set A=side=x --set m=side=x", "normal"),
        ("mA..T", "--set A=side=x", "normal"),
        ("A.;.T", "--set A=hidden,skulker,stealth=15", "advantage"),
        ("A.;.T", "--set A=hidden,skulker,stealth=5", "normal"),
    ],
)
def test_advantage_and_disadvantage(grid, options, roll):
    assert ask("check", "A", "T", *options.split(), grid=grid)["roll"] == roll


def test_those_that_cancel_are_still_listed():
    answer = ask("check", "A", "T", grid=OPEN, light="dark")
    assert (answer["advantages"], answer["disadvantages"]) == (
        ["T cannot see A: darkness"],
        ["A cannot see T: darkness"],
    )
