"""Universal VTT and Foundry files, made here to show one thing each."""

import json

import pytest

from cover_cli import check, load_map
from tests.conftest import refusal, write


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def uvtt(origin=(0, 0), **keys):
    resolution = {"map_origin": points(origin)[0], "map_size": {"x": 5, "y": 3}, "pixels_per_grid": 70}
    return write("m.dd2vtt", json.dumps({"format": 0.3, "resolution": resolution, "image": "AAAA", **keys}, indent=1))


def across(path):
    return check(load_map(path), "A2", "E2").cover


def warnings(path):
    return {it.id: it.message for it in load_map(path).warnings}


def test_the_origin_is_subtracted():
    assert across(uvtt((10, 20), line_of_sight=[points((12.3, 20), (12.3, 23))])) == "total"
    assert across(uvtt((10, 20), line_of_sight=[points((2.3, 0), (2.3, 3))])) == "none"


def test_an_objects_outline_is_closed():
    assert across(uvtt(objects_line_of_sight=[points((3, 0), (9, 0), (9, 3), (3, 3))])) == "total"


def test_portals_are_doors():
    door = {"bounds": points((2, 0), (2, 3))}
    assert [across(uvtt(portals=[door | {"closed": it}])) for it in (True, False)] == ["total", "none"]


def test_lights_and_ambient_light():
    battlemap = load_map(
        uvtt(lights=[{"position": {"x": 1, "y": 1}, "range": 4}], environment={"ambient_light": "ff202020"})
    )
    assert (battlemap.light, battlemap.lamps[0].glow) == ("dark", (10, 10, False))


@pytest.mark.parametrize(("gap", "closed"), [(0.001, True), (0.049, True), (0.05, False)])
@pytest.mark.parametrize("other", [[(2, 1.5), (2, 3)], [(1.3, 1.5), (3, 1.5), (3, 3)]], ids=["end", "side"])
def test_hairline_gaps_are_closed_and_no_end_is_moved(gap, closed, other):
    path = uvtt(line_of_sight=[points((2.0, 0), (2.0, 1.5 - gap)), points(*other)])
    battlemap = load_map(path)
    assert (across(path) == "total", "hairline-gap" in warnings(path)) == (closed, closed)
    assert battlemap.layout.features[0].shape.points[1] == battlemap.grid.point(2, 1.5 - gap)


def test_a_gap_to_a_slanted_wall_is_closed_despite_rounding():
    for step in range(40):
        slanted = points((1.1, 1.4 + step / 997), (3.37, 1.63), (3.4, 3))
        assert across(uvtt(line_of_sight=[points((2.013, 0), (2.013, 1.48)), slanted])) == "total"


def test_walls_of_no_length_and_repeats_are_dropped():
    path = uvtt(line_of_sight=[points((1, 1), (1, 1), (2, 2)), points((2, 2), (1, 1))])
    assert (set(warnings(path)), len(load_map(path).layout.features)) == ({"zero-length-wall", "repeated-wall"}, 1)


def test_an_error_points_at_the_value():
    path = uvtt(line_of_sight=[points((1, 1), (float("nan"), 1))])
    with open(path, encoding="utf-8") as stream:
        line = next(number for number, text in enumerate(stream, 1) if "NaN" in text)
    assert f"m.dd2vtt:{line}:" in refusal("show", path) and "line_of_sight[0][1].x" in refusal("show", path)


def foundry(old=False, grid=(), **keys):
    """Five squares by three, and a padding of two squares across and one down."""
    size, kind, distance, units = ({"size": 100, "type": 1, "distance": 5, "units": "ft"} | dict(grid)).values()
    new = {"grid": {"size": size, "type": kind, "distance": distance, "units": units}}
    cells = {"grid": size, "gridType": kind, "gridDistance": distance, "gridUnits": units} if old else new
    return write("scene.json", json.dumps({"width": 500, "height": 300, "padding": 0.25, **cells, **keys}))


WALL = {"c": [450, 100, 450, 400]}


