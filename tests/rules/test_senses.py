"""Each row of the tables of light, zones and senses, and each cause of advantage."""

import pytest

from tests.conftest import ask
from tests.samples import screened_by

CLEAR = "clear"
OBSCURED = "lightly-obscured"
UNSEEN = "unseen"

OPEN = "..... A...T ....."
SENSES = ["darkvision", "devils-sight", "truesight", "blindsight"]


def see(grid=OPEN, observer=None, target=None, **map_keys):
    """Return the JSON answer on whether A sees T, given the keys of each creature and the map."""
    creatures = {"A": observer or {}, "T": target or {}}
    return ask("see", "A", "T", grid=grid, creatures=creatures, **map_keys)


def zone(kind, at):
    """Return a map's `terrain`, with one zone on a square or a range."""
    return [{"at": at, "kind": kind}]


def by_each_sense(**keys):
    """Return how well A sees T with plain sight, and then with 60 ft of each of `SENSES`."""
    observers = [{}] + [{sense: 60} for sense in SENSES]
    return [see(observer=observer, **keys)["sight"] for observer in observers]


@pytest.mark.parametrize(
    ("light", "expected"),
    [
        ("sunlight", [CLEAR] * 5),
        ("bright", [CLEAR] * 5),
        ("dim", [OBSCURED, CLEAR, OBSCURED, CLEAR, CLEAR]),
        ("dark", [UNSEEN, OBSCURED, CLEAR, CLEAR, CLEAR]),
    ],
)
def test_light_levels_from_the_map_and_from_zones(light, expected):
    assert by_each_sense(light=light) == expected
    elsewhere = "bright" if light == "dark" else "dark"
    assert by_each_sense(light=elsewhere, terrain=zone(light, "E2")) == expected
    assert see(light=light)["light"] == light
    # A zone of light does nothing to what is behind it.
    assert see(terrain=zone(light, "C1:C3"))["sight"] == CLEAR


@pytest.mark.parametrize(
    "at", ["E2", "A2", "C1:C3"], ids=["round the target", "round the observer", "between"]
)
@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("mist", [OBSCURED, OBSCURED, OBSCURED, OBSCURED, CLEAR]),
        ("swarm", [OBSCURED, OBSCURED, OBSCURED, OBSCURED, CLEAR]),
        ("foliage", [OBSCURED, OBSCURED, OBSCURED, OBSCURED, CLEAR]),
        ("fog", [UNSEEN, UNSEEN, UNSEEN, UNSEEN, CLEAR]),
        ("thicket", [UNSEEN, UNSEEN, UNSEEN, UNSEEN, CLEAR]),
        ("illusion", [UNSEEN, UNSEEN, UNSEEN, CLEAR, CLEAR]),
        ("magical-darkness", [UNSEEN, UNSEEN, CLEAR, CLEAR, CLEAR]),
    ],
)
def test_zones_that_hide_what_is_behind_them(kind, expected, at):
    assert by_each_sense(terrain=zone(kind, at)) == expected
    assert ask("check", "A", "T", grid=OPEN, terrain=zone(kind, at))["cover"] == "none"


def test_hallowed_darkness_is_only_dark_where_it_is():
    round_the_target = zone("hallowed-darkness", "E2")
    assert by_each_sense(terrain=round_the_target) == [UNSEEN, OBSCURED, CLEAR, CLEAR, CLEAR]
    assert see(terrain=zone("hallowed-darkness", "C1:C3"))["sight"] == CLEAR


@pytest.mark.parametrize("kind", ["magical-darkness", "hallowed-darkness"])
def test_only_magical_lamps_light_magical_darkness(kind):
    darkness = zone(kind, "D1:E3")
    lamp = {"at": "E1", "bright": 20}
    assert see(terrain=darkness, lights=[lamp | {"magical": False}])["sight"] == UNSEEN
    assert see(terrain=darkness, lights=[lamp | {"magical": True}])["sight"] == CLEAR


