"""Universal VTT exports, each made here to show one thing."""

import json
from pathlib import Path

import pytest

from cover_cli import check, load_map, see
from tests.conftest import Result, refusal, run_cover, write


def points(*pairs):
    """Return some points as an export lists them."""
    return [{"x": x, "y": y} for x, y in pairs]


def uvtt(origin=(0, 0), **more_keys):
    """Write an export of 5 by 3 squares with some more top-level keys, and return its path."""
    resolution = {
        "map_origin": {"x": origin[0], "y": origin[1]},
        "map_size": {"x": 5, "y": 3},
        "pixels_per_grid": 70,
    }
    keys = {"format": 0.3, "resolution": resolution, "image": "AAAA"}
    return write("m.dd2vtt", json.dumps(keys | more_keys, indent=1))


def cover_across(path):
    """Return the cover from one end of an export's middle row to the other."""
    return check(load_map(path), "A2", "E2").cover


def warning_ids(battlemap):
    return {warning.id for warning in battlemap.warnings}


def test_the_origin_is_subtracted():
    origin = 10, 20
    assert cover_across(uvtt(origin, line_of_sight=[points((12.3, 20), (12.3, 23))])) == "total"
    assert cover_across(uvtt(origin, line_of_sight=[points((2.3, 0), (2.3, 3))])) == "none"


def test_an_objects_outline_is_closed():
    three_sides = points((3, 0), (9, 0), (9, 3), (3, 3))
    assert cover_across(uvtt(objects_line_of_sight=[three_sides])) == "total"


def test_portals_are_doors():
    door = {"bounds": points((2, 0), (2, 3))}
    assert cover_across(uvtt(portals=[door | {"closed": True}])) == "total"
    assert cover_across(uvtt(portals=[door | {"closed": False}])) == "none"


@pytest.mark.parametrize(
    ("maker", "flags", "kind", "warns"),
    [
        ({"format": 0.3, "objects_line_of_sight": []}, [], "window", False),
        ({"format": 0.3, "objects_line_of_sight": []}, ["--portals", "doors"], "door", False),
        ({"software": "Arkenforge"}, [], "door", True),
        ({"software": "Arkenforge"}, ["--portals", "windows"], "window", False),
    ],
)
def test_a_portal_that_is_not_closed(maker, flags, kind, warns):
    portal = {"bounds": points((2, 0), (2, 3)), "closed": False, "freestanding": False}
    path = uvtt(portals=[portal], environment={"baked_lighting": True}, lights=[], **maker)
    result = run_cover("convert", path, *flags)
    assert f"kind: {kind}" in result.out
    assert ("--portals" in result.err) == warns


@pytest.mark.parametrize(
    ("last_keys", "kind"),
    [(["environment", "lights"], "window"), (["lights", "environment"], "door")],
    ids=["Dungeondraft", "Dungeon Alchemist"],
)
def test_in_format_0_2_the_order_of_the_keys_tells_the_maker(last_keys, kind):
    portal = {"bounds": points((2, 0), (2, 3)), "closed": False, "freestanding": False}
    values = {"environment": {"baked_lighting": True}, "lights": []}
    path = uvtt(format=0.2, portals=[portal], **{key: values[key] for key in last_keys})
    (feature,) = load_map(path).layout.features
    assert feature.kind.name == kind


@pytest.mark.parametrize(("shadows", "behind_the_wall"), [(True, "dark"), (False, "bright")])
def test_a_light_with_no_shadows_shines_through_walls(shadows, behind_the_wall):
    path = uvtt(
        line_of_sight=[points((2, 0), (2, 3))],
        lights=[{"position": {"x": 1.5, "y": 1.5}, "range": 8, "shadows": shadows}],
        environment={"ambient_light": "ff000000"},
    )
    assert see(load_map(path), "E2", "C2").light == behind_the_wall


def test_lights_and_ambient_light():
    light = {"position": {"x": 1, "y": 1}, "range": 4}
    battlemap = load_map(uvtt(lights=[light], environment={"ambient_light": "ff202020"}))
    assert battlemap.light == "dark"
    assert battlemap.lamps[0].glow == (10, 10, False)


@pytest.mark.parametrize(("gap", "closed"), [(0.001, True), (0.049, True), (0.05, False)])
@pytest.mark.parametrize(
    "other", [[(2, 1.5), (2, 3)], [(1.3, 1.5), (3, 1.5), (3, 3)]], ids=["end", "side"]
)
def test_hairline_gaps_are_closed_and_no_end_is_moved(gap, closed, other):
    path = uvtt(line_of_sight=[points((2.0, 0), (2.0, 1.5 - gap)), points(*other)])
    battlemap = load_map(path)
    assert (cover_across(path) == "total") == closed
    assert ("hairline-gap" in warning_ids(battlemap)) == closed
    short_wall = battlemap.layout.features[0]
    assert short_wall.shape.points[1] == battlemap.grid.point(2, 1.5 - gap)


def test_a_gap_to_a_slanted_wall_is_closed_despite_rounding():
    upright = points((2.013, 0), (2.013, 1.48))
    for step in range(40):
        slanted = points((1.1, 1.4 + step / 997), (3.37, 1.63), (3.4, 3))
        assert cover_across(uvtt(line_of_sight=[upright, slanted])) == "total"


def test_walls_of_no_length_and_repeats_are_dropped():
    path = uvtt(line_of_sight=[points((1, 1), (1, 1), (2, 2)), points((2, 2), (1, 1))])
    battlemap = load_map(path)
    assert warning_ids(battlemap) == {"zero-length-wall", "repeated-wall"}
    assert len(battlemap.layout.features) == 1


def test_harmless_repairs_are_left_to_lint():
    path = uvtt(line_of_sight=[points((2, 0), (2, 1.49)), points((2, 1.5), (2, 3))])
    assert run_cover("check", path, "A2", "E2", "-q") == Result(code=0, out="total\n", err="")
    assert "[hairline-gap]" in run_cover("lint", path).out


def test_an_error_points_at_the_value():
    path = uvtt(line_of_sight=[points((1, 1), (float("nan"), 1))])
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    (line_number,) = [number for number, line in enumerate(lines, 1) if "NaN" in line]
    message = refusal("show", path)
    assert f"m.dd2vtt:{line_number}:" in message
    assert "line_of_sight[0][1].x" in message