@pytest.mark.parametrize(
    ("old", "keys", "kind", "is_open"),
    [
        (False, {"sight": 20, "move": 20}, "wall", False),
        (False, {"sight": 0, "move": 20}, "window", False),
        (False, {"sight": 10, "move": 20}, "low-wall", False),
        (False, {"sight": 20, "move": 20, "door": 1, "ds": 1}, "door", True),
        (False, {"sight": 20, "move": 20, "door": 1, "ds": 2}, "door", False),
        (True, {"sense": 1, "move": 1}, "wall", False),
        (True, {"sense": 0, "move": 1}, "window", False),
        (True, {"sense": 2, "move": 1}, "low-wall", False),
    ],
)
def test_kinds_of_wall(old, keys, kind, is_open):
    battlemap = load_map(foundry(old, walls=[WALL | keys]))
    (wall,) = battlemap.layout.features
    assert (wall.kind.name, wall.open, battlemap.grid.coordinates(*wall.shape.points[0])) == (kind, is_open, (2.5, 0))


def test_padding_is_worked_out_as_foundry_does():
    scene = foundry(grid={"size": 150}, width=4200, height=4200, walls=[{"c": [1200, 1200, 1350, 1200]}])
    assert load_map(scene).layout.features[0].shape.points[0] == (0, 0)


def test_what_cannot_be_represented_is_counted():
    walls = [
        WALL | {"dir": 1},
        {"c": [300, 100, 300, 200], "dir": 2},
        {"c": [200, 100, 200, 200], "sight": 0, "move": 0},
    ]
    path = foundry(walls=walls, tokens=[{"name": "Far", "x": 0, "y": 0}])
    assert across(path) == "total"
    assert all(
        it in warnings(path)["not-imported"] for it in ("2 one-way walls", "1 wall that stops neither", "1 token off")
    )


def test_tokens():
    goblin = {"name": "Goblin ", "x": 310, "y": 190, "disposition": -1, "hidden": True, "sight": {"range": 60}}
    ogre = {"name": "Ogre", "x": 500, "y": 100, "width": 2, "height": 2, "light": {"bright": 20, "dim": 40}}
    found = load_map(foundry(tokens=[goblin, ogre, goblin | {"y": 300}])).creatures
    assert [(it.name, it.at, it.size, it.side) for it in found] == [
        ("Ogre", "D1", "large", None),
        ("Goblin 1", "B2", "medium", "monsters"),
        ("Goblin 2", "B3", "medium", "monsters"),
    ]
    assert (found[0].light, found[1].conditions, found[1].senses) == (
        (20, 20, False),
        {"hidden"},
        (("darkvision", 60),),
    )


@pytest.mark.parametrize(
    ("grid", "size", "shape"),
    [
        ({"distance": 1.5, "units": "m"}, (5, 3), "square"),
        ({"distance": 10}, (10, 6), "square"),
        ({"type": 0}, (5, 3), "square"),
        ({"type": 3}, (5, 4), "hex-rows"),
        ({"type": 5}, (6, 3), "hex-columns"),
        ({"type": 5, "distance": 10}, (10, 6), "square"),
    ],
)
def test_grids(grid, size, shape):
    assert load_map(foundry(grid=grid)).grid == (*size, shape)


@pytest.mark.parametrize(
    ("kind", "corner", "at"), [(3, (50, 86.6), "A2"), (2, (0, 86.6), "A2"), (5, (86.6, 50), "B1"), (4, (86.6, 0), "B1")]
)
def test_a_token_lands_on_its_own_hex(kind, corner, at):
    battlemap = load_map(
        foundry(grid={"type": kind}, padding=0, tokens=[{"name": "x", "x": corner[0], "y": corner[1]}])
    )
    assert battlemap.creatures[0].at == at


def test_a_token_is_not_snapped_through_a_wall():
    scene = foundry(walls=[{"c": [430, 100, 430, 400]}], tokens=[{"name": "x", "x": 360, "y": 200}])
    assert load_map(scene).creatures[0].at == "B2"


def test_a_pack_of_scenes_and_other_json_are_refused_by_name():
    assert "Export just one scene" in refusal("show", write("scenes.db", '{"width": 1}\n{"width": 2}\n'))
    assert "not a map" in refusal("show", write("package.json", '{"name": "x", "version": "1"}'))