@pytest.mark.parametrize("kind", ["magical-darkness", "hallowed-darkness"])
def test_magical_darkness_stays_dark_by_a_torch_and_under_a_later_zone(kind):
    terrain = [{"at": "E2", "kind": kind}, {"at": "E2", "kind": "sunlight"}]
    assert see(terrain=terrain, lights=[{"at": "E1", "bright": 20}])["light"] == "dark"


SYMBOLS_BY_SIGHT = {UNSEEN: "#+", OBSCURED: ":!*", CLEAR: '"=&%^'}


@pytest.mark.parametrize(
    ("symbol", "sight"),
    [(symbol, sight) for sight, symbols in SYMBOLS_BY_SIGHT.items() for symbol in symbols],
)
def test_what_each_kind_of_terrain_does_to_sight(symbol, sight):
    assert see(screened_by(symbol))["sight"] == sight


def test_magical_darkness_wins_and_then_the_last_listed():
    def light_under(*kinds):
        return see(terrain=[{"at": "E2", "kind": kind} for kind in kinds])["light"]

    assert light_under("dark", "dim") == "dim"
    assert light_under("dim", "dark") == "dark"
    assert light_under("hallowed-darkness", "sunlight") == "dark"


def test_a_zone_must_leave_no_sightline_and_is_taken_with_walls_and_heavier_zones():
    # Alone, the fog, the wall and the foliage each leave a sightline.
    assert see("A.?.. ....T")["sight"] == CLEAR
    assert see("A.... ..#.T")["sight"] == CLEAR
    assert see("A.... ..;.T")["sight"] == CLEAR

    assert see("A.?.. ..#.T")["sight"] == UNSEEN
    assert see("A.?.. ..;.T")["sight"] == OBSCURED


def test_a_zone_holds_the_squares_whose_centres_it_holds():
    def sight_with_darkness(**shape):
        return see(terrain=[shape | {"kind": "dark"}])["sight"]

    assert sight_with_darkness(circle="C2", radius=9.9) == CLEAR
    assert sight_with_darkness(circle="C2", radius=10) == UNSEEN
    assert sight_with_darkness(polygon=[[4, 1], [5, 1], [4, 2]]) == UNSEEN


SYMBOLS_BY_LIGHT_BEHIND = {"dark": "#+", "bright": '":!*=&m'}


@pytest.mark.parametrize(
    ("symbol", "light"),
    [(symbol, light) for light, symbols in SYMBOLS_BY_LIGHT_BEHIND.items() for symbol in symbols],
)
def test_lamps_stop_at_opaque_barriers_only(symbol, light):
    grid = f"..{symbol}A. ..{symbol}.T ..{symbol}.."
    assert see(grid, light="dark", lights=[{"at": "A2", "bright": 30}])["light"] == light


def test_a_carried_light_goes_with_its_carrier_and_is_named():
    answer = see("A......T", observer={"light": "torch"}, light="dark")
    assert answer["sight"] == OBSCURED
    assert answer["reasons"] == ["dim light, 35 ft from A's torch"]

    answer = see("A......T", observer={"light": "torch", "darkvision": 30}, light="dark")
    assert answer["reasons"][1] == "beyond darkvision 30 ft"


def test_a_big_target_is_judged_by_its_most_visible_square():
    assert see("A..TT ...TT", light="dark", terrain=zone("bright", "E2"))["sight"] == CLEAR
    assert see("A..TT ...TT", terrain=zone("fog", "D1:E1"))["sight"] == CLEAR
    assert see("A..TT ...TT", terrain=zone("fog", "D1:E2"))["sight"] == UNSEEN


def test_two_light_obscurements_stay_light():
    answer = see("..#.. A.:;T ..#..", light="dim")
    assert answer["sight"] == OBSCURED
    assert answer["perception_check"] == "disadvantage"
    assert len(answer["reasons"]) == 3


def test_three_quarters_cover_for_sight_leaves_out_windows_and_house_rules():
    assert see('..#... A."..T ..#...')["sight"] == CLEAR
    assert see("..#.... A.:...T ..#....", house=["proximity"])["sight"] == OBSCURED


@pytest.mark.parametrize(
    ("condition", "expected", "with_spell"),
    [
        ("invisible", [UNSEEN, UNSEEN, UNSEEN, CLEAR, CLEAR], CLEAR),
        ("ethereal", [UNSEEN, UNSEEN, UNSEEN, CLEAR, UNSEEN], CLEAR),
        ("shrouded", [UNSEEN, UNSEEN, UNSEEN, UNSEEN, CLEAR], UNSEEN),
    ],
)
def test_conditions_that_hide_from_sight(condition, expected, with_spell):
    target = {"conditions": condition}
    assert by_each_sense(target=target) == expected
    assert see(observer={"traits": "see-invisibility"}, target=target)["sight"] == with_spell


@pytest.mark.parametrize("handicap", [{"conditions": "blinded"}, {"facing": "west"}], ids=str)
def test_only_blindsight_works_when_blinded_or_facing_away(handicap):
    sights = [see(observer=handicap | {sense: 60})["sight"] for sense in SENSES]
    assert sights == [UNSEEN, UNSEEN, UNSEEN, CLEAR]


@pytest.mark.parametrize(
    ("facing", "sight"), [("e", CLEAR), ("se", CLEAR), ("s", CLEAR), ("ne", UNSEEN), ("sw", UNSEEN)]
)
def test_facing_includes_the_edges_of_its_cone(facing, sight):
    assert see("A.. ... ..T", observer={"facing": facing})["sight"] == sight


@pytest.mark.parametrize("sense", SENSES)
def test_a_range_includes_its_end(sense):
    assert see(observer={sense: 20}, light="dark")["sense"] == sense
    assert see(observer={sense: 19}, light="dark")["sense"] is None


def test_truesight_reveals_a_true_form():
    hag = {"true_form": "hag"}
    assert see(target=hag)["true_form"] is None
    assert see(observer={"truesight": 30}, target=hag)["true_form"] == "hag"


def located_by(grid=OPEN, observer=None, target=None, **map_keys):
    """Return the senses by which A knows where T is, in the dark."""
    return see(grid, observer, target, light="dark", **map_keys)["located_by"]


def test_hearing():
    assert located_by("A.#.T") == ["hearing"]
    assert located_by("A" + "." * 11 + "T") == ["hearing"]  # 60 ft
    assert located_by("A" + "." * 12 + "T") == []
    assert located_by(observer={"hearing": 15}) == []
    assert located_by(observer={"conditions": "deafened"}) == []


@pytest.mark.parametrize("at", ["A2", "E2"])
@pytest.mark.parametrize(
    ("kind", "left"), [("noise", ["smell"]), ("silence", ["smell"]), ("stench", ["hearing"])]
)
def test_zones_that_smother_a_sense(kind, left, at):
    assert located_by(observer={"smell": 30}, terrain=zone(kind, at)) == left
    assert located_by(observer={"smell": 30}, terrain=zone(kind, "C1:C3")) == ["hearing", "smell"]


def test_smell():
    deaf = {"hearing": 0}
    assert located_by("AT", observer=deaf) == []

    keen = deaf | {"traits": "keen-smell"}
    assert located_by("AT", observer=keen) == ["smell"]
    assert located_by("A.T", observer=keen) == []

    hound = deaf | {"smell": 30}
    assert located_by(observer=hound | {"conditions": "anosmic"}) == []
    assert located_by('A.".T', observer=hound) == []


@pytest.mark.parametrize("condition", ["flying", "incorporeal"])
def test_tremorsense_needs_both_on_the_ground(condition):
    feeler = {"hearing": 0, "tremorsense": 30}
    assert located_by("A.#.T", observer=feeler) == ["tremorsense"]
    assert located_by(observer=feeler | {"conditions": condition}) == []
    assert located_by(observer=feeler, target={"conditions": condition}) == []


def test_a_hidden_creature_is_located_only_by_beating_its_stealth():
    assert located_by(target={"conditions": "hidden", "stealth": 9}) == ["hearing"]
    assert located_by(target={"conditions": "hidden", "stealth": 10}) == []
    # No roll hides a creature that is in plain sight.
    assert see(target={"conditions": "hidden", "stealth": 30})["located"]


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
    assert answer["advantages"] == ["T cannot see A: darkness"]
    assert answer["disadvantages"] == ["A cannot see T: darkness"]
